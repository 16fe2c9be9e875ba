version: 1
about: 5 hydralisks, 3 sunken colonies, 10 zerglings against 10 dragoons, 4 zealots
map: (4)Empire of the Sun
time: '13:33'
length: 0:45
opponent: Locutus
original:
  killed: 1575
  lost: 2050
left_out:
- 'finished early: 4 zerglings, 1 hydralisk, 1 probe'
- 'undone and refunded: 5 high templar, 3 probes, 1 assimilator, 1 zergling'
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 288,240
  minerals: 146
  gas: 271
  research:
  - missile attacks
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 8 larva at 349,517; 326,180; 510,441; 465,445; 398,510; 289,190; 109,577; 416,291
  - 14 zergling at 346,401; 322,403; 356,322 hp 18; 353,382 hp 6; 341,338; 344,366; 350,304; 484,451;
    484,451; 334,320; 435,191 hp 7; 386,299; 386,299; 355,419
  - 6 hydralisk at 279,340 hp 66; 314,161; 223,279; 360,515; 258,323 hp 69; 187,571
  - 19 drone at 156,484; 139,313; 165,284; 107,180; 107,308; 139,132; 107,235; 173,180; 321,163 hp 30;
    198,195; 139,191; 139,139; 130,171; 320,134; 227,344; 139,395; 107,280; 139,169; 212,84 hp 35
  - 9 overlord at 159,225; 192,335; 150,240; 149,221; 164,320; 149,139; 144,171; 143,136; 291,238
  - 4 hatchery at 416,240 hp 1109; 352,464; 480,400; 128,528
  - lair at 288,240
  - hydralisk den at 400,96
  - evolution chamber at 112,448
  - spawning pool at 272,384
  - 3 sunken colony at 192,352; 192,416; 256,448 hp 281
  - extractor at 288,64
theirs:
  start: 3808,3856
  minerals: 1123
  gas: 790
  research:
  - ground weapons
  - singularity charge
  - leg enhancements
  units:
  - 61 probe at 3864,3716; 3136,3361; 3878,3910; 2891,3796; 3844,2688; 2932,3988; 3956,3956; 3126,3389;
    3924,2685; 3787,2571; 3988,3805; 2950,3947; 3840,3805; 3988,3904; 3840,3716; 3847,2696; 2859,3860;
    3848,2607; 3044,3875; 3019,3875; 3516,2748; 3924,3808; 3846,2739; 2971,3872; 3956,3961; 2946,3876;
    3137,3356; 3018,3956; 3988,3885; 2910,3849; 3868,2789; 3787,2647; 2891,3924; 3858,2610; 3054,3924;
    2890,3859; 3090,3956; 3787,2638; 3924,2685; 3787,2599; 3894,3785; 3897,2811; 3860,2603; 3732,1693;
    3956,2699; 3940,2804; 3295,1048; 3924,2745; 3836,1524; 2891,3879; 2934,3952; 3924,2635; 3859,2708;
    3858,2572; 3877,3907; 3963,3755; 3956,3755; 3924,2753; 2980,3949; 3352,3808; 3776,1392
  - 14 zealot at 2742,686; 3042,173; 3020,197; 553,272 hp 8 shields 1; 467,188 shields 36; 375,320 hp
    23 shields 1; 372,388 shields 21; 1707,1372; 1715,1645; 1990,2238; 2288,2376; 2826,3099; 2770,3179;
    2052,1765
  - 14 dragoon at 597,118 hp 6; 502,494 shields 68; 581,287; 577,222; 534,460; 453,563 shields 74; 564,415
    hp 12 shields 12; 564,90; 597,160 shields 73; 470,520; 1515,984; 1191,615; 797,298; 2603,2599
  - 4 nexus at 3808,3856; 3040,3824; 3776,2736; 3776,1392
  - 17 pylon at 3040,2240; 3680,3712; 3680,3776; 4032,3296; 3968,3296; 3776,3296; 3648,3936; 3648,4000;
    3648,3872; 3872,4000; 3936,3616; 2944,3904; 3712,3456; 3712,3520; 3712,3392; 3872,2656; 3872,1312
  - 3 assimilator at 3808,3680; 3104,4000; 4000,2848
  - 9 gateway at 3072,2160; 3072,2320; 3552,3888; 3648,3632; 3520,3632; 3744,3984; 3552,3984; 3808,3504;
    3936,3504
  - citadel of adun at 3600,3712
  - cybernetics core at 3600,3776
  - templar archives at 4016,3616
  - 2 forge at 3504,3776; 3504,3712
neutrals:
- 96,144 left 60; 4000,3728 left 44; 4000,3760 gone; 4000,3824 gone; 4000,3856 gone; 4000,3952 gone; 96,368
  left 260; 96,336 left 164; 96,208 left 188; 96,112 left 340; 64,272 left 500; 4032,3888 left 68; 4000,3984
  left 52; 64,240 left 436; 64,176 left 516; 4032,3920 left 164; 64,304 left 412; 4032,3792 left 196;
  288,64 left 3504; 3808,3680 left 3840; 2848,3760 gone; 3104,4000 left 4160; 2848,3888 left 860; 2976,3984
  left 908; 2848,3824 left 940; 2816,3856 left 1084; 2944,4016 left 1156; 2880,3984 left 1148; 2848,3952
  left 1028; 3968,2736 left 1332; 3968,2672 left 1372; 3744,2576 left 1340; 3904,2576 left 1380; 4000,2848
  left 4632; 4000,2704 left 1396; 3776,2544 left 1436; 3968,2608 left 1420; 3872,2544 left 1444
known:
  opening: overpool
  plan: five hatch hydralisks
  stage: 9
  their_start: 3808,3856
  units:
  - 19 probe at 3176,3838 seen 5:43 since 2:03; 3956,3871 seen 3:08 since 2:32; 3944,3805 seen 3:08 since
    2:32; 3956,3924 seen 3:08 since 2:32; 3876,3883 seen 3:08 since 2:32; 3956,3935 seen 3:08 since 2:33;
    3945,3793 seen 3:07 since 2:33; 3956,3883 seen 3:08 since 2:33; 3914,3767 seen 3:07 since 2:33; 3935,3965
    seen 3:08 since 2:33; 3944,3802 seen 3:08 since 2:33; 3977,3914 seen 3:07 since 2:36; 3960,3787 seen
    3:04 since 2:39; 3956,3806 seen 3:04 since 3:01; 3054,3882 seen 8:18 since 7:30; 3080,3875 seen 8:19
    since 7:32; 3077,3881 seen 8:16 since 7:33; 2922,3781 seen 8:30 since 7:37; 2891,3873 seen 8:28 since
    8:05
  - 5 zealot at 553,272 hp 8 shields 1 since 12:33; 375,320 hp 23 shields 1 since 13:07; 467,188 shields
    36 since 13:11; 372,388 shields 21 since 13:20; 1384,1286 seen 10:46 since 10:42
  - 11 dragoon at 581,287 since 8:21; 597,118 hp 6 since 8:28; 502,494 shields 68 since 8:57; 577,222
    since 9:48; 534,460 since 11:21; 453,563 shields 74 since 12:23; 564,415 hp 12 shields 12 since 12:24;
    597,160 shields 73 since 12:25; 564,90 since 12:37; 470,520 since 13:24; 797,298
  - 2 nexus at 3808,3856 seen 3:08 since 2:31; 3040,3824 seen 8:23 since 5:41
  - 2 pylon at 3680,3712 seen 3:08 since 2:30; 3680,3776 seen 3:08 since 2:30
  - gateway at 3552,3888 hp 180 shields 187 seen 3:12 since 3:03 unfinished
  killed:
  - zealot since 3:13 died 4:20; since 3:36 died 4:21; since 2:45 died 4:25; since 3:41 died 4:27; since
    4:03 died 4:52; since 7:24 died 9:10; since 5:55 died 9:12; since 5:27 died 9:13; since 5:06 died
    9:15; since 5:34 died 9:19; since 7:42 died 9:22; since 5:45 died 9:35; since 5:02 died 9:35; since
    5:12 died 9:40; since 6:16 died 9:47; since 7:01 died 9:55; since 4:52 died 9:55; since 7:32 died
    9:56; since 6:09 died 10:00; since 4:45 died 10:02; since 4:05 died 10:04; since 8:53 died 10:08;
    since 9:01 died 10:10; since 10:07 died 12:26; since 11:51 died 12:28; since 5:27 died 12:34; since
    11:21 died 12:36; since 10:19 died 12:38; since 11:51 died 12:40; since 6:51 died 12:40; since 12:26
    died 12:43; since 11:51 died 12:43; since 11:06 died 12:44; since 11:51 died 12:44; since 11:05 died
    12:45; since 11:21 died 12:47; since 12:26 died 12:50; since 11:03 died 13:01; since 11:07 died 13:12;
    since 12:34 died 13:15; since 4:45 died 13:19; since 13:07 died 13:26; since 12:36 died 13:29; since
    13:00 died 13:31; since 10:28 died 13:32
  - dragoon since 9:10 died 9:51; since 9:09 died 9:54; since 9:39 died 10:19; since 8:12 died 10:28;
    since 9:50 died 11:48
  looks:
  - 2:31 to 3:01
  - 5:32 to 8:13
  contacts:
  - 2:41 to 13:26
