version: 1
about: 9 zerglings, 1 sunken colony against 3 zealots
map: (4)Circuit Breaker
time: '6:04'
length: 0:45
opponent: Locutus
original:
  killed: 200
  lost: 550
left_out:
- 'undone and refunded: 1 nexus, 1 cybernetics core, 2 zealots, 1 probe, 1 zergling'
- 'finished early: 1 assimilator'
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 288,3824
  minerals: 59
  units:
  - 4 larva at 505,1954; 492,1967; 259,3865; 261,3868
  - 9 zergling at 350,3917; 337,3865; 325,3996 hp 29; 323,3890; 273,3921; 346,3898; 329,3922; 283,3905;
    355,3865
  - 3 drone at 139,3796; 139,3851; 216,3787
  - 3 overlord at 3629,1271; 265,3745; 297,3865
  - hatchery at 288,3824
  - spawning pool at 400,3840
  - sunken colony at 320,3968 hp 28
theirs:
  start: 3808,336
  minerals: 896
  units:
  - 20 probe at 3956,439; 3953,301; 3956,221; 3876,379; 3888,398; 3956,373; 3956,372; 3988,372; 3956,290;
    3949,420; 3876,289; 3956,363; 3928,418; 3879,363; 3956,361; 3956,468; 3923,364; 3988,276; 3988,436;
    3988,276
  - 12 zealot at 1160,2154 hp 91 shields 42; 301,3567 hp 79 shields 47; 212,3406; 212,3354; 258,3234;
    212,3282; 363,3626; 357,3690; 1493,2416; 1587,2322; 212,3314; 3806,791
  - nexus at 3808,336
  - 6 pylon at 1984,2080; 3680,384; 3680,320; 3200,64; 3200,128; 3520,160
  - assimilator at 3776,160
  - 5 gateway at 2016,2000; 2016,2160; 3648,464; 3616,208; 3520,464
neutrals:
- 4000,464 left 900; 96,3760 left 1164; 4000,400 left 820; 4000,336 left 868; 96,3824 left 1164; 192,3984
  left 1220; 96,3856 left 1196; 4000,304 left 884; 3968,496 left 972; 96,3920 left 1252; 128,3984 left
  1316; 4032,368 left 1012; 224,4016 left 1372; 96,3952 left 1324; 4000,208 left 988; 64,3888 left 1364;
  4032,272 left 1020; 4032,432 left 1156; 224,2832 left 1412; 96,2896 left 1452; 128,2832 left 1452; 448,2224
  left 1428; 576,2224 left 1468
known:
  opening: 12 hatch
  plan: five hatch hydralisks
  stage: 3
  their_start: 3808,336
  units:
  - 15 probe at 3844,1005 seen 5:33 since 2:06; 3876,387 seen 3:21 since 2:56; 3937,429 seen 3:21 since
    2:56; 3988,436 seen 3:21 since 2:56; 3956,440 seen 3:21 since 2:56; 3956,385 seen 3:21 since 2:57;
    3988,372 seen 3:21 since 2:57; 3876,378 seen 3:21 since 2:57; 3929,363 seen 3:21 since 2:57; 3577,278
    seen 3:12 since 2:57; 3956,315 seen 3:21 since 2:57; 3947,276 seen 3:21 since 2:58; 3988,276 seen
    3:21 since 2:58; 3876,299 seen 3:17 since 2:58 missing; 3958,363 seen 3:21 since 3:05
  - 11 zealot at 301,3567 hp 79 shields 47 since 4:41; 212,3406 since 5:13; 363,3626 since 5:28; 357,3690
    since 5:51; 680,2043 hp 91 shields 21 seen 5:32 since 4:51 missing; 716,2967 seen 5:55 since 5:02
    missing; 715,2958 seen 5:55 since 5:02 missing; 729,2988 seen 5:56 since 5:09; 3341,1143 seen 5:39
    since 5:31 missing; 3340,1242 seen 5:39 since 5:33 missing; 729,2988 seen 5:55 since 5:49
  - 2 nexus at 3808,1136 hp 381 shields 404 since 5:30 unfinished; 3808,336 seen 3:21 since 2:57
  - 2 pylon at 3680,384 seen 3:12 since 2:57; 3680,320 seen 3:12 since 2:57
  - 2 gateway at 3648,464 hp 216 shields 225 seen 3:21 since 3:07 unfinished; 2016,2000 seen 3:50 since
    3:44
  killed:
  - zealot since 2:37 died 3:20; since 4:13 died 4:45; since 2:56 died 4:49; since 3:22 died 4:50; since
    3:26 died 5:00; since 4:04 died 5:08
  looks:
  - 2:51 to 3:11
  - 5:22 to 6:02
  contacts:
  - '2:31'
  - 2:51 to 6:02
