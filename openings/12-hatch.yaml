# yaml-language-server: $schema=opening.schema.json
name: 12 hatch
description: The natural, then the pool; the rest is left to the strategy boss.
against: [zerg, terran, protoss]
good_against: [fast expansion]
bad_against: [early pool, proxy, worker rush, static rush, one-base pressure]
steps:
  - 9 overlord
  - 12 hatchery @ natural
  - 11 spawning pool
