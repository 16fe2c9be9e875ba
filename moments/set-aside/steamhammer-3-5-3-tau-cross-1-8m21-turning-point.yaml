version: 1
about: the last time that we were level
map: (3)Tau Cross
time: '8:21'
length: 0:45
opponent: Steamhammer 3.5
set_aside: true
original:
  killed: 175
  lost: 1350
left_out:
- 'undone and refunded: 1 spire, 3 zerglings'
- 'finished early: 2 zerglings'
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3040,3824
  minerals: 310
  gas: 88
  research:
  - metabolic boost
  units:
  - 8 drone at 3008,3719 hp 1; 3130,3929 hp 36; 3111,3782; 3188,3956; 3188,3932; 3115,3780; 3220,3787;
    3188,3796
  - 3 overlord at 2928,3695; 614,1613; 2967,3789
  - lair at 3040,3824
  - spawning pool at 3056,3712
  - 2 sunken colony at 3136,3744 hp 142; 3136,3680
theirs:
  start: 288,1456
  minerals: 319
  gas: 320
  research:
  - metabolic boost
  units:
  - 3 larva at 476,525; 349,1480; 492,505
  - 23 zergling at 1696,3664; 3061,3768 hp 12; 2974,3717; 2980,3700; 3082,3776; 3006,3877; 3027,3886 hp
    27; 2948,3694 hp 28; 2967,3734; 2946,3710; 3090,3867 hp 16; 3081,3735 hp 7; 3056,3870; 356,1487; 356,1487;
    3101,3735; 3094,1874; 2959,3783; 3256,1636; 2540,3794; 3099,1787; 707,2853; 2600,3795
  - 10 drone at 212,1510; 139,1524; 114,1515; 216,1588; 320,1568; 139,1348; 124,1458; 451,489; 165,1476;
    363,427
  - 4 overlord at 3409,3733; 2892,3797; 2391,1669; 1195,3003
  - hatchery at 288,1456
  - lair at 512,464
  - spawning pool at 432,1440
  - extractor at 288,1280
neutrals:
- 96,1488 left 964; 128,1616 left 972; 192,1616 left 1036; 3232,3824 left 980; 3232,3920 left 1108; 3136,3984
  left 1004; 96,1552 left 1012; 3232,3760 left 1004; 96,1328 left 1036; 64,1424 left 1052; 3232,3952 left
  1076; 3200,3984 left 1180; 64,1456 left 1044; 64,1520 left 1380; 3264,3856 left 1332; 3232,3696 left
  1244; 64,1360 left 1436; 3264,3792 left 1356; 2816,3808 left 4712; 288,1280 left 4480; 320,464 left
  1388
known:
  opening: 9 pool expand
  plan: two base mutalisks
  stage: 1
  their_start: 288,1456
  units:
  - larva at 349,1480 since 7:53
  - 2 egg at 356,1487 since 7:10 unfinished; 356,1432 since 7:39 unfinished
  - 17 zergling at 2974,3717 since 5:31; 3006,3877 since 5:50; 3082,3776 since 5:45; 3061,3768 hp 12 since
    6:09; 3027,3886 hp 27 since 6:19; 2980,3700 since 6:23; 3081,3735 hp 7 since 7:04; 2946,3710 since
    6:56; 3101,3735 since 7:18; 2948,3694 hp 28 since 7:36; 2967,3734 since 7:39; 2959,3783 since 7:24;
    3056,3870 since 8:10; 3090,3867 hp 16 since 8:13; 1696,3664 seen 5:02 since 4:56 missing; 360,1039
    seen 7:28 since 7:25 missing; 360,1039 seen 7:52 since 7:50 missing
  - 7 drone at 173,1515 seen 8:11 since 4:37; 171,1356 seen 8:13 since 4:40 missing; 173,1499 seen 8:11
    since 4:41 missing; 172,1553 seen 8:14 since 4:42 missing; 237,1542 seen 8:18 since 4:43 missing;
    227,1460 seen 8:15 since 4:44 missing; 175,1475 seen 8:14 since 6:13 missing
  - 3 overlord at 3409,3733 since 2:42; 2892,3797 since 3:39; 495,1688 seen 6:07 since 5:23 missing
  - hatchery at 288,1456 since 4:33
  - spire at 320,1568 hp 217 since 4:42 unfinished
  - spawning pool at 432,1440 since 4:29
  - extractor at 288,1280 seen 8:19 since 4:40
  killed:
  - zergling since 2:45 died 2:47; since 2:47 died 2:52; since 2:46 died 3:12; since 2:46 died 3:13; since
    3:13 died 4:14; since 3:18 died 4:18; since 3:13 died 4:19; since 3:44 died 4:30; since 4:15 died
    4:34; since 4:33 died 5:08; since 4:17 died 5:11; since 4:16 died 5:14; since 3:25 died 5:15; since
    4:17 died 5:16; since 3:37 died 5:16; since 4:33 died 5:17; since 2:45 died 5:17; since 4:24 died
    5:18; since 4:38 died 5:19; since 4:16 died 5:19; since 4:38 died 5:20; since 2:45 died 5:21; since
    4:39 died 5:22; since 3:25 died 5:22; since 4:54 died 5:25; since 3:18 died 5:25; since 4:17 died
    5:28; since 4:53 died 5:31; since 4:26 died 5:32; since 4:34 died 5:33; since 5:26 died 5:35; since
    4:39 died 5:37; since 4:34 died 5:42; since 5:08 died 5:58; since 5:25 died 6:00; since 5:07 died
    6:01; since 5:03 died 6:03; since 4:38 died 6:04; since 4:48 died 6:04; since 5:26 died 6:05; since
    5:55 died 6:08; since 5:56 died 6:14; since 5:36 died 6:22; since 5:17 died 6:24; since 5:22 died
    6:24; since 6:10 died 6:25; since 7:38 died 7:45; since 6:04 died 7:47; since 6:23 died 7:47; since
    5:59 died 7:49; since 6:46 died 7:50; since 6:28 died 8:17; since 6:41 died 8:18; since 8:10 died
    8:20; since 6:50 died 8:21
  - drone since 2:15 died 2:27
  looks:
  - 4:32 to 8:13
  contacts:
  - 2:41 to 8:13
