version: 1
about: 11 hydralisks, 1 spore colony, 3 zerglings against 13 dragoons, 2 corsairs, 5 zealots
map: (4)Python
time: '14:04'
length: 0:45
opponent: Stardust
set_aside: true
original:
  killed: 1225
  lost: 3475
left_out:
- 'finished early: 1 dragoon, 1 zealot, 1 creep colony'
- 'undone and refunded: 7 dragoons, 1 nexus, 2 sunken colonies, 1 hydralisk'
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,1328
  minerals: 200
  gas: 581
  research:
  - lurker aspect
  - carapace 2
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 17 larva at 3505,1475; 3880,1327; 3821,2134; 3643,1401; 3878,1360; 3891,1032; 3547,1241; 3701,1573;
    3715,1027; 3639,1402; 3609,1465; 3575,1251; 3693,1017; 3711,1563; 3866,1348; 3711,1411; 3732,1017
  - 3 zergling at 3901,1356; 3911,1372; 3911,1295
  - 11 hydralisk at 3946,1406 hp 55; 3695,1403; 3788,1258; 3895,1276; 3907,1252; 3788,1223; 3888,1078;
    3903,1219; 3859,1231; 3931,1365; 3809,1247
  - 29 drone at 3956,1220; 3842,1269; 3848,1206; 3956,1291; 3929,1460; 3909,1354; 3956,1236; 3988,1370;
    3988,1236; 3956,1303; 3988,1396; 3988,1396; 3926,1355; 3823,1195; 3956,1355 hp 19; 3924,1195; 3956,1220;
    3853,1260; 3988,1407; 3864,1218; 3886,1416; 3903,1343; 3956,1291 hp 39; 3988,1355; 3924,1195; 3839,1269;
    3929,1460; 3849,1267; 3988,1233
  - 11 overlord at 3814,1468; 3952,2119 hp 58; 3808,1328; 3799,1503; 3809,1452; 3939,1532; 3935,1456;
    3964,1458; 3799,1430; 3810,1458; 3905,1533
  - 6 hatchery at 3680,1360; 3712,1520; 3584,1200; 3552,1424; 3840,976; 3712,976
  - hive at 3808,1328
  - hydralisk den at 3568,1344
  - queen's nest at 3696,1152
  - evolution chamber at 3696,1216
  - spawning pool at 3696,1280
  - 3 creep colony at 3936,1536; 3936,1120; 3872,1536
  - spore colony at 3872,1472 hp 379
  - extractor at 3808,1152
theirs:
  start: 1408,3856
  minerals: 1303
  gas: 994
  research:
  - ground armor
  - ground weapons
  - singularity charge
  - leg enhancements
  - gravitic boosters
  units:
  - 2 corsair at 3746,1991 energy 200; 3730,1953 shields 79 energy 200
  - 75 probe at 2030,3983; 1271,1524; 2432,3875; 1259,3907; 2478,3956; 442,2081; 1710,2652; 2025,3451;
    338,2659; 107,224; 1742,2683; 107,2836; 1682,3975; 300,115; 340,75; 1227,3787; 2703,292; 1339,3804;
    139,285; 555,1256; 139,1972; 139,170; 2432,3956; 183,1875; 2592,3956; 2462,3875; 2539,3988; 2506,3916;
    2580,3988; 2443,3875; 2529,3935; 2628,3875; 2452,3988; 2628,3868; 2572,3876; 352,180; 127,2795; 107,2740;
    296,188; 139,2932; 1408,3805; 139,2932; 212,2748; 182,2752; 225,2932; 2612,3924; 2603,3895; 139,2900;
    2483,3894; 296,2728; 107,2795; 139,2868; 107,2836; 146,2894; 159,1852; 226,2856; 316,2660; 1439,3716;
    139,2731; 1408,3716; 139,2752; 139,1883; 139,1908; 107,1867; 311,1923; 118,1808; 1291,3723; 217,1903;
    254,1923; 1283,3723; 139,1858; 277,1923; 116,1809; 139,2731; 107,194
  - 19 zealot at 3786,2046 hp 36 shields 15; 1910,4040; 3788,1967 hp 99 shields 16; 3795,1867; 3714,1946;
    3861,1568; 3690,2003; 3300,2234; 2669,2915; 2703,2839; 2008,3926; 1528,3426; 2211,3763; 2168,3686;
    1804,3511; 1939,3887; 1813,3743; 2084,3887; 1632,3344
  - 20 dragoon at 3799,1829 hp 15 shields 33; 3741,2048; 3767,1694 shields 67; 3886,1751 hp 4 shields
    35; 3754,2103 hp 39 shields 24; 3786,2075 shields 34; 3833,2039; 3858,2075 hp 60 shields 19; 3744,2012;
    3816,2116; 3784,1943; 3833,1757; 3783,1911; 3742,1980; 3673,1935; 3741,1936; 3409,2191; 3625,1962;
    3658,1986; 1312,3472
  - 3 observer at 3740,1828 hp 34; 3738,1829; 3372,316
  - 5 nexus at 1408,3856; 2464,3824; 288,2800; 288,1872; 288,240
  - robotics facility at 1680,3776
  - 18 pylon at 1504,3840; 1792,3904; 1952,4000; 1408,3520; 1856,3904; 2368,3840; 1824,3712; 1632,3680;
    384,2848; 1504,3776; 1760,3520; 1760,3584; 1536,3328; 384,1952; 1408,3456; 384,288; 480,128; 288,384
  - 4 assimilator at 1408,3680; 2688,3840; 256,2624; 224,1696
  - observatory at 1552,3680
  - 12 gateway at 1664,3920; 1824,3824; 1824,3984; 1504,3568; 1632,3568; 1632,3472; 1504,3472; 1632,3344;
    1440,3344; 1312,3472; 1312,3344; 1184,3472
  - 10 photon cannon at 2560,3904; 1440,3776; 1312,3776; 2016,3904; 1312,3936; 1440,3936; 2400,3904; 192,2720;
    192,1824; 384,160
  - citadel of adun at 1584,3840
  - cybernetics core at 1584,3776
  - templar archives at 368,2944
  - 2 forge at 1680,3840; 1712,3680
  - stargate at 1536,3920
neutrals:
- 1216,3728 gone; 1216,3792 gone; 1216,3856 gone; 1216,3920 left 108; 1248,4016 gone; 3968,1488 left 68;
  4000,1456 gone; 4000,1328 left 100; 4000,1264 left 156; 1216,3984 gone; 4000,1200 left 300; 3968,1168
  left 292; 1248,3696 left 132; 4032,1360 left 268; 4032,1424 left 348; 1184,3888 gone; 4032,1232 left
  412; 1184,3760 left 76; 1408,3680 left 1952; 4032,2256 left 956; 4000,2224 left 532; 4032,2192 left
  772; 4000,2160 left 508; 4000,2096 left 356; 4032,2128 left 716; 3808,1152 left 2616; 2496,3984 left
  612; 4032,2288 left 980; 2400,3984 left 652; 2656,3952 left 708; 2624,3984 left 828; 2464,4016 left
  684; 2592,4016 left 740; 2528,4016 left 692; 3840,2336 left 3408; 96,2768 left 996; 192,2960 left 1044;
  96,2704 left 1020; 128,2960 left 988; 96,2896 left 1196; 2688,3840 left 3928; 256,2624 left 3968; 96,2928
  left 1052; 64,2736 left 1108; 64,2800 left 1060; 64,2864 left 1076; 96,1840 left 1260; 96,1904 left
  1268; 96,2000 left 1364; 96,1936 left 1364; 64,1968 left 1388; 64,1872 left 1388; 64,1808 left 1316;
  96,272 left 1484; 64,176 left 1492; 96,144 left 1492; 384,80 left 1492
known:
  opening: 12 hatch
  plan: five hatch hydralisks
  stage: 9
  their_start: 1408,3856
  units:
  - 2 corsair at 3746,1991 since 4:36; 3730,1953 shields 79 since 5:05
  - 4 probe at 1899,3976 seen 2:54 missing; 1464,3716 seen 3:46 since 3:43; 1464,3716 seen 3:45; 3211,2177
    seen 8:40 since 8:38 missing
  - 6 zealot at 3786,2046 hp 36 shields 15 since 13:23; 3795,1867 since 13:30; 3788,1967 hp 99 shields
    16 since 13:32; 3861,1568 since 13:55; 3714,1946 since 14:02; 3690,2003
  - 17 dragoon at 3799,1829 hp 15 shields 33 since 11:19; 3741,2048 since 12:03; 3886,1751 hp 4 shields
    35 since 12:35; 3767,1694 shields 67 since 12:35; 3754,2103 hp 39 shields 24 since 12:44; 3786,2075
    shields 34 since 12:54; 3833,2039 since 12:58; 3858,2075 hp 60 shields 19 since 13:07; 3816,2116 since
    13:31; 3744,2012 since 13:31; 3784,1943 since 13:38; 3833,1757 since 13:46; 3742,1980 since 13:50;
    3783,1911 since 13:53; 3741,1936 since 13:59; 3668,2011 seen 14:03 since 14:00 missing; 3667,1974
    seen 14:03 missing
  - 2 observer at 3740,1828 hp 34 since 10:38; 3738,1829 since 11:03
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
    died 12:02; since 11:28 died 12:02; since 12:03 died 12:13; since 12:10 died 12:14; since 12:28 died
    12:38; since 13:06 died 13:13; since 13:06 died 13:14; since 12:57 died 13:15; since 13:15 died 13:39
  - dragoon since 9:44 died 10:04; since 8:07 died 10:10; since 3:52 died 10:55; since 8:06 died 11:28;
    since 7:42 died 11:33; since 10:32 died 11:34; since 9:32 died 11:57; since 10:03 died 11:58; since
    10:32 died 12:04; since 9:32 died 12:06; since 9:29 died 12:07; since 11:52 died 12:09; since 12:01
    died 12:11; since 11:42 died 12:21; since 12:03 died 12:38; since 12:19 died 12:39; since 12:34 died
    12:43; since 10:26 died 13:08; since 13:04 died 13:08; since 4:25 died 13:17; since 8:52 died 13:32;
    since 12:25 died 13:38
  contacts:
  - '2:51'
  - '3:51'
  - 4:22 to 13:56
