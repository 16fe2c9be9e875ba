version: 1
about: 10 mutalisks, 15 hydralisks, 11 zerglings, ... against 19 goliaths, 4 siege tanks, 8 vultures
map: (4)Andromeda
time: '11:33'
length: 0:45
opponent: SAIDA
set_aside: true
original:
  killed: 300
  lost: 1850
left_out:
- 'finished early: 3 goliaths, 1 mutalisk, 1 sunken colony, 4 zerglings, 1 control tower'
- 'undone and refunded: 1 hydralisk, 1 vulture, 1 zergling'
- 'in the air: 1 barracks, 1 engineering bay'
- 'above ground, though burrowed: 24 spider mines'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 288,3824
  minerals: 189
  gas: 649
  research:
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 2 larva at 458,3865; 573,3968
  - 17 zergling at 453,2964 hp 27; 431,2942; 469,2964; 469,3018; 1672,2398; 346,3029; 514,2947; 429,3078;
    486,2967; 362,2979; 2108,2107; 2108,2107; 132,3546; 132,3546; 507,3007; 346,3047; 1709,2458
  - 16 hydralisk at 455,2947; 447,3100; 547,3059; 493,2944 hp 79; 487,3040; 433,2989; 390,2952; 412,2964;
    450,3012; 514,3061; 472,2924; 434,2966; 526,3019; 525,2990; 333,3252; 331,3851
  - 37 drone at 139,3881; 20,3830; 2016,2196; 159,3755; 110,3915; 139,3924; 851,3496 hp 4; 344,3691; 20,3784;
    2087,1931; 128,3860; 218,3872; 139,3860; 107,3755; 256,3868; 73,3668; 675,3540; 139,3924; 107,3793;
    107,3839; 115,3780; 171,3956; 125,3668; 346,3765; 52,3671 hp 14; 2064,2004; 739,3452; 2088,1942; 72,3615;
    2016,2110; 107,3924; 320,3702; 139,3747; 107,3780; 139,3956; 20,3894; 135,3860
  - 12 overlord at 659,3443; 2048,2064; 293,3834; 724,3528; 525,3110; 729,3505; 702,3535; 786,3524; 694,3509
    hp 199; 689,3498; 690,3508; 550,3600
  - 11 mutalisk at 483,3053; 488,3037 hp 98; 442,3064 hp 67; 440,3053; 445,3066; 483,3042; 487,3057; 444,3050;
    487,3043; 486,3053; 473,3869
  - 5 hatchery at 736,3408 hp 1220; 64,3536; 2048,2064; 576,3920; 448,3824
  - lair at 288,3824
  - hydralisk den at 400,3968
  - evolution chamber at 432,3744
  - spire at 320,3968
  - spawning pool at 240,3968
  - 4 sunken colony at 192,3712; 672,3296 hp 11; 1856,1952; 544,3328
  - 4 extractor at 288,3648; 960,3392 hp 185; 2048,1888; 2048,2240
theirs:
  start: 288,240
  minerals: 780
  gas: 168
  research:
  - spider mines
  - siege mode
  - vehicle weapons
  - ion thrusters
  - charon boosters
  units:
  - marine at 816,832
  - 12 vulture at 1046,3606 hp 20; 1070,3021; 1102,3115; 952,3003; 1045,2963; 974,3062; 1016,2930; 932,2904;
    1032,2724; 961,2737; 985,2697; 368,560
  - 34 goliath at 983,2970; 969,2795; 985,2834; 1118,3158; 951,3143; 1046,3177; 1154,3135; 984,3027; 1016,3001;
    1180,3099; 924,3075; 1147,3058; 888,3037; 930,2969; 924,3035; 975,3208; 968,3176; 1019,3049; 1069,3210;
    1078,3178; 1172,2962; 1016,3096; 1128,2989; 1240,3095; 1034,2884; 1147,3090; 964,2938; 920,3001; 1147,2922;
    976,1245; 468,1062; 288,592; 64,560; 64,464
  - siege tank at 1049,3114
  - 57 SCV at 540,1285; 482,1357; 139,212; 644,1364; 344,125; 619,1396; 139,284; 483,1285; 206,209; 344,107;
    1069,3053; 715,587; 139,350; 915,779; 756,776; 320,161; 540,1364; 732,667; 804,667; 139,134; 162,341;
    580,1285; 107,299; 179,284; 884,587; 150,204 hp 6; 1069,3076; 418,46; 811,555; 863,625; 892,773; 138,308;
    733,587; 867,587; 842,555; 302,318; 884,628; 107,302; 852,587; 139,212; 732,641; 144,366; 804,659;
    615,178; 715,555; 843,613; 159,302; 107,212; 732,640; 164,252; 139,372; 484,1364; 580,1340; 216,1326;
    147,142; 139,203; 139,372
  - 25 spider mine at 810,952; 887,924; 1007,925; 987,956; 908,953; 709,963; 974,887; 872,976; 748,1028;
    950,903; 753,954; 1028,1734; 1060,2074; 976,1963; 1062,1895; 977,1997; 1093,1906; 1053,1917; 1103,2027;
    1076,2055; 992,1979; 906,2710; 1030,2705; 976,2653; 987,2751
  - 3 sieged tank at 963,3106; 1036,3225; 1011,3152
  - 3 command center at 288,240; 736,720; 544,1232
  - 3 comsat station at 832,736 energy 34; 384,256 energy 134; 640,1248 energy 68
  - 20 supply depot at 304,352; 400,160; 144,32; 48,32; 176,96; 720,32; 816,32; 912,32; 1008,32; 1104,32;
    720,96; 1200,32; 816,96; 624,96; 912,96; 528,32; 528,96; 432,96; 432,32; 592,160
  - 2 refinery at 288,64; 960,736
  - academy at 496,160
  - 5 factory at 288,496 hp 1247; 64,464 hp 1247; 288,592 hp 1239; 64,560 hp 1237; 288,1040
  - starport at 64,656
  - control tower at 160,672
  - machine shop at 384,512
  - armory at 624,32
  - 6 missile turret at 704,640; 832,672; 192,256; 256,160; 512,1312; 608,1312
  - bunker at 816,832
neutrals:
- 96,3952 left 532; 96,3728 left 484; 96,3888 left 460; 96,272 left 324; 96,240 left 396; 96,176 left
  404; 96,336 left 412; 128,400 left 476; 128,3984 left 564; 64,3856 left 716; 96,3696 left 596; 64,208
  left 428; 64,3792 left 596; 64,3760 left 732; 96,368 left 460; 64,3920 left 956; 96,112 left 628; 64,304
  left 740; 288,64 left 2432; 288,3648 left 3040; 672,3568 left 1044; 768,3568 left 1004; 928,3504 left
  932; 928,3536 left 1012; 768,560 left 780; 800,528 left 852; 864,528 left 900; 704,528 left 908; 896,560
  left 900; 672,560 left 804; 960,3392 left 4160; 928,624 left 940; 928,592 left 940; 960,736 left 3744;
  864,3600 left 1212; 896,3568 left 1116; 1888,1904 left 702; 1888,2224 left 637; 2208,1904 left 653;
  2208,2224 left 702; 1824,2000 left 678; 1824,2128 left 669; 2272,2128 left 677; 2272,2000 left 686;
  480,1424 left 1420; 576,1392 left 1404; 448,1392 left 1396; 672,1392 left 1428; 608,1424 left 1404;
  2048,1888 left 1800; 2048,2240 left 1856
known:
  opening: 2 hatch muta
  plan: hydralisks against mech
  stage: 3
  their_start: 288,240
  units:
  - marine at 412,122 seen 2:35 since 2:28
  - 5 vulture at 1046,3606 hp 20 since 10:54; 974,3062 since 11:24; 1102,3115 seen 11:32 since 10:27;
    915,2935 seen 11:02 since 10:54 missing; 929,3026 seen 11:22 since 10:54
  - 28 goliath at 951,3143 since 7:10; 975,3208 since 9:22; 924,3075 since 10:11; 888,3037 since 10:25;
    968,3176 since 10:28; 912,2932 seen 11:02 since 6:26 missing; 1276,3005 seen 11:11 since 6:41; 1329,2799
    seen 11:24 since 6:42; 1112,3159 seen 11:32 since 6:50; 1005,3060 seen 11:30 since 10:10 missing;
    1046,3174 seen 11:32 since 10:12; 1250,2646 seen 11:24 since 10:13; 891,3025 seen 11:09 since 10:21
    missing; 1075,3208 seen 11:32 since 10:25; 1222,2701 seen 11:24 since 10:25; 1378,2829 seen 11:24
    since 10:25; 1330,2794 seen 11:24 since 10:25; 947,2961 seen 11:03 since 10:25; 1039,3062 seen 11:32
    since 10:27; 1210,2665 seen 11:24 since 10:27; 1153,2758 seen 11:24 since 10:30; 1164,2765 seen 11:23
    since 10:50 missing; 927,3026 seen 11:03 since 10:53 missing; 1080,3176 seen 11:32 since 10:53; 1256,2796
    seen 11:24 since 10:54; 1033,3112 seen 11:32 since 11:01; 1134,3103 seen 11:32 since 11:08; 1252,2867
    seen 11:10 since 11:09 missing
  - siege tank at 1065,3141 seen 11:32 since 10:29
  - 42 SCV at 1069,3053 seen 11:32 since 2:10; 139,284 seen 7:16 since 2:15; 524,1385 seen 10:29 since
    2:15; 185,210 seen 7:16 since 2:16; 507,1364 seen 10:29 since 2:16; 617,1364 seen 10:29 since 2:16;
    297,107 seen 2:34 since 2:16 missing; 344,187 seen 7:12 since 2:16; 564,1419 seen 10:29 since 2:16;
    203,209 seen 7:12 since 2:17 missing; 164,329 seen 7:14 since 2:18 missing; 484,1364 seen 10:29 since
    2:19; 172,331 seen 7:14 since 2:31 missing; 815,703 seen 7:20 since 6:44; 244,574 hp 6 seen 7:12 since
    6:50; 715,556 seen 7:16 since 7:05; 145,237 seen 7:13 since 7:07 missing; 139,351 seen 7:12 since
    7:07; 173,335 seen 7:14 since 7:08 missing; 481,1291 seen 10:29 since 7:09; 204,212 seen 7:16 since
    7:10; 218,212 seen 7:16 since 7:10; 284,172 seen 7:12 since 7:11; 411,240 seen 7:16 since 7:11; 211,203
    seen 7:13 since 7:12 missing; 761,75 seen 7:16 since 7:13; 787,72 seen 7:16 since 7:13; 852,587 seen
    7:20 since 7:14; 715,555 seen 7:16 since 7:14; 804,650 seen 7:20 since 7:14; 884,587 seen 7:20 since
    7:15; 852,572 seen 7:20 since 7:15; 188,347 seen 7:16 since 7:15; 486,1332 seen 10:29 since 7:15;
    811,555 seen 7:20 since 7:16; 884,651 seen 7:20 since 7:16; 218,212 seen 7:16; 888,779 seen 7:29 since
    7:16; 892,764 seen 7:28 since 7:17 missing; 875,779 seen 7:27 since 7:17 missing; 781,587 seen 7:20
    since 7:17; 1069,3076 seen 11:32 since 10:41
  - 3 sieged tank at 963,3106 since 9:22; 1036,3225 since 11:00; 1011,3152 since 11:27
  - 2 command center at 288,240 seen 7:16 since 2:15; 736,720 seen 7:20 since 6:41
  - 4 supply depot at 304,352 seen 7:16 since 2:14; 400,160 seen 7:16 since 2:16; 720,32 hp 339 seen 7:16
    since 7:13 unfinished; 816,32 hp 153 seen 7:16 since 7:13 unfinished
  - 2 refinery at 288,64 seen 2:35 since 2:17; 960,736 seen 7:29 since 7:16
  - barracks at 448,80 seen 7:16 since 2:16
  - 4 factory at 288,592 hp 1124 seen 7:16 since 6:42 unfinished; 64,560 hp 627 seen 7:12 since 6:50 unfinished;
    288,496 hp 1247 seen 7:16 since 6:51; 64,464 hp 1247 seen 7:12 since 6:51
  - machine shop at 384,512 seen 7:16 since 6:51
  - engineering bay at 908,1058 seen 9:22 since 7:13
  - armory at 624,32 seen 7:16 since 7:13
  - 5 missile turret at 704,640 seen 6:55 since 6:53; 192,256 seen 7:16 since 7:09; 256,160 seen 7:12
    since 7:10; 832,672 seen 7:20 since 7:16; 512,1312 hp 96 seen 10:29 since 10:27 unfinished
  - bunker at 816,832 seen 6:55 since 6:26
  killed:
  - vulture since 3:59 died 4:34; since 4:32 died 5:19; since 5:16 died 6:13
  - goliath since 10:28 died 10:59
  - SCV since 2:14 died 3:21; since 2:16 died 7:07
  - spider mine since 6:12 died 6:13; since 6:12 died 6:13; since 6:14 died 6:15
  looks:
  - 2:11 to 2:31
  - 6:33 to 7:13
  contacts:
  - 2:21 to 2:31
  - 3:51 to 5:22
  - 6:02 to 7:13
  - 10:04 to 11:25
