version: 1
about: the last time that they were level
map: (2)Heartbreak Ridge
time: '9:40'
length: 0:45
opponent: Steamhammer 3.5
original:
  killed: 1950
  lost: 825
left_out:
- 'finished early: 4 scourge, 1 mutalisk, 1 overlord'
- 'undone and refunded: 2 scourge, 1 creep colony'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,1840
  minerals: 274
  gas: 893
  research:
  - metabolic boost
  units:
  - 8 zergling at 3380,956; 3470,957; 3297,981 hp 29; 3216,1020; 3488,956; 2948,1123 hp 16; 3559,981;
    3235,987 hp 31
  - 23 drone at 3840,1707; 3923,1859; 3988,1859; 3950,1871; 3677,971; 3691,980; 3800,1707; 3888,1878;
    3840,1795; 3871,1786; 3624,870; 3911,1769; 3924,1859; 3742,898; 3584,811; 3624,836; 3019,201; 3988,1780;
    3677,931; 3988,1931; 3734,917; 3796,980; 3619,1391
  - 8 overlord at 3694,754; 3856,1860; 3846,1874; 3833,1815; 3877,1788; 3892,1743; 3952,1886; 3819,1882
  - 9 mutalisk at 2264,1770 hp 35; 2287,1870 hp 59; 2298,1835 hp 99; 2316,1780 hp 91; 2314,1770 hp 110;
    2381,1766 hp 108; 2327,1804 hp 50; 2302,1797 hp 116; 2381,1774
  - 2 scourge at 3556,927; 3556,927
  - hatchery at 3616,944
  - lair at 3808,1840
  - evolution chamber at 3664,1984 hp 691
  - spire at 3744,1984 hp 451
  - spawning pool at 3824,1984
  - 2 spore colony at 3712,832; 3904,1824
  - 2 sunken colony at 3520,960; 3456,928 hp 145
  - 2 extractor at 3808,1664; 3584,768
theirs:
  start: 288,1232
  minerals: 174
  gas: 190
  research:
  - metabolic boost
  units:
  - 22 zergling at 2093,2080 hp 6; 2864,1298 hp 5; 1994,1552; 2020,2171 hp 6; 2866,1230; 2962,1152 hp
    27; 2859,1317 hp 24; 2934,1198; 2958,1188 hp 32; 2856,1269 hp 22; 2900,1044; 2920,1160 hp 25; 2845,1247
    hp 22; 2952,1055; 2900,1232; 2875,864; 2823,1241; 1926,1508; 2964,1078; 2969,1118 hp 21; 2846,1340;
    1682,2853
  - 21 drone at 180,2900; 107,1252; 192,1216; 125,1227; 471,2204; 170,1252; 206,1178; 201,1251; 117,1251;
    139,1099; 328,1188; 320,1099; 471,2292; 303,1099; 496,2292; 331,2187; 107,1323; 128,1268; 331,2123;
    139,1387; 139,1131
  - 8 overlord at 256,1199; 211,1366; 487,2098; 451,2114; 198,1350; 254,1283; 299,1319; 288,1411
  - 5 mutalisk at 2355,1908 hp 87; 2187,1871 hp 4; 2269,1956 hp 5; 2109,1748 hp 7; 539,2160
  - 2 scourge at 288,1402; 288,1402
  - 2 hatchery at 288,1360; 480,2160
  - lair at 288,1232
  - evolution chamber at 272,1472
  - spire at 448,1312
  - spawning pool at 432,1216
  - sunken colony at 448,1376
  - 2 extractor at 288,1056; 512,2336
neutrals:
- 96,1200 left 572; 128,1072 left 964; 4000,1968 left 884; 4000,1904 left 868; 4000,1808 left 884; 3968,1680
  left 956; 96,1360 left 772; 96,1296 left 700; 64,1232 left 924; 4032,1872 left 924; 4000,1712 left 964;
  96,1104 left 948; 64,1168 left 972; 4032,1840 left 980; 4032,1776 left 1244; 64,1264 left 996; 4032,1936
  left 1348; 64,1328 left 980; 3808,1664 left 3248; 288,1056 left 3416; 3808,944 left 1140; 3808,816 left
  1276; 3808,880 left 1188; 3808,1008 left 1164; 3840,976 left 1388; 3840,912 left 1468; 3584,768 left
  4128; 288,2160 left 1380; 512,2336 left 4688; 288,2096 left 1452; 224,2928 gone
known:
  opening: 9 pool expand
  plan: two base mutalisks
  stage: 3
  attacking: true
  their_start: 288,1232
  units:
  - 20 zergling at 2864,1298 hp 5 since 3:13; 2866,1230 since 6:01; 2934,1198 since 8:03; 2958,1188 hp
    32 since 8:17; 2900,1044 since 8:32; 2962,1152 hp 27 since 8:45; 2856,1269 hp 22 since 8:48; 2859,1317
    hp 24 since 8:49; 2845,1247 hp 22 since 9:01; 2920,1160 hp 25 since 9:03; 2952,1055 since 9:09; 2969,1118
    hp 21 since 9:32; 2900,1232 since 9:33; 2823,1241 since 9:35; 2846,1340 since 9:35; 2964,1078 since
    9:39; 2122,2050 hp 6 since 3:09 missing; 3185,990 hp 16 seen 5:31 since 4:13 missing; 2048,1552 seen
    6:13 since 4:48 missing; 2344,1847 hp 3 seen 9:32 since 5:20 missing
  - 9 drone at 196,1163 seen 4:36 since 1:45; 331,1181 seen 4:40 since 2:40 missing; 304,1188 seen 4:41
    since 2:41 missing; 171,1190 seen 4:36 since 2:43 missing; 223,1252 seen 4:41 since 2:44; 227,1265
    seen 4:41 since 2:44; 206,1329 seen 4:39 since 2:45 missing; 139,1227 seen 4:36 since 2:45; 206,1329
    seen 4:37 since 2:46 missing
  - 4 overlord at 2478,1401 seen 6:32 since 1:16 missing; 1784,1177 seen 5:47 since 2:37 missing; 1232,2091
    seen 6:26 since 3:44 missing; 564,2097 seen 7:29 since 7:21
  - 4 mutalisk at 2355,1908 hp 87 since 6:56; 2187,1871 hp 4 since 7:05; 2269,1956 hp 5 since 7:24; 2109,1748
    hp 7 since 9:23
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
    8:14; since 7:27 died 8:14; since 3:02 died 8:14; since 4:04 died 8:15; since 8:17 died 9:08; since
    8:05 died 9:29; since 9:03 died 9:29; since 7:28 died 9:30; since 3:38 died 9:31; since 5:56 died
    9:32; since 8:10 died 9:33; since 5:14 died 9:34
  - mutalisk since 6:48 died 9:22; since 7:51 died 9:22; since 9:18 died 9:37
  - scourge since 7:55 died 8:04; since 3:16 died 8:40; since 8:47 died 8:53; since 8:47 died 8:54; since
    8:45 died 8:58; since 8:45 died 8:59; since 8:59 died 9:04; since 8:59 died 9:04; since 9:20 died
    9:21; since 9:20 died 9:22; since 9:33 died 9:34; since 9:33 died 9:34; since 9:37 died 9:38; since
    9:37 died 9:38
  looks:
  - 2:31 to 4:42
  - 7:13 to 7:23
  contacts:
  - 3:11 to 3:51
  - 4:12 to 4:22
  - 4:42 to 7:03
  - 7:23 to 9:34
