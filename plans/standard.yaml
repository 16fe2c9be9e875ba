# yaml-language-server: $schema=plan.schema.json
name: standard
description: Mutalisks on two bases, then lurkers, zerglings and defilers on four.
stages:
  - until: 11 mutalisk
    drones: 28
    bases: 2
    army: {mutalisk: 3, zergling: 1}
  - drones: 55
    bases: 4
    tech: [lurker aspect, carapace, hive, consume]
    army: {lurker: 3, zergling: 3, defiler: 1}
    attack: 6 lurker
