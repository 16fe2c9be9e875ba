"""The learner's files: merging, locking, damage and old versions."""

import json
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path
from threading import Thread

import pytest
import structlog
from hypothesis import given
from hypothesis import strategies as st
from structlog.testing import capture_logs

from bot.bwapi.ids import Race
from bot.settings import shipped_folder
from bot.strategy.learning import store
from bot.strategy.learning.history import GAMES_KEPT, History, PastGame
from bot.strategy.learning.lock import locked
from tests.strategy.learners import game_against, learned, play

RELEASED = Path(__file__).with_name("released") / f"{store.file_stem(b'Foe')}.json"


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
