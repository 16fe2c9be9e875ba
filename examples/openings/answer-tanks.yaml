name: answer tanks
description: Hydralisks from two bases, and mutalisks once there are many tanks.
against: [terran]
steps:
  - 9 overlord
  - 12 hatchery @ natural
  - 11 spawning pool
  - 10 extractor
  - lair
  - hydralisk den
then:
  - {drones: 30, bases: 2, army: {hydralisk: 1}, until: many tanks}
  - {drones: 45, bases: 3, army: {mutalisk: 1}}
