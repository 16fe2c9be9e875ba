import pytest

from bot.bwapi.ids import Action, Order, Tech, UnitType, Upgrade
from bot.bwapi.tables import UNITS
from bot.practice.network import LATENCY_3
from bot.rules.recipes import UNIT_RECIPES, recipe_for
from tests.practice.table import MIDDLE, Table


@pytest.fixture
def table():
    table = Table()
    table.run()  # past the frame on which the whole map's resources are readable
    return table


@pytest.fixture
def rich(table):
    table.bot.set_bank(1000, 1000)
    return table


def meet_requirements(table, recipe):
    for need in recipe.requires:
        if need.unit:
            table.add(table.bot, need.unit)
        else:
            table.bot.grant(need)


def test_a_drone_makes_the_round_trip_in_the_real_orders(table):
    drone, patch = table.first(UnitType.DRONE), table.first(UnitType.MINERAL_FIELD)
    table.send(Action.GATHER, drone, patch)
    orders = {}
    while table.me.minerals == 50:
        table.run()
        orders[Order(table.row(drone)["order"])] = int(table.row(drone)["carryResourceType"])
    assert orders == {
        Order.PLAYER_GUARD: 0,
        Order.HARVEST1: 0,
        Order.MOVE_TO_MINERALS: 0,
        Order.WAIT_FOR_MINERALS: 0,
        Order.MINING_MINERALS: 0,
        Order.RETURN_MINERALS: 2,
    }
    assert (table.me.gathered_minerals, table.row(patch)["resources"]) == (58, 1492)


def test_drones_sent_to_one_patch_spread_out(table):
    drones, patch = table.readable(UnitType.DRONE), table.first(UnitType.MINERAL_FIELD)
    for drone in drones:
        table.send(Action.GATHER, drone, patch)
    table.run(1000)
    assert table.me.minerals - 50 >= len(drones) * 8 * 4


def test_an_extractor_holds_one_drone_which_takes_no_orders(table):
    extractor = table.add(table.bot, UnitType.EXTRACTOR)
    drones = table.readable(UnitType.DRONE)
    for drone in drones:
        table.send(Action.GATHER, drone, extractor)
    table.run(300)
    before = table.me.gas
    table.run(1140)
    assert table.me.gas - before == pytest.approx(8 * 1140 / 38, abs=16)

    def inside():
        return [drone for drone in drones if table.row(drone)["order"] == Order.HARVEST_GAS]

    table.until(inside)
    (drone,) = inside()
    table.order(Action.MOVE, drone, at=MIDDLE)
    assert table.engine.refused == {"move": 1}


def test_a_larva_is_paid_for_when_the_command_lands_and_keeps_its_id(table):
    larva = table.first(UnitType.LARVA)
    assert table.row(larva)["hatchery"] == table.first(UnitType.HATCHERY)
    table.send(Action.MORPH, larva, extra=UnitType.DRONE)
    assert table.until(lambda: table.me.minerals == 0) == LATENCY_3.frames
    table.run()
    row = table.row(larva)
    assert (row["type"], row["buildType"], row["remainingBuildTime"]) == (36, UnitType.DRONE, 300)
    assert table.me.supply_used == 10
    assert table.until(lambda: row["type"] == UnitType.DRONE) == 318
    assert (row["buildType"], row["order"]) == (UnitType.NONE, Order.ZERG_BIRTH)
    assert table.until(lambda: row["isCompleted"]) == 15
    assert table.events_of(larva)[4:] == ["morph", "morph", "complete"]


def test_the_larva_timer_runs_only_below_three(table):
    hatchery = table.row(table.first(UnitType.HATCHERY))
    table.run(400)
    assert (len(table.readable(UnitType.LARVA)), hatchery["remainingTrainTime"]) == (3, 0)
    table.bot.remove(table.bot.units(UnitType.LARVA)[:1])
    table.run()
    promised = int(hatchery["remainingTrainTime"])
    assert table.until(lambda: len(table.readable(UnitType.LARVA)) == 3) == promised == 341


@pytest.mark.parametrize(
    "recipe", [each for each in UNIT_RECIPES.values() if each.producer != UnitType.DRONE], ids=str
)
def test_every_morph_gives_its_unit_for_its_price_and_supply(rich, recipe):
    meet_requirements(rich, recipe)
    if not rich.readable(recipe.producer):
        rich.add(rich.bot, recipe.producer)
    supply, before = rich.me.supply_used, len(rich.readable(recipe.unit))
    unit = rich.first(recipe.producer)
    rich.order(Action.MORPH, unit, extra=recipe.unit)
    frames = rich.until(lambda: rich.row(unit)["isCompleted"])
    assert 0 < frames - recipe.frames < 40
    assert len(rich.readable(recipe.unit)) == before + 1 + UNITS[recipe.unit].twin
    assert rich.row(unit)["hitPoints"] == UNITS[recipe.unit].hp
    assert (rich.me.minerals, rich.me.gas) == (1000 - recipe.minerals, 1000 - recipe.gas)
    assert rich.me.supply_used == supply + recipe.supply


def test_only_one_of_two_eggs_gets_the_last_supply(rich):
    rich.bot.add(UnitType.DRONE, count=4)
    for larva in rich.readable(UnitType.LARVA)[:2]:
        rich.send(Action.MORPH, larva, extra=UnitType.DRONE)
    rich.run(10)
    assert (len(rich.readable(UnitType.EGG)), len(rich.readable(UnitType.LARVA))) == (1, 2)
    assert (rich.me.minerals, rich.me.supply_used) == (950, 18)


def test_an_overlord_gives_supply_only_after_its_egg_is_gone(rich):
    larva = rich.first(UnitType.LARVA)
    rich.order(Action.MORPH, larva, extra=UnitType.OVERLORD)
    rich.until(lambda: rich.row(larva)["type"] == UnitType.OVERLORD)
    assert rich.until(lambda: rich.me.supply_total == 34) == 15


def test_a_cancelled_egg_is_refunded_and_dies(table):
    larva = table.first(UnitType.LARVA)
    table.order(Action.MORPH, larva, extra=UnitType.DRONE)
    table.order(Action.CANCEL_MORPH, larva)
    assert (table.me.minerals, table.me.supply_used) == (50, 8)
    assert table.events_of(larva)[-3:] == ["hide", "evade", "destroy"]


def test_a_building_is_paid_for_on_arrival_and_cancelled_at_a_loss(rich):
    drone = rich.first(UnitType.DRONE)
    rich.build(drone, UnitType.SPAWNING_POOL)
    row = rich.row(drone)
    assert (row["order"], row["buildType"]) == (Order.PLACE_BUILDING, UnitType.SPAWNING_POOL)
    assert rich.me.minerals == 1000
    rich.until(lambda: row["type"] == UnitType.SPAWNING_POOL)
    assert (rich.me.minerals, rich.me.supply_used, row["remainingBuildTime"]) == (800, 6, 1200)
    assert rich.tile_of(drone) == rich.behind_hatchery()
    rich.order(Action.CANCEL_MORPH, drone)
    assert (row["type"], rich.me.minerals, rich.me.supply_used) == (UnitType.DRONE, 950, 8)


def test_a_drone_gives_up_if_the_money_is_gone_when_it_arrives(rich):
    drone = rich.first(UnitType.DRONE)
    rich.build(drone, UnitType.SPAWNING_POOL)
    rich.bot.set_bank(199)
    rich.until(lambda: rich.row(drone)["isIdle"])
    assert (rich.row(drone)["type"], rich.me.minerals) == (UnitType.DRONE, 199)


def test_an_extractor_takes_the_geysers_id_and_gives_back_new_ones(rich):
    drone, geyser = rich.first(UnitType.DRONE), rich.first(UnitType.VESPENE_GEYSER)
    rich.build(drone, UnitType.EXTRACTOR, rich.tile_of(geyser))
    rich.until(lambda: rich.row(geyser)["type"] == UnitType.EXTRACTOR)
    assert rich.events_of(geyser)[-2:] == ["morph", "renegade"]
    assert rich.events_of(drone)[-1] == "destroy"
    rich.order(Action.CANCEL_MORPH, geyser)
    assert rich.events_of(geyser)[-1] == "destroy"
    assert rich.row(rich.first(UnitType.VESPENE_GEYSER))["resources"] == 5000
    assert len(set(rich.readable(UnitType.DRONE)) - {drone}) == 4
    assert rich.me.minerals == 987


def test_placement_rules_refuse_in_silence(rich):
    drone, (x, y) = rich.first(UnitType.DRONE), rich.me.start_tile
    rich.add(rich.bot, UnitType.OVERLORD, MIDDLE)
    rich.build(drone, UnitType.SPAWNING_POOL, (64, 64))  # no creep
    rich.build(drone, UnitType.SPAWNING_POOL, (x, y))  # on the hatchery
    rich.build(drone, UnitType.HYDRALISK_DEN)  # no pool
    rich.build(drone, UnitType.EXTRACTOR)  # no geyser
    rich.build(drone, UnitType.HATCHERY, (x, y + 4))  # too near the minerals
    rich.build(drone, UnitType.HATCHERY, (40, 64))  # unexplored
    rich.build(drone, UnitType.HATCHERY, (-2, 500))
    blocker = rich.bot.add(UnitType.ZERGLING, (64 * 32 + 64, 64 * 32 + 48))
    rich.run()
    rich.build(drone, UnitType.HATCHERY, (64, 64))
    assert rich.engine.refused == {"build": 8}
    assert rich.row(drone)["isIdle"]
    rich.bot.remove(blocker)
    rich.build(drone, UnitType.HATCHERY, (64, 64))
    rich.until(lambda: rich.row(drone)["type"] == UnitType.HATCHERY)


def test_creep_spreads_slowly_from_a_finished_hatchery_and_goes_with_it(rich):
    rich.add(rich.bot, UnitType.OVERLORD, MIDDLE)
    drone = rich.add(rich.bot, UnitType.DRONE, MIDDLE)
    rich.build(drone, UnitType.HATCHERY, (62, 63))
    rich.run(1000)
    creep = rich.game.creep[48:80, 48:80]
    assert not creep.any()
    rich.until(creep.any)
    young = creep.sum()
    rich.run(800)
    assert (young, creep.sum()) == (36, pytest.approx(36 + 800 / 16, abs=1))
    rich.bot.remove([unit for unit in rich.bot.units() if unit.id == drone])
    rich.run(60)
    assert not creep.any()


def test_research_takes_its_building_its_price_and_its_time(rich):
    pool = rich.add(rich.bot, UnitType.SPAWNING_POOL)
    second = rich.add(rich.bot, UnitType.SPAWNING_POOL)
    rich.order(Action.UPGRADE, pool, extra=Upgrade.METABOLIC_BOOST)
    row = rich.row(pool)
    assert (row["upgrade"], row["remainingUpgradeTime"]) == (Upgrade.METABOLIC_BOOST, 1500)
    assert rich.me.is_upgrading(Upgrade.METABOLIC_BOOST)
    rich.order(Action.UPGRADE, second, extra=Upgrade.METABOLIC_BOOST)
    rich.until(lambda: row["isIdle"])
    assert rich.me.upgrade_levels()[Upgrade.METABOLIC_BOOST] == 1
    assert (rich.me.minerals, rich.me.is_upgrading(Upgrade.METABOLIC_BOOST)) == (900, False)


def test_cancelled_research_is_refunded(rich):
    hatchery = rich.first(UnitType.HATCHERY)
    rich.order(Action.RESEARCH, hatchery, extra=Tech.BURROWING)
    assert rich.me.is_researching(Tech.BURROWING)
    rich.order(Action.CANCEL_RESEARCH, hatchery)
    assert (rich.me.gas, rich.me.is_researching(Tech.BURROWING)) == (1000, False)


def test_a_morphing_lair_is_a_hatchery_but_not_yet_a_lair(rich):
    meet_requirements(rich, recipe_for(UnitType.LAIR))
    hatchery, drone = rich.first(UnitType.HATCHERY), rich.first(UnitType.DRONE)
    rich.order(Action.MORPH, hatchery, extra=UnitType.LAIR)
    assert (rich.row(hatchery)["type"], rich.me.supply_total) == (UnitType.LAIR, 18)
    x, y = rich.me.start_tile
    rich.build(drone, UnitType.SPIRE, (x + 1, y + 4))
    assert rich.row(drone)["isIdle"]
    rich.build(drone, UnitType.EVOLUTION_CHAMBER, (x + 1, y + 4))
    assert not rich.row(drone)["isIdle"]
