version: 1
about: 12 mutalisks, 2 spore colonies, 4 scourge, ... against 10 mutalisks
map: (4)Circuit Breaker
time: '9:46'
length: 0:45
opponent: McRave
original:
  killed: 600
  lost: 200
left_out:
- 'finished early: 1 mutalisk, 1 drone'
- 'undone and refunded: 1 mutalisk, 1 overlord, 1 drone'
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 288,336
  minerals: 154
  gas: 200
  research:
  - metabolic boost
  units:
  - larva at 349,1126
  - 20 zergling at 266,1091; 536,1181; 648,1238 hp 29; 415,1196; 461,1092; 491,1140 hp 13; 457,1128 hp
    25; 305,1179; 115,1084; 399,1092; 335,1079 hp 4; 607,1215; 218,1079; 182,1108; 301,1077 hp 18; 361,1087
    hp 34; 601,1174; 567,1162; 203,1105; 516,1147
  - 17 drone at 344,291; 320,203; 328,1267; 320,203; 139,1204; 227,315; 139,404; 302,1180; 206,1105; 221,1181;
    227,394; 139,1268; 139,451; 296,1259; 139,468; 290,1265; 366,1156
  - 8 overlord at 48,1033; 46,1033; 291,359; 305,574; 241,161; 174,301; 25,1197; 301,1107
  - 13 mutalisk at 223,352; 240,388; 230,408; 253,318; 241,330; 238,339; 250,319; 253,312; 241,328; 240,374;
    252,323; 204,351; 356,387
  - 4 scourge at 445,638; 348,363; 439,672; 358,364
  - hatchery at 288,1136
  - lair at 288,336
  - evolution chamber at 112,224
  - spire at 384,192
  - spawning pool at 400,288
  - 3 spore colony at 32,1120; 256,512; 192,224
  - 2 sunken colony at 192,352; 64,1024
  - 2 extractor at 288,160; 352,1312
theirs:
  start: 3808,3824
  minerals: 250
  gas: 298
  research:
  - metabolic boost
  units:
  - 2 larva at 3751,3022; 3751,3864
  - 14 zergling at 3800,3081; 3773,3158; 3658,3292; 3763,3178; 3556,3339; 3783,3137; 3639,3304; 3753,3284;
    3741,3317; 3577,3333; 3804,3059; 3737,3300; 3616,3315; 3736,3284
  - 16 drone at 3956,3779; 3956,3956; 3983,3883; 3841,3691; 3956,3956; 3869,3804; 3867,3869; 3956,3892;
    3864,3691; 3842,3780; 3956,2987; 3956,3804; 3869,2948; 3864,2948; 3956,2871; 3986,2928
  - 7 overlord at 3808,336; 3790,2973; 3906,3745; 3789,2987; 3804,3180; 3904,3920; 3904,3824
  - 12 mutalisk at 718,326; 1280,930 hp 108; 714,342; 709,341 hp 58; 708,336 hp 114; 718,326; 703,333;
    701,323; 704,323; 714,342; 711,347; 2744,2403
  - hatchery at 3808,2992
  - lair at 3808,3824
  - spire at 3872,3936
  - spawning pool at 3792,4000
  - 2 sunken colony at 3904,3744; 3904,3840
  - 2 extractor at 3808,3648; 3744,2816
neutrals:
- 4000,3760 left 1204; 96,368 left 908; 96,272 left 884; 96,432 left 812; 4000,3920 left 844; 192,496
  left 828; 4000,3856 left 900; 4000,3824 left 1044; 128,496 left 900; 4000,3952 left 956; 3968,3984 left
  956; 96,464 left 932; 64,400 left 1164; 64,304 left 1332; 64,336 left 1260; 4000,3696 left 1196; 4032,3888
  left 948; 4032,3792 left 1036; 288,160 left 3712; 3808,3648 left 3160; 96,1232 left 1180; 192,1296 left
  1228; 96,1136 left 1116; 128,1296 left 1284; 96,1264 left 1340; 224,1328 left 1436; 352,1312 left 4288;
  4000,2960 left 1404; 3904,2832 left 1444; 64,1200 left 1492; 3968,2832 left 1468; 4000,2864 left 1492
known:
  opening: 9 pool expand
  plan: two base mutalisks
  stage: 3
  attacking: true
  their_start: 3808,3824
  units:
  - 14 zergling at 1249,1560 seen 6:05 since 3:15 missing; 1348,1765 seen 6:06 since 3:15 missing; 1286,1596
    seen 6:04 since 3:15 missing; 1316,1623 seen 6:05 since 3:15 missing; 1351,1704 seen 6:05 since 3:15
    missing; 1350,1722 seen 6:07 since 3:15 missing; 1346,1764 seen 6:05 since 3:15 missing; 1348,1766
    seen 6:07 since 3:15 missing; 1348,1765 seen 6:06 since 3:15 missing; 1348,1730 seen 6:06 since 3:16
    missing; 1348,1766 seen 6:07 since 3:23 missing; 1209,1521 seen 6:00 since 4:36 missing; 1349,1736
    seen 6:05 since 4:36 missing; 1348,1765 seen 6:07 since 4:37 missing
  - 10 drone at 3808,2992 seen 6:51 since 4:09; 3892,3884 seen 5:23 since 4:10; 3863,3872 seen 5:23 since
    4:12; 3943,3891 seen 5:23 since 4:12; 3988,3796 seen 5:23 since 4:12; 3865,3691 seen 5:22 since 4:12
    missing; 3840,3714 seen 5:23 since 4:12; 3871,3876 seen 4:20 since 4:12 missing; 3863,3868 seen 5:23
    since 4:12; 3849,3733 seen 5:23 since 4:12
  - 4 overlord at 3464,3008 seen 6:51 since 4:04 missing; 3904,3744 seen 5:23 since 4:09; 1221,985 seen
    4:49 since 4:45; 3804,3180 seen 6:47 since 5:19
  - 11 mutalisk at 714,342 since 5:22; 718,326 since 4:11; 718,326 since 6:38; 708,336 hp 114 since 6:47;
    709,341 hp 58 since 5:22; 703,333 since 7:46; 701,323 since 8:24; 704,323 since 8:26; 714,342 since
    8:54; 711,347 since 9:30; 659,1057 hp 41 seen 6:45 since 5:22 missing
  - lair at 3808,3824 seen 5:23 since 4:09
  - spire at 3872,3936 seen 5:23 since 4:12
  - 2 sunken colony at 3904,3744 seen 5:23 since 4:12; 3904,3840 seen 5:23 since 4:12
  - extractor at 3808,3648 seen 5:27 since 4:08
  looks:
  - 4:01 to 4:12
  - 5:12 to 5:22
  contacts:
  - 3:11 to 3:21
  - '4:32'
  - 5:32 to 9:44
