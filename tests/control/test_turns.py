"""Orders at latency 3, and at latency 6 with two frames a turn."""

import pytest

from bot.bwapi.ids import Action, UnitType
from bot.practice.network import LATENCY_3, LATENCY_6
from tests.ring import Ring, at

either_latency = pytest.mark.parametrize("latency", [LATENCY_3, LATENCY_6], ids=["3", "6"])
either_frame = pytest.mark.parametrize("wait", [0, 1], ids=["one frame", "the other"])


def flock(latency, count, wait=0):
    ring = Ring(latency=latency)
    ring.bot.add(UnitType.MUTALISK, at(), count)
    (depot,) = ring.enemy.add(UnitType.SUPPLY_DEPOT, at(0, 600))
    ring.bot.add(UnitType.OVERLORD, at(0, 600))
    ring.settle()
    ring.play(wait)
    ring.depot = ring.known(depot)
    return ring, ring.world.units.mine(UnitType.MUTALISK)


@either_latency
@either_frame
def test_orders_beyond_a_full_turn_wait_and_none_is_lost(latency, wait):
    ring, mutalisks = flock(latency, 100, wait)
    ring.play(8, lambda: [ring.gate.move(unit, at(600)) for unit in mutalisks])
    assert sorted(order.unit for order in ring.sent) == sorted(unit.id for unit in mutalisks)
    assert ring.engine.lost == 0


@either_latency
def test_a_turn_is_filled_and_each_of_its_frames_has_a_share(latency):
    ring, mutalisks = flock(latency, 100)
    counts = []
    for _ in range(3):
        ring.sent = []
        ring.play(1, lambda: [ring.gate.move(unit, at(600)) for unit in mutalisks])
        counts.append(len(ring.sent))
    assert min(counts) >= 32 // latency.turn_frames


@either_latency
def test_getaways_that_fall_due_together_do_not_overfill_a_turn(latency):
    ring, mutalisks = flock(latency, 64)
    for wave in range(4):
        units, delay = mutalisks[wave::4], 8 - wave
        ring.play(1, lambda: [ring.gate.hit_and_run(u, ring.depot, at(600), delay) for u in units])  # noqa: B023
    ring.play(14)
    assert len(ring.orders(Action.MOVE)) == len(ring.orders(Action.ATTACK_UNIT)) == 64
    assert ring.engine.lost == 0


@either_frame
@pytest.mark.parametrize(("delay", "apart"), [(1, 2), (2, 2), (3, 4)])
def test_a_getaway_lands_on_the_first_turn_that_is_late_enough(wait, delay, apart):
    ring, (unit,) = flock(LATENCY_6, 1, wait)
    first = ring.world.frame + ring.world.latency
    ring.play(1, lambda: ring.gate.hit_and_run(unit, ring.depot, at(600), delay))
    ring.play(9, until=lambda: ring.orders(Action.MOVE))
    sent = ring.world.frame - 1
    assert sent + LATENCY_6.remaining(sent) - first == apart


@either_frame
def test_a_pounce_is_repeated_only_once_a_turn(wait):
    ring, (unit,) = flock(LATENCY_6, 1, wait)
    ring.deaf = True
    ring.play(1, lambda: ring.gate.pounce(unit, ring.depot, at(600)))
    ring.play(4)
    assert len(ring.orders(Action.ATTACK_UNIT)) == 3


@either_latency
def test_a_pounce_moves_on_after_a_blow_whose_cooldown_is_within_the_latency(latency):
    ring = Ring(latency=latency)
    (ling,) = ring.bot.add(UnitType.ZERGLING, at())
    (depot,) = ring.enemy.add(UnitType.SUPPLY_DEPOT, at(0, 140))
    ring.settle()
    ling = ring.known(ling)
    ring.play(1, lambda: ring.gate.pounce(ling, ring.known(depot), at(400)))
    assert not ring.orders(Action.MOVE)
    ling.cooldown = 6  # with adrenal glands
    ring.play(1)
    assert ring.orders(Action.MOVE)
