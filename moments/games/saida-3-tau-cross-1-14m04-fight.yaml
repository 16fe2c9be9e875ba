version: 1
about: 23 mutalisks, 1 sunken colony, 1 hydralisk, ... against 13 goliaths, 4 siege tanks, 5 vultures
map: (3)Tau Cross
time: '14:04'
length: 0:45
opponent: SAIDA
original:
  killed: 2475
  lost: 2925
left_out:
- 'undone and refunded: 1 science vessel, 1 siege tank, 3 creep colonies, 1 mutalisk'
- 'finished early: 1 mutalisk, 2 hydralisks, 1 armory, 1 supply depot, 1 vulture, 2 zerglings'
- 'in the air: 1 barracks, 1 engineering bay'
- 'above ground, though burrowed: 45 spider mines'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,336
  minerals: 394
  gas: 593
  research:
  - flyer carapace
  - flyer attacks
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - larva at 2976,3831
  - 6 zergling at 3462,1116; 3245,1169 hp 30; 3355,1278; 1706,3614; 1706,3614; 3373,1278
  - 7 hydralisk at 3594,1130 hp 46; 3554,1157 hp 16; 2750,2022; 2780,2103; 1982,3634; 3050,3865; 3741,326
  - 44 drone at 3956,372; 1643,3708; 3988,292; 3360,1099; 3864,284; 3869,363; 3235,1099; 3840,203; 3988,372;
    3956,375; 3956,196; 3264,1344; 3956,436; 3508,1099; 3300,1175; 3871,379; 3371,1067; 3186,3796; 3101,3787;
    3103,3903; 1803,3723; 3118,3868; 1757,3708; 3188,3932; 3101,3868; 3168,1312; 3129,3744; 3894,298;
    3476,1099; 3952,429; 1521,3668; 1715,3709; 3898,468; 3988,292; 3840,203; 1675,3828; 1758,3727; 3101,3796;
    1739,3719; 1635,3668; 3220,3851; 3956,259; 1562,3703; 3232,1280
  - 17 overlord at 3438,1211; 3079,1175; 3808,336; 3361,1230; 3335,1287; 3498,1213; 3284,1286; 3448,1212;
    3100,1215; 3454,1200; 3287,1197; 1703,3664; 3045,3827; 3389,1224; 3405,1168; 2762,1605; 3443,1210
    hp 76
  - 25 mutalisk at 3570,1468 hp 88; 3467,1534 hp 76; 3494,1132 hp 17; 3382,1481 hp 69; 3496,1434; 3316,1453
    hp 34; 3420,1478; 3476,1522 hp 90; 3506,1445 hp 72; 3604,1540 hp 112; 3516,1420 hp 113; 3562,1352
    hp 14; 3480,1558 hp 69; 3545,1491 hp 110; 3463,1494 hp 92; 3457,1536 hp 111; 3422,1489 hp 50; 3567,1526
    hp 37; 3479,1458 hp 37; 3514,1439 hp 101; 3585,1348 hp 33; 3634,1555 hp 59; 3564,1499; 3495,1118;
    3749,327
  - 4 hatchery at 3360,1232 hp 871; 3776,2224; 1696,3664; 3040,3824
  - lair at 3808,336
  - hydralisk den at 3984,160
  - spire at 3904,160
  - spawning pool at 3696,256
  - 5 sunken colony at 3680,2240; 3904,224; 3136,1248 hp 158; 3040,3744; 1792,3648
  - 4 extractor at 3808,160; 3136,1152; 3936,2048 hp 697; 1472,3712
theirs:
  start: 288,1456
  minerals: 836
  gas: 400
  research:
  - spider mines
  - siege mode
  - vehicle weapons
  - ion thrusters
  - charon boosters
  units:
  - marine at 816,544
  - 12 vulture at 3662,1590 hp 8; 3574,1614 hp 39; 3684,1557 hp 37; 3621,1554 hp 55; 3589,1651 hp 64;
    2568,1367; 2208,888; 1857,596; 1952,648; 2016,656; 992,640; 512,1520
  - 23 goliath at 3413,2053; 3440,1997; 3635,1924; 3843,1969; 3891,1856; 3750,1940; 3782,1930; 4016,2025;
    3590,1936; 3541,1951 hp 98; 3874,1911; 3718,1937 hp 117; 3667,1927; 3386,2117; 3381,2085; 3368,2182;
    3359,2149; 3673,1959 hp 77; 3628,1713 hp 107; 2500,1254; 2497,1305; 2573,1399; 2244,923
  - 55 SCV at 320,1403 hp 19; 284,2411; 320,1323 hp 6; 380,429; 185,2514 hp 54; 3275,1639 hp 51; 705,576;
    344,1323 hp 22; 212,2379; 107,1428 hp 55; 139,2411 hp 53; 122,2588 hp 49; 432,508; 218,2516; 107,1460
    hp 37; 116,1457 hp 58; 490,313; 107,1355 hp 57; 184,1421; 139,1588; 508,411; 107,1375 hp 43; 218,1500;
    628,363; 608,1749 hp 56; 542,1700; 346,491; 228,2431; 138,1524 hp 55; 484,331; 139,1541 hp 59; 212,2379;
    333,510; 425,508; 107,1387; 331,508; 3248,1647 hp 38; 139,2427 hp 59; 189,1588; 439,432; 139,1500;
    175,1428; 395,643; 363,427; 331,508; 510,2283; 107,1515; 363,532; 197,1500; 139,2516; 373,436; 331,436;
    190,1588; 218,1509; 107,2588
  - 45 spider mine at 1006,622; 1050,593; 1008,560; 910,564; 887,548; 885,492; 879,639; 944,464; 962,546;
    951,609; 1112,622; 1450,381; 1439,414; 1268,575; 1457,598; 1413,614; 1375,668; 1313,625; 1359,615;
    2499,1494; 309,2715; 2684,1658; 285,2691; 133,2607; 339,2311; 407,2329; 414,2753; 116,2706; 406,2329;
    2320,1859; 2703,226; 2588,1308; 2808,1593; 2321,1125; 2301,1054; 2400,923; 2356,1091; 2376,1041; 2313,808;
    2274,1125; 2279,972; 2370,849; 2299,1105; 2372,980; 2514,1001
  - 4 sieged tank at 3378,1625 hp 130; 3436,1591 hp 62; 3411,1634; 3548,1582 hp 137
  - 3 command center at 288,1456 hp 1485; 512,464; 288,2544
  - 3 comsat station at 384,1472 hp 498 energy 200; 608,480 energy 59; 384,2560 energy 63
  - 21 supply depot at 304,1568 hp 494; 240,1696; 336,1696; 48,1824; 48,1760; 48,1696; 240,1760; 144,1824;
    336,1824; 336,1760; 240,1824; 240,1888; 144,1888; 336,1888; 432,1760; 432,1824; 432,1696; 528,1760;
    432,1888; 528,1824; 528,1696
  - 2 refinery at 288,1280; 416,288
  - academy at 144,1760
  - 5 factory at 512,1424 hp 1024; 512,1520 hp 825; 288,1168 hp 1233; 64,1200; 512,1136 hp 1142
  - starport at 736,1296
  - control tower at 832,1312
  - science facility at 512,1328
  - machine shop at 608,1440 hp 403
  - 2 armory at 144,1696; 592,352
  - 6 missile turret at 416,480; 192,1472; 480,384; 256,1376; 192,2560; 256,2464
  - bunker at 816,544
neutrals:
- 4000,240 left 404; 4000,400 left 388; 4000,464 left 356; 3936,496 left 268; 64,1424 left 220; 96,1488
  left 36; 128,1616 left 132; 192,1616 left 116; 96,1552 left 108; 4000,208 left 724; 4032,368 left 636;
  64,1456 left 380; 4032,272 left 716; 4032,304 left 596; 96,1328 left 244; 64,1520 left 540; 4032,432
  left 748; 64,1360 left 340; 288,1280 left 1696; 3808,160 left 2096; 3520,1072 left 700; 3328,1072 left
  716; 3232,1072 left 732; 3552,1104 left 724; 3360,1040 left 932; 3456,1040 left 932; 3296,1040 left
  868; 320,400 left 548; 288,432 left 556; 320,464 left 572; 288,496 left 652; 288,528 left 628; 320,560
  left 540; 352,624 left 628; 3136,1152 left 3064; 416,288 left 3128; 3968,2192 left 1068; 3936,2384 left
  980; 3968,2320 left 924; 3936,2048 left 4040; 3968,2128 left 1004; 4000,2224 left 1172; 4000,2256 left
  1244; 4000,2160 left 1236; 4000,2288 left 1276; 1856,3824 left 1428; 1792,3856 left 1476; 1728,3856
  left 1492; 1632,3856 left 1484; 1888,3792 left 1388; 1760,3824 left 1404; 1472,3712 left 4560; 128,2384
  left 1460; 96,2512 left 1492; 64,2480 left 1492; 96,2416 left 1492; 256,2384 left 1476; 224,2352 left
  1468
known:
  opening: 12 hatch
  plan: mutalisks into lurkers
  stage: 3
  their_start: 288,1456
  units:
  - marine at 1228,644 seen 2:47 since 2:29 missing
  - 6 vulture at 3574,1614 hp 39 since 12:11; 3662,1590 hp 8 since 12:48; 3621,1554 hp 55 since 13:53;
    3589,1651 hp 64 since 13:53; 3684,1557 hp 37 since 13:54; 2568,1367
  - 20 goliath at 3843,1969 since 9:42; 3891,1856 since 9:45; 3635,1924 since 9:45; 3541,1951 hp 98 since
    10:54; 3874,1911 since 11:21; 3590,1936 since 11:21; 3750,1940 since 11:21; 3782,1930 since 11:23;
    4016,2025 since 11:24; 3718,1937 hp 117 since 11:44; 3667,1927 since 11:47; 3386,2117 since 12:19;
    3368,2182 since 13:21; 3673,1959 hp 77 since 13:22; 3628,1713 hp 107 since 13:33; 2573,1399; 3431,1839
    hp 107 seen 12:56 since 9:41; 3319,2036 hp 114 seen 13:00 since 11:22; 3401,1841 seen 13:09 since
    12:24; 3020,1731 seen 13:26 since 13:22 missing
  - 30 SCV at 3275,1639 hp 51 since 2:20; 3248,1647 hp 38 since 7:26; 717,646 seen 2:39 since 2:24 missing;
    309,1362 hp 6 seen 11:03 since 2:27; 320,1356 hp 19 seen 11:01 since 2:27 missing; 218,1500 hp 54
    seen 10:59 since 2:28; 1138,1107 hp 53 seen 12:14 since 2:29; 356,1325 hp 22 seen 11:00 since 2:29;
    201,1426 seen 2:30 since 2:29 missing; 217,1504 seen 2:30 missing; 218,1509 seen 2:31 missing; 367,1132
    seen 6:46 since 6:45 missing; 218,1427 hp 55 seen 10:59 since 7:23; 164,1588 seen 9:47 since 7:23;
    216,1425 seen 10:59 since 7:26; 139,1500 seen 9:47 since 7:26 missing; 139,1355 hp 57 seen 10:59 since
    7:27; 157,1487 hp 37 seen 10:59 since 7:28; 196,1527 hp 59 seen 9:47 since 7:28 missing; 675,1358
    hp 49 seen 11:11 since 7:28; 139,1524 hp 58 seen 9:47 since 7:28 missing; 139,1436 hp 59 seen 9:45
    since 8:25 missing; 203,1424 seen 10:21 since 8:27 missing; 203,1501 hp 43 seen 10:59 since 8:39;
    210,1513 seen 10:57 since 9:36 missing; 702,1352 hp 55 seen 11:11 since 9:36; 254,1509 seen 9:47 since
    9:39 missing; 139,1515 hp 56 seen 9:45 since 9:40 missing; 350,1325 seen 11:03 since 10:18; 1129,1351
    seen 11:45 since 11:43 missing
  - 4 spider mine at 2684,1658 since 13:48 burrowed; 2808,1593 since 13:58 burrowed; 2320,1859 seen 13:59
    since 13:46 burrowed; 2499,1494 seen 14:03 since 13:57 burrowed
  - 4 sieged tank at 3378,1625 hp 130 since 9:35; 3411,1634 since 11:39; 3548,1582 hp 137 since 13:22;
    3436,1591 hp 62 since 11:45
  - command center at 288,1456 hp 1485 seen 11:03 since 2:28
  - comsat station at 384,1472 hp 498 seen 11:03 since 7:50
  - 5 supply depot at 304,1568 hp 494 seen 10:59 since 2:29; 336,1696 seen 9:47 since 9:36; 240,1696 seen
    9:47 since 9:41; 336,1760 seen 9:47 since 9:42; 240,1760 seen 9:47 since 9:43
  - refinery at 288,1280 seen 10:59 since 2:26
  - barracks at 3277,1585 hp 514 since 2:26 lifted
  - academy at 144,1760 seen 9:43
  - 5 factory at 512,1424 hp 1024 seen 11:03 since 6:36; 512,1520 hp 825 seen 10:59 since 6:36; 288,1168
    hp 1233 seen 10:59 since 7:22; 512,1136 hp 1142 seen 11:03 since 8:25; 64,1200 seen 9:47 since 9:36
  - machine shop at 608,1440 hp 403 seen 11:03 since 6:35
  - armory at 144,1696 seen 9:47 since 9:43
  - 2 missile turret at 256,1376 seen 10:59 since 7:22; 192,1472 seen 10:59 since 7:26
  - bunker at 816,544 seen 7:58 since 7:54
  killed:
  - vulture since 3:57 died 4:39; since 4:36 died 4:41; since 5:07 died 8:39; since 9:36 died 10:06; since
    11:02 died 11:04; since 10:59 died 11:41; since 11:24 died 11:53; since 10:59 died 11:54; since 10:19
    died 11:54; since 12:13 died 13:54; since 12:49 died 13:56; since 10:04 died 13:59; since 10:58 died
    13:59; since 13:24 died 13:59; since 12:51 died 14:00; since 13:21 died 14:03; since 13:54 died 14:04
  - goliath since 6:42 died 6:50; since 6:44 died 6:53; since 6:53 died 6:57; since 6:59 died 7:03; since
    7:10 died 7:14; since 7:20 died 7:26; since 7:26 died 7:36; since 7:39 died 7:47; since 7:46 died
    7:50; since 8:24 died 8:38; since 8:37 died 9:34; since 8:37 died 9:35; since 8:24 died 9:36; since
    7:52 died 9:36; since 8:37 died 9:37; since 9:34 died 9:40; since 9:34 died 10:17; since 8:59 died
    10:17; since 10:16 died 12:47; since 11:36 died 13:52; since 12:47 died 13:52; since 10:56 died 13:53;
    since 12:49 died 13:55; since 10:58 died 13:55; since 11:23 died 13:56; since 11:23 died 13:56; since
    8:25 died 13:57; since 12:35 died 13:57; since 10:16 died 13:59; since 13:12 died 13:59; since 13:35
    died 14:02
  - SCV since 2:16 died 3:49; since 7:21 died 7:36; since 9:33 died 9:38; since 8:40 died 9:43; since
    10:02 died 10:11; since 10:50 died 10:51; since 9:36 died 11:37
  - spider mine since 6:19 died 6:20; since 6:17 died 6:20; since 6:20 died 6:20; since 10:00 died 10:02;
    since 10:06 died 10:07; since 10:14 died 10:16; since 11:07 died 11:07; since 11:08 died 11:09; since
    11:05 died 11:10; since 11:06 died 11:11; since 13:19 died 13:20
  looks:
  - 2:21 to 2:31
  - 7:13 to 7:23
  - 7:43 to 7:53
  - 8:24 to 8:44
  - 9:24 to 9:44
  - '10:14'
  - '10:55'
  contacts:
  - 2:21 to 2:41
  - 3:51 to 4:12
  - '4:32'
  - '5:02'
  - '6:12'
  - 6:33 to 7:53
  - 8:24 to 8:54
  - 9:24 to 10:14
  - 10:45 to 13:56
