version: 1
about: 32 mutalisks against 17 marines, 1 missile turret, 1 medic
map: (4)Python
time: '14:26'
length: 0:45
opponent: Steamhammer 11Rax
original:
  killed: 4050
  lost: 1150
left_out:
- 'undone and refunded: 1 hatchery, 1 queen''s nest, 1 lurker, 1 missile turret, 1 drone'
- 'finished early: 1 lurker, 1 mutalisk, 1 barracks, 2 SCVs, 1 marine'
- 'above ground, though burrowed: 5 lurkers'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 2720,240
  minerals: 601
  gas: 795
  research:
  - lurker aspect
  - flyer carapace
  - flyer attacks
  - metabolic boost
  units:
  - 12 larva at 345,1914; 251,1812; 2534,451; 2748,507; 1553,281; 2530,451; 2658,513; 1616,291; 2663,281;
    2513,451; 260,291; 2659,513
  - 9 zergling at 3869,3675; 3903,3694; 3883,3743 hp 16; 3875,3641; 3856,3474; 3837,3669; 3146,1845; 3895,3518;
    3897,3663
  - 2 hydralisk at 1787,454; 2501,1800
  - 32 drone at 1600,104; 2781,244; 2868,107; 2992,448; 107,220; 203,80; 273,196; 2824,177; 1478,114;
    2768,107; 2738,171; 2736,127; 144,1916; 299,75; 148,1867; 2830,240; 139,260; 1426,200; 1554,123; 2789,288;
    299,196; 420,114; 2836,267; 349,107; 139,1995; 203,107; 2836,419; 1419,173; 288,2800; 1629,196; 718,1671;
    1443,196
  - 16 overlord at 2720,240; 1711,368; 1928,217; 1930,191; 1799,259; 1822,205; 1568,239; 1888,250; 1802,287;
    1905,246; 288,240; 1945,144; 2000,220; 2461,386; 1956,327; 1648,239
  - 33 mutalisk at 3349,1437; 3353,1428; 3337,1447; 3341,1445; 3346,1436; 3381,1494; 3337,1519; 3318,1489
    hp 108; 3341,1495 hp 35; 3347,1426; 3308,1557; 3384,1495; 3359,1435 hp 61; 3383,1491 hp 118; 3333,1530;
    3324,1545; 3334,1544; 3347,1501 hp 108; 3358,1425; 3356,1469; 3372,1488; 3339,1492; 3330,1536 hp 73;
    3310,1534; 3341,1427; 3339,1436 hp 34; 3331,1539 hp 96; 3381,1491; 3330,1452 hp 95; 3359,1447; 2693,505;
    3371,1490; 3313,1429
  - 6 lurker at 2748,457; 1756,416; 1805,515; 1851,515; 1823,405; 1863,379
  - 5 hatchery at 2560,400; 1568,240; 2688,464; 288,240; 288,1872
  - lair at 2720,240
  - hydralisk den at 2992,384
  - evolution chamber at 2832,480
  - spire at 2976,320
  - spawning pool at 2704,384
  - 6 sunken colony at 1664,256; 384,1888; 2784,384; 1536,416; 1600,416 hp 285; 192,320
  - 3 extractor at 2720,64; 1344,192; 128,64
theirs:
  start: 3808,1328
  minerals: 173
  gas: 267
  research:
  - stim packs
  - siege mode
  - infantry weapons
  - U-238 shells
  units:
  - 50 marine at 3611,1984; 3428,2150; 3532,2167; 3567,2044; 3659,2028; 3655,1958; 3348,2218 hp 39; 3733,1963;
    3729,1983; 3622,2011; 3685,1947; 3668,2065; 3619,1958; 3408,2174; 3617,2045; 3633,2066; 3690,1983;
    3590,1993; 3371,2200 hp 35; 3550,2165; 3751,2022; 3337,2247 hp 19; 3440,2197; 3506,2144; 3598,2014;
    3650,2064; 3730,2035; 3636,1953; 3705,1952; 3640,2039; 3390,2196; 3709,2016; 3480,2165; 3335,2295
    hp 30; 3499,2187; 3317,2266 hp 30; 3651,2085; 3768,2005; 3664,2006; 3692,2011; 3673,1967; 3598,2070;
    3763,1977; 3746,1996; 3764,1954; 3792,1885; 3605,1303; 3700,1791; 3888,960; 3968,1584
  - 2 siege tank at 3190,3496 hp 123; 3328,2323
  - 20 SCV at 3853,1381; 3929,2064; 3956,2213; 3988,2196; 3924,2148; 3977,2251 hp 42; 3893,2213; 3976,2302;
    3956,2147; 3889,2135; 3935,2228; 3836,2213; 3980,2123; 3776,1246; 3988,2129; 3883,3876; 3988,2251;
    3858,1224; 3808,3824; 3808,2160
  - 7 medic at 3537,2029 energy 38; 3555,2022 energy 74; 3524,2004 energy 2; 3645,2008 energy 81; 3630,1980
    energy 33; 3549,2066 energy 57; 3588,2036 energy 62
  - 3 command center at 3808,1328 hp 1359; 3808,2160; 3808,3824 hp 1492
  - 2 comsat station at 3904,1344 hp 491 energy 200; 3904,2176 energy 200
  - 9 supply depot at 3664,1312; 3664,1248; 3664,1408 hp 491; 3664,1152 hp 262; 3792,1664 hp 485; 3792,1728
    hp 442; 3568,1152 hp 428; 3376,1312 hp 364; 3792,928
  - 3 refinery at 3808,1152 hp 704; 3840,2336; 3968,4000
  - 11 barracks at 3808,1456 hp 912; 3808,1552 hp 928; 3520,1328 hp 840; 3520,1424 hp 811; 3968,1584;
    3968,1680; 3648,1584 hp 959; 3648,1680 hp 995; 3616,1040 hp 980; 3936,912; 3360,1424
  - academy at 3664,1472 hp 594
  - factory at 3776,1040 hp 1240
  - machine shop at 3872,1056
  - engineering bay at 4000,1072
  - missile turret at 3904,1248 hp 150
neutrals:
- 3968,1488 left 188; 4000,1456 left 204; 4000,1328 left 196; 4000,1264 left 132; 4000,1200 left 236;
  2880,400 left 564; 2912,368 left 444; 2912,304 left 516; 2912,240 left 524; 3968,1168 left 324; 2912,112
  left 588; 2880,80 left 676; 4032,1360 left 300; 2944,272 left 756; 2944,208 left 612; 4032,1424 left
  372; 2944,144 left 660; 4032,1232 left 324; 1664,80 left 700; 1568,48 left 852; 2720,64 left 1776; 1408,80
  left 892; 1536,80 left 676; 1632,48 left 964; 3808,1152 left 3296; 1504,48 left 972; 1440,48 left 1164;
  1344,192 left 2664; 4000,2160 left 972; 4000,2224 left 1012; 4000,2096 left 884; 4032,2192 left 1068;
  4032,2128 left 1044; 4032,2256 left 1188; 4032,2288 left 1220; 96,272 left 1308; 384,80 left 1300; 256,80
  left 1244; 3840,2336 left 4712; 128,64 left 4216; 288,48 left 1484; 64,240 left 1484; 64,176 left 1452;
  96,1904 left 1372; 96,1840 left 1372; 96,144 left 1372; 96,1936 left 1420; 4000,3792 left 1428; 3712,3984
  left 1468; 3840,3984 left 1460; 4000,3920 left 1460; 352,48 left 1492; 4032,3824 left 1484
known:
  opening: 12 hatch
  plan: mutalisks into lurkers
  stage: 5
  their_start: 3808,1328
  units:
  - 45 marine at 3605,1303; 3611,1980 seen 14:20 since 5:56; 3535,2120 hp 30 seen 14:20 since 5:56; 3629,2114
    seen 14:20 since 6:52; 3627,2072 seen 14:20 since 8:32; 3555,2054 hp 39 seen 14:20 since 9:09; 3614,1956
    seen 14:20 since 9:10; 3670,2002 seen 14:20 since 9:21; 3596,1960 seen 14:20 since 9:30; 3537,2041
    hp 32 seen 14:20 since 9:30; 3590,2028 seen 14:20 since 9:30; 3571,1985 hp 38 seen 14:20 since 9:31;
    3489,2085 seen 14:20 since 9:31; 3593,2005 seen 14:20 since 9:31; 3611,2017 seen 14:20 since 9:34;
    3556,2137 hp 39 seen 14:20 since 10:01; 3575,1965 hp 30 seen 14:20 since 10:01; 3493,2032 hp 17 seen
    14:20 since 10:21; 3518,2118 hp 35 seen 14:20 since 10:22; 3702,2000 seen 14:20 since 10:22; 3498,2107
    hp 19 seen 14:20 since 10:23; 3606,2118 seen 14:20 since 10:23; 3631,1945 seen 14:20 since 10:24;
    3600,2144 seen 14:20 since 10:25; 3582,2129 seen 14:20 since 10:25; 3573,2008 seen 14:20 since 10:26;
    3607,2039 seen 14:20 since 10:26; 3594,1983 seen 14:20 since 10:58; 3693,2020 seen 14:20 since 11:01;
    3512,1978 hp 34 seen 14:20 since 11:45; 3675,2046 seen 14:20 since 11:57; 3620,2147 seen 14:20 since
    11:58; 3610,2087 seen 14:20 since 11:59; 3647,1998 seen 14:20 since 12:00; 3438,2161 hp 30 seen 14:20
    since 12:01; 3511,2186 hp 30 seen 14:20 since 12:53; 3554,2034 seen 14:20 since 12:55; 3593,2070 seen
    14:20 since 12:56; 3657,2039 seen 14:20 since 13:12; 3644,2060 seen 14:20 since 13:17; 3578,2050 hp
    30 seen 14:20 since 13:17; 3716,1976 seen 14:18 since 13:17; 3630,2027 seen 14:20 since 13:17; 3687,1977
    seen 14:20; 3718,1954 seen 14:20
  - 2 siege tank at 2879,1616 hp 123 seen 12:56 since 11:32 missing; 3487,2164 seen 14:20 since 14:16
  - 11 SCV at 3883,3876 since 14:13; 3869,1233 seen 12:02 since 2:15 missing; 3908,2292 seen 11:02 since
    2:16 missing; 3971,2123 seen 11:03 since 2:17; 3956,1436 seen 12:02 since 2:26 missing; 3956,2148
    seen 11:03 since 2:42; 3988,2251 hp 42 seen 11:03 since 8:30; 3956,2213 seen 11:03 since 10:56; 3956,2136
    seen 11:03 since 10:57; 3798,2215 seen 11:03 since 10:57; 3789,1272 seen 13:34 since 13:32
  - 7 medic at 3545,2074 seen 14:20 since 10:24; 3529,1982 seen 14:20 since 13:17; 3550,2005 seen 14:20
    since 13:50; 3579,2090 seen 14:20 since 14:16; 3624,2049 seen 14:20 since 14:17; 3628,1999 seen 14:20
    since 14:17; 3636,1977 seen 14:20 since 14:17
  - 3 command center at 3808,3824 hp 1492 since 13:40; 3808,1328 hp 1359 seen 13:34 since 1:00; 3808,2160
    seen 11:20 since 10:58
  - 2 comsat station at 3904,1344 hp 491 seen 13:34 since 8:31; 3904,2176 seen 11:03 since 10:58
  - 9 supply depot at 3664,1408 hp 491 since 8:08; 3376,1312 hp 364 since 13:04; 3664,1312 seen 13:34
    since 1:00; 3664,1248 seen 13:34 since 2:17; 3664,1152 hp 262 seen 13:34 since 8:06; 3568,1152 hp
    428 seen 13:30 since 8:26; 3792,1664 hp 485 seen 13:38 since 10:16; 3792,1728 hp 442 seen 13:38 since
    10:17; 3792,928 seen 13:22 since 13:10
  - 3 refinery at 3968,4000 since 14:11; 3808,1152 hp 704 seen 13:34 since 8:07; 3840,2336 seen 11:03
    since 10:55
  - 11 barracks at 3520,1328 hp 840 since 8:05; 3520,1424 hp 811 since 8:06; 3648,1584 hp 959 since 10:10;
    3360,1424 hp 314 since 13:09 unfinished; 3808,1552 hp 928 seen 13:34 since 2:12; 3808,1456 hp 912
    seen 13:34 since 2:13; 3968,1584 seen 13:34 since 10:16; 3968,1680 seen 13:34 since 10:17; 3648,1680
    hp 995 seen 13:38 since 10:59; 3616,1040 hp 980 seen 13:26 since 11:10; 3936,912 hp 388 seen 13:22
    since 13:11 unfinished
  - academy at 3664,1472 hp 594 since 8:31
  - factory at 3776,1040 hp 1241 seen 13:30 since 8:06
  - machine shop at 3872,1056 seen 13:30 since 8:25
  - engineering bay at 4000,1072 seen 13:30 since 10:18
  - missile turret at 3904,1248 hp 150 seen 13:34 since 10:12
  killed:
  - marine since 3:34 died 4:21; since 3:35 died 4:25; since 3:36 died 5:13; since 4:19 died 5:57; since
    4:19 died 5:58; since 5:06 died 5:58; since 2:35 died 5:59; since 5:54 died 6:02; since 3:35 died
    6:53; since 5:56 died 6:54; since 7:15 died 8:42; since 3:37 died 8:47; since 6:51 died 8:47; since
    7:16 died 9:09; since 7:16 died 9:10; since 4:18 died 9:19; since 5:56 died 9:20; since 5:56 died
    9:22; since 9:10 died 9:24; since 6:51 died 9:24; since 9:10 died 9:25; since 8:33 died 9:27; since
    8:34 died 9:42; since 8:32 died 9:45; since 9:10 died 9:45; since 9:09 died 9:46; since 9:09 died
    9:46; since 7:16 died 9:46; since 8:32 died 9:46; since 6:57 died 9:46; since 5:57 died 9:46; since
    9:09 died 9:59; since 9:09 died 10:00; since 10:26 died 11:16; since 10:53 died 12:24; since 11:58
    died 12:24; since 13:16 died 13:17; since 9:31 died 14:17; since 10:25 died 14:17; since 10:25 died
    14:17; since 10:00 died 14:17
  - siege tank since 8:24 died 9:48; since 8:30 died 11:29
  - SCV since 0:59 died 8:29; since 2:15 died 10:11; since 2:15 died 10:21; since 2:14 died 10:23; since
    10:59 died 11:07; since 2:17 died 11:13; since 10:15 died 11:26; since 8:32 died 11:36; since 8:31
    died 11:59; since 2:13 died 13:06; since 11:56 died 13:08; since 8:30 died 13:09; since 10:12 died
    13:11; since 11:59 died 13:15; since 11:59 died 13:16; since 10:12 died 13:19; since 8:34 died 13:21;
    since 8:31 died 13:22; since 10:16 died 13:25; since 13:11 died 13:25; since 2:16 died 13:26; since
    2:29 died 13:27; since 2:14 died 13:27; since 2:15 died 13:27; since 11:04 died 13:29; since 10:58
    died 14:15; since 13:40 died 14:20; since 1:53 died 14:24; since 14:15 died 14:26; since 10:58 died
    14:26
  - firebat since 5:55 died 7:19; since 5:55 died 9:21
  - medic since 5:59 died 9:41; since 5:05 died 9:51; since 5:06 died 9:53; since 9:21 died 10:01; since
    9:21 died 10:02; since 11:02 died 11:04; since 11:02 died 11:04; since 11:03 died 11:09; since 11:05
    died 12:00; since 13:12 died 13:15
  looks:
  - '1:00'
  - 2:11 to 2:41
  - 8:24 to 8:34
  - 10:04 to 10:24
  - 10:55 to 11:15
  - 11:55 to 12:05
  - 13:06 to 13:36
  - 14:06 to 14:26
  contacts:
  - 2:31 to 2:41
  - 3:31 to 4:32
  - 4:52 to 7:53
  - 8:13 to 8:44
  - 9:04 to 12:25
  - 12:46 to 14:26
