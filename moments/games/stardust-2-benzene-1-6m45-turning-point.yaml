version: 1
about: the last time that we were level
map: (2)Benzene
time: '6:45'
length: 0:45
opponent: Stardust
original:
  killed: 0
  lost: 0
left_out:
- 'undone and refunded: 1 hatchery, 2 zealots'
- 'finished early: 1 hatchery, 3 overlords, 2 gateways, 1 corsair, 2 pylons, 1 spore colony, ...'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,464
  minerals: 589
  gas: 160
  research:
  - metabolic boost
  units:
  - 8 zergling at 3808,1407; 789,1751; 3786,1404; 3770,1388; 3250,2646; 3802,1391; 3772,1357; 3768,2186
  - 4 hydralisk at 3840,1508; 3765,2165; 3741,1435; 3455,780
  - 36 drone at 3913,407; 3860,1364; 3828,1227; 3956,331; 3808,720; 3956,427; 3869,500; 3861,391; 3828,1291;
    3828,1308; 3828,1364; 3955,432; 3924,3316; 3898,3273; 3956,532; 3837,3348; 3956,360; 3837,3356; 3956,486;
    3937,510; 3848,3356; 3741,1284; 3956,3284; 3956,3275; 3750,1276; 3814,1217; 3956,489; 3749,1319; 3924,3417;
    3860,1291; 3869,498; 3860,1236; 3903,383; 3956,521; 3956,613; 3957,427
  - 7 overlord at 3699,572; 3825,545; 3697,608; 3685,516; 3623,1318; 3712,3306; 3670,505
  - 4 hatchery at 3680,1328; 3776,3312; 3680,464; 3584,304
  - lair at 3808,464
  - hydralisk den at 3696,288
  - evolution chamber at 3856,640
  - spawning pool at 3696,352
  - 2 spore colony at 3776,1440; 3776,608
  - 2 sunken colony at 3840,1440; 3776,3232
  - 2 extractor at 3808,288; 3680,1152
theirs:
  start: 288,3120
  minerals: 572
  gas: 592
  units:
  - 4 corsair at 2942,1971 shields 76 energy 104; 2942,2003 shields 72 energy 85; 2497,2069 energy 66;
    416,3184
  - 40 probe at 130,3184; 220,3092; 139,3124; 139,3019; 139,3220; 158,3179; 408,2388; 107,3179; 139,3092;
    344,3024; 107,3083; 329,3027; 197,3092; 139,3188; 139,3071; 139,3157; 320,2980; 220,3171; 139,2987;
    384,2339; 220,3069; 307,2269; 384,2420; 408,2420; 195,3068; 267,2324; 189,3036; 298,2237; 348,2315;
    348,2268; 337,2327; 348,2260; 235,2315; 235,2379; 444,2697; 235,2252; 267,2324; 267,2204; 267,2235;
    267,2298
  - 7 zealot at 370,2092; 347,2125; 370,2111; 347,2106; 324,2124; 499,2688; 672,2768
  - 2 nexus at 288,3120; 416,2288
  - 8 pylon at 416,2208; 384,3104; 640,2848; 256,2464; 704,2656; 768,2656; 288,2784; 288,2720
  - 2 assimilator at 288,2944; 416,2464
  - 6 gateway at 448,2064; 512,2736; 672,2768; 512,2832; 672,2928; 544,3184
  - 2 photon cannon at 288,2144; 512,2144
  - citadel of adun at 464,3040
  - cybernetics core at 464,3104
  - forge at 304,2080
  - stargate at 416,3184
neutrals:
- 96,2992 left 828; 96,3056 left 884; 96,3120 left 868; 96,3152 left 788; 96,3216 left 772; 4000,560 left
  948; 4000,400 left 1012; 4000,464 left 1028; 4000,496 left 1004; 96,3248 left 852; 4000,336 left 1060;
  4000,592 left 1020; 128,2960 left 860; 3968,304 left 1068; 4032,432 left 1124; 64,3184 left 820; 4032,528
  left 1180; 64,3088 left 860; 3872,1328 left 1164; 3872,1264 left 1204; 3904,1296 left 1252; 3872,1392
  left 1204; 3872,1200 left 1228; 3904,1232 left 1356; 3904,1360 left 1316; 288,2944 left 4104; 224,2352
  left 1260; 3808,288 left 4400; 3968,3248 left 1332; 224,2288 left 1276; 224,2224 left 1316; 3968,3344
  left 1340; 416,2464 left 4304; 3968,3440 left 1284; 3936,3472 left 1356; 224,2192 left 1332; 4000,3376
  left 1372; 192,2256 left 1332; 3680,1152 left 4840; 4000,3280 left 1388; 4000,3312 left 1404; 192,2320
  left 1324; 192,2384 left 1340
known:
  opening: 12 hatch
  plan: five hatch hydralisks
  stage: 5
  their_start: 288,3120
  units:
  - 2 corsair at 3731,1839 shields 72 seen 6:39 since 5:54 missing; 3735,1839 shields 68 seen 6:38 since
    6:18 missing
  - 16 probe at 147,3015 seen 3:08 since 2:25; 139,3007 seen 3:08 since 2:33; 139,2987 seen 3:08 since
    2:33; 139,3071 seen 3:08 since 2:33; 619,2440 seen 3:21 since 2:33; 139,2987 seen 3:08 since 2:33;
    214,3180 seen 3:08 since 2:33; 108,3182 seen 3:08 since 2:34; 107,3083 seen 3:08 since 2:34; 139,3137
    seen 3:08 since 2:35; 211,3092 seen 3:08 since 2:35; 127,3188 seen 3:08 since 2:35; 139,3220 seen
    3:08 since 2:35; 107,3179 seen 3:08 since 2:36; 174,3185 seen 3:08 since 2:39; 139,3137 seen 3:08
    since 2:52
  - 2 nexus at 416,2288 hp 696 shields 741 seen 3:29 since 2:23 unfinished; 288,3120 seen 3:08 since 2:33
  - 2 pylon at 416,2208 seen 3:25 since 2:22; 384,3104 hp 268 shields 277 seen 3:00 since 2:44 unfinished
  - gateway at 448,2064 seen 3:29 since 2:57
  - 2 photon cannon at 288,2144 hp 34 shields 38 seen 3:21 since 3:16 unfinished; 512,2144 hp 46 shields
    53 seen 3:29 since 3:17 unfinished
  - forge at 304,2080 seen 3:25 since 2:22
  killed:
  - probe since 1:28 died 3:47
  looks:
  - 2:21 to 3:21
  contacts:
  - 5:52 to 6:33
