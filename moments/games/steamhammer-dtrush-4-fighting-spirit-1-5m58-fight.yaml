version: 1
about: 3 sunken colonies, 10 zerglings against 3 dark templar, 1 dragoon, 1 zealot
map: (4)Fighting Spirit
time: '5:58'
length: 0:45
opponent: Steamhammer DTRush
original:
  killed: 450
  lost: 0
left_out:
- 'finished early: 1 hatchery, 2 gateways, 1 dark templar, 1 hydralisk den, 4 zerglings, 1 creep colony'
- 'undone and refunded: 2 sunken colonies, 1 dark templar, 1 zergling'
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,272
  minerals: 355
  gas: 158
  research:
  - metabolic boost
  units:
  - 16 zergling at 2878,526; 2913,518; 2954,702; 2895,529; 2930,522; 2905,638; 2897,606; 2925,595; 2848,526;
    3373,397; 2904,502; 2880,506; 2880,506; 3759,313; 3759,313; 3267,328
  - 27 drone at 3988,331; 3956,311; 3840,140; 3879,349; 3886,242; 3924,404; 2731,356; 3988,276; 2731,540;
    2731,393; 2757,420; 3956,376; 3885,229; 3934,295; 2819,468; 3956,352; 2731,391; 3988,206; 3956,349;
    2729,437; 3903,323; 2736,336; 3939,216; 3956,203; 3900,316; 2731,331; 3988,275
  - 5 overlord at 3265,535; 2877,766; 3815,263; 2943,532; 3424,312
  - 3 hatchery at 2880,464; 3680,272; 3776,496
  - lair at 3808,272
  - hydralisk den at 3696,192
  - evolution chamber at 3760,416
  - spawning pool at 3856,416
  - 3 creep colony at 3040,576; 3904,160; 2976,448
  - 3 sunken colony at 2784,576; 2976,576; 2976,512
  - extractor at 3808,96
theirs:
  start: 288,3760
  minerals: 370
  gas: 110
  units:
  - 7 dark templar at 2841,922; 2877,830; 2652,1173; 2573,1340; 1457,3065; 945,3731; 640,3824
  - 22 probe at 322,3694; 139,3853; 139,3723; 158,3710; 139,3892; 168,3763; 127,3819; 344,3631; 320,3620;
    220,3811; 139,3725; 604,3434; 216,3815; 107,3755; 166,3811; 139,3691; 217,3711; 139,3873; 107,3819;
    139,3767; 107,3700; 336,3880
  - zealot at 2685,989 hp 78 shields 16
  - dragoon at 2737,985
  - nexus at 288,3760
  - 6 pylon at 512,3744; 224,3424; 384,3424; 512,3520; 288,3904; 640,3584
  - assimilator at 288,3584
  - 8 gateway at 448,3856; 640,3824; 256,3312; 96,3440; 96,3344; 448,3952; 512,3408; 672,3472
  - citadel of adun at 144,3552
  - cybernetics core at 464,3648
  - templar archives at 624,3712
neutrals:
- 96,3856 left 924; 4000,240 left 1068; 4000,176 left 1060; 4000,304 left 1044; 96,3664 left 1004; 96,3728
  left 916; 96,3792 left 932; 128,3920 left 988; 4000,368 left 1076; 96,3888 left 1020; 3968,432 left
  1116; 4000,400 left 1100; 4032,336 left 1196; 4032,272 left 1172; 64,3760 left 1108; 64,3824 left 1052;
  4032,208 left 1196; 64,3696 left 1124; 288,3584 left 3912; 2688,528 left 1324; 2688,496 left 1308; 2656,464
  left 1348; 2688,368 left 1260; 2720,304 left 1324; 2656,400 left 1348; 2688,336 left 1364; 3808,96 left
  4600
known:
  opening: 12 hatch
  plan: five hatch hydralisks
  stage: 3
  their_start: 288,3760
  units:
  - 2 dark templar at 2877,830 since 5:33; 2841,922 since 5:34
  - 2 probe at 2861,649 seen 2:03 since 1:35 missing; 322,3691 seen 2:56 since 2:55
  - zealot at 2685,989 hp 78 shields 16 since 2:54
  - dragoon at 2737,985 since 4:38
  - nexus at 288,3760 seen 2:56 since 2:55
  - pylon at 512,3744 seen 3:00 since 2:53
  - gateway at 448,3856 seen 3:00 since 2:53
  - cybernetics core at 464,3648 seen 3:00 since 2:54
  looks:
  - '2:51'
  contacts:
  - 2:51 to 3:01
  - 4:32 to 5:52
