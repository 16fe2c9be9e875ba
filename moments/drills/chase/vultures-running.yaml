about: Fast zerglings after slow vultures.
map: Python
length: 0:20
ours:
  start: 288,2800
  research: [metabolic boost]
  units:
    - hatchery at our main
    - 14 zergling at 500,2480
    - 2 overlord at 500,2600; 750,2760
theirs:
  script: run
  start: 1408,3856
  units:
    - 4 vulture at 640,2700
known:
  their_start: 1408,3856
  plan: two base mutalisks
