version: 1
about: 21 mutalisks, 3 zerglings against 36 marines
map: (3)Tau Cross
time: '11:54'
length: 0:45
opponent: Steamhammer 14CCMarines
original:
  killed: 4625
  lost: 0
left_out:
- 'undone and refunded: 1 hatchery, 1 overlord, 1 missile turret, 2 zerglings, 1 marine, 1 SCV'
- 'finished early: 1 queen''s nest, 10 zerglings, 2 marines, 1 missile turret'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3040,3824
  minerals: 531
  gas: 346
  research:
  - lurker aspect
  - carapace
  - flyer carapace
  - flyer attacks
  - metabolic boost
  units:
  - 5 larva at 1754,3646; 3719,2208; 2983,3824; 2867,3612; 869,3258
  - 32 zergling at 3808,361 hp 33; 936,875; 1069,2009; 1568,2201; 1064,1135; 1045,1133; 1536,732; 944,1012;
    1039,1117; 1102,867; 2727,1556; 1612,3117; 1034,1070; 1032,1100; 936,858; 936,972; 1031,2025; 3814,2174;
    3814,2174; 1052,1098; 1087,2023; 2980,3821; 2980,3821; 878,3258; 878,3258; 2883,3647; 2883,3647; 1765,3654;
    1765,3654; 1562,2182; 2763,1592; 1760,2688
  - 47 drone at 3102,3869; 3092,3956; 3188,3956; 3101,3787; 1645,3748; 1611,3668; 3095,3780; 3080,3879;
    3837,2219; 1745,3753; 1745,3714; 3149,3849; 1747,3796; 1635,3675; 1793,3750; 1767,3719; 651,3356;
    3112,3798; 651,3234; 759,3323; 1716,3828; 727,3380; 651,3380; 768,3292; 670,3320; 656,3350; 650,3179;
    3186,3728; 619,3284; 791,3320; 3360,1232; 3921,2216; 679,3184; 3837,2180; 3220,3851; 3115,3869; 651,3326;
    3956,2268; 2914,3781; 3913,2103; 1675,3828; 2927,3780; 619,3275; 3837,2268; 3839,2268; 3188,3932;
    3956,2155
  - 17 overlord at 814,3254; 1655,3565; 2597,3694; 1696,3664; 2537,3853; 2597,3819; 2442,3805; 2419,3771;
    3040,3824; 2530,3679; 2464,3724; 2182,3688; 2186,3755; 2534,3819; 1626,3443; 3089,3761; 2907,3661
  - 21 mutalisk at 808,954; 786,991; 796,993; 795,972 hp 75; 819,941; 805,969 hp 95; 807,941; 841,928;
    888,948; 884,975; 803,940 hp 81; 797,993; 805,940; 812,941 hp 57; 855,928; 816,941 hp 74; 798,994
    hp 114; 808,952; 882,938; 869,983 hp 111; 822,1011
  - 6 lurker at 1281,1600; 1231,1420; 1217,1935; 1575,2402; 1669,3095; 1244,1971
  - 4 hatchery at 3776,2224; 2944,3632; 1696,3664; 800,3248
  - lair at 3040,3824
  - hydralisk den at 3152,3648
  - queen's nest at 3152,3584
  - 2 evolution chamber at 2960,3968; 3056,3648
  - spire at 3040,3968
  - spawning pool at 3056,3712
  - 3 sunken colony at 1664,3584; 800,3168; 3680,2240
  - 4 extractor at 2816,3808; 1472,3712; 832,3424; 3936,2048
theirs:
  start: 288,1456
  minerals: 217
  gas: 215
  research:
  - stim packs
  - infantry weapons
  - U-238 shells
  units:
  - 41 marine at 489,694 hp 30; 606,598; 392,571; 534,669 hp 30; 462,523; 527,729 hp 10; 511,753; 464,631
    hp 30; 493,544 hp 30; 548,536; 486,733 hp 29; 551,657; 472,656; 575,572; 449,610 hp 30; 443,544; 583,708
    hp 10; 445,679 hp 30; 424,543 hp 30; 546,559; 443,566 hp 30; 445,515 hp 21; 474,588 hp 30; 569,600;
    454,780 hp 30; 464,683; 537,579 hp 30; 535,630 hp 9; 511,515 hp 30; 457,587; 445,656 hp 30; 503,589
    hp 30; 552,628 hp 30; 483,611 hp 4; 396,1063; 383,1255; 470,808; 408,1221; 355,1405; 352,1680; 192,1808
  - 17 SCV at 289,1411; 363,479; 331,495; 428,1247 hp 57; 395,633 hp 58; 334,428; 362,427; 363,427; 423,527;
    331,427; 350,495 hp 55; 331,532; 373,505 hp 56; 377,491; 494,546; 363,532 hp 57; 148,1397
  - 2 medic at 1052,2010 hp 47 energy 195; 1066,2030 hp 56 energy 175
  - 2 command center at 288,1456 hp 415; 512,464
  - comsat station at 608,480 energy 200
  - 10 supply depot at 48,1248 hp 487; 48,1184 hp 498; 48,1120; 48,1760 hp 496; 48,1056; 48,1824 hp 498;
    48,992; 48,1888; 48,2016; 48,2080
  - 2 refinery at 288,1280; 416,288
  - 8 barracks at 352,1584 hp 477; 352,1680 hp 892; 512,1456 hp 916; 512,1360 hp 676; 192,1712 hp 963;
    512,1584 hp 956; 192,1808 hp 987; 512,1680 hp 867
  - academy at 48,1696 hp 582
  - engineering bay at 256,1136
  - missile turret at 256,1376
neutrals:
- 96,1328 left 796; 96,1488 left 500; 128,1616 left 708; 192,1616 left 652; 3232,3824 left 708; 3232,3920
  left 588; 3136,3984 left 684; 96,1552 left 572; 3232,3760 left 628; 64,1424 left 964; 3232,3952 left
  684; 3200,3984 left 772; 64,1456 left 1036; 64,1520 left 948; 3264,3792 left 892; 3232,3696 left 740;
  3264,3856 left 868; 64,1360 left 932; 2816,3808 left 2704; 1760,3824 left 908; 1600,3824 left 916; 320,400
  left 692; 288,1280 left 4280; 1856,3824 left 996; 1728,3856 left 1044; 1632,3856 left 1084; 1888,3792
  left 852; 1792,3856 left 1084; 320,464 left 724; 320,560 left 796; 1472,3712 left 3248; 352,624 left
  948; 288,432 left 916; 288,496 left 924; 288,528 left 868; 704,3408 left 1156; 608,3344 left 1052; 832,3424
  left 3800; 608,3216 left 1164; 640,3408 left 1188; 608,3152 left 1084; 416,288 left 4704; 608,3376 left
  1212; 576,3312 left 1292; 576,3248 left 1284; 3968,2192 left 1460; 3936,2384 left 1452; 3936,2048 left
  4888; 3968,2128 left 1468; 4000,2256 left 1444; 3968,2320 left 1468; 4000,2160 left 1492; 4000,2224
  left 1484; 4000,2288 left 1460
known:
  opening: 12 hatch
  plan: mutalisks into lurkers
  stage: 5
  attacking: true
  their_start: 288,1456
  units:
  - 34 marine at 424,810 hp 30 seen 11:36 since 5:03 missing; 397,532 seen 11:32 since 6:46; 474,563 hp
    30 seen 11:32 since 6:46; 477,786 seen 11:36 since 6:47; 548,578 seen 11:32 since 6:59; 472,565 seen
    11:32 since 7:01; 424,821 hp 10 seen 11:36 since 7:01 missing; 433,480 seen 11:32 since 7:02; 543,645
    hp 10 seen 11:32 since 7:02; 521,529 hp 30 seen 11:32 since 7:02; 458,610 hp 30 seen 11:32 since 7:03;
    458,781 hp 29 seen 11:35 since 7:04 missing; 476,815 seen 11:36 since 7:05; 499,578 seen 11:32 since
    7:05; 417,469 seen 11:32 since 7:05; 441,525 seen 11:32 since 7:06; 431,581 hp 30 seen 11:32 since
    7:06; 441,555 hp 30 seen 11:32 since 7:06; 419,674 hp 30 seen 11:32 since 7:19; 433,511 seen 11:32
    since 7:30; 520,601 hp 30 seen 11:32 since 7:45; 422,552 hp 21 seen 11:32 since 7:45; 415,528 seen
    11:32 since 7:47; 516,624 hp 30 seen 11:32 since 7:48; 414,608 hp 30 seen 11:32 since 8:41; 665,664
    seen 11:32 since 9:17; 385,488 seen 11:32 since 9:18; 484,657 hp 9 seen 11:32 since 9:18; 474,582
    hp 30 seen 11:32 since 9:18; 461,586 hp 30 seen 11:32 since 9:18; 542,666 hp 30 seen 11:32 since 9:26;
    397,579 hp 30 seen 11:32 since 9:27; 456,634 hp 30 seen 11:32 since 10:23; 562,634 hp 4 seen 11:32
    since 10:24
  - 16 SCV at 399,640 hp 58 seen 11:32 since 2:27; 363,491 seen 11:32 since 2:27; 363,596 hp 57 seen 11:32
    since 2:27; 432,860 seen 11:36 since 2:27; 331,494 seen 11:32 since 3:11; 531,862 seen 11:36 since
    10:25 missing; 331,532 seen 11:32 since 10:25; 409,494 hp 55 seen 11:32 since 10:25; 351,430 seen
    11:32 since 10:26; 362,503 hp 56 seen 11:32 since 10:26; 363,427 seen 11:32 since 10:26; 442,427 seen
    11:32 since 10:26 missing; 331,427 seen 11:32 since 10:26; 363,491 seen 11:32 since 10:38; 395,645
    seen 11:32 since 11:23; 363,532 hp 57 seen 11:32 since 11:24
  - 2 medic at 1066,2030 hp 56 since 6:49; 1052,2010 hp 47 since 6:52
  - 2 command center at 512,464 seen 11:32 since 2:17; 288,1456 hp 440 seen 11:41 since 2:25
  - comsat station at 608,480 seen 11:28 since 9:13
  - 9 supply depot at 48,1248 hp 487 seen 11:28 since 2:30; 48,1760 hp 496 seen 11:20 since 6:39; 48,1824
    hp 498 seen 10:38 since 6:39; 48,1184 hp 498 seen 11:28 since 6:48; 48,1120 seen 11:28 since 6:49;
    48,1056 seen 11:28 since 6:51; 48,1888 seen 10:34 since 10:16; 48,992 seen 11:28 since 10:19; 48,2016
    seen 10:34 since 10:27
  - 2 refinery at 288,1280 seen 11:41 since 3:02; 416,288 seen 10:38 since 10:27
  - 8 barracks at 352,1584 hp 477 seen 11:41 since 2:26; 352,1680 hp 892 seen 11:20 since 2:53; 512,1456
    hp 916 seen 11:41 since 6:37; 192,1712 hp 963 seen 11:20 since 6:37; 512,1360 hp 676 seen 11:41 since
    6:38; 512,1584 hp 956 seen 11:41 since 6:41; 512,1680 hp 867 seen 11:28 since 9:21; 192,1808 hp 987
    seen 11:20 since 9:28
  - academy at 48,1696 hp 582 seen 11:20 since 6:39
  - engineering bay at 256,1136 seen 11:36 since 6:48
  killed:
  - marine since 5:08 died 5:55; since 5:04 died 5:56; since 5:09 died 5:57; since 5:04 died 5:58; since
    5:04 died 5:59; since 5:08 died 6:01; since 5:06 died 6:15; since 5:10 died 6:15; since 5:10 died
    6:17; since 5:10 died 6:18; since 5:56 died 6:21; since 6:47 died 6:53; since 9:26 died 9:28; since
    10:10 died 10:11; since 10:13 died 10:16; since 9:29 died 10:22; since 10:17 died 10:23; since 10:23
    died 10:25; since 10:25 died 10:26; since 10:23 died 10:27; since 10:26 died 10:28; since 10:27 died
    10:32; since 10:47 died 10:50; since 10:50 died 10:52; since 8:45 died 10:53; since 10:53 died 10:56;
    since 10:58 died 10:59; since 11:01 died 11:04; since 11:03 died 11:05; since 11:07 died 11:09; since
    7:00 died 11:22; since 9:18 died 11:22; since 10:50 died 11:22; since 8:41 died 11:22; since 10:17
    died 11:22; since 10:25 died 11:24; since 9:18 died 11:24; since 8:42 died 11:39
  - SCV since 2:17 died 3:58; since 2:26 died 6:40; since 2:44 died 6:43; since 6:38 died 6:43; since
    6:39 died 6:46; since 2:28 died 6:46; since 2:58 died 6:52; since 6:39 died 6:55; since 5:01 died
    6:57; since 5:02 died 6:59; since 2:27 died 7:00; since 6:39 died 7:01; since 2:27 died 7:14; since
    2:26 died 7:15; since 2:32 died 7:19; since 2:27 died 10:10; since 6:39 died 10:12; since 6:52 died
    10:12; since 2:26 died 10:13; since 10:10 died 10:15; since 10:11 died 10:15; since 9:29 died 10:16;
    since 7:09 died 10:17; since 6:38 died 10:18; since 9:29 died 10:18; since 10:11 died 10:18; since
    10:11 died 10:19; since 9:28 died 10:20; since 10:11 died 10:21; since 2:39 died 10:21; since 10:26
    died 10:30; since 9:29 died 10:32; since 9:31 died 10:35; since 10:24 died 10:36; since 10:39 died
    10:56; since 11:13 died 11:15; since 5:02 died 11:28
  - medic since 6:39 died 6:51; since 9:21 died 9:24; since 10:06 died 10:08; since 10:06 died 10:08;
    since 10:09 died 10:10; since 10:11 died 10:19; since 8:29 died 11:27; since 8:41 died 11:27
  looks:
  - 2:11 to 3:11
  - 4:52 to 5:02
  - 6:33 to 7:23
  - 9:04 to 9:34
  - 10:04 to 11:35
  contacts:
  - 5:02 to 5:22
  - 5:52 to 6:12
  - 6:33 to 7:53
  - 8:24 to 8:44
  - 9:04 to 11:45
