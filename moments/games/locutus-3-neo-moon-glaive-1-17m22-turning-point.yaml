version: 1
about: the last time that they were level
map: (3)Neo Moon Glaive
time: '17:22'
length: 0:45
opponent: Locutus
original:
  killed: 4225
  lost: 1050
left_out:
- 'undone and refunded: 2 hydralisks, 1 creep colony, 1 zergling'
- 'finished early: 2 dragoons, 11 zerglings, 1 lurker, 1 high templar, 1 hydralisk, 1 observer'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 288,2928
  minerals: 321
  gas: 500
  research:
  - lurker aspect
  - carapace 2
  - melee attacks
  - missile attacks 2
  - ventral sacs
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 15 larva at 326,2969; 471,2765; 466,2977; 259,2617; 279,3195; 602,2969; 199,2617; 220,3226; 532,2747;
    426,2969; 311,3201; 2272,3897; 266,2617; 604,2930; 167,3233
  - 95 zergling at 1170,2728 hp 32; 1205,2686; 686,952 hp 28; 1145,3108 hp 30; 1128,3012; 1137,2612; 1096,2944;
    1204,2575; 768,1707; 953,1630; 1094,1590; 1514,2442; 1198,2995 hp 30; 1142,2547; 653,1002; 1201,3137;
    1122,2643; 1087,3093; 1100,2916; 1161,2812; 1229,1843; 1058,2869 hp 6; 1075,2863 hp 33; 1143,2576
    hp 15; 1138,2833 hp 5; 878,1699; 1122,2849; 1328,1999; 1076,2889; 1116,2782 hp 26; 1119,3090; 1105,2963;
    1327,1957; 1121,2752 hp 33; 842,1705; 1195,3067; 1166,3045; 1214,2639; 651,969 hp 16; 685,1009; 1557,2262;
    1191,3106; 1214,3068; 802,1706 hp 26; 1180,1998; 627,1145 hp 26; 1217,1700 hp 27; 1197,3038 hp 22;
    1122,1566; 615,999; 1167,2249 hp 13; 1163,2555; 1189,2690; 1186,2636; 813,1680; 165,3225; 165,3225;
    1144,2952; 1365,1850; 648,1140; 1149,2776 hp 33; 1204,2377 hp 15; 1095,3049 hp 30; 1146,2924; 1119,3050
    hp 28; 1208,1953; 1027,3443; 1027,3443; 1224,2023; 1180,2559; 602,2888; 602,2888; 1161,3089; 1127,2921;
    1165,3187; 1119,2809; 3085,3607; 3085,3607; 1132,2899; 1146,3053; 1441,2786; 1145,3028; 1149,3161;
    1125,3028; 286,3200; 449,2729; 1232,2586; 1424,2765; 1176,3023; 1145,3141; 278,2969; 278,2969; 1217,3088;
    1209,3239; 507,2793
  - 23 hydralisk at 1366,1880 hp 79; 958,1652; 1597,2308; 997,1599 hp 27; 951,1675; 1039,1551 hp 70; 1238,1990;
    811,1392; 735,1403; 1322,2083; 774,1460; 1227,1967; 1194,1910; 784,1416; 1097,1629; 1289,2141; 1610,2143;
    1392,2061; 1340,1752; 1139,2974 hp 53; 1078,2915; 219,2619; 421,2994
  - 62 drone at 779,3476; 3083,3828; 2176,3840; 3124,3828; 811,3516; 1574,3755; 1706,3742; 811,3435; 974,3516;
    811,3604; 2892,3511; 504,3056; 3083,3731; 3197,3771; 1211,3574; 320,2884; 3030,3657; 779,3476; 2996,2813;
    3188,3796; 896,3514; 3124,3828; 3053,3796; 328,2795; 3019,3796; 3123,3708; 811,3604; 811,3516; 974,3604;
    2913,3525; 807,3476; 811,3604; 3211,3828; 3083,3828; 779,3435; 3220,3796; 3188,3796; 3149,3710; 139,2827;
    1191,3572; 3211,3828; 811,3580; 1903,3870; 2828,3462; 791,3435; 811,3580; 811,3580; 811,3435; 293,2884;
    843,3547; 779,3476; 887,3485; 878,3432; 3138,3747 hp 26; 139,2820; 779,3435; 2228,3900; 3220,3796;
    3083,3708; 1790,3765; 779,3435; 1857,3831
  - 20 overlord at 860,3454; 903,3450; 3104,3664; 851,3456; 973,3408 hp 154; 876,3510; 916,3506; 1136,3344;
    934,3445 hp 118; 915,3469; 2272,3856; 1027,3430 hp 55; 902,3534 hp 155; 911,3393; 972,3370; 950,3360;
    292,2928; 859,3504; 1008,3390; 1056,3453
  - 5 lurker at 1542,2654; 1485,1998; 1509,2570; 1553,2816; 1051,2737
  - 9 hatchery at 960,3472; 288,3152; 3104,3664; 416,2928; 160,3184; 256,2576; 544,2928; 2272,3856; 512,2704
  - hive at 288,2928
  - nydus canal at 96,3072
  - hydralisk den at 400,2784
  - defiler mound at 128,2624
  - queen's nest at 144,2720
  - 2 evolution chamber at 400,2848; 496,2848
  - spawning pool at 208,3072
  - 8 sunken colony at 3040,3552; 2976,3584; 1056,3392; 3200,3648; 1088,3456; 928,3648; 960,3392; 192,3008
  - 4 extractor at 288,2752; 1024,3648; 2496,3840 hp 612; 2880,3712
theirs:
  start: 2208,240
  minerals: 173
  gas: 159
  research:
  - ground armor
  - ground weapons 2
  - singularity charge
  units:
  - 21 probe at 1399,359; 1148,457; 2140,224; 1244,452; 1442,383 hp 3; 1355,342; 2044,219; 1148,480; 1291,331;
    2044,196; 1428,331; 1291,354; 1291,331 hp 18; 1291,362; 1468,363; 1444,363; 1249,372; 1291,363; 1376,331;
    1372,331; 1355,331
  - 18 dragoon at 1276,2195 hp 29 shields 24; 1267,1813 hp 21 shields 6; 1308,2169 shields 58; 1190,2276;
    1250,2018; 1303,2008 shields 64; 1270,1933 shields 69; 1241,2051; 970,2328; 1249,1659 shields 34;
    676,927 shields 34; 1271,1760; 1321,981; 1951,1071; 1781,535; 1727,694; 1696,240; 2176,592
  - high templar at 2176,688
  - 3 archon at 1291,2305 shields 190; 1196,2026 shields 277; 1231,2355
  - 3 observer at 1229,2463; 1647,1029 hp 32; 2384,320
  - 2 nexus at 2208,240; 1312,496
  - robotics facility at 2384,320
  - 14 pylon at 1184,704; 2208,384; 1888,352; 2208,320; 2016,128; 1952,128; 2496,128; 1792,160; 2272,640;
    1792,384; 2496,480; 1952,576; 1856,160; 1728,160
  - 2 assimilator at 1984,224; 1088,480
  - observatory at 1968,352
  - 13 gateway at 1344,752 shields 414; 2240,464; 2048,432; 2368,464; 1920,432; 1824,240; 1824,80; 1696,240;
    1696,80; 2528,240; 2176,688; 2176,592; 2368,592
  - 5 photon cannon at 1280,672; 1344,672; 1184,768; 1408,672; 1120,704
  - citadel of adun at 2288,384
  - cybernetics core at 2288,320
  - templar archives at 2384,384
  - 2 forge at 1200,832 shields 292; 2064,352
neutrals:
- 2208,80 gone; 2112,80 gone; 2304,80 gone; 2400,144 gone; 2400,176 gone; 96,2896 gone; 96,2832 gone;
  96,2960 gone; 96,3024 gone; 2400,112 gone; 96,2800 left 68; 128,2768 gone; 64,2928 gone; 64,2992 gone;
  2240,48 gone; 2368,80 gone; 64,2864 gone; 2176,48 gone; 768,3408 left 132; 768,3504 left 68; 768,3568
  gone; 736,3440 left 180; 736,3472 left 244; 768,3600 left 268; 800,3632 left 132; 1984,224 left 1384;
  2304,4016 left 612; 2208,4016 left 644; 1344,336 gone; 288,2752 left 1968; 2464,3984 left 548; 2432,4016
  left 732; 1248,336 left 84; 1504,368 gone; 2272,4048 left 788; 1472,336 left 76; 2336,4048 left 948;
  1312,304 left 204; 1024,3648 left 2960; 1376,304 left 292; 1440,304 left 468; 1088,480 left 2344; 2496,3840
  left 1596; 192,1376 left 1540; 256,1040 left 892; 32,1072 left 932; 64,1040 left 908; 160,1040 left
  908; 288,1008 left 1044; 224,1008 left 932; 3168,3824 left 908; 3136,3856 left 956; 3264,3824 left 828;
  3072,3856 left 1084; 3040,3824 left 988; 224,1760 left 1868; 64,1936 left 1204; 64,2032 left 1228; 64,1840
  left 1332; 32,2000 left 1268; 3200,3856 left 1076; 32,1968 left 1276; 3264,464 left 988; 3392,432 left
  1156; 3360,464 left 1004; 3328,432 left 1084; 3488,464 left 1060; 3520,496 left 1164; 32,1872 left 1396;
  2880,3712 left 2012; 4000,1104 left 1380; 4032,1136 left 1396; 4000,1200 left 1364; 4000,1296 left 1428;
  4032,1264 left 1380; 4032,1168 left 1420; 3712,1024 left 2228
known:
  opening: 12 hatch
  plan: five hatch hydralisks
  stage: 9
  attacking: true
  their_start: 2208,240
  units:
  - 17 probe at 2045,224 seen 15:55 since 8:24; 1427,331 seen 14:16 since 8:24; 2137,220 seen 15:57 since
    8:25; 2044,196 seen 15:57 since 8:25; 1305,363 hp 3 shields 11 seen 14:12 since 8:26; 1389,362 seen
    14:16 since 8:26; 1244,479 seen 14:08 since 12:13; 1148,480 seen 14:06 since 12:14; 1229,449 seen
    14:11 since 12:14; 1325,363 seen 14:12 since 12:15; 1292,445 seen 14:12 since 12:15; 1427,394 seen
    14:15 since 12:15; 1460,381 hp 18 seen 14:16 since 12:17; 1387,331 seen 14:16 since 12:17; 1300,331
    seen 14:12 since 13:39; 1460,363 seen 14:16 since 14:03; 1707,650 seen 15:49 since 15:46
  - 13 dragoon at 1276,2195 hp 29 shields 24 since 15:48; 1267,1813 hp 21 shields 6 since 15:52; 1250,2018
    since 16:20; 1308,2169 shields 58 since 16:26; 1303,2008 shields 64 since 16:46; 1190,2276 since 16:47;
    1241,2051 since 16:48; 1270,1933 shields 69 since 16:48; 1249,1659 shields 34 since 16:59; 1271,1760
    since 17:01; 676,927 shields 34 since 17:09; 981,2324 seen 17:21 since 16:49 missing; 1429,925 seen
    17:17 since 17:16
  - high templar at 1880,488 seen 15:53 since 15:44
  - 3 archon at 1291,2305 shields 190 since 15:34; 1231,2355 since 16:46; 1196,2026 shields 277 since
    16:47
  - 2 observer at 1229,2463 since 13:15; 1285,1101 hp 32 seen 17:17 since 14:04
  - 2 nexus at 2208,240 seen 15:57 since 2:21; 1312,496 seen 14:12 since 2:45
  - robotics facility at 2384,320 seen 15:57 since 10:20
  - 14 pylon at 1184,704 seen 13:59 since 2:53; 1888,352 seen 15:53 since 8:20; 2208,384 seen 15:57 since
    8:22; 2208,320 seen 15:57 since 8:22; 1952,128 seen 15:57 since 8:24; 2016,128 seen 15:57 since 8:24;
    2496,128 seen 15:57 since 8:27; 2272,640 seen 15:53 since 11:48; 1728,160 seen 14:20 since 14:07;
    1792,384 seen 15:53 since 14:07; 1792,160 seen 15:53 since 14:07; 1856,160 seen 15:53 since 14:08;
    1952,576 seen 15:53 since 14:17; 2496,480 seen 15:57 since 15:55
  - 2 assimilator at 1984,224 seen 15:57 since 8:22; 1088,480 seen 14:08 since 12:13
  - observatory at 1968,352 seen 15:57 since 11:51
  - 13 gateway at 1344,752 shields 350 seen 15:44 since 3:08; 1920,432 seen 15:53 since 8:19; 2048,432
    seen 15:57 since 8:20; 2240,464 seen 15:57 since 8:21; 1824,240 seen 15:53 since 8:22; 2368,464 seen
    15:57 since 8:23; 1696,240 seen 15:53 since 12:19; 2176,688 seen 15:53 since 13:31; 1696,80 seen 14:20
    since 14:06; 1824,80 seen 15:53 since 14:08; 2176,592 seen 15:53 since 14:17; 2368,592 seen 15:53
    since 15:48; 2528,240 seen 15:57 since 15:51
  - 5 photon cannon at 1280,672 seen 14:04 since 12:42; 1184,768 shields 9 seen 13:59 since 13:49; 1344,672
    seen 13:59 since 13:50; 1408,672 seen 13:59 since 13:52; 1120,704 hp 33 shields 26 seen 14:04 since
    13:56 unfinished
  - citadel of adun at 2288,384 seen 15:57 since 10:18
  - cybernetics core at 2288,320 seen 15:57 since 8:23
  - templar archives at 2384,384 seen 15:57 since 11:51
  - 2 forge at 1200,832 shields 160 seen 13:59 since 2:52; 2064,352 seen 15:57 since 10:19
  killed:
  - probe since 1:24 died 3:42; since 8:25 died 11:43; since 8:25 died 12:14; since 12:14 died 12:18;
    since 10:18 died 12:21; since 12:14 died 12:21; since 12:15 died 12:22; since 12:16 died 12:24; since
    12:14 died 12:26; since 11:38 died 12:52; since 11:40 died 12:53; since 8:25 died 12:54; since 11:37
    died 12:55; since 12:50 died 12:56; since 11:39 died 12:57; since 11:39 died 12:57; since 11:38 died
    12:57; since 11:39 died 12:58; since 12:49 died 12:58; since 12:49 died 12:58; since 11:39 died 12:59;
    since 12:49 died 12:59; since 11:39 died 12:59; since 12:52 died 12:59; since 12:50 died 13:00; since
    13:18 died 13:20; since 13:04 died 13:27; since 11:48 died 13:27; since 13:22 died 13:28; since 13:21
    died 13:28; since 8:29 died 13:29; since 8:26 died 13:29; since 11:49 died 13:29; since 13:21 died
    13:29; since 2:07 died 13:30; since 13:21 died 13:30; since 13:24 died 13:32; since 8:24 died 13:32;
    since 8:26 died 13:32; since 8:25 died 13:33; since 13:25 died 13:34; since 8:24 died 13:35; since
    13:43 died 13:45; since 3:02 died 13:46; since 14:24 died 14:37; since 8:26 died 15:11; since 15:31
    died 15:34; since 14:07 died 15:34; since 13:37 died 15:40; since 15:41 died 15:44; since 15:47 died
    15:49; since 15:50 died 15:52; since 14:16 died 15:56; since 8:24 died 15:58; since 12:17 died 16:03;
    since 14:00 died 16:05; since 14:41 died 16:06; since 14:15 died 16:06; since 15:54 died 16:07; since
    15:37 died 16:09; since 15:54 died 16:09; since 8:23 died 16:10; since 12:17 died 16:10; since 15:54
    died 16:10; since 8:25 died 16:11; since 15:54 died 16:11; since 15:54 died 16:12; since 14:40 died
    16:12; since 15:57 died 16:12; since 13:26 died 16:12; since 14:15 died 16:13; since 16:10 died 16:14;
    since 14:15 died 16:15; since 16:10 died 16:15; since 11:39 died 16:24; since 8:26 died 16:24; since
    16:24 died 16:25; since 16:23 died 16:26; since 3:15 died 16:29; since 16:29 died 16:31; since 16:28
    died 16:32; since 16:03 died 16:33; since 16:30 died 16:33; since 16:28 died 16:34; since 16:28 died
    16:34; since 8:25 died 16:35; since 13:58 died 16:35; since 13:52 died 16:36; since 8:24 died 16:36;
    since 16:37 died 16:38; since 8:26 died 16:46; since 8:25 died 16:47
  - zealot since 5:12 died 6:15; since 12:23 died 13:25; since 12:30 died 13:29; since 13:10 died 13:29;
    since 13:19 died 13:48; since 13:26 died 14:17; since 13:20 died 14:35; since 13:22 died 14:37; since
    12:43 died 14:53
  - dragoon since 5:13 died 6:25; since 5:58 died 6:42; since 5:56 died 6:49; since 6:33 died 7:25; since
    6:59 died 7:29; since 6:14 died 7:49; since 7:33 died 7:53; since 7:12 died 7:56; since 6:58 died
    8:05; since 7:54 died 8:24; since 7:52 died 8:26; since 7:45 died 8:33; since 8:00 died 8:58; since
    8:46 died 9:01; since 8:47 died 9:12; since 8:26 died 9:17; since 8:44 died 9:19; since 8:19 died
    9:50; since 9:35 died 9:53; since 7:52 died 9:56; since 9:27 died 10:05; since 9:35 died 10:07; since
    9:46 died 10:14; since 9:51 died 10:21; since 10:25 died 10:48; since 9:35 died 10:50; since 9:36
    died 10:52; since 7:43 died 10:57; since 10:38 died 10:59; since 10:46 died 11:02; since 6:44 died
    11:08; since 10:00 died 11:08; since 10:27 died 11:09; since 9:57 died 11:17; since 10:28 died 11:18;
    since 10:12 died 11:25; since 11:10 died 11:30; since 11:05 died 11:34; since 11:26 died 11:36; since
    11:30 died 11:39; since 11:13 died 11:46; since 11:14 died 11:54; since 11:32 died 11:56; since 11:27
    died 11:57; since 11:13 died 11:59; since 11:45 died 11:59; since 11:46 died 12:02; since 11:46 died
    12:03; since 11:46 died 12:04; since 11:46 died 12:06; since 12:11 died 12:12; since 11:58 died 12:26;
    since 13:31 died 14:04; since 13:55 died 14:26; since 12:35 died 14:38; since 13:31 died 14:38; since
    11:58 died 14:41; since 12:20 died 14:42; since 12:22 died 14:43; since 13:42 died 14:46; since 12:29
    died 14:48; since 14:07 died 15:09; since 11:52 died 15:11; since 13:58 died 15:16; since 15:04 died
    15:19; since 14:28 died 15:21; since 15:06 died 15:23; since 15:05 died 15:23; since 14:28 died 15:28;
    since 15:07 died 15:28; since 12:14 died 15:32; since 13:49 died 15:33; since 12:19 died 15:36; since
    13:31 died 15:42; since 13:54 died 15:47; since 17:01 died 17:12; since 16:53 died 17:13; since 17:04
    died 17:21
  - archon since 13:53 died 14:37; since 13:37 died 15:07
  - observer since 12:38 died 15:48
  looks:
  - 2:21 to 3:01
  - 8:13 to 8:24
  - 10:14 to 11:05
  - 11:35 to 12:56
  - 13:16 to 14:47
  - 15:07 to 16:37
  contacts:
  - 5:12 to 12:36
  - 12:56 to 17:18
