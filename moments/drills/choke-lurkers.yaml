about: Lurkers and hydralisks hold the entrance of a natural.
map: Fighting Spirit
ours:
  research: [lurker aspect, muscular augments, grooved spines]
  units:
    - hatchery at our main
    - hatchery at our natural
    - overlord at our natural
    - 3 lurker at our natural
    - 8 hydralisk at our natural
theirs:
  script: attack
  research: [singularity charge]
  units:
    - 5 zealot at center
    - 4 dragoon at center
    - observer at center
known:
  plan: lurkers into hive
