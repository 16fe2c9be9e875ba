# yaml-language-server: $schema=opening.schema.json
name: 973 hydra
description: A three-base hydralisk attack on nineteen drones.
against: [protoss]
good_against: [fast expansion]
bad_against: [one-base pressure, proxy]
steps:
  - 9 overlord
  - 9 spawning pool
  - scout
  - 11 hatchery @ natural
  - 2 x zergling
  - 14 hatchery @ expo
  - 13 extractor
  - 16 overlord
  - 17 hydralisk den
  - 20 muscular augments
  - 21 hydralisk
  - overlord
  - 7 x hydralisk
  - grooved spines
  - 4 x hydralisk
then: hydralisk bust
