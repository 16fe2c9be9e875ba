version: 1
about: 6 sunken colonies, 23 zerglings against 4 dark templar, 1 dragoon, 1 zealot
map: (4)Fighting Spirit
time: '6:43'
length: 0:45
opponent: Steamhammer DTRush
original:
  killed: 450
  lost: 25
left_out:
- 'undone and refunded: 1 hatchery, 1 dark templar, 1 gateway, 1 pylon, 1 extractor, 1 drone'
- 'finished early: 1 dark templar, 3 drones'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,272
  minerals: 442
  gas: 96
  research:
  - metabolic boost
  units:
  - 24 zergling at 2941,607; 2823,518; 2783,392; 2914,546; 2855,411; 2942,528; 2939,496; 2855,531; 2912,370;
    3654,1554; 2919,573; 2882,546; 2931,557; 2978,389; 2841,386; 2896,580; 2779,375; 2898,530; 3008,587;
    3008,416; 2839,521; 2795,463; 2779,514; 2905,505
  - 32 drone at 3988,331; 3956,309; 3956,195; 3924,404; 3844,316; 3648,432; 3120,503; 2731,540; 2774,405;
    2757,420; 3865,337; 3980,212; 3956,240; 2756,469; 3956,340; 3892,243; 3988,208; 3956,340; 2763,436;
    3956,376; 2731,393; 3933,195; 3959,332; 2735,335; 3988,276; 3893,318; 2767,246; 3709,513; 2880,505;
    3759,314; 3670,324; 2848,288
  - 6 overlord at 2912,547; 2851,778; 3735,237; 2844,579; 3539,285; 3812,279
  - 3 hatchery at 2880,464; 3680,272; 3776,496
  - lair at 3808,272
  - hydralisk den at 3696,192
  - evolution chamber at 3760,416
  - spawning pool at 3856,416
  - 7 sunken colony at 2784,576; 2976,576; 2976,512; 3040,576; 3904,160; 2944,352; 2976,448
  - extractor at 3808,96
theirs:
  start: 288,3760
  minerals: 836
  gas: 134
  units:
  - 7 dark templar at 2872,855; 2860,896; 2798,954; 2764,1044; 2577,1337; 1538,2991; 256,3312
  - 22 probe at 304,3620; 139,3853; 52,3668; 592,3778; 139,3892; 121,3759; 107,3819; 321,3672; 328,3651;
    139,3892; 211,3733; 139,3828; 220,3811; 107,3755; 139,3815; 139,3691; 178,3709; 139,3873; 114,3819;
    139,3773; 107,3700; 139,3742
  - zealot at 2674,1088 hp 78 shields 45
  - dragoon at 2602,1123
  - nexus at 288,3760
  - 7 pylon at 512,3744; 224,3424; 384,3424; 512,3520; 288,3904; 640,3584; 608,3968
  - assimilator at 288,3584
  - 8 gateway at 448,3856; 640,3824; 256,3312; 96,3440; 96,3344; 448,3952; 512,3408; 672,3472
  - citadel of adun at 144,3552
  - cybernetics core at 464,3648
  - templar archives at 624,3712
neutrals:
- 96,3856 left 796; 4000,240 left 980; 4000,176 left 956; 4000,304 left 932; 96,3664 left 876; 96,3728
  left 796; 96,3792 left 812; 128,3920 left 852; 4000,368 left 948; 96,3888 left 892; 3968,432 left 988;
  4000,400 left 980; 4032,336 left 1068; 4032,272 left 1068; 64,3760 left 980; 64,3824 left 916; 4032,208
  left 1076; 64,3696 left 1004; 288,3584 left 3608; 2688,528 left 1260; 2688,496 left 1228; 2656,464 left
  1284; 2688,368 left 1148; 2720,304 left 1244; 2656,400 left 1284; 2688,336 left 1308; 3808,96 left 4504
known:
  opening: 12 hatch
  plan: five hatch hydralisks
  stage: 3
  their_start: 288,3760
  units:
  - 4 dark templar at 2872,855 since 6:01; 2860,896 since 6:33; 2798,954 since 6:33; 2764,1044 since 6:41
  - 2 probe at 2861,649 seen 2:03 since 1:35 missing; 322,3691 seen 2:56 since 2:55
  - zealot at 2728,1035 hp 78 shields 42 seen 6:38 since 2:54 missing
  - dragoon at 2721,1007 seen 6:37 since 4:38 missing
  - nexus at 288,3760 seen 2:56 since 2:55
  - pylon at 512,3744 seen 3:00 since 2:53
  - gateway at 448,3856 seen 3:00 since 2:53
  - cybernetics core at 464,3648 seen 3:00 since 2:54
  killed:
  - dark templar since 5:33 died 6:02; since 5:34 died 6:07
  looks:
  - '2:51'
  contacts:
  - 2:51 to 3:01
  - 4:32 to 6:43
