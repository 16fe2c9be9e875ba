from math import dist

import pytest

from bot.bwapi.ids import Action
from bot.bwapi.ids import UnitType as U
from bot.combat.micro.scene import LONGEST_WAIT
from bot.combat.squad import Stance
from bot.combat.targeting import Targets
from bot.rules.geometry import TILE
from bot.world.terrain.model import Choke
from tests.ring import Ring, at, line

POST = at(-7 * TILE)


@pytest.fixture
def ring():
    ring = Ring()
    ring.bot.add(U.OVERLORD, at(0, -100))
    return ring


@pytest.fixture
def choked(ring, monkeypatch):
    """A choke in the middle of the map, with the enemy's home to its right."""
    ring.world.terrain.chokes = (Choke(at(), (at(0, -64), at(0, 64)), 128),)
    monkeypatch.setattr(type(ring.field), "enemy_home", at(400))
    return ring


def sent_to(ring, unit):
    return [order.action for order in ring.sent if order.unit == unit.id]


def test_a_column_of_hydralisks_forms_an_arc_out_of_range_and_then_attacks(ring):
    hydras = [ring.bot.add(U.HYDRALISK, at(-300 - 24 * i))[0] for i in range(6)]
    (dragoon,) = ring.enemy.add(U.DRAGOON, at())
    ring.settle()
    ring.fight(4)
    places = [ring.last_point(hydra) for hydra in hydras]
    assert max(y for _, y in places) - min(y for _, y in places) > 5 * TILE
    assert min(dist(place, at()) for place in places) > 5 * TILE
    assert ring.fight(2 * LONGEST_WAIT, until=lambda: dragoon.shields < 70)


def test_hydralisks_keep_apart_on_the_way_to_a_tank(ring):
    hydras = line(ring.bot, U.HYDRALISK, -330, 4, 8)
    ring.enemy.add(U.SIEGED_TANK, at())
    ring.deaf = True
    ring.play(1)
    ring.fight(4)
    places = [ring.last_point(hydra) for hydra in hydras]
    assert all(dist(a, b) > TILE for a in places for b in places if a is not b)
    assert all(x > at(-200)[0] for x, _ in places)


@pytest.mark.parametrize("stance", [Stance.HOLD, Stance.DEFEND])
def test_a_squad_waits_in_an_arc_behind_its_choke(choked, stance):
    hydras = line(choked.bot, U.HYDRALISK, -280, 4, 8)
    (lurker,) = choked.bot.add(U.LURKER, at(-280))
    (ling,) = choked.bot.add(U.ZERGLING, at(-200))
    choked.enemy.add(U.MEDIC, at(140))
    choked.settle()
    choked.fight(90, goal=POST, stance=stance)
    assert all(6 * TILE < dist(hydra.position, at()) < 9 * TILE for hydra in hydras)
    assert max(h.position[1] for h in hydras) - min(h.position[1] for h in hydras) > 3 * TILE
    assert choked.known(lurker).burrowed
    assert 4 * TILE < dist(lurker.position, at()) < 6.5 * TILE
    assert ling.position[0] < at(-4 * TILE)[0]


def test_the_arc_closes_on_an_enemy_that_is_through(choked):
    choked.bot.add(U.HYDRALISK, at(-240))
    (zealot,) = choked.enemy.add(U.ZEALOT, at(-80, -200))
    choked.settle()
    assert choked.fight(90, goal=POST, stance=Stance.HOLD, until=lambda: zealot.shields < 55)


def test_a_choke_that_is_behind_the_post_is_not_held(choked):
    assert choked.field.lines.at(POST, at(400))
    assert not choked.field.lines.at(POST, at(-500))


def bury_a_mine(ring):
    (mine,) = ring.enemy.add(U.SPIDER_MINE, at())
    ring.deaf = True
    ring.play(1)
    return mine, lambda: setattr(ring.known(mine), "burrowed", True)


def test_zerglings_wait_a_while_for_a_hydralisk_to_shoot_a_mine(ring):
    (ling,) = ring.bot.add(U.ZERGLING, at(-150))
    (hydra,) = ring.bot.add(U.HYDRALISK, at(-200))
    mine, buried = bury_a_mine(ring)
    ring.fight(8, goal=at(400), before=buried)
    assert {order.unit for order in ring.sent if order.target == mine.id} == {hydra.id}
    assert set(sent_to(ring, ling)) <= {Action.STOP}
    ring.fight(LONGEST_WAIT, goal=at(400), before=buried)
    assert Action.ATTACK_UNIT in sent_to(ring, ling)


def test_with_no_hydralisk_one_zergling_goes_for_a_mine_alone(ring):
    first, *_ = (ring.bot.add(U.ZERGLING, at(x))[0] for x in (-140, -150, -160))
    _, buried = bury_a_mine(ring)
    ring.fight(8, goal=at(400), before=buried)
    assert {order.unit for order in ring.sent if order.action != Action.STOP} == {first.id}


@pytest.mark.parametrize(("kind", "apart"), [(U.DARK_TEMPLAR, 60), (U.LURKER, 180)])
@pytest.mark.parametrize("detected", [False, True])
def test_a_unit_leaves_an_enemy_that_it_cannot_see(ring, kind, apart, detected):
    (ling,) = ring.bot.add(U.ZERGLING, at(-apart))
    (enemy,) = ring.enemy.add(kind, at())
    ring.deaf = True
    ring.play(1)
    ring.fight(24, before=lambda: setattr(ring.known(enemy), "detected", detected))
    assert any(o.x < ling.position[0] - TILE for o in ring.orders(Action.MOVE)) != detected


@pytest.mark.parametrize(("energy", "waits"), [(120, True), (20, False)])
def test_zerglings_wait_for_a_defiler_that_has_a_swarm(ring, energy, waits):
    (ling,) = ring.bot.add(U.ZERGLING, at(-340))
    (defiler,) = ring.bot.add(U.DEFILER, at(-760))
    ring.enemy.add(U.MARINE, at())
    ring.settle()
    ring.fight(40, before=lambda: ring.row(defiler).__setitem__("energy", energy))
    assert (ling.position[0] < at(-200)[0]) == waits


def swarm_at(ring, point):
    ring.field.update = lambda: setattr(ring.field, "swarms", [point])


@pytest.mark.parametrize("kind", [U.HYDRALISK, U.LURKER])
def test_a_unit_goes_under_a_swarm_to_fight(ring, kind):
    (unit,) = ring.bot.add(kind, at(-130, -60))
    ring.enemy.add(U.MARINE, at())
    swarm_at(ring, at(-130, 80))
    ring.deaf = True
    ring.play(1)
    ring.fight(4)
    assert ring.last_point(unit) == at(-130, 80)


@pytest.mark.parametrize("covered", [True, False])
def test_a_hurt_hydralisk_stands_its_ground_under_a_swarm(ring, covered):
    hurt, *_ = line(ring.bot, U.HYDRALISK, -100, 3)
    hurt.hp = 5
    (marine,) = ring.enemy.add(U.MARINE, at())
    swarm_at(ring, at(-100) if covered else at(900))
    ring.deaf = True
    ring.play(1)

    def aim():
        ring.known(marine).order_target = hurt.id
        ring.row(hurt)["isUnderDarkSwarm"] = covered

    ring.fight(4, before=aim)
    assert (Action.MOVE in sent_to(ring, hurt)) != covered


def test_a_hydralisk_does_not_shoot_into_a_swarm_while_there_is_another_target(ring):
    (hydra,) = ring.bot.add(U.HYDRALISK, at(-100))
    (sheltered,), (exposed,) = ring.enemy.add(U.MEDIC, at()), ring.enemy.add(U.MEDIC, at(120))
    ring.settle()
    ring.row(sheltered)["isUnderDarkSwarm"] = True
    targets = Targets([ring.known(hydra)], ring.world.units.visible_enemies, ring.chase)
    assert targets.target(ring.known(hydra)).id == exposed.id


@pytest.mark.parametrize(
    ("apart", "detector", "holds"), [(190, False, True), (90, False, False), (190, True, False)]
)
def test_a_hidden_lurker_lets_a_crowd_come_well_into_range(ring, apart, detector, holds):
    (lurker,) = ring.bot.add(U.LURKER, at(-apart))
    marines = line(ring.enemy, U.MARINE, 0, 4)
    if detector:
        ring.enemy.add(U.SCIENCE_VESSEL, at(40))
    ring.deaf = True
    ring.play(1)

    def come():
        ring.known(lurker).burrowed = True
        for marine in marines:
            ring.known(marine).velocity = (-4, 0)

    ring.fight(16, before=come)
    sent = sent_to(ring, lurker)
    assert (sent.count(Action.STOP) >= 12) == holds
    assert (Action.ATTACK_UNIT in sent) != holds
