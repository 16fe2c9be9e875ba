# yaml-language-server: $schema=opening.schema.json
name: overpool
description: "Overlord, pool, a few zerglings and the natural: safe against nearly anything."
against: [zerg, terran, protoss, random]
good_against: [proxy, static rush, worker rush]
steps:
  - 9 overlord
  - 9 spawning pool
  - scout
  - 11 hatchery @ natural
  - zergling
  - if not fast expansion then 2 x zergling
