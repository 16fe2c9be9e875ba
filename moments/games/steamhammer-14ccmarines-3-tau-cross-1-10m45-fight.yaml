version: 1
about: 18 mutalisks against 6 marines, 2 medics
map: (3)Tau Cross
time: '10:45'
length: 0:45
opponent: Steamhammer 14CCMarines
original:
  killed: 1150
  lost: 0
left_out:
- 'finished early: 2 mutalisks, 3 marines, 2 drones, 1 evolution chamber'
- 'above ground, though burrowed: 2 lurkers'
- 'undone and refunded: 1 mutalisk, 2 drones, 2 marines, 1 extractor'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3040,3824
  minerals: 389
  gas: 690
  research:
  - lurker aspect
  - flyer attacks
  - metabolic boost
  units:
  - 6 larva at 3730,2265; 1764,3674; 2983,3814; 2877,3642; 3766,2270; 1755,3664
  - 2 zergling at 1399,1754; 1592,2436
  - 3 hydralisk at 3187,2793; 1518,3433; 2531,3748
  - 44 drone at 2891,3804; 2891,3781; 3188,3956; 3102,3781; 1594,3796; 1643,3828; 2862,3764; 3080,3899;
    1620,3668; 1803,3804; 1547,3668; 3172,3849; 1747,3796; 1547,3668; 1769,3732; 1785,3737; 791,3380;
    3220,3787; 816,3377; 791,3292; 1715,3708; 651,3243; 651,3380; 704,3380; 697,3274; 651,3356; 651,3175;
    3188,3723; 688,3284; 739,3243; 3924,2219; 654,3178; 3924,2347; 3102,3853; 3188,3929; 651,3324; 3233,2638;
    3160,3868; 3188,3723; 3828,2287; 1764,3695; 3137,3910; 868,3268; 3936,2048
  - 14 overlord at 814,3254; 1655,3565 hp 184; 2846,3732; 1696,3664; 2779,3872; 2846,3857; 2698,3840;
    2698,3813; 3040,3824; 2779,3717; 2724,3760; 1911,3667; 1488,3530; 2780,3819
  - 20 mutalisk at 481,1238; 471,1193; 505,1219; 473,1225 hp 49; 488,1229; 471,1201 hp 69; 485,1175 hp
    98; 477,1186 hp 119; 470,1179 hp 116; 477,1194; 468,1210; 469,1231; 470,1207 hp 113; 434,1204 hp 31;
    488,1242; 471,1219 hp 49; 475,1203 hp 117; 472,1219; 1774,3674; 2887,3652
  - 3 lurker at 1620,3586; 1765,3617; 1784,3628
  - 4 hatchery at 3776,2224; 2944,3632; 1696,3664; 800,3248
  - lair at 3040,3824
  - hydralisk den at 3152,3648
  - 2 evolution chamber at 2960,3968; 3056,3648
  - spire at 3040,3968
  - spawning pool at 3056,3712
  - 3 sunken colony at 1664,3584; 800,3168; 3680,2240
  - 3 extractor at 2816,3808; 1472,3712; 832,3424
theirs:
  start: 288,1456
  minerals: 132
  gas: 215
  research:
  - stim packs
  - infantry weapons
  - U-238 shells
  units:
  - 45 marine at 424,671; 509,725; 477,724; 479,528; 522,554; 505,530; 459,726; 453,677; 488,639; 458,654;
    529,618; 390,848; 498,612; 943,862; 512,574; 541,542; 559,584; 487,662; 535,656; 456,555; 444,632;
    457,748; 439,752; 512,651; 471,683; 487,542; 424,721; 1549,2008; 519,1001 hp 23; 400,469; 444,588;
    407,868; 411,848; 407,917; 407,889; 424,599; 441,700; 540,581; 424,797; 558,553; 418,629; 424,773;
    512,1584; 192,1712; 512,1360
  - 16 SCV at 363,556; 363,486; 331,492; 388,532; 395,645; 403,509; 331,436; 430,423; 363,427; 400,639;
    333,427; 331,491; 331,532; 378,491; 438,491; 141,1506
  - 4 medic at 1607,1985 energy 193; 1587,1976 energy 195; 445,854 energy 116; 436,832 energy 123
  - 2 command center at 288,1456 hp 1395; 512,464
  - 2 comsat station at 608,480 energy 200; 384,1472 hp 471 energy 200
  - 10 supply depot at 48,1248 hp 487; 48,1184 hp 498; 48,1120; 48,1760 hp 496; 48,1056; 48,1824 hp 498;
    48,992; 48,1888; 48,2016; 48,2080
  - 2 refinery at 288,1280; 416,288
  - 8 barracks at 352,1584 hp 941; 352,1680 hp 992; 512,1456 hp 988; 512,1360 hp 961; 192,1712; 512,1584
    hp 998; 192,1808 hp 995; 512,1680 hp 882
  - academy at 48,1696 hp 582
  - engineering bay at 256,1136
neutrals:
- 96,1328 left 796; 96,1488 left 524; 128,1616 left 708; 192,1616 left 652; 3232,3824 left 772; 3232,3920
  left 700; 3136,3984 left 788; 96,1552 left 572; 3232,3760 left 716; 64,1424 left 964; 3232,3952 left
  772; 3200,3984 left 876; 64,1456 left 1036; 64,1520 left 948; 3264,3792 left 964; 3232,3696 left 828;
  3264,3856 left 932; 64,1360 left 932; 2816,3808 left 2896; 1760,3824 left 980; 1600,3824 left 996; 320,400
  left 812; 288,1280 left 4280; 1856,3824 left 1068; 1728,3856 left 1100; 1632,3856 left 1132; 1888,3792
  left 956; 1792,3856 left 1132; 320,464 left 852; 320,560 left 892; 1472,3712 left 3448; 352,624 left
  1044; 288,432 left 1036; 288,496 left 1044; 288,528 left 988; 704,3408 left 1244; 608,3344 left 1180;
  832,3424 left 3992; 608,3216 left 1252; 640,3408 left 1276; 608,3152 left 1212; 416,288 left 4704; 608,3376
  left 1316; 576,3312 left 1356; 576,3248 left 1340; 3968,2192 left 1484; 3936,2384 left 1492
known:
  opening: 12 hatch
  plan: mutalisks into lurkers
  stage: 4
  their_start: 288,1456
  units:
  - 42 marine at 390,848 since 7:04; 519,1001 hp 23 since 8:45; 407,868 since 9:18; 407,917 since 9:18;
    407,889 since 9:18; 411,848 since 9:18; 569,793 seen 10:25 since 5:03; 555,584 seen 10:34 since 6:46;
    518,845 seen 8:44 since 6:46 missing; 1086,1010 seen 10:34 since 6:47; 536,641 seen 10:29 since 6:59;
    555,816 seen 10:25 since 7:00; 438,552 seen 10:38 since 7:01; 484,837 seen 10:25 since 7:01 missing;
    617,589 seen 10:32 since 7:02 missing; 460,693 seen 10:29 since 7:02; 456,695 seen 9:15 since 7:02
    missing; 467,849 seen 10:25 since 7:03 missing; 614,535 seen 10:34 since 7:05; 484,713 seen 10:29
    since 7:05; 445,627 seen 10:29 since 7:05; 443,551 seen 10:37 since 7:06; 424,717 seen 10:29 since
    7:06; 566,646 seen 10:29 since 7:06; 442,663 seen 10:29 since 7:19; 501,692 seen 10:25 since 7:30;
    384,908 seen 10:32 since 7:45 missing; 397,912 seen 10:34 since 7:45 missing; 486,738 seen 10:29 since
    7:47; 583,583 seen 10:31 since 7:48; 546,583 seen 10:30 since 8:41; 443,518 seen 10:38 since 8:41;
    1735,2025 seen 10:34 since 8:42; 440,390 seen 10:38 since 9:17; 465,719 seen 10:29 since 9:18; 456,583
    seen 10:30 since 9:18; 572,559 seen 10:34 since 9:26; 390,907 hp 27 seen 10:33 since 9:27 missing;
    391,868 seen 10:40 since 10:17 missing; 1095,967 seen 10:34 since 10:23; 462,645 seen 10:29 since
    10:24; 407,911 hp 21 seen 10:32 since 10:25 missing
  - 16 SCV at 395,645 seen 10:38 since 2:27; 363,480 seen 10:38 since 2:27; 440,484 seen 10:38 since 2:27;
    363,556 seen 10:38 since 2:27; 426,491 seen 10:38 since 3:11; 442,482 seen 10:38 since 5:02; 423,617
    seen 10:30 since 10:25; 331,532 seen 10:38 since 10:25; 331,492 seen 10:38 since 10:25; 442,436 seen
    10:38 since 10:26; 331,532 seen 10:38 since 10:26; 363,427 seen 10:38 since 10:26; 392,426 seen 10:38
    since 10:26; 331,427 seen 10:38 since 10:26; 456,519 seen 10:38; 139,1509 seen 10:42 since 10:39
  - 4 medic at 445,854 since 8:29; 1254,1429 seen 10:28 since 6:49; 1094,1073 seen 10:23 since 6:52 missing;
    446,845 seen 10:25 since 8:41 missing
  - 2 command center at 288,1456 hp 1395 since 2:25; 512,464 seen 10:38 since 2:17
  - 2 comsat station at 384,1472 hp 471 since 6:37; 608,480 seen 10:34 since 9:13
  - 9 supply depot at 48,1248 hp 487 since 2:30; 48,1184 hp 498 since 6:48; 48,1120 since 6:49; 48,1056
    since 6:51; 48,992 since 10:19; 48,1760 hp 496 seen 10:38 since 6:39; 48,1824 hp 498 seen 10:38 since
    6:39; 48,1888 seen 10:34 since 10:16; 48,2016 seen 10:34 since 10:27
  - 2 refinery at 288,1280 since 3:02; 416,288 seen 10:38 since 10:27
  - 8 barracks at 512,1456 hp 988 since 6:37; 512,1360 hp 961 since 6:38; 512,1584 hp 998 since 6:41;
    352,1584 hp 941 seen 10:42 since 2:26; 352,1680 hp 992 seen 10:42 since 2:53; 192,1712 seen 10:42
    since 6:37; 512,1680 hp 882 seen 10:42 since 9:21; 192,1808 hp 995 seen 10:38 since 9:28
  - academy at 48,1696 hp 582 seen 10:38 since 6:39
  - engineering bay at 256,1136 since 6:48
  killed:
  - marine since 5:08 died 5:55; since 5:04 died 5:56; since 5:09 died 5:57; since 5:04 died 5:58; since
    5:04 died 5:59; since 5:08 died 6:01; since 5:06 died 6:15; since 5:10 died 6:15; since 5:10 died
    6:17; since 5:10 died 6:18; since 5:56 died 6:21; since 6:47 died 6:53; since 9:26 died 9:28; since
    10:10 died 10:11; since 10:13 died 10:16; since 9:29 died 10:22; since 10:17 died 10:23; since 10:23
    died 10:25; since 10:25 died 10:26; since 10:23 died 10:27; since 10:26 died 10:28; since 10:27 died
    10:32
  - SCV since 2:17 died 3:58; since 2:26 died 6:40; since 2:44 died 6:43; since 6:38 died 6:43; since
    6:39 died 6:46; since 2:28 died 6:46; since 2:58 died 6:52; since 6:39 died 6:55; since 5:01 died
    6:57; since 5:02 died 6:59; since 2:27 died 7:00; since 6:39 died 7:01; since 2:27 died 7:14; since
    2:26 died 7:15; since 2:32 died 7:19; since 2:27 died 10:10; since 6:39 died 10:12; since 6:52 died
    10:12; since 2:26 died 10:13; since 10:10 died 10:15; since 10:11 died 10:15; since 9:29 died 10:16;
    since 7:09 died 10:17; since 6:38 died 10:18; since 9:29 died 10:18; since 10:11 died 10:18; since
    10:11 died 10:19; since 9:28 died 10:20; since 10:11 died 10:21; since 2:39 died 10:21; since 10:26
    died 10:30; since 9:29 died 10:32; since 9:31 died 10:35; since 10:24 died 10:36
  - medic since 6:39 died 6:51; since 9:21 died 9:24; since 10:06 died 10:08; since 10:06 died 10:08;
    since 10:09 died 10:10; since 10:11 died 10:19
  looks:
  - 2:11 to 3:11
  - 4:52 to 5:02
  - 6:33 to 7:23
  - 9:04 to 9:34
  - 10:04 to 10:45
  contacts:
  - 5:02 to 5:22
  - 5:52 to 6:12
  - 6:33 to 7:53
  - 8:24 to 8:44
  - 9:04 to 10:45
