version: 1
about: the last time that we were level
map: (4)Circuit Breaker
time: '2:46'
length: 0:45
opponent: Locutus
original:
  killed: 100
  lost: 250
left_out:
- 'finished early: 1 hatchery, 1 spawning pool, 1 pylon'
- 'undone and refunded: 1 zealot, 1 probe'
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 288,3824
  minerals: 314
  units:
  - 14 drone at 3139,1386; 139,3956; 235,3868; 183,3868; 512,2057; 156,3787; 139,3927; 267,3944; 139,3802;
    107,3883; 139,3893; 138,3892; 226,3870; 193,3858
  - 2 overlord at 464,637; 1566,3410
  - 2 hatchery at 288,3824; 288,2992
  - spawning pool at 400,3840
theirs:
  start: 3808,336
  minerals: 224
  units:
  - 13 probe at 3938,431; 3926,321; 3956,349; 3956,381; 3922,432; 962,2755; 3956,235; 3983,368; 3896,276;
    3876,363; 3903,385; 3946,363; 3956,279
  - 2 zealot at 820,2866; 1357,2634
  - nexus at 3808,336
  - 3 pylon at 1984,2080; 3680,384; 3680,320
  - 2 gateway at 2016,2000; 2016,2160
neutrals:
- 4000,464 left 1300; 96,3760 left 1316; 4000,400 left 1260; 4000,336 left 1308; 96,3824 left 1316; 192,3984
  left 1316; 96,3856 left 1316; 4000,304 left 1316; 3968,496 left 1340; 96,3920 left 1308; 128,3984 left
  1356; 4032,368 left 1380; 224,4016 left 1396; 96,3952 left 1356; 4000,208 left 1364; 64,3888 left 1388;
  4032,272 left 1388; 4032,432 left 1452
known:
  opening: 12 hatch
  plan: five hatch hydralisks
  stage: 1
  their_start: 3808,336
  units:
  - probe at 489,3064 seen 2:40 since 2:06
  - zealot at 1166,2390 seen 2:39 since 2:37
  contacts:
  - '2:31'
