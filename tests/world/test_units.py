import numpy as np
import pytest
from structlog import get_logger

from bot.bwapi.game import Game
from bot.bwapi.ids import EventType, Race, UnitType, Upgrade
from bot.practice.engine import PracticeEngine
from bot.rules.recipes import recipe_for
from bot.world.world import World
from tests.rehearsal import Rehearsal


def first_frame(edit):
    engine = PracticeEngine()
    engine.step()
    edit(engine.block)
    world = World(Game(engine.block), get_logger())
    world.observe()
    return world


def discover(block, unit_id, **fields):
    row = block["units"][unit_id]
    for name, value in {"exists": True, "isCompleted": True, "isDetected": True, **fields}.items():
        row[name] = value
    block["events"][int(block["eventCount"])] = (EventType.UNIT_DISCOVER, unit_id, 0)
    block["eventCount"] += 1


def test_slots_left_over_from_the_previous_game_are_not_units():
    def leave_a_ghost(block):
        block["units"][900] = block["units"][np.flatnonzero(block["units"]["type"] == 41)[0]]

    world = first_frame(leave_a_ghost)
    assert len(world.units.mine(UnitType.DRONE)) == 4
    assert world.units.get(900) is None


def test_the_last_id_works_and_one_past_it_is_ignored():
    game = Rehearsal()
    block = game.engine.block
    discover(block, 9999, player=block["self"], type=UnitType.ZERGLING, positionX=64)
    block["events"][int(block["eventCount"])] = (EventType.UNIT_DISCOVER, 10000, 0)
    block["eventCount"] += 1
    game.play(1)
    [zergling] = game.world.units.mine(UnitType.ZERGLING)
    assert (zergling.id, zergling.pos) == (9999, (64, 0))


@pytest.mark.parametrize("player", [9, 10, 11])
def test_units_of_players_9_to_11_are_neither_ours_nor_the_enemys(player):
    world = first_frame(lambda block: discover(block, 800, player=player, type=UnitType.MARINE))
    assert 800 in world.units.neutral
    assert not world.units.enemy


def test_a_random_enemys_race_comes_from_its_first_unit():
    def hide_race(block):
        block["players"][int(block["enemy"])]["race"] = Race.UNKNOWN

    game = Rehearsal("protoss", edit=hide_race)
    assert game.world.enemy_race == Race.UNKNOWN
    game.enemy.add(UnitType.PROBE, game.at_home())
    assert game.play(24, lambda: game.world.enemy_race == Race.PROTOSS)


def test_an_enemy_is_remembered_in_the_fog_and_forgotten_when_seen_to_die():
    game = Rehearsal()
    spot = game.outside(900)
    [eye] = game.bot.add(UnitType.OVERLORD, spot)
    [medic] = game.enemy.add(UnitType.MEDIC, spot)
    game.play(12)
    game.bot.remove([eye])
    game.play(24)
    [remembered] = game.world.units.theirs(UnitType.MEDIC)
    assert not remembered.visible
    assert remembered.pos == pytest.approx(spot, abs=2)

    game.bot.add(UnitType.OVERLORD, spot)
    game.play(12)
    game.enemy.remove([medic])
    game.play(2)
    assert not game.world.units.theirs(UnitType.MEDIC)


def test_a_building_that_went_in_the_fog_is_forgotten_on_the_next_look():
    game = Rehearsal()
    [depot] = game.enemy.add(UnitType.SUPPLY_DEPOT, game.outside(900))
    [eye] = game.bot.add(UnitType.OVERLORD, game.outside(900))
    game.play(12)
    game.bot.remove([eye])
    game.play(24)
    game.enemy.remove([depot])
    game.play(24)
    assert game.world.units.theirs(UnitType.SUPPLY_DEPOT)
    game.bot.add(UnitType.OVERLORD, game.outside(900))
    assert game.play(36, lambda: not game.world.units.theirs(UnitType.SUPPLY_DEPOT))


def test_an_upgrade_reaches_the_units_that_exist():
    game = Rehearsal()
    game.bot.add(UnitType.HYDRALISK)
    game.bot.grant(recipe_for(Upgrade.GROOVED_SPINES))
    game.play(24)
    assert game.world.units.mine(UnitType.HYDRALISK)[0].profile.reach == 160


def test_threat_covers_a_turrets_range_for_flyers_only():
    game = Rehearsal()
    spot = game.outside(900)
    game.enemy.add(UnitType.MISSILE_TURRET, spot)
    game.bot.add(UnitType.DRONE, spot)
    game.play(24)
    (x, y), threat = game.world.units.theirs(UnitType.MISSILE_TURRET)[0].pos, game.world.threat
    assert threat.at((x, y), air=True) > threat.at((x + 220, y), air=True) > 0
    assert threat.at((x + 400, y), air=True) == threat.at((x, y), air=False) == 0


@pytest.mark.parametrize(
    ("field", "value", "attribute", "seen"),
    [
        ("hitPoints", 7, "hp", 7),
        ("velocityY", 2.5, "velocity", (0.0, 2.5)),
        ("isBurrowed", True, "burrowed", True),
    ],
)
def test_one_change_to_a_unit_that_stands_still_is_noticed(field, value, attribute, seen):
    world = first_frame(lambda block: None)
    world.game.block["eventCount"] = 0
    world.observe()
    world.observe()
    overlord = world.units.mine(UnitType.OVERLORD)[0]
    world.game.units[overlord.id][field] = value
    world.observe()
    assert getattr(overlord, attribute) == seen


def test_an_enemy_that_is_lost_and_found_within_a_frame_is_read_again():
    def stasis(block):
        discover(block, 800, player=block["enemy"], type=UnitType.MARINE, isInvincible=True)

    world = first_frame(stasis)
    block = world.game.block
    block["events"][:2] = [(EventType.UNIT_EVADE, 800, 0), (EventType.UNIT_DISCOVER, 800, 0)]
    block["eventCount"] = 2
    world.observe()
    assert world.units.get(800).invincible


def test_a_passenger_may_be_discovered_before_its_overlord():
    def loaded(block):
        discover(block, 800, player=block["self"], type=UnitType.ZERGLING, transport=801)
        discover(block, 801, player=block["self"], type=UnitType.OVERLORD, transport=-1)

    units = first_frame(loaded).units
    assert units.get(800).carrier is units.get(801)
