# yaml-language-server: $schema=plan.schema.json
name: mutalisks and scourge
description: Few drones and the earliest spire, with scourge for the enemy's flock.
against: [zerg]
weight: 1.5
stages:
  - until: 5 mutalisk or 8:00
    drones: 16
    bases: 1
    army: {mutalisk: 8, zergling: 1.5, scourge: 0.5}
  - until: 12 mutalisk and 20 drone or 11:00
    drones: 22
    bases: 2
    extractors: 2
    tech: [flyer carapace]
    army: {mutalisk: 7.5, zergling: 2, scourge: 0.5}
  - drones: 45
    bases: 4
    army: {mutalisk: 5, hydralisk: 3, zergling: 2, scourge: 0.5}
