about: Hydralisks hold the entrance of a natural against marines.
map: Fighting Spirit
ours:
  research: [muscular augments, grooved spines]
  units:
    - hatchery at our main
    - hatchery at our natural
    - overlord at our natural
    - 16 hydralisk at our natural
theirs:
  script: attack
  research: [u-238 shells, stim packs]
  units:
    - 16 marine at center
    - 4 medic at center energy 150
known:
  plan: lurkers into hive
