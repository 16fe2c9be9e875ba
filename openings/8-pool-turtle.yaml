# yaml-language-server: $schema=opening.schema.json
name: 8 pool turtle
description: Two sunkens and zerglings at home, for opponents that only rush.
against: [zerg, random]
good_against: [worker rush, early pool]
bad_against: [fast expansion, air]
steps:
  - defensive
  - 8 spawning pool
  - 9 overlord
  - creep colony @ main
  - 3 x zergling
  - sunken colony @ main
  - 2 x drone
  - sunken colony @ main
  - 2 x zergling
  - 2 x drone
  - extractor
