version: 1
about: 16 mutalisks, 1 zergling against 11 goliaths
map: (4)Roadrunner
time: '12:46'
length: 0:45
opponent: SAIDA
original:
  killed: 150
  lost: 1075
left_out:
- 'finished early: 1 hatchery, 1 goliath, 1 supply depot, 1 vulture, 1 extractor, 2 zerglings'
- 'undone and refunded: 3 hydralisks, 2 goliaths, 1 starport, 1 sunken colony, 1 vulture, 1 zergling'
- 'in the air: 1 barracks, 1 engineering bay'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,1168
  minerals: 588
  gas: 460
  research:
  - flyer attacks
  - metabolic boost
  units:
  - 4 zergling at 1269,2326; 2935,2060; 3740,1159; 3740,1159
  - 2 hydralisk at 3503,1950; 3739,1926
  - 50 drone at 3251,2005; 3988,1931; 3953,1262; 3869,1131; 3917,1289; 3988,1867; 3988,2859; 4020,2996;
    4020,2868; 3904,1989; 3869,1212; 3988,1131; 3898,1862; 3988,1195; 3956,1195; 3053,273; 3956,2004;
    3950,3034; 3988,2919; 3959,3025; 3901,2986; 3974,1068; 3993,2923; 3915,1835; 3952,1080; 3984,3044;
    3956,1300; 3903,1997; 3956,1236; 3865,1835; 3867,1036; 3971,2874; 3956,1867; 3977,1131; 3956,1924;
    3996,2987; 3866,1895; 2957,271; 3988,2004; 3869,1940; 3840,1035; 3037,292; 3960,3024; 2964,171; 3925,1300;
    3056,242; 2850,839; 3840,1124; 3124,267; 3988,3068
  - 13 overlord at 3656,1931; 3820,2969; 3808,1168; 3770,2014; 2976,336; 3888,1235; 3725,1272; 3788,1326;
    3744,1221; 3860,1294; 3737,1350; 3744,1273; 3784,2781
  - 17 mutalisk at 1356,2339 hp 99; 1754,2359 hp 34; 1279,2276 hp 25; 1338,2253 hp 116; 1384,2269 hp 109;
    1396,2318; 1329,2328 hp 34; 1376,2326 hp 75; 1333,2218 hp 92; 1390,2314; 1297,2321 hp 72; 1303,2332
    hp 70; 1371,2323 hp 109; 1389,2332 hp 90; 1382,2304 hp 18; 1364,2265 hp 118; 1241,2282 hp 70
  - 5 hatchery at 3808,1968; 2976,336; 3840,2960; 3520,1904; 1760,240
  - lair at 3808,1168
  - hydralisk den at 3696,1248
  - spire at 3648,1120
  - spawning pool at 3696,1056
  - creep colony at 2880,352
  - 3 sunken colony at 3712,1984; 3872,1312; 3744,2944
  - 4 extractor at 3808,992; 3840,1792; 3904,3136; 3200,352
theirs:
  start: 288,2928
  minerals: 1009
  gas: 275
  research:
  - spider mines
  - siege mode
  - vehicle weapons
  - ion thrusters
  - charon boosters
  units:
  - 2 marine at 464,2144; 464,2144
  - vulture at 288,2640
  - 26 goliath at 520,2378; 469,2538; 927,2022; 492,2436; 231,2701; 1009,2016; 859,2045; 376,2601 hp 84;
    963,2193 hp 84; 727,2049; 512,2202; 892,2036; 816,2056; 777,2056; 856,2180; 752,2176; 1098,2057; 550,2177;
    484,2236; 524,2459; 449,2712 hp 89; 474,2469; 430,2487; 651,2177; 592,2714; 512,2608
  - 4 siege tank at 416,2104; 178,2336; 468,2326; 534,2502
  - 46 SCV at 203,2972 hp 2; 284,2213 hp 5; 228,2264 hp 20; 139,2183 hp 30; 139,2955 hp 4; 125,2830 hp
    24; 218,2239 hp 25; 139,3060 hp 54; 320,2875 hp 5; 107,2971 hp 55; 164,2923; 708,2880; 139,2891 hp
    58; 445,2660; 159,2893 hp 58; 217,2213; 139,2292; 129,2972 hp 59; 139,2203; 134,2827 hp 59; 205,2292;
    139,3060 hp 59; 107,2996 hp 59; 699,2199; 445,2660; 218,2204; 344,2795; 202,2204; 297,2795 hp 50;
    107,2132; 149,3033; 139,2280; 107,2900 hp 49; 164,2200; 139,2996; 202,2132; 107,2196; 107,2891; 324,1500
    hp 46; 218,3365; 139,2123; 107,2251; 209,2132; 107,2827; 144,2900; 139,2808
  - 2 command center at 288,2928 hp 1492; 288,2160
  - 2 comsat station at 384,2176 energy 19; 384,2944 energy 114
  - 15 supply depot at 304,3040; 240,3168; 336,3168; 48,3296; 48,3168; 144,3232; 48,3424; 48,3360; 144,3424;
    240,3232; 144,3296; 144,3360; 240,3296; 336,3232; 240,3360
  - 2 refinery at 288,2752 hp 748; 256,2336
  - academy at 48,3232
  - 5 factory at 512,2896 hp 1172; 512,2992 hp 1174; 288,2640 hp 1239; 64,2672; 512,2608 hp 1156
  - machine shop at 608,2912 hp 582
  - armory at 144,3168
  - 5 missile turret at 256,2240; 192,2176; 256,2848; 192,2944; 224,1056
  - bunker at 464,2144
neutrals:
- 128,3088 left 348; 96,3024 left 316; 96,2864 left 236; 3968,1328 left 684; 4000,1296 left 588; 4000,1264
  left 636; 4000,1168 left 636; 4000,1104 left 628; 96,2928 left 204; 64,2896 left 364; 4000,1040 left
  756; 64,2960 left 420; 4032,1200 left 988; 4032,1136 left 756; 96,2800 left 540; 4032,1072 left 1180;
  96,3056 left 668; 64,2832 left 796; 3808,992 left 2832; 288,2752 left 2192; 4000,2032 left 908; 4000,1904
  left 948; 4000,1968 left 940; 4000,1840 left 932; 3968,1808 left 1012; 4032,2000 left 1300; 96,2160
  left 820; 128,2320 left 868; 3840,1792 left 3704; 64,2128 left 940; 96,2096 left 884; 96,2224 left 820;
  64,2192 left 1060; 96,2288 left 988; 64,2256 left 1052; 256,2336 left 3728; 4032,2960 left 1276; 4032,2896
  left 1268; 4032,3024 left 1252; 4032,3056 left 1260; 4032,1936 left 1324; 4032,1872 left 1380; 4032,2832
  left 1284; 4064,2864 left 1380; 4064,2992 left 1372; 3904,3136 left 4896; 2912,176 left 1484; 3168,208
  left 1492; 3136,176 left 1484
known:
  opening: 9 pool speed
  plan: mutalisks into lurkers
  stage: 3
  their_start: 288,2928
  units:
  - 2 marine at 199,2910 seen 3:46 since 3:32 missing; 190,2885 seen 3:46 since 3:32 missing
  - 22 goliath at 963,2193 hp 84 since 10:22; 1098,2057 since 11:28; 642,2636 seen 12:27 since 8:20; 389,2710
    seen 12:27 since 8:54; 638,2679 seen 12:27 since 9:33; 520,2088 seen 11:45 since 9:55 missing; 513,2121
    seen 11:45 since 9:57 missing; 474,2817 hp 84 seen 12:27 since 10:08; 581,2552 seen 12:27 since 10:26;
    513,2157 seen 12:06 since 10:30; 464,2360 hp 122 seen 11:35 since 10:33 missing; 457,2084 seen 11:32
    since 11:30; 259,2075 seen 12:06 since 11:30; 534,2089 seen 12:10 since 11:30; 384,2657 seen 11:36
    since 11:30 missing; 360,2336 seen 11:32 since 11:31; 436,2104 seen 12:08 since 11:32 missing; 554,2122
    seen 12:10 since 12:04; 478,2706 hp 89 seen 12:27 since 12:18; 533,2796 seen 12:27 since 12:18; 413,2673
    seen 12:27 since 12:21; 435,2711 seen 12:27 since 12:23
  - siege tank at 656,2696 seen 11:36 missing
  - 32 SCV at 139,2994 hp 2 seen 12:26 since 3:21 missing; 205,2827 hp 24 seen 12:23 since 3:22 missing;
    171,2899 hp 4 seen 12:23 since 3:22 missing; 395,2324 hp 5 seen 8:01 since 3:30 missing; 107,2981
    hp 30 seen 3:46 since 3:32; 145,2984 hp 20 seen 3:41 since 3:32 missing; 139,3000 hp 54 seen 12:27
    since 3:32; 139,2915 hp 25 seen 3:46 since 3:35 missing; 344,2875 hp 5 seen 12:27 since 3:44; 140,2900
    hp 49 seen 12:22 since 9:27; 356,2650 hp 58 seen 12:27 since 9:31; 274,2802 seen 12:27 since 9:31;
    140,2972 hp 59 seen 12:26 since 9:32 missing; 297,2795 seen 12:27 since 9:32; 207,2887 hp 59 seen
    12:23 since 9:32 missing; 212,2899 hp 58 seen 12:27 since 9:33; 139,2996 seen 12:27 since 9:33; 147,3017
    hp 59 seen 12:24 since 9:33; 320,2795 hp 50 seen 12:25 since 9:34 missing; 139,2955 hp 55 seen 12:24
    since 10:08 missing; 170,3018 hp 59 seen 12:24 since 10:08 missing; 204,2856 seen 12:24 since 10:08
    missing; 172,3019 seen 12:25 since 10:09 missing; 173,2854 seen 10:12 since 10:10 missing; 147,2880
    seen 12:23 since 10:11; 267,1251 hp 46 seen 11:56 since 11:27 missing; 284,2213 seen 11:32; 327,2556
    seen 12:27 since 12:04; 209,2900 seen 12:27 since 12:21; 146,2923 seen 12:23 since 12:22 missing;
    269,2588 seen 12:26 since 12:23 missing; 315,2588 seen 12:27 since 12:24
  - 2 sieged tank at 363,2103 seen 12:06 since 10:29; 621,2488 seen 12:27 since 12:15
  - 2 command center at 288,2928 hp 1492 seen 12:27 since 3:22; 288,2160 seen 12:06 since 11:32
  - 2 comsat station at 384,2944 seen 12:27 since 8:53; 384,2176 seen 11:32 since 11:30
  - 2 supply depot at 304,3040 seen 12:27 since 3:32; 336,3168 seen 12:23 since 3:39
  - 2 refinery at 288,2752 hp 748 seen 12:27 since 3:21; 256,2336 seen 11:32 since 11:31
  - barracks at 448,2768 hp 935 seen 12:27 since 3:21
  - 4 factory at 512,2896 hp 1172 seen 12:27 since 3:22; 512,2992 hp 1174 seen 12:27 since 7:32; 288,2640
    hp 1239 seen 12:27 since 8:18; 512,2608 hp 1156 seen 12:27 since 9:27
  - machine shop at 608,2912 hp 582 seen 12:27 since 7:31
  - 3 missile turret at 192,2944 seen 12:27 since 9:31; 256,2848 seen 12:27 since 8:19; 256,2240 seen
    11:32
  - bunker at 464,2144 seen 12:10 since 3:58
  killed:
  - vulture since 3:50 died 4:37; since 4:35 died 5:52; since 5:51 died 5:56; since 5:51 died 5:58; since
    7:04 died 9:43; since 6:06 died 10:27
  - goliath since 7:32 died 7:39; since 7:39 died 7:46; since 8:53 died 9:31; since 9:25 died 10:06; since
    8:18 died 10:07; since 9:51 died 10:08; since 9:28 died 10:09; since 11:26 died 11:30; since 12:03
    died 12:04; since 12:17 died 12:18; since 12:18 died 12:21; since 10:07 died 12:21
  - SCV since 2:50 died 2:53; since 3:22 died 3:33; since 3:30 died 3:35; since 3:24 died 3:36; since
    3:29 died 3:37; since 3:30 died 3:40; since 3:32 died 3:41; since 3:16 died 4:12; since 3:31 died
    10:06; since 3:32 died 11:26; since 9:33 died 11:45; since 11:37 died 11:46; since 12:02 died 12:03;
    since 3:25 died 12:20
  - spider mine since 7:07 died 7:08; since 7:07 died 7:08; since 7:07 died 7:08; since 7:07 died 7:09;
    since 7:07 died 7:09; since 7:15 died 7:15
  - sieged tank since 11:27 died 11:31
  looks:
  - 3:21 to 3:41
  - '8:13'
  - '8:54'
  - 9:24 to 9:34
  - '10:04'
  - '10:24'
  - 11:15 to 11:45
  - 12:05 to 12:25
  contacts:
  - 3:31 to 4:42
  - 5:42 to 6:12
  - 7:03 to 7:43
  - 8:03 to 8:24
  - 8:44 to 10:24
  - 11:25 to 11:35
  - 11:55 to 12:46
