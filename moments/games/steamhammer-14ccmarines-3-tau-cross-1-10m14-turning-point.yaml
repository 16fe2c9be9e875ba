version: 1
about: the last time that they were level
map: (3)Tau Cross
time: '10:14'
length: 0:45
opponent: Steamhammer 14CCMarines
original:
  killed: 1750
  lost: 1000
left_out:
- 'undone and refunded: 6 marines, 1 lurker, 2 drones, 1 hydralisk, 1 overlord, 2 SCVs'
- 'finished early: 2 lurkers, 1 mutalisk, 2 supply depots, 1 drone'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3040,3824
  minerals: 377
  gas: 681
  research:
  - lurker aspect
  - flyer attacks
  - metabolic boost
  units:
  - 7 larva at 862,3282; 3834,2265; 1764,3684; 2967,3869; 2886,3623; 868,3248; 3766,2275
  - 2 zergling at 2917,1828; 1342,1589
  - hydralisk at 1636,3618
  - 40 drone at 3123,3883; 2976,3777; 2893,3781; 3188,3956; 3188,3780; 1594,3796; 1643,3717; 2923,3688;
    3080,3888; 1595,3667; 1803,3828; 1599,3668; 3188,3851; 1747,3708; 1547,3668; 1844,3772; 1757,3708;
    791,3365; 3220,3787; 816,3292; 855,3380; 1716,3826; 651,3243; 734,3291; 704,3380; 676,3292; 651,3356;
    675,3177; 2643,3061; 3103,3787; 645,3285; 633,3245; 2707,2997; 651,3178; 972,3281; 3101,3851; 3208,3892;
    651,3324; 3179,3882; 2887,3610
  - 13 overlord at 814,3254; 1655,3565 hp 173; 2995,3758; 1696,3664; 2910,3887; 2973,3870; 2855,3848;
    2855,3826; 3040,3824; 2907,3730; 2811,3783; 1805,3651; 998,3238
  - 23 mutalisk at 337,1628; 317,1638; 309,1600; 370,1575; 359,1570; 311,1420 hp 42; 308,1544; 331,1435;
    280,1527; 290,1586; 287,1501; 314,1598; 242,1514; 297,1591 hp 42; 283,1567; 237,1491; 327,1596; 308,1613
    hp 102; 310,1611; 2494,3287; 287,1551; 692,1584; 1766,3654
  - 2 lurker at 2582,3587; 2825,3850
  - 4 hatchery at 3776,2224; 2944,3632; 1696,3664; 800,3248
  - lair at 3040,3824
  - hydralisk den at 3152,3648
  - evolution chamber at 3056,3648
  - spire at 3040,3968
  - spawning pool at 3056,3712
  - 3 sunken colony at 1664,3584; 800,3168; 3680,2240
  - 3 extractor at 2816,3808; 1472,3712; 832,3424
theirs:
  start: 288,1456
  minerals: 435
  gas: 315
  research:
  - stim packs
  - infantry weapons
  - U-238 shells
  units:
  - 44 marine at 876,690; 862,656; 541,826; 698,666; 795,605; 551,861; 787,628; 503,861; 471,776; 437,738;
    893,678; 407,873; 502,745; 862,603; 532,783; 567,744; 510,784; 731,615; 709,625; 808,626; 672,629;
    491,807; 397,814; 892,720; 829,645; 858,677; 655,713; 970,749; 406,954; 694,604; 479,734; 452,788;
    419,851; 416,801; 402,834; 428,830; 433,809 hp 20; 550,762; 405,901 hp 10; 405,924; 821,571; 388,1000;
    490,786; 295,1652 hp 20
  - 27 SCV at 363,556; 363,471; 399,491; 132,1397; 438,477; 470,570; 187,1485 hp 58; 367,455; 331,427;
    392,426; 363,427; 331,532; 395,645; 417,433; 107,1460 hp 46; 331,492; 152,1447 hp 25; 386,498; 40,2053;
    108,1388 hp 38; 141,1588 hp 49; 74,1980; 139,1532 hp 14; 139,1355; 139,1463 hp 37; 204,1533 hp 37;
    269,1516 hp 1
  - 5 medic at 960,679 energy 169; 974,702 energy 171; 817,605 energy 113; 830,625 energy 115; 182,1339
    hp 24 energy 40
  - 2 command center at 288,1456 hp 1461; 512,464
  - 2 comsat station at 608,480 energy 200; 384,1472 energy 200
  - 10 supply depot at 48,1248 hp 498; 48,1184; 48,1120; 48,1760; 48,1056; 48,1824; 48,992; 48,1888; 48,2016;
    48,2080
  - 2 refinery at 288,1280; 416,288
  - 8 barracks at 352,1584 hp 958; 352,1680 hp 998; 512,1456 hp 991; 512,1360 hp 971; 192,1712; 512,1584;
    192,1808; 512,1680 hp 891
  - academy at 48,1696 hp 598
  - engineering bay at 256,1136
  - 3 missile turret at 192,1440; 224,1376; 288,1376 hp 170
neutrals:
- 96,1328 left 828; 96,1488 left 564; 128,1616 left 732; 192,1616 left 668; 3232,3824 left 820; 3232,3920
  left 780; 3136,3984 left 836; 96,1552 left 596; 3232,3760 left 764; 64,1424 left 980; 3232,3952 left
  812; 3200,3984 left 916; 64,1456 left 1052; 64,1520 left 956; 3264,3792 left 1004; 3232,3696 left 892;
  3264,3856 left 980; 64,1360 left 948; 2816,3808 left 3056; 1760,3824 left 1028; 1600,3824 left 1036;
  320,400 left 892; 288,1280 left 4280; 1856,3824 left 1116; 1728,3856 left 1140; 1632,3856 left 1164;
  1888,3792 left 1012; 1792,3856 left 1172; 320,464 left 932; 320,560 left 972; 1472,3712 left 3632; 352,624
  left 1116; 288,432 left 1116; 288,496 left 1132; 288,528 left 1052; 704,3408 left 1284; 608,3344 left
  1268; 832,3424 left 4176; 608,3216 left 1292; 640,3408 left 1324; 608,3152 left 1300; 416,288 left 4704;
  608,3376 left 1356; 576,3312 left 1404; 576,3248 left 1388
known:
  opening: 12 hatch
  plan: mutalisks into lurkers
  stage: 4
  their_start: 288,1456
  units:
  - 40 marine at 295,1652 hp 20 since 10:13; 1191,1191 seen 10:04 since 5:03; 462,623 seen 9:18 since
    6:46; 380,848 seen 8:44 since 6:46 missing; 393,868 seen 9:19 since 6:47 missing; 1108,1031 seen 10:04
    since 6:59; 1129,984 seen 10:04 since 7:00; 380,844 seen 9:18 since 7:01; 456,566 seen 9:15 since
    7:01 missing; 373,910 seen 9:22 since 7:02; 531,616 seen 8:44 since 7:02 missing; 456,695 seen 9:15
    since 7:02 missing; 486,637 seen 9:18 since 7:03; 437,789 seen 9:18 since 7:04; 424,810 seen 9:22
    since 7:05 missing; 436,769 seen 9:18 since 7:05; 390,893 seen 9:22 since 7:05; 371,965 seen 8:44
    since 7:06 missing; 469,594 seen 9:18 since 7:06; 490,526 hp 30 seen 9:18 since 7:06 missing; 381,824
    seen 9:18 since 7:19; 468,554 seen 9:15 since 7:30 missing; 399,830 seen 9:18 since 7:45; 460,736
    seen 9:18 since 7:45 missing; 474,556 seen 9:16 since 7:47 missing; 1214,1179 seen 10:04 since 7:48;
    1096,1024 seen 10:04 since 8:41; 424,749 seen 9:18 since 8:41; 456,699 seen 9:17 since 8:42 missing;
    479,571 seen 9:18 since 8:45; 381,972 seen 9:22 since 9:17; 407,848 seen 9:22 since 9:18; 379,876
    seen 9:22 since 9:18 missing; 448,1029 seen 9:22 since 9:18; 395,916 seen 9:22 since 9:18; 404,939
    seen 9:22 since 9:18; 383,936 seen 9:22 since 9:18; 513,1099 hp 30 seen 9:28 since 9:26 missing; 233,1507
    hp 20 seen 9:32 since 9:27 missing; 235,1507 hp 10 seen 9:34 since 9:29 missing
  - 19 SCV at 132,1397 since 2:39; 187,1485 hp 58 since 6:38; 107,1460 hp 46 since 7:09; 152,1447 hp 25
    since 9:28; 139,1532 hp 14 since 9:29; 141,1588 hp 49 since 9:29; 269,1516 hp 1 since 10:10; 139,1355
    since 10:11; 139,1463 hp 37 since 10:11; 204,1533 hp 37 since 10:11; 108,1388 hp 38 since 10:11; 459,581
    seen 9:17 since 2:27 missing; 379,1546 seen 3:00 since 2:27 missing; 211,1511 seen 3:08 since 2:27
    missing; 218,1464 seen 3:08 since 2:27 missing; 405,419 hp 55 seen 5:06 since 3:11; 397,517 seen 5:08
    since 5:02; 139,1588 seen 9:35 since 9:29 missing; 167,1587 seen 9:35 since 9:31 missing
  - 5 medic at 182,1339 hp 24 since 10:11; 406,869 seen 9:22 since 6:49; 468,778 seen 9:22 since 6:52;
    1106,1011 seen 10:04 since 8:29; 906,779 seen 9:47 since 8:41
  - 2 command center at 288,1456 hp 1461 since 2:25; 512,464 seen 9:18 since 2:17
  - 2 comsat station at 384,1472 since 6:37; 608,480 seen 9:18 since 9:13
  - 6 supply depot at 48,1248 hp 498 since 2:30; 48,1760 since 6:39; 48,1184 since 6:48; 48,1824 seen
    7:16 since 6:39; 48,1120 seen 7:12 since 6:49; 48,1056 seen 7:12 since 6:51
  - refinery at 288,1280 since 3:02
  - 8 barracks at 352,1584 hp 958 since 2:26; 352,1680 hp 998 since 2:53; 512,1456 hp 991 since 6:37;
    192,1712 since 6:37; 512,1360 hp 971 since 6:38; 512,1584 since 6:41; 512,1680 hp 891 since 9:21;
    192,1808 since 9:28
  - academy at 48,1696 hp 598 since 6:39
  - engineering bay at 256,1136 since 6:48
  - 3 missile turret at 192,1440 since 7:18; 224,1376 since 9:28; 288,1376 hp 170 since 10:09
  killed:
  - marine since 5:08 died 5:55; since 5:04 died 5:56; since 5:09 died 5:57; since 5:04 died 5:58; since
    5:04 died 5:59; since 5:08 died 6:01; since 5:06 died 6:15; since 5:10 died 6:15; since 5:10 died
    6:17; since 5:10 died 6:18; since 5:56 died 6:21; since 6:47 died 6:53; since 9:26 died 9:28; since
    10:10 died 10:11
  - SCV since 2:17 died 3:58; since 2:26 died 6:40; since 2:44 died 6:43; since 6:38 died 6:43; since
    6:39 died 6:46; since 2:28 died 6:46; since 2:58 died 6:52; since 6:39 died 6:55; since 5:01 died
    6:57; since 5:02 died 6:59; since 2:27 died 7:00; since 6:39 died 7:01; since 2:27 died 7:14; since
    2:26 died 7:15; since 2:32 died 7:19; since 2:27 died 10:10; since 6:39 died 10:12; since 6:52 died
    10:12; since 2:26 died 10:13
  - medic since 6:39 died 6:51; since 9:21 died 9:24; since 10:06 died 10:08; since 10:06 died 10:08;
    since 10:09 died 10:10
  looks:
  - 2:11 to 3:11
  - 4:52 to 5:02
  - 6:33 to 7:23
  - 9:04 to 9:34
  - 10:04 to 10:14
  contacts:
  - 5:02 to 5:22
  - 5:52 to 6:12
  - 6:33 to 7:53
  - 8:24 to 8:44
  - 9:04 to 10:14
