# yaml-language-server: $schema=plan.schema.json
name: two base mutalisks
description: Sunkens and spores guard two geysers, and then more, whose mutalisks outnumber the enemy's.
against: [zerg]
weight: 3
stages:
  # A flood of zerglings has only to be outlasted.
  - if: one-base pressure and before 6:00
    until: 2 sunken and 16 zergling
    drones: 9
    bases: 2
    sunkens: 2
    army: {zergling: 1}
  - until: 8 mutalisk and 19 drone or 9:00
    drones: 22
    bases: 2
    tech: [metabolic boost]
    army: {mutalisk: 3, zergling: 1}
  - until: 16 mutalisk and 30 drone or 12:00
    drones: 32
    bases: 3
    extractors: 3
    tech: [flyer carapace]
    army: {mutalisk: 8, zergling: 2, scourge: 0.5}
  - until: 28 mutalisk and 42 drone or 16:00
    drones: 44
    bases: 4
    extractors: 4
    tech: [flyer attacks]
  - drones: 56
    bases: 6
    extractors: 6
    tech: [carapace, hive, adrenal glands]
    army: {mutalisk: 7, zergling: 3, scourge: 0.5}
