# yaml-language-server: $schema=opening.schema.json
name: overpool speed
description: Speed zerglings from two hatcheries, to punish a thin defence.
against: [zerg, protoss, random]
good_against: [fast expansion, proxy, static rush]
steps:
  - 9 overlord
  - 9 spawning pool
  - 10 extractor
  - gas until 100
  - drone
  - 3 x zergling
  - metabolic boost
  - zergling
  - hatchery @ natural
  - 4 x zergling
