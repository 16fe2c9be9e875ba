version: 1
about: 7 hydralisks, 4 sunken colonies, 2 lurkers, ... against 13 dragoons, 2 corsairs, 2 zealots
map: (4)Python
time: '13:04'
length: 0:45
opponent: Stardust
set_aside: true
original:
  killed: 1275
  lost: 2350
left_out:
- 'finished early: 3 dragoons, 1 nexus, 1 hatchery, 3 zealots, 10 zerglings, 1 pylon'
- 'undone and refunded: 5 dragoons, 1 assimilator, 3 zerglings, 1 creep colony'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,1328
  minerals: 311
  gas: 375
  research:
  - lurker aspect
  - carapace
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 11 larva at 3567,1260; 3495,1465; 3651,1565; 3876,1278; 3700,1413; 3660,1411; 3623,1241; 3542,1485;
    3733,1569; 3823,1034; 3743,2165
  - 15 zergling at 3714,2240 hp 31; 3790,1024; 3790,1024; 3613,1515; 3866,2178; 3866,2178; 3846,1288;
    3846,1288; 3636,1431; 3719,1563; 3719,1563; 3818,1288; 3818,1288; 3622,1352; 3639,1496
  - 7 hydralisk at 3901,1683; 3748,2287 hp 63; 3684,2223; 3792,2260 hp 50; 3923,1711; 3781,2228; 3845,1891
  - 33 drone at 3824,2204; 3840,1195; 3848,1284; 3799,2260; 3956,1430; 3979,2192; 3956,2201; 3988,1355;
    3886,1226; 3869,1300; 3869,2187; 3913,1444; 3903,1392; 3923,1393; 3988,2251; 3824,1195; 3897,2132;
    3924,1195; 3873,1236; 3906,1221; 3956,1219; 3989,1396; 3868,2116; 3801,1281; 3924,1460; 3960,2123;
    3937,2132; 3799,2292; 3985,1355; 3988,2268; 3712,2112; 3956,1287; 3956,1354
  - 12 overlord at 3748,1526; 3792,2165; 3891,2333; 3806,1334; 3787,1536; 3793,1536; 3984,1522; 3936,1488;
    3955,1487; 3795,1430; 3801,1528; 3900,1527
  - 2 lurker at 3737,2222 hp 65; 3759,2315
  - 7 hatchery at 3808,2160; 3680,1360; 3712,1520; 3584,1200; 3552,1424; 3840,976; 3712,976
  - hive at 3808,1328
  - hydralisk den at 3568,1344
  - queen's nest at 3696,1152
  - evolution chamber at 3696,1216
  - spawning pool at 3696,1280
  - 2 spore colony at 3872,1472; 3936,2304
  - 4 sunken colony at 3808,2080; 3648,2336 hp 36; 3712,2336; 3648,2272 hp 284
  - 2 extractor at 3808,1152; 3840,2336
theirs:
  start: 1408,3856
  minerals: 922
  gas: 576
  research:
  - ground armor
  - ground weapons
  - singularity charge
  - leg enhancements
  - gravitic boosters
  units:
  - 2 corsair at 3335,2096 energy 200; 3301,2109 energy 200
  - 75 probe at 1259,3956; 1272,3797; 2432,3956; 1335,3903; 2474,3882; 1212,3804; 1340,3908; 1275,3883;
    1337,3829; 312,2660; 1227,3883; 107,2836; 1259,3755; 1397,3920; 1259,3817; 1261,3769; 1291,3988; 1227,3755;
    1026,865; 1259,3831; 197,1914; 769,1606; 2432,3875; 139,1887; 2591,3956; 2464,3956; 2520,3925; 2492,3902;
    2580,3988; 2452,3988; 2539,3988; 2532,3875; 2443,3878; 2611,3876; 2628,3868; 249,1821; 107,2795; 110,2740;
    227,291; 139,2932; 1408,3748; 149,2924; 107,2740; 139,2761; 231,2932; 2612,3930; 2612,3924; 220,2836;
    2581,3953; 288,2674; 107,2795; 219,2849; 200,2836; 139,2900; 220,1852; 230,2918; 314,2731; 1472,3748;
    220,2748; 1431,3716; 139,2752; 127,1875; 139,1912; 107,1867; 1339,3808; 107,1812; 1291,3723; 107,1972;
    254,1923; 1384,3756; 139,1852; 277,1923; 139,1813; 139,2731; 350,2851
  - 8 zealot at 3305,2137; 3282,2292; 3175,2361; 2371,3228; 1840,4045; 1824,3824; 1440,3344; 1824,3984
  - 18 dragoon at 3463,1955 shields 25; 3383,1994 hp 87 shields 14; 3503,1911 shields 58; 3317,1975 hp
    15 shields 13; 3364,1937 shields 65; 3299,2179; 3403,1922 shields 53; 3377,2051 shields 15; 3277,2099;
    3341,2117; 3294,2221; 3219,2277; 3343,2207; 1849,3597; 1619,3638; 1504,3568; 1632,3344; 1312,3472
  - 3 observer at 3547,1994 hp 34; 3562,2010; 3245,3822
  - 5 nexus at 1408,3856; 2464,3824; 288,2800; 288,1872; 288,240
  - robotics facility at 1680,3776
  - 16 pylon at 1504,3840; 1792,3904; 1952,4000; 1408,3520; 1856,3904; 2368,3840; 1824,3712; 1632,3680;
    384,2848; 1504,3776; 1760,3520; 1760,3584; 1536,3328; 384,1952; 1408,3456; 384,288
  - 3 assimilator at 1408,3680; 2688,3840; 256,2624
  - observatory at 1552,3680
  - 11 gateway at 1664,3920; 1824,3824; 1824,3984; 1504,3568; 1632,3568; 1632,3472; 1504,3472; 1632,3344;
    1440,3344; 1312,3472; 1312,3344
  - 9 photon cannon at 2560,3904; 1440,3776; 1312,3776; 2016,3904; 1312,3936; 1440,3936; 2400,3904; 192,2720;
    192,1824
  - citadel of adun at 1584,3840
  - cybernetics core at 1584,3776
  - templar archives at 368,2944
  - 2 forge at 1680,3840; 1712,3680
  - stargate at 1536,3920
neutrals:
- 1216,3728 left 68; 1216,3792 left 52; 1216,3856 left 60; 1216,3920 left 180; 1248,4016 left 36; 3968,1488
  left 196; 4000,1456 left 124; 4000,1328 left 236; 4000,1264 left 276; 1216,3984 left 124; 4000,1200
  left 412; 3968,1168 left 420; 1248,3696 left 260; 4032,1360 left 396; 4032,1424 left 468; 1184,3888
  left 92; 4032,1232 left 500; 1184,3760 left 196; 1408,3680 left 2240; 4032,2256 left 1004; 4000,2224
  left 620; 4032,2192 left 836; 4000,2160 left 572; 4000,2096 left 444; 4032,2128 left 780; 3808,1152
  left 2920; 2496,3984 left 748; 4032,2288 left 1028; 2400,3984 left 788; 2656,3952 left 836; 2624,3984
  left 932; 2464,4016 left 804; 2592,4016 left 852; 2528,4016 left 812; 3840,2336 left 3632; 96,2768 left
  1132; 192,2960 left 1172; 96,2704 left 1148; 128,2960 left 1116; 96,2896 left 1276; 2688,3840 left 4176;
  256,2624 left 4224; 96,2928 left 1188; 64,2736 left 1228; 64,2800 left 1188; 64,2864 left 1212; 96,1840
  left 1396; 96,1904 left 1404; 96,2000 left 1436; 96,1936 left 1436; 64,1968 left 1452; 64,1872 left
  1452; 64,1808 left 1428
known:
  opening: 12 hatch
  plan: five hatch hydralisks
  stage: 9
  their_start: 1408,3856
  units:
  - 2 corsair at 3314,2128 seen 13:03 since 4:36; 3318,2131 seen 13:03 since 5:05
  - 4 probe at 1899,3976 seen 2:54 missing; 1464,3716 seen 3:46 since 3:43; 1464,3716 seen 3:45; 3211,2177
    seen 8:40 since 8:38 missing
  - zealot at 3340,2173 seen 13:00 since 12:57 missing
  - 12 dragoon at 3343,2207; 3376,1962 shields 17 seen 12:51 since 4:25; 3441,2006 hp 87 shields 12 seen
    12:56 since 8:52; 3540,1909 shields 58 seen 13:03 since 10:26 missing; 3358,2026 hp 15 shields 6 seen
    12:52 since 11:19; 3427,2001 shields 60 seen 12:56 since 12:03 missing; 3314,2194 seen 13:02 since
    12:25 missing; 3391,2075 shields 11 seen 12:56 since 12:35; 3405,1997 shields 46 seen 12:52 since
    12:35 missing; 3314,2194 seen 12:50 since 12:44 missing; 3351,2129 seen 12:59 since 12:54 missing;
    3312,2193 seen 12:58 missing
  - 2 observer at 3547,1994 hp 34 since 10:38; 3562,2010 since 11:03
  - pylon at 1952,4000 hp 71 shields 73 seen 2:56 since 2:54 unfinished
  - assimilator at 1408,3680 seen 3:50 since 3:41
  - cybernetics core at 1584,3776 seen 3:46 since 3:43
  killed:
  - corsair since 5:44 died 12:11
  - probe since 1:19 died 3:50
  - zealot since 3:58 died 9:37; since 7:12 died 9:38; since 6:40 died 9:38; since 7:14 died 9:38; since
    7:18 died 9:38; since 7:18 died 9:39; since 2:54 died 9:41; since 8:36 died 9:41; since 8:47 died
    9:42; since 5:18 died 10:27; since 10:49 died 11:25; since 10:49 died 11:27; since 10:48 died 11:29;
    since 7:59 died 11:30; since 8:40 died 11:30; since 10:31 died 11:31; since 10:53 died 11:31; since
    11:25 died 11:59; since 5:26 died 11:59; since 11:43 died 12:01; since 10:50 died 12:01; since 11:43
    died 12:02; since 11:28 died 12:02; since 12:03 died 12:13; since 12:10 died 12:14; since 12:28 died
    12:38
  - dragoon since 9:44 died 10:04; since 8:07 died 10:10; since 3:52 died 10:55; since 8:06 died 11:28;
    since 7:42 died 11:33; since 10:32 died 11:34; since 9:32 died 11:57; since 10:03 died 11:58; since
    10:32 died 12:04; since 9:32 died 12:06; since 9:29 died 12:07; since 11:52 died 12:09; since 12:01
    died 12:11; since 11:42 died 12:21; since 12:03 died 12:38; since 12:19 died 12:39; since 12:34 died
    12:43
  contacts:
  - '2:51'
  - '3:51'
  - 4:22 to 12:56
