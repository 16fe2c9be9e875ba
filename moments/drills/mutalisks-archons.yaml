about: Mutalisks keep out of the archons' splash.
map: Python
length: 0:30
ours:
  start: 2720,240
  units:
    - hatchery at 2816,1136
    - 9 mutalisk at 2780,1290
    - overlord at 2750,1250
theirs:
  script: attack
  start: 1408,3856
  research: [leg enhancements]
  units:
    - 2 archon at 2340,1420
    - 8 zealot at 2400,1420
known:
  their_start: 1408,3856
  plan: lurkers into hive
  units:
    - 2 archon at 2340,1420
    - 8 zealot at 2400,1420
