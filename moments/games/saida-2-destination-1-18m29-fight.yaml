version: 1
about: 9 mutalisks, 7 hydralisks, 4 sunken colonies, ... against 18 vultures, 6 goliaths, 2 science vessels
map: (2)Destination
time: '18:29'
length: 0:45
opponent: SAIDA
original:
  killed: 2300
  lost: 750
left_out:
- 'undone and refunded: 1 siege tank, 1 mutalisk, 1 creep colony'
- 'finished early: 3 hydralisks, 4 zerglings'
- 'in the air: 1 barracks, 1 engineering bay'
- 'above ground, though burrowed: 84 spider mines'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 1056,272
  minerals: 269
  gas: 910
  research:
  - flyer carapace 2
  - missile attacks
  - flyer attacks
  - ventral sacs
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 11 larva at 222,1859; 1114,232; 1014,649; 2874,1305; 272,991; 944,637; 289,995; 278,1849; 2893,1282;
    1120,268; 950,644
  - 10 zergling at 1230,356; 1230,356; 963,312; 1089,352; 1026,228; 1114,313; 1114,313; 999,335; 2525,1482;
    2506,1512
  - 11 hydralisk at 1077,380; 1047,403; 1026,380; 1081,426; 1039,357; 1018,633; 557,1216; 987,357; 955,284;
    1114,272; 2714,2265
  - 35 drone at 2964,1220; 2932,2283; 372,811; 448,1760; 2862,1199; 227,952; 2911,1143; 2922,1231; 2932,2356;
    299,838; 363,779; 139,1771; 139,1812; 107,1803; 320,1719; 139,952; 344,1707; 139,923; 2928,2389; 2932,2292;
    907,316; 1088,228; 170,822; 1112,139; 344,1675; 180,779; 1112,139; 267,811; 2996,1284; 2932,2420;
    2877,1131; 2941,1301; 171,1675; 222,1783; 2900,1300
  - 16 overlord at 288,1808; 985,347; 2784,2288; 991,190; 1118,273; 293,958; 2817,1255; 1042,191; 1181,386;
    923,291; 1002,287; 1103,206; 1105,334; 1063,271 hp 143; 974,234; 973,328
  - 9 mutalisk at 1027,294 hp 65; 1022,301 hp 103; 1058,300 hp 56; 1059,304 hp 118; 1026,296 hp 118; 1029,301
    hp 59; 1048,306 hp 5; 1028,294; 1024,299 hp 65
  - 5 hatchery at 288,944; 288,1808; 2816,1264; 2784,2288; 960,592
  - lair at 1056,272 hp 346
  - hydralisk den at 784,384
  - evolution chamber at 816,448
  - spire at 768,256
  - spawning pool at 176,1056
  - 8 sunken colony at 2720,1248; 384,960; 384,1792; 2784,2208; 992,416; 960,480; 1152,160; 1152,352
  - 5 extractor at 1056,96 hp 634; 2912,1088; 64,960; 288,1632; 2784,2464
theirs:
  start: 2112,3824
  minerals: 1756
  gas: 552
  research:
  - spider mines
  - siege mode
  - irradiate
  - vehicle plating 2
  - vehicle weapons 2
  - ion thrusters
  - charon boosters
  units:
  - 4 marine at 1104,3264; 1104,3264; 1104,3264; 1104,3264
  - 43 vulture at 1584,416 hp 66; 1530,521; 1617,268; 1692,384; 1536,456 hp 42; 1590,378; 1685,257 hp
    56; 1400,521 hp 24; 1648,3792; 1872,3568; 1656,381; 1650,262; 1645,348 hp 73; 1433,548 hp 51; 1736,392
    hp 76; 1666,294 hp 13; 1628,1090; 2040,912; 1612,1200; 1627,1127; 1777,582; 1718,348; 1520,3888; 1744,3984;
    1784,768; 1656,907; 1792,672; 1659,1129; 1801,625; 1584,1280; 1612,1159; 1760,425; 1692,1072 hp 79;
    1658,1050; 1728,872; 1488,1720 hp 77; 1431,1499; 1595,1112 hp 71; 1488,1686; 1488,1760; 1464,3110;
    1656,2716; 1656,2682
  - 20 goliath at 1488,1550; 1784,504; 1677,327; 1859,618; 1484,316; 1818,847; 1470,1120; 1593,1244; 2032,797
    hp 101; 1577,1162; 2036,872; 1463,1644; 1635,1003 hp 111; 1800,471; 1779,542; 1624,315; 1385,1151
    hp 118; 1528,2456; 1653,2645; 1485,3075
  - 2 siege tank at 1684,1412; 1308,3242
  - 60 SCV at 196,2996; 2167,3771 hp 47; 146,3858; 868,3553; 836,3456; 107,2954 hp 58; 922,3525; 843,3531;
    2836,3252 hp 7; 107,3988; 854,3519; 2144,3691 hp 6; 2708,3284 hp 38; 205,2972; 124,3937; 854,3433;
    175,2836; 139,2908; 2144,3691; 2564,4027; 932,3604 hp 59; 75,2900; 2260,3723; 922,3419; 107,3898 hp
    19; 843,3580; 2894,3108; 2180,3770; 186,2908; 988,3604; 1028,3604; 196,3988; 2292,3804; 107,2907;
    932,3525 hp 21; 107,3972 hp 20; 166,2908; 75,2859; 2795,3270; 2940,3108; 988,3560; 159,2980; 107,3853;
    909,3524; 112,2779 hp 27; 196,3988; 107,3899; 108,3966; 971,3636 hp 56; 107,2900; 134,3891; 107,2772;
    2277,3668; 925,3531; 2168,3944; 75,3883; 1808,1845; 932,3604; 2883,3106; 107,2836
  - 2 science vessel at 1355,381 energy 34; 1352,543 hp 160 energy 9
  - 84 spider mine at 193,3650; 227,3552; 375,3699; 440,3918; 147,3652; 362,3696; 435,3785; 379,3991;
    688,2063 hp 6; 698,2056 hp 16; 717,2080; 349,2587; 368,2739; 449,2858; 335,2625; 388,2732; 345,3020;
    356,2703; 278,2658; 405,2688; 479,2813; 688,2064 hp 6; 721,2074 hp 16; 1452,3182; 1502,3160; 1492,3113;
    1489,3169; 1397,3047; 1387,3018; 1385,3038; 1489,3134; 1501,3085; 1442,2884; 1433,2849; 1438,2915
    hp 10; 1092,2911; 1200,2834; 1257,2928; 1229,2866; 1276,3048; 1312,2917; 1190,2913; 1327,2973; 557,2690;
    474,2612; 480,2517; 1226,2318; 1280,2243; 1324,2321; 1203,2200 hp 10; 1391,1983 hp 10; 1446,2055;
    1522,2327; 1560,2164; 1579,2215; 1609,2186; 1633,2333; 1509,2110; 1545,2397; 1555,2361; 1479,1951;
    1523,2036; 1360,2064; 1480,2362; 1587,2320; 1377,1883 hp 19; 1568,2361; 1642,2617; 1485,1768; 1681,2131;
    1607,2563; 1598,2150; 1425,1846; 1363,1776; 1546,2565; 1436,1787; 1691,2642; 1512,1803; 1289,1920;
    1654,890; 1437,1663; 1536,1479; 1617,920; 1635,1246
  - 5 command center at 2112,3824 hp 1482; 992,3472; 256,3856; 256,2864; 2784,3120
  - 5 comsat station at 1088,3488 energy 179; 2208,3840 energy 200; 352,3872 energy 200; 352,2880 energy
    200; 2880,3136 energy 107
  - 22 supply depot at 2096,3904; 2416,3776; 2416,3840; 2416,3712; 2416,3968; 2512,4032; 2512,3904; 2512,3968;
    2512,3840; 2512,3776; 2512,3712; 2608,3776; 2608,3840; 2416,3648; 2512,3648; 2608,3648; 2512,3520;
    2512,3584; 2608,3584; 2512,3456; 2512,3328; 2608,3520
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
- 2272,3984 gone; 2304,3920 gone; 2304,3760 gone; 2336,3792 left 44; 864,208 left 332; 864,368 left 116;
  864,400 left 372; 2304,3856 gone; 896,432 left 332; 864,304 left 284; 2336,3824 gone; 896,112 left 340;
  2304,3952 gone; 864,144 left 476; 832,240 left 596; 2304,3696 left 124; 832,272 left 628; 2336,3888
  gone; 2112,3648 left 240; 1056,96 left 1888; 2272,560 left 748; 2144,496 left 684; 2048,496 left 676;
  2272,656 left 812; 2208,496 left 852; 2304,624 left 988; 2304,736 left 3160; 800,3568 left 244; 800,3600
  left 324; 768,3536 left 348; 928,3632 left 156; 1024,3632 left 140; 800,3504 left 220; 896,3664 left
  396; 960,3664 left 324; 768,3424 left 1656; 2304,592 left 1116; 2112,464 left 1148; 3008,1232 left 836;
  2912,1088 left 3464; 3008,1392 left 780; 3008,1328 left 820; 3008,1200 left 844; 3040,1264 left 1188;
  3040,1360 left 1316; 3040,1296 left 1228; 64,3984 left 344; 96,4016 left 224; 192,4016 left 216; 64,3920
  left 264; 32,3888 left 256; 352,752 left 1116; 320,784 left 1020; 288,752 left 1116; 64,3856 left 232;
  416,784 left 1156; 224,784 left 1060; 192,752 left 1372; 128,1648 left 1348; 96,1744 left 1124; 64,960
  left 4208; 96,1840 left 1076; 64,1712 left 1420; 96,1680 left 1188; 128,784 left 1356; 288,1632 left
  3960; 2976,2256 left 1364; 32,2896 left 1220; 32,2864 left 1252; 64,2768 left 1164; 64,2832 left 1124;
  64,2928 left 1196; 64,2960 left 1188; 32,2800 left 1268; 96,1776 left 1292; 160,3040 left 4304; 2976,2384
  left 1380; 64,1808 left 1372; 2720,3312 left 1412; 2752,3280 left 1420; 3008,3104 left 4880; 2880,3280
  left 1428; 2976,2416 left 1420; 2976,2320 left 1428; 2944,2448 left 1452; 2784,3312 left 1452; 1312,3856
  gone
known:
  opening: overpool
  plan: mutalisks into lurkers
  stage: 3
  their_start: 2112,3824
  units:
  - marine at 2163,3580 seen 2:35 since 2:26 missing
  - 34 vulture at 1530,521 since 15:49; 1536,456 hp 42 since 16:02; 1400,521 hp 24 since 16:08; 1433,548
    hp 51 since 17:12; 1545,427 hp 66 since 15:37; 1670,315 seen 18:24 since 16:01; 1672,383 seen 18:24
    since 16:02; 1789,851 hp 56 seen 18:21 since 16:02 missing; 1679,282 seen 18:24 since 16:03; 1631,383
    seen 18:24 since 17:15; 1544,353 hp 73 seen 18:27 since 17:15; 1768,880 hp 13 seen 18:22 since 17:15
    missing; 1550,307 seen 18:27 since 17:16; 2017,626 seen 18:27 since 18:08 missing; 1559,2197 hp 71
    seen 18:20 since 18:11; 2017,626 hp 76 seen 18:27 since 18:11 missing; 1543,2262 hp 77 seen 18:20
    since 18:12; 1662,1124 seen 18:24 since 18:13; 1784,824 seen 18:24 since 18:13 missing; 2017,626 seen
    18:27 since 18:13 missing; 1920,1056 seen 18:24 since 18:14; 1480,1972 seen 18:20 since 18:14; 1488,1863
    seen 18:20 since 18:14; 1540,1808 seen 18:19 since 18:14 missing; 1558,2043 seen 18:20 since 18:14;
    1506,1810 hp 79 seen 18:18 since 18:14 missing; 1520,2024 seen 18:20 since 18:14; 1617,2265 seen 18:20
    since 18:14; 1605,2199 seen 18:20 since 18:15; 1572,2221 seen 18:20 since 18:15; 1482,1934 seen 18:20
    since 18:15; 1487,1902 seen 18:20 since 18:15; 1523,2326 seen 18:20; 1785,816 seen 18:28 since 18:27
  - 17 goliath at 1484,316 since 16:45; 1875,705 seen 18:26 since 16:11 missing; 1481,2023 seen 18:20
    since 16:45; 1736,392 seen 18:24 since 16:45; 1879,705 seen 18:28 since 16:45; 1792,1072 seen 18:24
    since 16:45; 1167,1678 seen 18:22 since 16:45; 1196,1929 seen 18:21 since 16:45; 1514,2294 seen 18:20
    since 16:45; 2025,957 seen 18:28 since 16:46; 1560,2222 seen 18:20 since 16:47; 1162,1629 hp 118 seen
    18:24 since 18:13; 1489,1827 hp 111 seen 18:20 since 18:14; 2040,905 hp 101 seen 18:28 since 18:19;
    1704,379 seen 18:24 since 18:23; 1784,816 seen 18:25 missing; 1784,818 seen 18:26 missing
  - 31 SCV at 1277,3315 seen 16:47 since 1:56; 2260,3867 seen 2:35 since 1:56 missing; 2187,3877 seen
    10:49 since 1:57; 2260,3828 seen 2:35 since 1:57 missing; 2144,3691 hp 47 seen 10:50 since 1:57; 2292,3883
    seen 2:35 since 1:58 missing; 2260,3926 seen 2:35 since 1:58 missing; 1926,3044 hp 7 seen 16:46 since
    1:58 missing; 2151,3882 hp 58 seen 10:46 since 1:58; 2260,3786 seen 10:50 since 2:31; 2168,3691 hp
    6 seen 10:50 since 6:57; 2260,3880 seen 10:49 since 6:58; 2144,3771 seen 10:50 since 6:59; 1832,2845
    hp 38 seen 16:51 since 7:00 missing; 2278,3890 seen 7:02 since 7:00 missing; 1035,3135 hp 58 seen
    16:44 since 7:00 missing; 2182,3877 seen 7:16 since 7:02 missing; 844,1704 seen 16:02 since 7:03 missing;
    2260,3871 hp 19 seen 10:46 since 7:04 missing; 2440,3678 seen 10:36 since 7:14 missing; 2188,3877
    seen 10:49 since 9:15; 2146,3877 seen 10:46 since 9:21; 2292,3828 hp 21 seen 10:50 since 9:37; 2254,3882
    seen 10:49 since 9:39; 2187,3881 seen 10:48 since 9:42; 2033,3235 hp 20 seen 11:45 since 10:08; 2260,3877
    seen 10:50 since 10:13; 1990,3704 seen 10:50 since 10:33 missing; 2260,3956 seen 10:46 since 10:34;
    559,2788 hp 27 seen 16:25 since 16:18 missing; 1068,3156 hp 57 seen 17:19 since 17:17 missing
  - 2 science vessel at 1355,381 since 15:47; 1352,543 hp 160 since 18:01
  - 10 spider mine at 721,2074 hp 16 seen 16:51 since 16:23 burrowed; 717,2080 seen 16:51 since 16:24
    burrowed; 698,2056 hp 16 seen 16:52 since 15:51 burrowed; 688,2063 hp 6 seen 16:52 since 16:24 burrowed;
    688,2064 hp 6 seen 16:51 since 16:24 burrowed; 1545,2397 seen 18:16 since 18:15; 1485,1768 seen 18:16;
    1425,1846 seen 18:20 since 18:17; 1512,1803 seen 18:20 since 18:18; 1289,1920 seen 18:20 since 18:19
  - command center at 2112,3824 hp 1482 seen 10:50 since 1:55
  - 2 comsat station at 2208,3840 seen 10:50 since 9:37; 1088,3488 seen 9:39 since 9:38
  - 6 supply depot at 2096,3904 seen 10:46 since 1:56; 2416,3776 seen 10:46 since 2:26; 2416,3712 seen
    10:46 since 7:15; 2416,3840 seen 10:46 since 10:08; 2512,3712 seen 10:46 since 10:12; 2512,3776 seen
    10:42 since 10:13
  - refinery at 2112,3648 hp 697 seen 11:41 since 1:56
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
    15:53; since 15:35 died 15:59; since 15:36 died 16:02; since 15:36 died 16:05; since 15:48 died 16:10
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
    since 9:06 died 15:16
  - siege tank since 12:50 died 15:35; since 13:07 died 15:47
  - SCV since 2:40 died 6:35; since 9:02 died 9:04; since 1:57 died 9:10; since 9:22 died 9:34; since
    7:00 died 10:09; since 1:57 died 10:10; since 2:18 died 10:11; since 1:57 died 10:57; since 10:38
    died 11:31; since 12:51 died 14:52; since 6:58 died 15:24; since 15:17 died 16:03; since 16:42 died
    18:21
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
    17:14 died 17:16; since 17:17 died 17:19; since 17:19 died 17:20; since 18:12 died 18:14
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
  - 17:58 to 18:28
