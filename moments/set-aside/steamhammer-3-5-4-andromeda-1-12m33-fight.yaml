version: 1
about: 7 mutalisks against 3 sunken colonies, 1 spore colony
map: (4)Andromeda
time: '12:33'
length: 0:45
opponent: Steamhammer 3.5
set_aside: true
original:
  killed: 450
  lost: 800
left_out:
- 'finished early: 1 mutalisk, 1 evolution chamber, 1 drone'
- 'undone and refunded: 1 hatchery, 1 mutalisk, 2 drones, 1 overlord, 1 zergling'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,272
  minerals: 914
  gas: 655
  research:
  - flyer carapace
  - metabolic boost
  units:
  - 5 zergling at 2843,1104; 2930,2072; 2881,1067 hp 12; 2920,1067; 2901,1077 hp 20
  - 46 drone at 3956,2132; 3868,228; 3927,2170; 3925,291; 3956,355; 3956,404; 3904,1992; 3956,380; 3427,587;
    3956,220; 3851,1899; 3891,202; 3306,628; 3888,292; 3111,926; 3356,555; 3241,620; 3866,225; 3951,220;
    3356,676; 3299,699; 3677,2172; 3956,2196; 3732,2174; 3843,2133; 3869,2196; 3860,1921; 3869,1931; 3211,619;
    3901,214; 1931,1876; 3252,555; 3923,291; 3857,2114; 3299,676; 2080,1973; 3360,3408; 3281,688; 3956,393;
    3779,1931; 3427,587; 2251,1876; 2494,1665; 3956,164; 3949,2120; 3370,772
  - 10 overlord at 3441,702; 3319,674; 3953,193; 3886,178; 3888,334; 3953,318; 3886,333; 3984,255; 3319,605;
    3851,192
  - 10 mutalisk at 285,1354 hp 45; 271,1352; 240,1470 hp 104; 265,1392 hp 90; 261,1390 hp 59; 266,1368;
    252,1420; 281,1372; 290,1349; 2683,1045
  - 3 scourge at 521,2150; 472,2120; 435,2158
  - 3 hatchery at 3360,720; 2048,2064; 3808,2064
  - lair at 3808,272
  - hydralisk den at 3696,352
  - 2 evolution chamber at 3696,160; 3696,288
  - spire at 3904,128
  - spawning pool at 3696,224
  - 2 spore colony at 3904,256; 3392,640
  - 3 sunken colony at 3456,768; 3296,864; 3744,1984
  - 3 extractor at 3808,96; 3136,736; 4032,2048
theirs:
  start: 288,240
  minerals: 197
  gas: 278
  research:
  - flyer carapace
  - melee attacks
  - metabolic boost
  units:
  - 6 larva at 346,240; 384,383; 669,764; 366,260; 443,381; 675,718
  - 6 zergling at 2516,1060 hp 27; 2372,1045 hp 32; 2436,1014; 2617,1057 hp 27; 2491,1028 hp 20; 2344,1048
  - 16 drone at 212,292; 304,196; 218,294; 139,220; 139,312; 344,107; 219,292; 675,587 hp 38; 139,139;
    328,107; 806,764; 848,763; 884,764; 795,588; 884,587; 884,651
  - 7 overlord at 632,605; 184,264; 135,191; 127,230; 143,256; 145,184; 643,647
  - 3 mutalisk at 2897,369; 384,161; 669,710
  - 6 scourge at 237,1526; 465,2214; 464,2212; 237,1526; 263,2090; 259,2071
  - 2 hatchery at 736,720; 448,336
  - lair at 288,240
  - evolution chamber at 528,224
  - spire at 416,224
  - spawning pool at 272,352
  - 2 spore colony at 192,256; 640,672
  - 4 sunken colony at 864,896 hp 292; 896,832; 320,416; 928,896 hp 129
  - 2 extractor at 288,64; 960,736
neutrals:
- 96,272 left 772; 4000,208 left 636; 4000,304 left 636; 4000,368 left 660; 3968,432 left 740; 4000,400
  left 660; 96,240 left 724; 96,176 left 988; 96,336 left 724; 4000,144 left 868; 96,368 left 844; 128,400
  left 748; 4032,240 left 1028; 4032,176 left 1116; 4032,272 left 780; 96,112 left 964; 64,208 left 948;
  64,304 left 1132; 3808,96 left 2488; 288,64 left 2688; 3296,560 left 924; 3424,560 left 948; 3168,592
  left 972; 3168,624 left 996; 3392,528 left 1212; 3200,560 left 1124; 3328,528 left 1212; 672,560 left
  1108; 768,560 left 1052; 3264,528 left 1220; 3136,736 left 3368; 928,624 left 1276; 896,560 left 1252;
  928,592 left 1268; 960,736 left 3848; 800,528 left 1364; 704,528 left 1380; 864,528 left 1412; 3808,1904
  left 1388; 4032,2048 left 4752; 3872,2224 left 1380; 4000,2160 left 1356; 4000,1936 left 1380; 3968,2224
  left 1356; 3904,1904 left 1372; 3872,1872 left 1420; 3904,2256 left 1436
known:
  opening: 9 pool expand
  plan: two base mutalisks
  stage: 4
  attacking: true
  their_start: 288,240
  units:
  - 5 zergling at 2617,1057 hp 27 since 12:19; 2516,1060 hp 27 since 11:43; 2491,1028 hp 20 since 12:23;
    2446,1045 hp 32 seen 12:32 since 12:23 missing; 2445,1058 seen 12:32 missing
  - 18 drone at 171,382 seen 8:36 since 2:37; 139,203 seen 8:36 since 2:37; 212,105 seen 8:36 since 2:42;
    267,107 seen 8:36 since 2:42; 175,283 seen 4:41 since 2:42 missing; 320,107 seen 8:34 since 8:31;
    139,308 seen 8:36 since 3:37; 621,910 seen 9:44 since 9:06 missing; 621,910 seen 9:43 since 9:06 missing;
    797,651 seen 11:45 since 9:07; 587,937 seen 9:46 since 3:15; 781,656 hp 21 seen 11:46 since 9:40 missing;
    843,763 hp 38 seen 11:53 since 9:45; 844,747 seen 11:50 since 9:45 missing; 623,714 seen 9:49 since
    3:37 missing; 843,763 hp 32 seen 11:51 since 9:45 missing; 882,619 seen 11:49 since 9:45; 884,651
    hp 33 seen 11:49 since 11:41
  - 6 overlord at 637,599 seen 9:52 since 1:16; 150,191 seen 8:36 since 2:58; 1199,445 seen 5:35 since
    5:20 missing; 193,240 seen 8:36 since 8:31; 643,647 seen 11:45 since 8:31; 148,184 seen 8:36 since
    8:31
  - 6 scourge at 237,1526 since 11:49; 237,1526 since 11:49; 464,2212 since 11:58; 263,2090 since 11:58;
    259,2071 since 12:00; 465,2214 since 12:01
  - hatchery at 736,720 hp 1249 seen 11:49 since 2:58
  - lair at 288,240 seen 8:36 since 2:35
  - evolution chamber at 528,224 seen 8:40 since 2:37
  - spire at 416,224 seen 8:36 since 2:42
  - spawning pool at 272,352 seen 8:36 since 2:37
  - 2 spore colony at 192,256 seen 8:36 since 2:42; 640,672 seen 11:45 since 8:30
  - 4 sunken colony at 320,416 seen 8:36 since 2:42; 864,896 hp 277 seen 11:53 since 2:44; 896,832 hp
    291 seen 11:53 since 2:42; 928,896 hp 114 seen 11:53 since 9:06
  - 2 extractor at 288,64 seen 8:36 since 2:37; 960,736 hp 747 seen 11:53 since 9:05
  killed:
  - zergling since 3:13 died 5:12; since 2:53 died 6:24; since 2:42 died 6:47; since 3:22 died 7:08; since
    6:45 died 7:15; since 4:10 died 7:31; since 3:19 died 7:40; since 8:04 died 8:12; since 6:46 died
    8:15; since 3:13 died 8:37; since 6:16 died 8:38; since 3:13 died 8:40; since 5:58 died 8:40; since
    4:28 died 8:41; since 2:39 died 8:42; since 5:16 died 8:43; since 5:58 died 8:44; since 3:00 died
    8:45; since 4:21 died 8:45; since 5:59 died 8:45; since 3:43 died 8:45; since 3:43 died 8:46; since
    5:16 died 8:46; since 3:51 died 8:46; since 8:11 died 8:47; since 8:45 died 8:49; since 8:45 died
    8:50; since 6:38 died 8:50; since 9:10 died 9:34; since 9:07 died 9:37; since 10:14 died 10:18; since
    10:14 died 10:20; since 10:44 died 10:48; since 10:44 died 10:49; since 11:18 died 11:32; since 11:34
    died 11:41; since 11:17 died 11:41; since 11:34 died 11:46; since 11:39 died 12:01; since 11:39 died
    12:01; since 11:50 died 12:06; since 11:49 died 12:31
  - drone since 2:35 died 2:48
  - mutalisk since 6:50 died 9:34; since 7:37 died 10:15; since 7:54 died 10:19; since 8:31 died 10:20;
    since 7:15 died 10:22; since 7:37 died 10:24; since 6:37 died 10:30; since 8:31 died 10:32; since
    11:19 died 11:42; since 11:39 died 11:44
  - scourge since 7:22 died 8:38; since 3:08 died 8:38; since 7:39 died 8:48; since 7:39 died 8:48; since
    8:36 died 8:57; since 8:40 died 8:57; since 9:13 died 9:17; since 9:13 died 9:19; since 9:25 died
    9:26; since 9:25 died 9:29; since 9:35 died 9:44; since 9:35 died 9:49; since 9:07 died 9:58; since
    9:52 died 9:59; since 9:42 died 10:01; since 9:18 died 10:01; since 10:12 died 10:12; since 10:12
    died 10:12; since 10:13 died 10:14; since 10:13 died 10:14; since 10:30 died 10:32; since 9:46 died
    10:32; since 10:42 died 10:53; since 10:42 died 10:53; since 11:17 died 11:19; since 11:17 died 11:19;
    since 11:17 died 11:19; since 11:17 died 11:19; since 11:21 died 11:25; since 11:21 died 11:34
  looks:
  - 2:31 to 4:52
  - 8:24 to 8:34
  - 9:04 to 9:14
  - 9:34 to 9:44
  - 11:35 to 11:45
  contacts:
  - 3:11 to 3:41
  - 4:01 to 5:22
  - 5:42 to 10:45
  - 11:15 to 12:25
