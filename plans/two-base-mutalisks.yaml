# yaml-language-server: $schema=plan.schema.json
name: two base mutalisks
description: Sunkens and spores guard two geysers, whose mutalisks outnumber those from one; hydralisks and a hive follow.
against: [zerg]
weight: 3
stages:
  - until: 11 drone
    drones: 12
    bases: 2
    tech: [metabolic boost]
  - until: 8 mutalisk and 19 drone or 9:00
    drones: 24
    army: {mutalisk: 3, zergling: 1}
  - until: 12 mutalisk and 31 drone or 11:30
    drones: 32
    bases: 3
    tech: [flyer carapace]
    army: {mutalisk: 8, zergling: 2, scourge: 0.5}
  - until: 48 drone and 24 hydralisk or 16:00
    drones: 54
    bases: 4
    tech: [missile attacks, carapace, lurker aspect]
    army: {mutalisk: 3.5, hydralisk: 4, zergling: 1.5, lurker: 1}
  - drones: 62
    bases: 6
    tech: [hive, consume, adrenal glands]
    army: {mutalisk: 1.5, hydralisk: 4, zergling: 2.5, lurker: 2, defiler: 0.6}
