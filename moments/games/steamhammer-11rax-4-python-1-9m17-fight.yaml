version: 1
about: 4 sunken colonies, 1 mutalisk, 3 zerglings against 15 marines, 1 medic, 1 firebat
map: (4)Python
time: '9:17'
length: 0:45
opponent: Steamhammer 11Rax
original:
  killed: 1525
  lost: 200
left_out:
- 'finished early: 1 hatchery, 5 marines, 1 mutalisk, 1 overlord, 1 missile turret, 1 drone'
- 'undone and refunded: 1 mutalisk, 1 supply depot, 1 drone'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 2720,240
  minerals: 191
  gas: 958
  research:
  - metabolic boost
  units:
  - 6 larva at 2541,441; 2664,505; 1528,297; 2663,270; 2540,441; 2688,505
  - 17 zergling at 2026,1347; 2176,1492; 2019,1384; 2156,1529; 1999,1336; 2226,1580; 2119,1481; 2108,1414;
    2101,1457; 2042,1413; 2118,1522; 2143,1420; 2065,1422; 2089,1423; 1579,349; 1568,414; 1605,351 hp
    31
  - 23 drone at 2853,269; 2795,277; 2776,107; 2868,107; 1425,176; 1629,107; 2752,196; 1419,196; 2776,107;
    1487,152; 2900,212; 2781,212; 2868,136; 1579,75; 1566,107; 2836,372; 2824,295; 1579,196; 1493,197;
    2861,197; 1585,287; 1492,79; 1451,75
  - 9 overlord at 2720,240; 1712,368; 2800,239; 2800,240; 2655,248; 2699,206; 1574,234; 2723,505; 2639,252
  - 14 mutalisk at 2696,880; 2688,836; 2706,835; 2686,832; 2722,840; 2685,899; 2677,900 hp 111; 2667,840;
    2736,873; 2711,848; 2671,846; 2738,826 hp 99; 2343,532; 2663,230
  - 4 hatchery at 2560,400; 1568,240; 2688,464; 288,240
  - lair at 2720,240
  - spire at 2976,320
  - spawning pool at 2704,384
  - 5 sunken colony at 1664,256; 2784,384; 1664,384; 1536,416; 1600,416
  - 2 extractor at 2720,64; 1344,192
theirs:
  start: 3808,1328
  minerals: 297
  gas: 369
  research:
  - stim packs
  - siege mode
  - U-238 shells
  units:
  - 36 marine at 1944,349; 1918,540; 1923,606; 1978,454 hp 38; 2037,795 hp 30; 2067,746; 2024,715; 2042,708;
    1998,715; 2107,834; 2027,758 hp 30; 2036,847; 2166,911; 2131,851; 2168,891; 3042,1805; 2061,714; 2075,771;
    2078,934; 2078,873; 2022,738; 2592,2669; 2050,736; 2284,2567; 1998,755; 2537,2666; 2059,841; 3155,1856;
    3127,2405; 3439,1897; 3527,1921; 3648,1584; 3968,1680; 3968,1584; 3520,1424; 3808,1552
  - 2 siege tank at 2118,880 hp 135; 2074,900
  - 25 SCV at 3956,1355; 3939,1381; 3956,2123 hp 50; 3481,1276; 3956,1460; 3896,1400; 3956,1293; 3988,1381;
    3891,1286; 3887,1287; 3956,1316; 3956,1195; 3880,2189; 3920,1237; 3893,2187; 3357,1348; 3956,1291;
    3883,1391; 3868,1275; 3956,1460; 3988,1428; 3867,2082 hp 42; 3956,1206; 3942,2213; 3988,2123
  - firebat at 1921,416
  - 5 medic at 2681,2670 energy 200; 2633,2649 energy 116; 2006,695 hp 14 energy 7; 3124,1828 energy 63;
    3177,1866 energy 62
  - 2 command center at 3808,1328; 3808,2160
  - comsat station at 3904,1344 energy 200
  - 7 supply depot at 3664,1312; 3664,1248; 3664,1408; 3664,1152 hp 365; 3792,1664; 3792,1728; 3568,1152
  - refinery at 3808,1152
  - 7 barracks at 3808,1456; 3808,1552; 3520,1328; 3520,1424 hp 990; 3968,1584; 3968,1680; 3648,1584
  - academy at 3664,1472
  - factory at 3776,1040
  - machine shop at 3872,1056
  - engineering bay at 4000,1072
  - 2 missile turret at 3776,1248; 3840,1248
neutrals:
- 3968,1488 left 596; 4000,1456 left 572; 4000,1328 left 684; 4000,1264 left 572; 4000,1200 left 644;
  2880,400 left 940; 2912,368 left 844; 2912,304 left 876; 2912,240 left 892; 3968,1168 left 660; 2912,112
  left 980; 2880,80 left 1012; 4032,1360 left 692; 2944,272 left 1044; 2944,208 left 956; 4032,1424 left
  740; 2944,144 left 1012; 4032,1232 left 636; 1664,80 left 1076; 1568,48 left 1164; 2720,64 left 3264;
  1408,80 left 1172; 1536,80 left 1068; 1632,48 left 1196; 3808,1152 left 3656; 1504,48 left 1292; 1440,48
  left 1444; 1344,192 left 4040; 4000,2160 left 1468; 4000,2224 left 1484; 4000,2096 left 1476
known:
  opening: 12 hatch
  plan: mutalisks into lurkers
  stage: 2
  their_start: 3808,1328
  units:
  - 24 marine at 1944,349 since 4:18; 1918,540 since 5:56; 1923,606 since 5:56; 1978,454 hp 38 since 5:56;
    2087,882 seen 9:14 since 5:56; 2195,926 hp 30 seen 9:14 since 5:57; 2047,781 seen 9:14 since 6:51;
    2069,841 hp 30 seen 9:14 since 6:52; 2138,939 seen 9:14 since 6:57; 2175,883 hp 30 seen 9:14 since
    7:16; 3598,1441 seen 8:36 since 8:32; 2270,1046 seen 9:14 since 8:32; 2260,946 seen 9:14 since 8:32;
    2119,916 seen 9:14 since 8:33; 2191,1011 seen 9:14 since 8:34; 2243,940 seen 9:14 since 9:09; 2226,958
    seen 9:14 since 9:09; 2176,939 seen 9:14 since 9:09; 2241,978 seen 9:14 since 9:09; 2132,809 seen
    9:14 since 9:09; 2176,988 seen 9:14 since 9:10; 2161,835 seen 9:14 since 9:10; 2057,867 seen 9:14
    since 9:10; 2189,961 seen 9:14 since 9:10
  - siege tank at 2253,1006 seen 9:14 since 8:24
  - 21 SCV at 3954,1322 hp 50 seen 8:32 since 1:53; 3956,1311 seen 8:36 since 2:13; 3907,1416 seen 8:35
    since 2:14; 3944,1381 seen 8:33 since 2:14; 3914,1400 seen 8:34 since 2:15; 3947,1203 seen 8:36 since
    2:15; 3906,1309 seen 8:36 since 2:15; 3956,1195 seen 8:36 since 2:15; 3802,1242 seen 8:36 since 2:16;
    3878,1316 seen 8:36 since 2:16; 3860,1381 seen 8:36 since 2:17; 3978,1234 seen 8:36 since 2:17; 3907,1416
    seen 2:43 since 2:26; 3951,1214 seen 8:36 since 2:29; 3869,1404 seen 2:43 since 2:42 missing; 3569,1155
    hp 42 seen 8:40 since 8:30; 3978,1234 seen 8:32 since 8:30; 3959,1291 seen 8:36 since 8:31; 3896,1416
    seen 8:33 since 8:31; 3956,1195 seen 8:36 since 8:32; 3857,1396 seen 8:36 since 8:34
  - sieged tank at 2151,910 hp 136 seen 9:14 since 8:30
  - firebat at 1921,416 since 5:55
  - 3 medic at 1980,616 seen 5:35 since 5:05 missing; 1972,615 seen 8:35 since 5:06 missing; 2055,737
    hp 14 seen 9:14 since 5:59
  - command center at 3808,1328 seen 8:36 since 1:00
  - comsat station at 3904,1344 seen 8:36 since 8:31
  - 5 supply depot at 3664,1312 seen 8:36 since 1:00; 3664,1248 hp 464 seen 8:36 since 2:17; 3664,1152
    hp 365 seen 8:40 since 8:06; 3664,1408 seen 8:36 since 8:08; 3568,1152 hp 97 seen 8:40 since 8:26
    unfinished
  - refinery at 3808,1152 seen 8:36 since 8:07
  - 4 barracks at 3808,1552 hp 994 seen 2:43 since 2:12 unfinished; 3808,1456 seen 8:36 since 2:13; 3520,1328
    hp 959 seen 8:40 since 8:05; 3520,1424 hp 990 seen 8:36 since 8:06
  - academy at 3664,1472 seen 8:36 since 8:31
  - factory at 3776,1040 seen 8:36 since 8:06
  - machine shop at 3872,1056 seen 8:36 since 8:25
  - missile turret at 3776,1248 hp 46 seen 8:36 since 8:32 unfinished
  killed:
  - marine since 3:34 died 4:21; since 3:35 died 4:25; since 3:36 died 5:13; since 4:19 died 5:57; since
    4:19 died 5:58; since 5:06 died 5:58; since 2:35 died 5:59; since 5:54 died 6:02; since 3:35 died
    6:53; since 5:56 died 6:54; since 7:15 died 8:42; since 3:37 died 8:47; since 6:51 died 8:47; since
    7:16 died 9:09; since 7:16 died 9:10
  - SCV since 0:59 died 8:29
  - firebat since 5:55 died 7:19
  looks:
  - '1:00'
  - 2:11 to 2:41
  - 8:24 to 8:34
  contacts:
  - 2:31 to 2:41
  - 3:31 to 4:32
  - 4:52 to 7:53
  - 8:13 to 8:44
  - 9:04 to 9:14
