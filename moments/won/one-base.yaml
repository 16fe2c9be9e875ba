about: Full supply and a full bank, against a Terran that is dug in on one base.
map: Python
time: '25:00'
length: 4:00
opponent: SAIDA
ours:
  start: 2720,240
  minerals: 15000
  gas: 6000
  research: [metabolic boost, adrenal glands, muscular augments, grooved spines, pneumatized carapace, anabolic synthesis, chitinous plating, +2 carapace, +2 melee, +2 missile]
  units:
    - hive at our main
    - hatchery at our natural
    - 4 hatchery at our main
    - 2 hatchery at our natural
    - spawning pool at our main
    - hydralisk den at our main
    - spire at our main
    - queen's nest at our main
    - ultralisk cavern at our main
    - extractor at our main
    - 20 drone at our main
    - 20 drone at our natural
    - 25 overlord at our natural
    - 50 zergling at center
    - 50 hydralisk at center
    - 12 ultralisk at center
    - 16 mutalisk at center
theirs:
  start: 1408,3856
  minerals: 400
  gas: 200
  research: [siege mode, spider mines, charon boosters, +2 vehicle weapons]
  units:
    - command center at their main
    - 2 factory at their main
    - armory at their main
    - barracks at their main
    - engineering bay at their main
    - 9 supply depot at their main
    - 5 missile turret at their main
    - 14 SCV at their main
    - 5 siege tank at their main
    - 5 goliath at their main
known:
  their_start: 1408,3856
  plan: mutalisks into ultralisks
