# Lurcher's settings. A file given with --config overrides these key by key.

openings:
  folders: []     # your own folders of openings, relative to the file that names them
  weights: {}     # by enemy race, then by opening: {terran: {3 hatch muta: 2, 4 pool: 0}}
  pinned: {}      # always this opening against this opponent: {ZZZKBot: 9 pool sunken}
  learn: true     # choose by past results against each opponent

production:
  policy: forecast  # how the queue is reordered: strict, classic or forecast
  window: 4         # how many items behind the head the classic policy looks at

combat:
  predictor: hybrid  # where a chaser aims: none, linear, intercept, ready or hybrid
  attack: true       # false keeps the army at home

game:
  resign: true         # leave when nothing can be rebuilt
  overlay: false       # draw squads, verdicts, aim points and the queue over the game
  frame_budget_ms: 25  # past this, a frame's optional work waits for a later frame
