version: 1
about: the last time that we were level
map: (4)Circuit Breaker
time: '7:27'
length: 0:45
opponent: Stardust
original:
  killed: 300
  lost: 50
left_out:
- 'undone and refunded: 1 robotics facility, 2 zealots, 1 pylon'
- 'finished early: 1 assimilator, 2 probes'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 288,3824
  minerals: 273
  gas: 110
  research:
  - metabolic boost
  units:
  - 38 zergling at 1317,3322; 820,3202; 1342,3347; 1124,3300; 1037,3236; 639,3003; 1225,3300; 1056,3300;
    1590,3506; 1087,3300; 1422,3364; 1574,3529 hp 34; 1609,3521; 1501,3429; 1606,3490; 1846,3666; 1154,3300;
    1188,3300; 916,3236; 1364,3387; 1626,3501; 900,3230; 1462,3428; 840,3212; 999,3244; 1285,3310; 1266,3305;
    1480,3427; 879,3225; 1875,3699; 1436,3418; 1610,3542; 1558,3510; 1396,3401 hp 14; 1464,3469; 976,3235;
    1420,3406 hp 7; 1743,3578
  - 2 hydralisk at 577,3072; 1837,3688
  - 21 drone at 203,2883; 139,3902; 344,3691; 194,3956; 214,3875; 139,3796; 122,2948; 139,2884; 170,3780;
    139,3868; 300,2864; 320,3772; 139,3932; 345,2948; 249,2941; 107,3883; 350,2878; 235,3927; 139,2923;
    259,3780; 212,3400
  - 6 overlord at 181,3791; 220,3743; 140,3792; 240,3711; 144,3696; 223,3747
  - 2 hatchery at 2048,3856 hp 808; 288,2992
  - lair at 288,3824
  - hydralisk den at 496,3840
  - evolution chamber at 400,3968
  - spawning pool at 400,3840
  - 2 spore colony at 160,3712; 96,3040
  - 3 sunken colony at 512,3008; 448,3008; 192,3040
  - 2 extractor at 288,3648; 352,2816
theirs:
  start: 288,336
  minerals: 596
  gas: 356
  research:
  - singularity charge
  units:
  - 3 corsair at 1284,3261 energy 184; 1333,3264 energy 165; 1546,3339 energy 142
  - 35 probe at 321,256; 139,1268; 217,287; 220,338; 139,444; 303,196; 224,387; 107,395; 139,383; 328,219;
    205,387; 198,455; 160,468; 160,395; 107,299; 107,299; 107,340; 139,1268; 139,287; 139,345; 224,468;
    266,1201; 235,1268; 212,1180; 139,404; 139,1245; 220,1180; 107,1180; 2924,2576; 223,444; 266,1299;
    485,1054; 139,1163; 288,336; 288,1136
  - 5 zealot at 1481,2854; 1507,2876 hp 65 shields 19; 1555,2906; 1531,2898; 1154,2955
  - 4 dragoon at 1381,2180; 1478,2253; 1014,1455; 474,1006
  - 2 nexus at 288,336; 288,1136
  - 6 pylon at 384,320; 288,640; 32,800; 288,576; 288,704; 416,1120
  - 2 assimilator at 288,160; 352,1312
  - 5 gateway at 416,400; 192,688; 64,688; 64,592; 384,688
  - 2 photon cannon at 192,416; 192,1152
  - citadel of adun at 560,256
  - cybernetics core at 464,256
  - forge at 464,320
  - stargate at 192,592
neutrals:
- 96,3760 left 996; 96,368 left 764; 128,496 left 724; 96,272 left 748; 96,432 left 740; 96,3824 left
  1004; 192,3984 left 1012; 192,496 left 804; 96,3856 left 988; 96,3920 left 892; 128,3984 left 1028;
  96,464 left 780; 64,304 left 740; 224,4016 left 1220; 96,3952 left 1060; 64,400 left 748; 64,3888 left
  1140; 64,336 left 804; 288,160 left 3560; 96,2896 left 1220; 224,2832 left 1236; 128,2832 left 1252;
  96,2864 left 1244; 64,2960 left 1340; 288,3648 left 4472; 1856,3920 left 1380; 96,1136 left 1420; 64,2928
  left 1380; 1856,3984 left 1428; 2240,3952 left 1444; 96,1232 left 1444; 192,1296 left 1436; 192,2800
  left 1420; 64,1200 left 1428; 96,1264 left 1452; 224,1328 left 1484; 128,1296 left 1452; 352,2816 left
  4984
known:
  opening: 11 pool expand
  plan: lurkers into hive
  stage: 4
  their_start: 288,336
  units:
  - 3 corsair at 1284,3261 since 4:35; 1704,3350 seen 7:08 since 5:04; 1823,3409 seen 7:25 since 5:46
    missing
  - 12 probe at 235,428 seen 2:46 since 2:30 missing; 139,468 seen 2:47 since 2:31; 149,460 seen 2:46
    since 2:31 missing; 139,456 seen 2:43 since 2:31 missing; 142,432 seen 2:43 since 2:33; 211,385 seen
    2:43 since 2:35; 173,381 seen 2:41 since 2:35 missing; 168,395 seen 2:43 since 2:35; 212,333 seen
    2:36 missing; 107,395 seen 2:43 since 2:36; 71,725 seen 2:56 since 2:37; 178,340 seen 2:39
  - 5 zealot at 843,2861 seen 7:06 since 2:26 missing; 862,2863 hp 65 shields 6 seen 7:08 since 2:51 missing;
    874,2861 seen 7:06 since 4:49; 841,2852 seen 7:06 since 5:36 missing; 1097,3053 seen 7:26 since 5:55
    missing
  - nexus at 288,336 seen 2:43 since 2:35
  - 3 pylon at 288,640 seen 2:56 since 2:20; 384,320 seen 2:39 since 2:36; 32,800 hp 115 shields 119 seen
    3:00 since 2:54 unfinished
  - gateway at 416,400 seen 2:47 since 2:31
  killed:
  - probe since 1:24 died 4:05
  - zealot since 3:57 died 6:52
  - dragoon since 5:14 died 7:20; since 4:01 died 7:23
  looks:
  - 2:31 to 2:41
  contacts:
  - 2:21 to 3:01
  - 3:51 to 7:23
