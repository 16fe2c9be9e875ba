version: 1
about: the last time that we were level
map: (3)Tau Cross
time: '18:45'
length: 0:45
opponent: SAIDA
original:
  killed: 750
  lost: 1975
left_out:
- 'finished early: 1 science vessel, 1 hatchery, 2 hydralisks, 1 vulture'
- 'undone and refunded: 1 command center, 1 factory, 1 mutalisk, 1 hydralisk, 2 zerglings'
- 'in the air: 1 barracks, 1 engineering bay'
- 'above ground, though burrowed: 101 spider mines'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,336
  minerals: 418
  gas: 343
  research:
  - carapace
  - flyer carapace 2
  - flyer attacks 2
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 8 zergling at 2893,3843; 3598,2357 hp 23; 3534,2321; 3645,2405 hp 9; 3573,2297 hp 23; 3742,336; 2929,3817;
    3711,288
  - 9 hydralisk at 3758,833 hp 64; 3758,774 hp 65; 3788,856 hp 54; 3765,961 hp 45; 1680,3607; 3737,792;
    3707,868; 1393,3361; 2983,3865
  - 38 drone at 3988,404; 1599,3668; 3864,203; 3956,235; 3988,292; 3988,404; 3956,235; 3988,331; 3860,400;
    3840,203; 3988,380; 3873,319; 2891,3808; 3188,3787; 2979,3781; 1844,3764; 1761,3729; 3188,3932; 3218,3851;
    2891,3804; 3988,301; 3869,367; 1643,3796; 3890,326; 1547,3668; 1760,3712; 3220,3787; 1739,3796; 1571,3667;
    3118,3868; 3988,292; 3188,3851; 3841,292; 1715,3708; 2191,3172; 3188,3956; 3869,312; 3988,380
  - 15 overlord at 3931,289; 3695,327; 3857,398; 3790,258; 3742,323; 3839,313 hp 191; 3792,435 hp 159;
    3898,351; 3756,461; 3949,320; 1703,3664; 3040,3824; 1258,2905 hp 95; 3875,279; 3860,331 hp 181
  - 18 mutalisk at 3760,976 hp 75; 3318,788 hp 53; 3781,1034 hp 42; 3780,991 hp 56; 3778,1032 hp 48; 3276,788
    hp 47; 3491,846 hp 64; 3320,794 hp 72; 3280,789 hp 54; 3763,1053 hp 64; 3275,789; 3329,809; 3300,790;
    3777,1032; 2726,2335; 3666,2314; 3313,2763; 3597,703
  - 4 hatchery at 3776,2224; 1696,3664; 3040,3824; 800,3248
  - lair at 3808,336
  - hydralisk den at 3984,160
  - 2 evolution chamber at 3888,96; 3696,160
  - spire at 3904,160
  - spawning pool at 3696,256
  - 6 sunken colony at 3904,224; 3040,3744; 3680,2304 hp 219; 1792,3648; 3712,2368; 3648,2368
  - 5 extractor at 3808,160; 3136,1152 hp 54; 3936,2048 hp 746; 1472,3712; 2816,3808
theirs:
  start: 288,1456
  minerals: 2867
  gas: 191
  research:
  - spider mines
  - siege mode
  - irradiate
  - vehicle plating 2
  - vehicle weapons 2
  - ion thrusters
  - charon boosters
  units:
  - marine at 816,544
  - 25 vulture at 3337,1310 hp 42; 3241,1313 hp 47; 3349,1278 hp 75; 3314,1249 hp 78; 3357,1239 hp 51;
    3181,1200 hp 57; 3320,1155 hp 42; 3262,1281 hp 71; 3208,1309; 3388,1197; 3355,1173; 3176,1295; 3280,1218;
    3156,1234 hp 59; 3141,1267; 3248,1640; 2376,1073; 948,640; 432,844; 849,638; 736,616; 681,616; 400,888;
    556,1052; 64,1200
  - 21 goliath at 3303,2054 hp 88; 3231,1162 hp 56; 3217,1203 hp 103; 3206,1256 hp 17; 3260,1157; 3548,1939;
    3257,1198; 3240,1238; 3257,1169; 3721,1962; 3634,1913 hp 14; 3244,1383 hp 97; 3576,1408; 3376,1524;
    3283,1609; 2376,1109; 2421,1164; 2078,742; 1936,640; 1146,648; 1206,648
  - 3 siege tank at 3387,1155; 3420,1409; 2119,782
  - 61 SCV at 306,1382 hp 19; 284,2411; 304,1340 hp 6; 377,451; 2670,210 hp 54; 3284,1185 hp 13; 1812,124;
    328,1323 hp 22; 1812,228; 1710,175 hp 55; 139,2411 hp 53; 1750,174 hp 49; 374,509; 199,2514; 1812,267
    hp 37; 1556,107 hp 58; 509,369; 1655,135 hp 57; 1708,75; 1775,188; 484,331; 1780,75 hp 43; 395,643;
    1664,107; 641,1667 hp 56; 209,2513; 360,491; 228,2490; 378,587 hp 55; 508,402; 220,2490 hp 59; 212,2379;
    331,508; 331,508; 1741,203; 331,508; 3332,1125 hp 13; 1716,183 hp 59; 1620,187; 360,491; 188,2474;
    1812,228; 395,643; 414,508; 331,508; 169,2445; 363,491; 363,491; 363,491; 139,2516; 388,491; 331,555;
    129,2588; 139,2443; 107,2587; 107,2484; 1747,228; 1556,107; 331,508; 1812,107; 1844,164
  - 3 science vessel at 3082,1118 energy 85; 3212,1228 energy 38; 736,1296
  - 105 spider mine at 1006,622; 1050,593; 1008,560; 910,564; 887,548; 885,492; 879,639; 944,464; 962,546;
    951,609; 1112,622; 1450,381; 1439,414; 1268,575; 1457,598; 1413,614; 1375,668; 1313,625; 1359,615;
    2499,1494; 309,2715; 2684,1658; 285,2691; 133,2607; 339,2311; 407,2329; 414,2753; 116,2706; 406,2329;
    2320,1859; 2588,1308; 2808,1593; 2321,1125; 2301,1054; 2400,923; 2356,1091; 2376,1041; 2313,808; 2274,1125;
    2279,972; 2370,849; 2299,1105; 2372,980; 2514,1001; 2518,1512; 2568,1568; 2572,1552; 2688,1642; 2761,1579;
    2809,1592; 2801,1552; 2752,1613; 2539,1503; 2815,1645; 2766,1691; 2695,1650; 2758,1572; 2935,1694;
    2953,1672; 2946,1704; 2906,1687; 1740,425; 1653,403; 1657,481; 1468,409; 1447,301; 1670,380; 2992,1680
    hp 17; 2943,1706; 3015,1715; 2560,1315; 3092,1737 hp 10; 3370,1667 hp 17; 3416,1675 hp 19; 2562,1196;
    3051,1676; 3393,1597 hp 11; 3389,1539; 3451,1583; 3616,1701; 3587,1773; 3495,1716; 3460,1870; 3563,1783;
    3591,1646; 3184,1648; 3569,1651; 3119,1642; 3668,1596; 3131,1637; 3605,1551; 3653,1533; 3555,1465;
    3329,1340; 3408,1363; 3426,1418; 3350,1462; 3190,1297; 3455,1341; 3236,1373; 3131,1224; 3216,1392;
    3482,1345; 3204,1232; 3188,1296
  - 4 command center at 288,1456 hp 1485; 512,464; 288,2544; 1664,240
  - 4 comsat station at 384,1472 hp 498 energy 200; 608,480 energy 119; 384,2560 energy 200; 1760,256
    energy 153
  - 22 supply depot at 304,1568 hp 494; 240,1696; 336,1696; 48,1824; 48,1760; 48,1696; 240,1760; 144,1824;
    336,1824; 336,1760; 240,1824; 240,1888; 144,1888; 336,1888; 432,1760; 432,1824; 432,1696; 528,1760;
    432,1888; 528,1824; 528,1696; 624,1760
  - 3 refinery at 288,1280; 416,288; 1536,64
  - academy at 144,1760
  - 9 factory at 512,1424 hp 1024; 512,1520 hp 825; 288,1168 hp 1233; 64,1200; 512,1136 hp 1142; 288,1072;
    512,1232; 64,1008; 64,1104
  - starport at 736,1296
  - control tower at 832,1312
  - science facility at 512,1328
  - machine shop at 608,1440 hp 403
  - 2 armory at 144,1696; 592,352
  - 8 missile turret at 416,480; 192,1472; 480,384; 256,1376; 192,2560; 256,2464; 1632,320; 1728,320
  - bunker at 816,544
neutrals:
- 4000,240 gone; 4000,400 gone; 4000,464 gone; 3936,496 gone; 64,1424 gone; 96,1488 gone; 128,1616 gone;
  192,1616 gone; 96,1552 gone; 4000,208 left 244; 4032,368 left 156; 64,1456 gone; 4032,272 left 316;
  4032,304 left 164; 96,1328 gone; 64,1520 gone; 4032,432 left 372; 64,1360 gone; 288,1280 left 248; 3808,160
  left 856; 3520,1072 left 604; 3328,1072 left 580; 3232,1072 left 564; 3552,1104 left 596; 3360,1040
  left 852; 3456,1040 left 836; 3296,1040 left 780; 320,400 gone; 288,432 gone; 320,464 left 60; 288,496
  left 100; 288,528 left 108; 320,560 gone; 352,624 left 156; 3136,1152 left 2872; 416,288 left 1888;
  3968,2192 left 1060; 3936,2384 left 956; 3968,2320 left 924; 3936,2048 left 3680; 3968,2128 left 1004;
  4000,2224 left 1172; 4000,2256 left 1244; 4000,2160 left 1236; 4000,2288 left 1276; 1856,3824 left 1124;
  1792,3856 left 1236; 1728,3856 left 1220; 1632,3856 left 1244; 1888,3792 left 1076; 1760,3824 left 1076;
  1472,3712 left 3520; 128,2384 left 932; 96,2512 left 980; 64,2480 left 980; 96,2416 left 1020; 256,2384
  left 908; 224,2352 left 948; 3264,3792 left 1196; 1600,3824 left 1180; 3232,3824 left 1180; 3264,3856
  left 1228; 3232,3920 left 1044; 3200,3984 left 1244; 3136,3984 left 1212; 3232,3760 left 1180; 3232,3696
  left 1156; 64,2576 left 1020; 3232,3952 left 1164; 1664,80 left 1188; 1856,112 left 1260; 1728,48 left
  1180; 1824,80 left 1252; 1536,64 left 4280; 1888,176 left 1252; 1856,208 left 1172; 1856,240 left 1252;
  1792,48 left 1284; 2816,3808 left 4880
known:
  opening: 12 hatch
  plan: mutalisks into lurkers
  stage: 3
  their_start: 288,1456
  units:
  - marine at 1228,644 seen 2:47 since 2:29 missing
  - 15 vulture at 3337,1310 hp 42 since 16:39; 3241,1313 hp 47 since 16:45; 3349,1278 hp 75 since 16:51;
    3314,1249 hp 78 since 16:51; 3357,1239 hp 51 since 17:02; 3181,1200 hp 57 since 17:03; 3320,1155 hp
    42 since 17:04; 3262,1281 hp 71 since 17:13; 3388,1197 since 18:03; 3355,1173 since 18:07; 3176,1295
    since 18:07; 3208,1309 since 18:08; 3156,1234 hp 59 since 18:32; 3141,1267 since 18:32; 3280,1218
    since 18:32
  - 12 goliath at 3231,1162 hp 56 since 12:19; 3217,1203 hp 103 since 13:21; 3206,1256 hp 17 since 16:07;
    3260,1157 since 17:37; 3240,1238 since 17:50; 3257,1169 since 17:53; 3257,1198 since 17:54; 3721,1962
    since 18:07; 3244,1383 hp 97 since 18:31; 3408,2136 hp 88 seen 18:38 since 9:41 missing; 3552,1929
    since 17:56; 3633,1931 hp 14 since 18:06 missing
  - 2 siege tank at 3387,1155 since 16:24; 3394,1434 seen 18:32
  - 30 SCV at 3284,1185 hp 13 since 2:20; 3332,1125 hp 13 since 7:26; 717,646 seen 2:39 since 2:24 missing;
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
  - 2 science vessel at 3082,1118 since 14:53; 3212,1228 since 17:39
  - 40 spider mine at 3216,1392 since 18:43; 3204,1232 since 18:44; 3188,1296; 2320,1859 seen 18:24 since
    13:46 burrowed; 2953,1672 seen 18:05 since 14:26 burrowed; 2815,1645 seen 18:15 since 14:26 burrowed;
    2766,1691 seen 18:17 since 14:27 burrowed; 2539,1503 seen 18:19 since 14:27 burrowed; 2935,1694 seen
    17:29 since 14:28 burrowed; 2992,1680 hp 17 seen 17:30 since 15:02 burrowed; 3015,1715 seen 17:29
    since 15:03 burrowed; 2943,1706 seen 17:29 since 15:04 burrowed; 3092,1737 hp 10 seen 17:36 since
    15:20 burrowed; 2906,1687 seen 17:29 since 14:31 burrowed; 2752,1613 seen 18:17 since 14:26 burrowed;
    3370,1667 hp 17 seen 17:42 since 15:40 burrowed; 2572,1552 seen 18:20 since 14:26 burrowed; 2568,1568
    seen 18:20 since 14:26 burrowed; 3416,1675 hp 19 seen 17:42 since 16:02 burrowed; 3051,1676 seen 17:30
    since 16:42 burrowed; 2946,1704 seen 17:29 since 14:30 burrowed; 2801,1552 seen 18:17 since 14:25
    burrowed; 2684,1658 seen 18:18 since 13:48 burrowed; 2688,1642 seen 18:18 since 14:26 burrowed; 3393,1597
    hp 11 seen 17:43 since 17:19 burrowed; 3389,1539 seen 17:45 since 17:21 burrowed; 3451,1583 seen 17:43
    since 17:22 burrowed; 3616,1701 seen 17:41 since 17:36 burrowed; 2761,1579 seen 18:17 since 14:25
    burrowed; 2758,1572 seen 18:17 since 14:26 burrowed; 2808,1593 seen 18:17 since 13:58 burrowed; 2809,1592
    seen 18:16 since 14:25 burrowed; 2560,1315 seen 18:17 since 18:10 burrowed; 2588,1308 seen 18:17 since
    14:26 burrowed; 2562,1196 seen 18:16 since 18:11 burrowed; 2499,1494 seen 18:20 since 13:57 burrowed;
    2518,1512 seen 18:20 since 14:08 burrowed; 2695,1650 seen 18:18 since 14:27 burrowed; 3131,1637 seen
    18:32; 3555,1465 seen 18:37
  - command center at 288,1456 hp 1485 seen 11:03 since 2:28
  - comsat station at 384,1472 hp 498 seen 11:03 since 7:50
  - 5 supply depot at 304,1568 hp 494 seen 10:59 since 2:29; 336,1696 seen 9:47 since 9:36; 240,1696 seen
    9:47 since 9:41; 336,1760 seen 9:47 since 9:42; 240,1760 seen 9:47 since 9:43
  - refinery at 288,1280 seen 10:59 since 2:26
  - barracks at 3549,1195 hp 831 since 2:26 lifted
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
    13:53 died 14:09; since 14:26 died 14:53; since 14:27 died 14:58; since 14:04 died 15:44; since 15:03
    died 15:47; since 14:36 died 15:48; since 15:19 died 15:51; since 14:26 died 15:51; since 15:12 died
    15:51; since 14:27 died 15:52; since 14:40 died 15:52; since 15:13 died 15:55; since 15:03 died 15:55;
    since 15:02 died 15:56; since 15:53 died 16:05; since 15:12 died 16:07; since 15:53 died 16:08; since
    15:53 died 16:40; since 16:37 died 16:54; since 16:45 died 16:58; since 16:37 died 17:02; since 16:40
    died 17:14; since 16:39 died 17:15; since 16:44 died 17:39; since 16:43 died 17:45; since 17:03 died
    18:14
  - goliath since 6:42 died 6:50; since 6:44 died 6:53; since 6:53 died 6:57; since 6:59 died 7:03; since
    7:10 died 7:14; since 7:20 died 7:26; since 7:26 died 7:36; since 7:39 died 7:47; since 7:46 died
    7:50; since 8:24 died 8:38; since 8:37 died 9:34; since 8:37 died 9:35; since 8:24 died 9:36; since
    7:52 died 9:36; since 8:37 died 9:37; since 9:34 died 9:40; since 9:34 died 10:17; since 8:59 died
    10:17; since 10:16 died 12:47; since 11:36 died 13:52; since 12:47 died 13:52; since 10:56 died 13:53;
    since 12:49 died 13:55; since 10:58 died 13:55; since 11:23 died 13:56; since 11:23 died 13:56; since
    8:25 died 13:57; since 12:35 died 13:57; since 10:16 died 13:59; since 13:12 died 13:59; since 13:35
    died 14:02; since 13:33 died 14:19; since 11:24 died 14:25; since 11:23 died 14:26; since 11:21 died
    14:27; since 11:21 died 14:28; since 11:44 died 14:30; since 9:45 died 14:31; since 9:42 died 14:32;
    since 13:22 died 14:33; since 14:06 died 14:50; since 14:16 died 15:45; since 11:21 died 15:47; since
    14:04 died 15:54; since 14:05 died 16:06; since 10:54 died 16:08; since 15:16 died 16:38; since 11:47
    died 16:39; since 12:24 died 17:15; since 9:45 died 17:20; since 13:22 died 17:23; since 16:34 died
    17:27; since 11:22 died 18:07; since 16:37 died 18:39; since 18:25 died 18:43; since 18:03 died 18:44
  - siege tank since 9:35 died 14:08
  - SCV since 2:16 died 3:49; since 7:21 died 7:36; since 9:33 died 9:38; since 8:40 died 9:43; since
    10:02 died 10:11; since 10:50 died 10:51; since 9:36 died 11:37
  - spider mine since 6:19 died 6:20; since 6:17 died 6:20; since 6:20 died 6:20; since 10:00 died 10:02;
    since 10:06 died 10:07; since 10:14 died 10:16; since 11:07 died 11:07; since 11:08 died 11:09; since
    11:05 died 11:10; since 11:06 died 11:11; since 13:19 died 13:20; since 15:43 died 15:46; since 15:42
    died 15:54; since 16:04 died 16:06; since 15:28 died 16:17; since 15:09 died 16:17; since 14:28 died
    16:18; since 15:04 died 16:18; since 16:07 died 16:23; since 16:03 died 16:44; since 16:59 died 17:16;
    since 16:55 died 17:16; since 15:39 died 17:18; since 16:52 died 17:18; since 16:59 died 17:18; since
    17:10 died 17:18; since 17:11 died 17:20; since 17:20 died 17:20; since 17:20 died 17:20; since 17:26
    died 17:31; since 17:23 died 17:34; since 17:32 died 17:36; since 16:47 died 17:36; since 15:59 died
    17:37; since 16:46 died 17:38; since 16:51 died 17:39; since 16:53 died 17:39; since 17:21 died 17:39;
    since 17:22 died 17:39; since 17:36 died 17:39; since 17:19 died 17:39; since 15:59 died 17:40; since
    17:40 died 17:55; since 17:31 died 17:56; since 17:44 died 17:57; since 17:41 died 17:57; since 17:31
    died 17:58; since 18:24 died 18:25; since 16:00 died 18:33; since 16:46 died 18:33
  - sieged tank since 11:45 died 14:06; since 13:22 died 14:08; since 11:39 died 14:59; since 15:19 died
    16:10; since 15:53 died 17:15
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
  - 10:45 to 18:38
