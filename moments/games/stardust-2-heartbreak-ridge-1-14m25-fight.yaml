version: 1
about: 25 zerglings, 4 hydralisks, 1 defiler, ... against 12 dragoons, 4 zealots
map: (2)Heartbreak Ridge
time: '14:25'
length: 0:45
opponent: Stardust
original:
  killed: 725
  lost: 2900
left_out:
- 'finished early: 7 zealots, 2 dragoons, 1 hatchery, 3 hydralisks, 6 zerglings'
- 'undone and refunded: 2 hydralisks, 2 zealots, 1 observer, 3 zerglings'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,1840
  minerals: 304
  gas: 508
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
  - 2 larva at 3741,1850; 3551,938
  - 35 zergling at 3567,1014; 3581,1124; 3496,969 hp 31; 3637,1109; 3580,995; 3563,1153 hp 32; 3481,991
    hp 25; 3567,1033; 3502,1059 hp 10; 3612,1163; 3577,1437; 3649,1692; 3671,1035 hp 33; 3561,1052; 3608,1014;
    3598,998; 3539,1004 hp 14; 3536,1052; 3715,932; 3706,1874; 3500,1027 hp 25; 3502,1002; 3523,1036;
    3933,2172; 3933,2172; 3701,905; 3559,944; 3559,944; 3624,1061; 3662,1051; 3677,2171; 3677,2171; 3611,1325;
    3584,1321; 3727,1900
  - 8 hydralisk at 3689,1057; 3587,1047; 3656,874 hp 24; 3751,1880; 3707,1818; 3601,912; 3746,1854; 3648,1913
  - 39 drone at 3793,910; 3988,1796; 3631,811; 3956,1707; 3988,1876; 3956,1877; 3988,1828; 3764,916; 3749,861;
    3732,1588; 3988,1802; 3758,982; 3691,973; 3668,868; 3764,980; 3869,1879; 3956,1732; 3955,1707; 3796,907;
    4045,1968; 3956,1736; 3892,1876; 3862,1795; 3675,892; 3840,1712; 3960,1835; 3796,973; 3784,1707; 3764,907;
    3656,877; 3867,1789; 3966,1995; 3982,2007; 3915,1927; 3796,852; 3677,971; 3764,843; 3700,907; 4043,1963
  - 16 overlord at 3831,2014; 3968,2045; 3857,1870; 3867,1932; 4004,1967; 3681,753 hp 168; 3729,769; 3910,1871;
    3831,1949; 3892,1923; 3898,1876; 3886,1909; 3991,2006; 3679,901; 3945,2064; 3937,1944
  - defiler at 3645,899 hp 61 energy 98
  - 7 hatchery at 3616,944; 3648,1872; 3424,240 hp 770; 3808,2064; 3936,2128; 3680,2128; 320,208
  - hive at 3808,1840
  - hydralisk den at 3696,2048
  - defiler mound at 3584,2048
  - queen's nest at 4016,2048
  - 2 evolution chamber at 3664,1792; 3920,2048
  - spawning pool at 3824,1984
  - 2 spore colony at 3904,1984; 3680,832
  - sunken colony at 3552,1088 hp 279
  - 2 extractor at 3808,1664; 3584,768
theirs:
  start: 288,1232
  minerals: 614
  gas: 1106
  research:
  - ground armor 2
  - ground weapons 2
  - air weapons
  - singularity charge
  - leg enhancements
  - gravitic boosters
  units:
  - 5 corsair at 1125,191 hp 96 energy 200; 1072,259 energy 200; 1049,257 energy 200; 1141,197 energy
    200; 1074,235 hp 26 energy 200
  - 75 probe at 96,1300; 2051,1519; 96,1300; 96,1300; 2731,2996; 96,1300; 2667,2996; 412,2109; 2637,2964;
    379,2108; 2685,2962; 96,1300; 338,1177; 344,1092; 2625,2911; 99,1299; 704,2883; 320,1095; 736,2699;
    96,1300; 471,2292; 471,2213; 398,2187; 633,2766; 343,2132; 2740,2996; 331,2111; 496,2292; 331,2059;
    358,2206; 353,2194; 377,2132; 299,2187; 3924,2843; 299,2123; 331,2271; 331,2196; 452,2284; 331,2132;
    2592,2883; 683,2699; 2620,2920; 687,2712; 724,2667; 3924,2935; 683,2781; 508,2788; 596,2667; 670,1160;
    683,2667; 587,2696; 727,2699; 96,1300; 599,2812; 3926,2780; 3844,2806; 3956,2900; 3956,2804; 3905,2847;
    508,2816; 3848,2862; 596,2667; 3956,2780; 1440,208; 3956,2859; 3940,2901; 3848,2874; 3845,2784; 2571,2964;
    2721,2976; 2580,2996; 2667,2996; 2141,2855; 3714,2781; 660,2722
  - 20 zealot at 3293,936; 3378,994; 3229,981; 3005,1188; 3328,993; 2925,1255; 2507,1517; 2209,1495; 2025,1495;
    2281,1495; 1450,1573; 652,2012; 36,1600; 3552,2800; 512,1552; 544,1296; 512,1456; 384,1552; 704,2192;
    192,1552
  - 20 dragoon at 3034,1204 hp 25 shields 59; 3387,1036 shields 45; 3368,854 hp 10 shields 40; 3422,891
    shields 51; 2995,1253 hp 17 shields 38; 3336,844; 3268,974 shields 38; 3428,823 hp 3 shields 2; 3312,969;
    3358,250; 3358,282; 3402,191; 3354,954; 3386,946 shields 9; 3302,896; 3039,1242; 3249,940; 3350,920;
    3552,2960; 608,1680
  - 3 observer at 3269,902; 3267,916; 2201,558
  - 5 nexus at 288,1232; 480,2160; 672,2832; 3776,2832; 2656,2832
  - robotics facility at 560,1152
  - 18 pylon at 576,2144; 384,1216; 288,1504; 512,1664; 192,1664; 640,1536; 704,1536; 640,1408; 288,1440;
    768,2880; 288,1568; 3680,2848; 3680,2720; 3520,2880; 3584,2880; 3424,2912; 2752,2816; 672,1184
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
- 96,1200 gone; 128,1072 gone; 4000,1968 left 60; 4000,1904 left 84; 4000,1808 gone; 4000,1712 left 108;
  96,1360 gone; 96,1296 gone; 96,1104 gone; 64,1232 gone; 4032,1872 left 212; 3968,1680 left 236; 64,1168
  gone; 4032,1840 left 212; 4032,1776 left 228; 4032,1936 left 500; 64,1264 gone; 64,1328 left 76; 3808,816
  left 428; 3808,880 left 540; 3808,1008 left 452; 3808,944 left 556; 288,1056 left 1944; 3840,976 left
  612; 3840,912 left 612; 288,2224 left 300; 3840,848 left 668; 3456,400 left 892; 3808,1664 left 2360;
  512,2336 left 2024; 3552,400 left 932; 3328,400 left 932; 3360,432 left 1108; 288,2096 left 388; 288,2160
  left 340; 3488,432 left 1196; 288,2064 left 468; 256,2128 left 388; 3584,768 left 3160; 256,2192 left
  420; 288,2256 left 452; 3424,432 left 1132; 3648,256 left 4200; 768,2672 left 908; 544,2672 left 988;
  640,2672 left 1060; 672,2640 left 900; 736,2640 left 948; 608,2640 left 996; 3968,2832 left 1220; 3968,2736
  left 1340; 448,2816 left 4240; 4000,2768 left 1196; 4000,2800 left 1220; 4000,2864 left 1204; 3968,2960
  left 1228; 4000,2928 left 1228; 2624,2992 left 1460; 2528,2992 left 1468; 2784,2992 left 1468; 2592,3024
  left 1476; 2656,3024 left 1492
known:
  opening: 11 pool expand
  plan: five hatch hydralisks
  stage: 9
  their_start: 288,1232
  units:
  - 5 corsair at 3252,207 hp 96 seen 14:12 since 6:21 missing; 3252,280 seen 14:11 since 6:48 missing;
    3254,279 seen 14:11 since 7:14 missing; 3256,211 seen 14:12 since 7:48 missing; 3252,221 hp 26 seen
    14:11 since 7:58 missing
  - 18 probe at 139,1268 seen 2:43 since 2:14; 108,1265 seen 2:43 since 2:14; 216,1258 seen 2:46 since
    2:14; 2049,1706 seen 9:45 since 2:14 missing; 107,1227 seen 2:47 since 2:14; 157,1322 seen 2:43 since
    2:14; 107,1268 seen 2:43 since 2:14; 217,1223 seen 2:47 since 2:14; 139,1179 seen 2:47 since 2:15;
    107,1172 seen 2:47 since 2:15; 107,1172 seen 2:47 since 2:15; 139,1119 seen 2:47 since 2:17; 203,1162
    seen 2:47 since 2:17; 171,1099 seen 2:47 since 2:26; 1195,2990 seen 8:24 since 7:25 missing; 3547,2895
    seen 10:59 since 10:49; 3793,2775 seen 10:59 since 10:55; 519,183 seen 14:17 since 14:12
  - 4 zealot at 3293,936 since 14:16; 3378,994 since 14:22; 3328,993 since 14:24; 3218,1001 seen 14:24
  - 17 dragoon at 3387,1036 shields 45 since 10:08; 3368,854 hp 10 shields 40 since 10:22; 3422,891 shields
    51 since 12:35; 3336,844 since 12:54; 3268,974 shields 38 since 13:02; 3428,823 hp 3 shields 2 since
    13:04; 3312,969 since 13:52; 3354,954 since 14:03; 3386,946 shields 9 since 14:12; 3350,920 since
    14:12; 3302,896 since 14:12; 3249,940 since 14:15; 3358,250 since 14:17; 3358,282 since 14:17; 3402,191
    since 14:17; 3027,1051 hp 25 shields 48 seen 14:07 since 9:48 missing; 3050,1030 hp 17 shields 27
    seen 14:08 since 12:42 missing
  - 3 observer at 3269,902 since 11:13; 3267,916 since 12:00; 1483,238 seen 13:34 since 12:47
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
    since 13:03 died 13:12; since 13:01 died 13:13; since 13:04 died 13:14; since 13:21 died 13:54; since
    13:22 died 13:55; since 13:14 died 13:56; since 13:14 died 13:59; since 13:13 died 13:59; since 13:43
    died 14:01; since 13:36 died 14:03; since 13:38 died 14:04; since 13:45 died 14:05
  - dragoon since 8:35 died 8:47; since 8:27 died 8:52; since 8:15 died 8:55; since 8:28 died 8:58; since
    8:57 died 9:27; since 9:03 died 9:46; since 9:33 died 9:55; since 8:57 died 10:01; since 9:34 died
    10:02; since 9:04 died 10:09; since 9:04 died 10:11; since 11:05 died 11:22; since 11:05 died 11:25;
    since 11:03 died 11:31; since 11:03 died 11:35; since 11:03 died 11:39; since 10:13 died 11:44; since
    10:28 died 11:44; since 9:50 died 11:56; since 11:14 died 12:01; since 11:40 died 12:31; since 11:39
    died 12:33; since 10:27 died 12:39; since 10:49 died 12:41; since 10:53 died 12:54; since 10:29 died
    12:55; since 12:42 died 12:58; since 12:42 died 13:01; since 12:35 died 13:03; since 12:42 died 13:05;
    since 12:42 died 13:08; since 13:02 died 13:13; since 12:44 died 13:20; since 13:02 died 13:53
  - observer since 9:45 died 10:59; since 10:11 died 11:03
  looks:
  - 2:11 to 2:51
  - '8:13'
  - 10:45 to 10:55
  contacts:
  - 5:42 to 14:16
