import os
from pathlib import Path

import pytest

from bot.lab.gauntlet.plan import load_plan
from bot.lab.truth import Engine, add_truth, recording_of
from bot.runner.recording import read_recording
from bot.userfiles import UserError
from tests.lab.arena import lurcher

pytestmark = pytest.mark.skipif(
    "LURCHER_OPENBW" not in os.environ, reason="LURCHER_OPENBW names no gauntlet"
)


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    file, run = Path(os.environ["LURCHER_OPENBW"]), tmp_path_factory.mktemp("run")
    lurcher("gauntlet", file, "--out", run, "--games=1", "--frame-limit=700", "--keep=all")
    plan = load_plan(file)
    (recording,), (replay,) = run.rglob("*.lurch"), run.rglob("*.rep")
    return recording, replay, Engine(plan.client_launcher, plan.data)


def own(snapshot):
    return sorted((u.type, u.x, u.y, u.hp) for u in snapshot.units() if u.own)


def test_the_truth_agrees_with_the_bot_and_shows_the_enemy(game):
    add_truth(*game)
    recording = read_recording(game[0])
    truth = recording.truth
    assert all(own(real) == own(recording.snapshot_at(real.frame)) for real in truth.snapshots)
    assert truth.status_at(600, "own") == recording.status_at(600)[:7]
    assert truth.status_at(600, "enemy").gathered_minerals > 50
    assert any(birth.side == "enemy" and birth.frame for birth in truth.births)


def test_a_replay_alone_gives_the_same_map_and_units(game):
    played, watched = read_recording(game[0]), recording_of(*game[1:], player="Lurcher")
    assert (watched.header.start, watched.header.bases) == (
        played.header.start,
        played.header.bases,
    )
    assert (watched.ground == played.ground).all()
    assert own(watched.snapshot_at(600)) == own(played.snapshot_at(600))
    assert all(unit.own for unit in watched.snapshot_at(100).units())


@pytest.mark.parametrize(
    "spoil", [lambda data: data[:5000], lambda data: data[:5000] + bytes(9) + data[5009:]]
)
def test_a_damaged_replay_gets_a_message(game, tmp_path, spoil):
    damaged = tmp_path / "damaged.rep"
    damaged.write_bytes(spoil(game[1].read_bytes()))
    with pytest.raises(UserError, match="it is damaged"):
        recording_of(damaged, game[2], "Lurcher")
