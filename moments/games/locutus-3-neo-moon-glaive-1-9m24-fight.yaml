version: 1
about: 11 hydralisks, 1 sunken colony, 2 zerglings against 4 dragoons
map: (3)Neo Moon Glaive
time: '9:24'
length: 0:45
opponent: Locutus
original:
  killed: 875
  lost: 900
left_out:
- 'finished early: 1 nexus, 1 hatchery, 4 drones, 1 dragoon, 1 overlord'
- 'undone and refunded: 3 dragoons, 1 citadel of adun, 1 forge, 1 overlord, 1 drone'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 288,2928
  minerals: 332
  gas: 481
  research:
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 2 zergling at 1101,3326; 1024,3408
  - 16 hydralisk at 1176,3307; 1240,3251 hp 13; 952,3371 hp 59; 1260,3319 hp 77; 1255,3289 hp 46; 1109,3375
    hp 14; 1044,3367; 1167,3228; 997,3426; 1208,3313; 1072,3388; 1337,3646; 1233,3341; 616,3251; 454,3259;
    416,3003
  - 49 drone at 202,2929; 139,3037; 107,2923; 218,2978; 811,3540; 139,2959; 889,3498; 320,2854; 884,3449;
    811,3604; 2382,3883; 206,2895; 2251,3900; 2438,3937; 139,2820; 107,2868; 344,2846; 2292,3988; 811,3435;
    2251,3900; 2417,3988; 139,3135; 1085,3576; 1035,3601; 811,3505; 899,3435; 139,2858; 2378,3908; 922,3537;
    159,2882; 2356,3877; 222,2878; 2260,3919; 139,2891; 107,2987; 2335,3900; 974,3584; 139,2795; 246,2795;
    212,2932; 125,2926; 812,3578; 2260,4020; 811,3435; 2339,3988; 1026,3465; 237,2886; 160,3225; 278,3204
  - 10 overlord at 857,3484; 976,3268 hp 151; 288,2928; 2282,3866; 887,3437 hp 196; 1136,3344; 3104,3664
    hp 193; 1025,3289; 947,3486; 161,3227
  - 6 hatchery at 960,3472; 2272,3856; 288,3152; 3104,3664; 416,2928; 160,3184
  - lair at 288,2928
  - hydralisk den at 400,2784
  - 2 evolution chamber at 400,2848; 496,2848
  - spawning pool at 208,3072
  - 2 sunken colony at 2272,3776; 992,3392 hp 222
  - 3 extractor at 288,2752; 1024,3648; 2496,3840
theirs:
  start: 2208,240
  minerals: 1121
  gas: 372
  research:
  - singularity charge
  units:
  - 52 probe at 2251,107; 75,1092; 2356,107; 1291,445; 1428,331; 203,1067; 2324,143; 2356,189; 2164,75;
    2276,210; 212,1035; 2272,107; 2351,203; 1327,363; 2252,156; 253,1112; 75,1067; 1300,331; 1387,331;
    1387,703; 80,1074; 2175,451; 1460,363; 2251,75; 1292,412; 2157,152; 1387,333; 1321,445; 1331,438;
    2356,139; 207,1047; 2175,180; 1460,389; 1434,388; 228,1067; 217,1126; 2155,107; 2252,152; 202,1067;
    932,597; 2154,121; 1428,331; 1341,596; 2144,186; 1408,431; 2364,336; 2356,122; 226,1067; 138,1130;
    1478,551; 1305,363; 969,704
  - 12 dragoon at 2277,3383; 1109,2903 shields 54; 1123,2821 hp 29 shields 16; 1135,2945 shields 73; 1547,1443;
    1557,1507; 1517,1312; 1185,2651; 1379,1161; 1591,527; 2087,632; 1824,80
  - 4 nexus at 2208,240; 1312,496; 224,1200; 256,1936
  - 10 pylon at 1184,704; 2208,384; 1888,352; 2208,320; 2016,128; 1952,128; 2496,128; 128,1280; 1792,160;
    160,1856
  - 4 assimilator at 1984,224; 1088,480; 192,1376; 224,1760
  - 7 gateway at 1344,752; 2240,464; 2048,432; 2368,464; 1920,432; 1824,240; 1824,80
  - 4 photon cannon at 1184,768; 1344,672; 128,1184; 256,1280
  - cybernetics core at 2288,320
  - forge at 1200,832
neutrals:
- 2208,80 left 460; 2112,80 left 476; 2304,80 left 460; 2400,144 left 540; 2400,176 left 372; 96,2896
  left 724; 96,2832 left 604; 96,2960 left 764; 96,3024 left 780; 2400,112 left 548; 96,2800 left 828;
  128,2768 left 812; 64,2928 left 916; 64,2992 left 844; 2240,48 left 700; 2368,80 left 652; 64,2864 left
  908; 2176,48 left 740; 768,3408 left 1076; 768,3504 left 988; 768,3568 left 868; 736,3440 left 1124;
  736,3472 left 1116; 768,3600 left 1068; 800,3632 left 1028; 1984,224 left 3528; 2304,4016 left 1044;
  2208,4016 left 1116; 1344,336 left 908; 288,2752 left 3656; 2464,3984 left 1028; 2432,4016 left 1140;
  1248,336 left 1004; 1504,368 left 964; 2272,4048 left 1220; 1472,336 left 1012; 2336,4048 left 1284;
  1312,304 left 1076; 1024,3648 left 4208; 1376,304 left 1132; 1440,304 left 1164; 1088,480 left 4448;
  2496,3840 left 2156; 192,1376 left 2452; 256,1040 left 1428; 32,1072 left 1436; 64,1040 left 1428; 160,1040
  left 1428; 288,1008 left 1444; 224,1008 left 1444
known:
  opening: 12 hatch
  plan: five hatch hydralisks
  stage: 8
  their_start: 2208,240
  units:
  - 27 probe at 2044,219 seen 8:30 since 2:07 missing; 2356,189 seen 8:32 since 3:02; 2251,107 seen 8:32
    since 3:15; 2140,194 seen 8:32 since 8:23; 1933,548 seen 8:28 since 8:24 missing; 1933,548 seen 8:28
    since 8:24 missing; 1933,548 seen 8:28 since 8:24 missing; 2044,224 seen 8:32 since 8:24; 2164,189
    seen 8:32 since 8:24; 2169,107 seen 8:32 since 8:24; 2155,104 seen 8:32 since 8:25; 2323,204 seen
    8:32 since 8:25; 2275,188 seen 8:32 since 8:25; 2269,112 seen 8:32 since 8:25; 2164,75 seen 8:32 since
    8:25; 2204,111 seen 8:32 since 8:25; 2274,107 seen 8:32 since 8:25; 2356,146 seen 8:32 since 8:25;
    2156,189 seen 8:32 since 8:25; 2251,75 seen 8:32 since 8:26; 2356,188 seen 8:32 since 8:26; 2251,75
    seen 8:32 since 8:26; 2352,186 seen 8:32 since 8:26; 2356,107 seen 8:32 since 8:26; 2356,125 seen
    8:32 since 8:26; 2327,139 seen 8:32 since 8:26; 1932,388 seen 8:32 since 8:29
  - 4 dragoon at 1135,2945 shields 73 since 8:19; 2310,3440 seen 9:21 since 6:44 missing; 1105,2930 shields
    53 since 7:43 missing; 1193,3088 hp 29 shields 12 seen 9:18 since 7:52 missing
  - 2 nexus at 2208,240 seen 8:32 since 2:21; 1312,496 hp 421 shields 446 seen 3:04 since 2:45 unfinished
  - 7 pylon at 1184,704 seen 2:56 since 2:53; 1888,352 seen 8:28 since 8:20; 2208,384 seen 8:36 since
    8:22; 2208,320 seen 8:36 since 8:22; 1952,128 seen 8:32 since 8:24; 2016,128 seen 8:32 since 8:24;
    2496,128 seen 8:32 since 8:27
  - assimilator at 1984,224 seen 8:32 since 8:22
  - 6 gateway at 1344,752 seen 8:19 since 3:08; 1920,432 seen 8:36 since 8:19; 2048,432 seen 8:36 since
    8:20; 2240,464 seen 8:36 since 8:21; 1824,240 seen 8:28 since 8:22; 2368,464 seen 8:36 since 8:23
  - 2 photon cannon at 1184,768 seen 3:21 since 2:53; 1344,672 hp 17 shields 18 seen 3:17 since 3:15 unfinished
  - cybernetics core at 2288,320 seen 8:36 since 8:23
  - forge at 1200,832 seen 3:29 since 2:52
  killed:
  - probe since 1:24 died 3:42
  - zealot since 5:12 died 6:15
  - dragoon since 5:13 died 6:25; since 5:58 died 6:42; since 5:56 died 6:49; since 6:33 died 7:25; since
    6:59 died 7:29; since 6:14 died 7:49; since 7:33 died 7:53; since 7:12 died 7:56; since 6:58 died
    8:05; since 7:54 died 8:24; since 7:52 died 8:26; since 7:45 died 8:33; since 8:00 died 8:58; since
    8:46 died 9:01; since 8:47 died 9:12; since 8:26 died 9:17; since 8:44 died 9:19
  looks:
  - 2:21 to 3:01
  - 8:13 to 8:24
  contacts:
  - 5:12 to 9:24
