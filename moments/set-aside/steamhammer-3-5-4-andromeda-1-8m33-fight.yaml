version: 1
about: 2 mutalisks, 5 zerglings, 2 scourge against 17 zerglings
map: (4)Andromeda
time: '8:33'
length: 0:45
opponent: Steamhammer 3.5
set_aside: true
original:
  killed: 825
  lost: 925
left_out:
- 'undone and refunded: 1 hatchery, 1 mutalisk, 1 overlord'
- 'finished early: 1 mutalisk, 1 drone'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,272
  minerals: 484
  gas: 761
  research:
  - metabolic boost
  units:
  - 4 larva at 3401,761; 3742,321; 3342,781; 3751,313
  - 14 zergling at 3226,914; 3175,906; 3129,932; 3210,916; 3151,977; 3191,906; 3136,1070; 3265,828; 3242,946;
    3254,929; 3154,866; 3219,850; 3235,892; 3308,811
  - 21 drone at 3867,221; 3869,316; 3292,699; 3956,355; 3864,228; 3848,139; 3824,144; 3211,728; 3956,291;
    3869,316; 3427,587; 3299,675; 3808,2064; 3213,699; 3864,227; 3312,605; 3988,276; 3217,647 hp 37; 3299,676;
    3979,237; 3988,180
  - 7 overlord at 3404,713 hp 171; 3302,717; 3953,193; 3886,178; 3888,334; 3953,318; 3984,255
  - 10 mutalisk at 372,216 hp 76; 320,276; 359,247; 300,312; 301,356; 2877,985 hp 71; 325,223; 3178,824
    hp 65; 3183,821; 3068,911 hp 117
  - 2 scourge at 2273,1015; 2273,1049
  - hatchery at 3360,720
  - lair at 3808,272
  - evolution chamber at 3696,160
  - spire at 3904,128
  - spawning pool at 3696,224
  - 2 spore colony at 3904,256; 3392,640
  - 2 sunken colony at 3456,768; 3296,864
  - 2 extractor at 3808,96; 3136,736 hp 732
theirs:
  start: 288,240
  minerals: 255
  gas: 137
  research:
  - metabolic boost
  units:
  - 19 zergling at 2752,1104; 2724,1174; 2571,1066 hp 33; 2757,1122 hp 10; 2818,1090 hp 30; 2546,1055;
    2488,996; 2731,1138; 2510,1191; 2770,1091 hp 25; 2428,996; 2726,1106 hp 10; 2753,1088; 2832,1070 hp
    27; 2360,996; 2733,1122 hp 30; 3069,2858; 2924,2721; 2819,1106 hp 27
  - 20 drone at 141,189; 207,261; 212,291; 220,291; 107,212; 227,284; 755,669; 740,593; 227,222; 884,695;
    802,676; 173,139; 845,677; 715,645; 198,316; 726,664; 850,558; 388,554; 808,675; 677,720
  - 7 overlord at 1365,621; 170,190; 619,612; 193,240; 747,788; 170,187; 194,231
  - 7 mutalisk at 1778,702; 1783,783; 1809,771; 1778,750; 1799,785; 1821,727; 347,240
  - 6 scourge at 277,410; 228,683; 181,1258; 283,409; 224,695; 171,1305
  - hatchery at 736,720 hp 1223
  - lair at 288,240
  - evolution chamber at 528,224
  - spire at 416,224
  - spawning pool at 272,352
  - spore colony at 192,256
  - sunken colony at 320,416
  - 2 extractor at 288,64; 960,736
neutrals:
- 96,272 left 1012; 4000,208 left 900; 4000,304 left 900; 4000,368 left 972; 3968,432 left 988; 4000,400
  left 916; 96,240 left 884; 96,176 left 1148; 96,336 left 932; 4000,144 left 1124; 96,368 left 1036;
  128,400 left 956; 4032,240 left 1276; 4032,176 left 1364; 4032,272 left 1036; 96,112 left 1084; 64,208
  left 1012; 64,304 left 1244; 3808,96 left 3472; 288,64 left 3744; 3296,560 left 1212; 3424,560 left
  1228; 3168,592 left 1244; 3168,624 left 1268; 3392,528 left 1428; 3200,560 left 1388; 3328,528 left
  1412; 672,560 left 1340; 768,560 left 1284; 3264,528 left 1372; 3136,736 left 4264; 928,624 left 1412;
  896,560 left 1396; 928,592 left 1452; 960,736 left 4744; 800,528 left 1468; 704,528 left 1468; 864,528
  left 1484
known:
  opening: 9 pool expand
  plan: two base mutalisks
  stage: 3
  their_start: 288,240
  units:
  - 2 egg at 347,240 since 8:31 unfinished; 347,240 since 8:31 unfinished
  - 17 zergling at 2752,1104 since 2:39; 2571,1066 hp 33 since 3:13; 2757,1122 hp 10 since 3:13; 2724,1174
    since 3:00; 2818,1090 hp 30 since 3:43; 2546,1055 since 3:43; 2488,996 since 3:51; 2770,1091 hp 25
    since 4:28; 2428,996 since 5:16; 2731,1138 since 5:16; 2832,1070 hp 27 since 5:58; 2733,1122 hp 30
    since 5:58; 2753,1088 since 5:59; 2726,1106 hp 10 since 6:16; 2360,996 since 6:38; 2510,1191 since
    4:21; 2819,1106 hp 27 since 8:11
  - 11 drone at 227,284 since 2:37; 220,291 since 2:37; 212,291 since 2:42; 141,189 since 2:42; 107,212
    since 2:42; 207,261 since 2:44; 388,554 since 8:30; 198,316 since 8:31; 173,139 since 8:31; 227,222
    since 3:37; 175,283 seen 4:41 since 2:42 missing
  - 6 overlord at 170,190 since 2:58; 193,240 since 8:31; 194,231 since 8:31; 170,187 since 8:31; 2557,1046
    hp 178 seen 7:29 since 1:16 missing; 1199,445 seen 5:35 since 5:20
  - 6 mutalisk at 2790,834 hp 119 seen 8:23 since 6:37 missing; 2784,811 seen 8:23 since 6:50 missing;
    2807,843 seen 8:23 since 7:15 missing; 2792,837 seen 8:23 since 7:37 missing; 2799,802 seen 8:23 since
    7:37 missing; 2800,839 seen 8:23 since 7:54 missing
  - 4 scourge at 283,409 since 7:22; 277,410 since 3:08; 228,683 since 7:39; 224,695 since 7:39
  - hatchery at 736,720 hp 1117 seen 3:46 since 2:58
  - lair at 288,240 since 2:35
  - evolution chamber at 528,224 since 2:37
  - spire at 416,224 since 2:42
  - spawning pool at 272,352 since 2:37
  - spore colony at 192,256 since 2:42
  - sunken colony at 320,416 since 2:42
  - extractor at 288,64 since 2:37
  killed:
  - zergling since 3:13 died 5:12; since 2:53 died 6:24; since 2:42 died 6:47; since 3:22 died 7:08; since
    6:45 died 7:15; since 4:10 died 7:31; since 3:19 died 7:40; since 8:04 died 8:12; since 6:46 died
    8:15
  - drone since 2:35 died 2:48
  looks:
  - 2:31 to 4:52
  - '8:24'
  contacts:
  - 3:11 to 3:41
  - 4:01 to 5:22
  - 5:42 to 8:24
