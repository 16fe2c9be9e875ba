version: 1
about: 12 mutalisks against 7 mutalisks, 2 scourge
map: (4)Andromeda
time: '10:11'
length: 0:45
opponent: Steamhammer 3.5
set_aside: true
original:
  killed: 1900
  lost: 1250
left_out:
- 'finished early: 1 hatchery, 1 mutalisk, 1 overlord, 2 scourge, 1 extractor'
- 'undone and refunded: 2 mutalisks, 1 sunken colony, 1 drone'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,272
  minerals: 407
  gas: 728
  research:
  - metabolic boost
  units:
  - 7 zergling at 2637,1136 hp 17; 2607,1138; 2987,1068 hp 34; 2588,1114; 2637,1152; 2808,2166; 2759,1913
    hp 20
  - 25 drone at 3864,207; 3869,316; 3211,728; 3871,296; 3949,220; 3840,146; 3840,139; 3299,696; 3956,291;
    3956,380; 3427,587; 3211,612; 3211,699; 3935,184; 3353,676; 3960,274; 3211,635; 3356,649; 3211,587
    hp 34; 3868,222; 3968,176; 3339,555; 3252,572; 3764,1931; 3747,638
  - 9 overlord at 3441,702; 3357,721; 3953,193; 3886,178; 3888,334; 3953,318; 3886,333; 3984,255; 3360,761
  - 13 mutalisk at 2218,385 hp 96; 2232,432; 2254,433 hp 108; 2209,418; 2209,414; 2200,411; 2199,410;
    2203,413; 2240,432 hp 26; 2207,416; 2202,413; 2205,415; 3808,2105
  - 4 scourge at 2721,530; 3228,867; 2687,533; 3238,868
  - 2 hatchery at 3360,720; 3808,2064
  - lair at 3808,272
  - evolution chamber at 3696,160
  - spire at 3904,128
  - spawning pool at 3696,224
  - 2 spore colony at 3904,256; 3392,640
  - 2 sunken colony at 3456,768; 3296,864
  - 3 extractor at 3808,96; 3136,736; 4032,2048
theirs:
  start: 288,240
  minerals: 176
  gas: 151
  research:
  - metabolic boost
  units:
  - 2 zergling at 1858,1060; 1768,1060
  - 16 drone at 320,107; 587,847; 139,203; 328,196; 226,295; 142,312; 107,212; 139,291; 884,741; 304,107;
    139,220; 675,587; 732,587; 841,764; 305,187; 805,769 hp 30
  - 7 overlord at 637,599; 132,261; 133,199; 120,254; 182,255; 145,184; 743,694
  - 7 mutalisk at 1971,639; 1969,633; 1969,632; 1951,645 hp 61; 1961,646; 1986,694 hp 62; 1983,651
  - 6 scourge at 1905,343; 1490,265; 669,731; 669,731; 1932,325; 1500,262
  - 2 hatchery at 736,720; 448,336
  - lair at 288,240
  - evolution chamber at 528,224
  - spire at 416,224
  - spawning pool at 272,352
  - creep colony at 864,896
  - 2 spore colony at 192,256; 640,672
  - sunken colony at 320,416
  - 2 extractor at 288,64; 960,736
neutrals:
- 96,272 left 932; 4000,208 left 772; 4000,304 left 780; 4000,368 left 876; 3968,432 left 884; 4000,400
  left 812; 96,240 left 836; 96,176 left 1044; 96,336 left 876; 4000,144 left 1020; 96,368 left 956; 128,400
  left 852; 4032,240 left 1172; 4032,176 left 1260; 4032,272 left 932; 96,112 left 1068; 64,208 left 996;
  64,304 left 1236; 3808,96 left 2960; 288,64 left 3296; 3296,560 left 1092; 3424,560 left 1116; 3168,592
  left 1140; 3168,624 left 1156; 3392,528 left 1364; 3200,560 left 1284; 3328,528 left 1372; 672,560 left
  1212; 768,560 left 1164; 3264,528 left 1340; 3136,736 left 3768; 928,624 left 1340; 896,560 left 1356;
  928,592 left 1348; 960,736 left 4376; 800,528 left 1420; 704,528 left 1380; 864,528 left 1412
known:
  opening: 9 pool expand
  plan: two base mutalisks
  stage: 3
  attacking: true
  their_start: 288,240
  units:
  - 19 drone at 171,382 seen 8:36 since 2:37; 139,203 seen 8:36 since 2:37; 141,367 seen 8:36 since 2:42;
    212,105 seen 8:36 since 2:42; 267,107 seen 8:36 since 2:42; 919,861 seen 9:52 since 2:44; 175,283
    seen 4:41 since 2:42 missing; 320,107 seen 8:34 since 8:31; 139,308 seen 8:36 since 3:37; 621,910
    seen 9:44 since 9:06 missing; 621,910 seen 9:43 since 9:06 missing; 621,866 seen 9:43 since 9:06 missing;
    884,692 hp 22 seen 9:52 since 9:07; 587,937 seen 9:46 since 3:15; 866,763 hp 32 seen 9:52 since 9:40;
    884,692 hp 38 seen 9:51 since 9:45; 738,675 seen 9:52 since 9:45; 623,714 seen 9:49 since 3:37 missing;
    732,587 seen 9:52 since 9:45
  - 6 overlord at 637,599 seen 9:52 since 1:16; 150,191 seen 8:36 since 2:58; 1199,445 seen 5:35 since
    5:20 missing; 193,240 seen 8:36 since 8:31; 891,724 seen 9:52 since 8:31; 148,184 seen 8:36 since
    8:31
  - 7 mutalisk at 2232,657 seen 10:00 since 6:37 missing; 2231,653 seen 10:06 since 7:15 missing; 2680,651
    hp 59 seen 10:06 since 7:37 missing; 2231,652 seen 10:06 since 7:37 missing; 2283,997 seen 10:00 since
    7:54; 2201,661 seen 10:10 since 8:31 missing; 2298,997 hp 58 seen 10:00 since 8:31
  - hatchery at 736,720 seen 9:52 since 2:58
  - lair at 288,240 seen 8:36 since 2:35
  - evolution chamber at 528,224 seen 8:40 since 2:37
  - spire at 416,224 seen 8:36 since 2:42
  - spawning pool at 272,352 seen 8:36 since 2:37
  - 2 spore colony at 192,256 seen 8:36 since 2:42; 640,672 seen 9:52 since 8:30
  - sunken colony at 320,416 seen 8:36 since 2:42
  - 2 extractor at 288,64 seen 8:36 since 2:37; 960,736 hp 745 seen 9:52 since 9:05
  killed:
  - zergling since 3:13 died 5:12; since 2:53 died 6:24; since 2:42 died 6:47; since 3:22 died 7:08; since
    6:45 died 7:15; since 4:10 died 7:31; since 3:19 died 7:40; since 8:04 died 8:12; since 6:46 died
    8:15; since 3:13 died 8:37; since 6:16 died 8:38; since 3:13 died 8:40; since 5:58 died 8:40; since
    4:28 died 8:41; since 2:39 died 8:42; since 5:16 died 8:43; since 5:58 died 8:44; since 3:00 died
    8:45; since 4:21 died 8:45; since 5:59 died 8:45; since 3:43 died 8:45; since 3:43 died 8:46; since
    5:16 died 8:46; since 3:51 died 8:46; since 8:11 died 8:47; since 8:45 died 8:49; since 8:45 died
    8:50; since 6:38 died 8:50; since 9:10 died 9:34; since 9:07 died 9:37
  - drone since 2:35 died 2:48
  - mutalisk since 6:50 died 9:34
  - scourge since 7:22 died 8:38; since 3:08 died 8:38; since 7:39 died 8:48; since 7:39 died 8:48; since
    8:36 died 8:57; since 8:40 died 8:57; since 9:13 died 9:17; since 9:13 died 9:19; since 9:25 died
    9:26; since 9:25 died 9:29; since 9:35 died 9:44; since 9:35 died 9:49; since 9:07 died 9:58; since
    9:52 died 9:59; since 9:42 died 10:01; since 9:18 died 10:01
  looks:
  - 2:31 to 4:52
  - 8:24 to 8:34
  - 9:04 to 9:14
  - 9:34 to 9:44
  contacts:
  - 3:11 to 3:41
  - 4:01 to 5:22
  - 5:42 to 10:04
