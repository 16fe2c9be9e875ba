# yaml-language-server: $schema=opening.schema.json
name: 12 pool muta
description: Two hatcheries of zerglings that cover a quick spire.
against: [zerg]
good_against: [air, one-base pressure]
steps:
  - 9 overlord
  - 12 spawning pool
  - 12 extractor
  - 11 hatchery @ macro
  - 3 x zergling
  - lair
  - 2 x zergling
  - overlord
  - metabolic boost
  - 2 x zergling
  - 18 spire
then: two base mutalisks
