about: Mutalisks dodge scourge.
map: Python
length: 0:30
ours:
  start: 2720,240
  units:
    - hatchery at 2816,1136
    - 8 mutalisk at 2780,1290
    - overlord at 2750,1250
theirs:
  script: focus
  start: 1408,3856
  units:
    - 10 scourge at 2340,1420
known:
  their_start: 1408,3856
  plan: lurkers into hive
  units:
    - 10 scourge at 2340,1420
