version: 1
about: the last time that they were level
map: (4)Roadrunner
time: '6:35'
length: 0:45
opponent: Steamhammer BBS
set_aside: true
original:
  killed: 450
  lost: 0
left_out:
- 'finished early: 2 mutalisks, 1 hatchery, 2 barracks'
- 'undone and refunded: 1 mutalisk, 1 academy, 1 drone'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,1168
  minerals: 185
  gas: 306
  research:
  - metabolic boost
  units:
  - 7 zergling at 3745,1906; 3766,2052 hp 25; 3745,2072; 3728,2077; 3751,1957; 3701,2076; 3888,1924
  - 20 drone at 3864,1035; 3874,1136; 3956,1140; 3870,1140; 3956,1931; 3956,1940; 3860,1919; 3956,1860;
    3840,1049; 3826,1103; 3952,1121; 3956,1067; 3956,2004; 3988,1067; 3988,1931; 3956,1276; 3867,1891;
    3825,1835; 3865,1846; 3956,1236
  - 6 overlord at 3755,1934; 3714,1904; 3808,1168; 3734,1202; 3857,1230; 3838,1107
  - 7 mutalisk at 3750,1948; 3730,1973; 3740,1952; 3754,1982; 3746,1945; 3768,2011; 3751,1148
  - 2 hatchery at 3808,1968; 3584,1040
  - lair at 3808,1168
  - spire at 3904,1024
  - spawning pool at 3696,1120
  - 3 sunken colony at 3712,2048; 3712,1920; 3712,1984
  - 2 extractor at 3808,992; 3840,1792
theirs:
  start: 928,240
  minerals: 366
  gas: 152
  units:
  - 18 marine at 3383,1927; 3346,1974 hp 20; 3427,1905 hp 25; 3364,1993; 3404,1940 hp 25; 819,2181; 3384,1999;
    3372,1953; 3410,1908; 3337,1949; 3283,1930; 3350,1915; 3263,1933; 3239,1913; 3198,1900; 3221,1910;
    2251,1473; 2380,369
  - 16 SCV at 779,212; 747,139; 811,326; 747,203; 779,293; 433,29; 3284,1957; 1068,375; 984,108; 960,107;
    971,186; 929,588; 778,203; 779,107; 779,139; 1165,262
  - command center at 928,240
  - 5 supply depot at 1104,32; 656,32; 1200,32; 560,32; 1296,32
  - refinery at 928,64
  - 4 barracks at 928,368; 928,464; 1088,368; 1152,240
neutrals:
- 4000,1296 left 1028; 4000,1264 left 1044; 4000,1168 left 1060; 736,368 left 1124; 736,272 left 1052;
  736,176 left 1028; 736,240 left 1028; 736,112 left 1132; 4000,1104 left 1052; 3968,1328 left 1212; 768,80
  left 1092; 4000,1040 left 1148; 4032,1200 left 1164; 4032,1136 left 1148; 704,208 left 1132; 4032,1072
  left 1244; 704,144 left 1260; 3808,992 left 4008; 4000,2032 left 1268; 4000,1968 left 1260; 4000,1904
  left 1284; 3968,1808 left 1316; 704,336 left 1324; 4000,1840 left 1356; 4032,2000 left 1428; 4032,1936
  left 1372; 3840,1792 left 4640; 928,64 left 4904
known:
  opening: 12 hatch
  plan: mutalisks into lurkers
  stage: 2
  units:
  - 14 marine at 3383,1927 since 2:56; 3427,1905 hp 25 since 3:54; 3404,1940 hp 25 since 4:58; 3372,1953
    since 5:21; 3410,1908 since 5:21; 3384,1999 since 5:21; 3268,2007 hp 20 seen 6:22 since 3:54; 3206,1914
    seen 5:23 since 5:12 missing; 3370,1988 seen 6:34 since 5:18 missing; 3370,2001 seen 6:22 since 5:21
    missing; 3296,1937 seen 6:22 since 6:00; 3240,1940 seen 6:22 since 6:18; 3200,1940 seen 6:22 since
    6:18; 3239,1920 seen 6:22 since 6:20
  - SCV at 3250,1968 seen 6:22 since 3:52
  killed:
  - marine since 2:55 died 3:43; since 2:55 died 3:55; since 3:29 died 3:56; since 2:56 died 3:58
  - SCV since 2:00 died 3:33; since 3:26 died 3:54; since 3:54 died 5:12; since 3:34 died 6:02
  contacts:
  - 2:51 to 3:01
  - 3:21 to 4:01
  - 4:52 to 5:22
  - '5:52'
  - 6:12 to 6:33
