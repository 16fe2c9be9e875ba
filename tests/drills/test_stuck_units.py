import numpy as np
import pytest

from bot.bwapi.ids import Order, UnitType
from bot.runner.recording.reader import Snapshot
from scripts import stuck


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
