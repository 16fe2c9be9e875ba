import os
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.userfiles import UserError
from tests.hosts.posix import PATIENCE, ROOT, needs_linux

distributed = pytest.importorskip("distributed", reason="needs the cluster extra")
dask = pytest.importorskip("dask")
psutil = pytest.importorskip("psutil")  # which Dask brings

pytestmark = needs_linux

LOOPBACK = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": "127.0.0.1:0"}


def kill_a_playing_worker(workers, pids):
    """Once one of them has started a launcher."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        for worker in workers:
            started = {str(child.pid) for child in psutil.Process(worker).children()}
            if pids.exists() and started & set(pids.read_text().split()):
                os.kill(worker, signal.SIGKILL)
                return worker
        time.sleep(0.05)
    return None


def kill_the_worker_at_each_stall(cluster, marker, times):
    deadline = time.monotonic() + times * PATIENCE
    while times and time.monotonic() < deadline:
        if marker.exists():
            marker.unlink()
            workers = (nanny.pid for nanny in cluster.workers.values() if nanny.pid)
            os.kill(next(pid for pid in workers if psutil.Process(pid).children()), signal.SIGKILL)
            times -= 1
        time.sleep(0.05)


def test_a_worker_killed_mid_game_loses_no_game_and_doubles_none(arena):
    arena.write("resigns", "wins", rounds=2)
    with (
        distributed.LocalCluster(n_workers=2, threads_per_worker=1, **LOOPBACK) as cluster,
        ThreadPoolExecutor() as pool,
    ):
        workers = [nanny.pid for nanny in cluster.workers.values()]
        killed = pool.submit(kill_a_playing_worker, workers, arena.folder / "pids")
        arena.run("--scheduler", cluster.scheduler_address)
    assert killed.result() in workers
    assert sorted((r["opponent"], r["round"], r["outcome"]) for r in arena.records()) == [
        ("resigns", 1, "win"),
        ("resigns", 2, "win"),
        ("wins", 1, "loss"),
        ("wins", 2, "loss"),
    ]
    assert (arena.out / "learning/wins/opponent/read/games").read_text() == "xx"
    assert arena.survivors() == []


def test_a_game_that_keeps_killing_workers_is_reported_and_the_run_goes_on(arena):
    arena.write("stalls", "resigns")
    # Dask gives up on a task after one more death than this. The default only takes longer.
    settings = {"distributed.scheduler.allowed-failures": 1}
    # Three workers, since Dask does not replace one that is killed again while it starts up.
    with (
        dask.config.set(settings),
        distributed.LocalCluster(n_workers=3, threads_per_worker=1, **LOOPBACK) as cluster,
        ThreadPoolExecutor() as pool,
    ):
        killer = pool.submit(kill_the_worker_at_each_stall, cluster, arena.stall_marker, 2)
        output = arena.run("--scheduler", cluster.scheduler_address, "--parallel", 1)
    killer.result()
    assert (arena.status, arena.outcomes()) == (1, {"stalls": "worker lost", "resigns": "win"})
    assert "stalls on (2)One: worker lost" in output
    assert arena.survivors() == []


@pytest.fixture
def cluster():
    with distributed.LocalCluster(n_workers=0, processes=False, **LOOPBACK, protocol="tcp") as made:
        yield made


def test_a_scheduler_with_no_worker_is_named(arena, cluster, monkeypatch):
    monkeypatch.setattr("bot.lab.gauntlet.cluster._PATIENCE_SECONDS", 0.2)
    arena.write("win")
    with pytest.raises(UserError, match="has no worker"):
        arena.run("--scheduler", cluster.scheduler_address)


class Scheduler:
    """With one worker, each in a process of its own, on a port that a restart keeps."""

    def __init__(self):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.address, self.processes = f"tcp://127.0.0.1:{self.port}", []

    def start(self):
        local = ["--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]
        for words in (
            ["scheduler", f"--port={self.port}"],
            ["worker", self.address, "--nthreads=1", "--no-nanny"],
        ):
            command = [sys.executable, "-m", "dask", *words, *local]
            env = {**os.environ, "PYTHONPATH": str(ROOT)}
            self.processes.append(subprocess.Popen(command, env=env))

    def kill(self):
        while self.processes:
            with self.processes.pop(0) as process:
                process.kill()


@pytest.fixture
def scheduler(arena):
    made = Scheduler()
    made.start()
    yield made
    made.kill()


def at_the_stall(arena, *actions):
    deadline = time.monotonic() + PATIENCE
    while not arena.stall_marker.exists() and time.monotonic() < deadline:
        time.sleep(0.05)
    for action in actions:
        action()


def test_the_games_of_a_scheduler_that_restarts_are_played_again(arena, scheduler):
    arena.write("stalls-once")
    with ThreadPoolExecutor() as pool:
        pool.submit(at_the_stall, arena, scheduler.kill, scheduler.start)
        arena.run("--scheduler", scheduler.address)
    assert (arena.status, arena.outcomes()) == (0, {"stalls-once": "win"})


def test_losing_the_last_worker_is_no_silent_hang(arena, scheduler, monkeypatch):
    def lose_patience():
        monkeypatch.setattr("bot.lab.gauntlet.cluster._PATIENCE_SECONDS", 0.2)

    arena.write("stalls")
    with ThreadPoolExecutor() as pool, pytest.raises(UserError, match="has no worker"):
        pool.submit(at_the_stall, arena, lose_patience, scheduler.processes[-1].kill)
        arena.run("--scheduler", scheduler.address)
