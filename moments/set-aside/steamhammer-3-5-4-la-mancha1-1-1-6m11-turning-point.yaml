version: 1
about: the last time that we were level
map: (4)La Mancha1.1
time: '6:11'
length: 0:45
opponent: Steamhammer 3.5
set_aside: true
original:
  killed: 0
  lost: 1450
left_out:
- 'undone and refunded: 1 spire, 1 drone'
- 'finished early: 5 zerglings'
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3776,240
  minerals: 253
  gas: 240
  research:
  - metabolic boost
  units:
  - 2 zergling at 3727,198; 3727,198
  - 12 drone at 3924,264 hp 6; 3924,192 hp 11; 3956,299; 3956,203; 4000,416; 3870,207 hp 37; 3808,196;
    3832,107; 3867,206 hp 7; 3832,107; 3915,136; 3924,196
  - 3 overlord at 3032,739; 3776,3680; 3664,368
  - lair at 3776,240
  - spawning pool at 3664,256 hp 719
  - extractor at 3776,64
theirs:
  start: 3776,3792
  minerals: 391
  gas: 12
  research:
  - metabolic boost
  units:
  - 17 zergling at 3008,272; 3923,223 hp 17; 3920,252; 3871,230; 3905,236; 3627,294; 3056,729; 3903,254;
    3075,1336; 3887,246; 3219,2733; 3056,821; 3776,2937; 1546,2651; 3717,3792; 3717,3792; 3332,2798
  - 8 drone at 3924,3924; 3838,3836; 3924,3684; 3837,3748; 3956,3851; 3837,3659; 3808,3732; 3773,3659
  - 4 overlord at 3736,911; 3138,407; 3499,3727; 3677,2832
  - 2 hatchery at 3776,3792; 3776,2896
  - spawning pool at 3632,3776
  - extractor at 3776,3616
neutrals:
- 3968,176 left 1132; 3968,240 left 1116; 3968,272 left 1116; 3968,368 left 1204; 3968,3920 left 1148;
  3968,3824 left 1060; 3968,3792 left 1124; 3968,3728 left 1060; 3968,112 left 1188; 3936,400 left 1180;
  3936,3952 left 1140; 3968,3664 left 1180; 4000,208 left 1220; 4000,304 left 1236; 4000,3856 left 1172;
  4000,3760 left 1188; 4000,144 left 1428; 4000,3696 left 1388; 3776,64 left 4592; 3776,3616 left 4880
known:
  opening: 9 pool expand
  plan: two base mutalisks
  stage: 1
  their_start: 3776,3792
  units:
  - egg at 3717,3792 since 5:59 unfinished
  - 12 zergling at 3920,252 since 5:06; 3905,236 since 5:16; 3903,254 since 5:35; 3923,223 hp 17 since
    5:46; 3056,729 since 5:30; 3056,821 since 5:49; 3871,230 since 5:50; 3627,294 since 6:00; 3887,246
    since 6:00; 3013,402 seen 5:18 since 4:25; 3588,3472 seen 6:06 since 5:45 missing; 3617,3434 seen
    6:07 since 6:04 missing
  - 8 drone at 3924,3684 since 4:33; 3837,3748 since 4:34; 3808,3732 since 4:38; 3838,3836 since 4:39;
    3956,3851 since 4:42; 3924,3924 since 4:43; 3773,3659 since 4:44; 3837,3659 seen 6:10 since 2:12 missing
  - 4 overlord at 3499,3727 since 4:12; 3738,792 seen 6:05 since 3:24; 3353,418 seen 6:00 since 4:44;
    3639,3385 seen 5:18 since 4:38
  - 2 hatchery at 3776,3792 since 4:36; 3776,2896 seen 4:28 since 3:51
  - spawning pool at 3632,3776 since 4:38
  - extractor at 3776,3616 since 4:28
  killed:
  - zergling since 2:43 died 3:01; since 2:44 died 3:02; since 2:44 died 3:02; since 2:45 died 4:10; since
    3:51 died 4:29; since 4:09 died 4:36; since 3:19 died 4:38; since 4:04 died 4:38; since 3:28 died
    4:38; since 3:29 died 4:40; since 3:54 died 4:40; since 3:54 died 4:41; since 4:13 died 4:43; since
    2:44 died 4:45; since 4:02 died 4:45; since 4:10 died 4:52; since 4:02 died 4:52; since 4:14 died
    4:54; since 3:52 died 4:57; since 3:59 died 4:58; since 3:26 died 4:58; since 3:19 died 5:01; since
    3:20 died 5:05; since 2:44 died 5:06; since 4:14 died 5:08; since 4:25 died 5:31; since 4:52 died
    5:46; since 4:37 died 5:47; since 5:08 died 5:47; since 4:18 died 5:49; since 5:30 died 5:51; since
    4:27 died 5:53; since 4:46 died 5:54; since 5:31 died 5:55; since 4:38 died 5:57; since 4:10 died
    5:58; since 5:01 died 5:58; since 5:46 died 6:01; since 5:20 died 6:03; since 5:51 died 6:06
  looks:
  - 3:41 to 6:02
  contacts:
  - 2:41 to 3:31
  - 3:51 to 6:02
