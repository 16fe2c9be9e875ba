version: 1
about: 8 hydralisks, 1 zergling against 7 goliaths, 2 siege tanks, 1 science vessel, ...
map: (4)Icarus
time: '14:28'
length: 0:45
opponent: SAIDA
set_aside: true
original:
  killed: 350
  lost: 1825
left_out:
- 'undone and refunded: 3 mutalisks, 1 hatchery, 1 factory, 2 hydralisks, 1 overlord, 2 SCVs, ...'
- 'finished early: 1 factory, 8 zerglings, 1 supply depot'
- 'in the air: 1 engineering bay'
- 'above ground, though burrowed: 6 spider mines'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 320,2512
  minerals: 939
  gas: 558
  research:
  - flyer carapace
  - flyer attacks
  - ventral sacs
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  units:
  - 25 zergling at 2182,1157; 3326,2332; 1682,1033; 1728,993; 1754,955; 1616,1052; 654,1757; 428,1780;
    292,2075; 2276,3744; 1601,3752; 231,572; 231,572; 288,1658; 288,1658; 321,2554; 321,2554; 1639,1039;
    1537,1097; 447,1642; 447,1642; 248,1856; 315,2046; 2291,3805; 1614,3788
  - 23 hydralisk at 1942,834; 1873,879; 1808,962; 1658,1102; 1900,863; 1830,980; 1896,937; 1927,865; 1765,1024;
    1689,1061; 1571,1133; 1741,1055; 1593,1095; 1603,1205; 1620,1109; 1586,1257; 1787,940; 1710,1038;
    1621,1084; 1207,1642; 1469,1371; 1733,2691; 1781,1965
  - 63 drone at 171,2644; 192,1548; 171,3747; 171,2475; 139,1483; 139,484; 139,1572; 139,1512; 222,551;
    139,2516; 2804,3868; 139,459; 139,2491; 182,1526; 107,555; 1387,3781; 2804,3780; 154,1566; 239,2585;
    2804,3780; 1408,3801; 203,3900; 315,3913; 1492,3868; 416,2672; 306,1572; 352,2379; 226,628; 320,459;
    171,3863; 139,3819; 352,2379; 139,3836; 306,1483; 171,2408; 171,2563; 356,3922; 1539,3956; 259,2543;
    2712,3776; 356,3836; 139,2571; 140,2571; 381,3924; 139,700; 1387,3895; 107,1628; 220,1483; 259,2473;
    1451,3808; 2804,3723; 376,2467; 139,636; 1516,3934; 2803,3884; 346,530; 2688,3691; 2711,3691; 171,724;
    344,470; 306,1483; 190,1492; 299,3979
  - 17 overlord at 1564,1105; 322,2511; 400,1613; 237,1643; 288,592; 191,1658; 335,1631; 320,3792; 371,1597;
    1536,3824; 270,1693; 382,1583; 2656,3824; 424,1728; 397,1685; 363,1636; 353,3251
  - 9 mutalisk at 1020,993 hp 27; 1199,816 hp 39; 1086,883 hp 43; 1086,912 hp 27; 1213,843 hp 27; 1031,932
    hp 16; 1142,835 hp 51; 1028,929 hp 15; 1167,843
  - 7 hatchery at 448,2512; 288,592; 288,1616; 1536,3824; 2656,3824; 320,3792; 512,1648
  - lair at 320,2512
  - hydralisk den at 496,1728
  - 2 evolution chamber at 304,2720; 144,2688
  - spire at 224,2688
  - spawning pool at 304,2656
  - 7 sunken colony at 192,1664; 224,2624; 160,1728; 1632,3840; 288,3712; 384,576; 2560,3808
  - 6 extractor at 320,2336; 352,1440; 1312,3808; 288,416; 2656,3648; 416,3968
theirs:
  start: 1440,304
  minerals: 331
  gas: 1309
  research:
  - spider mines
  - siege mode
  - vehicle plating
  - vehicle weapons
  - ion thrusters
  - charon boosters
  units:
  - 2 marine at 2544,384; 2544,384
  - 13 goliath at 1409,646 hp 9; 1307,569 hp 40; 1347,596 hp 107; 2485,358; 2496,390; 1679,729; 1400,424;
    2464,390; 2496,422; 2136,320; 2464,422; 2432,422; 1503,744
  - 54 SCV at 1449,171 hp 34; 2716,220; 1171,273 hp 26; 1472,171; 2639,228; 3774,139; 1472,251; 2541,108;
    3700,139; 830,108 hp 42; 2676,107; 1204,244 hp 35; 2716,220; 2539,75; 2635,75; 3924,267; 4043,235;
    3846,260; 3924,324; 3739,139; 2716,308; 2557,107; 2558,107; 1987,493; 1259,363 hp 30; 2740,170; 3736,219;
    1305,211 hp 54; 2539,107; 3864,161; 1435,689 hp 8; 2548,116; 3944,269; 1265,276; 2635,75; 3769,139;
    1291,203; 2628,183; 3846,260; 1259,203; 2740,139; 3839,325; 1338,515; 2621,161; 3892,124; 1315,372
    hp 54; 2740,171; 3924,201; 1291,276; 1674,154; 1291,347; 3956,267; 1291,348; 3860,107
  - science vessel at 1894,579 energy 51
  - 6 spider mine at 2471,588; 2411,588; 2488,663; 2432,582; 2320,560; 2446,618
  - 5 sieged tank at 2453,294; 2374,171; 2126,507; 2442,203; 2428,125
  - 3 command center at 1440,304 hp 1488; 2560,240; 3776,272
  - 3 comsat station at 1536,320 energy 50; 2656,256 energy 99; 3872,288 energy 192
  - 17 supply depot at 1456,416 hp 463; 1264,480 hp 266; 1264,96; 1072,32; 1168,32; 1264,32; 1360,32;
    1168,160 hp 497; 1072,96; 976,32; 880,32; 880,96 hp 498; 976,96 hp 491; 1264,672 hp 4; 1072,160 hp
    499; 1168,480 hp 457; 1168,416
  - 3 refinery at 1440,128; 2784,224; 3680,96
  - barracks at 1600,144
  - academy at 1168,96
  - 6 factory at 1504,496 hp 1192; 1728,272 hp 1244; 1728,368 hp 1226; 1504,592 hp 1091; 1952,400; 1952,496
  - starport at 1728,560
  - control tower at 1824,576
  - science facility at 1504,688 hp 816
  - machine shop at 1600,512 hp 710
  - 2 armory at 1168,320 hp 656; 2672,352
  - 6 missile turret at 2528,160; 1344,320; 2656,192; 1408,224; 3872,224; 3808,352
  - bunker at 2544,384
neutrals:
- 1248,240 left 364; 1216,272 left 492; 1248,304 left 604; 1248,336 left 388; 1248,400 left 324; 128,2448
  left 316; 128,2544 left 316; 128,2640 left 460; 128,2608 left 228; 1248,432 left 692; 128,2384 left
  468; 96,2512 left 548; 1248,176 left 500; 96,2416 left 668; 96,2480 left 588; 96,2576 left 388; 1216,368
  left 644; 1216,208 left 844; 1440,128 left 1552; 320,2336 left 2224; 128,1456 left 548; 224,1456 left
  700; 96,1584 left 644; 96,1488 left 612; 64,1552 left 892; 64,1616 left 932; 2528,48 left 556; 2592,80
  left 476; 2720,80 left 620; 2496,80 left 508; 2752,112 left 756; 2784,144 left 828; 2624,48 left 596;
  352,1440 left 3208; 2784,224 left 2904; 160,1424 left 1076; 1344,3920 left 1164; 1472,3984 left 1116;
  1568,3984 left 1236; 1312,3808 left 4216; 1440,4016 left 1276; 1312,3888 left 1300; 3936,112 left 1220;
  3808,112 left 1156; 4000,208 left 1348; 3968,240 left 1212; 3968,336 left 1188; 1536,4016 left 1316;
  3680,96 left 4240; 1376,3984 left 1348; 4000,272 left 1340; 256,3984 left 1388; 128,3888 left 1284;
  96,3856 left 1380; 96,528 left 1420; 128,752 left 1412; 160,3952 left 1396; 288,3952 left 1436; 192,3984
  left 1428; 288,416 left 4840; 3968,176 left 1428; 128,432 left 1428; 64,560 left 1452; 96,656 left 1436;
  2848,3856 left 1444; 2880,3824 left 1452; 2848,3792 left 1484; 2848,3696 left 1452; 2656,3648 left 4952;
  96,688 left 1436; 2848,3888 left 1476; 2880,3920 left 1468; 2848,3952 left 1476; 96,3792 left 1460;
  2848,3760 left 1460; 128,3760 left 1452; 3904,80 left 1492; 96,464 left 1484; 64,624 left 1484; 416,3968
  left 4952
known:
  opening: 12 pool
  plan: mutalisks into lurkers
  stage: 3
  attacking: true
  their_start: 1440,304
  units:
  - 2 marine at 1344,320 seen 3:21 since 2:33 missing; 1365,335 seen 3:21 since 3:19 missing
  - 7 goliath at 1409,646 hp 9 since 12:05; 1307,569 hp 40 since 12:59; 1347,596 hp 107 since 13:39; 1503,744
    since 14:27; 1648,541 seen 14:04 since 13:37; 1709,646 seen 14:24 since 13:39; 1681,675 seen 14:04
    since 13:58 missing
  - 16 SCV at 1435,689 hp 8 since 11:59; 1338,515 since 13:56; 1496,204 hp 34 seen 12:14 since 3:18 missing;
    1472,251 seen 12:14 since 3:19; 1355,273 seen 3:19 missing; 1449,171 seen 12:13 since 3:19 missing;
    1367,276 seen 3:21 missing; 1355,267 seen 3:21 missing; 1200,244 hp 35 seen 12:44 since 6:47; 1281,276
    hp 42 seen 9:22 since 8:31 missing; 1172,271 hp 26 seen 12:44 since 10:08; 1582,773 hp 30 seen 13:42
    since 11:25 missing; 1291,212 hp 54 seen 12:14 since 12:03; 1259,276 seen 12:44 since 12:43; 1358,355
    seen 13:41 since 13:40 missing; 1359,491 hp 54 seen 14:27 since 13:42 missing
  - 2 sieged tank at 2126,507 seen 13:55 since 12:02; 1643,619 seen 12:40 since 12:37 missing
  - command center at 1440,304 hp 1488 seen 13:42 since 3:18
  - comsat station at 1536,320 seen 12:14 since 8:43
  - 17 supply depot at 1264,480 hp 266 since 6:42; 1264,672 hp 4 since 9:48; 1168,480 hp 457 since 9:59;
    1456,416 hp 463 seen 14:24 since 1:37; 1168,160 hp 497 seen 12:14 since 8:43; 1264,96 seen 11:28 since
    8:44; 1072,160 hp 499 seen 12:44 since 9:58; 1264,32 seen 11:28 since 10:02; 1360,32 seen 11:28 since
    10:02; 1168,32 seen 11:28 since 10:08; 1072,96 seen 11:28 since 10:08; 1072,32 seen 11:28 since 10:09;
    976,32 seen 11:28 since 10:09; 976,96 hp 491 seen 11:28 since 10:09; 880,32 seen 11:28 since 10:10;
    880,96 hp 498 seen 11:28 since 10:10; 1168,416 hp 237 seen 13:59 since 10:41 unfinished
  - refinery at 1440,128 seen 12:10 since 8:44
  - barracks at 1600,144 seen 11:28 since 3:17
  - academy at 1168,96 seen 11:28 since 8:44
  - 5 factory at 1504,496 hp 1192 since 3:17; 1504,592 hp 1091 since 7:02; 1728,368 hp 1226 seen 11:28
    since 6:34; 1728,272 hp 1244 seen 11:28 since 6:35; 1952,400 seen 11:11 since 11:07
  - starport at 1728,560 seen 14:04 since 12:06
  - control tower at 1824,576 seen 13:59 since 13:58
  - science facility at 1504,688 hp 816 since 12:58
  - machine shop at 1600,512 hp 710 seen 14:24 since 6:34
  - armory at 1168,320 hp 656 seen 13:59 since 7:56
  - 2 missile turret at 1344,320 seen 13:42 since 6:46; 1408,224 seen 12:14 since 6:46
  - bunker at 2544,384 seen 6:09 since 6:06
  killed:
  - vulture since 4:14 died 4:53; since 4:49 died 4:56; since 5:22 died 5:48; since 9:13 died 10:25; since
    8:40 died 10:54; since 9:17 died 12:50
  - goliath since 6:08 died 6:54; since 6:42 died 6:58; since 7:03 died 9:52; since 9:19 died 9:55; since
    9:52 died 9:56; since 9:47 died 9:57; since 7:11 died 10:01; since 9:18 died 10:03; since 9:57 died
    10:07; since 10:06 died 10:44; since 10:05 died 10:46; since 7:10 died 10:48; since 10:07 died 10:48;
    since 10:05 died 11:15; since 10:47 died 11:17; since 10:46 died 11:20; since 10:48 died 11:21; since
    11:20 died 11:57; since 11:21 died 12:02; since 11:58 died 12:04; since 11:21 died 12:06; since 8:44
    died 12:07; since 11:24 died 12:57; since 12:08 died 13:38
  - SCV since 2:26 died 4:09; since 1:38 died 6:38; since 7:01 died 9:17; since 1:38 died 9:52; since
    3:10 died 9:54; since 8:43 died 9:55; since 7:41 died 9:55; since 6:45 died 9:56; since 9:53 died
    9:58; since 8:43 died 10:00; since 9:53 died 10:02; since 8:43 died 10:02; since 1:36 died 10:03;
    since 6:46 died 10:03; since 7:41 died 10:04; since 7:42 died 10:06; since 6:47 died 10:07; since
    10:21 died 10:41; since 8:43 died 10:43; since 3:20 died 10:48; since 8:42 died 10:51; since 8:43
    died 11:14; since 10:45 died 11:20; since 10:42 died 11:21; since 8:43 died 11:22; since 11:15 died
    11:22; since 8:43 died 11:23; since 7:10 died 11:56; since 11:15 died 12:07; since 12:08 died 13:55
  - spider mine since 5:43 died 5:46; since 9:02 died 9:14; since 9:05 died 9:42; since 10:33 died 10:33
  looks:
  - '3:11'
  - 6:33 to 6:43
  - 8:34 to 8:44
  - '9:14'
  - 9:44 to 10:04
  - 10:35 to 10:45
  - 11:05 to 11:25
  - 11:55 to 12:05
  - '13:36'
  contacts:
  - '2:31'
  - '3:11'
  - 4:12 to 4:52
  - 5:22 to 5:42
  - '6:02'
  - 6:33 to 7:03
  - 7:43 to 7:53
  - 8:24 to 12:05
  - 12:36 to 12:56
  - 13:26 to 13:56
  - 14:16 to 14:26
