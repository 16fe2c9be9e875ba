version: 1
about: 8 mutalisks against 38 marines, 2 medics
map: (3)Tau Cross
time: '11:19'
length: 0:45
opponent: Steamhammer 14CCMarines
original:
  killed: 2400
  lost: 0
left_out:
- 'undone and refunded: 1 lurker, 1 SCV'
- 'finished early: 10 zerglings, 1 lurker, 1 overlord, 1 SCV'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3040,3824
  minerals: 419
  gas: 576
  research:
  - lurker aspect
  - flyer attacks
  - metabolic boost
  units:
  - 3 larva at 1758,3698; 2971,3842; 858,3268
  - 16 zergling at 1446,2016 hp 20; 1304,1893; 3834,2265; 3834,2265; 799,3094; 2981,3782; 2981,3782; 2642,3614;
    1761,3687; 1761,3687; 858,3238; 858,3238; 2877,3642; 2877,3642; 2672,3588; 841,3109
  - 2 hydralisk at 1710,3578; 1670,3452
  - 48 drone at 3188,3956; 3092,3956; 3156,3927; 3102,3787; 1614,3753; 1643,3828; 3188,3787; 3080,3868;
    2661,3044; 1803,3828; 1812,3800; 3186,3848; 1747,3796; 1635,3796; 1752,3717; 1844,3796; 651,3356;
    3217,3788; 670,3234; 736,3380; 1716,3828; 651,3243; 739,3292; 704,3368; 651,3319; 651,3356; 724,3238;
    3101,3787; 619,3284; 619,3243; 3367,1437; 1777,3260; 651,3173; 3956,2219; 3220,3851; 3188,3919; 739,3261;
    3956,2268; 3188,3903; 3211,3770; 3892,2356; 1844,3772; 3188,3926; 651,3380; 3944,2268; 2675,3029;
    3188,3930; 3956,2155
  - 16 overlord at 814,3254; 1655,3565 hp 197; 2168,3658; 1696,3664; 2100,3804; 2169,3783; 2009,3762;
    1989,3723; 3040,3824; 2102,3643; 2033,3697; 1623,3629; 1623,3698; 2099,3774; 949,3287; 2980,3821
  - 21 mutalisk at 206,1242; 179,1226; 191,1400; 196,1332 hp 62; 196,1416; 172,1283 hp 82; 187,1400 hp
    110; 170,1401; 188,1302; 187,1189; 186,1297; 180,1400; 203,1186; 237,1405 hp 44; 166,1412; 233,1396
    hp 61; 178,1402 hp 101; 214,1386; 215,1358; 848,831; 1299,2386
  - 4 lurker at 1620,3586; 1797,3617; 1780,3652; 1756,3619
  - 4 hatchery at 3776,2224; 2944,3632; 1696,3664; 800,3248
  - lair at 3040,3824
  - hydralisk den at 3152,3648
  - 2 evolution chamber at 2960,3968; 3056,3648
  - spire at 3040,3968
  - spawning pool at 3056,3712
  - 3 sunken colony at 1664,3584; 800,3168; 3680,2240
  - 4 extractor at 2816,3808; 1472,3712; 832,3424; 3936,2048
theirs:
  start: 288,1456
  minerals: 212
  gas: 215
  research:
  - stim packs
  - infantry weapons
  - U-238 shells
  units:
  - 42 marine at 455,672; 360,961; 1121,1415; 444,772; 472,662; 454,701; 374,882; 494,720; 437,700; 424,721;
    459,749; 406,856; 441,731; 1090,1161; 437,675; 453,805; 418,657; 447,827; 424,741; 425,761; 420,678;
    472,807; 427,781; 404,811; 388,692; 440,633; 407,877; 699,2767; 1066,1101; 408,701; 366,941; 423,856;
    391,944; 433,804; 437,654; 477,708; 462,773; 391,901; 458,721; 430,834; 412,833; 384,924 hp 39
  - 17 SCV at 508,788; 442,491; 431,491; 390,544; 412,617; 682,650; 331,427; 358,427; 368,427; 484,837;
    390,435; 331,491; 395,491; 349,542; 358,491; 434,605; 512,464
  - 4 medic at 667,2478 energy 200; 666,2501 energy 200; 441,855 energy 118; 461,847 energy 117
  - 2 command center at 288,1456 hp 481; 512,464
  - 2 comsat station at 608,480 energy 200; 384,1472 hp 8 energy 200
  - 10 supply depot at 48,1248 hp 487; 48,1184 hp 498; 48,1120; 48,1760 hp 496; 48,1056; 48,1824 hp 498;
    48,992; 48,1888; 48,2016; 48,2080
  - 2 refinery at 288,1280; 416,288
  - 8 barracks at 352,1584 hp 477; 352,1680 hp 892; 512,1456 hp 974; 512,1360 hp 901; 192,1712 hp 963;
    512,1584 hp 969; 192,1808 hp 987; 512,1680 hp 867
  - academy at 48,1696 hp 582
  - engineering bay at 256,1136
neutrals:
- 96,1328 left 796; 96,1488 left 516; 128,1616 left 708; 192,1616 left 652; 3232,3824 left 748; 3232,3920
  left 652; 3136,3984 left 764; 96,1552 left 572; 3232,3760 left 692; 64,1424 left 964; 3232,3952 left
  748; 3200,3984 left 852; 64,1456 left 1036; 64,1520 left 948; 3264,3792 left 940; 3232,3696 left 788;
  3264,3856 left 908; 64,1360 left 932; 2816,3808 left 2816; 1760,3824 left 956; 1600,3824 left 972; 320,400
  left 772; 288,1280 left 4280; 1856,3824 left 1052; 1728,3856 left 1084; 1632,3856 left 1108; 1888,3792
  left 924; 1792,3856 left 1116; 320,464 left 812; 320,560 left 852; 1472,3712 left 3352; 352,624 left
  1012; 288,432 left 996; 288,496 left 1012; 288,528 left 948; 704,3408 left 1220; 608,3344 left 1140;
  832,3424 left 3904; 608,3216 left 1228; 640,3408 left 1244; 608,3152 left 1172; 416,288 left 4704; 608,3376
  left 1292; 576,3312 left 1340; 576,3248 left 1316; 3968,2192 left 1460; 3936,2384 left 1476; 3936,2048
  left 4984; 3968,2128 left 1492; 4000,2256 left 1492; 3968,2320 left 1484
known:
  opening: 12 hatch
  plan: mutalisks into lurkers
  stage: 5
  their_start: 288,1456
  units:
  - 42 marine at 1090,1161 since 6:47; 360,961 since 7:00; 374,882 since 7:01; 1121,1415 since 7:05; 1066,1101
    since 9:17; 366,941 since 9:18; 391,944 since 9:18; 391,901 since 10:17; 384,924 hp 39 since 10:50;
    569,793 seen 10:25 since 5:03 missing; 555,584 seen 10:34 since 6:46; 518,845 seen 8:44 since 6:46
    missing; 536,641 seen 10:29 since 6:59; 438,552 seen 10:38 since 7:01; 617,589 seen 10:32 since 7:02
    missing; 446,724 seen 10:54 since 7:02; 456,695 seen 9:15 since 7:02 missing; 467,849 seen 10:25 since
    7:03 missing; 432,775 hp 35 seen 10:54 since 7:04; 484,713 seen 10:29 since 7:05; 445,627 seen 10:29
    since 7:05; 443,551 seen 10:37 since 7:06; 424,717 seen 10:29 since 7:06 missing; 566,646 seen 10:29
    since 7:06; 442,663 seen 10:29 since 7:19; 501,692 seen 10:25 since 7:30; 384,908 seen 10:32 since
    7:45 missing; 463,720 seen 10:54 since 7:45; 486,738 seen 10:29 since 7:47 missing; 583,583 seen 10:31
    since 7:48; 546,583 seen 10:30 since 8:41; 390,887 seen 11:18 since 8:41; 716,2826 seen 11:18 since
    8:42 missing; 465,719 seen 10:29 since 9:18 missing; 456,583 seen 10:30 since 9:18; 457,781 seen 10:54
    since 9:18; 456,758 seen 10:54 since 9:18; 572,559 seen 10:34 since 9:26; 390,907 hp 27 seen 10:33
    since 9:27 missing; 1095,967 seen 10:34 since 10:23 missing; 462,645 seen 10:29 since 10:24; 407,911
    hp 21 seen 10:32 since 10:25 missing
  - 15 SCV at 395,645 seen 10:38 since 2:27; 363,480 seen 10:38 since 2:27; 440,484 seen 10:38 since 2:27;
    363,556 seen 10:38 since 2:27; 426,491 seen 10:38 since 3:11; 442,482 seen 10:38 since 5:02; 423,617
    seen 10:30 since 10:25; 331,532 seen 10:38 since 10:25; 331,492 seen 10:38 since 10:25; 442,436 seen
    10:38 since 10:26; 331,532 seen 10:38 since 10:26; 363,427 seen 10:38 since 10:26; 392,426 seen 10:38
    since 10:26; 331,427 seen 10:38 since 10:26; 456,519 seen 10:38
  - 4 medic at 1254,1429 seen 10:28 since 6:49; 1094,1073 seen 10:23 since 6:52 missing; 413,850 hp 38
    seen 10:54 since 8:29; 384,819 seen 10:54 since 8:41
  - 2 command center at 288,1456 hp 481 since 2:25; 512,464 seen 10:38 since 2:17
  - 2 comsat station at 384,1472 hp 8 since 6:37; 608,480 seen 10:34 since 9:13
  - 9 supply depot at 48,1248 hp 487 since 2:30; 48,1760 hp 496 since 6:39; 48,1184 hp 498 since 6:48;
    48,1120 since 6:49; 48,1056 since 6:51; 48,992 since 10:19; 48,1824 hp 498 seen 10:38 since 6:39;
    48,1888 seen 10:34 since 10:16; 48,2016 seen 10:34 since 10:27
  - 2 refinery at 288,1280 since 3:02; 416,288 seen 10:38 since 10:27
  - 8 barracks at 352,1584 hp 477 since 2:26; 352,1680 hp 892 since 2:53; 512,1456 hp 974 since 6:37;
    192,1712 hp 963 since 6:37; 512,1360 hp 901 since 6:38; 512,1584 hp 969 since 6:41; 192,1808 hp 987
    since 9:28; 512,1680 hp 867 seen 11:16 since 9:21
  - academy at 48,1696 hp 582 since 6:39
  - engineering bay at 256,1136 since 6:48
  killed:
  - marine since 5:08 died 5:55; since 5:04 died 5:56; since 5:09 died 5:57; since 5:04 died 5:58; since
    5:04 died 5:59; since 5:08 died 6:01; since 5:06 died 6:15; since 5:10 died 6:15; since 5:10 died
    6:17; since 5:10 died 6:18; since 5:56 died 6:21; since 6:47 died 6:53; since 9:26 died 9:28; since
    10:10 died 10:11; since 10:13 died 10:16; since 9:29 died 10:22; since 10:17 died 10:23; since 10:23
    died 10:25; since 10:25 died 10:26; since 10:23 died 10:27; since 10:26 died 10:28; since 10:27 died
    10:32; since 10:47 died 10:50; since 10:50 died 10:52; since 8:45 died 10:53; since 10:53 died 10:56;
    since 10:58 died 10:59; since 11:01 died 11:04; since 11:03 died 11:05; since 11:07 died 11:09
  - SCV since 2:17 died 3:58; since 2:26 died 6:40; since 2:44 died 6:43; since 6:38 died 6:43; since
    6:39 died 6:46; since 2:28 died 6:46; since 2:58 died 6:52; since 6:39 died 6:55; since 5:01 died
    6:57; since 5:02 died 6:59; since 2:27 died 7:00; since 6:39 died 7:01; since 2:27 died 7:14; since
    2:26 died 7:15; since 2:32 died 7:19; since 2:27 died 10:10; since 6:39 died 10:12; since 6:52 died
    10:12; since 2:26 died 10:13; since 10:10 died 10:15; since 10:11 died 10:15; since 9:29 died 10:16;
    since 7:09 died 10:17; since 6:38 died 10:18; since 9:29 died 10:18; since 10:11 died 10:18; since
    10:11 died 10:19; since 9:28 died 10:20; since 10:11 died 10:21; since 2:39 died 10:21; since 10:26
    died 10:30; since 9:29 died 10:32; since 9:31 died 10:35; since 10:24 died 10:36; since 10:39 died
    10:56; since 11:13 died 11:15
  - medic since 6:39 died 6:51; since 9:21 died 9:24; since 10:06 died 10:08; since 10:06 died 10:08;
    since 10:09 died 10:10; since 10:11 died 10:19
  looks:
  - 2:11 to 3:11
  - 4:52 to 5:02
  - 6:33 to 7:23
  - 9:04 to 9:34
  - 10:04 to 11:15
  contacts:
  - 5:02 to 5:22
  - 5:52 to 6:12
  - 6:33 to 7:53
  - 8:24 to 8:44
  - 9:04 to 11:15
