version: 1
about: 4 mutalisks against 1 mutalisk, 1 sunken colony, 1 spore colony
map: (2)Destination
time: '8:00'
length: 0:45
opponent: Steamhammer 3.5
original:
  killed: 475
  lost: 400
left_out:
- 'finished early: 4 scourge, 1 overlord, 1 evolution chamber, 3 zerglings'
- 'undone and refunded: 2 mutalisks, 1 sunken colony'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 1056,272
  minerals: 431
  gas: 592
  research:
  - metabolic boost
  units:
  - 15 zergling at 1528,1721; 1512,1244; 1497,2021; 1766,2184 hp 9; 1488,1992; 1396,2823; 1018,1281; 1496,1920
    hp 20; 1568,2216; 1560,2255; 429,2887; 1768,1293; 2070,1347; 1123,280; 1123,280
  - 23 drone at 907,378; 907,340; 907,276; 1096,154; 907,404; 1112,209; 2141,612; 1088,139; 2205,523;
    2141,651; 2141,679; 2091,523; 984,228; 907,139; 907,164; 2228,715; 2220,687; 2141,628; 2260,628; 875,276;
    2260,587; 2091,513; 875,235
  - 7 overlord at 1307,1272; 1837,666; 983,237; 1127,191; 1151,245; 983,306; 2080,697
  - 5 mutalisk at 1467,3685 hp 97; 1432,3730 hp 76; 1276,3445; 1311,3544; 1315,3621
  - 2 hatchery at 2080,656 hp 848; 1216,272
  - lair at 1056,272
  - evolution chamber at 1168,160
  - spire at 800,320
  - spawning pool at 1072,416
  - 2 sunken colony at 1984,672; 2016,800 hp 276
  - 2 extractor at 1056,96; 2304,736
theirs:
  start: 2112,3824
  minerals: 189
  gas: 51
  research:
  - metabolic boost
  units:
  - 4 zergling at 1853,2486 hp 4; 1324,3251 hp 2; 2051,3825; 1088,3219 hp 26
  - 17 drone at 2260,3953; 2292,3883; 2274,3787; 1981,3775; 2260,3897; 2153,3738; 2292,3787; 2260,3956;
    2173,3868; 2168,3731; 2254,3832; 2144,3691; 2260,3870; 1117,3578 hp 31; 2213,3787; 2292,3804; 1355,3844
    hp 25
  - 5 overlord at 1550,1874 hp 85; 1614,3387 hp 180; 2181,3885; 2131,3869; 2181,3878
  - mutalisk at 1621,3779
  - 4 scourge at 992,3513; 992,3513; 1970,3883; 1970,3883
  - 2 hatchery at 1952,3824; 992,3472 hp 974
  - lair at 2112,3824
  - evolution chamber at 1872,3712
  - spire at 2016,3936
  - spawning pool at 2096,3936
  - creep colony at 2016,3712
  - spore colony at 2176,3936
  - sunken colony at 1952,3712
  - extractor at 2112,3648
neutrals:
- 2272,3984 left 924; 2304,3920 left 1012; 2304,3952 left 820; 2304,3760 left 972; 864,208 left 1004;
  864,368 left 932; 864,304 left 940; 2304,3856 left 900; 896,432 left 1004; 896,112 left 1068; 864,400
  left 1044; 2304,3696 left 964; 2336,3888 left 1132; 2336,3824 left 1116; 2336,3792 left 1188; 832,272
  left 1324; 864,144 left 1108; 832,240 left 1188; 1056,96 left 3776; 2112,3648 left 4104; 2272,560 left
  1300; 2048,496 left 1260; 2272,656 left 1284; 2144,496 left 1276; 2304,624 left 1340; 2208,496 left
  1300; 2304,592 left 1468; 2304,736 left 4576; 2112,464 left 1492; 1312,3856 gone
known:
  opening: 9 pool expand
  plan: two base mutalisks
  stage: 2
  attacking: true
  their_start: 2112,3824
  units:
  - larva at 1003,3533 since 7:58
  - egg at 992,3513 hp 199 since 7:44 unfinished
  - 3 zergling at 1324,3251 hp 2 since 7:38; 1088,3219 hp 26 since 7:53; 1808,2437 hp 2 seen 7:57 since
    4:26
  - 15 drone at 1355,3844 hp 25 since 7:35; 1117,3578 hp 31 since 5:43; 2292,3883 seen 5:56 since 2:42;
    2128,3722 seen 6:08 since 2:42; 2173,3788 seen 6:05 since 2:43; 2190,3881 seen 5:59 since 2:52; 2217,3868
    seen 5:59 since 2:53; 2249,3944 seen 5:55 since 2:55; 2152,3691 seen 6:09 since 2:57; 2200,3861 seen
    6:00 since 4:21; 2184,3787 seen 6:03 since 4:54; 2152,3691 seen 6:08 since 5:14; 2260,3929 seen 5:56
    since 5:00; 2187,3882 seen 5:59 since 4:04; 2259,3875 seen 5:56 since 5:29
  - 4 overlord at 1550,1874 hp 85 since 1:20; 1614,3387 hp 180 since 6:41; 2008,3749 seen 7:39 since 3:56;
    2040,2807 seen 6:48 since 5:09 missing
  - mutalisk at 1621,3779 since 7:57
  - 2 hatchery at 992,3472 hp 974 since 2:49; 1952,3824 seen 7:58 since 2:42
  - lair at 2112,3824 seen 6:05 since 2:44
  - evolution chamber at 1872,3712 seen 7:58 since 2:46
  - spire at 2016,3936 hp 154 seen 6:00 since 5:24 unfinished
  - spawning pool at 2096,3936 seen 6:00 since 2:49
  - sunken colony at 1952,3712 seen 7:58 since 2:38
  - extractor at 2112,3648 seen 6:13 since 2:36
  killed:
  - zergling since 3:02 died 3:11; since 2:55 died 4:10; since 2:44 died 4:10; since 3:02 died 4:11; since
    3:07 died 5:02; since 3:37 died 5:25; since 3:45 died 5:27; since 3:02 died 5:28; since 4:01 died
    5:39; since 2:46 died 5:39; since 2:42 died 7:07; since 3:08 died 7:08; since 3:15 died 7:12; since
    2:42 died 7:17; since 5:11 died 7:20; since 4:15 died 7:21; since 4:36 died 7:22; since 3:25 died
    7:23; since 7:18 died 7:25; since 3:11 died 7:26; since 4:34 died 7:27; since 4:33 died 7:28; since
    7:18 died 7:29; since 4:09 died 7:30; since 4:58 died 7:30; since 5:05 died 7:32; since 4:40 died
    7:33; since 4:29 died 7:47; since 7:33 died 7:50; since 7:38 died 7:51; since 4:44 died 7:54; since
    7:34 died 7:55; since 7:33 died 7:57
  - drone since 2:09 died 2:53
  - mutalisk since 7:40 died 7:52
  - scourge since 3:22 died 7:41; since 7:38 died 7:41; since 7:38 died 7:41; since 7:38 died 7:41; since
    7:38 died 7:43; since 7:40 died 7:43
  looks:
  - 2:41 to 6:02
  - 7:13 to 7:53
  contacts:
  - 3:01 to 5:52
  - 6:12 to 6:23
  - 6:43 to 7:53
