version: 1
about: 20 mutalisks against 25 marines, 5 medics
map: (4)Python
time: '11:02'
length: 0:45
opponent: Steamhammer 11Rax
original:
  killed: 725
  lost: 125
left_out:
- 'undone and refunded: 1 hatchery, 2 barracks, 1 siege tank, 1 hydralisk den'
- 'finished early: 1 overlord'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 2720,240
  minerals: 473
  gas: 972
  research:
  - flyer attacks
  - metabolic boost
  units:
  - 10 larva at 1535,288; 326,281; 2505,442; 2663,260; 311,281; 1540,281; 2655,206; 2746,521; 2508,451;
    1601,283
  - 14 zergling at 3277,1921; 3260,1937; 2763,2458; 3190,1925; 3248,1910; 3239,1954; 2726,2474 hp 14;
    3255,1964; 3154,2022; 3199,1951; 3170,1919; 3233,2031; 3217,1984; 3216,2028
  - 29 drone at 2868,270; 2868,277; 2752,107; 2868,107; 1419,200; 1629,107; 2778,196; 1448,233; 2776,107;
    1450,107; 2900,212; 2791,212; 2800,180; 1579,90; 1566,107; 2836,372; 2992,384; 1507,196; 2875,190;
    203,107; 1492,83; 1451,75; 2868,344; 288,1872; 275,196; 1620,75; 203,82; 299,107; 2836,400
  - 12 overlord at 2724,240; 1711,368; 2800,239; 2800,240; 2664,223; 2700,206; 1568,239; 2757,287; 2638,253;
    2752,308; 1591,298; 2769,177
  - 23 mutalisk at 4066,2087; 4065,2087 hp 96; 4065,2088 hp 106; 4064,2091 hp 116; 4065,2085 hp 116; 4064,2090;
    4064,2083 hp 75; 4064,2091; 4065,2080; 4065,2084; 4065,2089 hp 59; 4064,2088; 4065,2088; 4065,2083
    hp 18; 4064,2089; 4065,2087; 4065,2080; 4065,2088; 4064,2082; 4065,2087; 3326,1627; 3154,1169; 2580,453
  - 4 hatchery at 2560,400; 1568,240; 2688,464; 288,240
  - lair at 2720,240
  - spire at 2976,320
  - spawning pool at 2704,384
  - 4 sunken colony at 1664,256; 2784,384; 1536,416; 1600,416 hp 209
  - 3 extractor at 2720,64; 1344,192; 128,64
theirs:
  start: 3808,1328
  minerals: 594
  gas: 190
  research:
  - stim packs
  - siege mode
  - U-238 shells
  units:
  - 34 marine at 3734,2269; 3660,2220; 3775,2285; 3641,2187; 3753,2272; 3683,2191; 3683,2264; 3763,2245;
    3665,2247; 3774,2324; 3706,2317; 3681,2286; 3905,2317 hp 30; 3682,2220; 3708,2258; 3749,2296 hp 30;
    3683,2242; 3717,2280 hp 30; 3770,2265; 3780,2211; 3743,2238; 3702,2175; 3840,2234; 3795,2258; 3658,2179;
    3726,2230; 3836,2279 hp 30; 3721,2209; 3781,2216 hp 37; 3726,2184; 3800,2211 hp 30; 3799,2238 hp 30;
    3753,2211; 3818,2257
  - siege tank at 3298,3094 hp 131
  - 30 SCV at 3988,1378 hp 57; 3957,2123 hp 50; 3955,1318; 3873,1389; 3840,1275; 3860,1381; 3961,2124;
    3956,1316; 3944,1195; 3911,2291; 3878,1276; 3956,2148; 3819,1385; 3648,1002; 3988,1428 hp 24; 3864,1195;
    3940,1460; 3978,1424 hp 56; 3965,2251 hp 42; 4075,1402; 3856,2292; 3799,2222; 3945,2251; 3869,1249;
    3728,1350; 3988,1236 hp 39; 3873,2213; 3699,1672; 3952,2213; 3864,1195
  - 5 medic at 3708,2229 energy 5; 3914,1790 energy 62; 3760,1594 energy 60; 3916,1767 energy 57; 3898,1436
    energy 27
  - 2 command center at 3808,1328 hp 1450; 3808,2160
  - 2 comsat station at 3904,1344 energy 200; 3904,2176 energy 108
  - 9 supply depot at 3664,1312; 3664,1248; 3664,1408; 3664,1152 hp 317; 3792,1664 hp 497; 3792,1728;
    3568,1152 hp 490; 3376,1312 hp 189; 3376,1376
  - 2 refinery at 3808,1152; 3840,2336
  - 7 barracks at 3808,1456 hp 992; 3808,1552 hp 987; 3520,1328 hp 994; 3520,1424 hp 960; 3968,1584; 3968,1680;
    3648,1584
  - academy at 3664,1472 hp 598
  - factory at 3776,1040
  - machine shop at 3872,1056
  - engineering bay at 4000,1072
  - 2 missile turret at 3904,1248; 3776,1248
neutrals:
- 3968,1488 left 428; 4000,1456 left 396; 4000,1328 left 508; 4000,1264 left 388; 4000,1200 left 444;
  2880,400 left 828; 2912,368 left 668; 2912,304 left 756; 2912,240 left 780; 3968,1168 left 524; 2912,112
  left 868; 2880,80 left 916; 4032,1360 left 484; 2944,272 left 932; 2944,208 left 844; 4032,1424 left
  540; 2944,144 left 900; 4032,1232 left 492; 1664,80 left 948; 1568,48 left 1060; 2720,64 left 2752;
  1408,80 left 1036; 1536,80 left 940; 1632,48 left 1124; 3808,1152 left 3656; 1504,48 left 1188; 1440,48
  left 1348; 1344,192 left 3552; 4000,2160 left 1340; 4000,2224 left 1372; 4000,2096 left 1324; 4032,2192
  left 1404; 4032,2128 left 1388; 4032,2256 left 1420; 4032,2288 left 1460; 96,272 left 1460; 384,80 left
  1468; 256,80 left 1476
known:
  opening: 12 hatch
  plan: mutalisks into lurkers
  stage: 4
  attacking: true
  their_start: 3808,1328
  units:
  - 34 marine at 3734,2269 since 5:56; 3775,2285 since 6:52; 3753,2272 since 8:32; 3774,2324 since 9:21;
    3681,2286 since 9:30; 3905,2317 hp 30 since 9:30; 3717,2280 hp 30 since 9:30; 3708,2258 since 9:31;
    3749,2296 hp 30 since 9:31; 3706,2317 since 9:34; 3763,2245 since 10:01; 3683,2264 since 10:01; 3840,2234
    since 10:22; 3726,2230 since 10:23; 3795,2258 since 10:23; 3780,2211 since 10:24; 3770,2265 since
    10:25; 3836,2279 hp 30 since 10:25; 3781,2216 hp 37 since 10:25; 3800,2211 hp 30 since 10:26; 3721,2209
    since 10:26; 3799,2238 hp 30 since 10:26; 3743,2238 since 10:53; 3818,2257 since 10:58; 3753,2211
    since 11:01; 3606,2200 seen 10:59 since 5:56; 3587,2198 seen 10:59 since 9:09; 3658,2250 seen 11:01
    since 9:10 missing; 3623,2206 seen 10:59 since 9:31; 3615,2226 seen 10:59 since 9:31; 3614,2180 seen
    10:59 since 10:00; 3649,2143 seen 10:59 since 10:21; 3586,2174 seen 10:59 since 10:22; 3725,2188 seen
    11:01 since 10:25 missing
  - siege tank at 3112,2704 hp 131 seen 10:42 since 8:30
  - 28 SCV at 3957,2123 hp 50 since 1:53; 3911,2291 since 2:16; 3961,2124 since 2:17; 3956,2148 since
    2:42; 3965,2251 hp 42 since 8:30; 3952,2213 since 10:56; 3873,2213 since 10:57; 3799,2222 since 10:57;
    3945,2251 since 10:58; 3699,1672 since 10:59; 3907,1316 seen 10:29 since 2:13; 3860,1381 seen 10:29
    since 2:14; 3956,1195 seen 10:25 since 2:15; 3786,1239 seen 10:26 since 2:15; 3913,1316 seen 10:25
    since 2:16 missing; 3977,1381 hp 57 seen 10:27 since 2:17 missing; 3883,1391 hp 56 seen 10:29 since
    2:26; 3967,1227 seen 10:25 since 2:29; 3956,1236 seen 10:25 since 8:30; 3947,1274 seen 10:25 since
    8:31; 3817,1381 hp 54 seen 10:29 since 8:31; 3953,1234 seen 10:25 since 8:32; 3940,1460 hp 20 seen
    10:29 since 8:34; 3980,1425 hp 46 seen 10:29 since 10:12; 3865,1223 seen 10:25 since 10:12; 3988,1428
    hp 20 seen 10:29 since 10:15; 3943,1256 hp 39 seen 10:25 since 10:16; 3856,2292 seen 11:01 since 10:58
    missing
  - medic at 3708,2229 since 10:24
  - 2 command center at 3808,2160 since 10:58; 3808,1328 hp 1450 seen 10:29 since 1:00
  - 2 comsat station at 3904,2176 since 10:58; 3904,1344 seen 10:29 since 8:31
  - 9 supply depot at 3376,1312 hp 189 since 10:01; 3376,1376 since 10:01; 3792,1728 since 10:17; 3664,1312
    seen 10:34 since 1:00; 3664,1248 seen 10:34 since 2:17; 3664,1152 hp 317 seen 10:34 since 8:06; 3664,1408
    seen 10:34 since 8:08; 3568,1152 hp 490 seen 10:34 since 8:26; 3792,1664 hp 497 seen 10:29 since 10:16
  - 2 refinery at 3840,2336 since 10:55; 3808,1152 seen 10:25 since 8:07
  - 8 barracks at 3520,1424 hp 960 since 8:06; 3648,1584 since 10:10; 3648,1680 hp 392 since 10:59 unfinished;
    3808,1552 hp 987 seen 10:29 since 2:12; 3808,1456 hp 992 seen 10:29 since 2:13; 3520,1328 hp 994 seen
    10:42 since 8:05; 3968,1584 seen 10:29 since 10:16; 3968,1680 seen 10:29 since 10:17
  - academy at 3664,1472 hp 598 seen 10:34 since 8:31
  - factory at 3776,1040 seen 10:21 since 8:06
  - machine shop at 3872,1056 seen 10:21 since 8:25
  - engineering bay at 4000,1072 seen 10:25 since 10:18
  - 2 missile turret at 3904,1248 seen 10:25 since 10:12; 3776,1248 hp 56 seen 10:29 since 10:26 unfinished
  killed:
  - marine since 3:34 died 4:21; since 3:35 died 4:25; since 3:36 died 5:13; since 4:19 died 5:57; since
    4:19 died 5:58; since 5:06 died 5:58; since 2:35 died 5:59; since 5:54 died 6:02; since 3:35 died
    6:53; since 5:56 died 6:54; since 7:15 died 8:42; since 3:37 died 8:47; since 6:51 died 8:47; since
    7:16 died 9:09; since 7:16 died 9:10; since 4:18 died 9:19; since 5:56 died 9:20; since 5:56 died
    9:22; since 9:10 died 9:24; since 6:51 died 9:24; since 9:10 died 9:25; since 8:33 died 9:27; since
    8:34 died 9:42; since 8:32 died 9:45; since 9:10 died 9:45; since 9:09 died 9:46; since 9:09 died
    9:46; since 7:16 died 9:46; since 8:32 died 9:46; since 6:57 died 9:46; since 5:57 died 9:46; since
    9:09 died 9:59; since 9:09 died 10:00
  - siege tank since 8:24 died 9:48
  - SCV since 0:59 died 8:29; since 2:15 died 10:11; since 2:15 died 10:21; since 2:14 died 10:23
  - firebat since 5:55 died 7:19; since 5:55 died 9:21
  - medic since 5:59 died 9:41; since 5:05 died 9:51; since 5:06 died 9:53; since 9:21 died 10:01; since
    9:21 died 10:02
  looks:
  - '1:00'
  - 2:11 to 2:41
  - 8:24 to 8:34
  - 10:04 to 10:24
  - '10:55'
  contacts:
  - 2:31 to 2:41
  - 3:31 to 4:32
  - 4:52 to 7:53
  - 8:13 to 8:44
  - 9:04 to 10:55
