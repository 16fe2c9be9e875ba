# yaml-language-server: $schema=plan.schema.json
name: two base mutalisks
description: Sunkens and spores guard two geysers, whose mutalisks outnumber those from one.
against: [zerg]
weight: 3
stages:
  - until: 14 drone
    drones: 14
    bases: 2
    tech: [metabolic boost]
  - until: 9 mutalisk and 23 drone or 10:00
    drones: 24
    army: {mutalisk: 3, zergling: 1}
  - until: 14 mutalisk and 33 drone or 13:00
    drones: 34
    bases: 3
    tech: [flyer carapace]
    army: {mutalisk: 8, zergling: 2, scourge: 0.5}
  - drones: 54
    bases: 4
    tech: [carapace, melee attacks]
    army: {mutalisk: 4, zergling: 3, hydralisk: 3}
