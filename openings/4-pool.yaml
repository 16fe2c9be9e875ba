# yaml-language-server: $schema=opening.schema.json
name: 4 pool
description: The fastest zerglings there are, and no economy behind them.
against: [zerg, terran, protoss]
good_against: [fast expansion]
bad_against: [early pool, one-base pressure, worker rush]
steps:
  - 4 spawning pool
  - drone
  - 3 x zergling
  - scout location
  - 2 x zergling
  - extractor trick zergling
  - overlord
  - 3 x zergling
