version: 1
about: 12 mutalisks, 1 hydralisk, 1 zergling against 3 goliaths, 1 missile turret
map: (4)Icarus
time: '13:35'
length: 0:45
opponent: SAIDA
set_aside: true
original:
  killed: 200
  lost: 825
left_out:
- 'undone and refunded: 1 siege tank, 2 hydralisks, 1 goliath, 1 evolution chamber'
- 'finished early: 4 hydralisks, 1 hatchery, 2 goliaths, 1 science facility, 1 armory, 1 overlord, ...'
- 'in the air: 1 engineering bay'
- 'above ground, though burrowed: 6 spider mines'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 320,2512
  minerals: 521
  gas: 826
  research:
  - flyer carapace
  - flyer attacks
  - pneumatized carapace
  - metabolic boost
  units:
  - 6 zergling at 1629,1287 hp 31; 3213,2970; 1221,1106; 1197,1460; 1221,1238; 1205,1495
  - 11 hydralisk at 1023,1111; 1038,1137; 1194,1130; 488,1603; 311,2026; 1717,3449; 229,1703; 448,2553;
    2646,3876; 1595,3792; 381,3794
  - 62 drone at 202,2584; 304,2720; 148,1492; 910,3205; 160,2475; 139,1483; 376,2468; 227,1570; 139,1510;
    1066,1455; 147,2516; 1433,3779; 344,459; 139,2475; 167,1536; 344,466; 1456,3918; 306,1572; 370,1483;
    171,2588; 1387,3808; 1487,3956; 267,3839; 393,1489; 1428,3988; 202,2584; 235,1483; 230,2479; 107,1556;
    931,1700; 259,3799; 983,3166; 167,2492; 139,3828; 171,1451; 171,2404; 171,2556; 244,3956; 1539,3868;
    352,2379; 171,2644; 1422,3781; 216,3939; 139,2571; 250,2562; 317,3924; 320,536; 1387,3895; 107,1628;
    360,2379; 224,2440; 1419,3851; 2804,3868; 259,2475; 139,636; 1524,3988; 2716,3780; 441,739; 2037,3768;
    1052,3146; 402,2367; 223,597
  - 15 overlord at 688,1717; 322,2511; 395,1618; 237,1643; 288,592; 191,1658; 432,1712; 320,3792; 366,1595;
    1536,3824; 270,1693; 386,1595; 2656,3824; 335,1680; 226,596
  - 13 mutalisk at 1111,991 hp 29; 1125,968 hp 67; 1131,953 hp 52; 1152,971 hp 89; 1122,970 hp 42; 1131,1159
    hp 45; 1157,969 hp 19; 1155,940 hp 62; 1126,941 hp 58; 1134,941 hp 51; 1160,964 hp 59; 1115,973 hp
    50; 1131,954 hp 117
  - 7 hatchery at 448,2512; 288,592; 288,1616; 1536,3824; 2656,3824; 320,3792; 512,1648
  - lair at 320,2512
  - hydralisk den at 496,1728
  - spire at 224,2688
  - spawning pool at 304,2656
  - creep colony at 2560,3808
  - 6 sunken colony at 192,1664; 224,2624; 160,1728; 1632,3840; 288,3712; 384,576
  - 6 extractor at 320,2336; 352,1440; 1312,3808; 288,416; 2656,3648; 416,3968
theirs:
  start: 1440,304
  minerals: 413
  gas: 1768
  research:
  - spider mines
  - siege mode
  - vehicle plating
  - vehicle weapons
  - ion thrusters
  - charon boosters
  units:
  - 2 marine at 2544,384; 2544,384
  - 9 goliath at 1502,247; 1536,743 hp 13; 1451,744; 1498,214; 2373,264; 2496,390; 1873,440; 1504,592;
    1728,272
  - 50 SCV at 1472,171 hp 34; 2645,227; 1172,274 hp 26; 1472,251; 2716,220; 3766,139; 1496,171; 2539,107;
    1186,518; 3728,185; 830,108 hp 42; 2628,185; 1201,244 hp 35; 2647,225; 2556,187; 2635,75; 3883,255;
    3986,308; 2716,308; 3836,325; 3739,212; 2663,77; 2557,107; 2558,158; 2400,255; 1467,653; 2635,107;
    3716,139; 1342,248 hp 54; 2625,304; 3892,139; 1291,372 hp 8; 2539,75; 3956,267; 1259,276; 2628,186;
    3764,139; 1291,203; 2676,95; 3924,252; 1370,275; 2707,140; 3924,324; 1370,348; 2708,139; 3844,219;
    1370,348; 2740,171; 3924,203; 1440,304
  - 6 spider mine at 2471,588; 2411,588; 2488,663; 2432,582; 2320,560; 2446,618
  - 4 sieged tank at 2453,294; 2374,171; 2126,507; 2442,203
  - 3 command center at 1440,304 hp 1488; 2560,240; 3776,272
  - 3 comsat station at 1536,320 energy 11; 2656,256 energy 110; 3872,288 energy 153
  - 17 supply depot at 1456,416 hp 463; 1264,480 hp 266; 1264,96; 1072,32; 1168,32; 1264,32; 1360,32;
    1168,160 hp 497; 1072,96; 976,32; 880,32; 880,96 hp 498; 976,96 hp 491; 1264,672 hp 254; 1072,160
    hp 499; 1168,480 hp 457; 1168,416
  - 3 refinery at 1440,128; 2784,224; 3680,96
  - barracks at 1600,144
  - academy at 1168,96
  - 5 factory at 1504,496 hp 1196; 1728,272 hp 1244; 1728,368 hp 1226; 1504,592 hp 1130; 1952,400
  - starport at 1728,560
  - control tower at 1824,576
  - science facility at 1504,688
  - machine shop at 1600,512 hp 710
  - 2 armory at 1168,320 hp 656; 2672,352
  - 6 missile turret at 2528,160; 1344,320; 2656,192; 1408,224; 3872,224; 3808,352
  - bunker at 2544,384
neutrals:
- 1248,240 left 428; 1216,272 left 556; 1248,304 left 644; 1248,336 left 444; 1248,400 left 380; 128,2448
  left 428; 128,2544 left 428; 128,2640 left 548; 128,2608 left 332; 1248,432 left 692; 128,2384 left
  596; 96,2512 left 644; 1248,176 left 572; 96,2416 left 724; 96,2480 left 700; 96,2576 left 516; 1216,368
  left 692; 1216,208 left 900; 1440,128 left 1856; 320,2336 left 2352; 128,1456 left 676; 224,1456 left
  780; 96,1584 left 708; 96,1488 left 748; 64,1552 left 956; 64,1616 left 996; 2528,48 left 668; 2592,80
  left 596; 2720,80 left 732; 2496,80 left 596; 2752,112 left 860; 2784,144 left 932; 2624,48 left 716;
  352,1440 left 3312; 2784,224 left 3184; 160,1424 left 1132; 1344,3920 left 1228; 1472,3984 left 1172;
  1568,3984 left 1308; 1312,3808 left 4328; 1440,4016 left 1340; 1312,3888 left 1356; 3936,112 left 1340;
  3808,112 left 1276; 4000,208 left 1388; 3968,240 left 1324; 3968,336 left 1308; 1536,4016 left 1372;
  3680,96 left 4520; 1376,3984 left 1404; 4000,272 left 1420; 256,3984 left 1436; 128,3888 left 1380;
  96,3856 left 1444; 96,528 left 1468; 128,752 left 1468; 160,3952 left 1468; 288,3952 left 1468; 192,3984
  left 1468; 288,416 left 4976
known:
  opening: 12 pool
  plan: mutalisks into lurkers
  stage: 3
  attacking: true
  their_start: 1440,304
  units:
  - 2 marine at 1344,320 seen 3:21 since 2:33 missing; 1365,335 seen 3:21 since 3:19 missing
  - 3 goliath at 1296,305 seen 12:46 since 12:05 missing; 1455,744 hp 13 seen 13:34 since 12:08; 1391,601
    seen 13:33 since 12:59
  - 14 SCV at 1496,204 hp 34 seen 12:14 since 3:18 missing; 1472,251 seen 12:14 since 3:19; 1355,273 seen
    3:19 missing; 1449,171 seen 12:13 since 3:19 missing; 1367,276 seen 3:21 missing; 1355,267 seen 3:21
    missing; 1200,244 hp 35 seen 12:44 since 6:47; 1281,276 hp 42 seen 9:22 since 8:31 missing; 1172,271
    hp 26 seen 12:44 since 10:08; 1461,645 seen 13:30 since 11:25; 1318,364 hp 8 seen 12:58 since 11:59
    missing; 1291,212 hp 54 seen 12:14 since 12:03; 1262,520 seen 13:34 since 12:08; 1259,276 seen 12:44
    since 12:43
  - 2 sieged tank at 2126,507 seen 12:06 since 12:02; 1643,619 seen 12:40 since 12:37
  - command center at 1440,304 hp 1488 seen 12:14 since 3:18
  - comsat station at 1536,320 seen 12:14 since 8:43
  - 17 supply depot at 1264,672 hp 254 since 9:48; 1456,416 hp 463 seen 12:14 since 1:37; 1264,480 hp
    266 seen 13:34 since 6:42; 1168,160 hp 497 seen 12:14 since 8:43; 1264,96 seen 11:28 since 8:44; 1072,160
    hp 499 seen 12:44 since 9:58; 1168,480 hp 457 seen 13:30 since 9:59; 1264,32 seen 11:28 since 10:02;
    1360,32 seen 11:28 since 10:02; 1168,32 seen 11:28 since 10:08; 1072,96 seen 11:28 since 10:08; 1072,32
    seen 11:28 since 10:09; 976,32 seen 11:28 since 10:09; 976,96 hp 491 seen 11:28 since 10:09; 880,32
    seen 11:28 since 10:10; 880,96 hp 498 seen 11:28 since 10:10; 1168,416 hp 237 seen 13:26 since 10:41
    unfinished
  - refinery at 1440,128 seen 12:10 since 8:44
  - barracks at 1600,144 seen 11:28 since 3:17
  - academy at 1168,96 seen 11:28 since 8:44
  - 5 factory at 1504,496 hp 1196 seen 13:00 since 3:17; 1728,368 hp 1226 seen 11:28 since 6:34; 1728,272
    hp 1244 seen 11:28 since 6:35; 1504,592 hp 1130 seen 13:30 since 7:02; 1952,400 seen 11:11 since 11:07
  - starport at 1728,560 hp 1035 seen 12:40 since 12:06 unfinished
  - science facility at 1504,688 hp 748 seen 13:30 since 12:58 unfinished
  - machine shop at 1600,512 hp 710 seen 12:14 since 6:34
  - armory at 1168,320 hp 656 seen 13:26 since 7:56
  - 2 missile turret at 1344,320 seen 12:48 since 6:46; 1408,224 seen 12:14 since 6:46
  - bunker at 2544,384 seen 6:09 since 6:06
  killed:
  - vulture since 4:14 died 4:53; since 4:49 died 4:56; since 5:22 died 5:48; since 9:13 died 10:25; since
    8:40 died 10:54; since 9:17 died 12:50
  - goliath since 6:08 died 6:54; since 6:42 died 6:58; since 7:03 died 9:52; since 9:19 died 9:55; since
    9:52 died 9:56; since 9:47 died 9:57; since 7:11 died 10:01; since 9:18 died 10:03; since 9:57 died
    10:07; since 10:06 died 10:44; since 10:05 died 10:46; since 7:10 died 10:48; since 10:07 died 10:48;
    since 10:05 died 11:15; since 10:47 died 11:17; since 10:46 died 11:20; since 10:48 died 11:21; since
    11:20 died 11:57; since 11:21 died 12:02; since 11:58 died 12:04; since 11:21 died 12:06; since 8:44
    died 12:07; since 11:24 died 12:57
  - SCV since 2:26 died 4:09; since 1:38 died 6:38; since 7:01 died 9:17; since 1:38 died 9:52; since
    3:10 died 9:54; since 8:43 died 9:55; since 7:41 died 9:55; since 6:45 died 9:56; since 9:53 died
    9:58; since 8:43 died 10:00; since 9:53 died 10:02; since 8:43 died 10:02; since 1:36 died 10:03;
    since 6:46 died 10:03; since 7:41 died 10:04; since 7:42 died 10:06; since 6:47 died 10:07; since
    10:21 died 10:41; since 8:43 died 10:43; since 3:20 died 10:48; since 8:42 died 10:51; since 8:43
    died 11:14; since 10:45 died 11:20; since 10:42 died 11:21; since 8:43 died 11:22; since 11:15 died
    11:22; since 8:43 died 11:23; since 7:10 died 11:56; since 11:15 died 12:07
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
  - '13:26'
