# yaml-language-server: $schema=opening.schema.json
name: 3 hatch ling
description: Speed zerglings from three hatcheries on twelve drones, unless the enemy walls or rushes.
against: [terran, protoss]
good_against: [fast expansion, mech]
bad_against: [early pool, wall]
steps:
  - 9 overlord
  - scout
  - 12 hatchery @ natural
  - 11 spawning pool
  - 10 extractor
  - 11 drone
  - if: not (wall or proxy or one-base pressure)
    then:
      - gas until 100
      - hatchery @ macro
      - metabolic boost
      - 3 x zergling
      - overlord
all_in:
  - if: not (wall or proxy or one-base pressure) or (metabolic boost and 12 zergling)
    until: 6:00
    drones: 12
    army: {zergling: 1}
    attack: metabolic boost and 20 zergling
