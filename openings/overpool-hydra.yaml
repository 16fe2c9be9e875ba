# yaml-language-server: $schema=opening.schema.json
name: overpool hydra
description: Hydralisks with speed and range from two bases.
against: [protoss]
good_against: [air, fast expansion]
steps:
  - 9 overlord
  - 9 spawning pool
  - scout
  - 11 hatchery @ natural
  - 2 x zergling
  - 13 extractor
  - 15 hydralisk den
  - 16 overlord
  - 18 muscular augments
  - 6 x hydralisk
  - overlord
  - grooved spines
  - 4 x hydralisk
then: hydralisk bust
