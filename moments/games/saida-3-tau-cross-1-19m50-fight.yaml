version: 1
about: 16 mutalisks, 6 sunken colonies, 5 hydralisks, ... against 3 siege tanks, 2 science vessels, 6
  vultures, ...
map: (3)Tau Cross
time: '19:50'
length: 0:45
opponent: SAIDA
original:
  killed: 1975
  lost: 2525
left_out:
- 'finished early: 3 mutalisks, 1 science vessel, 1 siege tank, 1 hydralisk, 1 missile turret'
- 'undone and refunded: 3 goliaths, 3 hydralisks, 1 comsat station'
- 'in the air: 1 barracks, 1 engineering bay'
- 'above ground, though burrowed: 128 spider mines'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,336
  minerals: 236
  gas: 770
  research:
  - carapace
  - flyer carapace 2
  - missile attacks
  - flyer attacks 2
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 3 larva at 1706,3624; 3105,3817; 800,3289
  - 12 zergling at 3727,396; 3824,386; 1601,3652; 3775,397; 1019,3071; 1210,3002; 1297,2826; 3842,292;
    1521,3260; 1055,3126; 1197,2886; 3686,363
  - 7 hydralisk at 3793,419 hp 65; 3868,377 hp 78; 3752,431; 3895,379 hp 27; 3805,391; 2760,3909; 790,3289
  - 33 drone at 3988,443; 1635,3667; 3840,292; 3872,320; 3894,380; 3956,235; 3840,203; 3988,444; 2896,3781;
    3188,3787; 2891,3804; 1844,3764; 1803,3828; 3188,3932; 3104,3851; 2972,3804; 3956,235; 3988,299; 1643,3796;
    3988,299; 1547,3691; 1842,3794; 3105,3799; 1739,3796; 1547,3668; 3101,3868; 3988,298; 3149,3849; 3864,203;
    1715,3710; 3148,3924; 3188,3956; 3878,291
  - 15 overlord at 3931,289; 3735,370; 3857,398 hp 110; 3790,258; 3766,487; 3839,313; 3791,438 hp 183;
    3898,351; 2653,1721 hp 160; 3949,320; 1703,3664; 3040,3824; 800,3248 hp 119; 3875,279; 3860,331
  - 19 mutalisk at 3789,375 hp 99; 3784,367 hp 77; 3389,758 hp 66; 3765,428 hp 80; 3759,450 hp 72; 3457,692
    hp 59; 3769,416 hp 88; 3741,441 hp 72; 3787,380 hp 54; 3723,500 hp 76; 3378,751 hp 97; 3778,367; 3790,380;
    3380,742; 3377,747 hp 116; 3785,365 hp 106; 1753,3624; 2983,3784; 3751,336
  - 3 hatchery at 1696,3664; 3040,3824; 800,3248
  - lair at 3808,336
  - hydralisk den at 3984,160
  - 2 evolution chamber at 3888,96; 3696,160
  - spire at 3904,160
  - spawning pool at 3696,256
  - 8 sunken colony at 3680,448; 3648,384; 3840,480; 3904,224; 3744,480; 3040,3744; 1792,3648; 3616,448
  - 3 extractor at 3808,160; 1472,3712; 2816,3808
theirs:
  start: 288,1456
  minerals: 2285
  gas: 281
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
  - 41 vulture at 3506,1607 hp 42; 3530,1451 hp 47; 3516,1564 hp 75; 3819,915 hp 78; 3492,1338 hp 51;
    3816,883 hp 27; 3438,1432 hp 42; 3867,878 hp 71; 3882,808 hp 61; 3475,1299; 3760,1040; 3443,1329 hp
    59; 3462,1377 hp 23; 3516,1401; 3493,1660; 3727,848 hp 75; 3760,1080; 3494,1473; 3530,1362; 3514,1515;
    3403,1617; 3754,1000 hp 79; 3752,966; 3546,1495; 3536,1368; 3479,1224; 3436,1296; 3461,1251; 3525,1334;
    3391,1449; 2602,1554; 2783,1676; 2569,1385; 2686,1608; 2565,1514; 2576,1450; 2576,1482; 2573,1418;
    2497,1239; 665,624; 1008,648
  - 17 goliath at 3423,1482 hp 56; 3470,1438; 3436,1239 hp 17; 3468,1266; 3423,1081; 3621,1551 hp 96;
    3398,1519 hp 29; 3494,1437 hp 69; 3546,1529; 3429,1382 hp 34; 3527,1486; 3483,1548 hp 97; 3573,1219;
    3526,1451; 3421,1558; 3721,900 hp 124; 2636,1591
  - siege tank at 512,1424
  - 61 SCV at 328,1391 hp 19; 284,2411; 304,1323 hp 6; 2695,296; 2804,107 hp 54; 3555,1449 hp 13; 2774,154;
    328,1329 hp 22; 1812,228; 2836,355 hp 55; 147,2411 hp 53; 2868,244 hp 49; 2610,356; 176,2502; 1812,267
    hp 37; 1617,187 hp 58; 508,411; 2868,308 hp 57; 1709,85; 2868,148; 484,331; 1780,75 hp 43; 1074,587;
    1674,107; 1191,579 hp 56; 197,2513; 1622,107; 228,2483; 1708,75 hp 55; 484,304; 221,2481 hp 59; 212,2379;
    1716,187; 1844,180; 1812,139; 1815,179; 3580,1403 hp 13; 1767,87 hp 59; 1556,107; 1490,652; 139,2427;
    1782,228; 1007,576; 1596,618; 1363,644; 218,2491; 1388,637; 1424,637; 1452,652; 139,2516; 1042,585;
    1107,587; 198,2588; 147,2430; 107,2588; 107,2484; 1743,228; 1604,80; 1237,522; 1812,107; 1844,155
  - 4 science vessel at 3690,1015 hp 198 energy 133; 3700,830 hp 139 energy 86; 3618,917 hp 195 energy
    83; 736,1296
  - 128 spider mine at 1006,622; 1050,593; 1008,560; 910,564; 887,548; 885,492; 879,639; 944,464; 962,546;
    951,609; 1112,622; 1450,381; 1439,414; 1268,575; 1457,598; 1413,614; 1375,668; 2499,1494; 309,2715;
    2684,1658; 285,2691; 133,2607; 339,2311; 407,2329; 414,2753; 116,2706; 406,2329; 2320,1859; 2588,1308;
    2808,1593; 2321,1125; 2301,1054; 2400,923; 2356,1091; 2376,1041; 2313,808; 2274,1125; 2279,972; 2370,849;
    2299,1105; 2372,980; 2514,1001; 2518,1512; 2568,1568; 2572,1552; 2688,1642; 2761,1579; 2809,1592;
    2801,1552; 2752,1613; 2539,1503; 2815,1645; 2766,1691; 2695,1650; 2758,1572; 2935,1694; 2953,1672;
    2946,1704; 2906,1687; 1740,425; 1653,403; 1657,481; 1468,409; 1447,301; 1670,380; 2992,1680 hp 17;
    2943,1706; 3015,1715; 2560,1315; 3092,1737 hp 10; 2562,1196; 3051,1676; 3616,1701; 3587,1773; 3495,1716
    hp 14; 3460,1870; 3563,1783 hp 19; 3591,1646; 3184,1648; 3569,1651 hp 1; 3119,1642; 3668,1596; 3131,1637;
    3653,1533 hp 9; 3204,1232 hp 9; 3105,1208 hp 16; 3633,1727; 3089,1832; 2163,819; 2225,685; 3399,1978;
    3112,1859; 3368,1993; 2256,726; 2166,768; 2230,651; 2206,852; 3227,1918; 3314,1872; 3224,1979; 3643,2113;
    3454,2095; 3199,1861; 3098,1988; 3134,1907; 3045,1933; 3443,1768; 3382,2217; 3655,1944; 3277,1730;
    3603,1954; 3383,2263; 3684,1974; 3339,1977; 3699,2041; 3354,1637; 3308,2151; 3261,1594; 3280,1581;
    3468,1559; 3268,1645; 3508,1326; 3402,1367; 3558,1482; 3517,1356; 3471,1264; 3439,1301; 3457,1214
  - 3 sieged tank at 3890,844; 3759,843 hp 110; 3791,838 hp 145
  - 5 command center at 288,1456 hp 1485; 512,464; 288,2544; 1664,240; 2688,240
  - 4 comsat station at 384,1472 hp 498 energy 200; 608,480 energy 67; 384,2560 energy 200; 1760,256 energy
    200
  - 22 supply depot at 304,1568 hp 494; 240,1696; 336,1696; 48,1824; 48,1760; 48,1696; 240,1760; 144,1824;
    336,1824; 336,1760; 240,1824; 240,1888; 144,1888; 336,1888; 432,1760; 432,1824; 432,1696; 528,1760;
    432,1888; 528,1824; 528,1696; 624,1760
  - 3 refinery at 288,1280; 416,288; 1536,64
  - academy at 144,1760
  - 10 factory at 512,1424 hp 1024; 512,1520 hp 825; 288,1168 hp 1233; 64,1200; 512,1136 hp 1142; 288,1072;
    512,1232; 64,1008; 64,1104; 672,1648
  - starport at 736,1296
  - control tower at 832,1312
  - science facility at 512,1328
  - machine shop at 608,1440 hp 403
  - 2 armory at 144,1696; 592,352
  - 9 missile turret at 416,480; 192,1472; 480,384; 256,1376; 192,2560; 256,2464; 1632,320; 1728,320;
    2784,192
  - bunker at 816,544
neutrals:
- 4000,240 gone; 4000,400 gone; 4000,464 gone; 3936,496 gone; 64,1424 gone; 96,1488 gone; 128,1616 gone;
  192,1616 gone; 96,1552 gone; 4000,208 left 84; 4032,368 gone; 64,1456 gone; 4032,272 left 140; 4032,304
  gone; 96,1328 gone; 64,1520 gone; 4032,432 left 196; 64,1360 gone; 288,1280 left 0; 3808,160 left 448;
  3520,1072 left 604; 3328,1072 left 580; 3232,1072 left 564; 3552,1104 left 596; 3360,1040 left 852;
  3456,1040 left 836; 3296,1040 left 780; 320,400 gone; 288,432 gone; 320,464 gone; 288,496 gone; 288,528
  gone; 320,560 gone; 352,624 gone; 3136,1152 left 2872; 416,288 left 1536; 3968,2192 left 1060; 3936,2384
  left 956; 3968,2320 left 924; 3936,2048 left 3680; 3968,2128 left 1004; 4000,2224 left 1172; 4000,2256
  left 1244; 4000,2160 left 1236; 4000,2288 left 1276; 1856,3824 left 1036; 1792,3856 left 1164; 1728,3856
  left 1140; 1632,3856 left 1244; 1888,3792 left 996; 1760,3824 left 988; 1472,3712 left 3160; 128,2384
  left 772; 96,2512 left 820; 64,2480 left 820; 96,2416 left 868; 256,2384 left 748; 224,2352 left 788;
  3264,3792 left 1108; 1600,3824 left 1092; 3232,3824 left 1092; 3264,3856 left 1140; 3232,3920 left 948;
  3200,3984 left 1164; 3136,3984 left 1164; 3232,3760 left 1092; 3232,3696 left 1156; 64,2576 left 860;
  3232,3952 left 1060; 1664,80 left 1044; 1856,112 left 1132; 1728,48 left 1036; 1824,80 left 1108; 1536,64
  left 3880; 1888,176 left 1116; 1856,208 left 1012; 1856,240 left 1116; 1792,48 left 1124; 2816,3808
  left 4480; 2848,80 left 1492; 2912,144 left 1492; 2912,272 left 1492; 2912,304 left 1492; 2880,336 left
  1492
known:
  opening: 12 hatch
  plan: mutalisks into lurkers
  stage: 3
  their_start: 288,1456
  units:
  - marine at 1228,644 seen 2:47 since 2:29 missing
  - 39 vulture at 3819,915 hp 78 since 16:51; 3492,1338 hp 51 since 17:02; 3816,883 hp 27 since 17:03;
    3867,878 hp 71 since 17:13; 3475,1299 since 18:03; 3882,808 hp 61 since 18:08; 3443,1329 hp 59 since
    18:32; 3754,1000 hp 79 since 19:16; 3727,848 hp 75 since 19:17; 3752,966 since 19:21; 3479,1224 since
    19:22; 3461,1251 since 19:22; 3436,1296 since 19:22; 2783,1676 since 19:47; 2686,1608 since 19:48;
    2602,1554 since 19:49; 2565,1514 since 19:49; 2576,1482 since 19:49; 2576,1450 since 19:49; 2573,1418;
    3630,1822 hp 42 seen 19:31 since 16:39; 3605,2009 hp 47 seen 19:32 since 16:45 missing; 3567,1523
    hp 75 seen 19:33 since 16:51; 3695,2188 hp 42 seen 19:27 since 17:04 missing; 3687,1167 seen 19:48
    since 18:07; 3487,1747 hp 23 seen 19:31 since 18:32; 3648,2200 seen 19:27 since 18:50 missing; 3410,1739
    seen 19:31 since 19:16; 3472,2203 seen 19:25 since 19:16 missing; 3665,1858 seen 19:31 since 19:17;
    3505,1485 seen 19:35 since 19:18; 3563,1773 seen 19:31 since 19:18; 3539,1474 seen 19:35 since 19:19;
    3275,1730 seen 19:31 since 19:22; 3386,1608 seen 19:33 since 19:22; 3318,1674 seen 19:31 since 19:24;
    3508,1354 seen 19:35 since 19:24; 1583,639 seen 19:40 since 19:39; 1544,640 seen 19:44 since 19:42
  - 17 goliath at 3436,1239 hp 17 since 16:07; 3468,1266 since 17:37; 3423,1081 since 17:54; 3721,900
    hp 124 since 19:15; 2636,1591 since 19:47; 3605,1437 hp 56 seen 19:35 since 12:19; 3587,2002 seen
    19:35 since 13:21 missing; 3754,2197 hp 93 seen 19:27 since 17:50 missing; 3623,2007 hp 29 seen 19:35
    since 18:07; 3586,2032 hp 69 seen 19:35 since 18:31; 3707,2002 seen 19:34 since 18:48 missing; 3623,1650
    hp 34 seen 19:31 since 18:51; 3641,2065 hp 97 seen 19:35 since 18:52; 3453,1770 seen 19:31 since 18:53;
    3541,1525 seen 19:35 since 18:55; 3533,1259 seen 19:49 since 19:06; 3134,1775 seen 19:31 since 19:16
  - 31 SCV at 3777,2027 hp 13 seen 19:32 since 2:20; 717,646 seen 2:39 since 2:24 missing; 309,1362 hp
    6 seen 11:03 since 2:27; 320,1356 hp 19 seen 11:01 since 2:27 missing; 218,1500 hp 54 seen 10:59 since
    2:28; 1138,1107 hp 53 seen 12:14 since 2:29 missing; 356,1325 hp 22 seen 11:00 since 2:29; 201,1426
    seen 2:30 since 2:29 missing; 217,1504 seen 2:30 missing; 218,1509 seen 2:31 missing; 367,1132 seen
    6:46 since 6:45 missing; 218,1427 hp 55 seen 10:59 since 7:23; 164,1588 seen 9:47 since 7:23; 216,1425
    seen 10:59 since 7:26; 3702,1996 hp 13 seen 19:32 since 7:26 missing; 139,1500 seen 9:47 since 7:26
    missing; 139,1355 hp 57 seen 10:59 since 7:27; 157,1487 hp 37 seen 10:59 since 7:28; 196,1527 hp 59
    seen 9:47 since 7:28 missing; 675,1358 hp 49 seen 11:11 since 7:28; 139,1524 hp 58 seen 9:47 since
    7:28 missing; 139,1436 hp 59 seen 9:45 since 8:25 missing; 203,1424 seen 10:21 since 8:27 missing;
    203,1501 hp 43 seen 10:59 since 8:39; 210,1513 seen 10:57 since 9:36 missing; 702,1352 hp 55 seen
    11:11 since 9:36; 254,1509 seen 9:47 since 9:39 missing; 139,1515 hp 56 seen 9:45 since 9:40 missing;
    350,1325 seen 11:03 since 10:18; 1129,1351 seen 11:45 since 11:43 missing; 1265,493 seen 19:39 missing
  - 3 science vessel at 3690,1015 hp 198 since 14:53; 3700,830 hp 139 since 17:39; 3618,917 hp 195 since
    19:22
  - 58 spider mine at 2953,1672 since 14:26 burrowed; 2766,1691 since 14:27 burrowed; 2539,1503 since
    14:27 burrowed; 2935,1694 since 14:28 burrowed; 2992,1680 hp 17 since 15:02 burrowed; 3015,1715 since
    15:03 burrowed; 2943,1706 since 15:04 burrowed; 2906,1687 since 14:31 burrowed; 2752,1613 since 14:26
    burrowed; 2572,1552 since 14:26 burrowed; 2801,1552 since 14:25 burrowed; 2684,1658 since 13:48 burrowed;
    2688,1642 since 14:26 burrowed; 2761,1579 since 14:25 burrowed; 2758,1572 since 14:26 burrowed; 2809,1592
    since 14:25 burrowed; 2518,1512 since 14:08 burrowed; 2695,1650 since 14:27 burrowed; 2946,1704 since
    14:30 burrowed; 2808,1593 since 13:58 burrowed; 2815,1645 since 14:26 burrowed; 2568,1568 since 14:26
    burrowed; 2499,1494 since 13:57 burrowed; 2320,1859 seen 19:47 since 13:46 burrowed; 3092,1737 hp
    10 seen 19:30 since 15:20 burrowed; 3051,1676 since 16:42 burrowed; 3616,1701 seen 19:28 since 17:36
    burrowed; 2588,1308 seen 19:44 since 14:26 burrowed; 2562,1196 seen 18:16 since 18:11 burrowed; 3105,1208
    hp 16 seen 19:40 since 19:10 burrowed; 3119,1642 seen 19:41 since 19:15 burrowed; 3184,1648 seen 19:30
    since 19:15 burrowed; 3131,1637 seen 19:41 since 18:32 burrowed; 3112,1859 seen 19:28 since 19:19
    burrowed; 3089,1832 seen 19:28 since 18:57 burrowed; 3227,1918 seen 19:27 since 19:06 burrowed; 3591,1646
    seen 19:29 since 17:41 burrowed; 3495,1716 hp 14 seen 19:29 since 17:40 burrowed; 3569,1651 hp 1 seen
    19:30 since 19:22 burrowed; 3653,1533 hp 9 seen 19:29 since 18:33 burrowed; 3563,1783 hp 19 seen 19:27
    since 17:41 burrowed; 3587,1773 seen 19:27 since 17:40 burrowed; 3668,1596 seen 19:28 since 18:20
    burrowed; 3633,1727 seen 19:27 since 19:23 burrowed; 3314,1872 seen 19:27 since 19:08 burrowed; 3460,1870
    seen 19:27 since 17:40 burrowed; 3399,1978 seen 19:26 since 19:24 burrowed; 3224,1979 seen 19:27 since
    19:24; 3098,1988 seen 19:27 since 19:25; 3655,1944 seen 19:27; 3204,1232 hp 9 seen 19:36 since 18:44
    burrowed; 3354,1637 seen 19:31 since 19:29; 3261,1594 seen 19:31 since 19:30; 3280,1581 seen 19:31;
    3268,1645 seen 19:31; 3643,2113 seen 19:32 since 19:25 burrowed; 1413,614 seen 19:41 since 19:40 burrowed;
    2560,1315 seen 19:44 since 18:10 burrowed
  - 3 sieged tank at 3759,843 hp 110 since 18:32; 3791,838 hp 145 since 19:21; 3890,844 since 16:24
  - command center at 288,1456 hp 1485 seen 11:03 since 2:28
  - comsat station at 384,1472 hp 498 seen 11:03 since 7:50
  - 5 supply depot at 304,1568 hp 494 seen 10:59 since 2:29; 336,1696 seen 9:47 since 9:36; 240,1696 seen
    9:47 since 9:41; 336,1760 seen 9:47 since 9:42; 240,1760 seen 9:47 since 9:43
  - refinery at 288,1280 seen 10:59 since 2:26
  - barracks at 3640,1229 hp 831 seen 19:48 since 2:26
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
    18:14; since 18:53 died 19:43; since 18:32 died 19:45; since 18:07 died 19:45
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
    17:27; since 11:22 died 18:07; since 16:37 died 18:39; since 18:25 died 18:43; since 18:03 died 18:44;
    since 18:06 died 18:47; since 9:41 died 19:00; since 17:56 died 19:06; since 18:51 died 19:07; since
    17:53 died 19:10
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
    died 17:58; since 18:24 died 18:25; since 16:00 died 18:33; since 16:46 died 18:33; since 19:08 died
    19:10; since 18:42 died 19:10; since 19:11 died 19:20; since 19:11 died 19:21; since 18:37 died 19:21;
    since 18:38 died 19:21; since 17:19 died 19:21; since 19:12 died 19:22; since 17:21 died 19:22; since
    18:49 died 19:22; since 18:42 died 19:22; since 18:45 died 19:23; since 15:40 died 19:23; since 16:02
    died 19:23; since 17:22 died 19:23; since 18:41 died 19:23; since 18:32 died 19:25; since 18:43 died
    19:26; since 19:25 died 19:31; since 19:39 died 19:39; since 19:39 died 19:40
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
  - 10:45 to 19:49
