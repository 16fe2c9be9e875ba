about: An even fight of zerglings.
map: Python
length: 0:30
ours:
  start: 2720,240
  research: [metabolic boost]
  units:
    - hatchery at 2816,1136
    - 16 zergling at 2780,1290
    - overlord at 2750,1250
theirs:
  script: attack
  start: 1408,3856
  research: [metabolic boost]
  units:
    - 16 zergling at 2340,1420
known:
  their_start: 1408,3856
  plan: lurkers into hive
  units:
    - 16 zergling at 2340,1420
