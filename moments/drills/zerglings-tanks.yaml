about: Zerglings charge a line of sieged tanks.
map: Python
length: 0:30
ours:
  start: 2720,240
  research: [metabolic boost]
  units:
    - hatchery at 2816,1136
    - 36 zergling at 2780,1290
    - overlord at 2750,1250
theirs:
  script: guard
  start: 1408,3856
  units:
    - 4 vulture at 2340,1420
    - 4 sieged tank at 2270,1420
known:
  their_start: 1408,3856
  plan: lurkers into hive
  units:
    - 4 vulture at 2340,1420
    - 4 sieged tank at 2270,1420
