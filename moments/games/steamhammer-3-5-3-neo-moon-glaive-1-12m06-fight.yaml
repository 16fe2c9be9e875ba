version: 1
about: 17 mutalisks against 2 sunken colonies, 1 spore colony
map: (3)Neo Moon Glaive
time: '12:06'
length: 0:45
opponent: Steamhammer 3.5
original:
  killed: 2425
  lost: 325
left_out:
- 'finished early: 1 mutalisk, 2 scourge, 2 zerglings'
- 'undone and refunded: 1 hatchery, 2 drones, 1 creep colony, 2 zerglings, 1 scourge'
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,3120
  minerals: 606
  gas: 530
  research:
  - flyer carapace
  - metabolic boost
  units:
  - 7 larva at 3745,1232; 3773,2112; 3799,3390; 3746,3112; 3751,1241; 3767,3385; 3740,3101
  - 12 zergling at 830,3295; 902,3316 hp 15; 866,3321; 829,3357; 882,3316; 3782,2120; 3782,2120; 285,1937;
    1829,3156; 898,3378; 904,3341; 1746,3158
  - 29 drone at 3956,3188; 3956,3045; 3843,3167; 3892,2265; 3956,1131; 3963,3059; 3956,3124; 3888,3353;
    3805,2196; 3988,1163; 3787,2204; 3900,3191; 3956,1227; 3956,3115; 3787,2324; 3970,3120; 3869,3164;
    3796,2204; 3892,2196; 3988,1163; 3924,2260; 3883,2319; 3952,3049; 3939,1150; 3956,1268; 3904,1088;
    3328,624; 3869,1227; 3924,1227
  - 11 overlord at 3831,2973; 3887,2930; 3841,2977; 3888,2908; 3984,3036; 3808,3120; 3961,2937; 3885,2900;
    3984,3008; 3944,3028; 3806,2843
  - 20 mutalisk at 475,2740; 454,2754; 428,2764; 443,2739; 419,2733; 391,2771; 451,2757; 384,2783; 395,2772;
    384,2755; 410,2768 hp 107; 444,2760; 634,2660; 411,2743; 437,2732 hp 106; 437,2713; 442,2717; 1580,2510;
    810,2643; 3017,3171
  - 3 hatchery at 3744,2160 hp 1227; 3776,3344; 3808,1200 hp 1239
  - lair at 3808,3120
  - evolution chamber at 3696,3072
  - spire at 3776,3264
  - spawning pool at 3856,3264
  - spore colony at 3904,3008
  - 2 sunken colony at 3648,2144; 3552,2208 hp 292
  - 3 extractor at 3808,2944; 3968,2112; 3712,1024
theirs:
  start: 288,2928
  minerals: 126
  gas: 96
  research:
  - metabolic boost
  units:
  - 4 larva at 315,3097; 283,2974; 278,3097; 288,2969
  - 9 drone at 225,2857; 139,2947; 227,3010; 220,2795; 206,2819 hp 14; 212,2795; 228,2821 hp 35; 177,2869;
    227,2944
  - 5 overlord at 188,2879; 118,2885 hp 197; 160,2862; 180,2918; 160,2880 hp 192
  - mutalisk at 288,3097
  - 2 scourge at 268,2969; 268,2969
  - hatchery at 288,3056
  - lair at 288,2928
  - evolution chamber at 272,3168
  - spire at 416,3008
  - spawning pool at 432,2912
  - spore colony at 192,2912
  - 2 sunken colony at 384,3104; 448,3104 hp 143
  - extractor at 288,2752 hp 749
neutrals:
- 4000,3024 left 764; 4000,3088 left 676; 4000,3152 left 660; 4000,3216 left 740; 96,2832 left 788; 96,2896
  left 852; 96,2960 left 516; 96,3024 left 740; 3968,3280 left 732; 4000,3248 left 796; 96,2800 left 1140;
  128,2768 left 756; 4032,3120 left 916; 4032,3184 left 876; 64,2928 left 1156; 64,2992 left 940; 4032,3056
  left 796; 64,2864 left 1220; 3808,2944 left 2576; 288,2752 left 3096; 3840,2320 left 980; 3936,2224
  left 988; 3744,2320 left 980; 3936,2288 left 1148; 3776,2352 left 1236; 3968,2112 left 3376; 3968,2256
  left 1292; 3872,2352 left 1324; 4000,1200 left 1356; 4000,1296 left 1404; 4000,1104 left 1420; 4032,1168
  left 1468; 3712,1024 left 2468; 4032,1136 left 1492; 4032,1264 left 1484
known:
  opening: 9 pool expand
  plan: two base mutalisks
  stage: 4
  attacking: true
  their_start: 288,2928
  units:
  - larva at 347,2964 since 9:49
  - 3 egg at 283,2974 since 12:04 unfinished; 268,2969 since 12:04 unfinished; 288,2969 since 12:04 unfinished
  - 9 drone at 225,2857 since 3:12; 206,2819 hp 14 since 9:47; 228,2821 hp 35 since 9:47; 212,2795 since
    12:05; 227,2944 since 12:05; 177,2869; 139,2947 since 3:12; 227,3012 since 3:12; 220,2795 seen 12:05
    since 12:04 missing
  - 5 overlord at 188,2879 since 2:14; 180,2918 since 12:04; 160,2880 hp 192 since 12:04; 160,2862 since
    3:11; 121,2885 hp 197 since 2:56
  - mutalisk at 2335,2515 hp 11 seen 11:03 since 10:19 missing
  - hatchery at 288,3056 since 2:56
  - lair at 288,2928 since 2:56
  - evolution chamber at 272,3168 seen 10:25 since 3:12
  - spire at 416,3008 since 3:12
  - spawning pool at 432,2912 since 2:56
  - spore colony at 192,2912 since 4:31
  - 2 sunken colony at 448,3104 hp 143 since 8:37; 384,3104 since 3:15
  - extractor at 288,2752 hp 749 since 3:12
  killed:
  - zergling since 3:14 died 4:06; since 3:12 died 4:07; since 3:12 died 4:08; since 4:33 died 6:21; since
    3:01 died 6:48; since 4:06 died 6:56; since 3:16 died 6:57; since 6:01 died 7:41; since 4:07 died
    7:43; since 4:26 died 7:44; since 6:54 died 7:46; since 6:19 died 7:46; since 5:20 died 7:47; since
    4:30 died 7:48; since 4:25 died 7:49; since 3:28 died 7:50; since 6:55 died 8:03; since 4:49 died
    8:06; since 8:02 died 8:07; since 6:56 died 8:07; since 5:53 died 8:09; since 3:20 died 8:09; since
    6:54 died 8:09; since 3:04 died 8:09; since 5:09 died 8:09; since 6:56 died 8:10; since 4:30 died
    8:11; since 3:14 died 8:11; since 4:31 died 8:13; since 8:17 died 8:19; since 8:47 died 8:48; since
    8:47 died 8:49; since 9:12 died 9:13; since 9:14 died 9:15; since 9:43 died 9:45; since 9:44 died
    9:46; since 9:44 died 9:47; since 9:45 died 9:47; since 9:56 died 10:01; since 9:57 died 10:01; since
    10:21 died 10:39; since 9:49 died 10:39; since 10:18 died 11:25; since 11:06 died 11:28; since 11:31
    died 11:32; since 11:31 died 11:32; since 11:51 died 11:54; since 11:51 died 11:54; since 11:56 died
    11:57; since 11:56 died 11:58
  - drone since 2:40 died 2:50; since 3:11 died 3:15; since 3:16 died 8:59; since 4:34 died 9:20; since
    3:13 died 12:06
  - mutalisk since 7:30 died 8:15; since 7:38 died 8:19; since 7:54 died 8:19; since 9:50 died 11:18;
    since 11:31 died 11:42
  - scourge since 8:06 died 8:07; since 8:06 died 8:07; since 7:36 died 8:53; since 7:36 died 8:54; since
    8:33 died 10:28; since 8:33 died 10:28; since 8:32 died 10:29; since 8:33 died 10:30; since 8:33 died
    10:32; since 8:32 died 10:32; since 10:21 died 11:02; since 10:57 died 11:02; since 10:57 died 11:02;
    since 10:57 died 11:02; since 10:23 died 11:12; since 11:02 died 11:12; since 11:38 died 11:42; since
    11:38 died 11:42
  looks:
  - 2:51 to 3:11
  - 4:22 to 4:52
  - '9:44'
  - 10:14 to 10:24
  - 11:55 to 12:05
  contacts:
  - 3:11 to 4:01
  - 4:22 to 4:32
  - 4:52 to 5:32
  - 5:52 to 6:23
  - 6:43 to 7:03
  - 7:23 to 11:55
