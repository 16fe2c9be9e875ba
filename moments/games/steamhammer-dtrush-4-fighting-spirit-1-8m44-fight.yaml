version: 1
about: 10 zerglings against 3 dragoons
map: (4)Fighting Spirit
time: '8:44'
length: 0:45
opponent: Steamhammer DTRush
original:
  killed: 2975
  lost: 275
left_out:
- 'undone and refunded: 2 dark templar, 1 hatchery, 3 drones, 1 overlord, 2 probes'
- 'finished early: 2 dragoons, 1 hatchery, 3 drones'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,272
  minerals: 635
  gas: 187
  research:
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  units:
  - 27 zergling at 1550,2840; 1235,3288; 1277,3258; 1626,2607; 1584,2778; 1257,3288; 1533,2856; 1203,3299;
    1763,3223; 1457,2999; 1421,3044; 1162,3347; 1237,3325 hp 24; 1602,2741; 1184,3300; 1253,3260; 296,2372;
    1585,2684; 1173,3321; 1295,2883; 1248,3216; 1832,2372; 1685,2624; 1731,2529; 1896,2084; 3779,563;
    3793,563
  - 13 hydralisk at 1481,2888; 1656,2647; 1634,2632; 1661,2713; 1514,2856; 1557,2791; 1712,2554; 1971,2256;
    2497,1170; 2065,1942; 2790,812; 2826,754; 3684,489
  - 40 drone at 3884,326; 3928,300; 3840,139; 3924,404; 3808,1712; 2731,360; 2773,372; 2731,384; 2731,362;
    3887,308; 3979,209; 3913,234; 2731,497; 3864,228; 3956,345; 3945,342; 2735,515; 3956,376; 2731,387;
    3716,228; 3988,331; 2729,425; 3988,276; 3956,310; 2723,436; 2694,427; 2699,395; 2799,487; 3869,259;
    3956,238; 2737,504; 3988,212; 3987,276; 2731,331; 3908,443; 2882,505; 3682,338; 3926,260; 3648,473;
    3781,543
  - 9 overlord at 2880,464; 1641,2677; 2807,429; 2834,596; 1578,2488; 3812,279; 2805,383; 3808,1712; 2960,463
  - 5 hatchery at 2880,464; 3680,272; 3648,432; 3904,592; 3776,496
  - lair at 3808,272
  - hydralisk den at 3696,192
  - evolution chamber at 3760,416
  - spawning pool at 3856,416
  - 7 sunken colony at 2784,576; 2976,576; 2976,512; 3040,576; 3904,160; 2944,352; 2976,448
  - 2 extractor at 3808,96; 2848,288
theirs:
  start: 288,3760
  minerals: 975
  gas: 252
  units:
  - 30 probe at 331,3702; 218,3790; 107,3700; 197,3710; 139,3892; 107,3755; 220,3811; 344,3627; 320,3620;
    217,3809; 217,3730; 139,3835; 139,3875; 108,3755; 139,3811; 220,3752; 139,3691; 178,3835; 107,3819;
    148,3786; 139,3709; 1332,3764; 1207,3683; 1207,3764; 1232,3763; 1396,3627; 1360,3601; 1364,3683; 1364,3764;
    1321,3670
  - 5 dragoon at 1123,3321 shields 1; 1069,3393; 1054,3578; 448,3856; 96,3344
  - 2 nexus at 288,3760; 1216,3632
  - 8 pylon at 512,3744; 224,3424; 384,3424; 512,3520; 288,3904; 640,3584; 608,3968; 96,3200
  - 2 assimilator at 288,3584; 1248,3808
  - 10 gateway at 448,3856; 640,3824; 256,3312; 96,3440; 96,3344; 448,3952; 512,3408; 672,3472; 736,3952;
    256,3216
  - citadel of adun at 144,3552
  - cybernetics core at 464,3648
  - templar archives at 624,3712
neutrals:
- 96,3856 left 540; 4000,240 left 732; 4000,176 left 724; 4000,304 left 668; 96,3664 left 612; 96,3728
  left 532; 96,3792 left 540; 128,3920 left 580; 4000,368 left 692; 96,3888 left 628; 3968,432 left 732;
  4000,400 left 740; 4032,336 left 820; 4032,272 left 836; 64,3760 left 732; 64,3824 left 660; 4032,208
  left 868; 64,3696 left 764; 288,3584 left 2992; 2688,528 left 1068; 2688,496 left 980; 2656,464 left
  1140; 2688,368 left 884; 2720,304 left 1052; 2656,400 left 1108; 2688,336 left 1100; 3808,96 left 3976;
  2848,288 left 4704; 1248,3808 left 4840; 1376,3792 left 1460; 1440,3600 left 1476; 1408,3696 left 1476;
  1440,3664 left 1492; 1408,3568 left 1484
known:
  opening: 12 hatch
  plan: five hatch hydralisks
  stage: 7
  attacking: true
  their_start: 288,3760
  units:
  - 2 probe at 2861,649 seen 2:03 since 1:35 missing; 322,3691 seen 2:56 since 2:55
  - 2 dragoon at 1123,3321 shields 1 since 4:38; 1069,3393 since 8:39
  - nexus at 288,3760 seen 2:56 since 2:55
  - pylon at 512,3744 seen 3:00 since 2:53
  - gateway at 448,3856 seen 3:00 since 2:53
  - cybernetics core at 464,3648 seen 3:00 since 2:54
  killed:
  - dark templar since 5:33 died 6:02; since 5:34 died 6:07; since 6:01 died 6:47; since 6:33 died 6:51;
    since 6:33 died 7:32; since 6:41 died 7:54; since 6:51 died 7:59; since 7:18 died 8:04; since 7:28
    died 8:05; since 8:06 died 8:14; since 8:10 died 8:16; since 8:19 died 8:30
  - zealot since 2:54 died 8:35
  looks:
  - '2:51'
  contacts:
  - 2:51 to 3:01
  - 4:32 to 8:44
