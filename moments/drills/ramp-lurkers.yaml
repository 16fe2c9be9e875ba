about: Lurkers with no detector against them meet marines on a ramp.
map: Python
ours:
  start: 288,2800
  research: [lurker aspect]
  units:
    - hatchery at our main
    - overlord at 300,2300
    - 3 lurker at 300,2400
theirs:
  script: attack
  start: 1408,3856
  research: [u-238 shells, stim packs]
  units:
    - 16 marine at 1200,1850
    - 4 medic at 1280,1850 energy 150
known:
  their_start: 1408,3856
  plan: lurkers into hive
  units:
    - 16 marine at 1200,1850
    - 4 medic at 1280,1850
