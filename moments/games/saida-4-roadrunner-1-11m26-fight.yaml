version: 1
about: 14 mutalisks against 20 goliaths, 2 siege tanks, 1 bunker, ...
map: (4)Roadrunner
time: '11:26'
length: 0:45
opponent: SAIDA
original:
  killed: 775
  lost: 200
left_out:
- 'undone and refunded: 1 command center, 1 hatchery, 3 drones, 1 goliath, 1 overlord, 1 supply depot,
  ...'
- 'finished early: 1 siege tank, 1 mutalisk, 1 goliath, 2 drones, 1 supply depot, 1 SCV'
- 'in the air: 1 engineering bay'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,1168
  minerals: 617
  gas: 410
  research:
  - flyer attacks
  - metabolic boost
  units:
  - 6 larva at 3745,1203; 3753,2011; 3564,1945; 3835,2025; 3751,1148; 3530,1952
  - 2 zergling at 1088,3653; 304,1182
  - 30 drone at 3988,2932; 3988,1931; 3956,1276; 3956,1131; 3897,1266; 3988,1867; 3988,2852; 4020,2996;
    4020,2868; 2976,336; 3869,1995; 3947,1226; 3988,1131; 3956,1860; 3938,1178; 3917,1193; 3676,1410;
    3868,1924; 3956,2004; 3901,2923; 3988,2996; 3901,2978; 3988,2004; 3880,1880; 3956,1067; 3988,3054;
    3568,1963; 3920,1124; 3777,2976; 3749,1936
  - 10 overlord at 3656,1931; 3820,2969; 3808,1168; 3772,2013; 3531,855; 3888,1168; 3726,1204; 3792,1263;
    3857,1230; 3744,1204
  - 20 mutalisk at 1021,2696 hp 113; 911,2649 hp 44; 915,2699; 907,2675; 1008,2640; 950,2674; 3821,2015;
    961,2669 hp 67; 1177,2597 hp 73; 1187,2613 hp 114; 1026,2644 hp 54; 913,2650; 1182,2599 hp 40; 1000,2686;
    1039,2650; 1058,2612; 1048,2664; 1076,2612; 1684,2467; 904,2648
  - 3 hatchery at 3808,1968; 3840,2960; 3520,1904
  - lair at 3808,1168
  - hydralisk den at 3696,1248
  - spire at 3648,1120
  - spawning pool at 3696,1056
  - 3 sunken colony at 3712,1984; 3872,1312; 3744,2944
  - 3 extractor at 3808,992; 3840,1792; 3904,3136
theirs:
  start: 288,2928
  minerals: 877
  gas: 304
  research:
  - spider mines
  - siege mode
  - charon boosters
  units:
  - 2 marine at 464,2144; 464,2144
  - 22 goliath at 512,2464 hp 100; 315,2284 hp 114; 432,2177; 286,2456 hp 122; 289,2832 hp 124; 368,2218;
    336,2218; 541,2497 hp 35; 321,2864 hp 120; 416,2144 hp 80; 384,2400; 432,2218; 384,2144; 299,2103;
    434,2250; 400,2218; 400,2250; 626,2577; 525,2378; 429,2562; 214,2712; 512,2992
  - siege tank at 512,2896
  - 45 SCV at 139,2900 hp 2; 228,2292 hp 5; 284,2213 hp 20; 304,2795 hp 10; 139,2183 hp 30; 178,2897 hp
    4; 139,2891 hp 25; 139,2277 hp 25; 139,3060 hp 54; 328,2875 hp 38; 161,2848 hp 57; 107,2196; 202,2900;
    139,2891; 169,2972; 149,2974 hp 58; 107,2827; 139,2292; 107,2972 hp 59; 130,1100; 139,2204; 135,2827;
    284,2241; 112,3382; 139,3039 hp 59; 107,2251; 290,3311; 218,2204; 109,2828; 139,2204; 304,2795; 107,2127;
    218,2975; 159,2125; 107,2900 hp 49; 206,2224; 139,2996; 107,2132; 218,2210; 218,2204; 164,2213; 612,2604;
    184,3033; 139,2107; 288,2928
  - 2 sieged tank at 365,2095; 652,2480
  - 2 command center at 288,2928 hp 1496; 288,2160
  - 2 comsat station at 384,2176 energy 9; 384,2944 energy 154
  - 12 supply depot at 304,3040; 240,3168; 336,3168; 48,3296; 48,3168; 144,3232; 48,3424; 48,3360; 144,3424;
    240,3232; 144,3296; 144,3360
  - 2 refinery at 288,2752; 256,2336
  - barracks at 448,2768 hp 942
  - academy at 48,3232
  - 5 factory at 512,2896 hp 1205; 512,2992 hp 1181; 288,2640; 64,2672; 512,2608 hp 1243
  - machine shop at 608,2912 hp 582
  - armory at 144,3168
  - 4 missile turret at 256,2240; 192,2176; 256,2848; 192,2944
  - bunker at 464,2144
neutrals:
- 128,3088 left 484; 96,3024 left 444; 96,2864 left 396; 3968,1328 left 796; 4000,1296 left 724; 4000,1264
  left 788; 4000,1168 left 732; 4000,1104 left 724; 96,2928 left 348; 64,2896 left 484; 4000,1040 left
  860; 64,2960 left 564; 4032,1200 left 1060; 4032,1136 left 844; 96,2800 left 676; 4032,1072 left 1244;
  96,3056 left 780; 64,2832 left 924; 3808,992 left 2984; 288,2752 left 2600; 4000,2032 left 1068; 4000,1904
  left 1052; 4000,1968 left 1044; 4000,1840 left 1060; 3968,1808 left 1140; 4032,2000 left 1388; 96,2160
  left 972; 128,2320 left 1020; 3840,1792 left 3856; 64,2128 left 1100; 96,2096 left 1036; 96,2224 left
  980; 64,2192 left 1196; 96,2288 left 1132; 64,2256 left 1172; 256,2336 left 4080; 4032,2960 left 1388;
  4032,2896 left 1372; 4032,3024 left 1404; 4032,3056 left 1404; 4032,1936 left 1452; 4032,1872 left 1460;
  4032,2832 left 1452; 4064,2864 left 1460; 4064,2992 left 1460
known:
  opening: 9 pool speed
  plan: mutalisks into lurkers
  stage: 3
  attacking: true
  their_start: 288,2928
  units:
  - 2 marine at 199,2910 seen 3:46 since 3:32 missing; 190,2885 seen 3:46 since 3:32 missing
  - 11 goliath at 395,2818 hp 100 seen 10:34 since 8:20; 456,2352 hp 114 seen 10:31 since 8:54 missing;
    337,2812 hp 122 seen 10:34 since 9:33; 585,2610 seen 10:00 since 9:55 missing; 592,2808 seen 10:00
    since 9:57 missing; 357,2849 hp 120 seen 10:34 since 10:07; 365,2780 hp 35 seen 10:34 since 10:08;
    352,2480 hp 80 seen 10:29 since 10:22; 305,2833 hp 124 seen 10:32 since 10:26 missing; 480,2468 seen
    10:34 since 10:30; 306,2800 seen 10:33 missing
  - siege tank at 589,2656 seen 10:34 since 10:29
  - 27 SCV at 130,1100 since 9:33; 172,2841 hp 2 seen 10:11 since 3:21 missing; 192,2972 hp 25 seen 10:12
    since 3:22; 213,2896 hp 4 seen 10:12 since 3:22; 299,2850 hp 10 seen 10:33 since 3:25 missing; 395,2324
    hp 5 seen 8:01 since 3:30 missing; 107,2981 hp 30 seen 3:46 since 3:32; 145,2984 hp 20 seen 3:41 since
    3:32 missing; 147,3005 hp 54 seen 10:12 since 3:32; 139,2915 hp 25 seen 3:46 since 3:35 missing; 299,2851
    hp 38 seen 10:34 since 3:44; 156,2701 hp 49 seen 10:09 since 9:27 missing; 139,2979 hp 58 seen 10:12
    since 9:31; 171,2899 seen 10:11 since 9:31 missing; 140,2972 hp 59 seen 10:09 since 9:32 missing;
    142,2927 seen 10:11 since 9:32 missing; 148,2923 seen 10:11 since 9:32 missing; 193,2897 seen 10:12
    since 9:33; 172,3019 seen 9:35 since 9:33 missing; 139,2996 seen 10:12 since 9:33; 320,2795 seen 10:32
    since 9:34 missing; 203,2897 hp 57 seen 10:08 missing; 162,3014 hp 59 seen 10:12 since 10:08; 171,3037
    seen 10:10 since 10:08 missing; 173,3017 seen 10:11 since 10:09 missing; 173,2854 seen 10:12 since
    10:10 missing; 218,2972 seen 10:12 since 10:11
  - 2 command center at 256,1136 hp 535 since 11:25 unfinished; 288,2928 hp 1496 seen 10:34 since 3:22
  - comsat station at 384,2944 seen 10:29 since 8:53
  - 2 supply depot at 304,3040 seen 10:12 since 3:32; 336,3168 seen 10:08 since 3:39
  - refinery at 288,2752 seen 10:34 since 3:21
  - barracks at 448,2768 hp 942 seen 10:34 since 3:21
  - 4 factory at 512,2896 hp 1205 seen 10:34 since 3:22; 512,2992 hp 1181 seen 10:34 since 7:32; 288,2640
    seen 10:29 since 8:18; 512,2608 hp 1243 seen 10:34 since 9:27
  - machine shop at 608,2912 hp 582 seen 10:34 since 7:31
  - 3 missile turret at 160,1152 hp 61 since 11:25 unfinished; 192,2944 seen 10:12 since 9:31; 256,2848
    seen 10:29 since 8:19
  - bunker at 464,2144 seen 7:33 since 3:58
  killed:
  - vulture since 3:50 died 4:37; since 4:35 died 5:52; since 5:51 died 5:56; since 5:51 died 5:58; since
    7:04 died 9:43; since 6:06 died 10:27
  - goliath since 7:32 died 7:39; since 7:39 died 7:46; since 8:53 died 9:31; since 9:25 died 10:06; since
    8:18 died 10:07; since 9:51 died 10:08; since 9:28 died 10:09
  - SCV since 2:50 died 2:53; since 3:22 died 3:33; since 3:30 died 3:35; since 3:24 died 3:36; since
    3:29 died 3:37; since 3:30 died 3:40; since 3:32 died 3:41; since 3:16 died 4:12; since 3:31 died
    10:06; since 3:32 died 11:26
  - spider mine since 7:07 died 7:08; since 7:07 died 7:08; since 7:07 died 7:08; since 7:07 died 7:09;
    since 7:07 died 7:09; since 7:15 died 7:15
  looks:
  - 3:21 to 3:41
  - '8:13'
  - '8:54'
  - 9:24 to 9:34
  - '10:04'
  - '10:24'
  - 11:15 to 11:25
  contacts:
  - 3:31 to 4:42
  - 5:42 to 6:12
  - 7:03 to 7:43
  - 8:03 to 8:24
  - 8:44 to 10:24
