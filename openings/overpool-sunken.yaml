# yaml-language-server: $schema=opening.schema.json
name: overpool sunken
description: The natural behind two sunkens, against zealots or marines from one base.
against: [terran, protoss, random]
good_against: [one-base pressure, proxy]
bad_against: [fast expansion]
steps:
  - 9 overlord
  - 9 spawning pool
  - scout
  - 11 hatchery @ natural
  - 3 x zergling
  - 15 overlord
  - 16 creep colony @ front
  - drone
  - creep colony @ front
  - 2 x sunken colony
  - 2 x drone
  - extractor
