"""Whole gauntlet games, with real processes."""

import errno
import json
import os
import signal
import sys
import tempfile
import time
from pathlib import Path

import pytest

from bot.lab.gauntlet.plan import load_plan
from bot.lab.gauntlet.trees import write_tree
from bot.runner.recording import read_recording
from tests.hosts.posix import PATIENCE, ROOT, needs_linux, start_lurcher
from tests.lab.arena import lurcher, row

pytestmark = needs_linux


TWIN = {"lurcher": {"opening": "4 pool"}}
COMMAND = {"command": ["env", f"PYTHONPATH={ROOT}", sys.executable, "-mbot", "run", "--pid={pid}"]}


def kept(arena, opponent, pattern):
    return list((arena.out / f"games/{opponent}-(2)One-1").glob(pattern))


def learned(arena, opponent):
    files = (arena.out / "learning" / opponent).glob("bot/read/*.json")
    return [game["result"] for file in files for game in json.loads(file.read_bytes())["games"]]


@pytest.mark.parametrize(
    ("opponent", "outcome"),
    [
        ("razed-late", "win"),
        ("wins", "loss"),
        ("razes-us", "loss"),
        ("crashes", "win by forfeit"),
        ("crashes-unseen", "win by forfeit"),
        ("crashes-unbuilt", "could not be played"),
        ("stillborn", "could not be played"),
        ("desyncs", "out of sync"),
        ("sits", "opponent built nothing"),
        ("kills-engine", "engine failed"),
        ("bot-dies", "bot crashed"),
    ],
)
def test_a_game_is_counted_as_it_ended(arena, server_folder, opponent, outcome):
    arena.write(opponent)
    assert outcome in arena.run("--keep", "none")
    assert arena.outcomes() == {opponent: outcome}
    lesson = {"win": "win", "win by forfeit": "win", "loss": "loss", "bot crashed": "loss"}
    counts = outcome in lesson
    assert ((arena.out / "learning").exists(), arena.status) == (counts, 0 if counts else 1)
    assert learned(arena, opponent) == ([lesson[outcome]] if counts else [])
    assert kept(arena, opponent, "*.rep") + kept(arena, opponent, "*.lurch") == []
    assert (arena.survivors(), list(server_folder.iterdir())) == ([], [])


def test_a_stall_is_ended_and_blamed(arena, server_folder):
    settings = {"parallel": 3, "stall_seconds": 10}  # enough for a slow start
    arena.write("stalls", "bot-hangs", clients={"twin-hangs": TWIN}, **settings)
    output = arena.run()
    outcomes = arena.outcomes()
    assert outcomes == {
        "stalls": "win by forfeit",
        "bot-hangs": "bot stalled",
        "twin-hangs": "win by forfeit",
    }
    assert "the opponent stalled" in output
    assert (row(output, "all")[1], arena.status) == ("2/3", 0)
    assert [learned(arena, opponent) for opponent in ("stalls", "bot-hangs")] == [["win"], ["loss"]]
    assert all(kept(arena, opponent, "game.rep") for opponent in outcomes)
    assert (arena.survivors(), list(server_folder.iterdir())) == ([], [])


def test_a_damaged_map_is_named_and_played_once_it_is_mended(arena):
    arena.write("resigns", clients={"twin": TWIN}, parallel=2)
    (arena.folder / "(2)One.scx").write_text("cut short")
    output = arena.run("--keep", "none")
    assert "on (2)One and 1 more: engine failed: Error: attempt to seek past end" in output
    assert arena.status == 1
    (arena.folder / "(2)One.scx").write_text("whole")
    arena.run("--keep", "none")
    assert (arena.status, [record["outcome"] for record in arena.records()]) == (0, ["win", "win"])
    assert kept(arena, "resigns", "*.out") == []


def test_a_game_on_a_disk_that_filled_up_is_not_counted_or_learned(arena, monkeypatch):
    from bot.lab.gauntlet.table import Table

    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    def play(table, *arguments, real=Table.play):
        monkeypatch.setattr(os, "posix_fallocate", full)
        return real(table, *arguments)

    monkeypatch.setattr(Table, "play", play)
    arena.write("bot-dies")
    arena.run()
    [record] = arena.records()
    assert (record["outcome"], arena.status) == ("could not be played", 1)
    assert f"No space left on device: '{tempfile.gettempdir()}/lurcher-" in record["cause"]
    assert not (arena.out / "learning").exists()


def test_a_launcher_that_cannot_start_is_named(arena):
    arena.write("resigns")
    (arena.folder / "launcher").write_text("no program")
    assert "Exec format error" in arena.run()
    assert (arena.status, arena.outcomes()) == (1, {"resigns": "could not be played"})


def test_clients_as_opponents_learn_and_their_crash_is_a_forfeit(arena, server_folder):
    arena.write(clients={"twin": TWIN, "twin by command": COMMAND, "twin-dies": TWIN}, parallel=3)
    assert "the opponent crashed: it was ended by signal 9" in arena.run("--keep", "none")
    assert arena.outcomes() == {
        "twin": "win",
        "twin by command": "win",
        "twin-dies": "win by forfeit",
    }
    [file] = arena.out.glob("learning/twin/opponent/read/*.json")
    assert "4 pool" in file.read_text()
    assert len(list(arena.out.glob("learning/twin by command/opponent/read/*.json"))) == 1
    assert kept(arena, "twin", "opponent-lurcher.log")
    assert (arena.survivors(), list(server_folder.iterdir())) == ([], [])


def test_a_module_in_lurchers_seat(arena, server_folder):
    outcomes = {
        "resigns": "win",
        "razed-late": "win",
        "wins": "loss",
        "razes-us": "loss",
        "desyncs": "out of sync",
        "sits": "opponent built nothing",
        "crashes": "win by forfeit",
        "bot-dies": "bot crashed",
    }
    arena.write("guest", *outcomes, parallel=2)
    assert "guest in Lurcher's seat" in arena.run("--seat", "guest")
    assert arena.outcomes() == outcomes
    assert all(kept(arena, opponent, "game.rep") for opponent in outcomes)
    assert (arena.out / "learning/wins/bot/read/games").read_text() == "x"
    assert (arena.survivors(), list(server_folder.iterdir())) == ([], [])
    arena.run("--seat", "guest", "--opponent", "resigns", "--frame-limit", 9, "--out", arena.folder)
    assert '"outcome":"unfinished"' in (arena.folder / "results.jsonl").read_text()


def test_a_command_in_lurchers_seat(arena):
    outcomes = {"resigns": "win", "endless": "unfinished", "bot-dies": "bot crashed"}
    arena.write(*outcomes, clients={"guest": COMMAND}, seat="guest", frame_limit=500, parallel=3)
    arena.run()
    assert arena.outcomes() == outcomes
    assert all(kept(arena, opponent, "game.rep") for opponent in outcomes)


@pytest.fixture
def _recorded(monkeypatch):
    """The stand-in's game has no map, so the bot itself records nothing of it."""
    from bot.lab.gauntlet.table import Table

    def play(table, map_file, options, real=Table.play):
        write_tree(Path(options[-1].removeprefix("--record=")), {"game.lurch": b"as seen"})
        return real(table, map_file, options)

    monkeypatch.setattr(Table, "play", play)


@pytest.mark.usefixtures("_recorded")
@pytest.mark.parametrize(
    ("keep", "games"), [(["--keep", "losses"], ["wins"]), ([], ["resigns", "wins"])]
)
def test_a_kept_game_has_its_replay_and_the_truth(arena, monkeypatch, keep, games):
    def add_truth(recording, replay, engine):
        recording.write_bytes(b"truth of " + replay.read_bytes())

    monkeypatch.setattr("bot.lab.gauntlet.aftermath.add_truth", add_truth)
    arena.write("resigns", "wins", parallel=2)
    arena.run(*keep)
    assert len(list(arena.out.glob("games/*/*.lurch"))) == len(games)
    assert len(list(arena.out.glob("games/*/game.rep"))) == len(games)
    for game in games:
        [recording], [replay] = kept(arena, game, "*.lurch"), kept(arena, game, "game.rep")
        assert recording.read_bytes() == b"truth of " + replay.read_bytes()


@pytest.mark.usefixtures("_recorded")
def test_a_failure_to_add_the_truth_loses_nothing(arena, monkeypatch):
    def add_truth(recording, replay, engine):
        recording.write_bytes(b"half")
        raise ValueError("no luck")

    monkeypatch.setattr("bot.lab.gauntlet.aftermath.add_truth", add_truth)
    arena.write("wins")
    assert "the recording has no truth: ValueError('no luck')" in arena.run()
    assert (arena.status, arena.outcomes()) == (0, {"wins": "loss"})
    assert kept(arena, "wins", "*.lurch")[0].read_bytes() == b"as seen"


def test_a_resignation_wins_and_both_sides_learn(arena):
    arena.write("resigns", rounds=2, parallel=2)
    assert "2/2" in arena.run()
    first = arena.records()[0]
    assert first["game"]["enemy_units"] == {"Terran_Marine": 1}
    assert first["bot_cpu_seconds"] > first["opponent_cpu_seconds"] > 0
    assert (arena.out / "learning/resigns/opponent/read/games").read_text() == "xx"
    assert "games=1" in (arena.out / "games/resigns-(2)One-2/lurcher.log").read_text()


@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGTERM])
def test_an_interruption_leaves_nothing_behind(arena, server_folder, interruption):
    arena.write("stalls")
    with start_lurcher(arena.folder, "gauntlet", arena.file) as gauntlet:
        deadline = time.monotonic() + PATIENCE
        while not arena.stall_marker.exists() and time.monotonic() < deadline:
            time.sleep(0.05)
        gauntlet.send_signal(interruption)
        out, err = gauntlet.communicate(timeout=PATIENCE)
    assert (gauntlet.returncode, err) == (130, "")
    assert "Interrupted" in out
    assert not (arena.folder / "games/panel/results.jsonl").exists()
    assert (arena.survivors(), list(server_folder.iterdir())) == ([], [])


@pytest.mark.skipif("LURCHER_OPENBW" not in os.environ, reason="LURCHER_OPENBW names no gauntlet")
def test_a_real_game_on_openbw(tmp_path):
    file = Path(os.environ["LURCHER_OPENBW"])
    output = lurcher("gauntlet", file, "--out", tmp_path, "--games=1", "--frame-limit=500").output
    assert f"on {load_plan(file).maps[0].stem}, round 1: unfinished at 0:21" in output
    assert "contained errors" not in output
    [recording] = tmp_path.glob("games/*/*.lurch")
    assert recording.with_name("game.rep").exists()
    assert read_recording(recording).truth
