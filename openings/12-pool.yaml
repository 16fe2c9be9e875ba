# yaml-language-server: $schema=opening.schema.json
name: 12 pool
description: "Pool, gas and natural together: more drones than 9 pool, and still safe from it."
against: [zerg, terran, protoss, random]
good_against: [one-base pressure, static rush]
bad_against: [early pool]
steps:
  - 9 overlord
  - 12 spawning pool
  - 12 extractor
  - 11 hatchery @ natural
  - 3 x zergling
  - metabolic boost
