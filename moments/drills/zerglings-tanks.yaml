about: Zerglings charge sieged tanks that shell a hatchery.
map: Python
length: 0:30
ours:
  start: 2720,240
  research: [metabolic boost]
  units:
    - hatchery at 2816,1136
    - 36 zergling at 2900,1700
    - overlord at 2750,1250
theirs:
  script: guard
  start: 1408,3856
  units:
    - 3 vulture at 2540,1340
    - 3 sieged tank at 2480,1290
known:
  their_start: 1408,3856
  plan: lurkers into hive
  units:
    - 3 vulture at 2540,1340
    - 3 sieged tank at 2480,1290
