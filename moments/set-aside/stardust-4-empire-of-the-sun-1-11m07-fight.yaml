version: 1
about: 9 hydralisks, 3 lurkers, 5 sunken colonies, ... against 8 dragoons, 8 zealots, 3 corsairs
map: (4)Empire of the Sun
time: '11:07'
length: 0:45
opponent: Stardust
set_aside: true
original:
  killed: 1775
  lost: 1675
left_out:
- 'undone and refunded: 1 hive, 3 dragoons, 1 gateway, 1 photon cannon, 1 hydralisk, 1 zealot, ...'
- 'above ground, though burrowed: 1 lurker'
- 'finished early: 1 nexus, 1 lurker, 2 assimilators, 1 dragoon, 6 zerglings, 1 gateway, ...'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 288,240
  minerals: 563
  gas: 354
  research:
  - lurker aspect
  - metabolic boost
  units:
  - 19 zergling at 1146,151; 1033,348; 1128,224 hp 15; 1114,243 hp 4; 1049,332; 991,269; 866,259; 590,458;
    211,183; 995,241; 995,241; 288,505; 288,505; 416,281; 416,281; 1021,296; 893,345; 652,408; 359,264
  - 9 hydralisk at 1072,398; 1133,291; 913,385; 1093,376; 1144,134; 1020,329; 998,326; 988,209; 859,301
  - 36 drone at 1214,266; 195,314; 227,199; 1175,135; 139,167; 139,167; 1117,203; 1204,130; 107,180; 107,270;
    139,229; 1236,203; 1181,138; 1000,107; 280,107; 138,308; 1041,107; 139,229; 320,196; 1163,75; 1095,115;
    139,347; 189,203; 1204,107; 107,258; 107,284; 344,107; 1204,203; 1061,196; 216,282; 139,138; 128,235;
    202,270; 125,284; 1116,107; 160,569
  - 12 overlord at 119,349; 242,452 hp 165; 199,292; 163,469; 194,286; 1285,181; 183,486; 119,418; 174,306;
    389,358; 192,448; 1157,312
  - 4 lurker at 1121,162; 1066,366; 945,380; 1021,513
  - 4 hatchery at 1056,240; 416,240; 288,464; 160,528
  - lair at 288,240
  - hydralisk den at 400,160
  - queen's nest at 400,96
  - evolution chamber at 368,384
  - spawning pool at 272,384
  - 2 spore colony at 192,384; 1312,160
  - 5 sunken colony at 1024,384 hp 233; 1152,352; 960,320; 1216,384 hp 109; 1280,352
  - 2 extractor at 288,64; 992,64
theirs:
  start: 3808,240
  minerals: 961
  gas: 159
  research:
  - ground weapons
  - singularity charge
  - leg enhancements
  units:
  - 3 corsair at 1285,755 energy 200; 1272,692 energy 200; 1294,735 energy 200
  - 59 probe at 3893,225; 3972,196; 3876,291; 3896,191; 3956,124; 3876,291; 3956,171; 3928,2516; 3948,261;
    3988,188; 2965,194; 3988,299; 3956,308; 2923,107; 3808,100; 3840,168; 3988,212; 3933,287; 3956,356;
    3956,264; 3923,213; 2891,299; 3956,241; 2970,107; 2891,171; 3956,1451; 3820,109; 2859,180; 3015,160;
    2923,75; 2934,188; 3823,1528; 2967,119; 3769,1524; 2979,188; 2891,171; 2910,300; 3884,1404; 2888,180;
    3786,1449; 2876,244; 3768,1524; 3924,1503; 3956,1396; 2859,244; 3844,1404; 3828,1556; 3924,1404; 3924,1524;
    3864,1404; 3828,1524; 3889,1488; 3940,185; 3738,2336; 2269,1723; 3837,2793; 3668,2104; 3250,340; 3727,1632
  - 9 zealot at 1358,738 hp 45 shields 7; 1200,706 hp 70 shields 12; 1361,697 hp 73 shields 5; 1408,727
    hp 18 shields 5; 1317,677 hp 40 shields 6; 1317,761; 1463,793; 1368,757; 2339,1149
  - 12 dragoon at 1088,718 shields 69; 1038,704 hp 48 shields 25; 1093,686 hp 96 shields 33; 1138,719
    shields 47; 1372,672; 1227,722; 1260,723; 1449,719; 1970,1222; 2562,1016; 3361,527; 2976,400
  - observer at 1336,2139
  - 4 nexus at 3808,240; 3040,240; 3776,1392; 3776,2736
  - robotics facility at 3536,192
  - 15 pylon at 3712,256; 3808,512; 3360,256; 3424,256; 3456,448; 3424,160; 3136,288; 3680,1376; 3136,384;
    2848,352; 2944,480; 3008,480; 3584,32; 3680,2656; 3584,96
  - 3 assimilator at 3808,64; 4000,1280; 3104,64
  - observatory at 3536,256
  - 10 gateway at 3552,336; 3680,336; 3584,464; 3712,464; 2976,400; 3424,592; 3584,560; 2976,560; 3712,560;
    3904,560
  - 8 photon cannon at 3904,160; 2944,160; 3392,352; 3776,320; 3904,320; 3776,160; 2944,288; 3872,1376
  - citadel of adun at 3664,96
  - cybernetics core at 3632,192
  - forge at 3632,256
  - stargate at 3904,464
neutrals:
- 4000,112 left 372; 96,144 left 420; 4000,144 left 276; 96,368 left 508; 4000,336 left 276; 96,336 left
  532; 4000,272 left 268; 4000,240 left 308; 96,208 left 556; 96,112 left 652; 4000,368 left 324; 64,272
  left 724; 64,304 left 764; 4032,304 left 204; 64,240 left 844; 4032,208 left 276; 64,176 left 700; 4032,176
  left 332; 3808,64 left 2816; 1216,80 left 820; 1120,80 left 956; 1248,304 gone; 1248,176 left 948; 1248,112
  left 820; 288,64 left 3720; 1280,240 left 1124; 2848,272 left 60; 1184,48 left 1172; 2976,80 left 964;
  1280,208 left 1180; 2848,208 left 996; 2848,144 left 980; 2880,80 left 1036; 2816,240 left 988; 2912,48
  left 1052; 2816,176 left 1012; 992,64 left 4184; 3968,1424 left 1316; 3776,1552 left 1300; 3872,1552
  left 1308; 3936,1552 left 1348; 3968,1520 left 1316; 4000,1392 left 1324; 4000,1456 left 1364; 3840,1584
  left 1364; 3968,2736 left 1492; 3968,2672 left 1492
known:
  opening: overpool
  plan: five hatch hydralisks
  stage: 6
  their_start: 3808,240
  units:
  - 3 corsair at 1285,755 since 4:55; 1272,692 since 5:20; 1294,735 since 5:46
  - 2 probe at 3847,291 seen 2:38 since 2:37; 3719,143 seen 2:46 since 2:43
  - 6 zealot at 1358,738 hp 45 shields 7 since 7:46; 1200,706 hp 70 shields 12 since 8:14; 1361,697 hp
    73 shields 5 since 10:26; 1408,727 hp 18 shields 5 since 10:32; 1317,677 hp 40 shields 6 since 10:50;
    1317,761 since 11:02
  - 8 dragoon at 1088,718 shields 69 since 4:08; 1038,704 hp 48 shields 25 since 6:52; 1093,686 hp 96
    shields 33 since 7:32; 1138,719 shields 47 since 10:05; 1227,722 since 10:35; 1372,672 since 10:37;
    1260,723 since 10:51; 1449,719 since 10:59
  - nexus at 3808,240 seen 2:43 since 2:34
  - pylon at 3712,256 seen 2:47 since 2:30
  - assimilator at 3808,64 hp 448 seen 2:43 since 2:36 unfinished
  - 2 gateway at 3552,336 seen 2:56 since 2:21; 3680,336 seen 2:52 since 2:27
  - cybernetics core at 3632,192 hp 130 shields 134 seen 2:52 since 2:45 unfinished
  killed:
  - probe since 1:17 died 3:34
  - zealot since 2:54 died 6:07; since 5:48 died 6:10; since 4:08 died 6:12; since 5:35 died 6:14; since
    5:46 died 6:28; since 5:15 died 9:41; since 8:09 died 9:43; since 7:12 died 9:45; since 9:20 died
    10:12; since 9:44 died 10:14; since 8:04 died 10:32; since 9:44 died 10:35; since 9:59 died 10:49;
    since 9:46 died 10:50; since 8:47 died 10:51; since 7:26 died 10:53; since 7:59 died 10:54; since
    8:44 died 10:55; since 10:23 died 10:56; since 9:38 died 10:56; since 9:20 died 10:56; since 2:29
    died 10:57; since 10:24 died 10:59
  - dragoon since 5:11 died 6:04; since 9:36 died 10:47
  looks:
  - 2:31 to 2:41
  contacts:
  - 2:21 to 3:01
  - 4:01 to 11:05
