# yaml-language-server: $schema=opening.schema.json
name: 9 pool hatch ling
description: Speed zerglings from two hatcheries, to win before there are mutalisks.
against: [zerg, random]
good_against: [early pool, fast expansion, air]
bad_against: [turtle]
steps:
  - 9 spawning pool
  - 9 extractor
  - 8 overlord
  - gas until 100
  - drone
  - 3 x zergling
  - metabolic boost
  - 2 x zergling
  - hatchery @ macro
  - 2 x zergling
all_in:
  - until: 5:30 or enemy 2 sunken or enemy 2 cannon or wall
    drones: 10
    army: {zergling: 1}
    attack: metabolic boost and 18 zergling
