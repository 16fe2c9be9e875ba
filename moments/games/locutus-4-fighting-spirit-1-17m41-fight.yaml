version: 1
about: 19 zerglings, 3 hydralisks, 1 defiler against 1 archon, 2 dragoons, 2 zealots
map: (4)Fighting Spirit
time: '17:41'
length: 0:45
opponent: Locutus
original:
  killed: 4275
  lost: 350
left_out:
- 'finished early: 1 hatchery, 3 hydralisks, 1 high templar, 6 zerglings, 1 zealot'
- 'above ground, though burrowed: 4 lurkers'
- 'undone and refunded: 1 lurker, 2 zealots, 1 hydralisk, 1 overlord, 2 zerglings'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 288,240
  minerals: 750
  gas: 678
  research:
  - plague
  - consume
  - lurker aspect
  - carapace 2
  - pneumatized carapace
  - metabolic boost
  - adrenal glands
  - muscular augments
  - grooved spines
  units:
  - 86 zergling at 212,3740; 210,3756 hp 34; 2524,3907 hp 34; 1906,1804; 2587,3930 hp 30; 1866,3195; 2529,3942;
    2390,3869; 343,3685; 2594,3914; 1895,3184; 2479,3881; 1628,2455; 2459,3873 hp 34; 1836,3093; 2539,3835;
    2547,3943; 1867,3177; 1800,1683; 223,3772; 247,3772; 2391,3776; 2496,3878; 2516,3989; 1938,1757; 2387,3823;
    1785,2566 hp 3; 2527,3923; 2398,3760; 2462,3760; 250,3692; 1648,2428; 2406,3883; 2392,3853; 2422,3877;
    2585,3889; 1753,1716 hp 21; 1917,1774 hp 28; 2437,3765; 1778,1711; 1645,1708; 2438,3877; 1688,1708
    hp 28; 2371,3832; 214,3705; 226,3807 hp 30; 1632,2515; 1840,2364; 1972,1716; 1718,1665; 214,3724;
    1572,2420; 1194,1460; 2395,3805; 2437,3740; 213,3788 hp 32; 1746,1663; 1840,2332; 916,1337; 1681,1687;
    1657,1689; 1605,2451; 650,1193; 310,2280; 438,760; 359,452; 1820,1700; 477,288; 1691,1670; 1808,1716;
    1663,2451; 1758,2447; 570,1224; 570,1224; 1194,1511; 576,378; 576,378; 1734,1681; 945,1342; 344,2393;
    344,2393; 677,1219; 484,2239; 382,661; 474,725; 555,210
  - 10 hydralisk at 2418,3762; 2269,3661; 1834,1731; 1665,1713; 1996,1715; 565,1161; 2018,673; 406,548;
    1655,290; 441,385
  - 66 drone at 1515,131; 1591,183; 351,221; 358,1268; 363,1187; 1713,132; 170,2277; 107,2388; 459,1308;
    170,371; 190,2318; 331,1324; 331,1324; 366,1320; 214,2239; 1675,75; 451,1268; 1540,156; 363,1332;
    107,2347; 107,2292; 1716,102; 363,1187; 320,196; 99,267; 107,267; 706,1269; 1675,75; 139,2243; 451,1268;
    1515,155; 355,487; 139,2308; 387,1268; 1534,220; 363,1259; 429,2683; 1588,98; 1643,107; 1515,107;
    200,237; 165,2388; 296,2308; 173,369; 1603,220; 227,2392; 503,1356; 220,196; 107,196; 331,1259; 1716,75;
    246,2302; 176,2379; 191,2229; 141,2245; 139,2455; 379,1274; 1675,171; 1072,854; 215,2407; 184,2241;
    363,1396; 1713,109; 1515,132; 1588,75; 107,203
  - 19 overlord at 464,1198; 288,2352; 499,1280; 287,241; 511,1336; 503,1387; 545,1344; 1664,240; 1627,2098;
    503,1212; 2438,3877; 441,1231; 574,1172; 439,1298; 655,1295; 2463,613 hp 112; 527,1189; 561,1326;
    592,1264
  - 2 defiler at 1833,1636 energy 200; 968,1367 energy 164
  - 5 lurker at 3023,2063; 2289,3745; 2385,3789; 2338,3776 hp 59; 2299,3734
  - 8 hatchery at 576,336; 448,336; 512,1264 hp 549; 288,2352; 2080,2064; 512,112; 416,496; 1664,240
  - hive at 288,240
  - hydralisk den at 528,256
  - defiler mound at 192,448
  - queen's nest at 176,96
  - 2 evolution chamber at 432,256; 624,128
  - spawning pool at 400,192
  - 9 sunken colony at 224,384; 576,1088; 288,384; 608,1280; 352,1152; 608,1344; 512,1184; 1568,256; 384,2336
  - 4 extractor at 288,64; 480,1440; 256,2176; 1888,160
theirs:
  start: 3808,272
  minerals: 258
  gas: 482
  research:
  - ground armor 2
  - ground weapons 2
  - singularity charge
  - leg enhancements
  units:
  - 22 probe at 3956,3782; 3956,3892 hp 6; 3924,3787; 3732,2836 hp 16; 3732,2965; 3722,2834; 3956,3736;
    3876,3841; 3910,3841; 3956,3887; 3956,3924; 3764,2795; 3973,3732; 3684,2836; 2844,752; 3956,3846;
    2780,979; 3956,3723; 3020,2517 shields 3; 3878,3799; 3715,2913; 3165,403
  - 8 zealot at 2556,2476 hp 98; 2103,2018; 2118,877; 2048,2018; 2601,933; 3429,449; 3400,436; 3936,528
  - 5 dragoon at 1956,2912 hp 87 shields 19; 2005,2956; 2756,2669 shields 19; 2075,2015; 2130,2014
  - 4 high templar at 3665,482 energy 200; 3677,530 energy 200; 3896,680 energy 63; 3616,624
  - 2 archon at 2146,2107; 2721,612
  - 3 observer at 2891,1152; 3420,571; 3504,360
  - 4 nexus at 3808,272; 3584,2864; 3808,3792; 2464,3824 hp 343 shields 2
  - robotics facility at 3504,320
  - 21 pylon at 3680,256; 4032,1024; 3968,1024; 3968,832; 3680,320; 3840,416; 3680,64; 3648,416; 3936,96;
    3488,64; 3712,576; 2784,384 shields 239; 3456,416; 3904,1792 shields 187; 3392,192; 3680,2784 hp 11
    shields 11; 3392,320; 3712,640; 3904,3712; 2560,3904 hp 107 shields 1; 192,3680
  - 8 assimilator at 3808,96; 2848,288; 3904,1888; 3616,2688; 3808,3616; 2688,3904; 1248,3808; 288,3584
  - observatory at 3568,64
  - 10 gateway at 3648,176; 3520,176; 3872,752; 3808,528; 3936,528; 3616,528; 3808,624; 3616,624; 3936,624;
    3488,528
  - citadel of adun at 3728,416
  - cybernetics core at 3600,256
  - templar archives at 3504,256
  - 2 forge at 3600,320; 4016,96
neutrals:
- 96,336 gone; 96,272 gone; 96,208 gone; 96,144 gone; 4000,240 gone; 4000,176 gone; 4000,304 gone; 4000,400
  gone; 4000,368 gone; 128,400 left 140; 96,368 gone; 64,240 left 156; 64,304 gone; 3968,432 gone; 4032,336
  gone; 64,176 left 284; 4032,272 gone; 4032,208 gone; 320,1296 left 332; 320,1200 left 260; 288,64 left
  2320; 320,1360 left 268; 320,1232 left 492; 3808,96 left 2896; 352,1424 left 492; 288,1328 left 796;
  2688,528 left 588; 288,1264 left 708; 2848,288 left 3520; 2688,496 left 644; 2656,464 left 828; 2688,368
  left 700; 2688,336 left 788; 2720,304 left 844; 2656,400 left 836; 480,1440 left 3048; 4000,1808 left
  988; 4000,1744 left 884; 4000,1712 left 836; 4032,1680 left 1060; 3936,1552 left 972; 4000,1584 left
  1068; 4032,1776 left 1108; 4032,1616 left 1092; 3904,1888 left 3832; 3776,2864 left 956; 3808,2832 left
  1012; 3776,2736 left 1092; 3616,2688 left 4104; 3776,2960 left 1092; 3808,2896 left 1092; 3808,2768
  left 1124; 3744,2704 left 1172; 4000,3824 left 1188; 3808,3616 left 4416; 4000,3888 left 1212; 4000,3920
  left 1244; 4000,3760 left 1212; 4000,3696 left 1252; 2688,3904 left 4792; 2432,3984 left 1324; 4032,3728
  left 1308; 3968,3952 left 1276; 1664,48 left 1332; 1728,48 left 1380; 1504,80 left 1252; 1760,80 left
  1324; 1472,112 left 1292; 1472,144 left 1228; 2272,3952 left 1340; 2592,3984 left 1348; 2304,3984 left
  1332; 2400,4016 left 1372; 2560,4016 left 1372; 1600,48 left 1332; 4032,3792 left 1380; 1632,80 left
  1316; 96,3856 left 1356; 2464,4016 left 1436; 96,3728 left 1364; 96,3792 left 1356; 4032,3856 left 1356;
  128,2192 left 1388; 96,2480 left 1324; 64,2416 left 1372; 64,2352 left 1372; 96,2320 left 1404; 64,2288
  left 1372; 96,2224 left 1388; 96,2448 left 1340; 256,2176 left 4704; 1888,160 left 4800; 96,3664 left
  1460; 128,3920 left 1444; 96,3888 left 1468; 2336,4016 left 1468; 288,3584 left 4944
known:
  opening: 11 pool expand
  plan: lurkers into hive
  stage: 6
  attacking: true
  their_start: 3808,272
  units:
  - 14 probe at 2844,752 since 17:26; 3943,3862 seen 14:46 since 2:11; 3748,3696 seen 14:46 since 14:31;
    3516,2813 hp 16 seen 17:29 since 14:31; 3687,2816 seen 17:28 since 14:31; 2956,2407 seen 17:29 since
    14:31; 3813,3685 hp 6 shields 2 seen 14:46 since 14:35; 3893,3844 seen 14:46 since 14:38; 3839,3843
    seen 14:46 since 14:45; 3567,1908 seen 14:59 since 14:56 missing; 3687,2816 seen 17:27 since 16:30;
    3557,2809 seen 17:29 since 16:36; 2956,2375 shields 2 seen 17:39 since 17:19; 2780,905 seen 17:40
    since 17:26
  - 6 zealot at 2103,2018 since 17:16; 2118,877 since 17:20; 2048,2018 since 17:20; 2601,933 since 17:28;
    3145,2887 hp 98 seen 17:29 since 15:22; 3281,538 seen 17:38
  - 5 dragoon at 2005,2956 since 16:48; 1956,2912 hp 87 shields 19 since 16:52; 2075,2015 since 16:53;
    2130,2014 since 17:11; 3123,2910 shields 10 seen 17:27 since 16:47 missing
  - 3 high templar at 3448,584 seen 17:04 since 17:02 missing; 3665,482 seen 17:29 since 17:25; 3677,530
    seen 17:29 since 17:26
  - 2 archon at 2146,2107 since 17:02; 2721,612 since 17:29
  - 3 observer at 3293,719 seen 17:33 since 14:15; 3223,661 seen 17:38 since 16:44; 3504,360 seen 17:34
    since 17:00
  - 4 nexus at 2464,3824 hp 343 shields 2 since 15:14; 3808,272 seen 17:29 since 2:02; 3584,2864 shields
    745 seen 17:29 since 14:30; 3808,3792 seen 14:46 since 14:36
  - robotics facility at 3504,320 seen 17:34 since 16:59
  - 15 pylon at 2784,384 shields 239 since 14:26; 2560,3904 hp 107 shields 1 since 17:26; 192,3680 since
    17:26; 3680,256 seen 17:29 since 2:13; 3680,2784 hp 11 shields 4 seen 17:29 since 14:31; 3904,1792
    shields 174 seen 17:21 since 14:31; 3904,3712 seen 14:46 since 14:36; 3392,192 seen 17:34 since 16:58;
    3392,320 seen 17:34 since 16:58; 3488,64 seen 17:34 since 16:59; 3456,416 seen 17:34 since 17:00;
    3680,320 seen 17:29 since 17:01; 3680,64 seen 17:29 since 17:02; 3648,416 seen 17:34 since 17:02;
    3840,416 seen 17:29 since 17:26
  - 8 assimilator at 2848,288 since 6:31; 288,3584 since 17:26; 2688,3904 since 17:32; 3616,2688 seen
    17:29 since 14:30; 3904,1888 seen 17:21 since 14:31; 3808,3616 seen 14:46 since 14:35; 1248,3808 seen
    16:10 since 15:33; 3808,96 seen 17:29 since 17:25
  - observatory at 3568,64 seen 17:34 since 17:00
  - 5 gateway at 3648,176 seen 17:34 since 3:15; 3520,176 seen 17:34 since 16:59; 3488,528 seen 17:34
    since 17:01; 3616,528 seen 17:34 since 17:02; 3616,624 seen 17:29 since 17:27
  - citadel of adun at 3728,416 seen 17:29 since 17:02
  - cybernetics core at 3600,256 seen 17:34 since 17:00
  - templar archives at 3504,256 seen 17:34 since 16:59
  - forge at 3600,320 seen 17:34 since 17:00
  killed:
  - probe since 14:16 died 14:19; since 14:24 died 14:28; since 14:24 died 14:30; since 14:24 died 14:30;
    since 6:47 died 14:31; since 14:24 died 14:31; since 7:45 died 14:35; since 14:27 died 14:37; since
    7:20 died 14:37; since 14:24 died 14:39; since 2:05 died 14:39; since 14:24 died 14:41; since 14:35
    died 14:41; since 14:26 died 14:48; since 14:23 died 14:49; since 14:48 died 14:50; since 2:04 died
    14:51; since 2:04 died 14:51; since 14:43 died 14:52; since 14:50 died 14:53; since 7:08 died 14:53;
    since 3:01 died 14:54; since 14:52 died 14:54; since 14:23 died 14:57; since 2:07 died 14:57; since
    14:31 died 14:58; since 14:57 died 14:58; since 14:52 died 14:58; since 14:31 died 14:59; since 2:04
    died 15:01; since 14:31 died 15:01; since 14:56 died 15:01; since 14:55 died 15:02; since 14:32 died
    15:02; since 14:31 died 15:04; since 14:55 died 15:04; since 14:31 died 15:05; since 2:04 died 15:05;
    since 14:55 died 15:05; since 14:33 died 15:06; since 2:05 died 15:07; since 2:05 died 15:07; since
    14:56 died 15:07; since 14:33 died 15:08; since 2:55 died 15:08; since 14:31 died 15:09; since 14:32
    died 15:10; since 14:32 died 15:11; since 14:55 died 15:13; since 2:04 died 15:13; since 15:07 died
    15:16; since 15:17 died 15:21; since 15:15 died 15:25; since 15:08 died 15:28; since 15:32 died 15:35;
    since 15:37 died 15:39; since 15:35 died 15:43; since 15:43 died 15:57; since 15:35 died 16:13; since
    15:24 died 16:25; since 15:31 died 16:28; since 16:30 died 16:33; since 14:33 died 16:35; since 14:33
    died 16:37; since 14:36 died 16:39; since 14:31 died 16:42; since 16:44 died 16:47; since 16:47 died
    16:50; since 16:51 died 16:53; since 14:31 died 16:56; since 2:05 died 16:56; since 14:31 died 16:57;
    since 14:06 died 16:58; since 16:52 died 16:59; since 14:31 died 17:00; since 16:54 died 17:01; since
    1:37 died 17:02; since 16:52 died 17:03; since 16:54 died 17:04; since 16:45 died 17:06; since 6:30
    died 17:11; since 17:10 died 17:12; since 17:10 died 17:14; since 14:36 died 17:16; since 14:35 died
    17:27; since 14:31 died 17:29; since 17:26 died 17:29; since 17:25 died 17:30; since 15:15 died 17:30;
    since 15:18 died 17:31; since 17:29 died 17:31; since 14:32 died 17:32; since 17:27 died 17:32; since
    17:25 died 17:33; since 15:20 died 17:33; since 17:27 died 17:33; since 2:29 died 17:34; since 17:26
    died 17:35; since 17:26 died 17:35; since 17:26 died 17:36; since 17:29 died 17:36; since 17:29 died
    17:37; since 17:27 died 17:37; since 17:27 died 17:37
  - zealot since 2:41 died 3:21; since 3:18 died 3:49; since 3:28 died 4:08; since 2:54 died 4:17; since
    4:08 died 4:35; since 4:45 died 8:43; since 4:31 died 9:01; since 6:34 died 9:25; since 4:24 died
    9:35; since 5:26 died 10:14; since 6:42 died 10:26; since 7:13 died 10:29; since 9:26 died 10:35;
    since 6:30 died 10:37; since 10:29 died 10:54; since 5:26 died 10:57; since 7:05 died 10:58; since
    5:26 died 11:09; since 5:18 died 11:30; since 10:29 died 12:31; since 4:36 died 12:37; since 10:45
    died 12:47; since 12:47 died 12:55; since 10:44 died 13:01; since 12:02 died 13:26; since 10:21 died
    13:31; since 11:44 died 13:32; since 12:51 died 13:33; since 12:47 died 13:35; since 11:23 died 13:35;
    since 12:52 died 13:36; since 12:04 died 13:36; since 12:01 died 13:38; since 10:44 died 13:39; since
    7:15 died 13:39; since 7:09 died 13:41; since 12:52 died 13:41; since 12:01 died 13:41; since 12:03
    died 13:42; since 12:01 died 13:43; since 11:26 died 13:43; since 10:46 died 13:43; since 12:17 died
    13:44; since 10:17 died 13:44; since 11:22 died 13:45; since 11:22 died 13:45; since 3:56 died 13:45;
    since 13:36 died 13:46; since 5:21 died 13:49; since 5:29 died 13:50; since 12:48 died 14:10; since
    14:04 died 14:18; since 14:15 died 14:35; since 14:29 died 14:36; since 14:16 died 14:37; since 14:15
    died 14:39; since 14:33 died 14:40; since 14:15 died 14:41; since 14:34 died 14:42; since 14:33 died
    14:42; since 14:31 died 14:43; since 14:26 died 14:44; since 14:40 died 14:46; since 14:30 died 14:46;
    since 15:58 died 16:10; since 15:26 died 16:11; since 15:24 died 16:14; since 16:08 died 16:40; since
    16:14 died 16:53; since 16:09 died 16:55; since 16:38 died 16:57; since 16:38 died 17:03; since 16:56
    died 17:04; since 16:30 died 17:06; since 16:22 died 17:11; since 16:18 died 17:13
  - dragoon since 9:26 died 11:11; since 7:47 died 11:53; since 12:52 died 13:53; since 12:52 died 13:55;
    since 12:01 died 13:57; since 9:27 died 13:57; since 8:51 died 13:59; since 10:44 died 14:00; since
    12:04 died 14:02; since 9:26 died 14:02; since 10:45 died 14:03; since 9:26 died 14:04; since 13:31
    died 14:11; since 10:20 died 14:14; since 8:50 died 14:20; since 14:58 died 15:04; since 14:58 died
    15:07; since 15:03 died 15:13; since 15:04 died 15:21; since 15:06 died 15:24; since 15:03 died 15:45
  - high templar since 14:14 died 14:20; since 14:21 died 14:26; since 14:58 died 15:04; since 15:25 died
    15:43
  - archon since 14:06 died 14:13; since 14:06 died 14:18; since 14:15 died 14:25; since 15:25 died 16:07
  looks:
  - 2:00 to 2:31
  - 2:51 to 3:11
  - 5:12 to 7:53
  - 14:06 to 17:38
  contacts:
  - 2:41 to 14:36
  - 14:57 to 17:38
