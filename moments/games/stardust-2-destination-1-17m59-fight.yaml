version: 1
about: 39 hydralisks, 2 lurkers, 18 zerglings, ... against 24 dragoons, 15 zealots, 2 corsairs
map: (2)Destination
time: '17:59'
length: 0:45
opponent: Stardust
original:
  killed: 4550
  lost: 4725
left_out:
- 'finished early: 2 dragoons, 2 hydralisks'
- 'undone and refunded: 1 hydralisk'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 1056,272
  minerals: 88
  gas: 1017
  research:
  - consume
  - lurker aspect
  - carapace 2
  - metabolic boost
  - adrenal glands
  - muscular augments
  - grooved spines
  units:
  - 15 larva at 2018,611; 1114,294; 1126,537; 773,651; 1308,316; 1267,313; 1254,505; 1018,633; 786,643;
    1242,163; 1070,537; 1088,549; 1235,524; 1268,313; 1056,313
  - 18 zergling at 2258,664; 2043,732; 2018,724; 2034,716; 1957,643; 2015,751; 2102,837; 2017,708; 2171,692;
    1988,768; 2191,721; 1989,613; 2058,694; 2043,751; 1980,597; 2005,618; 2074,710; 2043,796
  - 43 hydralisk at 2182,743; 2150,782; 2178,610; 2139,747; 1929,571; 1976,790; 1998,718; 2399,680; 2018,819;
    2156,727; 1944,733; 2083,772; 2342,838; 2205,837 hp 68; 2083,820; 2278,817; 2134,819; 1947,850 hp
    17; 1997,794; 1906,728; 2169,773; 2042,778; 2320,798; 2169,814; 2104,795; 1990,747; 2118,770; 1902,751;
    2062,818; 2208,600; 2112,720; 2238,540; 1969,751; 2376,570; 2167,690; 2192,671; 1923,807; 1635,388;
    1968,558; 1279,153; 1942,537; 1241,339; 1066,313
  - 36 drone at 2062,612; 2100,491; 1995,556; 2010,427; 2260,564; 2260,564; 2260,628; 2065,555; 2086,491;
    2228,628; 2260,564; 1888,486; 2228,679; 1719,382; 2260,628; 2020,612; 2141,628; 1088,141; 2009,617;
    2100,491; 2143,628; 2100,555; 2260,628; 2100,491; 1991,491; 2228,628; 2260,564; 2228,628; 2260,564;
    2218,606; 1892,491; 2260,628; 1888,486; 2228,653; 2228,692; 2068,436
  - 21 overlord at 700,316; 848,194; 726,148; 766,143; 2080,656; 697,336; 2434,633; 829,143; 800,180;
    840,343; 2032,784; 765,336; 750,296; 714,287; 819,327; 719,218; 839,265; 731,212; 864,159; 815,200;
    845,185
  - 2 lurker at 1897,567; 1949,801 hp 119
  - 7 hatchery at 1088,496; 2080,656; 832,592; 1280,112; 960,592; 1216,464; 1248,272
  - hive at 1056,272
  - hydralisk den at 976,480
  - defiler mound at 736,192
  - queen's nest at 752,320
  - evolution chamber at 1168,192
  - spawning pool at 1072,416
  - 2 spore colony at 768,256; 2368,640
  - 2 sunken colony at 2208,800 hp 283; 1920,608
  - 2 extractor at 1056,96; 2304,736
theirs:
  start: 2112,3824
  minerals: 6523
  gas: 1784
  research:
  - ground armor 2
  - ground weapons 3
  - plasma shields
  - singularity charge
  - leg enhancements
  - gravitic boosters
  units:
  - 2 corsair at 1832,1239 energy 200; 1801,1221 energy 200
  - 75 probe at 2903,3245; 843,3572; 2795,3284; 2775,3171; 2818,3192; 829,3397; 113,3954; 108,2982; 2932,2283;
    971,3636; 2759,3199; 188,2915; 2852,2300; 2852,2331; 2699,3252; 2836,3284; 2152,3684; 2853,3252; 2932,2396;
    126,2859; 2880,2309; 992,3604; 151,2914; 958,3604; 918,3423; 2880,2312; 811,3531; 2964,2347; 828,3421;
    2739,3069; 972,3626; 945,3525; 843,3572; 884,3636; 843,3562; 2906,3252; 2853,2300; 843,3476; 188,3900;
    820,3533; 2779,3252; 931,3604; 2795,3171; 107,3988; 107,2795; 75,2859; 75,2900; 76,2804; 170,2903;
    75,2804; 107,2916; 107,2811; 192,2996; 2893,2383; 171,3844; 166,3930; 843,3547; 2794,3171; 2964,2292;
    180,3900; 107,3843; 75,3892; 107,3956; 2144,3684; 147,2995; 214,3927; 2168,3773; 274,3805; 1056,3566;
    107,3900; 255,2920; 293,2813; 2768,3185; 270,2813; 2708,3284
  - 20 zealot at 1871,1152; 1805,1187; 1839,1095; 1688,1226; 1712,1240; 1930,1242; 1869,1133; 1900,1143;
    1868,1262; 1846,1114; 1799,1277; 1847,1295; 1881,1282; 1787,1299; 1812,1319; 1915,1262; 1721,1263;
    1822,1296; 1938,1263; 1870,1303
  - 39 dragoon at 1718,1153; 1771,1235; 1959,1294; 1725,1120; 1731,1200 hp 31 shields 42; 1895,1240 hp
    76 shields 19; 1751,1152 shields 19; 1852,1239; 1959,1189; 1739,1235 shields 19; 1699,1186; 1804,1255;
    1751,1301; 1711,1071 shields 62; 1787,1165 shields 78; 1667,1154; 1693,1105 hp 44 shields 31; 1836,1271;
    1808,1218; 1832,1168; 1927,1208; 1763,1203; 1771,1268; 1836,1385; 1782,1351; 1927,1363; 1839,1326;
    1787,2243; 1706,2451; 1644,2556; 1838,1903; 1824,1722; 1910,1291; 1654,1485; 1871,1358; 1359,3239;
    1794,3723; 1792,3504; 2528,3440
  - 3 observer at 2166,278; 1651,581; 1978,1069
  - 6 nexus at 2112,3824; 992,3472; 256,2864; 256,3856; 2784,3120; 2784,2288
  - robotics facility at 1904,3584
  - 23 pylon at 2016,3840; 1824,3584; 1600,3776; 1600,3968; 2016,3776; 1088,3456; 1120,3584; 1120,3648;
    1184,3424; 352,2880; 1184,3488; 896,3296; 1536,3456; 1536,3520; 1824,3328; 1824,3392; 352,3840; 640,3488;
    2112,4000; 2176,4000; 2304,3424; 2688,3136; 2688,2304
  - 3 assimilator at 2112,3648; 768,3424; 160,3040
  - observatory at 1840,3840
  - 22 gateway at 1856,3920; 1984,3920; 1664,3664; 1696,3792; 992,3312; 1792,3664; 1696,3984; 2688,2992;
    800,3312; 1664,3504; 1792,3504; 1920,3504; 2080,3440; 2208,3536; 1952,3312; 2208,3440; 2272,3312;
    2400,3440; 2400,3312; 2528,3440; 2624,2416; 2400,3536
  - 6 photon cannon at 1024,3552; 2208,3904; 160,2944; 160,3872; 2688,3200; 2880,2272
  - citadel of adun at 1936,3776
  - cybernetics core at 1936,3840
  - templar archives at 368,2976
  - 3 forge at 1744,3584; 1840,3776; 528,3904
  - stargate at 1920,3664
neutrals:
- 2272,3984 gone; 2304,3920 gone; 2304,3952 gone; 2304,3760 gone; 864,208 gone; 864,368 gone; 864,400
  gone; 2304,3856 gone; 896,432 gone; 864,304 gone; 2304,3696 gone; 896,112 gone; 2336,3792 gone; 864,144
  gone; 832,272 gone; 2336,3824 gone; 832,240 gone; 2336,3888 gone; 2112,3648 left 752; 2048,496 gone;
  2272,656 left 108; 2272,560 gone; 2144,496 gone; 2208,496 gone; 2304,592 left 404; 2304,624 left 348;
  1056,96 left 1024; 2112,464 left 340; 800,3504 left 340; 928,3632 left 76; 1024,3632 left 84; 800,3568
  left 92; 800,3600 left 84; 768,3536 left 52; 896,3664 left 172; 960,3664 left 180; 2304,736 left 2408;
  768,3424 left 2080; 64,2928 left 436; 64,2832 left 788; 64,2960 left 572; 32,2896 left 444; 32,2800
  left 492; 64,2768 left 804; 32,2864 left 500; 64,3856 left 200; 192,4016 left 568; 64,3984 left 208;
  96,4016 left 168; 64,3920 left 184; 32,3888 left 248; 160,3040 left 3320; 2752,3280 left 948; 2656,3280
  left 972; 2880,3280 left 988; 2944,3280 left 956; 2784,3312 left 988; 2720,3312 left 956; 2848,3312
  left 988; 2976,2320 left 1284; 2976,2384 left 1324; 2976,2256 left 1276; 2976,2416 left 1164; 2944,2448
  left 1308; 3008,2352 left 1244; 3008,2288 left 1196
known:
  opening: 12 hatch
  plan: lurkers into hive
  stage: 6
  their_start: 2112,3824
  units:
  - 2 corsair at 1808,1260 seen 17:45 since 5:29; 1794,1256 seen 17:45 since 6:09
  - 16 probe at 2226,3904 seen 3:00 since 2:23; 2211,3786 seen 2:56 since 2:24; 2248,3877 seen 2:56 since
    2:24; 2215,3875 seen 2:58 since 2:24 missing; 2284,3892 seen 2:56 since 2:24; 2260,3956 seen 3:00
    since 2:24; 2260,3934 seen 3:00 since 2:24; 1702,3879 seen 3:04 since 2:24; 2286,3828 seen 2:56 since
    2:24; 2218,3873 seen 2:58 since 2:24 missing; 2292,3787 seen 2:56 since 2:24; 2185,3828 seen 2:59
    since 2:24; 2250,3722 seen 2:56 since 2:24; 2273,3787 seen 2:56 since 2:25; 2260,3723 seen 2:56 since
    2:37; 2214,3874 seen 2:58 since 2:50 missing
  - 10 zealot at 1839,1095 since 16:12; 1872,1199 seen 17:46 since 12:58; 1714,1164 seen 17:34 since 13:39;
    1871,1250 seen 17:46 since 17:30; 1902,1144 seen 17:50 since 17:30; 1889,1222 seen 17:46 since 17:30;
    1846,1114 seen 17:54 since 17:30; 1778,1291 seen 17:33 since 17:31; 1901,1163 seen 17:50 since 17:31;
    1831,1320 seen 17:33 since 17:31
  - 22 dragoon at 1639,943 seen 17:32 since 12:52 missing; 1704,1199 seen 17:33 since 14:43; 1833,1262
    seen 17:45 since 14:54; 1788,1109 seen 17:46 since 14:55; 1639,943 shields 2 seen 17:33 since 15:19
    missing; 1810,1225 hp 76 shields 11 seen 17:46 since 15:22; 1664,1117 hp 31 shields 26 seen 17:34
    since 15:30; 1843,1234 seen 17:46 since 16:12; 1928,1250 seen 17:46 since 16:33; 1712,1114 seen 17:45
    since 16:33 missing; 1758,1248 seen 17:34 since 16:33; 1799,1187 shields 70 seen 17:46 since 16:33;
    1639,943 shields 1 seen 17:32 since 16:36 missing; 1723,1164 hp 44 shields 22 seen 17:45 since 16:39;
    1809,1257 seen 17:34 since 16:48; 1717,1112 shields 54 seen 17:46 since 16:49; 1758,1188 seen 17:38
    since 16:49; 1671,1048 seen 17:34 since 16:49 missing; 1805,1219 seen 17:38 since 16:50 missing; 1875,1262
    seen 17:44 since 16:55; 1832,1162 seen 17:46 since 16:56; 1777,1223 seen 17:46 since 16:57
  - 3 observer at 1651,581 since 10:12; 1978,1069 since 15:38; 2148,339 seen 17:52 since 9:44 missing
  - nexus at 2112,3824 seen 3:00 since 2:22
  - 3 pylon at 1824,3584 seen 2:47 since 2:20; 2016,3840 seen 3:00 since 2:22; 1600,3776 hp 183 shields
    189 seen 3:12 since 3:02 unfinished
  - assimilator at 2112,3648 seen 2:52 since 2:26 unfinished
  - 2 gateway at 1856,3920 seen 3:04 since 2:20; 1984,3920 seen 3:00 since 2:21
  - cybernetics core at 1936,3840 hp 205 shields 213 seen 3:00 since 2:47 unfinished
  killed:
  - corsair since 4:55 died 17:24
  - probe since 1:09 died 3:58
  - zealot since 8:44 died 9:37; since 9:28 died 11:20; since 7:31 died 11:37; since 3:00 died 11:49;
    since 4:25 died 12:01; since 7:38 died 12:01; since 10:10 died 12:04; since 10:52 died 12:04; since
    9:48 died 12:06; since 10:30 died 12:07; since 9:22 died 12:08; since 11:19 died 12:10; since 5:31
    died 12:10; since 7:32 died 12:11; since 8:52 died 12:11; since 3:09 died 12:12; since 9:40 died 12:13;
    since 10:51 died 12:18; since 11:48 died 12:53; since 12:22 died 12:53; since 8:23 died 12:55; since
    11:28 died 12:59; since 12:18 died 12:59; since 9:17 died 13:00; since 12:21 died 13:00; since 11:31
    died 13:01; since 5:25 died 13:43; since 13:06 died 13:45; since 13:05 died 13:49; since 12:30 died
    13:51; since 13:25 died 13:51; since 12:33 died 13:53; since 13:22 died 13:57; since 13:05 died 14:01;
    since 12:47 died 14:59; since 13:05 died 14:59; since 12:29 died 15:02; since 13:21 died 15:03; since
    14:01 died 15:11; since 13:49 died 15:13; since 12:53 died 15:15; since 13:39 died 15:19; since 13:24
    died 15:21; since 14:44 died 15:22; since 14:15 died 15:23; since 14:08 died 15:23; since 14:03 died
    15:24; since 13:07 died 15:28; since 15:53 died 16:35; since 16:11 died 16:38; since 13:06 died 16:39;
    since 14:27 died 16:40; since 16:33 died 16:41; since 14:03 died 16:43; since 14:15 died 16:44; since
    16:12 died 16:44; since 14:02 died 16:45; since 14:43 died 16:46; since 16:12 died 16:47; since 13:50
    died 16:47; since 14:44 died 16:47; since 16:22 died 16:48; since 15:52 died 16:50; since 15:47 died
    16:51; since 14:27 died 16:52; since 16:33 died 16:53; since 14:54 died 16:53; since 13:25 died 16:54;
    since 14:16 died 17:28; since 15:52 died 17:31
  - dragoon since 10:29 died 12:56; since 12:18 died 12:56; since 12:18 died 13:01; since 10:30 died 13:01;
    since 7:13 died 13:02; since 11:47 died 13:04; since 7:56 died 13:06; since 5:04 died 13:42; since
    9:43 died 13:46; since 10:29 died 13:49; since 11:49 died 13:50; since 10:30 died 13:51; since 10:29
    died 13:52; since 12:29 died 13:53; since 12:17 died 15:01; since 11:48 died 15:10; since 14:43 died
    15:12; since 11:27 died 15:15; since 9:32 died 15:17; since 4:25 died 15:18; since 10:09 died 15:20;
    since 14:31 died 15:21; since 13:04 died 15:23; since 10:52 died 15:24; since 14:07 died 15:25; since
    12:27 died 15:28; since 12:28 died 15:31; since 14:54 died 16:33; since 9:09 died 16:36; since 14:54
    died 16:37; since 14:56 died 16:38; since 10:52 died 16:47; since 15:17 died 16:48; since 11:27 died
    16:49; since 14:55 died 16:50; since 10:52 died 16:51; since 16:38 died 16:53; since 15:30 died 16:59
  - observer since 10:46 died 12:45; since 13:43 died 14:38
  looks:
  - 2:21 to 2:51
  contacts:
  - 2:51 to 3:11
  - 4:22 to 4:32
  - 4:52 to 17:58
