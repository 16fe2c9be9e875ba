version: 1
about: 7 mutalisks, 12 hydralisks, 2 sunken colonies, ... against 17 goliaths, 4 siege tanks, 2 vultures
map: (2)Destination
time: '13:15'
length: 0:45
opponent: SAIDA
original:
  killed: 975
  lost: 2675
left_out:
- 'finished early: 2 hatcheries, 3 mutalisks, 1 science facility, 1 siege tank, 1 armory, 1 hydralisk,
  ...'
- 'undone and refunded: 3 goliaths, 1 mutalisk, 1 hydralisk, 1 zergling'
- 'in the air: 1 barracks, 1 engineering bay'
- 'above ground, though burrowed: 8 spider mines'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 1056,272
  minerals: 532
  gas: 346
  research:
  - flyer carapace
  - flyer attacks
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 8 zergling at 1806,574; 1912,477; 1863,606; 1047,1394; 283,1854; 283,1854; 1858,622; 1094,1375
  - 15 hydralisk at 1850,587; 1879,559; 1804,537; 1910,524; 1857,552; 1908,626; 1904,568 hp 33; 1865,525;
    1889,501; 1829,564; 1887,621 hp 75; 1908,598; 2729,1372; 1148,304; 2080,698
  - 57 drone at 2260,604; 1088,226; 2984,1300; 2996,1259; 139,952; 2092,525; 177,1730; 1088,159; 2860,1146;
    990,228; 2228,669; 2100,506; 958,274; 2146,525; 148,923; 988,314; 2091,550; 2211,659; 2182,523; 2860,1203;
    2860,1131; 2228,705; 2260,628; 2935,1327; 2902,1294; 907,343; 2974,1364; 907,139; 2952,1232; 2091,523;
    907,228; 960,327; 299,900; 939,404; 970,206; 2228,575; 2962,1302; 1112,139; 884,248; 363,779; 267,900;
    209,920; 2205,682; 2964,1195; 2141,628; 226,1808; 323,1761; 139,1675; 2906,1983; 988,316; 2227,731;
    276,779; 1020,316; 907,380; 320,1675; 2174,575; 344,1675
  - 15 overlord at 2026,673; 288,944; 2784,2288; 2058,623; 2131,624; 288,1808; 2817,1255; 2119,561; 2065,746;
    1055,272; 2037,678 hp 182; 2125,586; 2160,709; 1864,575; 1645,457
  - 10 mutalisk at 1887,551 hp 119; 1850,551 hp 91; 1855,545 hp 42; 1888,553 hp 82; 1849,551 hp 37; 1890,548
    hp 40; 1887,550 hp 35; 2078,699; 288,985; 1088,538
  - 7 hatchery at 2080,656; 288,944; 288,1808; 2816,1264; 1088,496; 2784,2288; 960,592
  - lair at 1056,272
  - hydralisk den at 784,384
  - 2 evolution chamber at 816,448; 1168,192
  - spire at 768,256
  - spawning pool at 1072,416
  - 6 sunken colony at 992,416; 1984,704 hp 156; 2144,800 hp 85; 2720,1248; 384,960; 384,1792
  - 5 extractor at 1056,96; 2304,736; 2912,1088; 64,960; 288,1632
theirs:
  start: 2112,3824
  minerals: 1011
  gas: 184
  research:
  - spider mines
  - siege mode
  - vehicle weapons
  - ion thrusters
  - charon boosters
  units:
  - 4 marine at 1104,3264; 1104,3264; 1104,3264; 1104,3264
  - 7 vulture at 1608,1260; 1637,919; 336,2968; 613,2627; 528,2776; 1280,3508; 1568,3824
  - 21 goliath at 1562,954 hp 88; 1592,1023; 1806,1194; 1728,1196; 1640,1228; 1696,1190; 1916,1254; 1851,1132
    hp 6; 1645,1013 hp 109; 1558,1028; 1805,1141; 1475,975 hp 92; 1897,1356; 1725,898 hp 47; 1796,1226;
    1932,1307; 1608,1201; 1808,1696; 1809,1851; 1912,2239; 1744,3568
  - 6 siege tank at 2072,1368; 2104,1360; 1996,1352; 1696,1089; 1632,952; 1920,3728
  - 58 SCV at 2260,3878; 2128,3691 hp 47; 175,3883; 2236,3731; 836,3456; 2228,3956 hp 58; 971,3636; 2292,3883;
    932,3593; 107,3988; 988,3525; 2131,3770 hp 6; 2120,3752; 75,3892; 107,3975; 1732,1162; 884,3454; 811,3531;
    898,3519; 2152,3691; 2564,4027; 2263,3892 hp 58; 139,3891; 2260,3723; 900,3405; 2482,3533 hp 19; 843,3540;
    2236,3877; 843,3487; 2042,3267; 2266,3892; 845,3554; 2260,3941; 107,3905; 2269,3883; 843,3592; 2146,3877;
    811,3531 hp 21; 2260,3787 hp 20; 196,3988; 2260,3956; 871,3631; 1750,1134; 971,3604; 988,3604; 2225,3806;
    1101,3387; 855,3592; 2285,3804; 252,3909; 107,3828; 152,3941; 868,3636; 2292,3804; 177,3876; 236,3489;
    2225,3923; 983,3595
  - 8 spider mine at 193,3650; 227,3552; 375,3699; 440,3918; 147,3652; 362,3696; 435,3785; 379,3991
  - 2 sieged tank at 1840,1048; 1896,1072
  - 3 command center at 2112,3824 hp 1482; 992,3472; 256,3856
  - 3 comsat station at 1088,3488 energy 45; 2208,3840 energy 145; 352,3872 energy 98
  - 17 supply depot at 2096,3904; 2416,3776; 2416,3840; 2416,3712; 2416,3968; 2512,4032; 2512,3904; 2512,3968;
    2512,3840; 2512,3776; 2512,3712; 2608,3776; 2608,3840; 2416,3648; 2512,3648; 2608,3648; 2512,3520
  - 2 refinery at 2112,3648 hp 697; 768,3424
  - academy at 2416,3904
  - 5 factory at 1920,3728 hp 1136; 1568,3728 hp 1238; 1568,3824 hp 1230; 1792,3408 hp 824; 1792,3504
    hp 1177
  - starport at 2016,3216 hp 1083
  - control tower at 2112,3232
  - science facility at 2016,3312
  - machine shop at 2016,3744 hp 720
  - 2 armory at 2416,4032; 1072,3360
  - 6 missile turret at 2208,3776; 2112,3968; 960,3552; 1056,3552; 224,3936; 320,3936
  - bunker at 1104,3264
neutrals:
- 2272,3984 left 332; 2304,3920 left 140; 2304,3760 left 188; 2336,3792 left 388; 864,208 left 588; 864,368
  left 356; 864,400 left 612; 2304,3856 left 204; 896,432 left 548; 864,304 left 564; 2336,3824 left 340;
  896,112 left 580; 2304,3952 left 348; 864,144 left 652; 832,240 left 780; 2304,3696 left 612; 832,272
  left 804; 2336,3888 left 540; 2112,3648 left 1896; 1056,96 left 2416; 2272,560 left 804; 2144,496 left
  740; 2048,496 left 732; 2272,656 left 844; 2208,496 left 900; 2304,624 left 1012; 2304,736 left 3272;
  800,3568 left 788; 800,3600 left 868; 768,3536 left 844; 928,3632 left 788; 1024,3632 left 732; 800,3504
  left 764; 896,3664 left 884; 960,3664 left 868; 768,3424 left 3184; 2304,592 left 1140; 2112,464 left
  1172; 3008,1232 left 1172; 2912,1088 left 4384; 3008,1392 left 1108; 3008,1328 left 1156; 3008,1200
  left 1220; 3040,1264 left 1292; 3040,1360 left 1348; 3040,1296 left 1268; 64,3984 left 904; 96,4016
  left 864; 192,4016 left 856; 64,3920 left 880; 32,3888 left 880; 352,752 left 1436; 320,784 left 1420;
  288,752 left 1444; 64,3856 left 856; 416,784 left 1436; 224,784 left 1428; 192,752 left 1444; 128,1648
  left 1476; 96,1744 left 1476; 64,960 left 4984; 96,1840 left 1476; 64,1712 left 1484; 96,1680 left 1476;
  128,784 left 1476; 1312,3856 gone
known:
  opening: overpool
  plan: mutalisks into lurkers
  stage: 3
  their_start: 2112,3824
  units:
  - marine at 2163,3580 seen 2:35 since 2:26 missing
  - vulture at 1596,971 seen 12:56 since 12:49
  - 17 goliath at 1851,1132 hp 6 since 12:38; 1725,898 hp 47 since 12:51; 1685,906 hp 88 seen 13:01 since
    8:24; 1687,1066 hp 124 seen 12:56 since 9:03; 1707,1166 seen 12:56 since 9:06; 1674,1156 seen 12:56
    since 10:13; 1681,1099 hp 124 seen 12:56 since 10:44; 1850,1143 seen 12:56 since 11:37; 1840,1864
    seen 12:52 since 11:41 missing; 1845,1071 seen 13:02 since 12:18 missing; 1784,1072 hp 92 seen 12:56
    since 12:19 missing; 1910,1150 hp 123 seen 12:56 since 12:39 missing; 1776,1072 hp 109 seen 13:12
    since 12:44 missing; 1935,1943 seen 12:52 since 12:50; 1951,1993 seen 12:52 since 12:50; 2054,2191
    seen 13:09 since 13:04; 1938,2385 seen 13:09 since 13:06
  - 5 siege tank at 1649,3737 hp 147 seen 9:39 since 9:35 missing; 1874,1164 seen 13:07 since 10:07; 1799,1103
    seen 13:13 since 10:39 missing; 1897,1934 seen 12:52 since 12:50; 1896,1158 seen 13:09 since 9:12
  - 31 SCV at 2257,3825 seen 10:50 since 1:56; 2260,3867 seen 2:35 since 1:56 missing; 2187,3877 seen
    10:49 since 1:57; 2260,3828 seen 2:35 since 1:57 missing; 2144,3691 hp 47 seen 10:50 since 1:57; 2292,3883
    seen 2:35 since 1:58 missing; 2260,3926 seen 2:35 since 1:58 missing; 2260,3941 seen 2:35 since 1:58
    missing; 2151,3882 hp 58 seen 10:46 since 1:58; 2260,3786 seen 10:50 since 2:31; 2168,3691 hp 6 seen
    10:50 since 6:57; 1822,1159 seen 12:56 since 6:58; 2260,3880 seen 10:49 since 6:58; 2144,3771 seen
    10:50 since 6:59; 2292,3804 seen 10:50 since 7:00; 2278,3890 seen 7:02 since 7:00 missing; 2259,3891
    hp 58 seen 10:46 since 7:00; 2182,3877 seen 7:16 since 7:02 missing; 2260,3787 seen 7:20 since 7:03
    missing; 2260,3871 hp 19 seen 10:46 since 7:04 missing; 2440,3678 seen 10:36 since 7:14 missing; 2188,3877
    seen 10:49 since 9:15; 2146,3877 seen 10:46 since 9:21; 2292,3828 hp 21 seen 10:50 since 9:37; 2254,3882
    seen 10:49 since 9:39; 2187,3881 seen 10:48 since 9:42; 2033,3235 hp 20 seen 11:45 since 10:08; 2260,3877
    seen 10:50 since 10:13; 1990,3704 seen 10:50 since 10:33 missing; 2260,3956 seen 10:46 since 10:34;
    1807,1947 seen 12:51 missing
  - 2 sieged tank at 1896,1072 since 13:07; 1840,1048 since 13:08
  - command center at 2112,3824 hp 1482 seen 10:50 since 1:55
  - 2 comsat station at 2208,3840 seen 10:50 since 9:37; 1088,3488 seen 9:39 since 9:38
  - 6 supply depot at 2096,3904 seen 10:46 since 1:56; 2416,3776 seen 10:46 since 2:26; 2416,3712 seen
    10:46 since 7:15; 2416,3840 seen 10:46 since 10:08; 2512,3712 seen 10:46 since 10:12; 2512,3776 seen
    10:42 since 10:13
  - refinery at 2112,3648 hp 697 seen 11:41 since 1:56
  - barracks at 1888,2392 hp 784 seen 13:09 since 1:56
  - academy at 2416,3904 seen 10:46 since 10:10
  - 5 factory at 1920,3728 hp 1136 seen 11:41 since 6:55; 1792,3408 hp 824 seen 11:45 since 9:01; 1568,3728
    hp 1238 seen 10:46 since 9:11; 1568,3824 hp 1230 seen 10:46 since 9:12; 1792,3504 hp 1177 seen 11:45
    since 9:31
  - starport at 2016,3216 hp 752 seen 11:45 since 11:30 unfinished
  - machine shop at 2016,3744 hp 720 seen 11:41 since 6:57
  - 2 missile turret at 2208,3776 seen 10:50 since 6:58; 2112,3968 seen 10:46 since 7:00
  - bunker at 1104,3264 seen 9:39 since 6:49
  killed:
  - vulture since 4:38 died 5:51; since 5:26 died 6:02; since 6:01 died 6:46; since 6:07 died 6:49; since
    4:01 died 9:37
  - goliath since 7:02 died 7:11; since 9:11 died 9:17; since 6:50 died 9:36; since 8:23 died 9:38; since
    7:18 died 10:06; since 9:17 died 10:08; since 9:11 died 10:08; since 8:22 died 10:10; since 8:23 died
    10:11; since 9:36 died 10:30; since 10:11 died 10:31; since 10:09 died 10:35; since 10:09 died 10:36;
    since 10:08 died 10:38; since 8:23 died 10:39; since 10:33 died 10:40; since 10:37 died 10:41; since
    10:36 died 10:42; since 11:33 died 11:38; since 11:34 died 11:39; since 11:37 died 12:48; since 12:38
    died 12:50; since 8:24 died 13:05
  - SCV since 2:40 died 6:35; since 9:02 died 9:04; since 1:57 died 9:10; since 9:22 died 9:34; since
    7:00 died 10:09; since 1:57 died 10:10; since 2:18 died 10:11; since 1:57 died 10:57; since 10:38
    died 11:31
  - spider mine since 5:46 died 6:26; since 6:00 died 6:29; since 6:21 died 6:29; since 6:24 died 6:31;
    since 6:02 died 6:31; since 6:21 died 6:32; since 6:24 died 6:32; since 6:21 died 6:34; since 6:07
    died 6:34; since 6:02 died 6:34
  looks:
  - 1:50 to 2:31
  - 6:53 to 7:13
  - '9:14'
  - '9:34'
  - 10:04 to 10:45
  contacts:
  - 2:21 to 2:31
  - '4:01'
  - 4:32 to 7:13
  - '7:33'
  - 8:13 to 8:24
  - 8:54 to 9:34
  - 10:04 to 10:55
  - 11:25 to 11:35
  - 12:15 to 13:06
