version: 1
about: 12 hydralisks, 7 zerglings, 1 sunken colony against 6 dragoons
map: (2)Heartbreak Ridge
time: '9:04'
length: 0:45
opponent: Locutus
set_aside: true
original:
  killed: 875
  lost: 2025
left_out:
- 'undone and refunded: 4 dragoons, 1 hatchery, 2 hydralisks, 1 sunken colony, 1 overlord, 1 drone, ...'
- 'finished early: 4 hydralisks, 1 nexus, 2 dragoons, 1 assimilator'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 288,1232
  minerals: 826
  gas: 279
  research:
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 7 zergling at 893,2093 hp 28; 948,2008 hp 30; 1091,2475; 712,2196; 1143,2355; 935,2276; 712,2137
  - 20 hydralisk at 1072,2359 hp 18; 1147,2290 hp 46; 1069,2244 hp 10; 1119,2351; 1041,2345; 1140,2267
    hp 76; 1094,2340 hp 67; 1125,2315 hp 53; 1004,2373; 1095,2291; 1169,2254 hp 51; 1028,2382; 605,2768;
    632,2746; 488,1571; 539,2208; 502,1060; 409,1345; 554,1316; 673,2875
  - 42 drone at 331,2243; 107,1268; 331,2197; 203,1183; 107,1268; 139,1099; 361,2205; 107,1259; 331,2181;
    331,2123; 331,2078; 581,2699; 764,2699; 138,1227; 683,2667; 596,2667; 64,912; 107,1332; 590,2786;
    138,1172; 299,2123; 471,2223; 546,2816; 473,2292; 137,1332; 212,1265; 661,2699; 739,2750; 139,1332;
    217,1268; 642,2783; 471,2231; 328,1099; 227,1251; 724,2667; 299,2196; 347,1183; 304,1102; 159,1120;
    139,1129; 523,2793; 227,1195
  - 9 overlord at 383,2196; 288,1232; 665,2825; 656,2128; 462,2237; 462,2082 hp 146; 477,2167; 390,2187;
    407,2125
  - 6 hatchery at 480,2160; 416,1296; 672,2832; 512,1008; 544,1264; 256,880
  - lair at 288,1232
  - hydralisk den at 496,1152
  - 2 evolution chamber at 208,1408; 400,1088
  - spawning pool at 400,1152
  - creep colony at 480,2016
  - 2 sunken colony at 640,2112 hp 64; 800,2752
  - 3 extractor at 288,1056; 512,2336; 448,2816
theirs:
  start: 3808,1840
  minerals: 991
  gas: 608
  research:
  - singularity charge
  units:
  - 52 probe at 3910,1886; 3840,1700; 3760,854; 3764,843; 3956,1876; 3956,1940; 3956,1739; 3764,960; 3885,1886;
    3864,1700; 3744,856; 3988,1835; 3956,1876; 3955,1707; 3864,1788; 3956,1832; 3796,907; 3883,1876; 3764,971;
    3906,1792; 400,126; 3930,1835; 3706,885; 3988,1940; 3771,912; 3988,1835; 3784,976; 3988,1876; 3616,893;
    3956,1707; 3616,804; 3764,980; 3737,907; 3640,804; 3780,910; 3796,980; 2784,550; 3956,1876; 3956,1792;
    3796,843; 3951,1835; 3684,980; 3988,1876; 3988,1780; 3876,1789; 3956,1725; 3956,1894; 3764,970; 3764,905;
    3988,1940; 3568,1000; 3662,1231
  - 16 dragoon at 1163,2863 shields 39; 1500,2259 hp 60 shields 32; 1464,2262; 1430,2334 hp 44 shields
    2; 1408,2302 hp 85 shields 1; 1536,2215 shields 38; 1573,2215 hp 93 shields 10; 1260,2843; 1889,2183;
    2218,1969; 2279,1911; 2802,1327; 3012,1164; 3217,988; 3712,2096; 3712,2000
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
  - 8 dragoon at 1163,2863 shields 39 since 7:46; 1408,2302 hp 85 shields 1 since 8:15; 1422,2303 hp 60
    shields 32 seen 9:03 since 7:33; 1421,2304 seen 9:03 since 7:47; 1416,2218 shields 37 seen 9:02 since
    8:13; 1423,2337 hp 44 shields 1 seen 9:03 since 8:15; 1422,2214 hp 93 shields 9 seen 9:02 since 8:18;
    1199,2863 seen 9:03 since 8:40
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
