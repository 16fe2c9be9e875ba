version: 1
about: 17 mutalisks, 4 hydralisks, 2 sunken colonies against 9 vultures, 3 goliaths, 1 science vessel,
  ...
map: (3)Tau Cross
time: '15:32'
length: 0:45
opponent: SAIDA
original:
  killed: 2050
  lost: 2550
left_out:
- 'finished early: 1 siege tank, 1 mutalisk, 6 zerglings, 1 goliath, 1 sunken colony'
- 'undone and refunded: 4 hydralisks, 1 factory, 2 goliaths, 1 SCV'
- 'in the air: 1 barracks, 1 engineering bay'
- 'above ground, though burrowed: 76 spider mines'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,336
  minerals: 329
  gas: 284
  research:
  - flyer carapace 2
  - flyer attacks
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 10 zergling at 2915,2579; 2980,2579; 3029,2575; 2995,2634; 2973,3825; 2973,3825; 3781,2168; 3781,2168;
    3745,346; 3745,346
  - 4 hydralisk at 3239,1160 hp 41; 3179,1300 hp 15; 3299,1221 hp 63; 3266,1184 hp 60
  - 48 drone at 3805,782; 1547,3691; 3823,203; 3944,239; 3953,259; 3988,372; 3988,292; 3403,1067; 3923,372;
    3848,223; 3946,423; 3299,1195; 3972,433; 3933,468; 3878,332; 3177,3798; 3188,3787; 3156,3956; 1844,3764;
    1844,3796; 3188,3932; 3188,3956; 3188,3716; 3936,280; 3212,1133; 3956,436; 1643,3796; 3214,1169; 3455,1156;
    3356,1125; 1631,3667; 1564,3668; 3101,3796; 1739,3796; 1803,3828; 3220,3851; 3842,267; 1675,3828;
    3613,2507; 3188,3915; 3956,196; 1716,3708; 3235,1099; 3421,1256; 3339,2572; 3173,3871; 3738,974; 3476,1067
  - 15 overlord at 3431,1062; 3268,1110; 3808,336; 3360,1108 hp 198; 3322,1085; 3388,1063 hp 119; 3255,1162;
    3444,1104; 3302,1096; 3337,1082; 1703,3664; 3040,3824; 3252,1106; 3356,1123; 3330,1098 hp 109
  - 20 mutalisk at 3190,1233 hp 30; 3180,1214 hp 34; 3184,1226 hp 41; 3190,1236 hp 56; 3219,1210 hp 27;
    3196,1224 hp 79; 3233,1219 hp 47; 3194,1203 hp 25; 3187,1221 hp 46; 3198,1193 hp 37; 3197,1195 hp
    111; 3230,1218 hp 83; 3199,1247 hp 59; 3178,1203 hp 15; 3207,1196 hp 32; 3188,1233; 2995,2519; 3187,1211
    hp 98; 2995,2512 hp 3; 3817,2184
  - 4 hatchery at 3360,1232 hp 609; 3776,2224; 1696,3664; 3040,3824
  - lair at 3808,336
  - hydralisk den at 3984,160
  - evolution chamber at 3888,96
  - spire at 3904,160
  - spawning pool at 3696,256
  - 8 sunken colony at 3680,2240; 3904,224; 3136,1248 hp 191; 3040,3744; 3680,2304; 1792,3648; 3712,2368;
    3232,1280 hp 91
  - 5 extractor at 3808,160; 3136,1152; 3936,2048 hp 694; 1472,3712; 2816,3808
theirs:
  start: 288,1456
  minerals: 1606
  gas: 248
  research:
  - spider mines
  - siege mode
  - vehicle plating
  - vehicle weapons
  - ion thrusters
  - charon boosters
  units:
  - marine at 816,544
  - 15 vulture at 3178,1687 hp 79; 3094,1845 hp 72; 3068,1672 hp 64; 2926,1680; 2999,1680; 2893,1680;
    3134,1706; 2959,1673; 3126,1813; 3032,1680; 3210,1687; 2880,1712; 590,672; 542,691; 739,616
  - 15 goliath at 3413,2053; 3440,2000 hp 116; 3372,2215 hp 117; 3487,1499 hp 81; 3794,1927 hp 41; 3743,1958
    hp 92; 3386,2117; 3381,2079 hp 123; 3368,2182; 3359,2149 hp 124; 3712,1923 hp 114; 3680,1938 hp 5;
    3394,1564 hp 39; 3130,1774; 512,1520
  - 2 siege tank at 1831,591; 512,1424
  - 56 SCV at 304,1323 hp 19; 284,2411; 328,1323 hp 6; 362,427; 1149,1786 hp 54; 2809,1655 hp 57; 1644,275;
    330,1403 hp 22; 1199,1736; 824,638 hp 55; 217,2490 hp 53; 1095,1903 hp 49; 363,532; 107,2484; 117,1486
    hp 37; 810,598 hp 58; 510,378; 1048,581 hp 57; 213,1420; 825,621; 509,374; 107,1387 hp 43; 395,643;
    107,1396; 107,1483 hp 56; 734,643; 363,491; 228,2438; 240,1107 hp 55; 484,331; 588,699 hp 59; 212,2379;
    432,508; 331,508; 150,1415; 331,508; 2812,1624; 1248,1686 hp 59; 139,1355; 429,436; 159,2431; 107,1427;
    506,534; 410,435; 437,508; 139,2411; 107,1500; 442,508; 190,1500; 139,2516; 442,436; 331,436; 710,652;
    876,688; 107,2588; 218,2516
  - science vessel at 3392,1582 hp 195 energy 91
  - 76 spider mine at 1006,622; 1050,593; 1008,560; 910,564; 887,548; 885,492; 879,639; 944,464; 962,546;
    951,609; 1112,622; 1450,381; 1439,414; 1268,575; 1457,598; 1413,614; 1375,668; 1313,625; 1359,615;
    2499,1494; 309,2715; 2684,1658; 285,2691; 133,2607; 339,2311; 407,2329; 414,2753; 116,2706; 406,2329;
    2320,1859; 2588,1308; 2808,1593; 2321,1125; 2301,1054; 2400,923; 2356,1091; 2376,1041; 2313,808; 2274,1125;
    2279,972; 2370,849; 2299,1105; 2372,980; 2514,1001; 2518,1512; 2568,1568; 2572,1552; 2688,1642; 2761,1579;
    2809,1592; 2801,1552; 2752,1613; 2539,1503; 2815,1645; 2766,1691; 2695,1650; 2758,1572; 2935,1694;
    2953,1672; 2935,1743; 2946,1704; 2906,1687; 1740,425; 1653,403; 1657,481; 1468,409; 1447,301; 1670,380;
    2992,1680; 2943,1706; 2961,1745; 3015,1715; 3128,1802; 2560,1315; 3092,1737; 3043,1847
  - sieged tank at 3190,1655
  - 4 command center at 288,1456 hp 1485; 512,464; 288,2544; 1664,240
  - 3 comsat station at 384,1472 hp 498 energy 177; 608,480 energy 75; 384,2560 energy 129
  - 22 supply depot at 304,1568 hp 494; 240,1696; 336,1696; 48,1824; 48,1760; 48,1696; 240,1760; 144,1824;
    336,1824; 336,1760; 240,1824; 240,1888; 144,1888; 336,1888; 432,1760; 432,1824; 432,1696; 528,1760;
    432,1888; 528,1824; 528,1696; 624,1760
  - 2 refinery at 288,1280; 416,288
  - academy at 144,1760
  - 5 factory at 512,1424 hp 1024; 512,1520 hp 825; 288,1168 hp 1233; 64,1200; 512,1136 hp 1142
  - starport at 736,1296
  - control tower at 832,1312
  - science facility at 512,1328
  - machine shop at 608,1440 hp 403
  - 2 armory at 144,1696; 592,352
  - 8 missile turret at 416,480; 192,1472; 480,384; 256,1376; 192,2560; 256,2464; 1632,320; 1728,320
  - bunker at 816,544
neutrals:
- 4000,240 left 212; 4000,400 left 164; 4000,464 left 148; 3936,496 left 68; 64,1424 left 20; 96,1488
  gone; 128,1616 gone; 192,1616 gone; 96,1552 gone; 4000,208 left 580; 4032,368 left 476; 64,1456 left
  180; 4032,272 left 596; 4032,304 left 444; 96,1328 left 36; 64,1520 left 340; 4032,432 left 636; 64,1360
  left 148; 288,1280 left 1184; 3808,160 left 1656; 3520,1072 left 684; 3328,1072 left 660; 3232,1072
  left 668; 3552,1104 left 692; 3360,1040 left 916; 3456,1040 left 924; 3296,1040 left 844; 320,400 left
  348; 288,432 left 356; 320,464 left 396; 288,496 left 452; 288,528 left 444; 320,560 left 348; 352,624
  left 468; 3136,1152 left 2952; 416,288 left 2688; 3968,2192 left 1068; 3936,2384 left 980; 3968,2320
  left 924; 3936,2048 left 4040; 3968,2128 left 1004; 4000,2224 left 1172; 4000,2256 left 1244; 4000,2160
  left 1236; 4000,2288 left 1276; 1856,3824 left 1324; 1792,3856 left 1396; 1728,3856 left 1404; 1632,3856
  left 1404; 1888,3792 left 1284; 1760,3824 left 1284; 1472,3712 left 4176; 128,2384 left 1284; 96,2512
  left 1308; 64,2480 left 1332; 96,2416 left 1356; 256,2384 left 1268; 224,2352 left 1276; 3264,3792 left
  1396; 1600,3824 left 1388; 3232,3824 left 1388; 3264,3856 left 1396; 3232,3920 left 1388; 3200,3984
  left 1396; 3136,3984 left 1404; 3232,3760 left 1388; 3232,3696 left 1380; 64,2576 left 1332; 3232,3952
  left 1388
known:
  opening: 12 hatch
  plan: mutalisks into lurkers
  stage: 3
  their_start: 288,1456
  units:
  - marine at 1228,644 seen 2:47 since 2:29 missing
  - 12 vulture at 3178,1687 hp 79 since 14:04; 2999,1680 since 14:26; 3069,1672 hp 64 since 14:27; 3094,1845
    hp 72 since 14:36; 2926,1680 since 14:40; 2959,1673 since 15:02; 3126,1704 since 15:03; 2893,1680
    since 15:03; 3126,1813 since 15:12; 3032,1680 since 15:12; 3210,1687 since 15:13; 2870,1712 since
    15:19
  - 14 goliath at 3440,2000 hp 116 since 9:41; 3372,2215 hp 117 since 9:45; 3794,1927 hp 41 since 10:54;
    3487,1499 hp 81 since 11:21; 3743,1958 hp 92 since 11:47; 3386,2117 since 12:19; 3368,2182 since 13:21;
    3680,1938 hp 5 since 14:04; 3712,1923 hp 114 since 14:05; 3394,1564 hp 39 since 14:16; 3413,2053 since
    11:22 missing; 3381,2079 hp 123 since 12:24; 3359,2149 hp 124 since 13:22 missing; 3127,1777 since
    15:16
  - 30 SCV at 2809,1651 hp 57 since 2:20; 717,646 seen 2:39 since 2:24 missing; 309,1362 hp 6 seen 11:03
    since 2:27; 320,1356 hp 19 seen 11:01 since 2:27 missing; 218,1500 hp 54 seen 10:59 since 2:28; 1138,1107
    hp 53 seen 12:14 since 2:29; 356,1325 hp 22 seen 11:00 since 2:29; 201,1426 seen 2:30 since 2:29 missing;
    217,1504 seen 2:30 missing; 218,1509 seen 2:31 missing; 367,1132 seen 6:46 since 6:45 missing; 218,1427
    hp 55 seen 10:59 since 7:23; 164,1588 seen 9:47 since 7:23; 216,1425 seen 10:59 since 7:26; 2812,1624
    since 7:26; 139,1500 seen 9:47 since 7:26 missing; 139,1355 hp 57 seen 10:59 since 7:27; 157,1487
    hp 37 seen 10:59 since 7:28; 196,1527 hp 59 seen 9:47 since 7:28 missing; 675,1358 hp 49 seen 11:11
    since 7:28; 139,1524 hp 58 seen 9:47 since 7:28 missing; 139,1436 hp 59 seen 9:45 since 8:25 missing;
    203,1424 seen 10:21 since 8:27 missing; 203,1501 hp 43 seen 10:59 since 8:39; 210,1513 seen 10:57
    since 9:36 missing; 702,1352 hp 55 seen 11:11 since 9:36; 254,1509 seen 9:47 since 9:39 missing; 139,1515
    hp 56 seen 9:45 since 9:40 missing; 350,1325 seen 11:03 since 10:18; 1129,1351 seen 11:45 since 11:43
    missing
  - science vessel at 3392,1582 hp 195 since 14:53
  - 28 spider mine at 2320,1859 seen 13:59 since 13:46 burrowed; 2499,1494 seen 14:41 since 13:57 burrowed;
    2808,1593 seen 15:29 since 13:58 burrowed; 2518,1512 seen 14:42 since 14:08 burrowed; 2801,1552 seen
    15:28 since 14:25 burrowed; 2761,1579 seen 15:28 since 14:25 burrowed; 2588,1308 seen 14:41 since
    14:26 burrowed; 2758,1572 seen 15:23 since 14:26 burrowed; 2953,1672 seen 15:28 since 14:26 burrowed;
    2815,1645 seen 15:29 since 14:26 burrowed; 2752,1613 seen 15:28 since 14:26 burrowed; 2688,1642 seen
    15:15 since 14:26 burrowed; 2572,1552 seen 14:43 since 14:26 burrowed; 2568,1568 seen 14:44 since
    14:26 burrowed; 2766,1691 seen 15:29 since 14:27 burrowed; 2695,1650 seen 15:27 since 14:27 burrowed;
    2539,1503 seen 14:43 since 14:27 burrowed; 2935,1694 seen 15:29 since 14:28 burrowed; 2935,1743 seen
    15:30 since 14:28 burrowed; 2992,1680 seen 15:29 since 15:02 burrowed; 3015,1715 seen 15:29 since
    15:03 burrowed; 2943,1706 seen 15:29 since 15:04 burrowed; 2961,1745 seen 15:29 since 15:04 burrowed;
    2906,1687 seen 15:29 since 14:31 burrowed; 2946,1704 seen 15:30 since 14:30 burrowed; 2684,1658 seen
    15:19 since 13:48 burrowed; 3128,1802 seen 15:29 since 15:09 burrowed; 3092,1737 seen 15:29 since
    15:20 burrowed
  - sieged tank at 3190,1655 since 15:19
  - command center at 288,1456 hp 1485 seen 11:03 since 2:28
  - comsat station at 384,1472 hp 498 seen 11:03 since 7:50
  - 5 supply depot at 304,1568 hp 494 seen 10:59 since 2:29; 336,1696 seen 9:47 since 9:36; 240,1696 seen
    9:47 since 9:41; 336,1760 seen 9:47 since 9:42; 240,1760 seen 9:47 since 9:43
  - refinery at 288,1280 seen 10:59 since 2:26
  - barracks at 2997,1495 hp 331 since 2:26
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
    13:59; since 13:24 died 13:59; since 12:51 died 14:00; since 13:21 died 14:03; since 13:54 died 14:04;
    since 12:48 died 14:05; since 13:53 died 14:06; since 12:11 died 14:06; since 13:54 died 14:07; since
    13:53 died 14:09; since 14:26 died 14:53; since 14:27 died 14:58
  - goliath since 6:42 died 6:50; since 6:44 died 6:53; since 6:53 died 6:57; since 6:59 died 7:03; since
    7:10 died 7:14; since 7:20 died 7:26; since 7:26 died 7:36; since 7:39 died 7:47; since 7:46 died
    7:50; since 8:24 died 8:38; since 8:37 died 9:34; since 8:37 died 9:35; since 8:24 died 9:36; since
    7:52 died 9:36; since 8:37 died 9:37; since 9:34 died 9:40; since 9:34 died 10:17; since 8:59 died
    10:17; since 10:16 died 12:47; since 11:36 died 13:52; since 12:47 died 13:52; since 10:56 died 13:53;
    since 12:49 died 13:55; since 10:58 died 13:55; since 11:23 died 13:56; since 11:23 died 13:56; since
    8:25 died 13:57; since 12:35 died 13:57; since 10:16 died 13:59; since 13:12 died 13:59; since 13:35
    died 14:02; since 13:33 died 14:19; since 11:24 died 14:25; since 11:23 died 14:26; since 11:21 died
    14:27; since 11:21 died 14:28; since 11:44 died 14:30; since 9:45 died 14:31; since 9:42 died 14:32;
    since 13:22 died 14:33; since 14:06 died 14:50
  - siege tank since 9:35 died 14:08
  - SCV since 2:16 died 3:49; since 7:21 died 7:36; since 9:33 died 9:38; since 8:40 died 9:43; since
    10:02 died 10:11; since 10:50 died 10:51; since 9:36 died 11:37
  - spider mine since 6:19 died 6:20; since 6:17 died 6:20; since 6:20 died 6:20; since 10:00 died 10:02;
    since 10:06 died 10:07; since 10:14 died 10:16; since 11:07 died 11:07; since 11:08 died 11:09; since
    11:05 died 11:10; since 11:06 died 11:11; since 13:19 died 13:20
  - sieged tank since 11:45 died 14:06; since 13:22 died 14:08; since 11:39 died 14:59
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
  - 10:45 to 15:27
