# yaml-language-server: $schema=plan.schema.json
name: lurkers into hive
description: Lurkers hold three bases against zealots, and swarm and zerglings answer the dragoons.
against: [protoss]
weight: 2
stages:
  - if: fast expansion
    until: 20 drone or 4:15
    drones: 20
    bases: 3
  # Against early zealots, the first defenders come before a third hatchery.
  - if: not fast expansion and (4 zergling or not (proxy or one-base pressure))
    until: now
    hatcheries: 3
  - if: not fast expansion
    until: 17 drone or 4:30
    drones: 18
    bases: 2
  - until: 37 drone and 3 hydralisk or 6:50
    drones: 38
    bases: 3
    hatcheries: 4
    tech: [lair, hydralisk den, lurker aspect, metabolic boost]
    army: {hydralisk: 2, zergling: 1}
  - until: 6 lurker and 42 drone or 8:30
    drones: 46
    hatcheries: 6
    extractors: 2
    tech: [carapace]
    army: {lurker: 6, hydralisk: 2, zergling: 1}
  - until: consume and 2 defiler or 12:30
    drones: 54
    bases: 4
    hatcheries: 8
    tech: [hive, defiler mound, consume, adrenal glands]
    army: {lurker: 4.5, hydralisk: 2.5, zergling: 2, defiler: 0.6}
  - drones: 66
    bases: 5
    tech: [melee attacks]
    army: {lurker: 3, hydralisk: 2, zergling: 4, defiler: 0.8}
