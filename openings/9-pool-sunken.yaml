# yaml-language-server: $schema=opening.schema.json
name: 9 pool sunken
description: Zerglings and a sunken in the main before any rush can land.
against: [zerg, terran, protoss, random]
good_against: [worker rush, early pool, proxy]
bad_against: [fast expansion]
steps:
  - defensive
  - 9 spawning pool
  - 9 overlord
  - drone
  - creep colony @ main
  - 3 x zergling
  - sunken colony @ main
  - drone
  - 2 x zergling
  - drone
