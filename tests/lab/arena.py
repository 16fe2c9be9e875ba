"""A gauntlet file whose launchers are stand-ins."""

import json
import shlex
import sys
from pathlib import Path

import yaml
from typer.testing import CliRunner

from bot.cli.app import build_app
from bot.lab.gauntlet.plan import ARCHIVES
from tests.hosts.posix import ROOT


def lurcher(*arguments):
    return CliRunner().invoke(build_app(), list(map(str, arguments)), catch_exceptions=False)


class Arena:
    def __init__(self, folder, monkeypatch):
        self.folder, self.file, self.out = folder, folder / "panel.yaml", folder / "out"
        self.stall_marker, self._pids = folder / "stalled", folder / "pids"
        monkeypatch.setenv("STALL_MARKER", str(self.stall_marker))
        monkeypatch.setenv("LAUNCHER_PIDS", str(self._pids))
        for name in (*ARCHIVES, "module.so", "brain.json", "(2)One.scx", "(4)Two [b].scx"):
            (folder / name).touch()
        launcher = folder / "launcher"
        python, root = shlex.quote(sys.executable), shlex.quote(str(ROOT))
        launcher.write_text(f"#!/bin/sh\nPYTHONPATH={root} exec {python} -m tests.hosts.launcher\n")
        launcher.chmod(0o755)

    def write(self, *opponents, **settings):
        opponent = {"race": "Terran", "module": "module.so"}
        plan = {
            "client_launcher": "launcher",
            "module_launcher": "launcher",
            "data": ".",
            "opponents": {name: {**opponent, "files": ["brain.json"]} for name in opponents},
            "maps": ["(2)One.scx"],
        }
        self.file.write_text(yaml.safe_dump(plan | settings, sort_keys=False))

    def run(self, *options):
        return lurcher("gauntlet", self.file, "--out", self.out, *options).output

    def records(self):
        return [json.loads(line) for line in (self.out / "results.jsonl").read_text().splitlines()]

    def survivors(self):
        """The launchers still running. One that has died has no working folder."""
        return [pid for pid in self._pids.read_text().split() if Path("/proc", pid, "cwd").exists()]
