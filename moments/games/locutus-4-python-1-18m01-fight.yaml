version: 1
about: 13 hydralisks, 30 zerglings, 2 lurkers, ... against 6 zealots, 2 dragoons
map: (4)Python
time: '18:01'
length: 0:45
opponent: Locutus
original:
  killed: 3150
  lost: 2550
left_out:
- 'undone and refunded: 4 zealots, 1 hatchery, 1 photon cannon, 1 zergling'
- 'above ground, though burrowed: 3 lurkers'
- 'finished early: 3 high templar, 6 zealots, 2 dragoons, 1 photon cannon, 4 zerglings'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,1328
  minerals: 405
  gas: 549
  research:
  - consume
  - lurker aspect
  - carapace
  - melee attacks
  - missile attacks
  - metabolic boost
  - adrenal glands
  - muscular augments
  - grooved spines
  units:
  - 3 larva at 3591,1408; 3751,2154; 3712,1593
  - 49 zergling at 3130,2130 hp 29; 2990,2151 hp 23; 3912,3944; 3093,2344; 3642,1995; 2927,2338; 3439,1916;
    3019,2174; 3053,2102; 3009,2075 hp 23; 3431,2002; 3389,1985; 2933,2374; 3482,2030; 3451,1937; 3072,2387;
    3386,2058; 3081,2119; 3512,2147; 3444,1957; 3552,2068; 3486,1977; 3840,1661; 3422,1899; 3629,1967;
    3535,2035; 3467,1941; 3602,2076; 3523,2055; 3426,1944; 3840,1751; 3571,2031; 3387,2002; 3584,1241;
    3584,1241; 3769,1508; 3576,1959; 3510,1990; 3738,2162; 3738,2162; 3347,1924; 3548,2094; 3494,1941;
    3533,1944; 3586,2000; 3537,2119; 3840,1709; 3814,1776; 3786,1523
  - 17 hydralisk at 3365,2026 hp 43; 3553,1944; 3417,1984; 3381,1945; 3408,2077 hp 67; 3410,2021; 3615,2003
    hp 71; 2963,2188; 3620,2059 hp 74; 3076,2145 hp 56; 3504,2040; 3320,1953; 3501,2084; 3013,2105; 3289,1987;
    3407,2045; 3568,2098
  - 35 drone at 3988,2252; 3857,1251; 3988,2268; 3929,1219; 3924,1195; 3881,2198; 3988,2123; 3956,2207;
    3886,2183; 3799,2204; 3906,1334; 3981,2126; 3956,2123; 3988,1259; 3923,2123; 3934,1218; 3956,2204;
    3817,1195; 3799,2292; 3956,2186; 3988,2268; 3988,2196; 3988,1245; 3800,1245; 3840,1259; 3808,3824;
    3988,2123; 3988,1332; 3988,2196; 3883,2187; 3933,1284; 3862,2206; 3824,2290; 3955,2197; 4022,1332
  - 18 overlord at 3826,2104; 3696,2032; 3779,2262; 3802,1320; 3903,2111; 3812,2148; 3862,2112; 3719,2202;
    3797,2208; 3888,2160; 3857,2222; 3796,2202; 3809,2063; 3733,2244; 3766,2230; 3858,2160; 3876,2100;
    3899,2139
  - 2 defiler at 3488,2013 energy 194; 3541,1920 energy 200
  - 3 lurker at 3348,1979; 3434,2105; 3524,1887
  - 5 hatchery at 3712,1552; 3808,2160; 3648,1360; 3584,1200; 3840,976
  - hive at 3808,1328
  - hydralisk den at 3536,1344
  - defiler mound at 3936,1120
  - queen's nest at 3696,1152
  - evolution chamber at 3696,1216
  - spawning pool at 3696,1280
  - 8 sunken colony at 3712,2112; 3872,1472; 3808,1472; 3648,2112; 3808,2080; 3616,2176; 3552,2176 hp
    85; 3712,2272
  - 2 extractor at 3808,1152; 3840,2336
theirs:
  start: 2720,240
  minerals: 897
  gas: 896
  research:
  - ground armor
  - ground weapons 2
  - singularity charge
  - leg enhancements
  units:
  - 75 probe at 2416,100; 107,196; 1280,3723; 139,1916; 151,1959; 139,1858; 107,2844; 2544,3879; 249,160;
    288,107; 139,1876; 2580,3988; 139,1972; 139,2728; 161,2844; 2312,100; 1451,107; 206,1916; 195,1922;
    1568,189; 150,2786; 139,171; 1631,107; 1568,189; 1579,75; 180,227; 118,2868; 2964,1092; 1259,3808;
    340,105; 1227,3883; 217,1860; 340,75; 1632,107; 131,244; 2093,204; 1492,75; 1077,3036; 1492,95; 340,106;
    139,2731; 1520,144; 234,2932; 139,2788; 2464,3956; 2523,3929; 139,2900; 138,2868; 2272,478; 341,110;
    1492,107; 235,2970; 218,228; 1634,177; 299,75; 2452,3988; 1446,107; 107,192; 170,1920; 2870,1003;
    205,228; 1332,3844; 107,1867; 1259,3988; 106,1865; 107,1963; 2461,3876; 185,1838; 1266,3772; 139,2932;
    107,1812; 1259,3900; 1316,3925; 2528,3932; 107,2740
  - 28 zealot at 2393,2072; 2776,1703; 2402,2122; 2845,1811 hp 65 shields 17; 2497,2068; 2817,1831; 2860,1660;
    2420,2011 shields 15; 2751,1711; 2832,1644; 2705,1665; 2769,1623; 2672,1589; 2717,1619; 2403,2041;
    2697,1639; 2730,1593; 1940,425; 2543,2033; 2080,805; 2097,207; 1943,246; 2848,720; 2528,624; 3104,304;
    2720,624; 2752,400; 1984,2448
  - 12 dragoon at 2342,2031 hp 90 shields 53; 2529,2062 hp 74 shields 32; 2479,2021 hp 92 shields 22;
    2375,2028 hp 49 shields 43; 2502,2097 shields 60; 2421,1939 shields 64; 2811,1786; 2469,2070; 2813,1679;
    2778,1652; 2560,144; 2432,400
  - 6 high templar at 2557,444 energy 97; 2557,479 energy 58; 2712,552 energy 56; 2848,624; 2720,720;
    1984,2288
  - 4 archon at 2431,2066; 2740,1679; 2099,843; 2334,258
  - 3 observer at 2909,1726; 3056,200; 2288,488
  - 9 nexus at 2720,240; 1568,240; 288,240; 288,1872; 288,2800; 2464,3824; 1408,3856 shields 586; 1216,3024;
    2816,1136
  - 2 robotics facility at 3088,160; 2320,448
  - 23 pylon at 1952,2368; 2592,224; 3072,480; 3008,480; 3136,224; 2528,448; 2592,288; 2528,512; 2528,384;
    2880,512; 1472,160; 192,160; 2304,192; 3040,64; 3072,224; 192,1792; 2240,192; 192,2720; 2624,672;
    2560,3904; 1120,3104; 1312,3776; 2912,1056
  - 8 assimilator at 2720,64; 1344,192; 128,64; 224,1696; 256,2624; 2688,3840; 1408,3680; 3968,4000 hp
    208 shields 1
  - observatory at 2320,384
  - 18 gateway at 1984,2288; 1984,2448 hp 421 shields 10; 2560,144; 2432,144; 2752,400; 2624,400; 2432,400;
    2752,496; 2624,496; 2720,624; 3104,304; 2432,496; 2848,624; 2272,272; 2528,624; 3040,560; 2848,720;
    2720,720
  - 12 photon cannon at 192,1888; 192,256; 192,2816; 320,160; 1472,256; 1120,3008; 1600,160; 2432,3904;
    1312,3872; 1248,3104; 1440,3776; 320,2720
  - citadel of adun at 2512,288
  - cybernetics core at 2512,224
  - templar archives at 2416,288
  - 3 forge at 2416,224; 3024,416; 3120,64
neutrals:
- 3968,1488 gone; 4000,1456 gone; 4000,1328 gone; 4000,1264 gone; 2880,400 gone; 2912,368 gone; 2912,304
  gone; 2912,240 gone; 2912,112 gone; 4000,1200 left 124; 3968,1168 left 124; 4032,1360 left 108; 4032,1424
  gone; 2944,208 gone; 2880,80 gone; 4032,1232 left 220; 2944,272 gone; 2944,144 gone; 4000,2224 left
  164; 4000,2160 left 60; 4032,2192 left 340; 4032,2128 left 284; 4000,2096 left 132; 3808,1152 left 2280;
  2720,64 left 1800; 4032,2256 left 612; 4032,2288 left 700; 1408,80 left 420; 1536,80 left 356; 1664,80
  left 220; 1568,48 left 324; 1504,48 left 428; 1632,48 left 476; 1440,48 left 612; 3840,2336 left 2992;
  1344,192 left 3096; 256,80 left 668; 96,272 left 580; 384,80 left 652; 128,64 left 3456; 64,240 left
  748; 96,144 left 652; 64,176 left 804; 352,48 left 708; 288,48 left 844; 64,1968 left 1092; 96,1936
  left 932; 64,1872 left 1076; 224,1696 left 3720; 96,2000 left 1004; 96,1904 left 980; 96,1840 left 988;
  64,1808 left 1068; 96,2896 left 1300; 256,2624 left 3832; 192,2960 left 1116; 2688,3840 left 4288; 1408,3680
  left 4440; 1024,3024 left 1324; 4000,3792 left 1452; 1216,3792 left 1316; 1216,3856 left 1332; 1216,3920
  left 1340; 2656,3952 left 1348; 2624,3984 left 1452; 2496,3984 left 1324; 2400,3984 left 1308; 128,2960
  left 1324; 96,2768 left 1308; 64,2736 left 1468; 96,2704 left 1340; 992,3088 left 1492; 1120,3184 left
  1492; 1216,3728 left 1364; 96,2928 left 1364; 64,2864 left 1364; 64,2800 left 1380; 3968,4000 left 4696;
  3008,1104 left 1460; 2880,976 left 1484; 1216,3984 left 1492; 2944,976 left 1476
known:
  opening: 11 pool expand
  plan: five hatch hydralisks
  stage: 9
  their_start: 2720,240
  units:
  - 38 probe at 2826,332 seen 3:04 since 0:51; 2798,286 seen 3:04 since 0:53; 2868,282 seen 3:04 since
    0:55; 2805,267 seen 3:04 since 0:56; 2900,212 seen 3:04 since 0:57; 109,2833 seen 15:40 since 1:03;
    2664,173 seen 3:08 since 1:05; 2788,267 seen 3:04 since 1:09; 353,107 seen 14:12 since 2:02; 290,1964
    seen 15:36 since 2:34 missing; 1468,3683 seen 14:45 since 2:52 missing; 2663,181 seen 3:07 since 3:06;
    2089,202 seen 5:06 since 4:51 missing; 1622,142 seen 7:28 since 6:58 missing; 1484,277 seen 7:16 since
    7:15 missing; 1644,107 seen 7:28 since 7:24 missing; 220,2712 seen 15:44 since 7:42; 235,2851 seen
    15:44 since 8:18; 2396,3875 seen 13:00 since 12:58 missing; 299,110 seen 14:11 since 14:10 missing;
    340,75 seen 14:12 since 14:10; 344,171 seen 14:12 since 14:10; 209,2856 seen 15:44 since 14:10; 340,75
    seen 14:12 since 14:11; 212,284 seen 14:12 since 14:11; 265,182 seen 14:12; 2409,3592 seen 14:20 since
    14:17 missing; 1440,3751 shields 17 seen 14:46 since 14:41; 1769,3742 seen 14:46 since 14:44; 1067,3036
    seen 16:18 since 15:29; 192,2027 seen 15:37 since 15:36 missing; 20,2772 seen 15:40 since 15:37; 219,2788
    seen 15:44 since 15:39; 2097,3240 seen 16:10 since 15:39; 136,2795 seen 15:40 since 15:39 missing;
    220,2844 seen 15:44 since 15:40; 233,2919 seen 15:42 since 15:40; 219,2845 seen 15:44
  - 9 zealot at 2073,2436 seen 17:50 since 17:30 missing; 2082,2447 seen 17:51 since 17:31; 2059,2447
    shields 56 seen 17:51 since 17:31 missing; 2965,1686 seen 17:46 since 17:32; 3017,1779 hp 65 shields
    7 seen 17:46 since 17:33 missing; 2467,1203 seen 17:34 since 17:33; 1966,2516 shields 9 seen 17:51
    since 17:35 missing; 2059,2450 seen 17:50 since 17:46 missing; 2090,2458 seen 17:52 since 17:48
  - 8 dragoon at 2127,2305 hp 90 shields 46 seen 17:50 since 10:14; 2533,2177 hp 74 shields 25 seen 17:50
    since 14:39; 2533,2141 hp 92 shields 15 seen 17:50 since 14:53; 2124,2341 hp 49 shields 36 seen 17:50
    since 15:17; 2048,2308 shields 57 seen 17:50 since 16:01; 2148,2373 shields 53 seen 17:50 since 16:07;
    2166,2326 shields 77 seen 17:50 since 17:13; 2710,1488 seen 17:35 since 17:15 missing
  - archon at 2139,2273 seen 17:50 since 17:31
  - observer at 2928,1650 seen 17:53 since 16:51 missing
  - 9 nexus at 2720,240 seen 3:08 since 0:57; 1568,240 seen 7:33 since 5:00; 2464,3824 hp 420 shields
    259 seen 13:00 since 12:47 unfinished; 288,240 seen 14:12 since 14:09; 1408,3856 shields 459 seen
    14:46 since 14:23; 2816,1136 seen 17:17 since 15:21; 288,2800 seen 15:44 since 15:39; 1216,3024 seen
    16:18 since 16:13; 288,1872 seen 16:26 since 16:21
  - 10 pylon at 2592,224 seen 3:08 since 2:18; 3072,480 seen 3:04 since 2:59 unfinished; 2528,512 seen
    8:19 since 7:48; 2528,448 seen 8:15 since 7:50; 2528,384 seen 8:11 since 7:53; 2880,512 hp 160 shields
    165 seen 8:28 since 8:19 unfinished; 1312,3776 seen 14:46 since 14:23; 1952,2368 seen 17:50 since
    15:27; 192,2720 seen 15:44 since 15:38; 1120,3104 seen 16:18 since 16:14
  - 3 assimilator at 3968,4000 hp 208 shields 1 since 15:49; 1408,3680 seen 14:46 since 14:23; 256,2624
    shields 448 seen 15:44 since 15:38
  - 3 gateway at 2560,144 hp 73 shields 75 seen 3:08 since 3:07 unfinished; 1984,2288 seen 17:50 since
    15:26; 1984,2448 hp 421 shields 6 seen 17:54 since 16:05
  - 4 photon cannon at 192,256 seen 14:12 since 14:10; 192,2816 seen 15:44 since 15:39; 1248,3104 hp 62
    shields 66 seen 16:18 since 16:13 unfinished; 1120,3008 seen 16:18 since 16:14
  killed:
  - probe since 14:20 died 15:50; since 2:02 died 17:24; since 17:21 died 17:25; since 2:16 died 17:26
  - zealot since 2:53 died 3:38; since 2:41 died 3:41; since 3:19 died 3:44; since 3:50 died 3:59; since
    3:32 died 4:03; since 4:31 died 4:39; since 6:34 died 8:26; since 5:14 died 9:09; since 4:18 died
    9:53; since 4:16 died 9:56; since 6:26 died 10:02; since 5:30 died 12:24; since 4:46 died 12:25; since
    11:52 died 12:29; since 11:19 died 12:30; since 8:30 died 12:32; since 5:14 died 12:33; since 4:48
    died 12:41; since 12:18 died 14:31; since 10:46 died 14:36; since 9:58 died 14:38; since 8:54 died
    14:41; since 13:08 died 14:42; since 11:20 died 14:42; since 4:37 died 14:43; since 9:31 died 14:45;
    since 9:32 died 14:48; since 5:52 died 14:48; since 6:16 died 14:51; since 6:04 died 14:51; since
    10:46 died 14:51; since 10:31 died 14:52; since 10:45 died 14:52; since 13:43 died 14:52; since 6:58
    died 14:53; since 14:37 died 14:54; since 9:51 died 14:54; since 10:14 died 14:54; since 11:20 died
    14:55; since 11:53 died 14:56; since 14:31 died 14:56; since 14:50 died 14:57; since 13:37 died 14:58;
    since 6:31 died 15:18; since 15:08 died 15:19; since 15:08 died 15:20; since 15:45 died 15:58; since
    15:55 died 16:22; since 14:56 died 16:24; since 16:41 died 16:47; since 15:10 died 16:47; since 16:20
    died 16:48; since 15:27 died 16:48; since 15:48 died 16:49; since 16:18 died 16:49; since 15:10 died
    16:50; since 16:03 died 16:51; since 16:41 died 16:51; since 15:27 died 16:51; since 16:02 died 16:52;
    since 16:47 died 16:52; since 16:21 died 16:52; since 16:08 died 16:53; since 16:07 died 16:53; since
    16:48 died 16:54; since 16:49 died 16:54; since 16:47 died 16:55; since 16:46 died 16:55; since 15:10
    died 16:56; since 16:49 died 16:56; since 16:06 died 16:58; since 15:17 died 17:00; since 16:01 died
    17:02; since 15:55 died 17:02; since 17:13 died 17:22; since 17:13 died 17:25; since 17:13 died 17:26;
    since 17:14 died 17:27
  - dragoon since 7:12 died 8:38; since 8:21 died 8:52; since 7:49 died 9:31; since 11:50 died 12:48;
    since 10:31 died 13:22; since 8:53 died 13:43; since 9:09 died 15:02; since 10:46 died 15:07; since
    12:18 died 15:09; since 8:19 died 15:15; since 14:51 died 16:21; since 9:32 died 17:06; since 9:51
    died 17:07; since 14:52 died 17:10; since 8:52 died 17:14
  - archon since 12:35 died 13:05; since 12:58 died 13:07; since 12:35 died 13:09; since 14:29 died 14:57;
    since 13:48 died 15:05; since 14:51 died 15:13; since 14:31 died 15:15; since 14:52 died 15:22; since
    14:54 died 15:30; since 15:28 died 15:55; since 14:37 died 15:57; since 16:48 died 16:59; since 16:42
    died 17:06; since 16:49 died 17:12; since 17:23 died 17:30
  looks:
  - 0:50 to 1:30
  - 1:50 to 2:31
  - 2:51 to 3:01
  - 4:52 to 7:23
  - 12:46 to 12:56
  - 14:06 to 14:36
  - 15:17 to 16:17
  - 17:08 to 17:18
  contacts:
  - 2:41 to 17:48
