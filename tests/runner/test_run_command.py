"""`lurcher run`, as a process, against a server in this one."""

import json
import signal
import subprocess
from contextlib import closing

import pytest

from tests.hosts.posix import PATIENCE, PosixServer, limit_files, needs_linux, start_lurcher
from tests.hosts.practice import end_at, engine_on, serve

pytestmark = [needs_linux, pytest.mark.usefixtures("server_folder")]


@pytest.fixture
def lurcher(tmp_path, server_folder):
    with start_lurcher(
        tmp_path, "run", "--json", "--opening", "9 pool", "--record=tapes"
    ) as process:
        yield process
        process.kill()


def finish(process):
    out, err = process.communicate(timeout=PATIENCE)
    assert "Traceback" not in err
    return process.returncode, [json.loads(line) for line in out.splitlines()], err


def test_it_waits_then_plays_two_maps_and_outlives_the_server(lurcher, tmp_path):
    assert "Waiting for a BWAPI server" in lurcher.stderr.readline()
    with closing(PosixServer()) as server:
        server.accept()
        server.send()
        # The same memory throughout, so each game finds the last one's units in their slots.
        for seed, partner, won in ((1, "terran", True), (2, "protoss", False)):
            engine = engine_on(server.block, partner, seed)
            end_at(engine, 40, won=won)
            serve(engine, server.exchange)
        serve(engine_on(server.block, "zerg", 3), server.exchange, last_frame=20)
    status, games, _ = finish(lurcher)
    assert status == 0
    assert [(g["result"], g["frames"], g["enemy_race"], g["errors"]) for g in games] == [
        ("win", 40, "terran", 0),
        ("loss", 40, "protoss", 0),
        ("unfinished", 20, "zerg", 0),
    ]
    assert games[0]["opening"] == "9 pool"
    assert games[0]["frame_ms"].keys() == {"first", "mean", "p99", "max"}
    assert [path.name for path in (tmp_path / "bwapi-data").iterdir()] == ["write"]
    learned = [json.loads(path.read_text()) for path in tmp_path.glob("bwapi-data/write/*.json")]
    assert sorted(h["games"][0]["result"] for h in learned) == ["host failed", "loss", "win"]
    assert len(list(tmp_path.glob("tapes/*.lurch"))) == 3


def test_with_no_room_the_game_is_played_and_each_lost_file_is_named(lurcher, tmp_path):
    lurcher.stderr.readline()
    limit_files(10, lurcher.pid)
    with closing(PosixServer()) as server:
        server.accept()
        engine = engine_on(server.block)
        end_at(engine, 60, won=True)
        serve(engine, server.exchange)
    status, [game], err = finish(lurcher)
    assert (status, game["result"], game["errors"]) == (1, "win", 0)
    [recording] = tmp_path.glob("tapes/*")
    for name in (recording, tmp_path / "bwapi-data/write/lurcher.log", ".json"):
        assert f"{name}: File too large" in err.splitlines()[-1]


def test_ctrl_c_in_a_game(lurcher):
    with closing(PosixServer()) as server:
        server.accept()
        serve(engine_on(server.block), server.exchange, last_frame=5)
        lurcher.send_signal(signal.SIGINT)
        status, games, _ = finish(lurcher)
    assert (status, [game["result"] for game in games]) == (0, ["unfinished"])


def test_ctrl_c_while_waiting(lurcher):
    lurcher.stderr.readline()
    lurcher.send_signal(signal.SIGINT)
    assert finish(lurcher)[:2] == (0, [])


def test_an_older_bwapi_is_refused(lurcher):
    with closing(PosixServer(version=10002)):
        status, games, err = finish(lurcher)
    assert (status, games) == (1, [])
    assert "BWAPI 4.2.0" in err


def test_a_server_that_closes_before_any_game_is_an_error(lurcher):
    with closing(PosixServer()) as server:
        server.accept()
    status, games, err = finish(lurcher)
    assert (status, games) == (1, [])
    assert "No game was played" in err


def test_a_process_that_ends_is_not_waited_for(tmp_path):
    with (
        subprocess.Popen(["cat"], stdin=subprocess.PIPE) as launcher,
        start_lurcher(tmp_path, "run", "--pid", launcher.pid) as process,
    ):
        assert "Waiting" in process.stderr.readline()
        launcher.stdin.close()
        status, _, err = finish(process)
    assert status == 1
    assert f"process {launcher.pid} is not running" in err
