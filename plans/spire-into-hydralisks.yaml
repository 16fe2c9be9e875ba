# yaml-language-server: $schema=plan.schema.json
name: spire into hydralisks
description: Mutalisks cover three bases, then five hatcheries of hydralisks and lurkers.
against: [protoss]
weight: 2
stages:
  - until: 16 drone
    drones: 16
    bases: 2
    hatcheries: 3
  - until: 6 mutalisk and 29 drone or 9:00
    drones: 30
    bases: 3
    army: {mutalisk: 8, zergling: 1}
  - until: 16 hydralisk and 44 drone or 12:00
    drones: 45
    hatcheries: 5
    tech: [hydralisk den, missile attacks]
    army: {hydralisk: 6, mutalisk: 4, zergling: 1}
  - drones: 64
    bases: 5
    tech: [lurker aspect, carapace, hive]
    army: {hydralisk: 5, zergling: 2, lurker: 2, mutalisk: 2}
