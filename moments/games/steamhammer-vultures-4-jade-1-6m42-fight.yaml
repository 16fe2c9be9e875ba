version: 1
about: 2 mutalisks against 4 vultures, 1 siege tank
map: (4)Jade
time: '6:42'
length: 0:45
opponent: Steamhammer Vultures
original:
  killed: 1175
  lost: 0
left_out:
- 'finished early: 1 command center, 1 overlord, 1 SCV'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,272
  minerals: 223
  gas: 370
  research:
  - metabolic boost
  units:
  - larva at 3751,1264
  - 2 zergling at 1312,2824; 1283,2836
  - 23 drone at 3840,227; 3956,267; 3988,267; 3956,235; 2868,672; 3939,349; 3772,1324; 3956,308; 3864,139;
    3904,1300; 3956,1363; 3864,139; 3956,1220; 3878,288; 3760,1361; 3880,215; 3988,1284; 3876,1396; 3930,198;
    3789,1396; 3850,1344; 3904,284; 3677,565
  - 6 overlord at 3808,1264; 3665,1235; 3808,272; 3851,214; 3734,221; 3751,329
  - 7 mutalisk at 867,2947; 929,2898; 937,2883; 891,2869; 926,2902; 1618,2389; 2832,432
  - 2 hatchery at 3808,1264; 3680,304
  - lair at 3808,272
  - spire at 3712,160
  - spawning pool at 3696,224
  - 3 sunken colony at 3776,1184; 3904,384; 3648,1280 hp 256
  - 2 extractor at 3808,96; 3744,1440
theirs:
  start: 320,3792
  minerals: 522
  gas: 366
  research:
  - ion thrusters
  units:
  - marine at 2228,2525
  - 4 vulture at 593,2876 hp 66; 548,2928 hp 65; 560,2887 hp 75; 549,2837 hp 78
  - siege tank at 555,3030
  - 24 SCV at 174,3881; 248,3739; 171,3709 hp 55; 171,3845; 312,3556; 171,3675; 139,3739; 521,3716; 214,3766;
    138,3755; 139,3851; 171,3909; 171,3864; 171,3924; 139,3851; 139,3796; 171,3885; 242,2788; 235,3861;
    171,3924; 241,3841; 212,3764; 280,3848; 320,3792
  - 2 command center at 320,3792; 288,2800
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
  - 3 vulture at 792,2815 hp 66 seen 6:40 since 5:44 missing; 752,2864 hp 65 seen 6:41 since 5:50 missing;
    915,2929 hp 75 seen 6:38 since 6:06 missing
  - 8 SCV at 1775,2359 hp 55 seen 3:25 since 2:02 missing; 352,3659 seen 3:03 since 2:57 missing; 352,3659
    seen 3:04 since 2:57; 374,3739 seen 3:04 since 2:58; 237,3724 seen 3:03 since 2:58 missing; 561,3820
    seen 3:04 since 2:58; 171,3723 seen 3:00 since 2:58; 241,3855 seen 3:00 since 2:59
  - command center at 320,3792 seen 3:04 since 2:58
  - refinery at 320,3616 seen 3:04 since 2:56
  - barracks at 320,3920 seen 3:00 since 2:59
  - factory at 544,3792 hp 472 seen 3:04 since 2:58 unfinished
  killed:
  - marine since 2:59 died 5:26
  - vulture since 5:18 died 5:45; since 5:19 died 5:59; since 4:49 died 6:01; since 5:44 died 6:06; since
    4:07 died 6:23; since 5:59 died 6:39
  looks:
  - 2:51 to 3:01
  contacts:
  - 2:51 to 3:01
  - '4:01'
  - 4:32 to 6:33
