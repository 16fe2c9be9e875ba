version: 1
about: the last time that we were level
map: (4)Circuit Breaker
time: '13:17'
length: 0:45
opponent: SAIDA
set_aside: true
original:
  killed: 1250
  lost: 1200
left_out:
- 'undone and refunded: 1 goliath, 4 zerglings, 1 SCV'
- 'finished early: 3 goliaths, 1 command center, 1 science vessel, 4 zerglings, 1 overlord, 1 vulture,
  ...'
- 'in the air: 1 barracks, 1 engineering bay'
- 'above ground, though burrowed: 43 spider mines'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,3824
  minerals: 208
  gas: 643
  research:
  - carapace
  - flyer carapace
  - pneumatized carapace
  - metabolic boost
  units:
  - 9 larva at 3751,3865; 3607,3875; 3526,3707; 3554,3711; 3602,3865; 3733,3848; 3839,3063 hp 18; 3523,2074;
    3532,3875
  - 8 zergling at 3088,2012; 3751,3815; 3751,3815; 3896,3764; 3585,3725; 3585,3725; 3870,3772; 3124,2005
  - 27 drone at 3884,3003; 3888,3890; 3864,3711; 3840,3755; 3647,2091; 3720,2859 hp 5; 3864,3691; 3988,3883;
    3847,2859; 3956,3726; 3988,3787; 3540,2196; 3869,3861; 3956,3900; 3732,2085; 3956,3928; 3956,3956;
    3933,3747; 3789,1268; 3956,3844; 3789,1194; 3789,1204; 3869,3804; 3874,3787; 3674,2091; 3892,2996;
    3869,3868
  - 14 overlord at 3584,2064; 3808,1136; 3814,3840; 3864,3871; 3866,3743; 3901,3758; 3888,3824; 3881,3811;
    3737,3792; 3876,3777; 3888,3865; 3751,3779; 3830,3819; 3552,3865
  - 21 mutalisk at 3510,3631 hp 16; 3498,3637 hp 39; 3494,3629 hp 116; 3543,3613 hp 82; 3535,3609 hp 38;
    3526,3620 hp 75; 3522,3630 hp 49; 3546,3615 hp 27; 3522,3607; 3540,3627 hp 71; 3512,3623 hp 19; 3523,3631
    hp 16; 3508,3637 hp 38; 3520,3610 hp 16; 3478,3656; 3523,3622 hp 15; 3443,3687; 3499,3636 hp 18; 3527,3626
    hp 87; 3505,3622 hp 28; 3576,3683
  - 4 hatchery at 3584,3664; 3552,3824; 3808,1136; 3584,2064
  - lair at 3808,3824
  - queen's nest at 3696,3808
  - spire at 3744,3968
  - spawning pool at 3824,3968
  - 6 sunken colony at 3904,3712; 3904,3040 hp 297; 4000,3008; 3456,2048; 3968,3072; 3712,1088
  - 3 extractor at 3808,3648; 3744,1312; 3808,2048
theirs:
  start: 288,3824
  minerals: 344
  gas: 172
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
  - 4 vulture at 3429,2925 hp 64; 3449,2990 hp 73; 1112,3627; 64,3632
  - 26 goliath at 3443,2957 hp 105; 3622,3090 hp 5; 3588,3164 hp 115; 3452,3074 hp 108; 3380,3108 hp 121;
    3404,3049 hp 121; 3617,3196 hp 76; 3589,3056 hp 119; 3419,3081; 3589,2993 hp 64; 3624,3056 hp 116;
    3316,3109; 3587,2925 hp 110; 3582,3131 hp 88; 3610,2758 hp 64; 3415,3124 hp 121; 3608,2961 hp 103;
    3355,3024 hp 123; 3352,2951; 1954,2672; 1735,2664; 1782,2664; 216,3320; 512,3568; 64,3536; 288,3440
  - 2 siege tank at 3414,2990; 3382,2989
  - 50 SCV at 153,3935; 297,3691 hp 15; 320,3764 hp 53; 344,3693 hp 13; 3481,2959 hp 4; 123,3787; 306,2939;
    3417,2891 hp 59; 139,3892 hp 5; 139,3892; 306,2859; 189,2914 hp 15; 254,3878; 156,2937; 306,2859;
    195,3795; 139,3932; 107,2937; 180,2827; 212,3868; 107,2940 hp 15; 190,3956 hp 15; 139,2914; 189,3793;
    1142,3577; 162,3878; 213,2859; 139,2881; 181,3916; 107,2940; 116,2923 hp 57; 159,2904; 139,3956; 107,3883;
    139,3818 hp 55; 139,3796; 107,2923; 139,3868; 180,2827; 180,2847; 212,3912; 224,2859; 235,3988; 139,2859;
    235,3988; 200,2984; 156,3888; 249,2909; 235,3956; 288,2992
  - 2 science vessel at 3747,3029 energy 135; 512,3472
  - 43 spider mine at 730,2858; 676,3019; 752,2860; 687,2919; 675,2891; 724,3012; 727,2937; 679,2924;
    714,3014; 652,3035; 781,2864; 713,3046; 1792,2598; 1904,2672; 1920,2593; 1979,2574; 1953,2474; 1908,2507;
    1989,2426; 1886,2550; 1849,2641; 1983,2627; 1854,2586; 2115,2542; 2644,2766; 2557,2805; 2518,2759;
    1061,3356; 1034,3369; 1069,3312; 953,3334; 2849,2851; 2711,2837; 2793,2790; 2792,2834; 2440,2744;
    2715,2807; 2649,2738; 3141,2904; 3112,2957; 3031,3019; 3113,3019; 3158,2973
  - 2 sieged tank at 3445,2887 hp 147; 3440,3041 hp 138
  - 3 command center at 288,3824 hp 1498; 288,2992; 1184,3568
  - 2 comsat station at 384,3008 energy 15; 384,3840 hp 494 energy 164
  - 18 supply depot at 304,3936; 304,4032; 496,3776 hp 436; 592,4032 hp 457; 496,4032 hp 434; 400,4032
    hp 482; 976,4032 hp 482; 880,4032 hp 441; 528,3968 hp 453; 688,4032 hp 438; 816,3968; 784,4032 hp
    496; 624,3968 hp 354; 720,3968 hp 459; 784,3904 hp 490; 496,3904; 592,3904; 496,3840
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
- 96,3760 left 396; 4000,3760 left 540; 96,3824 left 260; 224,4016 left 436; 4000,3920 left 204; 192,3984
  left 204; 4000,3856 left 580; 4000,3824 left 588; 96,3856 left 212; 4000,3952 left 380; 3968,3984 left
  428; 128,3984 left 308; 4000,3696 left 532; 96,3920 left 420; 96,3952 left 452; 4032,3792 left 780;
  4032,3888 left 828; 64,3888 left 612; 288,3648 left 1984; 3968,2832 left 876; 3904,2832 left 876; 4000,2960
  left 844; 4000,2864 left 732; 4032,2928 left 1012; 3872,2800 left 1004; 3808,3648 left 2496; 4032,2896
  left 1004; 64,2960 left 756; 64,2928 left 812; 96,2896 left 636; 192,2800 left 716; 224,2832 left 644;
  128,2832 left 652; 96,2864 left 708; 3744,2816 left 3160; 352,2816 left 3008; 3520,2224 left 1340; 3648,2224
  left 1460; 3744,1312 left 4528; 3648,1904 left 1476; 3520,1904 left 1468; 3808,2048 left 4728; 960,3600
  left 1492
known:
  opening: overpool
  plan: mutalisks into ultralisks
  stage: 3
  their_start: 288,3824
  units:
  - 2 marine at 240,3904 seen 3:25 since 3:21 missing; 221,3912 seen 3:23 since 3:21
  - 2 vulture at 3429,2925 hp 64 since 10:41; 3449,2990 hp 73 since 12:32
  - 19 goliath at 3588,3164 hp 115 since 8:05; 3452,3074 hp 108 since 8:10; 3443,2957 hp 105 since 8:17;
    3622,3090 hp 5 since 8:18; 3380,3108 hp 121 since 8:19; 3419,3081 since 9:07; 3589,3056 hp 119 since
    9:07; 3624,3056 hp 116 since 9:25; 3589,2993 hp 64 since 10:03; 3587,2925 hp 110 since 10:03; 3617,3196
    hp 76 since 10:04; 3404,3049 hp 121 since 10:04; 3610,2758 hp 64 since 10:38; 3415,3124 hp 121 since
    10:38; 3582,3131 hp 88 since 10:40; 3608,2961 hp 103 since 12:05; 3378,2907 seen 13:11 since 9:30
    missing; 3376,2955 hp 123 seen 13:11 since 12:59 missing; 3378,2951 seen 13:16 since 13:07
  - siege tank at 3414,2990 since 9:10
  - 21 SCV at 3481,2959 hp 4 since 1:55; 3417,2891 hp 59 since 2:00; 304,3691 hp 15 seen 10:41 since 1:56
    missing; 306,3750 hp 13 seen 10:42 since 1:57; 356,3684 hp 53 seen 10:42 since 1:58; 215,3914 seen
    2:01 since 1:59; 180,3357 seen 3:46 since 2:00; 215,3914 seen 3:24 since 2:00; 563,4012 hp 6 seen
    9:35 since 2:06 missing; 139,3771 seen 3:42 since 3:17; 139,3796 hp 15 seen 3:42 since 3:17; 368,3361
    seen 3:46 since 3:21; 328,3763 seen 3:41 since 3:39 missing; 780,3913 hp 15 seen 10:46 since 8:10
    missing; 252,3930 seen 8:11 since 8:10; 772,3946 hp 57 seen 9:35 since 8:10 missing; 1003,3604 hp
    15 seen 12:10 since 11:53; 511,3953 hp 55 seen 12:06 since 12:01; 540,3870 seen 12:06; 1291,3634 seen
    12:27 since 12:22; 1151,3571 seen 12:27 since 12:24
  - science vessel at 3747,3029 since 11:36
  - 2 sieged tank at 3445,2887 hp 147 since 10:01; 3440,3041 hp 138 since 12:15
  - 2 command center at 288,3824 hp 1498 seen 10:46 since 1:56; 1184,3568 hp 212 seen 12:27 since 12:04
    unfinished
  - 2 comsat station at 384,3840 hp 494 seen 12:02 since 8:09; 384,3008 seen 10:04 since 10:03
  - 16 supply depot at 304,3936 seen 10:42 since 1:58; 880,4032 hp 441 seen 12:06 since 8:08; 496,3776
    hp 436 seen 12:06 since 8:08; 592,4032 hp 457 seen 12:06 since 8:08; 496,4032 hp 434 seen 12:06 since
    8:08; 400,4032 hp 482 seen 12:02 since 8:09; 304,4032 seen 8:11 since 8:10; 976,4032 hp 482 seen 12:06
    since 8:12; 528,3968 hp 453 seen 12:06 since 9:01; 688,4032 hp 438 seen 12:06 since 9:01; 816,3968
    seen 12:06 since 9:04; 784,4032 hp 496 seen 12:06 since 9:25; 624,3968 hp 354 seen 12:06 since 9:26;
    784,3904 hp 490 seen 12:06 since 10:31; 720,3968 hp 459 seen 12:06 since 10:34; 496,3904 hp 131 seen
    12:06 since 12:02 unfinished
  - refinery at 288,3648 hp 749 seen 10:46 since 1:55
  - barracks at 1425,3376 hp 866 seen 12:27 since 1:55
  - academy at 912,3968 hp 575 seen 12:06 since 8:07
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
    died 11:50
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
  - 11:15 to 13:16
