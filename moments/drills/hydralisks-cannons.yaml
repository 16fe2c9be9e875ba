about: Hydralisks break a line of cannons.
map: Python
length: 0:45
ours:
  start: 2720,240
  research: [muscular augments, grooved spines]
  units:
    - hatchery at 2816,1136
    - 18 hydralisk at 2780,1290
    - overlord at 2750,1250
theirs:
  script: guard
  start: 1408,3856
  research: [singularity charge]
  units:
    - 4 dragoon at 2340,1420
    - 4 photon cannon at 2304,1312; 2336,1376; 2368,1440; 2400,1504
    - pylon at 2272,1472
known:
  their_start: 1408,3856
  plan: lurkers into hive
  units:
    - 4 dragoon at 2340,1420
    - 4 photon cannon at 2304,1312; 2336,1376; 2368,1440; 2400,1504
    - pylon at 2272,1472
