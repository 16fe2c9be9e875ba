about: Hydralisks keep away from dark templar until they are detected.
map: Python
length: 0:30
ours:
  start: 2720,240
  research: [muscular augments, grooved spines]
  units:
    - hatchery at 2816,1136
    - 10 hydralisk at 2780,1290
    - overlord at 2750,1250
theirs:
  script: attack
  start: 1408,3856
  units:
    - 4 dark templar at 2340,1420
known:
  their_start: 1408,3856
  plan: lurkers into hive
  units:
