# yaml-language-server: $schema=opening.schema.json
name: 12 hatch sunken
description: Hatchery first, then sunkens at the natural against a one-base attack.
against: [terran, protoss]
good_against: [one-base pressure]
bad_against: [early pool, fast expansion]
steps:
  - 9 overlord
  - 12 hatchery @ natural
  - scout
  - 11 spawning pool
  - 13 zergling
  - zergling
  - creep colony @ front
  - 15 overlord
  - sunken colony
  - 16 sunken colony @ front
  - 17 extractor
