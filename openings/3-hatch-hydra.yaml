# yaml-language-server: $schema=opening.schema.json
name: 3 hatch hydra
description: Three hatcheries of hydralisks with both upgrades.
against: [terran, protoss]
good_against: [fast expansion, air]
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
  - 17 hydralisk den
  - 21 muscular augments
  - 23 overlord
  - 6 x hydralisk
  - grooved spines
