about: Zerglings run down dragoons that step back between shots.
map: Python
length: 0:30
ours:
  start: 2720,240
  research: [metabolic boost]
  units:
    - hatchery at 2816,1136
    - 20 zergling at 2780,1290
    - overlord at 2750,1250
theirs:
  script: attack
  start: 1408,3856
  research: [singularity charge]
  units:
    - 2 zealot at 2340,1420
    - 4 dragoon at 2270,1420
known:
  their_start: 1408,3856
  plan: lurkers into hive
  units:
    - 2 zealot at 2340,1420
    - 4 dragoon at 2270,1420
