version: 1
about: 11 hydralisks against 5 dragoons, 6 zealots, 2 corsairs
map: (3)Tau Cross
time: '10:43'
length: 0:45
opponent: Stardust
original:
  killed: 300
  lost: 2300
left_out:
- 'finished early: 1 hive, 1 nexus, 11 zerglings, 1 lurker, 1 dragoon, 1 forge, ...'
- 'undone and refunded: 2 gateways, 2 hydralisks, 1 zealot, 3 zerglings, 1 probe'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3040,3824
  minerals: 646
  gas: 387
  research:
  - lurker aspect
  - carapace
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 49 zergling at 1368,1768; 3130,1848; 1371,1730 hp 19; 1367,1815; 1406,1927; 1300,1568; 1469,2049;
    1451,2057; 1352,1964; 1357,1625; 1441,2073; 1485,2045; 1449,2024; 1400,1757; 1433,2040; 1447,1741;
    1406,1674; 1360,1833; 1261,1530; 1290,1873; 1347,2039; 1315,1857; 1415,2089; 1410,1606; 1363,1714;
    1386,2083; 1406,2032; 1523,2233; 1209,1782; 1446,2147; 1465,2083; 1291,1524; 1760,2636; 1351,1753;
    1343,1698; 1363,1788; 1309,1893; 3072,3513; 3141,3536; 3141,3536; 2887,3632; 2887,3632; 2971,3814;
    2971,3814; 505,513; 505,513; 861,3245; 861,3245; 1760,2688
  - 16 hydralisk at 725,486; 544,625; 629,537 hp 18; 650,514 hp 28; 524,541; 602,603; 682,419 hp 67; 503,539;
    523,626; 706,441; 1532,2191; 1206,1549; 1894,3548; 1853,3506; 545,518; 743,2601
  - 54 drone at 791,3380; 730,3226; 1521,3668; 651,3380; 3101,3844; 3188,3956; 3256,3668; 1635,3667; 1841,3796;
    1716,3823; 1607,3796; 1556,3700; 651,3318; 733,3252; 651,3171; 3116,3956; 1631,2236; 1716,3828; 619,3265;
    619,3292; 3220,3787; 1803,3828; 3211,3854; 1674,3709; 682,3284; 724,3378; 1803,3804; 651,3350; 3101,3787;
    3188,3796; 1844,3774; 2872,3764; 1770,3707; 3171,3942; 1838,3789; 2936,3680; 3100,3948; 3256,3653;
    1643,3809; 2891,3781; 3220,3851; 3158,3796; 791,3327; 725,3380; 816,3292; 732,3243; 1578,2211; 651,3380;
    3188,3929; 3188,3787; 3188,3927; 3188,3892; 1722,3796; 1739,3250
  - 17 overlord at 3045,3879; 2984,3824; 1969,3806; 1920,3648; 1860,3770 hp 163; 3072,3927; 2926,3981;
    1855,3793 hp 163; 698,2498; 1902,3821; 2871,3869; 2850,3935; 1883,3678; 2851,3937; 3047,3908; 2878,3854;
    3456,3865
  - 8 lurker at 1506,2138; 1540,2266; 1610,2293 hp 111; 1440,2110; 1675,2971; 1703,2520; 1706,2746; 1786,3647
  - 7 hatchery at 1696,3664; 800,3248; 2944,3632; 3456,3824; 3072,3472; 3200,3536; 512,464 hp 780
  - hive at 3040,3824
  - hydralisk den at 3088,3648
  - queen's nest at 3408,3648
  - 2 evolution chamber at 2992,3968; 3312,3680
  - spawning pool at 3056,3712
  - 3 spore colony at 1920,3744; 2944,3904; 704,3136
  - 4 sunken colony at 1664,3584; 800,3168; 1600,3584; 1536,3616
  - 3 extractor at 2816,3808; 1472,3712; 832,3424
theirs:
  start: 3808,336
  minerals: 693
  gas: 391
  research:
  - ground armor
  - ground weapons
  - air weapons
  - singularity charge
  - leg enhancements
  units:
  - 5 corsair at 1090,761 energy 200; 1029,757 energy 200; 1096,759 energy 200; 1045,746 hp 53 energy
    200; 1043,800 energy 193
  - 61 probe at 3876,387; 3956,388; 3840,196; 3921,279; 3919,326; 3496,1114; 3988,331; 3988,291; 3988,372;
    3950,413; 3988,352; 3508,1099; 3892,468; 3918,286; 3508,1121; 3924,2155; 3848,285; 3876,387; 3301,1169;
    3947,233; 3196,1138; 3924,2292; 3956,237; 3956,180; 3365,1099; 3864,196; 3446,1161; 3486,1158; 3988,427;
    3375,1177; 3284,1067; 3437,1067; 3371,1067; 3296,1181; 3530,2636; 3428,1226; 3956,436; 3924,2155;
    3371,1091; 3262,1099; 3956,2164; 3890,2209; 3845,2275; 3914,2164; 3536,2589; 3520,1309; 3956,2219;
    3956,2275; 3956,2239; 3956,2276; 3924,2292; 3913,2276; 3924,2178; 3741,3029; 3776,2275; 3904,2356;
    3893,608; 3524,3005; 3536,2566; 3311,1283; 3808,336
  - 12 zealot at 1043,748 hp 78; 995,734 shields 58; 1007,772 hp 94 shields 58; 990,753 hp 87 shields
    28; 1080,770 hp 38 shields 23; 1035,770; 968,702; 1054,791 shields 59; 1054,811; 3635,1236; 3473,1370;
    3113,1640
  - 15 dragoon at 1081,829 shields 35; 942,735 hp 85 shields 21; 977,799 shields 33; 1043,668 hp 35 shields
    35; 1125,914; 1103,878; 1035,842; 1008,695; 976,663; 1140,702; 1383,645; 2164,814; 3368,1574; 3693,1202;
    4032,912
  - 3 observer at 1343,1592; 1316,1466; 1702,2017
  - 4 nexus at 3808,336; 3360,1232; 3776,2224; 3648,3024
  - robotics facility at 3536,288
  - 14 pylon at 3360,1312; 3712,352; 3872,1024; 3936,864; 3552,1184; 3648,800; 3712,800; 3136,1056; 3808,576;
    3808,640; 3680,2240; 3808,704; 3936,800; 3552,3008
  - 2 assimilator at 3808,160; 3136,1152
  - observatory at 3536,352
  - 6 gateway at 3520,1424; 3840,912; 3840,816; 4032,912; 3712,688; 4032,1104
  - 5 photon cannon at 3296,1408; 3360,1376; 3904,416; 3264,1184; 3872,2304
  - citadel of adun at 3632,288
  - cybernetics core at 3632,352
  - templar archives at 4048,1024
  - 2 forge at 3376,1440; 3632,1184
  - stargate at 3680,432
neutrals:
- 4000,208 left 468; 4000,240 left 420; 4000,400 left 364; 4000,464 left 388; 3936,496 left 564; 3232,3824
  left 660; 3232,3920 left 420; 3136,3984 left 620; 3232,3760 left 572; 4032,368 left 340; 3232,3952 left
  580; 3200,3984 left 676; 3264,3856 left 788; 3232,3696 left 660; 4032,272 left 396; 4032,304 left 348;
  3264,3792 left 852; 4032,432 left 452; 1760,3824 left 900; 1600,3824 left 844; 1888,3792 left 788; 1856,3824
  left 844; 1632,3856 left 1108; 3808,160 left 3048; 3328,1072 left 788; 1792,3856 left 1060; 1728,3856
  left 1140; 3232,1072 left 1020; 3552,1104 left 804; 2816,3808 left 3584; 704,3408 left 1084; 608,3216
  left 1028; 3136,1152 left 3448; 640,3408 left 1044; 608,3376 left 1092; 608,3344 left 956; 608,3152
  left 876; 3520,1072 left 860; 576,3248 left 1084; 3456,1040 left 900; 3360,1040 left 844; 1472,3712
  left 3792; 576,3312 left 1116; 3296,1040 left 876; 832,3424 left 4136; 3968,2192 left 1404; 3968,2128
  left 1404; 3968,2320 left 1396; 4000,2160 left 1372; 3936,2384 left 1420; 4000,2288 left 1372; 4000,2224
  left 1380; 4000,2256 left 1404
known:
  opening: 12 hatch
  plan: lurkers into hive
  stage: 5
  their_start: 3808,336
  units:
  - 5 corsair at 1153,1114 seen 10:38 since 6:07; 1155,1116 seen 10:38 since 6:23; 1174,1098 seen 10:38
    since 7:07; 1153,1121 hp 53 seen 10:38 since 7:27; 1166,1109 seen 10:38 since 7:45
  - 19 probe at 3754,1116 seen 3:12 since 2:12; 3940,468 seen 3:04 since 2:23; 3939,430 seen 3:04 since
    2:23; 3988,372 seen 3:04 since 2:23; 3940,427 seen 3:04 since 2:23; 3988,436 seen 3:04 since 2:23;
    3956,387 seen 3:04 since 2:23; 3878,370 seen 3:04 since 2:24; 3988,331 seen 3:00 since 2:24; 3894,318
    seen 3:00 since 2:24; 3988,293 seen 3:00 since 2:24; 3955,230 seen 3:00 since 2:25; 3905,285 seen
    3:00 since 2:27; 3892,285 seen 3:00 since 2:28; 3956,451 seen 3:04 since 2:53; 1005,850 seen 9:33
    since 9:09 missing; 3848,2272 seen 9:21 since 9:20 missing; 3847,2275 seen 9:21 since 9:20 missing;
    3879,2346 seen 9:21 since 9:20
  - 9 zealot at 1124,1038 shields 54 seen 10:37 since 7:44 missing; 1106,1041 hp 78 seen 10:38 since 7:49;
    1096,1093 hp 94 shields 55 seen 10:38 since 7:50; 1127,1040 hp 87 shields 25 seen 10:37 since 8:06
    missing; 1170,1115 hp 38 shields 20 seen 10:38 since 8:09; 1146,1039 seen 10:38 since 9:50; 1164,1035
    seen 10:37 since 9:51 missing; 1155,1060 shields 56 seen 10:38 since 10:03; 1160,1087 seen 10:38 since
    10:23
  - 8 dragoon at 1182,1205 shields 32 seen 10:38 since 8:53; 1123,1227 hp 85 shields 18 seen 10:38 since
    9:12 missing; 1214,1212 seen 10:38 since 9:23; 1219,1116 hp 35 shields 32 seen 10:38 since 9:28; 1246,1206
    seen 10:38 since 9:29; 1171,1163 shields 30 seen 10:38 since 9:29; 1193,1244 seen 10:38 since 9:30
    missing; 1195,1042 seen 10:38 since 10:26
  - 3 observer at 1343,1592 since 9:44; 1316,1466 since 10:14; 1702,2017 since 10:40
  - 3 nexus at 3360,1232 hp 593 shields 630 seen 3:17 since 2:19 unfinished; 3808,336 seen 3:04 since
    2:23; 3776,2224 seen 9:22 since 9:20
  - 3 pylon at 3360,1312 seen 3:17 since 1:49; 3712,352 hp 146 shields 150 seen 2:56 since 2:48 unfinished;
    3680,2240 seen 9:22 since 9:20
  - gateway at 3520,1424 seen 3:21 since 2:31
  - 3 photon cannon at 3296,1408 hp 60 shields 69 seen 3:21 since 3:04 unfinished; 3360,1376 hp 54 shields
    63 seen 3:21 since 3:06 unfinished; 3872,2304 hp 31 shields 35 seen 9:22 since 9:21 unfinished
  - forge at 3376,1440 seen 3:25 since 1:43
  killed:
  - probe since 1:23 died 3:41
  - zealot since 7:49 died 8:04; since 7:48 died 8:04; since 7:44 died 8:06; since 7:44 died 8:25; since
    7:45 died 8:25; since 7:49 died 8:26; since 7:49 died 8:27; since 7:46 died 8:40; since 7:46 died
    8:46; since 7:46 died 8:56; since 7:45 died 8:57; since 7:49 died 9:30; since 8:07 died 9:44
  - dragoon since 8:43 died 8:54; since 9:29 died 10:13; since 10:04 died 10:16; since 10:04 died 10:18;
    since 10:04 died 10:19
  looks:
  - 2:11 to 3:11
  - '9:14'
  contacts:
  - 6:02 to 10:35
