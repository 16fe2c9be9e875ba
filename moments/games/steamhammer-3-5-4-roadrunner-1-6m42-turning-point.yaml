version: 1
about: the last time that we were level
map: (4)Roadrunner
time: '6:42'
length: 0:45
opponent: Steamhammer 3.5
original:
  killed: 50
  lost: 750
left_out:
- 'undone and refunded: 1 lair, 3 zerglings'
- 'finished early: 3 zerglings'
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 928,240
  minerals: 142
  gas: 160
  research:
  - metabolic boost
  units:
  - 4 zergling at 933,461; 953,195; 989,305 hp 31; 947,461
  - 11 drone at 779,350 hp 36; 779,107 hp 11; 779,241 hp 12; 779,239 hp 13; 779,120 hp 19; 779,293 hp
    10; 779,261 hp 16; 798,248 hp 6; 779,219 hp 3; 787,227 hp 15; 827,227 hp 4
  - 3 overlord at 1388,631; 3808,1280; 1053,352
  - hatchery at 928,400 hp 1082
  - lair at 928,240 hp 1797
  - spawning pool at 656,256
  - extractor at 928,64
theirs:
  start: 3808,1168
  minerals: 353
  gas: 212
  research:
  - metabolic boost
  units:
  - 15 zergling at 989,289; 833,208 hp 30; 864,185; 831,250 hp 16; 803,227 hp 12; 807,329; 850,260; 1408,436;
    1037,312; 3632,1682; 1562,918; 3808,2010; 3749,1168; 3749,1168; 3640,1748
  - 10 drone at 3956,1300; 3956,1276; 3988,1131; 3869,1195; 3956,1067; 3840,1084; 3864,1067; 3817,1035;
    3933,1124; 3875,1931
  - 3 overlord at 1022,546; 865,269; 3312,1629
  - 2 hatchery at 3808,1168; 3808,1968
  - spawning pool at 3664,1152
  - extractor at 3808,992
neutrals:
- 4000,1296 left 1020; 4000,1264 left 1132; 4000,1168 left 1060; 4000,1104 left 1084; 736,368 left 1124;
  736,272 left 1108; 736,176 left 1092; 736,240 left 1084; 3968,1328 left 1116; 4000,1040 left 1164; 736,112
  left 1204; 768,80 left 1212; 4032,1200 left 1228; 4032,1136 left 1188; 704,336 left 1236; 704,208 left
  1196; 4032,1072 left 1420; 704,144 left 1324; 928,64 left 4632; 3808,992 left 4776
known:
  opening: 9 pool expand
  plan: two base mutalisks
  stage: 2
  their_start: 3808,1168
  units:
  - larva at 3749,1168
  - egg at 3749,1168 since 6:28 unfinished
  - 12 zergling at 989,289 since 3:20; 831,250 hp 16 since 5:30; 803,227 hp 12 since 5:51; 833,208 hp
    30 since 5:52; 864,185 since 5:57; 1037,312 since 6:03; 807,329 since 6:11; 850,260 since 6:28; 1408,436
    since 6:37; 1562,918 since 6:41; 3628,1567 seen 6:41 since 6:13 missing; 3639,1572 seen 6:40 since
    6:38
  - 9 drone at 3956,1067 since 2:37; 3956,1300 since 4:13; 3988,1131 since 4:13; 3956,1276 since 4:14;
    3869,1195 since 4:15; 3864,1067 since 4:17; 3840,1084 since 4:19; 3933,1124 since 5:59; 3817,1035
    seen 6:41 since 4:15 missing
  - 3 overlord at 1022,546 since 2:29; 865,269 since 3:22; 3513,1491 seen 6:15 since 4:37
  - hatchery at 3808,1168 since 4:07
  - spawning pool at 3664,1152 since 4:02
  - extractor at 3808,992 since 4:07
  killed:
  - zergling since 2:41 died 3:17; since 2:41 died 3:22; since 2:40 died 3:56; since 3:21 died 3:58; since
    2:40 died 3:59; since 2:41 died 4:02; since 3:40 died 4:03; since 3:42 died 4:07; since 3:40 died
    4:08; since 3:40 died 4:13; since 2:40 died 4:14; since 3:41 died 4:31; since 4:24 died 4:41; since
    4:29 died 4:42; since 3:42 died 4:43; since 4:31 died 4:45; since 4:07 died 4:48; since 4:38 died
    4:51; since 4:39 died 4:53; since 4:30 died 4:53; since 4:09 died 4:56; since 4:30 died 4:59; since
    4:42 died 5:02; since 4:07 died 5:24; since 4:42 died 5:24; since 5:22 died 5:26; since 4:24 died
    5:26; since 4:29 died 5:29; since 5:19 died 5:32; since 4:56 died 5:35; since 4:33 died 5:37; since
    4:38 died 5:37; since 4:57 died 5:39; since 5:24 died 5:49; since 4:47 died 5:52; since 4:52 died
    5:53; since 5:07 died 5:56; since 5:23 died 5:58; since 5:21 died 6:20; since 4:19 died 6:23; since
    5:02 died 6:25; since 5:38 died 6:27; since 5:49 died 6:27; since 5:56 died 6:29; since 5:44 died
    6:32; since 5:35 died 6:34; since 5:45 died 6:35; since 5:16 died 6:38
  looks:
  - 4:01 to 6:33
  contacts:
  - 2:31 to 6:33
