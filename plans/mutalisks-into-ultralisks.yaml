# yaml-language-server: $schema=plan.schema.json
name: mutalisks into ultralisks
description: Three-hatchery mutalisks and early carapace, then straight to a hive for ultralisks.
against: [terran]
weight: 2
stages:
  - until: 16 drone
    drones: 16
    bases: 2
    hatcheries: 3
  - until: 9 mutalisk and 28 drone or 9:00
    drones: 28
    army: {mutalisk: 5, zergling: 1}
  - until: 46 drone and 1 hive or 14:00
    drones: 48
    bases: 4
    tech: [queens nest, carapace, hive]
    army: {mutalisk: 5, zergling: 1}
  - drones: 64
    bases: 5
    army: {ultralisk: 3.5, zergling: 2.5, mutalisk: 4}
