version: 1
about: 7 mutalisks against 5 mutalisks, 6 zerglings, 2 scourge
map: (2)Benzene
time: '7:52'
length: 0:45
opponent: Steamhammer 3.5
original:
  killed: 850
  lost: 1050
left_out:
- 'finished early: 1 mutalisk'
- 'undone and refunded: 1 hatchery, 1 overlord, 2 drones'
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,464
  minerals: 280
  gas: 486
  research:
  - metabolic boost
  units:
  - 3 larva at 3741,453; 3631,1286; 3751,464
  - 8 zergling at 3695,1365 hp 32; 3590,1278; 3549,1346; 3554,1308; 3572,1384; 3629,1420; 3616,1308; 3585,1300
  - 20 drone at 3715,1283; 3871,483; 3818,1364; 3945,417; 3956,412; 3848,385; 3897,511; 3879,515; 3840,358;
    3956,348; 3795,1355; 3823,331; 3736,1196; 3868,420; 3880,486; 3712,1195; 3988,427; 3931,3154; 3774,1317;
    3597,595
  - 6 overlord at 3600,1456; 3888,371; 3886,370; 3758,1202; 3825,1342; 3675,1295
  - 9 mutalisk at 3437,1562; 3442,1547; 3476,1561; 3439,1561; 3447,1539 hp 87; 3492,1576; 3442,1583; 3644,745;
    3640,1369
  - hatchery at 3680,1328
  - lair at 3808,464
  - evolution chamber at 3696,352
  - spire at 4064,384
  - spawning pool at 3696,416
  - 2 spore colony at 3776,1280; 3904,448
  - sunken colony at 3584,1344 hp 261
  - 2 extractor at 3808,288; 3680,1152
theirs:
  start: 288,3120
  minerals: 515
  gas: 249
  research:
  - metabolic boost
  units:
  - larva at 448,3161
  - 6 zergling at 3265,1787; 3169,1790; 3206,1781; 3289,1809; 3240,1771; 3244,1789 hp 25
  - 14 drone at 323,3073; 195,3091; 303,2987; 178,3027; 328,2989; 139,3092; 139,3192; 139,3256; 416,2288;
    227,3149; 107,3179; 181,3092; 139,3158; 139,3083
  - 4 overlord at 2594,1208; 2414,2190; 564,2715; 234,3039
  - 5 mutalisk at 3162,1728 hp 80; 3155,1740; 3184,1738; 3173,1675; 3177,1713
  - 6 scourge at 2617,1846; 1477,2544; 698,2934; 2628,1812; 1503,2538; 711,2929
  - hatchery at 448,3120
  - lair at 288,3120
  - spire at 448,2912
  - spawning pool at 272,3232
  - 2 sunken colony at 448,2976; 512,2976
  - extractor at 288,2944
neutrals:
- 96,3056 left 948; 96,3120 left 948; 96,3152 left 924; 96,3216 left 1028; 4000,560 left 1020; 4000,400
  left 964; 4000,464 left 988; 4000,496 left 948; 128,2960 left 1108; 96,3248 left 1236; 3968,304 left
  1172; 4000,592 left 1012; 96,2992 left 1036; 64,3184 left 1300; 4000,336 left 1060; 4032,528 left 1164;
  64,3088 left 1204; 4032,432 left 1212; 288,2944 left 3616; 3808,288 left 3768; 3872,1264 left 1348;
  3872,1328 left 1268; 3872,1392 left 1268; 3872,1200 left 1372; 3904,1296 left 1492; 3904,1360 left 1420;
  3680,1152 left 4576
known:
  opening: 9 pool expand
  plan: two base mutalisks
  stage: 3
  their_start: 288,3120
  units:
  - 6 zergling at 3272,1789 seen 7:24 since 2:53 missing; 3115,1821 seen 7:24 since 3:30; 3336,1805 seen
    7:49 since 4:16 missing; 3163,1819 seen 7:24 since 3:29; 3179,1791 seen 7:24 since 5:02; 3344,1804
    hp 24 seen 7:48 since 5:02 missing
  - 9 drone at 321,3043 seen 4:10 since 3:15; 304,2987 seen 4:10 since 3:16 missing; 352,3014 seen 4:11
    since 3:19; 145,3018 seen 4:03 since 3:22; 139,3092 seen 4:03 since 3:23; 492,3000 seen 4:18 since
    3:24 missing; 198,3080 seen 4:03 since 3:25; 206,3171 seen 4:01 since 3:25; 206,3161 seen 3:59 since
    3:28 missing
  - 3 overlord at 3417,597 seen 7:01 since 1:37 missing; 3225,1884 seen 7:08 since 3:03 missing; 589,3224
    seen 4:04 since 3:17
  - 5 mutalisk at 3191,1737 since 5:46; 3397,1780 hp 116 seen 7:24 since 5:46 missing; 3400,1779 hp 70
    seen 7:24 since 5:52 missing; 3190,1712 since 7:14; 3193,1672 seen 7:24 since 7:14
  - lair at 288,3120 seen 4:07 since 3:17
  - spire at 448,2912 hp 273 seen 4:20 since 3:23 unfinished
  - spawning pool at 272,3232 seen 4:03 since 3:25
  - sunken colony at 448,2976 seen 4:20 since 3:09
  - extractor at 288,2944 seen 4:16 since 3:12
  killed:
  - zergling since 2:51 died 4:18; since 2:59 died 4:19; since 3:17 died 4:20; since 2:53 died 4:22; since
    3:00 died 4:23; since 2:52 died 4:51
  - drone since 1:57 died 2:35
  - mutalisk since 6:11 died 6:31
  looks:
  - 3:11 to 4:01
  contacts:
  - 2:51 to 7:23
  - '7:43'
