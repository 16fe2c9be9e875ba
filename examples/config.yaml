# lurcher play --config examples/config.yaml --opening "answer tanks"
plugins: [pick_off_medics, spread_overlords, many_tanks]
plugin_settings:
  pick_off_medics: {reach: 192}
openings:
  folders: [openings]
