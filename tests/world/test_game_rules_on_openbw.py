"""The engine does what the world and the estimate take it to."""

import pytest

from bot.bwapi.ids import Action, Order, Tech, Upgrade
from bot.bwapi.ids import UnitType as U
from bot.combat.chase import Chase
from bot.combat.targeting import Targets
from bot.control.gate import Gate
from bot.control.roster import Roster
from bot.production.producers import Producers
from bot.rules.profile import LURKER_BURROW_FRAMES, LURKER_UNBURROW_FRAMES
from bot.rules.recipes import LARVA_FRAMES, recipe_for
from bot.world.fight import estimate
from tests.on_openbw import ARENAS, THEM, US, Placed, needs_openbw, staged

pytestmark = needs_openbw

STORM, STASIS, ARCHON_WARP = 19, 22, 23
HERE, THERE, YONDER = (arena.at for arena in ARENAS[3:6])


def row(owner, kind, place, x, count, pitch=40):
    return [Placed(owner, kind, place(x, pitch * (i - count // 2)), 100) for i in range(count)]


def life(unit):
    return unit.hp + unit.shields if unit.visible else 0


def unhurt(unit):
    return life(unit) == unit.spec.hp + unit.spec.shields


@pytest.mark.parametrize("detector", [U.OBSERVER, U.OVERLORD, None])
def test_an_observer_or_an_overlord_shows_a_lurker_to_dragoons(detector):
    units = row(US, U.LURKER, HERE, 0, 1) + row(THEM, U.DRAGOON, HERE, 600, 3)
    with staged(units + (row(THEM, detector, HERE, 200, 1) if detector else [])) as stage:
        [lurker] = stage.own(US, U.LURKER)
        stage.order(lurker, Action.BURROW)
        stage.play(80)
        for dragoon in stage.own(THEM, U.DRAGOON):
            stage.order(dragoon, Action.ATTACK_MOVE, at=HERE(0, 0))
        stage.play(250)
        assert unhurt(lurker) == (detector is None)


def test_static_defence_fires_once_a_cooldown():
    units = row(US, U.SUNKEN_COLONY, HERE, 0, 1) + row(THEM, U.ZEALOT, HERE, 320, 3)
    units += row(US, U.HYDRALISK, THERE, -400, 8) + row(THEM, U.PHOTON_CANNON, THERE, 0, 3, 64)
    units += row(THEM, U.PYLON, THERE, 128, 1)
    upgrades = {Upgrade.GROOVED_SPINES: 1, Upgrade.MUSCULAR_AUGMENTS: 1}
    with staged(units, (upgrades, {})) as stage:
        for zealot in stage.own(THEM, U.ZEALOT):
            stage.order(zealot, Action.ATTACK_MOVE, at=HERE(0, 0))
        for hydralisk in stage.own(US, U.HYDRALISK):
            stage.order(hydralisk, Action.ATTACK_MOVE, at=THERE(0, 0))
        stage.play(700)
        assert not stage.own(US, U.SUNKEN_COLONY)
        assert len(stage.own(THEM, U.ZEALOT)) >= 2
        assert stage.own(US, U.HYDRALISK)
        assert not stage.own(THEM, U.PHOTON_CANNON)


@pytest.mark.parametrize("watched", [True, False])
def test_a_merge_leaves_one_archon_and_no_kill(watched):
    units = row(THEM, U.HIGH_TEMPLAR, HERE, 0, 2) + row(US, U.QUEEN, HERE, -250, 1)
    with staged(units) as stage:
        [queen], templar = stage.own(US, U.QUEEN), stage.own(THEM, U.HIGH_TEMPLAR)
        assert stage.play(120, lambda: len(stage.world.enemy.soldiers()) == 2) is not None
        if not watched:
            stage.order(queen, Action.MOVE, at=HERE(-800, 0))
            stage.play(250)
            assert not stage.world.units.visible_enemies
        for one, other in (templar, templar[::-1]):
            stage.order(one, Action.USE_TECH_UNIT, other, extra=ARCHON_WARP)
        stage.play(100)
        stage.order(queen, Action.MOVE, at=HERE(-250, 0))
        stage.play(150)
        assert [unit.type for unit in stage.world.enemy.soldiers()] == [U.ARCHON]
        assert stage.world.army_killed == 0


def test_a_swarm_covers_units_from_shots_and_workers_but_covers_no_building():
    units = row(US, U.DEFILER, HERE, -280, 1) + row(US, U.HYDRALISK, HERE, -130, 1)
    units += [Placed(THEM, U.PHOTON_CANNON, HERE(0, -32)), Placed(THEM, U.MEDIC, HERE(0, 32))]
    with staged([*units, Placed(US, U.DRONE, HERE(-60, 32))]) as stage:
        stage.make_peace()
        stage.play(10)
        [defiler], [hydralisk], [drone] = (
            stage.own(US, k) for k in (U.DEFILER, U.HYDRALISK, U.DRONE)
        )
        stage.order(defiler, Action.USE_TECH_POSITION, at=HERE(0, 0), extra=Tech.DARK_SWARM)
        stage.play(120)
        for shooter, kind in ((hydralisk, U.MEDIC), (drone, U.MEDIC), (hydralisk, U.PHOTON_CANNON)):
            target = stage.seen_by(US, stage.own(THEM, kind)[0])
            before = life(target)
            stage.order(shooter, Action.ATTACK_UNIT, target)
            assert stage.play(60, lambda: shooter.cooldown) is not None  # noqa: B023
            stage.play(100)
            assert stage.world.game.units[target.id]["isUnderDarkSwarm"]
            assert (life(target) >= before) == target.under_swarm == (kind == U.MEDIC)


def test_a_lurker_must_come_up_to_walk_and_burrow_to_fire():
    with staged(row(US, U.LURKER, HERE, 0, 1) + row(THEM, U.SUPPLY_DEPOT, HERE, 176, 1)) as stage:
        [lurker], latency = stage.own(US, U.LURKER), stage.world.latency
        stage.play(110)
        start = lurker.pos
        stage.order(lurker, Action.BURROW)
        assert stage.play(99, lambda: lurker.burrowed and lurker.order != Order.BURROWING)
        down = stage.world.frame - 110 - latency
        stage.order(lurker, Action.MOVE, at=HERE(-300, 0))
        stage.play(60)
        assert lurker.pos == start
        stage.order(lurker, Action.STOP)
        stage.play(60)
        stage.order(lurker, Action.UNBURROW)
        up = stage.play(99, lambda: not lurker.burrowed and lurker.order != Order.UNBURROWING)
        assert (down, up - latency) == pytest.approx(
            (LURKER_BURROW_FRAMES, LURKER_UNBURROW_FRAMES), abs=9
        )


def test_an_unpowered_cannon_and_a_tank_that_is_touched_do_not_fire_but_a_templar_storms():
    units = row(THEM, U.PHOTON_CANNON, HERE, 0, 1) + row(US, U.ZERGLING, HERE, -100, 1)
    units += row(THEM, U.SIEGED_TANK, THERE, 0, 1) + row(US, U.ZERGLING, THERE, -30, 1)
    units += row(THEM, U.HIGH_TEMPLAR, YONDER, 0, 1) + row(US, U.OVERLORD, YONDER, -280, 1)
    with staged(units) as stage:
        world, [overlord] = stage.world, stage.own(US, U.OVERLORD)
        stage.play(120)
        for zergling in stage.own(US, U.ZERGLING):
            assert unhurt(zergling)
            assert world.threat.at(zergling.pos, air=False) == 0
        assert world.threat.at(overlord.pos, air=True) > 0
        [templar] = stage.own(THEM, U.HIGH_TEMPLAR)
        stage.order(templar, Action.USE_TECH_POSITION, at=overlord.pos, extra=STORM)
        stage.play(100)
        assert overlord.spec.hp - overlord.hp == pytest.approx(112, abs=3)


def test_a_unit_in_stasis_is_no_target_and_no_threat():
    units = row(THEM, U.ZEALOT, HERE, 0, 1) + row(THEM, U.ARBITER, HERE, 280, 1)
    with staged(units + row(US, U.HYDRALISK, HERE, -500, 1)) as stage:
        world, [hydralisk], [arbiter] = (
            stage.world,
            stage.own(US, U.HYDRALISK),
            stage.own(THEM, U.ARBITER),
        )
        stage.order(arbiter, Action.USE_TECH_POSITION, at=HERE(0, 0), extra=STASIS)
        stage.play(100)
        stage.order(hydralisk, Action.MOVE, at=HERE(-120, 0))
        stage.play(130)
        [zealot] = world.units.theirs(U.ZEALOT)
        targets = Targets([hydralisk], [zealot], Chase(world, Gate(world), "hybrid"))
        assert zealot.visible and zealot.detected
        assert targets.target(hydralisk) is targets.threat(hydralisk) is None
        assert estimate([hydralisk], [zealot], world.terrain).lost == 0


def test_a_full_hatcherys_next_larva_comes_a_whole_cycle_after_one_is_used():
    units = [Placed(US, U.HATCHERY, HERE(0, 16)), Placed(US, U.OVERLORD, HERE(0, 0))]
    with staged(units, minerals=50) as stage:
        world = stage.world
        producers = Producers(world, Gate(world), Roster())
        stage.play(3 * LARVA_FRAMES + 200)
        *there, said = producers.free_in(recipe_for(U.DRONE))[:4]
        larvae = stage.own(US, U.LARVA)
        stage.order(larvae[0], Action.MORPH, extra=U.DRONE)
        came = stage.play(500, lambda: set(stage.own(US, U.LARVA)) - set(larvae))
        assert there == [0, 0, 0]
        assert came == pytest.approx(said, abs=12)
