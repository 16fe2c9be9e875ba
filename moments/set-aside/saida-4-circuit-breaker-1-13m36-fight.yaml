version: 1
about: 3 sunken colonies against 8 goliaths, 4 siege tanks, 1 science vessel, ...
map: (4)Circuit Breaker
time: '13:36'
length: 0:45
opponent: SAIDA
set_aside: true
original:
  killed: 2250
  lost: 3125
left_out:
- 'finished early: 3 goliaths, 6 zerglings, 1 vulture, 1 SCV'
- 'undone and refunded: 1 goliath, 1 SCV, 1 zergling'
- 'in the air: 1 barracks, 1 engineering bay'
- 'above ground, though burrowed: 43 spider mines'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,3824
  minerals: 146
  gas: 867
  research:
  - carapace
  - flyer carapace
  - pneumatized carapace
  - metabolic boost
  units:
  - 9 larva at 3610,3865; 3751,3865; 3882,3083 hp 17; 3525,3868; 3744,3842; 3746,1172; 3532,3865; 3739,3846;
    3574,3715
  - 20 zergling at 3788,1187; 3788,1187; 3096,1484; 3837,3780; 3598,3875; 3738,3686; 3939,3700; 3914,3780;
    3086,2646; 3936,3777; 3584,3705; 3584,3705; 3850,3738; 3515,2074; 3515,2074; 3775,3723; 3064,2496;
    3096,1422; 3864,3773; 3616,3875
  - 23 drone at 3957,3892; 3869,3811; 3827,3691; 3714,2085; 3856,3780; 3896,3868; 3872,3811; 3960,3792;
    3540,2196; 3956,3930; 3933,3893; 3718,2085; 3953,3951; 3870,3869; 3956,3723; 3789,1181; 3956,3844;
    3789,1268; 3789,1215; 3956,3804; 3897,3786; 3645,2196; 3956,3956
  - 14 overlord at 3584,2064; 3808,1136; 3814,3840; 3864,3871; 3841,3701; 3877,3744; 3888,3824; 3881,3811;
    3737,3792; 3849,3683; 3888,3865; 3751,3779; 3830,3819; 3735,3789
  - 21 mutalisk at 995,4033 hp 23; 1008,4041 hp 46; 992,4036; 1014,4040 hp 90; 990,4012 hp 46; 1005,4036
    hp 82; 1010,4036 hp 56; 1024,4025 hp 34; 994,4032; 1021,3982 hp 78; 988,4023 hp 26; 999,4037 hp 23;
    984,4009 hp 45; 1008,4040 hp 23; 993,4036; 994,4013 hp 22; 1012,3935; 1022,4040 hp 25; 1005,4038 hp
    94; 992,4027 hp 35; 1007,3959
  - 4 hatchery at 3584,3664; 3552,3824; 3808,1136; 3584,2064
  - lair at 3808,3824
  - queen's nest at 3696,3808
  - spire at 3744,3968
  - spawning pool at 3824,3968
  - 6 sunken colony at 3904,3712; 3904,3040 hp 83; 4000,3008; 3456,2048; 3968,3072; 3712,1088
  - 3 extractor at 3808,3648; 3744,1312; 3808,2048
theirs:
  start: 288,3824
  minerals: 403
  gas: 223
  research:
  - spider mines
  - siege mode
  - irradiate
  - vehicle plating
  - vehicle weapons
  - ion thrusters
  - charon boosters
  units:
  - 2 marine at 496,2976; 496,2976
  - 5 vulture at 3543,2900 hp 64; 3540,3090 hp 73; 2212,3646; 1259,3555; 64,3632
  - 29 goliath at 2844,2894 hp 105; 3498,3093 hp 5; 3425,3101 hp 115; 2725,2822 hp 108; 3338,3074 hp 121;
    2881,2901 hp 121; 3486,3050 hp 76; 3093,2925 hp 119; 3335,3152; 3026,2937 hp 64; 3490,2968 hp 116;
    2739,3517; 3426,2951 hp 110; 3458,3096 hp 88; 3452,2919 hp 64; 3376,3144; 2880,2736 hp 103; 3256,3189
    hp 123; 3296,3170; 3488,2936; 2764,2860; 2810,2877; 1101,2925; 594,3034; 483,3707; 673,3828; 288,3536;
    512,3568; 64,3536
  - 53 SCV at 220,3358; 320,3691 hp 15; 320,3771 hp 53; 344,3691 hp 13; 3396,3076 hp 4; 138,3787; 308,2927;
    3099,2976 hp 59; 225,3303 hp 5; 139,3892; 306,2859; 747,3164 hp 15; 300,3196; 107,2938; 363,2865;
    164,3833; 139,3934; 161,2939; 176,2870; 139,3868; 107,2941 hp 15; 190,3956 hp 15; 164,2936; 133,3787;
    1202,3600; 218,3868; 222,2859; 139,2879; 139,3956; 218,2939; 139,2920 hp 57; 840,3210; 162,3787; 107,3883;
    228,3331 hp 55; 206,3793; 139,2874; 164,3866; 187,2884; 180,2827; 139,3787; 218,2859; 262,3883; 139,2859;
    174,3921; 427,3046; 139,3892; 416,2976; 168,3868; 153,2868; 210,3895; 276,3100; 288,3824
  - 2 science vessel at 3644,2984 energy 150; 1656,3355 energy 57
  - 43 spider mine at 730,2858; 676,3019; 752,2860; 687,2919; 675,2891; 724,3012; 727,2937; 679,2924;
    714,3014; 652,3035; 781,2864; 713,3046; 1792,2598; 1904,2672; 1920,2593; 1979,2574; 1953,2474; 1908,2507;
    1989,2426; 1886,2550; 1849,2641; 1983,2627; 1854,2586; 2115,2542; 2644,2766; 2557,2805; 2518,2759;
    1061,3356; 1034,3369; 1069,3312; 953,3334; 2711,2837; 2440,2744; 2715,2807; 2649,2738; 3141,2904;
    3112,2957; 3031,3019; 3113,3019; 3158,2973; 1339,3524; 1289,3334; 1301,3457
  - 4 sieged tank at 3533,2998; 3558,2932; 3540,3058; 3546,3122
  - 3 command center at 288,3824 hp 1498; 288,2992; 1184,3568 hp 1411
  - 2 comsat station at 384,3008 energy 30; 384,3840 hp 494 energy 179
  - 17 supply depot at 304,3936; 304,4032; 496,3776 hp 436; 592,4032 hp 457; 496,4032 hp 434; 400,4032
    hp 482; 880,4032 hp 311; 528,3968 hp 453; 688,4032 hp 438; 816,3968; 784,4032 hp 467; 624,3968 hp
    354; 720,3968 hp 459; 784,3904 hp 490; 496,3904; 592,3904; 496,3840
  - 2 refinery at 288,3648 hp 749; 352,2816
  - academy at 912,3968 hp 575
  - 5 factory at 64,3632; 288,3536; 512,3568 hp 1233; 64,3536; 288,3440
  - starport at 512,3472 hp 1273
  - control tower at 608,3488
  - science facility at 64,3440
  - machine shop at 160,3648
  - 2 armory at 432,3968; 144,3040
  - 6 missile turret at 256,3072; 256,3744; 192,3840; 352,3072; 1248,3648; 1152,3648
  - bunker at 496,2976
neutrals:
- 96,3760 left 356; 4000,3760 left 516; 96,3824 left 220; 224,4016 left 396; 4000,3920 left 164; 192,3984
  left 172; 4000,3856 left 556; 4000,3824 left 564; 96,3856 left 172; 4000,3952 left 348; 3968,3984 left
  388; 128,3984 left 268; 4000,3696 left 492; 96,3920 left 380; 96,3952 left 412; 4032,3792 left 756;
  4032,3888 left 804; 64,3888 left 572; 288,3648 left 1880; 3968,2832 left 860; 3904,2832 left 860; 4000,2960
  left 828; 4000,2864 left 724; 4032,2928 left 996; 3872,2800 left 1004; 3808,3648 left 2392; 4032,2896
  left 1004; 64,2960 left 716; 64,2928 left 772; 96,2896 left 596; 192,2800 left 676; 224,2832 left 596;
  128,2832 left 612; 96,2864 left 668; 3744,2816 left 3160; 352,2816 left 2904; 3520,2224 left 1316; 3648,2224
  left 1452; 3744,1312 left 4440; 3648,1904 left 1476; 3520,1904 left 1468; 3808,2048 left 4648; 960,3600
  left 1492
known:
  opening: overpool
  plan: mutalisks into ultralisks
  stage: 3
  their_start: 288,3824
  units:
  - 2 marine at 240,3904 seen 3:25 since 3:21 missing; 221,3912 seen 3:23 since 3:21
  - 2 vulture at 3540,3090 hp 73 since 12:32; 3582,2892 hp 64 seen 13:34 since 10:41
  - 20 goliath at 3498,3093 hp 5 since 8:18; 3486,3050 hp 76 since 10:04; 3360,3021 hp 115 seen 13:26
    since 8:05; 3159,2952 hp 108 seen 13:26 since 8:10; 3433,2957 hp 105 seen 13:17 since 8:17; 3376,3094
    hp 121 seen 13:17 since 8:19; 3428,3087 seen 13:17 since 9:07; 3279,3019 hp 119 seen 13:25 since 9:07;
    3568,2993 hp 116 seen 13:23 since 9:25 missing; 3378,2907 seen 13:11 since 9:30 missing; 3257,3017
    hp 64 seen 13:26 since 10:03; 3385,2972 hp 110 seen 13:26 since 10:03; 3196,2934 hp 121 seen 13:26
    since 10:04; 3568,2962 hp 64 seen 13:22 since 10:38 missing; 3442,3119 hp 121 seen 13:17 since 10:38;
    3488,3008 hp 88 seen 13:22 since 10:40 missing; 2960,2736 hp 103 seen 13:35 since 12:05 missing; 3376,2955
    hp 123 seen 13:11 since 12:59 missing; 3378,2951 seen 13:16 since 13:07 missing; 2846,2877 seen 13:26
    since 13:25
  - 21 SCV at 3467,2978 hp 4 seen 13:22 since 1:55; 304,3691 hp 15 seen 10:41 since 1:56 missing; 306,3750
    hp 13 seen 10:42 since 1:57; 356,3684 hp 53 seen 10:42 since 1:58; 215,3914 seen 2:01 since 1:59;
    180,3357 seen 3:46 since 2:00; 3417,2891 hp 59 seen 13:17 since 2:00 missing; 215,3914 seen 3:24 since
    2:00; 563,4012 hp 6 seen 9:35 since 2:06 missing; 139,3771 seen 3:42 since 3:17; 139,3796 hp 15 seen
    3:42 since 3:17; 368,3361 seen 3:46 since 3:21; 328,3763 seen 3:41 since 3:39 missing; 780,3913 hp
    15 seen 10:46 since 8:10 missing; 252,3930 seen 8:11 since 8:10; 772,3946 hp 57 seen 9:35 since 8:10
    missing; 1003,3604 hp 15 seen 12:10 since 11:53; 511,3953 hp 55 seen 12:06 since 12:01; 540,3870 seen
    12:06; 1291,3634 seen 12:27 since 12:22; 1151,3571 seen 12:27 since 12:24
  - science vessel at 3644,2984 since 11:36
  - 4 sieged tank at 3540,3058 since 12:15; 3533,2998 since 9:10; 3546,3122 since 13:33; 3558,2932 seen
    13:34 since 10:01
  - 2 command center at 288,3824 hp 1498 seen 10:46 since 1:56; 1184,3568 hp 212 seen 12:27 since 12:04
    unfinished
  - 2 comsat station at 384,3840 hp 494 seen 12:02 since 8:09; 384,3008 seen 10:04 since 10:03
  - 15 supply depot at 880,4032 hp 311 since 8:08; 816,3968 since 9:04; 784,4032 hp 467 since 9:25; 784,3904
    hp 490 since 10:31; 720,3968 hp 459 since 10:34; 304,3936 seen 10:42 since 1:58; 496,3776 hp 436 seen
    12:06 since 8:08; 592,4032 hp 457 seen 12:06 since 8:08; 496,4032 hp 434 seen 12:06 since 8:08; 400,4032
    hp 482 seen 12:02 since 8:09; 304,4032 seen 8:11 since 8:10; 528,3968 hp 453 seen 12:06 since 9:01;
    688,4032 hp 438 seen 12:06 since 9:01; 624,3968 hp 354 seen 12:06 since 9:26; 496,3904 hp 131 seen
    12:06 since 12:02 unfinished
  - refinery at 288,3648 hp 749 seen 10:46 since 1:55
  - barracks at 1425,3376 hp 866 seen 12:27 since 1:55
  - academy at 912,3968 hp 575 since 8:07
  - 3 factory at 64,3632 seen 3:42 since 3:15; 512,3568 hp 1233 seen 12:02 since 8:08; 288,3536 seen 10:46
    since 8:10
  - starport at 512,3472 hp 1273 seen 11:58 since 9:01
  - control tower at 608,3488 seen 11:58 since 9:07
  - armory at 432,3968 seen 12:02 since 8:08
  - 2 missile turret at 256,3744 seen 10:42 since 8:10; 1248,3648 hp 42 seen 12:27 since 12:25 unfinished
  - bunker at 496,2976 seen 10:04 since 8:05
  killed:
  - vulture since 4:03 died 7:25; since 4:54 died 7:30; since 5:33 died 7:51; since 10:14 died 11:29;
    since 10:18 died 11:35; since 11:44 died 11:45; since 11:48 died 11:50; since 10:40 died 12:05; since
    10:07 died 12:06; since 11:22 died 12:31; since 11:25 died 12:39; since 11:58 died 12:43; since 11:27
    died 12:57; since 12:30 died 12:58; since 12:26 died 13:01; since 11:29 died 13:05
  - goliath since 10:37 died 10:40; since 10:03 died 12:33; since 10:04 died 12:33; since 10:39 died 12:34;
    since 8:17 died 12:36; since 10:03 died 12:57; since 8:06 died 12:58; since 8:05 died 12:59; since
    8:05 died 12:59
  - SCV since 2:00 died 2:56; since 8:09 died 8:15; since 3:25 died 9:05; since 9:02 died 9:08; since
    3:22 died 9:24; since 1:56 died 9:26; since 9:32 died 10:36; since 1:56 died 10:37; since 10:36 died
    10:39; since 1:58 died 11:45; since 11:54 died 11:56; since 12:03 died 12:10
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
  contacts:
  - '3:21'
  - '4:01'
  - 4:22 to 7:43
  - 8:03 to 8:13
  - 8:54 to 9:04
  - 9:24 to 9:34
  - 9:54 to 10:45
  - 11:15 to 13:36
