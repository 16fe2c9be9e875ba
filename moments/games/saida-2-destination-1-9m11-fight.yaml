version: 1
about: 10 mutalisks against 5 goliaths, 1 siege tank, 1 missile turret
map: (2)Destination
time: '9:11'
length: 0:45
opponent: SAIDA
original:
  killed: 575
  lost: 450
left_out:
- 'undone and refunded: 1 siege tank, 1 mutalisk, 1 goliath, 1 overlord, 1 drone'
- 'finished early: 1 factory, 1 mutalisk, 1 goliath, 1 supply depot, 2 SCVs, 1 drone, ...'
- 'in the air: 1 engineering bay'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 1056,272
  minerals: 284
  gas: 822
  research:
  - metabolic boost
  units:
  - 2 larva at 1114,302; 2839,1317
  - 6 zergling at 1542,2741 hp 19; 1560,2786; 1496,2781; 1603,2830; 1502,2886; 1529,2801 hp 19
  - 27 drone at 1112,139; 907,316; 907,164; 2217,733; 2141,651; 907,228; 907,341; 2068,523; 983,328; 907,139;
    1112,228; 2146,679; 1088,139; 939,404; 2140,612; 2228,692; 2100,562; 875,276; 2228,628; 2174,630;
    917,250; 2091,491; 2260,587; 909,340; 2964,1259; 2019,799; 1114,242
  - 9 overlord at 983,306; 1051,248; 2046,756; 987,235; 2071,670; 979,240; 2816,1264; 1038,194; 1107,356
  - 16 mutalisk at 1839,3373; 1749,3426 hp 107; 1800,3401; 1771,3380; 1761,3483; 1816,3444; 1754,3435;
    1520,2820; 1789,3460; 1521,2796; 1792,3407; 1754,3480 hp 111; 1541,2813; 1537,2790; 1307,1305; 2090,707
  - 3 hatchery at 2080,656; 2816,1264; 1088,496
  - lair at 1056,272
  - spire at 768,256
  - spawning pool at 1072,416
  - 4 sunken colony at 992,416; 1984,704; 2144,800; 2720,1248
  - 3 extractor at 1056,96; 2304,736; 2912,1088
theirs:
  start: 2112,3824
  minerals: 666
  gas: 701
  research:
  - spider mines
  - charon boosters
  units:
  - 4 marine at 1104,3264; 1104,3264; 1104,3264; 1104,3264
  - vulture at 1193,3083
  - 14 goliath at 1470,3719; 1064,3151; 1124,3329; 1031,3152; 1056,3236; 1092,3329; 1616,3584; 1584,3597;
    1156,3322; 1160,3290; 1514,3667; 1056,3268; 1555,3649; 1568,3728
  - siege tank at 1641,3776
  - 43 SCV at 2152,3768 hp 42; 2260,3828; 1307,3828; 843,3594; 2191,3877; 2545,3755; 836,3419; 2228,3956;
    978,3609; 988,3604; 932,3604; 2128,3691 hp 42; 2245,3877; 843,3519; 2128,3691 hp 42; 2292,3804; 932,3525;
    971,3604; 811,3531; 2248,3941; 922,3419; 811,3531; 2279,3666; 2226,3806; 2562,4028; 2260,3892; 980,3623;
    2292,3804; 836,3456; 2260,3941; 843,3560; 2281,3804; 898,3509; 868,3636; 2260,3893; 843,3561; 2177,3759;
    971,3636; 2292,3883; 885,3550; 2260,3723; 992,3472; 2112,3824
  - 2 command center at 2112,3824 hp 1496; 992,3472
  - 2 comsat station at 1088,3488 energy 62; 2208,3840 energy 62
  - 10 supply depot at 2096,3904; 2416,3776; 2416,3840; 2416,3712; 2416,3968; 2512,4032; 2512,3904; 2512,3968;
    2512,3840; 2512,3776
  - 2 refinery at 2112,3648 hp 728; 768,3424
  - barracks at 2080,3568 hp 940
  - academy at 2416,3904
  - 4 factory at 1920,3728; 1568,3728; 1568,3824; 1792,3408
  - machine shop at 2016,3744 hp 747
  - armory at 2416,4032
  - 4 missile turret at 2208,3776; 2112,3968; 960,3552; 1056,3552
  - bunker at 1104,3264
neutrals:
- 2272,3984 left 708; 2304,3920 left 596; 2304,3760 left 612; 2336,3792 left 724; 864,208 left 876; 864,368
  left 788; 864,400 left 932; 2304,3856 left 636; 896,432 left 924; 864,304 left 876; 2336,3824 left 708;
  896,112 left 996; 2304,3952 left 780; 864,144 left 1028; 832,240 left 1076; 2304,3696 left 908; 832,272
  left 1076; 2336,3888 left 964; 2112,3648 left 3104; 1056,96 left 3208; 2272,560 left 1228; 2144,496
  left 1116; 2048,496 left 1108; 2272,656 left 1140; 2208,496 left 1228; 2304,624 left 1348; 2304,736
  left 3968; 800,3568 left 1244; 800,3600 left 1308; 768,3536 left 1292; 928,3632 left 1252; 1024,3632
  left 1212; 800,3504 left 1236; 896,3664 left 1300; 960,3664 left 1268; 768,3424 left 4336; 2304,592
  left 1420; 2112,464 left 1444; 1312,3856 gone
known:
  opening: overpool
  plan: mutalisks into lurkers
  stage: 2
  attacking: true
  their_start: 2112,3824
  units:
  - marine at 2163,3580 seen 2:35 since 2:26 missing
  - vulture at 1193,3083 seen 9:05 since 4:01
  - 11 goliath at 1584,3597 since 8:22; 1616,3584 since 8:23; 1555,3649; 1293,3039 seen 8:32 since 6:50
    missing; 1438,3093 seen 8:32 since 7:18 missing; 1160,3280 seen 8:23; 1192,3373 seen 8:23; 1141,3359
    seen 8:24; 1104,3342 seen 8:24; 1045,3151 seen 9:03; 1335,3241 seen 9:06
  - 25 SCV at 2260,3851 seen 7:20 since 1:56; 2260,3867 seen 2:35 since 1:56 missing; 2260,3882 seen 7:18
    since 1:57; 2260,3828 seen 2:35 since 1:57 missing; 2128,3691 hp 42 seen 7:20 since 1:57; 2236,3912
    seen 7:04 since 1:57; 1141,3120 seen 2:35 since 1:57 missing; 2292,3883 seen 2:35 since 1:58; 2260,3926
    seen 2:35 since 1:58; 2260,3941 seen 2:35 since 1:58; 2249,3944 seen 7:03 since 1:58; 2128,3750 hp
    42 seen 7:20 since 2:18; 2260,3828 seen 7:20 since 2:31; 2152,3691 hp 42 seen 7:19 since 6:57; 2260,3723
    seen 7:20 since 6:58; 2292,3797 seen 7:20 since 6:58; 2260,3787 seen 7:20 since 6:59; 2219,3830 seen
    7:20 since 7:00; 2278,3890 seen 7:02 since 7:00; 2199,3880 seen 7:16 since 7:00; 2203,3880 seen 7:18
    since 7:00; 2182,3877 seen 7:16 since 7:02; 2260,3787 seen 7:20 since 7:03; 2236,3920 seen 7:04; 2292,3803
    seen 7:20 since 7:14
  - command center at 2112,3824 hp 1496 seen 7:20 since 1:55
  - 3 supply depot at 2096,3904 seen 7:16 since 1:56; 2416,3776 hp 423 seen 2:35 since 2:26 unfinished;
    2416,3712 seen 7:16 since 7:15
  - refinery at 2112,3648 hp 728 seen 7:24 since 1:56
  - barracks at 2080,3568 hp 940 since 1:56
  - 3 factory at 1920,3728 since 6:55; 1792,3408 hp 882 since 9:01 unfinished; 1568,3728
  - machine shop at 2016,3744 hp 747 seen 7:16 since 6:57
  - 2 missile turret at 2208,3776 seen 7:20 since 6:58; 2112,3968 seen 7:04 since 7:00
  - bunker at 1104,3264 seen 8:23 since 6:49
  killed:
  - vulture since 4:38 died 5:51; since 5:26 died 6:02; since 6:01 died 6:46; since 6:07 died 6:49
  - goliath since 7:02 died 7:11
  - SCV since 2:40 died 6:35; since 9:02 died 9:04; since 1:57 died 9:10
  - spider mine since 5:46 died 6:26; since 6:00 died 6:29; since 6:21 died 6:29; since 6:24 died 6:31;
    since 6:02 died 6:31; since 6:21 died 6:32; since 6:24 died 6:32; since 6:21 died 6:34; since 6:07
    died 6:34; since 6:02 died 6:34
  looks:
  - 1:50 to 2:31
  - 6:53 to 7:13
  contacts:
  - 2:21 to 2:31
  - '4:01'
  - 4:32 to 7:13
  - '7:33'
  - 8:13 to 8:24
  - 8:54 to 9:04
