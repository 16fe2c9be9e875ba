version: 1
about: 30 hydralisks, 11 mutalisks, 2 zerglings against 7 mutalisks, 4 scourge, 1 sunken colony, ...
map: (4)Andromeda
time: '16:25'
length: 0:45
opponent: Steamhammer 3.5
set_aside: true
original:
  killed: 3275
  lost: 425
left_out:
- 'finished early: 3 mutalisks, 4 hydralisks, 6 scourge, 1 overlord, 2 zerglings'
- 'undone and refunded: 4 hydralisks, 1 overlord'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3808,272
  minerals: 452
  gas: 439
  research:
  - lurker aspect
  - carapace
  - flyer carapace 2
  - missile attacks
  - pneumatized carapace
  - metabolic boost
  - muscular augments
  - grooved spines
  units:
  - 8 larva at 3751,2034; 2116,2064; 3759,226; 3427,3458; 3751,2054; 3592,321; 3350,772; 3712,538
  - 4 zergling at 877,1087; 3052,2900; 1254,2475; 712,763
  - 43 hydralisk at 919,1000; 986,895; 1036,919; 914,963; 973,921 hp 23; 965,883; 1071,948; 792,928; 1098,998;
    919,827; 1006,996; 856,944; 844,888 hp 79; 1019,943; 894,910 hp 27; 898,997; 899,852; 915,932; 1049,955;
    813,951; 994,973; 968,969; 1096,959; 866,917; 949,859; 892,944; 871,967; 990,947; 1340,1063; 841,920;
    2324,1227; 1649,1232; 1716,1243; 2473,1202; 1055,1030; 2935,2491; 2444,1613; 3306,921; 3768,909; 3570,327;
    3350,761; 3702,544; 3604,153
  - 54 drone at 3211,3540; 3864,139; 3888,2128; 3894,291; 1958,2129; 3872,219; 3427,587; 3956,164; 3956,355;
    3292,587; 2109,1940; 3356,646; 3181,3435; 3864,166; 3892,2196; 1931,2059; 2112,2100; 3956,2004; 3250,597
    hp 37; 3299,3540; 3860,1899; 2237,2027; 3988,276; 2103,2020; 1981,2111; 3231,728; 3956,2082; 2135,1832;
    3466,3539; 1972,1931; 3988,235; 3843,1963; 3211,587; 3840,193; 2123,1931; 3219,659 hp 24; 3967,177;
    3292,3514; 3211,3483; 3211,3435; 3956,291; 3940,387; 3211,612 hp 38; 3351,597; 3956,2091; 3843,2020;
    3211,699; 3956,404; 3211,3435; 3212,3509; 3270,696; 2204,2196; 3892,2093; 3243,3572
  - 19 overlord at 3441,702; 3340,712; 3984,202; 3888,178; 3888,334; 3953,318; 3886,333; 3984,255; 3305,610;
    3886,178; 3472,640; 4046,2066; 3959,224; 3407,3389; 3431,3384; 3829,217; 3374,717; 3938,191; 3751,2016
  - 16 mutalisk at 899,987 hp 60; 831,967; 847,965; 833,967; 1015,982; 991,986; 974,961; 946,957 hp 113;
    888,988; 890,988; 895,962; 1195,1036; 1119,1031; 3604,153; 2655,531; 2106,2034
  - 7 hatchery at 3360,720; 3584,272 hp 1233; 3584,112; 2048,2064; 3808,2064; 3712,496; 3360,3408
  - lair at 3808,272
  - hydralisk den at 3696,352
  - 2 evolution chamber at 3696,160; 3696,288
  - spire at 3904,128
  - spawning pool at 3696,224
  - 5 spore colony at 3904,256; 3392,640; 4064,2144; 2240,2176; 3360,3328
  - 6 sunken colony at 3456,768; 3296,864; 3744,1984; 1856,2176; 3808,1984; 3456,3392
  - 6 extractor at 3808,96; 3136,736; 4032,2048; 2048,1888; 2048,2240; 3136,3392
theirs:
  start: 288,240
  minerals: 376
  gas: 185
  research:
  - flyer carapace
  - melee attacks
  - metabolic boost
  units:
  - larva at 446,379
  - 2 zergling at 669,748; 669,748
  - 18 drone at 231,284; 347,195; 227,219; 139,312; 344,107; 183,291; 693,676; 320,108; 725,671; 796,587;
    355,624; 160,372; 550,940; 715,555; 139,372; 139,220; 139,132; 355,491
  - 10 overlord at 621,602; 192,256; 152,189; 155,191; 127,248; 139,183; 632,629; 154,261; 137,204; 191,229
  - 8 mutalisk at 602,671 hp 107; 592,638; 591,638; 628,618 hp 112; 648,657 hp 88; 637,651 hp 112; 603,648;
    411,397
  - 10 scourge at 465,383; 465,383; 699,755; 603,723; 663,725; 663,725; 676,771; 608,727; 677,720; 677,720
  - 2 hatchery at 736,720; 448,336
  - lair at 288,240
  - queen's nest at 528,160
  - evolution chamber at 528,224
  - spire at 416,224
  - spawning pool at 272,352
  - 2 spore colony at 192,256; 640,672
  - sunken colony at 320,416
  - 2 extractor at 288,64; 960,736 hp 746
neutrals:
- 96,272 left 532; 4000,208 left 276; 4000,304 left 332; 4000,368 left 292; 3968,432 left 388; 4000,400
  left 364; 96,240 left 436; 96,176 left 788; 96,336 left 476; 4000,144 left 604; 96,368 left 628; 128,400
  left 556; 4032,240 left 812; 4032,176 left 892; 4032,272 left 556; 96,112 left 780; 64,208 left 812;
  64,304 left 908; 3808,96 left 1776; 288,64 left 1560; 3296,560 left 668; 3424,560 left 668; 3168,592
  left 756; 3168,624 left 748; 3392,528 left 980; 3200,560 left 876; 3328,528 left 980; 672,560 left 868;
  768,560 left 788; 3264,528 left 1084; 3136,736 left 2704; 928,624 left 1044; 896,560 left 1044; 928,592
  left 1052; 960,736 left 2840; 800,528 left 1196; 704,528 left 1292; 864,528 left 1396; 3808,1904 left
  1132; 4032,2048 left 4272; 3872,2224 left 1148; 4000,2160 left 1036; 4000,1936 left 1172; 3968,2224
  left 1076; 3904,1904 left 1108; 3872,1872 left 1236; 3904,2256 left 1236; 1888,1904 left 606; 2208,1904
  left 493; 1888,2224 left 597; 2208,2224 left 638; 2272,2128 left 597; 2272,2000 left 574; 1824,2128
  left 613; 1824,2000 left 662; 2048,1888 left 1568; 2048,2240 left 1656; 3168,3504 left 1276; 3328,3568
  left 1364; 3168,3536 left 1316; 3424,3568 left 1348; 3232,3600 left 1428; 3296,3600 left 1396; 3200,3568
  left 1372; 3360,3600 left 1388; 3136,3392 left 4704
known:
  opening: 9 pool expand
  plan: two base mutalisks
  stage: 4
  attacking: true
  their_start: 288,240
  units:
  - 3 egg at 669,748 since 12:37 unfinished; 663,725 since 16:20 unfinished; 677,720 since 16:20 unfinished
  - 14 drone at 693,676 since 9:40; 725,671 since 9:45; 796,587 since 11:41; 715,555 since 16:21; 171,382
    seen 8:36 since 2:37; 139,203 seen 8:36 since 2:37; 212,105 seen 8:36 since 2:42; 175,283 seen 4:41
    since 2:42 missing; 320,107 seen 8:34 since 8:31; 139,308 seen 8:36 since 3:37; 621,910 seen 9:44
    since 9:06 missing; 621,910 seen 9:43 since 9:06 missing; 587,937 seen 9:46 since 3:15 missing; 623,714
    seen 9:49 since 3:37 missing
  - 6 overlord at 621,602 since 1:16; 632,629 since 8:31; 150,191 seen 8:36 since 2:58; 1199,445 seen
    5:35 since 5:20 missing; 193,240 seen 8:36 since 8:31; 148,184 seen 8:36 since 8:31
  - 7 mutalisk at 602,671 hp 107 since 12:48; 592,638 since 13:05; 591,638 since 14:31; 628,618 hp 112
    since 15:21; 648,657 hp 88 since 15:25; 637,651 hp 112 since 15:44; 603,648 since 15:45
  - 4 scourge at 699,755 since 16:16; 676,771 since 16:16; 608,727; 603,723
  - hatchery at 736,720 since 2:58
  - lair at 288,240 seen 8:36 since 2:35
  - evolution chamber at 528,224 seen 8:40 since 2:37
  - spire at 416,224 seen 8:36 since 2:42
  - spawning pool at 272,352 seen 8:36 since 2:37
  - 2 spore colony at 640,672 since 8:30; 192,256 seen 8:36 since 2:42
  - sunken colony at 320,416 seen 8:36 since 2:42
  - 2 extractor at 960,736 hp 746 since 9:05; 288,64 seen 8:36 since 2:37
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
    since 12:35 died 12:54; since 12:19 died 12:55; since 12:56 died 12:58; since 12:57 died 13:00; since
    14:26 died 15:16; since 14:26 died 15:18; since 14:26 died 15:27; since 15:13 died 15:34; since 12:23
    died 15:36; since 15:32 died 15:38; since 15:13 died 15:38; since 14:28 died 15:40; since 12:32 died
    16:08; since 14:27 died 16:09; since 15:25 died 16:09; since 15:11 died 16:09; since 14:27 died 16:09;
    since 15:32 died 16:10; since 15:14 died 16:10; since 13:58 died 16:10; since 15:13 died 16:10; since
    13:57 died 16:10; since 14:58 died 16:11; since 15:33 died 16:17
  - drone since 2:35 died 2:48; since 2:42 died 16:10; since 9:45 died 16:14; since 9:07 died 16:17; since
    9:45 died 16:19; since 11:43 died 16:22; since 16:16 died 16:23; since 9:45 died 16:24; since 16:17
    died 16:25; since 13:00 died 16:25
  - mutalisk since 6:50 died 9:34; since 7:37 died 10:15; since 7:54 died 10:19; since 8:31 died 10:20;
    since 7:15 died 10:22; since 7:37 died 10:24; since 6:37 died 10:30; since 8:31 died 10:32; since
    11:19 died 11:42; since 11:39 died 11:44; since 12:37 died 14:36; since 16:06 died 16:09; since 12:37
    died 16:19; since 12:37 died 16:20; since 14:45 died 16:20; since 14:31 died 16:21
  - scourge since 7:22 died 8:38; since 3:08 died 8:38; since 7:39 died 8:48; since 7:39 died 8:48; since
    8:36 died 8:57; since 8:40 died 8:57; since 9:13 died 9:17; since 9:13 died 9:19; since 9:25 died
    9:26; since 9:25 died 9:29; since 9:35 died 9:44; since 9:35 died 9:49; since 9:07 died 9:58; since
    9:52 died 9:59; since 9:42 died 10:01; since 9:18 died 10:01; since 10:12 died 10:12; since 10:12
    died 10:12; since 10:13 died 10:14; since 10:13 died 10:14; since 10:30 died 10:32; since 9:46 died
    10:32; since 10:42 died 10:53; since 10:42 died 10:53; since 11:17 died 11:19; since 11:17 died 11:19;
    since 11:17 died 11:19; since 11:17 died 11:19; since 11:21 died 11:25; since 11:21 died 11:34; since
    11:49 died 12:38; since 11:49 died 12:38; since 12:00 died 12:40; since 11:58 died 12:40; since 11:58
    died 12:43; since 12:01 died 12:43; since 13:05 died 15:52; since 13:06 died 15:52; since 15:40 died
    15:52; since 13:06 died 15:52; since 15:40 died 15:52; since 15:40 died 15:52; since 13:05 died 15:52;
    since 15:40 died 15:52; since 15:40 died 15:52; since 15:40 died 15:52
  looks:
  - 2:31 to 4:52
  - 8:24 to 8:34
  - 9:04 to 9:14
  - 9:34 to 9:44
  - 11:35 to 11:45
  - 12:36 to 13:06
  - 16:07 to 16:17
  contacts:
  - 3:11 to 3:41
  - 4:01 to 5:22
  - 5:42 to 10:45
  - 11:15 to 13:26
  - 13:56 to 16:17
