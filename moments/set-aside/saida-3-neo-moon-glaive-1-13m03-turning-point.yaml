version: 1
about: the last time that we were level
map: (3)Neo Moon Glaive
time: '13:03'
length: 0:45
opponent: SAIDA
set_aside: true
original:
  killed: 900
  lost: 800
left_out:
- 'finished early: 1 armory, 1 supply depot, 1 creep colony, 1 vulture'
- 'undone and refunded: 1 science vessel, 1 sunken colony'
- 'in the air: 1 barracks, 1 engineering bay'
- 'above ground, though burrowed: 58 spider mines'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,3120
  minerals: 81
  gas: 566
  research:
  - flyer carapace
  - flyer attacks
  - metabolic boost
  units:
  - 4 larva at 3749,3162; 3737,3212; 3733,3112; 3659,3212
  - 6 drone at 3977,3115; 3956,3164; 3924,3252; 3988,3051; 3869,3164; 3869,3076
  - 8 overlord at 3762,3071; 3807,3172; 3815,3087; 3888,3189; 3816,3154; 3789,3115; 3132,1219 hp 44; 3839,3220
  - 16 mutalisk at 3571,2647 hp 16; 3630,2682 hp 48; 3524,2646 hp 67; 3728,2809 hp 40; 3748,2802 hp 86;
    3524,2584 hp 33; 3522,2543 hp 13; 3530,2593 hp 16; 3454,2581 hp 11; 3600,2594 hp 47; 3534,2655 hp
    21; 3596,2596 hp 56; 3516,2633 hp 28; 3598,2602 hp 12; 3472,2628 hp 28; 3696,2708 hp 19
  - hatchery at 3680,3152
  - lair at 3808,3120
  - hydralisk den at 3728,3328
  - spire at 3776,3264
  - spawning pool at 3856,3264
  - 2 creep colony at 3648,2976; 3904,2944
  - sunken colony at 3904,3008 hp 135
  - extractor at 3808,2944 hp 512
theirs:
  start: 288,2928
  minerals: 1252
  gas: 320
  research:
  - spider mines
  - siege mode
  - vehicle weapons
  - ion thrusters
  - charon boosters
  units:
  - marine at 1136,3392
  - 8 vulture at 3320,2214 hp 9; 3585,2347 hp 35; 2896,2442; 2971,2432; 1306,3248; 1271,3273; 530,3215;
    512,2896
  - 9 goliath at 3516,2448 hp 94; 3130,2277; 3235,2253 hp 99; 3525,2514 hp 53; 3090,2302; 3552,2546 hp
    18; 1878,3113; 1185,3352; 658,3247
  - 2 siege tank at 3565,2464 hp 147; 1068,3312
  - 42 SCV at 973,3527; 107,2868; 811,3435; 184,2840; 853,3564; 327,2795 hp 55; 304,2795 hp 43; 107,2987;
    139,2900; 217,2900; 328,2875; 139,2972; 185,2898; 811,3604; 1000,3604; 214,2900; 219,2863; 875,3533;
    215,2896; 808,3444; 185,2980; 107,2923; 811,3584; 888,3516; 139,2996; 779,3435; 139,2835; 810,3540;
    1011,3374; 811,3516; 107,2996; 974,3572; 809,3445; 3359,2179 hp 59; 52,2964; 3563,2375 hp 57; 811,3516;
    779,3444; 446,2542; 779,3444; 139,2834; 139,2816
  - 59 spider mine at 1352,3181; 1229,3140; 2263,3836; 3084,3686; 1385,3309; 1220,3216; 1345,3267; 1312,3270;
    1287,3154; 2382,2696; 1250,3212; 2351,2704; 1229,3182; 1330,3205; 1287,3214; 223,1948; 200,1216; 1332,448;
    3047,2347; 2183,265; 2155,182; 2992,2320; 3017,2367; 1396,3182; 3225,2084; 1373,3163; 1400,3042; 2044,2981;
    3359,545; 2250,2833; 2364,2594; 2418,2598; 2720,2489; 2816,2394; 2846,2466; 2792,2340 hp 17; 2148,2620;
    2161,2532; 2097,2679; 2008,2634; 2093,2525; 2174,2423; 2028,2432; 1981,2521; 2375,2154; 2282,2089;
    3134,1626; 2112,2953; 2091,2988; 2169,2950; 2007,2951; 2027,2926; 2019,2965; 2199,2859 hp 9; 1921,2937;
    2935,2347; 2574,2570; 2896,2468; 2805,2526
  - 2 command center at 288,2928; 960,3472
  - 2 comsat station at 384,2944 energy 200; 1056,3488 energy 200
  - 19 supply depot at 304,3040; 144,2720; 240,2656; 48,2528; 496,2528 hp 458; 48,2720; 48,2592; 144,2656;
    144,2592; 144,2528; 240,2528; 336,2656 hp 499; 240,2592; 336,2592; 432,2592 hp 495; 528,2592; 432,2656;
    528,2656; 624,2592
  - 2 refinery at 288,2752 hp 748; 1024,3648
  - academy at 48,2656
  - 5 factory at 512,2896 hp 1225; 512,2992 hp 1222; 288,3184; 64,3088; 512,3088 hp 1236
  - starport at 64,3184
  - control tower at 160,3200
  - science facility at 64,3312
  - machine shop at 608,2912 hp 638
  - 2 armory at 592,2528 hp 662; 1008,3360
  - 4 missile turret at 864,3488; 256,2848; 192,2944; 928,3552
  - bunker at 1136,3392
neutrals:
- 4000,3024 left 932; 4000,3088 left 668; 4000,3152 left 684; 4000,3216 left 812; 96,2896 left 212; 96,2832
  left 332; 128,2768 left 516; 96,2960 left 140; 96,3024 left 260; 3968,3280 left 964; 4000,3248 left
  876; 64,2928 left 324; 4032,3120 left 1044; 96,2800 left 508; 4032,3184 left 1124; 4032,3056 left 1012;
  64,2992 left 580; 64,2864 left 500; 288,2752 left 2032; 3808,2944 left 2336; 3744,2320 left 1004; 3936,2224
  left 1004; 3936,2288 left 1036; 3840,2320 left 1044; 3968,2112 left 3624; 768,3408 left 588; 736,3440
  left 700; 736,3472 left 708; 768,3504 left 620; 768,3568 left 700; 768,3600 left 788; 800,3632 left
  644; 3776,2352 left 1252; 3968,2256 left 1332; 3872,2352 left 1340; 1024,3648 left 3464; 4000,1200 left
  1340; 4000,1296 left 1364; 4000,1104 left 1372; 4032,1136 left 1444; 4032,1168 left 1436
known:
  opening: 2 hatch muta
  plan: mutalisks into lurkers
  stage: 3
  their_start: 288,2928
  units:
  - marine at 400,2816 seen 2:30 since 2:26 missing
  - 2 vulture at 3585,2347 hp 35 since 12:33; 3536,2208 hp 9 seen 13:00 since 12:34
  - 6 goliath at 3516,2448 hp 94 since 7:01; 3525,2514 hp 53 since 10:54; 3552,2546 hp 18 since 11:57;
    3542,2292 seen 12:56 since 9:28 missing; 3524,2197 hp 99 seen 12:59 since 9:29 missing; 3495,1166
    seen 12:44 since 10:43
  - siege tank at 3565,2464 hp 147 since 11:39
  - 27 SCV at 3563,2375 hp 57 since 9:13; 809,3283 seen 2:10 since 2:07 missing; 206,2855 seen 10:44 since
    2:09 missing; 218,2899 seen 10:46 since 2:09; 956,3563 seen 9:13 since 2:10 missing; 204,2900 seen
    10:45 since 2:10 missing; 139,2795 seen 2:30 since 2:10; 356,2875 seen 10:46 since 2:10; 127,2987
    seen 2:22 since 2:10; 203,2897 seen 10:44 since 2:10 missing; 344,2795 hp 55 seen 10:46 since 2:10
    missing; 320,2797 hp 43 seen 10:46 since 2:10; 821,3596 seen 9:18 since 2:11 missing; 334,2870 seen
    10:46 since 2:16; 445,2553 seen 10:46 since 7:36; 396,3047 hp 58 seen 7:37 missing; 205,2851 seen
    10:44 since 8:58 missing; 811,3604 seen 9:18 since 9:12; 840,3553 seen 9:14 since 9:13; 811,3580 seen
    9:14 since 9:13; 874,3516 seen 9:14 since 9:13; 974,3604 seen 9:13 missing; 999,3564 seen 9:14; 311,2823
    seen 9:47 since 9:40 missing; 205,2900 seen 10:46 since 10:45 missing; 205,2885 seen 10:46 since 10:45;
    3515,2188 hp 59 seen 13:00 since 10:52
  - 3 spider mine at 3134,1626 seen 12:09 since 12:05 burrowed; 3359,545 seen 12:27 since 12:21 burrowed;
    2935,2347 seen 12:44 since 12:42
  - command center at 288,2928 seen 10:46 since 2:08
  - 2 comsat station at 384,2944 seen 10:46 since 8:57; 1056,3488 seen 9:10 since 9:09
  - 9 supply depot at 304,3040 seen 9:01 since 2:08; 144,2720 hp 327 seen 2:30 since 2:19 unfinished;
    496,2528 hp 458 seen 10:46 since 7:02; 240,2656 seen 10:46 since 7:34; 336,2656 hp 499 seen 10:46
    since 9:38; 528,2592 hp 108 seen 10:46 since 10:38 unfinished; 432,2592 hp 495 seen 10:46 since 10:39;
    336,2592 seen 10:46 since 10:40; 240,2592 seen 10:46 since 10:41
  - 2 refinery at 288,2752 hp 748 seen 10:46 since 2:10; 1024,3648 seen 9:14 since 9:08
  - 4 factory at 512,2896 hp 1225 seen 10:46 since 6:58; 512,2992 hp 1222 seen 10:46 since 6:58; 512,3088
    hp 1236 seen 9:01 since 8:54; 288,3184 seen 9:30 since 8:58
  - machine shop at 608,2912 hp 638 seen 10:46 since 6:57
  - engineering bay at 589,3593 seen 9:35 since 9:15
  - armory at 592,2528 hp 662 seen 10:46 since 6:58
  - 3 missile turret at 256,2848 seen 10:46 since 7:34; 928,3552 seen 9:14 since 9:13; 864,3488 seen 9:14
    since 9:13
  - bunker at 1136,3392 seen 9:43 since 7:42
  killed:
  - vulture since 4:35 died 4:49; since 3:59 died 5:31; since 5:15 died 6:32; since 8:30 died 8:40; since
    8:43 died 8:45; since 9:10 died 9:22; since 11:21 died 11:32; since 11:28 died 11:34; since 11:31
    died 11:35; since 11:29 died 11:35; since 9:19 died 11:49; since 11:16 died 11:52; since 11:25 died
    12:09; since 11:09 died 12:13; since 11:15 died 12:15; since 12:23 died 12:27; since 12:33 died 12:38;
    since 12:32 died 12:39; since 9:39 died 12:45; since 11:17 died 12:47; since 8:57 died 12:51; since
    10:56 died 12:51; since 10:39 died 12:53; since 12:01 died 12:56
  - goliath since 8:55 died 8:58; since 9:28 died 11:21; since 9:37 died 11:22; since 11:12 died 11:25;
    since 10:40 died 11:26; since 10:43 died 11:27; since 9:45 died 11:29; since 11:29 died 11:37; since
    8:56 died 11:59; since 10:44 died 12:20; since 12:23 died 12:30; since 12:23 died 12:33; since 12:29
    died 12:36; since 12:10 died 12:42; since 12:12 died 12:44; since 8:58 died 12:47; since 10:57 died
    12:47; since 7:01 died 12:48; since 7:00 died 12:48; since 9:09 died 12:48; since 9:09 died 12:49;
    since 10:59 died 12:49; since 7:42 died 12:51; since 8:58 died 12:55; since 9:09 died 12:55; since
    8:57 died 12:57; since 7:34 died 12:57; since 7:42 died 13:01; since 7:41 died 13:02
  - siege tank since 10:57 died 12:23; since 11:14 died 12:24; since 12:22 died 12:26; since 8:58 died
    13:00
  - SCV since 2:10 died 3:21; since 7:36 died 10:40
  - spider mine since 6:30 died 6:30; since 6:30 died 6:31; since 6:32 died 6:32; since 8:38 died 8:39;
    since 8:43 died 8:44; since 8:45 died 8:45; since 11:22 died 11:24; since 11:31 died 11:33; since
    12:38 died 12:39; since 12:38 died 12:41
  - sieged tank since 8:53 died 12:52
  looks:
  - 2:00 to 2:21
  - '7:33'
  - '8:54'
  - 9:34 to 9:44
  - 10:35 to 10:45
  contacts:
  - '2:21'
  - 3:51 to 4:12
  - 4:32 to 5:22
  - '6:23'
  - 6:53 to 7:03
  - 7:33 to 7:43
  - 8:24 to 9:44
  - 10:14 to 12:56
