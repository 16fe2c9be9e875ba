# yaml-language-server: $schema=opening.schema.json
name: 3 hatch muta
description: "The standard against Terran: three hatcheries, then mutalisks."
against: [terran, protoss]
good_against: [fast expansion]
bad_against: [early pool, proxy, worker rush]
steps:
  - 9 overlord
  - 12 hatchery @ natural
  - scout
  - 11 spawning pool
  - 13 hatchery @ macro
  - 12 extractor
  - 2 x zergling
  - 16 overlord
  - 17 lair
  - 21 metabolic boost
  - 23 extractor
  - 24 overlord
  - 25 spire
