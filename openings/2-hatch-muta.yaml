# yaml-language-server: $schema=opening.schema.json
name: 2 hatch muta
description: Six early mutalisks from two bases.
against: [terran, protoss]
good_against: [fast expansion]
bad_against: [early pool, proxy, worker rush]
steps:
  - 9 overlord
  - 12 hatchery @ natural
  - scout
  - 11 spawning pool
  - 10 extractor
  - 12 zergling
  - zergling
  - lair
  - 16 overlord
  - 17 metabolic boost
  - 19 spire
  - 20 extractor
  - 21 overlord
  - overlord
  - 6 x mutalisk
