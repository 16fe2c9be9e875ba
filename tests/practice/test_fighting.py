from math import dist, hypot

import pytest

from bot.bwapi.ids import Action, Order, Tech, UnitType, Upgrade
from bot.rules.geometry import tile_of
from bot.rules.recipes import recipe_for
from tests.practice.table import MIDDLE, Table


@pytest.fixture
def table():
    return Table()


def east(distance):
    return MIDDLE[0] + distance, MIDDLE[1]


def health(table, unit):
    return int(table.row(unit)["hitPoints"]), int(table.row(unit)["shields"])


def test_ground_units_go_round_cliffs_and_fliers_over_them(table):
    start, goal = table.bot.main, table.enemy.main
    ling = table.add(table.bot, UnitType.ZERGLING, start)
    muta = table.add(table.bot, UnitType.MUTALISK, start)
    table.send(Action.MOVE, muta, at=goal)
    table.order(Action.MOVE, ling, at=goal)
    frames, flown = 0, None
    while table.position(ling) != goal:
        table.run()
        frames += 1
        x, y = tile_of(table.position(ling))
        assert table.game.walkable[4 * x : 4 * x + 4, 4 * y : 4 * y + 4].any()
        flown = flown or (table.position(muta) == goal and frames)
    assert flown == pytest.approx(dist(start, goal) / 6.67, abs=30)
    assert frames > 1.1 * dist(start, goal) / 5.49


def test_velocity_is_in_pixels_a_frame_and_follows_upgrades(table):
    table.bot.grant(recipe_for(Upgrade.METABOLIC_BOOST))
    ling = table.add(table.bot, UnitType.ZERGLING, MIDDLE)
    table.order(Action.MOVE, ling, at=east(500))
    table.run(20)
    row = table.row(ling)
    assert hypot(row["velocityX"], row["velocityY"]) == pytest.approx(5.49 * 1.5)
    assert table.position(ling) == east(int(20 * 5.49 * 1.5))
    assert (row["order"], row["orderTargetPositionX"]) == (Order.MOVE, east(500)[0])


@pytest.mark.parametrize(
    ("target", "after_one_hit"),
    [
        (UnitType.SCV, (55, 0)),  # explosive: half against a small unit
        (UnitType.SUPPLY_DEPOT, (491, 0)),  # all against a large one, less 1 armour
        (UnitType.PROBE, (20, 10)),  # shields take all of it
    ],
)
def test_damage_follows_type_armour_and_shields(table, target, after_one_hit):
    victim = table.add(table.enemy, target, east(100))
    hydra = table.add(table.bot, UnitType.HYDRALISK, MIDDLE)
    table.until(lambda: table.row(hydra)["isStartingAttack"])
    assert health(table, victim) == after_one_hit
    assert 14 <= table.row(hydra)["groundWeaponCooldown"] <= 17
    table.run()
    assert 13 <= table.until(lambda: table.row(hydra)["isStartingAttack"]) <= 16


def test_an_attack_move_fights_on_the_way_and_goes_on(table):
    scv = table.add(table.enemy, UnitType.SCV, east(300))
    ling = table.add(table.bot, UnitType.ZERGLING, MIDDLE)
    table.order(Action.ATTACK_MOVE, ling, at=east(600))
    table.until(lambda: table.position(ling) == east(600))
    assert table.events_of(scv)[-1] == "destroy"


def test_a_patrol_fights_on_the_way_and_turns_back(table):
    (scv,) = table.enemy.add(UnitType.SCV, east(300))
    muta = table.add(table.bot, UnitType.MUTALISK, MIDDLE)
    table.order(Action.PATROL, muta, at=east(600))
    table.until(lambda: table.position(muta) == east(600))
    table.until(lambda: table.position(muta) == MIDDLE)
    assert (scv.alive, table.row(muta)["order"]) == (False, Order.PATROL)


def test_a_sunken_shoots_the_ground_and_not_the_air(table):
    table.add(table.bot, UnitType.SUNKEN_COLONY, table.bot.main)
    marine = table.add(table.enemy, UnitType.MARINE)
    (near,) = table.enemy.add(UnitType.MARINE, table.bot.main)
    (vessel,) = table.enemy.add(UnitType.SCIENCE_VESSEL, table.bot.main)
    table.until(lambda: not near.alive, 100)
    table.run(100)
    assert vessel.hp == 200
    table.order(Action.ATTACK_UNIT, table.first(UnitType.SUNKEN_COLONY), marine)
    assert table.engine.refused == {"attack_unit": 1}


def test_a_lurker_attacks_only_from_the_ground_where_it_needs_detecting(table):
    lurker = table.add(table.bot, UnitType.LURKER, MIDDLE)
    scv = table.add(table.enemy, UnitType.SCV, east(100))
    table.run(50)
    assert health(table, scv) == (60, 0)
    table.order(Action.BURROW, lurker)
    table.until(lambda: table.row(lurker)["isBurrowed"])
    (marine,) = table.enemy.add(UnitType.MARINE, east(100))
    table.until(lambda: not marine.alive, 300)
    assert health(table, lurker) == (125, 0)
    table.enemy.add(UnitType.SCIENCE_VESSEL, east(100))
    table.enemy.add(UnitType.MARINE, east(100))
    table.until(lambda: health(table, lurker) < (125, 0), 50)


def test_other_units_burrow_only_after_the_research(table):
    drone = table.first(UnitType.DRONE)
    table.order(Action.BURROW, drone)
    assert table.row(drone)["isIdle"]
    table.bot.grant(recipe_for(Tech.BURROWING))
    table.order(Action.BURROW, drone)
    table.until(lambda: table.row(drone)["order"] == Order.BURROWED, 10)
    table.order(Action.UNBURROW, drone)
    table.until(lambda: not table.row(drone)["isBurrowed"], 10)


def test_a_cloaked_enemy_is_a_blur_until_an_overlord_comes(table):
    ling = table.add(table.bot, UnitType.ZERGLING, MIDDLE)
    observer = table.add(table.enemy, UnitType.OBSERVER, east(100))
    row = table.row(observer)
    assert (row["type"], row["order"], row["isDetected"]) == (84, Order.UNKNOWN, False)
    assert health(table, observer) == (0, 0)
    table.add(table.bot, UnitType.OVERLORD, table.position(ling))
    assert row["isDetected"]
    assert health(table, observer) == (40, 20)


def test_a_scourge_dies_of_its_attack(table):
    (vessel,) = table.enemy.add(UnitType.SCIENCE_VESSEL, east(100))
    (scourge,) = table.bot.add(UnitType.SCOURGE, MIDDLE)
    table.until(lambda: not scourge.alive, 100)
    assert vessel.hp == 200 - 109


def test_high_ground_is_hidden_from_below_but_not_from_the_air(table):
    goal = table.enemy.main
    ling = table.add(table.bot, UnitType.ZERGLING, table.enemy.natural)
    table.order(Action.MOVE, ling, at=goal)
    heights, visible = table.game.ground_height, table.game.visible
    x, y = tile_of(goal)
    plateau = slice(max(x - 30, 0), x + 30), slice(max(y - 30, 0), y + 30)
    while heights[tile_of(table.position(ling))] == 0:
        assert not (visible & (heights > 0))[plateau].any()
        foot = table.position(ling)
        table.run()
    table.bot.remove(table.bot.units(UnitType.ZERGLING))
    table.add(table.bot, UnitType.OVERLORD, foot)
    assert (visible & (heights > 0))[plateau].any()
