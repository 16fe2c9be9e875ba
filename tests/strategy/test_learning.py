import json
import random
import re
import shutil
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path
from threading import Thread

import numpy as np
import pytest
import structlog
from hypothesis import given
from hypothesis import strategies as st
from structlog.testing import capture_logs

from bot.bwapi.game import Game
from bot.bwapi.ids import Race
from bot.bwapi.layout import GAME_DATA
from bot.settings import load_settings, shipped_folder
from bot.strategy.learning import Learner, store
from bot.strategy.learning.choice import choose
from bot.strategy.learning.history import GAMES_KEPT, History, PastGame
from bot.strategy.learning.lock import locked
from bot.strategy.openings.book import load_book

BOOK = load_book(load_settings())
RELEASED = Path(__file__).with_name("released") / f"{store.file_stem(b'Foe')}.json"


def game_against(name=b"Foe", race=Race.ZERG, starts=4):
    block = np.zeros((), GAME_DATA)
    block["enemy"] = 1
    block["players"]["name"][1] = name
    block["players"]["race"][1] = race
    block["startLocationCount"] = starts
    block["mapName"] = b"\xc5\xf5\xc8\xa5"
    return Game(block)


@pytest.fixture
def learner(tmp_path):
    def learner(openings=None, seed=0):
        config = tmp_path / "config.yaml"
        config.write_text(json.dumps({"openings": openings or {}}))
        return Learner(BOOK, load_settings(config), tmp_path, random.Random(seed))

    return learner


def play(learner, wins=lambda name: True, builds=(), forced=None, **foe):
    name = learner.begin(game_against(**foe), structlog.get_logger(), forced).name
    learner.end(wins(name), 9000, Race.ZERG, builds)
    return name


def learned(folder, name=b"Foe"):
    return store.find(folder, store.file_stem(name)).history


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


def test_with_learning_off_nothing_is_written(learner, tmp_path):
    play(learner({"learn": False}))
    assert not (tmp_path / "write").exists()


@pytest.mark.parametrize(("won", "result"), [(True, "win"), (None, "unfinished")])
def test_a_game_is_a_loss_until_it_ends(learner, tmp_path, won, result):
    bot = learner()
    bot.begin(game_against(race=Race.UNKNOWN), structlog.get_logger(), None)
    assert [game.result for game in learned(tmp_path).games] == ["loss"]
    bot.end(won, 5000, Race.TERRAN, ["air"])
    (game,) = learned(tmp_path).games
    assert (game.result, game.race, game.enemy_builds) == (result, "terran", ("air",))


def test_the_longer_of_read_and_write_is_continued(learner, tmp_path):
    play(learner())
    shutil.copytree(tmp_path / "write", tmp_path / "read")
    play(learner())
    play(learner())
    assert learned(tmp_path).played == 3
    for old, new in [("read", "stale"), ("write", "read"), ("stale", "write")]:
        (tmp_path / old).rename(tmp_path / new)
    play(learner())
    assert learned(tmp_path).played == 4


def test_files_that_came_in_the_ladders_zip_are_continued(learner, tmp_path):
    play(learner())
    (tmp_path / "AI").mkdir()
    (tmp_path / "write").rename(tmp_path / "AI" / "learned")
    assert len(store.stems_in(tmp_path)) == 1
    play(learner())
    play(learner())
    assert learned(tmp_path).played == 3


@pytest.mark.parametrize("folder", ["read", "write"])
@pytest.mark.parametrize(
    "content", [b"", b'{"version": 1, "opp', b'{"version": 3}', b"\xff", b"[]"]
)
def test_an_unreadable_file_is_kept_and_learning_goes_on(learner, tmp_path, folder, content):
    bad = tmp_path / folder / f"{store.file_stem(b'Foe')}.json"
    bad.parent.mkdir()
    bad.write_bytes(content)
    with capture_logs() as events:
        for _ in range(2):
            play(learner())
            shutil.copytree(tmp_path / "write", tmp_path / "read", dirs_exist_ok=True)
    assert bad.read_bytes() == content
    assert learned(tmp_path).played == 2
    assert events[0]["event"] == "learning.unreadable"


def test_a_folder_that_cannot_be_written_does_not_stop_a_game(learner, tmp_path):
    (tmp_path / "write").write_text("in the way")
    with capture_logs() as events:
        play(learner())
    assert events[-1]["event"] == "learning.not_saved"


KILLED_WRITER = """
import os, pathlib, sys
from bot.strategy.learning import store
from bot.strategy.learning.history import History

def die_half_way(descriptor):
    os.ftruncate(descriptor, 20)
    os._exit(9)

os.fsync = die_half_way
store.save(History.empty("Foe"), pathlib.Path(sys.argv[1]))
"""


def test_a_kill_during_the_write_leaves_the_old_file(learner, tmp_path):
    play(learner())
    (target,) = (tmp_path / "write").glob("*.json")
    before = target.read_bytes()
    writer = subprocess.run([sys.executable, "-c", KILLED_WRITER, target], cwd=shipped_folder())
    assert writer.returncode == 9
    assert target.read_bytes() == before
    play(learner())
    assert learned(tmp_path).played == 2
    assert list((tmp_path / "write").glob("*.json")) == [target]


def test_any_name_has_a_file_of_its_own(learner, tmp_path):
    names = [b"\xc5\xf5", b"\xc5\xf6", rb"\xc5\xf5", b"../up", b"CON", b"con", b"", b"a:b*"]
    for name in names:
        play(learner(), name=name)
    assert [learned(tmp_path, name).played for name in names] == [1] * len(names)
    assert len(store.stems_in(tmp_path)) == len(names)


@given(st.binary(max_size=300), st.binary(max_size=300))
def test_file_names_are_safe_and_distinct(one, other):
    assert re.fullmatch(r"[A-Za-z0-9_]{1,32}-[0-9a-f]{16}", store.file_stem(one))
    assert (store.file_stem(one).lower() == store.file_stem(other).lower()) == (one == other)


def test_old_games_are_dropped_but_counted():
    history = History.empty("Foe")
    for frames in range(GAMES_KEPT + 5):
        history = history.after(PastGame(opening="4 pool", result="win", frames=frames))
    assert (history.played, history.games[0].frames) == (GAMES_KEPT + 5, 5)


@pytest.mark.parametrize("race", [Race.TERRAN, Race.PROTOSS])
def test_a_heavy_opening_that_has_won_and_lost_is_not_dropped_for_a_light_one(learner, race):
    bot = learner()
    played = [
        play(bot, lambda _, won=won: won, ["fast expansion"], race=race)
        for won in (True, False, True)
    ]
    assert played == played[:1] * 3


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


def test_no_game_is_lost_to_a_bot_that_holds_the_lock_too_long(learner, tmp_path, monkeypatch):
    monkeypatch.setattr("bot.strategy.learning.lock._PATIENCE_SECONDS", 0.01)
    play(learner(), lambda _: False)
    with locked(tmp_path / "write"), capture_logs() as events:
        found = store.find(tmp_path, store.file_stem(b"Foe"))
        play(learner())
        its_game = PastGame(id="slow", began=time.time(), opening="4 pool", result="loss")
        store.save(found.history.after(its_game), found.target)
    assert [game.result for game in learned(tmp_path).games] == ["loss", "win", "loss"]
    assert events[-1]["event"] == "learning.set_aside"
    shutil.copytree(tmp_path / "write", tmp_path / "read")
    play(learner())
    assert list((tmp_path / "write").glob("*.json")) == [found.target]
    assert store.read(found.target).played == learned(tmp_path).played == 4


def test_a_game_in_which_the_host_failed_is_not_counted(learner):
    bot = learner()
    first = play(bot)
    for _ in range(5):
        assert bot.begin(game_against(), structlog.get_logger()).name == first
        bot.end(None, 500, Race.ZERG, ["air"], host_failed=True)
    assert bot.habits == {}


def test_a_long_game_keeps_the_short_ones_that_another_bot_played_meanwhile(learner, tmp_path):
    slow = learner()
    slow.begin(game_against(), structlog.get_logger())
    for _ in range(5):
        play(learner(), lambda _: False)
    slow.end(True, 50_000, Race.ZERG, [])
    history = learned(tmp_path)
    assert history.played == 6
    assert [game.result for game in history.games] == ["win"] + ["loss"] * 5


def test_bots_that_save_at_the_same_moment_take_turns(learner, tmp_path, monkeypatch):
    monkeypatch.setattr("bot.strategy.learning.lock._PATIENCE_SECONDS", 60)
    threads = [Thread(target=play, args=[learner()]) for _ in range(6)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert [game.result for game in learned(tmp_path).games] == ["win"] * 6


def test_a_ladders_own_games_survive_a_zip_that_brings_more(learner, tmp_path):
    (tmp_path / "AI").mkdir()
    for games, folder in ((3, "elsewhere"), (2, "read")):
        for _ in range(games):
            play(learner())
        (tmp_path / "write").rename(tmp_path / folder)
    (tmp_path / "elsewhere").rename(tmp_path / "AI" / "learned")
    play(learner())
    play(learner())
    assert learned(tmp_path).played == len(learned(tmp_path).games) == 7


def test_games_dropped_from_a_full_history_do_not_come_back_from_an_old_copy():
    history = old = History.empty("Foe")
    for number in range(GAMES_KEPT + 20):
        game = PastGame(id=str(number), began=number, opening="4 pool", result="win")
        history = history.after(game)
        old = history if number == 50 else old
    assert history.merged(old) == history


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_version_1_file_is_continued_whole_however_it_was_saved(learner, tmp_path, encoding):
    text = RELEASED.read_text(encoding="utf-8")
    (tmp_path / "read").mkdir()
    (tmp_path / "read" / RELEASED.name).write_text(text, encoding=encoding)
    assert [play(learner()) for _ in range(2)] == ["9 pool hatch ling"] * 2
    saved = json.loads((tmp_path / "write" / RELEASED.name).read_bytes())
    assert (saved["version"], saved["opponent"], saved["played"]) == (2, "Foe", 6)
    for old, new in zip(json.loads(text)["games"], saved["games"][:4], strict=True):
        assert old.pop("plans") == new["enemy_builds"]
        assert old.items() <= new.items()


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"[" * 100_000, "damaged"),
        (b" " * 2_000_000, "limit"),
        (b'{"version": 1, "opponent": "", "played": 1, "games": [3]}', "games.0"),
        (b'{"version": 1, "opponent": "", "played": 1}', "games"),
    ],
    ids=["nested", "large", "not a game", "no games"],
)
def test_a_bad_file_has_its_cause_named(tmp_path, content, reason):
    (tmp_path / "bad").write_bytes(content)
    assert reason in store.read(tmp_path / "bad")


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
