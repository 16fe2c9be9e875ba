# yaml-language-server: $schema=opening.schema.json
name: 5 pool
description: A zergling rush with enough drones to use every larva.
against: [zerg, terran, protoss]
good_against: [fast expansion]
bad_against: [early pool, one-base pressure]
steps:
  - 5 spawning pool
  - 2 x drone
  - scout location
  - 3 x zergling
  - overlord
  - 5 x zergling
