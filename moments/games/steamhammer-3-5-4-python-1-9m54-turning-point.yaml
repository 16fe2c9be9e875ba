version: 1
about: the last time that they were level
map: (4)Python
time: '9:54'
length: 0:45
opponent: Steamhammer 3.5
original:
  killed: 1575
  lost: 450
left_out:
- 'finished early: 2 mutalisks, 1 creep colony, 2 zerglings, 1 drone'
- 'undone and refunded: 1 zergling'
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 1408,3856
  minerals: 173
  gas: 99
  research:
  - metabolic boost
  units:
  - 3 zergling at 1312,3875 hp 26; 1466,3856; 1466,3856
  - 13 drone at 1259,3969 hp 10; 1259,3966 hp 38; 1307,3928 hp 32; 1259,3969; 1259,3883; 1327,3929 hp
    17; 1269,3894; 1317,3911 hp 29; 1291,3988; 1305,3881 hp 32; 1259,3723 hp 36; 1367,3548; 1338,3865
    hp 5
  - 5 overlord at 1408,3856; 1592,3884; 1334,3819; 1491,3797; 1391,3780
  - 6 mutalisk at 1139,3644 hp 118; 1528,3898; 1174,3679 hp 107; 1272,3734 hp 103; 1379,3877; 1313,3501
  - 2 scourge at 1243,3513; 1284,3512
  - hatchery at 1376,3504
  - lair at 1408,3856
  - spire at 1120,3904
  - spawning pool at 1136,3840
  - creep colony at 1312,3680
  - 2 sunken colony at 1408,4000 hp 164; 1344,4000
  - extractor at 1408,3680
theirs:
  start: 288,2800
  minerals: 467
  gas: 164
  research:
  - metabolic boost
  units:
  - 20 zergling at 2464,3824 hp 21; 1444,3933; 1453,3990; 1386,3949; 1851,3213 hp 34; 1453,4022 hp 13;
    1449,3974 hp 18; 1450,3958; 1402,3952 hp 15; 1434,3949; 1453,4006 hp 18; 1418,3952; 2186,3374; 2056,3876;
    3367,3274; 3334,3205; 2202,3713; 1984,3876; 2186,3756; 1469,4000 hp 32
  - 13 drone at 296,2667; 226,2791; 189,2859; 320,2667; 214,2851; 180,2834; 296,2744; 273,1828; 232,1739;
    235,2967; 227,1867; 209,1739; 347,1872
  - 6 overlord at 265,2184; 865,1780; 259,1838; 258,2770; 450,1912; 303,2115
  - 2 mutalisk at 1127,3478 hp 35; 356,2790
  - 2 scourge at 732,2743; 731,2753
  - hatchery at 288,2800
  - lair at 288,1872
  - spire at 320,2912
  - spawning pool at 432,2784
  - 2 extractor at 256,2624; 224,1696
neutrals:
- 1216,3792 left 844; 1216,3856 left 836; 1216,3920 left 868; 1248,4016 left 1052; 192,2960 left 892;
  96,2896 left 828; 96,2768 left 892; 96,2704 left 1004; 1248,3696 left 1052; 1216,3984 left 900; 128,2960
  left 940; 96,2928 left 1060; 1216,3728 left 980; 1184,3888 left 972; 64,2864 left 932; 64,2800 left
  932; 1184,3760 left 1188; 64,2736 left 1388; 1408,3680 left 3784; 256,2624 left 4272; 96,1936 left 1284;
  96,1904 left 1300; 96,1840 left 1388; 96,2000 left 1452; 224,1696 left 4944
known:
  opening: 9 pool expand
  plan: two base mutalisks
  stage: 3
  their_start: 288,2800
  units:
  - 15 zergling at 1453,3990 since 5:49; 1386,3949 since 6:18; 1444,3933 since 7:01; 1453,4022 hp 13 since
    7:21; 1402,3952 hp 15 since 8:13; 1450,3958 since 8:14; 1449,3974 hp 18 since 8:15; 1434,3949 since
    7:53; 1453,4006 hp 18 since 9:22; 1418,3952 since 9:23; 1469,4000 hp 32 since 9:29; 2424,3772 hp 17
    seen 9:44 since 3:33 missing; 1216,3024 hp 32 seen 9:47 since 6:48; 2212,3564 hp 34 seen 9:49 since
    9:22; 2221,3610 seen 9:46 since 9:29
  - 9 drone at 320,2721 seen 7:58 since 1:03 missing; 175,2794 seen 7:50 since 1:06 missing; 244,2382
    seen 7:43 since 1:06 missing; 296,2699 seen 7:58 since 1:07; 107,2827 seen 7:50 since 1:10; 296,2699
    seen 7:57 since 1:22 missing; 172,2897 seen 7:53 since 1:05 missing; 143,2836 seen 7:50 since 1:05;
    280,2880 seen 8:02 since 6:27
  - 5 overlord at 1753,3546 seen 6:39 since 1:12 missing; 482,2393 seen 4:12 since 3:21; 258,2770 seen
    7:58 since 4:18; 629,2489 seen 7:45 since 5:09 missing; 475,2617 seen 8:01 since 7:24
  - mutalisk at 1127,3478 hp 35 since 9:38
  - 2 hatchery at 288,2800 seen 8:06 since 1:01; 288,1872 hp 705 seen 2:56 since 1:09 unfinished
  - spire at 320,2912 hp 264 seen 8:06 since 6:55 unfinished
  - spawning pool at 432,2784 seen 9:43 since 1:02
  - extractor at 256,2624 seen 7:54 since 2:24
  killed:
  - zergling since 2:59 died 3:42; since 1:54 died 4:28; since 4:40 died 4:48; since 3:35 died 4:48; since
    2:52 died 4:49; since 3:49 died 4:49; since 2:15 died 4:49; since 4:39 died 4:50; since 1:40 died
    4:51; since 4:03 died 4:51; since 2:38 died 4:52; since 3:11 died 4:53; since 3:56 died 4:53; since
    4:23 died 4:54; since 2:47 died 4:55; since 2:15 died 4:56; since 1:26 died 4:56; since 4:47 died
    5:00; since 4:13 died 5:01; since 3:07 died 5:42; since 4:21 died 5:44; since 2:52 died 5:45; since
    2:24 died 5:45; since 4:20 died 5:46; since 2:10 died 5:46; since 4:58 died 5:47; since 4:51 died
    5:48; since 5:25 died 5:49; since 4:32 died 5:49; since 2:15 died 5:49; since 5:26 died 5:50; since
    5:27 died 5:52; since 4:50 died 6:42; since 5:24 died 6:44; since 4:38 died 6:45; since 5:01 died
    6:46; since 5:30 died 7:26; since 5:32 died 7:30; since 5:20 died 7:34; since 6:27 died 7:48; since
    4:47 died 8:11; since 6:03 died 8:15; since 5:47 died 8:15; since 6:13 died 8:16; since 6:28 died
    8:17; since 5:06 died 8:18; since 6:29 died 8:22; since 5:59 died 8:23; since 5:34 died 8:24; since
    6:41 died 9:10; since 5:15 died 9:11; since 6:30 died 9:12; since 8:14 died 9:13; since 7:21 died
    9:15; since 7:29 died 9:18; since 8:13 died 9:34; since 7:38 died 9:38; since 9:23 died 9:42; since
    5:44 died 9:44; since 8:12 died 9:45; since 9:22 died 9:46; since 7:10 died 9:46; since 7:29 died
    9:47; since 9:23 died 9:48; since 9:23 died 9:48; since 9:23 died 9:48; since 5:37 died 9:48; since
    7:33 died 9:48; since 7:01 died 9:49; since 9:22 died 9:49; since 6:13 died 9:50; since 9:20 died
    9:52; since 9:22 died 9:52; since 9:29 died 9:53
  - scourge since 9:41 died 9:44; since 9:40 died 9:44
  looks:
  - 1:00 to 8:03
  contacts:
  - 2:11 to 2:21
  - 2:41 to 9:54
