version: 1
about: 3 lurkers, 1 sunken colony, 1 spore colony, ... against 12 zealots
map: (3)Neo Moon Glaive
time: '8:03'
length: 0:45
opponent: Stardust
original:
  killed: 300
  lost: 1600
left_out:
- 'finished early: 2 hatcheries, 2 dragoons, 8 zerglings, 1 photon cannon, 1 overlord, 1 hydralisk'
- 'above ground, though burrowed: 1 lurker'
- 'undone and refunded: 3 dragoons, 1 robotics facility, 1 overlord, 1 zergling'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,3120
  minerals: 307
  gas: 415
  research:
  - lurker aspect
  - metabolic boost
  units:
  - larva at 3751,1180
  - 20 zergling at 1583,1164; 2502,1929; 3800,1712; 3815,1739; 3784,1764; 3784,1734; 3656,2131; 3784,1717;
    3804,1755; 3768,1684; 3784,1838; 3784,1801; 3684,2168; 3684,2168; 3672,3195; 3672,3195; 3743,3107;
    3743,3107; 3745,1175; 3745,1175
  - 4 hydralisk at 3628,2199; 3662,2240; 3691,1998; 3733,1220
  - 39 drone at 3869,3164; 3950,3051; 3956,3224; 3988,3060; 3924,2260; 3802,2231; 3747,1169 hp 23; 3892,2155;
    3954,1224; 3900,2155; 3806,2206; 3956,3224; 3787,2302; 3850,3067; 3988,1236; 3870,3117; 3924,3252;
    3988,1131; 3988,3179; 3892,2204; 3816,2151; 3787,1060; 3956,1131; 3835,2235; 3967,3188; 3940,3126;
    3771,1067; 3938,3043; 3840,2990; 3722,2292; 3801,2987; 3911,1231; 3869,1187; 3956,3149; 3892,2262;
    3956,3065; 3923,3250; 3988,1172; 3956,3100
  - 9 overlord at 3875,3012 hp 197; 3831,2973 hp 188; 3953,3070; 3922,2953 hp 182; 3831,3042; 3893,3159;
    3984,1311 hp 187; 3866,3118; 3746,3033
  - 3 lurker at 3769,1634; 3814,1253; 3796,1669
  - 5 hatchery at 3744,2160; 3808,1200; 3680,3152; 3776,3376; 3904,3440
  - lair at 3808,3120
  - hydralisk den at 3664,3072
  - evolution chamber at 3760,3296
  - spawning pool at 3856,3264
  - 3 spore colony at 3904,3008; 3904,1312; 3680,2304
  - 2 sunken colony at 3904,1088; 3680,2080
  - 3 extractor at 3808,2944; 3968,2112; 3712,1024
theirs:
  start: 2208,240
  minerals: 686
  gas: 722
  research:
  - ground weapons
  - air weapons
  - leg enhancements
  units:
  - 5 corsair at 3202,3004 hp 97 shields 39 energy 160; 3223,2956 energy 139; 3399,3192 hp 13 shields
    10 energy 101; 3227,3002 energy 82; 3182,2651 energy 63
  - 41 probe at 2044,255; 2356,185; 2144,131; 2356,155; 2356,122; 2144,107; 2356,107; 2207,107; 2208,107;
    2251,83; 1316,374; 2290,179; 2251,75; 2303,161; 2308,177; 1171,452; 2108,232; 1148,480; 2164,75; 2264,107;
    1261,363; 1429,399; 1383,455; 2143,186; 1291,445; 1211,478; 1387,331; 2264,116; 1413,331; 2280,191;
    1323,431; 1387,333; 1300,331; 1428,363; 1460,385; 1247,3608; 1244,363; 2062,232; 1741,228; 1328,363;
    741,777
  - 14 zealot at 3835,1308; 3682,1184 shields 41; 3853,1283; 3828,1284; 3800,1365; 3648,1168; 3860,1258;
    3819,1248 shields 1; 3788,1263; 3704,1165; 3729,1145; 3681,1163; 3062,1232; 2936,1230
  - 2 dragoon at 2048,496; 1888,464
  - 2 nexus at 2208,240; 1312,496
  - 10 pylon at 1184,768; 2112,256; 1856,544; 1152,384; 1920,544; 1728,96; 1760,352; 1664,256; 1952,32;
    2016,32
  - 2 assimilator at 1984,224; 1088,480
  - 6 gateway at 1344,848; 1888,624; 1888,464; 1920,336; 2048,592; 2048,496
  - 3 photon cannon at 1184,832; 1376,768; 2176,160
  - citadel of adun at 2160,384
  - cybernetics core at 2160,320
  - forge at 1200,896
  - stargate at 2048,336
neutrals:
- 4000,3024 left 844; 2208,80 left 652; 2112,80 left 780; 2304,80 left 780; 4000,3088 left 964; 4000,3152
  left 892; 4000,3216 left 852; 2400,176 left 780; 3968,3280 left 924; 4000,3248 left 916; 2400,112 left
  620; 2400,144 left 668; 4032,3120 left 1036; 4032,3184 left 1084; 4032,3056 left 1060; 2176,48 left
  788; 2368,80 left 676; 2240,48 left 692; 3936,2224 left 1172; 3744,2320 left 1148; 3936,2288 left 1132;
  3840,2320 left 1148; 3776,2352 left 1260; 3968,2256 left 1260; 1984,224 left 3752; 1248,336 left 1148;
  4000,1200 left 1252; 4000,1296 left 1228; 3872,2352 left 1284; 1344,336 left 1148; 4000,1104 left 1188;
  4032,1264 left 1268; 1088,480 left 3960; 3808,2944 left 4048; 4032,1136 left 1300; 4032,1168 left 1308;
  1312,304 left 1172; 1472,336 left 1172; 1504,368 left 1148; 1376,304 left 1180; 1440,304 left 1204;
  3968,2112 left 4488; 3712,1024 left 2300
known:
  opening: overpool
  plan: five hatch hydralisks
  stage: 5
  their_start: 2208,240
  units:
  - 4 corsair at 3399,3192 hp 13 shields 10 since 7:07; 3315,2505 hp 97 shields 37 seen 8:00 since 5:48;
    3315,2460 seen 8:00 since 6:10; 3318,2495 seen 8:00 since 7:35
  - 16 probe at 1868,532 seen 2:38 since 2:24 missing; 2328,137 seen 3:12 since 2:26; 2155,156 seen 3:08
    since 2:35; 2225,189 seen 3:12 since 2:35; 2166,141 seen 3:08 since 2:35 missing; 2204,107 seen 3:12
    since 2:35; 2356,203 seen 3:12 since 2:35; 2283,180 seen 3:12 since 2:35; 2258,181 seen 3:12 since
    2:36; 2253,168 seen 3:12 since 2:36; 2251,75 seen 3:12 since 2:36; 2356,144 seen 3:12 since 2:37;
    2356,107 seen 3:12 since 2:38; 2356,125 seen 3:12 since 2:38; 2276,203 seen 3:12 since 3:02; 2140,269
    seen 3:15 missing
  - 12 zealot at 3788,1263 since 7:29; 3853,1283 since 7:29; 3860,1258 since 7:29; 3828,1284 since 7:29;
    3682,1184 shields 41 since 7:29; 3819,1248 shields 1 since 7:29; 3800,1365 since 7:29; 3835,1308 since
    7:29; 3648,1168 since 7:30; 3704,1165 since 7:45; 3729,1145 since 7:45; 3681,1163 since 7:47
  - 2 nexus at 2208,240 seen 3:12 since 2:22; 1312,496 hp 446 shields 473 seen 3:25 since 3:17 unfinished
  - 2 pylon at 1184,768 seen 2:30 since 2:24; 2112,256 hp 159 shields 164 seen 3:17 since 3:09 unfinished
  - gateway at 1344,848 hp 389 shields 408 seen 3:25 since 3:20 unfinished
  - 2 photon cannon at 1184,832 hp 39 shields 44 seen 2:30 since 2:24 unfinished; 1376,768 seen 3:25 since
    2:24
  - forge at 1200,896 seen 2:30 since 2:23
  killed:
  - corsair since 6:45 died 7:40
  - probe since 1:36 died 5:34; since 7:31 died 7:40
  looks:
  - 2:21 to 3:21
  contacts:
  - 5:42 to 8:03
