about: Hydralisks leave storms.
map: Python
length: 0:30
ours:
  start: 2720,240
  research: [muscular augments, grooved spines]
  units:
    - hatchery at 2816,1136
    - 18 hydralisk at 2780,1290
    - overlord at 2750,1250
theirs:
  script: attack
  start: 1408,3856
  research: [singularity charge, psionic storm]
  units:
    - 5 zealot at 2340,1420
    - 3 dragoon at 2270,1420
    - 2 high templar at 2200,1420 energy 150
known:
  their_start: 1408,3856
  plan: lurkers into hive
  units:
    - 5 zealot at 2340,1420
    - 3 dragoon at 2270,1420
    - 2 high templar at 2200,1420
