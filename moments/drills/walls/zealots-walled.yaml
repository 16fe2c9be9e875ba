about: Zealots run at the drones of a natural that has its wall.
map: Python
ours:
  start: 2720,240
  units:
    - hatchery at our main
    - hatchery at our natural
    - hatchery at 1824,464
    - evolution chamber at 1936,416
    - hydralisk den at 1712,544
    - 2 sunken colony at 1664,384; 1600,416
    - 12 drone at 1550,160
    - 4 hydralisk at 1630,540
    - 2 overlord at 1700,500
theirs:
  script: raid
  start: 1408,3856
  units:
    - 6 zealot at 2200,1500
known:
  their_start: 1408,3856
  plan: five hatch hydralisks
  units:
    - 6 zealot at 2200,1500
