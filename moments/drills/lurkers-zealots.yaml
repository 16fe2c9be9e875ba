about: Lurkers meet zealots and dragoons that have an observer.
map: Python
length: 0:30
ours:
  start: 2720,240
  research: [lurker aspect]
  units:
    - hatchery at 2816,1136
    - 7 lurker at 2780,1290
    - overlord at 2750,1250
theirs:
  script: attack
  start: 1408,3856
  research: [singularity charge]
  units:
    - 5 zealot at 2340,1420
    - 3 dragoon at 2270,1420
    - observer at 2200,1420
known:
  their_start: 1408,3856
  plan: lurkers into hive
  units:
    - 5 zealot at 2340,1420
    - 3 dragoon at 2270,1420
