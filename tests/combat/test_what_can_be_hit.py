"""Detection, and targets that cannot be hurt or reached."""

import pytest

from bot.bwapi.ids import Action
from bot.bwapi.ids import UnitType as U
from bot.combat.chase import Chase
from bot.combat.targeting import Targets
from bot.practice.engine import PracticeEngine
from bot.practice.mapgen import generate_map
from bot.practice.units import NEVER
from bot.rules.geometry import towards
from tests.combat.field import Field
from tests.rehearsal import Rehearsal
from tests.ring import Ring, at, line


def lurkers_verdict(detector, behind=0):
    game = Field()
    for lurker in game.bot.add(U.LURKER, game.outside(1200), 3):
        lurker.burrowed = True
    game.bot.add(U.HYDRALISK, game.outside(1200), 2)
    game.enemy.add(U.DRAGOON, game.outside(1380), 12)
    game.bot.add(U.OVERLORD, game.outside(1380))
    if detector:
        game.show(detector, game.outside(1380 + behind))
    [verdict] = game.think(2).squad("rally").verdicts
    return verdict


@pytest.mark.parametrize("detector", [U.OBSERVER, U.OVERLORD])
def test_an_unarmed_detector_shows_lurkers_as_a_vessel_does(detector):
    verdict, with_vessel = lurkers_verdict(detector), lurkers_verdict(U.SCIENCE_VESSEL)
    assert not verdict.fight
    assert verdict.edge == pytest.approx(with_vessel.edge, abs=0.03)


def test_lurkers_are_hidden_from_a_detector_that_is_far_off():
    assert lurkers_verdict(U.OVERLORD, behind=900).fight


def freeze(ring, units):
    """The practice engine has no stasis, so its rows are written over."""
    for unit in units:
        row = ring.row(unit)
        row["stasisTimer"], row["isInvincible"] = 100, True
    ring.world.units.observe(ring.world.frame)


@pytest.mark.parametrize("kind", [U.HYDRALISK, U.ZERGLING, U.MUTALISK])
def test_nobody_is_sent_at_a_unit_in_stasis(kind):
    ring = Ring()
    ours = line(ring.bot, kind, 0, 2)
    frozen, live = line(ring.enemy, U.ZEALOT, -30, 2), line(ring.enemy, U.DRAGOON, 300, 3)
    ring.bot.add(U.OVERLORD, at(300))
    for unit in ours + frozen + live:
        unit.wake = NEVER
    ring.settle()
    ring.deaf = True
    ring.fight(40, before=lambda: freeze(ring, frozen))
    aims = {order.target for order in ring.orders(Action.ATTACK_UNIT)}
    assert aims.isdisjoint(unit.id for unit in frozen)
    assert ring.sent[-1].target in {unit.id for unit in live} or ring.sent[-1].x > at(200)[0]


def test_a_unit_of_ours_in_stasis_gets_no_order():
    ring = Ring()
    frozen = line(ring.bot, U.HYDRALISK, -100, 2)
    ring.settle()
    ring.fight(40, goal=at(600), before=lambda: freeze(ring, frozen))
    assert ring.sent == []


def test_a_tank_is_no_threat_to_what_touches_it():
    ring = Ring()
    [near], [far] = ring.bot.add(U.ZERGLING, at(30)), ring.bot.add(U.ULTRALISK, at(-200))
    ring.enemy.add(U.SIEGED_TANK, at())
    ring.play(2)
    units = [ring.known(near), ring.known(far)]
    targets = Targets(units, ring.world.units.visible_enemies, ring.chase)
    assert [targets.threat(unit) is not None for unit in units] == [False, True]


def with_ledge(center, half=24):
    """A patch of ground, with a cliff of two tiles all round it."""
    terrain, (x, y) = generate_map(0), (int(value) // 8 for value in center)
    for cells, walkable in ((half // 8 + 8, False), (half // 8, True)):
        terrain.walkable[x - cells : x + cells, y - cells : y + cells] = walkable
    return terrain


@pytest.mark.parametrize("half", [24, 64])
def test_a_worker_on_a_ledge_is_a_target_only_for_what_can_reach_it(half):
    game = Rehearsal(terrain=with_ledge(at(), half))
    kinds = U.ZERGLING, U.HYDRALISK, U.MUTALISK
    ours = [game.bot.add(kind, at(-200 - half))[0] for kind in kinds]
    game.show(U.SCV, at())
    game.play(2)
    units = [game.world.units.own[unit.id] for unit in ours]
    chase = Chase(game.world, game.brain.gate, "hybrid")
    targets = Targets(units, game.world.units.visible_enemies, chase)
    assert [bool(targets.target(unit)) for unit in units] == [False, True, True]


def test_a_game_is_won_with_a_worker_left_on_a_ledge():
    plain = PracticeEngine("idle", 0)
    ledge = towards(plain.enemy.main, plain.enemy.natural, 330)
    game = Rehearsal(terrain=with_ledge(ledge)).knowing_the_enemys_start()
    game.enemy.remove([unit for unit in game.enemy.units() if unit.spec.worker])
    [worker] = game.show(U.SCV, ledge)
    game.bot.add(U.ZERGLING, towards(plain.enemy.main, plain.enemy.natural, 460), 12)
    assert game.play(900, until=lambda: game.engine.won)
    assert worker.alive


def test_no_zergling_is_sent_after_a_scout_on_a_ledge():
    plain = PracticeEngine("idle", 0)
    ledge = towards(plain.bot.main, plain.bot.natural, 260)
    game = Field(terrain=with_ledge(ledge))
    game.bot.add(U.ZERGLING, game.bot.natural, 6)
    game.show(U.SCV, ledge)
    assert game.think(3).size("kill the scout") == 0
