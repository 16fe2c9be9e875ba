version: 1
about: the last time that we were level
map: (4)Fighting Spirit
time: '5:44'
length: 0:45
opponent: Steamhammer 3.5
original:
  killed: 125
  lost: 1125
left_out:
- 'undone and refunded: 3 zerglings'
- 'finished early: 2 zerglings'
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,3792
  minerals: 136
  gas: 168
  research:
  - metabolic boost
  units:
  - 3 larva at 3751,3772; 3751,3792; 3583,2924
  - 4 zergling at 3816,3386 hp 27; 3732,3823; 3767,3219; 3750,3823
  - 11 drone at 3937,3836; 3896,3836; 3732,2945 hp 11; 3876,3836; 3956,3749; 3988,3732; 3950,3862; 3844,3836;
    3674,2892; 3956,3723; 3696,2781
  - 4 overlord at 3709,288; 3472,2800; 3152,2800; 3699,3208
  - hatchery at 3584,2864 hp 1205
  - lair at 3808,3792
  - spawning pool at 3856,3936
  - extractor at 3808,3616
theirs:
  start: 3808,272
  minerals: 327
  gas: 20
  research:
  - metabolic boost
  units:
  - 24 zergling at 2464,3824; 3707,2965; 3702,2946 hp 31; 3568,2944 hp 14; 3120,2708 hp 5; 3651,2944 hp
    27; 3419,2819; 3584,2944 hp 30; 3686,2930; 3630,2960; 3546,2935; 3669,2953; 3703,2992; 3534,2820;
    3607,2944 hp 17; 3293,2839; 2880,1090; 3448,2822; 2839,538; 3111,2740; 3751,272; 3751,272; 2898,915;
    2857,538
  - 8 drone at 3956,380; 3927,378; 3869,267; 3868,228; 3956,316; 3983,275; 3952,342; 3946,212
  - 4 overlord at 3146,3042; 3462,2863; 2422,816; 3690,544
  - 2 hatchery at 3808,272; 2880,464
  - spawning pool at 3664,256
  - extractor at 3808,96
neutrals:
- 4000,240 left 1212; 4000,176 left 1132; 4000,304 left 1076; 4000,3824 left 1076; 4000,3696 left 1172;
  4000,3760 left 1124; 4000,3888 left 1140; 4000,400 left 1084; 4000,368 left 1140; 4000,3920 left 1260;
  3968,432 left 1204; 3968,3952 left 1212; 4032,336 left 1388; 4032,272 left 1244; 4032,208 left 1196;
  4032,3792 left 1356; 4032,3856 left 1180; 4032,3728 left 1308; 3808,3616 left 4632; 3808,96 left 4880;
  3776,2864 left 1476; 3776,2736 left 1468; 3776,2960 left 1492
known:
  opening: 9 pool expand
  plan: two base mutalisks
  stage: 1
  their_start: 3808,272
  units:
  - egg at 3751,272 since 5:31 unfinished
  - 20 zergling at 3568,2944 hp 14 since 3:31; 3707,2965 since 3:21; 3702,2946 hp 31 since 4:06; 3120,2708
    hp 5 since 4:07; 3651,2944 hp 27 since 3:50; 3419,2819 since 4:04; 3630,2960 since 4:38; 3584,2944
    hp 30 since 5:04; 3686,2930 since 5:06; 3546,2935 since 4:48; 3607,2944 hp 17 since 5:07; 3534,2820
    since 5:02; 3448,2822 since 5:21; 3703,2992 since 5:23; 3669,2953 since 5:28; 3293,2839 since 5:42;
    3111,2740 since 5:42; 2998,2545 seen 4:07 since 3:07 missing; 3402,343 seen 5:38 since 5:17 missing;
    3408,380 seen 5:39 since 5:36 missing
  - 8 drone at 3956,380 since 2:34; 3983,275 since 2:35; 3868,228 since 2:35; 3952,342 since 2:36; 3956,316
    since 2:36; 3946,212 since 2:38; 3869,267 since 2:41; 3927,378 since 2:41
  - 4 overlord at 3462,2863 since 4:35; 3690,544 since 4:34; 3146,3042 since 5:21; 3385,198 seen 4:21
    since 3:36
  - hatchery at 3808,272 since 2:36
  - spawning pool at 3664,256 since 2:38
  - extractor at 3808,96 since 2:46
  killed:
  - zergling since 2:52 died 3:05; since 2:52 died 3:06; since 2:51 died 3:08; since 2:41 died 3:12; since
    2:45 died 5:00; since 2:42 died 5:06; since 2:38 died 5:07; since 2:39 died 5:07; since 2:53 died
    5:10; since 5:02 died 5:27; since 3:40 died 5:28; since 4:09 died 5:30; since 4:47 died 5:30; since
    2:58 died 5:31; since 3:12 died 5:32; since 5:06 died 5:32; since 4:19 died 5:32; since 5:08 died
    5:32; since 5:09 died 5:33; since 2:51 died 5:33; since 5:09 died 5:34; since 2:41 died 5:36; since
    5:28 died 5:36; since 5:24 died 5:39; since 2:52 died 5:40; since 4:24 died 5:40
  looks:
  - 2:31 to 5:42
  contacts:
  - 2:41 to 5:42
