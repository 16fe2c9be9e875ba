about: Queens and hydralisks break a siege.
map: Python
length: 0:45
ours:
  start: 2720,240
  research: [muscular augments, grooved spines, spawn broodlings, ensnare]
  units:
    - hatchery at 2816,1136
    - 18 hydralisk at 2900,1700
    - 3 queen at 2900,1700 energy 150
    - overlord at 2750,1250
theirs:
  script: guard
  start: 1408,3856
  units:
    - 3 goliath at 2540,1340
    - 3 sieged tank at 2480,1290
known:
  their_start: 1408,3856
  plan: lurkers into hive
  units:
    - 3 goliath at 2540,1340
    - 3 sieged tank at 2480,1290
