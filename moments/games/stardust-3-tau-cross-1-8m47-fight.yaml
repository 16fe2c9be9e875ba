version: 1
about: 2 lurkers, 4 hydralisks, 12 zerglings against 5 corsairs, 9 zealots, 1 dragoon
map: (3)Tau Cross
time: '8:47'
length: 0:45
opponent: Stardust
original:
  killed: 475
  lost: 75
left_out:
- 'undone and refunded: 3 dragoons, 1 queen''s nest, 1 overlord, 2 drones, 1 pylon'
- 'finished early: 3 dragoons, 1 nexus, 3 hydralisks, 6 zerglings, 1 observatory, 1 probe'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3040,3824
  minerals: 419
  gas: 403
  research:
  - lurker aspect
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  units:
  - larva at 2981,3824
  - 29 zergling at 1722,3764; 1470,3408; 1663,3726; 1724,3264; 1744,3232 hp 34; 1733,3293 hp 34; 1703,3715;
    1627,3659; 1620,3689; 1823,3078; 1777,3098; 1767,3066 hp 25; 1750,3288; 1822,3058; 1843,3110 hp 25;
    1786,3081 hp 25; 1632,3612; 3143,3496; 3143,3496; 3057,3549; 1845,3080; 2493,3631; 1696,3357; 3082,3513;
    3082,3513; 873,3252; 873,3252; 2511,3652; 3040,3533
  - 9 hydralisk at 1672,3482; 1601,3668; 1738,3210; 1762,3215; 1622,3171 hp 64; 1804,3210; 3133,3566;
    2887,3632; 2971,3834
  - 46 drone at 1716,3828; 691,3204; 1591,3667; 747,3292; 3188,3892; 3188,3956; 2972,3777; 2919,3692;
    3188,3926; 1831,3786; 1723,3796; 1658,3720; 1547,3668; 791,3344; 651,3319; 651,3171; 3049,3868; 816,3380;
    791,3306; 739,3273; 619,3284; 3220,3787; 1589,3668; 3220,3851; 3101,3840; 724,3302; 2896,3781; 1803,3828;
    651,3356; 3188,3787; 3118,3796; 1784,3736; 1675,3708; 3101,3862; 1844,3773; 3156,3927; 3408,3648;
    1844,3796; 3177,3784; 3107,3956; 1090,1207; 3188,3723; 1643,3796; 3188,3796; 3143,3852; 3214,3787
  - 12 overlord at 3038,3887; 2984,3824; 1969,3806 hp 175; 1902,3666 hp 175; 1860,3770 hp 120; 3044,3913;
    2926,3981; 1855,3793 hp 120; 753,3073; 1902,3821; 2871,3869; 2871,3938
  - 6 lurker at 1604,3300; 1621,3767; 1754,3401; 1785,3635; 1763,3454; 1677,3420
  - 5 hatchery at 1696,3664; 800,3248; 2944,3632; 3072,3472; 3200,3536
  - lair at 3040,3824
  - hydralisk den at 3088,3648
  - 2 evolution chamber at 2992,3968; 3312,3680
  - spawning pool at 3056,3712
  - 3 spore colony at 1920,3744; 2944,3904; 704,3136
  - 3 sunken colony at 1664,3584 hp 275; 800,3168; 1600,3584
  - 3 extractor at 2816,3808; 1472,3712; 832,3424
theirs:
  start: 3808,336
  minerals: 568
  gas: 666
  research:
  - ground weapons
  - air weapons
  - leg enhancements
  units:
  - 5 corsair at 1900,2934 shields 79 energy 181; 1962,3013 energy 162; 1952,2909 shields 51 energy 144;
    1742,2871 hp 53 shields 34 energy 125; 1801,2822 energy 106
  - 46 probe at 3956,436; 3956,388; 3864,196; 3956,180; 3898,331; 3436,1177; 3988,326; 3925,291; 3876,371;
    3931,385; 3988,372; 3373,1119; 3892,468; 3988,288; 3290,1156; 3900,2356; 3848,196; 3921,388; 3196,1156;
    3956,238; 3296,1156; 3898,2193; 3876,287; 3888,297; 3338,1099; 3824,285; 3447,1175; 3508,1099; 3988,427;
    3457,1067; 3298,1169; 3445,1098; 3371,1067; 3284,1067; 2422,546; 3508,1131; 3951,420; 3874,1668; 3369,1158;
    3262,1099; 3462,1480; 3767,1926; 3534,1823; 3782,392; 3312,1283; 3360,1232
  - 9 zealot at 1749,3016 hp 31 shields 3; 1801,3012 hp 15 shields 13; 1848,3001 hp 78 shields 14; 1801,3043
    shields 19; 1881,3052 shields 48; 1775,3021 shields 19; 1887,3014 hp 99 shields 3; 1926,3175 shields
    25; 1847,3043 hp 11 shields 1
  - 6 dragoon at 1560,3021 shields 61; 2191,2381; 3512,1317; 3840,816; 4032,1104; 3520,1424
  - 3 nexus at 3808,336; 3360,1232; 3776,2224
  - robotics facility at 3536,288
  - 10 pylon at 3360,1312; 3712,352; 3872,1024; 3936,864; 3552,1184; 3648,800; 3712,800; 3136,1056; 3808,576;
    3808,640
  - 2 assimilator at 3808,160; 3136,1152
  - observatory at 3536,352
  - 6 gateway at 3520,1424; 3840,912; 3840,816; 4032,912; 3712,688; 4032,1104
  - 4 photon cannon at 3296,1408; 3360,1376; 3904,416; 3264,1184
  - citadel of adun at 3632,288
  - cybernetics core at 3632,352
  - forge at 3376,1440
  - stargate at 3680,432
neutrals:
- 4000,208 left 652; 4000,240 left 644; 4000,400 left 588; 4000,464 left 604; 3936,496 left 684; 3232,3824
  left 860; 3232,3920 left 628; 3136,3984 left 836; 3232,3760 left 772; 4032,368 left 556; 3232,3952 left
  748; 3200,3984 left 884; 3264,3856 left 1004; 3232,3696 left 860; 4032,272 left 612; 4032,304 left 572;
  3264,3792 left 1052; 4032,432 left 668; 1760,3824 left 1068; 1600,3824 left 1068; 1888,3792 left 996;
  1856,3824 left 1052; 1632,3856 left 1220; 3808,160 left 3536; 3328,1072 left 1004; 1792,3856 left 1236;
  1728,3856 left 1228; 3232,1072 left 1148; 3552,1104 left 1028; 2816,3808 left 3920; 704,3408 left 1220;
  608,3216 left 1196; 3136,1152 left 3848; 640,3408 left 1228; 608,3376 left 1228; 608,3344 left 1164;
  608,3152 left 1076; 3520,1072 left 1076; 576,3248 left 1252; 3456,1040 left 1100; 3360,1040 left 1068;
  1472,3712 left 4128; 576,3312 left 1260; 3296,1040 left 1092; 832,3424 left 4448; 3968,2192 left 1484;
  3968,2128 left 1492; 3968,2320 left 1492
known:
  opening: 12 hatch
  plan: lurkers into hive
  stage: 5
  their_start: 3808,336
  units:
  - 5 corsair at 1900,2934 shields 79 since 6:07; 1962,3013 since 6:23; 1742,2871 hp 53 shields 34 since
    7:27; 1817,2896 shields 51 seen 8:45 since 7:07 missing; 1904,2943 seen 8:44 since 7:45 missing
  - 15 probe at 3754,1116 seen 3:12 since 2:12; 3940,468 seen 3:04 since 2:23; 3939,430 seen 3:04 since
    2:23; 3988,372 seen 3:04 since 2:23; 3940,427 seen 3:04 since 2:23; 3988,436 seen 3:04 since 2:23;
    3956,387 seen 3:04 since 2:23; 3878,370 seen 3:04 since 2:24; 3988,331 seen 3:00 since 2:24; 3894,318
    seen 3:00 since 2:24; 3988,293 seen 3:00 since 2:24; 3955,230 seen 3:00 since 2:25; 3905,285 seen
    3:00 since 2:27; 3892,285 seen 3:00 since 2:28; 3956,451 seen 3:04 since 2:53
  - 9 zealot at 1881,3052 shields 48 since 7:44; 1801,3043 shields 19 since 7:45; 1749,3016 hp 31 shields
    3 since 7:46; 1801,3012 hp 15 shields 13 since 7:49; 1848,3001 hp 78 shields 14 since 7:49; 1775,3021
    shields 19 since 7:50; 1887,3014 hp 99 shields 3 since 8:06; 1847,3043 hp 11 shields 1 since 8:07;
    1926,3175 shields 25 since 8:09
  - dragoon at 1560,3021 shields 61 since 8:43
  - 2 nexus at 3360,1232 hp 593 shields 630 seen 3:17 since 2:19 unfinished; 3808,336 seen 3:04 since
    2:23
  - 2 pylon at 3360,1312 seen 3:17 since 1:49; 3712,352 hp 146 shields 150 seen 2:56 since 2:48 unfinished
  - gateway at 3520,1424 seen 3:21 since 2:31
  - 2 photon cannon at 3296,1408 hp 60 shields 69 seen 3:21 since 3:04 unfinished; 3360,1376 hp 54 shields
    63 seen 3:21 since 3:06 unfinished
  - forge at 3376,1440 seen 3:25 since 1:43
  killed:
  - probe since 1:23 died 3:41
  - zealot since 7:49 died 8:04; since 7:48 died 8:04; since 7:44 died 8:06; since 7:44 died 8:25; since
    7:45 died 8:25; since 7:49 died 8:26; since 7:49 died 8:27; since 7:46 died 8:40; since 7:46 died
    8:46
  looks:
  - 2:11 to 3:11
  contacts:
  - 6:02 to 8:44
