version: 1
about: 18 mutalisks against 5 missile turrets
map: (4)Python
time: '11:05'
length: 0:45
opponent: Iron
original:
  killed: 1775
  lost: 3075
left_out:
- 'undone and refunded: 1 hatchery, 1 overlord, 1 hydralisk, 1 SCV, 1 zergling'
- 'finished early: 2 goliaths, 1 academy, 1 hydralisk'
- 'in the air: 1 barracks'
- 'above ground, though burrowed: 10 spider mines'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 288,2800
  minerals: 583
  gas: 728
  research:
  - flyer attacks
  - metabolic boost
  units:
  - 4 larva at 356,1846; 490,2841; 557,2017; 359,2812
  - 2 zergling at 1542,914 hp 27; 3818,1829
  - 2 hydralisk at 540,2031; 230,1854
  - 36 drone at 1446,2717; 296,2667; 226,2816; 185,2763; 216,1876; 232,1739; 320,2690; 273,1828; 139,1867;
    321,2727; 273,1739; 120,2795; 187,2932; 139,1916; 170,2843; 139,1910; 223,2848; 136,1972; 173,1812;
    139,2908; 107,2827; 134,2731; 139,1980; 170,1867; 227,2789; 139,2882; 139,1916; 107,1867 hp 17; 384,3024;
    139,1905; 107,1972; 107,1812; 171,2987; 143,2903; 188,2932; 191,2779
  - 12 overlord at 286,1871; 436,1938; 288,2800; 382,2729; 373,2809; 326,2733; 211,2829; 372,2739; 266,2874;
    310,2866; 331,2850; 365,2350
  - 24 mutalisk at 2537,1053; 2578,687 hp 72; 2710,728 hp 72; 2630,702 hp 56; 2119,821; 2568,651 hp 87;
    2578,682; 2595,636; 2779,761; 2575,1037; 2795,735 hp 108; 2522,621; 2789,758; 2780,763; 2782,759 hp
    62; 963,543; 2606,675; 980,549; 2605,696 hp 117; 2787,761; 2175,729; 2656,702; 2529,662; 608,2342
  - 3 hatchery at 288,1872; 480,2800; 576,1968 hp 797
  - lair at 288,2800
  - hydralisk den at 464,2048
  - spire at 384,2752
  - spawning pool at 368,2944
  - 3 sunken colony at 288,2944; 384,1888; 448,1984
  - 2 extractor at 256,2624; 224,1696
theirs:
  start: 2720,240
  minerals: 406
  gas: 343
  research:
  - spider mines
  - ion thrusters
  units:
  - 4 vulture at 1661,1115 hp 7; 1721,2295 hp 60; 1748,3781; 779,2036
  - 3 goliath at 1457,413; 2688,528; 2688,432
  - 39 SCV at 1579,107; 2868,107; 2837,289; 2842,206; 1789,912; 1498,187; 2777,162; 1620,75; 1643,107;
    2821,212; 1579,75; 2850,290; 1556,107; 1579,75; 2788,107; 1620,78; 1547,180; 2858,284; 1643,107; 2900,212;
    2918,268; 2790,192; 1760,517 hp 22; 2692,584; 2509,117; 1551,184; 1451,111; 2867,505; 2824,394; 1492,75;
    2868,110; 1451,107; 2754,169; 1451,75; 2752,108; 1751,481; 2841,596; 1659,685; 2626,110
  - 10 spider mine at 288,240; 1408,3856; 1216,3024; 2464,3824; 1939,201; 1956,196; 1956,196; 1804,636;
    1820,636; 3808,3824
  - 2 command center at 2720,240 hp 1469; 1568,240
  - 6 supply depot at 1968,32; 2032,96 hp 498; 2576,256 hp 454; 2576,192 hp 488; 2576,128 hp 312; 2576,32
    hp 481
  - refinery at 2720,64 hp 656
  - academy at 2896,544
  - 2 factory at 2688,432 hp 1238; 2688,528 hp 1222
  - 2 machine shop at 2784,448; 2784,544 hp 711
  - engineering bay at 2528,368 hp 664
  - armory at 2896,480
  - 16 missile turret at 2752,352; 1440,256; 2816,64; 1696,128; 1632,320; 1536,320; 2464,192; 2464,96;
    3008,256; 2976,352; 1760,256; 1600,416; 1728,352; 2848,640 hp 40; 2496,480 hp 110; 1344,64
neutrals:
- 192,2960 left 756; 96,2896 left 636; 96,2768 left 740; 96,2704 left 628; 2880,400 left 540; 2912,304
  left 500; 2944,272 left 540; 2912,240 left 444; 2944,208 left 532; 128,2960 left 756; 96,2928 left 788;
  2880,80 left 692; 64,2864 left 900; 64,2800 left 900; 2912,368 left 612; 64,2736 left 884; 2912,112
  left 708; 2944,144 left 756; 2720,64 left 3720; 256,2624 left 2528; 96,1904 left 788; 96,1936 left 892;
  96,1840 left 876; 96,2000 left 852; 64,1872 left 1092; 64,1968 left 1260; 64,1808 left 1164; 224,1696
  left 3128; 1664,80 left 1348; 1632,48 left 1372; 1568,48 left 1372; 1504,48 left 1372; 1440,48 left
  1412; 1408,80 left 1404; 1536,80 left 1364
known:
  opening: 12 hatch
  plan: mutalisks into lurkers
  stage: 3
  attacking: true
  their_start: 2720,240
  units:
  - 4 vulture at 779,2036 since 9:57; 1647,1103 hp 7 seen 11:04 since 6:25; 2926,2277 hp 60 seen 10:58
    since 9:18; 1747,1861 seen 10:32 since 9:43 missing
  - goliath at 1556,494 seen 10:59 since 10:56
  - 28 SCV at 2867,505 since 11:01; 2692,584 since 11:02; 2841,596 since 11:02; 2889,183 hp 42 seen 7:08
    since 2:45; 2727,171 hp 51 seen 8:30 since 3:39; 2760,187 seen 7:58 since 5:30; 1918,811 seen 11:03
    since 5:30 missing; 1737,301 seen 9:23 since 5:30 missing; 1706,336 seen 9:50 since 5:30 missing;
    2760,142 seen 8:06 since 5:30; 2569,434 seen 10:50 since 5:31 missing; 2729,156 hp 47 seen 8:30 since
    5:31; 2900,202 seen 7:08 since 5:32; 2868,107 seen 7:08 since 5:32; 2780,324 hp 57 seen 7:08 since
    5:32 missing; 2762,183 seen 7:54 since 5:32; 2463,186 seen 8:40 since 5:33; 1628,397 seen 9:52 since
    5:33 missing; 2728,154 hp 35 seen 8:14 since 6:34; 2808,314 hp 55 seen 7:12 since 6:36 missing; 2868,113
    seen 7:08 since 6:43; 2790,293 seen 7:08 since 6:48 missing; 2737,145 seen 8:06 since 6:48; 2762,293
    seen 7:21 since 7:20 missing; 2672,296 seen 7:33 missing; 1836,553 hp 20 seen 11:02 since 7:59 missing;
    1765,462 hp 54 seen 10:59 since 10:42; 1531,411 hp 55 seen 10:59 since 10:54
  - 2 command center at 2720,240 hp 1469 seen 8:40 since 5:28; 1568,240 hp 1482 seen 9:26 since 8:33 unfinished
  - 6 supply depot at 1968,32 seen 6:34 since 2:44; 2032,96 hp 498 seen 10:17 since 2:44; 2576,256 hp
    464 seen 10:12 since 5:28; 2576,192 hp 488 seen 8:40 since 5:28; 2576,128 hp 312 seen 8:40 since 5:28;
    2576,32 hp 481 seen 8:40 since 6:35
  - refinery at 2720,64 hp 656 seen 8:15 since 5:29
  - barracks at 2112,134 seen 10:17 since 2:44
  - academy at 2896,544 hp 363 since 11:01 unfinished
  - 2 factory at 2688,432 hp 1238 since 5:29; 2688,528 hp 1222 since 5:30
  - 2 machine shop at 2784,448 since 5:30; 2784,544 hp 711 since 5:33
  - engineering bay at 2528,368 hp 664 since 5:28
  - armory at 2896,480 since 8:36
  - 11 missile turret at 2496,480 hp 110 since 10:47; 2848,640 hp 40 since 11:00; 1696,128 seen 9:22 since
    6:31; 2816,64 seen 7:08 since 6:51; 2752,352 seen 8:36 since 6:46; 1536,320 seen 10:59 since 8:31;
    1632,320 seen 10:59 since 8:31; 1440,256 seen 9:01 since 8:55; 1760,256 seen 10:21 since 9:24; 1600,416
    seen 10:59 since 9:35; 1728,352 seen 10:59 since 9:51
  killed:
  - marine since 2:44 died 5:27; since 4:02 died 5:29
  - vulture since 4:42 died 4:51; since 4:07 died 4:52; since 4:47 died 4:54; since 5:10 died 5:24; since
    6:16 died 9:17; since 8:33 died 9:53; since 5:59 died 9:53; since 5:27 died 10:15; since 6:57 died
    10:32; since 5:30 died 10:34; since 5:21 died 10:43
  - SCV since 2:41 died 3:41; since 4:59 died 5:06; since 5:21 died 6:33; since 5:32 died 6:53; since
    5:21 died 6:54; since 6:55 died 6:58; since 5:30 died 7:13; since 5:28 died 7:45; since 5:10 died
    7:47; since 7:49 died 7:55; since 5:28 died 8:01; since 8:14 died 8:27; since 8:26 died 8:37; since
    5:31 died 8:46; since 7:08 died 10:23; since 9:25 died 10:31; since 5:30 died 10:52; since 5:30 died
    10:57
  looks:
  - 5:22 to 5:32
  - 6:33 to 8:34
  - '8:54'
  - 9:14 to 9:24
  contacts:
  - '2:41'
  - 3:31 to 3:41
  - 4:01 to 11:05
