version: 1
about: the last time that we were level
map: (4)Python
time: '15:16'
length: 0:45
opponent: Locutus
original:
  killed: 2050
  lost: 1350
left_out:
- 'undone and refunded: 5 zealots, 1 defiler mound, 1 photon cannon, 1 assimilator, 1 zergling'
- 'finished early: 4 photon cannons, 3 gateways, 4 hydralisks, 1 robotics facility, 4 zealots, 2 dragoons'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,1328
  minerals: 214
  gas: 316
  research:
  - lurker aspect
  - melee attacks
  - missile attacks
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 2 larva at 3544,1241; 3635,1403
  - 53 zergling at 2639,2101; 2819,1656; 2552,1596; 2990,1787 hp 20; 2865,1646; 2595,1608 hp 21; 3019,1786;
    2716,1618; 2676,1491 hp 5; 2651,1508; 2759,1523 hp 26; 2642,1601; 2691,1561; 2632,1552 hp 19; 2608,1555
    hp 29; 2747,1582; 2670,1379 hp 34; 2726,1437; 2659,1397; 3005,1821; 2755,1499; 2665,1603; 2674,1537
    hp 21; 2579,1593; 2683,1620 hp 28; 3043,1782; 2679,1639; 2795,1641; 2697,1506 hp 10; 3134,1883; 2787,1602
    hp 14; 2777,1498; 3004,1739; 2594,1395 hp 3; 3194,1880; 3076,1842; 2625,1514; 2592,1577 hp 3; 2809,1697;
    2471,1525 hp 15; 2846,1634; 2803,1517; 2496,1571 hp 9; 2725,1575; 2675,1399 hp 23; 3097,1782; 2699,1612;
    2689,1417; 2669,1415 hp 14; 2609,1530 hp 27; 2619,1584; 2765,1589; 3049,1817
  - 23 hydralisk at 2883,1717; 3243,1904; 2725,1667; 3316,1901; 2984,1830; 3003,1902; 2777,1624 hp 79;
    2709,1694; 2658,1687 hp 50; 2755,1653; 3041,1904; 2817,1617 hp 71; 2934,1659; 3027,1810; 3299,1948;
    3245,1936; 4047,1303; 3260,1966; 3794,1836; 3835,1022; 3564,1251; 3657,1411; 3740,2168
  - 35 drone at 3800,1270; 3956,2203; 3917,1449; 3987,1392; 3840,1195; 3799,2204; 3975,2125; 3956,1436;
    3956,2187; 3930,1218; 3988,1355; 3988,2132; 3961,2132; 3869,1367; 3961,2123; 3924,1515; 3979,2253;
    3800,1277; 3824,2253; 3869,2187; 3869,1340; 3799,2292; 3956,1220; 3857,1266; 3892,1236; 3956,1341;
    3868,2204; 3869,1355; 3991,1390; 3654,2202; 3956,1236; 3876,1248; 3859,2204; 3936,1120; 3977,2194
  - 18 overlord at 3826,2104; 3696,2032; 3775,2256; 3802,1320; 3808,2159; 3846,2153; 3888,2117; 3719,2202;
    3797,2208; 3888,2160; 3857,2222; 3796,2202; 3809,2063; 3733,2244; 3766,2230; 3863,2153; 3868,2098;
    3868,1372
  - 4 lurker at 3106,1916; 3074,1881; 3045,1849; 2978,1864
  - 5 hatchery at 3712,1552; 3808,2160; 3648,1360; 3584,1200; 3840,976
  - hive at 3808,1328
  - hydralisk den at 3536,1344
  - queen's nest at 3696,1152
  - evolution chamber at 3696,1216
  - spawning pool at 3696,1280
  - 8 sunken colony at 3712,2112; 3872,1472; 3808,1472; 3648,2112; 3808,2080; 3616,2176; 3552,2176 hp
    24; 3712,2272
  - 2 extractor at 3808,1152; 3840,2336
theirs:
  start: 2720,240
  minerals: 981
  gas: 1324
  research:
  - ground armor
  - ground weapons
  - singularity charge
  - leg enhancements
  units:
  - 75 probe at 1632,107; 107,192; 2059,204; 139,1916; 139,1972; 202,1860; 537,727; 1928,263; 107,192;
    2005,196; 286,107; 1067,3036; 1740,536; 1313,3893; 603,1995; 139,1916; 447,700; 1632,155; 1444,107;
    146,1916; 1634,740; 299,75; 224,2910; 139,171; 1568,166; 1568,176; 1579,75; 215,224; 1410,1091; 1620,75;
    1259,3808; 352,107; 2197,145; 139,1867; 352,132; 1625,107; 143,240; 1469,85; 1492,75; 1659,848; 1564,189;
    107,228; 3956,3819; 139,2676; 1493,111; 235,2974; 211,2417; 2541,3936; 2443,3956; 676,995; 677,891;
    1884,234; 340,75; 286,107; 1595,1060; 1463,1038; 139,171; 1620,98; 288,189; 2516,3923; 1620,753; 139,284;
    139,284; 1527,107; 352,119; 1259,3828; 107,1867; 90,2571; 139,1858; 107,1963; 2464,3956; 107,1812;
    2123,3851; 219,2845; 168,1829
  - 14 zealot at 2555,1569 hp 55 shields 1; 2560,1367; 2621,1273; 2586,1270; 2540,1219; 2577,1549 shields
    43; 2601,1512 shields 35; 2506,1136; 1972,589; 1988,613; 2432,496; 2624,400; 2432,400; 2720,624
  - 11 dragoon at 2504,1488; 2317,1607 hp 80 shields 69; 2632,1375 shields 9; 2496,1332 hp 90 shields
    13; 2445,1376; 2562,1193; 2589,1353; 2475,1433; 2496,1171; 3104,304; 2624,496
  - 4 archon at 2644,1304 shields 244; 2589,1482 shields 306; 2531,1192; 1927,290
  - 10 nexus at 2720,240; 1568,240; 288,240; 288,1872; 288,2800; 2464,3824 shields 678; 1408,3856 shields
    478; 1216,3024; 3808,3824; 2816,1136
  - robotics facility at 3088,160
  - 24 pylon at 1952,2368; 2592,224; 3072,480; 3008,480; 3136,224; 2528,448; 2592,288; 2528,512; 2528,384;
    2880,512; 1472,160; 192,160; 2304,192; 3040,64; 3072,224; 192,1792; 2240,192; 192,2720; 2624,672;
    2560,3904; 1120,3104; 1312,3776; 3904,3904; 2912,1056
  - 7 assimilator at 2720,64; 1344,192; 128,64; 224,1696; 256,2624; 2688,3840; 1408,3680
  - 15 gateway at 1984,2288; 1984,2448; 2560,144; 2432,144; 2752,400; 2624,400; 2432,400; 2752,496; 2624,496;
    2720,624; 3104,304; 2432,496; 2848,624; 2272,272; 2528,624
  - 7 photon cannon at 192,1888; 192,256; 192,2816; 320,160; 1472,256; 1120,3008; 1600,160
  - citadel of adun at 2512,288
  - cybernetics core at 2512,224
  - templar archives at 2416,288
  - 2 forge at 2416,224; 3024,416
neutrals:
- 3968,1488 left 100; 4000,1456 left 36; 4000,1328 left 100; 4000,1264 left 236; 2880,400 gone; 2912,368
  gone; 2912,304 gone; 2912,240 gone; 2912,112 gone; 4000,1200 left 396; 3968,1168 left 420; 4032,1360
  left 452; 4032,1424 left 284; 2944,208 gone; 2880,80 gone; 4032,1232 left 532; 2944,272 gone; 2944,144
  gone; 4000,2224 left 516; 4000,2160 left 420; 4032,2192 left 644; 4032,2128 left 628; 4000,2096 left
  484; 3808,1152 left 3008; 2720,64 left 2384; 4032,2256 left 908; 4032,2288 left 988; 1408,80 left 660;
  1536,80 left 540; 1664,80 left 500; 1568,48 left 652; 1504,48 left 748; 1632,48 left 708; 1440,48 left
  804; 3840,2336 left 3640; 1344,192 left 3512; 256,80 left 908; 96,272 left 884; 384,80 left 924; 128,64
  left 3936; 64,240 left 956; 96,144 left 988; 64,176 left 1012; 352,48 left 1036; 288,48 left 1044; 64,1968
  left 1364; 96,1936 left 1292; 64,1872 left 1252; 224,1696 left 4280; 96,2000 left 1340; 96,1904 left
  1276; 96,1840 left 1252; 64,1808 left 1252; 96,2896 left 1436; 256,2624 left 4424; 192,2960 left 1460;
  2688,3840 left 4768; 1408,3680 left 4896; 1024,3024 left 1484
known:
  opening: 11 pool expand
  plan: five hatch hydralisks
  stage: 9
  attacking: true
  their_start: 2720,240
  units:
  - 32 probe at 2826,332 seen 3:04 since 0:51; 2798,286 seen 3:04 since 0:53; 2868,282 seen 3:04 since
    0:55; 2805,267 seen 3:04 since 0:56; 2900,212 seen 3:04 since 0:57; 2868,107 seen 3:04 since 1:03;
    2664,173 seen 3:08 since 1:05; 2788,267 seen 3:04 since 1:09; 2860,280 seen 3:04 since 2:02; 353,107
    seen 14:12 since 2:02; 1275,1226 seen 14:24 since 2:16; 2868,122 seen 3:04 since 2:34; 1468,3683 seen
    14:45 since 2:52 missing; 2663,181 seen 3:07 since 3:06; 2089,202 seen 5:06 since 4:51 missing; 1622,142
    seen 7:28 since 6:58 missing; 1484,277 seen 7:16 since 7:15 missing; 1644,107 seen 7:28 since 7:24
    missing; 1900,255 seen 7:44 since 7:42 missing; 2908,510 seen 8:19 since 8:18 missing; 2396,3875 seen
    13:00 since 12:58 missing; 299,110 seen 14:11 since 14:10 missing; 340,75 seen 14:12 since 14:10;
    344,171 seen 14:12 since 14:10; 267,170 seen 14:11 since 14:10 missing; 340,75 seen 14:12 since 14:11;
    212,284 seen 14:12 since 14:11; 265,182 seen 14:12; 2409,3592 seen 14:20 since 14:17 missing; 1275,1226
    seen 14:24 since 14:20; 1440,3751 shields 17 seen 14:46 since 14:41; 1769,3742 seen 14:46 since 14:44
  - 7 zealot at 2555,1569 hp 55 shields 1 since 6:31; 2560,1367 since 14:56; 2577,1549 shields 43 since
    15:08; 2601,1512 shields 35 since 15:08; 2621,1273 since 15:10; 2586,1270 since 15:10; 2540,1219 since
    15:10
  - 8 dragoon at 2504,1488 since 8:52; 2317,1607 hp 80 shields 69 since 9:32; 2632,1375 shields 9 since
    9:51; 2496,1332 hp 90 shields 13 since 10:14; 2445,1376 since 14:39; 2475,1433 since 14:52; 2589,1353
    since 14:53; 2563,1205 seen 15:15 since 14:51 missing
  - high templar at 2045,1959 seen 14:37
  - 2 archon at 2589,1482 shields 306 since 14:52; 2644,1304 shields 244 since 14:54
  - 5 nexus at 2720,240 seen 3:08 since 0:57; 1568,240 seen 7:33 since 5:00; 2464,3824 hp 420 shields
    259 seen 13:00 since 12:47 unfinished; 288,240 seen 14:12 since 14:09; 1408,3856 shields 459 seen
    14:46 since 14:23
  - 7 pylon at 2592,224 seen 3:08 since 2:18; 3072,480 seen 3:04 since 2:59 unfinished; 2528,512 seen
    8:19 since 7:48; 2528,448 seen 8:15 since 7:50; 2528,384 seen 8:11 since 7:53; 2880,512 hp 160 shields
    165 seen 8:28 since 8:19 unfinished; 1312,3776 seen 14:46 since 14:23
  - assimilator at 1408,3680 seen 14:46 since 14:23
  - gateway at 2560,144 hp 73 shields 75 seen 3:08 since 3:07 unfinished
  - photon cannon at 192,256 seen 14:12 since 14:10
  killed:
  - zealot since 2:53 died 3:38; since 2:41 died 3:41; since 3:19 died 3:44; since 3:50 died 3:59; since
    3:32 died 4:03; since 4:31 died 4:39; since 6:34 died 8:26; since 5:14 died 9:09; since 4:18 died
    9:53; since 4:16 died 9:56; since 6:26 died 10:02; since 5:30 died 12:24; since 4:46 died 12:25; since
    11:52 died 12:29; since 11:19 died 12:30; since 8:30 died 12:32; since 5:14 died 12:33; since 4:48
    died 12:41; since 12:18 died 14:31; since 10:46 died 14:36; since 9:58 died 14:38; since 8:54 died
    14:41; since 13:08 died 14:42; since 11:20 died 14:42; since 4:37 died 14:43; since 9:31 died 14:45;
    since 9:32 died 14:48; since 5:52 died 14:48; since 6:16 died 14:51; since 6:04 died 14:51; since
    10:46 died 14:51; since 10:31 died 14:52; since 10:45 died 14:52; since 13:43 died 14:52; since 6:58
    died 14:53; since 14:37 died 14:54; since 9:51 died 14:54; since 10:14 died 14:54; since 11:20 died
    14:55; since 11:53 died 14:56; since 14:31 died 14:56; since 14:50 died 14:57; since 13:37 died 14:58
  - dragoon since 7:12 died 8:38; since 8:21 died 8:52; since 7:49 died 9:31; since 11:50 died 12:48;
    since 10:31 died 13:22; since 8:53 died 13:43; since 9:09 died 15:02; since 10:46 died 15:07; since
    12:18 died 15:09; since 8:19 died 15:15
  - archon since 12:35 died 13:05; since 12:58 died 13:07; since 12:35 died 13:09; since 14:29 died 14:57;
    since 13:48 died 15:05; since 14:51 died 15:13; since 14:31 died 15:15
  looks:
  - 0:50 to 1:30
  - 1:50 to 2:31
  - 2:51 to 3:01
  - 4:52 to 7:23
  - 12:46 to 12:56
  - 14:06 to 14:36
  contacts:
  - 2:41 to 15:07
