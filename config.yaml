# Lurcher's settings. A file given with --config overrides these key by key.

plugins: []          # your own code: modules, or paths relative to the file that names them
plugin_settings: {}  # each plugin's own, under its name: {spread: {distance: 300}}

openings:
  folders: []  # your own folders of openings, relative to the file that names them
  pinned: {}   # always this opening against this opponent: {Some Bot: 9 pool sunken}
  learn: true  # keep results against each opponent, and choose by them
  # What to try first against each race. An opening not named here has weight 1 against the races
  # that it lists. Weight 0 rules one out: a ladder gives too few games to search more than
  # ten, so of openings that are nearly alike only one is left in.
  weights:
    terran:
      3 hatch ling: 3
      2 hatch muta: 2.6
      3 hatch muta: 2.5
      overpool: 2.5
      9 pool speed: 2.1
      12 hatch: 1.9
      2 hatch hydra: 1.9
      12 hatch sunken: 1.7
      2 hatch lurker: 1.2
      11 pool expand: 0
      4 pool: 0
      5 pool: 0
      9 pool: 0
      9 pool sunken: 0
      9 pool lurker: 0
      11 pool lurker: 0
      3 hatch lurker: 0
      3 hatch hydra: 0
      overpool sunken: 0
    protoss:
      12 hatch: 3
      overpool bust: 2.6
      overpool ling: 1
      overpool: 0
      9 pool hatch ling: 0
      973 hydra: 0
      11 pool expand: 0
      3 base spire: 0
      12 hatch sunken: 0
      overpool sunken: 0
      9 pool speed: 0
      12 pool: 0
      2 hatch muta: 0
      3 hatch ling: 0
      4 pool: 0
      5 pool: 0
      9 pool: 0
      9 pool sunken: 0
      overpool speed: 0
      overpool hydra: 0
      2 hatch hydra: 0
      3 hatch hydra: 0
      3 hatch muta: 0
      10 hatch ling: 0
    zerg:
      9 pool expand: 4
      9 pool hatch ling: 3.6
      9 pool sunken: 3.6
      overpool muta: 3.6
      12 pool: 2.6
      5 pool: 1.3
      9 pool speed: 0
      9 pool muta: 0
      10 hatch ling: 0
      12 pool muta: 0
      4 pool: 0
      9 pool: 0
      overpool: 0
      overpool speed: 0
      8 pool turtle: 0
      12 hatch: 0
    random:
      overpool: 3
      9 pool speed: 2
      11 pool expand: 0

production:
  policy: forecast  # how the queue is reordered: strict, classic or forecast
  window: 4         # how many items behind the head the classic policy looks at
  wall: false       # wall the natural against vultures, unasked
  nydus: false      # join distant bases by a canal, unasked

combat:
  predictor: hybrid  # where a chaser aims: none, linear, intercept, ready or hybrid
  micro: true        # false only attack-moves and retreats, as a yardstick
  attack: true       # false keeps the army at home
  burrow: false      # research burrow unasked, once drones are exposed
  drops: false       # research and make drops unasked, where they pay

game:
  resign: true         # leave when nothing can be rebuilt
  mining: 1.0          # the share of the drones that mine; less is a handicap
  overlay: false       # draw squads, verdicts, aim points and the queue over the game
  frame_budget_ms: 25  # past this, a frame's optional work waits for a later frame

# Strength is counted in minerals plus gas. bot/tuning.py has the bounds of each number.
tuning:
  # The planner
  caution: 1.0                  # how much the losses to an attack count
  payback_seconds: 240          # how many seconds of income a drone is worth, beyond the plan's horizon
  plan_weight: 1.0              # how much it costs to put off the plan's wishes or to change its army

  # Drones, bases and tech
  drones_per_patch: 1.8         # drones for each mineral patch
  winning_lead: 1000            # lead in kills from which drones stop once they far outnumber its workers
  most_hatcheries: 14           # hatcheries at which spare minerals buy no more macro hatcheries
  overlord_seconds: 30          # how far ahead supply is provided
  tech_pace: 0.85               # the share of a stage's drones at which its last tech is begun

  # The opening
  opening_patience_seconds: 50  # how long an opening may make no progress before it is left
  drones_to_scout: 11           # drones at which one scouts, if the opening does not say

  # Judging a fight
  loss_price: 1.05              # what a fight must kill for each mineral that it loses, with nothing at stake
  commitment: 1.0               # the share of a fight's losses that it costs to break it off, or to turn back
  patience: 0.6                 # what a fight that is waited for is worth, beside one now
  stake_weight: 0.6             # how much the drones and buildings behind us count
  prize_weight: 0.2             # how much the workers and halls behind the enemy count

  # Attacking
  attack_edge: 0.45             # the estimate's edge over the enemy's whole army that starts an attack
  retreat_edge: -0.1            # the edge below which it is called off
  unseen_in_attack: 1.1         # the share of the forecast soldiers that an attack expects to meet
  push_seconds: 50              # how long an ordered attack goes on whatever the estimate says
