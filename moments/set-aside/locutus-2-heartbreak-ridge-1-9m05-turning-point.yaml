version: 1
about: the last time that we were level
map: (2)Heartbreak Ridge
time: '9:05'
length: 0:45
opponent: Locutus
set_aside: true
original:
  killed: 875
  lost: 2025
left_out:
- 'undone and refunded: 4 dragoons, 1 hatchery, 2 hydralisks, 1 sunken colony, 1 overlord, 1 drone, ...'
- 'finished early: 1 nexus, 2 dragoons, 3 hydralisks, 1 assimilator'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 288,1232
  minerals: 858
  gas: 295
  research:
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 7 zergling at 1006,1944 hp 28; 1092,1864 hp 30; 1033,2395; 726,2366; 1162,2350; 782,2189; 712,2321
  - 20 hydralisk at 1040,2308 hp 19; 1118,2307 hp 46; 1037,2285 hp 10; 1104,2341; 995,2291; 1061,2291
    hp 76; 1093,2409 hp 67; 1151,2330 hp 53; 963,2413; 1090,2368; 1145,2284 hp 52; 1004,2439; 656,2787;
    741,2769; 552,1659; 634,2208; 492,1060; 409,1345; 554,1316; 673,2875
  - 42 drone at 359,2215; 107,1266; 331,2197; 168,1189; 107,1268; 147,1107; 419,2200; 107,1259; 331,2181;
    331,2123; 331,2078; 581,2699; 764,2699; 138,1227; 683,2667; 596,2667; 64,912; 107,1332; 523,2789;
    227,1189; 320,2128; 471,2204; 611,2815; 473,2292; 141,1322; 117,1268; 661,2699; 764,2699; 139,1332;
    190,1266; 585,2706; 471,2292; 328,1099; 158,1251; 724,2667; 336,2190; 344,1099; 304,1188; 139,1099;
    139,1129; 523,2816; 174,1143
  - 9 overlord at 383,2196; 288,1232; 665,2825; 656,2128; 462,2237; 462,2082 hp 146; 477,2167; 390,2187;
    407,2125
  - 6 hatchery at 480,2160; 416,1296; 672,2832; 512,1008; 544,1264; 256,880
  - lair at 288,1232
  - hydralisk den at 496,1152
  - 2 evolution chamber at 208,1408; 400,1088
  - spawning pool at 400,1152
  - creep colony at 480,2016
  - 2 sunken colony at 640,2112 hp 65; 800,2752
  - 3 extractor at 288,1056; 512,2336; 448,2816
theirs:
  start: 3808,1840
  minerals: 1023
  gas: 616
  research:
  - singularity charge
  units:
  - 52 probe at 3876,1867; 3840,1731; 3684,916; 3752,857; 3888,1876; 3956,1940; 3956,1739; 3764,960; 3956,1940;
    3864,1700; 3796,843; 3988,1835; 3956,1876; 3916,1745; 3835,1762; 3956,1832; 3796,907; 3900,1878; 3764,971;
    3988,1780; 341,191; 3988,1835; 3764,843; 3988,1940; 3684,916; 3931,1835; 3691,971; 3988,1876; 3616,824;
    3956,1707; 3616,804; 3764,980; 3764,907; 3640,868; 3795,910; 3796,980; 2897,555; 3956,1876; 3921,1792;
    3796,843; 3956,1835; 3684,980; 3988,1876; 3988,1780; 3917,1747; 3956,1725; 3956,1894; 3687,971; 3756,902;
    3988,1940; 3568,1000; 3678,1127
  - 16 dragoon at 1269,2839 shields 40; 1378,2259 hp 60 shields 33; 1340,2262; 1343,2334 hp 44 shields
    2; 1340,2302 hp 85 shields 2; 1413,2211 shields 38; 1453,2215 hp 93 shields 11; 1359,2791; 1775,2211;
    2134,2053; 2192,1999; 2749,1429; 2928,1248; 3121,1044; 3712,2096; 3712,2000
  - 3 nexus at 3808,1840; 3616,944; 3424,240
  - 11 pylon at 3488,992; 3680,1824; 3616,2048; 3680,1888; 3584,1568; 3584,1632; 3616,2112; 3616,1984;
    3776,1472; 3584,1504; 3520,320
  - 3 assimilator at 3808,1664; 3584,768; 3648,256
  - 7 gateway at 3456,848; 3648,1744; 3712,2000; 3840,2096; 3840,2000; 3712,2096; 3808,1552
  - 2 photon cannon at 3456,928; 3424,992
  - cybernetics core at 3600,1824
  - forge at 3376,928
neutrals:
- 96,1200 left 772; 128,1072 left 756; 4000,1968 left 532; 4000,1904 left 452; 4000,1808 left 420; 4000,1712
  left 540; 3968,1680 left 612; 96,1360 left 732; 96,1296 left 732; 4032,1776 left 604; 64,1264 left 836;
  96,1104 left 812; 64,1232 left 836; 64,1168 left 988; 4032,1840 left 684; 4032,1872 left 724; 64,1328
  left 1028; 4032,1936 left 836; 288,2096 left 1044; 288,2160 left 1004; 288,2224 left 964; 256,2128 left
  1156; 288,2256 left 1052; 288,2064 left 980; 3808,1664 left 3384; 256,2192 left 1180; 3808,944 left
  972; 768,2672 left 988; 544,2672 left 1004; 640,2672 left 1004; 672,2640 left 1108; 288,1056 left 3744;
  3808,880 left 1044; 3808,1008 left 1012; 608,2640 left 1212; 736,2640 left 1180; 3808,816 left 1084;
  3840,912 left 1068; 512,2336 left 4272; 3840,976 left 1124; 3840,848 left 1180; 3584,768 left 4392;
  448,2816 left 4856
known:
  opening: 12 hatch
  plan: five hatch hydralisks
  stage: 8
  their_start: 3808,1840
  units:
  - 13 probe at 3956,1719 seen 2:52 since 2:13; 3753,1460 seen 3:04 since 2:22; 3925,1887 seen 2:52 since
    2:22; 3951,1713 seen 2:52 since 2:22; 3876,1802 seen 2:52 since 2:22; 3887,1835 seen 2:52 since 2:22;
    3944,1941 seen 2:55 since 2:22; 3966,1876 seen 2:52 since 2:22; 3941,1780 seen 2:52 since 2:23; 3956,1833
    seen 2:52 since 2:23; 3956,1888 seen 2:52 since 2:23; 3876,1867 seen 2:52 since 2:23; 3948,1832 seen
    2:52 since 2:46
  - 8 dragoon at 1378,2259 hp 60 shields 33 since 7:33; 1340,2262 since 7:47; 1413,2211 shields 38 since
    8:13; 1340,2302 hp 85 shields 2 since 8:15; 1343,2334 hp 44 shields 2 since 8:15; 1195,2863 shields
    39 seen 9:04 since 7:46; 1422,2214 hp 93 shields 9 seen 9:02 since 8:18; 1199,2863 seen 9:03 since
    8:40
  - 2 nexus at 3808,1840 seen 3:00 since 2:21; 3616,944 hp 391 shields 414 seen 3:04 since 3:00 unfinished
  - 2 pylon at 3488,992 seen 3:04 since 2:13; 3680,1824 hp 185 shields 191 seen 3:00 since 2:51 unfinished
  - 2 photon cannon at 3456,928 seen 3:04 since 2:15; 3424,992 hp 29 shields 32 seen 3:04 since 3:01 unfinished
  - forge at 3376,928 seen 3:04 since 2:12
  killed:
  - probe since 1:29 died 3:56
  - zealot since 6:03 died 6:20
  - dragoon since 5:50 died 6:10; since 6:03 died 6:46; since 6:21 died 6:52; since 6:21 died 6:56; since
    6:50 died 7:07; since 6:48 died 7:25; since 7:10 died 7:29; since 7:51 died 8:46; since 7:15 died
    8:53; since 7:11 died 8:57; since 7:33 died 8:58
  looks:
  - 2:21 to 3:01
  contacts:
  - 5:42 to 9:04
