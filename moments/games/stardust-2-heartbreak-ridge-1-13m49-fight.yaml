version: 1
about: 29 zerglings, 7 hydralisks, 4 sunken colonies, ... against 10 dragoons, 5 corsairs, 9 zealots
map: (2)Heartbreak Ridge
time: '13:49'
length: 0:45
opponent: Stardust
original:
  killed: 1450
  lost: 2675
left_out:
- 'finished early: 4 zealots, 1 hatchery, 1 gateway, 4 zerglings, 1 probe'
- 'above ground, though burrowed: 1 lurker'
- 'undone and refunded: 6 zealots, 1 hatchery, 1 pylon, 3 zerglings, 1 probe'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,1840
  minerals: 500
  gas: 338
  research:
  - consume
  - lurker aspect
  - carapace 2
  - missile attacks
  - pneumatized carapace
  - metabolic boost
  - adrenal glands
  - muscular augments
  - grooved spines
  units:
  - 6 larva at 3976,2179; 3741,1798; 3556,950; 3650,2169; 3658,1923; 3808,2105
  - 35 zergling at 3144,723; 3020,650; 3142,747; 2994,643 hp 32; 3109,665; 3092,596; 3041,668; 3120,719;
    3166,709; 3093,665; 3118,585; 3092,718; 3160,681; 3031,709; 3102,580; 3442,1020; 3052,601; 3415,1014
    hp 18; 3141,646; 3117,751; 3079,575; 3109,703; 2967,599; 3741,1810; 3741,1810; 3190,704; 3035,581;
    3578,1416; 3531,934; 3036,684; 3680,2169; 3680,2169; 3577,1451; 3378,956; 3549,934
  - 7 hydralisk at 3096,648; 3054,706 hp 16; 2945,587; 3075,625; 3162,731; 3146,628 hp 17; 3097,756
  - 40 drone at 3688,916; 3988,1780; 3624,822; 3955,1707; 3977,1875; 3956,1877; 3952,1835; 3764,916; 3796,852;
    3956,1810; 3869,1802; 3753,982; 3796,980; 3610,885; 3764,980; 3870,1879; 3956,1739; 3956,1707; 3796,907;
    4055,1963; 3874,1796; 3988,1876; 3869,1796; 3636,860; 3843,1795; 3988,1835; 3727,971; 3840,1707; 3764,907;
    3764,843; 320,208; 3864,1707; 3957,1940; 3964,2072; 3956,1948; 3681,896; 3764,971; 3610,1196; 3683,1118;
    4060,1963
  - 16 overlord at 3831,2014; 3968,2045; 3857,1870; 3867,1932; 4004,1967; 3662,754 hp 154; 3729,769; 3910,1871;
    3831,1949; 3892,1923; 3898,1876; 3886,1909; 3991,2006; 3662,909; 3945,2064; 3937,1944
  - defiler at 3119,783 energy 171
  - lurker at 2945,631 hp 60
  - 6 hatchery at 3616,944; 3648,1872; 3424,240; 3808,2064; 3936,2128; 3680,2128
  - hive at 3808,1840
  - hydralisk den at 3696,2048
  - defiler mound at 3584,2048
  - queen's nest at 4016,2048
  - 2 evolution chamber at 3664,1792; 3920,2048
  - spawning pool at 3824,1984
  - 2 spore colony at 3904,1984; 3680,832
  - 4 sunken colony at 3552,1088; 3456,928; 3392,1152; 3456,992
  - 2 extractor at 3808,1664; 3584,768
theirs:
  start: 288,1232
  minerals: 1112
  gas: 1104
  research:
  - ground armor
  - ground weapons
  - air weapons
  - singularity charge
  - leg enhancements
  - gravitic boosters
  units:
  - 5 corsair at 3007,1108 hp 96 energy 200; 2967,1178 energy 200; 2984,1132 energy 200; 3026,1173 energy
    200; 2986,1167 hp 26 energy 200
  - 74 probe at 139,1332; 563,1930; 96,1300; 139,1332; 506,1842; 160,1284; 593,1958; 331,2076; 2637,2964;
    332,2114; 725,2100; 96,1300; 344,1092; 320,1092; 495,1783; 220,1283; 484,1736; 307,1178; 736,2699;
    107,1300; 471,2288; 471,2292; 391,2184; 587,2699; 379,2130; 516,1878; 331,2104; 516,2292; 382,2111;
    331,2244; 365,2185; 412,2130; 299,2187; 3924,2844; 299,2123; 363,2240; 315,2196; 496,2211; 331,2132;
    573,1468; 682,2715; 689,2059; 724,2667; 706,2710; 3922,2931; 683,2781; 531,2809; 596,2690; 673,1178;
    683,2667; 643,2755; 732,2781; 96,1300; 508,2788; 3950,2780; 3844,2806; 3956,2900; 3956,2800; 3866,2854;
    585,2816; 3848,2862; 596,2667; 3956,2775; 1284,2016; 3956,2859; 3827,2885; 3924,2935; 3924,2763; 2602,2937;
    2740,2977; 2650,2888; 3618,3004; 3783,2883; 2656,2832
  - 14 zealot at 2923,1128 hp 99 shields 17; 2990,1122 shields 36; 2958,1053; 3057,1119; 3014,1215; 2987,1188;
    2992,1089; 2967,1105; 2983,1059; 350,1655; 384,1456; 608,1680; 64,1552; 3552,2800
  - 19 dragoon at 2919,1270 hp 25 shields 36; 2913,1084 shields 72; 2934,1204 hp 10 shields 16; 3031,1161
    shields 63; 2916,1168 hp 17 shields 15; 2871,1268; 3029,1091 hp 98 shields 19; 2897,1231 shields 55;
    2966,1158; 2895,1373; 1876,1590; 1969,1572; 1350,1683; 2543,2429; 1306,1726; 921,2102; 619,1991; 630,2025;
    960,2071
  - 3 observer at 2977,1104; 2978,1103; 3030,216
  - 5 nexus at 288,1232; 480,2160; 672,2832; 3776,2832; 2656,2832
  - robotics facility at 560,1152
  - 17 pylon at 576,2144; 384,1216; 288,1504; 512,1664; 192,1664; 640,1536; 704,1536; 640,1408; 288,1440;
    768,2880; 288,1568; 3680,2848; 3680,2720; 3520,2880; 3584,2880; 3424,2912; 2752,2816
  - 3 assimilator at 288,1056; 512,2336; 448,2816
  - observatory at 560,1216
  - 11 gateway at 704,2192; 384,1552; 512,1552; 192,1552; 608,1680; 64,1552; 512,1456; 544,1296; 384,1456;
    3552,2800; 3552,2960
  - 7 photon cannon at 608,2208; 640,2112; 192,1312; 384,2080; 768,2752; 3872,2752; 2560,2912
  - citadel of adun at 464,1152
  - cybernetics core at 464,1216
  - templar archives at 944,2848
  - 2 forge at 624,2272; 272,1664
  - stargate at 416,1296
neutrals:
- 96,1200 gone; 128,1072 gone; 4000,1968 left 100; 4000,1904 left 132; 4000,1808 left 76; 4000,1712 left
  156; 96,1360 left 44; 96,1296 gone; 96,1104 gone; 64,1232 gone; 4032,1872 left 252; 3968,1680 left 276;
  64,1168 gone; 4032,1840 left 252; 4032,1776 left 276; 4032,1936 left 532; 64,1264 gone; 64,1328 left
  124; 3808,816 left 460; 3808,880 left 572; 3808,1008 left 492; 3808,944 left 596; 288,1056 left 2048;
  3840,976 left 652; 3840,912 left 652; 288,2224 left 348; 3840,848 left 716; 3456,400 left 892; 3808,1664
  left 2464; 512,2336 left 2128; 3552,400 left 932; 3328,400 left 932; 3360,432 left 1108; 288,2096 left
  428; 288,2160 left 388; 3488,432 left 1196; 288,2064 left 508; 256,2128 left 436; 3584,768 left 3240;
  256,2192 left 460; 288,2256 left 492; 3424,432 left 1132; 3648,256 left 4200; 768,2672 left 956; 544,2672
  left 1028; 640,2672 left 1084; 672,2640 left 948; 736,2640 left 988; 608,2640 left 1036; 3968,2832 left
  1260; 3968,2736 left 1364; 448,2816 left 4344; 4000,2768 left 1236; 4000,2800 left 1268; 4000,2864 left
  1252; 3968,2960 left 1268; 4000,2928 left 1276; 2624,2992 left 1484; 2528,2992 left 1484; 2784,2992
  left 1484
known:
  opening: 11 pool expand
  plan: five hatch hydralisks
  stage: 9
  their_start: 288,1232
  units:
  - 5 corsair at 3007,1108 hp 96 since 6:21; 2984,1132 since 7:14; 2918,1292 seen 13:47 since 6:48; 2916,1302
    seen 13:47 since 7:48; 2925,1287 hp 26 seen 13:47 since 7:58
  - 17 probe at 139,1268 seen 2:43 since 2:14; 108,1265 seen 2:43 since 2:14; 216,1258 seen 2:46 since
    2:14; 2049,1706 seen 9:45 since 2:14 missing; 107,1227 seen 2:47 since 2:14; 157,1322 seen 2:43 since
    2:14; 107,1268 seen 2:43 since 2:14; 217,1223 seen 2:47 since 2:14; 139,1179 seen 2:47 since 2:15;
    107,1172 seen 2:47 since 2:15; 107,1172 seen 2:47 since 2:15; 139,1119 seen 2:47 since 2:17; 203,1162
    seen 2:47 since 2:17; 171,1099 seen 2:47 since 2:26; 1195,2990 seen 8:24 since 7:25 missing; 3547,2895
    seen 10:59 since 10:49; 3793,2775 seen 10:59 since 10:55
  - 9 zealot at 2990,1122 shields 36 since 13:14; 3057,1119 since 13:14; 2958,1053 since 13:21; 2983,1059
    since 13:38; 2967,1105 since 13:43; 2992,1089 since 13:45; 2918,1294 hp 99 shields 15 seen 13:47 since
    13:13; 2943,1327 seen 13:47 since 13:22; 2941,1279 seen 13:47 since 13:36
  - 9 dragoon at 3031,1161 shields 63 since 12:35; 3029,1091 hp 98 shields 19 since 13:02; 1901,1077 hp
    25 shields 23 seen 13:30 since 9:48; 2898,1239 shields 70 seen 13:47 since 10:08; 2882,1325 hp 10
    shields 14 seen 13:47 since 10:22; 1838,1114 hp 17 shields 2 seen 13:30 since 12:42; 1779,1165 seen
    13:30 since 12:54; 2874,1357 shields 53 seen 13:47 since 13:02; 2945,1256 seen 13:47 since 13:04
  - 3 observer at 2977,1104 since 11:13; 2978,1103 since 12:00; 1483,238 seen 13:34 since 12:47
  - 4 nexus at 288,1232 seen 2:52 since 2:13; 480,2160 hp 205 shields 214 seen 3:00 since 2:54 unfinished;
    672,2832 hp 429 shields 455 seen 8:23 since 8:19 unfinished; 3776,2832 hp 666 shields 709 seen 10:59
    since 10:54 unfinished
  - 3 pylon at 576,2144 seen 3:00 since 2:05; 3680,2848 seen 10:59 since 10:53; 3680,2720 seen 10:59 since
    10:54 unfinished
  - gateway at 704,2192 hp 189 shields 197 seen 3:04 since 2:55 unfinished
  - 2 photon cannon at 608,2208 hp 66 shields 77 seen 3:00 since 2:41 unfinished; 640,2112 hp 61 shields
    70 seen 3:00 since 2:43 unfinished
  - forge at 624,2272 seen 3:00 since 2:04
  killed:
  - corsair since 5:50 died 7:55
  - probe since 1:04 died 3:05
  - zealot since 7:27 died 8:30; since 7:28 died 8:32; since 7:27 died 8:33; since 7:26 died 8:33; since
    7:26 died 9:14; since 7:27 died 9:26; since 7:24 died 9:28; since 7:28 died 9:36; since 7:31 died
    9:53; since 7:26 died 10:12; since 9:34 died 10:14; since 9:23 died 10:19; since 9:48 died 10:30;
    since 10:07 died 10:31; since 10:22 died 10:58; since 11:36 died 11:47; since 11:38 died 11:50; since
    11:38 died 11:51; since 11:40 died 11:51; since 11:39 died 11:52; since 11:44 died 11:56; since 11:44
    died 12:22; since 11:47 died 12:22; since 11:47 died 12:23; since 12:00 died 12:28; since 12:01 died
    12:29; since 11:49 died 12:33; since 11:49 died 12:36; since 12:42 died 12:48; since 13:02 died 13:11;
    since 13:03 died 13:12; since 13:01 died 13:13; since 13:04 died 13:14
  - dragoon since 8:35 died 8:47; since 8:27 died 8:52; since 8:15 died 8:55; since 8:28 died 8:58; since
    8:57 died 9:27; since 9:03 died 9:46; since 9:33 died 9:55; since 8:57 died 10:01; since 9:34 died
    10:02; since 9:04 died 10:09; since 9:04 died 10:11; since 11:05 died 11:22; since 11:05 died 11:25;
    since 11:03 died 11:31; since 11:03 died 11:35; since 11:03 died 11:39; since 10:13 died 11:44; since
    10:28 died 11:44; since 9:50 died 11:56; since 11:14 died 12:01; since 11:40 died 12:31; since 11:39
    died 12:33; since 10:27 died 12:39; since 10:49 died 12:41; since 10:53 died 12:54; since 10:29 died
    12:55; since 12:42 died 12:58; since 12:42 died 13:01; since 12:35 died 13:03; since 12:42 died 13:05;
    since 12:42 died 13:08; since 13:02 died 13:13; since 12:44 died 13:20
  - observer since 9:45 died 10:59; since 10:11 died 11:03
  looks:
  - 2:11 to 2:51
  - '8:13'
  - 10:45 to 10:55
  contacts:
  - 5:42 to 13:46
