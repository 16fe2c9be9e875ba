version: 1
about: the last time that we were level
map: (4)Andromeda
time: '3:59'
length: 0:45
opponent: Locutus
set_aside: true
original:
  killed: 0
  lost: 0
left_out:
- 'undone and refunded: 1 gateway, 1 probe, 1 zergling'
- 'finished early: 1 zealot'
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 288,3824
  minerals: 406
  units:
  - 8 zergling at 294,3780; 312,3780 hp 29; 255,3867 hp 34; 346,3780; 272,3780; 308,3870; 278,3864; 371,3836
  - 13 drone at 229,3754; 416,3945; 107,3924; 139,3860; 107,3860; 139,3742 hp 22; 107,3780; 107,3780;
    138,3924; 139,3747; 171,3956; 219,3872; 256,3868
  - 3 overlord at 2091,2364; 704,941; 406,3652
  - hatchery at 288,3824
  - spawning pool at 240,3968
  - 2 sunken colony at 192,3712; 384,3872
theirs:
  start: 288,240
  minerals: 384
  units:
  - 18 probe at 156,291; 168,210; 220,212; 1152,309; 130,139; 2368,2368; 139,343; 139,372; 107,299; 139,287;
    139,212; 195,209; 138,203; 137,308; 220,288; 209,301; 171,333; 139,212
  - 7 zealot at 233,3139 shields 56; 244,3184; 231,3208; 296,3247 shields 39; 1144,3038; 1904,2913; 2368,2288
  - nexus at 288,240
  - 4 pylon at 2336,2368; 416,256; 896,224; 1056,64
  - 3 gateway at 2368,2288; 2368,2448; 448,176
neutrals:
- 96,3952 left 1244; 96,3728 left 1220; 96,3888 left 1244; 96,272 left 1156; 96,240 left 1132; 96,176
  left 1180; 96,336 left 1180; 96,112 left 1268; 128,3984 left 1252; 64,3856 left 1292; 96,3696 left 1276;
  64,3792 left 1308; 64,3760 left 1316; 96,368 left 1284; 128,400 left 1292; 64,3920 left 1340; 64,304
  left 1332; 64,208 left 1380; 672,3568 left 1484; 768,3568 left 1484
known:
  opening: 12 hatch
  plan: five hatch hydralisks
  stage: 2
  their_start: 288,240
  units:
  - 14 probe at 2368,2368 since 3:48; 139,372 seen 2:52 since 2:14; 172,290 seen 2:50 since 2:14 missing;
    139,340 seen 2:52 since 2:15; 171,290 seen 2:51 since 2:15 missing; 173,287 seen 2:46 since 2:15 missing;
    172,290 seen 2:50 since 2:15 missing; 205,243 seen 2:51 since 2:16 missing; 237,189 seen 2:49 since
    2:16 missing; 135,210 seen 2:47 since 2:16; 217,208 seen 2:47 since 2:16 missing; 220,203 seen 2:51
    since 2:16 missing; 165,201 seen 2:47 since 2:30; 175,298 seen 2:50 since 2:49 missing
  - 6 zealot at 227,3167 since 2:57; 269,3103 shields 56 since 2:58; 204,3163 seen 3:58 since 3:20; 260,3211
    shields 38 since 3:24; 1964,2334 seen 3:47 since 3:45 missing; 2060,2762 seen 3:57 since 3:53 missing
  - nexus at 288,240 seen 2:52 since 2:14
  - 2 pylon at 2336,2368 since 3:45; 416,256 seen 2:52 since 2:15
  - 2 gateway at 2368,2448 since 3:38; 2368,2288 since 3:48
  looks:
  - 2:11 to 2:51
  contacts:
  - 2:51 to 3:51
