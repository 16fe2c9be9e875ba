version: 1
about: the last time that they were level
map: (4)Andromeda
time: '4:55'
length: 0:45
opponent: Steamhammer 9PoolLurker
set_aside: true
original:
  killed: 1025
  lost: 225
left_out:
- 'finished early: 1 lair, 2 overlords, 2 zerglings'
- 'undone and refunded: 1 overlord, 1 zergling'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 288,240
  minerals: 197
  gas: 144
  research:
  - metabolic boost
  units:
  - 17 zergling at 920,3101; 501,3671; 360,3661; 368,3724; 400,3665; 416,3681; 375,3602; 344,3346; 395,3694
    hp 12; 379,3678 hp 27; 383,3657; 477,3667 hp 31; 2652,3011; 391,3589; 422,3655; 344,3684 hp 31; 518,3671
    hp 16
  - 13 drone at 222,283; 128,207; 139,284; 139,347; 453,207; 139,308; 209,215; 724,602; 215,275; 139,203;
    675,587; 884,651; 139,132
  - 3 overlord at 1973,1044; 880,848; 726,781
  - hatchery at 736,720
  - lair at 288,240
  - spawning pool at 400,192
  - sunken colony at 640,736
  - extractor at 288,64
theirs:
  start: 288,3824
  minerals: 109
  gas: 486
  units:
  - 2 zergling at 366,3864; 366,3864
  - 2 hydralisk at 518,3719 hp 56; 413,3716 hp 32
  - 10 drone at 348,3708 hp 35; 289,3697; 139,3868; 176,3828; 314,3709 hp 36; 107,3915; 162,3870; 139,3919;
    139,3755; 107,3804
  - 3 overlord at 288,240; 843,2666; 346,3854
  - lair at 288,3824
  - hydralisk den at 272,4000
  - spawning pool at 272,3936
  - sunken colony at 448,3712
  - extractor at 288,3648 hp 743
neutrals:
- 96,3952 left 1244; 96,3728 left 1228; 96,3888 left 1172; 96,272 left 1172; 96,240 left 1212; 96,176
  left 1188; 96,336 left 1140; 128,400 left 1212; 128,3984 left 1300; 64,3856 left 1228; 96,3696 left
  1316; 96,368 left 1228; 64,3792 left 1372; 64,3760 left 1444; 96,112 left 1300; 64,208 left 1372; 64,3920
  left 1276; 64,304 left 1388; 288,3648 left 4112; 288,64 left 4664; 768,560 left 1460
known:
  opening: 9 pool expand
  plan: two base mutalisks
  stage: 1
  attacking: true
  their_start: 288,3824
  units:
  - 3 egg at 353,3797 since 4:51 unfinished; 346,3854 since 4:52 unfinished; 366,3864 since 4:52 unfinished
  - 2 hydralisk at 518,3719 hp 56 since 4:45; 413,3716 hp 32 since 4:51
  - 4 drone at 348,3708 hp 35 since 4:50; 289,3697 since 4:51; 314,3709 hp 36 since 4:52; 139,3755
  - 2 overlord at 288,240 since 2:19; 893,2568 seen 4:49 since 4:17
  - lair at 288,3824 since 4:51
  - spawning pool at 272,3936
  - sunken colony at 448,3712 since 4:50
  - extractor at 288,3648 hp 743 since 4:49
  killed:
  - zergling since 2:37 died 4:40; since 2:37 died 4:43
  - hydralisk since 4:26 died 4:51; since 4:17 died 4:54
  looks:
  - 4:42 to 4:52
  contacts:
  - 2:31 to 3:11
  - 3:31 to 3:41
  - 4:12 to 4:52
