about: Zerglings surround marines and medics.
map: Python
length: 0:30
ours:
  start: 2720,240
  research: [metabolic boost]
  units:
    - hatchery at 2816,1136
    - 28 zergling at 2780,1290
    - overlord at 2750,1250
theirs:
  script: attack
  start: 1408,3856
  research: [u-238 shells, stim packs]
  units:
    - 10 marine at 2340,1420
    - 2 medic at 2270,1420 energy 150
known:
  their_start: 1408,3856
  plan: lurkers into hive
  units:
    - 10 marine at 2340,1420
    - 2 medic at 2270,1420
