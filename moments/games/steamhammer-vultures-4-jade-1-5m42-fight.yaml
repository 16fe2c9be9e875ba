version: 1
about: 2 sunken colonies, 9 zerglings against 6 vultures
map: (4)Jade
time: '5:42'
length: 0:45
opponent: Steamhammer Vultures
original:
  killed: 375
  lost: 175
left_out:
- 'finished early: 1 spire, 1 hatchery, 1 vulture'
- 'undone and refunded: 1 supply depot, 1 vulture'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,272
  minerals: 393
  gas: 626
  units:
  - 2 larva at 3742,1262; 3878,257
  - 9 zergling at 3710,1220; 3730,1201; 3677,1237; 3703,1273; 3730,1257; 3758,1302; 3714,1195; 3684,1262;
    3798,1213
  - 20 drone at 3840,139; 3913,267; 3869,267; 3956,235; 3988,308; 3956,372; 3725,1396; 3940,309; 3867,221;
    3956,1300; 3956,1363; 3864,141; 3956,1220; 3939,351; 3789,1396; 3956,139; 3988,1284; 3876,1396; 3956,171;
    3789,1308
  - 5 overlord at 3804,1258; 3664,1232; 3808,272; 3857,209; 3734,221
  - 2 hatchery at 3808,1264; 3680,304
  - lair at 3808,272
  - spire at 3712,160
  - spawning pool at 3696,224
  - 3 sunken colony at 3776,1184; 3904,384; 3648,1280 hp 252
  - 2 extractor at 3808,96; 3744,1440
theirs:
  start: 320,3792
  minerals: 931
  gas: 754
  research:
  - ion thrusters
  units:
  - marine at 3178,1791
  - 9 vulture at 3214,1196 hp 45; 3321,1192; 3382,1203 hp 75; 3268,1231; 3286,1160; 3162,1236; 2232,1826;
    698,2896; 480,3920
  - 22 SCV at 222,3759; 324,3715; 84,3700 hp 55; 171,3846; 250,3739; 336,3659; 235,3736; 280,3714; 360,3662;
    54,3513; 139,3855; 171,3896; 181,3854; 171,3924; 234,3842; 139,3795; 171,3885; 252,3604; 171,3909;
    171,3924; 171,3851; 139,3764
  - command center at 320,3792
  - 5 supply depot at 304,4032; 400,4032; 208,4032; 496,4032; 48,3584
  - refinery at 320,3616
  - barracks at 320,3920
  - 2 factory at 544,3792; 480,3920
  - machine shop at 576,3936
neutrals:
- 4000,208 left 1132; 4000,240 left 1124; 4000,336 left 1108; 4000,400 left 1084; 128,3888 left 964; 128,3920
  left 1084; 128,3824 left 956; 128,3696 left 1076; 128,3664 left 1052; 3968,112 left 1196; 4000,144 left
  1180; 160,3952 left 1068; 4032,272 left 1236; 4032,304 left 1196; 96,3792 left 1140; 96,3728 left 1060;
  4032,368 left 1252; 96,3856 left 1196; 320,3616 left 3888; 3808,96 left 4192; 4000,1232 left 1324; 4000,1328
  left 1316; 4000,1360 left 1284; 3904,1424 left 1316; 3968,1424 left 1428; 4032,1264 left 1404; 3872,1456
  left 1436; 3744,1440 left 4816
known:
  opening: 12 hatch
  plan: mutalisks into lurkers
  stage: 1
  their_start: 320,3792
  units:
  - marine at 3401,1230 seen 4:50 missing
  - 4 vulture at 3382,1203 hp 75 since 5:18; 3269,1172 hp 45 seen 5:27 since 4:07; 3319,1211 seen 5:30
    since 4:49 missing; 3252,1296 seen 5:26 since 5:19 missing
  - 8 SCV at 1775,2359 hp 55 seen 3:25 since 2:02; 352,3659 seen 3:03 since 2:57 missing; 352,3659 seen
    3:04 since 2:57; 374,3739 seen 3:04 since 2:58; 237,3724 seen 3:03 since 2:58 missing; 561,3820 seen
    3:04 since 2:58; 171,3723 seen 3:00 since 2:58; 241,3855 seen 3:00 since 2:59
  - command center at 320,3792 seen 3:04 since 2:58
  - refinery at 320,3616 seen 3:04 since 2:56
  - barracks at 320,3920 seen 3:00 since 2:59
  - factory at 544,3792 hp 472 seen 3:04 since 2:58 unfinished
  killed:
  - marine since 2:59 died 5:26
  looks:
  - 2:51 to 3:01
  contacts:
  - 2:51 to 3:01
  - '4:01'
  - 4:32 to 5:42
