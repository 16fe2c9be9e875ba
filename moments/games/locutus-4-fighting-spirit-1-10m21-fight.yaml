version: 1
about: 47 zerglings, 4 sunken colonies, 1 hydralisk against 10 dragoons, 16 zealots
map: (4)Fighting Spirit
time: '10:21'
length: 0:45
opponent: Locutus
original:
  killed: 700
  lost: 225
left_out:
- 'finished early: 4 zealots, 1 hatchery, 1 overlord, 1 hydralisk, 1 drone'
- 'undone and refunded: 1 dragoon, 1 photon cannon, 3 probes, 1 hydralisk, 1 zealot, 1 pylon, ...'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 288,240
  minerals: 265
  gas: 479
  research:
  - metabolic boost
  units:
  - 49 zergling at 568,1204; 568,1301; 409,1233; 544,1116; 400,1172; 391,1257; 478,1220; 400,1197; 471,1324;
    415,1294; 425,1229; 552,1321; 425,1249; 482,1363; 384,1185; 432,1269; 452,1296; 528,1356; 455,1204;
    425,1177; 653,1241; 775,1276; 428,1316; 557,1381; 572,1167; 415,1274; 551,1339; 551,1193; 621,1191;
    447,1313; 676,1235 hp 24; 420,1200; 538,1396; 604,1149; 409,1310; 441,1236; 449,1188; 661,1161; 393,1304;
    439,1159; 595,1171 hp 25; 576,1337; 676,1213 hp 25; 393,1229; 415,1153; 475,1379; 594,1394; 384,1201;
    441,1220
  - 7 hydralisk at 374,1290; 412,1387; 392,1043; 504,166; 240,882; 209,246; 438,387
  - 29 drone at 320,107; 320,107; 107,299; 409,1266; 451,1308; 363,1259; 363,1220; 139,170; 139,348; 139,308;
    362,1331; 222,240; 344,196; 331,1259; 494,1308; 331,1324; 474,1394; 155,289; 444,1396; 139,235; 196,291;
    171,372; 139,278; 200,203; 364,1328; 138,180; 192,344; 151,295; 346,230
  - 9 overlord at 649,1295; 471,1128; 533,994; 287,241; 514,1266; 443,1085; 512,1072; 567,1180; 571,1232
  - 4 hatchery at 576,336; 448,336; 512,1264 hp 386; 512,112
  - lair at 288,240
  - hydralisk den at 528,256
  - evolution chamber at 432,256
  - spawning pool at 400,192
  - 7 sunken colony at 224,384; 576,1088; 288,384; 608,1280; 352,1152; 608,1344; 512,1184
  - 2 extractor at 288,64; 480,1440
theirs:
  start: 3808,272
  minerals: 648
  gas: 358
  research:
  - singularity charge
  units:
  - 41 probe at 3956,348; 3988,212; 3956,347; 2763,331; 2747,455; 3956,203; 3988,204; 3876,255; 3917,367;
    3956,1684; 2718,416; 3965,331; 3916,244; 3956,387; 2735,464; 2731,508; 3956,310; 3885,270; 2731,352;
    3988,212; 3988,273; 3956,314; 2812,508; 3956,1725; 2763,452; 3924,355; 2731,395; 2699,416; 2731,509;
    3956,404; 2794,441; 3988,331; 2815,363; 3956,224; 2699,449; 3913,322; 3972,1684; 2876,408; 3956,1780;
    3877,1613; 3348,1045
  - 26 zealot at 1173,3173 hp 2; 1057,1339; 1242,3272; 1036,1319; 960,1321 hp 12 shields 35; 921,1327
    shields 8; 949,1340; 1130,3143; 965,1237 hp 58 shields 23; 853,1301 hp 96 shields 1; 847,1338 hp 73
    shields 11; 1018,1341; 1013,1268; 826,1295 hp 46 shields 1; 914,1307; 986,1340; 1090,1349; 1118,1354;
    1480,1277; 2184,1085; 1907,1157; 1137,1335; 3808,528; 3648,176; 3872,752; 2016,1936
  - 10 dragoon at 1027,1709; 1102,1687; 1139,1617; 979,1370; 1060,1668; 1135,1658; 1046,1754; 1089,1511;
    1140,1484; 1012,1371
  - 3 nexus at 3808,272; 2880,464; 3808,1712
  - 14 pylon at 1984,2016; 3680,256; 4032,1024; 3968,1024; 3968,832; 3680,320; 3840,416; 3680,64; 3648,416;
    3936,96; 3488,64; 3712,576; 2784,384; 3456,416
  - 3 assimilator at 3808,96; 2848,288; 3904,1888
  - 6 gateway at 2016,1936; 2016,2096; 3648,176; 3520,176; 3872,752; 3808,528
  - citadel of adun at 3728,416
  - cybernetics core at 3600,256
  - forge at 3600,320
neutrals:
- 96,336 left 708; 96,272 left 804; 96,208 left 836; 96,144 left 756; 4000,240 left 292; 4000,176 left
  412; 4000,304 left 340; 4000,400 left 460; 4000,368 left 364; 128,400 left 972; 96,368 left 860; 64,240
  left 1020; 64,304 left 908; 3968,432 left 500; 4032,336 left 548; 64,176 left 1052; 4032,272 left 540;
  4032,208 left 604; 320,1296 left 1124; 320,1200 left 1092; 288,64 left 4272; 320,1360 left 1124; 320,1232
  left 1164; 3808,96 left 4232; 352,1424 left 1220; 288,1328 left 1340; 2688,528 left 1180; 288,1264 left
  1340; 2848,288 left 4560; 2688,496 left 1228; 2656,464 left 1372; 2688,368 left 1252; 2688,336 left
  1284; 2720,304 left 1364; 2656,400 left 1356; 480,1440 left 4752
known:
  opening: 11 pool expand
  plan: lurkers into hive
  stage: 5
  their_start: 3808,272
  units:
  - 20 probe at 3017,479 seen 5:18 since 1:37; 3988,276 seen 3:04 since 2:04; 3957,340 seen 3:04 since
    2:04; 3956,312 seen 3:04 since 2:04; 3863,584 seen 3:09 since 2:04; 2721,468 seen 8:06 since 2:04;
    3918,210 seen 3:04 since 2:05; 3876,323 seen 3:04 since 2:05; 3979,333 seen 3:04 since 2:05; 3956,223
    seen 3:04 since 2:05; 2731,331 seen 8:02 since 2:07; 3896,345 seen 3:04 since 2:11; 3973,203 seen
    3:04 since 2:29; 3877,291 seen 3:04 since 2:55; 2699,436 seen 8:06 since 3:01; 3016,365 seen 6:33
    since 6:30; 2731,505 seen 8:02 since 6:47; 2731,349 seen 8:02 since 7:08; 2731,512 seen 8:02 since
    7:20; 2731,395 seen 8:02 since 7:45
  - 16 zealot at 960,1321 hp 12 shields 35 since 5:18; 921,1327 shields 8 since 5:26; 949,1340 since 5:29;
    965,1237 hp 58 shields 23 since 6:30; 847,1338 hp 73 shields 11 since 6:42; 853,1301 hp 96 shields
    1 since 7:05; 826,1295 hp 46 shields 1 since 7:13; 914,1307 since 9:26; 986,1340 since 10:17; 1075,1675
    hp 2 seen 7:03 since 3:56; 1021,1339 since 4:36; 1019,1674 seen 5:29 since 5:21; 1000,1319 since 5:26;
    1002,1341 since 7:09; 1001,1268 since 7:15; 1034,1349
  - 8 dragoon at 979,1370 since 9:27; 2894,719 seen 7:48 since 7:47; 1071,1483 seen 8:52 since 8:50; 1007,1357
    seen 9:27 since 8:51 missing; 1005,1369 seen 9:28 since 9:26 missing; 1007,1342 seen 9:28 since 9:26
    missing; 1000,1317 seen 9:27 since 9:26 missing; 1012,1371 since 10:20
  - 2 nexus at 3808,272 seen 3:17 since 2:02; 2880,464 seen 7:58 since 5:16
  - pylon at 3680,256 seen 3:17 since 2:13
  - assimilator at 2848,288 seen 7:58 since 6:31
  - gateway at 3648,176 hp 214 shields 223 seen 3:17 since 3:15 unfinished
  killed:
  - zealot since 2:41 died 3:21; since 3:18 died 3:49; since 3:28 died 4:08; since 2:54 died 4:17; since
    4:08 died 4:35; since 4:45 died 8:43; since 4:31 died 9:01; since 6:34 died 9:25; since 4:24 died
    9:35; since 5:26 died 10:14
  looks:
  - 2:00 to 2:31
  - 2:51 to 3:11
  - 5:12 to 7:53
  contacts:
  - 2:41 to 10:14
