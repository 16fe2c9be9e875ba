import pytest

from bot.bwapi.ids import UnitType
from bot.practice.engine import PracticeEngine
from bot.rules.clock import MINUTE
from tests.practice.sparring import spar


@pytest.mark.parametrize("race", ["terran", "protoss", "zerg"])
def test_the_bot_wins_a_whole_game(race):
    result = spar(PracticeEngine(race)).result
    assert (result.result, result.enemy_race, result.enemy_status) == ("win", race, "defeated")


def test_one_seed_gives_the_same_game_twice():
    def game(seed, frames):
        engine = PracticeEngine("zerg", seed)
        events = spar(engine, "9 pool speed", frames=frames).events
        return engine.frame, events, engine.block["units"].tobytes()

    assert game(3, 6 * MINUTE) == game(3, 6 * MINUTE)
    assert game(3, 100) != game(4, 100)


def test_a_bot_that_makes_only_drones_loses(tmp_path):
    greedy = tmp_path / "greedy.yaml"
    greedy.write_text("steps: [nonadaptive, 60 x drone]")
    assert spar(PracticeEngine("zerg"), str(greedy), frames=9 * MINUTE).result.result == "loss"


def test_the_bot_plays_on_from_a_scenario():
    engine = PracticeEngine()
    engine.bot.set_bank(200)
    engine.at(100, lambda: engine.bot.add(UnitType.ZERGLING, count=4))
    engine.at(100, lambda: engine.enemy.add(UnitType.MARINE, engine.bot.main))
    bout = spar(engine, "4 pool", frames=600)
    assert bout.brain.world.units.mine(UnitType.SPAWNING_POOL)
    assert engine.bot.units(UnitType.ZERGLING)
    assert not engine.enemy.units(UnitType.MARINE)
