# yaml-language-server: $schema=plan.schema.json
name: two base mutalisks
description: Sunkens and spores guard two geysers, whose mutalisks outnumber those from one; hydralisks and a hive follow.
against: [zerg]
weight: 3
stages:
  - until: 8 mutalisk and 19 drone or 9:00
    drones: 22
    bases: 2
    tech: [metabolic boost]
    army: {mutalisk: 3, zergling: 1}
  - until: 16 mutalisk and 33 drone or 12:30
    drones: 34
    bases: 3
    extractors: 3
    tech: [flyer carapace]
    army: {mutalisk: 8, zergling: 2, scourge: 0.5}
  - until: 46 drone and 24 hydralisk or 16:00
    drones: 48
    bases: 4
    tech: [grooved spines, muscular augments, missile attacks]
    army: {mutalisk: 4, hydralisk: 4, zergling: 1.5}
  - drones: 62
    bases: 6
    tech: [lurker aspect, carapace, hive, consume, adrenal glands]
    army: {mutalisk: 1.5, hydralisk: 4, zergling: 2.5, lurker: 2, defiler: 0.6}
