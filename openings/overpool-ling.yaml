# yaml-language-server: $schema=opening.schema.json
name: overpool ling
description: Speed zerglings swamp an enemy with no forge. Against a forge, the plan takes over early.
against: [protoss]
good_against: [one-base pressure, proxy]
steps:
  - 9 overlord
  - scout once around
  - 9 spawning pool
  - 11 hatchery @ natural
  - extractor
  - gas until 100
  - zergling
  - if: static rush or not (enemy forge or enemy cannon)
    then: [2 x zergling]
  - if: static rush or not (enemy forge or enemy cannon)
    then: [2 x zergling]
  - if: static rush or not (enemy forge or enemy cannon)
    then: [metabolic boost, 2 x zergling, overlord]
all_in:
  - if: not (enemy forge or enemy cannon) or 20 zergling
    until: 6:30 or enemy 2 cannon
    drones: 9
    army: {zergling: 1}
    attack: 85% metabolic boost and 22 zergling
