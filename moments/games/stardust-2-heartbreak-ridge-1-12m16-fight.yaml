version: 1
about: 6 lurkers, 10 hydralisks, 24 zerglings, ... against 5 corsairs, 4 dragoons, 7 zealots
map: (2)Heartbreak Ridge
time: '12:16'
length: 0:45
opponent: Stardust
original:
  killed: 2200
  lost: 950
left_out:
- 'above ground, though burrowed: 5 lurkers'
- 'finished early: 2 dragoons, 3 hydralisks, 8 zerglings, 1 zealot, 1 pylon'
- 'undone and refunded: 5 dragoons, 1 gateway, 1 zealot, 3 zerglings, 1 probe'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,1840
  minerals: 203
  gas: 157
  research:
  - lurker aspect
  - carapace
  - missile attacks
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 37 zergling at 3108,784; 3130,821; 3058,777; 3374,865; 3359,838; 3257,917; 3423,1045; 3362,1023; 3584,1336;
    3314,893; 3333,965; 3454,1060; 3330,877; 3321,909; 3487,979; 3261,891; 3384,946; 3296,827; 3727,1870;
    3940,2173; 3940,2173; 3447,971; 3295,954; 3751,1840; 3751,1840; 3390,881; 3328,981; 3342,854; 3680,2169;
    3680,2169; 3469,966; 3517,893; 3658,1924; 3658,1924; 3510,1177; 3577,1565; 3699,1920
  - 15 hydralisk at 3231,929; 3263,873 hp 12; 3407,949 hp 30; 3522,940; 3339,901; 3397,926; 3387,210;
    3203,962; 3428,987; 3549,914; 3375,929; 3495,1006; 3588,1608; 3830,2132; 3559,944
  - 41 drone at 3704,916; 3899,1797; 3632,811; 3873,1796; 3988,1865; 3956,1877; 3988,1835; 3796,980; 3694,916;
    3404,980 hp 35; 3956,1811; 3937,1804; 3691,980; 4059,1963; 2925,721; 3608,888; 3796,852; 3764,843;
    3956,1876; 3956,1736; 3956,1707; 3796,907; 3964,2043; 3933,1756; 3988,1876; 3988,1773; 3609,811; 3817,1707;
    3947,1835; 3796,979; 3864,1707; 3764,907; 3713,870; 3764,980; 3764,962; 3677,907; 3840,1796; 3869,1876;
    4043,1963; 3956,1942; 3679,898
  - 16 overlord at 3831,2014; 3968,2045; 3857,1870; 3867,1932; 4004,1967; 3662,754 hp 120; 3729,769; 3910,1871;
    3831,1949; 3892,1923; 3898,1876; 3886,1909; 3991,2006; 3662,909; 3945,2064; 3937,1944
  - 6 lurker at 3214,835 hp 120; 3229,935 hp 68; 3289,872 hp 25; 3219,860; 3256,809; 3458,1026
  - 5 hatchery at 3616,944; 3648,1872; 3808,2064; 3936,2128; 3680,2128
  - hive at 3808,1840
  - hydralisk den at 3696,2048
  - defiler mound at 3584,2048
  - queen's nest at 4016,2048
  - 2 evolution chamber at 3664,1792; 3920,2048
  - spawning pool at 3824,1984
  - 2 spore colony at 3904,1984; 3680,832
  - 2 sunken colony at 3552,1088; 3456,928
  - 2 extractor at 3808,1664; 3584,768
theirs:
  start: 288,1232
  minerals: 1121
  gas: 446
  research:
  - ground armor
  - ground weapons
  - air weapons
  - singularity charge
  - leg enhancements
  units:
  - 5 corsair at 2733,574 hp 96 energy 200; 2719,572 energy 200; 2747,556 energy 200; 2743,565 energy
    200; 2735,558 hp 26 energy 200
  - 66 probe at 139,1332; 121,1268; 139,1283; 170,1284; 107,1227; 107,1323; 162,1183; 339,2060; 1396,516;
    333,2096; 173,1223; 107,1172; 328,1095; 323,1176; 140,1099; 139,1131; 139,1180; 304,1092; 736,2699;
    129,1131; 496,2251; 496,2292; 331,2196; 592,2695; 331,2135; 143,1192; 331,2110; 471,2292; 331,2061;
    331,2250; 412,2187; 299,2123; 299,2187; 3192,2907; 395,2132; 353,2248; 365,2201; 471,2212; 325,2132;
    139,1283; 670,2699; 107,1268; 685,2752; 724,2667; 3892,2931; 683,2667; 604,2816; 639,2763; 139,1099;
    683,2732; 564,2699; 732,2699; 220,1283; 508,2816; 3956,2780; 3860,2804; 3956,2900; 3956,2804; 3924,2859;
    508,2788; 3956,2859; 596,2667; 3844,2804; 645,2883; 3923,2861; 3843,2883
  - 8 zealot at 2822,732 hp 74 shields 6; 2887,733; 2844,706; 2825,666 shields 43; 2855,679 shields 46;
    2692,746; 2678,717; 192,1552
  - 17 dragoon at 2768,206 hp 25 shields 19; 2667,490; 2675,344; 2712,298 shields 24; 2612,342; 2877,175
    hp 11 shields 19; 2671,580; 2625,757 shields 12; 2725,776; 1376,1658; 1537,1599; 1005,2019; 526,1898;
    498,1820; 479,1659; 384,1552; 704,2192
  - 3 observer at 2765,723; 2562,582; 841,1485
  - 4 nexus at 288,1232; 480,2160; 672,2832; 3776,2832
  - robotics facility at 560,1152
  - 15 pylon at 576,2144; 384,1216; 288,1504; 512,1664; 192,1664; 640,1536; 704,1536; 640,1408; 288,1440;
    768,2880; 288,1568; 3680,2848; 3680,2720; 3520,2880; 3584,2880
  - 3 assimilator at 288,1056; 512,2336; 448,2816
  - observatory at 560,1216
  - 9 gateway at 704,2192; 384,1552; 512,1552; 192,1552; 608,1680; 64,1552; 512,1456; 544,1296; 384,1456
  - 6 photon cannon at 608,2208; 640,2112; 192,1312; 384,2080; 768,2752; 3872,2752
  - citadel of adun at 464,1152
  - cybernetics core at 464,1216
  - templar archives at 944,2848
  - 2 forge at 624,2272; 272,1664
  - stargate at 416,1296
neutrals:
- 96,1200 left 188; 128,1072 left 148; 4000,1968 left 308; 4000,1904 left 356; 4000,1808 left 292; 4000,1712
  left 364; 96,1360 left 260; 96,1296 left 204; 96,1104 left 196; 64,1232 left 92; 4032,1872 left 452;
  3968,1680 left 484; 64,1168 left 140; 4032,1840 left 452; 4032,1776 left 492; 4032,1936 left 716; 64,1264
  left 156; 64,1328 left 332; 3808,816 left 604; 3808,880 left 756; 3808,1008 left 700; 3808,944 left
  740; 288,1056 left 2560; 3840,976 left 852; 3840,912 left 860; 288,2224 left 564; 3840,848 left 924;
  3456,400 left 892; 3808,1664 left 2968; 512,2336 left 2648; 3552,400 left 932; 3328,400 left 932; 3360,432
  left 1108; 288,2096 left 652; 288,2160 left 612; 3488,432 left 1196; 288,2064 left 708; 256,2128 left
  652; 3584,768 left 3664; 256,2192 left 676; 288,2256 left 700; 3424,432 left 1132; 3648,256 left 4200;
  768,2672 left 1164; 544,2672 left 1236; 640,2672 left 1204; 672,2640 left 1164; 736,2640 left 1188;
  608,2640 left 1244; 3968,2832 left 1436; 3968,2736 left 1444; 448,2816 left 4840; 4000,2768 left 1460;
  4000,2800 left 1476; 4000,2864 left 1468; 3968,2960 left 1460; 4000,2928 left 1476
known:
  opening: 11 pool expand
  plan: five hatch hydralisks
  stage: 6
  their_start: 288,1232
  units:
  - 5 corsair at 2733,574 hp 96 since 6:21; 2719,572 since 6:48; 2747,556 since 7:14; 2743,565 since 7:48;
    2735,558 hp 26 since 7:58
  - 17 probe at 139,1268 seen 2:43 since 2:14; 108,1265 seen 2:43 since 2:14; 216,1258 seen 2:46 since
    2:14; 2049,1706 seen 9:45 since 2:14 missing; 107,1227 seen 2:47 since 2:14; 157,1322 seen 2:43 since
    2:14; 107,1268 seen 2:43 since 2:14; 217,1223 seen 2:47 since 2:14; 139,1179 seen 2:47 since 2:15;
    107,1172 seen 2:47 since 2:15; 107,1172 seen 2:47 since 2:15; 139,1119 seen 2:47 since 2:17; 203,1162
    seen 2:47 since 2:17; 171,1099 seen 2:47 since 2:26; 1195,2990 seen 8:24 since 7:25 missing; 3547,2895
    seen 10:59 since 10:49; 3793,2775 seen 10:59 since 10:55
  - 7 zealot at 2887,733 since 11:44; 2822,732 hp 74 shields 6 since 11:47; 2844,706 since 11:47; 2825,666
    shields 43 since 11:49; 2855,679 shields 46 since 11:49; 2656,678 seen 12:14 since 12:00; 2641,712
    seen 12:14 since 12:01
  - 9 dragoon at 2725,776 since 11:39; 3220,177 hp 25 shields 15 seen 12:10 since 9:48 missing; 3217,218
    shields 76 seen 12:09 since 10:08 missing; 3218,241 seen 12:09 since 10:22 missing; 3219,222 shields
    20 seen 12:10 since 10:27 missing; 3218,177 seen 12:09 since 10:29 missing; 3220,177 hp 11 shields
    15 seen 12:11 since 10:49 missing; 3217,170 shields 78 seen 12:08 since 10:53 missing; 2602,707 shields
    11 seen 12:14 since 11:40
  - 2 observer at 2765,723 since 11:13; 2556,612 seen 12:14 since 12:00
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
    11:38 died 11:51; since 11:40 died 11:51; since 11:39 died 11:52; since 11:44 died 11:56
  - dragoon since 8:35 died 8:47; since 8:27 died 8:52; since 8:15 died 8:55; since 8:28 died 8:58; since
    8:57 died 9:27; since 9:03 died 9:46; since 9:33 died 9:55; since 8:57 died 10:01; since 9:34 died
    10:02; since 9:04 died 10:09; since 9:04 died 10:11; since 11:05 died 11:22; since 11:05 died 11:25;
    since 11:03 died 11:31; since 11:03 died 11:35; since 11:03 died 11:39; since 10:13 died 11:44; since
    10:28 died 11:44; since 9:50 died 11:56; since 11:14 died 12:01
  - observer since 9:45 died 10:59; since 10:11 died 11:03
  looks:
  - 2:11 to 2:51
  - '8:13'
  - 10:45 to 10:55
  contacts:
  - 5:42 to 12:15
