# yaml-language-server: $schema=opening.schema.json
name: 9 pool expand
description: Speed zerglings cover an early natural, whose geyser later wins the air.
against: [zerg, random]
good_against: [early pool, fast expansion, air]
steps:
  - 9 spawning pool
  - 9 extractor
  - 8 overlord
  - gas until 100
  - drone
  - 3 x zergling
  - metabolic boost
  - 2 x zergling
  - hatchery @ natural
