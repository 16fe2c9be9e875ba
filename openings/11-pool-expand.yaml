# yaml-language-server: $schema=opening.schema.json
name: 11 pool expand
description: Pool and natural with no gas, and one pair of zerglings.
against: [terran, protoss, random]
good_against: [one-base pressure, static rush]
steps:
  - 9 overlord
  - 11 spawning pool
  - scout
  - 12 hatchery @ natural
  - zergling
