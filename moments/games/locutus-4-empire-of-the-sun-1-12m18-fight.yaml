version: 1
about: 34 zerglings, 6 hydralisks, 2 sunken colonies against 17 zealots, 7 dragoons
map: (4)Empire of the Sun
time: '12:18'
length: 0:45
opponent: Locutus
original:
  killed: 1500
  lost: 1850
left_out:
- 'finished early: 3 zealots, 3 probes, 4 zerglings'
- 'undone and refunded: 1 nexus, 1 dragoon, 1 hydralisk, 1 overlord, 1 pylon, 1 zealot'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 288,240
  minerals: 290
  gas: 275
  research:
  - missile attacks
  - metabolic boost
  - muscular augments
  units:
  - 9 larva at 453,281; 428,446; 111,569; 373,505; 100,587; 426,281; 231,211; 460,441; 362,505
  - 49 zergling at 163,281; 374,414; 538,415; 382,280; 427,318; 249,282; 298,295; 153,411; 269,294; 318,304;
    232,320; 222,472; 288,407; 396,321; 248,409; 154,457; 248,298; 288,436; 204,480; 270,340; 402,348;
    286,326; 478,356; 474,189; 185,380; 257,499; 343,292; 166,264; 310,326; 267,171; 182,259; 127,291;
    221,237; 221,237; 298,516; 298,516; 347,327 hp 18; 169,297; 277,196; 168,380; 350,346; 233,278; 384,285;
    522,356; 371,302; 60,453; 474,228; 283,278; 273,525
  - 9 hydralisk at 352,259; 399,344; 349,267; 410,391; 217,583 hp 49; 225,109; 455,191 hp 79; 528,336;
    198,196
  - 19 drone at 156,484; 165,314; 107,284; 112,180; 139,168; 136,235; 139,136; 320,112; 107,235; 215,198;
    145,131; 139,314; 209,232; 107,180; 107,284; 139,395; 107,282; 140,163; 107,260
  - 7 overlord at 217,193; 423,343; 368,239; 198,191; 288,240; 282,150; 368,240
  - 4 hatchery at 416,240; 352,464; 480,400; 128,528
  - lair at 288,240
  - hydralisk den at 400,96
  - evolution chamber at 112,448
  - spawning pool at 272,384
  - 4 sunken colony at 192,352; 192,416; 352,384 hp 88; 256,448
  - extractor at 288,64
theirs:
  start: 3808,3856
  minerals: 948
  gas: 256
  research:
  - singularity charge
  - leg enhancements
  units:
  - 51 probe at 3842,3787; 3988,3924; 3887,3815; 3876,3880; 3080,3946; 2889,3923; 3884,3907; 3988,3883;
    3956,3805; 3876,3851; 3953,3877; 2923,3956; 3864,3716; 3876,3883; 3903,3753; 3924,2688; 2859,3859;
    3743,3738; 2891,3886; 2989,4012; 2891,3881; 3959,3795; 3844,2763; 2972,3796; 3956,3963; 2891,3879;
    3956,3787; 3032,3897; 3905,3883; 2891,3845; 3054,3875; 2894,3821; 2891,3924; 3956,3869; 3044,3956;
    2889,3854; 2969,3956; 2891,3956; 3958,3873; 3763,2616; 3840,3730; 3925,2838; 3721,1983; 3858,2790;
    3956,2699; 3940,2804; 3787,2571; 3496,2909; 3776,2736; 3040,3824; 3808,3856
  - 28 zealot at 898,364 hp 86 shields 39; 763,294; 847,334; 763,314 hp 79 shields 1; 2418,1222; 870,344
    hp 40 shields 27; 2132,1929; 1035,616; 2074,1994; 966,339; 979,460; 788,332; 760,335; 736,289 shields
    14; 789,296; 1034,572; 1011,502; 1009,483; 951,400; 1011,571; 1091,924; 1707,1516; 1632,1859; 1705,2092;
    3768,3552; 3744,3984; 3552,3984; 3936,3504
  - 9 dragoon at 1021,420 hp 6 shields 50; 1009,368; 935,360 shields 49; 980,317; 816,325; 1007,461; 1032,531;
    1655,1983; 1405,707
  - 3 nexus at 3808,3856; 3040,3824; 3776,2736
  - 16 pylon at 3040,2240; 3680,3712; 3680,3776; 4032,3296; 3968,3296; 3776,3296; 3648,3936; 3648,4000;
    3648,3872; 3872,4000; 3936,3616; 2944,3904; 3712,3456; 3712,3520; 3712,3392; 3872,2656
  - 3 assimilator at 3808,3680; 3104,4000; 4000,2848
  - 9 gateway at 3072,2160; 3072,2320; 3552,3888; 3648,3632; 3520,3632; 3744,3984; 3552,3984; 3808,3504;
    3936,3504
  - citadel of adun at 3600,3712
  - cybernetics core at 3600,3776
  - forge at 3504,3776
neutrals:
- 96,144 left 236; 4000,3728 left 204; 4000,3760 left 116; 4000,3824 left 52; 4000,3856 gone; 4000,3952
  left 108; 96,368 left 428; 96,336 left 340; 96,208 left 308; 96,112 left 500; 64,272 left 636; 4032,3888
  left 236; 4000,3984 left 220; 64,240 left 548; 64,176 left 684; 4032,3920 left 332; 64,304 left 572;
  4032,3792 left 348; 288,64 left 3840; 3808,3680 left 4240; 2848,3760 gone; 3104,4000 left 4472; 2848,3888
  left 1044; 2976,3984 left 1076; 2848,3824 left 1116; 2816,3856 left 1252; 2944,4016 left 1284; 2880,3984
  left 1260; 2848,3952 left 1204; 3968,2736 left 1484; 3968,2672 left 1484; 3744,2576 left 1476; 3904,2576
  left 1484
known:
  opening: overpool
  plan: five hatch hydralisks
  stage: 8
  their_start: 3808,3856
  units:
  - 19 probe at 3176,3838 seen 5:43 since 2:03; 3956,3871 seen 3:08 since 2:32; 3944,3805 seen 3:08 since
    2:32; 3956,3924 seen 3:08 since 2:32; 3876,3883 seen 3:08 since 2:32; 3956,3935 seen 3:08 since 2:33;
    3945,3793 seen 3:07 since 2:33; 3956,3883 seen 3:08 since 2:33; 3914,3767 seen 3:07 since 2:33; 3935,3965
    seen 3:08 since 2:33; 3944,3802 seen 3:08 since 2:33; 3977,3914 seen 3:07 since 2:36; 3960,3787 seen
    3:04 since 2:39; 3956,3806 seen 3:04 since 3:01; 3054,3882 seen 8:18 since 7:30; 3080,3875 seen 8:19
    since 7:32; 3077,3881 seen 8:16 since 7:33; 2922,3781 seen 8:30 since 7:37; 2891,3873 seen 8:28 since
    8:05
  - 17 zealot at 763,294 since 5:27; 763,314 hp 79 shields 1 since 10:07; 788,332 since 11:05; 760,335
    since 11:06; 789,296 since 11:21; 736,289 shields 14 since 11:51; 842,324 hp 86 shields 35 seen 12:12
    since 4:45; 838,327 since 6:51; 838,338 hp 40 shields 26 seen 12:17 since 10:19; 1035,513 seen 11:53
    since 10:28; 1384,1286 seen 10:46 since 10:42; 1046,386 seen 11:53 since 11:03; 1043,489 seen 11:53
    since 11:07; 1021,539 seen 11:53 since 11:21; 1090,453 seen 11:53 since 11:51; 1073,545 seen 11:53
    since 11:51; 1076,478 seen 11:53 since 11:51
  - 5 dragoon at 816,325 since 11:21; 841,335 shields 43 seen 12:09 since 8:21; 1075,430 hp 6 shields
    34 seen 11:53 since 8:28; 1044,568 seen 11:53 since 8:57; 1014,404 seen 11:53 since 9:48
  - 2 nexus at 3808,3856 seen 3:08 since 2:31; 3040,3824 seen 8:23 since 5:41
  - 2 pylon at 3680,3712 seen 3:08 since 2:30; 3680,3776 seen 3:08 since 2:30
  - gateway at 3552,3888 hp 180 shields 187 seen 3:12 since 3:03 unfinished
  killed:
  - zealot since 3:13 died 4:20; since 3:36 died 4:21; since 2:45 died 4:25; since 3:41 died 4:27; since
    4:03 died 4:52; since 7:24 died 9:10; since 5:55 died 9:12; since 5:27 died 9:13; since 5:06 died
    9:15; since 5:34 died 9:19; since 7:42 died 9:22; since 5:45 died 9:35; since 5:02 died 9:35; since
    5:12 died 9:40; since 6:16 died 9:47; since 7:01 died 9:55; since 4:52 died 9:55; since 7:32 died
    9:56; since 6:09 died 10:00; since 4:45 died 10:02; since 4:05 died 10:04; since 8:53 died 10:08;
    since 9:01 died 10:10
  - dragoon since 9:10 died 9:51; since 9:09 died 9:54; since 9:39 died 10:19; since 8:12 died 10:28;
    since 9:50 died 11:48
  looks:
  - 2:31 to 3:01
  - 5:32 to 8:13
  contacts:
  - 2:41 to 12:15
