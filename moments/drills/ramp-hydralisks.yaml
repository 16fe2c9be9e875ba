about: Hydralisks hold the top of a ramp against zealots and dragoons.
map: Python
ours:
  start: 288,2800
  research: [muscular augments, grooved spines]
  units:
    - hatchery at our main
    - overlord at 300,2300
    - 14 hydralisk at 300,2400
theirs:
  script: attack
  start: 1408,3856
  research: [singularity charge]
  units:
    - 5 zealot at 1200,1850
    - 4 dragoon at 1280,1850
known:
  their_start: 1408,3856
  plan: lurkers into hive
  units:
    - 5 zealot at 1200,1850
    - 4 dragoon at 1280,1850
