# yaml-language-server: $schema=opening.schema.json
name: 11 pool lurker
description: Pool and gas first, then lurkers with the natural behind them.
against: [terran]
good_against: [one-base pressure, proxy]
bad_against: [air]
steps:
  - 9 overlord
  - 11 spawning pool
  - 11 extractor
  - scout
  - 12 zergling
  - lair
  - 14 hatchery @ natural
  - 14 hydralisk den
  - 16 overlord
  - lurker aspect
  - 17 hydralisk
  - 3 x hydralisk
  - 4 x lurker
