version: 1
about: 4 lurkers, 6 sunken colonies, 25 zerglings, ... against 9 dragoons, 14 zealots, 3 corsairs
map: (4)Roadrunner
time: '10:34'
length: 0:45
opponent: Stardust
set_aside: true
original:
  killed: 1175
  lost: 975
left_out:
- 'undone and refunded: 1 hive, 5 dragoons, 1 hatchery, 1 lurker, 2 zealots, 1 gateway, ...'
- 'finished early: 1 nexus, 1 hatchery, 2 hydralisks, 1 photon cannon, 1 assimilator, 2 zerglings, ...'
- 'above ground, though burrowed: 3 lurkers'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3200,3856
  minerals: 792
  gas: 383
  research:
  - lurker aspect
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 6 larva at 3247,3547; 3402,3609; 2359,3764; 3131,3888; 3006,3993; 2978,3993
  - 27 zergling at 2213,3908; 2234,3893; 2386,3772; 2173,3932; 2286,3908; 2142,3817; 2232,3861; 2135,3742;
    2358,3721; 2112,3940; 2208,3826; 3415,3619; 3415,3619; 2230,3845 hp 27; 2171,3792; 2133,3726; 2248,3877;
    2195,3847; 2199,3774 hp 23; 2214,3842; 2374,3705; 2192,3831; 2353,3921 hp 27; 2313,3895; 2302,3924;
    2344,4036; 2138,3771
  - 8 hydralisk at 2189,3814 hp 41; 2266,3872; 2156,3769 hp 45; 2895,3739; 2193,3707; 2172,3721 hp 52;
    3260,3551; 3131,3846
  - 36 drone at 3348,3832; 2397,3868; 2397,3956; 3324,3958; 2292,3988; 3348,3988; 3256,3723; 2484,3867;
    2409,3882; 3232,3723; 3348,3784; 2443,3988; 3273,3911; 3256,3811; 3380,3860; 2484,3938; 2342,3956;
    2461,3868; 3348,3885; 2314,3868; 3260,3909; 3313,3796; 2484,3910; 2282,3942; 3272,3836; 3289,3830;
    3267,3988; 2484,3956; 2407,3849; 2976,3696; 3261,3878; 3380,3792; 3275,3851; 3380,3924; 3348,3957;
    2469,3944
  - 10 overlord at 3568,3871; 3416,3840; 3482,3825; 3548,3840; 3496,3963; 3540,3836; 3322,3935; 3478,3887;
    3457,3893; 3409,3838
  - 4 lurker at 2351,3902; 2349,3871; 2368,3913; 2281,3693
  - 5 hatchery at 2336,3824; 3424,3568; 3008,3952; 3616,3856; 3264,3504
  - lair at 3200,3856
  - hydralisk den at 3376,3712
  - queen's nest at 3472,4000
  - evolution chamber at 3088,3776
  - spawning pool at 3120,4000
  - spore colony at 3488,3872
  - 6 sunken colony at 2240,3808; 2208,3744; 2400,3744; 2176,3904; 2272,3744; 2176,3968
  - 2 extractor at 3200,3680; 2560,3840
theirs:
  start: 928,240
  minerals: 1311
  gas: 779
  research:
  - ground weapons
  - singularity charge
  - leg enhancements
  units:
  - 3 corsair at 2110,3416 energy 200; 2149,3393 energy 200; 2120,3445 energy 200
  - 57 probe at 773,212; 1820,107; 747,308; 724,308; 1077,124; 750,204; 943,116; 747,203; 1760,107; 850,291;
    1696,107; 798,293; 779,188; 928,100; 3092,203; 835,190; 839,120; 779,139; 779,287; 779,187; 860,219;
    1611,114; 859,188; 1815,189; 1676,217; 1596,196; 3124,220; 1803,80; 1685,116; 2373,2120; 1652,75;
    1803,75; 818,289; 1634,137; 1760,107; 1692,224; 1611,171; 1696,107; 1611,107; 2955,201; 3044,348;
    3124,253; 779,340; 2964,171; 3051,171; 2956,225; 3051,171; 1642,138; 811,107; 3036,222; 1596,196;
    2947,228; 3059,286; 2966,242; 3113,277; 181,1114; 928,240
  - 17 zealot at 1876,3601; 2102,3351; 1894,3756; 2009,3444 shields 30; 1907,3548; 2097,3388; 2133,3428;
    2072,3404; 1919,3487; 2139,3408; 2303,3398; 2235,3348; 2283,3379; 2263,3348; 2083,2293; 2083,2455;
    1807,1324
  - 9 dragoon at 1878,3677 hp 14; 2156,3380; 2109,3457; 2416,3407; 2196,3296; 2215,3403; 2255,3396; 2263,3325;
    2190,3367
  - observer at 1442,1095
  - 4 nexus at 928,240; 1760,240; 2976,336; 256,1136
  - robotics facility at 1200,224
  - 13 pylon at 1024,224; 1280,672; 1376,576; 1440,576; 1024,448; 1856,288; 1024,512; 1024,576; 2880,352;
    1184,32; 896,672; 352,1184; 1024,160
  - 3 assimilator at 928,64; 1536,224; 3200,352
  - observatory at 816,480
  - 7 gateway at 1184,304; 1248,464; 1248,560; 1376,688; 1120,464; 1120,560; 1184,688
  - 8 photon cannon at 1728,160; 832,160; 960,320; 1408,480; 1856,160; 3072,256; 832,320; 960,160
  - citadel of adun at 1200,160
  - cybernetics core at 1104,160
  - forge at 1104,224
  - stargate at 1056,304
neutrals:
- 3392,3824 left 644; 3296,4016 left 660; 3392,3888 left 692; 3392,3760 left 532; 736,368 left 412; 736,272
  left 348; 736,176 left 372; 736,240 left 356; 736,112 left 436; 3392,3984 left 532; 3360,4016 left 716;
  768,80 left 428; 3424,3952 left 972; 3424,3856 left 820; 3424,3792 left 884; 704,208 left 356; 704,336
  left 436; 704,144 left 524; 928,64 left 2712; 2528,3920 left 876; 2400,3984 left 1028; 2336,3984 left
  972; 2528,3952 left 884; 2240,3984 left 1068; 2496,3984 left 1052; 3200,3680 left 3512; 2432,4016 left
  1212; 2304,4016 left 1204; 1760,80 left 1060; 1856,80 left 1124; 1568,144 left 1124; 1696,80 left 1076;
  1568,112 left 1092; 1600,80 left 1108; 1792,48 left 1076; 1664,48 left 1116; 2560,3840 left 4352; 2912,176
  left 1356; 3008,176 left 1380; 2976,144 left 1348; 3040,144 left 1372; 3168,208 left 1372; 3136,176
  left 1372; 3168,240 left 1380; 1536,224 left 4648
known:
  opening: overpool
  plan: lurkers into hive
  stage: 5
  their_start: 928,240
  units:
  - 3 corsair at 2110,3416 since 4:45; 2120,3445 since 6:01; 2165,3412 seen 10:33 since 5:14 missing
  - 3 probe at 1323,453 seen 2:38 since 1:58 missing; 1323,475 seen 3:06 since 3:05 missing; 1316,695
    seen 4:28 since 4:04 missing
  - 11 zealot at 2133,3428 since 8:34; 2139,3408 since 10:14; 1883,3662 seen 10:05 since 3:36 missing;
    2129,3350 seen 10:25 since 7:35; 1895,3769 seen 10:08 since 8:03; 2062,3459 shields 29 seen 10:32
    since 8:09 missing; 1992,3535 seen 9:03 since 8:11 missing; 2102,3377 seen 10:25 since 8:32; 2024,3457
    seen 10:29 since 9:13 missing; 1990,3452 seen 10:29 since 9:17; 2304,3410 seen 10:31 since 10:18 missing
  - 9 dragoon at 1878,3677 hp 14 since 4:04; 2109,3457 since 7:35; 2183,3410 seen 10:30 since 7:33 missing;
    2416,3407 seen 10:29 since 7:36 missing; 2192,3353 seen 10:27 since 8:25 missing; 2215,3411 seen 10:32
    since 9:26 missing; 2255,3408 seen 10:33 since 9:54 missing; 2223,3324 seen 10:25 since 9:55; 2229,3363
    seen 10:29 since 10:19
  - 3 pylon at 1280,672 seen 4:28 since 2:32; 1376,576 seen 4:32 since 3:05; 1440,576 seen 4:36 since
    4:12
  - 4 gateway at 1184,304 seen 4:11 since 2:32; 1248,464 hp 192 shields 200 seen 4:16 since 4:04 unfinished;
    1248,560 hp 183 shields 190 seen 4:28 since 4:22 unfinished; 1376,688 hp 197 shields 205 seen 4:36
    since 4:25 unfinished
  killed:
  - probe since 1:30 died 2:59
  - zealot since 2:31 died 6:20; since 3:05 died 6:25; since 6:20 died 7:00; since 5:55 died 7:44; since
    6:19 died 7:44
  - dragoon since 5:54 died 6:29
  contacts:
  - '2:31'
  - '3:01'
  - 3:31 to 10:24
