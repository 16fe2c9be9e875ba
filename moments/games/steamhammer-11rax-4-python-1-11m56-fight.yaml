version: 1
about: 22 mutalisks against 2 missile turrets, 1 medic, 1 marine
map: (4)Python
time: '11:56'
length: 0:45
opponent: Steamhammer 11Rax
original:
  killed: 225
  lost: 0
left_out:
- 'finished early: 1 hatchery, 1 mutalisk, 2 marines'
- 'undone and refunded: 1 mutalisk, 2 missile turrets, 1 drone'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 2720,240
  minerals: 256
  gas: 1056
  research:
  - flyer attacks
  - metabolic boost
  units:
  - 9 larva at 320,291; 1535,291; 2663,220; 2543,441; 1609,281; 2658,256; 2658,505; 2648,279; 2550,441
  - 9 zergling at 3129,1899; 3178,1882; 3166,1898; 3113,1892 hp 34; 3137,1874; 3118,1918; 3121,1858; 596,2140;
    3214,1864
  - 28 drone at 2900,276; 2825,277; 2763,185; 2868,107; 1419,200; 1629,184; 2775,107; 1498,197; 2752,114;
    1450,107; 2808,212; 2868,212; 2868,136; 1579,87; 1564,111; 1422,174; 2900,171; 203,80; 1544,159; 1512,151;
    2868,344; 164,267; 203,107; 1620,75; 1660,702; 276,196; 298,107; 2760,433
  - 12 overlord at 2736,237; 1711,368; 2800,239; 2800,240; 2647,274; 2711,209; 1568,239; 2757,287; 2638,253;
    2752,308; 605,252; 2769,177
  - 26 mutalisk at 3459,1528; 3447,1547 hp 116; 3462,1531; 3448,1531; 3450,1543 hp 100; 3486,1555; 3304,2167
    hp 83; 3474,1441; 3312,2157; 3505,1500; 3471,1447 hp 79; 3449,1480; 3460,1490; 3457,1487 hp 33; 3298,2099
    hp 100; 3463,1523; 3457,1492; 3490,1441; 3452,1505; 3465,1432 hp 105; 3476,1487; 3497,1491; 3452,1492;
    3465,1534; 3421,1302; 2565,456
  - 5 hatchery at 2560,400; 1568,240; 2688,464; 288,240; 288,1872
  - lair at 2720,240
  - hydralisk den at 2992,384
  - evolution chamber at 2832,480
  - spire at 2976,320
  - spawning pool at 2704,384
  - 4 sunken colony at 1664,256; 2784,384; 1536,416; 1600,416 hp 230
  - 3 extractor at 2720,64; 1344,192; 128,64
theirs:
  start: 3808,1328
  minerals: 618
  gas: 578
  research:
  - stim packs
  - siege mode
  - U-238 shells
  units:
  - 40 marine at 3665,2016 hp 30; 3630,2085 hp 28; 3817,1925; 3713,1969 hp 11; 3745,1988 hp 30; 3792,1849
    hp 28; 3701,2013 hp 24; 3686,2035 hp 30; 3750,1968 hp 39; 3812,1829 hp 30; 3647,2073 hp 30; 3720,2010
    hp 30; 3724,1989 hp 30; 3760,2016 hp 32; 3791,1957 hp 36; 3658,2093 hp 30; 3794,1870 hp 32; 3737,2009
    hp 30; 3631,2028 hp 30; 3773,1981; 3684,1993 hp 30; 3769,1956 hp 10; 3664,2045; 3722,1782 hp 35; 3805,1905
    hp 31; 3790,1824; 3777,2026 hp 30; 3764,1829; 3794,2030 hp 30; 3613,2053 hp 30; 3732,1948; 3811,1849
    hp 30; 3613,2021 hp 30; 3757,1807; 3741,1784; 3944,1867; 3757,1764; 3878,1519; 3648,1584; 3616,1040
  - siege tank at 3698,1757
  - 30 SCV at 3956,2123 hp 50; 3949,1312; 3956,1460; 3817,1196; 3859,1382; 3799,2292; 3956,1316; 3840,1195;
    3954,2206; 3876,1182; 3956,2148; 3737,1589 hp 30; 3902,1408; 3876,1191; 3956,1460; 3988,1428; 3988,2251
    hp 42; 3956,2213; 3799,2213; 3732,3556; 3956,1195; 3803,2213; 3878,1276; 3988,2132; 3824,2290; 3878,1276;
    3956,2123; 3956,1271; 3988,2315; 3584,1248 hp 56
  - 2 medic at 3788,1921 energy 1; 3736,1191 energy 29
  - 2 command center at 3808,1328 hp 1450; 3808,2160
  - 2 comsat station at 3904,1344 energy 200; 3904,2176 energy 147
  - 7 supply depot at 3664,1312; 3664,1248; 3664,1408; 3664,1152 hp 317; 3792,1664 hp 497; 3792,1728 hp
    446; 3568,1152 hp 490
  - 2 refinery at 3808,1152; 3840,2336
  - 9 barracks at 3808,1456 hp 992; 3808,1552 hp 987; 3520,1328 hp 910; 3520,1424 hp 862; 3968,1584; 3968,1680;
    3648,1584 hp 961; 3648,1680 hp 848; 3616,1040
  - academy at 3664,1472 hp 597
  - factory at 3776,1040
  - machine shop at 3872,1056
  - engineering bay at 4000,1072
  - 2 missile turret at 3904,1248; 3776,1248
neutrals:
- 3968,1488 left 324; 4000,1456 left 340; 4000,1328 left 380; 4000,1264 left 364; 4000,1200 left 364;
  2880,400 left 748; 2912,368 left 604; 2912,304 left 692; 2912,240 left 708; 3968,1168 left 444; 2912,112
  left 804; 2880,80 left 852; 4032,1360 left 404; 2944,272 left 868; 2944,208 left 780; 4032,1424 left
  444; 2944,144 left 836; 4032,1232 left 428; 1664,80 left 876; 1568,48 left 996; 2720,64 left 2448; 1408,80
  left 964; 1536,80 left 868; 1632,48 left 1060; 3808,1152 left 3376; 1504,48 left 1132; 1440,48 left
  1284; 1344,192 left 3272; 4000,2160 left 1276; 4000,2224 left 1308; 4000,2096 left 1204; 4032,2192 left
  1356; 4032,2128 left 1340; 4032,2256 left 1364; 4032,2288 left 1412; 96,272 left 1452; 384,80 left 1460;
  256,80 left 1412; 3840,2336 left 4776; 128,64 left 4768
known:
  opening: 12 hatch
  plan: mutalisks into lurkers
  stage: 4
  attacking: true
  their_start: 3808,1328
  units:
  - 34 marine at 3590,1949 hp 30 seen 11:36 since 5:56; 3591,1977 hp 28 seen 11:34 since 5:56; 3671,1947
    hp 30 seen 11:32 since 6:52; 3620,2068 hp 30 seen 11:32 since 8:32; 3614,1965 hp 11 seen 11:32 since
    9:09; 3591,1952 hp 30 seen 11:35 since 9:10; 3736,1762 hp 30 seen 11:32 since 9:21; 3562,2013 hp 30
    seen 11:32 since 9:30; 3684,1996 hp 30 seen 11:32 since 9:30; 3582,2004 hp 30 seen 11:32 since 9:30;
    3670,2020 hp 32 seen 11:32 since 9:31; 3615,1939 hp 33 seen 11:32 since 9:31; 3653,2000 hp 30 seen
    11:32 since 9:31; 3652,1960 hp 30 seen 11:32 since 9:31; 3602,2035 hp 30 seen 11:32 since 9:34; 3689,1940
    hp 24 seen 11:32 since 10:00; 3587,1967 hp 30 seen 11:36 since 10:01; 3586,1987 hp 24 seen 11:36 since
    10:01; 3746,1987 hp 10 seen 11:32 since 10:21; 3634,2036 seen 11:32 since 10:22; 3671,1976 hp 31 seen
    11:32 since 10:22; 3737,1728 seen 11:49 since 10:23; 3648,1745 hp 35 seen 11:49 since 10:23 missing;
    3703,1987 seen 11:32 since 10:24; 3610,2014 hp 30 seen 11:32 since 10:25; 3557,2045 hp 30 seen 11:32
    since 10:25 missing; 3682,1750 seen 11:49 since 10:25; 3729,2005 hp 30 seen 11:32 since 10:25; 3611,1994
    hp 30 seen 11:32 since 10:26; 3688,2023 seen 11:32 since 10:26; 3643,1980 hp 30 seen 11:32 since 10:53;
    3585,1976 hp 30 seen 11:32 since 10:58; 3748,1954 hp 30 seen 11:32 since 11:01; 3682,1729 seen 11:49
    since 11:45
  - siege tank at 3584,1587 seen 11:49 since 11:32 missing
  - 26 SCV at 3737,1589 hp 30 since 8:31; 3584,1248 hp 56; 3954,2123 hp 50 seen 11:03 since 1:53; 3907,1316
    seen 10:29 since 2:13; 3881,1383 seen 11:10 since 2:14 missing; 3956,1195 seen 10:25 since 2:15; 3786,1239
    seen 10:26 since 2:15 missing; 3908,2292 seen 11:02 since 2:16 missing; 3913,1316 seen 10:25 since
    2:16 missing; 3971,2123 seen 11:03 since 2:17; 3956,1460 seen 11:24 since 2:26; 3967,1227 seen 10:25
    since 2:29; 3956,2148 seen 11:03 since 2:42; 3988,2251 hp 42 seen 11:03 since 8:30; 3956,1236 seen
    10:25 since 8:30; 3644,1069 seen 11:14 since 8:31 missing; 3954,1455 seen 11:24 since 8:34; 3887,1392
    seen 11:24 since 10:12; 3865,1223 seen 10:25 since 10:12; 3943,1256 hp 39 seen 10:25 since 10:16;
    3956,2213 seen 11:03 since 10:56; 3956,2136 seen 11:03 since 10:57; 3798,2215 seen 11:03 since 10:57;
    3824,2271 seen 11:03 since 10:58; 3988,2315 seen 11:03 since 10:58; 3818,2032 seen 11:16 since 11:04
  - 2 medic at 3741,1931 seen 11:32 since 10:24; 3940,1421 seen 11:07 since 11:05 missing
  - 2 command center at 3808,1328 hp 1450 seen 11:24 since 1:00; 3808,2160 seen 11:20 since 10:58
  - 2 comsat station at 3904,1344 seen 11:24 since 8:31; 3904,2176 seen 11:03 since 10:58
  - 7 supply depot at 3664,1312 since 1:00; 3664,1248 since 2:17; 3664,1152 hp 317 since 8:06; 3664,1408
    since 8:08; 3568,1152 hp 490 since 8:26; 3792,1664 hp 497 seen 11:49 since 10:16; 3792,1728 hp 446
    seen 11:32 since 10:17
  - 2 refinery at 3808,1152 seen 11:11 since 8:07; 3840,2336 seen 11:03 since 10:55
  - 9 barracks at 3808,1552 hp 987 since 2:12; 3808,1456 hp 992 since 2:13; 3520,1328 hp 910 since 8:05;
    3520,1424 hp 862 since 8:06; 3648,1584 hp 961 since 10:10; 3648,1680 hp 848 since 10:59; 3968,1584
    seen 11:24 since 10:16; 3968,1680 seen 11:24 since 10:17; 3616,1040 hp 512 seen 11:16 since 11:10
    unfinished
  - academy at 3664,1472 hp 597 since 8:31
  - factory at 3776,1040 seen 10:21 since 8:06
  - machine shop at 3872,1056 seen 10:21 since 8:25
  - engineering bay at 4000,1072 seen 10:25 since 10:18
  - 3 missile turret at 3584,1248 hp 21 unfinished; 3904,1248 seen 10:25 since 10:12; 3776,1248 seen 11:11
    since 10:26
  killed:
  - marine since 3:34 died 4:21; since 3:35 died 4:25; since 3:36 died 5:13; since 4:19 died 5:57; since
    4:19 died 5:58; since 5:06 died 5:58; since 2:35 died 5:59; since 5:54 died 6:02; since 3:35 died
    6:53; since 5:56 died 6:54; since 7:15 died 8:42; since 3:37 died 8:47; since 6:51 died 8:47; since
    7:16 died 9:09; since 7:16 died 9:10; since 4:18 died 9:19; since 5:56 died 9:20; since 5:56 died
    9:22; since 9:10 died 9:24; since 6:51 died 9:24; since 9:10 died 9:25; since 8:33 died 9:27; since
    8:34 died 9:42; since 8:32 died 9:45; since 9:10 died 9:45; since 9:09 died 9:46; since 9:09 died
    9:46; since 7:16 died 9:46; since 8:32 died 9:46; since 6:57 died 9:46; since 5:57 died 9:46; since
    9:09 died 9:59; since 9:09 died 10:00; since 10:26 died 11:16
  - siege tank since 8:24 died 9:48; since 8:30 died 11:29
  - SCV since 0:59 died 8:29; since 2:15 died 10:11; since 2:15 died 10:21; since 2:14 died 10:23; since
    10:59 died 11:07; since 2:17 died 11:13; since 10:15 died 11:26; since 8:32 died 11:36
  - firebat since 5:55 died 7:19; since 5:55 died 9:21
  - medic since 5:59 died 9:41; since 5:05 died 9:51; since 5:06 died 9:53; since 9:21 died 10:01; since
    9:21 died 10:02; since 11:02 died 11:04; since 11:02 died 11:04; since 11:03 died 11:09
  looks:
  - '1:00'
  - 2:11 to 2:41
  - 8:24 to 8:34
  - 10:04 to 10:24
  - 10:55 to 11:15
  contacts:
  - 2:31 to 2:41
  - 3:31 to 4:32
  - 4:52 to 7:53
  - 8:13 to 8:44
  - 9:04 to 11:45
