about: Hydralisks against dragoons that shoot the weakest.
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
  script: focus
  start: 1408,3856
  research: [singularity charge]
  units:
    - 2 zealot at 2340,1420
    - 7 dragoon at 2270,1420
known:
  their_start: 1408,3856
  plan: lurkers into hive
  units:
    - 2 zealot at 2340,1420
    - 7 dragoon at 2270,1420
