version: 1
about: 10 zerglings against 10 marines
map: (3)Tau Cross
time: '5:52'
length: 0:45
opponent: Steamhammer 14CCMarines
original:
  killed: 550
  lost: 250
left_out:
- 'finished early: 4 mutalisks, 1 hatchery, 3 marines, 1 overlord'
- 'undone and refunded: 2 mutalisks, 2 SCVs, 1 marine'
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3040,3824
  minerals: 272
  gas: 378
  research:
  - metabolic boost
  units:
  - 10 zergling at 1610,3532; 1645,3594; 1626,3508; 1624,3548; 1645,3485; 1606,3570; 1673,3577; 1667,3487;
    1689,3561; 1626,3524
  - 21 drone at 3154,3914; 3158,3747; 2942,3806; 2891,3781; 3188,3956; 3213,3854; 3101,3851; 3128,3781;
    1521,3668; 1635,3667; 2918,3808; 3092,3956; 1558,3703; 1716,3828; 1803,3828; 1635,3796; 3188,3896;
    1747,3762; 1675,3828; 1844,3772; 1763,3714
  - 6 overlord at 800,3248; 1648,3536; 3040,3824; 1696,3664; 2223,3732; 3103,3798
  - 4 mutalisk at 1766,3640; 3099,3814; 1756,3694; 800,3289
  - 3 hatchery at 2944,3632; 1696,3664; 800,3248
  - lair at 3040,3824
  - spire at 3040,3968
  - spawning pool at 3056,3712
  - 2 extractor at 2816,3808; 1472,3712
theirs:
  start: 288,1456
  minerals: 527
  gas: 416
  units:
  - 20 marine at 1624,3033; 1624,3189; 1624,3069; 1632,2937; 1624,3149; 1624,3109; 1624,3225; 1624,2993;
    1624,2897; 1632,2792; 1624,2829; 3452,1477; 1624,2725; 363,1119; 371,1047; 383,937; 480,1077; 352,1680;
    352,1584; 512,1456
  - 27 SCV at 331,516; 139,1542; 107,1460; 139,1588; 116,1460; 363,420 hp 55; 170,1508; 406,533; 203,1400;
    395,651; 220,1588; 201,1469; 107,1401; 139,1468; 283,1511; 98,1211; 109,1388; 110,1387; 181,1499;
    218,1413 hp 50; 135,1588; 363,491; 134,1355; 331,427; 331,491; 376,449; 140,1515
  - 2 command center at 288,1456; 512,464
  - 4 supply depot at 48,1248; 48,1184; 48,1120; 48,1760
  - refinery at 288,1280
  - 4 barracks at 352,1584; 352,1680; 512,1456; 512,1360
  - academy at 48,1696
neutrals:
- 96,1328 left 1092; 96,1488 left 972; 128,1616 left 1036; 192,1616 left 988; 3232,3824 left 1108; 3232,3920
  left 1052; 3136,3984 left 1132; 96,1552 left 916; 3232,3760 left 1092; 64,1424 left 1156; 3232,3952
  left 1100; 3200,3984 left 1188; 64,1456 left 1196; 64,1520 left 1148; 3264,3792 left 1236; 3232,3696
  left 1164; 3264,3856 left 1204; 64,1360 left 1124; 2816,3808 left 4152; 1760,3824 left 1332; 1600,3824
  left 1324; 320,400 left 1364; 288,1280 left 4584; 1856,3824 left 1380; 1728,3856 left 1388; 1632,3856
  left 1420; 1888,3792 left 1340; 1792,3856 left 1412; 320,464 left 1412; 320,560 left 1452; 1472,3712
  left 4800; 352,624 left 1492
known:
  opening: 12 hatch
  plan: mutalisks into lurkers
  stage: 2
  their_start: 288,1456
  units:
  - 11 marine at 1624,3225 since 5:08; 1251,1368 seen 5:31 since 5:03; 1206,1294 seen 5:31 since 5:04;
    1223,1411 seen 5:31 since 5:04; 1270,1351 seen 5:31 since 5:04; 1197,1218 seen 5:31 since 5:06; 1250,1342
    seen 5:31 since 5:08; 1237,1321 seen 5:31 since 5:09; 1204,1183 seen 5:31 since 5:10; 579,692 seen
    5:10; 1155,1170 seen 5:31 since 5:10
  - 19 SCV at 139,1351 seen 3:08 since 2:26; 220,1588 seen 3:04 since 2:26; 107,1460 seen 3:08 since 2:26;
    107,1387 seen 3:08 since 2:27; 295,1403 seen 3:02 since 2:27 missing; 139,1487 seen 3:08 since 2:27;
    379,1546 seen 3:00 since 2:27; 211,1511 seen 3:08 since 2:27; 218,1464 seen 3:08 since 2:27; 127,1524
    seen 3:08 since 2:27; 201,1522 seen 3:08 since 2:28; 365,1649 seen 3:00 since 2:32; 107,1515 seen
    3:08 since 2:39; 264,1519 seen 3:04 since 2:44; 268,1280 seen 3:08 since 2:58; 405,419 hp 55 seen
    5:06 since 3:11; 400,689 seen 5:06 since 5:01; 427,776 hp 50 seen 5:06 since 5:02; 397,517 seen 5:08
    since 5:02
  - 2 command center at 512,464 hp 1496 seen 5:10 since 2:17; 288,1456 seen 3:08 since 2:25
  - supply depot at 48,1248 seen 3:08 since 2:30
  - refinery at 288,1280 hp 260 seen 3:08 since 3:02 unfinished
  - 2 barracks at 352,1584 hp 797 seen 3:04 since 2:26 unfinished; 352,1680 hp 365 seen 3:04 since 2:53
    unfinished
  killed:
  - SCV since 2:17 died 3:58
  looks:
  - 2:11 to 3:11
  - 4:52 to 5:02
  contacts:
  - 5:02 to 5:22
  - '5:52'
