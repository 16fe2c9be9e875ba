version: 1
about: 18 hydralisks, 47 zerglings, 5 sunken colonies, ... against 14 dragoons, 15 zealots
map: (2)Destination
time: '15:34'
length: 0:45
opponent: Locutus
set_aside: true
original:
  killed: 3250
  lost: 1250
left_out:
- 'finished early: 3 high templar, 5 zealots, 1 defiler mound, 2 zerglings'
- 'above ground, though burrowed: 2 lurkers'
- 'undone and refunded: 5 zealots, 1 photon cannon, 4 zerglings, 1 assimilator'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 1056,272
  minerals: 237
  gas: 75
  research:
  - lurker aspect
  - carapace 2
  - missile attacks 2
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 8 larva at 989,222; 2023,672; 1221,316; 906,639; 1078,537; 1206,507; 1280,153; 1007,314
  - 55 zergling at 2150,747; 1999,821 hp 22; 2176,764; 1913,808; 2144,831 hp 12; 1922,665 hp 23; 2092,705;
    2021,799; 1923,811; 2088,814; 2001,891; 2064,911; 2063,822; 2172,730 hp 21; 2196,881; 2022,621; 2160,841;
    2176,794; 1939,654; 2108,817; 1991,774; 2176,828; 1882,785; 2121,701; 1879,820; 2024,707; 1943,785;
    2021,865; 2052,728; 1871,836; 2109,788; 2174,708; 2196,771; 1966,766; 2090,854; 2094,743; 1920,732;
    2004,675; 2102,598; 1855,728; 1874,551; 999,250; 999,250; 2021,777; 2201,710; 2068,705; 2023,884;
    2134,763; 2021,781; 2096,723; 1935,780; 1887,812; 1903,781; 1871,735; 2069,580
  - 26 hydralisk at 2151,725; 2369,788; 1957,832; 2166,863; 2042,801; 2307,811; 2164,658; 2090,732; 2206,906;
    2223,780; 1897,819 hp 68; 1980,840; 2260,943; 2358,881; 2321,866; 2066,800; 2214,866; 2082,915; 2087,765;
    2013,765; 2215,754; 2338,838; 2313,920; 1956,748; 1999,755; 2173,624
  - 34 drone at 2228,581; 2228,700; 2091,523; 2175,523; 2228,692; 2091,525; 2235,625; 1090,216; 2100,523;
    2141,700; 875,245; 2143,628; 917,148; 907,169; 873,299; 942,363; 2260,587; 2228,665; 2121,579; 960,223;
    2121,578; 994,341; 1088,139; 939,404; 1795,610; 2260,628; 2169,631; 2091,491; 2260,596; 2091,524;
    907,139; 921,252; 1112,144; 953,276
  - 14 overlord at 2007,690; 2298,2026 hp 190; 1055,275; 2080,656; 2058,538; 2120,571; 2160,557; 2060,835;
    2066,559; 2062,733; 2208,670; 2142,576; 2206,649; 1967,586
  - 3 lurker at 2204,932; 1926,760; 2041,599
  - 6 hatchery at 1280,112; 1184,272; 2080,656; 1216,464; 960,592; 1088,496
  - hive at 1056,272
  - hydralisk den at 1168,128
  - defiler mound at 768,384
  - queen's nest at 816,448
  - 2 evolution chamber at 1168,192; 944,480
  - spawning pool at 1072,416
  - 7 sunken colony at 2144,800; 1952,576; 2208,832 hp 253; 1888,672 hp 261; 992,416; 1952,704; 1984,640
  - 2 extractor at 1056,96; 2304,736
theirs:
  start: 2112,3824
  minerals: 1210
  gas: 236
  research:
  - ground armor
  - ground weapons 2
  - singularity charge
  - leg enhancements
  units:
  - 75 probe at 1014,3703; 1086,3712; 969,3604; 948,3523; 363,779; 1652,3039; 152,2876; 2151,3684; 1101,3710;
    2152,3684; 188,2876; 811,3531; 152,2901; 102,2804; 124,932; 151,1762; 252,2915; 1081,3712; 843,3531;
    220,1795; 107,2963; 266,814; 952,3708; 139,1760; 903,3512; 173,1676; 859,3427; 1155,3681; 1066,3708;
    288,1700; 980,3604 hp 7; 828,3421; 843,3572; 843,3519 hp 8; 188,2876; 150,2994; 979,3523; 205,932;
    1176,3663; 139,1794; 884,3636; 162,1852; 1076,3713; 937,3567; 188,2996; 980,3523; 2720,3252; 2848,3228;
    811,3531; 141,1794; 843,3519; 352,811; 139,1690; 107,2795; 843,3540; 2128,3773; 2258,3773; 107,1707;
    890,3422; 967,3708; 75,2876; 1019,3703; 107,2859; 288,1668; 107,1803; 132,932; 107,2795; 129,1812;
    107,2920; 980,3606; 188,2876; 288,1735; 106,3955; 860,3523; 971,3636
  - 20 zealot at 1863,1155 shields 47; 1871,1298 hp 41 shields 23; 1857,1403; 1851,1360; 1874,1357; 1897,1278;
    1830,1403; 1814,1430; 1773,1359; 1792,1525; 1856,1337; 1899,1191; 1911,1239; 1850,1318; 1865,1383;
    1824,3728; 2016,3312; 1632,3792; 1184,3408; 2208,3440
  - 23 dragoon at 2959,1413; 2959,1235; 2959,1343; 1796,1495; 1829,1483; 1822,1325 hp 14 shields 58; 1897,1327
    shields 60; 1873,1248; 1867,1126 shields 78; 1951,1372; 1887,1552; 1889,1454; 1857,1443; 1814,1656;
    1819,1552; 1780,1556; 1835,1593; 1855,1523; 1617,2660; 1735,2284; 1392,2870; 1175,3523; 1734,3886
  - 3 high templar at 1952,3728; 1632,3920; 1760,3440
  - 2 archon at 1864,2138; 1838,3662
  - 2 observer at 1856,1250; 1776,3912
  - 7 nexus at 2112,3824; 992,3472; 256,2864; 288,1808; 256,3856; 288,944; 2784,3120
  - robotics facility at 1808,3872
  - 19 pylon at 1280,3552; 1984,3808; 1984,3488; 1984,3872; 2144,3968; 1952,3968; 1984,3552; 1760,3968;
    1984,3424; 160,2944; 2400,4000; 1664,3712; 1664,4000; 192,1728; 160,3936; 1600,3712; 2528,3744; 192,864;
    2880,3200
  - 5 assimilator at 2112,3648; 768,3424; 160,3040; 288,1632; 64,960
  - observatory at 1840,3968
  - 15 gateway at 1184,3408; 1952,3728; 2080,3536; 1824,3728; 2208,3536; 1888,3536; 2080,3440; 2208,3440;
    1888,3440; 1760,3536; 1632,3792; 2496,3824; 1632,3920; 1760,3440; 2016,3312
  - 9 photon cannon at 1152,3488; 1440,3456; 160,2848; 192,1824; 160,3840; 320,1728; 288,3936; 192,960;
    320,864
  - citadel of adun at 1904,3872
  - cybernetics core at 1904,3808
  - templar archives at 1808,3808
  - 2 forge at 1232,3488; 2032,3968
neutrals:
- 2272,3984 gone; 2304,3920 gone; 2304,3952 gone; 2304,3760 gone; 864,208 gone; 864,368 gone; 864,400
  left 12; 2304,3856 gone; 896,432 left 52; 864,304 gone; 2304,3696 gone; 896,112 left 180; 2336,3888
  gone; 864,144 left 76; 832,272 left 140; 832,240 left 148; 2336,3824 gone; 2336,3792 left 52; 2048,496
  left 108; 2272,656 left 340; 2144,496 left 148; 2112,3648 left 1728; 2272,560 left 220; 2304,624 left
  492; 2208,496 left 164; 2304,592 left 380; 2112,464 left 388; 1024,3632 left 116; 800,3504 left 180;
  3008,1232 left 1188; 3008,1328 left 1236; 928,3632 left 220; 1056,96 left 2016; 3008,1200 left 1244;
  3008,1392 left 1188; 800,3568 left 268; 3040,1264 left 1324; 3040,1296 left 1324; 800,3600 left 236;
  2304,736 left 2840; 3040,1360 left 1364; 768,3536 left 468; 960,3664 left 404; 896,3664 left 452; 768,3424
  left 2816; 2912,1088 left 4984; 32,2896 left 796; 64,2928 left 772; 160,3040 left 3784; 64,2960 left
  812; 32,2800 left 900; 64,2768 left 900; 64,2832 left 764; 32,2864 left 772; 96,1744 left 1188; 96,1840
  left 1140; 288,1632 left 3944; 96,1776 left 1132; 96,1680 left 1260; 128,1648 left 1324; 192,4016 left
  968; 64,1808 left 1236; 64,3984 left 832; 64,1712 left 1412; 320,784 left 1404; 64,960 left 4712; 224,784
  left 1444; 352,752 left 1468
known:
  opening: 12 hatch
  plan: five hatch hydralisks
  stage: 9
  their_start: 2112,3824
  units:
  - 30 probe at 2260,3841 seen 2:56 since 2:16 missing; 2217,3830 seen 13:26 since 2:21; 2260,3915 seen
    2:56 since 2:21; 2292,3875 seen 13:26 since 2:21; 2283,3790 seen 2:56 since 2:21 missing; 2144,3733
    seen 14:58 since 2:21; 2180,3787 seen 2:56 since 2:21 missing; 2194,3875 seen 2:56 since 2:21 missing;
    2292,3851 seen 13:26 since 2:21; 2240,3934 seen 2:56 since 2:22; 2292,3883 seen 2:56 since 2:22 missing;
    2128,3716 seen 14:58 since 2:22; 1488,3661 seen 3:04 since 2:41; 2233,3822 seen 2:56 since 2:54 missing;
    935,2814 hp 7 shields 6 seen 8:32 since 7:55; 962,2858 hp 8 shields 8 seen 8:32 since 8:11; 754,2727
    seen 8:32 since 8:24; 2152,3684 seen 13:29 since 12:25 missing; 2128,3743 seen 13:30 since 12:26 missing;
    2168,3684 seen 14:57 since 13:21 missing; 2219,3749 seen 13:30 since 13:22 missing; 1893,3684 seen
    14:58 since 13:23; 2240,3795 seen 13:30 since 13:23; 2248,3940 seen 13:25 since 13:23; 2438,3051 seen
    13:34 since 13:29 missing; 351,827 seen 14:08 since 14:00; 447,1581 seen 14:08 since 14:03; 422,1485
    seen 14:08 since 14:03; 204,1690 seen 14:03 missing; 1867,3684 seen 14:56 since 14:55
  - 15 zealot at 1863,1155 shields 47 since 14:34; 1899,1191 since 14:45; 1810,1350 hp 41 shields 21 seen
    15:32 since 14:23; 1887,1355 seen 15:15 since 14:36; 1865,1356 seen 15:31 since 14:37; 1841,1325 seen
    15:15 since 14:41 missing; 1840,1292 seen 15:25 since 14:43 missing; 1852,1354 seen 15:30 since 14:43;
    1811,1227 seen 14:59 since 14:44 missing; 1837,1355 seen 15:31 since 14:45; 1813,1228 seen 14:59 since
    14:47 missing; 1828,1387 seen 15:15 since 14:48 missing; 1884,1351 seen 15:30 since 14:51; 1806,1356
    seen 15:31 since 14:54; 1841,1354 seen 15:30 since 15:13
  - 15 dragoon at 1867,1126 shields 78 since 14:29; 2848,1535 seen 14:54 since 10:19; 2959,1507 seen 14:54
    since 10:53; 1810,1291 seen 15:25 since 11:26 missing; 2959,1517 seen 14:54 since 11:58; 1824,1359
    hp 14 shields 56 seen 15:30 since 12:18; 1793,1230 seen 14:59 since 12:48 missing; 1812,1325 seen
    15:32 since 14:23; 1935,1354 shields 57 seen 15:30 since 14:28; 1921,2545 seen 15:05 since 15:02 missing;
    1917,2546 seen 15:06 since 15:03 missing; 1872,1880 seen 15:17 since 15:15 missing; 1920,1904 seen
    15:19 since 15:17 missing; 1936,1912 seen 15:30 since 15:29 missing; 1936,1912 seen 15:31 since 15:30
    missing
  - high templar at 1838,3671 seen 13:24 since 13:22 missing
  - archon at 2070,3734 seen 14:58 since 14:55
  - observer at 1839,1250 seen 15:32 since 14:48
  - 4 nexus at 2112,3824 seen 13:30 since 2:20; 256,2864 hp 380 shields 402 seen 8:23 since 7:56 unfinished;
    288,944 shields 746 seen 14:08 since 14:01; 288,1808 seen 14:04 since 14:03
  - 9 pylon at 1280,3552 seen 3:04 since 2:11; 1984,3808 seen 13:30 since 2:42; 160,2944 hp 90 shields
    92 seen 8:19 since 8:15 unfinished; 1984,3424 seen 15:02 since 12:16; 1984,3488 seen 15:02 since 12:17;
    1984,3552 seen 14:58 since 12:24; 1984,3872 seen 13:26 since 13:24; 192,864 seen 14:08 since 14:02;
    192,1728 seen 14:04 since 14:03
  - 3 assimilator at 160,3040 hp 146 shields 149 seen 8:19 since 8:13 unfinished; 2112,3648 seen 14:58
    since 12:25; 288,1632 seen 14:08 since 14:02
  - 11 gateway at 2080,3440 seen 15:02 since 12:15; 2208,3440 seen 15:02 since 12:15; 1888,3440 seen 15:02
    since 12:16; 2208,3536 seen 15:02 since 12:17; 2080,3536 seen 15:02 since 12:17; 1888,3536 seen 15:02
    since 12:25; 1952,3728 seen 14:58 since 13:22; 1824,3728 seen 13:30 since 13:23; 1760,3536 seen 14:58
    since 13:25; 1760,3440 seen 14:58 since 13:30; 2016,3312 hp 442 shields 463 seen 15:02 since 14:49
    unfinished
  - 5 photon cannon at 1152,3488 seen 3:04 since 2:11; 1440,3456 hp 24 shields 26 seen 3:04 since 3:00
    unfinished; 192,960 seen 14:08 since 14:02; 320,864 hp 84 shields 33 seen 14:08 since 14:02 unfinished;
    320,1728 seen 14:04 since 14:03
  - citadel of adun at 1904,3872 seen 13:26 since 13:24
  - cybernetics core at 1904,3808 seen 13:30 since 13:23
  - templar archives at 1808,3808 seen 13:26 since 13:25
  - forge at 1232,3488 seen 3:04 since 2:10
  killed:
  - probe since 1:08 died 3:45; since 8:01 died 8:16
  - zealot since 5:18 died 6:19; since 13:09 died 14:09; since 13:10 died 14:32; since 13:17 died 14:32;
    since 13:10 died 14:34; since 13:09 died 14:34; since 13:13 died 14:35; since 13:47 died 14:36; since
    13:10 died 14:37; since 13:13 died 14:40; since 14:11 died 14:46; since 13:31 died 14:47; since 14:21
    died 14:48; since 14:30 died 14:54; since 14:06 died 14:55; since 14:11 died 14:56; since 13:32 died
    14:57; since 14:22 died 14:58
  - dragoon since 5:12 died 6:03; since 5:47 died 6:22; since 6:19 died 6:28; since 6:18 died 6:37; since
    6:27 died 6:45; since 7:08 died 7:33; since 7:53 died 9:04; since 8:26 died 9:14; since 8:36 died
    9:15; since 6:40 died 9:19; since 8:02 died 9:20; since 6:37 died 9:22; since 7:45 died 9:24; since
    8:33 died 9:24; since 8:32 died 9:32; since 7:56 died 9:51; since 9:11 died 9:55; since 8:38 died
    9:58; since 8:39 died 10:01; since 9:26 died 10:02; since 9:09 died 10:07; since 6:52 died 10:37;
    since 9:27 died 10:55; since 9:45 died 10:59; since 10:35 died 11:02; since 7:38 died 11:13; since
    9:59 died 11:14; since 9:45 died 11:16; since 8:27 died 11:17; since 7:01 died 11:58; since 11:31
    died 12:10; since 10:36 died 12:14; since 11:17 died 12:16; since 10:58 died 12:17; since 11:17 died
    12:17; since 7:37 died 12:19; since 12:13 died 12:21; since 9:36 died 12:29; since 12:05 died 12:38;
    since 10:36 died 12:44; since 12:28 died 12:45; since 11:24 died 12:48; since 12:33 died 12:49; since
    10:36 died 12:50; since 11:29 died 12:50; since 10:01 died 12:55; since 11:12 died 12:59; since 12:34
    died 13:01; since 12:32 died 13:01; since 10:46 died 13:03; since 12:36 died 13:16; since 12:06 died
    13:17; since 12:27 died 13:17; since 12:38 died 13:18; since 12:05 died 13:18; since 12:16 died 13:26;
    since 12:26 died 13:27; since 12:00 died 13:45; since 12:24 died 14:06; since 12:43 died 14:42; since
    12:16 died 14:44; since 12:16 died 14:47; since 12:10 died 14:51
  - archon since 14:06 died 14:39; since 13:22 died 14:50; since 14:28 died 14:53
  - observer since 14:22 died 14:33
  looks:
  - 2:11 to 2:51
  - 7:53 to 8:13
  - 13:16 to 13:26
  - 13:56 to 14:06
  contacts:
  - 5:12 to 15:27
