version: 1
about: 44 zerglings, 6 sunken colonies against 17 zealots, 6 dragoons
map: (4)Python
time: '9:49'
length: 0:45
opponent: Locutus
original:
  killed: 300
  lost: 175
left_out:
- 'finished early: 1 dragoon, 1 overlord, 4 zerglings, 1 drone, 1 probe'
- 'undone and refunded: 2 zealots, 1 dragoon, 1 gateway, 1 drone, 1 zergling'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,1328
  minerals: 243
  gas: 100
  research:
  - metabolic boost
  units:
  - 50 zergling at 3621,2257; 3664,2056; 3852,2259; 3607,2020 hp 25; 3721,2022; 3593,2039; 3650,2179;
    3616,2231; 3649,2197; 3684,2033; 3658,2281; 3722,2168; 3599,2279; 3841,2073; 3694,2146; 3638,2315;
    3675,2145; 3805,2264; 3751,2237; 3572,2233 hp 22; 3820,2217; 3700,2021; 3633,2140; 3639,2051; 3741,2038;
    3724,2193; 3693,2196; 3666,2206; 3716,2230 hp 24; 3793,2207; 3773,2038 hp 22; 3669,2179; 3630,2215;
    3735,2220; 3663,2245; 3789,2024; 3646,2035; 3653,2162; 3507,2022; 3688,2170; 3639,1372; 3708,2073;
    3740,1336; 3740,1336; 3581,2258; 3703,1604; 3703,1604; 3840,2108; 3704,2163; 3641,1418
  - 30 drone at 3840,1195; 3988,2196; 3924,1459; 3988,1396; 3962,1236; 3954,2198; 3988,2123; 3931,1397;
    3941,2189; 3949,1220; 3988,1355; 3799,2292; 3961,2123; 3956,1431; 3985,2268; 3924,1460; 3988,2251;
    3988,2196; 3914,1199; 3951,1236; 3956,2187; 3896,1352; 3975,2123; 3956,1236; 3843,1270; 3824,2280;
    3840,1195; 3956,1355; 3799,2204; 3751,2160
  - 8 overlord at 3853,1247 hp 178; 3698,2031; 3790,1405; 3808,1328; 3808,2160; 3888,1327; 3857,1279;
    3584,1241
  - 4 hatchery at 3712,1552; 3808,2160 hp 1212; 3648,1360; 3584,1200
  - lair at 3808,1328
  - hydralisk den at 3536,1344
  - evolution chamber at 3696,1216
  - spawning pool at 3696,1280
  - 8 sunken colony at 3712,2112; 3872,1472; 3808,1472; 3648,2112; 3808,2080; 3616,2176; 3552,2176 hp
    294; 3712,2272
  - 2 extractor at 3808,1152; 3840,2336
theirs:
  start: 2720,240
  minerals: 606
  gas: 180
  units:
  - 44 probe at 2868,267; 2736,164; 2856,209; 2871,209; 2845,267; 1579,189; 2867,107; 2865,111; 2900,276;
    2868,355; 1572,107; 2900,171; 2810,197; 2869,340; 2900,276; 2868,283; 2760,100; 1621,107; 2736,120;
    2868,258; 2868,372; 2900,212; 2868,285; 1485,192; 2858,364; 1579,161; 1579,75; 1552,343; 1620,75;
    1607,94; 2881,276; 1565,374; 2868,127; 1553,179; 1404,192; 1451,107; 1405,162; 1484,100; 1623,127;
    1545,167; 2145,144; 1660,698; 2255,191; 288,240
  - 20 zealot at 3191,2180; 3241,2131 hp 93 shields 1; 3159,2058 hp 6 shields 50; 3198,2070 hp 71 shields
    7; 2323,3246; 3009,2075; 2287,3258; 3034,2039; 3070,2053; 3222,2094 hp 15 shields 12; 3035,2088; 3036,2064;
    3026,1987; 3193,2028; 3146,2131; 3214,2115 hp 25 shields 2; 3190,2136; 3014,2011; 2908,2374; 1940,445
  - 9 dragoon at 3210,3529; 3068,2092; 3227,2032; 2996,2120; 3165,2101; 3069,2026; 3070,2235; 1957,419;
    1984,2288
  - 3 nexus at 2720,240; 1568,240; 288,240
  - 12 pylon at 1952,2368; 2592,224; 3072,480; 3008,480; 3136,224; 2528,448; 2592,288; 2528,512; 2528,384;
    2880,512; 1472,160; 192,160
  - 3 assimilator at 2720,64; 1344,192; 128,64
  - 4 gateway at 1984,2288; 1984,2448; 2560,144; 2432,144
  - citadel of adun at 2512,288
  - cybernetics core at 2512,224
  - forge at 2416,224
neutrals:
- 3968,1488 left 756; 4000,1456 left 684; 4000,1328 left 804; 4000,1264 left 828; 2880,400 left 468; 2912,368
  left 404; 2912,304 left 348; 2912,240 left 316; 2912,112 left 452; 4000,1200 left 932; 3968,1168 left
  932; 4032,1360 left 1108; 4032,1424 left 924; 2944,208 left 572; 2880,80 left 516; 4032,1232 left 1052;
  2944,272 left 580; 2944,144 left 644; 4000,2224 left 1116; 4000,2160 left 1060; 4032,2192 left 1148;
  4032,2128 left 1172; 4000,2096 left 1140; 3808,1152 left 4536; 2720,64 left 3880; 4032,2256 left 1340;
  4032,2288 left 1348; 1408,80 left 1284; 1536,80 left 1236; 1664,80 left 1220; 1568,48 left 1332; 1504,48
  left 1356; 1632,48 left 1332; 1440,48 left 1396; 3840,2336 left 4896; 1344,192 left 4872
known:
  opening: 11 pool expand
  plan: five hatch hydralisks
  stage: 7
  their_start: 2720,240
  units:
  - 20 probe at 2826,332 seen 3:04 since 0:51; 2798,286 seen 3:04 since 0:53; 2868,282 seen 3:04 since
    0:55; 2805,267 seen 3:04 since 0:56; 2900,212 seen 3:04 since 0:57; 2868,107 seen 3:04 since 1:03;
    2664,173 seen 3:08 since 1:05; 2788,267 seen 3:04 since 1:09; 2860,280 seen 3:04 since 2:02; 1579,142
    seen 7:26 since 2:02 missing; 2900,171 seen 3:04 since 2:16; 2868,122 seen 3:04 since 2:34; 2794,299
    seen 3:07 since 2:52; 2663,181 seen 3:07 since 3:06; 2089,202 seen 5:06 since 4:51 missing; 1622,142
    seen 7:28 since 6:58 missing; 1484,277 seen 7:16 since 7:15 missing; 1644,107 seen 7:28 since 7:24
    missing; 1900,255 seen 7:44 since 7:42 missing; 2908,510 seen 8:19 since 8:18 missing
  - 17 zealot at 3241,2131 hp 93 shields 1 since 4:18; 3222,2094 hp 15 shields 12 since 6:26; 3214,2115
    hp 25 shields 2 since 8:54; 3211,2160 since 4:16 missing; 3244,2062 hp 6 shields 45 seen 9:41 since
    4:37 missing; 3228,1938 seen 5:14 since 4:46 missing; 3276,2013 hp 71 shields 3 seen 9:43 since 4:48
    missing; 3083,2056 seen 9:34 since 5:14 missing; 1991,620 seen 5:36 since 5:30 missing; 3123,1960
    seen 9:35 since 5:52; 3243,2036 seen 9:41 since 6:04 missing; 3083,2023 seen 9:34 since 6:16 missing;
    3107,1923 seen 9:35 since 6:31; 3060,1891 seen 9:34 since 6:58; 3116,1903 seen 9:35 since 8:30; 3274,2031
    seen 9:40 since 9:31 missing; 3213,2113 since 9:32 missing
  - 5 dragoon at 3131,2024 seen 9:35 since 8:19; 3308,1953 seen 9:47 since 8:52 missing; 3091,2062 seen
    9:33 since 8:53 missing; 3248,2003 seen 9:35 since 9:09; 3314,1962 seen 9:40 since 9:32 missing
  - 2 nexus at 2720,240 seen 3:08 since 0:57; 1568,240 seen 7:33 since 5:00
  - 6 pylon at 2592,224 seen 3:08 since 2:18; 3072,480 seen 3:04 since 2:59 unfinished; 2528,512 seen
    8:19 since 7:48; 2528,448 seen 8:15 since 7:50; 2528,384 seen 8:11 since 7:53; 2880,512 hp 160 shields
    165 seen 8:28 since 8:19 unfinished
  - gateway at 2560,144 hp 73 shields 75 seen 3:08 since 3:07 unfinished
  killed:
  - zealot since 2:53 died 3:38; since 2:41 died 3:41; since 3:19 died 3:44; since 3:50 died 3:59; since
    3:32 died 4:03; since 4:31 died 4:39; since 6:34 died 8:26; since 5:14 died 9:09
  - dragoon since 7:12 died 8:38; since 8:21 died 8:52; since 7:49 died 9:31
  looks:
  - 0:50 to 1:30
  - 1:50 to 2:31
  - 2:51 to 3:01
  - 4:52 to 7:23
  contacts:
  - 2:41 to 9:44
