# yaml-language-server: $schema=plan.schema.json
name: zerglings into hydralisks
description: Gives up the air. Two bases of zerglings and spores, then a push with hydralisks.
against: [zerg]
weight: 1
stages:
  - until: 14 drone
    drones: 14
    bases: 2
    tech: [metabolic boost]
  - until: 20 hydralisk or 11:00
    drones: 22
    hatcheries: 3
    army: {hydralisk: 3, zergling: 1}
  - drones: 45
    bases: 3
    tech: [missile attacks]
