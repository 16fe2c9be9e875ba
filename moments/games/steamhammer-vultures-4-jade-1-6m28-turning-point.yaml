version: 1
about: the last time that they were level
map: (4)Jade
time: '6:28'
length: 0:45
opponent: Steamhammer Vultures
original:
  killed: 875
  lost: 0
left_out:
- 'finished early: 2 factories, 1 siege tank, 1 mutalisk, 1 drone, 1 SCV'
- 'undone and refunded: 1 command center, 1 overlord, 2 drones'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,272
  minerals: 231
  gas: 242
  research:
  - metabolic boost
  units:
  - larva at 3741,1274
  - 2 zergling at 2373,1669; 2272,1771
  - 21 drone at 3864,228; 3956,267; 3988,267; 3956,235; 3676,604; 3956,372; 3725,1396; 3956,308; 3840,139;
    3872,1300; 3956,1363; 3864,139; 3956,1220; 3885,301; 3789,1396; 3933,164; 3988,1283; 3876,1396; 3898,229;
    3789,1308; 3670,355
  - 5 overlord at 3808,1264; 3664,1234; 3808,272; 3851,214; 3734,221
  - 7 mutalisk at 2443,1749; 2509,1641; 2539,1661; 2492,1675; 2496,1697; 3255,863; 3743,1286
  - 2 hatchery at 3808,1264; 3680,304
  - lair at 3808,272
  - spire at 3712,160
  - spawning pool at 3696,224
  - 3 sunken colony at 3776,1184; 3904,384; 3648,1280 hp 251
  - 2 extractor at 3808,96; 3744,1440
theirs:
  start: 320,3792
  minerals: 692
  gas: 366
  research:
  - ion thrusters
  units:
  - marine at 2945,3531
  - 5 vulture at 2167,2026 hp 76; 2134,1974; 2098,1958 hp 35; 2166,2065 hp 77; 2086,2052 hp 79
  - siege tank at 480,3920
  - 23 SCV at 171,3659; 171,3675; 171,3700 hp 55; 171,3845; 305,3462; 185,3700; 216,3737; 523,3639; 248,3787;
    139,3755; 139,3851; 171,3908; 171,3860; 181,3916; 144,3855; 139,3796; 250,3821; 237,2806; 171,3909;
    171,3924; 221,3842; 217,3762; 320,3792
  - command center at 320,3792
  - 6 supply depot at 304,4032; 400,4032; 208,4032; 496,4032; 48,3584; 48,3520
  - refinery at 320,3616
  - barracks at 320,3920
  - 4 factory at 544,3792; 480,3920; 512,3664; 288,3504
  - 2 machine shop at 576,3936; 640,3808
neutrals:
- 4000,208 left 1084; 4000,240 left 1076; 4000,336 left 1068; 4000,400 left 1044; 128,3888 left 884; 128,3920
  left 1012; 128,3824 left 876; 128,3696 left 1012; 128,3664 left 996; 3968,112 left 1156; 4000,144 left
  1140; 160,3952 left 988; 4032,272 left 1196; 4032,304 left 1148; 96,3792 left 1060; 96,3728 left 1004;
  4032,368 left 1212; 96,3856 left 1108; 320,3616 left 3784; 3808,96 left 3992; 4000,1232 left 1276; 4000,1328
  left 1268; 4000,1360 left 1236; 3904,1424 left 1268; 3968,1424 left 1428; 4032,1264 left 1356; 3872,1456
  left 1436; 3744,1440 left 4648
known:
  opening: 12 hatch
  plan: mutalisks into lurkers
  stage: 2
  attacking: true
  their_start: 320,3792
  units:
  - marine at 3401,1230 seen 4:50 missing
  - 4 vulture at 2485,1547 hp 77 seen 6:22 since 5:44 missing; 2482,1550 seen 6:22 since 5:50 missing;
    2482,1486 hp 35 seen 6:22 since 5:59 missing; 2293,1734 hp 77 seen 6:24 since 6:06 missing
  - 8 SCV at 1775,2359 hp 55 seen 3:25 since 2:02; 352,3659 seen 3:03 since 2:57 missing; 352,3659 seen
    3:04 since 2:57; 374,3739 seen 3:04 since 2:58; 237,3724 seen 3:03 since 2:58 missing; 561,3820 seen
    3:04 since 2:58; 171,3723 seen 3:00 since 2:58; 241,3855 seen 3:00 since 2:59
  - command center at 320,3792 seen 3:04 since 2:58
  - refinery at 320,3616 seen 3:04 since 2:56
  - barracks at 320,3920 seen 3:00 since 2:59
  - factory at 544,3792 hp 472 seen 3:04 since 2:58 unfinished
  killed:
  - marine since 2:59 died 5:26
  - vulture since 5:18 died 5:45; since 5:19 died 5:59; since 4:49 died 6:01; since 5:44 died 6:06; since
    4:07 died 6:23
  looks:
  - 2:51 to 3:01
  contacts:
  - 2:51 to 3:01
  - '4:01'
  - 4:32 to 6:23
