about: Vultures run at the drones of a natural whose wall's buildings stand in the main.
map: Python
ours:
  start: 2720,240
  units:
    - hatchery at our main
    - hatchery at our natural
    - hatchery at 2592,400
    - evolution chamber at 2864,416
    - hydralisk den at 2960,416
    - 2 sunken colony at 1664,384; 1600,416
    - 12 drone at 1550,160
    - 4 hydralisk at 1630,540
    - 2 overlord at 1700,500
theirs:
  script: raid
  start: 1408,3856
  units:
    - 4 vulture at 2200,1500
known:
  their_start: 1408,3856
  plan: five hatch hydralisks
  units:
    - 4 vulture at 2200,1500
