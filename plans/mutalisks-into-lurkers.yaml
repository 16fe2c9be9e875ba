# yaml-language-server: $schema=plan.schema.json
name: mutalisks into lurkers
description: Two-hatchery mutalisks buy time for a third base, then lurkers and defilers.
against: [terran]
weight: 3
stages:
  - until: 6 mutalisk and 20 drone or 7:00
    drones: 24
    bases: 2
    army: {mutalisk: 8, zergling: 1}
  - until: 12 mutalisk and 33 drone or enemy 3 goliath or 10:30
    drones: 36
    bases: 3
    hatcheries: 4
    tech: [flyer attacks]

  # Mutalisks make a Terran build goliaths, which hydralisks and zerglings beat.
  - if: enemy 3 goliath
    until: never
    drones: 64
    bases: 5
    tech: [hydralisk den, metabolic boost, muscular augments, grooved spines, missile attacks]
    army: {hydralisk: 6, zergling: 2, mutalisk: 1.5}
  - if: mech
    until: never
    drones: 62
    bases: 5
    army: {hydralisk: 4, mutalisk: 4, zergling: 1}

  - until: 4 lurker and 46 drone or 14:00
    drones: 48
    bases: 4
    tech: [lurker aspect, carapace]
    army: {mutalisk: 6, lurker: 3, zergling: 1}
  - drones: 62
    bases: 5
    tech: [hive, consume]
    army: {lurker: 3, zergling: 2, mutalisk: 4, defiler: 0.7}
