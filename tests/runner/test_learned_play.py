"""What the learner chooses reaches the game, and what happened reaches the result and the file."""

import pytest

from bot.brain import Brain
from bot.bwapi.ids import UnitType
from bot.practice.engine import PracticeEngine
from bot.runner.games import play_games
from bot.settings import load_settings
from bot.strategy.learning import store
from bot.strategy.openings.book import load_book

BOOK = load_book(load_settings())


@pytest.fixture
def play(tmp_path):
    def play(opening, engine=None):
        path = tmp_path / "mine.yaml"
        path.write_text(opening)
        (result,) = play_games(
            engine or PracticeEngine("terran", seed=1),
            load_settings(),
            opening=BOOK.find(str(path)),
            data_dir=tmp_path,
            frame_limit=80,
            seed=0,
            shed=False,
            fatal=True,
        )
        return result

    return play


def lost_game():
    engine = PracticeEngine("terran", seed=1)
    engine.at(60, lambda: engine.bot.remove(engine.bot.units(UnitType.HATCHERY)))
    return engine


def remembered(folder):
    (stem,) = store.stems_in(folder)
    return store.find(folder, stem)


def test_a_plan_that_did_not_win_gives_way_to_another(play, tmp_path):
    first, second = (play("steps: [drone]", lost_game()) for _ in range(2))
    assert first.plan != second.plan
    assert [game.plan for game in remembered(tmp_path).history.games] == [first.plan, second.plan]
    assert all(0 < game.lead < 1 for game in remembered(tmp_path).history.games)
    assert first.left_opening is None
    assert f"opening mine, plan {first.plan};" in first.sentence()


def test_an_openings_own_plan_is_played_whatever_its_record(play):
    name = BOOK.plans[0].name
    assert {play(f"steps: [drone]\nthen: {name}").plan for _ in range(2)} == {name}


def test_a_game_that_ends_in_the_opening_has_no_plan(play, tmp_path):
    assert play("steps: [9 spawning pool]").plan is None
    assert remembered(tmp_path).history.games[0].plan is None


def test_the_result_says_when_and_why_the_opening_was_left(play, tmp_path):
    engine = PracticeEngine("terran", seed=1)
    engine.at(1, lambda: engine.bot.add(UnitType.SPAWNING_POOL))
    engine.at(30, lambda: engine.bot.remove(engine.bot.units(UnitType.SPAWNING_POOL)))
    result = play("steps: [12 hatchery]", engine)
    left = result.left_opening
    assert left.frame >= 30
    assert "lost" in left.reason
    assert not result.dropped_steps
    assert f"(left at 0:01: {left.reason})" in result.sentence()
    assert remembered(tmp_path).history.games[0].left_opening == left.frame


def test_the_result_names_a_step_that_was_dropped(play):
    engine = PracticeEngine("terran", seed=1)
    engine.at(1, lambda: engine.bot.add(UnitType.SPAWNING_POOL))
    result = play("steps: [spawning pool, 3 x drone]", engine)
    assert [step.reason for step in result.dropped_steps] == ["we have it already"]
    assert "opening mine without spawning pool" in result.sentence()


def test_the_builds_of_past_games_prime_the_enemy_model(play, monkeypatch):
    primed, make = [], Brain.__init__

    def note_and_make(brain, game, settings, opening, log, plan, habits, *rest):
        primed.append(habits)
        make(brain, game, settings, opening, log, plan, habits, *rest)

    monkeypatch.setattr(Brain, "__init__", note_and_make)
    monkeypatch.setattr(Brain, "enemy_builds", ["proxy"])
    for _ in range(2):
        play("steps: [drone]", lost_game())
    assert primed == [{}, {"proxy": 1}]
