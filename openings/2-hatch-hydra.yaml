# yaml-language-server: $schema=opening.schema.json
name: 2 hatch hydra
description: Early hydralisks from two bases, good against vultures and corsairs.
against: [terran, protoss]
good_against: [air]
bad_against: [early pool, proxy, worker rush]
steps:
  - 9 overlord
  - 12 hatchery @ natural
  - scout
  - 11 spawning pool
  - 11 extractor
  - 12 zergling
  - 13 hydralisk den
  - 16 overlord
  - 17 grooved spines
  - 6 x hydralisk
  - muscular augments
