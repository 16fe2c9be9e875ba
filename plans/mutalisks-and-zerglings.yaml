# yaml-language-server: $schema=plan.schema.json
name: mutalisks and zerglings
description: Mutalisks pick off zealots and new bases, and upgraded zerglings swamp the dragoons.
against: [protoss]
weight: 3.5
stages:
  - if: fast expansion and (enemy forge or enemy cannon)
    until: 3 hatchery and 13 drone or 3:15
    drones: 15
    bases: 3
  # Zealots that come before any gas are met by zerglings until sunkens stand.
  - if: proxy or (one-base pressure and before 3:30 and not enemy assimilator)
    until: 2 sunken and 8 zergling or 4:15
    drones: 11
    bases: 2
    sunkens: 2
    army: {zergling: 1}
    attack: never
  - if: not (fast expansion and (enemy forge or enemy cannon))
    until: 3 hatchery and 15 drone or 4:00
    drones: 16
    bases: 2
    hatcheries: 3
  - until: 1 spire or 6:00
    drones: 22
    hatcheries: 4
    extractors: 1
    tech: [lair, metabolic boost, spire]
  - if: air
    until: now
    spores: 1
  # The first dragoons come before the mutalisks, and are too few to keep zerglings off.
  - if: enemy 1 dragoon and not (air or enemy 5 zealot)
    until: 9 mutalisk and 24 zergling or 8:00
    drones: 25
    extractors: 2
    army: {mutalisk: 3, zergling: 3}
    attack: 24 zergling
  - if: not enemy 3 corsair
    until: 9 mutalisk or 7:30
    drones: 33
    extractors: 2
    army: {mutalisk: 4, zergling: 1, scourge: 0.5}
  - if: not enemy 3 corsair
    until: 48 drone or 10:00
    drones: 50
    bases: 4
    hatcheries: 7
    tech: [carapace, melee attacks]
    army: {mutalisk: 4, zergling: 3, scourge: 0.5}
  # Money that has gone into corsairs is missing on the ground.
  - if: enemy 3 corsair
    until: 16 hydralisk and 40 drone or 10:00
    drones: 42
    bases: 3
    hatcheries: 5
    tech: [hydralisk den, metabolic boost, muscular augments, grooved spines, missile attacks]
    army: {hydralisk: 5, zergling: 2, scourge: 0.7}
  - if: enemy 3 corsair or enemy 4 archon
    until: never
    drones: 66
    bases: 5
    tech: [carapace, lurker aspect, hive, adrenal glands, consume]
    army: {hydralisk: 5, zergling: 3.5, lurker: 1.5, defiler: 0.6}
  - drones: 66
    bases: 6
    tech: [hive, adrenal glands, flyer attacks]
    army: {mutalisk: 5, zergling: 4, scourge: 0.5}
