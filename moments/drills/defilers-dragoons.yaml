about: Zerglings and hydralisks fight dragoons under a swarm.
map: Python
length: 0:45
ours:
  start: 2720,240
  research: [metabolic boost, muscular augments, grooved spines, consume, plague]
  units:
    - hatchery at 2816,1136
    - 20 zergling at 2780,1290
    - 6 hydralisk at 2850,1290
    - 2 defiler at 2920,1290 energy 150
    - overlord at 2750,1250
theirs:
  script: attack
  start: 1408,3856
  research: [singularity charge]
  units:
    - 4 zealot at 2340,1420
    - 8 dragoon at 2270,1420
known:
  their_start: 1408,3856
  plan: lurkers into hive
  units:
    - 4 zealot at 2340,1420
    - 8 dragoon at 2270,1420
