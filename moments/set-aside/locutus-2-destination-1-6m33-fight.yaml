version: 1
about: 12 zerglings against 3 dragoons
map: (2)Destination
time: '6:33'
length: 0:45
opponent: Locutus
set_aside: true
original:
  killed: 350
  lost: 200
left_out:
- 'finished early: 1 dragoon, 1 gateway, 1 overlord, 1 hydralisk, 1 pylon, 1 assimilator, ...'
- 'undone and refunded: 3 dragoons, 3 drones'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 1056,272
  minerals: 273
  gas: 68
  research:
  - metabolic boost
  units:
  - 19 zergling at 1684,2316; 1806,2199 hp 25; 1841,2139; 1815,2163; 1694,2287; 1652,2300 hp 14; 1867,2082
    hp 27; 1867,2128; 1907,2088 hp 9; 710,1460; 718,1313; 1786,2162; 1779,2183; 1920,1068; 1838,666; 1689,2336
    hp 7; 1871,1959; 1890,1089; 2023,789
  - 2 hydralisk at 1769,1482; 2759,1264
  - 35 drone at 2228,715; 907,316; 1112,159; 934,375; 2137,612; 907,340; 2068,587; 2228,692; 2100,523;
    2141,679; 2091,547; 2181,628; 953,274; 2964,1259; 875,235; 2964,1219; 2964,1308; 907,228; 2964,1364;
    1088,139; 939,368; 2967,1260; 907,164; 2877,1300; 2967,1359; 2180,634; 1112,212; 2877,1300; 907,139;
    2228,669; 965,332; 2260,587; 2884,1247; 2224,597; 1184,313
  - 7 overlord at 2080,656; 2032,784; 1056,272; 1241,358; 1229,274; 2816,1264; 994,269
  - 4 hatchery at 1184,272; 2080,656; 2816,1264; 1088,496
  - lair at 1056,272
  - hydralisk den at 1168,128
  - evolution chamber at 1168,192
  - spawning pool at 1072,416
  - 2 sunken colony at 2144,800 hp 244; 2784,1152
  - 2 extractor at 1056,96; 2304,736
theirs:
  start: 2112,3824
  minerals: 670
  gas: 314
  research:
  - singularity charge
  units:
  - 36 probe at 2260,3956; 2260,3899; 2180,3875; 2192,3787; 2260,3939; 2205,3828; 996,3577; 2244,3939;
    2292,3787; 2292,3883; 2170,3761; 2181,3832; 2168,3685; 2144,3684; 2260,3872; 2180,3787; 1000,3604;
    2260,3859; 843,3519; 2187,3871; 941,3604; 2180,3787; 924,3523; 2292,3828; 843,3572; 2260,3723; 811,3531;
    2260,3787; 980,3636; 2260,3787; 902,3568; 2292,3883; 837,3476; 970,3527; 992,3472; 2112,3824
  - 5 dragoon at 1648,2338 shields 29; 1491,2797; 1644,2371; 1179,3524; 1952,3728
  - 2 nexus at 2112,3824; 992,3472
  - 6 pylon at 1280,3552; 1984,3808; 1984,3488; 1984,3872; 2144,3968; 1952,3968
  - 2 assimilator at 2112,3648; 768,3424
  - 5 gateway at 1184,3408; 1952,3728; 2080,3536; 1824,3728; 2208,3536
  - 2 photon cannon at 1152,3488; 1440,3456
  - cybernetics core at 1904,3808
  - forge at 1232,3488
neutrals:
- 2272,3984 left 852; 2304,3920 left 796; 2304,3952 left 892; 2304,3760 left 804; 864,208 left 1068; 864,368
  left 988; 864,400 left 1132; 2304,3856 left 860; 896,432 left 1076; 864,304 left 1060; 2304,3696 left
  1004; 896,112 left 1148; 2336,3888 left 1012; 864,144 left 1156; 832,272 left 1156; 832,240 left 1148;
  2336,3824 left 1084; 2336,3792 left 1140; 2048,496 left 1244; 2272,656 left 1268; 2144,496 left 1260;
  2112,3648 left 4184; 2272,560 left 1300; 2304,624 left 1372; 2208,496 left 1308; 2304,592 left 1364;
  2112,464 left 1332; 1024,3632 left 1324; 800,3504 left 1340; 3008,1232 left 1348; 3008,1328 left 1340;
  928,3632 left 1364; 1056,96 left 4464; 3008,1200 left 1356; 3008,1392 left 1332; 800,3568 left 1380;
  3040,1264 left 1404; 3040,1296 left 1412; 800,3600 left 1412; 2304,736 left 4848; 3040,1360 left 1428;
  768,3536 left 1436; 960,3664 left 1452; 896,3664 left 1468
known:
  opening: 12 hatch
  plan: five hatch hydralisks
  stage: 7
  attacking: true
  their_start: 2112,3824
  units:
  - 14 probe at 2260,3841 seen 2:56 since 2:16; 2292,3828 seen 2:56 since 2:21; 2260,3915 seen 2:56 since
    2:21; 2260,3939 seen 2:56 since 2:21; 2283,3790 seen 2:56 since 2:21; 2260,3786 seen 2:56 since 2:21;
    2180,3787 seen 2:56 since 2:21; 2194,3875 seen 2:56 since 2:21; 2180,3835 seen 2:56 since 2:21; 2240,3934
    seen 2:56 since 2:22; 2292,3883 seen 2:56 since 2:22; 2260,3956 seen 2:56 since 2:22; 1488,3661 seen
    3:04 since 2:41; 2233,3822 seen 2:56 since 2:54
  - 2 dragoon at 1648,2338 shields 29 since 6:18; 1644,2371 since 6:27
  - nexus at 2112,3824 seen 2:56 since 2:20
  - 2 pylon at 1280,3552 seen 3:04 since 2:11; 1984,3808 hp 233 shields 240 seen 2:56 since 2:42 unfinished
  - 2 photon cannon at 1152,3488 seen 3:04 since 2:11; 1440,3456 hp 24 shields 26 seen 3:04 since 3:00
    unfinished
  - forge at 1232,3488 seen 3:04 since 2:10
  killed:
  - probe since 1:08 died 3:45
  - zealot since 5:18 died 6:19
  - dragoon since 5:12 died 6:03; since 5:47 died 6:22; since 6:19 died 6:28
  looks:
  - 2:11 to 2:51
  contacts:
  - 5:12 to 6:33
