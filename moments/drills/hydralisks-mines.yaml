about: Hydralisks clear a minefield under an overlord.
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
  script: guard
  start: 1408,3856
  units:
    - 8 vulture at 2340,1420
    - 6 spider mine at 2500,1280; 2520,1350; 2540,1420; 2440,1300; 2460,1370; 2480,1440
known:
  their_start: 1408,3856
  plan: lurkers into hive
  units:
    - 8 vulture at 2340,1420
