about: Slow zerglings after marines that lap our main.
map: Python
length: 0:10
ours:
  start: 288,2800
  units:
    - hatchery at our main
    - 8 zergling at 500,2480
    - 2 overlord at 500,2600; 750,2760
theirs:
  script: circle
  start: 1408,3856
  units:
    - 8 marine at 640,2700
known:
  their_start: 1408,3856
  plan: two base mutalisks
