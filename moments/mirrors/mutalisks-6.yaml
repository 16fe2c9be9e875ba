about: Six mutalisks and four scourge a side, beside our only hatchery.
map: Python
time: '7:00'
length: 0:30
ours:
  start: 2720,240
  research: [metabolic boost]
  units:
    - hatchery at 2816,1136
    - 3 overlord at 2816,1136
    - 6 mutalisk at 2740,1300
    - 4 scourge at 2740,1300
theirs:
  start: 1408,3856
  research: [metabolic boost]
  units:
    - lair at their main
    - spawning pool at their main
    - 3 drone at their main
    - 3 overlord at their main
    - 6 mutalisk at 2380,1420
    - 4 scourge at 2380,1420
known:
  their_start: 1408,3856
  plan: two base mutalisks
  units:
    - 6 mutalisk at 2380,1420
    - 4 scourge at 2380,1420
