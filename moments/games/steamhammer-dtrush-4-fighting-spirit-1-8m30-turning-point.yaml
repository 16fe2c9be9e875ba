version: 1
about: the last time that they were level
map: (4)Fighting Spirit
time: '8:30'
length: 0:45
opponent: Steamhammer DTRush
original:
  killed: 1750
  lost: 150
left_out:
- 'undone and refunded: 2 dragoons, 1 hatchery, 1 dark templar, 1 hydralisk, 2 drones, 1 zergling'
- 'finished early: 1 hatchery, 2 hydralisks, 1 dragoon, 2 probes'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,272
  minerals: 538
  gas: 172
  research:
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  units:
  - 25 zergling at 2389,1737; 2056,2057; 2165,1788; 2368,1702; 2298,1669; 2009,2108; 2204,1817; 2236,1711;
    2944,2766; 2415,1684; 2257,1714; 2035,2064; 2134,1984 hp 18; 2314,1703; 2187,1823; 2075,2027; 2294,1584;
    2394,1702; 2019,2071; 2215,1614; 2418,1440; 2945,667; 2322,1613; 2821,802; 2880,779
  - 12 hydralisk at 2334,1688; 2361,1668; 2248,1746; 2156,1762; 2289,1715; 2289,1691; 2293,1638; 2813,840;
    3656,539; 2839,514; 3759,314; 3690,324
  - 35 drone at 3900,316; 3946,300; 3840,139; 3924,404; 3808,1712; 2731,360; 2872,399; 2731,380; 2731,356;
    3897,338; 3959,211; 3882,233; 2731,499; 3841,191; 3956,345; 3922,341; 2783,454; 3956,376; 2759,414;
    3956,195; 3988,331; 2812,436; 3916,267; 3956,310; 2699,436; 2699,420; 2790,436; 2790,494; 3933,196;
    3956,241; 2731,504; 3988,212; 3988,276; 2812,412; 3908,443
  - 9 overlord at 2880,464; 2193,1766; 2494,786; 2834,596; 2228,1868; 3812,279; 2805,383; 3071,1313; 2960,463
  - 5 hatchery at 2880,464; 3680,272; 3648,432; 3904,592; 3776,496
  - lair at 3808,272
  - hydralisk den at 3696,192
  - evolution chamber at 3760,416
  - spawning pool at 3856,416
  - 7 sunken colony at 2784,576; 2976,576; 2976,512; 3040,576; 3904,160; 2944,352; 2976,448
  - 2 extractor at 3808,96; 2848,288
theirs:
  start: 288,3760
  minerals: 873
  gas: 208
  units:
  - dark templar at 2228,1848 hp 23 shields 1
  - 30 probe at 322,3697; 139,3851; 107,3700; 107,3700; 139,3892; 144,3761; 201,3809; 328,3629; 304,3620;
    171,3853; 173,3730; 139,3837; 139,3875; 107,3762; 139,3815; 189,3723; 139,3691; 220,3809; 107,3819;
    170,3782; 139,3709; 1332,3764; 1232,3727; 1230,3764; 1207,3683; 1396,3627; 1245,3692; 1290,3686; 288,3760;
    1216,3632
  - zealot at 2038,2101 hp 78 shields 1
  - 3 dragoon at 1886,2308; 741,3775; 512,3408
  - 2 nexus at 288,3760; 1216,3632
  - 8 pylon at 512,3744; 224,3424; 384,3424; 512,3520; 288,3904; 640,3584; 608,3968; 96,3200
  - 2 assimilator at 288,3584; 1248,3808
  - 10 gateway at 448,3856; 640,3824; 256,3312; 96,3440; 96,3344; 448,3952; 512,3408; 672,3472; 736,3952;
    256,3216
  - citadel of adun at 144,3552
  - cybernetics core at 464,3648
  - templar archives at 624,3712
neutrals:
- 96,3856 left 580; 4000,240 left 780; 4000,176 left 764; 4000,304 left 708; 96,3664 left 652; 96,3728
  left 572; 96,3792 left 588; 128,3920 left 628; 4000,368 left 740; 96,3888 left 676; 3968,432 left 780;
  4000,400 left 780; 4032,336 left 860; 4032,272 left 876; 64,3760 left 772; 64,3824 left 700; 4032,208
  left 908; 64,3696 left 804; 288,3584 left 3096; 2688,528 left 1100; 2688,496 left 1028; 2656,464 left
  1172; 2688,368 left 932; 2720,304 left 1084; 2656,400 left 1148; 2688,336 left 1148; 3808,96 left 4048;
  2848,288 left 4728; 1248,3808 left 4936; 1376,3792 left 1484; 1440,3600 left 1492
known:
  opening: 12 hatch
  plan: five hatch hydralisks
  stage: 7
  attacking: true
  their_start: 288,3760
  units:
  - dark templar at 2228,1848 hp 23 shields 1 since 8:19
  - 2 probe at 2861,649 seen 2:03 since 1:35 missing; 322,3691 seen 2:56 since 2:55
  - zealot at 2038,2101 hp 78 shields 1 since 2:54
  - dragoon at 1909,2286 seen 8:29 since 4:38
  - nexus at 288,3760 seen 2:56 since 2:55
  - pylon at 512,3744 seen 3:00 since 2:53
  - gateway at 448,3856 seen 3:00 since 2:53
  - cybernetics core at 464,3648 seen 3:00 since 2:54
  killed:
  - dark templar since 5:33 died 6:02; since 5:34 died 6:07; since 6:01 died 6:47; since 6:33 died 6:51;
    since 6:33 died 7:32; since 6:41 died 7:54; since 6:51 died 7:59; since 7:18 died 8:04; since 7:28
    died 8:05; since 8:06 died 8:14; since 8:10 died 8:16
  looks:
  - '2:51'
  contacts:
  - 2:51 to 3:01
  - 4:32 to 8:24
