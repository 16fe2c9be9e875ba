# yaml-language-server: $schema=plan.schema.json
name: five hatch hydralisks
description: Drones first, then upgraded hydralisks, or lurkers if corsairs show, and a hive.
against: [protoss, random]
weight: 2.6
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
  - if: not fast expansion
    until: 27 drone or air or 6:15
    drones: 30
    hatcheries: 4
    tech: [metabolic boost]
  - until: 36 drone or air or 6:45
    drones: 37
    bases: 3
    hatcheries: 4
    tech: [lair, metabolic boost, hydralisk den]
    army: {hydralisk: 1, zergling: 2}

  # Corsairs mean zealots next, and late observers.
  - if: air
    until: 37 drone and 3 hydralisk or 6:50
    tech: [lurker aspect]
  - if: air
    until: 6 lurker and 42 drone or 8:30
    drones: 46
    hatcheries: 6
    extractors: 2
    tech: [carapace]
    army: {lurker: 6, hydralisk: 2, zergling: 1}
  - if: air
    until: consume and 2 defiler or 24 hydralisk or 12:30
    drones: 54
    bases: 4
    hatcheries: 8
    tech: [hive, defiler mound, consume, adrenal glands]
    army: {lurker: 4.5, hydralisk: 2.5, zergling: 2, defiler: 0.6}

  - if: not air
    until: 16 hydralisk and 40 drone or 10:00
    drones: 44
    hatcheries: 5
    extractors: 2
    tech: [muscular augments, grooved spines, missile attacks]
    army: {hydralisk: 3, zergling: 1.8}
  - if: not air
    until: 30 hydralisk and 50 drone or 2 defiler or 13:00
    drones: 52
    bases: 4
    tech: [lurker aspect, +1 carapace]
    army: {hydralisk: 5, zergling: 2.8, lurker: 1.4}

  - drones: 66
    bases: 5
    tech: [melee attacks, hive, consume]
    army: {hydralisk: 4, zergling: 3.5, lurker: 2.5, defiler: 0.6}
