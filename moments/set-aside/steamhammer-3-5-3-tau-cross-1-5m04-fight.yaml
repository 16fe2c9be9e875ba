version: 1
about: 16 zerglings against 19 zerglings
map: (3)Tau Cross
time: '5:04'
length: 0:45
opponent: Steamhammer 3.5
set_aside: true
original:
  killed: 600
  lost: 700
left_out:
- 'finished early: 1 lair, 1 creep colony, 3 zerglings'
- 'undone and refunded: 1 overlord, 2 zerglings'
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3040,3824
  minerals: 95
  gas: 88
  research:
  - metabolic boost
  units:
  - 17 zergling at 3103,3949; 3057,3862; 2990,3867; 3142,3884; 2950,3768 hp 33; 2975,3924 hp 20; 3040,3909;
    2983,3851; 2983,3780; 2931,3885; 3081,3933; 2929,3851; 2888,3788; 3029,3861; 3068,3780 hp 34; 2974,3831;
    2905,3867
  - 7 drone at 3189,3725; 3100,3956; 3114,3867; 3115,3780; 3188,3796; 3220,3851; 3188,3892
  - 3 overlord at 2470,2927; 312,1346; 2031,3580
  - lair at 3040,3824
  - spawning pool at 3056,3712
  - creep colony at 3136,3744
  - extractor at 2816,3808 hp 307
theirs:
  start: 288,1456
  minerals: 157
  gas: 20
  research:
  - metabolic boost
  units:
  - 31 zergling at 2720,3784; 2502,3777 hp 20; 2670,3828; 2731,3813; 2732,3841; 2639,3853; 2697,3784 hp
    25; 2685,3860; 2666,3844 hp 33; 2693,3836; 2677,3804; 2702,3860; 2727,3762; 2738,3793; 2700,3804 hp
    33; 2598,3822; 2709,3820; 2399,3746; 1944,3595; 2621,3833; 1725,2707; 2609,3861; 1254,1174; 1696,3664;
    2008,3658; 576,567; 347,1456; 347,1456; 699,2503; 1279,1199; 628,499
  - 7 drone at 206,1520; 139,1524; 235,1524; 146,1500; 149,1413; 139,1348; 107,1460
  - 3 overlord at 3096,3254; 2001,3462; 750,794
  - 2 hatchery at 288,1456; 512,464
  - spawning pool at 432,1440
  - extractor at 288,1280
neutrals:
- 96,1488 left 1156; 128,1616 left 1172; 192,1616 left 1156; 3232,3824 left 1156; 3232,3920 left 1228;
  3136,3984 left 1172; 96,1552 left 1132; 3232,3760 left 1188; 96,1328 left 1236; 64,1424 left 1244; 3232,3952
  left 1172; 3200,3984 left 1236; 64,1456 left 1244; 64,1520 left 1404; 3264,3856 left 1348; 3232,3696
  left 1300; 64,1360 left 1436; 3264,3792 left 1380; 2816,3808 left 4712; 288,1280 left 4880
known:
  opening: 9 pool expand
  plan: two base mutalisks
  stage: 1
  their_start: 288,1456
  units:
  - 2 egg at 347,1456 since 4:48 unfinished; 346,1456 since 5:03 unfinished
  - 25 zergling at 2502,3777 hp 20 since 2:45; 2720,3784 since 2:45; 2670,3828 since 3:18; 2731,3813 since
    3:25; 2732,3841 since 3:25; 2697,3784 hp 25 since 3:37; 2685,3860 since 4:16; 2639,3853 since 4:16;
    2677,3804 since 4:17; 2727,3762 since 4:17; 2666,3844 hp 33 since 4:17; 2738,3793 since 4:24; 2693,3836
    since 4:26; 2598,3822 since 4:33; 2609,3861 since 4:33; 2702,3860 since 4:38; 2709,3820 since 4:38;
    1944,3595 since 4:34; 2621,3833 since 4:38; 2700,3804 hp 33 since 4:39; 2008,3658 since 4:39; 2399,3746
    since 4:54; 360,1036 seen 4:56 since 4:34 missing; 360,1032 seen 4:56 since 4:53 missing; 1696,3664
    seen 5:02 since 4:56 missing
  - 7 drone at 235,1524 since 4:37; 139,1348 since 4:40; 139,1524 since 4:41; 206,1520 since 4:42; 149,1413
    since 4:42; 146,1500 since 4:43; 107,1460 since 4:44
  - 2 overlord at 2001,3462 since 3:39; 3249,1976 seen 3:59 since 2:42
  - hatchery at 288,1456 since 4:33
  - spawning pool at 432,1440 since 4:29
  - extractor at 288,1280 since 4:40
  killed:
  - zergling since 2:45 died 2:47; since 2:47 died 2:52; since 2:46 died 3:12; since 2:46 died 3:13; since
    3:13 died 4:14; since 3:18 died 4:18; since 3:13 died 4:19; since 3:44 died 4:30; since 4:15 died
    4:34
  - drone since 2:15 died 2:27
  looks:
  - 4:32 to 5:02
  contacts:
  - 2:41 to 5:02
