# yaml-language-server: $schema=plan.schema.json
name: hydralisks against mech
description: An early den stops vultures; then a wide economy of hydralisks, with mutalisks for tanks.
against: [terran]
weight: 1.5
stages:
  - until: 17 drone
    drones: 17
    bases: 2
    hatcheries: 3
  - until: 8 hydralisk and 28 drone or 8:00
    drones: 28
    army: {hydralisk: 6, zergling: 1}
  - until: 8 mutalisk and 42 drone or 12:00
    drones: 44
    bases: 3
    hatcheries: 5
    army: {hydralisk: 1, mutalisk: 1}
  - drones: 64
    bases: 5
    tech: [missile attacks, carapace]
    army: {hydralisk: 5, mutalisk: 4, zergling: 1}
