version: 1
about: 3 lurkers, 5 hydralisks, 14 zerglings, ... against 5 corsairs, 9 zealots, 2 dragoons
map: (3)Neo Moon Glaive
time: '8:46'
length: 0:45
opponent: Stardust
original:
  killed: 400
  lost: 1075
left_out:
- 'finished early: 3 dragoons, 3 hydralisks, 5 zerglings, 1 overlord, 2 probes'
- 'undone and refunded: 1 nexus, 2 dragoons, 3 hydralisks, 2 pylons, 1 observatory'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,3120
  minerals: 299
  gas: 617
  research:
  - lurker aspect
  - metabolic boost
  - muscular augments
  units:
  - 23 zergling at 1590,1184; 3657,2007; 3768,1996; 3696,1958; 3648,2134; 3801,2036; 3746,1980 hp 21;
    3786,2053; 2760,1860; 3634,1956; 3768,1972 hp 22; 3728,1903 hp 22; 3663,2152; 3787,3417; 3787,3417;
    3792,2020; 3800,2111; 3758,3048; 3680,3203; 3730,1982; 3751,1220; 3751,1220; 3795,3106
  - 8 hydralisk at 3765,1942; 3908,1779; 3751,1180; 3766,2050; 3645,2064; 3679,2041; 3687,2180; 3786,3427
  - 36 drone at 3956,3188; 3915,3062; 3872,3159; 3965,3059; 3874,2155; 3796,2292; 3883,2324 hp 20; 3771,2233;
    3787,2249; 3892,2155; 3787,2324; 3956,3224; 3899,2252; 3864,3031; 3969,3179; 3988,3124; 3924,3252;
    3735,2282; 3988,3179; 3892,2204; 3864,3024; 3988,1172 hp 11; 3892,2267; 3869,3164; 3956,3127; 3805,2204;
    3956,3043; 3840,2987; 3727,2292; 3988,3051; 3808,2155; 3933,3149; 3892,2261; 3887,3087; 3870,3190;
    3956,3097
  - 10 overlord at 3974,3072 hp 128; 3886,2927 hp 104; 3814,3072 hp 80; 3821,3066 hp 98; 3838,1894 hp
    172; 3843,3015 hp 198; 3831,2973 hp 44; 3886,2930; 3761,3117; 3747,1204
  - 3 lurker at 3705,2038; 3727,1550 hp 15; 3791,1795 hp 60
  - 5 hatchery at 3744,2160; 3808,1200 hp 16; 3680,3152; 3776,3376; 3904,3440
  - lair at 3808,3120
  - hydralisk den at 3664,3072
  - evolution chamber at 3760,3296
  - spawning pool at 3856,3264
  - 2 spore colony at 3904,3008; 3680,2304
  - sunken colony at 3680,2080
  - 3 extractor at 3808,2944; 3968,2112; 3712,1024
theirs:
  start: 2208,240
  minerals: 968
  gas: 622
  research:
  - ground weapons
  - air weapons
  - leg enhancements
  units:
  - 5 corsair at 3766,1374 hp 97 shields 67 energy 190; 3761,1391 shields 60 energy 169; 3751,1417 hp
    13 shields 37 energy 131; 3761,1396 energy 112; 3748,1412 hp 12 shields 20 energy 93
  - 45 probe at 2145,189; 2356,189; 1510,453; 2356,154; 2356,125; 2144,107; 2304,165; 2208,107; 2208,127;
    2251,75; 1343,363; 2356,107; 2254,177; 2350,132; 2276,208; 1148,480; 2044,232; 1171,457; 2163,75;
    2262,107; 1290,363; 1460,363; 1460,380; 2144,132; 1300,331; 1233,452; 1387,331; 2272,189; 1428,331;
    2307,188; 1326,444; 1094,652; 1291,435; 1459,365; 1410,413; 1957,1261; 1244,445; 2064,207; 752,743;
    1367,363; 292,1244; 151,1067; 775,740; 2208,240; 1312,496
  - 11 zealot at 3869,1211 hp 52 shields 19; 3825,1250 hp 78 shields 18; 3735,1521 hp 18 shields 7; 3956,1182
    shields 56; 3896,1684 hp 9 shields 8; 3843,1576 hp 30 shields 19; 3890,1231; 3847,1595 hp 85 shields
    23; 3952,1161 hp 72 shields 19; 3849,1556 shields 42; 3802,1240 hp 31 shields 15
  - 8 dragoon at 3649,1248; 3609,1278; 2655,1099; 2518,1220; 2579,1130; 2048,496; 1888,464; 1920,336
  - 2 nexus at 2208,240; 1312,496
  - robotics facility at 1744,256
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
- 4000,3024 left 764; 2208,80 left 564; 2112,80 left 700; 2304,80 left 692; 4000,3088 left 876; 4000,3152
  left 804; 4000,3216 left 764; 2400,176 left 692; 3968,3280 left 828; 4000,3248 left 836; 2400,112 left
  532; 2400,144 left 588; 4032,3120 left 996; 4032,3184 left 1028; 4032,3056 left 988; 2176,48 left 716;
  2368,80 left 588; 2240,48 left 604; 3936,2224 left 1100; 3744,2320 left 1076; 3936,2288 left 1052; 3840,2320
  left 1076; 3776,2352 left 1212; 3968,2256 left 1220; 1984,224 left 3568; 1248,336 left 1060; 4000,1200
  left 1244; 4000,1296 left 1228; 3872,2352 left 1252; 1344,336 left 1060; 4000,1104 left 1180; 4032,1264
  left 1260; 1088,480 left 3760; 3808,2944 left 3872; 4032,1136 left 1292; 4032,1168 left 1300; 1312,304
  left 1084; 1472,336 left 1084; 1504,368 left 1060; 1376,304 left 1092; 1440,304 left 1124; 3968,2112
  left 4344; 3712,1024 left 2268; 256,1040 left 1492; 160,1040 left 1492
known:
  opening: overpool
  plan: five hatch hydralisks
  stage: 6
  their_start: 2208,240
  units:
  - 5 corsair at 3766,1374 hp 97 shields 67 since 5:48; 3761,1391 shields 60 since 6:10; 3751,1417 hp
    13 shields 37 since 7:07; 3761,1396 since 7:35; 3748,1412 hp 12 shields 20 since 8:07
  - 17 probe at 1868,532 seen 2:38 since 2:24 missing; 2328,137 seen 3:12 since 2:26; 2155,156 seen 3:08
    since 2:35; 2225,189 seen 3:12 since 2:35; 2166,141 seen 3:08 since 2:35 missing; 2204,107 seen 3:12
    since 2:35; 2356,203 seen 3:12 since 2:35; 2283,180 seen 3:12 since 2:35; 2258,181 seen 3:12 since
    2:36; 2253,168 seen 3:12 since 2:36; 2251,75 seen 3:12 since 2:36; 2356,144 seen 3:12 since 2:37;
    2356,107 seen 3:12 since 2:38; 2356,125 seen 3:12 since 2:38; 2276,203 seen 3:12 since 3:02; 2140,269
    seen 3:15 missing; 1844,1345 seen 8:44 since 8:42
  - 11 zealot at 3890,1231 since 7:29; 3735,1521 hp 18 shields 7 since 7:29; 3843,1576 hp 30 shields 19
    since 7:29; 3956,1182 shields 56 since 7:29; 3825,1250 hp 78 shields 18 since 7:29; 3896,1684 hp 9
    shields 8 since 7:29; 3869,1211 hp 52 shields 19 since 7:29; 3847,1595 hp 85 shields 23 since 7:45;
    3952,1161 hp 72 shields 19 since 7:47; 3849,1556 shields 42 since 8:07; 3802,1240 hp 31 shields 15
    since 8:08
  - 2 dragoon at 3649,1248 since 8:21; 3609,1278 since 8:22
  - 2 nexus at 2208,240 seen 3:12 since 2:22; 1312,496 hp 446 shields 473 seen 3:25 since 3:17 unfinished
  - 2 pylon at 1184,768 seen 2:30 since 2:24; 2112,256 hp 159 shields 164 seen 3:17 since 3:09 unfinished
  - gateway at 1344,848 hp 389 shields 408 seen 3:25 since 3:20 unfinished
  - 2 photon cannon at 1184,832 hp 39 shields 44 seen 2:30 since 2:24 unfinished; 1376,768 seen 3:25 since
    2:24
  - forge at 1200,896 seen 2:30 since 2:23
  killed:
  - corsair since 6:45 died 7:40
  - probe since 1:36 died 5:34; since 7:31 died 7:40
  - zealot since 7:29 died 8:08; since 7:45 died 8:22; since 7:30 died 8:31
  looks:
  - 2:21 to 3:21
  contacts:
  - 5:42 to 8:44
