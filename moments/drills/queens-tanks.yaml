about: Queens spawn broodlings on sieged tanks.
map: Python
length: 0:45
ours:
  start: 2720,240
  research: [muscular augments, grooved spines, spawn broodlings, ensnare]
  units:
    - hatchery at 2816,1136
    - 16 hydralisk at 2780,1290
    - 3 queen at 2850,1290 energy 150
    - overlord at 2750,1250
theirs:
  script: guard
  start: 1408,3856
  units:
    - 4 goliath at 2340,1420
    - 3 sieged tank at 2270,1420
known:
  their_start: 1408,3856
  plan: lurkers into hive
  units:
    - 4 goliath at 2340,1420
    - 3 sieged tank at 2270,1420
