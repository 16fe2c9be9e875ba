import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.bwapi.commands import send_game_command
from bot.bwapi.ids import Action, EventType, GameCommand, Race, Tech, UnitType
from bot.bwapi.link import LinkClosedError
from bot.rules.recipes import ALL_RECIPES, recipe_for
from tests.practice.table import MIDDLE, Table


def kinds(events):
    return [event.type for event in events]


def test_neutrals_are_readable_on_the_first_frame_only():
    table = Table("protoss")
    assert kinds(table.log)[0] == EventType.MATCH_START
    assert kinds(table.log)[-1] == EventType.MATCH_FRAME
    assert (table.game.enemy.race, table.game.enemy_ids) == (Race.PROTOSS, {table.game.enemy.id})
    assert not table.readable(UnitType.NEXUS)
    patches = table.readable(UnitType.MINERAL_FIELD)
    table.run()
    at_home = table.readable(UnitType.MINERAL_FIELD)
    assert (len(patches), len(at_home)) == (120, 9)
    assert table.events_of(at_home[0]) == ["create", "complete", "discover", "show"]
    far = min(set(patches) - set(at_home))
    assert table.events_of(far) == ["create", "complete", "discover", "evade"]


def test_the_fog_hides_a_unit_and_its_death():
    table = Table()
    scv = table.add(table.enemy, UnitType.SCV, MIDDLE)
    assert table.events_of(scv) == []
    eye = table.bot.add(UnitType.OVERLORD, MIDDLE)
    table.run()
    assert table.position(scv) == MIDDLE
    table.bot.remove(eye)
    table.run()
    row = table.row(scv)
    assert (row["exists"], row["type"], table.position(scv)) == (False, 233, (32000, 32064))
    assert (table.game.explored[64, 64], table.game.visible[64, 64]) == (True, False)
    table.enemy.remove(table.enemy.units(UnitType.SCV))
    table.run()
    assert table.events_of(scv) == ["complete", "discover", "show", "hide", "evade"]


@pytest.mark.parametrize("won", [True, False])
def test_the_side_without_buildings_loses_and_the_link_closes(won):
    table = Table()
    loser = table.enemy if won else table.bot
    loser.remove([unit for unit in loser.units() if unit.spec.building])
    table.run()
    assert table.log[-2:] == [(EventType.MATCH_FRAME, 0, 0), (EventType.MATCH_END, won, 0)]
    assert table.game.enemy.defeated == won
    table.run()
    assert kinds(table.game.events()) == [EventType.MENU_FRAME]
    with pytest.raises(LinkClosedError):
        table.run()


def test_leaving_loses():
    table = Table()
    send_game_command(table.engine.block, GameCommand.LEAVE_GAME)
    table.run()
    assert table.log[-1] == (EventType.MATCH_END, False, 0)


def test_unsupported_commands_are_counted_apart_from_refused_ones():
    table = Table()
    drone = table.first(UnitType.DRONE)
    table.send(Action.USE_TECH_POSITION, drone, extra=Tech.DARK_SWARM)
    table.send(Action.MOVE, drone, extra=1)
    table.send(Action.MOVE, table.enemy.units(UnitType.SCV)[0].id)
    table.run()
    assert table.engine.unsupported == {"use_tech_position": 1, "queued move": 1}
    assert table.engine.refused == {"move": 1}


def test_a_scripted_change_shows_on_its_frame():
    table = Table()
    table.engine.at(20, lambda: table.bot.set_bank(700, 30))
    assert table.until(lambda: (table.me.minerals, table.me.gas) == (700, 30)) == 20
    with pytest.raises(ValueError, match="already been played"):
        table.engine.at(20, list)


@settings(max_examples=12)
@given(st.integers(0, 1000))
def test_no_run_of_commands_leaves_events_and_rows_at_odds(seed):
    rng = random.Random(seed)
    table = Table(seed=seed % 4)
    table.bot.set_bank(3000, 1500)
    for tech in (Tech.BURROWING, Tech.LURKER_ASPECT):
        table.bot.grant(recipe_for(tech))
    for name in ("LAIR", "SPAWNING_POOL", "HYDRALISK_DEN", "EXTRACTOR", "HYDRALISK", "OVERLORD"):
        table.add(table.bot, UnitType[name])
    table.enemy.add(UnitType.MARINE, table.bot.main)
    x, y = table.me.start_tile
    extras = [0, 0, 0, -1, 9999, *recipe_numbers()]
    for _ in range(300):
        units = [unit.id for unit in table.bot.units()]
        near = [*units, *table.readable(UnitType.MINERAL_FIELD), -1, 99_999]
        for _ in range(30):
            action = rng.choice([*Action, Action.BUILD, Action.MORPH, 99])
            scale = 1 if action == Action.BUILD else 32
            at = (x + rng.randint(-12, 12)) * scale, (y + rng.randint(-12, 12)) * scale
            table.send(action, rng.choice(near), rng.choice(near), at, rng.choice(extras))
        table.run(2)
        assert min(table.me.minerals, table.me.gas) >= 0
    known = set()
    for event in table.log:
        if event.type in (EventType.UNIT_DISCOVER, EventType.UNIT_EVADE):
            assert (event.subject in known) == (event.type == EventType.UNIT_EVADE)
            known ^= {event.subject}
    assert known == set(table.game.units["exists"].nonzero()[0].tolist())


def recipe_numbers():
    return [recipe.unit or recipe.upgrade or recipe.tech for recipe in ALL_RECIPES]
