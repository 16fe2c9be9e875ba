# yaml-language-server: $schema=opening.schema.json
name: 9 pool hatch ling
description: Speed zerglings from two hatcheries, to win before there are mutalisks, or to swamp early zealots.
against: [zerg, protoss, random]
good_against: [early pool, proxy, one-base pressure]
bad_against: [turtle, wall]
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
  - until: 4:15 or enemy 2 sunken or enemy 2 cannon or wall
    drones: 10
    army: {zergling: 1}
    attack: metabolic boost and 18 zergling
  # Larvae limit the flood, so there is money for a way on if it fails.
  - if: not (enemy 2 sunken or enemy 2 cannon or wall)
    until: 5:30 or enemy 1 sunken and enemy 14 zergling
    tech: [lair]
    attack: metabolic boost and 18 zergling
