"""The whole bot, with spells written into the block, since the practice engine has none."""

from math import dist

import pytest

from bot.bwapi.ids import BulletType, Order, Race
from bot.bwapi.ids import UnitType as U
from bot.production.items import Make
from bot.rules.clock import SECOND
from bot.rules.geometry import centroid
from bot.rules.recipes import recipe_for
from tests.rehearsal import Rehearsal

STORM, NUKE = 48, 256


@pytest.fixture
def game():
    game = Rehearsal(combat={"attack": False})
    game.play(5 * SECOND)
    return game


def storm(game, point, on=True):
    game.world.enemy_race = Race.PROTOSS  # the idle partner is a Terran
    bullet = game.engine.block["bullets"][0]
    bullet["exists"], bullet["type"] = on, BulletType.PSIONIC_STORM
    bullet["positionX"], bullet["positionY"] = point


def nuke(game, point):
    game.engine.block["nukeDotCount"] = point is not None
    game.engine.block["nukeDots"][0] = point or (0, 0)


def irradiate(game, unit, frames, each=lambda: None):
    for _ in range(frames):
        game.engine.block["units"][unit.id]["irradiateTimer"] = 50
        game.play(1)
        each()


def nearest(units, point):
    return min(dist(unit.position, point) for unit in units)


def at_rest(game, unit):
    """Where it has settled, so that nothing but a spell would move it."""
    for _ in range(20):
        point = unit.position
        if not game.play(5 * SECOND, lambda at=point: unit.position != at):
            return point
        game.play(5 * SECOND)
    raise AssertionError("it never stands still")


def mines_again(game):
    before = game.world.game.me.gathered_minerals
    return game.play(20 * SECOND, lambda: game.world.game.me.gathered_minerals > before + 16)


def test_miners_leave_a_storm_stay_out_and_go_back_to_work(game):
    drones = game.bot.units(U.DRONE)
    point = drones[0].position
    storm(game, point)
    game.play(40)
    assert not game.play(100, lambda: nearest(drones, point) < STORM + 12)
    storm(game, point, on=False)
    assert mines_again(game)


@pytest.mark.parametrize("kind", [U.OVERLORD, U.ULTRALISK, U.DEFILER, U.LURKER, U.MUTALISK])
def test_every_kind_of_unit_leaves_a_storm(game, kind):
    game.show(U.STARPORT, game.enemy.natural)  # which keeps overlords at home
    (unit,) = game.bot.add(kind, game.outside(100))
    point = at_rest(game, unit)
    storm(game, point)
    assert game.play(5 * SECOND, lambda: dist(unit.position, point) > STORM + 25)


def test_a_scout_does_not_walk_through_a_storm():
    game = Rehearsal("protoss")
    game.bot.add(U.DRONE, count=10)
    assert game.play(500, lambda: game.logged("scout.sent"))
    game.play(10 * SECOND)
    scout = max(game.bot.units(U.DRONE), key=lambda drone: dist(drone.position, game.bot.main))
    (x, y), (vx, vy) = scout.position, game.world.units.get(scout.id).velocity
    point = int(x + 30 * vx), int(y + 30 * vy)
    storm(game, point)
    assert not game.play(70, lambda: dist(scout.position, point) < STORM + 12)
    storm(game, point, on=False)
    assert game.play(100, lambda: dist(scout.position, (x, y)) > 300)


def test_a_builder_waits_for_a_storm_on_its_site_to_pass(game):
    game.bot.set_bank(300)
    game.brain.production.queue.put_first(Make(recipe_for(U.HATCHERY)), "test")
    jobs = game.brain.production.construction.jobs
    assert game.play(1000, lambda: jobs and jobs[0].drone.order == Order.PLACE_BUILDING)
    drone, site = jobs[0].drone, jobs[0].center
    storm(game, site)
    assert not game.play(70, lambda: dist(drone.pos, site) < 20)
    storm(game, site, on=False)
    assert game.play(200, lambda: len(game.bot.units(U.HATCHERY)) == 2)


def test_every_spell_is_looked_for_while_the_race_is_unknown(game):
    storm(game, game.outside(100))
    nuke(game, game.outside(600))
    game.world.enemy_race = Race.UNKNOWN
    irradiate(game, game.bot.units(U.DRONE)[0], 8)
    assert len({hazard.spell for hazard in game.world.hazards.active}) == 3


def test_a_caster_of_another_race_is_heeded(game):
    storm(game, game.outside(100))
    game.world.enemy_race = Race.ZERG
    game.play(8)
    assert not game.world.hazards.active
    game.show(U.HIGH_TEMPLAR, game.enemy.natural)
    game.play(8)
    assert game.world.hazards.active


def test_drones_leave_a_nuke_and_stay_away_while_it_falls(game):
    drones = game.bot.units(U.DRONE)
    point = tuple(map(int, game.world.territory.main.mineral_line))
    nuke(game, point)
    game.play(10 * SECOND)
    nuke(game, None)
    assert not game.play(3 * SECOND, lambda: nearest(drones, point) < NUKE + 12)
    assert mines_again(game)


def test_an_irradiated_overlord_and_the_drones_part(game):
    drones = game.bot.units(U.DRONE)
    start = centroid([drone.position for drone in drones])
    (overlord,) = game.bot.add(U.OVERLORD, start)
    irradiate(game, overlord, 2 * SECOND)
    gaps = []
    irradiate(game, overlord, 15 * SECOND, lambda: gaps.append(nearest(drones, overlord.position)))
    assert min(gaps) > 60
    assert dist(overlord.position, start) > 128


def test_an_irradiated_drone_leaves_the_rest_to_mine(game):
    victim, *rest = game.bot.units(U.DRONE)
    irradiate(game, victim, 4 * SECOND)
    before, gaps = game.world.game.me.gathered_minerals, []
    irradiate(game, victim, 15 * SECOND, lambda: gaps.append(nearest(rest, victim.position)))
    assert min(gaps) > 60
    assert game.world.game.me.gathered_minerals > before


@pytest.mark.parametrize("kind", [U.HYDRALISK, U.MUTALISK, U.DEFILER])
def test_an_irradiated_soldier_keeps_away_from_its_squad(game, kind):
    victim, *rest = game.bot.add(kind, game.outside(100), 6)
    game.play(20 * SECOND)
    irradiate(game, victim, 2 * SECOND)
    gaps = []
    irradiate(game, victim, 15 * SECOND, lambda: gaps.append(nearest(rest, victim.position)))
    assert min(gaps) > 64


def test_an_irradiated_soldier_takes_it_to_the_enemy(game):
    victim, *_ = game.bot.add(U.MUTALISK, game.outside(100), 6)
    x, y = at_rest(game, victim)
    (marine,) = game.show(U.MARINE, (x, y - 10 * 32))
    gaps = []
    irradiate(game, victim, 3 * SECOND, lambda: gaps.append(nearest([marine], victim.position)))
    assert min(gaps) < 4 * 32


def test_drones_run_from_an_enemy_that_is_irradiated(game):
    drones = game.bot.units(U.DRONE)
    (vessel,) = game.enemy.add(U.SCIENCE_VESSEL, drones[0].position)
    irradiate(game, vessel, 2 * SECOND)
    gaps = []
    irradiate(game, vessel, 5 * SECOND, lambda: gaps.append(nearest(drones, vessel.position)))
    assert min(gaps) > 64


def test_soldiers_step_out_of_a_disruption_web(game):
    (hydralisk,) = game.bot.add(U.HYDRALISK, game.outside(100))
    game.show(U.CORSAIR, game.enemy.main)
    state, point = game.engine._state, at_rest(game, hydralisk)
    state.spawn(state.neutral, U.DISRUPTION_WEB, point)
    assert game.play(3 * SECOND, lambda: dist(hydralisk.position, point) > 80)
