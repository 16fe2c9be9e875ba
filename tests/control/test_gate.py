from math import pi

import pytest

from bot.bwapi.ids import Action, UnitType
from bot.control.routines import veer_and_move
from bot.rules.geometry import bearing, tile_of
from bot.rules.recipes import UNIT_RECIPES
from tests.ring import Ring, at

DRONE = UNIT_RECIPES[UnitType.DRONE]


@pytest.fixture
def ring():
    ring = Ring()
    (ling,) = ring.bot.add(UnitType.ZERGLING, at())
    (depot,) = ring.enemy.add(UnitType.SUPPLY_DEPOT, at(0, 300))
    ring.bot.add(UnitType.OVERLORD, at(0, 200))
    ring.settle()
    ring.ling, ring.depot, ring.body = ring.known(ling), ring.known(depot), ling
    return ring


def test_an_order_asked_for_every_frame_is_sent_once(ring):
    ring.play(30, lambda: ring.gate.move(ring.ling, at(-200)))
    ring.play(120, lambda: ring.gate.attack(ring.ling, ring.depot))
    assert [order.action for order in ring.sent] == [Action.MOVE, Action.ATTACK_UNIT]


def test_a_change_of_mind_does_not_wait_for_the_last_order_to_land(ring):
    ring.play(1, lambda: ring.gate.move(ring.ling, at(-200)))
    assert ring.gate.in_flight(ring.ling)
    ring.play(1, lambda: ring.gate.move(ring.ling, at(200)))
    ring.play(60)
    assert ring.ling.pos[0] > at(150)[0]
    assert not ring.gate.in_flight(ring.ling)


def test_a_dropped_order_is_sent_again(ring):
    ring.deaf = True
    ring.play(3, lambda: ring.gate.attack(ring.ling, ring.depot))
    ring.deaf = False
    ring.play(10, lambda: ring.gate.attack(ring.ling, ring.depot))
    assert len(ring.sent) == 2
    assert ring.ling.order_target == ring.depot.id


def test_nothing_comes_between_a_strike_and_its_getaway(ring):
    ring.play(1, lambda: ring.gate.hit_and_run(ring.ling, ring.depot, at(-200), 3))
    ring.play(2, lambda: ring.gate.move(ring.ling, at(200), urgent=True))
    ring.play(5)
    assert [order.action for order in ring.sent] == [Action.ATTACK_UNIT, Action.MOVE]


def test_money_is_not_spent_twice(ring):
    ring.bot.set_bank(DRONE.minerals + 10)
    ring.play(1)

    def spend():
        for larva in ring.world.units.mine(UnitType.LARVA):
            ring.gate.make(larva, DRONE)

    ring.play(20, spend)
    assert len(ring.orders(Action.MORPH)) == len(ring.bot.units(UnitType.EGG)) == 1


def test_a_larva_is_not_used_twice(ring):
    ring.bot.set_bank(1000)
    ring.play(1)
    larva = ring.world.units.mine(UnitType.LARVA)[0]
    assert [ring.gate.make(larva, DRONE) for _ in range(2)] == [True, False]


def test_a_refused_purchase_is_noticed_and_its_price_released(ring):
    ring.deaf = True
    purchases, larva = ring.gate.purchases, ring.world.units.mine(UnitType.LARVA)[0]
    before = purchases.purse()
    ring.play(1, lambda: ring.gate.make(larva, DRONE))
    assert purchases.purse().minerals == before.minerals - DRONE.minerals
    assert ring.play(30, until=lambda: purchases.refused)
    assert purchases.purse() == before


@pytest.mark.parametrize(
    ("mishap", "reason"),
    [
        (lambda ring: None, "the game ignored the order"),
        (lambda ring: ring.bot.set_bank(0), "not enough minerals"),
        (lambda ring: ring.bot.remove(ring.bot.units(UnitType.OVERLORD)), "not enough supply"),
        (
            lambda ring: ring.bot.remove(ring.bot.units(UnitType.SPAWNING_POOL)),
            "no finished spawning pool",
        ),
    ],
)
def test_a_refused_purchase_is_logged_with_its_reason(ring, mishap, reason):
    ring.bot.add(UnitType.SPAWNING_POOL)
    ring.settle()
    ring.deaf = True
    larva = ring.world.units.mine(UnitType.LARVA)[0]
    ring.play(1, lambda: ring.gate.make(larva, UNIT_RECIPES[UnitType.ZERGLING]))
    mishap(ring)
    ring.play(30)
    assert [e["reason"] for e in ring.events if e["event"] == "order.refused"] == [reason]


def test_a_refused_building_names_what_stands_on_its_site(ring):
    ring.bot.set_bank(300)
    ring.play(1)
    drone, site = ring.world.units.mine(UnitType.DRONE)[0], tile_of(ring.depot.pos)
    ring.play(1, lambda: ring.gate.make(drone, UNIT_RECIPES[UnitType.HATCHERY], site))
    ring.play(30)
    (refusal,) = (event for event in ring.events if event["event"] == "order.refused")
    assert refusal["reason"] == "the site is taken by an enemy supply depot"


def test_an_urgent_move_calls_off_a_pounce(ring):
    ring.play(1, lambda: ring.gate.pounce(ring.ling, ring.depot, at(400)))
    ring.play(1, lambda: ring.gate.move(ring.ling, at(-400), urgent=True))
    ring.play(6)
    assert (ring.sent[-1].action, ring.sent[-1].x) == (Action.MOVE, at(-400)[0])


def test_the_veer_after_a_bite_turns_from_the_way_the_unit_faces(ring):
    ring.row(ring.ling)["angle"] = 0
    aside, onwards = veer_and_move(ring.ling, at(72, -20))
    assert bearing(at(), aside.point) < -pi / 4
    assert onwards.point == at(72, -20)
