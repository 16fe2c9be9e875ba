version: 1
about: 5 hydralisks, 2 sunken colonies, 1 zergling against 6 dragoons
map: (2)Heartbreak Ridge
time: '12:08'
length: 0:45
opponent: Locutus
set_aside: true
original:
  killed: 875
  lost: 1175
left_out:
- 'finished early: 5 dragoons, 1 nexus, 1 templar archives, 3 hydralisks, 2 photon cannons, 1 gateway,
  ...'
- 'undone and refunded: 3 dragoons, 2 gateways, 1 observatory, 4 zerglings'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 288,1232
  minerals: 254
  gas: 276
  research:
  - lurker aspect
  - carapace
  - missile attacks
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 11 larva at 251,927; 132,941; 580,1059; 538,2181; 414,1344; 276,921; 132,872; 526,1063; 534,1315;
    359,1256; 539,2190
  - 3 zergling at 522,1305; 522,1305; 419,2106 hp 16
  - 12 hydralisk at 377,2177 hp 42; 548,2149; 604,1515; 51,1081; 540,2120 hp 36; 445,1991; 509,1834; 401,1337;
    346,1166; 517,1787; 300,1374; 346,1256
  - 34 drone at 331,2069 hp 34; 107,1268; 408,2197; 146,1317; 139,1269; 321,1159; 299,2187; 504,2292;
    511,1779; 139,1227; 107,1172; 138,1172; 331,2172; 452,2204; 139,1332; 320,1099; 139,1336; 145,1268;
    471,2260 hp 34; 107,1268; 332,2068; 107,1332; 331,2236; 344,1110; 139,1130; 105,1140; 183,1170; 84,1076;
    299,2123; 419,2113; 107,1332; 227,1227; 410,1722; 232,1554
  - 11 overlord at 392,2240; 349,1323; 3294,1862; 400,2135; 446,2214; 444,2083; 431,2136 hp 161; 462,2157;
    394,2111; 445,2242; 355,1752
  - 6 hatchery at 480,2160; 416,1296; 512,1008; 64,912; 544,1264; 256,880
  - lair at 288,1232
  - hydralisk den at 496,1152
  - 2 evolution chamber at 208,1408; 400,1088
  - spawning pool at 400,1152
  - 2 sunken colony at 384,2272 hp 289; 480,2016 hp 184
  - 2 extractor at 288,1056; 512,2336
theirs:
  start: 3808,1840
  minerals: 1008
  gas: 350
  research:
  - ground weapons
  - singularity charge
  units:
  - 75 probe at 3583,2095; 3360,298; 320,68; 3864,1700; 252,196; 3962,1931; 3749,851; 171,281; 189,148;
    3431,372; 3640,804; 3956,1881; 3492,220; 3840,1714; 139,212; 3687,916; 3971,301; 174,288; 3764,950;
    3796,843; 139,107; 3424,291; 4029,1036; 3964,1940; 1355,75; 3444,310; 3717,973; 171,107; 320,157;
    350,69; 3481,342; 3783,980; 3701,907; 3360,372; 3764,843; 3796,980; 3796,907; 3906,1835; 3988,1835;
    3792,844; 1428,43; 3826,1771; 3878,1879; 3988,1876; 3956,1739; 3985,1876; 3939,1723; 3616,872; 3764,905;
    3988,1940; 3519,220; 3951,1780; 3588,243; 3504,1860; 171,160; 3764,916; 3876,1792; 171,252; 3616,819;
    3988,1780; 3956,1792; 3734,981; 171,256; 3508,374; 3701,951; 3956,1707; 139,196; 1442,80; 3371,402;
    3412,404; 3960,1835; 178,171; 1524,75; 3443,372; 3316,427
  - 20 dragoon at 871,2253 hp 93 shields 6; 768,2156 hp 88 shields 4; 1441,2931; 803,2199; 839,2229 hp
    23 shields 11; 800,2136 hp 3 shields 5; 770,2225 hp 70 shields 3; 3009,2841; 1989,2199; 2502,1658;
    2565,1615; 2860,1240; 3527,832; 2854,1321; 3141,1024; 3648,1744; 3840,2096; 3712,2000; 3456,848; 3840,2000
  - 6 nexus at 3808,1840; 3616,944; 3424,240; 320,208 shields 630; 1440,208; 2048,1520
  - robotics facility at 3664,1568
  - 14 pylon at 3488,992; 3680,1824; 3616,2048; 3680,1888; 3584,1568; 3584,1632; 3616,2112; 3616,1984;
    3776,1472; 3584,1504; 3520,320; 224,128; 1536,128; 1952,1440
  - 4 assimilator at 3808,1664; 3584,768; 3648,256; 320,32
  - 9 gateway at 3456,848; 3648,1744; 3712,2000; 3840,2096; 3840,2000; 3712,2096; 3808,1552; 3520,1744;
    3936,1552
  - 7 photon cannon at 3456,928; 3424,992; 3392,320; 224,224; 1408,128; 352,128; 1536,224
  - citadel of adun at 3600,1888
  - cybernetics core at 3600,1824
  - templar archives at 3504,1824
  - 2 forge at 3376,928; 3664,1632
neutrals:
- 96,1200 left 396; 128,1072 left 412; 4000,1968 left 164; 4000,1904 left 52; 4000,1808 left 12; 4000,1712
  left 140; 3968,1680 left 252; 96,1360 left 356; 96,1296 left 340; 4032,1776 left 244; 64,1264 left 516;
  96,1104 left 420; 64,1232 left 468; 64,1168 left 652; 4032,1840 left 292; 4032,1872 left 348; 64,1328
  left 788; 4032,1936 left 460; 288,2096 left 852; 288,2160 left 788; 288,2224 left 660; 256,2128 left
  972; 288,2256 left 796; 288,2064 left 732; 3808,1664 left 2800; 256,2192 left 988; 3808,944 left 564;
  768,2672 left 876; 544,2672 left 860; 640,2672 left 900; 672,2640 left 1036; 288,1056 left 2920; 3808,880
  left 636; 3808,1008 left 628; 608,2640 left 1140; 736,2640 left 1116; 3808,816 left 708; 3840,912 left
  700; 512,2336 left 3720; 3840,976 left 724; 3840,848 left 812; 3584,768 left 3824; 448,2816 left 4592;
  3552,400 left 1292; 3456,400 left 1236; 3328,400 left 1252; 3424,432 left 1412; 3360,432 left 1372;
  3488,432 left 1372; 96,112 left 1420; 3648,256 left 4720; 128,304 left 1380; 128,272 left 1348; 320,32
  left 4672; 96,240 left 1428; 96,176 left 1396; 128,144 left 1380; 128,80 left 1388; 1472,48 left 1460;
  1568,48 left 1476; 1440,16 left 1484
known:
  opening: 12 hatch
  plan: five hatch hydralisks
  stage: 8
  their_start: 3808,1840
  units:
  - 45 probe at 3583,2095 since 2:22; 3504,1860 since 12:02; 2058,744 seen 10:49 since 2:13 missing; 3864,1789
    seen 12:06 since 2:22; 1707,459 seen 10:44 since 2:22 missing; 3915,1899 seen 12:06 since 2:22; 3360,291
    seen 10:59 since 2:22; 3956,1880 seen 12:06 since 2:22; 1707,459 seen 10:44 since 2:22 missing; 1965,495
    seen 10:48 since 2:23 missing; 3424,372 seen 10:59 since 2:23; 3956,1888 seen 2:52 since 2:23 missing;
    2021,486 shields 16 seen 10:46 since 2:23 missing; 3461,292 seen 10:59 since 2:46; 332,157 seen 10:34
    since 10:32 missing; 1721,459 seen 10:42 missing; 1707,459 seen 10:43 missing; 1707,459 seen 10:44
    since 10:43 missing; 1965,495 seen 10:47 since 10:44 missing; 1965,495 seen 10:48 since 10:45 missing;
    1965,495 seen 10:48 since 10:45 missing; 1965,495 seen 10:48 since 10:45 missing; 2160,596 seen 10:50
    since 10:48; 3498,372 shields 17 seen 10:57 since 10:54; 3497,352 seen 10:58 since 10:54; 3498,352
    seen 10:57 since 10:55; 3423,372 seen 10:59 since 10:55; 3359,291 seen 10:59 since 10:55; 3419,359
    seen 10:59 since 10:55; 3498,361 seen 10:58 since 10:55; 3497,368 seen 10:58 since 10:56; 3964,1940
    seen 12:06 since 12:02; 3914,1753 seen 12:02 missing; 3950,1846 seen 12:06 since 12:02; 3840,1700
    seen 12:05 since 12:02 missing; 3956,1739 seen 12:06 since 12:03; 3848,1700 seen 12:06 since 12:03;
    3949,1876 seen 12:06 since 12:04; 3977,1868 seen 12:04; 3956,1792 seen 12:06 since 12:04; 3956,1789
    seen 12:06 since 12:04; 3876,1835 seen 12:06 since 12:04; 3876,1867 seen 12:06 since 12:04; 3876,1790
    seen 12:06 since 12:05; 3878,1790 seen 12:06 since 12:05
  - 10 dragoon at 871,2253 hp 93 shields 6 since 9:59; 768,2156 hp 88 shields 4 since 10:21; 803,2199
    since 10:54; 800,2136 hp 3 shields 5 since 11:31; 839,2229 hp 23 shields 11 since 11:32; 770,2225
    hp 70 shields 3 since 11:34; 495,2867 seen 11:53 since 10:21; 2698,1966 seen 11:45 since 11:41 missing;
    3551,1523 seen 11:57 since 11:55 missing; 3551,1521 seen 11:57 since 11:56 missing
  - 6 nexus at 3808,1840 since 2:21; 3616,944 hp 391 shields 414 seen 3:04 since 3:00 unfinished; 1440,208
    hp 536 shields 570 seen 10:42 since 10:11 unfinished; 320,208 shields 571 seen 10:38 since 10:16;
    3424,240 seen 10:59 since 10:55; 2048,1520 hp 507 shields 539 seen 11:45 since 11:29 unfinished
  - robotics facility at 3664,1568 since 12:01
  - 10 pylon at 3680,1824 since 2:51; 3584,1632 since 11:55; 3584,1568 since 11:55; 3616,1984 since 12:00;
    3680,1888 since 12:00; 3616,2048 since 12:00; 3616,2112 since 12:01; 3584,1504 since 12:02; 3488,992
    seen 3:04 since 2:13; 224,128 seen 10:34 since 10:17
  - 2 assimilator at 3808,1664 since 12:02; 320,32 seen 10:34 since 10:17
  - observatory at 3504,1888 hp 36 shields 37 unfinished
  - 9 gateway at 3520,1744 since 11:54; 3648,1744 since 11:55; 3712,2000 since 12:00; 3712,2096 since
    12:01; 3520,2000 hp 91 shields 93 since 12:05 unfinished; 3520,2096 hp 62 shields 63 unfinished; 3840,2000
    seen 12:06 since 12:02; 3808,1552 seen 12:06 since 12:03; 3840,2096 seen 12:06 since 12:03
  - 3 photon cannon at 3456,928 seen 3:04 since 2:15; 3424,992 hp 29 shields 32 seen 3:04 since 3:01 unfinished;
    3392,320 seen 10:59 since 10:55
  - citadel of adun at 3600,1888 since 11:55
  - cybernetics core at 3600,1824 since 11:55
  - templar archives at 3504,1824 hp 326 shields 342 since 11:54 unfinished
  - 2 forge at 3664,1632 since 11:56; 3376,928 seen 3:04 since 2:12
  killed:
  - probe since 1:29 died 3:56
  - zealot since 6:03 died 6:20
  - dragoon since 5:50 died 6:10; since 6:03 died 6:46; since 6:21 died 6:52; since 6:21 died 6:56; since
    6:50 died 7:07; since 6:48 died 7:25; since 7:10 died 7:29; since 7:51 died 8:46; since 7:15 died
    8:53; since 7:11 died 8:57; since 7:33 died 8:58; since 8:13 died 9:24; since 9:23 died 9:36; since
    8:15 died 9:37; since 9:12 died 9:43; since 9:28 died 9:43; since 8:40 died 9:59; since 7:46 died
    10:01; since 8:15 died 10:59; since 10:12 died 11:03; since 7:33 died 11:04; since 7:47 died 11:04;
    since 9:57 died 11:07; since 9:12 died 11:12; since 9:24 died 11:20; since 11:07 died 11:25; since
    11:00 died 11:28; since 10:12 died 11:35; since 11:01 died 11:42; since 10:10 died 11:43; since 10:18
    died 11:46; since 10:08 died 11:47; since 11:10 died 11:47; since 8:18 died 11:48; since 11:31 died
    12:00; since 9:09 died 12:02
  looks:
  - 2:21 to 3:01
  - 10:04 to 10:35
  - '10:55'
  - 11:25 to 11:35
  - 11:55 to 12:05
  contacts:
  - 5:42 to 12:05
