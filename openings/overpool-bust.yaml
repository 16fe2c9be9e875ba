# yaml-language-server: $schema=opening.schema.json
name: overpool bust
description: Speed zerglings swamp an enemy with no forge, and hydralisks from three hatcheries break a forge expansion.
against: [protoss]
good_against: [air, one-base pressure, proxy]
bad_against: [turtle]
steps:
  - 9 overlord
  - scout once around
  - 9 spawning pool
  - 11 hatchery @ natural
  - extractor
  - gas until 100
  - zergling
  # The scout may find the forge at any time, and each pair of zerglings puts the hydralisks back.
  - if: static rush or not (enemy forge or enemy cannon)
    then: [2 x zergling]
  - if: static rush or not (enemy forge or enemy cannon)
    then: [zergling]
  - if: static rush or not (enemy forge or enemy cannon)
    then: [zergling]
  - if: static rush or not (enemy forge or enemy cannon)
    then: [metabolic boost, 2 x zergling, overlord]
    else:
      - stop gas
      - drones to 13
      - hatchery @ macro
      - drones to 14
      - overlord
      - start gas
      - if: fast expansion
        then:
          - drones to 16
          - hydralisk den
          - drones to 19
          - grooved spines
          - overlord
          - drones to 21
          - 4 x hydralisk
          - extractor
          - overlord
all_in:
  - if: 1 hydralisk den and (fast expansion or 6 hydralisk)
    until: 9:00
    drones: 22
    hatcheries: 3
    tech: [grooved spines, muscular augments]
    army: {hydralisk: 1}
    attack: 9 hydralisk
  - if: not (enemy forge or enemy cannon) or 20 zergling or 4:00 and not fast expansion
    until: 6:30 or enemy 2 cannon
    drones: 9
    army: {zergling: 1}
    attack: 85% metabolic boost and 22 zergling
