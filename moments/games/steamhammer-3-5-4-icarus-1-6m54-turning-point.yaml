version: 1
about: the last time that they were level
map: (4)Icarus
time: '6:54'
length: 0:45
opponent: Steamhammer 3.5
original:
  killed: 300
  lost: 0
left_out:
- 'finished early: 4 mutalisks, 1 spire, 1 drone'
- 'undone and refunded: 1 mutalisk'
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 1440,304
  minerals: 122
  gas: 170
  research:
  - metabolic boost
  units:
  - larva at 2590,283
  - 19 zergling at 429,1788; 372,1780; 424,1876; 371,1883; 372,1924; 390,1879; 253,1859; 386,1907; 431,1893;
    364,1946; 490,1754; 339,1942; 272,1876; 322,1780; 407,1878; 387,1969; 276,1860; 332,1859; 270,1780
  - 14 drone at 1291,380; 1291,348; 1297,260; 1291,280; 1472,191; 1472,171; 1291,203 hp 38; 1496,235;
    1281,364; 1291,444; 1292,273 hp 37; 2548,107; 2499,107; 1500,342
  - 5 overlord at 723,1704; 2448,368; 1525,398; 1422,381; 1422,226
  - 4 mutalisk at 1498,318; 2504,281; 2521,281; 1499,275
  - hatchery at 2560,240 hp 911
  - lair at 1440,304
  - spire at 1184,320
  - spawning pool at 1424,448
  - 2 sunken colony at 2592,384; 1344,416
  - extractor at 1440,128
theirs:
  start: 320,2512
  minerals: 315
  gas: 202
  research:
  - metabolic boost
  units:
  - 4 larva at 340,2681; 382,2492; 378,2681; 379,2554
  - 15 zergling at 168,2388; 310,2275 hp 30; 142,2323 hp 25; 212,2317; 192,2338; 187,2302 hp 34; 191,2388;
    171,2346; 168,2312; 271,2292; 392,2367; 204,2281; 290,2291; 229,2314; 153,2339
  - 13 drone at 197,2660; 352,2452; 171,2613; 139,2516; 222,2473; 376,2379; 259,2475; 376,2390; 156,2413;
    188,2371; 256,2552; 175,2611; 139,2571
  - 3 overlord at 1292,1507; 795,1575; 298,2247
  - hatchery at 320,2512
  - lair at 320,2640
  - spire at 448,2592
  - spawning pool at 464,2496
  - sunken colony at 224,2368
  - extractor at 320,2336
neutrals:
- 1248,240 left 1060; 1248,304 left 1036; 1248,336 left 1036; 1248,400 left 1028; 128,2448 left 996; 128,2544
  left 1044; 128,2608 left 1092; 128,2640 left 1124; 1248,176 left 1164; 1248,432 left 1132; 128,2384
  left 1140; 96,2576 left 1132; 1216,272 left 1212; 1216,368 left 1156; 96,2480 left 1300; 96,2512 left
  1212; 1216,208 left 1388; 96,2416 left 1324; 1440,128 left 4128; 320,2336 left 4488; 2592,80 left 1396;
  2496,80 left 1412; 2752,112 left 1452; 2528,48 left 1476; 2720,80 left 1484
known:
  opening: 9 pool expand
  plan: two base mutalisks
  stage: 2
  attacking: true
  their_start: 320,2512
  units:
  - 15 zergling at 253,2209 seen 6:44 since 3:40; 236,2208 hp 28 seen 6:46 since 4:16; 186,2380 hp 16
    seen 6:30 since 4:23; 311,2209 hp 32 seen 6:47 since 4:50; 243,2209 seen 6:46 since 5:14; 292,2184
    seen 6:47 since 4:35 missing; 267,2217 seen 6:47 since 5:19; 268,2391 seen 6:30 since 5:14; 297,2178
    seen 6:41 since 5:36 missing; 288,2208 seen 6:47 since 4:49; 295,2148 seen 6:48 since 5:57 missing;
    265,2151 seen 6:48 since 5:39 missing; 300,2157 seen 6:47 since 6:03 missing; 274,2192 seen 6:47 since
    5:46 missing; 256,2214 seen 6:46 since 6:08 missing
  - 11 drone at 171,2585 seen 6:22 since 1:51; 145,2516 seen 6:22 since 1:52; 352,2379 seen 6:31 since
    1:52 missing; 206,2660 seen 6:17 since 1:56; 171,2475 seen 6:25 since 1:45 missing; 395,2345 seen
    6:34 since 2:13; 376,2379 seen 6:34 since 3:12 missing; 139,2411 seen 6:26 since 3:26; 171,2556 seen
    6:22 since 5:31; 238,2472 seen 6:28 since 4:37; 171,2602 seen 6:18 since 5:53
  - 3 overlord at 795,1575 since 1:41; 2013,1010 seen 6:09 since 0:51; 291,2232 seen 6:53 since 5:09
  - hatchery at 320,2512 seen 6:30 since 1:45
  - lair at 320,2640 seen 6:22 since 1:52
  - spire at 448,2592 hp 158 seen 6:26 since 1:49 unfinished
  - spawning pool at 464,2496 seen 6:30 since 1:48
  - sunken colony at 224,2368 seen 6:30 since 1:52
  - extractor at 320,2336 seen 6:38 since 2:14
  killed:
  - zergling since 3:03 died 4:04; since 3:23 died 4:04; since 3:13 died 4:05; since 3:03 died 4:05; since
    2:58 died 4:07; since 2:41 died 4:07; since 2:42 died 4:08; since 2:27 died 4:11; since 1:50 died
    4:32; since 3:03 died 4:38; since 4:34 died 5:31; since 4:47 died 5:32; since 4:28 died 5:34; since
    3:11 died 5:34; since 3:26 died 5:37; since 4:04 died 5:37; since 4:40 died 5:37; since 4:21 died
    5:38; since 4:51 died 6:01
  - drone since 1:49 died 2:33; since 1:48 died 3:00
  looks:
  - 1:40 to 6:23
  contacts:
  - 3:01 to 6:43
