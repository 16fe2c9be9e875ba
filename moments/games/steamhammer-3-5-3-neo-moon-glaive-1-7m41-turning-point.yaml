version: 1
about: the last time that they were level
map: (3)Neo Moon Glaive
time: '7:41'
length: 0:45
opponent: Steamhammer 3.5
original:
  killed: 1275
  lost: 325
left_out:
- 'undone and refunded: 1 mutalisk, 1 overlord'
- 'finished early: 2 mutalisks, 1 overlord, 1 drone'
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,3120
  minerals: 240
  gas: 530
  research:
  - metabolic boost
  units:
  - 3 larva at 3744,2102; 3751,3110; 3735,2119
  - 16 zergling at 3608,2196; 3643,2100; 3581,2094 hp 34; 3608,2164; 3675,2107; 3670,2197; 3657,2219;
    3556,2109; 3602,2128; 3601,2112; 3654,2187; 3600,2236; 3586,2214; 3592,2180; 3617,2224; 3641,2203
  - 18 drone at 3864,3068; 3840,2987; 3924,3252; 3832,2155; 3864,2987; 3986,3056; 3956,3124; 3988,3179;
    3828,2155; 3892,2132; 3956,3188; 3786,2265; 3869,3160; 3956,3051; 3956,3115; 3787,2244; 3862,2205;
    3914,3115
  - 6 overlord at 3620,2221; 3886,2930; 3835,3004; 3885,2927; 3953,3070; 3781,2474
  - 8 mutalisk at 3799,2999; 3834,3021; 3823,3017; 3823,2870; 3839,3005; 3726,3019; 3752,2120; 3751,3110
  - hatchery at 3744,2160 hp 1128
  - lair at 3808,3120
  - evolution chamber at 3696,3072 hp 746
  - spire at 3776,3264
  - spawning pool at 3856,3264
  - spore colony at 3904,3008
  - 2 sunken colony at 3648,2144; 3552,2208
  - 2 extractor at 3808,2944; 3968,2112
theirs:
  start: 288,2928
  minerals: 83
  gas: 312
  research:
  - metabolic boost
  units:
  - larva at 346,2948
  - 23 zergling at 3326,2018 hp 20; 3350,2103; 3312,2082; 3177,2084; 3428,2135; 3326,2035; 3341,2136;
    3409,2112; 3325,2052; 3808,1200; 3262,2062; 3200,2078; 3278,2064; 3476,2123 hp 16; 3333,2120; 3233,2090;
    3111,2096; 3485,2103 hp 27; 3211,2052; 3370,2124; 418,1311; 354,1247; 3302,2104 hp 32
  - 12 drone at 175,2830; 182,2841; 139,2859; 116,2987; 212,2940; 228,2881; 174,3012; 107,2923; 130,2868;
    171,2929; 139,2965; 348,2948
  - 5 overlord at 1910,2161; 325,2920; 348,2909; 251,2899; 404,3035
  - 3 mutalisk at 1498,2940; 3363,3196 hp 85; 3356,3051
  - 4 scourge at 3519,2906; 493,3092; 3542,2932; 509,3095
  - hatchery at 288,3056
  - lair at 288,2928
  - spire at 416,3008
  - spawning pool at 432,2912
  - extractor at 288,2752
neutrals:
- 4000,3024 left 1084; 4000,3088 left 996; 4000,3152 left 980; 4000,3216 left 1044; 96,2832 left 1028;
  96,2896 left 1156; 96,2960 left 948; 96,3024 left 1068; 3968,3280 left 1044; 4000,3248 left 1076; 96,2800
  left 1340; 128,2768 left 1044; 4032,3120 left 1228; 4032,3184 left 1172; 64,2928 left 1284; 64,2992
  left 1068; 4032,3056 left 1108; 64,2864 left 1324; 3808,2944 left 3904; 288,2752 left 3888; 3840,2320
  left 1300; 3936,2224 left 1308; 3744,2320 left 1308; 3936,2288 left 1436; 3776,2352 left 1460; 3968,2112
  left 4568
known:
  opening: 9 pool expand
  plan: two base mutalisks
  stage: 2
  their_start: 288,2928
  units:
  - 21 zergling at 3350,2103 since 3:14; 3312,2082 since 3:20; 3177,2084 since 3:28; 3326,2018 hp 20 since
    3:04; 3428,2135 since 4:07; 3325,2052 since 4:25; 3341,2136 since 4:26; 3200,2078 since 5:09; 3409,2112
    since 4:30; 3278,2064 since 5:20; 3326,2035 since 4:30; 3233,2090 since 5:53; 3476,2123 hp 16 since
    6:01; 3485,2103 hp 27 since 6:19; 3262,2062 since 4:49; 3302,2104 hp 32 since 6:54; 3370,2124 since
    6:54; 3111,2096 since 6:55; 3333,2120 since 6:56; 3211,2052 since 6:56; 3123,2217 seen 5:40 since
    4:31 missing
  - 8 drone at 344,2839 seen 4:53 since 3:12; 175,2947 seen 4:49 since 3:12; 171,2832 seen 4:49 since
    3:12; 227,3012 seen 4:49 since 3:12; 331,2877 seen 4:57 since 3:13 missing; 171,2867 seen 4:49 since
    3:13; 328,2795 seen 4:52 since 3:15 missing; 173,2971 seen 4:46 since 3:16 missing
  - 2 overlord at 3385,3221 seen 5:35 since 2:14 missing; 1561,2774 seen 5:56 since 2:56
  - 2 mutalisk at 3363,3196 hp 85 since 7:30; 3356,3051 since 7:38
  - 2 scourge at 3542,2932 since 7:36; 3519,2906 since 7:36
  - hatchery at 288,3056 seen 4:58 since 2:56
  - lair at 288,2928 seen 4:58 since 2:56
  - spire at 416,3008 hp 203 seen 5:02 since 3:12 unfinished
  - spawning pool at 432,2912 seen 5:02 since 2:56
  - extractor at 288,2752 seen 4:53 since 3:12
  killed:
  - zergling since 3:14 died 4:06; since 3:12 died 4:07; since 3:12 died 4:08; since 4:33 died 6:21; since
    3:01 died 6:48; since 4:06 died 6:56; since 3:16 died 6:57
  - drone since 2:40 died 2:50; since 3:11 died 3:15
  looks:
  - 2:51 to 3:11
  - 4:22 to 4:52
  contacts:
  - 3:11 to 4:01
  - 4:22 to 4:32
  - 4:52 to 5:32
  - 5:52 to 6:23
  - 6:43 to 7:03
  - 7:23 to 7:33
