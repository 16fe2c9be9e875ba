version: 1
about: 1 mutalisk, 1 sunken colony, 4 zerglings against 1 science vessel, 4 vultures, 1 goliath
map: (2)Destination
time: '21:05'
length: 0:45
opponent: SAIDA
original:
  killed: 275
  lost: 1925
left_out:
- 'finished early: 3 goliaths, 8 zerglings, 2 vultures'
- 'undone and refunded: 3 goliaths, 4 zerglings'
- 'in the air: 1 barracks, 1 engineering bay'
- 'above ground, though burrowed: 124 spider mines'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 1056,272
  minerals: 241
  gas: 1278
  research:
  - flyer carapace 2
  - missile attacks 2
  - flyer attacks 2
  - ventral sacs
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 3 larva at 298,986; 296,1855; 2727,2288
  - 22 zergling at 2769,2329; 2769,2329; 2878,1277; 346,924; 330,981; 346,981; 416,948; 554,1556; 259,995;
    2902,1766; 253,1027; 279,1857; 279,1857; 2717,2278; 2717,2278; 2757,1296; 2757,1296; 287,1032; 2902,1728;
    482,1659; 297,1048; 2883,1244
  - hydralisk at 434,970
  - 31 drone at 2964,1220; 2913,2281; 372,811; 2964,1246; 479,1139; 2932,2400; 2860,1220; 2880,2420; 276,811;
    363,788; 139,1771; 215,1808; 159,1810; 226,1780; 179,804; 139,1675; 163,811; 2862,2332; 2932,2292;
    203,897; 256,1694; 355,836; 267,811; 2983,1285; 2846,2332; 2996,1355; 2921,1300; 139,1675; 276,842;
    224,1783; 2902,1324
  - 16 overlord at 581,1383; 236,993; 2784,2288; 196,906; 432,1072; 191,923; 2816,1264; 246,868; 443,1104;
    191,966; 284,1741; 337,881; 310,944; 207,937; 254,918; 245,1006
  - 7 mutalisk at 773,1165; 1545,1288 hp 114; 1442,1334 hp 114; 772,1165 hp 60; 890,1154; 855,1173; 2737,1518
    hp 53
  - 4 hatchery at 288,944; 288,1808; 2816,1264; 2784,2288
  - spawning pool at 176,1056
  - 5 sunken colony at 448,1760; 2720,1248; 384,960; 384,1792; 2784,2208
  - 4 extractor at 2912,1088; 64,960; 288,1632; 2784,2464
theirs:
  start: 2112,3824
  minerals: 1689
  gas: 223
  research:
  - spider mines
  - siege mode
  - irradiate
  - vehicle plating 2
  - vehicle weapons 3
  - ion thrusters
  - charon boosters
  units:
  - 4 marine at 1104,3264; 1104,3264; 1104,3264; 1104,3264
  - 26 vulture at 1648,3792; 1872,3568; 1520,3888; 1744,3984; 1776,400 hp 26; 1704,378; 1740,360; 1660,240;
    2550,1492; 1768,432; 1871,1026; 2000,1285; 2259,1396 hp 77; 2467,1528; 2446,1565; 2185,1399 hp 71;
    2434,1532; 2217,1367; 2350,1967; 2211,1969; 1799,2296; 1388,3211; 1353,3215; 1652,3864; 1792,3824;
    1920,3728
  - 30 goliath at 1692,301; 1377,364; 1631,323; 1273,400 hp 119; 1328,400 hp 108; 1494,299; 816,365; 1607,260
    hp 88; 1876,433; 1457,271; 1412,358; 2040,432; 2256,469; 1920,432; 2402,1525; 2291,1425; 2292,1461;
    2253,1953; 2228,2353; 2302,2121; 1578,3047; 1873,2751; 1617,3007; 1421,3182; 1320,3648; 1501,3672;
    1744,3664; 1792,3728; 2272,3600; 1792,3504
  - 5 siege tank at 1457,369; 1807,442; 1563,430; 1741,397; 2039,1318
  - 60 SCV at 147,2996; 2144,3755 hp 47; 2708,3284; 1165,433 hp 50; 915,3453; 183,2908 hp 58; 988,3567;
    2947,3251; 2724,3173 hp 7; 2719,3245; 932,3636; 2144,3702 hp 6; 196,2972; 107,3975; 885,3405; 75,2804;
    107,2906; 2168,3691; 2562,4027; 2819,3173 hp 59; 75,2900; 836,3456; 107,3956 hp 19; 889,3506; 2940,3108;
    2836,3284; 107,2947; 2714,3124; 2909,3214; 2791,3239; 84,2804; 107,2908; 811,3509 hp 22; 107,3968
    hp 20; 107,2836; 166,2909; 2795,3284; 2940,3108; 988,3636; 193,2962; 107,3956; 855,3591; 107,2769
    hp 27; 2650,3252; 107,3956; 2819,3173; 988,3636 hp 56; 186,2908; 173,3906; 111,2769; 932,3636; 932,3636;
    107,3956; 1139,417; 2724,3208; 2857,3108; 186,2835; 75,2861; 843,3587; 2780,3252
  - 4 science vessel at 1735,1124 energy 73; 1606,1091 energy 123; 1776,1200 energy 114; 2498,1656 energy
    67
  - 127 spider mine at 193,3650; 227,3552; 375,3699; 440,3918; 147,3652; 362,3696; 435,3785; 379,3991;
    688,2063 hp 6; 698,2056 hp 16; 717,2080; 349,2587; 368,2739; 449,2858; 335,2625; 388,2732; 345,3020;
    356,2703; 278,2658; 405,2688; 479,2813; 688,2064 hp 6; 721,2074 hp 16; 1452,3182; 1502,3160; 1492,3113;
    1489,3169; 1397,3047; 1387,3018; 1385,3038; 1489,3134; 1501,3085; 1442,2884; 1433,2849; 1438,2915
    hp 10; 1092,2911; 1200,2834; 1257,2928; 1229,2866; 1276,3048; 1312,2917; 1190,2913; 1327,2973; 557,2690;
    474,2612; 480,2517; 1226,2318; 1280,2243; 1324,2321; 1203,2200 hp 10; 1391,1983 hp 10; 1446,2055;
    1522,2327; 1560,2164; 1579,2215; 1609,2186; 1633,2333; 1509,2110; 1545,2397; 1555,2361; 1479,1951;
    1523,2036; 1360,2064; 1480,2362; 1587,2320; 1377,1883 hp 19; 1568,2361; 1642,2617; 1681,2131; 1607,2563;
    1598,2150; 1425,1846; 1363,1776; 1546,2565; 1436,1787; 1691,2642; 1289,1920; 1437,1663; 1635,1246;
    1739,537; 1816,639; 1816,712; 1787,634; 1744,720; 1815,551; 1545,1179; 1553,1112; 1825,823; 1886,549;
    1842,618; 1999,450; 1992,428; 1680,240; 1848,700; 2184,461; 2064,512; 1450,1412; 1490,1290; 1488,1461;
    1468,1688; 1432,1435; 1630,896; 1494,1773; 1476,1626 hp 9; 1371,1468; 1397,1595 hp 19; 1318,1424;
    1611,1028; 1283,1360; 1616,1035; 1499,1631; 1458,1401; 1543,1361; 1471,1255; 1533,1218; 1891,1377;
    2013,1398; 1725,1279; 1816,1332; 2299,2078; 1927,1310; 1994,1334; 2285,2037; 2013,1247; 2252,2031;
    2224,1360; 1856,1035
  - 5 command center at 2112,3824 hp 1482; 992,3472; 256,3856; 256,2864; 2784,3120
  - 5 comsat station at 1088,3488 energy 159; 2208,3840 energy 200; 352,3872 energy 200; 352,2880 energy
    200; 2880,3136 energy 200
  - 23 supply depot at 2096,3904; 2416,3776; 2416,3840; 2416,3712; 2416,3968; 2512,4032; 2512,3904; 2512,3968;
    2512,3840; 2512,3776; 2512,3712; 2608,3776; 2608,3840; 2416,3648; 2512,3648; 2608,3648; 2512,3520;
    2512,3584; 2608,3584; 2512,3456; 2512,3328; 2608,3520; 1968,3808
  - 4 refinery at 2112,3648 hp 697; 768,3424; 160,3040; 3008,3104
  - academy at 2416,3904
  - 10 factory at 1920,3728 hp 1136; 1568,3728 hp 1238; 1568,3824 hp 1230; 1792,3408 hp 824; 1792,3504
    hp 1177; 1792,3728; 1792,3600; 1792,3824; 1792,3920; 2272,3600
  - starport at 2016,3216 hp 1083
  - control tower at 2112,3232
  - science facility at 2016,3312
  - machine shop at 2016,3744 hp 720
  - 2 armory at 2416,4032; 1072,3360
  - 10 missile turret at 2208,3776; 2112,3968; 960,3552; 1056,3552; 224,3936; 320,3936; 160,2880; 224,2944;
    2752,3200; 2848,3200
  - bunker at 1104,3264
neutrals:
- 2272,3984 gone; 2304,3920 gone; 2304,3760 gone; 2336,3792 gone; 864,208 left 308; 864,368 left 116;
  864,400 left 372; 2304,3856 gone; 896,432 left 332; 864,304 left 236; 2336,3824 gone; 896,112 left 340;
  2304,3952 gone; 864,144 left 476; 832,240 left 596; 2304,3696 gone; 832,272 left 628; 2336,3888 gone;
  2112,3648 left 0; 1056,96 left 1616; 2272,560 left 748; 2144,496 left 684; 2048,496 left 676; 2272,656
  left 812; 2208,496 left 852; 2304,624 left 988; 2304,736 left 3160; 800,3568 gone; 800,3600 left 92;
  768,3536 left 180; 928,3632 gone; 1024,3632 gone; 800,3504 gone; 896,3664 left 140; 960,3664 left 52;
  768,3424 left 992; 2304,592 left 1116; 2112,464 left 1148; 3008,1232 left 676; 2912,1088 left 2872;
  3008,1392 left 628; 3008,1328 left 652; 3008,1200 left 668; 3040,1264 left 1092; 3040,1360 left 1300;
  3040,1296 left 1212; 64,3984 left 64; 96,4016 gone; 192,4016 gone; 64,3920 gone; 32,3888 gone; 352,752
  left 980; 320,784 left 852; 288,752 left 1052; 64,3856 gone; 416,784 left 996; 224,784 left 884; 192,752
  left 1228; 128,1648 left 1268; 96,1744 left 972; 64,960 left 3560; 96,1840 left 908; 64,1712 left 1348;
  96,1680 left 1164; 128,784 left 1212; 288,1632 left 3328; 2976,2256 left 1204; 32,2896 left 956; 32,2864
  left 1020; 64,2768 left 884; 64,2832 left 844; 64,2928 left 908; 64,2960 left 916; 32,2800 left 1068;
  96,1776 left 1132; 160,3040 left 3816; 2976,2384 left 1244; 64,1808 left 1220; 2720,3312 left 1372;
  2752,3280 left 1260; 3008,3104 left 4224; 2880,3280 left 1236; 2976,2416 left 1300; 2976,2320 left 1268;
  2944,2448 left 1364; 2784,3312 left 1324; 3008,2352 left 1428; 2784,2464 left 4816; 2944,3280 left 1452;
  2848,3312 left 1460; 2656,3280 left 1492; 1312,3856 gone
known:
  opening: overpool
  plan: mutalisks into lurkers
  stage: 3
  their_start: 2112,3824
  units:
  - marine at 2163,3580 seen 2:35 since 2:26 missing
  - 15 vulture at 2550,1492 since 20:41; 769,302 seen 20:55 since 20:13; 737,300 seen 20:55 since 20:13;
    801,333 hp 26 seen 20:55 since 20:13; 1102,336 seen 20:55 since 20:16; 2430,1558 seen 21:04 since
    20:41; 2185,1396 hp 77 seen 21:04 since 20:42; 2464,1483 seen 21:04 since 20:42 missing; 1994,1334
    hp 71 seen 20:59 since 20:43; 2486,1523 seen 21:04 since 20:44 missing; 2240,1360 seen 21:04 since
    20:50; 1070,178 seen 20:53 since 20:50; 1097,210 seen 20:53 since 20:51; 2091,2118 seen 21:01 since
    20:58 missing; 2360,1908 seen 21:04
  - 20 goliath at 1020,336 seen 20:55 since 18:40; 816,432 hp 119 seen 20:55 since 19:48; 704,356 hp 108
    seen 20:55 since 19:50; 750,477 seen 20:55 since 19:51; 862,464 seen 20:55 since 19:53; 783,463 seen
    20:55 since 19:59; 808,395 seen 20:55 since 20:05; 1102,272 seen 20:55 since 20:13; 715,464 seen 20:55
    since 20:13; 1001,489 seen 20:55 since 20:13; 829,464 hp 88 seen 20:55 since 20:14; 2077,821 seen
    20:42 since 20:16; 1103,312 seen 20:54 since 20:21; 1070,403 seen 20:54 since 20:26; 2330,1525 seen
    21:04 since 20:46; 2228,1425 seen 21:04 since 20:57; 2198,2224 seen 21:03 since 20:58 missing; 2199,1466
    seen 21:04 since 20:59; 2061,2065 seen 21:02 since 21:00; 2168,2429 seen 21:04 since 21:02
  - 5 siege tank at 1071,398 seen 20:55 since 20:13; 1616,1136 seen 20:45 since 20:42 missing; 1039,435
    seen 20:53 since 19:20; 859,520 seen 20:55 since 18:38; 895,494 seen 20:55 since 19:51
  - 30 SCV at 847,491 hp 50 seen 20:55 since 1:56; 2260,3867 seen 2:35 since 1:56 missing; 2187,3877 seen
    10:49 since 1:57; 2260,3828 seen 2:35 since 1:57 missing; 2144,3691 hp 47 seen 10:50 since 1:57; 2292,3883
    seen 2:35 since 1:58 missing; 2260,3926 seen 2:35 since 1:58 missing; 1926,3044 hp 7 seen 16:46 since
    1:58 missing; 2151,3882 hp 58 seen 10:46 since 1:58; 2260,3786 seen 10:50 since 2:31; 2168,3691 hp
    6 seen 10:50 since 6:57; 2144,3771 seen 10:50 since 6:59; 2278,3890 seen 7:02 since 7:00 missing;
    1035,3135 hp 58 seen 16:44 since 7:00 missing; 2182,3877 seen 7:16 since 7:02 missing; 844,1704 seen
    16:02 since 7:03 missing; 2260,3871 hp 19 seen 10:46 since 7:04 missing; 2440,3678 seen 10:36 since
    7:14 missing; 2188,3877 seen 10:49 since 9:15; 2146,3877 seen 10:46 since 9:21; 2292,3828 hp 21 seen
    10:50 since 9:37; 2254,3882 seen 10:49 since 9:39; 2187,3881 seen 10:48 since 9:42; 2033,3235 hp 20
    seen 11:45 since 10:08; 2260,3877 seen 10:50 since 10:13; 1990,3704 seen 10:50 since 10:33 missing;
    2260,3956 seen 10:46 since 10:34; 559,2788 hp 27 seen 16:25 since 16:18 missing; 1068,3156 hp 57 seen
    17:19 since 17:17 missing; 922,497 seen 20:55 since 18:36
  - 4 science vessel at 1735,1124 since 15:47; 1606,1091 since 18:01; 1776,1200 since 19:58; 2498,1656
    since 20:57
  - 11 spider mine at 721,2074 hp 16 seen 20:04 since 16:23 burrowed; 717,2080 seen 16:51 since 16:24
    burrowed; 688,2063 hp 6 seen 20:44 since 16:24 burrowed; 688,2064 hp 6 seen 20:04 since 16:24 burrowed;
    1545,2397 seen 18:16 since 18:15; 2064,512 seen 20:00 since 19:59; 1886,549 seen 20:00; 1992,428 seen
    20:01 since 20:00 burrowed; 698,2056 hp 16 seen 20:44 since 15:51 burrowed; 1425,1846 seen 20:23 since
    18:17 burrowed; 1927,1310 seen 20:59
  - command center at 2112,3824 hp 1482 seen 10:50 since 1:55
  - 2 comsat station at 2208,3840 seen 10:50 since 9:37; 1088,3488 seen 9:39 since 9:38
  - 6 supply depot at 2096,3904 seen 10:46 since 1:56; 2416,3776 seen 10:46 since 2:26; 2416,3712 seen
    10:46 since 7:15; 2416,3840 seen 10:46 since 10:08; 2512,3712 seen 10:46 since 10:12; 2512,3776 seen
    10:42 since 10:13
  - refinery at 2112,3648 hp 697 seen 11:41 since 1:56
  - barracks at 841,325 hp 989 seen 20:55 since 19:47
  - academy at 2416,3904 seen 10:46 since 10:10
  - 5 factory at 1920,3728 hp 1136 seen 11:41 since 6:55; 1792,3408 hp 824 seen 16:47 since 9:01; 1568,3728
    hp 1238 seen 10:46 since 9:11; 1568,3824 hp 1230 seen 10:46 since 9:12; 1792,3504 hp 1177 seen 11:45
    since 9:31
  - starport at 2016,3216 hp 752 seen 11:45 since 11:30 unfinished
  - machine shop at 2016,3744 hp 720 seen 11:41 since 6:57
  - 2 missile turret at 2208,3776 seen 10:50 since 6:58; 2112,3968 seen 10:46 since 7:00
  - bunker at 1104,3264 seen 16:47 since 6:49
  killed:
  - vulture since 4:38 died 5:51; since 5:26 died 6:02; since 6:01 died 6:46; since 6:07 died 6:49; since
    4:01 died 9:37; since 13:35 died 13:51; since 13:32 died 14:05; since 13:30 died 14:59; since 13:30
    died 14:59; since 13:29 died 15:02; since 14:35 died 15:02; since 14:54 died 15:03; since 14:42 died
    15:16; since 14:58 died 15:17; since 14:41 died 15:18; since 14:30 died 15:20; since 13:17 died 15:22;
    since 15:02 died 15:23; since 14:43 died 15:24; since 12:49 died 15:25; since 14:40 died 15:26; since
    14:58 died 15:26; since 14:32 died 15:28; since 14:35 died 15:29; since 15:02 died 15:30; since 14:32
    died 15:33; since 14:41 died 15:34; since 14:42 died 15:35; since 15:00 died 15:35; since 15:34 died
    15:53; since 15:35 died 15:59; since 15:36 died 16:02; since 15:36 died 16:05; since 15:48 died 16:10;
    since 17:15 died 18:35; since 17:12 died 18:37; since 16:02 died 18:37; since 18:11 died 18:41; since
    15:37 died 18:45; since 18:13 died 18:46; since 16:08 died 18:47; since 17:15 died 18:49; since 16:01
    died 18:50; since 16:03 died 18:51; since 18:27 died 18:56; since 17:15 died 18:57; since 15:49 died
    18:58; since 18:14 died 19:11; since 18:14 died 19:18; since 18:12 died 19:19; since 18:14 died 19:19;
    since 18:14 died 19:20; since 18:14 died 19:21; since 17:16 died 19:21; since 18:11 died 19:22; since
    18:13 died 19:23; since 18:15 died 19:24; since 18:08 died 19:25; since 18:15 died 19:27; since 16:02
    died 19:34; since 18:14 died 19:36; since 18:13 died 19:38; since 19:17 died 19:39; since 18:20 died
    19:39; since 18:40 died 19:40; since 18:15 died 19:42; since 18:15 died 19:46; since 18:14 died 19:46;
    since 18:49 died 19:48; since 18:14 died 19:49; since 18:41 died 19:49; since 18:37 died 19:49; since
    16:02 died 19:51
  - goliath since 7:02 died 7:11; since 9:11 died 9:17; since 6:50 died 9:36; since 8:23 died 9:38; since
    7:18 died 10:06; since 9:17 died 10:08; since 9:11 died 10:08; since 8:22 died 10:10; since 8:23 died
    10:11; since 9:36 died 10:30; since 10:11 died 10:31; since 10:09 died 10:35; since 10:09 died 10:36;
    since 10:08 died 10:38; since 8:23 died 10:39; since 10:33 died 10:40; since 10:37 died 10:41; since
    10:36 died 10:42; since 11:33 died 11:38; since 11:34 died 11:39; since 11:37 died 12:48; since 12:38
    died 12:50; since 8:24 died 13:05; since 12:51 died 13:17; since 12:50 died 13:31; since 12:38 died
    13:34; since 12:44 died 13:35; since 13:19 died 13:40; since 10:13 died 13:40; since 13:34 died 14:16;
    since 12:39 died 14:18; since 9:03 died 14:32; since 12:50 died 14:37; since 12:19 died 14:38; since
    13:04 died 14:39; since 11:41 died 14:40; since 12:18 died 14:43; since 13:35 died 14:45; since 14:02
    died 14:49; since 8:24 died 14:54; since 10:44 died 14:55; since 13:59 died 15:00; since 13:52 died
    15:02; since 14:20 died 15:03; since 14:00 died 15:08; since 11:37 died 15:13; since 13:06 died 15:13;
    since 9:06 died 15:16; since 16:45 died 18:34; since 18:23 died 18:37; since 18:25 died 18:43; since
    16:45 died 18:46; since 16:11 died 18:47; since 16:45 died 19:02; since 16:46 died 19:05; since 18:26
    died 19:14; since 16:45 died 19:15; since 18:19 died 19:17; since 16:45 died 19:17; since 18:14 died
    19:33; since 16:45 died 19:35; since 16:45 died 19:38; since 18:39 died 19:43; since 16:47 died 19:46;
    since 16:45 died 19:49; since 18:13 died 19:53; since 19:46 died 19:56; since 19:51 died 20:03; since
    19:52 died 20:07; since 19:52 died 20:14; since 19:51 died 20:18; since 20:01 died 20:34; since 19:17
    died 20:36; since 19:59 died 20:36; since 20:13 died 20:37
  - siege tank since 12:50 died 15:35; since 13:07 died 15:47
  - SCV since 2:40 died 6:35; since 9:02 died 9:04; since 1:57 died 9:10; since 9:22 died 9:34; since
    7:00 died 10:09; since 1:57 died 10:10; since 2:18 died 10:11; since 1:57 died 10:57; since 10:38
    died 11:31; since 12:51 died 14:52; since 6:58 died 15:24; since 15:17 died 16:03; since 16:42 died
    18:21; since 7:00 died 19:04; since 19:49 died 19:56; since 6:58 died 20:41
  - spider mine since 5:46 died 6:26; since 6:00 died 6:29; since 6:21 died 6:29; since 6:24 died 6:31;
    since 6:02 died 6:31; since 6:21 died 6:32; since 6:24 died 6:32; since 6:21 died 6:34; since 6:07
    died 6:34; since 6:02 died 6:34; since 14:35 died 14:46; since 14:42 died 15:02; since 15:01 died
    15:03; since 14:50 died 15:03; since 15:07 died 15:08; since 14:42 died 15:18; since 15:06 died 15:27;
    since 14:41 died 15:55; since 14:41 died 15:57; since 15:09 died 15:58; since 15:41 died 15:59; since
    15:05 died 15:59; since 15:00 died 16:00; since 15:09 died 16:00; since 15:06 died 16:01; since 15:00
    died 16:01; since 15:49 died 16:02; since 14:42 died 16:02; since 15:41 died 16:03; since 15:04 died
    16:04; since 15:07 died 16:05; since 14:45 died 16:05; since 16:02 died 16:06; since 15:58 died 16:06;
    since 14:46 died 16:07; since 14:42 died 16:08; since 14:58 died 16:08; since 16:07 died 16:08; since
    16:05 died 16:09; since 14:48 died 16:09; since 14:43 died 16:09; since 16:06 died 16:10; since 14:43
    died 16:10; since 15:51 died 16:10; since 14:42 died 16:11; since 14:42 died 16:11; since 15:43 died
    16:11; since 16:09 died 16:11; since 15:40 died 16:12; since 15:40 died 16:12; since 14:32 died 16:13;
    since 16:12 died 16:13; since 16:10 died 16:14; since 15:45 died 16:14; since 15:03 died 16:15; since
    14:45 died 16:15; since 15:04 died 16:15; since 15:55 died 16:15; since 14:42 died 16:16; since 16:14
    died 16:16; since 15:46 died 16:16; since 15:03 died 16:17; since 15:05 died 16:17; since 15:47 died
    16:17; since 15:56 died 16:18; since 16:04 died 16:19; since 16:06 died 16:19; since 16:13 died 16:19;
    since 16:08 died 16:20; since 16:13 died 16:20; since 15:06 died 16:21; since 16:15 died 16:21; since
    16:01 died 16:21; since 16:19 died 16:22; since 16:19 died 16:22; since 16:19 died 16:23; since 16:19
    died 16:23; since 15:09 died 16:23; since 16:19 died 16:24; since 15:52 died 16:24; since 16:18 died
    16:24; since 16:20 died 16:24; since 15:53 died 16:25; since 16:18 died 16:25; since 16:19 died 16:25;
    since 16:18 died 16:25; since 16:23 died 16:28; since 16:23 died 16:48; since 15:51 died 16:51; since
    17:14 died 17:16; since 17:17 died 17:19; since 17:19 died 17:20; since 18:12 died 18:14; since 18:45
    died 18:46; since 18:46 died 19:52; since 19:51 died 19:52; since 19:59 died 20:00; since 20:00 died
    20:00; since 20:03 died 20:04; since 20:03 died 20:04; since 20:03 died 20:04; since 20:03 died 20:04;
    since 20:04 died 20:04; since 20:03 died 20:04; since 20:03 died 20:04; since 18:18 died 20:22; since
    18:16 died 20:22
  - sieged tank since 9:35 died 14:19; since 13:08 died 15:39; since 13:59 died 15:43; since 10:39 died
    15:46; since 9:12 died 15:51; since 10:07 died 15:52
  looks:
  - 1:50 to 2:31
  - 6:53 to 7:13
  - '9:14'
  - '9:34'
  - 10:04 to 10:45
  contacts:
  - 2:21 to 2:31
  - '4:01'
  - 4:32 to 7:13
  - '7:33'
  - 8:13 to 8:24
  - 8:54 to 9:34
  - 10:04 to 10:55
  - 11:25 to 11:35
  - 12:15 to 17:28
  - 17:58 to 21:00
