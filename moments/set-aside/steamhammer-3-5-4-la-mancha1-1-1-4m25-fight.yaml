version: 1
about: 13 zerglings against 17 zerglings
map: (4)La Mancha1.1
time: '4:25'
length: 0:45
opponent: Steamhammer 3.5
set_aside: true
original:
  killed: 525
  lost: 450
left_out:
- 'finished early: 1 overlord, 2 zerglings'
- 'undone and refunded: 3 zerglings'
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 3776,240
  minerals: 165
  gas: 124
  research:
  - metabolic boost
  units:
  - larva at 3796,281
  - 13 zergling at 3255,437; 3273,517 hp 32; 3217,500; 3224,481; 3344,498; 3272,451; 3232,457; 3289,454;
    3308,467; 3369,484; 3248,473; 3328,508; 3384,516
  - 9 drone at 3837,255; 3842,258; 3911,214; 3924,132; 3956,299; 3924,348; 3837,203; 3956,203; 3929,141
  - 3 overlord at 1047,1459; 3775,3201; 3008,313
  - hatchery at 3776,240
  - spawning pool at 3664,256
  - sunken colony at 3840,384
  - extractor at 3776,64
theirs:
  start: 3776,3792
  minerals: 231
  gas: 12
  research:
  - metabolic boost
  units:
  - 26 zergling at 2938,256 hp 21; 3080,302; 3064,315; 2936,288; 3048,321 hp 30; 3032,321; 1856,272; 3079,286;
    3075,254; 2948,320; 3076,270; 2939,272; 2964,324; 2920,279; 2961,819; 2911,1988; 2942,304; 2940,240;
    2835,2642; 3667,3501; 2961,766; 2911,1950; 3776,2937; 3776,2937; 2802,2635; 3697,3520
  - 8 drone at 3924,3924; 3924,3836; 3924,3684; 3924,3748; 3956,3851; 3924,3764; 3851,3766; 3905,3893
  - 3 overlord at 3842,227; 3088,1022; 3812,3266
  - 2 hatchery at 3776,3792; 3776,2896
  - spawning pool at 3632,3776
  - extractor at 3776,3616
neutrals:
- 3968,176 left 1212; 3968,240 left 1204; 3968,272 left 1204; 3968,368 left 1268; 3968,3920 left 1252;
  3968,3824 left 1180; 3968,3792 left 1236; 3968,3728 left 1180; 3968,112 left 1268; 3936,400 left 1260;
  3936,3952 left 1244; 3968,3664 left 1308; 4000,208 left 1292; 4000,304 left 1308; 4000,3856 left 1276;
  4000,3760 left 1300; 4000,144 left 1460; 4000,3696 left 1388; 3776,64 left 4784; 3776,3616 left 4880
known:
  opening: 9 pool expand
  plan: two base mutalisks
  stage: 1
  their_start: 3776,3792
  units:
  - egg at 3776,2937 since 4:14 unfinished
  - 24 zergling at 2938,256 hp 21 since 2:44; 3064,315 since 2:44; 3032,321 since 3:19; 2936,288 since
    3:19; 3080,302 since 3:20; 3048,321 hp 30 since 3:28; 3075,254 since 3:29; 2964,324 since 3:51; 2942,304
    since 3:52; 3076,270 since 3:54; 2920,279 since 4:02; 2940,240 since 4:02; 3079,286 since 4:09; 2939,272
    since 4:10; 2948,320 since 4:10; 3667,3501; 3697,3520; 3092,900 seen 3:30 since 3:26; 3465,2804 seen
    4:08 since 3:54 missing; 3465,2795 seen 4:07 since 4:04 missing; 3464,2868 seen 4:16 since 4:13 missing;
    3464,2868 seen 4:16 since 4:14 missing; 3595,2852 seen 4:20 since 3:59 missing; 3619,2818 seen 4:20
    since 4:18 missing
  - drone at 3435,528 seen 2:14 since 2:12 missing
  - 2 overlord at 3842,227 since 3:24; 3812,3266 since 4:12
  - hatchery at 3776,2896 since 3:51
  killed:
  - zergling since 2:43 died 3:01; since 2:44 died 3:02; since 2:44 died 3:02; since 2:45 died 4:10
  looks:
  - 3:41 to 4:22
  contacts:
  - 2:41 to 3:31
  - 3:51 to 4:22
