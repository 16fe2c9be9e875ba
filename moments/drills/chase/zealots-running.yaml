about: Slow zerglings after zealots that dodge about our main.
map: Python
length: 0:35
ours:
  start: 288,2800
  units:
    - hatchery at our main
    - 12 zergling at 500,2480
    - 2 overlord at 500,2600; 750,2760
theirs:
  script: run
  start: 1408,3856
  units:
    - 4 zealot at 640,2700
known:
  their_start: 1408,3856
  plan: two base mutalisks
