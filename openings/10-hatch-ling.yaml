# yaml-language-server: $schema=opening.schema.json
name: 10 hatch ling
description: A second hatchery in the main, and speed zerglings from both.
against: [zerg, protoss]
good_against: [one-base pressure, fast expansion]
bad_against: [early pool, air]
steps:
  - 9 extractor trick drone
  - 10 hatchery @ macro
  - 9 spawning pool
  - 9 overlord
  - 9 extractor
  - gas until 100
  - drone
  - 3 x zergling
  - metabolic boost
  - 2 x zergling
  - overlord
  - 4 x zergling
