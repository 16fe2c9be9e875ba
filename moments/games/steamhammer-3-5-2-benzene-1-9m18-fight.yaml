version: 1
about: 5 mutalisks against 3 mutalisks
map: (2)Benzene
time: '9:18'
length: 0:45
opponent: Steamhammer 3.5
original:
  killed: 900
  lost: 300
left_out:
- 'undone and refunded: 1 overlord, 1 drone, 1 extractor'
- 'finished early: 1 mutalisk, 2 drones, 2 zerglings'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,464
  minerals: 223
  gas: 633
  research:
  - metabolic boost
  units:
  - larva at 3623,1288
  - 5 zergling at 1524,1841; 1879,1692; 2219,1221; 1566,1821; 1437,1857
  - 24 drone at 3742,1229; 3956,483; 3828,1364; 3868,420; 3907,411; 3824,420; 3956,541; 3956,592; 3800,331;
    3917,364; 3828,1355; 3840,331; 3696,1244; 3956,331; 3959,524; 3720,1195; 3868,420; 3741,1315; 3741,1315;
    3791,508; 3860,1364; 3956,532; 3956,599; 3742,472
  - 6 overlord at 3616,1415; 3888,371; 3886,370; 3759,1202; 3706,1328; 3856,1280
  - 8 mutalisk at 3322,2224 hp 114; 3310,2208 hp 30; 3382,865 hp 98; 3396,831 hp 103; 3202,2011; 3392,857
    hp 115; 3388,889 hp 108; 3441,838
  - 2 scourge at 3625,1503; 3618,1489
  - 2 hatchery at 3680,1328; 3776,3312
  - lair at 3808,464
  - evolution chamber at 3696,352
  - spire at 4064,384
  - spawning pool at 3696,416
  - 2 spore colony at 3776,1280; 3904,448
  - sunken colony at 3584,1344 hp 293
  - 2 extractor at 3808,288; 3680,1152
theirs:
  start: 288,3120
  minerals: 119
  gas: 81
  research:
  - metabolic boost
  units:
  - 2 zergling at 416,2329; 416,2329
  - 15 drone at 344,3019; 139,3068; 328,2987; 256,3008; 304,3036; 139,3192; 191,3178; 139,3144; 203,3139;
    160,3066; 227,3136; 287,3069; 139,3092; 366,3140; 416,2464
  - 5 overlord at 1238,2230; 823,2790; 209,2870; 194,3056; 301,2968
  - 5 mutalisk at 3199,878 hp 63; 3253,906 hp 61; 3075,965; 1333,2299; 346,3098
  - 6 scourge at 3211,2075; 3216,2073; 2326,2526; 1645,2740; 2361,2548; 1649,2772
  - 2 hatchery at 448,3120; 416,2288 hp 1150
  - lair at 288,3120
  - evolution chamber at 272,3296
  - spire at 448,2912
  - spawning pool at 272,3232
  - spore colony at 192,3104
  - 2 sunken colony at 448,2976; 512,2976
  - extractor at 288,2944
neutrals:
- 96,3056 left 804; 96,3120 left 868; 96,3152 left 756; 96,3216 left 940; 4000,560 left 940; 4000,400
  left 868; 4000,464 left 900; 4000,496 left 860; 128,2960 left 1044; 96,3248 left 1156; 3968,304 left
  1092; 4000,592 left 932; 96,2992 left 956; 64,3184 left 1220; 4000,336 left 972; 4032,528 left 1092;
  64,3088 left 1124; 4032,432 left 1132; 288,2944 left 3208; 3808,288 left 3352; 3872,1264 left 1284;
  3872,1328 left 1180; 3872,1392 left 1180; 3872,1200 left 1292; 3904,1296 left 1492; 3904,1360 left 1420;
  3680,1152 left 4168
known:
  opening: 9 pool expand
  plan: two base mutalisks
  stage: 3
  attacking: true
  their_start: 288,3120
  units:
  - 9 drone at 321,3043 seen 4:10 since 3:15; 304,2987 seen 4:10 since 3:16 missing; 352,3014 seen 4:11
    since 3:19; 145,3018 seen 4:03 since 3:22; 139,3092 seen 4:03 since 3:23; 492,3000 seen 4:18 since
    3:24 missing; 198,3080 seen 4:03 since 3:25; 206,3171 seen 4:01 since 3:25; 206,3161 seen 3:59 since
    3:28 missing
  - 3 overlord at 1571,1985 seen 8:57 since 1:37 missing; 3225,1884 seen 7:08 since 3:03 missing; 353,2310
    seen 8:48 since 3:17
  - 2 mutalisk at 3199,878 hp 63 since 5:46; 3253,906 hp 61 since 7:14
  - 2 scourge at 3216,2073 since 8:54; 3211,2075 since 8:54
  - hatchery at 416,2288 hp 954 seen 8:48 since 3:43 unfinished
  - lair at 288,3120 seen 4:07 since 3:17
  - spire at 448,2912 hp 273 seen 4:20 since 3:23 unfinished
  - spawning pool at 272,3232 seen 4:03 since 3:25
  - sunken colony at 448,2976 seen 4:20 since 3:09
  - extractor at 288,2944 seen 4:16 since 3:12
  killed:
  - zergling since 2:51 died 4:18; since 2:59 died 4:19; since 3:17 died 4:20; since 2:53 died 4:22; since
    3:00 died 4:23; since 2:52 died 4:51; since 4:16 died 7:55; since 5:02 died 8:03; since 2:53 died
    8:11; since 3:30 died 8:12; since 5:02 died 8:12; since 3:29 died 8:13; since 8:46 died 9:06; since
    8:46 died 9:08
  - drone since 1:57 died 2:35
  - mutalisk since 6:11 died 6:31; since 5:46 died 8:02; since 5:52 died 8:10; since 7:14 died 8:59
  - scourge since 7:55 died 7:55; since 7:55 died 7:55; since 8:01 died 8:03; since 8:01 died 8:03; since
    8:05 died 8:10; since 8:05 died 8:10; since 8:39 died 8:47; since 8:39 died 8:47
  looks:
  - 3:11 to 4:01
  - 8:34 to 8:44
  contacts:
  - 2:51 to 7:23
  - 7:43 to 8:13
  - 8:34 to 9:14
