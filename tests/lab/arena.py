"""A gauntlet file whose launchers are stand-ins."""

import json
import shlex
import sys
from pathlib import Path

import yaml
from typer.testing import CliRunner

from bot.cli.app import build_app
from bot.lab.gauntlet.plan import ARCHIVES
from bot.lab.gauntlet.record import Outcome
from tests.hosts.posix import ROOT


def lurcher(*arguments):
    return CliRunner().invoke(build_app(), list(map(str, arguments)), catch_exceptions=False)


def stand_in_for_games(monkeypatch):
    """Returns the jobs, as they are played.

    An opponent's name is the outcome, but a config or `4 pool` always loses. The bot learns the
    numbers of its rounds.
    """
    from bot.lab.gauntlet.game import unplayed

    jobs = []

    def play(job, stop):
        jobs.append(job)
        weak = job.plan.config or job.plan.opening == "4 pool"
        played = unplayed(job, Outcome.LOSS if weak else Outcome(job.fixture.opponent), "")
        rounds = job.read.get("bot", {}).get("rounds", b"") + b"%d" % job.fixture.round
        played.written["bot"] = {"rounds": rounds, f"round {job.fixture.round}": b""}
        return played

    monkeypatch.setattr("bot.lab.gauntlet.schedule.play", play)
    return jobs


def row(output, name):
    return next(line for line in output.splitlines() if line.startswith(f" {name}  ")).split()


class Arena:
    def __init__(self, folder, monkeypatch):
        self.folder, self.file, self.out = folder, folder / "panel.yaml", folder / "out"
        self.stall_marker, self._pids = folder / "stalled", folder / "pids"
        self.status = None  # of the last run
        monkeypatch.setenv("STALL_MARKER", str(self.stall_marker))
        monkeypatch.setenv("LAUNCHER_PIDS", str(self._pids))
        # Or each of the many bots that these tests start would compile all of its code again.
        monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")
        for name in (*ARCHIVES, "module.so", "brain.json", "(2)One.scx", "(4)Two [b].scx"):
            (folder / name).touch()
        launcher = folder / "launcher"
        python, root = shlex.quote(sys.executable), shlex.quote(str(ROOT))
        launcher.write_text(f"#!/bin/sh\nPYTHONPATH={root} exec {python} -m tests.hosts.launcher\n")
        launcher.chmod(0o755)

    def write(self, *modules, clients=None, **settings):
        opponent = {"race": "Terran", "module": "module.so"}
        plan = {
            "client_launcher": "launcher",
            "module_launcher": "launcher",
            "data": ".",
            "opponents": {name: {**opponent, "files": ["brain.json"]} for name in modules}
            | {name: {"race": "zerg", **client} for name, client in (clients or {}).items()},
            "maps": ["(2)One.scx"],
        }
        unshared = json.loads(json.dumps(plan | settings))  # or YAML would write aliases
        self.file.write_text(yaml.safe_dump(unshared, sort_keys=False))

    def run(self, *options):
        result = lurcher("gauntlet", self.file, "--out", self.out, *options)
        self.status = result.exit_code
        return result.output

    def outcomes(self):
        return {record["opponent"]: record["outcome"] for record in self.records()}

    def delete_line(self, index):
        lines = (self.out / "results.jsonl").read_text().splitlines(keepends=True)
        del lines[index]
        (self.out / "results.jsonl").write_text("".join(lines))

    def records(self):
        return [json.loads(line) for line in (self.out / "results.jsonl").read_text().splitlines()]

    def survivors(self):
        """The launchers still running. One that has died has no working folder."""
        return [pid for pid in self._pids.read_text().split() if Path("/proc", pid, "cwd").exists()]
