version: 1
about: 5 sunken colonies, 1 hydralisk against 13 goliaths, 4 siege tanks, 9 vultures
map: (3)Tau Cross
time: '13:32'
length: 0:45
opponent: SAIDA
original:
  killed: 3525
  lost: 2700
left_out:
- 'undone and refunded: 1 mutalisk, 1 armory, 1 sunken colony, 1 hydralisk, 1 comsat station, 1 supply
  depot, ...'
- 'finished early: 3 goliaths, 1 overlord, 1 hydralisk, 1 vulture'
- 'in the air: 1 barracks, 1 engineering bay'
- 'above ground, though burrowed: 33 spider mines'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,336
  minerals: 281
  gas: 534
  research:
  - flyer carapace
  - flyer attacks
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 13 zergling at 3777,1111; 3883,1159; 3877,1076; 3717,1159; 3728,1124; 3889,1109; 3760,1136; 3722,1184;
    3819,1110; 3649,1128; 3806,1011; 3724,390; 3774,595
  - 13 hydralisk at 3773,1161; 3667,1150; 3899,1138; 3637,1106 hp 35; 3744,1172; 3641,1182; 3849,1047;
    3786,1137; 3711,1212 hp 33; 3733,1231; 2583,3803; 3992,2091 hp 29; 1698,3621
  - 45 drone at 3969,372; 2087,3233; 3869,292; 3508,1124; 3843,285; 3869,363; 3211,1188; 3864,208; 3985,372;
    3971,372; 3942,249; 3421,1188; 3877,380; 3247,1136; 3388,1173; 3933,468; 3371,1100; 1981,3255; 2053,3193;
    2261,3148; 1844,3764; 2063,3257; 2061,3266; 2070,3192; 2091,3231; 3211,1195; 2168,3150; 3901,292;
    3284,1067; 3956,436; 1547,3668; 2109,3212; 3299,1207; 3898,444; 3889,292; 3840,203; 2241,3148 hp 35;
    2124,3202; 2087,3180; 1739,3796; 1538,3668; 2241,3148; 3956,259; 1578,3695; 3374,1183
  - 17 overlord at 3442,1094; 3232,1151; 3808,336; 3327,1151; 3281,1176; 3555,1141; 3253,1155; 3374,1103;
    3358,1181; 3462,1103; 3262,1200; 1703,3664; 3045,3827; 3405,1120; 3409,1169; 3169,2852; 3370,1273
  - 23 mutalisk at 3761,1107 hp 76; 3742,1158 hp 108; 3777,1179 hp 60; 3786,1174; 3781,1179; 3764,1092
    hp 33; 3769,1190; 3769,1089 hp 78; 3760,1195 hp 60; 3760,1095; 3764,1191; 3754,1088 hp 68; 3740,1116;
    3778,1177 hp 98; 3754,1089 hp 102; 3784,1165; 3752,1091 hp 38; 3755,1087 hp 113; 3768,1107; 3773,1092;
    2571,1885; 3713,1149; 1815,3462
  - 4 hatchery at 3360,1232 hp 1244; 3776,2224; 1696,3664; 3040,3824
  - lair at 3808,336
  - hydralisk den at 3984,160
  - evolution chamber at 3408,1376 hp 191
  - spire at 3904,160
  - spawning pool at 3696,256
  - creep colony at 3040,3744
  - 8 sunken colony at 3680,2240; 3904,224; 3168,1312 hp 13; 3520,1216; 3136,1248; 3232,1280 hp 238; 1792,3648;
    3456,1248 hp 132
  - 4 extractor at 3808,160; 3136,1152; 3936,2048 hp 733; 1472,3712
theirs:
  start: 288,1456
  minerals: 581
  gas: 204
  research:
  - spider mines
  - siege mode
  - vehicle weapons
  - ion thrusters
  - charon boosters
  units:
  - marine at 816,544
  - 14 vulture at 3410,1759 hp 52; 3423,1716 hp 27; 3145,1755; 3491,1651; 2957,1700; 3378,1758; 3195,1785;
    2996,1684; 3002,1726; 2292,971; 2324,1004; 2258,938; 2223,902; 512,1424
  - 35 goliath at 3278,1648 hp 97; 3236,1658; 3413,2053; 3440,1997; 3635,1924; 3262,1603; 3215,1738; 3304,1616;
    3053,1811; 3750,1940; 3299,1584; 3782,1930; 3846,1965; 3590,1936; 3541,1951 hp 98; 3369,1584; 3814,1950;
    3718,1937 hp 117; 3221,1690 hp 34; 3667,1927; 3386,2117; 3381,2085; 3496,1617; 3488,1585; 3455,1739;
    3332,1584; 3517,1816; 3410,1883; 3138,1723; 2889,1692; 2359,1038; 408,1584; 288,1168; 512,1136; 64,1200
  - siege tank at 3003,1777
  - 53 SCV at 347,1396 hp 19; 299,2411; 320,1328 hp 6; 370,427; 839,2092 hp 54; 3203,1655; 401,636; 344,1323
    hp 22; 854,2068; 107,1355 hp 55; 207,2501 hp 53; 892,2026 hp 49; 442,508; 403,2414; 107,1460 hp 37;
    200,1501 hp 58; 511,362; 107,1355 hp 57; 179,1396; 140,1588; 511,410; 107,1387 hp 43; 218,1500; 624,392;
    139,1524 hp 56; 139,1588; 363,491; 267,2411; 148,1524 hp 55; 484,308; 502,1786 hp 59; 212,2379; 333,510;
    441,508; 123,1400; 331,508; 3460,1582; 747,2219 hp 59; 190,1588; 397,508; 139,1500; 218,1427; 417,621;
    363,427; 331,508; 546,1351; 184,1505; 362,532; 107,1515; 1043,883; 383,436; 331,436; 190,1588
  - 33 spider mine at 1006,622; 1050,593; 1008,560; 910,564; 887,548; 885,492; 879,639; 944,464; 962,546;
    951,609; 1112,622; 1450,381; 1439,414; 1268,575; 1457,598; 1413,614; 1375,668; 1313,625; 1359,615;
    2499,1494; 309,2715; 2684,1658; 285,2691; 133,2607; 339,2311; 407,2329; 414,2753; 116,2706; 406,2329;
    2320,1859; 2703,226; 2588,1308; 2808,1593
  - 3 sieged tank at 3378,1625; 3455,1610; 3411,1634
  - 3 command center at 288,1456 hp 1485; 512,464; 288,2544
  - 2 comsat station at 384,1472 hp 498 energy 184; 608,480 energy 35
  - 19 supply depot at 304,1568 hp 494; 240,1696; 336,1696; 48,1824; 48,1760; 48,1696; 240,1760; 144,1824;
    336,1824; 336,1760; 240,1824; 240,1888; 144,1888; 336,1888; 432,1760; 432,1824; 432,1696; 528,1760;
    432,1888
  - 2 refinery at 288,1280; 416,288
  - academy at 144,1760
  - 5 factory at 512,1424 hp 1024; 512,1520 hp 825; 288,1168 hp 1233; 64,1200; 512,1136 hp 1142
  - starport at 736,1296
  - control tower at 832,1312
  - science facility at 512,1328
  - machine shop at 608,1440 hp 403
  - armory at 144,1696
  - 6 missile turret at 416,480; 192,1472; 480,384; 256,1376; 192,2560; 256,2464
  - bunker at 816,544
neutrals:
- 4000,240 left 444; 4000,400 left 428; 4000,464 left 396; 3936,496 left 308; 64,1424 left 244; 96,1488
  left 84; 128,1616 left 164; 192,1616 left 156; 96,1552 left 148; 4000,208 left 740; 4032,368 left 660;
  64,1456 left 420; 4032,272 left 740; 4032,304 left 620; 96,1328 left 284; 64,1520 left 572; 4032,432
  left 772; 64,1360 left 380; 288,1280 left 1800; 3808,160 left 2200; 3520,1072 left 724; 3328,1072 left
  740; 3232,1072 left 756; 3552,1104 left 748; 3360,1040 left 956; 3456,1040 left 948; 3296,1040 left
  884; 320,400 left 588; 288,432 left 596; 320,464 left 604; 288,496 left 684; 288,528 left 660; 320,560
  left 580; 352,624 left 668; 3136,1152 left 3160; 416,288 left 3216; 3968,2192 left 1068; 3936,2384 left
  980; 3968,2320 left 924; 3936,2048 left 4040; 3968,2128 left 1004; 4000,2224 left 1172; 4000,2256 left
  1244; 4000,2160 left 1236; 4000,2288 left 1276; 1856,3824 left 1428; 1792,3856 left 1476; 1728,3856
  left 1492; 1632,3856 left 1484; 1888,3792 left 1404; 1760,3824 left 1428; 1472,3712 left 4656; 128,2384
  left 1492
known:
  opening: 12 hatch
  plan: mutalisks into lurkers
  stage: 3
  their_start: 288,1456
  units:
  - marine at 1228,644 seen 2:47 since 2:29 missing
  - 9 vulture at 3423,1716 hp 27 since 10:58; 3491,1651 since 12:51; 3416,1743 hp 52 seen 13:24 since
    10:04; 3107,1705 seen 13:26 since 12:11; 3382,1705 seen 13:29 since 12:13 missing; 3192,1715 seen
    13:26 since 12:48; 2957,1712 seen 13:26 since 12:49; 2991,1684 seen 13:26 since 13:21; 2808,1593 seen
    13:26 since 13:24
  - 29 goliath at 3304,1616 since 9:42; 3635,1924 since 9:45; 3541,1951 hp 98 since 10:54; 3369,1584 since
    10:56; 3814,1950 since 11:21; 3590,1936 since 11:21; 3750,1940 since 11:21; 3782,1930 since 11:23;
    3846,1965 since 11:24; 3718,1937 hp 117 since 11:44; 3667,1927 since 11:47; 3386,2117 since 12:19;
    3488,1585 since 12:35; 3455,1739 since 12:47; 3496,1617 since 12:49; 3332,1584 since 13:12; 3312,1584
    hp 97 seen 13:29 since 8:25 missing; 3431,1839 hp 107 seen 12:56 since 9:41; 3313,1584 seen 13:27
    since 9:45 missing; 3314,1584 seen 13:30 since 10:16 missing; 3312,1584 seen 13:30 since 10:58 missing;
    3319,2036 hp 114 seen 13:00 since 11:22; 3306,1677 seen 13:28 since 11:23; 3314,1584 seen 13:29 since
    11:23 missing; 3314,1584 hp 34 seen 13:27 since 11:36 missing; 3401,1841 seen 13:09 since 12:24; 3075,1728
    seen 13:26 since 13:21; 3020,1731 seen 13:26 since 13:22; 2910,1727 seen 13:26 since 13:22
  - 30 SCV at 3460,1582 since 7:26; 3134,1690 seen 13:26 since 2:20; 717,646 seen 2:39 since 2:24 missing;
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
  - 4 sieged tank at 3378,1625 since 9:35; 3455,1610 since 11:45; 3411,1634 since 11:39; 2720,1608 seen
    13:26 since 13:22
  - command center at 288,1456 hp 1485 seen 11:03 since 2:28
  - comsat station at 384,1472 hp 498 seen 11:03 since 7:50
  - 5 supply depot at 304,1568 hp 494 seen 10:59 since 2:29; 336,1696 seen 9:47 since 9:36; 240,1696 seen
    9:47 since 9:41; 336,1760 seen 9:47 since 9:42; 240,1760 seen 9:47 since 9:43
  - refinery at 288,1280 seen 10:59 since 2:26
  - barracks at 3288,1605 hp 29 since 2:26 lifted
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
    died 11:54
  - goliath since 6:42 died 6:50; since 6:44 died 6:53; since 6:53 died 6:57; since 6:59 died 7:03; since
    7:10 died 7:14; since 7:20 died 7:26; since 7:26 died 7:36; since 7:39 died 7:47; since 7:46 died
    7:50; since 8:24 died 8:38; since 8:37 died 9:34; since 8:37 died 9:35; since 8:24 died 9:36; since
    7:52 died 9:36; since 8:37 died 9:37; since 9:34 died 9:40; since 9:34 died 10:17; since 8:59 died
    10:17; since 10:16 died 12:47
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
  - 10:45 to 13:26
