version: 1
about: the last time that they were level
map: (4)Python
time: '9:48'
length: 0:45
opponent: Steamhammer 11Rax
original:
  killed: 950
  lost: 0
left_out:
- 'finished early: 1 mutalisk, 1 overlord, 1 supply depot, 1 drone'
- 'undone and refunded: 7 marines, 1 refinery, 1 SCV'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 2720,240
  minerals: 83
  gas: 812
  research:
  - flyer attacks
  - metabolic boost
  units:
  - 6 larva at 2663,241; 2589,450; 289,301; 2728,507; 2663,228; 1548,281
  - 14 zergling at 2070,920; 1981,711; 2057,847; 1689,598 hp 8; 1934,664; 2089,944 hp 22; 1858,680 hp
    24; 1922,752; 1895,717; 2112,868; 1928,718; 1619,379; 1528,881; 1671,603
  - 26 drone at 2795,269; 2868,277; 2752,114; 2868,107; 1507,196; 1629,107; 2776,107; 1419,200; 2752,156;
    1505,162; 2900,212; 2868,212; 2781,200; 1579,75; 1566,107; 2836,372; 2868,348; 1620,75; 1453,233;
    2807,215; 1507,324; 1536,178; 1451,75; 2868,348; 2643,229; 2561,441
  - 10 overlord at 2720,240; 1712,368; 2800,239; 2800,240; 2656,245; 2699,206; 1568,239; 2769,302; 2638,253;
    2714,510
  - 17 mutalisk at 2197,841; 2220,909; 2164,958; 2234,924; 2192,911; 2201,905; 2252,894; 2249,894; 2244,958;
    2248,892; 2192,938; 2177,939 hp 111; 2878,878; 2240,893; 2577,406; 2193,889; 1590,289
  - 4 hatchery at 2560,400; 1568,240; 2688,464; 288,240
  - lair at 2720,240
  - spire at 2976,320
  - spawning pool at 2704,384
  - 4 sunken colony at 1664,256; 2784,384; 1536,416; 1600,416 hp 182
  - 2 extractor at 2720,64; 1344,192
theirs:
  start: 3808,1328
  minerals: 553
  gas: 194
  research:
  - stim packs
  - siege mode
  - U-238 shells
  units:
  - 20 marine at 2440,1158 hp 20; 2486,1141 hp 10; 2422,1136 hp 21; 1245,1068 hp 30; 2400,1202 hp 25;
    2612,1261; 2713,1443; 1054,949; 2752,1682; 2789,1572; 2391,1180 hp 9; 2580,1250 hp 30; 2617,1377;
    2512,1186 hp 30; 2478,1213 hp 30; 2598,1239 hp 30; 2620,1346 hp 30; 2479,1163 hp 30; 2658,1330; 2558,1277
    hp 30
  - 2 siege tank at 2431,1201 hp 131; 2224,956 hp 25
  - 25 SCV at 4043,1268; 3922,1381; 3956,2123 hp 50; 3339,1382; 3956,1460; 3956,1458; 3956,1288; 3988,1378;
    3859,2342; 3956,1316; 3956,1313; 3956,1195; 3951,2203; 3906,1250; 3878,2148; 3924,1459; 3948,1288;
    3988,1428; 3894,1275; 3956,1460; 3860,1383; 3988,2251 hp 42; 3956,1206; 3956,2213; 3988,2132
  - 5 medic at 2054,1174 energy 200; 1985,1220 energy 140; 1644,1089 energy 87; 1714,1074 energy 81; 3637,1704
    energy 52
  - 2 command center at 3808,1328; 3808,2160
  - 2 comsat station at 3904,1344 energy 200; 3904,2176 energy 54
  - 9 supply depot at 3664,1312; 3664,1248; 3664,1408; 3664,1152 hp 365; 3792,1664; 3792,1728; 3568,1152;
    3376,1312; 3376,1376
  - refinery at 3808,1152
  - 7 barracks at 3808,1456; 3808,1552; 3520,1328; 3520,1424 hp 990; 3968,1584; 3968,1680; 3648,1584
  - academy at 3664,1472
  - factory at 3776,1040
  - machine shop at 3872,1056
  - engineering bay at 4000,1072
  - 2 missile turret at 3776,1248; 3840,1248
neutrals:
- 3968,1488 left 548; 4000,1456 left 492; 4000,1328 left 620; 4000,1264 left 484; 4000,1200 left 564;
  2880,400 left 892; 2912,368 left 788; 2912,304 left 828; 2912,240 left 844; 3968,1168 left 612; 2912,112
  left 940; 2880,80 left 972; 4032,1360 left 612; 2944,272 left 1004; 2944,208 left 908; 4032,1424 left
  660; 2944,144 left 972; 4032,1232 left 588; 1664,80 left 1020; 1568,48 left 1124; 2720,64 left 3056;
  1408,80 left 1108; 1536,80 left 1020; 1632,48 left 1156; 3808,1152 left 3656; 1504,48 left 1252; 1440,48
  left 1404; 1344,192 left 3848; 4000,2160 left 1428; 4000,2224 left 1436; 4000,2096 left 1428; 4032,2192
  left 1460; 4032,2128 left 1452; 4032,2256 left 1476
known:
  opening: 12 hatch
  plan: mutalisks into lurkers
  stage: 2
  attacking: true
  their_start: 3808,1328
  units:
  - 17 marine at 2422,1136 hp 21 since 6:52; 2391,1180 hp 9 since 9:10; 2427,1150 hp 20 seen 9:47 since
    5:56 missing; 2453,1116 hp 10 seen 9:47 since 5:56 missing; 3106,1805 seen 9:39 since 8:32; 1956,605
    hp 30 seen 9:30 since 9:09 missing; 2388,1200 hp 25 seen 9:47 since 9:09; 1959,592 seen 9:29 since
    9:09 missing; 2731,1449 hp 30 seen 9:43 since 9:21; 2512,1186 hp 30 seen 9:47 since 9:30; 2505,1219
    hp 30 seen 9:47 since 9:30; 2761,1465 hp 30 seen 9:43 since 9:30; 2764,1488 hp 30 seen 9:43 since
    9:31; 3126,1824 hp 30 seen 9:39 since 9:31; 2463,1163 hp 30 seen 9:47 since 9:31; 3160,1841 seen 9:35
    since 9:31; 3145,2294 seen 9:35 since 9:34
  - 2 siege tank at 2224,956 hp 25 since 8:24; 2416,1177 hp 131 seen 9:47 since 8:30
  - 21 SCV at 3954,1322 hp 50 seen 8:32 since 1:53; 3956,1311 seen 8:36 since 2:13; 3907,1416 seen 8:35
    since 2:14; 3944,1381 seen 8:33 since 2:14; 3914,1400 seen 8:34 since 2:15; 3947,1203 seen 8:36 since
    2:15; 3906,1309 seen 8:36 since 2:15; 3956,1195 seen 8:36 since 2:15; 3802,1242 seen 8:36 since 2:16;
    3878,1316 seen 8:36 since 2:16; 3860,1381 seen 8:36 since 2:17; 3732,2133 seen 9:35 since 2:17; 3907,1416
    seen 2:43 since 2:26; 3951,1214 seen 8:36 since 2:29; 3869,1404 seen 2:43 since 2:42 missing; 3569,1155
    hp 42 seen 8:40 since 8:30; 3978,1234 seen 8:32 since 8:30; 3959,1291 seen 8:36 since 8:31; 3896,1416
    seen 8:33 since 8:31; 3956,1195 seen 8:36 since 8:32; 3857,1396 seen 8:36 since 8:34
  - 4 medic at 2054,1174 since 5:05; 1972,615 seen 8:35 since 5:06 missing; 3045,1835 seen 9:27 since
    9:21 missing; 2949,1775 seen 9:22 since 9:21 missing
  - command center at 3808,1328 seen 8:36 since 1:00
  - comsat station at 3904,1344 seen 8:36 since 8:31
  - 5 supply depot at 3664,1312 seen 8:36 since 1:00; 3664,1248 hp 464 seen 8:36 since 2:17; 3664,1152
    hp 365 seen 8:40 since 8:06; 3664,1408 seen 8:36 since 8:08; 3568,1152 hp 97 seen 8:40 since 8:26
    unfinished
  - refinery at 3808,1152 seen 8:36 since 8:07
  - 4 barracks at 3808,1552 hp 994 seen 2:43 since 2:12 unfinished; 3808,1456 seen 8:36 since 2:13; 3520,1328
    hp 959 seen 8:40 since 8:05; 3520,1424 hp 990 seen 8:36 since 8:06
  - academy at 3664,1472 seen 8:36 since 8:31
  - factory at 3776,1040 seen 8:36 since 8:06
  - machine shop at 3872,1056 seen 8:36 since 8:25
  - missile turret at 3776,1248 hp 46 seen 8:36 since 8:32 unfinished
  killed:
  - marine since 3:34 died 4:21; since 3:35 died 4:25; since 3:36 died 5:13; since 4:19 died 5:57; since
    4:19 died 5:58; since 5:06 died 5:58; since 2:35 died 5:59; since 5:54 died 6:02; since 3:35 died
    6:53; since 5:56 died 6:54; since 7:15 died 8:42; since 3:37 died 8:47; since 6:51 died 8:47; since
    7:16 died 9:09; since 7:16 died 9:10; since 4:18 died 9:19; since 5:56 died 9:20; since 5:56 died
    9:22; since 9:10 died 9:24; since 6:51 died 9:24; since 9:10 died 9:25; since 8:33 died 9:27; since
    8:34 died 9:42; since 8:32 died 9:45; since 9:10 died 9:45; since 9:09 died 9:46; since 9:09 died
    9:46; since 7:16 died 9:46; since 8:32 died 9:46; since 6:57 died 9:46; since 5:57 died 9:46
  - SCV since 0:59 died 8:29
  - firebat since 5:55 died 7:19; since 5:55 died 9:21
  - medic since 5:59 died 9:41
  looks:
  - '1:00'
  - 2:11 to 2:41
  - 8:24 to 8:34
  contacts:
  - 2:31 to 2:41
  - 3:31 to 4:32
  - 4:52 to 7:53
  - 8:13 to 8:44
  - 9:04 to 9:44
