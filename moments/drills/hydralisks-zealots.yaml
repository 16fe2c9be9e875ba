about: Hydralisks kite zealots.
map: Python
length: 0:30
ours:
  start: 2720,240
  research: [muscular augments, grooved spines]
  units:
    - hatchery at 2816,1136
    - 12 hydralisk at 2780,1290
    - overlord at 2750,1250
theirs:
  script: attack
  start: 1408,3856
  units:
    - 8 zealot at 2340,1420
known:
  their_start: 1408,3856
  plan: lurkers into hive
  units:
    - 8 zealot at 2340,1420
