version: 1
about: 1 mutalisk, 3 zerglings against 4 siege tanks, 3 goliaths, 3 vultures
map: (4)Circuit Breaker
time: '14:10'
length: 0:45
opponent: SAIDA
set_aside: true
original:
  killed: 1100
  lost: 4500
left_out:
- 'finished early: 2 mutalisks, 2 goliaths, 1 siege tank, 4 zerglings'
- 'in the air: 1 barracks, 1 engineering bay'
- 'above ground, though burrowed: 47 spider mines'
- 'undone and refunded: 1 goliath, 1 vulture, 1 SCV'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,3824
  minerals: 134
  gas: 1043
  research:
  - carapace
  - flyer carapace
  - pneumatized carapace
  - metabolic boost
  units:
  - 9 larva at 3490,3869; 3741,3855; 3587,3705; 3514,2072; 3741,1174; 3741,3845; 3856,3774; 3562,3875;
    3524,2077
  - 9 zergling at 3286,2802; 3513,2105; 3513,2105; 3889,3920; 3957,3927; 3397,2913 hp 23; 3235,2773 hp
    23; 3617,3708; 3617,3708
  - 22 drone at 3871,3592; 3732,3569; 3956,3692; 3645,2091; 3731,3635; 3956,3736; 3906,3618; 3728,3654;
    3540,2196; 3875,3582 hp 31; 3793,3691; 3645,2196; 3910,3622; 3956,3722; 3789,1180; 3800,3691; 3828,1268;
    3789,1268; 3771,3691; 3913,3625; 3711,2085; 3854,3576 hp 21
  - 15 overlord at 3521,2153; 3808,1136; 3860,3958; 3888,3985; 3833,3947; 3935,3925; 3904,3955; 3928,3935;
    3659,3949; 3835,3928; 3796,3922; 3694,3939; 3839,3987; 3716,3968; 3695,3949
  - 18 mutalisk at 3105,3403 hp 36; 3145,3409; 3113,3401 hp 93; 2001,2199 hp 95; 1996,2194; 1998,2198
    hp 62; 3121,3386 hp 38; 3244,3425 hp 36; 3121,3388 hp 47; 3152,3398 hp 35; 1987,2194 hp 87; 3141,3386
    hp 35; 2002,2200 hp 33; 3210,3428 hp 38; 1986,2236 hp 47; 1989,2194 hp 109; 3751,3835; 3542,3865
  - 4 hatchery at 3584,3664 hp 1217; 3552,3824; 3808,1136; 3584,2064
  - lair at 3808,3824
  - queen's nest at 3696,3808
  - spire at 3744,3968
  - spawning pool at 3824,3968
  - 3 sunken colony at 3904,3712 hp 229; 3456,2048; 3712,1088
  - 3 extractor at 3808,3648; 3744,1312; 3808,2048
theirs:
  start: 288,3824
  minerals: 712
  gas: 213
  research:
  - spider mines
  - siege mode
  - irradiate
  - vehicle plating
  - vehicle weapons 2
  - ion thrusters
  - charon boosters
  units:
  - 2 marine at 496,2976; 496,2976
  - 6 vulture at 3782,3294 hp 56; 3756,3339 hp 69; 3800,3474; 3816,3315; 1443,2617; 1124,2700
  - 21 goliath at 3151,2921 hp 110; 3868,3458 hp 79; 3014,2705 hp 121; 3832,3410 hp 98; 3832,3442; 3883,3496
    hp 64; 1878,2673; 3832,3377 hp 110; 3832,3539 hp 8; 1790,2567 hp 103; 1817,2603; 2954,2626; 1613,2664;
    1526,2672; 1334,2672 hp 41; 1197,2664 hp 104; 1697,2588; 1422,2672; 327,3157; 64,3536; 288,3440
  - 2 siege tank at 3822,3254; 64,3632
  - 53 SCV at 1140,3700; 344,3771 hp 12; 344,3691 hp 47; 320,3691 hp 4; 3772,3451 hp 4; 139,3787 hp 53;
    306,2859; 3072,2931 hp 59; 1033,3604 hp 5; 218,3868; 369,2859; 1047,3690 hp 15; 1067,3732; 122,2939;
    308,2939; 139,3796; 139,3935; 215,2935; 139,2859; 139,3868 hp 58; 107,2936 hp 15; 971,3971 hp 15;
    217,2957; 139,3894 hp 54; 1051,3583; 139,3892; 213,2859; 187,2912; 208,3883; 107,2975; 139,2901 hp
    57; 1114,3604; 1003,3579 hp 30; 154,3868 hp 59; 1123,3621 hp 45; 254,3877 hp 56; 139,2873; 212,3935;
    180,2827; 210,2890; 190,3956; 267,2859; 143,3928; 167,2886; 235,3988; 107,3883; 188,3875; 1133,3690;
    139,3787; 1140,3732; 1035,3604; 218,3796; 477,3148
  - 2 science vessel at 3790,3635 energy 177; 3802,3630 energy 84
  - 48 spider mine at 730,2858; 676,3019; 752,2860; 687,2919; 675,2891; 724,3012; 727,2937; 679,2924;
    714,3014; 652,3035; 781,2864; 713,3046; 1792,2598; 1904,2672; 1920,2593; 1979,2574; 1953,2474; 1908,2507;
    1989,2426; 1886,2550; 1849,2641; 1983,2627; 1854,2586; 2115,2542; 2644,2766; 2557,2805; 2518,2759;
    1061,3356; 1034,3369; 1069,3312; 953,3334; 2711,2837; 2440,2744; 2715,2807; 2649,2738; 3141,2904;
    3112,2957; 3031,3019; 3113,3019; 3158,2973; 1339,3524; 1289,3334; 1301,3457; 1248,3485; 1241,3440;
    742,2812; 754,2837; 1414,2619
  - 3 sieged tank at 3960,3088; 3800,3347; 4024,3128
  - 3 command center at 288,3824 hp 1498; 288,2992; 1184,3568 hp 1411
  - 3 comsat station at 384,3008 energy 7; 384,3840 hp 489 energy 200; 1280,3584 energy 53
  - 17 supply depot at 304,3936; 304,4032; 496,3776 hp 436; 592,4032 hp 457; 496,4032 hp 434; 400,4032
    hp 482; 880,4032 hp 304; 528,3968 hp 453; 688,4032 hp 427; 816,3968; 784,4032 hp 424; 624,3968 hp
    352; 720,3968 hp 457; 784,3904 hp 470; 496,3904; 592,3904 hp 488; 496,3840 hp 481
  - 2 refinery at 288,3648 hp 749; 352,2816
  - academy at 912,3968 hp 559
  - 5 factory at 64,3632; 288,3536; 512,3568 hp 1233; 64,3536; 288,3440
  - starport at 512,3472 hp 1273
  - control tower at 608,3488
  - science facility at 64,3440
  - machine shop at 160,3648
  - 2 armory at 432,3968; 144,3040
  - 6 missile turret at 256,3072; 256,3744; 192,3840; 352,3072; 1248,3648; 1152,3648
  - bunker at 496,2976
neutrals:
- 96,3760 left 276; 4000,3760 left 468; 96,3824 left 180; 224,4016 left 348; 4000,3920 left 84; 192,3984
  left 100; 4000,3856 left 516; 4000,3824 left 516; 96,3856 left 92; 4000,3952 left 268; 3968,3984 left
  308; 128,3984 left 204; 4000,3696 left 436; 96,3920 left 308; 96,3952 left 348; 4032,3792 left 716;
  4032,3888 left 764; 64,3888 left 500; 288,3648 left 1672; 3968,2832 left 860; 3904,2832 left 860; 4000,2960
  left 828; 4000,2864 left 724; 4032,2928 left 996; 3872,2800 left 1004; 3808,3648 left 2256; 4032,2896
  left 1004; 64,2960 left 628; 64,2928 left 692; 96,2896 left 516; 192,2800 left 596; 224,2832 left 524;
  128,2832 left 532; 96,2864 left 596; 3744,2816 left 3160; 352,2816 left 2696; 3520,2224 left 1268; 3648,2224
  left 1412; 3744,1312 left 4272; 3648,1904 left 1476; 3520,1904 left 1468; 3808,2048 left 4520; 960,3600
  left 1460; 1024,3728 left 1468; 992,3696 left 1484; 992,3632 left 1484; 1152,3760 left 1484; 1056,3760
  left 1484; 1184,3728 left 1484
known:
  opening: overpool
  plan: mutalisks into ultralisks
  stage: 4
  their_start: 288,3824
  units:
  - 2 marine at 240,3904 seen 3:25 since 3:21 missing; 221,3912 seen 3:23 since 3:21 missing
  - 5 vulture at 3782,3294 hp 56 since 10:41; 3756,3339 hp 69 since 12:32; 3800,3474 since 13:45; 3816,3315;
    910,2791 seen 14:04 since 13:45
  - 16 goliath at 3868,3458 hp 79 since 8:05; 3151,2921 hp 110 since 8:17; 3832,3442 since 9:07; 3832,3410
    hp 98 since 9:07; 3883,3496 hp 64 since 10:03; 3832,3377 hp 110 since 10:03; 3014,2705 hp 121 since
    10:04; 3832,3539 hp 8 since 10:38; 2954,2626 since 14:04; 1280,2826 seen 14:04 since 9:30; 1603,2505
    hp 103 seen 14:08 since 12:05; 463,3653 hp 41 seen 13:51 since 13:42; 528,3638 hp 104 seen 13:51 since
    13:43; 1468,2524 seen 14:08 since 13:48; 1589,2539 seen 14:08 since 13:57; 947,2756 seen 14:04 since
    14:03
  - siege tank at 3626,3014 seen 13:51 since 9:10
  - 40 SCV at 3772,3451 hp 4 since 1:55; 3072,2931 hp 59 since 2:00; 344,3768 hp 12 seen 13:51 since 1:56;
    320,3691 hp 4 seen 13:50 since 1:57 missing; 320,3691 hp 47 seen 13:51 since 1:58; 171,3794 hp 53
    seen 13:47 since 1:59 missing; 1140,3700 seen 13:55 since 2:00; 215,3914 seen 3:24 since 2:00 missing;
    1010,3346 hp 5 seen 13:55 since 2:06; 139,3771 seen 3:42 since 3:17 missing; 1073,3660 hp 15 seen
    13:55 since 3:17; 139,3883 seen 13:51 since 3:21; 1071,3717 seen 13:51 since 3:39; 487,3738 hp 15
    seen 13:51 since 8:10; 144,3911 hp 54 seen 13:49 since 8:10; 772,3946 hp 57 seen 9:35 since 8:10 missing;
    1003,3604 hp 15 seen 12:10 since 11:53 missing; 1099,3704 hp 45 seen 13:54 since 12:01 missing; 540,3870
    seen 12:06 missing; 1291,3634 seen 12:27 since 12:22; 1003,3579 seen 13:55 since 12:24; 1114,3604
    seen 13:55 since 13:41; 139,3892 seen 13:50 since 13:45 missing; 226,3944 hp 56 seen 13:49 since 13:45;
    139,3883 seen 13:49 since 13:45 missing; 297,3754 seen 13:51 since 13:45; 207,3946 seen 13:49 since
    13:45; 171,3795 seen 13:49 since 13:45 missing; 162,3823 seen 13:50 since 13:45 missing; 173,3931
    seen 13:48 since 13:45 missing; 139,3868 hp 58 seen 13:51 since 13:45; 139,3892 seen 13:51 since 13:45;
    252,3945 seen 13:49 since 13:46; 173,3919 seen 13:48 since 13:47 missing; 139,3883 hp 59 seen 13:50
    since 13:47 missing; 172,3915 seen 13:50 since 13:48 missing; 228,3945 seen 13:51 since 13:48; 171,3715
    seen 13:50 since 13:48 missing; 1140,3732 seen 13:55 since 13:49; 1003,3579 hp 30 seen 13:55 since
    13:50
  - 2 science vessel at 3790,3635 since 11:36; 3802,3630 since 13:56
  - 3 sieged tank at 3800,3347 since 12:15; 3601,3095 seen 13:47 since 13:33; 3871,3237 seen 14:08 since
    10:01
  - 2 command center at 288,3824 hp 1498 seen 13:51 since 1:56; 1184,3568 hp 1411 seen 13:55 since 12:04
  - 3 comsat station at 384,3840 hp 489 seen 13:51 since 8:09; 384,3008 seen 10:04 since 10:03; 1280,3584
    hp 287 seen 13:55 since 13:52 unfinished
  - 17 supply depot at 304,3936 seen 13:51 since 1:58; 880,4032 hp 125 seen 13:51 since 8:08; 496,3776
    hp 436 seen 13:51 since 8:08; 592,4032 hp 457 seen 13:47 since 8:08; 496,4032 hp 434 seen 13:47 since
    8:08; 400,4032 hp 482 seen 13:47 since 8:09; 304,4032 seen 8:11 since 8:10; 528,3968 hp 453 seen 13:51
    since 9:01; 688,4032 hp 427 seen 13:51 since 9:01; 816,3968 seen 13:51 since 9:04; 784,4032 hp 424
    seen 13:51 since 9:25; 624,3968 hp 352 seen 13:51 since 9:26; 784,3904 hp 470 seen 13:51 since 10:31;
    720,3968 hp 457 seen 13:51 since 10:34; 496,3904 seen 13:51 since 12:02; 592,3904 hp 488 seen 13:51
    since 13:39; 496,3840 hp 481 seen 13:51 since 13:40
  - refinery at 288,3648 hp 749 seen 13:51 since 1:55
  - barracks at 3654,3430 hp 866 since 1:55 lifted
  - academy at 912,3968 hp 559 seen 13:51 since 8:07
  - 5 factory at 64,3632 seen 13:47 since 3:15; 512,3568 hp 1233 seen 13:51 since 8:08; 288,3536 seen
    13:51 since 8:10; 288,3440 seen 13:51 since 13:45; 64,3536 seen 13:47 since 13:46
  - starport at 512,3472 hp 1273 seen 13:51 since 9:01
  - control tower at 608,3488 seen 13:51 since 9:07
  - machine shop at 160,3648 seen 13:51 since 13:45
  - armory at 432,3968 seen 13:47 since 8:08
  - 4 missile turret at 256,3744 seen 13:51 since 8:10; 1248,3648 seen 13:55 since 12:25; 192,3840 seen
    13:51 since 13:45; 1152,3648 seen 13:55 since 13:47
  - bunker at 496,2976 seen 10:04 since 8:05
  killed:
  - vulture since 4:03 died 7:25; since 4:54 died 7:30; since 5:33 died 7:51; since 10:14 died 11:29;
    since 10:18 died 11:35; since 11:44 died 11:45; since 11:48 died 11:50; since 10:40 died 12:05; since
    10:07 died 12:06; since 11:22 died 12:31; since 11:25 died 12:39; since 11:58 died 12:43; since 11:27
    died 12:57; since 12:30 died 12:58; since 12:26 died 13:01; since 11:29 died 13:05
  - goliath since 10:37 died 10:40; since 10:03 died 12:33; since 10:04 died 12:33; since 10:39 died 12:34;
    since 8:17 died 12:36; since 10:03 died 12:57; since 8:06 died 12:58; since 8:05 died 12:59; since
    8:05 died 12:59; since 13:25 died 13:42; since 13:38 died 13:43; since 13:39 died 13:44; since 10:40
    died 13:45; since 12:59 died 13:56; since 8:10 died 13:59; since 10:04 died 14:00; since 13:07 died
    14:03; since 10:38 died 14:05; since 8:18 died 14:05; since 9:25 died 14:10; since 8:19 died 14:10
  - SCV since 2:00 died 2:56; since 8:09 died 8:15; since 3:25 died 9:05; since 9:02 died 9:08; since
    3:22 died 9:24; since 1:56 died 9:26; since 9:32 died 10:36; since 1:56 died 10:37; since 10:36 died
    10:39; since 1:58 died 11:45; since 11:54 died 11:56; since 12:03 died 12:10; since 13:41 died 13:46;
    since 13:50 died 13:51
  - spider mine since 7:19 died 7:22; since 7:22 died 7:24; since 7:25 died 7:28; since 7:28 died 7:29;
    since 8:21 died 8:22; since 8:21 died 8:22; since 9:15 died 9:16; since 7:24 died 11:00; since 11:49
    died 11:50; since 13:23 died 13:24; since 13:23 died 13:24; since 13:23 died 13:24
  looks:
  - 1:50 to 2:00
  - 3:11 to 3:41
  - '8:03'
  - '9:04'
  - 10:35 to 10:45
  - 11:35 to 12:25
  - 13:36 to 13:46
  contacts:
  - '3:21'
  - '4:01'
  - 4:22 to 7:43
  - 8:03 to 8:13
  - 8:54 to 9:04
  - 9:24 to 9:34
  - 9:54 to 10:45
  - 11:15 to 14:06
