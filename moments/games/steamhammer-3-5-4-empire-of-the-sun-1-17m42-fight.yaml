version: 1
about: 6 mutalisks, 2 hydralisks, 1 sunken colony, ... against 6 mutalisks, 8 scourge
map: (4)Empire of the Sun
time: '17:42'
length: 0:45
opponent: Steamhammer 3.5
original:
  killed: 225
  lost: 200
left_out:
- 'undone and refunded: 1 spore colony, 1 sunken colony, 1 drone'
- 'finished early: 1 mutalisk, 1 overlord, 1 drone'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,3856
  minerals: 174
  gas: 371
  research:
  - lurker aspect
  - flyer carapace
  - missile attacks
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 12 larva at 3709,1443; 3108,3850; 3710,1391; 3876,3907; 3570,3834; 3719,2720; 3557,3843; 3098,3845;
    3719,2720; 3783,3484; 3710,1363; 3833,3902
  - 4 zergling at 3032,432; 2872,3306; 2925,3734; 3008,3676
  - 2 hydralisk at 2815,3788; 2911,3756
  - 32 drone at 3085,3877; 3869,3876; 3963,3787; 3764,2651; 3907,3875; 3489,2902; 3956,3804; 3988,3924;
    3796,2634; 3176,3313; 3902,3803; 2897,3868; 3800,1719; 3742,2372; 3988,3883; 2891,3780; 3900,2652;
    2893,3851; 3924,2763; 3516,2924; 2975,3873; 3015,3956; 3952,3753; 3911,2654; 3900,2603; 3889,3804;
    3692,1928; 3787,2613; 3956,3875; 3392,3096; 2977,3866; 2987,4011
  - 8 overlord at 3984,3839; 3984,3841; 3058,3795; 2968,3675; 3837,3815; 3816,3851; 3983,3839; 3788,3909
  - 7 mutalisk at 2970,3736; 2971,3744; 2971,3723; 2970,3738; 2968,3735; 3767,1565; 2750,3742
  - 5 hatchery at 3840,3504; 3776,2736; 3040,3824; 3584,3792; 3776,1392 hp 855
  - lair at 3808,3856
  - hydralisk den at 4016,3648
  - evolution chamber at 3696,3840
  - spire at 3936,3648
  - spawning pool at 3824,4000
  - 2 creep colony at 3712,1568; 3680,2688
  - 4 spore colony at 3904,3840; 3040,3744; 3104,3744; 3872,2688
  - 3 sunken colony at 2976,3712; 3904,3968; 3904,3712
  - 3 extractor at 3808,3680; 4000,2848; 3104,4000
theirs:
  start: 288,3856
  minerals: 79
  gas: 158
  research:
  - metabolic boost
  units:
  - 3 larva at 999,3865; 999,3854; 353,3849
  - 20 zergling at 2478,3062; 2553,3114; 2468,3020; 2513,3094; 2534,3066; 2490,3110; 2583,3116; 2523,3177;
    2570,3202; 2527,3040; 2296,1156; 3040,240; 2510,3065; 2404,2952; 2368,1132; 2490,3004; 2431,2986;
    1525,3148; 2485,3030; 1640,3141
  - 12 drone at 320,3723; 139,3748; 320,3812; 344,3723; 908,3908; 168,3893; 107,3876; 1204,3956; 1157,3804;
    1145,3850; 1117,3860; 999,3802
  - 6 overlord at 995,3749 hp 123; 1023,3641; 195,3840; 239,3778; 249,3840; 271,3820
  - 7 mutalisk at 2364,3477; 2374,3471; 2339,3458 hp 118; 2302,3471; 2324,3521; 2305,3474; 346,3836
  - 8 scourge at 2465,3723; 2491,3748; 2474,3702; 2475,3746; 2491,3728; 2462,3747; 2462,3748; 2490,3704
  - hatchery at 288,3856
  - lair at 1056,3824
  - spire at 416,3840
  - spawning pool at 272,3968
  - extractor at 288,3680
neutrals:
- 4000,3760 left 164; 96,3760 left 652; 4000,3824 left 196; 96,3824 left 940; 96,3920 left 316; 4000,3952
  left 156; 4000,3856 left 180; 96,3952 left 604; 96,3984 left 820; 4000,3984 left 324; 96,3728 left 844;
  4000,3728 left 284; 64,3856 left 844; 4032,3888 left 644; 64,3888 left 932; 4032,3920 left 644; 4032,3792
  left 732; 64,3792 left 740; 3808,3680 left 2008; 288,3680 left 2448; 2848,3760 left 404; 2976,3984 left
  1372; 1248,3792 left 1228; 1248,3824 left 1292; 3968,2672 left 1380; 3968,2608 left 1388; 3744,2576
  left 1316; 3904,2576 left 1404; 1184,3984 left 1364; 3968,2736 left 1396; 4000,2848 left 4696; 2848,3824
  left 1404; 2848,3888 left 1380; 2880,3984 left 1436; 2816,3856 left 1476; 2848,3952 left 1428; 2944,4016
  left 1484; 1248,3952 left 1436; 3968,1424 left 1484; 3104,4000 left 4872; 4000,2704 left 1492; 3776,2544
  left 1468; 3872,2544 left 1468; 3968,1520 left 1484; 3776,1552 left 1492
known:
  opening: 9 pool expand
  plan: two base mutalisks
  stage: 4
  their_start: 288,3856
  units:
  - 16 zergling at 3040,240 since 16:06; 2607,3216 seen 17:29 since 12:54 missing; 2635,3253 seen 17:18
    since 12:24 missing; 2646,3245 seen 17:17 since 12:37 missing; 2626,3176 seen 17:28 since 13:17 missing;
    2655,3268 seen 17:20 since 13:36 missing; 2604,3186 seen 17:28 since 13:50 missing; 2633,3166 seen
    17:29 since 14:27; 2627,3227 seen 17:17 since 12:41 missing; 2635,3164 seen 17:29 since 16:07 missing;
    2667,3257 hp 33 seen 17:36 since 16:08 missing; 2692,3229 seen 16:47 since 16:45 missing; 2605,3206
    seen 17:29 since 16:45 missing; 2671,3202 seen 16:47 since 16:45 missing; 2667,3219 seen 17:17 since
    16:45 missing; 2617,3169 seen 17:17 since 16:45 missing
  - 6 drone at 320,3804 seen 13:47 since 2:42; 307,3730 seen 13:47 since 2:42; 286,3723 hp 37 seen 13:47
    since 2:46; 206,3809 seen 13:44 since 2:46; 37,3724 seen 13:22 since 5:59; 387,3553 seen 13:22 since
    12:41 missing
  - 3 overlord at 1023,3641 hp 190 seen 13:51 since 2:26; 195,3840 hp 192 seen 13:42 since 3:37; 992,3743
    hp 37 seen 13:51 since 4:47
  - 5 mutalisk at 2364,3477 since 15:15; 2374,3471 since 15:30; 2363,3492 hp 118 seen 17:41 since 15:34;
    2614,3505 seen 17:24 since 16:32 missing; 2360,3485 seen 17:41 since 17:16
  - 8 scourge at 2474,3702 since 16:12; 2475,3746 since 16:12; 2462,3747 since 16:12; 2491,3728 since
    16:13; 2491,3748 since 17:33; 2490,3704 since 17:33; 2465,3723 since 11:48; 2462,3748 since 17:33
  - hatchery at 288,3856 seen 13:47 since 2:35
  - lair at 1056,3824 seen 13:51 since 2:14
  - spire at 416,3840 seen 13:47 since 6:14
  - spawning pool at 272,3968 seen 13:42 since 2:37
  - extractor at 288,3680 seen 13:47 since 2:35
  killed:
  - zergling since 2:49 died 2:54; since 2:35 died 2:56; since 2:20 died 3:34; since 2:23 died 3:35; since
    2:20 died 3:55; since 2:24 died 3:59; since 2:55 died 4:00; since 3:13 died 4:04; since 2:40 died
    4:31; since 3:47 died 4:32; since 3:02 died 4:39; since 2:22 died 4:40; since 3:08 died 4:41; since
    2:54 died 4:42; since 4:34 died 4:43; since 3:51 died 4:43; since 3:22 died 4:43; since 4:05 died
    5:14; since 4:54 died 5:15; since 4:45 died 5:17; since 5:05 died 5:17; since 4:41 died 5:18; since
    2:23 died 5:20; since 2:34 died 5:21; since 5:06 died 5:23; since 4:20 died 5:23; since 4:21 died
    5:24; since 4:22 died 5:39; since 4:34 died 5:57; since 4:54 died 6:24; since 4:59 died 6:26; since
    4:48 died 6:26; since 5:25 died 6:27; since 5:37 died 6:28; since 5:20 died 6:28; since 5:17 died
    6:29; since 5:31 died 7:44; since 4:32 died 7:50; since 6:05 died 8:02; since 5:37 died 8:12; since
    4:34 died 8:16; since 5:52 died 8:17; since 6:45 died 8:27; since 5:51 died 8:28; since 5:46 died
    8:31; since 7:42 died 8:33; since 6:52 died 8:33; since 7:38 died 8:34; since 3:37 died 8:35; since
    8:31 died 8:35; since 4:13 died 8:36; since 7:11 died 8:36; since 6:57 died 8:38; since 5:12 died
    8:38; since 7:45 died 8:38; since 5:52 died 9:06; since 8:45 died 9:06; since 8:28 died 9:08; since
    9:02 died 9:09; since 5:21 died 9:09; since 9:05 died 9:11; since 8:50 died 9:12; since 7:26 died
    9:13; since 8:08 died 9:16; since 7:40 died 9:16; since 8:42 died 9:17; since 7:24 died 9:17; since
    9:06 died 9:18; since 9:02 died 9:19; since 9:20 died 9:24; since 8:56 died 9:26; since 9:20 died
    9:27; since 9:20 died 9:28; since 7:50 died 9:30; since 9:29 died 9:32; since 9:29 died 9:34; since
    9:11 died 9:37; since 9:33 died 9:38; since 6:06 died 9:38; since 8:37 died 9:39; since 6:28 died
    9:40; since 7:54 died 9:46; since 9:39 died 9:47; since 9:26 died 9:51; since 9:48 died 9:54; since
    8:32 died 9:58; since 8:30 died 10:03; since 5:03 died 10:07; since 7:42 died 10:08; since 8:32 died
    10:09; since 8:29 died 10:22; since 6:43 died 10:29; since 7:08 died 10:32; since 9:37 died 10:37;
    since 8:01 died 10:38; since 10:31 died 10:44; since 6:21 died 10:46; since 10:38 died 10:47; since
    8:40 died 10:49; since 10:34 died 10:50; since 4:41 died 10:51; since 10:31 died 10:51; since 8:32
    died 10:52; since 10:34 died 10:52; since 10:08 died 10:53; since 10:48 died 10:57; since 10:49 died
    10:58; since 5:38 died 11:18; since 11:43 died 11:49; since 11:40 died 11:59; since 11:38 died 12:01;
    since 11:42 died 12:02; since 11:39 died 12:03; since 11:52 died 12:05; since 11:53 died 12:06; since
    11:43 died 12:07; since 11:42 died 12:09; since 11:43 died 12:11; since 12:20 died 12:35; since 12:20
    died 12:36; since 16:47 died 17:13; since 16:35 died 17:14
  - drone since 2:48 died 2:57; since 8:22 died 9:40; since 8:28 died 9:43; since 2:43 died 12:59; since
    2:45 died 13:04; since 2:45 died 13:15
  - overlord since 7:01 died 12:27
  - mutalisk since 10:07 died 10:42; since 11:34 died 11:41; since 11:43 died 12:17; since 12:32 died
    12:39; since 12:41 died 12:54
  - scourge since 9:40 died 10:05; since 10:03 died 10:05; since 10:27 died 10:28; since 9:54 died 10:28;
    since 11:00 died 11:35; since 11:00 died 11:35; since 11:15 died 11:41; since 11:15 died 12:06; since
    11:07 died 12:33; since 11:07 died 12:33; since 12:25 died 12:47; since 12:43 died 12:48; since 12:41
    died 12:52; since 12:50 died 12:52; since 13:17 died 15:22; since 13:17 died 15:30
  looks:
  - 2:11 to 10:14
  - 11:35 to 11:55
  - 12:15 to 13:46
  contacts:
  - 2:11 to 2:21
  - 2:41 to 15:37
  - 15:57 to 17:38
