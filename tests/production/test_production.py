"""Production in closed loop, on the practice engine."""

from math import dist
from types import SimpleNamespace

import pytest

from bot.bwapi.ids import Order, Race, Upgrade
from bot.bwapi.ids import UnitType as U
from bot.practice.engine import PracticeEngine
from bot.practice.mapgen import generate_map
from bot.practice.maps import Resource
from bot.production.builders import Builders
from bot.production.items import Command, Make, Place, Verb
from bot.production.production import MOST_TRIES
from bot.rules.recipes import recipe_for
from tests.production.workshop import Workshop


def builder_of(shop):
    shop.until(lambda: shop.production.construction.jobs)
    return shop.production.construction.jobs[0]


def test_money_supply_and_larvae_are_never_spent_twice():
    shop = Workshop(drones=7, buildings=[U.SPAWNING_POOL, U.EXTRACTOR], minerals=270, gas=100)
    shop.queue(U.LAIR, *[U.DRONE] * 3, U.OVERLORD, Upgrade.METABOLIC_BOOST, *[U.ZERGLING] * 3)
    shop.until(lambda: not shop.production.queue.items)
    shop.run(30)
    assert not shop.engine.refused
    assert not shop.logged("order.refused")
    made = [shop.count(kind) for kind in (U.LAIR, U.DRONE, U.OVERLORD, U.ZERGLING)]
    assert made == [1, 10, 2, 6]


def test_a_lair_that_shows_before_it_is_paid_for_keeps_its_money():
    shop = Workshop(buildings=[U.SPAWNING_POOL], minerals=150, gas=100)
    shop.queue(U.LAIR, U.DRONE)
    shop.until(lambda: shop.brain.gate.purchases.pending)
    (hatchery,) = shop.world.units.mine(U.HATCHERY)
    row = shop.game.units[hatchery.id]
    row["type"], row["order"] = U.LAIR, Order.ZERG_BUILDING_MORPH  # as on OpenBW, for one frame
    shop.think()
    assert shop.logged("production.started") == ["lair"]


@pytest.mark.parametrize("kind", [U.OVERLORD, U.SPAWNING_POOL])
def test_a_lost_order_is_noticed_and_given_again(kind):
    shop = Workshop(minerals=400)
    had = shop.count(kind)
    shop.queue(kind)
    shop.lose_next_orders()
    shop.run(150)
    assert shop.logged("order.refused") == [recipe_for(kind).name]
    assert shop.count(kind) == had + 1


def test_a_step_that_always_fails_is_given_up():
    shop = Workshop(minerals=400)
    shop.queue(U.OVERLORD)
    for _ in range(200):
        shop.run()
        shop.engine.block["unitCommandCount"] = 0
    assert shop.logged("order.refused") == ["overlord"] * MOST_TRIES
    assert shop.logged("queue.dropped", "reason") == ["every try failed"]


@pytest.mark.usefixtures("every_frame")
def test_a_morph_that_is_accepted_and_then_fails_is_made_later():
    shop = Workshop(drones=8, minerals=300)
    shop.queue(U.DRONE)
    shop.until(lambda: shop.brain.gate.purchases.pending)
    (purchase,) = shop.brain.gate.purchases.pending.values()
    shop.until(lambda: purchase.paid)
    shop.bot.add(U.DRONE)  # takes the last supply before the larva can
    shop.until(lambda: shop.count(U.DRONE) == 10)
    assert not shop.engine.refused
    assert shop.logged("order.refused") == ["drone"]
    assert shop.logged("queue.repaired") == ["drone", "overlord"]


def test_an_egg_that_hides_its_build_type_still_counts():
    shop = Workshop(drones=9, minerals=300)
    shop.queue(U.OVERLORD, U.DRONE)
    shop.until(lambda: shop.world.units.mine(U.EGG))
    (egg,) = shop.world.units.mine(U.EGG)
    while egg.type == U.EGG:
        shop.engine.step()
        shop.game.units["buildType"][egg.id] = U.NONE
        shop.think()
    shop.until(lambda: shop.count(U.DRONE) == 10)
    assert shop.count(U.OVERLORD) == 2


def test_no_second_overlord_is_made_while_the_supply_of_the_first_is_late():
    shop = Workshop(drones=9, minerals=400)
    shop.queue(U.OVERLORD, U.DRONE)
    shop.until(lambda: len(shop.world.units.mine(U.OVERLORD)) == 2)
    late = 0
    while late < 8:
        shop.engine.step()
        late += all(overlord.completed for overlord in shop.world.units.mine(U.OVERLORD))
        shop.game.block["players"]["supplyTotal"][shop.me.id][0] = 18
        shop.think()
    shop.game.block["players"]["supplyTotal"][shop.me.id][0] = 34
    shop.until(lambda: shop.count(U.DRONE) == 10, 30)
    assert shop.count(U.OVERLORD) == 2


def test_a_lost_prerequisite_is_rebuilt_for_the_opening():
    shop = Workshop(drones=8, buildings=[U.SPAWNING_POOL], minerals=0)
    shop.queue(U.ZERGLING)
    shop.bot.remove(shop.bot.units(U.SPAWNING_POOL))
    shop.until(lambda: shop.count(U.ZERGLING))
    assert shop.logged("queue.repaired", "reason") == ["zergling needs it"]


def test_a_request_of_the_boss_is_dropped_with_its_prerequisite():
    shop = Workshop()
    shop.queue(Make(recipe_for(U.ZERGLING)))
    shop.run(12)
    assert shop.logged("queue.dropped", "reason") == ["no spawning pool"]


def test_a_jam_is_cleared_and_its_reason_logged():
    shop = Workshop(minerals=500)
    shop.queue(Make(recipe_for(U.CREEP_COLONY), near=(0, 0)), Command(Verb.QUEUE_BARRIER), U.DRONE)
    shop.until(lambda: shop.count(U.DRONE) == 5, 400)
    assert shop.logged("queue.dropped", "reason") == ["jammed: waiting for site"]


def test_research_is_not_ordered_twice():
    shop = Workshop(buildings=[U.EVOLUTION_CHAMBER] * 2, minerals=500, gas=500)
    shop.queue(*[Make(recipe_for(Upgrade.CARAPACE)) for _ in range(2)])
    shop.run(60)
    assert shop.logged("production.started") == ["carapace 1"]
    assert shop.logged("queue.dropped", "reason") == ["we have it already"]


def test_a_building_whose_research_has_yet_to_show_is_not_taken_for_lost():
    shop = Workshop(buildings=[U.EVOLUTION_CHAMBER], minerals=500, gas=500)
    shop.queue(Upgrade.CARAPACE, Upgrade.MELEE_ATTACKS)
    shop.run(24)
    assert not shop.logged("queue.repaired")


def test_pieces_of_a_wall_go_to_the_natural_against_vultures_if_that_is_turned_on():
    shop = Workshop(drones=6, minerals=300)
    sites, territory = shop.production.construction.sites, shop.world.territory
    macro, asked = (Make(recipe_for(U.HATCHERY), place) for place in (Place.MACRO, Place.WALL))
    assert sites.find(macro, []).base is territory.start
    shop.add(U.HATCHERY, shop.bot.natural)
    sites._wall = True
    assert sites.find(macro, []).base is territory.start
    sites._wall = False
    shop.enemy.add(U.VULTURE, shop.enemy.natural)
    shop.add(U.OVERLORD, shop.enemy.natural)
    shop.run(12)
    slots = sites._placer.wall(territory.natural).buildings
    assert sites.find(macro, []).base is territory.start
    assert sites.find(asked, []).footprint in slots
    sites._wall = True
    assert sites.find(macro, []).footprint in slots


@pytest.mark.parametrize(
    "kinds", [(U.SPORE_COLONY, U.SUNKEN_COLONY), (U.SUNKEN_COLONY, U.SPORE_COLONY)]
)
def test_a_colony_is_placed_for_what_it_is_to_become(kinds):
    shop = Workshop(drones=6, buildings=[U.SPAWNING_POOL, U.EVOLUTION_CHAMBER], minerals=400)
    shop.queue(U.CREEP_COLONY, U.CREEP_COLONY, *kinds)
    jobs = shop.production.construction.jobs
    shop.until(lambda: len(jobs) == 2)
    assert [job.spore for job in jobs] == [kind == U.SPORE_COLONY for kind in kinds]


def test_a_killed_builder_is_replaced():
    shop = Workshop(drones=8, minerals=300)
    shop.queue(U.HATCHERY)
    shop.bot.remove([shop.in_engine(builder_of(shop).drone)])
    shop.until(lambda: shop.count(U.HATCHERY) == 2)
    assert shop.logged("construction.abandoned", "reason") == ["the builder died"]


def test_a_builder_arrives_with_the_money():
    shop = Workshop(drones=9, minerals=0)
    shop.queue(U.HATCHERY)
    shop.until(lambda: shop.count(U.HATCHERY) == 2)
    assert shop.me.minerals < 40
    assert shop.logged("construction.placed", "early")[0] < 100


def test_a_blocked_site_is_exchanged_for_another():
    shop = Workshop(minerals=200)
    shop.queue(U.SPAWNING_POOL)
    job = builder_of(shop)
    drone = job.drone
    shop.bot.add(U.EVOLUTION_CHAMBER, job.center)
    shop.until(lambda: shop.count(U.SPAWNING_POOL), 400)
    assert drone.type == U.SPAWNING_POOL


def test_a_sunken_waits_for_the_colony_at_its_own_base():
    shop = Workshop(drones=6, buildings=[U.SPAWNING_POOL, U.CREEP_COLONY], minerals=500)
    shop.bot.add(U.HATCHERY, shop.bot.natural)
    shop.run(12)
    shop.queue(U.CREEP_COLONY, U.SUNKEN_COLONY, place=Place.NATURAL)
    shop.until(lambda: shop.count(U.SUNKEN_COLONY))
    (sunken,) = shop.world.units.mine(U.SUNKEN_COLONY)
    assert dist(sunken.pos, shop.bot.natural) < dist(sunken.pos, shop.bot.main)


def test_a_colony_waits_for_a_natural_whose_builder_is_still_walking():
    shop = Workshop(drones=6, minerals=500)
    shop.queue(U.HATCHERY, U.CREEP_COLONY, place=Place.NATURAL)
    shop.until(lambda: shop.count(U.CREEP_COLONY))
    (colony,) = shop.world.units.mine(U.CREEP_COLONY)
    assert dist(colony.pos, shop.bot.natural) < dist(colony.pos, shop.bot.main)


@pytest.mark.parametrize(
    ("verb", "kind", "total"),
    [(Verb.EXTRACTOR_TRICK_DRONE, U.DRONE, 10), (Verb.EXTRACTOR_TRICK_ZERGLING, U.ZERGLING, 2)],
)
def test_the_extractor_trick_passes_the_supply_limit(verb, kind, total):
    shop = Workshop(drones=9, buildings=[U.SPAWNING_POOL], minerals=0)
    shop.queue(Command(verb))
    shop.until(lambda: shop.me.supply_used == 20 and shop.count(kind) == total, 600)
    shop.run(30)
    assert (shop.count(U.EXTRACTOR), shop.count(U.OVERLORD)) == (0, 1)


def test_with_supply_to_spare_the_trick_is_just_its_unit():
    shop = Workshop(minerals=200)
    shop.queue(Command(Verb.EXTRACTOR_TRICK_DRONE))
    shop.until(lambda: shop.count(U.DRONE) == 5, 30)
    assert "extractor" not in shop.logged("production.started")


def test_a_stolen_geyser_costs_the_steps_that_need_gas_and_no_others():
    shop = Workshop(drones=8, buildings=[U.SPAWNING_POOL], minerals=300)
    shop.enemy.add(U.REFINERY, shop.world.territory.main.geysers[0].center)
    shop.run(12)
    shop.queue(U.EXTRACTOR, U.LAIR, Command(Verb.QUEUE_BARRIER), U.ZERGLING)
    shop.until(lambda: shop.count(U.ZERGLING), 400)
    assert shop.logged("queue.dropped") == ["extractor", "lair"]


def test_with_the_geyser_stolen_the_natural_gives_the_gas():
    shop = Workshop(drones=8, minerals=300)
    shop.bot.add(U.HATCHERY, shop.bot.natural)
    shop.queue(U.EXTRACTOR)
    shop.enemy.add(U.REFINERY, builder_of(shop).center)
    shop.until(lambda: shop.count(U.EXTRACTOR), 900)
    assert shop.world.territory.extractors(shop.world.territory.natural)


def test_gas_is_turned_back_on_for_a_head_that_needs_it():
    shop = Workshop(drones=8, buildings=[U.SPAWNING_POOL, U.EXTRACTOR], minerals=300)
    shop.queue(Command(Verb.STOP_GAS), U.LAIR)
    shop.until(lambda: shop.count(U.LAIR), 900)
    shop.run(200)
    assert shop.me.gathered_gas == 104
    assert all(drone.order != Order.HARVEST_GAS for drone in shop.world.units.mine(U.DRONE))


@pytest.mark.parametrize("amount", [0, 8, 16])
def test_a_builder_mines_out_a_patch_that_blocks_its_base(amount):
    terrain = generate_map(0)
    terrain.resources.append(Resource(U.MINERAL_FIELD, PracticeEngine().bot.natural, amount))
    shop = Workshop(minerals=300, terrain=terrain)
    natural = shop.world.territory.natural
    assert natural.blockers
    shop.queue(U.HATCHERY)
    shop.until(lambda: natural in shop.world.territory.halls, 1500)
    assert not shop.logged("construction.abandoned")


def test_a_builder_waits_for_a_passing_drone_and_keeps_its_site(monkeypatch):
    shop = Workshop(minerals=400)
    shop.queue(U.SPAWNING_POOL)
    job = builder_of(shop)
    site, miner = (
        job.site,
        SimpleNamespace(spec=job.drone.spec, profile=job.drone.profile, moving=True),
    )
    with monkeypatch.context() as patch:
        patch.setattr(Builders, "occupant", lambda *_: miner)
        shop.run(200)
        assert not shop.count(U.SPAWNING_POOL)
    shop.until(lambda: shop.count(U.SPAWNING_POOL), limit=60)
    assert job.site is site


@pytest.mark.parametrize(("race", "among"), [(Race.ZERG, True), (Race.PROTOSS, False)])
def test_a_spore_stands_in_the_drones_way_only_against_zerg(race, among):
    shop = Workshop(buildings=[U.SPAWNING_POOL, U.EVOLUTION_CHAMBER], minerals=400)
    shop.world.enemy_race = race
    shop.queue(U.CREEP_COLONY, U.SPORE_COLONY)
    site, main = builder_of(shop).site, shop.world.territory.main
    assert (dist(site.center, main.center) + dist(site.center, main.mineral_line) < 170) == among


def test_a_frozen_builder_is_replaced():
    shop = Workshop(drones=8, minerals=200)
    shop.queue(U.SPAWNING_POOL)
    shop.until(lambda: shop.production.construction.jobs)
    frozen = shop.production.construction.jobs[0].drone
    for _ in range(400):
        shop.engine.step()
        row = shop.engine.block["units"][frozen.id]
        row["order"], row["isInterruptible"] = Order.PLACE_BUILDING, False
        shop.think()
    assert shop.count(U.SPAWNING_POOL)
