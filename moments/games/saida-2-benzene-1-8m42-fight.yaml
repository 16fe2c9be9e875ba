version: 1
about: 5 mutalisks against 15 goliaths, 2 siege tanks, 1 bunker, ...
map: (2)Benzene
time: '8:42'
length: 0:45
opponent: SAIDA
original:
  killed: 750
  lost: 600
left_out:
- 'finished early: 1 factory, 1 mutalisk, 1 goliath, 2 drones'
- 'undone and refunded: 2 goliaths, 1 siege tank, 1 mutalisk'
- 'in the air: 1 engineering bay'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 288,3120
  minerals: 200
  gas: 656
  research:
  - flyer attacks
  units:
  - 6 zergling at 327,2210; 358,2226; 328,2193; 3532,2285; 3504,1872; 378,2187
  - 34 drone at 196,3158; 131,3022; 337,2316; 139,3153; 344,2987; 291,3062; 141,3092; 139,2987; 139,3076;
    299,2281; 139,3019; 267,2204; 107,3083; 267,2331; 380,2100; 139,3275; 134,3188; 344,2253; 340,2312;
    348,2314; 235,2251; 140,180; 191,3180; 267,2315; 343,107; 188,3323; 203,105; 172,140; 170,3018; 42,775;
    171,107; 331,1165; 258,3385; 353,3122
  - 10 overlord at 489,2156; 287,3119; 406,2298; 372,3023; 338,3129; 215,3154; 384,3134; 346,3067; 337,3182;
    460,2332
  - 17 mutalisk at 3046,757; 3094,750; 3110,734; 3111,745; 3100,737; 3095,750 hp 84; 3116,731; 3059,742
    hp 113; 3067,753; 3052,756 hp 102; 3153,739; 3434,779 hp 111; 3097,739; 3083,711; 2803,706; 503,3163;
    346,3090
  - 3 hatchery at 288,3344; 320,240; 416,2288
  - lair at 288,3120
  - spire at 352,3264
  - spawning pool at 272,3264
  - 4 sunken colony at 416,2208; 192,3232; 256,2144; 416,224
  - 3 extractor at 288,2944; 416,2464; 320,64
theirs:
  start: 3808,464
  minerals: 890
  gas: 266
  research:
  - spider mines
  - charon boosters
  units:
  - marine at 3696,1440
  - 16 goliath at 3744,1473; 3643,1522; 3590,1515; 3616,1432; 3648,1432; 3712,1473; 3680,1505; 3493,1302;
    3745,1441; 3542,1295; 3497,1219; 3408,972; 3648,1464; 3366,929; 3644,764; 3488,464
  - 2 siege tank at 3577,1251; 3812,809
  - 41 SCV at 3708,1384; 3956,532; 3836,331; 3842,517; 3966,427; 3879,519; 3965,523; 3708,1195; 3759,1316;
    3789,1311; 3853,395; 3836,331; 3777,1312; 3956,517; 3956,363; 3860,1364; 3942,331; 3836,408; 3956,581;
    3472,855; 3893,450; 3956,452; 3732,1203; 3988,523; 3956,532; 3828,1379; 3988,436; 3828,1291; 4000,83;
    3770,1381; 3804,1300 hp 51; 3828,1322; 3967,434; 3720,1256; 3844,175; 3860,1300; 3936,331; 3750,1316;
    3828,1227; 3860,1236; 3878,452
  - 2 command center at 3808,464; 3680,1328
  - 2 comsat station at 3776,1344 energy 72; 3904,480 energy 72
  - 10 supply depot at 3792,544; 3664,224; 4048,96; 3568,96; 3952,96; 3984,32; 4048,160; 3600,32; 4048,224;
    3952,160
  - 2 refinery at 3808,288; 3680,1152
  - barracks at 3776,208
  - academy at 3888,32
  - 5 factory at 3936,656; 3712,688; 3936,752; 3488,464; 3488,848
  - machine shop at 4032,672
  - armory at 3472,96
  - 4 missile turret at 3776,1280; 3904,416; 3808,384; 3680,1248
  - bunker at 3696,1440
neutrals:
- 96,3056 left 932; 96,3120 left 900; 96,3152 left 940; 96,3216 left 772; 3968,304 left 788; 4000,560
  left 772; 4000,400 left 756; 4000,464 left 660; 4000,496 left 684; 128,2960 left 988; 96,3248 left 940;
  4032,432 left 788; 96,2992 left 1012; 64,3184 left 1020; 4000,336 left 916; 64,3088 left 1052; 4000,592
  left 932; 4032,528 left 972; 3808,288 left 3344; 288,2944 left 3352; 224,2224 left 1124; 224,2288 left
  1116; 224,2192 left 1132; 224,2352 left 1148; 192,2256 left 1284; 192,2384 left 1372; 192,2320 left
  1252; 416,2464 left 4048; 3872,1264 left 1124; 3904,1296 left 1172; 3872,1328 left 1100; 3872,1392 left
  1132; 3904,1360 left 1164; 3904,1232 left 1268; 3872,1200 left 1236; 3680,1152 left 4408; 160,80 left
  1476; 128,208 left 1484; 320,64 left 4976
known:
  opening: 12 hatch
  plan: mutalisks into lurkers
  stage: 3
  their_start: 3808,464
  units:
  - marine at 3548,1422 seen 2:43 since 2:30 missing
  - 14 goliath at 3366,929 since 8:41; 3408,972 since 8:41; 3644,764 since 8:41; 3601,1591 seen 7:58 since
    6:39; 3590,1487 seen 7:58 since 6:39; 3631,1531 seen 7:58 since 6:39; 3463,1058 seen 8:11 since 6:44;
    3634,1564 seen 7:58 since 7:27; 3737,1554 seen 7:58 since 7:30; 3489,1144 seen 8:11 since 7:32; 3633,1597
    seen 7:58 since 7:56; 3526,1179 seen 8:11 since 7:57; 3504,1092 seen 8:11 since 7:58; 3565,703 seen
    8:11 since 8:08 missing
  - siege tank at 3729,877 seen 8:11 since 8:10
  - 19 SCV at 3472,855 since 8:06; 3828,1308 seen 7:33 since 2:27; 3860,1300 seen 7:33 since 6:39; 3828,1227
    hp 51 seen 7:33 since 6:41; 3712,1249 seen 6:47 since 6:44; 3671,1257 seen 6:44; 3708,1211 seen 6:47
    since 6:44; 3708,1195 seen 6:46 since 6:45 missing; 3822,1263 seen 7:33 since 6:52; 3750,1355 seen
    7:33 since 7:28; 3814,1355 seen 7:33 since 7:28; 3828,1365 seen 7:33 since 7:28; 3860,1364 seen 7:33
    since 7:29; 3756,1308 seen 7:33 since 7:29; 3759,1311 seen 7:32 since 7:29; 3792,1309 seen 7:33 since
    7:29; 3828,1291 seen 7:33 since 7:29; 3860,1236 seen 7:33 since 7:29; 3797,1315 seen 7:33 since 7:29
  - 2 command center at 3680,1328 seen 7:33 since 6:39; 3808,464 seen 6:55 since 6:52
  - supply depot at 3792,544 seen 6:55 since 2:31
  - refinery at 3680,1152 seen 8:06 since 6:41
  - 5 factory at 3712,688 since 6:42; 3488,464 since 7:30; 3488,848 hp 934 since 8:06 unfinished; 3936,752
    seen 6:47 since 6:43; 3936,656 seen 6:47 since 6:43
  - engineering bay at 3413,1630 hp 770 seen 8:40 since 6:42
  - 2 missile turret at 3680,1248 hp 129 seen 6:47 since 6:44 unfinished; 3776,1280 seen 7:33 since 7:29
  - bunker at 3696,1440 seen 7:33 since 6:39
  killed:
  - vulture since 4:01 died 4:42; since 4:40 died 4:55; since 5:16 died 6:30
  - SCV since 2:18 died 3:56
  - spider mine since 6:19 died 6:28; since 6:30 died 6:30
  looks:
  - 6:33 to 6:53
  - '7:23'
  contacts:
  - 2:21 to 2:41
  - 4:01 to 4:52
  - '5:12'
  - 5:52 to 7:03
  - 7:23 to 7:33
  - 7:53 to 8:03
  - '8:34'
