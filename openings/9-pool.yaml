# yaml-language-server: $schema=opening.schema.json
name: 9 pool
description: Six early zerglings, then the natural, without gas.
against: [zerg, terran, protoss, random]
good_against: [worker rush, early pool, proxy, static rush]
steps:
  - 9 spawning pool
  - 9 overlord
  - extractor trick drone
  - scout
  - 3 x zergling
  - hatchery @ natural
