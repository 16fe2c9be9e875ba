version: 1
about: 7 hydralisks, 4 zerglings against 2 dragoons, 2 zealots
map: (4)Circuit Breaker
time: '11:02'
length: 0:45
opponent: Stardust
original:
  killed: 750
  lost: 1050
left_out:
- 'finished early: 2 dragoons, 3 hydralisks, 1 zealot, 1 pylon, 1 probe'
- 'undone and refunded: 4 dragoons, 1 nexus, 2 hydralisks, 1 gateway'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 288,3824
  minerals: 162
  gas: 595
  research:
  - lurker aspect
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 10 larva at 611,3977; 282,3035; 426,2115; 608,3967; 356,3814; 302,3043; 453,2076; 503,3747; 1989,3846;
    355,3796
  - 5 zergling at 1941,3849 hp 4; 1532,3428; 1938,3794; 1234,3460; 602,3120
  - 13 hydralisk at 1814,3740 hp 62; 1852,3696; 1843,3825; 1829,3777; 310,3048; 523,3961; 1059,3347; 1831,3675;
    354,3792; 1298,3577; 666,3125; 1988,3856; 298,3521
  - 27 drone at 180,2827; 267,2859; 143,3952; 211,3941; 139,3932; 139,3796; 107,2948; 139,2918; 139,3956;
    407,3106; 171,2859; 227,3859; 139,2923; 139,2884; 111,3883; 139,3787; 420,3091; 139,2859; 158,3780;
    227,3868; 107,2987; 401,3114; 139,2884; 136,3892; 235,3988; 370,3142; 224,3830
  - 8 overlord at 183,3792; 191,3781; 140,3792; 240,3711; 144,3696; 192,3757; 87,3746; 25,3074
  - 4 hatchery at 2048,3856 hp 121; 288,2992; 576,3920; 512,3696
  - lair at 288,3824
  - hydralisk den at 496,3840
  - evolution chamber at 400,3968
  - spawning pool at 400,3840
  - 2 spore colony at 160,3712; 96,3040
  - 3 sunken colony at 512,3008; 448,3008; 192,3040
  - 3 extractor at 288,3648; 352,2816; 2048,4032
theirs:
  start: 288,336
  minerals: 1090
  gas: 757
  research:
  - ground weapons
  - singularity charge
  - leg enhancements
  units:
  - 3 corsair at 1276,2468 hp 81 shields 70 energy 200; 1417,2512 energy 200; 1369,2461 shields 75 energy
    200
  - 56 probe at 139,284; 139,1268; 139,444; 107,340; 139,1249; 2192,175; 224,468; 169,387; 286,388; 2132,132;
    107,395; 1899,104; 409,226; 168,387; 107,299; 107,299; 107,340; 139,1268; 1899,133; 161,341; 224,468;
    256,1199; 195,1265; 128,1204; 139,404; 2164,75; 160,1180; 107,1176; 2837,673; 1899,75; 2198,188; 169,1215;
    139,1163; 180,1190; 328,1267; 192,1268; 212,1180; 315,1258; 292,1268; 199,286; 302,1187; 2196,107;
    288,256; 1899,95; 289,387; 308,1076; 288,196; 160,468; 1867,164; 1867,171; 356,352; 2228,188; 1899,75;
    2170,77; 1992,156; 288,336
  - 7 zealot at 1866,3782 hp 61 shields 1; 1616,3535 shields 43; 1686,2972; 1657,2878; 1628,2853; 1323,2100;
    384,688
  - 11 dragoon at 1959,3821 shields 68; 1899,3819 hp 77 shields 1; 903,2015; 838,2024; 845,2056; 1671,2916;
    959,1385; 576,627; 305,964; 64,688; 416,400
  - observer at 3626,3468
  - 3 nexus at 288,336; 288,1136; 2048,208
  - robotics facility at 560,320
  - 12 pylon at 384,320; 288,640; 32,800; 288,576; 288,704; 416,1120; 32,1056; 640,608; 1984,288; 640,512;
    704,512; 3712,352
  - 2 assimilator at 288,160; 352,1312
  - observatory at 112,800
  - 7 gateway at 416,400; 192,688; 64,688; 64,592; 384,688; 512,688; 512,592
  - 8 photon cannon at 192,416; 192,1152; 256,800; 320,416; 192,256; 320,256; 224,1216; 2144,160
  - citadel of adun at 560,256
  - cybernetics core at 464,256
  - forge at 464,320
  - stargate at 192,592
neutrals:
- 96,3760 left 764; 96,368 left 396; 128,496 left 348; 96,272 left 316; 96,432 left 316; 96,3824 left
  756; 192,3984 left 796; 192,496 left 356; 96,3856 left 788; 96,3920 left 596; 128,3984 left 796; 96,464
  left 412; 64,304 left 316; 224,4016 left 1076; 96,3952 left 852; 64,400 left 332; 64,3888 left 924;
  64,336 left 356; 288,160 left 2752; 96,2896 left 988; 224,2832 left 1004; 128,2832 left 1044; 96,2864
  left 988; 64,2960 left 1156; 288,3648 left 3792; 1856,3920 left 1300; 96,1136 left 1020; 64,2928 left
  1156; 1856,3984 left 1412; 2240,3952 left 1396; 96,1232 left 1044; 192,1296 left 1036; 192,2800 left
  1236; 64,1200 left 1004; 96,1264 left 1052; 224,1328 left 1204; 128,1296 left 1020; 352,2816 left 4520;
  352,1312 left 4160; 2240,3984 left 1444; 2240,144 left 1404; 1856,112 left 1420; 2240,80 left 1420;
  2208,4016 left 1460; 2272,176 left 1404; 1856,80 left 1420; 2208,48 left 1420; 1888,48 left 1412; 1888,4016
  left 1428; 1824,176 left 1404; 2048,4032 left 4872
known:
  opening: 11 pool expand
  plan: lurkers into hive
  stage: 5
  their_start: 288,336
  units:
  - 3 corsair at 1270,3079 hp 81 shields 62 seen 10:50 since 4:35 missing; 1146,2805 seen 10:46 since
    5:04; 1270,3121 shields 67 seen 10:50 since 5:46 missing
  - 19 probe at 235,428 seen 2:46 since 2:30 missing; 139,468 seen 2:47 since 2:31; 149,460 seen 2:46
    since 2:31 missing; 139,456 seen 2:43 since 2:31 missing; 142,432 seen 2:43 since 2:33; 211,385 seen
    2:43 since 2:35; 173,381 seen 2:41 since 2:35 missing; 168,395 seen 2:43 since 2:35; 212,333 seen
    2:36 missing; 107,395 seen 2:43 since 2:36; 71,725 seen 2:56 since 2:37; 178,340 seen 2:39; 1336,649
    seen 9:01 since 8:55; 328,1246 seen 8:57 since 8:56; 1383,625 seen 8:57 missing; 302,1187 seen 8:57;
    248,903 seen 9:00 since 8:58; 508,1158 seen 9:01 since 9:00; 3061,2669 shields 17 seen 10:10 since
    9:00 missing
  - 2 zealot at 1866,3782 hp 61 shields 1 since 9:15; 1616,3535 shields 43 since 10:33
  - 5 dragoon at 1959,3821 shields 68 since 9:45; 1899,3819 hp 77 shields 1 since 10:10; 685,2058 seen
    10:59 since 10:27; 655,2026 seen 10:59 since 10:33 missing; 686,2059 seen 11:00 since 10:39
  - 2 nexus at 288,336 seen 2:43 since 2:35; 288,1136 seen 9:01 since 8:56
  - 4 pylon at 288,640 seen 2:56 since 2:20; 384,320 seen 2:39 since 2:36; 32,800 hp 115 shields 119 seen
    3:00 since 2:54 unfinished; 416,1120 seen 9:01 since 8:55
  - assimilator at 352,1312 seen 9:01 since 8:55
  - gateway at 416,400 seen 2:47 since 2:31
  - photon cannon at 256,800 seen 9:01 since 8:58
  killed:
  - probe since 1:24 died 4:05
  - zealot since 3:57 died 6:52; since 2:51 died 8:06; since 5:55 died 8:07; since 2:26 died 8:11; since
    4:49 died 8:46; since 5:36 died 9:08; since 8:38 died 9:09; since 8:39 died 9:11; since 9:44 died
    10:11; since 8:59 died 10:12; since 10:06 died 10:14; since 9:00 died 10:15; since 9:14 died 10:16;
    since 9:44 died 10:46; since 8:58 died 10:59
  - dragoon since 5:14 died 7:20; since 4:01 died 7:23; since 7:56 died 8:17; since 7:34 died 8:43; since
    8:08 died 8:53; since 8:20 died 9:05; since 8:22 died 9:07; since 7:41 died 9:08; since 10:01 died
    10:57; since 10:01 died 11:00
  looks:
  - 2:31 to 2:41
  - '8:54'
  contacts:
  - 2:21 to 3:01
  - 3:51 to 10:55
