version: 1
about: 2 mutalisks, 2 sunken colonies, 5 zerglings against 1 mutalisk, 3 zerglings, 1 scourge
map: (2)Heartbreak Ridge
time: '10:56'
length: 0:45
opponent: Steamhammer 3.5
original:
  killed: 775
  lost: 250
left_out:
- 'finished early: 1 hatchery, 1 mutalisk, 1 drone, 1 zergling'
- 'undone and refunded: 2 mutalisks, 3 scourge'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,1840
  minerals: 194
  gas: 761
  research:
  - flyer carapace
  - metabolic boost
  units:
  - 6 zergling at 3282,967 hp 34; 3392,940; 3265,979 hp 16; 2192,1600; 3334,1002; 3290,988
  - 27 drone at 3840,1732; 3869,1859; 3904,1859; 3956,1876; 3691,971; 3764,980; 3840,1707; 3956,1940;
    3864,1766; 3956,1707; 3624,875; 3956,1724; 3988,1859; 3677,900; 3648,811; 3624,831; 3963,1779; 3530,861;
    3949,1924; 3796,907; 3749,973; 3796,852; 3712,900; 3951,1931; 2728,268; 3002,600; 3838,1891
  - 8 overlord at 3654,822; 3856,1860; 3846,1874; 3833,1815; 3877,1788; 3860,1679; 3953,1886; 3827,1901
  - 10 mutalisk at 2057,1918 hp 118; 2092,1917 hp 78; 2134,1828; 2120,1869; 2463,1643; 2155,1965; 2114,1984;
    2874,1497; 3479,1001; 3557,912
  - 2 scourge at 3690,838; 3686,842
  - 2 hatchery at 3616,944; 3424,240
  - lair at 3808,1840
  - evolution chamber at 3664,1984 hp 719
  - spire at 3744,1984 hp 479
  - spawning pool at 3824,1984
  - 2 spore colony at 3712,832; 3904,1824
  - 2 sunken colony at 3520,960; 3456,928 hp 173
  - 2 extractor at 3808,1664; 3584,768
theirs:
  start: 288,1232
  minerals: 215
  gas: 330
  research:
  - metabolic boost
  units:
  - 2 larva at 538,2130; 298,1401
  - 8 zergling at 3037,1134 hp 32; 3003,1157; 2980,1156; 2084,1572; 1424,1590; 346,1252; 2143,1585; 1671,1508
  - 17 drone at 331,2132; 471,2207; 156,1251; 139,1227; 107,1172; 224,1251; 107,1251; 471,2292 hp 39;
    328,1188; 320,1099; 303,1099; 448,2080; 163,1099; 107,1251 hp 31; 139,1387; 139,1116; 496,2242
  - 8 overlord at 191,1198; 166,1219; 160,1340 hp 195; 228,1391 hp 199; 125,1199; 123,1200; 227,1248;
    195,1193
  - 2 mutalisk at 3152,1190 hp 12; 1835,1633
  - scourge at 3299,1108 hp 11
  - 2 hatchery at 288,1360; 480,2160
  - lair at 288,1232
  - evolution chamber at 272,1472
  - spire at 448,1312
  - spawning pool at 432,1216
  - spore colony at 192,1216
  - sunken colony at 448,1376
  - 2 extractor at 288,1056; 512,2336
neutrals:
- 96,1200 left 404; 128,1072 left 900; 4000,1968 left 772; 4000,1904 left 780; 4000,1808 left 804; 3968,1680
  left 876; 96,1360 left 676; 96,1296 left 572; 64,1232 left 844; 4032,1872 left 836; 4000,1712 left 868;
  96,1104 left 876; 64,1168 left 900; 4032,1840 left 900; 4032,1776 left 1156; 64,1264 left 908; 4032,1936
  left 1268; 64,1328 left 932; 3808,1664 left 2840; 288,1056 left 3008; 3808,944 left 1052; 3808,816 left
  1188; 3808,880 left 1084; 3808,1008 left 1068; 3840,976 left 1316; 3840,912 left 1388; 3584,768 left
  3720; 288,2160 left 1324; 512,2336 left 4400; 288,2096 left 1412; 3840,848 left 1444; 224,2928 gone
known:
  opening: 9 pool expand
  plan: two base mutalisks
  stage: 3
  attacking: true
  their_start: 288,1232
  units:
  - 6 zergling at 2143,1585 since 10:44; 2084,1572 since 10:31; 3185,990 hp 16 seen 5:31 since 4:13 missing;
    3114,1046 seen 10:55 since 10:05 missing; 3084,1087 hp 32 seen 10:55 since 10:14 missing; 3074,995
    seen 10:54 since 10:14 missing
  - 13 drone at 196,1163 seen 4:36 since 1:45; 331,1181 seen 4:40 since 2:40 missing; 304,1188 seen 4:41
    since 2:41 missing; 171,1190 seen 4:36 since 2:43 missing; 506,2292 seen 10:46 since 2:44; 227,1265
    seen 4:41 since 2:44; 206,1329 seen 4:39 since 2:45 missing; 139,1227 seen 4:36 since 2:45; 459,2204
    seen 10:46 since 9:59 missing; 493,1472 hp 17 seen 10:18 since 10:07 missing; 471,2204 hp 35 seen
    10:46 since 10:08; 557,1454 seen 10:17 since 10:13 missing; 541,2266 seen 10:46 since 10:44
  - 8 overlord at 2478,1401 seen 6:32 since 1:16 missing; 249,1489 seen 10:21 since 2:37; 150,2110 hp
    181 seen 10:17 since 3:44; 370,1805 hp 191 seen 10:34 since 7:21; 249,1416 seen 10:32 since 10:00;
    261,1623 seen 10:21 since 10:01 missing; 293,1577 seen 10:21 since 10:02 missing; 262,1593 seen 10:19
    since 10:04 missing
  - 2 mutalisk at 1835,1633 since 10:10; 3159,1188 hp 12 seen 10:55 since 10:14
  - scourge at 3299,1108 hp 11 since 10:25
  - 2 hatchery at 288,1360 seen 10:34 since 2:35; 480,2160 seen 10:46 since 2:42
  - lair at 288,1232 seen 10:34 since 2:35
  - evolution chamber at 272,1472 seen 10:34 since 10:16
  - spire at 448,1312 seen 10:34 since 2:43
  - spawning pool at 432,1216 seen 10:34 since 2:29
  - sunken colony at 448,1376 seen 10:34 since 2:30
  - 2 extractor at 288,1056 seen 4:41 since 2:42; 512,2336 seen 10:46 since 9:56
  killed:
  - zergling since 3:13 died 4:46; since 3:18 died 4:48; since 2:40 died 4:58; since 3:25 died 5:25; since
    2:55 died 5:28; since 2:42 died 5:38; since 5:20 died 5:41; since 3:30 died 5:58; since 5:00 died
    8:04; since 4:19 died 8:06; since 4:08 died 8:06; since 4:22 died 8:07; since 3:47 died 8:09; since
    6:00 died 8:10; since 4:28 died 8:11; since 5:10 died 8:12; since 8:06 died 8:13; since 3:52 died
    8:14; since 7:27 died 8:14; since 3:02 died 8:14; since 4:04 died 8:15; since 8:17 died 9:08; since
    8:05 died 9:29; since 9:03 died 9:29; since 7:28 died 9:30; since 3:38 died 9:31; since 5:56 died
    9:32; since 8:10 died 9:33; since 5:14 died 9:34; since 3:13 died 9:46; since 9:32 died 9:48; since
    9:01 died 9:49; since 8:48 died 9:51; since 8:45 died 9:56; since 8:49 died 9:58; since 9:35 died
    10:00; since 9:09 died 10:01; since 3:09 died 10:01; since 9:39 died 10:05; since 9:41 died 10:17;
    since 9:03 died 10:19; since 8:03 died 10:21; since 8:32 died 10:24; since 5:20 died 10:27; since
    9:33 died 10:40; since 6:01 died 10:45; since 10:21 died 10:46; since 4:48 died 10:46; since 9:41
    died 10:46; since 9:55 died 10:47; since 8:17 died 10:48; since 9:35 died 10:48; since 10:31 died
    10:51; since 10:44 died 10:52
  - drone since 2:46 died 10:05; since 9:57 died 10:07; since 7:21 died 10:09; since 9:59 died 10:13
  - mutalisk since 6:48 died 9:22; since 7:51 died 9:22; since 9:18 died 9:37; since 7:24 died 9:40; since
    7:05 died 9:41; since 9:23 died 9:41; since 6:56 died 9:43; since 9:54 died 10:01
  - scourge since 7:55 died 8:04; since 3:16 died 8:40; since 8:47 died 8:53; since 8:47 died 8:54; since
    8:45 died 8:58; since 8:45 died 8:59; since 8:59 died 9:04; since 8:59 died 9:04; since 9:20 died
    9:21; since 9:20 died 9:22; since 9:33 died 9:34; since 9:33 died 9:34; since 9:37 died 9:38; since
    9:37 died 9:38; since 9:54 died 9:55; since 9:54 died 9:55; since 9:57 died 9:59; since 9:57 died
    9:59; since 10:21 died 10:22; since 10:21 died 10:22; since 10:21 died 10:24; since 9:56 died 10:24;
    since 10:25 died 10:51
  looks:
  - 2:31 to 4:42
  - 7:13 to 7:23
  - 9:54 to 10:45
  contacts:
  - 3:11 to 3:51
  - 4:12 to 4:22
  - 4:42 to 7:03
  - 7:23 to 10:55
