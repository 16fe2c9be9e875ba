# One gateway and an expansion, then zealots and dragoons.
version: 1
name: Protoss partner
race: protoss
workers: 26
scout: "1:20"
builds:
  - {at: "0:48", make: pylon}
  - {at: "1:18", make: gateway}
  - {at: "2:00", make: pylon}
  - {at: "2:40", make: assimilator}
  - {at: "3:10", make: cybernetics core}
  - {at: "3:50", make: nexus, where: natural}
  - {at: "4:15", make: pylon, where: natural}
  - {at: "4:30", make: forge}
  - {at: "5:00", make: gateway}
  - {at: "5:20", make: photon cannon, where: natural}
  - {at: "6:30", make: robotics facility}
  - {at: "7:30", make: observatory}
waves:
  - {start: "2:00", at: "4:40", units: {zealot: 4}}
  - {at: "7:15", units: {zealot: 3, dragoon: 4}}
  - {at: "9:45", units: {zealot: 4, dragoon: 5}}
  - {at: "12:15", units: {zealot: 5, dragoon: 7, observer: 1}}
