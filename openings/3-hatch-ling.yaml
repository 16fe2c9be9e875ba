# yaml-language-server: $schema=opening.schema.json
name: 3 hatch ling
description: Speed zerglings from three hatcheries on few drones.
against: [terran, protoss]
good_against: [fast expansion]
bad_against: [early pool, air]
steps:
  - 9 overlord
  - 12 hatchery @ natural
  - scout
  - 11 spawning pool
  - 13 hatchery @ macro
  - 12 extractor
  - gas until 100
  - 3 x zergling
  - 16 overlord
  - metabolic boost
  - 7 x zergling
  - overlord
  - 3 x zergling
