# yaml-language-server: $schema=opening.schema.json
name: 9 pool lurker
description: Three lurkers from one base, before most detection.
against: [terran]
good_against: [one-base pressure, proxy]
bad_against: [air]
steps:
  - 9 spawning pool
  - 9 extractor
  - 8 overlord
  - drone
  - 2 x zergling
  - scout
  - lair
  - 14 hydralisk den
  - 15 overlord
  - lurker aspect
  - 3 x hydralisk
  - 3 x lurker
