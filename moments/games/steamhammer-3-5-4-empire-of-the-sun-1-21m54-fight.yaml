version: 1
about: 26 hydralisks, 9 mutalisks, 1 zergling against 12 mutalisks, 8 scourge
map: (4)Empire of the Sun
time: '21:54'
length: 0:45
opponent: Steamhammer 3.5
original:
  killed: 925
  lost: 1800
left_out:
- 'undone and refunded: 1 hatchery, 1 overlord, 1 hydralisk, 2 zerglings'
- 'finished early: 2 mutalisks, 3 hydralisks, 1 overlord'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,3856
  minerals: 587
  gas: 457
  research:
  - lurker aspect
  - flyer carapace 2
  - missile attacks 2
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 10 larva at 3098,3845; 3533,3838; 3873,3904; 3709,2757; 3783,3484; 3594,3833; 3102,3834; 3808,3907;
    3709,2736; 3772,3512
  - zergling at 2278,2828
  - 32 hydralisk at 2500,2868; 2570,2951; 2425,2914; 2055,2818; 2353,2857; 2346,2763; 2258,2902; 2443,2821;
    2537,2866; 2396,2847; 2096,2845; 2111,2822; 2384,2945; 2210,2852; 2147,2859; 2327,2900; 2267,2867;
    2461,2963; 2222,2875; 2367,2834; 2544,2905; 2324,2857; 3791,3897; 2242,2837; 3257,2165; 2091,2943;
    3719,2736; 2434,2886; 2157,2814; 2466,2880; 2983,3557; 3710,1390
  - 54 drone at 2891,3862; 3028,3956; 3894,2607; 3040,240; 3924,2699; 2891,3846; 3924,2635; 3956,1323
    hp 28; 3988,3804; 2911,3935; 2891,3787; 3886,2724; 3869,1364; 3924,2763; 3523,2959; 3796,1611; 3924,2804;
    2893,3866; 3909,2603; 3911,2708; 3988,3932; 3787,2593; 2859,3860; 3692,2160; 3858,2572; 3787,2600;
    3872,3875; 3888,3803; 4011,1527; 2998,3929; 3054,3868; 3011,3956; 2891,3810; 3979,1547; 3888,1400;
    3746,3750; 3787,2571; 3843,3811; 2891,3956; 2891,3932; 3866,2652; 3869,3875; 3096,3631; 3843,2780;
    3715,2708; 3956,2708; 2891,3787; 3469,2866; 3840,3724; 2932,3988; 3799,2591; 2884,3855; 3988,3880;
    3092,3627
  - 16 overlord at 3984,3839; 3995,3878; 3060,3791; 2969,3652; 3841,3803; 3935,3852; 3828,3883; 3993,3888;
    3952,1440; 3841,3870; 3805,3813; 3947,3852; 3799,2653; 3953,3777; 2967,3778; 3098,3864
  - 11 mutalisk at 2341,3236; 2413,3268; 1936,2896; 2432,3285; 2438,3300; 2398,3288; 2422,3314; 2413,3288;
    2390,3238; 2409,3269; 3547,3844
  - 5 hatchery at 3840,3504; 3776,2736; 3040,3824; 3584,3792; 3776,1392 hp 805
  - lair at 3808,3856
  - hydralisk den at 4016,3648
  - 2 evolution chamber at 3696,3840; 3728,4000
  - spire at 3936,3648
  - spawning pool at 3824,4000
  - 5 spore colony at 3904,3840; 3040,3744; 3104,3744; 3872,1440 hp 135; 3872,2688
  - 5 sunken colony at 2976,3712; 3904,3968; 3904,3712; 3680,2688; 3904,1600 hp 288
  - 4 extractor at 3808,3680; 4000,2848; 3104,4000; 4000,1280
theirs:
  start: 288,3856
  minerals: 86
  gas: 172
  research:
  - metabolic boost
  units:
  - 4 larva at 350,3855; 350,3881; 989,3834; 353,3863
  - 10 drone at 344,3723; 338,3808; 139,3748; 320,3723; 1077,3926; 1037,3879; 1037,3956; 1204,3932; 1230,3851;
    984,3920
  - 8 overlord at 1000,3760; 1026,3638; 194,3783; 250,3840; 206,3842; 187,3787; 194,3798; 256,3808
  - 14 mutalisk at 1936,3321; 1939,3331; 1950,3319; 1922,3336; 1926,3326; 1925,3328; 1939,3336; 1932,3324;
    1929,3323; 1935,3322; 2029,3314; 1935,3328; 1656,3513; 356,3866
  - 10 scourge at 2107,3460; 2109,3435; 2142,3505; 2103,3440; 2122,3509 hp 20; 2136,3513; 2103,3450; 1794,3678;
    2105,3440; 1814,3656
  - hatchery at 288,3856
  - lair at 1056,3824
  - spire at 416,3840
  - spawning pool at 272,3968
  - 3 sunken colony at 1088,3680; 1024,3680; 1152,3680
  - 2 extractor at 288,3680; 992,4000
neutrals:
- 4000,3760 gone; 96,3760 left 476; 4000,3824 gone; 96,3824 left 892; 96,3920 left 12; 4000,3952 gone;
  4000,3856 gone; 96,3952 left 420; 96,3984 left 820; 4000,3984 gone; 96,3728 left 588; 4000,3728 gone;
  64,3856 left 724; 4032,3888 left 308; 64,3888 left 932; 4032,3920 left 332; 4032,3792 left 396; 64,3792
  left 740; 3808,3680 left 1136; 288,3680 left 1544; 2848,3760 left 28; 2976,3984 left 980; 1248,3792
  left 996; 1248,3824 left 1132; 3968,2672 left 1068; 3968,2608 left 1092; 3744,2576 left 956; 3904,2576
  left 1052; 1184,3984 left 1204; 3968,2736 left 1060; 4000,2848 left 4024; 2848,3824 left 1068; 2848,3888
  left 980; 2880,3984 left 1044; 2816,3856 left 1196; 2848,3952 left 1036; 2944,4016 left 1244; 1248,3952
  left 1276; 3968,1424 left 1356; 3104,4000 left 4360; 4000,2704 left 1252; 3776,2544 left 1260; 3872,2544
  left 1212; 3968,1520 left 1356; 3776,1552 left 1396; 1280,3856 left 1244; 3872,1552 left 1380; 3936,1552
  left 1388; 992,4000 left 4400; 4000,1392 left 1476; 4000,1280 left 4888; 3840,1584 left 1484; 4000,1456
  left 1484; 1152,4016 left 1436
known:
  opening: 9 pool expand
  plan: two base mutalisks
  stage: 4
  attacking: true
  their_start: 288,3856
  units:
  - 5 drone at 307,3730 seen 13:47 since 2:42; 286,3723 hp 37 seen 13:47 since 2:46; 206,3809 seen 13:44
    since 2:46; 37,3724 seen 13:22 since 5:59; 387,3553 seen 13:22 since 12:41 missing
  - 3 overlord at 1026,3638 seen 21:41 since 2:26; 195,3840 hp 192 seen 13:42 since 3:37; 992,3743 hp
    37 seen 13:51 since 4:47
  - 12 mutalisk at 2264,3740 seen 21:41 since 15:15; 2265,3724 seen 21:41 since 15:30; 2264,3737 seen
    21:41 since 15:34; 2263,3741 seen 21:41 since 16:32; 2271,3729 seen 21:41 since 17:16; 2299,3737 seen
    21:41 since 18:14; 2269,3728 seen 21:41 since 18:14; 2326,3731 seen 20:17 since 18:43 missing; 2273,3744
    seen 21:41 since 19:37; 2073,3345 seen 21:53 since 19:55; 2264,3739 seen 21:41 since 20:14; 2262,3734
    seen 21:41 since 21:40
  - 8 scourge at 2109,3435 since 20:51; 2162,3499 since 20:51; 2188,3501 since 20:51 missing; 2127,3455
    since 12:54 missing; 2130,3435 since 20:51 missing; 2162,3499 hp 20 since 20:57; 2130,3445 since 21:40
    missing; 2125,3436 since 21:40 missing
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
    21:23
  looks:
  - 2:11 to 10:14
  - 11:35 to 11:55
  - 12:15 to 13:46
  contacts:
  - 2:11 to 2:21
  - 2:41 to 15:37
  - 15:57 to 18:08
  - 18:28 to 21:50
