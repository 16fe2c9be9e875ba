version: 1
about: the last time that they were level
map: (4)Icarus
time: '6:54'
length: 0:45
opponent: Steamhammer Tanks
set_aside: true
original:
  killed: 950
  lost: 0
left_out:
- 'finished early: 1 starport, 2 drones, 1 vulture'
- 'undone and refunded: 1 vulture'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 1440,304
  minerals: 173
  gas: 610
  research:
  - metabolic boost
  units:
  - 24 drone at 1458,248; 1496,171; 1472,178; 2548,107; 2621,267; 1349,1123; 2607,134; 1251,459; 1292,197;
    1294,260; 1291,276; 2539,107; 1291,331; 2539,75; 1365,330; 2708,107; 2740,171; 2708,132; 2732,267;
    2708,267; 1727,379; 1417,260; 1440,569; 2564,286
  - 6 overlord at 1367,338; 2544,400; 1946,241; 1487,268; 1367,269; 2363,260
  - 7 mutalisk at 3763,1530; 3766,1434; 3834,1409; 464,752; 3498,1408; 1820,437; 1442,530
  - 2 hatchery at 1440,528; 2560,240
  - lair at 1440,304
  - spire at 1344,160
  - spawning pool at 1424,448
  - 3 sunken colony at 2592,384; 1344,416; 2656,320
  - 2 extractor at 1440,128; 2784,224
theirs:
  start: 3776,1552
  minerals: 492
  gas: 211
  research:
  - siege mode
  - ion thrusters
  units:
  - marine at 3795,2022
  - 4 vulture at 3707,2087 hp 50; 3565,1627 hp 61; 3504,1616 hp 78; 3776,1808
  - 2 siege tank at 3767,2067 hp 22; 3754,1943
  - 20 SCV at 3925,1524; 3846,1514; 3924,1499; 3807,1499 hp 46; 3942,1454 hp 10; 3860,1605; 3772,2039;
    3808,1419 hp 32; 3924,1658; 3573,1464 hp 24; 3869,1562; 3905,1525; 3925,1611; 3955,1515; 3924,1627;
    3845,1422 hp 6; 3938,1519; 3956,1613; 3844,1388; 3851,1515
  - command center at 3776,1552 hp 1488
  - 7 supply depot at 4048,1344; 4048,1760; 4048,1280; 4048,1824; 4048,1216; 4048,1888; 4048,1152
  - refinery at 3776,1376 hp 741
  - barracks at 3776,1680 hp 998
  - 3 factory at 3552,1552 hp 1221; 3776,1808; 3744,1264 hp 1245
  - starport at 3552,1424
  - 2 machine shop at 3648,1568; 3872,1824
neutrals:
- 1248,240 left 1044; 1248,304 left 1020; 1248,336 left 1044; 1248,400 left 1028; 3968,1424 left 1004;
  3968,1488 left 852; 3968,1552 left 868; 3968,1648 left 836; 3968,1584 left 868; 1248,176 left 1100;
  1248,432 left 1084; 3968,1680 left 916; 1216,272 left 1244; 1216,368 left 1132; 4000,1520 left 1028;
  4000,1616 left 900; 1216,208 left 1284; 4000,1456 left 1084; 3776,1376 left 3584; 2592,80 left 1220;
  2496,80 left 1228; 1440,128 left 3816; 2720,80 left 1300; 2528,48 left 1324; 2752,112 left 1268; 2624,48
  left 1364; 2784,144 left 1380; 2784,224 left 4520
known:
  opening: 12 hatch
  plan: mutalisks into lurkers
  stage: 2
  attacking: true
  their_start: 3776,1552
  units:
  - marine at 3828,2249 seen 6:51 since 4:52
  - 3 vulture at 3565,1627 hp 61 since 6:47; 3504,1616 hp 78 since 6:52; 3796,2030 hp 50 seen 6:51 since
    6:39
  - 2 siege tank at 3794,2121 hp 22 seen 6:51 since 6:30; 3753,1946 seen 6:51 since 6:45
  - 20 SCV at 3942,1454 hp 10 since 1:52; 3924,1658 since 3:03; 3925,1611 since 3:03; 3924,1499 since
    3:04; 3860,1605 since 3:04; 3808,1419 hp 32 since 6:30; 3807,1499 hp 46 since 6:30; 3846,1514 since
    6:30; 3851,1515 since 6:32; 3573,1464 hp 24 since 6:39; 3938,1519 since 6:39; 3905,1525 since 6:40;
    3924,1627 since 6:40; 3869,1562 since 6:40; 3955,1515 since 6:40; 3956,1613 since 6:41; 3845,1422
    hp 6 since 6:41; 3925,1524 since 6:47; 3700,1767 seen 6:51 since 3:04; 3844,1388 seen 6:53 since 6:33
    missing
  - command center at 3776,1552 hp 1488 since 3:03
  - 5 supply depot at 4048,1344 since 6:40; 4048,1280 since 6:40; 4048,1760 seen 3:08 since 3:03; 4048,1216
    seen 6:47 since 6:40; 4048,1152 seen 6:47 since 6:40
  - refinery at 3776,1376 hp 741 since 6:24
  - barracks at 3776,1680 hp 998 since 3:02
  - 3 factory at 3552,1552 hp 1221 since 6:23; 3744,1264 hp 1245 since 6:24; 3776,1808 since 6:41
  - starport at 3552,1424 hp 622 since 6:23 unfinished
  - machine shop at 3648,1568 since 6:24
  killed:
  - marine since 4:49 died 5:30; since 3:03 died 6:14; since 4:50 died 6:22
  - vulture since 5:33 died 5:55; since 5:49 died 6:20; since 6:10 died 6:27; since 6:14 died 6:33; since
    6:28 died 6:35; since 6:28 died 6:36; since 6:28 died 6:42
  - siege tank since 5:49 died 5:54; since 6:15 died 6:38
  - SCV since 6:23 died 6:29; since 6:30 died 6:39; since 6:37 died 6:46; since 6:30 died 6:51
  - sieged tank since 5:10 died 5:51
  looks:
  - '3:01'
  - 6:23 to 6:53
  contacts:
  - '3:01'
  - 4:42 to 6:53
