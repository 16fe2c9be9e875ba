"""Gas steals, proxies, islands and nydus canals, on the practice engine."""

from math import dist

import pytest

from bot.bwapi.ids import UnitType as U
from bot.bwapi.ids import Upgrade
from bot.control.roster import Role
from bot.production.items import Make, Place
from bot.rules.recipes import recipe_for
from tests.production.workshop import Workshop, map_with_islands

CARRYING = (Upgrade.VENTRAL_SACS, Upgrade.PNEUMATIZED_CARAPACE)


def with_the_enemy_found(**options):
    shop = Workshop(**options)
    territory = shop.world.territory
    start = min(territory.possible_enemy_starts, key=lambda b: dist(b.center, shop.enemy.main))
    territory.possible_enemy_starts = [start]
    return shop, start


def test_a_thief_finds_the_enemy_and_its_extractor_is_not_taken_for_ours():
    shop = Workshop(drones=6, minerals=100)
    shop.queue(U.EXTRACTOR, place=Place.ENEMY)
    shop.until(lambda: shop.world.units.stolen, 4000)
    (extractor,) = shop.world.units.stolen.values()
    assert dist(extractor.pos, shop.enemy.main) < 250
    assert not shop.count(U.EXTRACTOR)
    shop.in_engine(extractor).hp = 20
    shop.until(lambda: shop.count(U.DRONE) == 6, 60)


def test_a_steal_is_dropped_at_once_if_the_geyser_is_taken():
    shop, start = with_the_enemy_found(minerals=200)
    shop.enemy.add(U.REFINERY, start.geysers[0].center)
    shop.add(U.OVERLORD, start.geysers[0].center)
    shop.queue(U.EXTRACTOR, place=Place.ENEMY)
    shop.run(12)
    assert shop.logged("queue.dropped") == ["extractor @ enemy"]


def test_no_second_thief_follows_a_dead_one():
    shop = Workshop(drones=6, minerals=200)
    shop.queue(U.EXTRACTOR, place=Place.ENEMY)
    shop.run(24)
    shop.bot.remove([shop.in_engine(shop.production.construction.jobs[0].drone)])
    shop.run(24)
    assert not shop.production.construction.jobs
    assert not shop.production.in_opening


def test_a_proxy_is_near_the_enemy_but_out_of_its_sight_and_gets_its_sunken():
    shop, start = with_the_enemy_found(drones=6, buildings=[U.SPAWNING_POOL], minerals=600)
    shop.queue(U.HATCHERY, U.CREEP_COLONY, U.SUNKEN_COLONY, place=Place.PROXY)
    shop.until(lambda: shop.count(U.SUNKEN_COLONY), 4500)
    proxy, distance = shop.production.construction.sites.proxy.base, shop.world.terrain.distance
    assert distance(proxy.center, start.center) < distance(proxy.center, shop.bot.main)
    assert min(dist(proxy.center, p) for p in (start.center, shop.enemy.natural)) > 12 * 32
    assert dist(shop.world.units.mine(U.SUNKEN_COLONY)[0].pos, proxy.center) < 200
    assert len(shop.world.territory.halls) == 1
    shop.queue(U.ZERGLING)
    shop.until(lambda: shop.world.units.mine(U.EGG))
    assert dist(shop.world.units.mine(U.EGG)[0].pos, proxy.center) < 200


def test_a_sunken_for_a_proxy_that_is_gone_is_not_built_at_home():
    shop = Workshop(buildings=[U.SPAWNING_POOL], minerals=300)
    shop.queue(U.SUNKEN_COLONY, place=Place.PROXY)
    shop.until(lambda: not shop.production.queue.items, 400)
    assert not shop.logged("production.started")


@pytest.fixture(scope="module")
def islands():
    return map_with_islands()


def test_an_island_is_cleared_and_built_on(islands):
    shop = Workshop(drones=6, minerals=300, terrain=islands)
    shop.grant(*CARRYING)
    shop.queue(U.HATCHERY, place=Place.ISLAND)
    shop.until(lambda: shop.world.territory.islands)
    assert shop.world.territory.islands[0].blockers
    assert not shop.logged("construction.abandoned")


def test_spare_drones_are_ferried_to_an_island_and_build_there(islands):
    shop = Workshop(drones=22, minerals=100, terrain=islands)
    island = shop.islands()[0]
    shop.engine._state.kill(shop.engine._state.units[island.blockers[0]])
    shop.bot.add(U.HATCHERY, island.center)
    shop.grant(*CARRYING)

    def mining_there():
        drones = shop.world.units.mine(U.DRONE)
        return [d for d in drones if dist(d.pos, island.center) < 200 and d.carrying]

    shop.until(lambda: len(mining_there()) >= 3)
    shop.queue(U.EXTRACTOR, place=Place.ISLAND)
    shop.until(lambda: shop.world.territory.extractors(island), 200)


def test_an_island_step_gets_the_research_that_it_lacks(islands):
    shop = Workshop(buildings=[U.LAIR], minerals=500, gas=200, terrain=islands)
    shop.queue(U.HATCHERY, place=Place.ISLAND)
    shop.run(48)
    assert shop.logged("production.started") == ["ventral sacs"]
    shop.until(lambda: shop.production.construction.jobs)


def test_an_island_is_taken_unasked_only_when_the_mainland_has_no_base_left(islands):
    shop = Workshop(terrain=islands)
    territory, hatchery = shop.world.territory, Make(recipe_for(U.HATCHERY), Place.EXPO)
    base_for = shop.production.construction.sites.base_for
    for base in set(territory.free_bases()) - {*shop.islands(), territory.natural}:
        for patch in base.minerals:
            territory.remove_neutral(patch.id)
    shop.add(U.HATCHERY, territory.natural.center)
    assert base_for(hatchery) is None
    shop.grant(*CARRYING)
    assert base_for(hatchery) in shop.islands()


def test_a_builder_that_is_shot_down_leaves_nothing_waiting(islands):
    shop = Workshop(drones=6, minerals=300, terrain=islands)
    shop.grant(*CARRYING)
    shop.queue(Make(recipe_for(U.HATCHERY), Place.ISLAND))
    jobs = shop.production.construction.jobs
    shop.until(lambda: jobs and jobs[0].drone.carrier)
    overlord = jobs[0].drone.carrier
    shop.bot.remove([shop.in_engine(overlord)])
    shop.run(12)
    assert shop.logged("construction.abandoned", "reason") == ["the builder died"]
    assert shop.brain.ferry._roster.role(overlord) is Role.FREE
    assert shop.production.accounts.budget([]).minerals.spare >= 300


def three_bases():
    shop = Workshop(buildings=[U.HIVE], minerals=150)
    bases = [base for base in shop.world.terrain.bases if not base.is_start]
    far = max(bases, key=lambda base: dist(base.center, shop.bot.main))
    shop.add(U.HATCHERY, shop.bot.natural)
    shop.add(U.HATCHERY, far.center)
    return shop, far


def test_a_canal_joins_the_most_distant_base_and_long_trips_use_it():
    shop, far = three_bases()
    nydus, gate = shop.production.construction.nydus, shop.brain.gate
    assert nydus.would_pay
    shop.queue(U.NYDUS_CANAL)
    shop.until(lambda: shop.world.territory.canals.open)
    assert not nydus.would_pay
    (zergling,) = shop.add(U.ZERGLING, shop.bot.natural)

    def sent(goal):
        gate.attack_move(zergling, goal)
        return dist(zergling.pos, goal) < 64

    shop.until(lambda: sent(far.mineral_line), 200)
    shop.until(lambda: sent(shop.bot.natural), 200)
    assert not shop.world.territory.canals.shortcut(shop.bot.main, shop.bot.natural)
    shop.bot.add(U.DRONE, shop.bot.natural, 20)
    drones = shop.world.units.mine
    shop.until(lambda: sum(dist(d.pos, far.center) < 200 for d in drones(U.DRONE)) >= 6, 200)


def test_a_canals_exit_goes_where_the_step_says():
    shop, _ = three_bases()
    shop.queue(U.NYDUS_CANAL, place=Place.MAIN)
    shop.until(lambda: shop.count(U.NYDUS_CANAL) == 2)
    entrance, far_end = sorted(shop.world.units.mine(U.NYDUS_CANAL), key=lambda u: u.first_seen)
    own_base_at = shop.world.territory.own_base_at
    assert own_base_at(entrance.pos) is shop.world.territory.natural
    assert own_base_at(far_end.pos) is shop.world.territory.start
