version: 1
about: 19 mutalisks against 12 goliaths, 5 vultures, 1 science vessel, ...
map: (4)Fighting Spirit
time: '14:47'
length: 0:45
opponent: SAIDA
original:
  killed: 825
  lost: 425
left_out:
- 'undone and refunded: 1 ultralisk cavern, 1 factory, 3 vultures'
- 'finished early: 1 hatchery, 2 vultures, 1 comsat station, 2 SCVs'
- 'in the air: 1 barracks, 1 engineering bay'
- 'above ground, though burrowed: 62 spider mines'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,3792
  minerals: 524
  gas: 1349
  research:
  - carapace
  - flyer carapace
  - pneumatized carapace
  - metabolic boost
  units:
  - 7 larva at 3704,3865; 2418,3784; 3751,1728; 2433,3777; 3866,3752; 3724,3865; 3867,3803
  - zergling at 3800,3499
  - 28 drone at 3956,3836 hp 28; 3869,3748; 2579,3879; 3867,3743; 3870,1766; 3864,3659; 3600,3968; 3924,3924;
    3988,3851; 3840,3662 hp 24; 2530,3847; 2612,3860; 3956,1748; 2315,3956; 2452,3956; 3844,1844; 2548,3956;
    3869,1692; 2548,3988; 3869,1783; 3892,1579; 3871,1675; 3946,1771; 3956,1780; 3899,3749; 1218,3622;
    2437,3882; 3922,3861
  - 17 overlord at 3808,1712; 3791,3845; 3914,3725; 3744,3750; 3696,3664; 3861,3839; 2464,3824; 3834,3873;
    3885,3723; 3791,3834; 3793,3891; 3904,3811; 3734,3836; 3736,3749; 3792,3839; 2156,2133 hp 102; 3902,3695
  - 24 mutalisk at 1318,1143 hp 31; 1313,1151 hp 36; 1321,1166 hp 55; 1197,992 hp 50; 1172,969 hp 27;
    2540,2343 hp 35; 1195,975 hp 54; 3108,2866 hp 42; 1179,976 hp 106; 1187,980 hp 116; 1189,982 hp 40;
    1191,972 hp 35; 1172,971 hp 39; 1194,975 hp 77; 1171,976 hp 96; 1199,977 hp 114; 3087,2869 hp 25;
    1169,968 hp 86; 2534,2401 hp 31; 1177,977 hp 39; 1199,975 hp 39; 1194,975 hp 80; 1194,974 hp 87; 3430,3764
  - 4 hatchery at 3680,3824; 3808,1712; 2464,3824; 2080,2064
  - hive at 3808,3792
  - queen's nest at 3696,3744
  - evolution chamber at 3760,3968
  - spire at 3680,3968
  - spawning pool at 3856,3936
  - 3 sunken colony at 3712,3680; 2368,3808; 3712,1696
  - 3 extractor at 3808,3616 hp 175; 3904,1888; 2688,3904
theirs:
  start: 288,240
  minerals: 647
  gas: 270
  research:
  - spider mines
  - siege mode
  - irradiate
  - vehicle plating
  - vehicle weapons
  - ion thrusters
  - charon boosters
  units:
  - 2 marine at 656,1152; 656,1152
  - 11 vulture at 777,1176 hp 46; 1032,1472 hp 73; 777,1215 hp 70; 1032,1430 hp 69; 584,528; 368,560;
    940,1337; 520,890; 616,496; 288,496; 64,464
  - 13 goliath at 672,1249; 739,1268; 632,1112 hp 88; 1032,1513 hp 103; 741,1301 hp 95; 1000,1392 hp 123;
    704,1240; 672,1217; 704,1208; 672,1185; 640,1185; 705,1272; 423,1177
  - siege tank at 592,1191
  - 54 SCV at 166,211; 139,372; 320,107; 345,150; 139,212; 218,212; 1660,107 hp 51; 1602,124 hp 55; 1730,107;
    1819,203; 107,340; 344,138; 218,284; 452,1317; 1672,167 hp 22; 1675,187; 190,317; 280,895; 107,284;
    139,145; 508,1396; 1820,203; 383,1396 hp 42; 1734,228; 508,1389; 107,235; 1604,187; 1594,232; 363,1332;
    245,676; 1579,187; 203,212; 363,1396; 331,1268; 331,1324; 184,318 hp 24; 604,1108; 107,180; 442,1236;
    363,1236; 363,1310; 362,1268; 339,1268; 442,1236; 211,203; 361,1331; 1675,75; 427,1236; 1675,75; 1588,75;
    1516,107; 1515,168; 288,240; 512,1264
  - science vessel at 1008,1265 hp 5 energy 48
  - 62 spider mine at 754,1139; 2883,408; 720,1104; 817,1148; 885,1177; 792,1065; 855,1122; 829,1229;
    852,1178; 841,1064; 736,1175; 691,1294; 726,1266; 945,1282; 943,1195; 922,1138; 967,1308; 934,1357;
    977,1226; 1061,1198; 1050,1316; 1125,1205; 1082,1370; 1076,1298; 1481,1402; 1484,1497; 1619,1579;
    1609,1527; 1580,1602; 1567,1554; 1528,1550; 1650,1498; 1885,1645; 1649,1586; 1856,1559; 1765,1556;
    1756,1598; 1765,1708; 1910,1536; 1744,1680; 1827,1666; 1978,1614; 1953,1659; 1881,1728; 1992,1789;
    2005,1770; 1997,1836; 1926,1707; 1968,1849; 1887,1823; 1987,1857; 2043,1852; 2021,1890; 1774,351;
    1417,345; 1867,377; 1434,342; 1764,354; 1511,305; 1407,267; 1451,292; 2041,1560
  - sieged tank at 602,857
  - 3 command center at 288,240; 512,1264; 1664,240
  - 3 comsat station at 384,256 energy 16; 608,1280 energy 200; 1760,256
  - 20 supply depot at 304,352 hp 491; 400,160; 144,96; 624,32; 48,32; 48,96; 144,32; 720,96; 624,96 hp
    498; 496,160; 592,160; 688,160; 592,224 hp 496; 496,288; 496,224 hp 497; 688,224; 528,96; 528,32;
    432,96; 592,288
  - 3 refinery at 288,64; 480,1440; 1888,160
  - academy at 720,32
  - 5 factory at 288,496 hp 1247; 512,464 hp 1146; 64,464 hp 1240; 288,592 hp 1233; 288,784 hp 1223
  - starport at 64,560
  - control tower at 160,576
  - science facility at 512,560
  - machine shop at 384,512 hp 738
  - 2 armory at 432,352 hp 724; 528,1152
  - 6 missile turret at 480,1344; 416,1280; 192,256; 256,160; 1632,160; 1760,192
  - bunker at 656,1152
neutrals:
- 4000,3888 left 284; 128,400 left 92; 96,336 gone; 96,272 gone; 96,208 left 12; 96,144 left 44; 4000,3760
  left 476; 4000,3696 left 300; 4000,3824 left 396; 4000,3920 left 532; 64,240 left 452; 3968,3952 left
  452; 96,368 left 228; 4032,3792 left 708; 4032,3856 left 668; 64,176 left 364; 4032,3728 left 660; 64,304
  left 644; 288,64 left 1416; 3776,2960 left 764; 3776,2864 left 892; 3776,2736 left 924; 3744,2704 left
  948; 3808,2896 left 1004; 3808,2832 left 948; 3808,3616 left 2096; 3808,2768 left 964; 352,1424 left
  468; 320,1360 left 564; 288,1328 left 740; 320,1296 left 476; 320,1232 left 428; 320,1200 left 532;
  288,1264 left 580; 3616,2688 left 3128; 480,1440 left 2896; 2592,3984 left 1100; 2272,3952 left 1196;
  2432,3984 left 1092; 2304,3984 left 1100; 2400,4016 left 1244; 2464,4016 left 1268; 3904,1888 left 3624;
  2688,3904 left 3680; 4000,1712 left 1164; 2560,4016 left 1236; 4000,1744 left 1180; 4000,1808 left 1212;
  4000,1584 left 1212; 3936,1552 left 1204; 4032,1776 left 1252; 1504,80 left 1428; 1664,48 left 1444;
  1728,48 left 1468; 1632,80 left 1436; 1760,80 left 1436; 1472,112 left 1444; 1472,144 left 1452; 1600,48
  left 1460; 1888,160 left 4928
known:
  opening: overpool
  plan: mutalisks into ultralisks
  stage: 4
  their_start: 288,240
  units:
  - marine at 1161,1334 seen 2:52 since 2:31 missing
  - 4 vulture at 1204,1365 hp 47 seen 14:33 since 12:27 missing; 1023,1371 hp 73 seen 14:46 since 13:46;
    1014,1326 hp 70 seen 14:35 since 13:46 missing; 997,1339 hp 69 seen 14:46 since 14:30
  - 6 goliath at 1969,1986 seen 14:17 since 6:41 missing; 1969,1986 seen 14:18 since 8:21 missing; 1033,1416
    hp 103 seen 14:46 since 9:52; 1970,1987 hp 66 seen 14:19 since 9:54 missing; 1968,1985 hp 95 seen
    14:18 since 12:59 missing; 985,1306 hp 123 seen 14:46 since 13:00
  - 18 SCV at 833,1319 seen 2:28 since 2:25 missing; 346,172 seen 10:45 since 2:32 missing; 108,299 seen
    10:50 since 2:34; 302,809 hp 55 seen 3:50 since 3:45 missing; 3368,2873 hp 51 seen 14:04 since 3:46
    missing; 374,999 hp 24 seen 10:57 since 3:46 missing; 141,372 seen 10:50 since 9:21; 235,293 hp 42
    seen 10:42 since 10:39 missing; 320,107 seen 10:42 since 10:40; 320,142 seen 10:42 since 10:41; 139,372
    seen 10:50 since 10:43; 58,598 hp 24 seen 10:50 since 10:43; 139,349 seen 10:50 since 10:45; 173,284
    seen 10:50 since 10:45; 139,308 seen 10:50 since 10:47; 107,299 seen 10:50 since 10:48; 121,299 seen
    10:50 since 10:48; 218,284 seen 10:50
  - science vessel at 1008,1265 hp 5 since 13:34
  - command center at 288,240 seen 10:50 since 10:39
  - comsat station at 384,256 seen 10:50 since 10:38
  - 12 supply depot at 304,352 hp 491 seen 11:03 since 2:32; 592,224 hp 496 seen 10:50 since 10:37; 496,288
    seen 10:50 since 10:37; 688,224 seen 10:50 since 10:37; 496,224 hp 497 seen 10:46 since 10:37; 592,160
    seen 10:46 since 10:38; 688,160 seen 10:46 since 10:38; 496,160 seen 10:46 since 10:38; 720,96 seen
    10:46 since 10:39; 624,96 hp 498 seen 10:46 since 10:39; 400,160 seen 10:46 since 10:39; 624,32 seen
    10:46 since 10:39
  - refinery at 288,64 seen 10:42 since 10:40
  - barracks at 2930,2893 hp 634 since 10:36 lifted
  - academy at 720,32 seen 10:46 since 10:39
  - 5 factory at 288,496 hp 1247 seen 11:03 since 2:36; 512,464 hp 1146 seen 11:07 since 8:40; 288,592
    hp 1233 seen 11:07 since 8:44; 288,784 hp 1223 seen 11:07 since 8:48; 64,464 hp 1240 seen 10:50 since
    10:43
  - starport at 64,560 hp 353 seen 10:50 since 10:43 unfinished
  - machine shop at 384,512 hp 738 seen 11:03 since 8:41
  - engineering bay at 338,1051 hp 846 seen 11:07 since 11:01
  - armory at 432,352 hp 724 seen 11:03 since 8:41
  - 2 missile turret at 256,160 seen 10:42 since 10:40; 192,256 seen 10:50 since 10:47
  - bunker at 656,1152 seen 11:11 since 6:41
  killed:
  - vulture since 3:46 died 4:44; since 4:43 died 4:47; since 5:14 died 6:32; since 10:24 died 10:32;
    since 10:50 died 12:38; since 11:18 died 12:42; since 11:12 died 12:46; since 12:52 died 13:19; since
    12:27 died 13:20; since 12:25 died 13:21; since 11:03 died 13:23; since 11:17 died 13:30; since 12:25
    died 13:32; since 11:22 died 13:32; since 9:26 died 13:43; since 12:27 died 13:43; since 11:18 died
    13:45; since 10:50 died 13:46; since 11:53 died 13:47; since 11:23 died 13:49; since 12:24 died 13:49;
    since 13:41 died 13:50; since 13:00 died 13:52; since 13:01 died 13:59; since 14:29 died 14:37; since
    14:29 died 14:37
  - goliath since 10:39 died 10:43; since 10:40 died 10:45; since 10:42 died 10:56; since 9:24 died 10:58;
    since 10:45 died 10:59; since 9:21 died 10:59; since 10:47 died 11:02; since 10:33 died 11:19; since
    8:48 died 12:26; since 10:41 died 12:26; since 7:16 died 12:46; since 8:23 died 13:06; since 7:15
    died 13:09; since 11:01 died 13:18; since 8:22 died 13:20; since 10:34 died 13:21; since 7:14 died
    13:29; since 8:15 died 13:31; since 12:16 died 13:31; since 11:02 died 13:32; since 8:48 died 13:44;
    since 8:48 died 13:46; since 12:16 died 13:51; since 10:51 died 13:55; since 8:48 died 13:59; since
    13:00 died 14:03; since 11:02 died 14:05; since 10:56 died 14:24; since 11:14 died 14:26; since 12:52
    died 14:26; since 8:23 died 14:29
  - siege tank since 10:49 died 11:24; since 11:14 died 14:01
  - SCV since 2:53 died 3:45; since 8:48 died 13:50
  - spider mine since 6:16 died 6:16; since 6:16 died 6:17; since 6:16 died 6:17; since 10:49 died 10:50;
    since 13:03 died 13:36; since 13:12 died 13:38; since 13:12 died 13:38; since 13:12 died 13:38; since
    13:12 died 13:38; since 13:12 died 13:38; since 13:02 died 14:28; since 13:00 died 14:30; since 14:32
    died 14:34; since 14:32 died 14:34; since 13:01 died 14:34; since 13:00 died 14:35; since 13:04 died
    14:35; since 14:33 died 14:35; since 14:35 died 14:37; since 14:37 died 14:38; since 14:37 died 14:40
  - sieged tank since 12:26 died 13:54; since 9:22 died 13:56; since 11:14 died 13:58
  looks:
  - 10:35 to 10:45
  contacts:
  - 2:31 to 2:51
  - '3:41'
  - '4:12'
  - '4:42'
  - '5:12'
  - 6:12 to 6:33
  - '7:13'
  - '7:43'
  - '8:13'
  - 8:44 to 8:54
  - 9:14 to 9:24
  - 9:44 to 9:54
  - 10:14 to 14:47
