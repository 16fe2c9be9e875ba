"""Whole gauntlet games, with real processes."""

import os
import signal
import time
from pathlib import Path

import pytest

from bot.lab.gauntlet.plan import load_plan
from tests.hosts.posix import PATIENCE, needs_linux, start_lurcher
from tests.lab.arena import lurcher

pytestmark = needs_linux


@pytest.mark.parametrize(
    ("opponent", "outcome"),
    [
        ("wins", "loss"),
        ("crashes", "opponent crashed"),
        ("stillborn", "opponent crashed"),
        ("desyncs", "out of sync"),
        ("sits", "opponent built nothing"),
        ("kills-engine", "engine failed"),
        ("bot-dies", "bot crashed"),
    ],
)
def test_what_is_not_a_win(arena, server_folder, opponent, outcome):
    arena.write(opponent)
    assert outcome in arena.run()
    assert [record["outcome"] for record in arena.records()] == [outcome]
    assert (arena.out / "learning").exists() == (outcome in ("loss", "bot crashed"))
    assert (arena.survivors(), list(server_folder.iterdir())) == ([], [])


def test_a_stall_is_ended_and_blamed(arena, server_folder):
    arena.write("stalls", "bot-hangs", parallel=2, stall_seconds=10)  # enough for a slow start
    arena.run()
    assert {record["opponent"]: record["outcome"] for record in arena.records()} == {
        "stalls": "opponent stalled",
        "bot-hangs": "bot stalled",
    }
    assert (arena.survivors(), list(server_folder.iterdir())) == ([], [])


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
