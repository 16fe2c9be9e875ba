# yaml-language-server: $schema=plan.schema.json
name: hydralisk bust
description: Three hatcheries of hydralisks hit the natural before storm, with an economy behind them.
against: [protoss]
weight: 1.2
stages:
  - until: 17 drone
    drones: 17
    bases: 2
    hatcheries: 3
  - until: 7:15
    drones: 19
    tech: [muscular augments, grooved spines]
    army: {hydralisk: 6, zergling: 1}
    attack: 8 hydralisk
  - until: 40 drone
    drones: 42
    bases: 3
    hatcheries: 5
    tech: [missile attacks, lair]
    army: {hydralisk: 4, zergling: 1}
  - drones: 64
    bases: 5
    tech: [carapace, lurker aspect, hive]
    army: {hydralisk: 6, zergling: 3, lurker: 1}
