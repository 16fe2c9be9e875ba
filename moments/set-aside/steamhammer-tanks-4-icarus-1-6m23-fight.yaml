version: 1
about: 10 zerglings against 2 siege tanks, 4 vultures
map: (4)Icarus
time: '6:23'
length: 0:45
opponent: Steamhammer Tanks
set_aside: true
original:
  killed: 1175
  lost: 350
left_out:
- 'finished early: 2 mutalisks, 1 hatchery, 1 siege tank, 1 vulture'
- 'undone and refunded: 1 overlord, 1 supply depot, 1 vulture'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 1440,304
  minerals: 309
  gas: 606
  research:
  - metabolic boost
  units:
  - 14 zergling at 3145,1871; 3095,1812 hp 27; 3052,1804; 3036,1826; 3127,1853; 3194,1925; 3148,1853;
    2918,1728; 3235,1907; 3193,1983; 3104,1845; 3112,1825; 3192,1880; 3185,1850
  - 20 drone at 1496,171; 1472,194; 1457,227; 2548,196; 2675,267; 1300,363; 2571,196; 1308,380; 1291,196;
    1291,260; 1294,278; 2539,196; 1291,331; 2539,75; 1333,338; 2706,108; 2621,196; 2708,132; 2621,267;
    2708,261
  - 5 overlord at 1440,304; 2544,400; 2554,244; 1487,268; 1367,269
  - 5 mutalisk at 3325,1301; 2978,1124; 1497,262; 2560,281; 1503,300
  - 2 hatchery at 1440,528; 2560,240
  - lair at 1440,304
  - spire at 1344,160
  - spawning pool at 1424,448
  - 3 sunken colony at 2592,384; 1344,416; 2656,320
  - 2 extractor at 1440,128; 2784,224
theirs:
  start: 3776,1552
  minerals: 535
  gas: 154
  research:
  - siege mode
  units:
  - marine at 1520,2865
  - 5 vulture at 3174,2013 hp 75; 3243,2159; 3840,2296; 3800,2321; 3744,1264
  - 3 siege tank at 3196,2048; 3816,2203; 3776,1808
  - 24 SCV at 3956,1460; 4023,1152; 3924,1451; 3808,1499; 3924,1512; 3808,1419; 3956,1451 hp 55; 3860,1605;
    3557,1430; 3924,1620; 3909,1540; 3832,1419; 3924,1655; 3956,1451; 3853,1562; 3956,1524; 3924,1589;
    3956,1515; 3924,1626; 3924,1656; 3956,1515; 3956,1611; 3932,1451; 3924,1511
  - command center at 3776,1552
  - 6 supply depot at 4048,1344; 4048,1760; 4048,1280; 4048,1824; 4048,1216; 4048,1888
  - refinery at 3776,1376
  - barracks at 3776,1680
  - 3 factory at 3552,1552; 3776,1808; 3744,1264
  - 2 machine shop at 3648,1568; 3872,1824
neutrals:
- 1248,240 left 1068; 1248,304 left 1044; 1248,336 left 1068; 1248,400 left 1044; 3968,1424 left 1036;
  3968,1488 left 900; 3968,1552 left 900; 3968,1648 left 876; 3968,1584 left 908; 1248,176 left 1116;
  1248,432 left 1100; 3968,1680 left 956; 1216,272 left 1244; 1216,368 left 1132; 4000,1520 left 1076;
  4000,1616 left 940; 1216,208 left 1284; 4000,1456 left 1124; 3776,1376 left 3688; 2592,80 left 1244;
  2496,80 left 1252; 1440,128 left 3920; 2720,80 left 1316; 2528,48 left 1348; 2752,112 left 1292; 2624,48
  left 1380; 2784,144 left 1404; 2784,224 left 4600
known:
  opening: 12 hatch
  plan: mutalisks into lurkers
  stage: 1
  attacking: true
  their_start: 3776,1552
  units:
  - marine at 2766,1629 seen 5:14 since 4:52 missing
  - 2 vulture at 3174,2013 hp 75 since 6:10; 3243,2159 since 6:14
  - siege tank at 3196,2048 since 6:15
  - 7 SCV at 3557,1430; 2499,1031 hp 55 seen 2:30 since 1:52 missing; 3913,1656 seen 3:06 since 3:03;
    3905,1605 seen 3:04 since 3:03; 3914,1605 seen 3:04 missing; 3846,1605 seen 3:04; 3875,1609 seen 3:04
  - command center at 3776,1552 seen 3:04 since 3:03
  - supply depot at 4048,1760 seen 3:08 since 3:03
  - barracks at 3776,1680 seen 3:08 since 3:02
  killed:
  - marine since 4:49 died 5:30; since 3:03 died 6:14; since 4:50 died 6:22
  - vulture since 5:33 died 5:55; since 5:49 died 6:20
  - siege tank since 5:49 died 5:54
  - sieged tank since 5:10 died 5:51
  looks:
  - '3:01'
  contacts:
  - '3:01'
  - 4:42 to 6:23
