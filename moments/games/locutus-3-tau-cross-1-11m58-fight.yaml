version: 1
about: 4 hydralisks, 16 zerglings against 2 archons, 7 zealots, 1 dragoon
map: (3)Tau Cross
time: '11:58'
length: 0:45
opponent: Locutus
original:
  killed: 2875
  lost: 600
left_out:
- 'undone and refunded: 2 hatcheries, 2 high templar, 2 dragoons, 2 zealots, 1 gateway, 1 photon cannon,
  ...'
- 'finished early: 2 dragoons, 6 drones, 2 gateways, 1 queen''s nest, 1 lurker, 1 forge, ...'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,336
  minerals: 779
  gas: 346
  research:
  - lurker aspect
  - carapace
  - missile attacks
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 74 zergling at 2192,1731; 1601,2325 hp 18; 1950,2034; 1983,1902; 2364,1916; 2154,1852; 1517,2249;
    2412,1745; 1923,1903 hp 34; 2124,1903; 1516,2348; 2415,1710; 2429,1756; 2206,1902; 1514,2295; 1905,1908;
    1912,2059; 2330,1894; 2193,1842 hp 34; 2278,1866; 2244,1938; 1633,2347; 1529,2278; 1545,2349; 1649,2307;
    2236,1801; 1532,2368; 2184,1888; 2176,1828; 1685,2327; 2277,2002; 2321,1828; 1563,2283 hp 22; 1613,2344;
    1493,2296 hp 32; 2176,1716; 1561,2327 hp 21; 2239,1824; 2317,2017; 1537,2299; 1911,2020; 2202,1877;
    2268,2029; 1929,1996; 2350,1833; 2377,1857; 2117,1770; 1558,2377; 1715,2217; 2394,1755; 1631,2323;
    2207,1935; 1523,2332; 2238,1727; 2202,1781; 1596,2362 hp 32; 1516,2311; 2364,1812; 2235,1655; 2259,1921;
    2218,1741; 2346,1852; 2751,1703; 2012,1989; 2223,1918; 3752,1109; 3710,866; 2307,1947; 2150,1695;
    2144,1669; 2714,1798; 2364,1790; 3872,335; 3738,742
  - 29 hydralisk at 1799,2067 hp 54; 2001,1880; 2096,1770 hp 57; 1894,1933; 1990,2010; 2023,1918; 2044,1890;
    2288,1942; 2157,1820 hp 44; 1916,1959; 1753,2204; 2289,1683; 2066,1834; 1951,1972; 2438,1730; 1692,2189;
    2364,1760; 2255,2012; 1904,1886; 2391,1834; 2354,1886; 1883,1904; 2131,1808; 2297,2012; 2195,1824;
    2251,1861; 2735,1746; 2768,2799; 3688,1171
  - 61 drone at 3933,468; 3975,294; 1696,3664; 3709,3068; 3867,405; 3508,1099; 3421,1188; 3371,1067; 3924,2292;
    3859,2289; 3924,2155; 3691,3087; 3841,2189; 3508,1131; 3988,372; 3421,1212; 3988,436; 3435,1067; 3956,2219;
    3242,1099; 3732,3188; 3924,2356; 3299,1099; 3966,436; 3870,2256; 3956,436; 3837,2180; 3924,2193; 3604,3188;
    3891,2196; 3948,259; 3864,276; 3956,372; 3890,2293; 3284,1067; 3841,2271; 3954,290; 3869,378; 3981,368;
    3956,259; 3604,3188; 3840,203; 3956,2156; 3584,48; 3319,1176; 3709,3028; 3787,3082; 4023,99; 3259,1207;
    3284,1067; 3235,1099; 3978,180; 3323,1163; 3715,2196; 3821,380; 3591,3024; 3965,41; 3482,255; 3670,611;
    3751,336; 3552,409
  - 19 overlord at 3776,2224; 1952,1974; 3352,1170; 3287,1266; 3629,3029; 3263,1208; 3808,336; 3456,1182;
    3376,1392; 3347,1150; 3392,1173; 3456,1247; 3357,1233; 3395,1204; 3414,1313; 3437,1180; 3424,1212;
    3407,1273; 3488,250
  - 4 lurker at 2023,1836; 2387,1722; 2092,1834; 3908,370
  - 8 hatchery at 3360,1232; 3680,400; 3776,2224; 3488,208; 4032,48; 3680,560; 3552,368; 3648,3024 hp
    1155
  - lair at 3808,336
  - hydralisk den at 3600,256
  - queen's nest at 3856,32
  - 2 evolution chamber at 3696,224; 3600,192
  - spawning pool at 3696,288
  - 7 sunken colony at 3904,224; 3264,1344; 3168,1312; 3232,1280; 3712,2368 hp 198; 3456,1248; 3552,3072
  - 3 extractor at 3808,160; 3136,1152; 3936,2048
theirs:
  start: 288,1456
  minerals: 2687
  gas: 1212
  research:
  - ground armor
  - ground weapons
  - singularity charge
  - leg enhancements
  units:
  - 65 probe at 331,508; 107,1387; 219,1507; 1786,226; 107,1405; 167,1562; 1734,227; 158,1460; 331,429;
    137,1588; 1812,139; 107,1460; 331,491; 1812,228; 435,491; 476,324; 363,532; 344,1316; 476,325; 108,1423;
    1596,102; 1780,107; 395,616; 320,1333; 479,406; 207,1397; 331,492; 226,1588; 419,418; 129,1524; 448,589;
    426,484; 363,424; 375,435; 143,1515; 1844,180; 125,1355; 196,1394; 346,1380; 363,445; 444,483; 363,425;
    159,1577; 1536,100; 730,3269; 1587,178; 203,1588; 139,1502; 1664,107; 1708,156; 1780,75; 975,815;
    1812,218; 1796,228; 1664,161; 1700,153; 1742,223; 107,1515; 1695,157; 20,1492; 871,629; 732,3380;
    1799,277; 464,623; 288,1456
  - 13 zealot at 1472,1768 hp 59 shields 6; 1475,1835; 1484,1809 hp 12 shields 7; 1443,1956; 1415,1863;
    1440,1888; 550,2623; 1416,1639; 509,725; 1144,1270; 470,747; 657,686; 440,776
  - 4 dragoon at 1461,1704 hp 42 shields 41; 820,2344 shields 45; 96,1168; 416,1168
  - 3 archon at 1487,1893 shields 324; 1390,1535; 299,1767
  - 4 nexus at 288,1456; 512,464; 1664,240; 800,3248
  - robotics facility at 400,1568
  - 11 pylon at 672,480; 416,1408; 320,1120; 320,1568; 416,1472; 320,1184; 512,1568; 96,1696; 320,1056;
    1760,160; 704,3328
  - 3 assimilator at 288,1280; 416,288; 1536,64
  - observatory at 592,1472
  - 11 gateway at 896,496; 448,1328; 224,1168; 576,1328; 224,1712; 352,1712; 96,1168; 416,1168; 224,1808;
    224,1072; 544,1712
  - 3 photon cannon at 800,512; 768,576; 1632,160
  - citadel of adun at 496,1472
  - cybernetics core at 496,1408
  - templar archives at 592,1408
  - 2 forge at 848,576; 592,1568
neutrals:
- 4000,240 left 556; 4000,400 left 444; 4000,464 left 364; 3936,496 left 292; 96,1328 left 300; 96,1488
  left 52; 128,1616 left 316; 192,1616 left 244; 96,1552 left 156; 4000,208 left 668; 4032,368 left 620;
  64,1424 left 364; 4032,272 left 756; 4032,304 left 708; 64,1456 left 468; 4032,432 left 828; 64,1520
  left 460; 64,1360 left 652; 3328,1072 left 732; 3232,1072 left 804; 3360,1040 left 892; 3296,1040 left
  932; 3520,1072 left 668; 3552,1104 left 628; 3456,1040 left 844; 288,1280 left 2872; 320,464 left 660;
  3968,2128 left 780; 3968,2192 left 900; 3968,2320 left 700; 3808,160 left 3232; 320,400 left 660; 320,560
  left 716; 4000,2256 left 1020; 3936,2384 left 788; 4000,2288 left 948; 416,288 left 3176; 352,624 left
  892; 4000,2160 left 940; 4000,2224 left 956; 3136,1152 left 3984; 288,432 left 828; 288,496 left 836;
  288,528 left 852; 3936,2048 left 4336; 1536,64 left 4408; 1888,176 left 1324; 1792,48 left 1404; 1824,80
  left 1348; 1664,80 left 1276; 1856,112 left 1316; 1856,208 left 1260; 1856,240 left 1276; 1728,48 left
  1364; 3616,3216 left 1484; 3680,3216 left 1476; 3840,3056 left 1468; 3776,3216 left 1476; 3840,3120
  left 1476
known:
  opening: 12 hatch
  plan: five hatch hydralisks
  stage: 9
  attacking: true
  their_start: 288,1456
  units:
  - 34 probe at 121,1355 seen 11:11 since 2:21; 204,1504 seen 9:39 since 2:27 missing; 107,1375 seen 3:04
    since 2:27 missing; 177,1505 seen 11:11 since 2:28; 161,1568 seen 3:04 since 2:28 missing; 220,1507
    seen 11:11 since 2:28; 139,1524 seen 11:11 since 2:28; 1808,178 seen 9:43 since 2:28; 107,1387 seen
    11:11 since 2:28; 284,1507 seen 3:04 since 2:28 missing; 107,1460 seen 11:11 since 2:40; 107,1460
    seen 11:11 since 2:42; 235,1588 seen 3:04 since 3:01 missing; 246,1513 seen 11:11 since 7:51; 137,1588
    seen 11:11 since 7:52; 344,1319 seen 11:16 since 7:52; 291,1198 seen 7:52 missing; 344,1393 seen 11:16
    since 7:52; 107,1421 seen 11:11 since 7:53; 220,1418 seen 11:11 since 7:53; 356,1035 seen 9:37 since
    9:35 missing; 320,1316 seen 11:14 since 9:35 missing; 1844,180 seen 9:43 since 9:35; 1379,364 seen
    9:37 since 9:35 missing; 236,1537 seen 9:42 since 9:36 missing; 176,1413 seen 11:11 since 9:38; 139,1477
    seen 11:11 since 9:38; 112,1389 seen 11:11 since 9:38; 1738,269 seen 9:42 since 9:41 missing; 234,1588
    seen 11:11 since 11:08; 138,1515 seen 11:11 since 11:08; 139,1588 seen 11:11 since 11:09; 206,1575
    seen 11:11 since 11:09; 219,1504 seen 11:11 since 11:09
  - 7 zealot at 1392,1851 hp 12 shields 4 seen 11:53 since 10:38; 1368,1828 hp 59 shields 3 seen 11:53
    since 10:40; 1452,1928 seen 11:56 since 11:08 missing; 1450,1933 seen 11:56 since 11:17 missing; 1455,1916
    seen 11:56 since 11:44 missing; 1420,1943 seen 11:56 since 11:44 missing; 1452,1717 seen 11:52 missing
  - 2 dragoon at 1429,1771 hp 42 shields 38 seen 11:53 since 8:50; 1265,1818 shields 41 seen 11:52 since
    9:21 missing
  - high templar at 957,1049 seen 7:12 since 7:08 missing
  - archon at 1478,1907 shields 322 seen 11:56 since 9:35 missing
  - 3 nexus at 288,1456 seen 11:16 since 2:27; 512,464 hp 531 shields 550 seen 3:17 since 3:08 unfinished;
    1664,240 seen 9:43 since 9:34
  - robotics facility at 400,1568 hp 484 seen 11:16 since 11:05 unfinished
  - 9 pylon at 672,480 seen 3:17 since 2:17; 512,1568 seen 11:16 since 7:48; 416,1408 seen 11:16 since
    7:49; 416,1472 seen 11:16 since 7:49; 320,1568 seen 11:16 since 7:50; 320,1184 seen 11:11 since 7:50;
    320,1120 seen 11:11 since 7:51; 1760,160 seen 9:39 since 9:34; 320,1056 seen 9:39 since 9:35
  - assimilator at 288,1280 seen 11:16 since 7:50
  - 7 gateway at 896,496 hp 462 shields 485 seen 3:17 since 3:11 unfinished; 576,1328 seen 11:20 since
    7:46; 448,1328 seen 11:16 since 7:48; 352,1712 seen 11:16 since 7:51; 224,1168 seen 11:11 since 7:51;
    416,1168 seen 11:16 since 9:33; 224,1712 seen 11:11 since 11:08
  - 3 photon cannon at 800,512 seen 3:17 since 2:16; 768,576 hp 49 shields 57 seen 3:17 since 3:09 unfinished;
    1632,160 hp 17 shields 19 seen 9:39 since 9:37 unfinished
  - citadel of adun at 496,1472 seen 11:16 since 7:48
  - cybernetics core at 496,1408 seen 11:16 since 7:48
  - templar archives at 592,1408 seen 11:20 since 7:46
  - forge at 848,576 seen 3:17 since 2:15
  killed:
  - probe since 1:37 died 4:01; since 9:43 died 11:58
  - zealot since 7:34 died 8:22; since 7:35 died 8:24; since 7:35 died 8:26; since 7:35 died 8:27; since
    7:37 died 8:27; since 7:35 died 8:30; since 7:37 died 8:31; since 7:36 died 8:32; since 8:16 died
    8:32; since 7:37 died 8:46; since 7:56 died 9:27; since 8:12 died 9:47; since 8:37 died 9:49; since
    9:27 died 9:50; since 9:36 died 10:15; since 9:46 died 10:35; since 7:49 died 10:41; since 9:36 died
    10:46; since 10:39 died 11:20; since 10:05 died 11:22; since 10:45 died 11:24; since 10:39 died 11:25;
    since 10:59 died 11:26
  - dragoon since 9:21 died 11:25; since 9:22 died 11:25; since 7:36 died 11:30; since 9:35 died 11:33;
    since 8:54 died 11:44
  - high templar since 9:31 died 9:37; since 9:32 died 9:38
  - archon since 7:36 died 8:35; since 8:22 died 10:46; since 9:36 died 11:04
  looks:
  - 2:21 to 3:11
  - 7:43 to 7:53
  - '9:34'
  - 11:05 to 11:15
  contacts:
  - '7:03'
  - 7:33 to 11:55
