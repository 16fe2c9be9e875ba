version: 1
about: 13 mutalisks, 3 hydralisks, 2 sunken colonies, ... against 19 goliaths, 2 siege tanks, 2 vultures
map: (4)Roadrunner
time: '14:11'
length: 0:45
opponent: SAIDA
original:
  killed: 1100
  lost: 1925
left_out:
- 'finished early: 1 hatchery, 2 goliaths, 8 zerglings, 1 hydralisk, 1 vulture'
- 'undone and refunded: 2 mutalisks, 1 science facility, 2 vultures, 1 armory, 1 hydralisk, 1 refinery,
  ...'
- 'in the air: 1 barracks, 1 engineering bay'
- 'above ground, though burrowed: 10 spider mines'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,1168
  minerals: 418
  gas: 730
  research:
  - flyer carapace
  - flyer attacks
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  units:
  - 18 zergling at 3943,2001 hp 23; 3841,1921 hp 31; 3930,1981; 3940,2042 hp 18; 3917,1874; 3932,1903;
    1711,301; 1711,301; 3783,2976; 3783,2976; 3817,2048; 3949,2061; 2956,1428; 3041,309; 3041,309; 3751,1136;
    3751,1136; 3856,2032
  - 10 hydralisk at 4042,2047 hp 59; 3887,1900; 3957,2023 hp 73; 2901,1322 hp 25; 2556,1671 hp 42; 2889,830;
    3834,1213; 1832,727; 3906,2911; 3789,2029
  - 45 drone at 3136,395; 3956,1131; 3865,1835; 3956,1236; 3956,1273; 3986,2860; 3995,2991; 3970,2884;
    3876,1140; 3840,1035; 3988,1140; 3894,1125; 3956,1140; 3037,380; 3854,3092; 3988,3004; 3988,2923;
    3880,3021; 3950,2977; 3864,1038; 3988,2902; 1763,107; 3869,1208; 3988,3038; 3868,1921; 3924,1300;
    3912,1107; 3988,2854; 3956,1062; 3843,1119; 3973,1073; 3854,3014; 1844,107; 2955,203; 3988,1195; 3988,2934;
    3897,1266; 3124,357; 4020,2996; 1611,171; 3945,1142; 3051,171; 3037,203; 3956,1268; 3901,3004
  - 15 overlord at 3764,1911; 3820,2969; 3808,1168; 3835,1918; 2976,336; 3918,1942; 3797,1943; 3805,2036;
    1760,240; 3884,2059; 3796,1905; 3792,1967; 3813,1870; 3859,2011; 3858,1848
  - 13 mutalisk at 3872,1979 hp 44; 3906,1958 hp 91; 3909,1971 hp 40; 3910,1974 hp 55; 3911,1962 hp 74;
    3911,1977 hp 90; 3911,1971; 3907,1957 hp 60; 3910,1976 hp 67; 3881,1993 hp 98; 3876,1986 hp 118; 3888,1964;
    3851,1928
  - 5 hatchery at 3808,1968 hp 1215; 2976,336; 3840,2960; 1760,240; 3552,1104
  - lair at 3808,1168
  - hydralisk den at 3696,1248
  - evolution chamber at 3696,1184
  - spire at 3648,1120
  - spawning pool at 3696,1056
  - 6 sunken colony at 3872,1312; 3904,2080; 3744,2944; 3840,2112; 2880,352; 1856,256
  - 4 extractor at 3808,992; 3840,1792; 3904,3136; 3200,352
theirs:
  start: 288,2928
  minerals: 561
  gas: 239
  research:
  - spider mines
  - siege mode
  - vehicle weapons
  - ion thrusters
  - charon boosters
  units:
  - 2 marine at 464,2144; 464,2144
  - 5 vulture at 3189,3809; 3411,2122; 3332,1968; 411,1016; 512,2896
  - 32 goliath at 3411,2058; 3440,1946; 3530,2046; 3283,2141; 3305,2079; 3533,2181 hp 71; 2593,1668 hp
    124; 3430,2020; 3448,2088 hp 118; 3550,2099 hp 124; 3497,1917 hp 86; 3519,1969 hp 8; 3475,1964; 3371,2046;
    3519,2007 hp 89; 3365,1968; 3397,1968; 3462,2013 hp 86; 3304,2173; 3476,2213; 3231,2121; 3273,2106;
    3338,2048; 3348,2132; 2333,1732; 1591,2064; 1856,1992; 1940,1992; 671,2896; 425,2560; 64,2672; 512,2608
  - siege tank at 3022,2071
  - 57 SCV at 373,1774 hp 2; 228,2213 hp 5; 284,2292 hp 20; 139,2187 hp 30; 523,1942 hp 4; 221,1557 hp
    24; 132,1002 hp 25; 292,1692 hp 54; 328,2858 hp 5; 450,2296 hp 55; 173,2972; 205,2972; 138,2891 hp
    58; 139,2292; 508,2112 hp 58; 107,2251; 139,2292; 107,2891 hp 59; 139,2204; 139,2827 hp 59; 307,2282;
    218,2981 hp 59; 107,2836 hp 59; 3382,2142; 107,2196; 218,2132; 320,2795; 141,2213; 344,2804 hp 50;
    218,2132; 139,3038; 139,2280; 107,2900 hp 49; 3432,2154; 138,2996; 225,2082; 139,2196; 107,2899; 107,1060
    hp 46; 211,2221; 185,2129; 107,2251; 139,2123; 100,2625; 136,2955; 163,2836; 139,3060; 139,2891; 218,2972;
    153,2969; 197,2877; 129,2066; 298,2823; 427,2213; 321,2807; 411,2028; 164,2890
  - 11 spider mine at 513,2072; 528,2032; 496,1968; 2344,3827; 3179,3840; 514,2061; 394,1227; 252,1268;
    246,1267; 149,1259; 396,1012
  - 4 sieged tank at 3344,1936; 3456,2127 hp 90; 3342,2253; 2992,1424 hp 22
  - 3 command center at 288,2928 hp 1492; 288,2160; 256,1136
  - 2 comsat station at 384,2176 energy 82; 384,2944 energy 177
  - 18 supply depot at 304,3040; 240,3168; 336,3168; 48,3296; 48,3168; 144,3232; 48,3424; 48,3360; 144,3424;
    240,3232; 144,3296; 144,3360; 240,3296; 336,3232; 240,3360; 336,3296; 336,3360; 432,3232
  - 2 refinery at 288,2752 hp 748; 256,2336
  - academy at 48,3232
  - 5 factory at 512,2896 hp 1172; 512,2992 hp 1174; 288,2640 hp 1239; 64,2672; 512,2608 hp 1156
  - starport at 736,2864
  - control tower at 832,2880
  - machine shop at 608,2912 hp 582
  - armory at 144,3168
  - 6 missile turret at 256,2240; 192,2176; 256,2848; 192,2944; 224,1056; 160,1152
  - bunker at 464,2144
neutrals:
- 128,3088 left 196; 96,3024 left 156; 96,2864 left 84; 3968,1328 left 524; 4000,1296 left 452; 4000,1264
  left 500; 4000,1168 left 524; 4000,1104 left 508; 96,2928 left 52; 64,2896 left 212; 4000,1040 left
  636; 64,2960 left 276; 4032,1200 left 892; 4032,1136 left 644; 96,2800 left 388; 4032,1072 left 1100;
  96,3056 left 524; 64,2832 left 660; 3808,992 left 2472; 288,2752 left 1776; 4000,2032 left 852; 4000,1904
  left 900; 4000,1968 left 892; 4000,1840 left 884; 3968,1808 left 964; 4032,2000 left 1252; 96,2160 left
  652; 128,2320 left 716; 3840,1792 left 3536; 64,2128 left 780; 96,2096 left 724; 96,2224 left 660; 64,2192
  left 924; 96,2288 left 844; 64,2256 left 900; 256,2336 left 3368; 4032,2960 left 1124; 4032,2896 left
  1100; 4032,3024 left 1172; 4032,3056 left 1140; 4032,1936 left 1268; 4032,1872 left 1364; 4032,2832
  left 1116; 4064,2864 left 1300; 4064,2992 left 1204; 3904,3136 left 4608; 2912,176 left 1388; 3168,208
  left 1444; 3136,176 left 1468; 2976,144 left 1476; 3008,176 left 1412; 3040,144 left 1420; 3168,240
  left 1460; 3200,352 left 4760; 1856,80 left 1452; 1568,144 left 1452; 1760,80 left 1460
known:
  opening: 9 pool speed
  plan: mutalisks into lurkers
  stage: 3
  their_start: 288,2928
  units:
  - 2 marine at 199,2910 seen 3:46 since 3:32 missing; 190,2885 seen 3:46 since 3:32 missing
  - 2 vulture at 3332,1968; 3250,2097 seen 13:49 since 13:37 missing
  - 24 goliath at 3440,1946 since 8:54; 3530,2046 since 9:33; 3533,2181 hp 71 since 10:22; 2593,1668 hp
    124 since 10:33; 3550,2099 hp 124 since 11:30; 3497,1917 hp 86 since 11:30; 3519,1969 hp 8 since 11:30;
    3448,2088 hp 118 since 12:04; 3519,2007 hp 89 since 12:18; 3475,1964 since 12:21; 3365,1968 since
    12:23; 3462,2013 hp 86 since 12:50; 3397,1968 since 13:25; 2333,1732 since 14:09; 3410,2171 seen 13:57
    since 8:20 missing; 2349,1521 hp 84 seen 13:38 since 10:08 missing; 3169,2145 seen 13:47 since 10:26;
    3407,2029 since 10:30; 3166,2111 seen 13:47 since 12:18; 2199,1784 seen 13:38 since 13:22 missing;
    2139,1761 seen 13:38 since 13:23 missing; 2235,1662 seen 13:38 since 13:25 missing; 2310,1555 seen
    13:38 since 13:28 missing; 3437,2189 seen 14:00 since 13:35 missing
  - 34 SCV at 139,2994 hp 2 seen 12:26 since 3:21 missing; 205,2827 hp 24 seen 12:23 since 3:22 missing;
    171,2899 hp 4 seen 12:23 since 3:22 missing; 395,2324 hp 5 seen 8:01 since 3:30 missing; 107,2981
    hp 30 seen 3:46 since 3:32; 145,2984 hp 20 seen 3:41 since 3:32 missing; 139,3000 hp 54 seen 12:27
    since 3:32; 373,1774 hp 25 seen 13:05 since 3:35 missing; 344,2875 hp 5 seen 12:27 since 3:44; 140,2900
    hp 49 seen 12:22 since 9:27; 356,2650 hp 58 seen 12:27 since 9:31; 274,2802 seen 12:27 since 9:31;
    140,2972 hp 59 seen 12:26 since 9:32 missing; 297,2795 seen 12:27 since 9:32; 207,2887 hp 59 seen
    12:23 since 9:32 missing; 212,2899 hp 58 seen 12:27 since 9:33; 139,2996 seen 12:27 since 9:33; 147,3017
    hp 59 seen 12:24 since 9:33; 320,2795 hp 50 seen 12:25 since 9:34 missing; 139,2955 hp 55 seen 12:24
    since 10:08 missing; 170,3018 hp 59 seen 12:24 since 10:08 missing; 204,2856 seen 12:24 since 10:08
    missing; 172,3019 seen 12:25 since 10:09 missing; 173,2854 seen 10:12 since 10:10 missing; 147,2880
    seen 12:23 since 10:11; 267,1251 hp 46 seen 11:56 since 11:27 missing; 284,2213 seen 11:32; 327,2556
    seen 12:27 since 12:04; 209,2900 seen 12:27 since 12:21; 146,2923 seen 12:23 since 12:22 missing;
    269,2588 seen 12:26 since 12:23 missing; 315,2588 seen 12:27 since 12:24; 2413,1550 seen 13:38 since
    12:48 missing; 2498,1524 seen 13:38 since 13:28 missing
  - 4 sieged tank at 2992,1424 hp 22 since 13:37; 3344,1936 since 10:29; 3211,2099 seen 13:47 since 12:15;
    3456,2251 hp 78 seen 14:04 since 11:36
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
    died 12:04; since 12:17 died 12:18; since 12:18 died 12:21; since 10:07 died 12:21; since 11:28 died
    12:48; since 11:31 died 13:44; since 11:30 died 13:45; since 11:32 died 13:50; since 9:55 died 13:56;
    since 9:57 died 13:59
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
  - 11:55 to 14:06
