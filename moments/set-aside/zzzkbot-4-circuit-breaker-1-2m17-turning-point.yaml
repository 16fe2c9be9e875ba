version: 1
about: the last time that they were level
map: (4)Circuit Breaker
time: '2:17'
length: 0:45
opponent: ZZZKBot
set_aside: true
original:
  killed: 250
  lost: 125
left_out:
- 'finished early: 1 creep colony, 2 zerglings'
- 'undone and refunded: 1 zergling'
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,336
  minerals: 85
  gas: 104
  units:
  - 6 zergling at 3850,286; 3837,426; 3832,282; 3866,431; 3860,475; 3820,435
  - 7 drone at 3939,425; 3956,354; 3956,468; 3956,301; 3956,372; 3988,276; 3873,293
  - 2 overlord at 3791,3104; 3342,256
  - hatchery at 3808,336
  - spawning pool at 3696,352
  - creep colony at 3872,224
  - extractor at 3776,160
theirs:
  start: 3808,3824
  minerals: 54
  units:
  - 10 zergling at 3314,1302; 3064,1750; 3499,1122; 3513,2959; 3375,1245; 3408,1212; 3000,1933; 3751,3792;
    3751,3792; 3562,2995
  - 3 drone at 3869,3804; 3956,3787; 3956,3842
  - overlord at 1001,3785
  - hatchery at 3808,3824
  - spawning pool at 3568,3872
neutrals:
- 4000,464 left 1356; 4000,3760 left 1356; 4000,400 left 1356; 4000,336 left 1364; 4000,3920 left 1460;
  4000,3856 left 1364; 4000,3824 left 1364; 4000,304 left 1364; 3968,496 left 1436; 4000,208 left 1404;
  4032,368 left 1412; 4032,272 left 1476; 4032,432 left 1452; 3776,160 left 4920
known:
  opening: 9 pool expand
  units:
  - 7 zergling at 3513,2959 since 2:12; 3562,2995 since 2:12; 3624,3005 seen 1:57 missing; 3592,3010 seen
    1:57 missing; 3496,2941 seen 1:58 since 1:57 missing; 3496,2941 seen 2:03 since 2:01 missing; 3496,2941
    seen 2:05 since 2:02 missing
  killed:
  - drone since 1:54 died 2:04
  contacts:
  - 1:50 to 2:11
