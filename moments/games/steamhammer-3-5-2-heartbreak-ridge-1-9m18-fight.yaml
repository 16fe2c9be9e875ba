version: 1
about: 11 mutalisks against 6 mutalisks, 17 zerglings, 2 scourge
map: (2)Heartbreak Ridge
time: '9:18'
length: 0:45
opponent: Steamhammer 3.5
original:
  killed: 2500
  lost: 1275
left_out:
- 'finished early: 1 mutalisk, 4 scourge, 1 overlord, 1 drone, 2 zerglings'
- 'undone and refunded: 2 drones, 1 overlord, 1 zergling'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,1840
  minerals: 137
  gas: 744
  research:
  - metabolic boost
  units:
  - 2 larva at 3559,904; 3808,1884
  - 10 zergling at 3603,887; 3621,859; 3208,1001; 3094,1065; 3216,1020 hp 20; 3144,1100; 3177,1036; 3200,1036;
    3242,984; 3144,1030
  - 20 drone at 3840,1707; 3956,1835; 3988,1859; 3909,1859; 3691,971; 3764,980; 3864,1792; 3956,1940;
    3864,1707; 3956,1707; 3648,838; 3906,1775; 3869,1859; 3764,900; 3648,865; 3624,811; 3678,930; 3988,1780;
    3559,928; 3952,1927
  - 8 overlord at 3694,754; 3855,1853; 3850,1872; 3833,1815; 3877,1788; 3892,1743; 3804,1881; 3817,1878
  - 13 mutalisk at 3382,1646; 3529,1587; 3411,1641; 3461,1571; 3381,1646; 3142,1061; 3479,1429; 3559,928;
    3477,1432; 3457,1552; 3501,1598; 3454,1548; 3491,1388
  - hatchery at 3616,944
  - lair at 3808,1840
  - evolution chamber at 3664,1984 hp 683
  - spire at 3744,1984 hp 443
  - spawning pool at 3824,1984
  - 2 spore colony at 3712,832; 3904,1824
  - 2 sunken colony at 3520,960; 3456,928 hp 137
  - 2 extractor at 3808,1664; 3584,768
theirs:
  start: 288,1232
  minerals: 203
  gas: 149
  research:
  - metabolic boost
  units:
  - 27 zergling at 2818,1373 hp 16; 2898,1376; 2601,1624; 2048,1552; 2657,1542; 2902,1343; 2851,1364 hp
    17; 2703,1492; 2569,1626; 2703,1523; 2777,1474 hp 11; 2776,1418; 2656,1602; 2779,1442; 2674,1571;
    2803,1422; 2788,206; 2748,1554; 2759,1498; 2755,247; 2588,1694; 568,2004; 593,2112; 308,1401; 308,1401;
    606,1957; 595,2140
  - 20 drone at 180,2900; 107,1252; 145,1125; 139,1227; 471,2280; 220,1223; 114,1172; 145,1268; 122,1252;
    139,1099; 344,1099; 328,1099; 471,2292; 304,1180; 496,2204; 414,2183; 107,1323; 139,1270; 395,2123;
    139,1387
  - 7 overlord at 257,1194; 216,1208; 612,2077; 451,2114; 219,1199; 242,1151; 260,1200
  - 7 mutalisk at 3091,1869 hp 70; 3101,1842 hp 91; 3143,1861; 3115,1844 hp 115; 3136,1884; 3127,1837;
    2036,1580
  - 6 scourge at 2640,1580; 268,1403; 268,1403; 2672,1593; 356,1222; 356,1222
  - 2 hatchery at 288,1360; 480,2160
  - lair at 288,1232
  - evolution chamber at 272,1472
  - spire at 448,1312
  - spawning pool at 432,1216
  - sunken colony at 448,1376
  - 2 extractor at 288,1056; 512,2336
neutrals:
- 96,1200 left 620; 128,1072 left 980; 4000,1968 left 908; 4000,1904 left 892; 4000,1808 left 908; 3968,1680
  left 980; 96,1360 left 796; 96,1296 left 740; 64,1232 left 948; 4032,1872 left 948; 4000,1712 left 980;
  96,1104 left 972; 64,1168 left 996; 4032,1840 left 1004; 4032,1776 left 1268; 64,1264 left 1020; 4032,1936
  left 1364; 64,1328 left 1004; 3808,1664 left 3352; 288,1056 left 3520; 3808,944 left 1164; 3808,816
  left 1292; 3808,880 left 1212; 3808,1008 left 1188; 3840,976 left 1388; 3840,912 left 1468; 3584,768
  left 4232; 288,2160 left 1404; 512,2336 left 4776; 288,2096 left 1476; 224,2928 gone
known:
  opening: 9 pool expand
  plan: two base mutalisks
  stage: 3
  their_start: 288,1232
  units:
  - 22 zergling at 3146,1124 seen 9:15 since 3:13 missing; 3134,1062 hp 15 seen 9:15 since 3:09 missing;
    3185,990 hp 16 seen 5:31 since 4:13 missing; 3144,1089 seen 9:13 since 3:38 missing; 2048,1552 seen
    6:13 since 4:48; 3147,1102 seen 9:15 since 5:14 missing; 3144,1061 seen 9:13 since 5:20 missing; 3145,1073
    hp 16 seen 9:15 since 5:56 missing; 3140,1059 seen 9:14 since 6:01 missing; 3153,1072 hp 9 seen 9:14
    since 7:28 missing; 3112,1063 hp 34 seen 9:14 since 8:03 missing; 3126,1089 seen 9:07 since 8:05 missing;
    3144,1090 seen 9:14 since 8:10 missing; 3113,1058 seen 9:13 since 8:17 missing; 2531,409 seen 9:14
    since 8:32; 3137,1062 seen 9:14 since 8:45 missing; 3147,1086 seen 9:14 since 8:48 missing; 3145,1121
    seen 9:13 since 8:49 missing; 3116,1061 seen 9:14 since 9:01 missing; 3167,1123 seen 9:06 since 9:03
    missing; 3146,1110 seen 9:14 since 9:03 missing; 2760,760 seen 9:14 since 9:09
  - 9 drone at 196,1163 seen 4:36 since 1:45; 331,1181 seen 4:40 since 2:40 missing; 304,1188 seen 4:41
    since 2:41 missing; 171,1190 seen 4:36 since 2:43 missing; 223,1252 seen 4:41 since 2:44; 227,1265
    seen 4:41 since 2:44; 206,1329 seen 4:39 since 2:45 missing; 139,1227 seen 4:36 since 2:45; 206,1329
    seen 4:37 since 2:46 missing
  - 4 overlord at 2478,1401 seen 6:32 since 1:16; 1784,1177 seen 5:47 since 2:37 missing; 1232,2091 seen
    6:26 since 3:44 missing; 564,2097 seen 7:29 since 7:21
  - 5 mutalisk at 3383,1887 hp 86 seen 9:04 since 6:48 missing; 3351,1910 seen 9:05 since 6:56; 3352,1918
    hp 110 seen 9:04 since 7:05; 3353,1910 seen 9:05 since 7:24; 3353,1917 hp 65 seen 9:04 since 7:51
  - 2 hatchery at 288,1360 seen 4:45 since 2:35; 480,2160 hp 1217 seen 7:29 since 2:42
  - lair at 288,1232 seen 4:45 since 2:35
  - spire at 448,1312 hp 260 seen 4:53 since 2:43 unfinished
  - spawning pool at 432,1216 seen 4:53 since 2:29
  - sunken colony at 448,1376 seen 4:53 since 2:30
  - extractor at 288,1056 seen 4:41 since 2:42
  killed:
  - zergling since 3:13 died 4:46; since 3:18 died 4:48; since 2:40 died 4:58; since 3:25 died 5:25; since
    2:55 died 5:28; since 2:42 died 5:38; since 5:20 died 5:41; since 3:30 died 5:58; since 5:00 died
    8:04; since 4:19 died 8:06; since 4:08 died 8:06; since 4:22 died 8:07; since 3:47 died 8:09; since
    6:00 died 8:10; since 4:28 died 8:11; since 5:10 died 8:12; since 8:06 died 8:13; since 3:52 died
    8:14; since 7:27 died 8:14; since 3:02 died 8:14; since 4:04 died 8:15; since 8:17 died 9:08
  - scourge since 7:55 died 8:04; since 3:16 died 8:40; since 8:47 died 8:53; since 8:47 died 8:54; since
    8:45 died 8:58; since 8:45 died 8:59; since 8:59 died 9:04; since 8:59 died 9:04
  looks:
  - 2:31 to 4:42
  - 7:13 to 7:23
  contacts:
  - 3:11 to 3:51
  - 4:12 to 4:22
  - 4:42 to 7:03
  - 7:23 to 9:14
