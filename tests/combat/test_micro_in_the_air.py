from math import dist

import pytest

from bot.bwapi.ids import Action
from bot.bwapi.ids import UnitType as U
from bot.combat.targeting import Targets
from tests.ring import Ring, at, line


def frozen(ring):
    """Nothing moves or fires, so only the orders count."""
    ring.deaf = True
    ring.play(1)


@pytest.mark.parametrize("escorted", [False, True])
def test_a_mutalisk_runs_from_scourge_unless_they_have_an_escort(escorted):
    ring = Ring()
    (muta,) = ring.bot.add(U.MUTALISK, at())
    (scourge,) = ring.enemy.add(U.SCOURGE, at(180))
    if escorted:
        ring.enemy.add(U.MUTALISK, at(190))
    frozen(ring)
    ring.fight(4, before=lambda: setattr(ring.known(scourge), "order_target", muta.id))
    assert any(order.x < at(-200)[0] for order in ring.orders(Action.MOVE)) != escorted


@pytest.mark.parametrize(
    ("kind", "parts"), [(U.CORSAIR, True), (U.VALKYRIE, True), (U.WRAITH, False)]
)
def test_mutalisks_part_against_splash(kind, parts):
    ring = Ring()
    line(ring.bot, U.MUTALISK, 0, 2, 10)
    line(ring.enemy, kind, 210, 2, 2)
    frozen(ring)
    ring.fight(2)
    points = [(order.x, order.y) for order in ring.orders(Action.MOVE)]
    assert (len(points) == 2 and dist(*points) > 128) == parts


def test_a_mutalisk_swings_away_from_a_turret_between_shots():
    ring = Ring()
    (muta,) = ring.bot.add(U.MUTALISK, at(-100))
    ring.enemy.add(U.MISSILE_TURRET, at())
    frozen(ring)
    ring.fight(2, before=lambda: setattr(ring.known(muta), "cooldown", 28))
    assert ring.last_point(muta)[0] < at(-250)[0]


def test_a_flock_goes_for_one_target_and_leaves_mines_alone():
    ring = Ring()
    flock = line(ring.bot, U.MUTALISK, 0, 5, 50)
    line(ring.enemy, U.GOLIATH, 260, 2, 300)
    (mine,) = ring.enemy.add(U.SPIDER_MINE, at(40))
    ring.bot.add(U.OVERLORD, at(200))
    frozen(ring)
    ours, theirs = list(map(ring.known, flock)), ring.world.units.visible_enemies
    [chosen] = set(map(Targets(ours, theirs, ring.chase).target, ours))
    assert chosen.id != mine.id


def test_mutalisks_scatter_from_an_archon_between_shots_though_a_dragoon_is_nearer():
    ring = Ring()
    flock = line(ring.bot, U.MUTALISK, 0, 2, 60)
    ring.enemy.add(U.ARCHON, at(130))
    ring.enemy.add(U.DRAGOON, at(90))
    frozen(ring)
    ring.fight(2, before=lambda: [setattr(ring.known(muta), "cooldown", 28) for muta in flock])
    points = [ring.last_point(muta) for muta in flock]
    assert all(x < at(-100)[0] for x, _ in points)
    assert dist(*points) > 128
    assert set(ring.field.doing.values()) == {"outrange_archons"}


def test_mutalisks_fire_at_the_weaker_archon_before_the_zealots_under_them():
    ring = Ring()
    line(ring.bot, U.MUTALISK, 0, 3, 20)
    ring.enemy.add(U.ZEALOT, at(40))
    _, hurt = line(ring.enemy, U.ARCHON, 200, 2, 70)
    frozen(ring)
    ring.fight(2, before=lambda: setattr(ring.known(hurt), "shields", 200))
    assert {order.target for order in ring.orders(Action.ATTACK_UNIT)} == {hurt.id}


def test_the_mutalisk_that_an_archon_is_after_runs_instead_of_firing():
    ring = Ring()
    [muta] = ring.bot.add(U.MUTALISK, at())
    [archon] = ring.enemy.add(U.ARCHON, at(150))
    frozen(ring)
    ring.fight(2, before=lambda: setattr(ring.known(archon), "order_target", muta.id))
    assert ring.orders(Action.MOVE)
    assert not ring.orders(Action.ATTACK_UNIT)
