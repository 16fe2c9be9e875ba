version: 1
about: 14 mutalisks against 13 goliaths, 20 vultures, 4 siege tanks
map: (2)Benzene
time: '15:34'
length: 0:45
opponent: SAIDA
original:
  killed: 4075
  lost: 6150
left_out:
- 'undone and refunded: 4 mutalisks, 1 factory, 2 vultures'
- 'finished early: 6 goliaths, 1 science vessel, 1 siege tank, 1 mutalisk, 1 hydralisk'
- 'in the air: 1 barracks, 1 engineering bay'
- 'above ground, though burrowed: 93 spider mines'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 288,3120
  minerals: 487
  gas: 1552
  research:
  - flyer carapace 2
  - flyer attacks
  - ventral sacs
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  units:
  - 15 larva at 485,3321; 177,3449; 1415,3338; 110,3456; 356,3151; 378,256; 451,3161; 399,3321; 190,3449;
    1415,3384; 352,3125; 398,261; 472,3161; 469,3321; 1662,267
  - 7 zergling at 365,2962; 414,3343; 807,1292; 418,3131; 928,1258; 398,3146; 432,3331
  - 16 hydralisk at 379,2910 hp 70; 412,2951 hp 39; 371,3153 hp 76; 507,2920 hp 7; 388,2933; 365,2941;
    335,2813 hp 16; 484,2914 hp 70; 540,3075; 334,1207; 228,2813; 481,2985 hp 37; 409,2923; 212,448; 1498,2948;
    1617,253
  - 50 drone at 1483,100; 1556,43; 139,3152; 211,235; 194,3080; 1483,187; 139,3019; 139,3083; 143,180;
    107,3188; 124,3275; 179,3163; 139,3220; 139,2987; 139,3019; 376,127; 139,2987; 352,107; 1643,43; 247,273;
    139,3019; 218,3170; 124,3284; 1757,75; 141,3099; 107,3179; 1483,75; 139,3083; 107,3092; 239,235; 156,276;
    139,3127; 163,3021; 171,107; 1652,75; 139,3092; 179,140; 1643,95; 139,2987; 1492,216; 107,3083; 107,3091;
    139,2987; 1562,183; 1508,3388; 1483,129; 139,3092; 171,137; 1533,3476; 376,171
  - 21 overlord at 343,3115; 289,3120; 307,3073; 1639,201; 387,3150; 350,3077; 1356,2859; 310,3081; 317,3185;
    389,3143; 290,249; 218,3176; 251,3036; 389,3142; 308,3072; 301,3108; 191,3154; 253,3039 hp 198; 372,3147;
    782,3352; 261,3211
  - 20 mutalisk at 915,2294 hp 29; 919,2330 hp 92; 936,2316 hp 51; 1009,2243 hp 112; 840,2736 hp 34; 551,2898
    hp 93; 631,2929 hp 64; 1013,2237 hp 48; 568,2838 hp 96; 953,2298 hp 114; 449,3086 hp 10; 939,2298
    hp 107; 960,2270; 963,2258 hp 113; 983,2260 hp 41; 958,2264 hp 41; 930,2339 hp 28; 298,1428; 485,2673;
    289,3387
  - 7 hatchery at 288,3344; 320,240; 160,3408; 1632,208; 1472,3344; 448,3280; 480,3120
  - lair at 288,3120
  - hydralisk den at 176,3328
  - evolution chamber at 400,3424
  - spire at 352,3264
  - spawning pool at 272,3264
  - 4 sunken colony at 192,3232; 416,224; 1376,3296; 1728,224
  - 4 extractor at 288,2944; 320,64; 1408,224; 1568,3520
theirs:
  start: 3808,464
  minerals: 2887
  gas: 266
  research:
  - spider mines
  - siege mode
  - irradiate
  - vehicle plating
  - vehicle weapons
  - ion thrusters
  - charon boosters
  units:
  - marine at 3696,1440
  - 27 vulture at 583,2480; 619,2465 hp 54; 590,2400 hp 79; 356,2326; 452,2392; 719,2529 hp 8; 525,2333;
    682,2504; 381,2358; 492,2337; 551,2464; 649,2501 hp 60; 567,2366 hp 71; 747,2563; 420,2355; 471,2835
    hp 71; 424,2320 hp 71; 503,2502 hp 78; 392,2524; 386,2413 hp 71; 541,2281 hp 64; 1023,1811 hp 2; 1788,1762;
    1834,1763; 1678,1777; 1713,1772; 1755,1743
  - 24 goliath at 599,2367 hp 36; 453,2360; 640,2676 hp 120; 418,2415; 616,2239 hp 36; 656,2752 hp 92;
    725,2600; 550,2712 hp 45; 513,2427; 575,2333 hp 77; 545,2400; 582,2432 hp 77; 547,2277; 1347,1920
    hp 106; 1723,1740 hp 121; 1649,1814 hp 124; 1841,1796; 2682,1712; 3712,688; 3936,752; 3488,464; 3488,752;
    3488,848; 3712,784
  - 4 siege tank at 524,2365; 516,2463; 484,2393; 3936,656
  - 63 SCV at 3828,2373; 3924,3327; 3836,331; 3828,2252; 3924,3316; 3780,3365; 3860,2300; 3708,1195; 3828,1316;
    3920,3442; 3744,3404; 3836,411; 3860,1236; 3948,581; 3860,2283; 3774,2303; 3924,3429; 3836,331; 3849,3300
    hp 58; 3846,3300; 3956,582; 3723,1223; 3867,3365; 3828,1294; 3860,1361; 3999,1041; 3845,517; 3988,532;
    3924,3275; 3828,1236 hp 51; 3771,1309; 3700,2183; 3709,1238; 3848,2287; 3860,1300; 3784,1381; 3860,1300;
    3828,1227; 3804,1300; 3924,3444; 3944,568; 672,2580 hp 43; 3504,576; 3589,916; 3831,1300; 3924,331;
    3853,1362; 3481,1257; 3762,2307; 3834,2388; 3970,532; 3828,2227; 3747,2373; 3892,372; 3860,2379; 3776,2377;
    3843,403; 3956,363; 603,2613 hp 57; 3780,3444; 3940,3292; 3828,1378; 3924,517
  - 2 science vessel at 1719,2120 hp 75 energy 11; 3488,368
  - 95 spider mine at 3523,2462; 3418,2196; 3430,2135; 3537,2138; 3563,2128; 3581,2491; 3450,2316; 3439,2184;
    3752,1636; 3664,1602; 3793,1652; 3600,1616; 3644,1631; 3646,1719; 3780,3028; 3637,3361; 3520,3388;
    3562,3132; 3607,3091; 3897,3127; 3478,3334; 3539,3144; 3600,1648; 3762,1687; 3802,1688; 3641,1663;
    3654,1608; 3600,1648; 829,1692; 799,1731; 823,1688; 919,1689; 874,1755; 870,1709; 917,1739; 632,1747;
    1662,1761; 1752,1794; 1669,1765; 592,1808; 1591,1725; 1701,1748; 1621,1740; 439,1707; 318,1718; 1552,1728;
    1666,1696; 1576,1636; 1431,1732; 1393,1656; 1310,1672; 1330,1602; 522,1754; 1137,1851; 328,1797; 441,1690;
    857,1764; 328,2099; 409,2045; 276,2003; 315,2040; 347,2001; 318,2114; 396,2029; 352,1705; 392,1705;
    307,2093; 336,1680; 532,2207; 476,2036; 2000,1685; 450,1887; 475,2233; 2447,1658; 450,2123; 309,2280;
    2413,1653 hp 10; 446,2064; 274,2254; 290,2190; 483,2191; 3021,1710; 3145,1815; 3146,1699; 2342,1533;
    3159,1733; 2999,1766; 3085,1743; 3036,1672; 314,2416; 2884,1684; 532,2158; 449,2283; 580,2204; 519,2262
  - 2 sieged tank at 422,2693 hp 84; 660,2805 hp 91
  - 4 command center at 3808,464 hp 1494; 3680,1328; 3680,2320; 3776,3312
  - 4 comsat station at 3776,1344 energy 78; 3904,480 energy 200; 3776,2336 energy 200; 3872,3328 energy
    144
  - 22 supply depot at 3792,544; 3664,224 hp 492; 4048,96; 3568,96 hp 473; 3952,96; 3984,32; 4048,160;
    3600,32 hp 494; 4048,224; 3952,160; 3792,32; 3696,32; 3856,96; 3760,96; 3664,96; 3664,160; 3760,160;
    3760,224; 3856,160; 3952,224; 3472,160; 3568,160
  - 3 refinery at 3808,288; 3680,1152; 3776,3488
  - academy at 3888,32
  - 9 factory at 3936,656; 3712,688 hp 1246; 3936,752; 3488,464 hp 1244; 3488,848 hp 1236; 3488,752; 3712,784;
    3488,656; 3328,752
  - starport at 3488,368
  - control tower at 3584,384
  - science facility at 3936,848
  - machine shop at 4032,672
  - 2 armory at 3472,96 hp 642; 3536,1216
  - 8 missile turret at 3776,1280; 3904,416; 3808,384; 3680,1248; 3776,2272; 3712,2400; 3872,3264; 3808,3392
  - bunker at 3696,1440
neutrals:
- 96,3056 left 68; 96,3120 left 68; 96,3152 left 76; 96,3216 gone; 3968,304 left 52; 4000,560 left 20;
  4000,400 gone; 4000,464 gone; 4000,496 gone; 128,2960 left 316; 96,3248 left 268; 4032,432 gone; 96,2992
  left 364; 64,3184 left 244; 4000,336 left 212; 64,3088 left 444; 4000,592 left 204; 4032,528 left 180;
  3808,288 left 1232; 288,2944 left 1792; 224,2224 left 708; 224,2288 left 660; 224,2192 left 644; 224,2352
  left 700; 192,2256 left 908; 192,2384 left 940; 192,2320 left 852; 416,2464 left 3056; 3872,1264 left
  300; 3904,1296 left 340; 3872,1328 left 268; 3872,1392 left 364; 3904,1360 left 428; 3904,1232 left
  500; 3872,1200 left 460; 3680,1152 left 2288; 160,80 left 948; 128,208 left 828; 320,64 left 3384; 128,112
  left 700; 128,304 left 716; 96,272 left 1036; 96,176 left 1004; 96,240 left 996; 1760,48 left 1164;
  1696,48 left 1140; 1632,16 left 1228; 1440,112 left 1108; 1440,80 left 1180; 1504,48 left 1236; 1600,48
  left 1156; 1568,16 left 1380; 3872,2224 left 448; 3904,2256 left 472; 3904,2320 left 440; 3872,2352
  left 440; 3904,2384 left 512; 3872,2416 left 512; 1312,3504 left 1476; 1280,3408 left 1452; 1280,3472
  left 1484; 1408,224 left 3928; 1568,3520 left 4352; 3968,3344 left 1236; 4000,3280 left 1348; 3936,3472
  left 1340; 4000,3376 left 1452; 3968,3440 left 1372; 3968,3248 left 1356; 3776,3488 left 4496; 4000,3312
  left 1420
known:
  opening: 12 hatch
  plan: mutalisks into lurkers
  stage: 3
  their_start: 3808,464
  units:
  - marine at 3548,1422 seen 2:43 since 2:30 missing
  - 24 vulture at 619,2465 hp 54 since 11:43; 583,2480 since 11:46; 682,2504 since 13:40; 719,2529 hp
    8 since 13:47; 551,2464 since 13:52; 649,2501 hp 60 since 13:54; 503,2502 hp 78 since 14:41; 392,2524
    since 14:41; 471,2835 hp 71 since 14:42; 747,2563 since 14:53; 1023,1811 hp 2 since 15:13; 323,2552
    seen 15:29 since 13:39 missing; 459,1873 seen 14:53 since 13:39 missing; 429,1984 seen 14:54 since
    13:39; 318,2163 hp 79 seen 14:58 since 13:40; 502,2548 seen 15:19 since 13:47 missing; 338,1954 seen
    14:54 since 13:51; 336,2548 hp 71 seen 15:30 since 14:39 missing; 473,1743 hp 71 seen 14:54 since
    14:40 missing; 333,2261 seen 14:58 since 14:41; 401,2551 hp 71 seen 15:15 since 14:43 missing; 496,1926
    hp 64 seen 15:09 since 14:54; 2921,1713 seen 15:23; 3029,1675 seen 15:23
  - 17 goliath at 640,2676 hp 120 since 7:30; 725,2600 since 11:14; 513,2427 since 11:22; 656,2752 hp
    92 since 11:43; 550,2712 hp 45 since 11:46; 582,2432 hp 77 since 13:06; 1347,1920 hp 106 since 15:12;
    465,1890 seen 14:54 since 6:39 missing; 508,1711 hp 36 seen 15:15 since 6:39; 550,1707 hp 36 seen
    15:15 since 9:03; 406,2372 seen 15:14 since 9:36 missing; 557,1574 hp 77 seen 15:15 since 11:57; 332,1995
    seen 14:54 since 12:07; 491,1665 seen 15:15 since 13:39; 2711,1513 hp 121 seen 15:23 since 15:13;
    2699,1602 hp 124 seen 15:23 since 15:15; 2858,1661 seen 15:23 since 15:21
  - 2 siege tank at 516,2463 since 11:28; 374,1950 seen 14:54 since 8:10
  - 42 SCV at 672,2580 hp 43 since 9:06; 603,2613 hp 57 since 14:41; 3785,1316 seen 8:50 since 2:27; 3785,1311
    seen 8:51 since 6:39; 3785,1311 hp 51 seen 8:52 since 6:41; 3708,1195 seen 8:52 since 6:44 missing;
    3671,1257 seen 6:44 missing; 3731,1205 seen 8:53 since 6:44; 3708,1275 seen 8:53 since 6:45; 3784,1311
    seen 8:48 since 6:52; 3703,1962 seen 9:20 since 7:28 missing; 3703,1962 seen 9:30 since 7:28 missing;
    3495,1806 seen 9:40 since 7:28; 3623,2058 seen 9:11 since 7:29 missing; 3756,1308 seen 7:33 since
    7:29 missing; 3750,1316 seen 8:53 since 7:29; 3750,1316 seen 8:53 since 7:29; 3761,1314 seen 8:48
    since 7:29; 3785,1311 seen 8:50 since 7:29; 3758,1316 seen 8:53 since 7:29; 3624,1448 hp 58 seen 9:39
    since 8:48; 3854,352 seen 9:14 since 9:04; 3839,408 seen 9:14 since 9:04; 3912,367 seen 9:10 since
    9:04; 3910,371 seen 9:10 since 9:04; 3887,372 seen 9:10 since 9:05; 3883,365 seen 9:11 since 9:05
    missing; 3876,372 seen 9:10 since 9:05 missing; 3879,555 seen 9:07 since 9:05; 3836,331 seen 9:13
    since 9:06 missing; 3913,447 seen 9:11 since 9:06; 3910,371 seen 9:10 since 9:06; 3956,517 seen 9:10
    since 9:06; 3913,452 seen 9:11 since 9:06; 3910,371 seen 9:11 since 9:06; 3911,447 seen 9:10 since
    9:06; 3987,436 seen 9:10 since 9:06; 3893,517 seen 9:10 since 9:06; 3913,447 seen 9:13 since 9:06;
    3796,50 seen 9:10 since 9:07; 3915,518 seen 9:10 since 9:07; 3856,517 seen 9:10 since 9:09
  - science vessel at 2739,1623 hp 75 seen 15:24 since 15:05
  - 8 spider mine at 874,1755 seen 14:34 since 14:01 burrowed; 870,1709 seen 14:02 since 14:01 burrowed;
    919,1689 seen 14:02 since 14:01 burrowed; 799,1731 seen 15:14 since 14:33 burrowed; 1137,1851 seen
    14:35 since 14:34 burrowed; 276,2003 seen 14:54 since 14:52; 2342,1533 seen 15:23 since 15:21; 3036,1672
    seen 15:23
  - 3 sieged tank at 660,2805 hp 91 since 12:06; 422,2693 hp 84 since 11:43; 429,2413 seen 15:15 since
    12:51 missing
  - 2 command center at 3680,1328 seen 8:53 since 6:39; 3808,464 hp 1494 seen 9:14 since 6:52
  - comsat station at 3904,480 seen 9:10 since 9:05
  - 6 supply depot at 3792,544 seen 9:10 since 2:31; 3568,96 hp 473 seen 9:14 since 9:02; 3600,32 hp 494
    seen 9:10 since 9:02; 3664,224 hp 492 seen 9:14 since 9:02; 3792,32 seen 9:10 since 9:04; 3952,160
    seen 9:10 since 9:06
  - 2 refinery at 3680,1152 seen 8:53 since 6:41; 3808,288 seen 9:14 since 9:03
  - barracks at 399,2837 hp 479 since 9:03 lifted
  - 5 factory at 3712,688 hp 1246 seen 9:10 since 6:42; 3936,752 seen 6:47 since 6:43; 3936,656 seen 6:47
    since 6:43; 3488,464 hp 1244 seen 9:18 since 7:30; 3488,848 hp 1035 seen 8:53 since 8:06 unfinished
  - engineering bay at 3394,1615 hp 635 seen 10:17 since 6:42
  - armory at 3472,96 hp 642 seen 9:14 since 9:01
  - 4 missile turret at 3680,1248 seen 8:53 since 6:44; 3776,1280 seen 8:53 since 7:29; 3904,416 seen
    9:14 since 9:05; 3808,384 seen 9:14 since 9:04
  - bunker at 3696,1440 seen 9:39 since 6:39
  killed:
  - vulture since 4:01 died 4:42; since 4:40 died 4:55; since 5:16 died 6:30; since 10:40 died 10:51;
    since 12:06 died 13:01; since 13:47 died 13:51; since 12:51 died 14:01; since 11:41 died 14:07; since
    13:39 died 14:35; since 13:41 died 14:39; since 13:58 died 15:09; since 14:36 died 15:12; since 14:36
    died 15:15; since 15:09 died 15:15; since 13:39 died 15:30; since 12:31 died 15:31; since 13:40 died
    15:31; since 13:58 died 15:33; since 14:54 died 15:33
  - goliath since 8:41 died 8:46; since 8:41 died 8:46; since 8:50 died 9:05; since 10:36 died 12:53;
    since 9:06 died 12:53; since 8:41 died 12:54; since 7:57 died 12:54; since 8:08 died 12:55; since
    6:44 died 12:56; since 6:39 died 13:10; since 10:54 died 13:46; since 11:43 died 13:47; since 7:56
    died 13:47; since 9:16 died 13:48; since 12:07 died 13:48; since 11:37 died 13:49; since 10:36 died
    13:49; since 11:46 died 13:49; since 12:19 died 13:50; since 11:46 died 13:50; since 11:45 died 13:50;
    since 7:58 died 13:52; since 9:39 died 13:53; since 13:46 died 14:43; since 13:50 died 14:47; since
    12:00 died 15:11; since 13:51 died 15:13; since 13:23 died 15:16; since 12:55 died 15:25; since 12:43
    died 15:25; since 7:32 died 15:26; since 7:27 died 15:27
  - siege tank since 8:43 died 8:49
  - SCV since 2:18 died 3:56; since 8:06 died 8:46; since 11:46 died 13:51
  - spider mine since 6:19 died 6:28; since 6:30 died 6:30; since 13:58 died 14:03; since 14:01 died 14:05;
    since 14:01 died 14:05; since 14:35 died 14:36; since 14:53 died 14:53; since 14:53 died 14:54; since
    14:54 died 14:55; since 15:05 died 15:07; since 14:53 died 15:08; since 14:53 died 15:08; since 15:07
    died 15:08; since 13:52 died 15:08; since 15:09 died 15:11; since 14:36 died 15:12; since 14:54 died
    15:12; since 15:12 died 15:13; since 15:12 died 15:13; since 15:13 died 15:13; since 15:28 died 15:30;
    since 14:36 died 15:30; since 15:29 died 15:30
  looks:
  - 6:33 to 6:53
  - '7:23'
  - '8:44'
  - '9:04'
  contacts:
  - 2:21 to 2:41
  - 4:01 to 4:52
  - '5:12'
  - 5:52 to 7:03
  - 7:23 to 7:33
  - 7:53 to 8:03
  - 8:34 to 9:34
  - 10:04 to 15:27
