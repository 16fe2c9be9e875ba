# yaml-language-server: $schema=plan.schema.json
name: zerglings into hydralisks
description: Gives up the air. Drones behind sunkens and spores, then hydralisks and zerglings.
against: [zerg]
weight: 0.3
stages:
  - until: 18 drone
    drones: 18
    bases: 2
    tech: [metabolic boost]
  - until: 30 drone and 12 hydralisk or 11:00
    drones: 30
    hatcheries: 4
    extractors: 2
    army: {hydralisk: 2, zergling: 1}
  - until: 28 hydralisk and 35 drone or 14:00
    drones: 36
    bases: 3
    tech: [missile attacks]
  - drones: 54
    bases: 4
    tech: [carapace]
