"""Games that a ladder ends, by making a player leave."""

import json

import pytest

from bot.bwapi.ids import EventType, UnitType
from bot.practice.engine import PracticeEngine
from bot.runner.games import play_games
from bot.settings import load_settings

LAST_FRAME = 20


def ended_by_a_ladder(folder, *, at, told_won, killed, lost, quiet_seconds=0, shown=0):
    """We kill so many marines, and lose so many zerglings."""
    engine, seconds = PracticeEngine("idle", seed=1), [0]
    zerglings = engine.bot.add(UnitType.ZERGLING, count=lost) if lost else []
    marines = engine.enemy.add(UnitType.MARINE, engine.bot.main, killed) if killed else []
    engine.at(3, lambda: (engine.bot.remove(zerglings), engine.enemy.remove(marines)))
    step = engine.step

    def step_or_end():
        block = engine.block
        if engine.frame < LAST_FRAME:
            return step()
        seconds[0] = quiet_seconds
        block["players"]["totalRazingScore"][block["self"]] = shown
        block["events"][0] = (EventType.MATCH_END, told_won, 0)
        block["frameCount"], block["eventCount"] = at, 1
        return None

    engine.step = step_or_end
    options = {"data_dir": folder, "fatal": True, "shed": False, "clock": lambda: seconds[0]}
    result = next(play_games(engine, load_settings(), **options))
    [file] = folder.glob("write/*.json")
    assert json.loads(file.read_bytes())["games"][-1]["result"] == result.result
    return result


@pytest.mark.parametrize(
    ("at", "told_won", "killed", "lost", "verdict"),
    [
        (86_401, False, 2, 3, "win"),
        (85_715, True, 1, 3, "loss"),
        (86_401, False, 1, 2, "unfinished"),
        (40_000, False, 2, 3, "loss"),
        (100_000, True, 1, 3, "win"),
    ],
)
def test_the_score_decides_only_at_the_time_limit(tmp_path, at, told_won, killed, lost, verdict):
    result = ended_by_a_ladder(tmp_path, at=at, told_won=told_won, killed=killed, lost=lost)
    assert result.result == verdict


def test_it_also_decides_after_five_real_minutes_without_a_death(tmp_path):
    game = {"at": 40_000, "told_won": False, "killed": 2, "lost": 3}
    result = ended_by_a_ladder(tmp_path, **game, quiet_seconds=301)
    assert result.result == "win"
    assert "by a score of 200 to 150" in result.sentence()


def test_the_games_own_score_is_believed_where_it_is_shown(tmp_path):
    result = ended_by_a_ladder(tmp_path, at=86_400, told_won=False, killed=0, lost=3, shown=900)
    assert (result.result, result.score.ours) == ("win", 900)


def test_a_game_that_went_on_past_those_minutes_was_not_ended_by_a_ladder(tmp_path):
    game = {"at": 40_000, "told_won": True, "killed": 0, "lost": 3}
    assert ended_by_a_ladder(tmp_path, **game, quiet_seconds=400).result == "win"
