version: 1
about: the last time that we were level
map: (4)Icarus
time: '4:13'
length: 0:45
opponent: Stardust
set_aside: true
original:
  killed: 0
  lost: 0
left_out:
- 'finished early: 1 stargate, 1 dragoon, 1 gateway, 1 sunken colony'
- 'undone and refunded: 1 gateway, 1 creep colony'
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3776,1552
  minerals: 220
  gas: 288
  units:
  - larva at 3745,2532
  - 10 zergling at 3776,2396; 592,1628; 816,1904; 3744,2491; 3751,2542; 3792,2396; 3735,2461; 3796,2370;
    3712,2460; 3751,2468
  - 13 drone at 3924,1570; 3692,2449; 3924,1515; 3808,1508; 3837,1524; 3887,1466; 3808,1419; 3924,1620;
    3872,2432; 3832,1419; 3956,2467; 3828,2583; 3906,1586
  - 3 overlord at 3696,2384; 553,1596; 3408,2256
  - 2 hatchery at 3808,2512; 3776,1552
  - spawning pool at 3664,1440
  - 2 sunken colony at 3808,2432; 3744,2432
  - extractor at 3776,1376
theirs:
  start: 320,2512
  minerals: 381
  gas: 240
  units:
  - 22 probe at 178,2571; 376,2372; 171,2463; 251,2564; 139,2571; 239,2516; 361,2461; 200,2472; 171,2612;
    139,2411; 170,2420; 248,2556; 171,2475; 139,2495; 352,2372; 159,2580; 171,2641; 168,2411; 190,2417;
    171,2559; 139,2516; 182,2512
  - 3 zealot at 290,1937; 333,1918; 346,1881
  - dragoon at 448,2576
  - nexus at 320,2512
  - 4 pylon at 416,2496; 704,2464; 320,2016; 288,2112
  - assimilator at 320,2336
  - 2 gateway at 448,2576; 384,2128
  - cybernetics core at 592,2496
  - stargate at 192,2128
neutrals:
- 3968,1488 left 1220; 3968,1552 left 1228; 3968,1648 left 1252; 128,2384 left 1252; 128,2448 left 1236;
  128,2544 left 1196; 3968,1584 left 1220; 128,2640 left 1180; 128,2608 left 1180; 3968,1424 left 1276;
  3968,1680 left 1244; 96,2576 left 1148; 4000,1520 left 1348; 4000,1616 left 1316; 96,2512 left 1172;
  4000,1456 left 1356; 96,2480 left 1212; 96,2416 left 1228; 320,2336 left 4608; 3776,1376 left 4760
known:
  opening: overpool sunken
  their_start: 320,2512
  units:
  - 15 probe at 381,2439 seen 2:39 since 2:01; 171,2468 seen 2:39 since 2:18; 274,2389 seen 2:43 since
    2:18; 243,2487 seen 2:39 since 2:18; 139,2420 seen 2:39 since 2:18; 139,2475 seen 2:39 since 2:18;
    139,2484 seen 2:39 since 2:18; 223,2489 seen 2:39 since 2:18; 171,2580 seen 2:39 since 2:19; 194,2559
    seen 2:39 since 2:19; 171,2612 seen 2:39 since 2:19; 139,2571 seen 2:39 since 2:19; 195,2571 seen
    2:39 since 2:19; 203,2495 seen 2:39 since 2:25; 172,2409 seen 2:39 since 2:38
  - zealot at 290,1937 seen 2:43 since 2:29
  - nexus at 320,2512 seen 2:39 since 2:18
  - 2 pylon at 416,2496 seen 2:35 since 2:18; 704,2464 seen 2:30 since 2:25
  - assimilator at 320,2336 seen 2:43 since 2:17
  - gateway at 448,2576 seen 2:35 since 2:19
  killed:
  - probe since 1:39 died 4:06
  looks:
  - 2:11 to 2:31
  contacts:
  - 2:21 to 2:41
