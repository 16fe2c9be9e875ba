import os
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

from bot.bwapi.ids import Order, UnitType
from bot.bwapi.tables import UNITS
from bot.lab.gauntlet.plan import load_plan
from bot.rules.geometry import gap
from bot.runner.recording.reader import Snapshot
from bot.userfiles import UserError
from scripts.drills import armies, estimate, fights, stuck
from scripts.drills.bouts import Bout, cost
from scripts.drills.scenario import ARENAS


def test_random_fights_are_close_in_cost_and_fit_their_arena():
    for bout in (bout for card in armies.cards(36, seed=0) for bout in card.bouts):
        assert 1 / 1.5 <= cost(bout.ours) / cost(bout.theirs) <= 1.5
        placed = list(bout.placed(ARENAS[4]))
        assert all(ARENAS[4].holds(unit.pos) for unit in placed)
        walkers = [(UNITS[u.kind], u.pos) for u in placed if not UNITS[u.kind].flyer]
        solid = [pair for pair in walkers if not pair[0].building]
        assert all(gap(*a, *b) > 0 for a, b in combinations(solid, 2))


@pytest.mark.parametrize(
    ("orders", "still", "halted", "stuck_frames"),
    [
        ("far far far", 16, 0, 0),
        ("far far far far", 24, 24, 24),
        ("far far stop far far far", 24, 24, 24),  # a stop hides nothing
        ("far far aside aside", 24, 24, 24),  # nor does a sidestep
        ("stop stop stop far far", 8, 8, 0),  # slow to set off, after a rest
    ],
)
def test_a_unit_is_stuck_after_a_second_under_orders_in_one_place(
    orders, still, halted, stuck_frames
):
    meaning = {"far": (Order.MOVE, 500), "aside": (Order.MOVE, 8), "stop": (Order.STOP, 0)}
    rows = [[1, UnitType.ZERGLING, 0, 0, 35, 0, *meaning[word], 0, 1] for word in orders.split()]
    tally = stuck.Tally()
    tally.add_game([Snapshot(8 * i, np.array([row]).T) for i, row in enumerate(rows)])
    counts = tally.still, tally.halted, tally.stuck
    assert [count.total() for count in counts] == [still, halted, stuck_frames]


@pytest.mark.parametrize("content", [b"", b"\xff\xfe", b'{"version": 2}'])
def test_a_bad_file_of_fights_is_named(tmp_path, content):
    (tmp_path / "fights").write_bytes(content)
    with pytest.raises(UserError, match="fights: "):
        estimate.load(tmp_path / "fights")


@pytest.mark.skipif("LURCHER_OPENBW" not in os.environ, reason="LURCHER_OPENBW names no file")
def test_the_far_larger_army_wins_on_openbw():
    bouts = [
        Bout({UnitType.ZERGLING: 12}, {UnitType.MARINE: 2}, 0),
        Bout({UnitType.ZERGLING: 2}, {UnitType.MARINE: 8}, 0),
    ]
    plan = load_plan(Path(os.environ["LURCHER_OPENBW"]))
    won, lost = fights.play(plan, fights.Card(bouts, ({}, {})))
    assert won.edge > 0.5
    assert lost.edge < -0.5
