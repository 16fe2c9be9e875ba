# yaml-language-server: $schema=opening.schema.json
name: overpool bust
description: Hydralisks break a forge expansion before it pays. Against anything else, the plan takes over early.
against: [protoss]
good_against: [fast expansion, air]
bad_against: [one-base pressure]
steps:
  - 9 overlord
  - 9 spawning pool
  - scout
  - 11 hatchery @ natural
  - 2 x zergling
  - 13 drone
  - if: enemy forge or enemy cannon or not enemy pylon  # or the scout has yet to find it
    then:
      - extractor
      - 15 drone
      - if: (enemy forge or enemy cannon) and not enemy 3 cannon
        then:
          - defensive
          - 16 hydralisk den
          - 16 overlord
          - muscular augments
          - 20 hatchery @ macro
          - 20 2 x hydralisk
          - grooved spines
          - 2 x hydralisk
all_in:
  - if: 1 hydralisk den and not (enemy 4 cannon and before 6:00)
    until: 8:00
    drones: 18
    army: {hydralisk: 6, zergling: 1}
    attack: 10 hydralisk and 50% grooved spines
  - if: 8:00 and not enemy 2 bases
    until: 11:00
    drones: 28
    bases: 3
    tech: [missile attacks]
