about: Zerglings and lurkers fight marines under a swarm.
map: Python
length: 0:45
ours:
  start: 2720,240
  research: [metabolic boost, lurker aspect, consume, plague]
  units:
    - hatchery at 2816,1136
    - 20 zergling at 2780,1290
    - 3 lurker at 2850,1290
    - 2 defiler at 2920,1290 energy 150
    - overlord at 2750,1250
theirs:
  script: attack
  start: 1408,3856
  research: [u-238 shells, stim packs, irradiate]
  units:
    - 22 marine at 2340,1420
    - 5 medic at 2270,1420 energy 150
    - science vessel at 2200,1420 energy 150
known:
  their_start: 1408,3856
  plan: lurkers into hive
  units:
    - 22 marine at 2340,1420
    - 5 medic at 2270,1420
    - science vessel at 2200,1420
