version: 1
about: the last time that they were level
map: (3)Tau Cross
time: '12:46'
length: 0:45
opponent: Locutus
original:
  killed: 6475
  lost: 1050
left_out:
- 'finished early: 1 hatchery, 12 zerglings, 1 lurker, 1 overlord, 1 zealot, 1 pylon'
- 'above ground, though burrowed: 3 lurkers'
- 'undone and refunded: 4 dragoons, 6 zealots, 1 nexus, 1 lurker, 8 zerglings, 1 high templar, ...'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,336
  minerals: 719
  gas: 450
  research:
  - lurker aspect
  - carapace
  - missile attacks 2
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 93 zergling at 1315,517; 1392,1274; 1297,540; 680,3304 hp 26; 1303,623; 1265,1357; 1258,537; 1659,3027
    hp 26; 665,3330; 1212,696; 1341,753; 1406,523; 1598,409; 1190,680 hp 11; 1255,683; 736,3270; 974,3149;
    1241,587; 1213,608; 1297,520; 1327,476; 1201,628 hp 23; 1193,951 hp 20; 716,3262 hp 33; 1404,722;
    1272,685; 1251,662; 1317,1090; 1281,519; 1288,640 hp 34; 1338,503; 649,3314; 1257,580 hp 30; 1237,642;
    683,3373; 1387,1168; 1299,504; 1192,934 hp 34; 749,3336; 1323,776; 1358,484; 1316,581; 1238,715; 1335,547;
    1378,761; 1354,550; 1423,506; 676,3357 hp 32; 1380,558; 1251,511; 1392,741; 1238,768; 1161,983 hp
    4; 1291,664; 1341,606; 728,3353; 1177,967; 2394,1184; 3373,1445; 2267,829; 2328,1119; 3495,2465; 3725,1126;
    3891,397; 2840,1652; 3387,1467; 3008,1688; 3738,656; 3531,2050; 3587,3025; 3587,3025; 3975,38; 3975,38;
    2503,1388; 3670,612; 3670,612; 3751,336; 3751,336; 2949,1666; 3552,409; 3552,409; 2070,706; 3368,1282;
    3368,1282; 2313,985; 2879,1668; 3442,1398; 3683,1168; 3848,459; 3090,1701; 3481,2492; 3738,703; 3563,2112
  - 26 hydralisk at 1818,278 hp 72; 1321,658; 1310,984 hp 75; 1221,987 hp 50; 1356,709; 1372,679; 1283,756;
    1807,336; 1256,763 hp 73; 1730,380 hp 71; 1290,1023; 1760,324; 1437,618; 1739,347; 1338,736; 1406,631;
    1718,357; 1397,699; 1359,759; 1416,604; 1458,645; 1385,647; 1359,592; 1213,1058; 1311,1009; 1312,734
  - 66 drone at 3933,468; 3988,285; 3723,3082; 3930,468; 3508,1099; 3444,1163; 3211,1144; 3896,2127; 3838,2269;
    3651,3156; 3691,3188; 3924,2149; 3508,1131; 3988,352; 3481,1152; 3869,363; 3435,1067; 3796,3028; 3239,1103;
    3732,3188; 3924,2356; 3211,1195; 3956,436; 3956,2244; 3869,363; 3956,2164; 3837,2193; 3604,3188; 3859,2155;
    3938,259; 3970,292; 3956,372; 3924,2292; 3284,1153; 3956,2268; 3988,292; 3942,375; 3901,368; 3556,1468;
    3604,3188; 3988,436; 3840,2182; 3299,1099; 3709,3028; 3796,3092; 4029,180; 3516,2678; 3299,1207; 3541,2627;
    4025,176; 3371,1124; 3956,2244; 3869,307; 3758,3068; 3971,72; 3924,2091; 3817,203; 3840,292; 3253,1115;
    3371,1150; 3837,2217; 3764,3158; 4043,2132; 3284,1067; 4011,2187; 3956,2283
  - 22 overlord at 3776,2224; 1788,453; 3413,1156; 3287,1266; 1933,3396; 831,1476; 3808,336; 3456,1182;
    3376,1392; 3347,1150; 3371,1122; 3456,1248; 3353,1235; 3395,1204; 3648,3024; 3456,1213; 3428,1203;
    3407,1273; 3342,1309; 3366,1146; 3743,321; 3492,254
  - 5 lurker at 1313,833; 1813,1954; 1319,1036; 1313,885; 1898,393
  - 10 hatchery at 3360,1232; 3680,400; 1696,3664; 3776,2224; 3488,208; 4032,48; 3680,560; 3552,368; 3648,3024
    hp 1173; 3584,48
  - lair at 3808,336
  - hydralisk den at 3600,256
  - queen's nest at 3856,32
  - 2 evolution chamber at 3696,224; 3600,192
  - spawning pool at 3696,288
  - 7 sunken colony at 3904,224; 3264,1344; 3168,1312; 3232,1280; 3712,2368 hp 215; 3456,1248; 3552,3072
  - 3 extractor at 3808,160; 3136,1152; 3936,2048
theirs:
  start: 288,1456
  minerals: 3089
  gas: 1250
  research:
  - ground armor
  - ground weapons
  - singularity charge
  - leg enhancements
  units:
  - 52 probe at 382,491; 195,1405; 141,1586; 119,1408; 1095,1065; 109,1460; 402,434; 1137,1250 hp 3 shields
    1; 107,1460; 352,493; 331,508; 476,324; 406,529; 320,1316; 476,412; 107,1421; 1513,100; 1780,107;
    475,563; 344,1316; 476,324; 107,1387; 331,491; 331,427; 363,427; 139,1524; 395,616; 363,479; 363,425;
    1780,75; 197,1588; 216,1419; 139,1355; 346,1405; 397,434; 363,532; 444,423; 1139,1217; 1536,125; 1600,170;
    220,1507; 1713,189 shields 9; 1740,112; 1671,107; 136,1588; 107,1498; 1707,114; 1420,3380; 201,1578;
    651,3368 hp 12 shields 1; 288,1376; 129,1524
  - 7 zealot at 919,602 hp 6 shields 27; 1668,380 hp 56 shields 1; 1158,936 hp 81 shields 1; 1296,485
    hp 63 shields 1; 1234,739 shields 27; 431,784; 576,1328
  - 3 dragoon at 771,612; 1484,475 hp 70 shields 1; 729,605
  - 2 archon at 632,458; 609,1136
  - observer at 1060,1354
  - 4 nexus at 288,1456; 512,464; 1664,240 shields 728; 800,3248 shields 709
  - robotics facility at 400,1568
  - 12 pylon at 672,480; 416,1408; 320,1120; 320,1568; 416,1472; 320,1184; 512,1568; 96,1696; 320,1056;
    1760,160; 704,3328; 2944,3904
  - 4 assimilator at 288,1280; 416,288; 1536,64; 832,3424
  - observatory at 592,1472
  - 12 gateway at 896,496; 448,1328; 224,1168; 576,1328; 224,1712; 352,1712; 96,1168; 416,1168; 224,1808;
    224,1072; 544,1712; 544,1168
  - 3 photon cannon at 800,512; 768,576; 1632,160
  - citadel of adun at 496,1472
  - cybernetics core at 496,1408
  - templar archives at 592,1408
  - 2 forge at 848,576; 592,1568
neutrals:
- 4000,240 left 452; 4000,400 left 316; 4000,464 left 236; 3936,496 left 156; 96,1328 left 172; 96,1488
  gone; 128,1616 left 204; 192,1616 left 116; 96,1552 left 28; 4000,208 left 540; 4032,368 left 492; 64,1424
  left 228; 4032,272 left 652; 4032,304 left 604; 64,1456 left 348; 4032,432 left 732; 64,1520 left 372;
  64,1360 left 540; 3328,1072 left 612; 3232,1072 left 692; 3360,1040 left 796; 3296,1040 left 836; 3520,1072
  left 548; 3552,1104 left 508; 3456,1040 left 756; 288,1280 left 2568; 320,464 left 524; 3968,2128 left
  668; 3968,2192 left 812; 3968,2320 left 580; 3808,160 left 3024; 320,400 left 516; 320,560 left 588;
  4000,2256 left 956; 3936,2384 left 668; 4000,2288 left 876; 416,288 left 2896; 352,624 left 772; 4000,2160
  left 812; 4000,2224 left 884; 3136,1152 left 3768; 288,432 left 716; 288,496 left 700; 288,528 left
  716; 3936,2048 left 4168; 1536,64 left 4112; 1888,176 left 1212; 1792,48 left 1316; 1824,80 left 1228;
  1664,80 left 1140; 1856,112 left 1196; 1856,208 left 1148; 1856,240 left 1164; 1728,48 left 1260; 3616,3216
  left 1428; 3680,3216 left 1420; 3840,3056 left 1396; 3776,3216 left 1420; 3840,3120 left 1364; 704,3408
  left 1468; 3648,3184 left 1444; 3808,3184 left 1412; 608,3216 left 1484; 608,3376 left 1492; 608,3344
  left 1484; 608,3152 left 1492
known:
  opening: 12 hatch
  plan: five hatch hydralisks
  stage: 9
  attacking: true
  their_start: 288,1456
  units:
  - 38 probe at 1095,1065 since 2:21; 1137,1250 hp 3 shields 1 since 2:28; 1780,107 since 9:35; 1139,1217
    since 9:38; 1780,75 since 12:33; 1671,107 since 12:33; 1713,189 shields 9 since 12:34; 1740,112 since
    12:34; 1707,114 since 12:34; 1600,170 since 12:36; 651,3368 hp 12 shields 1 since 12:37; 107,1375
    seen 3:04 since 2:27 missing; 177,1505 seen 11:11 since 2:28; 220,1507 seen 11:11 since 2:28 missing;
    216,1399 seen 11:11 since 2:28; 284,1507 seen 3:04 since 2:28 missing; 220,1460 seen 12:44 since 2:40;
    205,1457 seen 11:11 since 2:42 missing; 235,1588 seen 3:04 since 3:01 missing; 261,1507 seen 12:44
    since 7:51; 203,1505 seen 12:42 since 7:52 missing; 344,1316 seen 12:42 since 7:52; 291,1198 seen
    7:52 missing; 320,1316 seen 12:44 since 7:52; 220,1420 seen 12:44 since 7:53; 204,1402 seen 12:43
    since 7:53 missing; 320,1405 seen 12:44 since 9:35; 1550,141 seen 12:45 since 9:35 missing; 176,1413
    seen 11:11 since 9:38; 203,1405 seen 12:41 since 9:38 missing; 234,1588 seen 11:11 since 11:08 missing;
    138,1515 seen 11:11 since 11:08; 139,1588 seen 11:11 since 11:09; 1571,3599 seen 12:43 since 12:10
    missing; 1550,141 seen 12:43 since 12:38 missing; 205,1511 seen 12:41 missing; 205,1495 seen 12:41
    missing; 348,1202 seen 12:44
  - 6 zealot at 1668,380 hp 56 shields 1 since 12:32; 1296,485 hp 63 shields 1 since 12:32; 1158,936 hp
    81 shields 1 since 12:42; 1234,739 shields 27 since 12:43; 1360,1744 hp 6 shields 2 seen 12:06 since
    10:38 missing; 350,1166 seen 12:41 since 12:40 missing
  - 2 dragoon at 1484,475 hp 70 shields 1 since 12:32; 631,647 seen 12:35 since 12:31
  - high templar at 957,1049 seen 7:12 since 7:08 missing
  - archon at 610,1169 seen 12:45 since 12:39 missing
  - observer at 1060,1354 since 12:30
  - 4 nexus at 1664,240 shields 728 since 9:34; 800,3248 shields 709 since 12:16; 288,1456 seen 12:44
    since 2:27; 512,464 hp 531 shields 550 seen 3:17 since 3:08 unfinished
  - robotics facility at 400,1568 since 11:05
  - 10 pylon at 512,1568 since 7:48; 416,1408 since 7:49; 416,1472 since 7:49; 1760,160 since 9:34; 704,3328
    since 12:17; 672,480 seen 3:17 since 2:17; 320,1568 seen 12:44 since 7:50; 320,1184 seen 12:44 since
    7:50; 320,1120 seen 11:11 since 7:51; 320,1056 seen 9:39 since 9:35
  - 2 assimilator at 832,3424 since 12:16; 288,1280 seen 12:44 since 7:50
  - observatory at 592,1472 since 12:36
  - 9 gateway at 576,1328 since 7:46; 448,1328 since 7:48; 544,1168 since 12:37; 544,1712 since 12:38;
    896,496 hp 462 shields 485 seen 3:17 since 3:11 unfinished; 352,1712 seen 12:44 since 7:51; 224,1168
    seen 11:11 since 7:51; 416,1168 seen 12:44 since 9:33; 224,1712 seen 12:44 since 11:08
  - 3 photon cannon at 1632,160 since 9:37; 800,512 seen 12:35 since 2:16; 768,576 seen 12:35 since 3:09
  - citadel of adun at 496,1472 since 7:48
  - cybernetics core at 496,1408 since 7:48
  - templar archives at 592,1408 since 7:46
  - 2 forge at 592,1568 since 12:36; 848,576 seen 12:35 since 2:15
  killed:
  - probe since 1:37 died 4:01; since 9:43 died 11:58; since 12:20 died 12:21; since 9:36 died 12:29;
    since 12:28 died 12:30; since 12:30 died 12:32; since 12:37 died 12:40; since 12:33 died 12:40; since
    2:28 died 12:40; since 12:33 died 12:41; since 12:34 died 12:42; since 2:27 died 12:42; since 12:33
    died 12:42; since 9:35 died 12:42; since 2:28 died 12:42; since 12:33 died 12:42; since 11:09 died
    12:43; since 12:33 died 12:43; since 12:38 died 12:43; since 9:41 died 12:44; since 12:33 died 12:44;
    since 11:09 died 12:45; since 12:34 died 12:45
  - zealot since 7:34 died 8:22; since 7:35 died 8:24; since 7:35 died 8:26; since 7:35 died 8:27; since
    7:37 died 8:27; since 7:35 died 8:30; since 7:37 died 8:31; since 7:36 died 8:32; since 8:16 died
    8:32; since 7:37 died 8:46; since 7:56 died 9:27; since 8:12 died 9:47; since 8:37 died 9:49; since
    9:27 died 9:50; since 9:36 died 10:15; since 9:46 died 10:35; since 7:49 died 10:41; since 9:36 died
    10:46; since 10:39 died 11:20; since 10:05 died 11:22; since 10:45 died 11:24; since 10:39 died 11:25;
    since 10:59 died 11:26; since 10:40 died 12:11; since 11:08 died 12:11; since 11:44 died 12:15; since
    12:11 died 12:32; since 12:03 died 12:37; since 12:31 died 12:43; since 11:52 died 12:43; since 11:17
    died 12:44; since 12:42 died 12:45; since 11:44 died 12:45
  - dragoon since 9:21 died 11:25; since 9:22 died 11:25; since 7:36 died 11:30; since 9:35 died 11:33;
    since 8:54 died 11:44; since 9:21 died 12:27; since 12:28 died 12:41; since 8:50 died 12:42
  - high templar since 9:31 died 9:37; since 9:32 died 9:38
  - archon since 7:36 died 8:35; since 8:22 died 10:46; since 9:36 died 11:04; since 9:35 died 12:24;
    since 12:02 died 12:40
  looks:
  - 2:21 to 3:11
  - 7:43 to 7:53
  - '9:34'
  - 11:05 to 11:15
  - 12:15 to 12:46
  contacts:
  - '7:03'
  - 7:33 to 12:46
