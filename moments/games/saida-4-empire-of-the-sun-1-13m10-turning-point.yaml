version: 1
about: the last time that we were level
map: (4)Empire of the Sun
time: '13:10'
length: 0:45
opponent: SAIDA
original:
  killed: 825
  lost: 5200
left_out:
- 'undone and refunded: 5 hydralisks, 1 command center, 1 hatchery, 1 factory, 1 missile turret'
- 'finished early: 3 goliaths, 1 science vessel, 4 vultures, 1 mutalisk'
- 'in the air: 1 barracks, 1 engineering bay'
- 'above ground, though burrowed: 22 spider mines'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,3856
  minerals: 713
  gas: 523
  research:
  - flyer carapace
  - flyer attacks
  - ventral sacs
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 3 larva at 4042,3528; 3808,3897; 3719,1392
  - 3 hydralisk at 2907,3295 hp 18; 3725,2490; 3444,3042
  - 44 drone at 3787,2571; 3956,3876; 3956,3836; 3907,3820; 3878,2781; 4043,3612; 3853,3751 hp 7; 3956,1364;
    3938,3779 hp 7; 3956,3787; 1204,3844; 3857,2699; 3983,1323; 3839,1436; 3789,2671; 3837,2763; 3860,2601;
    3879,3872 hp 6; 3956,2699; 3849,1460; 288,3856; 3845,1444; 3988,3883; 3956,3976; 3799,2691; 3914,1299;
    3796,1524; 3828,1556; 3991,3612; 1000,3956; 3956,3932; 3787,2591; 3924,2844; 1148,3815; 3837,1364;
    3888,2781; 3846,1396; 3988,3924; 1037,3872; 1030,3943; 3828,1471; 3842,2587; 3924,2635; 3971,3787
  - 15 overlord at 3779,2741; 3995,3762; 3994,3961 hp 129; 3776,1392; 1055,3822; 4000,3730; 3984,3982;
    3970,3969; 4011,3749; 4011,3730; 3987,3967; 3985,3893; 4026,3831; 3990,3975; 2064,3644
  - 14 mutalisk at 3526,3781 hp 30; 3593,3773 hp 16; 3514,3759 hp 29; 3527,3765 hp 6; 3613,3939 hp 74;
    3550,3978 hp 13; 3484,3918 hp 34; 3541,3837 hp 19; 3672,3815 hp 16; 3585,3800 hp 89; 2771,3822; 3601,3732
    hp 89; 3565,3913 hp 67; 3860,3902
  - 4 hatchery at 4032,3568; 1056,3824; 3776,2736; 3776,1392
  - lair at 3808,3856 hp 1701
  - hydralisk den at 3696,3840 hp 246
  - evolution chamber at 3728,4000
  - spire at 3904,3712 hp 531
  - spawning pool at 3824,4000 hp 735
  - 5 sunken colony at 3904,3968 hp 230; 3872,3616 hp 228; 3680,2720; 1056,3744; 3744,1312
  - 4 extractor at 3808,3680 hp 648; 992,4000; 4000,2848; 4000,1280
theirs:
  start: 288,240
  minerals: 1143
  gas: 146
  research:
  - spider mines
  - siege mode
  - vehicle plating
  - vehicle weapons
  - ion thrusters
  - charon boosters
  units:
  - marine at 1136,448
  - 14 vulture at 2707,3154; 3520,3821 hp 73; 2684,3114; 2393,2655; 599,2248; 498,2272; 712,2134; 819,2028;
    883,1964; 968,1914; 608,144; 608,624; 608,528; 384,464
  - 14 goliath at 3497,3905 hp 111; 3497,3937 hp 78; 3476,3789 hp 87; 3423,4004 hp 63; 3479,3463 hp 111;
    3491,3854 hp 110; 3416,3834 hp 121; 3147,3710; 3242,3792; 2702,3077; 2656,3001; 384,656; 608,240;
    384,560
  - siege tank at 2631,3264
  - 61 SCV at 314,1507; 304,187 hp 57; 328,2701; 138,308; 247,1416; 1236,220; 139,181; 244,1556; 257,1469;
    171,1509; 139,350 hp 59; 328,107; 1172,107; 395,2659; 107,284 hp 37; 139,308; 304,107; 275,2794; 491,122;
    171,1509; 1124,173; 1124,107; 1172,75; 107,284; 252,1338; 139,122; 1060,171; 154,147; 1000,128; 110,286
    hp 57; 1041,107; 3327,3769 hp 27; 1204,203; 206,211; 1133,227; 182,211; 1124,107; 107,174; 1187,110;
    1226,139; 1124,179; 139,212 hp 57; 1236,220; 3402,3748 hp 43; 207,170; 966,783; 1232,220; 1128,227;
    107,235; 156,1395; 216,212; 164,1278; 316,1509; 164,1323; 139,1396; 173,284; 217,287; 171,1425; 171,1524;
    260,1445; 256,1459
  - science vessel at 384,848
  - 23 spider mine at 1161,726; 1041,643; 1201,663; 392,1599; 394,1572; 450,1484; 457,1588; 500,1420;
    467,1447; 510,1361; 460,1341; 1018,665; 1008,624; 1074,668; 1076,610; 1251,546; 1211,647; 1065,647;
    1206,566; 2197,2390; 2363,2797; 2189,2527; 2355,2679
  - 3 sieged tank at 3525,3767 hp 140; 3514,3707 hp 131; 3555,3822 hp 118
  - 3 command center at 288,240 hp 1498; 1056,240; 320,1392
  - 3 comsat station at 384,256 hp 494 energy 72; 1152,256 energy 122; 416,1408 energy 133
  - 19 supply depot at 304,352 hp 485; 240,416 hp 476; 144,416; 48,608; 48,544; 48,32; 48,480; 144,480;
    144,544; 240,480; 48,672; 48,736; 144,608; 240,544; 144,672; 240,608; 48,800; 240,672; 144,800
  - 3 refinery at 288,64; 992,64; 96,1280
  - academy at 48,416
  - 7 factory at 384,464 hp 1217; 608,240 hp 1235; 608,144 hp 1247; 384,560 hp 1234; 608,528 hp 1236;
    608,624; 384,656
  - starport at 384,848
  - control tower at 480,864
  - science facility at 384,752
  - machine shop at 480,480 hp 668
  - 2 armory at 144,32; 1200,352
  - 6 missile turret at 1152,192; 192,256; 256,160; 1088,320; 288,1472; 384,1472
  - bunker at 1136,448
neutrals:
- 96,144 left 228; 4000,3760 left 420; 4000,3824 left 452; 4000,3856 left 452; 4000,3952 left 308; 96,336
  left 196; 64,272 left 260; 64,240 left 324; 96,208 left 60; 96,112 left 348; 4000,3728 left 428; 4000,3984
  left 580; 4032,3792 left 668; 4032,3888 left 692; 96,368 left 556; 4032,3920 left 684; 64,304 left 444;
  64,176 left 604; 288,64 left 1872; 3808,3680 left 2504; 2848,3760 left 4; 2976,3984 left 1028; 2848,3824
  left 972; 2848,3888 left 980; 2816,3856 left 1188; 2944,4016 left 1260; 2880,3984 left 956; 2848,3952
  left 932; 1120,80 left 516; 3104,4000 left 3768; 1248,304 gone; 1280,240 left 660; 1280,208 left 652;
  1248,176 left 612; 1184,48 left 764; 1216,80 left 660; 1248,112 left 724; 992,64 left 3000; 3968,2736
  left 1124; 3968,2672 left 1140; 3968,2608 left 1108; 3872,2544 left 1220; 4000,2704 left 1220; 3744,2576
  left 980; 3904,2576 left 900; 3776,2544 left 1196; 4000,1392 left 1300; 3776,1552 left 1236; 3872,1552
  left 1292; 3968,1520 left 1188; 4000,1456 left 1268; 3968,1424 left 1204; 1248,3824 left 1292; 3840,1584
  left 1284; 3936,1552 left 1252; 1248,3792 left 1332; 1280,3856 left 1468; 1152,4016 left 1476; 992,4000
  left 4336; 1184,3984 left 1484; 4000,2848 left 4232; 4000,1280 left 4296; 1280,3920 left 1476; 1248,3952
  left 1348; 320,1584 left 1308; 256,1584 left 1324; 288,1552 left 1276; 160,1552 left 1316; 128,1520
  left 1316; 128,1488 left 1292; 128,1424 left 1276; 96,1392 left 1332; 96,1280 left 4464
known:
  opening: 12 hatch
  plan: mutalisks into lurkers
  stage: 3
  their_start: 288,240
  units:
  - marine at 1158,538 seen 3:04 since 2:52 missing
  - 3 vulture at 3520,3821 hp 73 since 13:00; 2684,3114 since 13:01; 2707,3154 since 13:06
  - 11 goliath at 3497,3905 hp 111 since 10:38; 3423,4004 hp 63 since 12:15; 3476,3789 hp 87 since 12:16;
    3497,3937 hp 78 since 12:23; 3491,3854 hp 110 since 12:37; 3416,3834 hp 121 since 12:43; 3506,3505
    hp 111 seen 13:08 since 12:29 missing; 2751,3358 seen 13:05 since 12:51 missing; 3047,3527 seen 13:05
    since 12:52; 2688,3027 seen 13:09 since 13:00; 2629,2940 seen 13:09 since 13:07
  - siege tank at 2631,3264 since 13:00
  - 32 SCV at 3327,3769 hp 27 since 7:03; 3402,3748 hp 43 since 10:45; 1035,3534 seen 2:58 since 2:50
    missing; 429,439 seen 2:56 since 2:52 missing; 346,172 seen 7:03 since 2:52 missing; 174,292 seen
    2:54 since 2:53 missing; 1195,193 seen 9:56 since 2:53; 143,319 hp 59 seen 7:04 since 2:53; 171,339
    seen 2:55 since 2:53 missing; 203,303 hp 37 seen 8:45 since 2:54 missing; 205,214 seen 2:55 missing;
    140,284 seen 7:02 since 2:55 missing; 1244,367 seen 9:56 since 2:55; 164,338 hp 57 seen 7:04 since
    7:01; 287,501 seen 8:48 since 7:01; 159,284 seen 7:04 since 7:01; 139,235 seen 7:02 missing; 171,211
    seen 7:03 since 7:02 missing; 211,203 seen 7:03 since 7:02 missing; 209,209 seen 7:04 since 7:02;
    344,187 seen 7:04 since 7:03; 204,284 seen 8:48 since 7:39 missing; 748,493 seen 8:10 since 8:06 missing;
    1028,315 seen 8:11 since 8:07; 203,290 hp 57 seen 8:47 since 8:43 missing; 203,284 seen 8:47 missing;
    203,284 seen 8:49; 1166,376 seen 9:54 since 9:53 missing; 1167,220 seen 9:54 since 9:53 missing; 1236,203
    seen 9:56 since 9:53; 1235,220 seen 9:56 since 9:55; 1210,203 seen 9:56
  - 3 sieged tank at 3514,3707 hp 131 since 11:10; 3525,3767 hp 140 since 10:38; 3555,3822 hp 118 since
    11:05
  - 2 command center at 288,240 hp 1498 seen 8:48 since 2:52; 1056,240 seen 8:11 since 8:08
  - 2 comsat station at 384,256 hp 494 seen 8:48 since 8:42; 1152,256 seen 9:56 since 9:54
  - 4 supply depot at 304,352 hp 485 seen 8:48 since 2:52; 240,416 hp 476 seen 8:48 since 2:53; 144,416
    seen 7:04 since 6:55; 240,480 seen 8:48 since 8:40 unfinished
  - refinery at 288,64 seen 2:56 since 2:53
  - barracks at 3172,3265 seen 13:00 since 2:51
  - 5 factory at 384,464 hp 1217 seen 8:53 since 2:51; 608,240 hp 1235 seen 8:48 since 6:55; 608,144 hp
    1247 seen 8:48 since 7:00; 384,560 hp 1234 seen 8:53 since 7:36; 608,528 hp 1236 seen 8:53 since 7:42
  - machine shop at 480,480 hp 668 seen 8:53 since 6:50
  - engineering bay at 1444,323 hp 724 seen 10:00 since 9:48
  - 3 missile turret at 192,256 seen 8:48 since 7:01; 1088,320 seen 8:48 since 8:05; 1152,192 seen 9:56
    since 9:54
  - bunker at 1136,448 seen 9:56 since 6:30
  killed:
  - vulture since 4:00 died 4:47; since 4:43 died 4:51; since 5:16 died 6:15; since 10:35 died 12:48;
    since 12:04 died 12:49; since 12:20 died 12:51; since 12:23 died 13:05
  - goliath since 6:53 died 6:59; since 7:40 died 11:13; since 8:09 died 11:15; since 10:38 died 11:50;
    since 6:56 died 11:51; since 10:38 died 11:51; since 8:15 died 11:52; since 6:53 died 11:53; since
    9:54 died 11:54; since 10:38 died 11:54; since 9:48 died 11:56; since 8:48 died 11:56; since 11:08
    died 11:57; since 8:05 died 11:57; since 10:38 died 11:58; since 8:05 died 11:58; since 8:42 died
    11:58; since 11:01 died 11:59; since 11:31 died 12:00; since 8:05 died 12:00; since 8:41 died 12:03;
    since 9:58 died 12:04; since 6:32 died 12:17; since 8:05 died 12:18; since 9:55 died 12:19; since
    10:39 died 12:24; since 11:05 died 12:26; since 12:03 died 12:30; since 11:41 died 12:33; since 11:33
    died 12:37; since 10:00 died 12:39; since 8:05 died 13:08
  - SCV since 2:30 died 3:52; since 6:58 died 8:45
  - spider mine since 12:47 died 12:47
  - sieged tank since 8:29 died 12:51; since 12:17 died 13:05
  looks:
  - '2:51'
  - 6:53 to 7:03
  - '8:03'
  - 8:34 to 8:44
  contacts:
  - 2:51 to 3:01
  - 3:51 to 4:01
  - '4:22'
  - '4:42'
  - '5:12'
  - 5:32 to 6:33
  - 6:53 to 7:03
  - 7:33 to 7:43
  - 8:03 to 8:44
  - 9:44 to 13:06
