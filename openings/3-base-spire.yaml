# yaml-language-server: $schema=opening.schema.json
name: 3 base spire
description: Three bases and a spire, then more hatcheries and a den.
against: [protoss]
good_against: [fast expansion, air, cloak]
bad_against: [one-base pressure, proxy]
steps:
  - 9 overlord
  - 9 spawning pool
  - scout
  - 11 hatchery @ natural
  - 2 x zergling
  - 14 hatchery @ expo
  - 14 extractor
  - 16 overlord
  - 18 lair
  - 21 metabolic boost
  - 24 overlord
  - 26 spire
  - 28 hatchery @ macro
  - 29 hydralisk den
then: spire into hydralisks
