import pytest

from bot.bwapi.ids import UnitType
from bot.practice.engine import PracticeEngine
from bot.rules.clock import MINUTE
from bot.settings import load_settings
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


def test_a_favourite_that_loses_to_a_rush_gives_way_to_a_winner(tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/greedy.yaml").write_text("steps: [nonadaptive, 20 x overlord]")
    config = tmp_path / "config.yaml"
    config.write_text("openings: {folders: [mine], weights: {zerg: {greedy: 10}}}")
    settings = load_settings(config)

    def game(seed, **options):
        engine = PracticeEngine("rush", seed)
        return spar(engine, settings=settings, data_dir=tmp_path, seed=seed, **options).result

    first = game(0)
    assert (first.opening, first.result) == ("greedy", "loss")
    win = next((result for result in map(game, range(1, 5)) if result.result == "win"), None)
    assert win
    assert game(5, frames=1).opening == win.opening


def test_the_bot_plays_on_from_a_scenario():
    engine = PracticeEngine()
    engine.bot.set_bank(200)
    engine.at(100, lambda: engine.bot.add(UnitType.ZERGLING, count=4))
    engine.at(100, lambda: engine.enemy.add(UnitType.MARINE, engine.bot.main))
    bout = spar(engine, "4 pool", frames=600)
    assert bout.brain.world.units.mine(UnitType.SPAWNING_POOL)
    assert engine.bot.units(UnitType.ZERGLING)
    assert not engine.enemy.units(UnitType.MARINE)
