version: 1
about: 17 hydralisks, 6 mutalisks, 24 zerglings against 1 siege tank, 1 goliath
map: (4)Icarus
time: '15:10'
length: 0:45
opponent: SAIDA
set_aside: true
original:
  killed: 0
  lost: 525
left_out:
- 'finished early: 5 mutalisks, 1 hatchery, 3 hydralisks, 1 siege tank, 1 goliath, 1 supply depot, ...'
- 'undone and refunded: 5 goliaths, 1 science vessel, 3 hydralisks, 1 mutalisk, 1 overlord, 1 zergling'
- 'in the air: 1 engineering bay'
- 'above ground, though burrowed: 6 spider mines'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 320,2512
  minerals: 623
  gas: 416
  research:
  - flyer carapace
  - flyer attacks
  - ventral sacs
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 29 zergling at 2182,1157; 2976,2680; 1561,1174; 1784,979; 1584,1170; 1873,912; 1606,1154; 1559,1198;
    1547,1084; 1535,1104; 1509,1148; 1869,869 hp 26; 1971,881 hp 28; 1891,928 hp 33; 1516,1240; 1512,1122;
    1608,1211; 1453,1132; 1561,1109; 1577,1096; 1600,1087; 1894,874 hp 17; 1493,1164; 1758,1007; 1957,925;
    1585,1215; 1486,1148; 263,2480; 263,2480
  - 28 hydralisk at 1622,1179; 1669,1161 hp 79; 1588,1120; 1578,1145 hp 35; 1682,1031; 1555,1153; 1533,1157
    hp 65; 1575,1074; 1827,961; 1539,1214; 1512,1179; 1784,962; 1624,1131; 1624,1083; 1990,943 hp 72;
    1561,1227; 1535,1264; 1895,906; 1422,1183; 1486,1256; 1883,2861; 1981,2273; 1466,2771; 873,1054; 933,1698;
    379,3792; 292,1662; 444,2556
  - 62 drone at 171,2644; 139,1483; 171,3747; 171,2475; 222,1566; 320,459; 139,1572; 139,1513; 203,555;
    230,2516; 2804,3868; 322,548; 352,2402; 306,1483; 143,555; 1419,3956; 2766,3781; 344,1508; 171,2588;
    2712,3716; 1387,3781; 356,3836; 317,3924; 1475,3808; 267,1481; 188,2588; 107,628; 139,459; 356,3924;
    139,3819; 337,2439; 195,3836; 107,1556; 312,2379; 240,2475; 284,3857; 1539,3956; 171,2556; 2804,3924;
    1524,3988; 139,2571; 139,2411; 193,3861; 173,701; 1387,3781; 107,1628; 276,1503; 171,2411; 2738,3821;
    2712,3735; 258,2555; 139,636; 1515,3956; 2804,3868; 344,459; 2688,3691; 2717,3781; 171,724; 149,500;
    307,1543; 244,1560; 384,3896
  - 19 overlord at 1701,1077; 325,2509; 429,1588; 237,1643; 288,592; 191,1658; 335,1631; 320,3792; 406,1615;
    1536,3824; 268,1693; 382,1583; 2656,3824; 424,1728; 397,1685; 363,1636; 270,1538; 778,2335; 375,1631
  - 12 mutalisk at 1990,886 hp 32; 1997,880 hp 34; 2010,875; 2000,853; 1969,869; 1904,899; 280,2430; 448,2554;
    455,1648; 2590,3855; 1603,3784; 221,602
  - 8 hatchery at 448,2512; 288,592; 288,1616; 1536,3824; 2656,3824; 320,3792; 416,2672; 512,1648
  - lair at 320,2512
  - hydralisk den at 496,1728
  - 2 evolution chamber at 304,2720; 144,2688
  - spire at 224,2688
  - spawning pool at 304,2656
  - 7 sunken colony at 192,1664; 224,2624; 160,1728; 1632,3840; 288,3712; 384,576; 2560,3808
  - 6 extractor at 320,2336; 352,1440; 1312,3808; 288,416; 2656,3648; 416,3968
theirs:
  start: 1440,304
  minerals: 642
  gas: 1390
  research:
  - spider mines
  - siege mode
  - vehicle plating
  - vehicle weapons
  - ion thrusters
  - charon boosters
  units:
  - 2 marine at 2544,384; 2544,384
  - 18 goliath at 2496,157 hp 22; 1366,353 hp 40; 2485,358; 2496,390; 2529,344; 1530,256; 2463,390; 2496,422;
    2464,454; 2464,422; 2528,417; 2561,344; 2560,417; 1441,224; 1497,238; 2356,255; 2059,521; 1728,272
  - siege tank at 1504,496
  - 56 SCV at 1472,171 hp 34; 2716,220; 1168,263 hp 26; 1462,231; 2631,228; 3764,139; 1496,188; 2557,139;
    3748,112; 830,108 hp 42; 2676,107; 1204,244 hp 35; 2715,259; 2539,75; 2635,75; 3924,252; 3845,325;
    3846,260; 3924,324; 3739,139; 3860,107; 2556,130; 2557,107; 1316,277; 1259,363 hp 30; 2650,225; 3726,192;
    1318,224 hp 54; 2539,107; 3864,161; 2541,86; 3956,267; 1259,276; 2635,95; 3770,212; 1291,203; 2634,140;
    3873,256; 1259,203; 2655,143; 3924,324; 1406,437; 2732,139; 3892,139; 1318,486 hp 54; 2740,171; 3924,202;
    1314,187; 1334,348; 3954,270; 1291,348; 3851,112; 1291,212; 4043,235; 1291,372; 1440,304
  - science vessel at 2335,547 energy 81
  - 6 spider mine at 2471,588; 2411,588; 2488,663; 2432,582; 2320,560; 2446,618
  - 5 sieged tank at 2453,294; 2374,171; 2126,507; 2442,203; 2428,125
  - 3 command center at 1440,304 hp 1488; 2560,240; 3776,272
  - 3 comsat station at 1536,320 energy 30; 2656,256 energy 129; 3872,288 energy 200
  - 16 supply depot at 1456,416 hp 463; 1264,480 hp 266; 1264,96; 1072,32; 1168,32; 1264,32; 1360,32;
    1168,160 hp 497; 1072,96; 976,32; 880,32; 880,96 hp 498; 976,96 hp 491; 1072,160 hp 499; 1168,480
    hp 457; 1168,416
  - 3 refinery at 1440,128; 2784,224; 3680,96
  - barracks at 1600,144
  - academy at 1168,96
  - 7 factory at 1504,496 hp 1188; 1728,272 hp 1244; 1728,368 hp 1226; 1504,592 hp 1069; 1952,400; 1952,496;
    1728,144
  - starport at 1728,560
  - control tower at 1824,576
  - science facility at 1504,688 hp 793
  - machine shop at 1600,512 hp 710
  - 2 armory at 1168,320 hp 656; 2672,352
  - 6 missile turret at 2528,160; 1344,320; 2656,192; 1408,224; 3872,224; 3808,352
  - bunker at 2544,384
neutrals:
- 1248,240 left 300; 1216,272 left 452; 1248,304 left 588; 1248,336 left 308; 1248,400 left 316; 128,2448
  left 268; 128,2544 left 260; 128,2640 left 396; 128,2608 left 156; 1248,432 left 692; 128,2384 left
  412; 96,2512 left 508; 1248,176 left 452; 96,2416 left 628; 96,2480 left 548; 96,2576 left 340; 1216,368
  left 604; 1216,208 left 804; 1440,128 left 1344; 320,2336 left 2040; 128,1456 left 468; 224,1456 left
  628; 96,1584 left 596; 96,1488 left 548; 64,1552 left 852; 64,1616 left 884; 2528,48 left 476; 2592,80
  left 396; 2720,80 left 540; 2496,80 left 428; 2752,112 left 676; 2784,144 left 748; 2624,48 left 516;
  352,1440 left 3048; 2784,224 left 2712; 160,1424 left 1036; 1344,3920 left 1140; 1472,3984 left 1076;
  1568,3984 left 1188; 1312,3808 left 4064; 1440,4016 left 1260; 1312,3888 left 1292; 3936,112 left 1140;
  3808,112 left 1076; 4000,208 left 1300; 3968,240 left 1124; 3968,336 left 1108; 1536,4016 left 1300;
  3680,96 left 4048; 1376,3984 left 1316; 4000,272 left 1260; 256,3984 left 1372; 128,3888 left 1236;
  96,3856 left 1340; 96,528 left 1380; 128,752 left 1364; 160,3952 left 1380; 288,3952 left 1388; 192,3984
  left 1404; 288,416 left 4656; 3968,176 left 1348; 128,432 left 1388; 64,560 left 1412; 96,656 left 1388;
  2848,3856 left 1396; 2880,3824 left 1436; 2848,3792 left 1436; 2848,3696 left 1428; 2656,3648 left 4800;
  96,688 left 1388; 2848,3888 left 1428; 2880,3920 left 1444; 2848,3952 left 1444; 96,3792 left 1412;
  2848,3760 left 1436; 128,3760 left 1404; 3904,80 left 1436; 96,464 left 1452; 64,624 left 1436; 416,3968
  left 4816; 2880,3728 left 1492
known:
  opening: 12 pool
  plan: mutalisks into lurkers
  stage: 3
  attacking: true
  their_start: 1440,304
  units:
  - 2 marine at 1344,320 seen 3:21 since 2:33 missing; 1365,335 seen 3:21 since 3:19 missing
  - 12 goliath at 1574,674 hp 22 seen 14:46 since 12:05 missing; 1317,561 hp 14 seen 14:48 since 12:59
    missing; 1592,625 seen 14:46 since 13:37 missing; 2080,498 seen 14:24 since 13:39 missing; 1681,675
    seen 14:04 since 13:58 missing; 2094,471 seen 14:51 since 14:27 missing; 2485,358 seen 14:33 since
    14:32; 2463,390 seen 14:33 since 14:32; 2497,307 seen 14:33 since 14:32; 2496,390 seen 14:33 since
    14:32; 2451,469 seen 14:33; 2400,497 seen 14:35
  - 15 SCV at 1496,204 hp 34 seen 12:14 since 3:18 missing; 1472,251 seen 12:14 since 3:19; 1355,273 seen
    3:19 missing; 1449,171 seen 12:13 since 3:19 missing; 1367,276 seen 3:21 missing; 1355,267 seen 3:21
    missing; 1200,244 hp 35 seen 12:44 since 6:47; 1281,276 hp 42 seen 9:22 since 8:31 missing; 1172,271
    hp 26 seen 12:44 since 10:08; 1582,773 hp 30 seen 13:42 since 11:25 missing; 1291,212 hp 54 seen 12:14
    since 12:03; 1259,276 seen 12:44 since 12:43; 1144,523 hp 54 seen 14:49 since 13:42 missing; 1345,556
    seen 14:50 since 13:56; 2059,533 seen 14:37 since 14:36 missing
  - science vessel at 2332,545 seen 14:46 since 14:32
  - 3 sieged tank at 2126,507 seen 14:58 since 12:02 missing; 1643,619 seen 12:40 since 12:37 missing;
    2453,294 seen 14:33 since 14:32
  - 2 command center at 1440,304 hp 1488 seen 13:42 since 3:18; 2560,240 seen 14:33 since 14:32
  - comsat station at 1536,320 seen 12:14 since 8:43
  - 16 supply depot at 1456,416 hp 463 seen 14:46 since 1:37; 1264,480 hp 266 seen 14:46 since 6:42; 1168,160
    hp 497 seen 12:14 since 8:43; 1264,96 seen 11:28 since 8:44; 1072,160 hp 499 seen 12:44 since 9:58;
    1168,480 hp 457 seen 14:46 since 9:59; 1264,32 seen 11:28 since 10:02; 1360,32 seen 11:28 since 10:02;
    1168,32 seen 11:28 since 10:08; 1072,96 seen 11:28 since 10:08; 1072,32 seen 11:28 since 10:09; 976,32
    seen 11:28 since 10:09; 976,96 hp 491 seen 11:28 since 10:09; 880,32 seen 11:28 since 10:10; 880,96
    hp 498 seen 11:28 since 10:10; 1168,416 hp 237 seen 13:59 since 10:41 unfinished
  - refinery at 1440,128 seen 12:10 since 8:44
  - barracks at 1600,144 seen 11:28 since 3:17
  - academy at 1168,96 seen 11:28 since 8:44
  - 5 factory at 1504,496 hp 1188 seen 14:46 since 3:17; 1728,368 hp 1226 seen 11:28 since 6:34; 1728,272
    hp 1244 seen 11:28 since 6:35; 1504,592 hp 1069 seen 14:58 since 7:02; 1952,400 seen 11:11 since 11:07
  - starport at 1728,560 seen 14:46 since 12:06
  - control tower at 1824,576 seen 14:46 since 13:58
  - science facility at 1504,688 hp 793 seen 15:02 since 12:58
  - machine shop at 1600,512 hp 710 seen 14:46 since 6:34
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
    died 12:07; since 11:24 died 12:57; since 12:08 died 13:38; since 13:39 died 14:40
  - SCV since 2:26 died 4:09; since 1:38 died 6:38; since 7:01 died 9:17; since 1:38 died 9:52; since
    3:10 died 9:54; since 8:43 died 9:55; since 7:41 died 9:55; since 6:45 died 9:56; since 9:53 died
    9:58; since 8:43 died 10:00; since 9:53 died 10:02; since 8:43 died 10:02; since 1:36 died 10:03;
    since 6:46 died 10:03; since 7:41 died 10:04; since 7:42 died 10:06; since 6:47 died 10:07; since
    10:21 died 10:41; since 8:43 died 10:43; since 3:20 died 10:48; since 8:42 died 10:51; since 8:43
    died 11:14; since 10:45 died 11:20; since 10:42 died 11:21; since 8:43 died 11:22; since 11:15 died
    11:22; since 8:43 died 11:23; since 7:10 died 11:56; since 11:15 died 12:07; since 12:08 died 13:55;
    since 13:40 died 14:40; since 11:59 died 14:42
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
  - '14:26'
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
  - 14:16 to 14:57
