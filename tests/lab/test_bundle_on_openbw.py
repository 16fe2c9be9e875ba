"""Bundles made from the real wheels. docs/contributing.md says how to run these."""

import json
import os
import shutil
import struct
import threading
from contextlib import ExitStack
from importlib.metadata import distributions
from pathlib import Path

import pytest

from bot.bwapi.connection import TABLE_NAME, TABLE_ROW
from bot.bwapi.posix import PosixServers
from bot.lab.bundle import runtime
from bot.lab.bundle.ladders import SYSTEMS
from bot.lab.gauntlet.plan import Player, load_plan
from bot.lab.gauntlet.record import Outcome
from bot.lab.gauntlet.seat import Seat
from bot.lab.gauntlet.table import Table
from tests.hosts.ladders import basil, native_start
from tests.lab.arena import lurcher
from tests.lab.supplies import write_python

TRIES = 3  # games are not seeded, and the best of bots loses some


def needs(*variables):
    unset = [name for name in variables if name not in os.environ]
    return pytest.mark.skipif(bool(unset), reason=f"not set: {', '.join(unset)}")


@needs("LURCHER_PINNED")
def test_the_pinned_wheels_load_on_every_ladder(tmp_path):
    write_python(python := tmp_path / "stand-in.zip")
    for number, system in enumerate(set(SYSTEMS.values())):
        runtime.add_interpreter(python, tmp_path / str(number), "Lurcher", system, 32)
        runtime.add_libraries(tmp_path / str(number), None, system, 32)
        assert list(tmp_path.glob(f"{number}/packages/edt*win32.pyd"))


class BundleSeat(Seat):
    """The entry point joins any free server, so it is given a game table with only this one."""

    def start_client(self, server, options):
        private, memory = self.home / "shm", PosixServers().memory_path(server)
        private.mkdir()
        (private / memory.name).symlink_to(memory)
        (private / TABLE_NAME).write_bytes(struct.pack(TABLE_ROW, server, False, 1))
        start = native_start(self.home, self.home, [Path(os.environ["LURCHER_PINNED"]).resolve()])
        assert start["cwd"].samefile(self.home)
        env = start["env"] | {"LURCHER_SHM_DIR": private}
        command = ["env", *(f"{key}={value}" for key, value in env.items()), *start["args"]]
        self.player = self.player.model_copy(update={"command": command})
        super().start_client(server, options)


def play(plan, opponent, bundle, folder):
    basil(bundle, folder / "store", folder / "sc")
    with ExitStack() as cleanup:
        us = Player(race="zerg", command=["{pid}"])
        ours = BundleSeat("Lurcher", us, folder / "sc", cleanup)
        theirs = Seat(opponent, plan.opponents[opponent], folder / "opponent", cleanup)
        theirs.lay_out({}, ours.name, midgame=False)
        return Table(plan, ours, theirs, threading.Event()).play(plan.maps[0], ())


@needs("LURCHER_OPENBW", "LURCHER_BWAPI", "LURCHER_PINNED", "LURCHER_OPPONENT")
def test_basils_zip_wins_a_real_game(tmp_path):
    native = distributions(path=[os.environ["LURCHER_PINNED"]])
    assert {d.name.lower().replace("-", "_"): d.version for d in native} == runtime.PINS
    python, bundle = tmp_path / "stand-in.zip", tmp_path / "bundle.zip"
    write_python(python)
    supplies = ("--python", python, "--bwapi", os.environ["LURCHER_BWAPI"])
    print(lurcher("bundle", "--ladder", "basil", *supplies, "--out", bundle).output)
    plan, folder = load_plan(Path(os.environ["LURCHER_OPENBW"])), tmp_path / "game"
    for _ in range(TRIES):
        shutil.rmtree(folder, ignore_errors=True)
        ending = play(plan, os.environ["LURCHER_OPPONENT"], bundle, folder)
        assert ending.outcome in (Outcome.WIN, Outcome.LOSS), ending.cause
        # A gauntlet reads no result from a bot that is only a command.
        last_line = (folder / "sc/bwapi-data/write/lurcher.log").read_text().splitlines()[-1]
        print(last_line)
        assert {"game.ended", "errors=0"} <= set(last_line.split())
        if ending.outcome == Outcome.WIN:
            break
    (learned,) = folder.glob("sc/bwapi-data/write/*.json")
    assert json.loads(learned.read_text())["games"][-1]["result"] == "win"
