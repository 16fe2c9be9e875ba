# yaml-language-server: $schema=plan.schema.json
name: five hatch hydralisks
description: Hatcheries and drones first, then hydralisks and zerglings in numbers. The lair comes late.
against: [protoss, random]
weight: 2.2
stages:
  # Zealots that come before any gas are met by zerglings until sunkens stand.
  - if: proxy or (one-base pressure and before 3:30 and not enemy assimilator)
    until: 2 sunken and 8 zergling or 4:15
    drones: 11
    bases: 2
    sunkens: 2
    army: {zergling: 1}
    attack: never
  # The first corsair comes before it can be scouted.
  - until: 1 hydralisk den or 4:30
    drones: 18
    bases: 2
    hatcheries: 3
    tech: [hydralisk den]
  - until: 2 hydralisk or 5:30
    drones: 18
    army: {hydralisk: 1}
  - until: 31 drone or 7:00
    drones: 35
    bases: 3
    hatcheries: 4
    tech: [grooved spines, metabolic boost, muscular augments]
    army: {hydralisk: 3, zergling: 1}
  - until: 30 hydralisk or 9:00
    drones: 36
    hatcheries: 5
    extractors: 2
  - until: 44 drone and 1 lair or 12:00
    drones: 46
    bases: 4
    extractors: 3
    tech: [missile attacks, lair]
  - until: 54 drone or 14:00
    drones: 56
    tech: [carapace, lurker aspect]
    army: {hydralisk: 5, zergling: 2.5, lurker: 1}
  - drones: 66
    bases: 5
    tech: [melee attacks, hive, adrenal glands, consume]
    army: {hydralisk: 4, zergling: 3.5, lurker: 2, defiler: 0.6}
