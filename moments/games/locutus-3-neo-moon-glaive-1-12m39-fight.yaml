version: 1
about: 1 lurker against 8 dragoons, 2 zealots
map: (3)Neo Moon Glaive
time: '12:39'
length: 0:45
opponent: Locutus
original:
  killed: 1750
  lost: 625
left_out:
- 'undone and refunded: 2 dragoons, 1 hatchery, 2 hydralisks, 1 photon cannon, 1 observer, 3 zerglings,
  ...'
- 'above ground, though burrowed: 1 lurker'
- 'finished early: 5 zealots, 3 gateways, 2 high templar, 1 hatchery, 3 hydralisks, 4 zerglings, ...'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 288,2928
  minerals: 1048
  gas: 602
  research:
  - lurker aspect
  - carapace
  - missile attacks
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 43 zergling at 896,2287; 905,2262; 1195,1862; 890,2211; 945,2246; 791,2165; 978,2153; 946,2204; 867,2166;
    841,2250; 912,2143; 945,2263; 601,2068; 830,2227; 854,2187; 922,2286; 984,2074; 881,2234; 853,2233;
    1122,2394; 1128,2964; 1606,2675; 1096,2868; 1096,2741; 1107,2943; 1703,3085; 880,2291; 3563,2478;
    864,2055; 878,2264; 964,2190; 823,2180; 3039,3669; 3039,3669; 1096,2488; 289,3194; 289,3194; 675,3208;
    1572,2627; 1096,2837; 1096,2800; 1096,2923; 1656,3045
  - 16 hydralisk at 1179,1793 hp 22; 1123,2016; 994,2194; 926,2117 hp 52; 1215,1935 hp 77; 1188,1979 hp
    37; 1086,2053 hp 52; 1201,1888 hp 59; 1194,1918; 845,2108; 871,2216; 1208,3306; 215,2690; 160,3225;
    420,2974; 2282,3804
  - 53 drone at 190,2856; 139,3140; 139,2857; 158,2987; 811,3604; 320,2795; 817,3597; 813,3542; 2358,3902;
    974,3516; 2251,3988; 158,2855; 811,3512; 3183,3792; 2260,4020; 143,2868; 3083,3792; 779,3435; 2264,3988;
    842,3451; 139,3036; 3083,3708; 3170,3722; 896,3447; 1000,3602; 2420,3883; 3123,3708; 344,2826; 2333,3900;
    2228,3900; 139,2795; 2432,3883; 2283,3900; 107,2868; 139,2923; 107,2923; 811,3580; 2373,3877; 3744,2160;
    811,3435; 822,3529; 974,3604; 2260,4014; 779,3435; 343,2868; 227,2883; 140,2821; 139,2939; 107,2987;
    3202,3786; 2420,3964; 2554,3363; 139,2804
  - 15 overlord at 967,3449; 869,3431 hp 163; 1010,3408; 3104,3664; 900,3478; 1006,3386; 2272,3856; 997,3382;
    912,3506; 1136,3345; 860,2135 hp 157; 912,3468; 1009,3534; 288,2928; 2799,2818
  - 2 lurker at 1301,918; 887,2103
  - 8 hatchery at 960,3472; 2272,3856; 288,3152; 3104,3664; 416,2928; 160,3184; 256,2576; 544,2928
  - lair at 288,2928
  - hydralisk den at 400,2784
  - 2 evolution chamber at 400,2848; 496,2848
  - spawning pool at 208,3072
  - 4 sunken colony at 1056,3392; 3200,3648; 960,3392 hp 268; 2304,3744
  - 3 extractor at 288,2752; 1024,3648; 2496,3840
theirs:
  start: 2208,240
  minerals: 1078
  gas: 306
  research:
  - ground weapons
  - singularity charge
  units:
  - 74 probe at 75,1099; 2144,114; 1148,480 shields 9; 3274,491; 82,1075; 2356,107; 1227,363 hp 3 shields
    10; 2159,110; 2044,219; 212,1035; 2251,107; 2316,196; 2251,189; 2356,139; 85,1982; 188,1924; 1148,452;
    2261,189; 75,1980; 203,1064; 1459,363; 2251,75; 2164,75; 1387,331; 2044,196; 1244,451; 275,1801; 206,1074;
    2251,107; 1414,410; 1291,421; 262,1105; 107,1867; 3444,491; 246,1067; 203,1062; 3319,491; 2129,224;
    243,1142; 2276,189; 2156,100; 2356,125; 220,1251; 256,1884; 1331,632; 107,2004; 188,1924; 2299,163;
    3485,523 hp 3; 1428,331; 107,1963; 3266,514; 188,1980; 192,1287; 156,1332; 2266,107; 75,1980; 176,1980;
    2175,115; 256,1796; 154,1151; 75,1067; 3403,459; 1307,363; 2155,107; 181,1917; 299,1035; 3316,459;
    75,1888; 287,1067; 3324,491; 1300,363; 1841,344; 256,1936
  - 8 zealot at 1405,543; 1798,388; 1380,522; 1344,752; 2240,464; 1696,80; 1824,80; 1824,240
  - 8 dragoon at 1239,601; 1291,583 shields 60; 1376,551; 1291,551; 1323,551 shields 76; 1384,602; 1352,586;
    1296,956 shields 59
  - 2 high templar at 1920,432; 1696,240
  - 2 observer at 1450,707; 2352,360
  - 5 nexus at 2208,240; 1312,496; 224,1200; 256,1936; 3328,624 shields 463
  - robotics facility at 2384,320
  - 12 pylon at 1184,704; 2208,384; 1888,352; 2208,320; 2016,128; 1952,128; 2496,128; 128,1280; 1792,160;
    160,1856; 3424,544; 2272,640
  - 4 assimilator at 1984,224; 1088,480; 192,1376; 224,1760
  - observatory at 1968,352
  - 13 gateway at 1344,752 shields 229; 2240,464; 2048,432; 2368,464; 1920,432; 1824,240; 1824,80; 1696,240;
    1696,80; 2528,240; 2176,688; 2176,592; 2368,592
  - 4 photon cannon at 128,1184; 256,1280; 160,1952; 288,1856
  - citadel of adun at 2288,384
  - cybernetics core at 2288,320
  - templar archives at 2384,384
  - 2 forge at 1200,832 shields 226; 2064,352
neutrals:
- 2208,80 left 60; 2112,80 left 116; 2304,80 left 76; 2400,144 left 212; 2400,176 gone; 96,2896 left 396;
  96,2832 left 228; 96,2960 left 396; 96,3024 left 372; 2400,112 left 180; 96,2800 left 588; 128,2768
  left 492; 64,2928 left 556; 64,2992 left 468; 2240,48 left 308; 2368,80 left 284; 64,2864 left 532;
  2176,48 left 356; 768,3408 left 748; 768,3504 left 684; 768,3568 left 508; 736,3440 left 772; 736,3472
  left 828; 768,3600 left 820; 800,3632 left 708; 1984,224 left 2792; 2304,4016 left 748; 2208,4016 left
  836; 1344,336 left 508; 288,2752 left 3048; 2464,3984 left 748; 2432,4016 left 876; 1248,336 left 636;
  1504,368 left 580; 2272,4048 left 964; 1472,336 left 628; 2336,4048 left 1068; 1312,304 left 740; 1024,3648
  left 3792; 1376,304 left 780; 1440,304 left 884; 1088,480 left 3728; 2496,3840 left 1836; 192,1376 left
  1812; 256,1040 left 1036; 32,1072 left 1076; 64,1040 left 1052; 160,1040 left 1044; 288,1008 left 1156;
  224,1008 left 1060; 3168,3824 left 1348; 3136,3856 left 1356; 3264,3824 left 1364; 3072,3856 left 1436;
  3040,3824 left 1356; 224,1760 left 2004; 64,1936 left 1268; 64,2032 left 1292; 64,1840 left 1388; 32,2000
  left 1332; 3200,3856 left 1436; 32,1968 left 1340; 3264,464 left 1444; 3392,432 left 1444; 3360,464
  left 1436; 3328,432 left 1460; 3488,464 left 1452; 3520,496 left 1468; 32,1872 left 1460
known:
  opening: 12 hatch
  plan: five hatch hydralisks
  stage: 8
  attacking: true
  their_start: 2208,240
  units:
  - 47 probe at 1331,632 since 12:17; 2044,219 seen 8:30 since 2:07 missing; 1164,680 hp 3 shields 7 seen
    12:33 since 3:02 missing; 2251,107 seen 8:32 since 3:15; 2140,194 seen 8:32 since 8:23 missing; 1933,548
    seen 8:28 since 8:24 missing; 1933,548 seen 8:28 since 8:24 missing; 1933,548 seen 8:28 since 8:24
    missing; 2044,224 seen 8:32 since 8:24 missing; 2164,189 seen 8:32 since 8:24; 2169,107 seen 8:32
    since 8:24; 2155,104 seen 8:32 since 8:25; 256,1838 seen 11:38 since 8:25 missing; 2269,112 seen 8:32
    since 8:25; 2164,75 seen 8:32 since 8:25; 2204,111 seen 8:32 since 8:25; 2356,146 seen 8:32 since
    8:25; 2156,189 seen 8:32 since 8:25; 2251,75 seen 8:32 since 8:26; 1869,1037 seen 10:21 since 8:26
    missing; 2251,75 seen 8:32 since 8:26; 2352,186 seen 8:32 since 8:26; 2356,107 seen 8:32 since 8:26;
    2356,125 seen 8:32 since 8:26; 2327,139 seen 8:32 since 8:26; 1932,388 seen 8:32 since 8:29 missing;
    107,2004 seen 11:41 since 11:37; 141,1922 seen 11:39 since 11:38 missing; 256,1836 seen 11:40 since
    11:38 missing; 109,1980 seen 11:40 since 11:39; 140,1980 seen 11:41 since 11:39; 107,1947 seen 11:41
    since 11:39; 160,1980 seen 11:41 since 11:39; 187,1980 seen 11:41 since 11:39; 2409,1076 hp 3 shields
    2 seen 11:44 since 11:39 missing; 256,1885 seen 11:41 since 11:40; 292,1139 seen 11:49 since 11:48;
    208,1263 seen 11:49; 1148,503 shields 4 seen 12:31 since 12:13; 1207,450 seen 12:31 since 12:14; 1148,445
    seen 12:30 since 12:14 missing; 1310,363 seen 12:31 since 12:15; 1291,445 seen 12:31 since 12:15;
    1386,383 seen 12:26 since 12:15 missing; 1431,395 seen 12:27 since 12:17 missing; 1380,445 seen 12:31
    since 12:17; 1388,367 seen 12:28 since 12:17 missing
  - 2 zealot at 1489,543 seen 12:31 since 12:23; 1485,630 seen 12:31 since 12:30
  - 8 dragoon at 1296,956 shields 59 since 12:35; 1239,601 seen 12:31 since 11:52; 1342,624 shields 56
    seen 12:33 since 11:58 missing; 1440,566 seen 12:31 since 12:14; 1323,625 shields 71 seen 12:32 since
    12:19 missing; 1332,625 seen 12:32 since 12:20 missing; 1352,628 seen 12:32 since 12:22 missing; 1384,602
    seen 12:31 since 12:29
  - observer at 1450,707 since 12:38
  - 5 nexus at 2208,240 seen 11:58 since 2:21; 1312,496 seen 12:31 since 2:45; 3328,624 shields 403 seen
    11:07 since 10:37; 256,1936 seen 11:41 since 11:37; 224,1200 seen 11:49 since 11:47
  - robotics facility at 2384,320 seen 11:53 since 10:20
  - 8 pylon at 1184,704 since 2:53; 1888,352 seen 11:58 since 8:20; 2208,384 seen 11:58 since 8:22; 2208,320
    seen 11:58 since 8:22; 1952,128 seen 8:32 since 8:24; 2016,128 seen 8:32 since 8:24; 2496,128 seen
    8:32 since 8:27; 2272,640 seen 11:58 since 11:48
  - 3 assimilator at 1984,224 seen 11:53 since 8:22; 192,1376 seen 11:49 since 11:48; 1088,480 seen 12:31
    since 12:13
  - observatory at 1968,352 seen 11:58 since 11:51
  - 7 gateway at 1344,752 shields 229 since 3:08; 1920,432 seen 11:58 since 8:19; 2048,432 seen 11:58
    since 8:20; 2240,464 seen 11:58 since 8:21; 1824,240 seen 8:28 since 8:22; 2368,464 seen 11:58 since
    8:23; 1696,240 seen 12:23 since 12:19
  - 4 photon cannon at 1120,704 hp 24 shields 27 since 12:34 unfinished; 288,1856 seen 11:41 since 11:37;
    160,1952 seen 11:41 since 11:37; 256,1280 seen 11:49 since 11:47
  - citadel of adun at 2288,384 seen 11:58 since 10:18
  - cybernetics core at 2288,320 seen 11:58 since 8:23
  - templar archives at 2384,384 seen 11:58 since 11:51
  - 2 forge at 1200,832 shields 226 since 2:52; 2064,352 seen 11:58 since 10:19
  killed:
  - probe since 1:24 died 3:42; since 8:25 died 11:43; since 8:25 died 12:14; since 12:14 died 12:18;
    since 10:18 died 12:21; since 12:14 died 12:21; since 12:15 died 12:22; since 12:16 died 12:24; since
    12:14 died 12:26
  - zealot since 5:12 died 6:15
  - dragoon since 5:13 died 6:25; since 5:58 died 6:42; since 5:56 died 6:49; since 6:33 died 7:25; since
    6:59 died 7:29; since 6:14 died 7:49; since 7:33 died 7:53; since 7:12 died 7:56; since 6:58 died
    8:05; since 7:54 died 8:24; since 7:52 died 8:26; since 7:45 died 8:33; since 8:00 died 8:58; since
    8:46 died 9:01; since 8:47 died 9:12; since 8:26 died 9:17; since 8:44 died 9:19; since 8:19 died
    9:50; since 9:35 died 9:53; since 7:52 died 9:56; since 9:27 died 10:05; since 9:35 died 10:07; since
    9:46 died 10:14; since 9:51 died 10:21; since 10:25 died 10:48; since 9:35 died 10:50; since 9:36
    died 10:52; since 7:43 died 10:57; since 10:38 died 10:59; since 10:46 died 11:02; since 6:44 died
    11:08; since 10:00 died 11:08; since 10:27 died 11:09; since 9:57 died 11:17; since 10:28 died 11:18;
    since 10:12 died 11:25; since 11:10 died 11:30; since 11:05 died 11:34; since 11:26 died 11:36; since
    11:30 died 11:39; since 11:13 died 11:46; since 11:14 died 11:54; since 11:32 died 11:56; since 11:27
    died 11:57; since 11:13 died 11:59; since 11:45 died 11:59; since 11:46 died 12:02; since 11:46 died
    12:03; since 11:46 died 12:04; since 11:46 died 12:06; since 12:11 died 12:12; since 11:58 died 12:26
  looks:
  - 2:21 to 3:01
  - 8:13 to 8:24
  - 10:14 to 11:05
  - 11:35 to 12:25
  contacts:
  - 5:12 to 12:36
