# yaml-language-server: $schema=opening.schema.json
name: overpool muta
description: A one-base spire behind a sunken, with a drone or two more than 9 pool has.
against: [zerg]
good_against: [early pool, air]
steps:
  - 9 overlord
  - 9 spawning pool
  - 9 extractor
  - 10 zergling
  - 2 x zergling
  - lair
  - creep colony @ main
  - zergling
  - sunken colony
  - 3 x drone
  - spire
  - overlord
then: mutalisks and scourge
