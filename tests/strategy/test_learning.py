"""What the learner chooses from past games."""

import random
import shutil
from dataclasses import replace

import pytest
import structlog

from bot.bwapi.ids import Race
from bot.settings import load_settings
from bot.strategy.learning import Learner
from bot.strategy.learning.choice import choose
from bot.strategy.learning.history import PastGame
from tests.strategy.learners import BOOK, game_against, play


@pytest.mark.parametrize(
    ("race", "matchup"),
    [(Race.TERRAN, "terran"), (Race.UNKNOWN, "random"), (Race.RANDOM, "random")],
)
def test_a_new_opponent_meets_the_heaviest_opening(race, matchup):
    settings = load_settings()
    weights = BOOK.weights(settings, matchup)
    for seed in range(10):
        name = play(Learner(BOOK, settings, None, random.Random(seed)), race=race)
        assert weights[name] >= 0.9 * max(weights.values())


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("favour", [5, 1000])
def test_it_settles_on_an_answer_to_a_rush_within_five_games(learner, tmp_path, seed, favour):
    answers = {"9 pool sunken", "8 pool turtle"}
    weights = {"12 hatch": favour} | dict.fromkeys(answers, 1.2)
    played = []
    for number in range(10):
        bot = learner({"weights": {"zerg": weights}}, 10 * seed + number)
        played.append(play(bot, answers.__contains__, ["early pool"]))
        shutil.copytree(tmp_path / "write", tmp_path / "read", dirs_exist_ok=True)
        shutil.rmtree(tmp_path / "write")
    assert played[0] == "12 hatch"
    assert played[4] in answers
    assert set(played[4:]) == {played[4]}


def test_one_loss_does_not_undo_a_run_of_wins(learner):
    bot = learner()
    played = [play(bot, lambda _, won=won: won) for won in (True, True, True, True, False, True)]
    assert len(set(played)) == 1


def test_it_finds_the_best_opening_against_a_strong_opponent():
    weights = {opening.name: 1.0 for opening in BOOK.openings if Race.TERRAN in opening.against}
    rng, games = random.Random(1), []
    for _ in range(150):
        name = choose(BOOK.openings, weights, games, 4, rng).name
        won = rng.random() < (0.7 if name == "3 hatch lurker" else 0.1)
        games.append(PastGame(opening=name, result="win" if won else "loss", starts=4))
    assert sum(game.opening == "3 hatch lurker" for game in games[-50:]) >= 40


def test_the_choice_follows_the_maps_size(learner):
    bot = learner({"weights": {"zerg": {"4 pool": 9, "12 hatch": 9}}})
    for name, good_on in [("4 pool", 2), ("12 hatch", 4)] * 2:
        for starts in (2, 4):
            play(bot, lambda _, won=starts == good_on: won, forced=BOOK.find(name), starts=starts)
    assert play(bot, lambda _: None, starts=2) == "4 pool"
    assert play(bot, lambda _: None, starts=4) == "12 hatch"


@pytest.mark.parametrize("build", ["early pool", "fast expansion", "air"])
def test_the_choice_follows_the_builds_shown(learner, build):
    bot = learner()
    play(bot, lambda _: False, [build], BOOK.find("12 pool"))
    assert build in BOOK.find(play(bot)).good_against


def test_a_pin_holds_through_losses_and_only_for_its_opponent(learner):
    bot = learner({"pinned": {"FOE": "4 Pool"}})
    assert {play(bot, lambda _: False) for _ in range(3)} == {"4 pool"}
    assert play(bot, name=b"Other") != "4 pool"
    assert play(bot, forced=BOOK.find("12 hatch")) == "12 hatch"


def test_weight_zero_rules_an_opening_out_and_all_others_are_tried(learner):
    bot = learner({"weights": {"random": {"overpool": 0}}})
    played = {play(bot, lambda _: False, race=Race.UNKNOWN) for _ in range(15)}
    assert played == BOOK.weights(load_settings(), "random").keys() - {"overpool"}


@pytest.mark.parametrize(
    ("race", "first"), [(Race.TERRAN, "3 hatch ling"), (Race.PROTOSS, "overpool ling")]
)
def test_a_heavy_opening_that_has_won_and_lost_is_not_dropped_for_a_light_one(learner, race, first):
    matchup = race.name.lower()
    light = dict.fromkeys(BOOK.weights(load_settings(), matchup), 1)
    bot = learner({"weights": {matchup: light | {first: 3}}})
    played = [
        play(bot, lambda _, won=won: won, ["fast expansion"], race=race)
        for won in (True, False, True)
    ]
    assert played == [first] * 3


def test_a_beaten_opening_is_left_within_three_games_on_any_maps(learner):
    bot = learner({"weights": {"protoss": {"12 hatch": 1000}}})
    played = [
        play(bot, lambda _, won=won: won, race=Race.PROTOSS, starts=2 + number % 3)
        for number, won in enumerate([True] * 10 + [False] * 4)
    ]
    assert played[:11] == ["12 hatch"] * 11
    assert set(played[11:]) != {"12 hatch"}


def test_games_that_were_cut_short_teach_nothing(learner):
    bot = learner()
    [winner] = {play(bot) for _ in range(10)}
    assert {play(bot, lambda _: None, ["air"]) for _ in range(5)} == {winner}
    assert bot.habits == {}


def test_a_game_in_which_the_host_failed_is_not_counted(learner):
    bot = learner()
    first = play(bot)
    for _ in range(5):
        assert bot.begin(game_against(), structlog.get_logger()).name == first
        bot.end(None, 500, Race.ZERG, ["air"], host_failed=True)
    assert bot.habits == {}


def test_habits_are_shares_of_past_games_with_recent_ones_first(learner):
    bot = learner()
    for builds in (["proxy", "air"], ["proxy", "cloak"]):
        play(bot, builds=builds)
    bot.begin(game_against(), structlog.get_logger())
    assert bot.habits["proxy"] == 1
    assert 0 < bot.habits["air"] < 0.5 < bot.habits["cloak"] < 1


@pytest.fixture
def planner(tmp_path):
    def plan(name, weight, *races):
        return replace(BOOK.plans[0], name=name, weight=weight, against=frozenset(races))

    plans = (
        plan("light", 1, Race.TERRAN),
        plan("heavy", 3, Race.TERRAN),
        plan("never", 0, Race.TERRAN),
        plan("mirror", 9, Race.ZERG),
    )
    bot = Learner(replace(BOOK, plans=plans), load_settings(), tmp_path, random.Random(0))

    def play_plan(won, *, reached=True, race=Race.TERRAN):
        game, log = game_against(race=Race.UNKNOWN), structlog.get_logger()
        bot.begin(game, log)
        name = bot.plan(game, log, race).name
        bot.end(won, 9000, race, [], plan=name if reached else None)
        return name

    return play_plan


def test_plans_are_learned_among_those_for_the_enemys_race(planner):
    played = [planner(won) for won in (False, False, True, True)]
    assert played == ["heavy", "heavy", "light", "light"]
    assert planner(True, race=Race.ZERG) == "mirror"
    assert {planner(False) for _ in range(8)} == {"heavy", "light"}


def test_a_plan_is_not_blamed_for_a_game_lost_in_the_opening(planner):
    assert {planner(False, reached=False) for _ in range(4)} == {"heavy"}
