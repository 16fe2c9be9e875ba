version: 1
about: 18 zerglings against 3 sunken colonies, 2 scourge, 2 zerglings
map: (2)Destination
time: '9:20'
length: 0:45
opponent: Steamhammer 3.5
original:
  killed: 725
  lost: 375
left_out:
- 'finished early: 1 hatchery, 4 zerglings'
- 'undone and refunded: 2 mutalisks, 1 overlord, 1 drone, 1 extractor, 1 zergling'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 1056,272
  minerals: 550
  gas: 685
  research:
  - metabolic boost
  units:
  - 21 zergling at 1192,2972; 1306,2846; 1335,2813; 1328,2951; 1200,3082 hp 18; 1232,2579 hp 33; 1305,2968;
    1272,2685; 1296,2873; 1231,2893; 1251,2769 hp 33; 1200,3020; 1144,3036; 1379,2792; 1184,3062 hp 28;
    1272,2621 hp 27; 1287,2894; 1207,3046; 1167,2962; 1267,2743; 1223,3079
  - 27 drone at 907,378; 921,344; 907,276; 1090,219; 907,404; 1112,146; 2141,523; 1088,139; 2205,523;
    2141,679; 2091,523; 907,228; 960,191; 907,164; 2222,737; 2228,715; 2181,628; 2232,628; 875,276; 2205,628;
    2091,491; 875,235; 2228,564; 905,340; 2226,586; 936,404; 2203,523
  - 8 overlord at 1007,194; 1027,213; 982,240; 1127,191; 1167,256; 992,299; 1034,265; 1998,760
  - 9 mutalisk at 1085,2218 hp 107; 1024,2282 hp 97; 1090,2260 hp 16; 1073,2310 hp 117; 1099,2240 hp 115;
    1086,2301 hp 119; 1065,2207; 1103,1699; 1117,1520
  - 2 scourge at 1208,467; 1198,460
  - 3 hatchery at 2080,656 hp 877; 2816,1264; 1216,272
  - lair at 1056,272
  - evolution chamber at 1168,160
  - spire at 800,320
  - spawning pool at 1072,416
  - 2 sunken colony at 1984,672; 2016,800
  - 2 extractor at 1056,96; 2304,736
theirs:
  start: 2112,3824
  minerals: 190
  gas: 109
  research:
  - metabolic boost
  units:
  - 4 larva at 1916,3865; 2055,3824; 926,3433; 2045,3834
  - 6 zergling at 2055,3865; 2055,3865; 970,3380; 1932,3875; 1932,3875; 1111,3460
  - 16 drone at 2260,3956; 2292,3883; 2260,3897; 2144,3780; 2201,3789; 2260,3946; 2152,3691; 2273,3828;
    2127,3691; 2172,3869; 2191,3784; 2292,3804; 1003,3516; 2260,3956; 843,3516; 768,3424
  - 5 overlord at 1999,3379 hp 115; 2109,3888; 2179,3891; 2112,3874; 2180,3886
  - mutalisk at 1811,3131
  - 4 scourge at 1596,2504; 909,3479; 1599,2494; 926,3479
  - 2 hatchery at 1952,3824; 992,3472 hp 1004
  - lair at 2112,3824
  - evolution chamber at 1872,3712
  - spire at 2016,3936
  - spawning pool at 2096,3936
  - spore colony at 2176,3936
  - 5 sunken colony at 1024,3392; 1952,3712; 1120,3328; 2016,3712; 1088,3424
  - extractor at 2112,3648
neutrals:
- 2272,3984 left 860; 2304,3920 left 924; 2304,3952 left 660; 2304,3760 left 804; 864,208 left 908; 864,368
  left 820; 864,304 left 844; 2304,3856 left 732; 896,432 left 916; 896,112 left 980; 864,400 left 956;
  2304,3696 left 964; 2336,3888 left 1052; 2336,3824 left 1028; 2336,3792 left 1100; 832,272 left 1236;
  864,144 left 1020; 832,240 left 1108; 1056,96 left 3360; 2112,3648 left 3696; 2272,560 left 1228; 2048,496
  left 1164; 2272,656 left 1188; 2144,496 left 1172; 2304,624 left 1252; 2208,496 left 1212; 2304,592
  left 1380; 2304,736 left 4216; 2112,464 left 1404; 1024,3632 left 1460; 800,3504 left 1476; 1312,3856
  gone
known:
  opening: 9 pool expand
  plan: two base mutalisks
  stage: 3
  attacking: true
  their_start: 2112,3824
  units:
  - 14 drone at 2217,3868 seen 8:14 since 2:42; 2215,3788 seen 8:10 since 2:42; 2111,3724 seen 8:10 since
    2:43 missing; 2260,3956 seen 8:15 since 2:52; 2215,3874 seen 8:11 since 2:53 missing; 2184,3789 seen
    8:13 since 2:57; 2128,3780 seen 8:15 since 5:14; 2196,3888 seen 8:15 since 5:00; 1120,3488 seen 8:19
    since 4:04; 2184,3828 seen 8:15 since 5:29; 1355,3844 hp 32 seen 8:19 since 7:35; 2214,3869 seen 8:10
    since 5:39; 2184,3806 seen 8:11 since 5:58; 2154,3755 seen 8:13 since 5:39
  - 5 overlord at 1658,2232 hp 92 seen 8:19 since 1:20 missing; 2179,3891 seen 8:15 since 3:56; 2131,3869
    seen 8:15 since 5:09; 1709,3435 hp 183 seen 8:06 since 6:41; 2180,3886 seen 8:15 since 8:10
  - 2 scourge at 1599,2494 since 9:18; 1596,2504 since 9:18
  - 2 hatchery at 1952,3824 hp 1248 seen 8:15 since 2:42; 992,3472 hp 983 seen 8:23 since 2:49
  - lair at 2112,3824 seen 8:15 since 2:44
  - evolution chamber at 1872,3712 seen 8:15 since 2:46
  - spire at 2016,3936 seen 8:15 since 5:24
  - spawning pool at 2096,3936 seen 8:15 since 2:49
  - creep colony at 1024,3392 hp 149 seen 8:19 since 2:55 unfinished
  - spore colony at 2176,3936 seen 8:15 since 4:54
  - 3 sunken colony at 1952,3712 seen 8:15 since 2:38; 2016,3712 seen 8:15 since 4:21; 1088,3424 hp 400
    seen 8:19 since 5:43 unfinished
  - extractor at 2112,3648 seen 8:11 since 2:36
  killed:
  - zergling since 3:02 died 3:11; since 2:55 died 4:10; since 2:44 died 4:10; since 3:02 died 4:11; since
    3:07 died 5:02; since 3:37 died 5:25; since 3:45 died 5:27; since 3:02 died 5:28; since 4:01 died
    5:39; since 2:46 died 5:39; since 2:42 died 7:07; since 3:08 died 7:08; since 3:15 died 7:12; since
    2:42 died 7:17; since 5:11 died 7:20; since 4:15 died 7:21; since 4:36 died 7:22; since 3:25 died
    7:23; since 7:18 died 7:25; since 3:11 died 7:26; since 4:34 died 7:27; since 4:33 died 7:28; since
    7:18 died 7:29; since 4:09 died 7:30; since 4:58 died 7:30; since 5:05 died 7:32; since 4:40 died
    7:33; since 4:29 died 7:47; since 7:33 died 7:50; since 7:38 died 7:51; since 4:44 died 7:54; since
    7:34 died 7:55; since 7:33 died 7:57; since 7:53 died 8:05; since 8:03 died 8:07; since 4:26 died
    8:07; since 8:02 died 8:34; since 7:38 died 8:36; since 8:15 died 9:13; since 9:12 died 9:14
  - drone since 2:09 died 2:53
  - mutalisk since 7:40 died 7:52; since 7:57 died 8:05; since 8:16 died 9:09
  - scourge since 3:22 died 7:41; since 7:38 died 7:41; since 7:38 died 7:41; since 7:38 died 7:41; since
    7:38 died 7:43; since 7:40 died 7:43; since 8:07 died 8:11; since 7:44 died 8:11; since 8:09 died
    8:12; since 8:11 died 9:05
  looks:
  - 2:41 to 6:02
  - 7:13 to 8:13
  contacts:
  - 3:01 to 5:52
  - 6:12 to 6:23
  - 6:43 to 9:14
