version: 1
about: the last time that we were level
map: (4)Jade
time: '10:33'
length: 0:45
opponent: SAIDA
set_aside: true
original:
  killed: 0
  lost: 875
left_out:
- 'undone and refunded: 1 command center, 1 starport, 1 drone, 1 extractor'
- 'finished early: 2 goliaths, 1 siege tank, 1 mutalisk, 1 overlord, 1 supply depot, 1 vulture'
- 'in the air: 1 barracks, 1 engineering bay'
- 'above ground, though burrowed: 1 spider mine'
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,272
  minerals: 191
  gas: 148
  research:
  - flyer attacks
  units:
  - 9 larva at 3735,1285; 3743,252; 2717,313; 3743,1297; 3741,282; 3654,424; 2631,278; 3584,250; 3749,272
  - zergling at 2872,3612
  - 29 drone at 3840,139; 3956,1396; 3988,308; 3789,1308; 3877,226; 3956,372; 3789,1396; 3848,139; 3869,1300;
    3956,1219; 3725,1395; 3956,139; 3864,228; 3988,1289; 3936,223; 3956,308; 3871,1367; 3956,1350; 3869,267;
    3812,1308; 3988,292; 3873,283; 2836,267; 2996,899 hp 15; 2836,316; 2836,203; 2836,266; 3614,1013;
    2560,96
  - 10 overlord at 3663,1233; 3808,1264; 3808,272; 3792,352; 3936,277; 2688,272; 3927,288; 3748,233; 3890,266;
    3744,258
  - 19 mutalisk at 1155,2159 hp 73; 1149,2162 hp 115; 1217,2103; 1136,2141; 1228,2089 hp 111; 1217,2099
    hp 102; 1164,2153 hp 57; 1165,2152; 1147,2165; 1135,2144 hp 23; 1245,2104; 1138,2145; 1210,2103; 1229,2105;
    1131,2149; 1154,2153; 1797,1479; 2335,1067; 3604,250
  - 4 hatchery at 3808,1264; 3584,208; 3680,368; 2688,272
  - lair at 3808,272
  - evolution chamber at 3568,1344
  - spire at 3712,160
  - spawning pool at 3696,224
  - 4 sunken colony at 3904,384; 3840,1184; 3904,1184; 3776,1184
  - 2 extractor at 3808,96; 3744,1440
theirs:
  start: 320,3792
  minerals: 1118
  gas: 192
  research:
  - spider mines
  - siege mode
  - vehicle weapons
  - ion thrusters
  - charon boosters
  units:
  - marine at 496,2784
  - vulture at 288,3216
  - 28 goliath at 2854,1344; 2854,1303; 2922,1114; 2818,1385; 2455,1533; 2965,1139; 2965,1103; 2472,1597;
    2500,1565; 1910,2255; 2547,1462; 2544,1516; 2234,1878 hp 43; 2440,1584; 2040,2070; 2107,2004 hp 107;
    1984,2170 hp 121; 2868,1193; 2853,1249; 2532,1552; 3027,1078; 2386,1725; 1782,2383; 1201,2799; 1405,2759;
    521,3274; 288,3408; 64,3536
  - 5 siege tank at 2490,1498; 1612,2552; 2621,1432; 1513,2628; 288,3504
  - 42 SCV at 336,3659 hp 57; 138,3764; 360,3718 hp 53; 211,2844; 336,3675; 170,3796; 228,2667; 142,2844;
    107,2763; 138,2836; 618,3909; 35,3427; 171,3836 hp 59; 171,3900; 345,2676; 1413,3811; 139,2763; 139,2680;
    171,3698; 139,3755; 171,3924; 171,3860; 116,3947; 218,2770; 185,3698 hp 6; 2589,1459; 139,3764; 153,2764;
    240,3848; 304,2667; 171,3676; 147,2667; 236,3739; 306,2735; 752,2913; 107,2804; 139,3851; 139,2667;
    236,3836; 1261,2793; 206,2758; 209,3888
  - spider mine at 767,2715
  - 2 command center at 320,3792; 288,2800
  - 2 comsat station at 384,2816 energy 56; 416,3808 energy 56
  - 14 supply depot at 336,3904; 336,3968; 240,3968; 48,3968; 48,3904; 304,4032; 400,4032; 432,3968; 208,4032;
    496,4032; 976,4032 hp 436; 592,4032; 688,4032; 656,3904
  - 2 refinery at 320,3616; 320,2624
  - academy at 528,3968
  - 5 factory at 288,3504; 64,3536; 512,3472 hp 1248; 288,3408; 288,3216
  - machine shop at 384,3520
  - armory at 464,3904 hp 745
  - 4 missile turret at 192,2816; 288,3712; 256,2720; 224,3808
  - bunker at 496,2784
neutrals:
- 4000,208 left 932; 4000,240 left 916; 4000,336 left 900; 4000,400 left 828; 128,3888 left 508; 160,3952
  left 548; 128,3824 left 452; 96,3792 left 604; 128,3696 left 620; 3968,112 left 1068; 4000,144 left
  980; 128,3664 left 588; 4032,272 left 1100; 4032,304 left 1076; 4032,368 left 1156; 128,3920 left 692;
  96,3728 left 748; 96,3856 left 852; 320,3616 left 2736; 4000,1232 left 964; 4000,1328 left 948; 4000,1360
  left 916; 3808,96 left 3560; 3968,1424 left 1020; 3904,1424 left 1012; 4032,1264 left 1060; 3872,1456
  left 1092; 128,2640 left 940; 192,2640 left 884; 96,2672 left 1004; 96,2736 left 908; 64,2768 left 1004;
  96,2864 left 884; 64,2832 left 1004; 3744,1440 left 3840; 320,2624 left 3880; 2688,112 left 1492; 2880,240
  left 1484; 2880,304 left 1484
known:
  opening: 12 hatch sunken
  plan: mutalisks into lurkers
  stage: 3
  their_start: 320,3792
  units:
  - marine at 515,3151 seen 3:04 since 2:55 missing
  - 20 goliath at 2965,1103 since 7:54; 2922,1114 since 7:55; 2965,1139 since 7:55; 3027,1078 since 10:00;
    2536,1410 seen 10:29 since 7:54; 2580,1396 seen 10:29 since 7:54; 2574,1431 seen 10:29 since 7:54;
    808,2764 seen 10:04 since 7:55; 770,2793 seen 10:04 since 8:56; 447,2980 seen 9:05 since 8:57; 812,2767
    seen 10:04 since 8:59; 782,2783 seen 10:04 since 9:00; 793,3307 seen 9:41 since 9:00; 833,3590 seen
    9:43 since 9:25; 672,3786 hp 43 seen 9:43 since 9:25; 585,3807 hp 107 seen 9:43 since 9:32; 612,3767
    hp 121 seen 9:43 since 9:32; 2577,1612 seen 10:25 since 9:37; 769,2749 seen 10:04 since 10:02; 2540,1645
    seen 10:25 since 10:08
  - 21 SCV at 2312,3107 seen 2:38 since 2:35; 176,3849 hp 59 seen 9:39 since 2:53; 362,3714 hp 57 seen
    9:39 since 2:54; 513,3353 seen 3:04 since 2:56 missing; 247,3751 seen 2:56 missing; 346,2747 seen
    9:01; 631,4042 seen 9:43 since 9:31; 537,3935 seen 9:39 since 9:32; 286,3667 hp 6 seen 9:39 since
    9:32; 360,3659 hp 53 seen 9:38 since 9:36 missing; 336,3679 seen 9:39 since 9:36; 235,3761 seen 9:37
    missing; 207,3889 seen 9:38 since 9:37; 237,3749 seen 9:38 since 9:37 missing; 216,3912 seen 9:39
    since 9:38; 171,3815 seen 9:39 since 9:38; 250,3764 seen 9:39 since 9:38; 173,3815 seen 9:39 since
    9:38; 171,3860 seen 9:39 since 9:38; 250,3764 seen 9:39 since 9:38; 210,3864 seen 9:39
  - sieged tank at 432,2886 hp 148 seen 9:05 since 8:59
  - 2 command center at 320,3792 seen 9:39 since 2:54; 288,2800 seen 9:01 since 9:00
  - 9 supply depot at 976,4032 hp 436 seen 9:43 since 9:29; 592,4032 hp 348 seen 9:43 since 9:31 unfinished;
    496,4032 seen 9:39 since 9:32; 432,3968 seen 9:39 since 9:33; 336,3904 seen 9:39 since 9:36; 336,3968
    seen 9:39 since 9:36; 400,4032 seen 9:39 since 9:36; 240,3968 seen 9:39 since 9:37; 304,4032 seen
    9:39 since 9:37
  - refinery at 320,3616 seen 9:39 since 2:53
  - barracks at 480,3632 hp 999 seen 9:39 since 2:53
  - academy at 528,3968 hp 378 seen 9:39 since 9:31 unfinished
  - 3 factory at 288,3504 hp 605 seen 3:00 since 2:52 unfinished; 512,3472 hp 1248 seen 9:01 since 8:57;
    288,3216 seen 9:01 since 9:00
  - armory at 464,3904 hp 745 seen 9:39 since 9:32
  - 2 missile turret at 288,3712 seen 9:39 since 9:37; 224,3808 seen 9:39 since 9:37
  - bunker at 496,2784 seen 9:01 since 7:54
  killed:
  - vulture since 4:19 died 4:43; since 4:17 died 6:53; since 5:22 died 8:50; since 6:34 died 8:51
  - goliath since 8:53 died 9:00; since 8:56 died 9:36
  - SCV since 2:44 died 3:23; since 9:04 died 9:25
  - spider mine since 7:31 died 7:32; since 7:31 died 7:33; since 7:30 died 7:42; since 7:31 died 7:42;
    since 7:31 died 7:44
  looks:
  - '2:51'
  - '8:54'
  - '9:34'
  contacts:
  - 2:51 to 3:01
  - '4:12'
  - 4:32 to 6:53
  - 7:23 to 7:53
  - 8:44 to 9:04
  - 9:24 to 9:34
  - 9:54 to 10:24
