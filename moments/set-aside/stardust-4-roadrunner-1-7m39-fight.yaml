version: 1
about: 4 sunken colonies, 4 hydralisks, 14 zerglings against 3 corsairs, 4 dragoons, 4 zealots
map: (4)Roadrunner
time: '7:39'
length: 0:45
opponent: Stardust
set_aside: true
original:
  killed: 200
  lost: 325
left_out:
- 'finished early: 1 hatchery, 1 dragoon, 3 drones, 1 extractor'
- 'undone and refunded: 1 hatchery, 2 zealots, 2 drones, 1 pylon, 2 probes'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3200,3856
  minerals: 493
  gas: 228
  research:
  - metabolic boost
  units:
  - 2 larva at 2300,3780; 2998,4003
  - 14 zergling at 2243,3896; 2259,3842; 2313,3885; 2216,3640 hp 17; 2228,3875; 2288,3890; 2189,3826 hp
    32; 2227,3916; 2249,3880; 2207,3827; 2189,3850; 2275,3844; 2208,3857; 2229,3850
  - 4 hydralisk at 2251,3481; 2213,3457 hp 36; 2202,3480; 2408,3706
  - 26 drone at 2333,3956; 3259,3772; 2484,3931; 3348,3964; 2356,3956; 3337,3965; 2471,3946; 2356,3868;
    3266,3905; 3348,3836; 3267,3988; 3261,3827; 2404,3856; 3264,3504; 3362,3920; 3380,3857; 3264,3841;
    2419,3932; 3348,3988; 3295,3786; 3348,3754; 2484,3892; 3133,3877; 3019,4002; 2368,3784; 3143,3856
  - 6 overlord at 3568,3871; 3415,3840; 3478,3815; 3537,3809; 3470,3949; 3430,3813
  - 3 hatchery at 2336,3824; 3424,3568; 3008,3952
  - lair at 3200,3856
  - hydralisk den at 3376,3712
  - evolution chamber at 3088,3776
  - spawning pool at 3120,4000
  - spore colony at 3488,3872
  - 4 sunken colony at 2240,3808; 2400,3744; 2176,3904; 2176,3968
  - 2 extractor at 3200,3680; 2560,3840
theirs:
  start: 928,240
  minerals: 650
  gas: 238
  research:
  - singularity charge
  units:
  - 3 corsair at 1944,3501 shields 78 energy 184; 1940,3493 energy 165; 1944,3501 energy 146
  - 36 probe at 779,213; 1639,140; 960,100; 747,148; 961,189; 747,203; 984,100; 766,205; 1771,107; 852,203;
    1199,256; 779,292; 778,203; 811,107; 783,331; 788,141; 814,147; 779,139; 855,284; 779,203; 773,212;
    747,308; 1705,107; 1842,107; 1611,159; 1611,126; 1611,107; 1803,104; 1705,181; 3629,2311; 1652,75;
    1803,75; 2639,307; 1684,180; 1263,400; 1611,161
  - 7 zealot at 2246,3360 shields 32; 2278,3319 hp 4 shields 44; 2227,3423 shields 1; 2312,3299; 1963,1578;
    1707,1130; 1796,869
  - 5 dragoon at 2308,3245 hp 14 shields 43; 2343,3279; 2355,3224; 2359,3187; 1376,688
  - 2 nexus at 928,240; 1760,240
  - 7 pylon at 1024,224; 1280,672; 1376,576; 1440,576; 1024,448; 1856,288; 1024,512
  - 2 assimilator at 928,64; 1536,224
  - 4 gateway at 1184,304; 1248,464; 1248,560; 1376,688
  - citadel of adun at 1200,160
  - cybernetics core at 1104,160
  - forge at 1104,224
  - stargate at 1056,304
neutrals:
- 3392,3824 left 972; 3296,4016 left 996; 3392,3888 left 980; 3392,3760 left 900; 736,368 left 724; 736,272
  left 732; 736,176 left 756; 736,240 left 748; 736,112 left 812; 3392,3984 left 892; 3360,4016 left 1092;
  768,80 left 780; 3424,3952 left 1156; 3424,3856 left 1084; 3424,3792 left 1148; 704,208 left 740; 704,336
  left 756; 704,144 left 860; 928,64 left 3592; 2528,3920 left 1196; 2400,3984 left 1220; 2336,3984 left
  1220; 2528,3952 left 1244; 2240,3984 left 1284; 2496,3984 left 1292; 3200,3680 left 4272; 2432,4016
  left 1372; 2304,4016 left 1380; 1760,80 left 1428; 1856,80 left 1444; 1568,144 left 1452; 1696,80 left
  1436; 1568,112 left 1452; 1600,80 left 1452; 1792,48 left 1460; 1664,48 left 1484
known:
  opening: overpool
  plan: lurkers into hive
  stage: 4
  their_start: 928,240
  units:
  - 3 corsair at 1944,3501 shields 78 since 4:45; 1940,3493 since 5:14; 1944,3501 since 6:01
  - 3 probe at 1323,453 seen 2:38 since 1:58 missing; 1323,475 seen 3:06 since 3:05 missing; 1316,695
    seen 4:28 since 4:04 missing
  - 4 zealot at 2246,3360 shields 32 since 3:36; 2278,3319 hp 4 shields 44 since 5:55; 2227,3423 shields
    1 since 6:19; 2312,3299 since 7:35
  - 4 dragoon at 2308,3245 hp 14 shields 43 since 4:04; 2343,3279 since 7:33; 2355,3224 since 7:35; 2359,3187
    since 7:36
  - 3 pylon at 1280,672 seen 4:28 since 2:32; 1376,576 seen 4:32 since 3:05; 1440,576 seen 4:36 since
    4:12
  - 4 gateway at 1184,304 seen 4:11 since 2:32; 1248,464 hp 192 shields 200 seen 4:16 since 4:04 unfinished;
    1248,560 hp 183 shields 190 seen 4:28 since 4:22 unfinished; 1376,688 hp 197 shields 205 seen 4:36
    since 4:25 unfinished
  killed:
  - probe since 1:30 died 2:59
  - zealot since 2:31 died 6:20; since 3:05 died 6:25; since 6:20 died 7:00
  - dragoon since 5:54 died 6:29
  contacts:
  - '2:31'
  - '3:01'
  - 3:31 to 7:33
