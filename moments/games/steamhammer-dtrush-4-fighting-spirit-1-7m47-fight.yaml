version: 1
about: 33 zerglings, 6 sunken colonies, 1 hydralisk against 5 dark templar, 1 dragoon, 1 zealot
map: (4)Fighting Spirit
time: '7:47'
length: 0:45
opponent: Steamhammer DTRush
original:
  killed: 1575
  lost: 400
left_out:
- 'undone and refunded: 4 hydralisks, 1 hatchery, 1 probe'
- 'finished early: 1 nexus, 2 hydralisks, 1 assimilator'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,272
  minerals: 699
  gas: 211
  research:
  - metabolic boost
  units:
  - 35 zergling at 2850,580; 2929,402; 2938,420; 3023,484; 2849,405; 2908,571; 2928,386; 3013,456; 2912,370;
    2823,501; 3008,537; 2944,437; 2864,548; 2978,389; 2841,386; 2807,506; 2786,479; 2877,572; 3008,416;
    2944,615; 2773,425; 2907,587; 2863,532; 2766,499; 2818,552; 2821,436; 2805,452; 2806,390; 2880,550;
    2833,402; 3316,324; 2834,614; 2918,540; 2994,388; 3372,404
  - 3 hydralisk at 2855,512; 3752,321; 3677,317
  - 35 drone at 3988,331; 3956,303; 3840,166; 3924,404; 3854,326; 2731,363; 2731,525; 2731,381; 2731,331;
    3913,332; 3869,228; 3869,236; 2731,479; 3904,592; 3841,199; 3956,340; 3947,330; 2699,436; 3956,376;
    2731,386; 3956,195; 3880,316; 2699,420; 3988,276; 3909,309; 2731,331; 2819,419; 2691,435; 2762,481;
    3956,195; 3956,241; 2772,502; 3988,212; 3988,273; 2731,331
  - 8 overlord at 2918,540; 2902,850; 3721,240; 2874,467; 2830,579; 3812,279; 3734,221; 3733,325
  - 4 hatchery at 2880,464; 3680,272; 3648,432; 3776,496
  - lair at 3808,272
  - hydralisk den at 3696,192
  - evolution chamber at 3760,416
  - spawning pool at 3856,416
  - 7 sunken colony at 2784,576; 2976,576; 2976,512; 3040,576; 3904,160; 2944,352; 2976,448
  - 2 extractor at 3808,96; 2848,288
theirs:
  start: 288,3760
  minerals: 551
  gas: 12
  units:
  - 7 dark templar at 2902,850; 2898,936; 2857,986; 2764,1093; 2738,1270; 1693,2837; 408,4000
  - 24 probe at 329,3676; 139,3853; 220,3709; 107,3700; 139,3892; 107,3755; 107,3819; 344,3643; 320,3620;
    185,3842; 139,3730; 220,3779; 139,3875; 107,3755; 139,3815; 139,3691; 148,3703; 139,3873; 110,3819;
    139,3782; 139,3709; 1172,3764; 240,3816; 264,3816
  - zealot at 2685,1179 hp 78
  - dragoon at 2734,1131
  - 2 nexus at 288,3760; 1216,3632
  - 8 pylon at 512,3744; 224,3424; 384,3424; 512,3520; 288,3904; 640,3584; 608,3968; 96,3200
  - 2 assimilator at 288,3584; 1248,3808
  - 10 gateway at 448,3856; 640,3824; 256,3312; 96,3440; 96,3344; 448,3952; 512,3408; 672,3472; 736,3952;
    256,3216
  - citadel of adun at 144,3552
  - cybernetics core at 464,3648
  - templar archives at 624,3712
neutrals:
- 96,3856 left 668; 4000,240 left 868; 4000,176 left 844; 4000,304 left 796; 96,3664 left 740; 96,3728
  left 668; 96,3792 left 676; 128,3920 left 716; 4000,368 left 828; 96,3888 left 764; 3968,432 left 852;
  4000,400 left 860; 4032,336 left 948; 4032,272 left 956; 64,3760 left 852; 64,3824 left 788; 4032,208
  left 964; 64,3696 left 892; 288,3584 left 3304; 2688,528 left 1156; 2688,496 left 1116; 2656,464 left
  1220; 2688,368 left 1012; 2720,304 left 1140; 2656,400 left 1236; 2688,336 left 1228; 3808,96 left 4232;
  2848,288 left 4840
known:
  opening: 12 hatch
  plan: five hatch hydralisks
  stage: 7
  their_start: 288,3760
  units:
  - 4 dark templar at 2902,850 since 6:41; 2898,936 since 6:51; 2857,986 since 7:18; 2764,1093 since 7:28
  - 2 probe at 2861,649 seen 2:03 since 1:35 missing; 322,3691 seen 2:56 since 2:55
  - zealot at 2714,1098 hp 78 seen 7:34 since 2:54 missing
  - dragoon at 2734,1131 since 4:38
  - nexus at 288,3760 seen 2:56 since 2:55
  - pylon at 512,3744 seen 3:00 since 2:53
  - gateway at 448,3856 seen 3:00 since 2:53
  - cybernetics core at 464,3648 seen 3:00 since 2:54
  killed:
  - dark templar since 5:33 died 6:02; since 5:34 died 6:07; since 6:01 died 6:47; since 6:33 died 6:51;
    since 6:33 died 7:32
  looks:
  - '2:51'
  contacts:
  - 2:51 to 3:01
  - 4:32 to 7:43
