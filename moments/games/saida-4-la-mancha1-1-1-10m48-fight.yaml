version: 1
about: 14 hydralisks, 3 lurkers, 2 mutalisks, ... against 17 goliaths, 3 siege tanks, 6 vultures
map: (4)La Mancha1.1
time: '10:48'
length: 0:45
opponent: SAIDA
original:
  killed: 1750
  lost: 2900
left_out:
- 'undone and refunded: 1 siege tank, 2 supply depots, 2 missile turrets, 1 hydralisk, 2 zerglings'
- 'finished early: 1 science vessel, 8 zerglings, 1 hydralisk'
- 'in the air: 1 barracks, 1 engineering bay'
- 'above ground, though burrowed: 19 spider mines'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 320,3792
  minerals: 248
  gas: 419
  research:
  - lurker aspect
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 2 larva at 165,3441; 2171,3782
  - 9 zergling at 264,3846; 2183,3785; 2183,3785; 167,3460; 167,3460; 388,3812; 388,3812; 33,3509; 33,3509
  - 18 hydralisk at 205,3871 hp 49; 305,3872; 237,3820; 260,3892; 306,3849 hp 27; 412,3988; 225,3773;
    194,3714; 1546,3369; 79,3633; 282,3893; 233,3892; 1487,3459; 213,3816; 445,3994; 1882,3403; 384,3756;
    181,3650
  - 30 drone at 259,3835; 171,3892; 171,3719; 171,3760; 2179,3836; 171,3783; 207,3915; 203,3924; 171,3798;
    2243,3924; 139,3828; 153,3824; 185,3763; 175,3732; 139,3732; 171,3723; 183,3884; 2388,3796; 107,3548;
    2219,3844; 2388,3892; 2388,3924; 364,3659; 260,3490; 171,3828; 2293,3877; 139,3730; 139,3828; 107,3636;
    376,3659
  - 8 overlord at 2240,3792; 261,3857; 558,4030; 406,3687 hp 129; 482,3997; 457,3955; 167,3424; 184,3632
  - 2 mutalisk at 260,3908; 272,3875
  - 3 lurker at 272,3720; 419,3809; 348,3976
  - 4 hatchery at 96,3504; 512,3792; 2240,3792; 224,3440
  - lair at 320,3792
  - hydralisk den at 432,3936
  - 2 evolution chamber at 528,3712 hp 690; 528,3936
  - spire at 224,3648
  - spawning pool at 336,3936
  - 2 sunken colony at 256,3936; 2272,3712
  - extractor at 320,3616
theirs:
  start: 3776,240
  minerals: 611
  gas: 249
  research:
  - spider mines
  - siege mode
  - vehicle weapons
  - ion thrusters
  - charon boosters
  units:
  - 4 marine at 2960,512; 2960,512; 2960,512; 2960,512
  - 13 vulture at 1186,1199; 835,3733 hp 52; 816,3700; 877,3781 hp 52; 820,3667 hp 38; 868,3715; 986,3811;
    2024,2416; 2064,2416; 3122,480; 3299,557; 3296,503; 2847,512
  - 23 goliath at 852,3681; 1033,3798; 906,3727; 924,3628; 610,3594; 838,3602; 667,3568; 1055,3620; 824,3635
    hp 86; 555,3618; 858,3647 hp 108; 784,3659; 773,3733; 967,3715; 784,3695; 791,3622; 909,3776; 933,3686;
    744,3590; 1072,3558; 1661,2673; 1984,2428; 2416,2032
  - 2 siege tank at 1040,3588; 708,3582
  - 41 SCV at 3650,425; 3040,139; 2872,220; 3924,357; 2832,235; 4011,256; 3872,162; 2827,276; 3956,299;
    3831,107; 2859,139; 3064,144; 2859,313; 2886,274; 3804,107; 3924,293; 4011,270; 3805,187; 3956,212;
    3582,382; 3924,221; 3748,127; 2859,165; 3924,228; 2827,237; 3923,203; 2912,288; 2827,340; 888,3672;
    3924,192; 913,3658; 3892,372; 2865,139; 3548,530; 3043,212; 3904,160; 2827,276; 3923,259; 3008,211;
    3767,129; 2919,315
  - science vessel at 3936,976
  - 20 spider mine at 995,3191; 2826,648; 349,1227; 2872,776; 2898,679; 2808,743; 2956,742; 251,255; 2805,763;
    2826,651; 2887,697; 2824,734; 2886,763; 2848,656; 1180,3201; 1187,3234; 3728,1701; 1251,3127; 925,3784;
    1009,3804
  - sieged tank at 887,3600
  - 2 command center at 3776,240; 3008,272
  - 2 comsat station at 3872,256 energy 91; 3104,288 energy 140
  - 16 supply depot at 3760,320; 3632,224; 3632,288; 4048,32; 3952,32; 4048,352; 4048,416; 4048,480; 3536,160;
    3472,96; 3568,416; 3664,32; 3664,96; 3568,96; 3568,32; 3632,352
  - 2 refinery at 3776,64; 3008,96
  - academy at 4048,96
  - 5 factory at 3712,592; 3936,592; 3712,688; 3488,624; 3712,784
  - starport at 3936,976
  - control tower at 4032,992
  - science facility at 3936,880
  - machine shop at 3808,608
  - armory at 3632,160
  - 2 missile turret at 3040,512; 2880,512
  - bunker at 2960,512
neutrals:
- 3968,176 left 412; 4000,208 left 788; 3968,240 left 460; 3968,272 left 404; 3936,400 left 724; 128,3856
  left 676; 128,3792 left 716; 128,3760 left 612; 128,3696 left 644; 3968,112 left 668; 160,3952 left
  668; 128,3920 left 644; 3968,368 left 652; 96,3824 left 868; 128,3664 left 820; 4000,304 left 804; 96,3728
  left 908; 4000,144 left 948; 3776,64 left 2568; 320,3616 left 3232; 1280,3920 left 956; 1280,3856 left
  1052; 1280,3792 left 956; 1088,3968 left 4008; 2848,112 left 852; 2816,208 left 812; 2784,272 left 876;
  2816,304 left 860; 2784,368 left 964; 2816,144 left 940; 2784,240 left 884; 1248,3952 left 1020; 1312,3760
  left 1196; 1312,3728 left 1236; 3008,96 left 3672; 1312,3888 left 1260; 2272,3952 left 1420; 2176,3952
  left 1420; 2432,3920 left 1428; 2432,3824 left 1420; 2400,3952 left 1436; 2240,3984 left 1444; 2304,3984
  left 1444
known:
  opening: 2 hatch lurker
  plan: hydralisks against mech
  stage: 3
  their_start: 3776,240
  units:
  - marine at 2918,813 seen 2:56 since 2:45 missing
  - 6 vulture at 816,3700 since 10:07; 835,3733 hp 52 since 10:08; 877,3781 hp 52 since 10:17; 820,3667
    hp 38 since 10:20; 868,3715 since 10:22; 1146,3916 seen 10:42 since 10:39
  - 19 goliath at 858,3647 hp 108 since 9:01; 784,3659 since 9:02; 824,3635 hp 86 since 9:05; 838,3602
    since 9:10; 667,3568 since 9:43; 610,3594 since 9:45; 773,3733 since 9:46; 555,3618 since 9:54; 784,3695
    since 9:54; 791,3622 since 10:19; 744,3590 since 10:47; 1151,3850 seen 10:42 since 7:24; 1052,3856
    seen 10:42 since 7:27; 1112,3755 seen 10:42 since 9:03; 1084,3876 seen 10:42 since 9:05; 1131,3883
    seen 10:42 since 10:08; 1155,3802 seen 10:42 since 10:12; 1085,3843 seen 10:42 since 10:18; 1117,3818
    seen 10:42 since 10:36
  - 3 siege tank at 708,3582 since 10:25; 1173,3760 seen 10:42 since 10:06; 1159,3716 seen 10:42 since
    10:06
  - 4 SCV at 1869,564 seen 2:39 since 2:34; 1461,3435 hp 20 seen 9:00 since 3:09 missing; 1093,3789 seen
    10:42 since 10:30; 1082,3709 seen 10:42 since 10:32
  - 2 missile turret at 2880,512 seen 7:24; 3040,512 seen 7:24
  - bunker at 2960,512 seen 7:24
  killed:
  - vulture since 3:52 died 4:45; since 4:43 died 4:56; since 5:13 died 7:00
  - spider mine since 9:36 died 9:38; since 9:38 died 9:39
  contacts:
  - 2:41 to 2:51
  - '3:51'
  - 4:12 to 4:52
  - '5:12'
  - '6:12'
  - '6:53'
  - '7:23'
  - 8:54 to 10:45
