version: 1
about: 7 mutalisks, 9 hydralisks against 14 mutalisks, 3 sunken colonies, 4 scourge, ...
map: (4)Empire of the Sun
time: '22:32'
length: 0:45
opponent: Steamhammer 3.5
original:
  killed: 500
  lost: 1300
left_out:
- 'finished early: 2 mutalisks, 1 hatchery, 3 hydralisks, 1 overlord, 2 scourge, 1 drone'
- 'undone and refunded: 2 mutalisks, 1 hydralisk, 1 overlord, 1 scourge'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,3856
  minerals: 403
  gas: 365
  research:
  - lurker aspect
  - flyer carapace 2
  - missile attacks 2
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 7 larva at 3719,2740; 3709,1352; 3098,3776; 3783,3464; 3715,1437; 3584,3834; 3808,3897
  - 3 zergling at 872,356; 1870,1780; 832,1932
  - 39 hydralisk at 1609,3089; 1688,2937; 1462,3206; 1392,3201 hp 60; 1426,3222; 1441,3195; 1394,3286;
    1441,3260; 1480,3143; 1491,3263; 1450,3169; 1600,3025; 1389,3224; 1421,3312 hp 74; 1630,3111; 1576,3052;
    1611,3149; 2471,3061; 1314,3271 hp 73; 1564,3261; 1483,3192; 1483,3169; 1520,3223; 1466,3242; 3357,2826;
    1638,3053; 1554,3051; 1664,2962; 1600,2989; 1590,3126; 1531,3060; 1643,2965; 3103,3859; 1498,3116;
    1533,3138; 2941,3682; 3588,3608; 3574,3844; 3714,2742
  - 54 drone at 2970,3864; 2897,3932; 3872,2624; 3919,2706; 2891,3851; 3924,2626; 3889,1312; 3848,3758;
    2891,3956; 2891,3932; 3924,2723; 3965,1323; 3837,2752; 3956,1364; 3898,1364; 3918,2839; 2891,3876;
    3893,2603; 3836,2652; 3922,3877; 3787,2692; 2859,3860; 3924,1404; 3860,2571; 3836,1524; 3988,3932;
    3868,3812; 3938,1452; 2988,3956; 3022,3946; 3080,3868; 2911,3824; 3836,1475; 3828,1556; 3884,2724;
    3787,2571; 3848,3765; 2979,3868; 3054,3956; 3924,2652; 3988,3887; 3900,1524; 3924,2804; 3836,1471;
    3956,2708; 3018,3956; 3924,1492; 3824,3723; 3054,3922; 3787,2595; 2866,3856; 3988,3875; 3782,1518;
    3799,1524
  - 18 overlord at 3984,3839; 3995,3878; 3062,3789; 2969,3652; 3841,3803; 3935,3852; 3828,3883; 3993,3888;
    3952,1440; 3841,3870; 3805,3813; 3947,3852; 3799,2653; 3945,3743; 2967,3778; 2967,3709; 3960,3745;
    3855,3907
  - 12 mutalisk at 1481,3263 hp 119; 1532,3348 hp 18; 1441,3271 hp 105; 1461,3319; 1439,3296 hp 116; 1473,3306
    hp 115; 3705,1392; 1484,3288 hp 107; 2324,3385; 3385,3775; 3108,3789; 3818,3900
  - 6 hatchery at 3840,3504; 3776,2736; 3040,3824; 3584,3792; 3776,1392 hp 819; 3040,240
  - lair at 3808,3856
  - hydralisk den at 4016,3648
  - 2 evolution chamber at 3696,3840; 3728,4000
  - spire at 3936,3648
  - spawning pool at 3824,4000
  - 5 spore colony at 3904,3840; 3040,3744; 3104,3744; 3872,1440 hp 149; 3872,2688
  - 5 sunken colony at 2976,3712; 3904,3968; 3904,3712; 3680,2688; 3904,1600
  - 4 extractor at 3808,3680; 4000,2848; 3104,4000; 4000,1280
theirs:
  start: 288,3856
  minerals: 37
  gas: 299
  research:
  - metabolic boost
  units:
  - 3 larva at 999,3813; 346,3836; 987,3834
  - 4 zergling at 1123,3586 hp 32; 1193,3697; 1215,3675; 1232,3660
  - 11 drone at 344,3723; 322,3797; 227,3811; 320,3734; 1140,3988; 973,3956; 1037,3936; 1204,3932; 1236,3851;
    1037,3868; 347,3810
  - 8 overlord at 1004,3769; 1026,3638; 194,3783; 250,3840; 206,3842; 187,3787; 194,3798; 256,3808
  - 14 mutalisk at 1572,3629 hp 119; 1573,3626 hp 116; 1592,3695 hp 79; 1585,3631; 1581,3625; 1585,3631
    hp 21; 1589,3702; 1571,3622; 1589,3630 hp 96; 1587,3636 hp 113; 1582,3704; 1585,3628; 1573,3626; 1577,3698
    hp 23
  - 6 scourge at 1174,3561; 1183,3578; 346,3845; 346,3845; 1189,3574; 1173,3572
  - hatchery at 288,3856
  - lair at 1056,3824
  - spire at 416,3840
  - spawning pool at 272,3968
  - 3 sunken colony at 1088,3680; 1024,3680; 1152,3680
  - 2 extractor at 288,3680; 992,4000
neutrals:
- 4000,3760 gone; 96,3760 left 476; 4000,3824 gone; 96,3824 left 892; 96,3920 left 12; 4000,3952 gone;
  4000,3856 gone; 96,3952 left 420; 96,3984 left 820; 4000,3984 gone; 96,3728 left 540; 4000,3728 gone;
  64,3856 left 724; 4032,3888 left 228; 64,3888 left 932; 4032,3920 left 252; 4032,3792 left 340; 64,3792
  left 740; 3808,3680 left 944; 288,3680 left 1336; 2848,3760 gone; 2976,3984 left 900; 1248,3792 left
  996; 1248,3824 left 1132; 3968,2672 left 988; 3968,2608 left 1020; 3744,2576 left 868; 3904,2576 left
  972; 1184,3984 left 1204; 3968,2736 left 1004; 4000,2848 left 3856; 2848,3824 left 980; 2848,3888 left
  884; 2880,3984 left 956; 2816,3856 left 1116; 2848,3952 left 964; 2944,4016 left 1204; 1248,3952 left
  1220; 3968,1424 left 1316; 3104,4000 left 4224; 4000,2704 left 1196; 3776,2544 left 1220; 3872,2544
  left 1172; 3968,1520 left 1308; 3776,1552 left 1364; 1280,3856 left 1196; 3872,1552 left 1348; 3936,1552
  left 1356; 992,4000 left 4232; 4000,1392 left 1452; 4000,1280 left 4744; 3840,1584 left 1452; 4000,1456
  left 1452; 1152,4016 left 1396
known:
  opening: 9 pool expand
  plan: two base mutalisks
  stage: 4
  attacking: true
  their_start: 288,3856
  units:
  - 2 zergling at 1393,3331 hp 27 seen 22:18 since 22:09 missing; 1288,3577 seen 22:26 since 22:09 missing
  - 5 drone at 307,3730 seen 13:47 since 2:42; 286,3723 hp 37 seen 13:47 since 2:46; 206,3809 seen 13:44
    since 2:46; 37,3724 seen 13:22 since 5:59; 387,3553 seen 13:22 since 12:41 missing
  - 3 overlord at 1026,3638 seen 21:41 since 2:26; 195,3840 hp 192 seen 13:42 since 3:37; 992,3743 hp
    37 seen 13:51 since 4:47
  - 14 mutalisk at 1572,3629 hp 119 since 15:15; 1573,3626 hp 116 since 15:30; 1585,3631 since 16:32;
    1581,3625 since 17:16; 1571,3622 since 18:14; 1585,3631 hp 21 since 18:14; 1589,3630 hp 96 since 19:37;
    1587,3636 hp 113 since 20:14; 1585,3628 since 21:40; 1573,3626 since 21:57; 1431,3393 hp 74 seen 22:18
    since 15:34 missing; 1340,3605 hp 119 seen 22:24 since 18:43; 1400,3372 seen 22:18 since 19:55 missing;
    1292,3605 hp 21 seen 22:24 since 22:10
  - scourge at 1232,3560 seen 22:27
  - hatchery at 288,3856 seen 13:47 since 2:35
  - lair at 1056,3824 seen 13:51 since 2:14
  - spire at 416,3840 seen 13:47 since 6:14
  - spawning pool at 272,3968 seen 13:42 since 2:37
  - 3 sunken colony at 1152,3680 seen 21:41 since 21:40; 1088,3680 seen 21:41 since 2:42; 1024,3680 seen
    21:41 since 12:41
  - extractor at 288,3680 seen 13:47 since 2:35
  killed:
  - zergling since 2:49 died 2:54; since 2:35 died 2:56; since 2:20 died 3:34; since 2:23 died 3:35; since
    2:20 died 3:55; since 2:24 died 3:59; since 2:55 died 4:00; since 3:13 died 4:04; since 2:40 died
    4:31; since 3:47 died 4:32; since 3:02 died 4:39; since 2:22 died 4:40; since 3:08 died 4:41; since
    2:54 died 4:42; since 4:34 died 4:43; since 3:51 died 4:43; since 3:22 died 4:43; since 4:05 died
    5:14; since 4:54 died 5:15; since 4:45 died 5:17; since 5:05 died 5:17; since 4:41 died 5:18; since
    2:23 died 5:20; since 2:34 died 5:21; since 5:06 died 5:23; since 4:20 died 5:23; since 4:21 died
    5:24; since 4:22 died 5:39; since 4:34 died 5:57; since 4:54 died 6:24; since 4:59 died 6:26; since
    4:48 died 6:26; since 5:25 died 6:27; since 5:37 died 6:28; since 5:20 died 6:28; since 5:17 died
    6:29; since 5:31 died 7:44; since 4:32 died 7:50; since 6:05 died 8:02; since 5:37 died 8:12; since
    4:34 died 8:16; since 5:52 died 8:17; since 6:45 died 8:27; since 5:51 died 8:28; since 5:46 died
    8:31; since 7:42 died 8:33; since 6:52 died 8:33; since 7:38 died 8:34; since 3:37 died 8:35; since
    8:31 died 8:35; since 4:13 died 8:36; since 7:11 died 8:36; since 6:57 died 8:38; since 5:12 died
    8:38; since 7:45 died 8:38; since 5:52 died 9:06; since 8:45 died 9:06; since 8:28 died 9:08; since
    9:02 died 9:09; since 5:21 died 9:09; since 9:05 died 9:11; since 8:50 died 9:12; since 7:26 died
    9:13; since 8:08 died 9:16; since 7:40 died 9:16; since 8:42 died 9:17; since 7:24 died 9:17; since
    9:06 died 9:18; since 9:02 died 9:19; since 9:20 died 9:24; since 8:56 died 9:26; since 9:20 died
    9:27; since 9:20 died 9:28; since 7:50 died 9:30; since 9:29 died 9:32; since 9:29 died 9:34; since
    9:11 died 9:37; since 9:33 died 9:38; since 6:06 died 9:38; since 8:37 died 9:39; since 6:28 died
    9:40; since 7:54 died 9:46; since 9:39 died 9:47; since 9:26 died 9:51; since 9:48 died 9:54; since
    8:32 died 9:58; since 8:30 died 10:03; since 5:03 died 10:07; since 7:42 died 10:08; since 8:32 died
    10:09; since 8:29 died 10:22; since 6:43 died 10:29; since 7:08 died 10:32; since 9:37 died 10:37;
    since 8:01 died 10:38; since 10:31 died 10:44; since 6:21 died 10:46; since 10:38 died 10:47; since
    8:40 died 10:49; since 10:34 died 10:50; since 4:41 died 10:51; since 10:31 died 10:51; since 8:32
    died 10:52; since 10:34 died 10:52; since 10:08 died 10:53; since 10:48 died 10:57; since 10:49 died
    10:58; since 5:38 died 11:18; since 11:43 died 11:49; since 11:40 died 11:59; since 11:38 died 12:01;
    since 11:42 died 12:02; since 11:39 died 12:03; since 11:52 died 12:05; since 11:53 died 12:06; since
    11:43 died 12:07; since 11:42 died 12:09; since 11:43 died 12:11; since 12:20 died 12:35; since 12:20
    died 12:36; since 16:47 died 17:13; since 16:35 died 17:14; since 16:06 died 18:02; since 16:08 died
    18:42; since 18:50 died 18:57; since 13:36 died 19:00; since 16:45 died 19:03; since 18:07 died 19:05;
    since 17:50 died 19:08; since 16:45 died 19:09; since 12:24 died 19:11; since 18:37 died 19:13; since
    16:45 died 19:13; since 18:31 died 19:15; since 14:27 died 19:15; since 13:17 died 19:41; since 13:50
    died 19:44; since 12:37 died 19:46; since 16:45 died 19:47; since 12:54 died 19:48; since 19:29 died
    20:29; since 16:07 died 20:30; since 16:45 died 20:32; since 18:08 died 20:33; since 18:32 died 20:35;
    since 12:41 died 20:35; since 19:52 died 20:36; since 19:50 died 20:36; since 19:50 died 21:01; since
    20:19 died 21:01; since 20:20 died 21:09; since 20:28 died 21:16; since 18:35 died 21:30; since 19:36
    died 21:48; since 19:53 died 21:49; since 20:28 died 21:51
  - drone since 2:48 died 2:57; since 8:22 died 9:40; since 8:28 died 9:43; since 2:43 died 12:59; since
    2:45 died 13:04; since 2:45 died 13:15
  - overlord since 7:01 died 12:27
  - mutalisk since 10:07 died 10:42; since 11:34 died 11:41; since 11:43 died 12:17; since 12:32 died
    12:39; since 12:41 died 12:54
  - scourge since 9:40 died 10:05; since 10:03 died 10:05; since 10:27 died 10:28; since 9:54 died 10:28;
    since 11:00 died 11:35; since 11:00 died 11:35; since 11:15 died 11:41; since 11:15 died 12:06; since
    11:07 died 12:33; since 11:07 died 12:33; since 12:25 died 12:47; since 12:43 died 12:48; since 12:41
    died 12:52; since 12:50 died 12:52; since 13:17 died 15:22; since 13:17 died 15:30; since 17:33 died
    17:43; since 16:12 died 17:43; since 16:13 died 17:43; since 17:33 died 17:43; since 19:08 died 19:29;
    since 16:12 died 19:29; since 19:08 died 19:29; since 16:12 died 19:29; since 19:08 died 19:29; since
    19:08 died 19:33; since 19:08 died 19:33; since 17:33 died 19:33; since 11:48 died 19:33; since 19:08
    died 19:33; since 19:58 died 21:01; since 19:58 died 21:01; since 20:57 died 21:08; since 20:50 died
    21:23; since 20:51 died 21:57; since 20:51 died 21:57; since 20:51 died 21:57; since 12:54 died 21:58;
    since 20:51 died 21:58; since 21:40 died 21:58; since 21:40 died 21:58; since 20:57 died 22:10; since
    21:57 died 22:21; since 21:57 died 22:21
  looks:
  - 2:11 to 10:14
  - 11:35 to 11:55
  - 12:15 to 13:46
  contacts:
  - 2:11 to 2:21
  - 2:41 to 15:37
  - 15:57 to 18:08
  - 18:28 to 22:30
