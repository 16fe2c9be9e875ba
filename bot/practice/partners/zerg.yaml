# A pool at 12 and an expansion, then zerglings and mutalisks.
version: 1
name: Zerg partner
race: zerg
workers: 14
scout: "1:40"
builds:
  - {at: "1:20", make: overlord}
  - {at: "1:40", make: spawning pool}
  - {at: "1:55", make: extractor}
  - {at: "2:20", make: hatchery, where: natural}
  - {at: "3:20", make: lair}
  - {at: "3:40", make: overlord}
  - {at: "4:20", make: sunken colony}
  - {at: "4:40", make: spire}
  - {at: "6:00", make: overlord, where: natural}
waves:
  - {start: "2:35", at: "4:15", units: {zergling: 10}}
  - {at: "6:00", units: {zergling: 10}}
  - {at: "8:00", units: {zergling: 6, mutalisk: 4}}
  - {at: "10:00", units: {zergling: 10, mutalisk: 5}}
