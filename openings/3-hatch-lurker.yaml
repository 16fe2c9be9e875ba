# yaml-language-server: $schema=opening.schema.json
name: 3 hatch lurker
description: Three hatcheries, then lurkers with speed zerglings.
against: [terran]
good_against: [one-base pressure]
bad_against: [early pool, proxy, worker rush, air]
steps:
  - 9 overlord
  - 12 hatchery @ natural
  - scout
  - 11 spawning pool
  - 13 hatchery @ macro
  - 12 extractor
  - 2 x zergling
  - 16 overlord
  - 17 lair
  - 21 hydralisk den
  - 22 extractor
  - 23 overlord
  - 24 lurker aspect
  - metabolic boost
  - 4 x hydralisk
