version: 1
about: 18 hydralisks, 2 lurkers, 2 sunken colonies against 6 dragoons
map: (2)Benzene
time: '11:41'
length: 0:45
opponent: Locutus
set_aside: true
original:
  killed: 1750
  lost: 1225
left_out:
- 'finished early: 1 robotics facility, 2 dragoons, 2 hydralisks, 1 creep colony'
- 'above ground, though burrowed: 1 lurker'
- 'undone and refunded: 1 dragoon'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 288,3120
  minerals: 237
  gas: 368
  research:
  - lurker aspect
  - missile attacks
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 11 larva at 474,2247; 592,3171; 234,3453; 346,3161; 89,3449; 119,3469; 404,3321; 474,2329; 544,3177;
    356,3140; 246,3449
  - 25 hydralisk at 480,2053 hp 49; 477,2025; 513,2219; 501,1951 hp 73; 497,1999; 572,2284 hp 71; 501,2049
    hp 43; 458,1923 hp 46; 485,2224; 472,2175 hp 73; 501,2077; 513,2270; 480,1974 hp 28; 479,1940; 514,2103;
    373,3163; 611,3157; 486,2279; 501,2022; 502,2161; 658,2579; 445,3219; 668,3095; 356,3110; 256,3449
  - 34 drone at 251,2251; 620,2402; 227,3151; 267,2204; 141,3098; 107,3084; 430,2243; 355,2244; 244,2320;
    267,2309; 240,2381 hp 32; 235,2321; 218,3170; 139,3220; 267,2199; 107,3179; 139,3092; 150,3081; 139,3164;
    139,3188; 112,3084; 147,3012; 235,2251; 220,3076; 235,2379; 267,2330; 267,2315; 226,3077; 515,2363;
    139,2987; 139,3069; 185,3197; 320,233; 156,3169
  - 11 overlord at 465,2195; 343,2322; 288,3120; 488,2299; 479,2361; 533,2294; 489,2233; 429,2280; 442,2351;
    351,2637; 353,2743
  - 2 lurker at 512,2300; 486,2112 hp 57
  - 5 hatchery at 384,3280; 544,3120; 416,2288; 256,3408; 128,3408
  - lair at 288,3120
  - hydralisk den at 496,3264
  - evolution chamber at 432,3136
  - spawning pool at 272,3264
  - 2 creep colony at 416,2208; 320,2144
  - 2 sunken colony at 576,2240; 544,2176 hp 251
  - 3 extractor at 288,2944; 320,64; 416,2464
theirs:
  start: 3808,464
  minerals: 321
  gas: 288
  research:
  - singularity charge
  units:
  - 38 probe at 3956,572; 3823,410; 3868,413; 3956,363; 3808,324; 3956,412; 3956,532; 3776,3444; 3988,523;
    3831,324; 3776,3363; 3680,1188; 3876,508; 3680,1188; 3956,512; 3876,413; 3944,449; 3956,508; 3956,445;
    3712,1277; 3956,452; 3897,513; 3924,331; 3840,380; 3898,510; 3826,1288; 3755,1376; 3878,412; 3935,508;
    3876,452; 3860,1300; 3755,3435; 3908,3366; 3797,1372; 3828,1227; 3865,3274; 3860,1364; 3958,431
  - 17 dragoon at 655,1783 hp 15 shields 1; 907,1761 hp 79 shields 64; 1275,1661 hp 86 shields 61; 990,1786
    shields 55; 955,1783 hp 41 shields 14; 1038,1804; 1086,1778; 706,1745 hp 12 shields 11; 845,1743 shields
    29; 1099,1824; 1967,1487; 2591,980; 1143,1878; 1957,1606; 3551,745; 3648,368; 3680,688
  - 3 nexus at 3808,464; 3680,1328; 3776,3312
  - robotics facility at 3504,448
  - 11 pylon at 3680,448; 3776,736; 3680,512; 3840,576; 3776,576; 3712,128; 3712,192; 3776,800; 3776,672;
    3776,1248; 3872,3392
  - 3 assimilator at 3808,288; 3680,1152; 3776,3488
  - 5 gateway at 3648,368; 3872,688; 3680,688; 4000,688; 3808,176
  - 6 photon cannon at 3776,384; 3904,384; 3904,480; 3648,1248; 3744,3392; 3776,1344
  - cybernetics core at 3600,512
  - forge at 3600,448
neutrals:
- 96,3056 left 412; 96,3120 left 508; 96,3152 left 476; 96,3216 left 276; 4000,336 left 300; 4000,560
  left 196; 4000,400 left 172; 4000,464 left 132; 4000,496 left 68; 128,2960 left 564; 96,3248 left 396;
  4000,592 left 348; 96,2992 left 484; 64,3088 left 740; 3968,304 left 356; 4032,432 left 388; 64,3184
  left 588; 4032,528 left 388; 192,2256 left 948; 224,2224 left 892; 224,2192 left 836; 224,2288 left
  804; 224,2352 left 748; 192,2384 left 1004; 192,2320 left 932; 3808,288 left 2800; 288,2944 left 3088;
  128,304 left 1204; 128,208 left 1228; 128,112 left 1308; 96,272 left 1380; 160,80 left 1308; 320,64
  left 4504; 96,240 left 1348; 96,176 left 1356; 416,2464 left 4216; 3872,1264 left 1444; 3680,1152 left
  4776; 3904,1296 left 1460; 3872,1328 left 1452; 3872,1392 left 1484; 3968,3344 left 1492; 3776,3488
  left 4944
known:
  opening: 12 hatch
  plan: five hatch hydralisks
  stage: 8
  their_start: 3808,464
  units:
  - 8 probe at 3946,513 seen 2:30 since 2:28; 3903,536 seen 2:30 since 2:28; 3944,510 seen 2:30 since
    2:28; 3945,508 seen 2:30 since 2:28; 3913,428 seen 2:30 since 2:29; 3724,409 seen 2:30 since 2:29;
    3880,514 seen 2:30 since 2:29; 3876,452 seen 2:30
  - 11 dragoon at 623,1796 hp 25 shields 1 since 8:02; 829,1758 hp 79 shields 61 seen 11:36 since 8:32;
    534,1808 shields 42 seen 11:22 since 8:59 missing; 530,1809 hp 41 shields 1 seen 11:22 since 9:12
    missing; 1511,3093 seen 11:22 since 9:37 missing; 1511,3095 hp 86 shields 49 seen 11:23 since 9:42
    missing; 1511,3091 seen 11:22 since 10:12 missing; 623,1797 hp 12 shields 10 seen 11:40 since 10:17;
    623,1796 shields 27 seen 11:39 since 10:27; 1563,3092 seen 11:22 since 11:15 missing; 1600,3147 seen
    11:24 since 11:15
  - nexus at 3808,464 seen 2:30 since 2:27
  - pylon at 3680,448 seen 2:30 since 2:27
  - 2 photon cannon at 3776,384 seen 2:30 since 2:28; 3904,480 hp 95 seen 2:30 since 2:28 unfinished
  - forge at 3600,448 seen 2:35 since 2:27
  killed:
  - zealot since 6:22 died 7:04; since 6:22 died 7:17
  - dragoon since 6:23 died 7:18; since 7:27 died 7:52; since 6:54 died 7:54; since 6:47 died 8:00; since
    6:24 died 8:05; since 7:18 died 8:18; since 6:23 died 8:22; since 7:17 died 8:23; since 7:47 died
    8:26; since 7:29 died 8:38; since 8:01 died 8:39; since 7:58 died 8:40; since 7:57 died 8:42; since
    8:35 died 10:49; since 9:48 died 11:02; since 9:54 died 11:02; since 7:57 died 11:04; since 8:49 died
    11:07; since 8:39 died 11:16; since 10:10 died 11:20; since 7:56 died 11:20; since 10:54 died 11:23
  looks:
  - '2:21'
  contacts:
  - 6:12 to 11:35
