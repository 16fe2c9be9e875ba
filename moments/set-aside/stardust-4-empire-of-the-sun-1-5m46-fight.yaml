version: 1
about: 3 sunken colonies, 14 zerglings against 3 corsairs, 7 zealots, 2 dragoons
map: (4)Empire of the Sun
time: '5:46'
length: 0:45
opponent: Stardust
set_aside: true
original:
  killed: 675
  lost: 550
left_out:
- 'undone and refunded: 1 lair, 1 nexus, 1 forge, 1 overlord, 1 pylon, 1 creep colony, ...'
- 'finished early: 1 probe'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 288,240
  minerals: 379
  gas: 220
  units:
  - 4 larva at 221,291; 996,255; 446,281; 227,250
  - 14 zergling at 1001,333; 997,480; 1102,446; 1017,504; 1024,299; 1056,399; 988,411; 1072,425; 1056,416;
    1091,369; 1041,310; 1076,344; 1037,496; 1182,315
  - 19 drone at 146,185; 222,284; 107,235; 1172,138; 320,107; 161,192; 1152,352; 1198,276; 385,196; 1204,132;
    139,348; 1117,107; 139,196; 1236,267; 139,308; 107,284; 139,132; 293,193; 1204,196
  - 4 overlord at 119,349 hp 169; 241,446 hp 45; 196,285; 174,461
  - 3 hatchery at 288,240; 1056,240; 416,240
  - evolution chamber at 368,384
  - spawning pool at 272,384
  - spore colony at 192,384
  - 3 sunken colony at 1024,384; 960,320; 1216,384
  - extractor at 288,64
theirs:
  start: 3808,240
  minerals: 782
  gas: 338
  units:
  - 3 corsair at 1070,217 energy 100; 1056,204 energy 81; 1516,372 energy 62
  - 24 probe at 3956,234; 3988,171; 3956,308; 3943,161; 3840,125; 3895,289; 3956,315; 3848,159; 3956,264;
    3890,214; 3115,263; 3988,299; 3823,100; 3876,189; 3956,143; 3956,128; 3988,212; 3956,395; 3903,342;
    3947,274; 3988,212; 3656,288; 3956,227; 3808,240
  - 7 zealot at 1382,653; 1151,733 shields 27; 1107,690; 1313,716; 1367,711; 1529,856; 1415,741
  - 2 dragoon at 1018,731; 1235,731
  - nexus at 3808,240
  - 6 pylon at 3712,256; 3808,512; 3360,256; 3424,256; 3456,448; 3424,160
  - assimilator at 3808,64
  - 4 gateway at 3552,336; 3680,336; 3584,464; 3712,464
  - cybernetics core at 3632,192
  - stargate at 3904,464
neutrals:
- 4000,112 left 956; 96,144 left 1084; 4000,144 left 924; 96,368 left 1116; 4000,336 left 956; 96,336
  left 1148; 4000,272 left 972; 4000,240 left 1020; 96,208 left 1108; 96,112 left 1180; 4000,368 left
  988; 64,272 left 1164; 64,304 left 1204; 4032,304 left 908; 64,240 left 1292; 4032,208 left 980; 64,176
  left 1260; 4032,176 left 1012; 3808,64 left 4120; 1216,80 left 1372; 1120,80 left 1364; 1248,304 left
  348; 1248,176 left 1348; 1248,112 left 1388; 288,64 left 4688; 1280,240 left 1444; 2848,272 left 492
known:
  opening: overpool
  plan: five hatch hydralisks
  stage: 4
  their_start: 3808,240
  units:
  - 3 corsair at 1070,217 since 4:55; 1056,204 since 5:20; 1516,372
  - 2 probe at 3847,291 seen 2:38 since 2:37; 3719,143 seen 2:46 since 2:43
  - 6 zealot at 1382,653 since 2:29; 1151,733 shields 27 since 2:54; 1107,690 since 4:08; 1313,716 since
    5:15; 1367,711 since 5:35; 1415,741
  - 2 dragoon at 1018,731 since 4:08; 1235,731 since 5:11
  - nexus at 3808,240 seen 2:43 since 2:34
  - pylon at 3712,256 seen 2:47 since 2:30
  - assimilator at 3808,64 hp 448 seen 2:43 since 2:36 unfinished
  - 2 gateway at 3552,336 seen 2:56 since 2:21; 3680,336 seen 2:52 since 2:27
  - cybernetics core at 3632,192 hp 130 shields 134 seen 2:52 since 2:45 unfinished
  killed:
  - probe since 1:17 died 3:34
  looks:
  - 2:31 to 2:41
  contacts:
  - 2:21 to 3:01
  - 4:01 to 5:42
