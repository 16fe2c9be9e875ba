version: 1
about: 7 mutalisks against 8 marines, 2 medics
map: (3)Tau Cross
time: '6:47'
length: 0:45
opponent: Steamhammer 14CCMarines
original:
  killed: 575
  lost: 0
left_out:
- 'finished early: 2 drones, 1 overlord, 2 SCVs'
- 'undone and refunded: 2 barracks, 4 marines, 1 engineering bay, 1 extractor, 1 drone'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3040,3824
  minerals: 192
  gas: 390
  research:
  - metabolic boost
  units:
  - 2 zergling at 288,2544; 1515,1808
  - 28 drone at 3188,3926; 3188,3723; 2891,3808; 2979,3808; 3181,3952; 3199,3851; 3154,3849; 3188,3780;
    1658,3708; 1643,3828; 2891,3781; 3080,3891; 1558,3679; 1631,3669; 1803,3825; 1620,3668; 3161,3891;
    1747,3708; 1547,3668; 1844,3772; 1763,3714; 746,3363; 3143,3797; 822,3309; 2452,3657; 3089,3780; 1754,3644;
    832,3424
  - 7 overlord at 809,3251; 1649,3537 hp 96; 3040,3824; 1696,3664; 3022,3901; 3089,3886; 1754,3634
  - 8 mutalisk at 226,1595; 404,1574; 243,1534; 228,1623; 217,1477; 165,1556; 216,1557; 1173,2932
  - 3 hatchery at 2944,3632; 1696,3664; 800,3248
  - lair at 3040,3824
  - spire at 3040,3968
  - spawning pool at 3056,3712
  - 2 extractor at 2816,3808; 1472,3712
theirs:
  start: 288,1456
  minerals: 645
  gas: 141
  units:
  - 17 marine at 1288,1545; 1326,1631; 385,912; 424,777; 404,808; 406,852; 373,1005; 356,1005; 415,673;
    389,840; 364,1072; 406,880; 394,949; 583,1404; 464,1504; 424,1632; 304,1728
  - 26 SCV at 331,532; 332,532; 435,491; 514,1628 hp 24; 363,422 hp 55; 110,1515 hp 44; 346,531; 236,1094;
    395,645; 139,1530 hp 39; 159,1435 hp 59; 139,1460; 136,1460; 107,1387; 161,1401; 143,1506; 144,1355;
    363,487; 132,1355; 331,427; 437,491; 363,422; 438,491; 127,1524 hp 55; 512,464; 288,1456
  - 3 medic at 434,850 energy 69; 160,1462 hp 34 energy 41; 373,1192 energy 63
  - 2 command center at 288,1456; 512,464
  - 2 comsat station at 608,480 energy 62; 384,1472 energy 62
  - 6 supply depot at 48,1248; 48,1184; 48,1120; 48,1760 hp 497; 48,1056; 48,1824
  - 2 refinery at 288,1280; 416,288
  - 4 barracks at 352,1584 hp 991; 352,1680 hp 964; 512,1456; 512,1360
  - academy at 48,1696 hp 581
neutrals:
- 96,1328 left 972; 96,1488 left 852; 128,1616 left 908; 192,1616 left 876; 3232,3824 left 1036; 3232,3920
  left 996; 3136,3984 left 1068; 96,1552 left 796; 3232,3760 left 1012; 64,1424 left 1044; 3232,3952 left
  1036; 3200,3984 left 1124; 64,1456 left 1124; 64,1520 left 1044; 3264,3792 left 1228; 3232,3696 left
  1100; 3264,3856 left 1140; 64,1360 left 1004; 2816,3808 left 3848; 1760,3824 left 1260; 1600,3824 left
  1260; 320,400 left 1252; 288,1280 left 4584; 1856,3824 left 1324; 1728,3856 left 1324; 1632,3856 left
  1356; 1888,3792 left 1268; 1792,3856 left 1356; 320,464 left 1348; 320,560 left 1380; 1472,3712 left
  4536; 352,624 left 1444; 288,432 left 1436; 288,496 left 1444; 288,528 left 1412; 704,3408 left 1476
known:
  opening: 12 hatch
  plan: mutalisks into lurkers
  stage: 2
  attacking: true
  their_start: 288,1456
  units:
  - 5 marine at 464,1504 since 6:46; 424,1632 since 6:46; 304,1728; 583,1404; 1609,2989 seen 5:59 since
    5:03 missing
  - 20 SCV at 159,1435 hp 59 since 2:26; 514,1628 hp 24 since 2:27; 139,1530 hp 39 since 2:27; 139,1460
    since 2:32; 110,1515 hp 44 since 2:39; 136,1460 since 2:58; 161,1401 since 5:01; 144,1355 since 5:02;
    143,1506 since 6:38; 127,1524 hp 55 since 6:39; 107,1387 since 6:39; 132,1355 since 6:39; 139,1351
    seen 3:08 since 2:26 missing; 107,1387 seen 3:08 since 2:27 missing; 139,1487 seen 3:08 since 2:27
    missing; 379,1546 seen 3:00 since 2:27 missing; 211,1511 seen 3:08 since 2:27 missing; 218,1464 seen
    3:08 since 2:27 missing; 405,419 hp 55 seen 5:06 since 3:11; 397,517 seen 5:08 since 5:02
  - medic at 160,1462 hp 34 since 6:39
  - 2 command center at 288,1456 since 2:25; 512,464 hp 1496 seen 5:10 since 2:17
  - comsat station at 384,1472 since 6:37
  - 3 supply depot at 48,1248 since 2:30; 48,1760 hp 497 since 6:39; 48,1824 since 6:39
  - refinery at 288,1280 since 3:02
  - 6 barracks at 352,1584 hp 991 since 2:26; 352,1680 hp 964 since 2:53; 512,1456 since 6:37; 192,1712
    hp 216 since 6:37 unfinished; 512,1360 since 6:38; 512,1584 hp 199 since 6:41 unfinished
  - academy at 48,1696 hp 581 since 6:39
  killed:
  - marine since 5:08 died 5:55; since 5:04 died 5:56; since 5:09 died 5:57; since 5:04 died 5:58; since
    5:04 died 5:59; since 5:08 died 6:01; since 5:06 died 6:15; since 5:10 died 6:15; since 5:10 died
    6:17; since 5:10 died 6:18; since 5:56 died 6:21
  - SCV since 2:17 died 3:58; since 2:26 died 6:40; since 2:44 died 6:43; since 6:38 died 6:43; since
    6:39 died 6:46; since 2:28 died 6:46
  looks:
  - 2:11 to 3:11
  - 4:52 to 5:02
  - 6:33 to 6:43
  contacts:
  - 5:02 to 5:22
  - 5:52 to 6:12
  - 6:33 to 6:43
