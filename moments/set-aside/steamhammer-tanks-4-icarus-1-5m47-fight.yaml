version: 1
about: 12 zerglings, 2 sunken colonies against 2 siege tanks, 2 vultures, 2 marines
map: (4)Icarus
time: '5:47'
length: 0:45
opponent: Steamhammer Tanks
set_aside: true
original:
  killed: 875
  lost: 125
left_out:
- 'undone and refunded: 1 hatchery, 1 siege tank, 1 mutalisk, 1 supply depot, 1 vulture'
- 'finished early: 1 vulture, 2 zerglings'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 1440,304
  minerals: 597
  gas: 786
  research:
  - metabolic boost
  units:
  - 16 zergling at 2553,382; 2560,323; 2599,337; 2674,271; 2578,322; 2609,309; 2586,306; 2568,344; 2537,365;
    2656,245; 1485,370; 2562,284; 2562,284; 2675,242; 2633,237; 1536,282
  - 21 drone at 1475,255; 1440,528; 1472,171; 1496,180; 2548,107; 2621,261; 1293,361; 2708,267; 1306,386;
    1315,196; 1291,260; 1291,276; 2539,107; 1291,331; 2548,139; 1319,375; 2663,252; 2734,173; 2708,132;
    2676,138; 2618,124
  - 5 overlord at 1440,304; 2544,400; 2550,250; 1494,263; 1367,269
  - hatchery at 2560,240
  - lair at 1440,304
  - spire at 1344,160
  - spawning pool at 1424,448
  - 3 sunken colony at 2592,384; 1344,416; 2656,320
  - 2 extractor at 1440,128; 2784,224
theirs:
  start: 3776,1552
  minerals: 504
  gas: 170
  research:
  - siege mode
  units:
  - 3 marine at 2528,767; 565,866; 2462,819 hp 15
  - 4 vulture at 2516,629; 2560,844; 3772,1977; 3744,1264
  - 2 siege tank at 2552,808; 3704,1822
  - 24 SCV at 3924,1571; 3956,1451; 3859,1515; 3808,1419; 4059,1863; 3832,1436; 3714,1212 hp 55; 3956,1611;
    3924,1515; 3851,1611; 3924,1535; 3811,1476; 3924,1658; 3956,1460; 3924,1571; 3857,1530; 3899,1604;
    3956,1523; 3924,1626; 3924,1655; 3846,1525; 3927,1612; 3924,1451; 3851,1515
  - sieged tank at 2548,682
  - command center at 3776,1552
  - 5 supply depot at 4048,1344; 4048,1760; 4048,1280; 4048,1824; 4048,1216
  - refinery at 3776,1376
  - barracks at 3776,1680
  - 3 factory at 3552,1552; 3776,1808; 3744,1264
  - 2 machine shop at 3648,1568; 3872,1824
neutrals:
- 1248,240 left 1116; 1248,304 left 1100; 1248,336 left 1108; 1248,400 left 1092; 3968,1424 left 1124;
  3968,1488 left 972; 3968,1552 left 980; 3968,1648 left 964; 3968,1584 left 988; 1248,176 left 1164;
  1248,432 left 1140; 3968,1680 left 1044; 1216,272 left 1244; 1216,368 left 1180; 4000,1520 left 1156;
  4000,1616 left 1028; 1216,208 left 1284; 4000,1456 left 1188; 3776,1376 left 3896; 2592,80 left 1292;
  2496,80 left 1300; 1440,128 left 4120; 2720,80 left 1356; 2528,48 left 1388; 2752,112 left 1348; 2624,48
  left 1420; 2784,144 left 1452; 2784,224 left 4784
known:
  opening: 12 hatch
  plan: mutalisks into lurkers
  stage: 1
  attacking: true
  their_start: 3776,1552
  units:
  - 3 marine at 2528,767 since 3:03; 2466,945 hp 15 seen 5:35 since 4:50; 2766,1629 seen 5:14 since 4:52
  - vulture at 2516,629 since 5:33
  - 6 SCV at 2499,1031 hp 55 seen 2:30 since 1:52 missing; 3913,1656 seen 3:06 since 3:03; 3905,1605 seen
    3:04 since 3:03; 3914,1605 seen 3:04 missing; 3846,1605 seen 3:04; 3875,1609 seen 3:04
  - sieged tank at 2548,682 since 5:10
  - command center at 3776,1552 seen 3:04 since 3:03
  - supply depot at 4048,1760 seen 3:08 since 3:03
  - barracks at 3776,1680 seen 3:08 since 3:02
  killed:
  - marine since 4:49 died 5:30
  looks:
  - '3:01'
  contacts:
  - '3:01'
  - 4:42 to 5:42
