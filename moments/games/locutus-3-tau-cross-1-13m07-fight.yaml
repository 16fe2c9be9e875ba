version: 1
about: 19 hydralisks, 22 zerglings, 1 lurker against 2 photon cannons, 1 zealot
map: (3)Tau Cross
time: '13:07'
length: 0:45
opponent: Locutus
original:
  killed: 4450
  lost: 825
left_out:
- 'finished early: 4 dragoons, 5 hydralisks, 1 nexus, 2 high templar, 1 hatchery, 1 lurker, ...'
- 'undone and refunded: 4 high templar, 2 lurkers, 3 gateways, 3 hydralisks, 2 zealots, 1 observer, ...'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,336
  minerals: 862
  gas: 457
  research:
  - lurker aspect
  - carapace
  - missile attacks 2
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 93 zergling at 763,636 hp 4; 761,3306 hp 34; 1003,615; 1472,122 hp 34; 733,3276; 917,626; 1508,139
    hp 21; 1633,115; 1042,589; 721,3292; 799,3304; 822,3305; 842,652 hp 32; 835,660; 923,681; 1532,123;
    783,3303; 734,604 hp 5; 838,3307; 1536,107; 996,814; 824,652; 728,3257; 835,663; 799,594 hp 5; 991,631;
    756,612; 925,730; 1557,150; 741,3303; 919,579; 1051,680; 867,625; 1009,599 hp 16; 851,625 hp 12; 910,661
    hp 24; 880,667; 728,3240; 1608,68; 1624,84; 1601,85; 1619,138; 1488,106; 1603,122; 1717,549; 1492,122;
    1481,353; 1578,155; 1563,372; 1584,101; 1700,533; 2616,1508; 1585,138; 2189,946; 2251,1007; 1494,420;
    2390,1274; 1520,107; 2176,858; 1584,122; 1532,396; 3120,1718; 2536,1421; 1445,394; 1552,108; 1719,467;
    1512,362; 1568,106; 3469,2379; 3676,756; 1662,306; 3893,368; 3754,985; 1504,105; 3848,271; 3623,398;
    1732,517; 3350,1284; 2179,910; 2222,980; 3544,1300; 2385,1194; 2101,740; 2984,1687; 3588,3007; 3588,3007;
    2498,1383; 3394,2294; 3738,578; 3740,1026; 3893,297; 3738,720; 3634,488
  - 29 hydralisk at 1791,243; 990,592; 935,648; 883,704 hp 58; 1044,626; 1009,653; 942,678; 983,656 hp
    56; 1695,197 hp 47; 1496,259; 1812,266; 993,752; 958,655; 971,729; 1671,229 hp 56; 1040,765; 904,690;
    1030,661; 1014,699; 963,585; 950,619; 967,795; 934,839; 993,709; 3713,2226; 3680,441; 3584,89; 3963,26;
    3485,252
  - 66 drone at 3933,468; 3988,292; 3740,3101; 3931,448; 3437,1175; 3508,1099; 2564,2336; 2693,3077; 3907,2342;
    3657,3156; 3691,3075; 3924,2091; 3508,1131; 3893,374; 3421,1212; 3988,436; 3371,1169; 3796,3028; 3230,1205;
    3604,3188; 3924,2356; 3294,1099; 3956,436; 3943,2246; 3949,425; 3860,2164; 3924,2193; 3604,3188; 3924,2292;
    3869,323; 3876,292; 3957,372; 3935,2292; 3284,1067; 3956,2268; 3988,277; 3896,374; 3988,364; 3723,3192;
    2111,3180; 3897,390; 3837,2180; 3294,1099; 3795,3033; 3796,3092; 4029,180; 3732,3166; 2481,2381; 3732,3188;
    4027,180; 3371,1143; 3837,2219; 3979,303; 3709,3037; 3840,203; 2808,3014; 3864,230; 3841,255; 3299,1207;
    3211,1144; 3904,2169; 3795,3156; 3952,2091; 3299,1144; 3924,2172; 3520,1480
  - 23 overlord at 3776,2224; 1652,297; 3419,1141; 3287,1266; 1696,3664; 2501,1301; 3808,336; 3460,1185;
    3376,1392; 3357,1144; 3374,1115; 3456,1248; 3353,1235; 3395,1204; 3648,3024; 3456,1213; 3435,1187;
    3407,1273; 3342,1309; 3428,1204; 3459,1185; 3323,1012; 3485,253
  - 6 lurker at 1399,461; 1807,336; 1619,569; 994,793; 1464,502; 1859,378
  - 10 hatchery at 3360,1232; 3680,400; 1696,3664; 3776,2224; 3488,208; 4032,48; 3680,560; 3552,368; 3648,3024
    hp 1181; 3584,48
  - lair at 3808,336
  - hydralisk den at 3600,256
  - queen's nest at 3856,32
  - 2 evolution chamber at 3696,224; 3600,192
  - spawning pool at 3696,288
  - 7 sunken colony at 3904,224; 3264,1344; 3168,1312; 3232,1280; 3712,2368 hp 223; 3456,1248; 3552,3072
  - 3 extractor at 3808,160; 3136,1152; 3936,2048
theirs:
  start: 288,1456
  minerals: 1726
  gas: 907
  research:
  - ground armor
  - ground weapons
  - singularity charge
  - leg enhancements
  units:
  - 34 probe at 387,490; 107,1444; 168,1553; 107,1406; 20,1488; 107,1460; 779,437 shields 13; 380,515;
    476,325; 344,1316; 479,408; 108,1421; 322,1405; 476,324; 190,1405; 331,436; 292,1061; 356,1403; 363,483;
    363,421; 139,1355; 130,1355; 320,1316; 437,435; 363,539; 254,1225; 273,1222; 252,1539; 186,1588; 397,616;
    155,1588; 800,3248; 512,464; 288,1456
  - 5 zealot at 568,649; 242,1319; 191,1422; 54,1121; 348,1150
  - 4 dragoon at 224,1808; 224,1072; 544,1168; 448,1328
  - 2 high templar at 544,1712; 576,1328
  - 2 observer at 731,539; 368,1608
  - 4 nexus at 288,1456; 512,464; 800,3248 hp 317 shields 1; 3040,3824
  - robotics facility at 400,1568
  - 10 pylon at 672,480; 416,1408; 320,1120; 320,1568; 416,1472; 320,1184; 512,1568; 96,1696; 320,1056;
    2944,3904
  - 4 assimilator at 288,1280; 416,288; 1536,64 shields 126; 832,3424 shields 210
  - observatory at 592,1472
  - 12 gateway at 896,496 shields 264; 448,1328; 224,1168; 576,1328; 224,1712; 352,1712; 96,1168; 416,1168;
    224,1808; 224,1072; 544,1712; 544,1168
  - 2 photon cannon at 800,512 hp 5 shields 1; 768,576 shields 38
  - citadel of adun at 496,1472
  - cybernetics core at 496,1408
  - templar archives at 592,1408
  - 2 forge at 848,576 shields 381; 592,1568
neutrals:
- 4000,240 left 428; 4000,400 left 268; 4000,464 left 196; 3936,496 left 116; 96,1328 left 132; 96,1488
  gone; 128,1616 left 156; 192,1616 left 76; 96,1552 gone; 4000,208 left 500; 4032,368 left 452; 64,1424
  left 188; 4032,272 left 604; 4032,304 left 564; 64,1456 left 316; 4032,432 left 692; 64,1520 left 348;
  64,1360 left 508; 3328,1072 left 580; 3232,1072 left 668; 3360,1040 left 772; 3296,1040 left 796; 3520,1072
  left 508; 3552,1104 left 460; 3456,1040 left 724; 288,1280 left 2472; 320,464 left 476; 3968,2128 left
  636; 3968,2192 left 772; 3968,2320 left 548; 3808,160 left 2944; 320,400 left 484; 320,560 left 548;
  4000,2256 left 924; 3936,2384 left 628; 4000,2288 left 852; 416,288 left 2800; 352,624 left 748; 4000,2160
  left 772; 4000,2224 left 852; 3136,1152 left 3704; 288,432 left 676; 288,496 left 676; 288,528 left
  668; 3936,2048 left 4104; 1536,64 left 4080; 1888,176 left 1212; 1792,48 left 1300; 1824,80 left 1220;
  1664,80 left 1132; 1856,112 left 1196; 1856,208 left 1148; 1856,240 left 1164; 1728,48 left 1260; 3616,3216
  left 1404; 3680,3216 left 1396; 3840,3056 left 1356; 3776,3216 left 1388; 3840,3120 left 1316; 704,3408
  left 1468; 3648,3184 left 1404; 3808,3184 left 1364; 608,3216 left 1484; 608,3376 left 1492; 608,3344
  left 1484; 608,3152 left 1492
known:
  opening: 12 hatch
  plan: five hatch hydralisks
  stage: 9
  attacking: true
  their_start: 288,1456
  units:
  - 21 probe at 779,437 shields 13 since 3:01; 177,1505 seen 11:11 since 2:28; 220,1507 seen 11:11 since
    2:28 missing; 216,1399 seen 11:11 since 2:28; 284,1507 seen 3:04 since 2:28 missing; 220,1460 seen
    12:44 since 2:40; 205,1457 seen 11:11 since 2:42 missing; 203,1505 seen 12:42 since 7:52 missing;
    344,1316 seen 12:42 since 7:52; 291,1198 seen 7:52 missing; 320,1316 seen 12:44 since 7:52; 220,1420
    seen 12:44 since 7:53; 204,1402 seen 12:43 since 7:53 missing; 320,1405 seen 12:44 since 9:35; 176,1413
    seen 11:11 since 9:38; 203,1405 seen 12:41 since 9:38 missing; 234,1588 seen 11:11 since 11:08 missing;
    138,1515 seen 11:11 since 11:08; 139,1588 seen 11:11 since 11:09; 205,1495 seen 12:41 missing; 526,574
    seen 13:05 since 13:04 missing
  - zealot at 568,649 since 13:06
  - high templar at 957,1049 seen 7:12 since 7:08 missing
  - observer at 731,539 since 12:30
  - 3 nexus at 512,464 since 3:08; 800,3248 hp 317 shields 1 since 12:16; 288,1456 seen 12:44 since 2:27
  - robotics facility at 400,1568 seen 12:48 since 11:05
  - 8 pylon at 672,480 since 2:17; 512,1568 seen 12:48 since 7:48; 416,1408 seen 12:48 since 7:49; 416,1472
    seen 12:48 since 7:49; 320,1568 seen 12:44 since 7:50; 320,1184 seen 12:44 since 7:50; 320,1120 seen
    11:11 since 7:51; 320,1056 seen 9:39 since 9:35
  - 3 assimilator at 832,3424 shields 210 since 12:16; 1536,64 shields 126 since 12:49; 288,1280 seen
    12:44 since 7:50
  - observatory at 592,1472 seen 12:48 since 12:36
  - 9 gateway at 896,496 shields 264 since 3:11; 576,1328 seen 12:48 since 7:46; 448,1328 seen 12:48 since
    7:48; 352,1712 seen 12:44 since 7:51; 224,1168 seen 11:11 since 7:51; 416,1168 seen 12:44 since 9:33;
    224,1712 seen 12:44 since 11:08; 544,1168 seen 12:48 since 12:37; 544,1712 seen 12:48 since 12:38
  - 2 photon cannon at 800,512 hp 5 shields 1 since 2:16; 768,576 shields 38 since 3:09
  - citadel of adun at 496,1472 seen 12:48 since 7:48
  - cybernetics core at 496,1408 seen 12:48 since 7:48
  - templar archives at 592,1408 seen 12:48 since 7:46
  - 2 forge at 848,576 shields 381 since 2:15; 592,1568 seen 12:48 since 12:36
  killed:
  - probe since 1:37 died 4:01; since 9:43 died 11:58; since 12:20 died 12:21; since 9:36 died 12:29;
    since 12:28 died 12:30; since 12:30 died 12:32; since 12:37 died 12:40; since 12:33 died 12:40; since
    2:28 died 12:40; since 12:33 died 12:41; since 12:34 died 12:42; since 2:27 died 12:42; since 12:33
    died 12:42; since 9:35 died 12:42; since 2:28 died 12:42; since 12:33 died 12:42; since 11:09 died
    12:43; since 12:33 died 12:43; since 12:38 died 12:43; since 9:41 died 12:44; since 12:33 died 12:44;
    since 11:09 died 12:45; since 12:34 died 12:45; since 12:37 died 12:46; since 2:28 died 12:46; since
    12:34 died 12:46; since 9:35 died 12:50; since 9:38 died 12:50; since 12:33 died 12:51; since 2:21
    died 12:51; since 12:10 died 12:51; since 12:34 died 12:52; since 12:33 died 12:53; since 9:35 died
    12:53; since 12:36 died 12:53; since 12:38 died 12:54; since 12:34 died 12:55; since 12:56 died 12:58;
    since 12:57 died 12:58; since 12:57 died 12:58; since 12:57 died 12:59; since 12:58 died 13:00; since
    12:44 died 13:02; since 13:00 died 13:03; since 7:51 died 13:03; since 12:41 died 13:04; since 13:01
    died 13:04; since 2:27 died 13:05
  - zealot since 7:34 died 8:22; since 7:35 died 8:24; since 7:35 died 8:26; since 7:35 died 8:27; since
    7:37 died 8:27; since 7:35 died 8:30; since 7:37 died 8:31; since 7:36 died 8:32; since 8:16 died
    8:32; since 7:37 died 8:46; since 7:56 died 9:27; since 8:12 died 9:47; since 8:37 died 9:49; since
    9:27 died 9:50; since 9:36 died 10:15; since 9:46 died 10:35; since 7:49 died 10:41; since 9:36 died
    10:46; since 10:39 died 11:20; since 10:05 died 11:22; since 10:45 died 11:24; since 10:39 died 11:25;
    since 10:59 died 11:26; since 10:40 died 12:11; since 11:08 died 12:11; since 11:44 died 12:15; since
    12:11 died 12:32; since 12:03 died 12:37; since 12:31 died 12:43; since 11:52 died 12:43; since 11:17
    died 12:44; since 12:42 died 12:45; since 11:44 died 12:45; since 12:43 died 12:47; since 12:42 died
    12:47; since 12:32 died 12:48; since 10:38 died 12:48; since 12:32 died 12:48; since 12:40 died 12:52;
    since 13:00 died 13:01; since 12:59 died 13:07
  - dragoon since 9:21 died 11:25; since 9:22 died 11:25; since 7:36 died 11:30; since 9:35 died 11:33;
    since 8:54 died 11:44; since 9:21 died 12:27; since 12:28 died 12:41; since 8:50 died 12:42; since
    12:32 died 12:47; since 12:31 died 12:51; since 12:48 died 12:51
  - high templar since 9:31 died 9:37; since 9:32 died 9:38
  - archon since 7:36 died 8:35; since 8:22 died 10:46; since 9:36 died 11:04; since 9:35 died 12:24;
    since 12:02 died 12:40; since 12:49 died 12:54; since 12:39 died 12:56
  looks:
  - 2:21 to 3:11
  - 7:43 to 7:53
  - '9:34'
  - 11:05 to 11:15
  - 12:15 to 13:06
  contacts:
  - '7:03'
  - 7:33 to 13:06
