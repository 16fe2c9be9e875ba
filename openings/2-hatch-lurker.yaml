# yaml-language-server: $schema=opening.schema.json
name: 2 hatch lurker
description: Four lurkers with speed zerglings from two bases.
against: [terran]
good_against: [one-base pressure]
bad_against: [early pool, proxy, air]
steps:
  - 9 overlord
  - 12 hatchery @ natural
  - scout
  - 11 spawning pool
  - 11 extractor
  - 12 zergling
  - zergling
  - lair
  - 16 overlord
  - 17 hydralisk den
  - 18 lurker aspect
  - 19 extractor
  - 20 hydralisk
  - 3 x hydralisk
  - overlord
  - metabolic boost
  - 4 x lurker
