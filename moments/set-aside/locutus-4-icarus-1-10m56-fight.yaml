version: 1
about: 4 lurkers, 4 hydralisks, 1 sunken colony, ... against 9 zealots
map: (4)Icarus
time: '10:56'
length: 0:45
opponent: Locutus
set_aside: true
original:
  killed: 1075
  lost: 125
left_out:
- 'finished early: 1 hive, 1 nexus, 1 hatchery, 1 high templar, 2 zealots, 4 zerglings, ...'
- 'undone and refunded: 1 high templar, 1 gateway, 3 probes, 1 sunken colony, 2 zerglings'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3776,1552
  minerals: 484
  gas: 371
  research:
  - lurker aspect
  - carapace
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 9 larva at 3776,313; 4066,1269; 3834,1532; 3661,1753; 3559,1603; 3751,2503; 3796,313; 4068,1274; 3825,1510
  - 16 zergling at 3127,2932; 3166,2332 hp 13; 3020,929 hp 32; 1693,1876; 2566,1435 hp 28; 2595,1428;
    3168,762; 3527,1613; 3527,1613; 3834,1532; 3834,1532; 3699,1790; 3782,1929; 3224,2908; 3858,1598;
    3724,1782
  - 5 hydralisk at 3665,2397 hp 45; 2597,1408 hp 44; 3701,2326; 3508,2286; 3540,2270
  - 51 drone at 3988,2520; 3956,2580; 3852,1521; 3885,1513; 3837,1591; 3956,2580; 4017,1428; 3924,1549;
    3863,2306; 3869,2556; 3924,1532; 3956,1611; 3988,2558; 3956,2486; 3948,2644; 3857,1596; 3956,1515;
    3924,2676; 3924,1620; 3924,1660; 3921,1506; 3837,1532; 3924,1513; 3990,1315; 3924,1609; 4011,1428;
    4011,1339; 3873,2556; 3921,2548; 3819,2644; 3988,2556; 3956,2644; 3811,2644; 3487,1387; 3851,1387;
    3988,2556; 3837,1582; 3828,2644; 3853,2556; 3853,1396; 3874,2468; 3796,1596; 3935,1620; 3888,2575;
    3924,1654; 4011,1643; 3851,1406; 3851,2580; 3841,2644; 3838,1560; 3924,1611
  - 11 overlord at 3753,2559; 3696,2384; 3792,2588; 3735,2477; 3776,1552; 3537,2457; 3808,2512; 3513,2412;
    3707,2556; 4065,310; 3733,1647
  - 5 lurker at 3672,2458 hp 61; 3366,2247; 3415,2256; 2689,1492 hp 123; 3472,2278 hp 121
  - 6 hatchery at 3680,1712; 3808,2512; 3776,272 hp 1168; 3552,1552; 4000,1264; 3552,1712
  - hive at 3776,1552
  - hydralisk den at 3664,1600
  - queen's nest at 3664,1536
  - 2 evolution chamber at 3664,1408; 3792,1280
  - spawning pool at 3664,1472
  - creep colony at 3680,320
  - sunken colony at 3744,2432
  - 3 extractor at 3776,1376; 3744,2688; 3808,3648
theirs:
  start: 320,2512
  minerals: 720
  gas: 249
  research:
  - ground weapons
  - leg enhancements
  units:
  - 62 probe at 171,2523; 223,2471; 360,2399; 205,571; 171,2411; 247,2512; 139,2571; 107,628; 372,1476;
    171,2411; 173,2609; 251,2471; 171,2464; 288,493; 361,2428; 139,2516; 139,1570; 235,2580; 178,1474;
    139,491; 139,1483; 171,2539; 308,1565; 171,2580; 176,1642; 336,2372; 173,1599; 107,580; 107,1611;
    288,452; 139,2475; 168,1515; 1093,1934; 139,1514; 180,2598; 308,1476; 107,1556; 130,1556; 139,706;
    139,2411; 171,1451; 236,1483; 209,1566; 139,1577; 223,1483; 171,724; 288,525; 139,2572; 255,1772;
    141,638; 139,459; 171,2472; 139,547; 139,636; 171,2475; 916,1116; 224,653; 210,2514; 908,1709; 99,587;
    579,1731; 388,2451
  - 11 zealot at 2939,2417 hp 74 shields 35; 2995,2469 hp 4 shields 38; 2970,2383 hp 68 shields 40; 2995,2387;
    3014,2450; 2879,2394 shields 57; 2940,2398; 2915,2422; 2907,2394; 416,2736; 288,2736
  - 5 dragoon at 3835,320; 1811,1502; 1382,1513; 1004,1847; 376,2888
  - 2 high templar at 544,2420 energy 50; 352,2224
  - archon at 489,2606
  - 3 observer at 2574,2599; 928,2128; 432,2624
  - 4 nexus at 320,2512; 288,1616; 288,592; 320,3792
  - robotics facility at 432,2624
  - 12 pylon at 352,1696; 448,2464; 256,2176; 352,2624; 448,2528; 256,2240; 64,2272; 544,2624; 192,2784;
    192,512; 224,3872; 544,2688
  - 3 assimilator at 320,2336; 352,1440; 288,416
  - observatory at 112,2720
  - 9 gateway at 480,1776; 480,2384; 608,2384; 288,2736; 416,2736; 352,2224; 288,2832; 480,2224; 416,2832
  - 4 photon cannon at 384,1792; 448,1696; 192,608; 320,512
  - citadel of adun at 528,2528
  - cybernetics core at 528,2464
  - templar archives at 176,2240
  - 2 forge at 592,1664; 624,2464
neutrals:
- 3968,1488 left 620; 3968,1552 left 580; 3968,1648 left 492; 128,2384 left 452; 128,2448 left 236; 128,2544
  left 196; 3968,1584 left 524; 128,2640 left 348; 128,2608 left 316; 3968,1424 left 612; 3968,1680 left
  484; 96,2480 left 396; 4000,1520 left 836; 4000,1616 left 772; 96,2512 left 524; 4000,1456 left 948;
  96,2416 left 620; 96,2576 left 548; 4000,2480 left 876; 4032,2576 left 1020; 3872,2672 left 972; 3968,2672
  left 964; 4000,2608 left 868; 320,2336 left 3488; 4032,2544 left 1020; 96,1584 left 764; 4000,3536 left
  1140; 3776,1376 left 3416; 224,1456 left 812; 4000,3408 left 1172; 4000,3376 left 1124; 4000,3600 left
  1236; 3968,3312 left 1188; 3936,2704 left 1220; 96,1488 left 900; 3968,3632 left 1324; 128,1456 left
  940; 4032,3472 left 1252; 3744,2688 left 3976; 64,1552 left 1012; 160,1424 left 1100; 64,1616 left 988;
  4032,3504 left 1308; 3808,3648 left 4504; 352,1440 left 4432; 288,416 left 4592; 96,688 left 1388; 96,464
  left 1420; 96,656 left 1396; 128,752 left 1420; 96,528 left 1452; 128,432 left 1468; 64,560 left 1492
known:
  opening: 11 pool expand
  plan: lurkers into hive
  stage: 5
  their_start: 320,2512
  units:
  - 22 probe at 352,2372 seen 8:21 since 2:08; 139,2411 seen 2:56 since 2:15; 236,2560 seen 8:21 since
    2:15 missing; 236,2458 seen 8:22 since 2:15 missing; 171,2468 seen 2:56 since 2:15; 237,2513 seen
    8:20 since 2:16 missing; 236,2467 seen 8:22 since 2:16 missing; 237,2579 seen 8:22 since 2:16 missing;
    171,2580 seen 2:56 since 2:17; 139,2571 seen 2:56 since 2:17; 1012,1677 seen 9:42 since 2:17 missing;
    177,2471 seen 2:56 since 2:48; 375,2237 seen 8:23 since 8:18; 312,2372 seen 8:23 since 8:18; 354,2461
    seen 8:23 since 8:18; 235,2561 seen 8:20 missing; 237,2460 seen 8:20 missing; 237,2557 seen 8:21 since
    8:20 missing; 237,2472 seen 8:21 since 8:20 missing; 1162,2990 seen 10:42 since 8:23; 235,2516 seen
    8:24; 1075,1643 seen 10:24 since 10:21 missing
  - 9 zealot at 2939,2417 hp 74 shields 35 since 9:15; 2995,2469 hp 4 shields 38 since 9:41; 2970,2383
    hp 68 shields 40 since 9:41; 2907,2394 since 10:21; 2995,2387 since 10:25; 2915,2422 since 10:25;
    2879,2394 shields 57 since 10:29; 3014,2450 since 10:34; 2940,2398 since 10:40
  - dragoon at 3835,320 since 9:47
  - observer at 2882,2877 seen 10:50 since 10:45
  - 2 nexus at 320,2512 seen 8:23 since 2:15; 320,3792 hp 297 shields 223 seen 10:29 since 10:18 unfinished
  - robotics facility at 432,2624 hp 104 shields 108 seen 8:23 since 8:18 unfinished
  - 6 pylon at 352,1696 seen 2:14 since 2:07; 544,2624 seen 8:28 since 8:16; 448,2464 seen 8:28 since
    8:17; 448,2528 seen 8:28 since 8:17; 352,2624 seen 8:23 since 8:18; 256,2240 seen 8:23 since 8:20
  - assimilator at 320,2336 seen 8:23 since 8:18
  - 6 gateway at 480,1776 hp 377 shields 395 seen 3:08 since 2:56 unfinished; 608,2384 seen 8:28 since
    8:14; 480,2384 seen 8:28 since 8:16; 416,2736 seen 8:23 since 8:18; 288,2736 seen 8:23 since 8:19;
    352,2224 hp 51 shields 52 seen 8:24 unfinished
  - photon cannon at 384,1792 seen 3:08 since 2:08
  - citadel of adun at 528,2528 seen 8:28 since 8:16
  - cybernetics core at 528,2464 seen 8:28 since 8:16
  - forge at 592,1664 seen 2:14 since 2:05
  killed:
  - probe since 1:43 died 2:49
  - zealot since 6:57 died 7:48; since 6:57 died 7:52; since 6:57 died 7:57; since 7:46 died 7:58; since
    6:58 died 8:03; since 6:58 died 8:06; since 7:01 died 8:08; since 6:58 died 8:14; since 6:57 died
    8:24; since 7:33 died 8:25; since 6:58 died 8:29; since 6:58 died 8:29; since 7:48 died 8:29; since
    7:00 died 8:29; since 6:59 died 8:30; since 6:33 died 8:32; since 9:19 died 9:28; since 9:18 died
    9:29; since 6:57 died 9:29; since 9:32 died 9:39; since 9:32 died 9:40; since 9:51 died 9:57; since
    9:16 died 10:01; since 10:23 died 10:45
  - dragoon since 8:04 died 9:47; since 8:02 died 9:49; since 8:17 died 9:50; since 8:25 died 9:53
  looks:
  - 2:11 to 2:51
  - '8:13'
  - 10:14 to 10:24
  contacts:
  - '6:33'
  - 6:53 to 10:55
