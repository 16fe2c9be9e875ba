version: 1
about: 11 zerglings against 4 hydralisks, 1 sunken colony
map: (4)Andromeda
time: '4:47'
length: 0:45
opponent: Steamhammer 9PoolLurker
set_aside: true
original:
  killed: 1225
  lost: 250
left_out:
- 'finished early: 1 lair, 1 overlord, 1 drone'
- 'undone and refunded: 1 overlord, 1 zergling'
- research under way
- orders, cooldowns, spells in effect, and all that the opponent knew
ours:
  start: 288,240
  minerals: 177
  gas: 136
  research:
  - metabolic boost
  units:
  - 18 zergling at 860,3052; 732,3076; 471,3107; 541,3177; 434,3083; 488,3124; 455,3123; 888,2996; 439,3123;
    406,3114; 827,3065; 368,3144; 337,3202; 1284,2627; 871,3007; 451,3085; 793,3068; 531,3158
  - 13 drone at 203,308; 215,208; 139,284; 139,348; 320,122; 139,308; 159,218; 724,641; 227,284; 180,201;
    675,603; 861,652; 357,250
  - 2 overlord at 2129,1083; 880,848
  - hatchery at 736,720
  - lair at 288,240
  - spawning pool at 400,192
  - sunken colony at 640,736
  - extractor at 288,64
theirs:
  start: 288,3824
  minerals: 103
  gas: 454
  units:
  - larva at 356,3814
  - 4 hydralisk at 340,3331; 336,3227 hp 71; 365,3472; 408,3585
  - 10 drone at 344,3779; 343,3691; 139,3868; 108,3830; 320,3691; 107,3915; 161,3955; 139,3924; 139,3755;
    107,3804
  - 3 overlord at 288,240; 923,2529; 346,3854
  - lair at 288,3824
  - hydralisk den at 272,4000
  - spawning pool at 272,3936
  - sunken colony at 448,3712
  - extractor at 288,3648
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
  - 3 hydralisk at 340,3331 since 4:17; 336,3227 hp 71 since 4:26; 340,3333 seen 4:45 missing
  - 2 overlord at 288,240 since 2:19; 923,2529 since 4:17
  killed:
  - zergling since 2:37 died 4:40; since 2:37 died 4:43
  contacts:
  - 2:31 to 3:11
  - 3:31 to 3:41
  - 4:12 to 4:42
