version: 1
about: 13 mutalisks against 5 vultures, 2 goliaths
map: (3)Tau Cross
time: '11:50'
length: 0:45
opponent: SAIDA
original:
  killed: 225
  lost: 275
left_out:
- 'undone and refunded: 2 mutalisks, 1 hatchery, 1 starport, 1 goliath, 2 vultures, 1 hydralisk, ...'
- 'finished early: 3 mutalisks, 2 goliaths, 1 overlord'
- 'in the air: 1 barracks, 1 engineering bay'
- 'above ground, though burrowed: 13 spider mines'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,336
  minerals: 1107
  gas: 397
  research:
  - flyer attacks
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  units:
  - 4 zergling at 2132,1852; 1492,1874; 1106,1178 hp 12; 1538,1890
  - 7 hydralisk at 2306,1601; 2338,1576; 2313,1553; 1534,1673; 2121,1566 hp 36; 1538,1632; 2765,1613
  - 53 drone at 3956,372; 3892,2125; 3985,292; 3987,294; 3864,203; 3988,436; 3225,1168; 3800,203; 3988,372;
    3897,382; 3871,319; 3508,1099; 3958,435; 3371,1188; 3366,1188; 3239,1099; 3488,1118; 3867,380; 3371,1118;
    3924,2292; 3837,2268; 3956,2164; 1825,3260; 3924,2356; 3840,2272; 3837,2219; 3899,2268; 3299,1207;
    3940,2094; 1764,3427; 3933,259; 3408,1376; 3284,1067; 3956,436; 1739,3214; 3924,2091; 3211,1144; 3895,468;
    3040,3824; 3291,1179; 3988,300; 3840,288; 3924,2151; 3956,2244; 1792,3648; 3956,2268; 3439,1196; 1684,3435;
    1840,3260; 3884,2196; 3974,267; 2676,2260; 1472,3712
  - 14 overlord at 3776,2224; 2327,1189; 3808,336; 3360,1232; 3287,1197; 3486,1248; 3376,1392; 3455,1210;
    3287,1266; 3491,1243; 2935,875 hp 183; 1696,3664; 3212,2358; 3740,344
  - 16 mutalisk at 2032,1159 hp 84; 2055,1165 hp 82; 2123,1205 hp 68; 2532,926 hp 95; 2057,1164; 2527,952
    hp 83; 2044,1187 hp 79; 2044,1202; 2058,1166 hp 51; 2060,1162 hp 44; 2021,1159; 2004,1125; 2024,1156
    hp 86; 3718,2188; 3510,1476; 3370,1284
  - 4 hatchery at 3360,1232; 3776,2224; 3520,1424; 1696,3664
  - lair at 3808,336
  - hydralisk den at 3984,160
  - spire at 3904,160
  - spawning pool at 3696,256
  - 4 sunken colony at 3680,2240; 3264,1344; 3904,224; 3168,1312
  - 3 extractor at 3808,160; 3136,1152; 3936,2048
theirs:
  start: 288,1456
  minerals: 1631
  gas: 244
  research:
  - spider mines
  - siege mode
  - vehicle weapons
  - ion thrusters
  - charon boosters
  units:
  - marine at 816,544
  - 8 vulture at 2176,848 hp 67; 2215,859 hp 67; 2248,859 hp 65; 2141,804 hp 57; 2226,905 hp 60; 472,814;
    438,840; 938,640
  - 24 goliath at 1430,640; 1839,519; 1913,550; 506,782; 289,1368; 1950,543; 1784,518; 1600,648; 1816,486;
    1368,640 hp 32; 1819,452; 333,1378; 1878,535; 1980,510; 1781,385; 1317,640 hp 107; 1704,472; 1814,417;
    1798,590; 1947,575; 1745,615; 1145,640; 512,1136; 64,1200
  - 2 siege tank at 1563,584; 1655,616
  - 41 SCV at 344,1323 hp 19; 406,508; 321,1370 hp 6; 363,427; 218,1500 hp 54; 1553,516; 743,1289; 297,1323
    hp 22; 344,1662; 111,1435 hp 55; 395,651 hp 53; 203,1500 hp 49; 363,532; 404,436; 107,1460 hp 37;
    107,1460 hp 58; 510,402; 109,1357 hp 57; 107,1355; 244,1518; 484,331; 120,1399 hp 43; 139,1500; 331,436;
    107,1515 hp 56; 139,1588; 376,498; 415,434; 139,1524 hp 55; 484,304; 389,1751 hp 59; 1019,1875; 331,508;
    331,508; 96,1387; 414,508; 1451,587 hp 56; 156,1428 hp 59; 190,1588; 363,491; 154,1497
  - 13 spider mine at 1006,622; 1050,593; 1008,560; 910,564; 887,548; 885,492; 879,639; 944,464; 962,546;
    951,609; 1112,622; 1450,381; 1439,414
  - sieged tank at 1340,584
  - 2 command center at 288,1456 hp 1485; 512,464
  - 2 comsat station at 384,1472 hp 498 energy 160; 608,480 energy 10
  - 14 supply depot at 304,1568 hp 494; 240,1696; 336,1696; 48,1824; 48,1760; 48,1696; 240,1760; 144,1824;
    336,1824; 336,1760; 240,1824; 240,1888; 144,1888; 336,1888
  - 2 refinery at 288,1280; 416,288
  - academy at 144,1760
  - 5 factory at 512,1424 hp 1024; 512,1520 hp 825; 288,1168 hp 1233; 64,1200; 512,1136 hp 1142
  - machine shop at 608,1440 hp 403
  - armory at 144,1696
  - 4 missile turret at 416,480; 192,1472; 480,384; 256,1376
  - bunker at 816,544
neutrals:
- 4000,240 left 652; 4000,400 left 644; 4000,464 left 612; 3936,496 left 524; 64,1424 left 428; 96,1488
  left 284; 128,1616 left 348; 192,1616 left 316; 96,1552 left 340; 4000,208 left 836; 4032,368 left 772;
  64,1456 left 604; 4032,272 left 852; 4032,304 left 756; 96,1328 left 484; 64,1520 left 748; 4032,432
  left 868; 64,1360 left 556; 288,1280 left 2312; 3808,160 left 2712; 3520,1072 left 852; 3328,1072 left
  844; 3232,1072 left 884; 3552,1104 left 844; 3360,1040 left 1060; 3456,1040 left 1044; 3296,1040 left
  996; 320,400 left 764; 288,432 left 788; 320,464 left 788; 288,496 left 828; 288,528 left 844; 320,560
  left 780; 352,624 left 796; 3136,1152 left 3624; 416,288 left 3664; 3968,2192 left 1172; 3936,2384 left
  1156; 3968,2320 left 1116; 3936,2048 left 4424; 3968,2128 left 1188; 4000,2224 left 1268; 4000,2256
  left 1340; 4000,2160 left 1332; 4000,2288 left 1372
known:
  opening: 12 hatch
  plan: mutalisks into lurkers
  stage: 3
  their_start: 288,1456
  units:
  - marine at 1228,644 seen 2:47 since 2:29 missing
  - 5 vulture at 2215,859 hp 67 since 10:19; 2248,859 hp 65 since 10:59; 2226,905 hp 60 since 11:24; 2074,773
    hp 67 seen 11:49 since 10:04; 2073,737 hp 57 seen 11:49 since 10:58
  - 21 goliath at 646,1387 hp 99 seen 11:11 since 8:25; 730,1369 hp 111 seen 11:11 since 9:41; 1524,640
    seen 11:49 since 9:42; 1793,463 seen 11:49 since 9:45; 270,1289 seen 10:59 since 9:45; 677,1292 hp
    26 seen 11:11 since 10:16; 1902,494 seen 11:49 since 10:16; 697,1325 hp 107 seen 11:11 since 10:54;
    1736,411 seen 11:49 since 10:56; 222,1528 seen 10:59 since 10:58; 1787,386 seen 11:49 since 11:21;
    1754,357 seen 11:49 since 11:21; 1791,425 seen 11:49 since 11:21; 1865,512 seen 11:49 since 11:22;
    1749,474 seen 11:49 since 11:23; 1829,485 seen 11:49 since 11:23; 1792,506 seen 11:49 since 11:23;
    1915,444 seen 11:49 since 11:24; 1871,527 seen 11:49 since 11:36; 1715,550 seen 11:49 since 11:44;
    1682,653 seen 11:49 since 11:47
  - 30 SCV at 1559,427 seen 11:49 since 2:20; 717,646 seen 2:39 since 2:24 missing; 309,1362 hp 6 seen
    11:03 since 2:27; 320,1356 hp 19 seen 11:01 since 2:27 missing; 218,1500 hp 54 seen 10:59 since 2:28;
    753,1264 hp 53 seen 11:11 since 2:29; 356,1325 hp 22 seen 11:00 since 2:29; 201,1426 seen 2:30 since
    2:29 missing; 217,1504 seen 2:30 missing; 218,1509 seen 2:31 missing; 367,1132 seen 6:46 since 6:45
    missing; 218,1427 hp 55 seen 10:59 since 7:23; 164,1588 seen 9:47 since 7:23; 216,1425 seen 10:59
    since 7:26; 1537,531 hp 56 seen 11:49 since 7:26; 139,1500 seen 9:47 since 7:26 missing; 139,1355
    hp 57 seen 10:59 since 7:27; 157,1487 hp 37 seen 10:59 since 7:28; 196,1527 hp 59 seen 9:47 since
    7:28 missing; 675,1358 hp 49 seen 11:11 since 7:28; 139,1524 hp 58 seen 9:47 since 7:28 missing; 139,1436
    hp 59 seen 9:45 since 8:25 missing; 203,1424 seen 10:21 since 8:27 missing; 203,1501 hp 43 seen 10:59
    since 8:39; 210,1513 seen 10:57 since 9:36 missing; 702,1352 hp 55 seen 11:11 since 9:36; 254,1509
    seen 9:47 since 9:39 missing; 139,1515 hp 56 seen 9:45 since 9:40 missing; 350,1325 seen 11:03 since
    10:18; 1129,1351 seen 11:45 since 11:43 missing
  - 3 sieged tank at 1512,584 seen 11:49 since 9:35; 1604,616 seen 11:49 since 11:39; 1340,584 seen 11:49
    since 11:45
  - command center at 288,1456 hp 1485 seen 11:03 since 2:28
  - comsat station at 384,1472 hp 498 seen 11:03 since 7:50
  - 5 supply depot at 304,1568 hp 494 seen 10:59 since 2:29; 336,1696 seen 9:47 since 9:36; 240,1696 seen
    9:47 since 9:41; 336,1760 seen 9:47 since 9:42; 240,1760 seen 9:47 since 9:43
  - refinery at 288,1280 seen 10:59 since 2:26
  - barracks at 974,1095 hp 918 since 2:26 lifted
  - academy at 144,1760 seen 9:43
  - 5 factory at 512,1424 hp 1024 seen 11:03 since 6:36; 512,1520 hp 825 seen 10:59 since 6:36; 288,1168
    hp 1233 seen 10:59 since 7:22; 512,1136 hp 1142 seen 11:03 since 8:25; 64,1200 seen 9:47 since 9:36
  - machine shop at 608,1440 hp 403 seen 11:03 since 6:35
  - armory at 144,1696 seen 9:47 since 9:43
  - 2 missile turret at 256,1376 seen 10:59 since 7:22; 192,1472 seen 10:59 since 7:26
  - bunker at 816,544 seen 7:58 since 7:54
  killed:
  - vulture since 3:57 died 4:39; since 4:36 died 4:41; since 5:07 died 8:39; since 9:36 died 10:06; since
    11:02 died 11:04; since 10:59 died 11:41
  - goliath since 6:42 died 6:50; since 6:44 died 6:53; since 6:53 died 6:57; since 6:59 died 7:03; since
    7:10 died 7:14; since 7:20 died 7:26; since 7:26 died 7:36; since 7:39 died 7:47; since 7:46 died
    7:50; since 8:24 died 8:38; since 8:37 died 9:34; since 8:37 died 9:35; since 8:24 died 9:36; since
    7:52 died 9:36; since 8:37 died 9:37; since 9:34 died 9:40; since 9:34 died 10:17; since 8:59 died
    10:17
  - SCV since 2:16 died 3:49; since 7:21 died 7:36; since 9:33 died 9:38; since 8:40 died 9:43; since
    10:02 died 10:11; since 10:50 died 10:51; since 9:36 died 11:37
  - spider mine since 6:19 died 6:20; since 6:17 died 6:20; since 6:20 died 6:20; since 10:00 died 10:02;
    since 10:06 died 10:07; since 10:14 died 10:16; since 11:07 died 11:07; since 11:08 died 11:09; since
    11:05 died 11:10; since 11:06 died 11:11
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
  - 10:45 to 11:45
