about: Lurkers burrow apart against marines that have a vessel.
map: Python
length: 0:30
ours:
  start: 2720,240
  research: [lurker aspect]
  units:
    - hatchery at 2816,1136
    - 6 lurker at 2780,1290
    - overlord at 2750,1250
theirs:
  script: attack
  start: 1408,3856
  research: [u-238 shells, stim packs, irradiate]
  units:
    - 14 marine at 2340,1420
    - 3 medic at 2270,1420 energy 150
    - science vessel at 2200,1420 energy 150
known:
  their_start: 1408,3856
  plan: lurkers into hive
  units:
    - 14 marine at 2340,1420
    - 3 medic at 2270,1420
    - science vessel at 2200,1420
