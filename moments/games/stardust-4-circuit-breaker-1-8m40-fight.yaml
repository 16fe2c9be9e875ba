version: 1
about: 3 hydralisks, 1 sunken colony against 3 dragoons, 2 corsairs, 4 zealots
map: (4)Circuit Breaker
time: '8:40'
length: 0:45
opponent: Stardust
original:
  killed: 1275
  lost: 650
left_out:
- 'finished early: 1 hatchery, 2 photon cannons, 2 drones, 1 zealot'
- 'undone and refunded: 1 nexus, 1 hatchery, 3 zealots, 3 drones, 1 probe'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 288,3824
  minerals: 460
  gas: 166
  research:
  - metabolic boost
  - muscular augments
  units:
  - 3 larva at 1981,3894; 2116,3826; 346,3804
  - 36 zergling at 989,3282; 1040,3218; 927,3270; 1109,3422; 1158,3351; 1016,2332 hp 13; 862,3174; 897,3205;
    985,3125; 994,3242 hp 15; 823,3162; 954,3281; 985,3259; 938,3141; 1195,3264 hp 23; 808,3204; 953,3099;
    1032,2364; 991,3152; 955,3159; 841,3219 hp 16; 904,3288; 715,3150; 976,3240; 1074,3182; 820,3178;
    1093,3292; 1070,3250; 1216,2498; 949,3124; 896,3244; 1024,3283; 1216,2540; 876,3200; 750,3142 hp 34;
    1132,3392
  - 4 hydralisk at 2260,3828 hp 18; 2194,3787; 2252,3798; 216,3904
  - 25 drone at 244,2932; 406,3065; 139,3904; 194,3956; 227,3794; 141,3798; 215,2944; 139,2884; 235,3868;
    214,3865; 267,2923; 139,3860 hp 21; 214,3875; 1899,3892; 163,2948; 173,3867; 139,3787; 139,2923; 203,2923;
    1973,3916; 512,3696; 2195,3987; 1965,3914; 349,3841; 278,3037
  - 7 overlord at 183,3792; 191,3781; 140,3792; 240,3711; 144,3696; 192,3757; 87,3746
  - 3 hatchery at 2048,3856 hp 835; 288,2992; 576,3920
  - lair at 288,3824
  - hydralisk den at 496,3840
  - evolution chamber at 400,3968
  - spawning pool at 400,3840
  - 2 spore colony at 160,3712; 96,3040
  - 4 sunken colony at 512,3008; 448,3008; 192,3040; 2144,3776
  - 2 extractor at 288,3648; 352,2816
theirs:
  start: 288,336
  minerals: 850
  gas: 426
  research:
  - singularity charge
  units:
  - 3 corsair at 2447,3967 shields 16 energy 200; 1720,3487 energy 200; 1702,3509 energy 196
  - 42 probe at 139,298; 176,1223; 174,384; 107,340; 267,1300; 290,285; 224,422; 107,395; 139,350; 288,196;
    107,395; 160,468; 286,391; 139,404; 107,299; 118,299; 116,337; 139,1268; 579,985; 139,346; 224,468;
    269,1241; 215,1268; 139,1204; 124,395; 139,1236; 107,1180; 214,1180; 3590,3060; 139,468; 793,942;
    172,1207; 140,1163; 220,1180; 328,1208; 260,1195; 139,1163; 328,1268; 292,1268; 139,285; 302,1194;
    444,678
  - 5 zealot at 1734,3550 hp 47 shields 16; 1648,3551 hp 61 shields 16; 1632,3520; 1463,3483; 416,400
  - 5 dragoon at 1764,3583 hp 80 shields 14; 1827,3643 shields 27; 1565,3518; 1572,2690; 1573,2740
  - 2 nexus at 288,336; 288,1136
  - robotics facility at 560,320
  - 8 pylon at 384,320; 288,640; 32,800; 288,576; 288,704; 416,1120; 32,1056; 640,608
  - 2 assimilator at 288,160; 352,1312
  - 5 gateway at 416,400; 192,688; 64,688; 64,592; 384,688
  - 6 photon cannon at 192,416; 192,1152; 256,800; 320,416; 192,256; 320,256
  - citadel of adun at 560,256
  - cybernetics core at 464,256
  - forge at 464,320
  - stargate at 192,592
neutrals:
- 96,3760 left 932; 96,368 left 644; 128,496 left 612; 96,272 left 628; 96,432 left 612; 96,3824 left
  932; 192,3984 left 948; 192,496 left 668; 96,3856 left 940; 96,3920 left 812; 128,3984 left 956; 96,464
  left 676; 64,304 left 620; 224,4016 left 1172; 96,3952 left 996; 64,400 left 628; 64,3888 left 1076;
  64,336 left 668; 288,160 left 3256; 96,2896 left 1156; 224,2832 left 1164; 128,2832 left 1196; 96,2864
  left 1180; 64,2960 left 1300; 288,3648 left 4312; 1856,3920 left 1356; 96,1136 left 1324; 64,2928 left
  1308; 1856,3984 left 1428; 2240,3952 left 1436; 96,1232 left 1332; 192,1296 left 1340; 192,2800 left
  1372; 64,1200 left 1300; 96,1264 left 1332; 224,1328 left 1380; 128,1296 left 1324; 352,2816 left 4896;
  352,1312 left 4888; 2240,3984 left 1484
known:
  opening: 11 pool expand
  plan: lurkers into hive
  stage: 5
  their_start: 288,336
  units:
  - 3 corsair at 2447,3967 shields 16 since 4:35; 1720,3487 since 5:04; 1702,3509 since 5:46
  - 12 probe at 235,428 seen 2:46 since 2:30 missing; 139,468 seen 2:47 since 2:31; 149,460 seen 2:46
    since 2:31 missing; 139,456 seen 2:43 since 2:31 missing; 142,432 seen 2:43 since 2:33; 211,385 seen
    2:43 since 2:35; 173,381 seen 2:41 since 2:35 missing; 168,395 seen 2:43 since 2:35; 212,333 seen
    2:36 missing; 107,395 seen 2:43 since 2:36; 71,725 seen 2:56 since 2:37; 178,340 seen 2:39
  - 4 zealot at 1734,3550 hp 47 shields 16 since 4:49; 1648,3551 hp 61 shields 16 since 5:36; 1632,3520
    since 8:38; 1463,3483 since 8:39
  - 5 dragoon at 1827,3643 shields 27 since 7:34; 1764,3583 hp 80 shields 14 since 7:41; 1565,3518 since
    8:08; 1180,1984 seen 8:32 since 8:20; 1142,1926 seen 8:32 since 8:22
  - nexus at 288,336 seen 2:43 since 2:35
  - 3 pylon at 288,640 seen 2:56 since 2:20; 384,320 seen 2:39 since 2:36; 32,800 hp 115 shields 119 seen
    3:00 since 2:54 unfinished
  - gateway at 416,400 seen 2:47 since 2:31
  killed:
  - probe since 1:24 died 4:05
  - zealot since 3:57 died 6:52; since 2:51 died 8:06; since 5:55 died 8:07; since 2:26 died 8:11
  - dragoon since 5:14 died 7:20; since 4:01 died 7:23; since 7:56 died 8:17
  looks:
  - 2:31 to 2:41
  contacts:
  - 2:21 to 3:01
  - 3:51 to 8:34
