version: 1
about: the last time that they were level
map: (4)Andromeda
time: '13:50'
length: 0:45
opponent: Steamhammer 3.5
set_aside: true
original:
  killed: 0
  lost: 0
left_out:
- 'finished early: 2 hatcheries, 1 mutalisk, 2 hydralisks, 6 zerglings, 2 drones, 1 creep colony'
- 'undone and refunded: 1 mutalisk, 1 overlord, 1 hydralisk, 1 drone'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,272
  minerals: 751
  gas: 618
  research:
  - lurker aspect
  - flyer carapace 2
  - pneumatized carapace
  - metabolic boost
  units:
  - 5 zergling at 3326,790; 3528,2976; 3387,786; 1357,1132; 3422,708
  - 5 hydralisk at 3361,798; 3314,825; 3340,3429; 3353,769; 2117,2054
  - 53 drone at 3156,2932; 3922,200; 3956,2196; 3956,355; 2162,2181; 3956,403; 3427,587; 3956,217; 3869,291;
    3292,587; 3919,292; 2228,2100 hp 32; 3211,720; 3380,3540; 3864,139; 3808,212; 3339,555; 3290,692;
    1986,2116; 3156,2927; 1875,2110; 2179,2026; 3869,2196; 3907,1931; 2284,1724; 3956,404; 1867,1931;
    3211,3476; 3841,139; 3915,2213; 3284,692; 2825,2728; 3211,587; 3939,390; 3843,1931; 3281,657; 2171,1934;
    3956,220; 3956,2132; 3874,291; 3988,235; 3860,1904; 3299,3540; 3239,3488; 3956,291; 3211,612; 2173,1931;
    3252,555; 3871,2111; 3701,1957; 3881,210; 3221,2446; 3769,220
  - 11 overlord at 3382,770; 3248,848; 3953,193; 3888,178; 3888,334; 3953,318; 3886,333; 3984,255; 3316,606;
    3886,178; 3472,640
  - 7 mutalisk at 3390,753 hp 66; 3390,753; 3385,765 hp 104; 3377,832 hp 86; 3428,799; 3384,764; 2106,2064
  - 3 scourge at 3430,814; 3414,767; 3414,816
  - 6 hatchery at 3360,720; 3584,272; 3584,112; 2048,2064; 3808,2064; 3360,3408
  - lair at 3808,272
  - hydralisk den at 3696,352
  - 2 evolution chamber at 3696,160; 3696,288
  - spire at 3904,128
  - spawning pool at 3696,224
  - 2 creep colony at 3456,3392; 3360,3328
  - 3 spore colony at 3904,256; 3392,640; 4064,2144
  - 4 sunken colony at 3456,768; 3296,864; 3744,1984; 3808,1984
  - 5 extractor at 3808,96; 3136,736; 4032,2048; 2048,1888; 2048,2240
theirs:
  start: 288,240
  minerals: 132
  gas: 189
  research:
  - flyer carapace
  - melee attacks
  - metabolic boost
  units:
  - 3 larva at 431,377; 346,290; 672,727
  - 8 zergling at 2382,1019 hp 25; 2386,1093 hp 23; 679,724; 679,724; 356,249; 356,249; 457,396; 457,396
  - 21 drone at 107,299; 304,134; 164,311; 139,220; 139,312; 344,107; 139,291; 797,692; 214,210; 320,151;
    884,587; 797,587; 884,764; 797,763; 673,605; 884,764; 356,269; 884,612; 160,372; 213,219; 749,675
  - 7 overlord at 623,603; 184,264; 135,191; 127,230; 143,256; 145,184; 640,639
  - 6 mutalisk at 2947,254; 2960,297 hp 67; 2966,270; 2971,300; 2971,247; 962,212
  - 10 scourge at 1547,399; 1619,410; 918,310; 1589,434; 1521,378; 1604,401; 544,240; 1512,382; 953,302;
    579,246
  - 2 hatchery at 736,720; 448,336
  - lair at 288,240
  - evolution chamber at 528,224
  - spire at 416,224
  - spawning pool at 272,352
  - 2 spore colony at 192,256; 640,672
  - 4 sunken colony at 864,896; 896,832; 320,416; 928,896 hp 149
  - 2 extractor at 288,64; 960,736
neutrals:
- 96,272 left 684; 4000,208 left 500; 4000,304 left 532; 4000,368 left 556; 3968,432 left 604; 4000,400
  left 516; 96,240 left 636; 96,176 left 948; 96,336 left 628; 4000,144 left 764; 96,368 left 764; 128,400
  left 708; 4032,240 left 948; 4032,176 left 1036; 4032,272 left 700; 96,112 left 884; 64,208 left 948;
  64,304 left 1052; 3808,96 left 2288; 288,64 left 2272; 3296,560 left 836; 3424,560 left 820; 3168,592
  left 884; 3168,624 left 860; 3392,528 left 1124; 3200,560 left 1020; 3328,528 left 1124; 672,560 left
  1020; 768,560 left 964; 3264,528 left 1156; 3136,736 left 3184; 928,624 left 1196; 896,560 left 1180;
  928,592 left 1228; 960,736 left 3488; 800,528 left 1340; 704,528 left 1380; 864,528 left 1412; 3808,1904
  left 1292; 4032,2048 left 4632; 3872,2224 left 1284; 4000,2160 left 1244; 4000,1936 left 1316; 3968,2224
  left 1228; 3904,1904 left 1252; 3872,1872 left 1348; 3904,2256 left 1364; 1888,1904 left 686; 2208,1904
  left 669; 1888,2224 left 677; 2208,2224 left 710; 2272,2128 left 685; 2272,2000 left 702; 1824,2128
  left 701; 1824,2000 left 718; 2048,1888 left 1952; 2048,2240 left 1968; 3168,3504 left 1492; 3328,3568
  left 1492; 3168,3536 left 1484; 3424,3568 left 1492
known:
  opening: 9 pool expand
  plan: two base mutalisks
  stage: 4
  their_start: 288,240
  units:
  - 2 zergling at 2354,1046 hp 13 seen 13:17 since 12:23 missing; 2272,1052 hp 11 seen 13:17 since 12:32
  - 18 drone at 171,382 seen 8:36 since 2:37; 139,203 seen 8:36 since 2:37; 212,105 seen 8:36 since 2:42;
    267,107 seen 8:36 since 2:42; 175,283 seen 4:41 since 2:42 missing; 320,107 seen 8:34 since 8:31;
    139,308 seen 8:36 since 3:37; 621,910 seen 9:44 since 9:06 missing; 621,910 seen 9:43 since 9:06 missing;
    802,762 seen 13:09 since 9:07; 587,937 seen 9:46 since 3:15 missing; 898,651 seen 13:09 since 9:40;
    884,763 hp 33 seen 13:08 since 9:45 missing; 939,564 seen 13:09 since 9:45; 623,714 seen 9:49 since
    3:37 missing; 799,661 hp 35 seen 13:09 since 9:45; 715,676 seen 13:08 since 9:45 missing; 902,779
    seen 13:09 since 11:41
  - 6 overlord at 633,602 seen 12:52 since 1:16; 150,191 seen 8:36 since 2:58; 1199,445 seen 5:35 since
    5:20 missing; 193,240 seen 8:36 since 8:31; 637,633 seen 12:52 since 8:31; 148,184 seen 8:36 since
    8:31
  - 5 mutalisk at 2677,517 hp 60 seen 13:30 since 12:37; 2685,548 seen 13:30 since 12:37; 2645,565 seen
    13:30 since 12:48; 2667,528 seen 13:30 since 12:37; 2688,520 seen 13:30 since 13:05
  - 4 scourge at 2792,618 seen 13:30 since 13:05; 2791,600 seen 13:30 since 13:05; 2701,576 seen 13:30
    since 13:06; 2737,584 seen 13:30 since 13:06
  - hatchery at 736,720 seen 13:09 since 2:58
  - lair at 288,240 seen 8:36 since 2:35
  - evolution chamber at 528,224 seen 8:40 since 2:37
  - spire at 416,224 seen 8:36 since 2:42
  - spawning pool at 272,352 seen 8:36 since 2:37
  - 2 spore colony at 192,256 seen 8:36 since 2:42; 640,672 seen 12:52 since 8:30
  - 4 sunken colony at 320,416 seen 8:36 since 2:42; 864,896 seen 13:09 since 2:44; 896,832 seen 13:09
    since 2:42; 928,896 hp 134 seen 13:09 since 9:06
  - 2 extractor at 288,64 seen 8:36 since 2:37; 960,736 seen 13:09 since 9:05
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
    12:01; since 11:50 died 12:06; since 11:49 died 12:31; since 11:43 died 12:42; since 12:23 died 12:45;
    since 12:35 died 12:54; since 12:19 died 12:55; since 12:56 died 12:58; since 12:57 died 13:00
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
    since 11:17 died 11:19; since 11:17 died 11:19; since 11:21 died 11:25; since 11:21 died 11:34; since
    11:49 died 12:38; since 11:49 died 12:38; since 12:00 died 12:40; since 11:58 died 12:40; since 11:58
    died 12:43; since 12:01 died 12:43
  looks:
  - 2:31 to 4:52
  - 8:24 to 8:34
  - 9:04 to 9:14
  - 9:34 to 9:44
  - 11:35 to 11:45
  - 12:36 to 13:06
  contacts:
  - 3:11 to 3:41
  - 4:01 to 5:22
  - 5:42 to 10:45
  - 11:15 to 13:26
