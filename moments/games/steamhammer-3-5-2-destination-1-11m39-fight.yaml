version: 1
about: 8 zerglings, 1 mutalisk against 1 sunken colony, 1 spore colony
map: (2)Destination
time: '11:39'
length: 0:45
opponent: Steamhammer 3.5
original:
  killed: 525
  lost: 175
left_out:
- 'finished early: 4 hydralisks, 1 hatchery'
- 'undone and refunded: 3 hydralisks, 1 mutalisk'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 1056,272
  minerals: 290
  gas: 480
  research:
  - flyer carapace
  - metabolic boost
  units:
  - 7 larva at 2759,1296; 1060,547; 2062,707; 1110,552; 2759,1296; 1124,282; 1218,315
  - 22 zergling at 1047,3470; 1054,3446; 1943,3733; 1984,3749; 1031,3463 hp 30; 1057,3486; 1106,3437;
    1067,3427; 1911,3652 hp 25; 1080,3445 hp 29; 1038,3444; 1858,3738; 1288,3320; 1083,3472; 1959,3745;
    1926,3747; 1172,3084; 1978,3733; 1968,3674 hp 33; 1065,3462; 1496,3105; 1322,3271
  - 7 hydralisk at 1404,411; 2685,1235; 2080,707; 1041,546; 2106,706; 1124,282; 1196,323
  - 29 drone at 907,378; 980,326; 943,275; 907,340; 2141,523; 907,165; 2966,1290; 2228,587; 1112,228;
    2212,523; 1088,139; 2877,1300; 2940,1354; 2257,624; 2228,628; 875,276; 2185,629; 2092,579; 875,235;
    2228,692; 907,228; 2091,491; 2964,1364; 2964,1364; 2900,1225; 2964,1172; 2877,1304; 2954,1259; 907,139
  - 11 overlord at 1207,242; 1207,290; 1160,406; 1300,260; 1333,387; 1175,345; 1164,402; 1331,321; 1151,276;
    1352,391; 2509,1065
  - 12 mutalisk at 2806,2171 hp 36; 2793,2150 hp 49; 2804,2104; 1841,3673; 2778,2196 hp 75; 2775,2193;
    2826,2059 hp 94; 2909,1793; 2841,2010; 2801,2140; 2774,2179; 2774,2176
  - 4 scourge at 2955,1488; 2950,1462; 2960,1468; 2928,1473
  - 5 hatchery at 2080,656 hp 929; 1088,496; 2816,1264; 1216,272; 288,944
  - lair at 1056,272
  - hydralisk den at 1168,96
  - evolution chamber at 1168,160
  - spire at 800,320
  - spawning pool at 1072,416
  - 3 sunken colony at 1984,672; 2720,1248; 2016,800
  - 3 extractor at 1056,96; 2304,736; 2912,1088
theirs:
  start: 2112,3824
  minerals: 142
  gas: 320
  research:
  - metabolic boost
  units:
  - 4 larva at 1895,3865; 2051,3784; 2055,3784; 1949,3873
  - 7 drone at 2146,3755; 2260,3780; 2260,3900; 2104,3691; 2260,3956; 2260,3844; 2144,3711
  - 5 overlord at 2143,3871 hp 167; 2119,3927; 2147,3936; 2104,3909; 2171,3930
  - 4 scourge at 2866,1959; 2866,1957; 2860,1957; 2867,1955
  - hatchery at 1952,3824 hp 1206
  - lair at 2112,3824
  - evolution chamber at 1872,3712
  - spire at 2016,3936
  - spawning pool at 2096,3936
  - spore colony at 2176,3936
  - sunken colony at 2016,3712 hp 298
  - extractor at 2112,3648
neutrals:
- 2272,3984 left 756; 2304,3920 left 780; 2304,3952 left 492; 2304,3760 left 684; 864,208 left 748; 864,368
  left 556; 864,304 left 668; 2304,3856 left 564; 896,432 left 748; 896,112 left 828; 864,400 left 804;
  2304,3696 left 900; 2336,3888 left 980; 2336,3824 left 956; 2336,3792 left 1020; 832,272 left 1084;
  864,144 left 844; 832,240 left 956; 1056,96 left 2792; 2112,3648 left 3016; 2272,560 left 1076; 2048,496
  left 996; 2272,656 left 1036; 2144,496 left 1004; 2304,624 left 1124; 2208,496 left 1084; 2304,592 left
  1228; 2304,736 left 3728; 2112,464 left 1260; 1024,3632 left 1404; 800,3504 left 1436; 768,3424 left
  4920; 3008,1200 left 1428; 2912,1088 left 4848; 3008,1232 left 1412; 3008,1328 left 1420; 3040,1264
  left 1452; 3008,1392 left 1420; 3040,1360 left 1484; 3040,1296 left 1452; 1312,3856 gone
known:
  opening: 9 pool expand
  plan: two base mutalisks
  stage: 4
  attacking: true
  their_start: 2112,3824
  units:
  - 5 larva at 1895,3865 since 9:38; 2051,3784 since 10:27; 2000,3875 since 8:08; 2049,3789 since 9:40;
    2055,3784 since 10:51
  - egg at 1949,3873 since 11:22 unfinished
  - 8 drone at 2146,3755 since 2:42; 2144,3711 since 9:41; 2215,3788 seen 8:10 since 2:42 missing; 2051,3838
    seen 10:54 since 2:43 missing; 2174,3837 seen 10:38 since 5:00 missing; 2104,3691 seen 11:38 since
    5:29 missing; 1550,3746 seen 10:54 since 5:39 missing; 1552,3775 seen 10:54 since 5:39 missing
  - 5 overlord at 2143,3871 hp 167 since 1:20; 2104,3909 since 5:09; 2119,3927 since 6:41; 2159,3929 seen
    10:38 since 3:56; 2171,3930 seen 10:38 since 8:10
  - 4 scourge at 2866,1959 since 10:27; 2860,1957 since 10:51; 2866,1957 since 10:31; 2867,1955 since
    10:54
  - hatchery at 1952,3824 hp 1206 since 2:42
  - lair at 2112,3824 since 2:44
  - evolution chamber at 1872,3712 since 2:46
  - spire at 2016,3936 since 5:24
  - spawning pool at 2096,3936 since 2:49
  - spore colony at 2176,3936 seen 10:38 since 4:54
  - sunken colony at 2016,3712 hp 298 since 4:21
  - extractor at 2112,3648 since 2:36
  killed:
  - zergling since 3:02 died 3:11; since 2:55 died 4:10; since 2:44 died 4:10; since 3:02 died 4:11; since
    3:07 died 5:02; since 3:37 died 5:25; since 3:45 died 5:27; since 3:02 died 5:28; since 4:01 died
    5:39; since 2:46 died 5:39; since 2:42 died 7:07; since 3:08 died 7:08; since 3:15 died 7:12; since
    2:42 died 7:17; since 5:11 died 7:20; since 4:15 died 7:21; since 4:36 died 7:22; since 3:25 died
    7:23; since 7:18 died 7:25; since 3:11 died 7:26; since 4:34 died 7:27; since 4:33 died 7:28; since
    7:18 died 7:29; since 4:09 died 7:30; since 4:58 died 7:30; since 5:05 died 7:32; since 4:40 died
    7:33; since 4:29 died 7:47; since 7:33 died 7:50; since 7:38 died 7:51; since 4:44 died 7:54; since
    7:34 died 7:55; since 7:33 died 7:57; since 7:53 died 8:05; since 8:03 died 8:07; since 4:26 died
    8:07; since 8:02 died 8:34; since 7:38 died 8:36; since 8:15 died 9:13; since 9:12 died 9:14; since
    9:21 died 9:31; since 9:21 died 9:32; since 9:28 died 9:34; since 9:29 died 9:39; since 9:41 died
    9:49; since 9:34 died 9:49; since 9:36 died 9:49; since 9:34 died 9:50; since 7:58 died 9:50; since
    9:40 died 10:08; since 10:03 died 10:09; since 9:36 died 10:13; since 10:07 died 10:13; since 9:39
    died 10:14; since 10:11 died 10:36; since 10:36 died 10:40; since 10:50 died 11:14; since 11:07 died
    11:15; since 11:02 died 11:32; since 11:27 died 11:33
  - drone since 2:09 died 2:53; since 9:32 died 10:20; since 8:09 died 10:25; since 2:53 died 10:32; since
    7:35 died 10:32; since 9:39 died 10:47; since 5:14 died 10:48; since 5:53 died 10:48; since 2:57 died
    10:50; since 5:58 died 10:50
  - mutalisk since 7:40 died 7:52; since 7:57 died 8:05; since 8:16 died 9:09; since 8:10 died 9:29; since
    9:31 died 10:05; since 9:57 died 10:32; since 9:46 died 10:48
  - scourge since 3:22 died 7:41; since 7:38 died 7:41; since 7:38 died 7:41; since 7:38 died 7:41; since
    7:38 died 7:43; since 7:40 died 7:43; since 8:07 died 8:11; since 7:44 died 8:11; since 8:09 died
    8:12; since 8:11 died 9:05; since 9:22 died 9:24; since 9:22 died 9:24; since 9:18 died 10:29; since
    9:18 died 10:29; since 10:50 died 10:56; since 10:26 died 10:56
  looks:
  - 2:41 to 6:02
  - 7:13 to 8:13
  - 9:14 to 11:35
  contacts:
  - 3:01 to 5:52
  - 6:12 to 6:23
  - 6:43 to 11:35
