import pytest

from bot.bwapi.ids import Action
from bot.bwapi.ids import UnitType as U
from bot.combat.micro.scene import LONGEST_WAIT
from bot.combat.targeting import Targets
from bot.rules.geometry import TILE
from tests.ring import Ring, at, line

POST = at(-7 * TILE)


@pytest.fixture
def ring():
    ring = Ring()
    ring.bot.add(U.OVERLORD, at(0, -100))
    return ring


def sent_to(ring, unit):
    return [order.action for order in ring.sent if order.unit == unit.id]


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


@pytest.mark.parametrize(("cannon_behind", "hit"), [(200, True), (40, False)])
def test_hydralisks_that_cannot_go_in_shoot_a_building_that_no_gun_covers(ring, cannon_behind, hit):
    hydralisks = line(ring.bot, U.HYDRALISK, -280, 3)
    ring.bot.add(U.OVERLORD, at(0, 220))
    (forge,) = ring.enemy.add(U.FORGE, at())
    ring.enemy.add(U.PHOTON_CANNON, at(cannon_behind, 70))
    ring.settle()
    ring.fight(160, goal=at(400), fight=False)
    assert any(order.target == forge.id for order in ring.sent) == hit
    assert all(ring.known(hydralisk).hp == 80 for hydralisk in hydralisks)
