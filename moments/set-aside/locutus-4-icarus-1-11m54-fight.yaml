version: 1
about: 5 lurkers, 6 hydralisks, 7 zerglings against 1 archon, 2 zealots
map: (4)Icarus
time: '11:54'
length: 0:45
opponent: Locutus
set_aside: true
original:
  killed: 1250
  lost: 750
left_out:
- 'undone and refunded: 2 dragoons, 1 hatchery, 1 photon cannon, 1 gateway, 4 zerglings, 1 overlord, ...'
- 'finished early: 1 hatchery, 2 hydralisks, 2 zealots, 4 zerglings'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3776,1552
  minerals: 664
  gas: 399
  research:
  - lurker aspect
  - carapace
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 10 larva at 3548,1768; 3552,1603; 3703,1760; 3535,1755; 4058,1284; 3552,1593; 3848,1511; 3746,2518;
    3816,313; 3670,1763
  - 30 zergling at 446,3684; 1385,1897; 2673,1475 hp 29; 389,3689 hp 33; 2625,3824; 435,3720; 2787,1604;
    3722,323; 3722,323; 3816,2105; 457,3649; 2786,1678; 490,3588; 474,3587; 3834,1531; 3834,1531; 456,3574;
    3616,1618; 440,3558; 3722,2484; 507,3604; 404,3723; 2918,1624; 2896,1634; 2802,1662; 2876,1634; 3020,1776;
    3827,2072; 3671,1818; 3772,2484
  - 9 hydralisk at 2834,1689 hp 67; 2808,1615 hp 66; 2859,1560; 2894,1584; 2861,1677 hp 20; 2856,1638;
    3690,1763; 3572,1611; 3730,1507
  - 50 drone at 3893,2558; 3956,2580; 3956,1515; 3953,2644; 3924,1707; 3897,2539; 3924,1546; 3987,1396;
    3924,1444; 3925,2628; 3956,1611; 3988,2556; 3956,2486; 3808,3472; 3956,1611; 3956,1515; 3924,2676;
    3839,1596; 3924,1660; 3924,1510; 3924,2676; 3924,1515; 3990,1308; 3924,2644; 3860,1515; 4011,1428;
    3945,2557; 3988,2556; 3766,2644; 3988,2556; 4011,1428; 3767,2602; 3816,1419; 3924,1575; 3828,2644;
    3853,2637; 3833,1479; 3869,2481; 3923,1520; 4011,1343; 3988,2556; 3924,1660; 3901,1596; 3792,1433;
    3851,2575; 3789,2610; 3880,1525; 3924,1621; 3924,1596; 3924,1567
  - 12 overlord at 3749,2570; 3808,3472; 3800,2602; 3030,1820; 4071,529; 3840,2600; 3791,2517; 3695,2384;
    3128,2554; 3778,1553; 3790,2434; 3824,2560
  - 5 lurker at 2747,1544 hp 82; 2835,1611; 2722,1579; 2729,1659; 2806,1709 hp 52
  - 7 hatchery at 3680,1712; 3808,2512; 3776,272 hp 854; 3552,1552; 4000,1264; 3488,1392; 3552,1712
  - hive at 3776,1552
  - hydralisk den at 3664,1600
  - defiler mound at 3808,1152
  - queen's nest at 3664,1536
  - 2 evolution chamber at 3664,1408; 3792,1280
  - spawning pool at 3664,1472
  - sunken colony at 3744,2432
  - 3 extractor at 3776,1376; 3744,2688; 3808,3648
theirs:
  start: 320,2512
  minerals: 1301
  gas: 464
  research:
  - ground armor
  - ground weapons
  - singularity charge
  - leg enhancements
  units:
  - 70 probe at 227,2475; 353,2432; 220,577; 169,2411; 139,2516; 139,2571; 1188,3071; 311,1558; 171,2411;
    171,2612; 252,2475; 201,2471; 288,466; 352,2372; 190,2516; 139,1566; 139,3860; 181,1502; 162,540;
    139,1483; 206,2593; 372,1476; 228,2166; 176,1641; 376,2383; 139,1599; 107,580; 107,1611; 288,512;
    139,2475; 139,1483; 139,491; 139,1515; 349,1498; 107,1556; 107,1556; 139,696; 139,2411; 171,1451;
    240,1483; 139,1515; 170,2516; 234,1565; 136,724; 288,452; 252,2563; 107,628; 139,636; 139,459; 169,2475;
    139,549; 220,636; 448,2073; 139,636; 219,637; 164,2516; 209,573; 1148,1513 shields 18; 218,651; 139,546;
    171,2521; 171,2580; 139,1592; 220,636; 209,580; 171,2469; 736,934; 139,3787; 664,1816; 383,2362
  - 13 zealot at 3693,300; 3678,338; 2228,1809; 2372,1385; 747,1794; 1108,1836; 268,1778; 302,1857; 1251,1832;
    412,2078; 348,2696; 480,2224; 416,2832
  - 4 dragoon at 2231,2225; 3825,320 shields 12; 3841,288 hp 65 shields 9; 3569,637
  - 3 archon at 3495,588; 2390,1358; 416,2480
  - 3 observer at 2512,1291; 3825,320; 2215,1732
  - 4 nexus at 320,2512; 288,1616; 288,592; 320,3792 shields 733
  - robotics facility at 432,2624
  - 13 pylon at 352,1696; 448,2464; 256,2176; 352,2624; 448,2528; 256,2240; 64,2272; 544,2624; 192,2784;
    192,512; 224,3872; 544,2688; 1120,1440
  - 3 assimilator at 320,2336; 352,1440; 288,416
  - observatory at 112,2720
  - 10 gateway at 480,1776; 480,2384; 608,2384; 288,2736; 416,2736; 352,2224; 288,2832; 480,2224; 416,2832;
    352,2128
  - 4 photon cannon at 384,1792; 448,1696; 192,608; 320,512
  - citadel of adun at 528,2528
  - cybernetics core at 528,2464
  - templar archives at 176,2240
  - 2 forge at 592,1664; 624,2464
neutrals:
- 3968,1488 left 484; 3968,1552 left 444; 3968,1648 left 348; 128,2384 left 332; 128,2448 left 100; 128,2544
  left 68; 3968,1584 left 388; 128,2640 left 236; 128,2608 left 196; 3968,1424 left 484; 3968,1680 left
  340; 96,2480 left 260; 4000,1520 left 700; 4000,1616 left 628; 96,2512 left 396; 4000,1456 left 812;
  96,2416 left 492; 96,2576 left 420; 4000,2480 left 740; 4032,2576 left 876; 3872,2672 left 836; 3968,2672
  left 852; 4000,2608 left 740; 320,2336 left 3184; 4032,2544 left 876; 96,1584 left 620; 4000,3536 left
  1140; 3776,1376 left 3168; 224,1456 left 684; 4000,3408 left 1172; 4000,3376 left 1124; 4000,3600 left
  1236; 3968,3312 left 1188; 3936,2704 left 1092; 96,1488 left 764; 3968,3632 left 1324; 128,1456 left
  812; 4032,3472 left 1252; 3744,2688 left 3768; 64,1552 left 884; 160,1424 left 980; 64,1616 left 860;
  4032,3504 left 1308; 3808,3648 left 4504; 352,1440 left 4152; 288,416 left 4312; 96,688 left 1292; 96,464
  left 1332; 96,656 left 1268; 128,752 left 1284; 96,528 left 1316; 128,432 left 1380; 64,560 left 1396;
  64,624 left 1420
known:
  opening: 11 pool expand
  plan: lurkers into hive
  stage: 5
  their_start: 320,2512
  units:
  - 31 probe at 352,2372 seen 8:21 since 2:08; 139,2411 seen 2:56 since 2:15; 1564,2660 seen 11:49 since
    2:15; 236,2458 seen 8:22 since 2:15 missing; 171,2468 seen 2:56 since 2:15; 237,2513 seen 8:20 since
    2:16 missing; 236,2467 seen 8:22 since 2:16 missing; 237,2579 seen 8:22 since 2:16 missing; 139,2571
    seen 2:56 since 2:17; 1012,1677 seen 9:42 since 2:17 missing; 177,2471 seen 2:56 since 2:48; 375,2237
    seen 8:23 since 8:18; 312,2372 seen 8:23 since 8:18; 354,2461 seen 8:23 since 8:18; 235,2561 seen
    8:20 missing; 1330,2472 shields 14 seen 11:27 since 8:20 missing; 288,491 seen 11:28 since 8:20; 237,2472
    seen 8:21 since 8:20 missing; 220,580 seen 10:42 since 8:23; 235,2516 seen 8:24; 215,580 seen 10:24
    since 10:21; 1075,1643 shields 17 seen 11:52 since 11:27 missing; 203,642 seen 11:27 missing; 172,689
    seen 11:28 since 11:27; 288,503 seen 11:28; 139,636 seen 11:28; 139,636 seen 11:28; 209,573 seen 11:28;
    139,645 seen 11:28; 212,636 seen 11:28; 612,1837 seen 11:45 since 11:42 missing
  - 4 zealot at 3693,300 since 11:23; 3678,338 since 11:41; 1251,1832 since 11:49; 1108,1836 since 11:51
  - 4 dragoon at 3841,288 hp 65 shields 9 since 10:58; 3825,320 shields 12 since 11:16; 2231,1219 seen
    11:45 since 11:02; 2667,1201 seen 11:44 since 11:23
  - archon at 2607,1025 seen 11:45 since 11:14
  - 3 observer at 3825,320 since 10:58; 2512,1291 seen 11:45 since 10:45; 1213,1840 seen 11:24 since 11:20
    missing
  - 3 nexus at 320,3792 shields 733 since 10:18; 320,2512 seen 8:23 since 2:15; 288,592 seen 11:28 since
    11:26
  - robotics facility at 432,2624 hp 104 shields 108 seen 8:23 since 8:18 unfinished
  - 6 pylon at 352,1696 seen 2:14 since 2:07; 544,2624 seen 8:28 since 8:16; 448,2464 seen 8:28 since
    8:17; 448,2528 seen 8:28 since 8:17; 352,2624 seen 8:23 since 8:18; 256,2240 seen 8:23 since 8:20
  - assimilator at 320,2336 seen 8:23 since 8:18
  - 6 gateway at 480,1776 hp 377 shields 395 seen 3:08 since 2:56 unfinished; 608,2384 seen 8:28 since
    8:14; 480,2384 seen 8:28 since 8:16; 416,2736 seen 8:23 since 8:18; 288,2736 seen 8:23 since 8:19;
    352,2224 hp 51 shields 52 seen 8:24 unfinished
  - 4 photon cannon at 224,3776 hp 46 shields 53 unfinished; 384,1792 seen 3:08 since 2:08; 320,512 seen
    11:28 since 11:27; 192,608 seen 11:28 since 11:27
  - citadel of adun at 528,2528 seen 8:28 since 8:16
  - cybernetics core at 528,2464 seen 8:28 since 8:16
  - forge at 592,1664 seen 2:14 since 2:05
  killed:
  - probe since 1:43 died 2:49; since 2:17 died 11:44; since 11:14 died 11:52
  - zealot since 6:57 died 7:48; since 6:57 died 7:52; since 6:57 died 7:57; since 7:46 died 7:58; since
    6:58 died 8:03; since 6:58 died 8:06; since 7:01 died 8:08; since 6:58 died 8:14; since 6:57 died
    8:24; since 7:33 died 8:25; since 6:58 died 8:29; since 6:58 died 8:29; since 7:48 died 8:29; since
    7:00 died 8:29; since 6:59 died 8:30; since 6:33 died 8:32; since 9:19 died 9:28; since 9:18 died
    9:29; since 6:57 died 9:29; since 9:32 died 9:39; since 9:32 died 9:40; since 9:51 died 9:57; since
    9:16 died 10:01; since 10:23 died 10:45; since 9:41 died 11:00; since 9:41 died 11:02; since 10:21
    died 11:03; since 10:25 died 11:04; since 10:40 died 11:04; since 9:15 died 11:04; since 10:29 died
    11:05; since 10:34 died 11:05; since 10:25 died 11:06
  - dragoon since 8:04 died 9:47; since 8:02 died 9:49; since 8:17 died 9:50; since 8:25 died 9:53; since
    9:47 died 11:12
  looks:
  - 2:11 to 2:51
  - '8:13'
  - 10:14 to 10:24
  - '11:25'
  - '11:45'
  contacts:
  - '6:33'
  - 6:53 to 11:45
