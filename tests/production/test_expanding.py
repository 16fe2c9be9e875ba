"""Sites that are blocked, empty or beyond danger, on the practice engine."""

from math import dist

import pytest

from bot.bwapi.ids import Order
from bot.bwapi.ids import UnitType as U
from bot.production.blockades import EXPIRY
from bot.production.builders import REFUSALS_AT_EXPANSION
from bot.production.items import Make, Place
from bot.rules.geometry import towards
from bot.rules.recipes import recipe_for
from tests.production.workshop import Workshop


@pytest.fixture
def shop():
    shop = Workshop(drones=8, minerals=300)
    shop.natural, shop.sites = shop.world.territory.natural, shop.production.construction.sites
    return shop


def bury_on_natural(shop):
    (zergling,) = shop.enemy.add(U.ZERGLING, shop.natural.center)
    zergling.burrowed = True
    zergling.give(Order.BURROWED)
    return zergling


def empty(shop, base, leaving=0):
    ids = {patch.id for patch in base.minerals}
    for patch in [unit for unit in shop.engine._state.units if unit.id in ids]:
        patch.resources = leaving
        shop.engine._state.note(patch)
        if not leaving:
            shop.engine._state.kill(patch)


def test_no_order_is_given_on_top_of_a_pylon_and_another_base_is_taken(shop):
    shop.enemy.add(U.PYLON, shop.natural.center)
    shop.queue(U.HATCHERY)
    shop.until(lambda: shop.sites.blocked)
    assert shop.sites.blocked == [shop.natural.center]
    shop.until(lambda: len(shop.world.territory.halls) == 2)
    assert shop.natural not in shop.world.territory.halls
    assert not shop.engine.refused


def test_a_site_that_is_cleared_in_time_is_taken_after_all(shop):
    pylon = shop.enemy.add(U.PYLON, shop.natural.center)
    shop.queue(U.HATCHERY)
    shop.until(lambda: shop.sites.blocked)
    shop.run(100)
    shop.bot.add(U.OVERLORD, shop.natural.center)
    shop.enemy.remove(pylon)
    shop.until(lambda: not shop.sites.blocked, 60)
    shop.until(lambda: shop.natural in shop.world.territory.halls, 600)


def test_a_burrowed_unit_is_suspected_until_an_overlord_sees_the_site_free(shop):
    zergling = bury_on_natural(shop)
    shop.queue(U.HATCHERY)
    shop.until(lambda: shop.sites.blocked)
    shop.run(100)
    shop.bot.add(U.OVERLORD, shop.natural.center)
    shop.run(60)
    assert shop.sites.blocked == [shop.natural.center]
    assert shop.engine.refused["build"] == REFUSALS_AT_EXPANSION
    shop.enemy.remove([zergling])
    shop.until(lambda: shop.natural in shop.world.territory.halls, 600)


def test_a_suspicion_that_nobody_looks_into_expires(shop):
    shop.sites.expansions.blockades.note(shop.natural, "refused", hidden=True)
    shop.run(48)
    assert shop.sites.blocked
    shop.engine._state.frame += EXPIRY
    shop.run(24)
    assert not shop.sites.blocked


@pytest.mark.parametrize("leaving", [0, 16])
def test_no_hatchery_is_begun_at_a_base_that_was_mined_out_in_the_fog(shop, leaving):
    shop.bot.add(U.HATCHERY, shop.natural.center)
    shop.run(24)
    third = shop.sites.base_for(Make(recipe_for(U.HATCHERY)))
    empty(shop, third, leaving)
    shop.queue(U.HATCHERY)
    shop.until(lambda: len(shop.world.territory.halls) == 3)
    assert third not in shop.world.territory.halls
    assert shop.logged("construction.abandoned", "reason") == ["the base is mined out"]
    assert not shop.logged("construction.cancelled")


def test_a_hatchery_is_cancelled_when_its_base_proves_empty(shop):
    shop.queue(U.HATCHERY)
    shop.until(lambda: shop.natural in shop.world.territory.halls)
    empty(shop, shop.natural)
    shop.bot.add(U.OVERLORD, shop.natural.mineral_line)
    shop.until(lambda: shop.count(U.HATCHERY) == 1, 100)
    assert shop.count(U.DRONE) == 8


def guard(shop, point):
    """A cannon that an overlord has seen, and has left in time."""
    cannon = shop.enemy.add(U.PHOTON_CANNON, point)
    watcher = shop.bot.add(U.OVERLORD, point)
    shop.run(2)
    shop.bot.remove(watcher)
    shop.run(12)
    return cannon


def far_base(shop):
    """Across the open middle, with the point half way there."""
    terrain = shop.world.terrain
    bases = [b for b in terrain.bases if not b.is_start and b.geysers]
    base = max(bases, key=lambda base: dist(base.center, shop.bot.main))
    way = terrain.distance(shop.natural.center, base.center)
    return base, terrain.waypoint(shop.natural.center, base.center, way / 2)


def unhurt(shop):
    return all(drone.health == 1 for drone in shop.world.units.mine(U.DRONE))


def test_a_builder_waits_while_the_ramp_is_held(shop):
    ramp = shop.world.terrain.entrance(shop.world.territory.start).center
    shop.queue(U.HATCHERY)
    shop.until(lambda: shop.production.construction.jobs)
    (marine,) = shop.enemy.add(U.MARINE, ramp)
    marine.give(Order.HOLD_POSITION)
    shop.bot.add(U.OVERLORD, towards(ramp, shop.bot.main, 260))
    shop.run(400)
    assert shop.logged("construction.abandoned", "reason") == ["there is no safe way to the site"]
    assert unhurt(shop) and shop.count(U.DRONE) == 8
    shop.enemy.remove([marine])
    shop.until(lambda: shop.natural in shop.world.territory.halls, 600)


def test_no_builder_follows_one_that_has_just_died_in_the_fog(shop):
    shop.bot.add(U.HATCHERY, shop.natural.center)
    shop.queue(Make(recipe_for(U.HATCHERY), Place.HIDDEN))
    jobs = shop.production.construction.jobs
    shop.until(lambda: jobs)
    drone, gate = jobs[0].drone, shop.world.terrain.entrance(shop.natural).center
    shop.until(lambda: dist(drone.pos, gate) < 100)
    shop.bot.remove([shop.in_engine(drone)])
    shop.run(24)
    shop.queue(U.HATCHERY, place=Place.HIDDEN)
    shop.run(200)
    assert shop.logged("production.started") == ["hatchery @ hidden"]


def test_a_builder_goes_round_a_cannon_in_the_open(shop):
    base, middle = far_base(shop)
    shop.bot.add(U.HATCHERY, base.center)
    guard(shop, middle)
    shop.queue(Make(recipe_for(U.CREEP_COLONY), near=base.tile, step=0))
    shop.until(lambda: shop.production.construction.jobs)
    shop.until(lambda: shop.count(U.CREEP_COLONY) or not unhurt(shop))
    assert unhurt(shop) and not shop.logged("construction.abandoned")


def test_transferred_drones_go_round_a_cannon_in_the_open(shop):
    base, middle = far_base(shop)
    guard(shop, middle)
    shop.bot.add(U.HATCHERY, base.center)
    shop.bot.add(U.DRONE, count=14)

    def arrived():
        return sum(dist(d.pos, base.center) < 200 for d in shop.world.units.mine(U.DRONE))

    shop.until(lambda: arrived() >= 3 or not unhurt(shop))
    assert unhurt(shop)


def test_drones_turn_back_and_stay_home_while_the_only_way_is_held(shop):
    base, _ = far_base(shop)
    shop.bot.add(U.HATCHERY, base.center)
    shop.bot.add(U.DRONE, count=14)
    shop.until(lambda: any(post.base is base for post in shop.staffing.posts.values()))
    guard(shop, shop.world.terrain.entrance(shop.natural).center)
    shop.run(400)
    assert {post.base for post in shop.staffing.posts.values()} == {shop.world.territory.start}
    assert unhurt(shop) and len(shop.staffing.posts) == 22


def test_a_lurker_beside_the_natural_gets_the_site_listed_for_clearing(shop):
    x, y = shop.natural.center
    shop.bot.add(U.OVERLORD, (x + 150, y))
    [lurker] = shop.enemy.add(U.LURKER, (x + 150, y))
    lurker.burrowed = True
    shop.until(lambda: shop.sites.blocked == [shop.natural.center], 100)
