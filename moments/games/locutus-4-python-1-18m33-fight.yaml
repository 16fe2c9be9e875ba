version: 1
about: 16 zerglings, 2 sunken colonies against 7 dragoons, 4 zealots
map: (4)Python
time: '18:33'
length: 0:45
opponent: Locutus
original:
  killed: 1750
  lost: 2925
left_out:
- 'undone and refunded: 3 lurkers, 6 zealots, 1 hatchery, 1 high templar, 1 zergling'
- 'finished early: 3 high templar, 3 dragoons, 5 zealots, 1 gateway, 1 photon cannon, 1 hydralisk'
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,1328
  minerals: 527
  gas: 503
  research:
  - plague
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
  - 12 larva at 3745,1307; 3751,2144; 3695,1598; 3840,1017; 3741,1348; 3573,1243; 3713,1408; 3751,2150;
    3692,1593; 3808,1369; 3584,1241; 3648,1401
  - 30 zergling at 3911,2164 hp 23; 3680,2140; 3552,2140; 3665,2158 hp 33; 3440,2170 hp 28; 3424,2157
    hp 13; 3701,2188; 3840,2275; 3705,2140; 3534,2117; 3729,2230; 3866,2243; 3685,2204; 3499,2204; 3431,2049;
    3409,2048; 3483,2145 hp 19; 3845,2223; 3637,1986; 3456,2154 hp 10; 3800,2290; 3508,2140; 3475,2202;
    3793,2197; 3450,2186 hp 28; 3561,2098; 3450,2115 hp 28; 3660,2174; 3600,2140; 3395,2096
  - 14 hydralisk at 3758,2278; 3562,2016; 3600,2058; 3728,2057; 3613,2033; 3864,2068 hp 68; 3705,2211
    hp 53; 3637,2008; 3842,2043; 3726,1603; 3765,1380; 3721,2163; 3753,1433; 3786,1898
  - 35 drone at 3988,2251; 3797,1280; 3988,2268; 3828,1284; 3924,1195; 3988,2251; 3988,2123; 3988,2261;
    3956,1195; 3824,2258; 3988,1332; 3902,2125; 3904,2123; 3988,1259; 3956,2123; 3956,1220; 3892,2204;
    3824,1220; 3824,2292; 3988,1227; 3869,2187; 3988,2196; 3891,1273; 3840,1254; 3800,1195; 3808,3824;
    3988,2123; 3988,1332; 3983,2192; 3923,2191; 3988,1259; 3922,2266; 3776,2204; 3956,2196; 3919,1332
  - 18 overlord at 3826,2104; 3696,2032; 3797,2889; 3802,1320; 3903,2111; 3812,2148; 3862,2112; 3719,2202;
    3797,2208; 3888,2160; 3857,2222; 3796,2202; 3809,2063; 3733,2244; 3766,2230; 3858,2160; 3876,2100;
    3899,2139
  - 2 defiler at 3816,2039 energy 158; 3786,2380 energy 200
  - 5 hatchery at 3712,1552; 3808,2160; 3648,1360; 3584,1200; 3840,976
  - hive at 3808,1328
  - hydralisk den at 3536,1344
  - defiler mound at 3936,1120
  - queen's nest at 3696,1152
  - evolution chamber at 3696,1216
  - spawning pool at 3696,1280
  - 8 sunken colony at 3712,2112; 3872,1472; 3808,1472; 3648,2112; 3808,2080; 3616,2176; 3552,2176 hp
    17; 3712,2272
  - 2 extractor at 3808,1152; 3840,2336
theirs:
  start: 2720,240
  minerals: 1078
  gas: 296
  research:
  - ground armor 2
  - ground weapons 2
  - singularity charge
  - leg enhancements
  units:
  - 75 probe at 2817,1052; 126,192; 1291,3723; 212,2339; 139,1972; 270,1821; 196,2321; 2612,3924; 288,107;
    604,501; 597,1934; 2580,3988; 672,2124; 139,2731; 220,2844; 2862,1646; 1942,222; 162,1916; 212,2320;
    1568,107; 139,2786; 475,546; 1632,107; 1568,154; 1579,75; 107,228; 139,2868; 2480,1222; 1269,3819;
    352,107; 1261,3893; 202,1857; 340,75; 2114,204; 206,122; 2942,1003; 1492,75; 1067,3036; 1522,155;
    352,189; 175,2761; 1563,188; 227,2862; 196,2301; 2464,3875; 2532,3868; 166,2877; 212,2844; 2904,1088;
    354,171; 2044,197; 196,2463; 139,171; 1620,75; 299,75; 2452,3988; 1451,107; 555,451; 139,1916; 2865,1003;
    139,244; 1267,3843; 288,2191; 1259,3988; 107,1867; 151,1918; 2463,3875; 608,1944; 1259,3755; 200,2864;
    107,1812; 1259,3900; 1259,3956; 2676,3876; 143,2743
  - 26 zealot at 3786,3778; 3805,3752 shields 36; 3808,3675; 3796,3596; 3763,3778; 2692,2526; 2708,2585;
    2764,2505; 2635,2564; 2743,2376; 2615,2525; 2227,1419; 3761,3699; 2180,1003; 2180,963; 2120,1313;
    1999,194; 2179,280; 2556,98; 2506,542; 2556,560; 1984,2448; 2432,400; 2720,720; 2624,496; 2752,496
  - 14 dragoon at 2781,2666 hp 90 shields 74; 3322,2143 hp 92 shields 43; 3768,3620 hp 49 shields 64;
    3266,2239; 3825,3719; 3290,2161 shields 33; 3325,2258; 3306,2196; 3276,2100 shields 54; 2479,1971;
    2367,1395; 2624,400; 3040,560; 2560,144
  - 7 high templar at 2557,444 energy 121; 2557,479 energy 82; 1969,173 energy 63; 2046,1151 energy 63;
    2848,720; 2432,144; 2752,400
  - 2 archon at 2491,1920; 1968,208
  - 3 observer at 3524,3353; 3056,200; 2288,488
  - 9 nexus at 2720,240; 1568,240; 288,240; 288,1872; 288,2800; 2464,3824; 1408,3856 shields 607; 1216,3024;
    2816,1136
  - 2 robotics facility at 3088,160; 2320,448
  - 23 pylon at 1952,2368; 2592,224; 3072,480; 3008,480; 3136,224; 2528,448; 2592,288; 2528,512; 2528,384;
    2880,512; 1472,160; 192,160; 2304,192; 3040,64; 3072,224; 192,1792; 2240,192; 192,2720; 2624,672;
    2560,3904; 1120,3104; 1312,3776; 2912,1056
  - 7 assimilator at 2720,64; 1344,192; 128,64; 224,1696; 256,2624; 2688,3840; 1408,3680
  - observatory at 2320,384
  - 19 gateway at 1984,2288; 1984,2448 hp 421 shields 31; 2560,144; 2432,144; 2752,400; 2624,400; 2432,400;
    2752,496; 2624,496; 2720,624; 3104,304; 2432,496; 2848,624; 2272,272; 2528,624; 3040,560; 2848,720;
    2720,720; 2400,624
  - 14 photon cannon at 192,1888; 192,256; 192,2816; 320,160; 1472,256; 1120,3008; 1600,160; 2432,3904;
    1312,3872; 1248,3104; 1440,3776; 320,2720; 2784,1056; 320,1792
  - citadel of adun at 2512,288
  - cybernetics core at 2512,224
  - templar archives at 2416,288
  - 3 forge at 2416,224; 3024,416; 3120,64
neutrals:
- 3968,1488 gone; 4000,1456 gone; 4000,1328 gone; 4000,1264 gone; 2880,400 gone; 2912,368 gone; 2912,304
  gone; 2912,240 gone; 2912,112 gone; 4000,1200 left 44; 3968,1168 left 52; 4032,1360 left 20; 4032,1424
  gone; 2944,208 gone; 2880,80 gone; 4032,1232 left 132; 2944,272 gone; 2944,144 gone; 4000,2224 left
  76; 4000,2160 gone; 4032,2192 left 244; 4032,2128 left 188; 4000,2096 left 44; 3808,1152 left 2080;
  2720,64 left 1760; 4032,2256 left 516; 4032,2288 left 612; 1408,80 left 356; 1536,80 left 292; 1664,80
  left 140; 1568,48 left 244; 1504,48 left 340; 1632,48 left 436; 1440,48 left 572; 3840,2336 left 2816;
  1344,192 left 3064; 256,80 left 588; 96,272 left 492; 384,80 left 572; 128,64 left 3432; 64,240 left
  700; 96,144 left 572; 64,176 left 740; 352,48 left 620; 288,48 left 796; 64,1968 left 1020; 96,1936
  left 852; 64,1872 left 1020; 224,1696 left 3688; 96,2000 left 916; 96,1904 left 900; 96,1840 left 908;
  64,1808 left 996; 96,2896 left 1228; 256,2624 left 3792; 192,2960 left 1044; 2688,3840 left 4256; 1408,3680
  left 4400; 1024,3024 left 1276; 4000,3792 left 1452; 1216,3792 left 1268; 1216,3856 left 1292; 1216,3920
  left 1300; 2656,3952 left 1300; 2624,3984 left 1412; 2496,3984 left 1276; 2400,3984 left 1260; 128,2960
  left 1276; 96,2768 left 1228; 64,2736 left 1436; 96,2704 left 1268; 992,3088 left 1492; 1120,3184 left
  1492; 1216,3728 left 1316; 96,2928 left 1316; 64,2864 left 1324; 64,2800 left 1340; 3968,4000 left 4696;
  3008,1104 left 1412; 2880,976 left 1444; 1216,3984 left 1444; 2944,976 left 1468; 1248,3696 left 1468;
  1184,3888 left 1476; 1248,4016 left 1460; 2592,4016 left 1468; 2528,4016 left 1468; 2464,4016 left 1468;
  3040,1136 left 1492; 2848,944 left 1492
known:
  opening: 11 pool expand
  plan: five hatch hydralisks
  stage: 9
  attacking: true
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
  - 5 zealot at 3786,3778 since 17:31; 3805,3752 shields 36 since 17:35; 3808,3675 since 17:46; 3763,3778
    since 18:30; 3761,3699 since 18:32
  - 9 dragoon at 3322,2143 hp 92 shields 43 since 14:53; 3825,3719 since 16:01; 3266,2239 since 16:07;
    3325,2258 since 17:13; 3290,2161 shields 33 since 17:15; 3276,2100 shields 54 since 18:04; 3306,2196
    since 18:04; 2127,2305 hp 90 shields 46 seen 17:50 since 10:14; 3728,3581 hp 49 shields 64 seen 17:50
    since 15:17
  - observer at 3095,2733 seen 18:24 since 16:51
  - 9 nexus at 2720,240 seen 3:08 since 0:57; 1568,240 seen 7:33 since 5:00; 2464,3824 hp 420 shields
    259 seen 13:00 since 12:47 unfinished; 288,240 seen 14:12 since 14:09; 1408,3856 shields 459 seen
    14:46 since 14:23; 2816,1136 seen 17:17 since 15:21; 288,2800 seen 15:44 since 15:39; 1216,3024 seen
    16:18 since 16:13; 288,1872 seen 16:26 since 16:21
  - 10 pylon at 2592,224 seen 3:08 since 2:18; 3072,480 seen 3:04 since 2:59 unfinished; 2528,512 seen
    8:19 since 7:48; 2528,448 seen 8:15 since 7:50; 2528,384 seen 8:11 since 7:53; 2880,512 hp 160 shields
    165 seen 8:28 since 8:19 unfinished; 1312,3776 seen 14:46 since 14:23; 1952,2368 seen 17:50 since
    15:27; 192,2720 seen 15:44 since 15:38; 1120,3104 seen 16:18 since 16:14
  - 2 assimilator at 1408,3680 seen 14:46 since 14:23; 256,2624 shields 448 seen 15:44 since 15:38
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
    since 17:14 died 17:27; since 17:33 died 18:05; since 17:32 died 18:09; since 17:48 died 18:11; since
    17:31 died 18:13; since 18:04 died 18:13; since 18:04 died 18:13; since 18:04 died 18:14; since 18:05
    died 18:14; since 17:33 died 18:15; since 18:04 died 18:16; since 18:05 died 18:18; since 18:04 died
    18:18; since 17:30 died 18:18; since 18:05 died 18:18; since 18:05 died 18:19
  - dragoon since 7:12 died 8:38; since 8:21 died 8:52; since 7:49 died 9:31; since 11:50 died 12:48;
    since 10:31 died 13:22; since 8:53 died 13:43; since 9:09 died 15:02; since 10:46 died 15:07; since
    12:18 died 15:09; since 8:19 died 15:15; since 14:51 died 16:21; since 9:32 died 17:06; since 9:51
    died 17:07; since 14:52 died 17:10; since 8:52 died 17:14; since 14:39 died 18:24
  - archon since 12:35 died 13:05; since 12:58 died 13:07; since 12:35 died 13:09; since 14:29 died 14:57;
    since 13:48 died 15:05; since 14:51 died 15:13; since 14:31 died 15:15; since 14:52 died 15:22; since
    14:54 died 15:30; since 15:28 died 15:55; since 14:37 died 15:57; since 16:48 died 16:59; since 16:42
    died 17:06; since 16:49 died 17:12; since 17:23 died 17:30; since 18:04 died 18:20; since 17:31 died
    18:31; since 18:23 died 18:33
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
  - 2:41 to 18:28
