version: 1
about: the last time that we were level
map: (4)Python
time: '9:52'
length: 0:45
opponent: Stardust
set_aside: true
original:
  killed: 450
  lost: 1300
left_out:
- 'finished early: 3 dragoons, 1 hatchery, 8 zerglings, 1 gateway, 3 probes, 1 overlord, ...'
- 'undone and refunded: 2 lurkers, 1 observer, 1 creep colony, 1 drone'
- 'above ground, though burrowed: 1 lurker'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,1328
  minerals: 327
  gas: 400
  research:
  - lurker aspect
  - carapace
  - metabolic boost
  - muscular augments
  units:
  - 33 zergling at 3565,2001; 3555,2155; 3770,2013; 3548,2187 hp 23; 3775,1992; 3742,2140; 3674,2025 hp
    17; 3825,2220; 3571,2176; 3680,2086; 3581,2202; 3535,2135 hp 23; 3502,2146; 3670,2044; 3510,2104;
    3614,2143; 3774,2110; 3774,2110; 3581,2159; 3714,2043; 3622,2045; 3690,1573; 3690,1573; 3627,1415;
    3464,2210 hp 23; 3505,2197; 3492,2110; 3751,2120; 3751,2120; 3789,2211; 3769,1276; 3769,1276; 3635,1454
  - 14 hydralisk at 3628,1944; 3533,2251; 3482,2152; 3559,2213; 3543,1995; 3566,2300; 3528,2164; 3467,2175
    hp 34; 3518,2010 hp 65; 3807,2038; 3848,1826; 3599,2046; 3686,1403; 3692,2043
  - 34 drone at 3872,2190; 3956,1322; 3988,1236; 3988,2196; 3869,1365; 3824,2292; 3848,2204; 3988,1355;
    3848,1204; 3869,1300; 3973,1236; 3924,1460; 3988,2268; 3982,1391; 3956,1428; 3824,2239; 3860,1259;
    3956,2123; 3860,1220; 3869,2196; 3823,1195; 3936,1356; 3956,1236; 3877,1235; 3842,1272; 3911,2133;
    3924,1195; 3924,1460; 3988,1396; 3975,2123; 3943,2134; 3616,2272; 3956,1220; 3820,1924
  - 11 overlord at 3799,1506; 3664,2192; 3812,2167; 3888,1409; 3788,1485; 3789,1488; 3921,1534; 3938,1485;
    3940,1488; 3799,1437; 3660,1421
  - 3 lurker at 3681,2266 hp 124; 3629,2071 hp 54; 3742,2253
  - 5 hatchery at 3808,2160; 3680,1360; 3712,1520; 3584,1200; 3840,976
  - lair at 3808,1328
  - hydralisk den at 3568,1344
  - queen's nest at 3696,1152
  - evolution chamber at 3696,1216
  - spawning pool at 3696,1280
  - 2 spore colony at 3872,1472; 3936,2304
  - 4 sunken colony at 3712,2176; 3808,2080; 3648,2112 hp 244; 3712,2112
  - 2 extractor at 3808,1152; 3840,2336
theirs:
  start: 1408,3856
  minerals: 341
  gas: 214
  research:
  - ground weapons
  - singularity charge
  - leg enhancements
  units:
  - 3 corsair at 3147,2078 energy 200; 3144,2191 energy 200; 3154,1976 hp 80 energy 200
  - 50 probe at 1259,3956; 1259,3755; 2439,3956; 1259,3908; 2484,3922; 1259,3907; 1311,3905; 1227,3892;
    1259,3866; 219,2748; 1339,3883; 1408,3805; 1440,3716; 1291,3988; 1269,3805; 1321,3806; 1302,3984;
    1227,3755; 1259,3804; 1340,3828; 1291,3723; 1259,3755; 2434,3878; 2324,991; 2481,3891; 2465,3956;
    2470,3886; 2481,3891; 2580,3988; 2443,3875; 2539,3988; 2533,3868; 2452,3988; 2628,3875; 2628,3875;
    1408,3716; 312,2660; 288,2749; 302,2525; 289,2660; 1312,3735; 139,2932; 431,2160; 139,2778; 235,2932;
    2538,3876; 2044,3932; 288,2800; 1408,3856; 2464,3824
  - 5 zealot at 3293,2083 hp 97 shields 9; 3278,2148 shields 49; 3305,2059 shields 29; 3314,2028 hp 76
    shields 7; 1504,3568
  - 14 dragoon at 3363,1946 hp 20; 3226,2175; 3275,2112; 3310,1947; 3300,2241 hp 63 shields 1; 3245,2208;
    3280,2026; 3225,2087; 3262,2262 shields 49; 3303,2179 shields 76; 2382,3213; 1824,3984; 1664,3920;
    1824,3824
  - 3 nexus at 1408,3856; 2464,3824; 288,2800
  - robotics facility at 1680,3776
  - 11 pylon at 1504,3840; 1792,3904; 1952,4000; 1408,3520; 1856,3904; 2368,3840; 1824,3712; 1632,3680;
    384,2848; 1504,3776; 1760,3520
  - 3 assimilator at 1408,3680; 2688,3840; 256,2624
  - observatory at 1552,3680
  - 5 gateway at 1664,3920; 1824,3824; 1824,3984; 1504,3568; 1632,3568
  - 8 photon cannon at 2560,3904; 1440,3776; 1312,3776; 2016,3904; 1312,3936; 1440,3936; 2400,3904; 192,2720
  - citadel of adun at 1584,3840
  - cybernetics core at 1584,3776
  - forge at 1680,3840
  - stargate at 1536,3920
neutrals:
- 1216,3728 left 452; 1216,3792 left 452; 1216,3856 left 460; 1216,3920 left 452; 1248,4016 left 412;
  3968,1488 left 604; 4000,1456 left 508; 4000,1328 left 612; 4000,1264 left 620; 1216,3984 left 500;
  4000,1200 left 756; 3968,1168 left 764; 1248,3696 left 596; 4032,1360 left 732; 4032,1424 left 804;
  1184,3888 left 468; 4032,1232 left 828; 1184,3760 left 548; 1408,3680 left 2944; 4032,2256 left 1196;
  4000,2224 left 892; 4032,2192 left 1068; 4000,2160 left 924; 4000,2096 left 828; 4032,2128 left 1068;
  3808,1152 left 3736; 2496,3984 left 1148; 4032,2288 left 1236; 2400,3984 left 1180; 2656,3952 left 1212;
  2624,3984 left 1220; 2464,4016 left 1164; 2592,4016 left 1188; 2528,4016 left 1172; 3840,2336 left 4328;
  96,2768 left 1436; 192,2960 left 1468; 96,2704 left 1436; 128,2960 left 1468; 96,2896 left 1476; 2688,3840
  left 4928; 256,2624 left 4936
known:
  opening: 12 hatch
  plan: five hatch hydralisks
  stage: 6
  their_start: 1408,3856
  units:
  - 3 corsair at 3147,2078 since 4:36; 3144,2191 since 5:05; 3283,2061 hp 80 seen 9:51 since 5:44 missing
  - 4 probe at 1899,3976 seen 2:54 missing; 1464,3716 seen 3:46 since 3:43; 1464,3716 seen 3:45; 3211,2177
    seen 8:40 since 8:38 missing
  - 4 zealot at 3293,2083 hp 97 shields 9 since 5:18; 3278,2148 shields 49 since 5:26; 3305,2059 shields
    29 since 7:59; 3314,2028 hp 76 shields 7 since 8:40
  - 10 dragoon at 3363,1946 hp 20 since 3:52; 3226,2175 since 4:25; 3275,2112 since 7:42; 3300,2241 hp
    63 shields 1 since 8:06; 3310,1947 since 8:07; 3245,2208 since 8:52; 3262,2262 shields 49 since 9:29;
    3225,2087 since 9:32; 3280,2026 since 9:32; 3303,2179 shields 76 since 9:44
  - pylon at 1952,4000 hp 71 shields 73 seen 2:56 since 2:54 unfinished
  - assimilator at 1408,3680 seen 3:50 since 3:41
  - cybernetics core at 1584,3776 seen 3:46 since 3:43
  killed:
  - probe since 1:19 died 3:50
  - zealot since 3:58 died 9:37; since 7:12 died 9:38; since 6:40 died 9:38; since 7:14 died 9:38; since
    7:18 died 9:38; since 7:18 died 9:39; since 2:54 died 9:41; since 8:36 died 9:41; since 8:47 died
    9:42
  contacts:
  - '2:51'
  - '3:51'
  - 4:22 to 9:44
