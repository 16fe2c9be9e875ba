version: 1
about: 2 hydralisks, 6 zerglings, 1 spore colony against 16 dragoons, 4 corsairs, 7 zealots
map: (3)Neo Moon Glaive
time: '12:58'
length: 0:45
opponent: Stardust
original:
  killed: 250
  lost: 5850
left_out:
- 'undone and refunded: 5 dragoons, 2 zealots, 4 zerglings, 1 pylon'
- 'finished early: 3 dragoons, 8 zerglings, 1 probe'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,3120
  minerals: 200
  gas: 330
  research:
  - lurker aspect
  - carapace
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 6 larva at 3646,3194; 3911,3487; 3751,3161; 3897,3488; 3690,3193; 3751,3088
  - 14 zergling at 3643,3217 hp 15; 3937,3198; 3927,3147 hp 15; 3866,3186; 3755,3417; 3755,3417; 3680,3209;
    3680,3209; 3751,3096; 3751,3096; 3787,3437; 3787,3437; 3889,3168; 3662,3229
  - 3 hydralisk at 3908,3122; 3332,2164; 3836,3368
  - 29 drone at 3956,3193; 3856,2987; 3988,3179; 3956,3076; 3869,3147; 3956,3224; 3903,3159; 3873,3114;
    3988,3124; 3956,3133; 3956,3076; 3886,3163; 3988,3060; 3875,3165; 3902,3117; 3876,3164; 3956,3188;
    3934,3252; 3956,3051; 3988,3117; 3877,3078 hp 30; 3956,3143; 3956,3051; 3922,3094; 3924,3252; 3956,3043;
    3956,3224; 3988,3179; 3988,3060
  - 11 overlord at 4039,3146; 3883,2936 hp 198; 3840,3057 hp 173; 4002,3205 hp 191; 3816,3050; 3829,2980
    hp 137; 3891,2940; 3955,2953; 3893,2937; 4003,3021; 3813,3046
  - 3 hatchery at 3680,3152; 3776,3376; 3904,3440
  - lair at 3808,3120
  - hydralisk den at 3664,3072
  - queen's nest at 4016,3424
  - evolution chamber at 3760,3296
  - spawning pool at 3856,3264
  - spore colony at 3872,3360
  - extractor at 3808,2944
theirs:
  start: 2208,240
  minerals: 1011
  gas: 416
  research:
  - ground armor
  - ground weapons
  - air weapons
  - singularity charge
  - leg enhancements
  units:
  - 5 corsair at 3881,2656 hp 97 energy 200; 3764,2656 hp 64 shields 70 energy 200; 3565,2771 hp 13 energy
    200; 3681,2648 energy 200; 3887,2625 hp 12 energy 200
  - 75 probe at 2356,146; 2356,188; 1311,440; 75,1099; 1766,589; 2048,232; 2356,107; 2204,107; 2209,156;
    2251,102; 1379,363; 2354,108; 2251,75; 1776,531; 75,1988; 267,1067; 2144,107; 1157,480; 2161,89; 2269,107;
    1291,355; 1428,363; 1460,381; 2164,75; 1295,366; 1232,476; 1387,331; 2265,107; 1330,428; 2354,188;
    1413,331; 212,1035; 1300,331; 1413,366; 143,1148; 76,1899; 1148,452; 2044,232; 160,1140; 1366,445;
    216,1067; 139,2856; 107,1067; 203,1149; 299,1035; 221,1142; 300,1045; 107,2004; 163,1067; 2140,232;
    75,1988; 75,1899; 185,1926; 1254,363; 167,1959; 139,2912; 2276,220; 75,1963; 107,1908; 171,1909; 139,2976;
    1355,1242; 105,2000; 107,1867; 139,2996; 139,2810; 1334,1323; 388,2795; 1355,1197; 1145,2604; 994,3307;
    697,822; 1336,1140; 743,1814; 288,2928
  - 13 zealot at 3898,3000 hp 74 shields 2; 3668,2993 hp 13 shields 5; 3760,2997 shields 28; 3921,2963
    shields 19; 3816,2865; 3750,2834; 3595,2354; 3543,2320; 3664,2843; 2298,1267; 2388,1409; 1735,1017;
    1742,615
  - 25 dragoon at 3749,2895 hp 53 shields 24; 3875,2884 shields 73; 3666,3023 hp 76 shields 25; 3803,2895
    hp 62 shields 23; 3888,2943; 3773,2863; 3737,2863; 3634,2991 shields 76; 3689,2952 shields 14; 3705,2878;
    3637,2952; 3756,3053; 3778,2831; 3826,2843; 3655,2920; 3694,2840; 3567,2435; 2535,1469; 2073,1043;
    1500,545; 1884,680; 1716,390; 1344,848; 2176,592; 2176,496
  - 3 observer at 3773,2708; 3689,2732; 3090,3352
  - 5 nexus at 2208,240; 1312,496; 224,1200; 256,1936; 288,2928
  - robotics facility at 1744,256
  - 18 pylon at 1184,768; 2112,256; 1856,544; 1152,384; 1920,544; 1728,96; 1760,352; 1664,256; 1952,32;
    2016,32; 1408,544; 320,1248; 352,1984; 2272,480; 384,2976; 288,3104; 288,2624; 480,2976
  - 3 assimilator at 1984,224; 1088,480; 192,1376
  - observatory at 1968,96
  - 11 gateway at 1344,848; 1888,624; 1888,464; 1920,336; 2048,592; 2048,496; 1824,144; 2176,592; 2176,496;
    1632,144; 2368,592
  - 7 photon cannon at 1184,832; 1376,768; 2176,160; 1408,416; 128,1120; 160,2016; 192,3008
  - citadel of adun at 2160,384
  - cybernetics core at 2160,320
  - templar archives at 432,1280
  - 2 forge at 1200,896; 432,1152
  - stargate at 2048,336
neutrals:
- 4000,3024 left 300; 2208,80 left 28; 2112,80 left 252; 2304,80 left 172; 4000,3088 left 332; 4000,3152
  left 268; 4000,3216 left 236; 2400,176 left 156; 3968,3280 left 308; 4000,3248 left 356; 2400,112 gone;
  2400,144 left 92; 4032,3120 left 508; 4032,3184 left 500; 4032,3056 left 452; 2176,48 left 252; 2368,80
  left 76; 2240,48 left 76; 3936,2224 left 812; 3744,2320 left 804; 3936,2288 left 756; 3840,2320 left
  772; 3776,2352 left 948; 3968,2256 left 1052; 1984,224 left 2456; 1248,336 left 556; 4000,1200 left
  1244; 4000,1296 left 1228; 3872,2352 left 1084; 1344,336 left 540; 4000,1104 left 1180; 4032,1264 left
  1260; 1088,480 left 2640; 3808,2944 left 2736; 4032,1136 left 1292; 4032,1168 left 1300; 1312,304 left
  588; 1472,336 left 588; 1504,368 left 572; 1376,304 left 812; 1440,304 left 692; 3968,2112 left 3816;
  3712,1024 left 2268; 256,1040 left 1052; 160,1040 left 1060; 32,1072 left 1100; 64,1040 left 1100; 224,1008
  left 1092; 288,1008 left 1100; 64,1936 left 1292; 64,2032 left 1276; 64,1840 left 1284; 32,1968 left
  1260; 32,2000 left 1268; 32,1872 left 1268; 96,2960 left 1492; 96,2896 left 1492; 96,3024 left 1492;
  96,2832 left 1492; 96,2800 left 1492; 128,2768 left 1492
known:
  opening: overpool
  plan: five hatch hydralisks
  stage: 9
  their_start: 2208,240
  units:
  - 5 corsair at 3881,2656 hp 97 since 5:48; 3764,2656 hp 64 shields 70 since 6:10; 3565,2771 hp 13 since
    7:07; 3887,2625 hp 12 since 8:07; 3713,2640 seen 12:53 since 7:35 missing
  - 20 probe at 1868,532 seen 2:38 since 2:24 missing; 2328,137 seen 3:12 since 2:26; 2155,156 seen 3:08
    since 2:35; 2225,189 seen 3:12 since 2:35; 2166,141 seen 3:08 since 2:35 missing; 2204,107 seen 3:12
    since 2:35; 2356,203 seen 3:12 since 2:35; 2283,180 seen 3:12 since 2:35; 2258,181 seen 3:12 since
    2:36; 2253,168 seen 3:12 since 2:36; 2251,75 seen 3:12 since 2:36; 2356,144 seen 3:12 since 2:37;
    2356,107 seen 3:12 since 2:38; 2356,125 seen 3:12 since 2:38; 2276,203 seen 3:12 since 3:02; 2140,269
    seen 3:15 missing; 1388,3700 shields 12 seen 9:36 since 8:42 missing; 1355,1227 seen 10:04 missing;
    1355,1227 seen 10:05 since 10:04 missing; 1355,1227 seen 11:25 missing
  - 8 zealot at 3898,3000 hp 74 shields 2 since 11:24; 3668,2993 hp 13 shields 5 since 11:39; 3760,2997
    shields 28 since 11:43; 3921,2963 shields 19 since 12:34; 3750,2834 since 12:52; 3816,2865 since 12:53;
    3664,2843 since 12:57; 3531,2282 seen 12:57
  - 16 dragoon at 3749,2895 hp 53 shields 24 since 8:21; 3875,2884 shields 73 since 9:17; 3666,3023 hp
    76 shields 25 since 10:01; 3803,2895 hp 62 shields 23 since 10:07; 3888,2943 since 10:58; 3773,2863
    since 10:58; 3737,2863 since 11:42; 3689,2952 shields 14 since 12:17; 3634,2991 shields 76 since 12:17;
    3705,2878 since 12:31; 3778,2831 since 12:32; 3637,2952 since 12:33; 3756,3053 since 12:33; 3826,2843
    since 12:44; 3655,2920 since 12:54; 3694,2840 since 12:56
  - 3 observer at 3773,2708 since 9:56; 3689,2732 since 10:22; 3343,1888 seen 11:53 since 11:49
  - 2 nexus at 2208,240 seen 3:12 since 2:22; 1312,496 hp 446 shields 473 seen 3:25 since 3:17 unfinished
  - 2 pylon at 1184,768 seen 2:30 since 2:24; 2112,256 hp 159 shields 164 seen 3:17 since 3:09 unfinished
  - gateway at 1344,848 seen 10:08 since 3:20
  - 2 photon cannon at 1184,832 hp 39 shields 44 seen 2:30 since 2:24 unfinished; 1376,768 seen 3:25 since
    2:24
  - forge at 1200,896 seen 2:30 since 2:23
  killed:
  - corsair since 6:45 died 7:40
  - probe since 1:36 died 5:34; since 7:31 died 7:40
  - zealot since 7:29 died 8:08; since 7:45 died 8:22; since 7:30 died 8:31; since 7:29 died 8:53; since
    7:29 died 8:54; since 8:07 died 8:58; since 7:45 died 8:59; since 7:29 died 9:49; since 7:47 died
    9:51; since 7:29 died 9:53; since 7:29 died 9:54; since 7:29 died 9:54; since 10:01 died 10:15; since
    9:40 died 10:15; since 8:08 died 10:16; since 9:46 died 10:16; since 7:29 died 10:17; since 10:32
    died 10:55; since 10:49 died 10:56; since 10:35 died 10:57; since 10:55 died 11:18; since 11:24 died
    12:15; since 11:20 died 12:30; since 11:42 died 12:38; since 11:43 died 12:41; since 11:35 died 12:44
  - dragoon since 8:55 died 9:52; since 8:56 died 9:53; since 9:17 died 10:36; since 9:42 died 10:58;
    since 9:37 died 11:00; since 9:17 died 11:03; since 10:32 died 11:08; since 10:06 died 11:08; since
    8:54 died 11:09; since 9:18 died 11:11; since 9:43 died 11:16; since 10:52 died 11:21; since 8:22
    died 12:47; since 10:45 died 12:51
  looks:
  - 2:21 to 3:21
  contacts:
  - 5:42 to 12:56
