version: 1
about: 18 mutalisks, 12 hydralisks, 25 zerglings, ... against 20 goliaths, 3 siege tanks, 1 vulture
map: (2)Benzene
time: '12:48'
length: 0:45
opponent: SAIDA
original:
  killed: 1125
  lost: 2250
left_out:
- 'undone and refunded: 1 mutalisk, 1 goliath, 2 vultures, 1 overlord, 1 hydralisk, 1 creep colony, ...'
- 'finished early: 2 mutalisks, 1 command center, 3 hydralisks, 1 armory, 1 goliath, 1 vulture'
- 'in the air: 1 barracks, 1 engineering bay'
- 'above ground, though burrowed: 21 spider mines'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 288,3120
  minerals: 598
  gas: 775
  research:
  - flyer carapace
  - flyer attacks
  - ventral sacs
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  units:
  - larva at 474,2278
  - 32 zergling at 314,2316; 424,2387; 310,2382; 448,2210; 495,2234; 440,2403; 357,2286; 317,2361; 497,2370;
    288,2300; 409,2241; 339,2375; 503,2250; 513,2354; 466,2365; 359,2244; 273,2353; 527,2300; 472,2244;
    489,2387; 473,2199; 504,2303; 1384,2006; 468,2345; 439,2172; 180,938; 1288,918 hp 11; 302,3401; 469,2222;
    1387,1858; 164,954; 303,3385
  - 17 hydralisk at 369,2190 hp 71; 357,2358; 331,2258; 545,2322; 353,2216; 332,2299; 290,2273; 312,2477;
    178,899; 458,2177; 321,2418; 450,2243; 1593,259; 642,2418; 572,3259; 1405,3374; 474,2278
  - 53 drone at 1488,105; 1547,75; 141,3162; 230,232; 320,2987; 1483,187; 131,3083; 137,3083; 258,203;
    118,3179; 267,2204; 267,2324; 1483,210; 206,3172; 384,2337; 267,2315; 640,2304; 139,3196; 355,193;
    164,3011; 376,109; 1643,75; 171,276; 384,2420; 408,2365; 124,3275; 1705,126; 180,3099; 330,2312; 195,276;
    267,2251; 256,2256; 238,232; 139,276; 139,3130; 346,2325; 352,107; 1653,131; 122,3092; 171,137; 1643,75;
    107,3179; 1571,215; 107,3083; 320,3076; 280,2987; 167,235; 1508,3476; 1483,123; 222,3069; 171,139;
    1508,3388; 171,107
  - 17 overlord at 505,2310; 285,3116; 346,2244; 1632,208; 496,2287; 318,2334; 1472,3344; 528,2337; 450,2355;
    528,2278; 290,249; 324,2352; 335,2284; 492,2255; 408,2255; 437,2254; 310,2937
  - 20 mutalisk at 431,2297 hp 55; 402,2325; 432,2294; 399,2274; 434,2300; 391,2294 hp 100; 385,2325;
    432,2296; 432,2299 hp 84; 432,2304; 432,2291 hp 60; 425,2324; 431,2311; 428,2291; 421,2321; 414,2325;
    409,2280; 386,2292; 486,3173; 180,3449
  - 8 hatchery at 288,3344; 320,240; 416,2288; 160,3408; 1632,208; 1472,3344; 448,3280; 480,3120
  - lair at 288,3120
  - hydralisk den at 176,3328
  - evolution chamber at 400,3424
  - spire at 352,3264
  - spawning pool at 272,3264
  - 9 sunken colony at 576,2240; 416,2208 hp 241; 192,3232; 256,2144; 416,224; 320,2144 hp 17; 1376,3296;
    1728,224; 608,2176 hp 244
  - 5 extractor at 288,2944; 416,2464; 320,64; 1408,224; 1568,3520
theirs:
  start: 3808,464
  minerals: 1000
  gas: 230
  research:
  - spider mines
  - siege mode
  - vehicle weapons
  - ion thrusters
  - charon boosters
  units:
  - marine at 3696,1440
  - 11 vulture at 674,1753; 654,1786; 677,1685; 600,1673; 525,1649; 3793,871; 3879,964; 2166,2526; 3700,876;
    3560,1343; 3936,656
  - 41 goliath at 279,1840; 892,1462; 508,1767; 362,1822; 766,1539; 868,1601; 843,1561; 330,1843; 763,1713;
    585,1754; 492,1868; 810,1506; 396,1850; 645,1700; 460,1873 hp 30; 495,1726; 507,1684; 247,1837; 621,1775;
    428,1818; 428,1882 hp 65; 209,1835; 480,1628; 547,1733; 756,1414; 653,1584; 393,1695; 416,1744; 589,1807;
    909,1565; 807,1556; 846,1518; 555,1805; 927,1523 hp 89; 820,1724; 876,1664; 2863,1712; 3596,1459;
    3592,1375; 3761,903; 3488,464
  - 3 siege tank at 786,1746; 617,1743; 622,1807
  - 60 SCV at 3832,2379; 3754,3290; 3839,406; 3860,2251; 3956,471; 4054,470; 3750,2308; 3711,1270; 3750,1316;
    3841,2388; 4057,385; 3862,334; 3860,1236; 3956,490; 3860,2264; 3860,2300; 3816,1446; 3836,331; 3799,2308
    hp 58; 3750,2382; 3956,452; 3708,1195; 3842,517; 3828,1291; 3860,1364; 3988,436; 3898,519; 3988,523;
    3936,560; 3803,1236 hp 51; 3828,1315; 3878,452; 3734,1198; 3548,1223; 3761,1314; 3799,1383; 3860,1300;
    3828,1227; 3764,1314; 3883,452; 3956,581; 477,1753; 443,1845; 3956,518; 3902,448; 3750,1316; 3936,332;
    3827,1369; 3966,427; 3828,2324; 3828,2379; 3489,99; 3828,2228; 3823,2378; 3940,363; 3571,198; 3828,2388;
    3924,331; 3956,340; 3842,543
  - 21 spider mine at 3523,2462; 3418,2196; 3430,2135; 3537,2138; 3563,2128; 3581,2491; 3450,2316; 3439,2184;
    3752,1636; 3664,1602; 3793,1652; 526,1630; 3600,1616; 3644,1631; 3646,1719; 3780,3028; 3637,3361;
    3520,3388; 3562,3132; 3607,3091; 3897,3127
  - 2 sieged tank at 467,1793; 960,1832
  - 4 command center at 3808,464 hp 1494; 3680,1328; 3680,2320; 3776,3312
  - 3 comsat station at 3776,1344 energy 55; 3904,480 energy 105; 3776,2336 energy 132
  - 22 supply depot at 3792,544; 3664,224 hp 492; 4048,96; 3568,96 hp 473; 3952,96; 3984,32; 4048,160;
    3600,32 hp 494; 4048,224; 3952,160; 3792,32; 3696,32; 3856,96; 3760,96; 3664,96; 3664,160; 3760,160;
    3760,224; 3856,160; 3952,224; 3472,160; 3568,160
  - 2 refinery at 3808,288; 3680,1152
  - academy at 3888,32
  - 5 factory at 3936,656; 3712,688 hp 1246; 3936,752; 3488,464 hp 1244; 3488,848 hp 1236
  - starport at 3488,368
  - control tower at 3584,384
  - science facility at 3936,848
  - machine shop at 4032,672
  - 2 armory at 3472,96 hp 642; 3536,1216
  - 8 missile turret at 3776,1280; 3904,416; 3808,384; 3680,1248; 3776,2272; 3712,2400; 3872,3264; 3808,3392
  - bunker at 3696,1440
neutrals:
- 96,3056 left 428; 96,3120 left 420; 96,3152 left 436; 96,3216 left 204; 3968,304 left 340; 4000,560
  left 308; 4000,400 left 276; 4000,464 left 140; 4000,496 left 196; 128,2960 left 588; 96,3248 left 556;
  4032,432 left 276; 96,2992 left 620; 64,3184 left 564; 4000,336 left 524; 64,3088 left 732; 4000,592
  left 492; 4032,528 left 460; 3808,288 left 2056; 288,2944 left 2504; 224,2224 left 772; 224,2288 left
  724; 224,2192 left 676; 224,2352 left 772; 192,2256 left 972; 192,2384 left 1004; 192,2320 left 908;
  416,2464 left 3360; 3872,1264 left 620; 3904,1296 left 660; 3872,1328 left 580; 3872,1392 left 652;
  3904,1360 left 724; 3904,1232 left 788; 3872,1200 left 740; 3680,1152 left 3112; 160,80 left 1132; 128,208
  left 1116; 320,64 left 4200; 128,112 left 1036; 128,304 left 1052; 96,272 left 1188; 96,176 left 1172;
  96,240 left 1172; 1760,48 left 1348; 1696,48 left 1332; 1632,16 left 1396; 1440,112 left 1284; 1440,80
  left 1364; 1504,48 left 1356; 1600,48 left 1356; 1568,16 left 1428; 3872,2224 left 768; 3904,2256 left
  768; 3904,2320 left 752; 3872,2352 left 760; 3904,2384 left 808; 3872,2416 left 824; 1312,3504 left
  1484; 1280,3408 left 1452; 1280,3472 left 1484; 1408,224 left 4720; 1568,3520 left 4832
known:
  opening: 12 hatch
  plan: mutalisks into lurkers
  stage: 3
  their_start: 3808,464
  units:
  - marine at 3548,1422 seen 2:43 since 2:30 missing
  - 5 vulture at 534,1292 seen 12:29 since 11:41; 892,1604 seen 12:35 since 11:43 missing; 734,1744 seen
    12:35 since 11:46; 662,1719 seen 12:27 since 12:06 missing; 757,1665 seen 12:39 since 12:31 missing
  - 35 goliath at 892,1462 since 6:39; 508,1767 since 6:39; 279,1840 since 6:39; 362,1822 since 6:44;
    868,1601 since 7:30; 330,1843 since 7:57; 492,1868 since 8:08; 396,1850 since 8:41; 460,1873 hp 30
    since 9:06; 247,1837 since 9:39; 428,1882 hp 65 since 10:36; 209,1835 since 10:36; 428,1818 since
    10:54; 909,1565 since 11:57; 555,1805 since 12:07; 846,1518 since 12:07; 927,1523 hp 89 since 12:19;
    850,1554 seen 12:47 since 7:27 missing; 816,1490 seen 12:47 since 7:32 missing; 590,1751 seen 12:25
    since 7:56; 557,1779 seen 12:46 since 7:58; 625,1359 seen 12:31 since 9:03; 436,1745 seen 12:43 since
    9:16 missing; 818,1497 seen 12:47 since 9:36 missing; 559,1806 seen 12:39 since 11:14; 428,1382 seen
    12:27 since 11:22; 454,1333 seen 12:27 since 11:37; 589,1327 seen 12:31 since 11:43; 1350,1927 seen
    12:10 since 11:43 missing; 781,1389 seen 12:47 since 11:45 missing; 565,1326 seen 12:29 since 11:46;
    626,1351 seen 12:29 since 11:46; 518,1476 seen 12:27 since 11:46; 820,1543 seen 12:47 since 12:00;
    883,1657 seen 12:47 since 12:43 missing
  - 3 siege tank at 696,1749 seen 12:35 since 8:10; 1554,1797 seen 12:17 since 12:06 missing; 662,1774
    seen 12:35 since 11:28
  - 42 SCV at 477,1753 since 9:06; 443,1845 since 11:46; 3785,1316 seen 8:50 since 2:27; 3785,1311 seen
    8:51 since 6:39; 3785,1311 hp 51 seen 8:52 since 6:41; 3708,1195 seen 8:52 since 6:44 missing; 3671,1257
    seen 6:44 missing; 3731,1205 seen 8:53 since 6:44; 3708,1275 seen 8:53 since 6:45; 3784,1311 seen
    8:48 since 6:52; 3703,1962 seen 9:20 since 7:28 missing; 3703,1962 seen 9:30 since 7:28 missing; 3495,1806
    seen 9:40 since 7:28; 3623,2058 seen 9:11 since 7:29 missing; 3756,1308 seen 7:33 since 7:29 missing;
    3750,1316 seen 8:53 since 7:29; 3750,1316 seen 8:53 since 7:29; 3761,1314 seen 8:48 since 7:29; 3785,1311
    seen 8:50 since 7:29; 3758,1316 seen 8:53 since 7:29; 3624,1448 hp 58 seen 9:39 since 8:48; 3854,352
    seen 9:14 since 9:04; 3839,408 seen 9:14 since 9:04; 3912,367 seen 9:10 since 9:04; 3910,371 seen
    9:10 since 9:04; 3887,372 seen 9:10 since 9:05; 3883,365 seen 9:11 since 9:05 missing; 3876,372 seen
    9:10 since 9:05 missing; 3879,555 seen 9:07 since 9:05; 3836,331 seen 9:13 since 9:06 missing; 3913,447
    seen 9:11 since 9:06; 3910,371 seen 9:10 since 9:06; 3956,517 seen 9:10 since 9:06; 3913,452 seen
    9:11 since 9:06; 3910,371 seen 9:11 since 9:06; 3911,447 seen 9:10 since 9:06; 3987,436 seen 9:10
    since 9:06; 3893,517 seen 9:10 since 9:06; 3913,447 seen 9:13 since 9:06; 3796,50 seen 9:10 since
    9:07; 3915,518 seen 9:10 since 9:07; 3856,517 seen 9:10 since 9:09
  - sieged tank at 467,1793 since 11:43
  - 2 command center at 3680,1328 seen 8:53 since 6:39; 3808,464 hp 1494 seen 9:14 since 6:52
  - comsat station at 3904,480 seen 9:10 since 9:05
  - 6 supply depot at 3792,544 seen 9:10 since 2:31; 3568,96 hp 473 seen 9:14 since 9:02; 3600,32 hp 494
    seen 9:10 since 9:02; 3664,224 hp 492 seen 9:14 since 9:02; 3792,32 seen 9:10 since 9:04; 3952,160
    seen 9:10 since 9:06
  - 2 refinery at 3680,1152 seen 8:53 since 6:41; 3808,288 seen 9:14 since 9:03
  - barracks at 1152,1707 hp 999 seen 12:47 since 9:03
  - 5 factory at 3712,688 hp 1246 seen 9:10 since 6:42; 3936,752 seen 6:47 since 6:43; 3936,656 seen 6:47
    since 6:43; 3488,464 hp 1244 seen 9:18 since 7:30; 3488,848 hp 1035 seen 8:53 since 8:06 unfinished
  - engineering bay at 3394,1615 hp 635 seen 10:17 since 6:42
  - armory at 3472,96 hp 642 seen 9:14 since 9:01
  - 4 missile turret at 3680,1248 seen 8:53 since 6:44; 3776,1280 seen 8:53 since 7:29; 3904,416 seen
    9:14 since 9:05; 3808,384 seen 9:14 since 9:04
  - bunker at 3696,1440 seen 9:39 since 6:39
  killed:
  - vulture since 4:01 died 4:42; since 4:40 died 4:55; since 5:16 died 6:30; since 10:40 died 10:51
  - goliath since 8:41 died 8:46; since 8:41 died 8:46; since 8:50 died 9:05
  - siege tank since 8:43 died 8:49
  - SCV since 2:18 died 3:56; since 8:06 died 8:46
  - spider mine since 6:19 died 6:28; since 6:30 died 6:30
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
  - 10:04 to 12:46
