version: 1
about: 9 hydralisks, 7 zerglings, 1 sunken colony against 2 dragoons
map: (2)Heartbreak Ridge
time: '8:32'
length: 0:45
opponent: Locutus
set_aside: true
original:
  killed: 700
  lost: 1225
left_out:
- 'undone and refunded: 1 nexus, 2 dragoons, 1 hatchery, 2 hydralisks, 1 pylon, 1 creep colony, ...'
- 'finished early: 4 dragoons, 1 hatchery, 3 hydralisks, 1 overlord, 1 pylon, 1 extractor, ...'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 288,1232
  minerals: 1047
  gas: 256
  research:
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 7 zergling at 718,2273; 817,2321 hp 29; 775,2254 hp 31; 759,2269; 721,2336 hp 10; 896,1932 hp 26;
    820,2227 hp 18
  - 14 hydralisk at 869,2347 hp 20; 712,2358 hp 21; 783,2295; 692,2263; 722,2304; 793,2389; 865,2278;
    736,2256; 700,2311; 530,1551; 663,2900; 549,2170; 512,1050; 406,1348
  - 43 drone at 331,2243; 107,1250; 326,2196; 139,1182; 179,1276; 144,1104; 331,2212; 131,1259; 419,2180;
    395,2123; 332,2079; 682,2699; 764,2699; 640,2112; 215,1223; 683,2667; 596,2667; 64,912; 107,1332;
    683,2784; 316,2123; 107,1172; 299,2123; 496,2292; 584,2699; 471,2292; 139,1332; 110,1268; 661,2699;
    762,2701; 206,1270; 139,1268; 683,2681; 471,2204; 320,1099; 107,1251; 724,2667; 299,2196; 265,1125;
    344,1167; 139,1111; 139,1124; 634,2764
  - 9 overlord at 383,2196; 288,1232; 665,2825; 480,2160; 660,2114; 592,2096 hp 134; 560,2160; 390,2187;
    346,1232
  - 6 hatchery at 480,2160; 416,1296; 672,2832; 512,1008; 544,1264; 256,880
  - lair at 288,1232
  - hydralisk den at 496,1152
  - 2 evolution chamber at 208,1408; 400,1088
  - spawning pool at 400,1152
  - 2 sunken colony at 640,2176 hp 243; 800,2752
  - 3 extractor at 288,1056; 512,2336; 448,2816
theirs:
  start: 3808,1840
  minerals: 1055
  gas: 480
  research:
  - singularity charge
  units:
  - 50 probe at 3988,1940; 3864,1714; 3684,916; 3764,843; 3876,1876; 3904,1904; 3952,1745; 3687,960; 3956,1940;
    3840,1700; 3796,852; 3988,1835; 3988,1940; 3956,1707; 3866,1771; 3956,1832; 3707,907; 3988,1873; 3764,971;
    3988,1779; 3507,291; 3876,1835; 3762,848; 3876,1867; 3796,909; 3956,1707; 3796,979; 3984,1876; 3616,807;
    3884,1784; 3640,804; 3764,980; 3764,907; 3616,824; 3796,907; 3684,971; 2716,484; 3956,1876; 3956,1786;
    3796,843; 3876,1833; 3684,980; 3988,1876; 3876,1791; 3956,1725; 3956,1725; 3956,1892; 3766,971; 3764,907;
    3616,944
  - 16 dragoon at 1378,1671 shields 36; 1167,2240 hp 44 shields 17; 1753,2604 shields 48; 1251,1775 shields
    63; 1339,1707 hp 60 shields 11; 1195,1771; 1145,1786; 1531,1578; 1413,1639; 1456,1616; 1949,2183;
    2225,1964; 3712,2096; 3840,2000; 3712,2000; 3840,2096
  - 2 nexus at 3808,1840; 3616,944
  - 10 pylon at 3488,992; 3680,1824; 3616,2048; 3680,1888; 3584,1568; 3584,1632; 3616,2112; 3616,1984;
    3776,1472; 3584,1504
  - 2 assimilator at 3808,1664; 3584,768
  - 7 gateway at 3456,848; 3648,1744; 3712,2000; 3840,2096; 3840,2000; 3712,2096; 3808,1552
  - 2 photon cannon at 3456,928; 3424,992
  - cybernetics core at 3600,1824
  - forge at 3376,928
neutrals:
- 96,1200 left 860; 128,1072 left 836; 4000,1968 left 620; 4000,1904 left 548; 4000,1808 left 516; 4000,1712
  left 636; 3968,1680 left 708; 96,1360 left 820; 96,1296 left 820; 4032,1776 left 692; 64,1264 left 916;
  96,1104 left 868; 64,1232 left 924; 64,1168 left 1036; 4032,1840 left 772; 4032,1872 left 820; 64,1328
  left 1068; 4032,1936 left 924; 288,2096 left 1108; 288,2160 left 1044; 288,2224 left 1052; 256,2128
  left 1196; 288,2256 left 1100; 288,2064 left 1020; 3808,1664 left 3584; 256,2192 left 1220; 3808,944
  left 1068; 768,2672 left 1068; 544,2672 left 1076; 640,2672 left 1068; 672,2640 left 1156; 288,1056
  left 3952; 3808,880 left 1132; 3808,1008 left 1100; 608,2640 left 1260; 736,2640 left 1228; 3808,816
  left 1172; 3840,912 left 1164; 512,2336 left 4456; 3840,976 left 1212; 3840,848 left 1260; 3584,768
  left 4600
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
  - 11 dragoon at 1167,2240 hp 44 shields 17 since 7:15; 1251,1775 shields 63 since 7:33; 1195,1771 since
    7:47; 1145,1786 since 7:51; 1845,1519 shields 33 seen 8:27 since 7:11 missing; 1841,1519 hp 60 shields
    8 seen 8:27 since 7:33 missing; 2167,2056 shields 40 seen 8:19 since 7:46; 1883,1510 seen 8:28 since
    8:13; 1845,1519 seen 8:28 since 8:15; 1956,1471 seen 8:28 since 8:15; 2031,1755 seen 8:28 since 8:18
  - 2 nexus at 3808,1840 seen 3:00 since 2:21; 3616,944 hp 391 shields 414 seen 3:04 since 3:00 unfinished
  - 2 pylon at 3488,992 seen 3:04 since 2:13; 3680,1824 hp 185 shields 191 seen 3:00 since 2:51 unfinished
  - 2 photon cannon at 3456,928 seen 3:04 since 2:15; 3424,992 hp 29 shields 32 seen 3:04 since 3:01 unfinished
  - forge at 3376,928 seen 3:04 since 2:12
  killed:
  - probe since 1:29 died 3:56
  - zealot since 6:03 died 6:20
  - dragoon since 5:50 died 6:10; since 6:03 died 6:46; since 6:21 died 6:52; since 6:21 died 6:56; since
    6:50 died 7:07; since 6:48 died 7:25; since 7:10 died 7:29
  looks:
  - 2:21 to 3:01
  contacts:
  - 5:42 to 8:24
