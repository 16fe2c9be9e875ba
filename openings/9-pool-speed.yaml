# yaml-language-server: $schema=opening.schema.json
name: 9 pool speed
description: Early zerglings with speed; gas stops once speed is paid for.
against: [zerg, terran, protoss, random]
good_against: [worker rush, proxy, static rush, fast expansion]
steps:
  - 9 spawning pool
  - 9 extractor
  - 8 overlord
  - gas until 100
  - drone
  - 3 x zergling
  - metabolic boost
  - 3 x zergling
