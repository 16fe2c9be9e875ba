version: 1
about: the last time that they were level
map: (4)Jade
time: '7:54'
length: 0:45
opponent: Steamhammer 3.5
original:
  killed: 500
  lost: 0
left_out:
- 'finished early: 2 mutalisks, 1 drone'
- 'undone and refunded: 1 spire, 1 mutalisk, 1 drone, 1 zergling'
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 288,272
  minerals: 134
  gas: 158
  research:
  - metabolic boost
  units:
  - 3 zergling at 378,554 hp 33; 284,440; 451,490
  - 18 drone at 206,313; 329,195; 202,234; 344,170; 139,228; 139,412; 189,299; 107,235; 163,276; 206,306;
    181,180; 320,139; 107,331; 427,323; 139,348; 139,171; 139,139; 139,301
  - 5 overlord at 498,411; 307,3477; 432,400; 337,209; 383,285
  - 5 mutalisk at 427,2688; 391,2687; 206,492; 211,280; 385,323
  - hatchery at 416,272 hp 1112
  - lair at 288,272
  - spire at 384,192
  - spawning pool at 272,416
  - 2 sunken colony at 192,384 hp 216; 192,448 hp 279
  - extractor at 288,96
theirs:
  start: 320,3792
  minerals: 303
  gas: 416
  research:
  - metabolic boost
  units:
  - larva at 378,3812
  - 28 zergling at 1184,240; 890,466; 1016,444; 1163,557; 998,436; 906,449 hp 19; 928,424 hp 16; 1086,482;
    1257,656; 1233,627; 953,421 hp 33; 2916,728; 1113,477; 1277,821; 2788,542; 1194,587; 1264,858; 1137,532;
    1299,887; 1286,689; 1275,745; 745,2854; 462,2705 hp 30; 1370,2327; 263,2873; 416,2664 hp 9; 421,2785
    hp 27; 313,2809
  - 11 drone at 171,3796; 352,3659; 247,3774; 448,3776; 192,3924; 376,3748; 171,3924; 352,3659; 171,3684;
    107,2763; 139,3746
  - 4 overlord at 157,848; 553,2510; 288,3740; 192,2762
  - hatchery at 320,3792
  - lair at 288,2800 hp 1789
  - spawning pool at 304,3904
  - extractor at 320,3616
neutrals:
- 96,208 left 996; 96,304 left 964; 96,368 left 924; 96,400 left 1004; 160,3952 left 996; 128,3920 left
  1020; 128,3888 left 996; 128,3824 left 1004; 128,3696 left 1004; 128,112 left 1052; 96,144 left 1116;
  128,3664 left 1100; 64,272 left 1236; 64,336 left 1092; 96,3792 left 1364; 96,3728 left 1180; 64,240
  left 1108; 96,3856 left 1164; 288,96 left 4040; 320,3616 left 4432; 96,2736 left 1428
known:
  opening: 9 pool expand
  plan: two base mutalisks
  stage: 2
  attacking: true
  their_start: 320,3792
  units:
  - larva at 386,3743 since 7:38
  - 2 egg at 298,2843 since 7:49 unfinished; 378,3812 since 7:52 unfinished
  - 27 zergling at 416,2664 hp 9 since 7:43; 462,2705 hp 30 since 7:40; 421,2785 hp 27 since 7:47; 263,2873
    since 7:40; 313,2809; 1184,338 seen 7:29 since 3:32; 890,466 since 4:52; 926,436 seen 7:53 since 5:15
    missing; 906,449 hp 18 since 5:49; 992,436 seen 7:49 since 6:03; 992,417 seen 7:50 since 6:12; 927,436
    seen 7:53 since 6:12 missing; 927,436 hp 16 since 6:14; 932,432 seen 7:53 since 5:58; 574,3515 seen
    6:20 since 6:18 missing; 931,434 hp 33 since 6:40; 927,436 hp 34 seen 7:53 since 6:41 missing; 994,436
    seen 7:49 since 6:41; 995,436 seen 7:48 since 6:26; 1031,451 seen 7:45 since 6:50; 968,436 seen 7:50
    since 6:41; 1021,446 seen 7:46 since 7:29; 696,2788 seen 7:48 since 7:37; 932,430 seen 7:53 since
    7:41; 994,435 seen 7:49 since 7:42; 678,2810 since 7:24; 993,429 seen 7:48 since 7:42
  - 10 drone at 352,3659 since 4:35; 247,3774 since 4:36; 376,3748 since 4:42; 171,3684 since 6:12; 139,3746
    since 6:55; 352,3659 seen 7:53 since 4:32 missing; 171,3796 since 4:38; 186,3882 seen 7:53 since 4:40;
    247,3880 seen 7:52 since 4:45; 175,2761 seen 7:52 since 7:40 missing
  - 4 overlord at 157,848 since 2:17; 288,3740 since 4:16; 553,2510 since 4:44; 192,2762 since 4:23
  - hatchery at 320,3792 since 4:35
  - lair at 288,2800 hp 1789 since 3:45
  - spire at 448,3776 hp 140 since 4:40 unfinished
  - spawning pool at 304,3904 since 4:42
  - extractor at 320,3616 since 4:27
  killed:
  - zergling since 2:45 died 3:12; since 2:44 died 4:34; since 2:44 died 4:40; since 3:34 died 4:40; since
    3:33 died 4:42; since 3:33 died 4:43; since 4:03 died 4:43; since 2:45 died 4:46; since 4:36 died
    4:47; since 4:15 died 4:49; since 4:36 died 4:53; since 4:19 died 4:53; since 2:46 died 4:55; since
    3:59 died 4:56; since 4:19 died 4:58; since 4:26 died 4:58; since 4:36 died 4:58; since 2:59 died
    4:59; since 3:54 died 5:00; since 2:46 died 5:01; since 4:03 died 5:02; since 4:50 died 5:52; since
    4:26 died 5:53; since 5:14 died 5:54; since 5:14 died 5:56; since 5:28 died 5:56; since 4:37 died
    5:57; since 5:06 died 6:14; since 4:08 died 6:17; since 4:37 died 6:17; since 4:38 died 6:18; since
    5:59 died 6:20; since 2:59 died 6:21; since 5:02 died 6:21; since 5:21 died 6:24; since 4:47 died
    6:43; since 3:50 died 6:45; since 6:15 died 6:46; since 5:34 died 6:47; since 5:30 died 6:48; since
    5:30 died 6:49; since 6:40 died 6:50; since 5:45 died 6:51; since 5:44 died 6:53; since 7:00 died
    7:42; since 4:23 died 7:44; since 7:09 died 7:46; since 7:29 died 7:48; since 7:36 died 7:50; since
    7:28 died 7:53
  looks:
  - 3:41 to 7:53
  contacts:
  - 2:41 to 7:53
