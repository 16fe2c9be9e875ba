about: Hydralisks clear a minefield under an overlord.
map: Python
length: 0:30
ours:
  start: 2720,240
  research: [muscular augments, grooved spines]
  units:
    - hatchery at 2816,1136
    - 16 hydralisk at 2780,1290
    - overlord at 2750,1250
theirs:
  script: guard
  start: 1408,3856
  units:
    - 5 vulture at 2420,1330
    - 4 spider mine at 2560,1260; 2570,1330; 2580,1400; 2500,1340
known:
  their_start: 1408,3856
  plan: lurkers into hive
  units:
    - 5 vulture at 2420,1330
