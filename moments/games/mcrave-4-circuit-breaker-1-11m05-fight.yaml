version: 1
about: 18 zerglings, 2 mutalisks, 1 spore colony, ... against 11 mutalisks
map: (4)Circuit Breaker
time: '11:05'
length: 0:45
opponent: McRave
original:
  killed: 600
  lost: 800
left_out:
- 'finished early: 1 hatchery, 2 overlords, 2 scourge, 2 drones'
- 'undone and refunded: 2 mutalisks, 2 drones, 1 scourge'
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 288,336
  minerals: 179
  gas: 587
  research:
  - metabolic boost
  units:
  - 18 zergling at 77,1079; 150,1043; 277,1050; 93,1080; 253,1039; 147,1074 hp 33; 202,1028; 184,1028
    hp 21; 134,1027; 77,1096; 118,1028 hp 33; 48,964; 109,1064; 61,1063; 167,1037 hp 13; 97,1038; 122,1048;
    225,1028 hp 11
  - 21 drone at 139,299; 320,203; 302,1268; 344,267; 250,1180; 139,340; 184,388; 244,1180; 185,1106; 139,1239;
    344,218; 139,1268; 241,1254; 139,451; 206,1160; 226,387; 227,468; 139,1204; 205,316; 346,344; 346,346
  - 9 overlord at 50,1007; 25,1042; 119,189; 311,576; 241,161; 174,301; 25,1197 hp 190; 81,1182; 346,1096
  - 14 mutalisk at 877,1371; 847,1359; 1820,1012; 2703,228; 2470,350; 2437,440; 1306,1771; 2555,336; 899,1403;
    112,1150; 2699,229; 862,1354; 2474,425; 104,1157 hp 88
  - 2 scourge at 356,1126; 356,1126
  - 2 hatchery at 288,1136; 512,2064
  - lair at 288,336
  - evolution chamber at 112,224
  - spire at 384,192
  - spawning pool at 400,288
  - 3 spore colony at 32,1120; 256,512; 192,224
  - 2 sunken colony at 192,352; 64,1024
  - 2 extractor at 288,160; 352,1312
theirs:
  start: 3808,3824
  minerals: 248
  gas: 362
  research:
  - metabolic boost
  units:
  - 13 zergling at 2543,2677; 2621,2457; 2559,2535 hp 33; 2515,2675 hp 10; 2592,2453; 2535,2581 hp 15;
    2581,2541; 2477,2703 hp 17; 2562,2639 hp 31; 2627,2553; 2529,2637; 2493,2700; 2530,2695
  - 21 drone at 3956,3787; 3949,3944; 3988,3883; 3956,3805; 3868,3875; 3868,3775; 3895,3876; 3956,3892;
    3872,3708; 3956,3801; 3945,2984; 3868,3710; 3794,2886; 3805,2859; 3955,2885; 3988,2932; 3956,3783;
    3893,2948; 3956,2859; 3747,2859; 3741,2973
  - 9 overlord at 3808,336; 3791,2968; 3906,3745; 3794,2980; 3804,3180; 3904,3920; 3904,3824; 3904,3088;
    3741,3834
  - 15 mutalisk at 361,1114; 361,1113; 369,1111; 367,1132 hp 85; 366,1112; 365,1113; 370,1112; 369,1110;
    359,1133; 368,1113; 372,1110; 3534,2733; 3203,325 hp 78; 1492,2296; 2105,2926
  - hatchery at 3808,2992
  - lair at 3808,3824
  - spire at 3872,3936
  - spawning pool at 3792,4000
  - 2 sunken colony at 3904,3744; 3904,3840
  - 2 extractor at 3808,3648; 3744,2816
neutrals:
- 4000,3760 left 1108; 96,368 left 828; 96,272 left 820; 96,432 left 716; 4000,3920 left 748; 192,496
  left 764; 4000,3856 left 804; 4000,3824 left 948; 128,496 left 812; 4000,3952 left 868; 3968,3984 left
  876; 96,464 left 852; 64,400 left 1164; 64,304 left 1332; 64,336 left 1236; 4000,3696 left 1132; 4032,3888
  left 860; 4032,3792 left 956; 288,160 left 3320; 3808,3648 left 2808; 96,1232 left 1108; 192,1296 left
  1148; 96,1136 left 1020; 128,1296 left 1196; 96,1264 left 1252; 224,1328 left 1404; 352,1312 left 3936;
  4000,2960 left 1308; 3904,2832 left 1396; 64,1200 left 1428; 3968,2832 left 1452; 4000,2864 left 1396;
  3744,2816 left 4680; 4032,2928 left 1476; 3872,2800 left 1492; 4032,2896 left 1492
known:
  opening: 9 pool expand
  plan: two base mutalisks
  stage: 3
  attacking: true
  their_start: 3808,3824
  units:
  - 13 zergling at 2015,2082 hp 10 seen 10:50 since 3:15 missing; 2023,1979 seen 10:49 since 3:15 missing;
    1893,1786 seen 10:48 since 3:15 missing; 2047,1952 hp 33 seen 10:50 since 3:15 missing; 1913,2047
    seen 10:48 since 3:15 missing; 1987,2125 hp 5 seen 10:50 since 3:15 missing; 1959,2149 hp 12 seen
    10:49 since 3:15 missing; 2049,1978 hp 27 seen 10:50 since 3:15 missing; 2238,2150 seen 10:48 since
    3:16 missing; 1795,1987 seen 10:48 since 3:23 missing; 1989,2128 hp 26 seen 10:50 since 4:36 missing;
    1990,2102 seen 10:49 since 4:36 missing; 1987,2142 seen 10:49 since 4:37 missing
  - 10 drone at 3808,2992 seen 6:51 since 4:09; 3892,3884 seen 5:23 since 4:10; 3863,3872 seen 5:23 since
    4:12; 3943,3891 seen 5:23 since 4:12; 3988,3796 seen 5:23 since 4:12; 3865,3691 seen 5:22 since 4:12
    missing; 3840,3714 seen 5:23 since 4:12; 3871,3876 seen 4:20 since 4:12 missing; 3863,3868 seen 5:23
    since 4:12; 3849,3733 seen 5:23 since 4:12
  - 4 overlord at 3464,3008 seen 6:51 since 4:04 missing; 3904,3744 seen 5:23 since 4:09; 1221,985 seen
    4:49 since 4:45; 3804,3180 seen 6:47 since 5:19
  - 13 mutalisk at 369,1111 since 5:22; 361,1113 since 5:22; 361,1114 since 4:11; 367,1132 hp 85 since
    6:38; 366,1112 since 8:24; 365,1113 since 8:26; 370,1112 since 8:54; 369,1110 since 9:30; 359,1133
    since 9:53; 368,1113 since 10:42; 372,1110 since 10:47; 3212,308 hp 78 seen 11:04 since 10:49; 1741,2388
    seen 11:03 since 10:56
  - lair at 3808,3824 seen 5:23 since 4:09
  - spire at 3872,3936 seen 5:23 since 4:12
  - 2 sunken colony at 3904,3744 seen 5:23 since 4:12; 3904,3840 seen 5:23 since 4:12
  - extractor at 3808,3648 seen 5:27 since 4:08
  killed:
  - zergling since 3:15 died 10:47
  - mutalisk since 5:22 died 9:49; since 6:47 died 9:49; since 7:46 died 9:59
  looks:
  - 4:01 to 4:12
  - 5:12 to 5:22
  contacts:
  - 3:11 to 3:21
  - '4:32'
  - 5:32 to 11:05
