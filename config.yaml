# Lurcher's settings. A file given with --config overrides these key by key.

openings:
  folders: []  # your own folders of openings, relative to the file that names them
  pinned: {}   # always this opening against this opponent: {Some Bot: 9 pool sunken}
  learn: true  # keep results against each opponent, and choose by them
  # What to try first against each race. An opening not named here has weight 1 against the races
  # that it lists. Weight 0 rules one out.
  weights:
    terran:
      12 hatch: 3
      overpool: 2.5
      12 pool: 2
    protoss:
      12 hatch: 3
      overpool: 2
      overpool sunken: 1.5
    zerg:
      9 pool expand: 4
      9 pool hatch ling: 2
      overpool muta: 1.5
      9 pool speed: 1.5
    random:
      overpool: 3
      9 pool speed: 2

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
