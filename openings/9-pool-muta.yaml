# yaml-language-server: $schema=opening.schema.json
name: 9 pool muta
description: "One base: zerglings, speed and the earliest sound spire."
against: [zerg]
good_against: [early pool, air]
steps:
  - 9 spawning pool
  - 9 extractor
  - 8 overlord
  - drone
  - 3 x zergling
  - metabolic boost
  - zergling
  - lair
  - 2 x zergling
  - drone
  - 16 spire
  - overlord
then: mutalisks and scourge
