version: 1
about: 2 mutalisks, 2 hydralisks against 11 mutalisks, 10 scourge
map: (4)Andromeda
time: '15:50'
length: 0:45
opponent: Steamhammer 3.5
set_aside: true
original:
  killed: 3700
  lost: 500
left_out:
- 'finished early: 1 queen''s nest, 1 mutalisk, 2 hydralisks, 1 overlord, 1 drone'
- 'undone and refunded: 5 hydralisks, 1 mutalisk'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,272
  minerals: 559
  gas: 564
  research:
  - lurker aspect
  - carapace
  - flyer carapace 2
  - missile attacks
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 5 larva at 3340,771; 3703,546; 3604,153; 2109,2042; 3745,240
  - 7 zergling at 1900,1244; 336,3144; 1934,2615; 1492,1772; 2507,1284; 2259,1405; 2357,1388
  - 32 hydralisk at 1596,1614; 1974,1540; 2146,1389; 2195,1389; 2053,1243; 1564,1570; 2079,1228; 2144,1323;
    2264,1264; 1741,1631; 1656,1640; 2148,1297; 1522,1547; 1556,1672; 1840,1766; 1630,1555; 1718,1641;
    1630,1484; 1738,1695; 2189,1415; 1612,1516; 2050,1282; 1660,1573; 2229,1403; 2386,1364; 2390,1239;
    1803,1883; 2580,1261; 2966,1057; 3820,346; 2106,2054; 3759,232
  - 54 drone at 3257,3495; 3988,180; 3956,2196; 3956,355; 1922,2166; 3954,217; 3427,587; 3898,195; 3869,292;
    3292,587; 2117,2115; 3356,636; 3348,3452; 3988,276; 3474,2031; 1987,2107; 2171,2100; 3147,3435; 2544,1510
    hp 24; 3160,2915; 3956,2043; 2220,2047; 3956,404; 2108,2016; 3211,3435; 3211,587; 3915,2228; 3851,1899;
    3403,3452; 1992,1999; 3867,226; 3843,2020; 3237,728 hp 38; 3840,179; 1972,1931; 3211,728 hp 11; 3864,139;
    3156,2986; 3211,3476; 3320,3540; 3956,291; 4011,427; 2647,1407 hp 25; 3339,555; 3869,2086; 3944,2085;
    3950,391; 3840,166; 3211,3516; 3146,3435; 3246,699; 2080,1942; 4018,2091; 3428,3434
  - 18 overlord at 3441,702; 3340,712; 3984,202; 3888,178; 3888,334; 3953,318; 3886,333; 3984,255; 3305,610;
    3886,178; 3472,640; 4046,2066; 3956,221; 3407,3389; 3431,3384; 3831,221; 3332,735; 3605,314
  - 13 mutalisk at 3371,636 hp 47; 3371,636; 3367,648; 2518,833; 3372,636; 3366,649; 3371,648 hp 113;
    3369,649 hp 118; 3370,636; 2501,862; 2870,1908; 3371,648; 3303,3388
  - 7 hatchery at 3360,720; 3584,272 hp 1220; 3584,112; 2048,2064; 3808,2064; 3712,496; 3360,3408
  - lair at 3808,272
  - hydralisk den at 3696,352
  - 2 evolution chamber at 3696,160; 3696,288
  - spire at 3904,128
  - spawning pool at 3696,224
  - 5 spore colony at 3904,256; 3392,640; 4064,2144; 2240,2176; 3360,3328
  - 6 sunken colony at 3456,768; 3296,864; 3744,1984; 1856,2176; 3808,1984; 3456,3392
  - 6 extractor at 3808,96; 3136,736; 4032,2048; 2048,1888; 2048,2240; 3136,3392
theirs:
  start: 288,240
  minerals: 233
  gas: 324
  research:
  - flyer carapace
  - melee attacks
  - metabolic boost
  units:
  - 6 larva at 346,240; 437,377; 356,260; 438,397; 356,270; 679,730
  - 12 zergling at 1152,1253 hp 7; 1201,1205 hp 10; 1201,1290; 1244,1208 hp 24; 1132,1259 hp 33; 1187,1156;
    1254,1369 hp 19; 1952,1075 hp 12; 1265,1248 hp 33; 1065,1208; 1181,1314; 865,3110
  - 24 drone at 107,299; 344,107; 555,950; 139,233; 139,312; 320,180; 216,292; 884,628; 320,107; 880,592;
    797,587; 884,741; 797,763; 673,607; 884,764; 107,212; 884,612; 182,347; 139,203; 798,601; 724,675;
    157,371; 146,215; 675,689
  - 10 overlord at 623,603; 184,264; 135,191; 127,230; 143,256; 145,184; 640,648; 194,245; 192,224; 198,225
  - 12 mutalisk at 2776,439; 2767,449 hp 80; 2756,491; 2784,483; 2760,488; 2786,482; 2786,475 hp 49; 2787,496
    hp 118; 662,213; 2786,464; 2771,436; 2743,469
  - 10 scourge at 2975,727; 2985,729; 2972,727; 2963,695; 2958,723; 2977,726; 2971,694; 2965,691; 2962,695;
    2982,729
  - 2 hatchery at 736,720; 448,336
  - lair at 288,240
  - queen's nest at 528,160
  - evolution chamber at 528,224
  - spire at 416,224
  - spawning pool at 272,352
  - 2 spore colony at 192,256; 640,672
  - 4 sunken colony at 864,896; 896,832; 320,416; 928,896 hp 194
  - 2 extractor at 288,64; 960,736
neutrals:
- 96,272 left 556; 4000,208 left 300; 4000,304 left 356; 4000,368 left 324; 3968,432 left 412; 4000,400
  left 380; 96,240 left 476; 96,176 left 812; 96,336 left 500; 4000,144 left 628; 96,368 left 644; 128,400
  left 580; 4032,240 left 836; 4032,176 left 908; 4032,272 left 572; 96,112 left 780; 64,208 left 836;
  64,304 left 932; 3808,96 left 1864; 288,64 left 1664; 3296,560 left 692; 3424,560 left 692; 3168,592
  left 764; 3168,624 left 756; 3392,528 left 1004; 3200,560 left 892; 3328,528 left 1004; 672,560 left
  884; 768,560 left 812; 3264,528 left 1092; 3136,736 left 2792; 928,624 left 1060; 896,560 left 1060;
  928,592 left 1076; 960,736 left 2928; 800,528 left 1220; 704,528 left 1316; 864,528 left 1412; 3808,1904
  left 1156; 4032,2048 left 4352; 3872,2224 left 1164; 4000,2160 left 1060; 4000,1936 left 1172; 3968,2224
  left 1092; 3904,1904 left 1116; 3872,1872 left 1244; 3904,2256 left 1252; 1888,1904 left 614; 2208,1904
  left 517; 1888,2224 left 605; 2208,2224 left 646; 2272,2128 left 621; 2272,2000 left 590; 1824,2128
  left 621; 1824,2000 left 662; 2048,1888 left 1648; 2048,2240 left 1712; 3168,3504 left 1308; 3328,3568
  left 1372; 3168,3536 left 1340; 3424,3568 left 1372; 3232,3600 left 1436; 3296,3600 left 1420; 3200,3568
  left 1396; 3360,3600 left 1404; 3136,3392 left 4776
known:
  opening: 9 pool expand
  plan: two base mutalisks
  stage: 4
  attacking: true
  their_start: 288,240
  units:
  - 12 zergling at 1952,1075 hp 12 since 15:11; 1530,1582 hp 6 seen 15:46 since 12:32 missing; 1512,1576
    seen 15:46 since 13:57 missing; 1673,1764 hp 31 seen 15:44 since 13:58 missing; 1611,1612 hp 22 seen
    15:45 since 14:27 missing; 1771,1772 hp 7 seen 15:42 since 14:27 missing; 1683,1705 hp 31 seen 15:43
    since 14:58 missing; 1739,1787 seen 15:43 since 15:13 missing; 1453,1508 hp 18 seen 15:48 since 15:14
    missing; 1708,1817 seen 15:43 since 15:25 missing; 1731,1808 seen 15:42 since 15:32 missing; 1617,1715
    seen 15:36 since 15:33 missing
  - 18 drone at 171,382 seen 8:36 since 2:37; 139,203 seen 8:36 since 2:37; 212,105 seen 8:36 since 2:42;
    267,107 seen 8:36 since 2:42; 175,283 seen 4:41 since 2:42 missing; 320,107 seen 8:34 since 8:31;
    139,308 seen 8:36 since 3:37; 621,910 seen 9:44 since 9:06 missing; 621,910 seen 9:43 since 9:06 missing;
    802,762 seen 13:09 since 9:07; 587,937 seen 9:46 since 3:15 missing; 898,651 seen 13:09 since 9:40;
    884,763 hp 33 seen 13:08 since 9:45 missing; 939,564 seen 13:09 since 9:45; 623,714 seen 9:49 since
    3:37 missing; 799,661 hp 35 seen 13:09 since 9:45; 715,676 seen 13:08 since 9:45 missing; 902,779
    seen 13:09 since 11:41
  - 6 overlord at 633,602 seen 12:52 since 1:16; 150,191 seen 8:36 since 2:58; 1199,445 seen 5:35 since
    5:20 missing; 193,240 seen 8:36 since 8:31; 637,633 seen 12:52 since 8:31; 148,184 seen 8:36 since
    8:31
  - 11 mutalisk at 2695,521 hp 80 seen 15:48 since 12:37; 2681,537 seen 15:48 since 12:37; 2699,510 seen
    15:48 since 12:48; 2708,528 seen 15:48 since 13:05; 2686,534 seen 15:48 since 14:31; 2709,556 seen
    15:48 since 14:31; 2703,524 hp 48 seen 15:48 since 14:45; 2710,542 hp 117 seen 15:48 since 15:21;
    2715,539 seen 15:48 since 15:25; 2697,509 seen 15:48 since 15:44; 2667,538 seen 15:48 since 15:45
  - 10 scourge at 2963,695 since 13:05; 2985,729 since 13:05; 2975,727 since 13:06; 2977,726 since 13:06;
    2958,723 since 15:40; 2972,727 since 15:40; 2962,695 since 15:40; 2982,729 since 15:40; 2971,694 since
    15:40; 2965,691 since 15:40
  - hatchery at 736,720 seen 13:09 since 2:58
  - lair at 288,240 seen 8:36 since 2:35
  - evolution chamber at 528,224 seen 8:40 since 2:37
  - spire at 416,224 seen 8:36 since 2:42
  - spawning pool at 272,352 seen 8:36 since 2:37
  - 2 spore colony at 192,256 seen 8:36 since 2:42; 640,672 seen 12:52 since 8:30
  - 4 sunken colony at 320,416 seen 8:36 since 2:42; 864,896 seen 13:09 since 2:44; 896,832 seen 13:09
    since 2:42; 928,896 hp 134 seen 13:09 since 9:06
  - 2 extractor at 288,64 seen 8:36 since 2:37; 960,736 seen 13:09 since 9:05
  killed:
  - zergling since 3:13 died 5:12; since 2:53 died 6:24; since 2:42 died 6:47; since 3:22 died 7:08; since
    6:45 died 7:15; since 4:10 died 7:31; since 3:19 died 7:40; since 8:04 died 8:12; since 6:46 died
    8:15; since 3:13 died 8:37; since 6:16 died 8:38; since 3:13 died 8:40; since 5:58 died 8:40; since
    4:28 died 8:41; since 2:39 died 8:42; since 5:16 died 8:43; since 5:58 died 8:44; since 3:00 died
    8:45; since 4:21 died 8:45; since 5:59 died 8:45; since 3:43 died 8:45; since 3:43 died 8:46; since
    5:16 died 8:46; since 3:51 died 8:46; since 8:11 died 8:47; since 8:45 died 8:49; since 8:45 died
    8:50; since 6:38 died 8:50; since 9:10 died 9:34; since 9:07 died 9:37; since 10:14 died 10:18; since
    10:14 died 10:20; since 10:44 died 10:48; since 10:44 died 10:49; since 11:18 died 11:32; since 11:34
    died 11:41; since 11:17 died 11:41; since 11:34 died 11:46; since 11:39 died 12:01; since 11:39 died
    12:01; since 11:50 died 12:06; since 11:49 died 12:31; since 11:43 died 12:42; since 12:23 died 12:45;
    since 12:35 died 12:54; since 12:19 died 12:55; since 12:56 died 12:58; since 12:57 died 13:00; since
    14:26 died 15:16; since 14:26 died 15:18; since 14:26 died 15:27; since 15:13 died 15:34; since 12:23
    died 15:36; since 15:32 died 15:38; since 15:13 died 15:38; since 14:28 died 15:40
  - drone since 2:35 died 2:48
  - mutalisk since 6:50 died 9:34; since 7:37 died 10:15; since 7:54 died 10:19; since 8:31 died 10:20;
    since 7:15 died 10:22; since 7:37 died 10:24; since 6:37 died 10:30; since 8:31 died 10:32; since
    11:19 died 11:42; since 11:39 died 11:44; since 12:37 died 14:36
  - scourge since 7:22 died 8:38; since 3:08 died 8:38; since 7:39 died 8:48; since 7:39 died 8:48; since
    8:36 died 8:57; since 8:40 died 8:57; since 9:13 died 9:17; since 9:13 died 9:19; since 9:25 died
    9:26; since 9:25 died 9:29; since 9:35 died 9:44; since 9:35 died 9:49; since 9:07 died 9:58; since
    9:52 died 9:59; since 9:42 died 10:01; since 9:18 died 10:01; since 10:12 died 10:12; since 10:12
    died 10:12; since 10:13 died 10:14; since 10:13 died 10:14; since 10:30 died 10:32; since 9:46 died
    10:32; since 10:42 died 10:53; since 10:42 died 10:53; since 11:17 died 11:19; since 11:17 died 11:19;
    since 11:17 died 11:19; since 11:17 died 11:19; since 11:21 died 11:25; since 11:21 died 11:34; since
    11:49 died 12:38; since 11:49 died 12:38; since 12:00 died 12:40; since 11:58 died 12:40; since 11:58
    died 12:43; since 12:01 died 12:43
  looks:
  - 2:31 to 4:52
  - 8:24 to 8:34
  - 9:04 to 9:14
  - 9:34 to 9:44
  - 11:35 to 11:45
  - 12:36 to 13:06
  contacts:
  - 3:11 to 3:41
  - 4:01 to 5:22
  - 5:42 to 10:45
  - 11:15 to 13:26
  - 13:56 to 15:47
