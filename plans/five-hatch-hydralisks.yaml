# yaml-language-server: $schema=plan.schema.json
name: five hatch hydralisks
description: Drones first behind sunkens, then upgraded hydralisks, lurkers and zerglings, and a late hive.
against: [protoss, random]
weight: 3
stages:
  - if: fast expansion
    until: 20 drone or 4:15
    drones: 20
    bases: 3
  - if: not fast expansion
    until: 17 drone or 4:30
    drones: 20
    bases: 2
  - until: 35 drone and 4 hydralisk or 7:30
    drones: 36
    bases: 3
    hatcheries: 5
    tech: [metabolic boost]
    army: {hydralisk: 2, zergling: 1}
  - until: 16 hydralisk and 40 drone or 10:00
    drones: 44
    extractors: 2
    tech: [missile attacks, lair]
    army: {hydralisk: 3, zergling: 1}
  - until: 30 hydralisk and 50 drone or 13:00
    drones: 52
    bases: 4
    tech: [lurker aspect, carapace]
    army: {hydralisk: 6, zergling: 2, lurker: 1.2}
  - drones: 66
    bases: 5
    tech: [melee attacks, hive]
    army: {hydralisk: 6, zergling: 2.5, lurker: 1.5}
