version: 1
about: 18 zerglings, 2 mutalisks against 15 zerglings, 1 sunken colony
map: (4)Icarus
time: '7:09'
length: 0:45
opponent: Steamhammer 3.5
original:
  killed: 825
  lost: 50
left_out:
- 'finished early: 1 spire, 1 mutalisk, 2 drones'
- 'undone and refunded: 1 overlord, 1 zergling'
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 1440,304
  minerals: 132
  gas: 150
  research:
  - metabolic boost
  units:
  - larva at 1498,274
  - 19 zergling at 261,1764; 203,1811; 288,1936; 275,1845; 240,1826; 296,1863; 271,1823; 324,1879; 262,1876;
    280,1896; 248,1780; 224,1855; 311,1844; 219,1809; 301,1889; 224,1871; 253,1858; 244,1806; 295,1831
  - 15 drone at 1291,380; 1359,348; 1291,260; 1291,280; 1496,171; 1472,180; 1291,203; 1498,242; 1259,363;
    1291,444; 1311,274; 2548,107; 2497,128; 2636,107; 1498,274
  - 5 overlord at 871,1439; 2448,368; 1367,338; 1433,370; 1422,226
  - 5 mutalisk at 433,1815; 901,1570; 2278,424; 407,1928; 2590,283
  - hatchery at 2560,240 hp 917
  - lair at 1440,304
  - spire at 1184,320
  - spawning pool at 1424,448
  - 2 sunken colony at 2592,384; 1344,416
  - extractor at 1440,128
theirs:
  start: 320,2512
  minerals: 409
  gas: 282
  research:
  - metabolic boost
  units:
  - 3 larva at 383,2686; 328,2691; 378,2553
  - 15 zergling at 192,2396; 347,2261; 264,2279 hp 30; 211,2296; 234,2301; 188,2356; 195,2323; 214,2280;
    187,2339; 236,2244; 232,2421; 282,2278; 236,2261; 315,2284; 221,2401
  - 14 drone at 171,2660; 378,2468; 171,2598; 142,2512; 259,2599; 376,2379; 259,2475; 352,2379; 139,2411;
    272,2001; 171,2556; 171,2602; 139,2571; 382,2468
  - 3 overlord at 1113,1673; 815,1682; 282,2300
  - hatchery at 320,2512
  - lair at 320,2640
  - spire at 448,2592
  - spawning pool at 464,2496
  - sunken colony at 224,2368
  - extractor at 320,2336
neutrals:
- 1248,240 left 1036; 1248,304 left 1012; 1248,336 left 1012; 1248,400 left 1004; 128,2448 left 972; 128,2544
  left 1020; 128,2608 left 1052; 128,2640 left 1100; 1248,176 left 1148; 1248,432 left 1108; 128,2384
  left 1116; 96,2576 left 1116; 1216,272 left 1188; 1216,368 left 1132; 96,2480 left 1300; 96,2512 left
  1188; 1216,208 left 1388; 96,2416 left 1300; 1440,128 left 4024; 320,2336 left 4384; 2592,80 left 1372;
  2496,80 left 1388; 2752,112 left 1452; 2528,48 left 1476; 2720,80 left 1484
known:
  opening: 9 pool expand
  plan: two base mutalisks
  stage: 2
  attacking: true
  their_start: 320,2512
  units:
  - 15 zergling at 253,2209 seen 6:44 since 3:40; 271,2214 hp 32 seen 6:58 since 4:16; 226,2212 hp 26
    seen 6:57 since 4:23; 311,2209 hp 32 seen 6:47 since 4:50; 243,2209 seen 6:46 since 5:14; 292,2184
    seen 6:47 since 4:35 missing; 267,2217 seen 6:47 since 5:19; 268,2391 seen 6:30 since 5:14; 297,2178
    seen 6:41 since 5:36 missing; 288,2208 seen 6:47 since 4:49; 279,2208 seen 6:54 since 5:57; 265,2151
    seen 6:48 since 5:39 missing; 300,2157 seen 6:47 since 6:03 missing; 272,2213 seen 6:57 since 5:46;
    256,2214 seen 6:46 since 6:08 missing
  - 11 drone at 272,2001 since 4:37; 171,2585 seen 6:22 since 1:51; 145,2516 seen 6:22 since 1:52; 352,2379
    seen 6:31 since 1:52 missing; 206,2660 seen 6:17 since 1:56; 171,2475 seen 6:25 since 1:45 missing;
    395,2345 seen 6:34 since 2:13; 376,2379 seen 6:34 since 3:12 missing; 139,2411 seen 6:26 since 3:26;
    171,2556 seen 6:22 since 5:31; 171,2602 seen 6:18 since 5:53
  - 3 overlord at 1113,1673 since 0:51; 815,1682 since 1:41; 282,2230 seen 6:59 since 5:09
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
  - 3:01 to 6:53
