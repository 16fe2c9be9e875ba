from math import dist

import pytest

from bot.bwapi.ids import UnitType, Upgrade
from bot.rules.recipes import recipe_for
from tests.rehearsal import Rehearsal


def show(game, kind, at, count=1):
    """Put enemies where an overlord of ours sees them."""
    game.bot.add(UnitType.OVERLORD, at)
    return game.enemy.add(kind, at, count)


def asked_for(game, item):
    return [e for e in game.logged("queue.added") if e["item"].startswith(item)]


@pytest.mark.parametrize(
    ("plan", "kind", "count", "where"),
    [
        ("worker rush", UnitType.SCV, 5, lambda game: game.bot.natural),
        ("early pool", UnitType.ZERGLING, 2, lambda game: game.enemy.natural),
        ("proxy", UnitType.BARRACKS, 1, lambda game: game.outside(300)),
        ("static rush", UnitType.BUNKER, 1, lambda game: game.outside(200)),
        ("one-base pressure", UnitType.BARRACKS, 2, lambda game: game.enemy.main),
        ("one-base pressure", UnitType.MARINE, 4, lambda game: game.outside(400)),
        ("fast expansion", UnitType.COMMAND_CENTER, 1, lambda game: game.enemy.natural),
        ("air", UnitType.CORSAIR, 1, lambda game: game.enemy.natural),
        ("cloak", UnitType.DARK_TEMPLAR, 1, lambda game: game.enemy.natural),
    ],
)
def test_the_enemys_plan_is_read_from_what_is_seen(plan, kind, count, where):
    game = Rehearsal()
    game.play(60)
    assert game.brain.enemy_builds == []
    for unit in game.enemy.add(kind, where(game), count):
        game.bot.add(UnitType.OVERLORD, unit.position)
    game.play(60)
    assert game.brain.enemy_builds == [plan]


def test_an_early_pool_ends_a_greedy_opening_and_its_hatchery_pays_for_our_pool():
    game = Rehearsal(opening="12 hatch")
    assert game.play(3000, lambda: len(game.bot.units(UnitType.HATCHERY)) == 2)
    game.bot.set_bank(0)
    show(game, UnitType.ZERGLING, game.outside(1500), 6)
    assert game.play(250, lambda: game.bot.units(UnitType.SPAWNING_POOL))
    assert game.logged("strategy.left_opening", reason="early pool")
    assert len(game.bot.units(UnitType.HATCHERY)) == 1


def test_an_army_on_its_way_is_met_with_sunkens_at_the_natural():
    game = Rehearsal().establish(drones=16)
    game.bot.set_bank(500)
    show(game, UnitType.ZEALOT, game.outside(1200), 8)
    assert game.play(900, lambda: len(game.bot.units(UnitType.SUNKEN_COLONY)) >= 2)
    for sunken in game.bot.units(UnitType.SUNKEN_COLONY):
        assert dist(sunken.position, game.bot.natural) < 300


def test_with_no_threat_larvae_become_drones():
    game = Rehearsal().establish()
    game.play(1500)
    assert len(asked_for(game, "drone")) >= 3 * len(asked_for(game, "zergling"))


def test_flyers_that_we_cannot_shoot_bring_spores_and_not_zerglings():
    game = Rehearsal().establish(drones=14)
    game.bot.add(UnitType.EVOLUTION_CHAMBER)
    game.bot.add(UnitType.ZERGLING, count=4)
    game.play(12)
    game.bot.set_bank(300)
    show(game, UnitType.MUTALISK, game.enemy.natural, 5)
    assert game.play(900, lambda: game.bot.units(UnitType.SPORE_COLONY))
    assert not [e for e in asked_for(game, "zergling") if "short" in e["reason"]]


def test_a_lost_pool_is_rebuilt():
    game = Rehearsal().establish()
    game.play(100)
    game.bot.remove(game.bot.units(UnitType.SPAWNING_POOL))
    assert game.play(900, lambda: game.bot.units(UnitType.SPAWNING_POOL))


def test_the_last_fifty_minerals_buy_a_drone():
    game = Rehearsal(opening="9 pool speed")
    game.play(1000)
    game.bot.remove(game.bot.units(UnitType.DRONE) + game.bot.units(UnitType.EGG))
    game.bot.set_bank(50)
    assert game.play(800, lambda: game.bot.units(UnitType.DRONE))
    assert not game.logged("strategy.resign")


@pytest.mark.parametrize(
    ("expands", "first"), [(False, "creep colony"), (True, "hatchery")], ids=["unknown", "expands"]
)
def test_a_sunken_comes_before_the_third_hatchery_unless_the_enemy_has_expanded(expands, first):
    game = Rehearsal(opening="12 hatch")
    if expands:
        show(game, UnitType.COMMAND_CENTER, game.enemy.natural)

    def placed():
        items = [event["item"] for event in game.logged("construction.placed")]
        return [item for item in items if item.startswith(("hatchery", "creep colony"))]

    assert game.play(6000, lambda: len(placed()) > 1)
    assert placed()[1].startswith(first)


def test_the_last_hatchery_is_rebuilt():
    game = Rehearsal()
    game.bot.add(UnitType.SPAWNING_POOL)
    game.bot.remove(game.bot.units(UnitType.HATCHERY) + game.bot.units(UnitType.LARVA))
    game.bot.set_bank(320)
    assert game.play(600, lambda: game.bot.units(UnitType.HATCHERY))


@pytest.mark.parametrize("resign", [True, False])
def test_it_resigns_only_when_nothing_can_be_rebuilt_and_it_may(resign):
    game = Rehearsal(game={"resign": resign})
    game.play(20)
    game.bot.remove(game.bot.units(UnitType.DRONE) + game.bot.units(UnitType.EGG))
    game.bot.set_bank(49)
    game.play(100)
    assert game.engine.won is (False if resign else None)


def test_a_rich_economy_climbs_to_hive_tech():
    game = Rehearsal(combat={"attack": False}).establish(drones=64)
    game.bot.add(UnitType.EXTRACTOR, game.world.territory.start.geysers[0].center)
    game.bot.add(UnitType.LAIR)
    game.bot.add(UnitType.QUEENS_NEST)
    game.bot.grant(recipe_for(Upgrade.PNEUMATIZED_CARAPACE))  # or the lair is busy with it
    game.bot.set_bank(6000, 3000)
    assert game.play(1500, lambda: game.bot.units(UnitType.HIVE))


def test_a_start_without_minerals_mines_the_nearest_that_there_are():
    game = Rehearsal()
    for patch in game.world.territory.start.minerals:
        game.world.territory.remove_neutral(patch.id)
    assert game.play(1500, lambda: game.world.game.me.gathered_minerals > 50)


def test_an_enemy_spire_brings_a_spore_before_its_mutalisks():
    game = Rehearsal("zerg").establish()
    game.bot.set_bank(300)
    [spire] = game.enemy.add(UnitType.SPIRE)
    game.bot.add(UnitType.OVERLORD, spire.position)
    assert game.play(1600, lambda: game.bot.units(UnitType.SPORE_COLONY))


def test_a_few_drones_are_not_all_put_on_gas():
    game = Rehearsal().establish(drones=10)
    for base in (game.world.territory.start, game.world.territory.natural):
        game.bot.add(UnitType.EXTRACTOR, base.geysers[0].center)
    game.bot.add(UnitType.HYDRALISK_DEN)
    game.play(100)
    assert game.brain.directives.gas_drones <= 4


def test_a_pool_first_opening_meets_an_early_pool_with_its_own_zerglings():
    game = Rehearsal("zerg", opening="9 pool speed")
    game.play(2600)
    show(game, UnitType.ZERGLING, game.outside(1500), 6)
    assert game.play(800, lambda: len(game.bot.units(UnitType.ZERGLING)) >= 6)
    assert game.brain.enemy_builds == ["early pool"]
    assert not game.logged("strategy.left_opening")


def test_a_zergling_opening_gives_way_to_sunkens_but_keeps_its_natural():
    game = Rehearsal("zerg", opening="9 pool expand")
    game.play(2)
    sunkens = show(game, UnitType.SUNKEN_COLONY, game.enemy.main, 2)
    assert game.play(6000, lambda: game.logged("strategy.left_opening"))
    assert "sunkens" in game.logged("strategy.left_opening")[0]["reason"]
    assert game.world.territory.natural in game.world.territory.halls
    assert all(sunken.alive for sunken in sunkens)


def test_against_zerg_on_one_base_the_drones_stop_at_a_clear_lead():
    game = Rehearsal("zerg", combat={"attack": False}).establish(drones=22)
    game.bot.add(UnitType.ZERGLING, count=8)
    game.play(700)
    assert len(game.bot.units(UnitType.DRONE)) <= 22
    assert asked_for(game, "zergling") or asked_for(game, "hydralisk")


@pytest.mark.parametrize(("zerglings", "techs"), [(2, True), (16, False)])
def test_a_poor_zerg_does_not_tech_in_a_flood_of_zerglings(zerglings, techs):
    game = Rehearsal("zerg", combat={"attack": False})
    show(game, UnitType.ZERGLING, game.enemy.natural, zerglings)
    game.play(12)
    game.establish(drones=9)
    game.bot.add(UnitType.EXTRACTOR, game.world.territory.start.geysers[0].center)
    game.bot.add(UnitType.ZERGLING, count=16)
    game.bot.grant(recipe_for(Upgrade.METABOLIC_BOOST))
    game.bot.set_bank(50, 100)
    game.play(60)
    assert bool(asked_for(game, "lair") or asked_for(game, "hydralisk den")) == techs


@pytest.mark.parametrize("has_lair", [False, True])
def test_massed_zerglings_are_pressure_unless_a_lair_is_behind_them(has_lair):
    game = Rehearsal("zerg")
    if has_lair:
        show(game, UnitType.LAIR, game.enemy.natural)
        game.play(14)
    show(game, UnitType.ZERGLING, game.outside(1500), 12)
    game.play(60)
    assert ("one-base pressure" in game.brain.enemy_builds) != has_lair


@pytest.mark.parametrize(("factories", "first"), [(0, "lair"), (1, "hydralisk den")])
def test_an_early_factory_brings_a_den_before_a_lair(factories, first):
    game = Rehearsal("terran")
    if factories:
        show(game, UnitType.FACTORY, game.enemy.natural)
    game.play(100)
    game.establish(drones=24)
    game.bot.add(UnitType.EXTRACTOR, game.world.territory.start.geysers[0].center)
    game.bot.grant(recipe_for(Upgrade.METABOLIC_BOOST))
    game.bot.set_bank(600, 100)
    assert game.play(300, lambda: asked_for(game, "lair") or asked_for(game, "hydralisk den"))
    assert asked_for(game, first)
