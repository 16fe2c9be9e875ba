from math import dist

import pytest

from bot.bwapi.ids import Order, Tech, Upgrade
from bot.bwapi.ids import UnitType as U
from bot.combat.evacuation import PASSABLE
from bot.production.items import Make, Place
from bot.rules.geometry import TILE, towards
from bot.rules.recipes import recipe_for
from bot.world.hiding import HIDING_FRAMES, can_hide
from bot.world.threat import Threat
from bot.world.unit import nearest
from tests.combat.field import Field
from tests.rehearsal import Rehearsal


def destinations(game):
    game.think(2).brain._overlords.update()
    gate = game.brain.gate
    return [gate.destination(o) or o.pos for o in game.world.units.mine(U.OVERLORD)]


@pytest.mark.parametrize(
    ("fast", "corsairs", "goes"), [(True, 0, True), (False, 0, False), (True, 8, False)]
)
def test_an_overlord_follows_the_army_out_only_if_it_is_fast_and_covered(fast, corsairs, goes):
    game = Field()
    if fast:
        game.bot.grant(recipe_for(Upgrade.PNEUMATIZED_CARAPACE))
    army = game.outside(1400)
    game.bot.add(U.HYDRALISK, army, 7)
    game.show(U.DARK_TEMPLAR, game.enemy.main)
    game.enemy.add(U.CORSAIR, game.enemy.main, corsairs)
    game.think().world.enemy.update()
    assert any(dist(place, army) < 5 * TILE for place in destinations(game)) == goes


def test_no_overlord_is_sent_out_after_one_was_lost_there():
    game = Field()
    game.bot.grant(recipe_for(Upgrade.PNEUMATIZED_CARAPACE))
    army = game.outside(1400)
    game.bot.add(U.HYDRALISK, army, 7)
    escort = game.bot.add(U.OVERLORD, army)
    game.show(U.DARK_TEMPLAR, game.enemy.main)
    game.think().world.enemy.update()
    assert any(dist(place, army) < 5 * TILE for place in destinations(game))
    game.bot.remove(escort)
    assert not any(dist(place, army) < 9 * TILE for place in destinations(game.think(8)))


def test_hunted_overlords_spread_round_a_spore():
    game = Field()
    [spore] = game.bot.add(U.SPORE_COLONY, game.bot.natural)
    game.show(U.CORSAIR, game.enemy.main, 3)
    places = destinations(game)
    assert all(dist(place, spore.position) < 4 * TILE for place in places)
    assert len(set(places)) > 3


@pytest.mark.parametrize(("detector", "hides"), [(False, True), (True, False)])
def test_drones_burrow_under_a_raid_unless_they_would_be_seen(detector, hides):
    game = Field()
    game.bot.grant(recipe_for(Tech.BURROWING))
    game.play(30)
    line = game.world.territory.start.mineral_line
    raiders = game.enemy.add(U.VULTURE, towards(line, game.bot.main, 40))
    raiders += game.enemy.add(U.SCIENCE_VESSEL, line, detector)
    drones = game.bot.units(U.DRONE)
    assert game.play(40, lambda: any(drone.burrowed for drone in drones)) == hides
    game.enemy.remove(raiders)
    assert game.play(90, lambda: not any(d.burrowed or d.order == Order.BURROWING for d in drones))


@pytest.mark.parametrize("spore", [False, True])
def test_drones_leave_a_flock_for_a_base_that_has_a_spore(spore):
    game = Field()
    natural = game.world.territory.natural
    game.bot.add(U.SPORE_COLONY, natural.mineral_line, spore)
    game.play(20)
    start = game.world.territory.start
    game.show(U.MUTALISK, towards(start.center, start.mineral_line, -250), 4)
    game.play(12)
    called = [d for d in game.world.units.mine(U.DRONE) if d in game.commander._militia._called]
    assert (len(called) > 6) == spore


def test_drones_leave_an_outlying_base_before_an_army_is_in_it_and_do_not_turn_back():
    game = Field()
    base = game.third()
    drones = game.bot.add(U.DRONE, base.mineral_line, 6)
    game.play(30)
    outside = game.world.terrain.waypoint(base.center, game.enemy.main, 15 * TILE)
    army = game.show(U.ZEALOT, outside, 8)
    game.play(10)
    game.enemy.remove(army)
    assert game.play(200, lambda: all(dist(d.position, base.center) > 13 * TILE for d in drones))


def test_drones_that_are_shut_in_run_through_the_army_once_it_is_among_them(monkeypatch):
    game = Field()
    base = game.third()
    drones = game.bot.add(U.DRONE, base.mineral_line, 6)
    game.play(30)
    monkeypatch.setattr(Threat, "on_the_way", lambda *_, **__: 2 * PASSABLE)
    army = game.show(U.ZEALOT, base.mineral_line, 4)
    game.play(10)
    game.enemy.remove(army)
    assert game.play(200, lambda: all(dist(d.position, base.center) > 13 * TILE for d in drones))


def test_a_drone_that_burrows_after_its_danger_has_passed_comes_up_again():
    game = Field()
    game.bot.grant(recipe_for(Tech.BURROWING))
    game.play(30)
    drone = game.world.units.mine(U.DRONE)[0]
    game.brain.gate.burrow(drone)
    game.brain.gate.flush()
    game.engine.step()
    assert game.play(40, lambda: drone.burrowed)
    assert game.play(60, lambda: not drone.burrowed)


@pytest.mark.parametrize("builder", [False, True])
def test_a_drone_that_is_hunted_on_the_road_burrows(builder):
    game = Field()
    game.bot.grant(recipe_for(Tech.BURROWING))
    game.play(30)
    if builder:
        game.bot.set_bank(1000)
        construction = game.brain.production.construction
        game.brain.production.queue.add(Make(recipe_for(U.HATCHERY), Place.HIDDEN), "asked for")
        assert game.play(90, lambda: any(job.expands for job in construction.jobs))
        drone = next(job.drone for job in construction.jobs if job.expands)
        halls = game.world.territory.halls
        assert game.play(900, lambda: all(dist(drone.pos, b.center) > 20 * TILE for b in halls))
        place = drone.pos
    else:
        place = game.outside(30 * TILE)
        (drone,) = game.bot.add(U.DRONE, place)
    game.enemy.add(U.VULTURE, towards(place, game.enemy.main, 6 * TILE))
    assert game.play(40, lambda: drone.burrowed)


def test_a_drone_comes_up_once_a_lurker_has_long_been_out_of_sight():
    game = Field()
    game.bot.grant(recipe_for(Tech.BURROWING))
    place = game.outside(30 * TILE)
    game.show(U.LURKER, place)
    game.bot.add(U.DRONE, towards(place, game.bot.natural, 6 * TILE))
    game.play(2)
    world = game.world
    (lurker,), drone = world.units.theirs(U.LURKER), nearest(world.units.mine(U.DRONE), place)
    lurker.visible, lurker.burrowed = False, True
    assert can_hide(world, drone)
    lurker.last_seen -= HIDING_FRAMES
    assert not can_hide(world, drone)


def test_soldiers_at_their_post_make_room_for_a_sunken():
    game = Rehearsal(combat={"attack": False}).knowing_the_enemys_start()
    game.establish()
    game.bot.set_bank(minerals=75)
    jobs = game.brain.production.construction.jobs
    game.brain.production.queue.add(Make(recipe_for(U.CREEP_COLONY), Place.FRONT), "a test")
    assert game.play(100, until=lambda: jobs)
    site = jobs[0].site
    game.brain.commander._briefing.points.update = lambda *armies: None
    game.brain.commander._briefing.points.rally = site.center
    soldiers = game.bot.add(U.HYDRALISK, site.center, 3)
    assert game.play(900, until=lambda: game.bot.units(U.CREEP_COLONY))
    assert dist(game.bot.units(U.CREEP_COLONY)[0].position, site.center) < 1
    assert all(dist(soldier.position, site.center) > 40 for soldier in soldiers)
