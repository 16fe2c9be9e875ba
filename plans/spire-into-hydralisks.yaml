# yaml-language-server: $schema=plan.schema.json
name: spire into hydralisks
description: A few mutalisks cover three bases, then five hatcheries of hydralisks and zerglings.
against: [protoss]
weight: 0.5
stages:
  - until: 17 drone
    drones: 18
    bases: 2
  - until: 5 mutalisk or 7:30
    drones: 32
    bases: 3
    hatcheries: 4
    army: {mutalisk: 4, zergling: 1}
  - until: 16 hydralisk and 44 drone or 11:00
    drones: 45
    hatcheries: 5
    extractors: 3
    tech: [hydralisk den, missile attacks]
    army: {hydralisk: 6, zergling: 2, mutalisk: 1.5}
  - drones: 64
    bases: 5
    tech: [carapace, lurker aspect, hive]
    army: {hydralisk: 6, zergling: 2.5, lurker: 1, mutalisk: 1.5}
