version: 1
about: 4 mutalisks, 31 zerglings, 5 sunken colonies against 17 goliaths, 4 siege tanks, 2 vultures
map: (2)Heartbreak Ridge
time: '11:55'
length: 0:45
opponent: SAIDA
set_aside: true
original:
  killed: 150
  lost: 1925
left_out:
- 'finished early: 2 mutalisks, 1 ultralisk cavern, 6 zerglings, 1 supply depot, 1 vulture'
- 'undone and refunded: 4 vultures, 1 mutalisk, 1 evolution chamber, 2 zerglings'
- 'in the air: 1 barracks, 1 engineering bay'
- 'above ground, though burrowed: 22 spider mines'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 288,1232
  minerals: 517
  gas: 280
  research:
  - carapace
  - flyer carapace
  - pneumatized carapace
  - metabolic boost
  units:
  - 41 zergling at 586,2110; 545,2098; 549,2058; 457,2098; 565,2079 hp 16; 482,2068; 560,2132; 544,2116;
    608,2076; 581,2037; 564,2158; 581,2077; 604,2114 hp 28; 418,2105; 516,2067; 410,2050; 532,2047; 450,2082;
    1325,2896; 386,2108; 402,2108; 583,2155 hp 29; 466,2066; 579,2131; 439,1988; 599,2021 hp 12; 562,2112
    hp 30; 547,2080 hp 19; 430,2089; 500,2051; 603,2136; 631,2905; 390,2145; 540,2161; 540,2161; 1415,2838;
    416,1274; 416,1274; 239,1274; 239,1274; 703,2869
  - 48 drone at 107,1172; 107,1227; 590,2786; 587,2686; 227,1226; 416,2201; 320,1158; 490,2223; 299,2187;
    139,1099; 227,1244; 294,1140; 209,1263; 523,2793; 139,1332; 344,1099; 496,2256; 331,2187; 540,2816;
    651,2788; 596,2667; 299,2123; 734,2699; 331,2123; 178,1227; 409,2173; 2508,2903 hp 20; 107,1252; 331,2181;
    217,1181; 208,1408; 724,2679; 355,2132; 355,2187; 139,1276; 139,1131; 708,2667; 336,2080; 224,1264;
    471,2292; 683,2667; 331,2080; 331,2244; 419,2130 hp 34; 174,1161; 684,2746; 331,2204; 139,1184
  - 16 overlord at 228,1291; 241,1280; 329,1172; 670,2832; 522,2136; 320,208; 267,1199; 384,1221; 479,2160
    hp 187; 383,1286; 191,1268; 215,1197; 294,1151; 370,1241; 335,1258 hp 123; 292,1226
  - 23 mutalisk at 2490,1895 hp 63; 2816,1007 hp 112; 2799,1007 hp 86; 2844,993 hp 70; 1863,1640 hp 94;
    3030,1637 hp 56; 1872,1652 hp 41; 2734,1021 hp 60; 2676,1014 hp 52; 2158,1852 hp 69; 2105,1779 hp
    100; 1854,1647 hp 9; 1464,1749 hp 89; 3159,1538 hp 110; 2331,1792 hp 75; 2833,1009 hp 81; 2265,1889
    hp 85; 538,2086; 537,2085; 514,2160; 530,2094; 416,1273; 231,1273
  - 4 hatchery at 480,2160; 416,1232; 672,2832; 320,208 hp 1148
  - hive at 288,1232
  - queen's nest at 464,1056
  - ultralisk cavern at 496,1120
  - spire at 384,1056
  - spawning pool at 400,1120
  - 7 sunken colony at 192,1344; 640,2112 hp 52; 672,1952; 640,2176 hp 84; 480,2016; 768,2848; 544,2016
  - 3 extractor at 288,1056; 512,2336; 448,2816
theirs:
  start: 3808,1840
  minerals: 626
  gas: 163
  research:
  - spider mines
  - siege mode
  - vehicle plating
  - vehicle weapons
  - ion thrusters
  - charon boosters
  units:
  - marine at 3728,1056
  - 13 vulture at 1183,1769 hp 27; 1118,1773 hp 34; 1003,2304; 1150,1762; 1063,2176; 1167,1840 hp 41;
    2475,2733; 3664,1744; 3384,1000; 3258,892; 3344,993; 3585,1363; 3584,1680
  - 22 goliath at 864,2437; 974,2246; 980,2030; 2064,1318; 903,2372 hp 43; 988,1912; 2872,1285; 982,1957;
    942,2278; 938,2152 hp 80; 975,2076 hp 41; 1009,2198; 906,2122 hp 87; 2598,1608; 932,2311; 976,1876;
    979,1996; 939,2223; 879,2405; 961,1828; 1543,1512; 3312,986 hp 22
  - 2 siege tank at 1031,2272; 2768,1475 hp 66
  - 41 SCV at 3956,1820; 3988,1876 hp 59; 3584,811; 3956,1739; 3836,1787; 3836,1707; 3836,1707; 3958,1935;
    3925,1821; 3609,891; 3932,1828; 3924,1707; 3699,931; 3763,916; 3624,811; 3956,1865 hp 3; 3684,888;
    3971,1940; 3887,1828; 3796,852; 3807,2220; 3764,997; 3916,1714; 3982,1779; 3774,907; 3837,1786 hp
    32; 3764,932; 930,2344; 3796,979; 3963,1932; 3796,916; 3954,1834; 3763,934; 3988,1779; 3740,916; 3678,998
    hp 51; 965,2124; 3764,843; 3956,1880; 3711,997; 3988,1836
  - 23 spider mine at 2574,1652; 2452,1702; 2448,1680 hp 18; 2769,1386; 1351,143; 2769,1331; 1429,143;
    1466,213; 2270,1382; 2240,1369; 2013,1365; 1680,1520; 1898,1377; 3792,2739; 2036,1388; 3808,2852;
    1133,1889; 1070,1874; 1122,1786; 1089,1776; 1087,2150; 1158,1925; 3261,879
  - 3 sieged tank at 976,2336; 1007,2108; 1012,2040
  - 2 command center at 3808,1840 hp 1484; 3616,944 hp 1497
  - 2 comsat station at 3904,1856 energy 58; 3712,960 energy 200
  - 17 supply depot at 3792,1920 hp 492; 3760,2048; 3856,2048; 4048,2176; 4048,2048; 4048,2112; 3952,2048;
    3856,2112; 3952,2176; 3760,2112; 3856,2176; 3664,2112 hp 486; 3760,2176; 3664,2176 hp 487; 3856,2240;
    3952,2240; 3760,2240
  - 2 refinery at 3808,1664 hp 742; 3584,768
  - academy at 3952,2112
  - 5 factory at 3584,1776 hp 1060; 3584,1680 hp 1131; 3584,1584 hp 1215; 3808,1456; 3584,1488 hp 1233
  - starport at 3360,2256
  - control tower at 3456,2272
  - science facility at 3360,1936
  - machine shop at 3680,1792 hp 712
  - 2 armory at 3664,2048 hp 708; 3504,1056 hp 734
  - 4 missile turret at 3712,896; 3616,1088; 3904,1792; 3808,1760
  - bunker at 3728,1056
neutrals:
- 96,1200 left 604; 128,1072 left 348; 4000,1904 left 348; 4032,1872 left 404; 4032,1840 left 556; 4000,1808
  left 260; 3968,1680 left 388; 96,1360 left 356; 96,1296 left 548; 4000,1968 left 588; 64,1264 left 764;
  96,1104 left 388; 64,1232 left 732; 64,1168 left 772; 4000,1712 left 612; 4032,1776 left 644; 64,1328
  left 892; 4032,1936 left 812; 3808,1664 left 2304; 288,2256 left 860; 288,2064 left 740; 288,2096 left
  868; 288,2160 left 820; 288,2224 left 828; 256,2128 left 956; 288,1056 left 2728; 256,2192 left 956;
  3808,880 left 764; 3808,944 left 716; 3808,816 left 924; 3840,848 left 956; 3808,1008 left 780; 3840,976
  left 844; 3840,912 left 748; 512,2336 left 3440; 3584,768 left 3440; 768,2672 left 1196; 544,2672 left
  1132; 640,2672 left 1212; 672,2640 left 1268; 608,2640 left 1348; 736,2640 left 1260; 2240,1616 left
  928; 1984,1280 left 1664; 448,2816 left 4400; 1856,1392 left 896; 2112,1792 left 1808; 1824,1488 left
  920; 1856,1456 left 912; 1888,1360 left 904; 1824,1424 left 960; 2272,1648 left 984; 2208,1712 left
  976; 2272,1584 left 984; 3840,112 gone
known:
  opening: 12 hatch
  plan: mutalisks into ultralisks
  stage: 4
  their_start: 3808,1840
  units:
  - marine at 2929,1259 seen 2:45 since 2:30 missing
  - 10 vulture at 1003,2304 since 10:28; 2475,2733 since 11:29; 1053,1940 hp 27 seen 11:41 since 9:03;
    1033,2176 since 10:06; 2001,1574 seen 11:19 since 10:08 missing; 2113,1349 hp 34 seen 11:20 since
    10:09 missing; 1101,2016 hp 41 seen 11:49 since 10:18; 3254,917 since 11:51 missing; 3403,1116 seen
    11:53 since 11:52; 3436,1164 seen 11:53 since 11:52
  - 22 goliath at 980,2030 since 7:17; 974,2246 since 7:18; 864,2437 since 7:19; 2064,1318 since 7:52;
    2872,1285 since 7:52; 903,2372 hp 43 since 7:53; 906,2122 hp 87 since 8:54; 938,2152 hp 80 since 8:55;
    1009,2198 since 8:55; 942,2278 since 8:55; 975,2076 hp 41 since 8:55; 2598,1608 since 8:57; 932,2311
    since 9:01; 939,2223 since 11:15; 879,2405 since 11:19; 1543,1512 since 11:28; 988,1912 seen 11:32
    since 7:51; 982,1957 seen 11:32 since 8:03 missing; 979,1996 seen 11:53 since 10:20 missing; 1624,1007
    seen 11:31 since 10:50; 1586,1006 seen 11:32 since 11:24; 3309,985 hp 22 seen 11:54 since 11:45
  - 2 siege tank at 1031,2272 since 11:12; 2882,1361 hp 66 seen 11:53 since 11:42 missing
  - 34 SCV at 965,2124 since 7:19; 930,2344 since 11:00; 3956,1820 seen 10:29 since 2:19; 3624,844 seen
    11:45 since 2:21; 3932,1826 seen 10:29 since 2:22; 3836,1707 seen 10:29 since 2:22; 3970,1936 seen
    10:25 since 2:23; 3584,811 seen 11:42 since 2:23; 3934,1820 seen 10:29 since 2:23; 3975,1876 hp 59
    seen 10:25 since 2:23; 3836,1787 seen 10:29 since 2:23; 3864,1707 seen 10:28 since 2:24; 3956,1741
    seen 10:29 since 2:24 missing; 3911,1736 seen 10:25 since 2:24; 3608,844 seen 11:43 since 7:18 missing;
    3626,1002 seen 11:43 since 7:19; 3686,907 seen 7:20 since 7:19; 3719,972 seen 7:20 since 7:19; 3690,916
    seen 7:20; 3704,911 seen 7:20; 3710,904 seen 7:20; 3831,1765 hp 3 seen 10:29 since 8:57; 3835,2258
    hp 32 seen 10:25 since 10:04; 3979,1865 seen 10:25 since 10:04; 3979,1864 seen 10:26 since 10:04;
    3956,1879 seen 10:29 since 10:04; 3836,1787 seen 10:29 since 10:04; 3936,1813 seen 10:29 since 10:04;
    3956,1739 hp 51 seen 10:29 since 10:04; 3952,1865 seen 10:25 since 10:05 missing; 3992,2265 seen 10:25
    since 10:05; 3988,1835 seen 10:29 since 10:05; 3914,1707 seen 10:26 since 10:20; 3626,1001 seen 11:41
  - 3 sieged tank at 1012,2040 since 10:08; 1007,2108 since 10:04; 976,2336 since 10:32
  - 2 command center at 3808,1840 hp 1484 seen 10:29 since 2:21; 3616,944 hp 1497 seen 11:49 since 7:18
  - comsat station at 3904,1856 seen 10:29 since 10:04
  - 16 supply depot at 3792,1920 hp 492 seen 10:29 since 2:22; 3760,2048 seen 10:29 since 2:24; 3664,2112
    hp 486 seen 10:29 since 10:02; 3664,2176 hp 487 seen 10:29 since 10:02; 3760,2112 seen 10:29 since
    10:03; 3760,2176 seen 10:29 since 10:03; 3856,2048 seen 10:29 since 10:03; 3856,2112 seen 10:29 since
    10:04; 3856,2176 seen 10:25 since 10:04; 3952,2048 seen 10:25 since 10:05; 4048,2048 seen 10:25 since
    10:07; 4048,2112 seen 10:25 since 10:08; 3952,2176 seen 10:25 since 10:08; 4048,2176 seen 10:25 since
    10:08; 3856,2240 hp 302 seen 10:25 since 10:11 unfinished; 3952,2240 hp 209 seen 10:25 since 10:22
    unfinished
  - 2 refinery at 3808,1664 hp 742 seen 10:29 since 2:20; 3584,768 seen 11:45 since 7:18
  - barracks at 1679,1705 since 2:19 lifted
  - academy at 3952,2112 seen 10:25 since 10:07
  - 5 factory at 3584,1776 hp 1060 seen 10:29 since 7:46; 3584,1680 hp 1131 seen 10:29 since 7:46; 3584,1584
    hp 1215 seen 10:29 since 7:47; 3584,1488 hp 1233 seen 11:49 since 7:47; 3808,1456 seen 10:29 since
    7:54
  - starport at 3360,2256 seen 10:29 since 10:01
  - control tower at 3456,2272 seen 10:29 since 10:03
  - machine shop at 3680,1792 hp 712 seen 10:29 since 7:47
  - 2 armory at 3664,2048 hp 708 seen 10:29 since 8:09; 3504,1056 hp 734 seen 11:53 since 11:40
  - 3 missile turret at 3616,1088 seen 11:49 since 8:57; 3904,1792 seen 10:29 since 10:04; 3808,1760 hp
    83 seen 10:29 since 10:17 unfinished
  - bunker at 3728,1056 seen 7:20 since 7:19
  killed:
  - vulture since 4:00 died 4:39; since 4:38 died 4:42; since 5:08 died 7:01; since 5:46 died 7:06; since
    10:06 died 11:07; since 10:59 died 11:27
  - goliath since 7:50 died 7:54; since 10:03 died 10:06; since 10:05 died 10:18; since 10:06 died 10:20;
    since 10:06 died 10:20; since 7:18 died 10:31; since 7:19 died 10:45; since 11:39 died 11:42; since
    11:39 died 11:46; since 11:43 died 11:48
  - SCV since 2:15 died 3:30; since 2:22 died 10:03; since 10:03 died 10:15; since 7:51 died 10:23
  - spider mine since 5:33 died 5:37; since 5:39 died 5:42; since 5:44 died 5:47; since 5:55 died 5:56;
    since 5:49 died 5:58; since 5:58 died 6:48; since 10:54 died 10:59; since 10:56 died 10:59
  looks:
  - '2:21'
  - '7:13'
  - 7:43 to 8:13
  - 9:54 to 10:24
  - 11:35 to 11:45
  contacts:
  - 2:21 to 2:41
  - 3:51 to 4:12
  - '4:32'
  - '5:02'
  - 5:22 to 7:13
  - 7:43 to 8:13
  - 8:54 to 9:04
  - 9:24 to 9:34
  - 9:54 to 11:55
