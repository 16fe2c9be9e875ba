import errno
import shutil
import sys
import zlib
from collections import Counter
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import pytest

import bot
from bot.bwapi.ids import UnitType
from bot.lab.truth import Engine, add_truth
from bot.lab.truth.adding import truth_of
from bot.lab.truth.engine import MAX_REPLAY_BYTES, ReplayError
from bot.runner.recording import format as fmt
from bot.runner.recording import read_recording
from bot.runner.recording.rewriting import write_truth
from bot.runner.recording.unpacking import read_records
from bot.userfiles import UserError
from tests.lab.truth.staged import HIDDEN, replay_id, replay_of
from tests.recorded import VERSION_1

START = bytes(12) + b"reRS"


@pytest.fixture
def path(tmp_path):
    return Path(shutil.copy(VERSION_1, tmp_path / "game.lurch"))


@pytest.fixture(scope="module")
def seen():
    return read_recording(VERSION_1)


@pytest.fixture(scope="module")
def truth(seen):
    return truth_of(seen, replay_of(seen).frames())


@pytest.fixture
def engine(tmp_path, monkeypatch, server_folder):
    """It also checks that the launcher leaves nothing behind."""
    launcher = tmp_path / "launcher"
    launcher.write_text(f'#!/bin/sh\nexec "{sys.executable}" -m tests.lab.truth.launcher\n')
    launcher.chmod(0o755)
    monkeypatch.setenv("PYTHONPATH", str(Path(bot.__file__).parents[1]))
    yield Engine(launcher, tmp_path)
    assert not list(server_folder.iterdir())


def replay_file(folder, content):
    path = folder / "the [first] game*.REP"
    path.write_bytes(content)
    return path


def test_a_version_1_recording_gains_the_truth_and_loses_nothing(path, engine, tmp_path):
    add_truth(path, replay_file(tmp_path, START + b"end -1"), engine)
    before, after = read_records(VERSION_1)[0], read_records(path)[0]
    assert after[: len(before)] == before
    truth = read_recording(path).truth
    assert truth.first_births("enemy")[UnitType.FACTORY].id == HIDDEN
    assert [u.type for u in truth.snapshot_at(100).units() if not u.own] == [UnitType.FACTORY]


def test_the_ids_of_the_units_that_the_bot_saw_are_translated(seen, truth):
    assert all(replay_id(unit) == real for real, unit in truth.seen_as.items())
    for shot in seen.snapshots:
        crowds = Counter((u.type, u.x, u.y) for u in shot.units())
        distinct = {u.id for u in shot.units() if crowds[u.type, u.x, u.y] == 1}
        assert distinct <= set(truth.seen_as.values())


def test_the_truth_is_read_as_it_was_written_and_can_be_replaced(path, truth):
    write_truth(path, replace(truth, births=[]))
    write_truth(path, truth)
    read = read_recording(path).truth
    assert [s.units() for s in read.snapshots] == [s.units() for s in truth.snapshots]
    assert replace(read, snapshots=[]) == replace(truth, snapshots=[])


def test_a_truth_that_does_not_fit_is_thinned(path, truth, monkeypatch):
    monkeypatch.setattr(fmt, "MAX_RECORDS", len(read_records(path)[0]) + len(truth.snapshots))
    write_truth(path, truth)
    assert 1 < len(read_recording(path).truth.snapshots) < len(truth.snapshots)


def test_half_a_truth_is_not_offered(path, truth, seen):
    write_truth(path, truth)
    path.write_bytes(path.read_bytes()[:-200])
    cut = read_recording(path)
    assert (cut.truth, cut.result) == (None, seen.result)


def test_a_full_disk_keeps_the_old_recording(path, truth):
    full = OSError(errno.ENOSPC, "No space left")
    with patch("bot.outputs.shutil.copymode", side_effect=full), pytest.raises(OSError, match="No"):
        write_truth(path, truth)
    assert (path.read_bytes(), [*path.parent.iterdir()]) == (VERSION_1.read_bytes(), [path])


def test_a_damaged_recording_is_not_cut_down_to_its_sound_part(path, engine, tmp_path):
    damaged = path.read_bytes()[:-8] + bytes(8)
    path.write_bytes(damaged)
    with pytest.raises(UserError, match="damaged"):
        add_truth(path, replay_file(tmp_path, START + b"end -1"), engine)
    assert path.read_bytes() == damaged


@pytest.mark.parametrize(
    ("staging", "message"),
    [({"astray_from": 480}, "from 0:20 .* out of sync"), ({"length": 240}, "ends at 0:10")],
)
def test_a_replay_that_parts_from_the_recording_is_refused(seen, staging, message):
    with pytest.raises(ReplayError, match=message):
        truth_of(seen, replay_of(seen, **staging).frames())


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "not a Brood War replay"),
        (b"<html>" * 20, "not a Brood War replay"),
        (bytes(12) + b"seRS", "Remastered"),
        (START + bytes(12) + zlib.compress(bytes(633)), "Remastered"),
        (START + bytes(MAX_REPLAY_BYTES), "larger than"),
        (START + b"crash 0", "damaged.* before its first frame .*crc32 mismatch"),
        (START + b"crash 49", "damaged.* at 0:02"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_replay_is_named_and_costs_nothing(path, engine, tmp_path, content, message):
    with pytest.raises(UserError, match=rf"game\*.REP: .*{message}"):
        add_truth(path, replay_file(tmp_path, content), engine)
    assert path.read_bytes() == VERSION_1.read_bytes()


@pytest.mark.parametrize("frames", [0, 30])
def test_an_engine_that_hangs_is_ended(path, engine, tmp_path, frames):
    replay = replay_file(tmp_path, START + b"hang %d" % frames)
    with pytest.raises(UserError, match="stopped answering"):
        add_truth(path, replay, replace(engine, stall_seconds=frames / 30 + 0.1))


def test_a_missing_launcher_is_named(path, tmp_path):
    with pytest.raises(UserError, match="absent: the launcher cannot be started"):
        add_truth(path, replay_file(tmp_path, START), Engine(tmp_path / "absent", tmp_path))
