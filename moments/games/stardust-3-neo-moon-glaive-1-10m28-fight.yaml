version: 1
about: 5 lurkers, 11 hydralisks, 3 sunken colonies, ... against 11 dragoons, 5 corsairs
map: (3)Neo Moon Glaive
time: '10:28'
length: 0:45
opponent: Stardust
original:
  killed: 1700
  lost: 3075
left_out:
- 'undone and refunded: 3 dragoons, 1 hatchery, 3 hydralisks, 1 forge, 1 overlord, 1 zealot, ...'
- 'above ground, though burrowed: 1 lurker'
- 'finished early: 1 nexus, 1 templar archives, 2 pylons, 1 dragoon, 6 zerglings, 1 hydralisk, ...'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,3120
  minerals: 637
  gas: 555
  research:
  - lurker aspect
  - carapace
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - larva at 3724,2120
  - 21 zergling at 1624,1284 hp 29; 3552,2172; 3605,2048 hp 28; 3639,2740; 3680,2114 hp 14; 3617,2230;
    3690,2263; 3677,2174; 3698,2239 hp 30; 3712,2120; 3712,2120; 3594,2605; 3739,3105; 3739,3105; 3631,2088;
    3601,2211; 3914,3492; 3914,3492; 3577,2208; 3602,2574; 3736,2857
  - 12 hydralisk at 3459,1944 hp 65; 3771,2050; 3594,2191; 3803,2082; 3619,2194 hp 7; 3532,2075; 3460,2028;
    3684,2203; 3546,2153; 3543,2129; 3562,2233; 3808,3162
  - 37 drone at 3956,3188; 3840,3027; 3956,3222; 3882,3077; 3741,2263; 3892,2264; 3830,2225; 3787,2214;
    3791,2259; 3820,2292; 3946,3224; 3924,2260; 3864,2987; 3988,3179; 3933,3115; 3104,3664; 3892,2132;
    3878,3164; 3988,3124; 3867,2266; 3880,3177; 3956,3126; 3917,2155; 3956,3043; 3821,3035; 3805,2155;
    3988,3060; 3892,2219; 3956,3146; 3805,2199; 3869,3087; 3844,3164; 3956,3093; 3738,2292; 3924,3296;
    3869,3107; 3787,2324
  - 11 overlord at 3972,3075 hp 166; 3865,2934 hp 143; 3831,3042 hp 118; 3799,3093 hp 136; 3686,2129;
    3849,3002; 3832,2972 hp 82; 3871,2854; 3953,2945; 3892,2957; 3984,3007
  - 5 lurker at 3741,2006; 3505,2104; 3487,2149 hp 56; 3700,2030; 3620,1999
  - 4 hatchery at 3744,2160; 3680,3152; 3776,3376; 3904,3440
  - lair at 3808,3120
  - hydralisk den at 3664,3072
  - evolution chamber at 3760,3296
  - spawning pool at 3856,3264
  - 2 spore colony at 3904,3008; 3680,2304
  - 3 sunken colony at 3584,2144; 3648,2144; 3680,2080 hp 295
  - 2 extractor at 3808,2944; 3968,2112
theirs:
  start: 2208,240
  minerals: 739
  gas: 461
  research:
  - ground weapons
  - air weapons
  - singularity charge
  - leg enhancements
  units:
  - 5 corsair at 3657,1769 hp 97 energy 200; 3647,1771 energy 200; 3675,1800 hp 13 energy 200; 3704,1826
    energy 190; 3669,1821 hp 12 energy 171
  - 59 probe at 2144,154; 2303,188; 1342,417; 2356,154; 2356,125; 2144,107; 2350,112; 2211,186; 2208,107;
    2251,75; 1320,363; 2356,107; 2252,75; 2356,125; 1355,1182; 259,1140; 2044,232; 1159,480; 2144,189;
    2261,107; 1252,380; 1428,363; 1460,381; 2164,75; 1300,331; 1229,477; 1387,331; 2264,120; 1415,341;
    2356,188; 1409,345; 212,1035; 1293,403; 1312,445; 100,1150; 2846,1736; 1148,452; 2112,232; 160,1140;
    1311,445; 227,1067; 75,1099; 107,1067; 212,1035; 299,1035; 218,1143; 299,1058; 608,1756; 160,1067;
    2058,257; 513,1921; 587,1869; 539,1428; 1250,363; 468,1901; 1291,547; 2348,174; 1634,570; 605,1578
  - 3 zealot at 2117,1082; 1284,886; 1448,606
  - 16 dragoon at 3931,1756; 3959,1717; 3927,1664; 3862,1709 shields 66; 3791,1713; 3897,1738 shields
    36; 3841,1663 shields 55; 3945,1795; 3248,2076 shields 21; 3319,1807 shields 71; 3264,1907 shields
    74; 3301,1850; 3270,1965; 1265,920; 1865,1039; 1888,624
  - 3 observer at 3383,1805 shields 12; 3405,1802; 1744,256
  - 4 nexus at 2208,240; 1312,496; 224,1200; 256,1936
  - robotics facility at 1744,256
  - 14 pylon at 1184,768; 2112,256; 1856,544; 1152,384; 1920,544; 1728,96; 1760,352; 1664,256; 1952,32;
    2016,32; 1408,544; 320,1248; 352,1984; 2272,480
  - 2 assimilator at 1984,224; 1088,480
  - observatory at 1968,96
  - 6 gateway at 1344,848; 1888,624; 1888,464; 1920,336; 2048,592; 2048,496
  - 5 photon cannon at 1184,832; 1376,768; 2176,160; 1408,416; 128,1120
  - citadel of adun at 2160,384
  - cybernetics core at 2160,320
  - templar archives at 432,1280
  - forge at 1200,896
  - stargate at 2048,336
neutrals:
- 4000,3024 left 588; 2208,80 left 340; 2112,80 left 476; 2304,80 left 468; 4000,3088 left 652; 4000,3152
  left 588; 4000,3216 left 548; 2400,176 left 460; 3968,3280 left 620; 4000,3248 left 636; 2400,112 left
  308; 2400,144 left 380; 4032,3120 left 804; 4032,3184 left 820; 4032,3056 left 772; 2176,48 left 524;
  2368,80 left 372; 2240,48 left 388; 3936,2224 left 892; 3744,2320 left 892; 3936,2288 left 852; 3840,2320
  left 868; 3776,2352 left 1052; 3968,2256 left 1116; 1984,224 left 3144; 1248,336 left 860; 4000,1200
  left 1244; 4000,1296 left 1228; 3872,2352 left 1156; 1344,336 left 844; 4000,1104 left 1180; 4032,1264
  left 1260; 1088,480 left 3344; 3808,2944 left 3392; 4032,1136 left 1292; 4032,1168 left 1300; 1312,304
  left 884; 1472,336 left 884; 1504,368 left 860; 1376,304 left 956; 1440,304 left 940; 3968,2112 left
  3952; 3712,1024 left 2268; 256,1040 left 1364; 160,1040 left 1380; 32,1072 left 1372; 64,1040 left 1388;
  224,1008 left 1380; 288,1008 left 1388; 64,1936 left 1492; 64,2032 left 1484; 64,1840 left 1492; 32,1968
  left 1492; 32,2000 left 1492
known:
  opening: overpool
  plan: five hatch hydralisks
  stage: 6
  their_start: 2208,240
  units:
  - 5 corsair at 3675,1800 hp 13 since 7:07; 3704,1826 since 7:35; 3669,1821 hp 12 since 8:07; 3705,1779
    hp 97 since 5:48 missing; 3700,1776 seen 10:27 since 6:10 missing
  - 19 probe at 1868,532 seen 2:38 since 2:24 missing; 2328,137 seen 3:12 since 2:26; 2155,156 seen 3:08
    since 2:35; 2225,189 seen 3:12 since 2:35; 2166,141 seen 3:08 since 2:35 missing; 2204,107 seen 3:12
    since 2:35; 2356,203 seen 3:12 since 2:35; 2283,180 seen 3:12 since 2:35; 2258,181 seen 3:12 since
    2:36; 2253,168 seen 3:12 since 2:36; 2251,75 seen 3:12 since 2:36; 2356,144 seen 3:12 since 2:37;
    2356,107 seen 3:12 since 2:38; 2356,125 seen 3:12 since 2:38; 2276,203 seen 3:12 since 3:02; 2140,269
    seen 3:15 missing; 1388,3700 shields 12 seen 9:36 since 8:42 missing; 1355,1227 seen 10:04 missing;
    1355,1227 seen 10:05 since 10:04 missing
  - 13 dragoon at 3945,1795 since 9:17; 3791,1713 since 9:18; 3248,2076 shields 21 since 9:42; 3264,1907
    shields 74 since 9:43; 3319,1807 shields 71 since 10:01; 3301,1850 since 10:06; 3270,1965 since 10:07;
    3940,1777 since 8:21; 3955,1731 seen 10:25 since 8:22; 3911,1699 seen 10:25 since 8:54; 3832,1747
    shields 64 seen 10:26 since 9:17 missing; 3886,1749 shields 36 seen 10:27 since 9:17; 3861,1688 shields
    53 seen 10:25 since 9:37
  - 2 observer at 3383,1805 since 9:56; 3405,1802 since 10:22
  - 2 nexus at 2208,240 seen 3:12 since 2:22; 1312,496 hp 446 shields 473 seen 3:25 since 3:17 unfinished
  - 2 pylon at 1184,768 seen 2:30 since 2:24; 2112,256 hp 159 shields 164 seen 3:17 since 3:09 unfinished
  - gateway at 1344,848 seen 10:08 since 3:20
  - 2 photon cannon at 1184,832 hp 39 shields 44 seen 2:30 since 2:24 unfinished; 1376,768 seen 3:25 since
    2:24
  - forge at 1200,896 seen 2:30 since 2:23
  killed:
  - corsair since 6:45 died 7:40
  - probe since 1:36 died 5:34; since 7:31 died 7:40
  - zealot since 7:29 died 8:08; since 7:45 died 8:22; since 7:30 died 8:31; since 7:29 died 8:53; since
    7:29 died 8:54; since 8:07 died 8:58; since 7:45 died 8:59; since 7:29 died 9:49; since 7:47 died
    9:51; since 7:29 died 9:53; since 7:29 died 9:54; since 7:29 died 9:54; since 10:01 died 10:15; since
    9:40 died 10:15; since 8:08 died 10:16; since 9:46 died 10:16; since 7:29 died 10:17
  - dragoon since 8:55 died 9:52; since 8:56 died 9:53
  looks:
  - 2:21 to 3:21
  contacts:
  - 5:42 to 10:24
