version: 1
about: 29 mutalisks against 5 missile turrets, 4 marines, 1 medic
map: (4)Python
time: '13:06'
length: 0:45
opponent: Steamhammer 11Rax
original:
  killed: 1300
  lost: 400
left_out:
- 'undone and refunded: 1 lurker, 1 barracks, 1 overlord, 1 hydralisk, 1 supply depot, 1 drone'
- 'finished early: 1 command center, 1 lurker, 1 mutalisk, 1 supply depot, 1 missile turret'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 2720,240
  minerals: 331
  gas: 1081
  research:
  - lurker aspect
  - flyer carapace
  - flyer attacks
  - metabolic boost
  units:
  - 12 larva at 1630,285; 2659,277; 2694,505; 2663,259; 223,1922; 2503,441; 291,1921; 2691,505; 1597,291;
    2558,445; 276,1822; 2663,240
  - 9 zergling at 1800,406; 1795,453; 2603,1270; 1759,444; 1743,436; 1746,465; 2606,1241; 1702,356; 1534,1709
  - hydralisk at 1756,416
  - 29 drone at 2776,107; 2752,151; 2868,107; 2838,277; 1506,197; 199,206; 285,188; 2868,132; 1419,234;
    2900,212; 2868,212; 2736,127; 139,1916; 1419,196; 139,1867; 2830,213; 156,260; 1492,75; 1556,107;
    2781,280; 204,97; 1579,181; 349,107; 276,196; 203,107; 2760,433; 1579,75; 139,1963; 1629,107
  - 13 overlord at 2718,230; 1711,368; 2769,218; 2776,230; 2598,258; 2647,205; 1568,239; 2727,288; 2597,288;
    2723,289; 288,240; 2737,179; 2674,313
  - 30 mutalisk at 3288,1345; 3250,1324; 3251,1306; 3253,1308; 3282,1297; 3284,1310; 3270,1294 hp 95;
    3282,1344; 3281,1294; 3230,1312 hp 105; 3250,1310 hp 105; 3279,1297; 3274,1293; 3277,1293 hp 31; 3274,1311;
    3284,1298; 3276,1322 hp 115; 3279,1310; 3153,1290; 3255,1309; 3286,1294 hp 101; 3279,1307; 3280,1337;
    3141,1242; 3286,1346 hp 97; 3283,1296; 3286,1295; 3231,1293; 3276,1293; 2663,281
  - lurker at 2116,213
  - 5 hatchery at 2560,400; 1568,240; 2688,464; 288,240; 288,1872
  - lair at 2720,240
  - hydralisk den at 2992,384
  - evolution chamber at 2832,480
  - spire at 2976,320
  - spawning pool at 2704,384
  - 6 sunken colony at 1664,256; 384,1888; 2784,384; 1536,416; 1600,416 hp 255; 192,320
  - 3 extractor at 2720,64; 1344,192; 128,64
theirs:
  start: 3808,1328
  minerals: 511
  gas: 567
  research:
  - stim packs
  - siege mode
  - infantry weapons
  - U-238 shells
  units:
  - 47 marine at 3266,1884 hp 36; 3137,1877 hp 28; 3351,1897; 3201,1926 hp 11; 3574,1912 hp 32; 3428,1954;
    3179,1868 hp 34; 3422,1897 hp 30; 3231,1889 hp 39; 3650,1929; 3597,1920 hp 37; 3439,1897 hp 14; 3161,1846
    hp 30; 3475,1910 hp 38; 3493,1918 hp 30; 3422,1917; 3619,1929; 3401,1918 hp 33; 3165,1891 hp 30; 3449,1938;
    3458,1897 hp 10; 3311,1897 hp 36; 3143,1919; 3700,1929; 3402,1897; 3177,1919 hp 36; 3114,1867 hp 30;
    3114,1913; 3368,1910 hp 30; 3466,1931; 3766,1915; 3550,1909; 3520,1898; 3675,1929; 3289,1896; 3199,1901;
    2158,1638 hp 33; 3131,1898; 2601,2556; 2646,2498; 2645,2526; 3787,1815; 3850,1718; 3718,1504; 3565,1636;
    3730,1579; 3713,1629
  - siege tank at 3205,1864 hp 123
  - 31 SCV at 3957,2123 hp 50; 3934,1316; 3939,911; 3894,2147; 3948,1327; 3912,2213; 3395,1280; 3876,1381;
    3819,2213; 3876,1381; 3887,2148; 3956,1460; 3602,1366; 3872,1268; 3621,1232; 3831,2213 hp 42; 3693,3388;
    3988,2196; 3805,3799; 3767,898; 3956,1195; 3988,1236; 3988,2131; 3956,2148; 3876,1224; 3885,2148;
    3956,1272; 3988,2315; 3540,1236 hp 33; 3956,2213; 3932,1436
  - 4 medic at 2831,2160 energy 14; 2724,2193 energy 39; 3786,1894 energy 55; 3873,1517 energy 55
  - 3 command center at 3808,1328 hp 1440; 3808,2160; 3808,3824
  - 2 comsat station at 3904,1344 energy 200; 3904,2176 energy 200
  - 9 supply depot at 3664,1312; 3664,1248; 3664,1408; 3664,1152 hp 317; 3792,1664 hp 497; 3792,1728 hp
    444; 3568,1152 hp 457; 3376,1312; 3792,928
  - 2 refinery at 3808,1152; 3840,2336
  - 9 barracks at 3808,1456 hp 992; 3808,1552 hp 987; 3520,1328 hp 903; 3520,1424 hp 844; 3968,1584; 3968,1680;
    3648,1584 hp 960; 3648,1680; 3616,1040 hp 996
  - academy at 3664,1472 hp 597
  - factory at 3776,1040
  - machine shop at 3872,1056
  - engineering bay at 4000,1072
  - 6 missile turret at 3904,1248; 3776,1248 hp 196; 3904,1408; 3840,1248 hp 192; 3520,1248; 3584,1248
neutrals:
- 3968,1488 left 220; 4000,1456 left 220; 4000,1328 left 236; 4000,1264 left 196; 4000,1200 left 260;
  2880,400 left 652; 2912,368 left 524; 2912,304 left 596; 2912,240 left 620; 3968,1168 left 356; 2912,112
  left 708; 2880,80 left 764; 4032,1360 left 316; 2944,272 left 828; 2944,208 left 692; 4032,1424 left
  388; 2944,144 left 748; 4032,1232 left 348; 1664,80 left 804; 1568,48 left 924; 2720,64 left 2088; 1408,80
  left 916; 1536,80 left 780; 1632,48 left 980; 3808,1152 left 3296; 1504,48 left 1052; 1440,48 left 1244;
  1344,192 left 2952; 4000,2160 left 1132; 4000,2224 left 1180; 4000,2096 left 1044; 4032,2192 left 1220;
  4032,2128 left 1204; 4032,2256 left 1284; 4032,2288 left 1340; 96,272 left 1396; 384,80 left 1396; 256,80
  left 1332; 3840,2336 left 4712; 128,64 left 4488; 288,48 left 1492; 64,240 left 1484; 64,176 left 1476;
  96,1904 left 1468; 96,1840 left 1468; 96,144 left 1468; 96,1936 left 1484
known:
  opening: 12 hatch
  plan: mutalisks into lurkers
  stage: 4
  their_start: 3808,1328
  units:
  - 41 marine at 2816,1609 hp 36 seen 12:56 since 5:56; 2848,1648 hp 28 seen 12:56 since 5:56; 2874,1643
    seen 12:56 since 6:52; 3559,2046 hp 32 seen 12:27 since 8:32; 2891,1698 hp 11 seen 12:56 since 9:09;
    2931,1707 hp 39 seen 12:56 since 9:10; 3831,1863 hp 30 seen 12:02 since 9:21; 2953,1675 hp 14 seen
    12:56 since 9:30; 2879,1549 hp 30 seen 12:56 since 9:30 missing; 3631,2044 hp 33 seen 12:27 since
    9:30; 3649,2076 hp 37 seen 12:27 since 9:31; 3587,2083 hp 30 seen 12:27 since 9:31; 3326,1922 hp 33
    seen 12:31 since 9:31; 3649,2056 seen 12:27 since 9:31; 3302,1960 hp 26 seen 12:31 since 9:34; 3741,1798
    hp 28 seen 12:06 since 10:00; 2931,1653 hp 30 seen 12:56 since 10:01; 2816,1581 hp 34 seen 12:56 since
    10:01; 3550,2089 hp 10 seen 12:27 since 10:21; 2941,1731 hp 30 seen 12:56 since 10:22; 3310,1902 hp
    31 seen 12:31 since 10:22; 2868,1705 seen 12:56 since 10:23; 2831,1660 seen 12:56 since 10:23; 3632,2024
    seen 12:27 since 10:24; 2909,1747 hp 30 seen 12:56 since 10:25; 2956,1758 hp 36 seen 12:56 since 10:25;
    2867,1525 hp 30 seen 12:56 since 10:25 missing; 2831,1639 seen 12:56 since 10:25; 2976,1748 hp 30
    seen 12:27 since 10:26; 3666,2038 seen 12:27 since 10:26; 3578,2034 hp 30 seen 12:27 since 10:58;
    3285,1893 hp 31 seen 12:31 since 11:01; 3450,1726 hp 30 seen 12:06 since 11:45; 2877,1676 seen 12:56
    since 11:57; 3035,1924 hp 33 seen 12:35 since 11:58; 2938,1755 seen 12:56 since 11:59; 3651,2018 seen
    12:27 since 12:00; 2912,1723 seen 12:56 since 12:01; 2703,1668 seen 12:56 since 12:53; 2762,1742 seen
    12:56 since 12:55; 2813,1800 seen 12:56
  - siege tank at 2879,1616 hp 123 seen 12:56 since 11:32
  - 27 SCV at 3395,1280 since 2:13; 3540,1236 hp 33 since 11:56; 3954,2123 hp 50 seen 11:03 since 1:53;
    3881,1316 seen 12:06 since 2:14; 3953,1258 seen 12:02 since 2:15; 3869,1233 seen 12:02 since 2:15
    missing; 3908,2292 seen 11:02 since 2:16 missing; 3881,1316 seen 12:06 since 2:16; 3971,2123 seen
    11:03 since 2:17; 3956,1436 seen 12:02 since 2:26; 3843,1288 seen 12:06 since 2:29; 3956,2148 seen
    11:03 since 2:42; 3988,2251 hp 42 seen 11:03 since 8:30; 3875,1228 seen 12:03 since 8:30; 3896,1414
    seen 12:02 since 8:31; 3876,1390 seen 12:02 since 8:34; 3876,1418 seen 12:02 since 10:12; 3956,1212
    seen 12:02 since 10:12; 3882,1276 seen 12:05 since 10:16; 3956,2213 seen 11:03 since 10:56; 3956,2136
    seen 11:03 since 10:57; 3798,2215 seen 11:03 since 10:57; 3824,2271 seen 11:03 since 10:58; 3988,2315
    seen 11:03 since 10:58; 3629,2103 seen 12:02 since 11:04 missing; 3882,1279 seen 12:04 since 11:59;
    3956,1271 seen 12:02 since 11:59
  - medic at 3630,1998 seen 12:27 since 10:24
  - 2 command center at 3808,1328 hp 1440 seen 12:06 since 1:00; 3808,2160 seen 11:20 since 10:58
  - 2 comsat station at 3904,1344 seen 12:02 since 8:31; 3904,2176 seen 11:03 since 10:58
  - 9 supply depot at 3376,1312 since 13:04; 3376,1248 hp 101 since 13:04 unfinished; 3664,1312 seen 12:06
    since 1:00; 3664,1248 seen 12:06 since 2:17; 3664,1152 hp 317 seen 12:02 since 8:06; 3664,1408 seen
    12:06 since 8:08; 3568,1152 hp 457 seen 12:02 since 8:26; 3792,1664 hp 497 seen 12:06 since 10:16;
    3792,1728 hp 444 seen 12:06 since 10:17
  - 2 refinery at 3808,1152 seen 12:02 since 8:07; 3840,2336 seen 11:03 since 10:55
  - 9 barracks at 3520,1328 hp 903 since 8:05; 3520,1424 hp 844 since 8:06; 3808,1552 hp 987 seen 12:06
    since 2:12; 3808,1456 hp 992 seen 12:06 since 2:13; 3648,1584 hp 960 seen 12:06 since 10:10; 3968,1584
    seen 12:02 since 10:16; 3968,1680 seen 12:02 since 10:17; 3648,1680 hp 843 seen 12:06 since 10:59;
    3616,1040 hp 996 seen 12:02 since 11:10
  - academy at 3664,1472 hp 597 seen 12:06 since 8:31
  - factory at 3776,1040 seen 12:02 since 8:06
  - machine shop at 3872,1056 seen 12:02 since 8:25
  - engineering bay at 4000,1072 seen 10:25 since 10:18
  - 5 missile turret at 3520,1248 since 13:05; 3904,1248 seen 12:02 since 10:12; 3776,1248 hp 196 seen
    12:06 since 10:26; 3904,1408 hp 82 seen 12:02 since 11:58 unfinished; 3840,1248 hp 80 seen 12:06 since
    11:59 unfinished
  killed:
  - marine since 3:34 died 4:21; since 3:35 died 4:25; since 3:36 died 5:13; since 4:19 died 5:57; since
    4:19 died 5:58; since 5:06 died 5:58; since 2:35 died 5:59; since 5:54 died 6:02; since 3:35 died
    6:53; since 5:56 died 6:54; since 7:15 died 8:42; since 3:37 died 8:47; since 6:51 died 8:47; since
    7:16 died 9:09; since 7:16 died 9:10; since 4:18 died 9:19; since 5:56 died 9:20; since 5:56 died
    9:22; since 9:10 died 9:24; since 6:51 died 9:24; since 9:10 died 9:25; since 8:33 died 9:27; since
    8:34 died 9:42; since 8:32 died 9:45; since 9:10 died 9:45; since 9:09 died 9:46; since 9:09 died
    9:46; since 7:16 died 9:46; since 8:32 died 9:46; since 6:57 died 9:46; since 5:57 died 9:46; since
    9:09 died 9:59; since 9:09 died 10:00; since 10:26 died 11:16; since 10:53 died 12:24; since 11:58
    died 12:24
  - siege tank since 8:24 died 9:48; since 8:30 died 11:29
  - SCV since 0:59 died 8:29; since 2:15 died 10:11; since 2:15 died 10:21; since 2:14 died 10:23; since
    10:59 died 11:07; since 2:17 died 11:13; since 10:15 died 11:26; since 8:32 died 11:36; since 8:31
    died 11:59
  - firebat since 5:55 died 7:19; since 5:55 died 9:21
  - medic since 5:59 died 9:41; since 5:05 died 9:51; since 5:06 died 9:53; since 9:21 died 10:01; since
    9:21 died 10:02; since 11:02 died 11:04; since 11:02 died 11:04; since 11:03 died 11:09; since 11:05
    died 12:00
  looks:
  - '1:00'
  - 2:11 to 2:41
  - 8:24 to 8:34
  - 10:04 to 10:24
  - 10:55 to 11:15
  - 11:55 to 12:05
  contacts:
  - 2:31 to 2:41
  - 3:31 to 4:32
  - 4:52 to 7:53
  - 8:13 to 8:44
  - 9:04 to 12:25
  - 12:46 to 12:56
