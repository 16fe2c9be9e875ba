# yaml-language-server: $schema=opening.schema.json
name: 4 hatch hydra
description: Hydralisks from four hatcheries break a forge expansion. Against anything else, the plan takes over early.
against: [protoss]
good_against: [fast expansion, air]
bad_against: [proxy, worker rush, static rush]
steps:
  - 9 overlord
  - 12 hatchery @ natural
  - 11 spawning pool
  - 11 scout
  - 14 hatchery @ macro
  - 14 zergling
  - 15 extractor
  - if: fast expansion and (enemy forge or enemy cannon)
    then:
      - 17 overlord
      - 18 hatchery @ expo
      - 19 hydralisk den
      - 22 grooved spines
      - 24 overlord
      - 25 3 x hydralisk
      - overlord
      - extractor
all_in:
  - if: fast expansion and (enemy forge or enemy cannon) and (1 hydralisk den or before 4:30)
    until: 8:30
    drones: 25
    hatcheries: 4
    tech: [grooved spines, muscular augments]
    army: {hydralisk: 1}
    attack: 12 hydralisk
