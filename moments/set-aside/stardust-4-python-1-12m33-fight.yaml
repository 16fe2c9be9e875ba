version: 1
about: 4 sunken colonies, 3 hydralisks, 1 lurker, ... against 11 dragoons, 2 corsairs, 1 zealot
map: (4)Python
time: '12:33'
length: 0:45
opponent: Stardust
set_aside: true
original:
  killed: 1450
  lost: 1275
left_out:
- 'undone and refunded: 1 nexus, 2 dragoons, 1 hatchery, 2 hydralisks, 1 gateway, 1 sunken colony, ...'
- 'finished early: 2 dragoons, 2 gateways, 3 zealots, 1 lurker, 2 drones, 1 creep colony, ...'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,1328
  minerals: 521
  gas: 195
  research:
  - lurker aspect
  - carapace
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 13 larva at 3567,1472; 3633,1401; 3745,1288; 3713,1577; 3773,1027; 3613,1475; 3548,1256; 3876,2110;
    3805,1288; 3533,1485; 3655,1561; 3745,1268; 3866,1328
  - 5 zergling at 3751,2204; 3788,2227; 3792,2208; 3784,1286; 3784,1286
  - 5 hydralisk at 3980,2294 hp 52; 3637,1986; 3810,2226; 3764,2266; 3843,2110 hp 39
  - 34 drone at 3859,2292; 3824,1284; 3856,1195; 3799,2292; 3933,1430; 3988,2196; 3956,2204; 3983,1358;
    3988,1236; 3956,1300; 3949,2191; 3924,1460; 3991,1396; 3956,1428; 3917,2213; 3840,1195; 3869,2123;
    3924,1194; 3956,1220; 3956,1236; 3887,1222; 3957,1374; 3942,2130; 3924,1195; 3868,1399; 3956,2123;
    3869,2132; 3712,976; 3824,2292; 3988,1355; 3927,2252; 3988,2123; 3603,1241; 3738,1401
  - 12 overlord at 3748,1526; 3808,2160; 3918,2381; 3858,1395; 3787,1536; 3793,1536; 3983,1523; 3937,1486;
    3954,1527; 3795,1430; 3801,1528; 3900,1527
  - 2 lurker at 3792,2254 hp 99; 3769,1563
  - 6 hatchery at 3808,2160; 3680,1360; 3712,1520; 3584,1200; 3552,1424; 3840,976
  - hive at 3808,1328
  - hydralisk den at 3568,1344
  - queen's nest at 3696,1152
  - evolution chamber at 3696,1216
  - spawning pool at 3696,1280
  - 2 creep colony at 3712,2112; 3648,2272
  - 2 spore colony at 3872,1472; 3936,2304
  - 4 sunken colony at 3712,2176 hp 225; 3808,2080; 3648,2336 hp 284; 3712,2336
  - 2 extractor at 3808,1152; 3840,2336
theirs:
  start: 1408,3856
  minerals: 1066
  gas: 609
  research:
  - ground armor
  - ground weapons
  - singularity charge
  - leg enhancements
  - gravitic boosters
  units:
  - 2 corsair at 3323,2141 energy 200; 3335,2158 energy 200
  - 74 probe at 1259,3956; 1261,3761; 2432,3956; 1259,3907; 2464,3902; 1258,3755; 1340,3908; 1227,3883;
    1340,3828; 144,2735; 1227,3892; 107,2836; 1692,3548; 1305,3983; 1259,3805; 1227,3755; 1291,3988; 1340,3804;
    2069,3952; 1259,3834; 139,1972; 633,909; 2430,3954; 139,1904; 2592,3956; 2486,3956; 2475,3890; 2580,3988;
    2464,3875; 2451,3980; 2539,3988; 2532,3875; 2452,3988; 2628,3845; 2572,3875; 216,1852; 107,2795; 214,2749;
    612,1959; 157,2913; 1431,3716; 139,2932; 107,2740; 139,2774; 208,2932; 2612,3924; 2606,3905; 203,2837;
    2471,3882; 316,2634; 202,2791; 185,2850; 107,2836; 139,2900; 148,1852; 232,2932; 294,2660; 1408,3802;
    139,2731; 1456,3716; 199,2749; 216,1876; 139,1938; 107,1867; 1265,3793; 107,1812; 1291,3723; 107,1972;
    258,1923; 1334,3722; 139,1852; 402,2652; 305,1923; 219,2820
  - 4 zealot at 3360,2148; 1664,3920; 1824,3824; 1632,3344
  - 16 dragoon at 3345,2101 shields 50; 3445,1924 hp 91 shields 6; 3444,1988 shields 59; 3380,1979 hp
    71 shields 8; 3383,2038 shields 45; 3444,2026 hp 96 shields 6; 3286,2198 shields 47; 3271,2142; 3341,2214;
    3220,2316; 3276,2263; 2390,3183; 2160,3821; 1794,3657; 1504,3568; 1824,3984
  - 3 observer at 3439,2023 hp 34; 3445,2025; 432,3242
  - 4 nexus at 1408,3856; 2464,3824; 288,2800; 288,1872
  - robotics facility at 1680,3776
  - 15 pylon at 1504,3840; 1792,3904; 1952,4000; 1408,3520; 1856,3904; 2368,3840; 1824,3712; 1632,3680;
    384,2848; 1504,3776; 1760,3520; 1760,3584; 1536,3328; 384,1952; 1408,3456
  - 3 assimilator at 1408,3680; 2688,3840; 256,2624
  - observatory at 1552,3680
  - 10 gateway at 1664,3920; 1824,3824; 1824,3984; 1504,3568; 1632,3568; 1632,3472; 1504,3472; 1632,3344;
    1440,3344; 1312,3472
  - 9 photon cannon at 2560,3904; 1440,3776; 1312,3776; 2016,3904; 1312,3936; 1440,3936; 2400,3904; 192,2720;
    192,1824
  - citadel of adun at 1584,3840
  - cybernetics core at 1584,3776
  - templar archives at 368,2944
  - 2 forge at 1680,3840; 1712,3680
  - stargate at 1536,3920
neutrals:
- 1216,3728 left 108; 1216,3792 left 92; 1216,3856 left 100; 1216,3920 left 204; 1248,4016 left 76; 3968,1488
  left 244; 4000,1456 left 172; 4000,1328 left 268; 4000,1264 left 300; 1216,3984 left 164; 4000,1200
  left 452; 3968,1168 left 452; 1248,3696 left 300; 4032,1360 left 444; 4032,1424 left 508; 1184,3888
  left 132; 4032,1232 left 524; 1184,3760 left 236; 1408,3680 left 2328; 4032,2256 left 1028; 4000,2224
  left 660; 4032,2192 left 860; 4000,2160 left 588; 4000,2096 left 484; 4032,2128 left 828; 3808,1152
  left 3008; 2496,3984 left 788; 4032,2288 left 1052; 2400,3984 left 836; 2656,3952 left 884; 2624,3984
  left 972; 2464,4016 left 844; 2592,4016 left 892; 2528,4016 left 852; 3840,2336 left 3704; 96,2768 left
  1172; 192,2960 left 1220; 96,2704 left 1188; 128,2960 left 1164; 96,2896 left 1300; 2688,3840 left 4264;
  256,2624 left 4288; 96,2928 left 1228; 64,2736 left 1268; 64,2800 left 1236; 64,2864 left 1260; 96,1840
  left 1436; 96,1904 left 1444; 96,2000 left 1460; 96,1936 left 1460; 64,1968 left 1468; 64,1872 left
  1476; 64,1808 left 1468
known:
  opening: 12 hatch
  plan: five hatch hydralisks
  stage: 9
  their_start: 1408,3856
  units:
  - 2 corsair at 3348,2124 since 4:36; 3348,2160 since 5:05
  - 4 probe at 1899,3976 seen 2:54 missing; 1464,3716 seen 3:46 since 3:43; 1464,3716 seen 3:45; 3211,2177
    seen 8:40 since 8:38 missing
  - zealot at 3342,2189 seen 12:29 since 12:28 missing
  - 8 dragoon at 3445,1924 hp 91 shields 6 since 8:52; 3444,1988 shields 59 since 10:26; 3380,1979 hp
    71 shields 8 since 11:19; 3444,2026 hp 96 shields 6 since 12:03; 3383,2038 shields 45 since 12:03;
    3361,2125 shields 46 seen 12:27 since 4:25 missing; 3344,2198 shields 45 seen 12:31 since 12:19 missing;
    3351,2199 seen 12:28 since 12:25 missing
  - 2 observer at 3439,2023 since 10:38; 3445,2025 since 11:03
  - pylon at 1952,4000 hp 71 shields 73 seen 2:56 since 2:54 unfinished
  - assimilator at 1408,3680 seen 3:50 since 3:41
  - cybernetics core at 1584,3776 seen 3:46 since 3:43
  killed:
  - corsair since 5:44 died 12:11
  - probe since 1:19 died 3:50
  - zealot since 3:58 died 9:37; since 7:12 died 9:38; since 6:40 died 9:38; since 7:14 died 9:38; since
    7:18 died 9:38; since 7:18 died 9:39; since 2:54 died 9:41; since 8:36 died 9:41; since 8:47 died
    9:42; since 5:18 died 10:27; since 10:49 died 11:25; since 10:49 died 11:27; since 10:48 died 11:29;
    since 7:59 died 11:30; since 8:40 died 11:30; since 10:31 died 11:31; since 10:53 died 11:31; since
    11:25 died 11:59; since 5:26 died 11:59; since 11:43 died 12:01; since 10:50 died 12:01; since 11:43
    died 12:02; since 11:28 died 12:02; since 12:03 died 12:13; since 12:10 died 12:14
  - dragoon since 9:44 died 10:04; since 8:07 died 10:10; since 3:52 died 10:55; since 8:06 died 11:28;
    since 7:42 died 11:33; since 10:32 died 11:34; since 9:32 died 11:57; since 10:03 died 11:58; since
    10:32 died 12:04; since 9:32 died 12:06; since 9:29 died 12:07; since 11:52 died 12:09; since 12:01
    died 12:11; since 11:42 died 12:21
  contacts:
  - '2:51'
  - '3:51'
  - 4:22 to 12:25
