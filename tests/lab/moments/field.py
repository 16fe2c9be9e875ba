"""A made-up map, and moments played on it by a stand-in for the engine."""

import shutil
import struct

import numpy as np
import pytest

from bot.bwapi.ids import UnitType
from bot.lab.gauntlet.record import Outcome
from bot.lab.moments import chk
from bot.settings import load_settings

TILES = 64
STARTS, GEYSER, PATCH = [(320, 304), (1728, 1712), (320, 1712)], (320, 128), (96, 304)
LAKE = slice(100, 140), slice(100, 140)  # in walk cells: 800 to 1120 in pixels

needs_smpq = pytest.mark.skipif(not shutil.which("smpq"), reason="the smpq program is missing")


def write_map(path, title=b"\x06The \x05Field"):
    def record(place, kind, owner, resources=0):
        return struct.pack("<4xHHH4xHB3xI12x", *place, kind, 0x10, owner, resources)

    units = [record(start, 214, owner) for owner, start in enumerate(STARTS)]
    units += [record(GEYSER, UnitType.VESPENE_GEYSER, 11, 5000), record(PATCH, 176, 11, 1500)]
    sections = {
        b"DIM ": struct.pack("<HH", TILES, TILES),
        b"ERA ": bytes(2),
        b"MTXM": bytes(2 * TILES**2),
        b"STR ": struct.pack("<HH", 1, 4) + title + b"\0",
        b"SPRP": struct.pack("<HH", 1, 1),
        b"UNIT": b"".join(units),
    }
    path.write_bytes(chk.pack(chk.join(sections)))


def lay_out(arena, monkeypatch, *opponents):
    """A gauntlet file with that map, whose ground needs no engine."""
    walkable = np.ones((4 * TILES, 4 * TILES), bool)
    walkable[LAKE] = False
    monkeypatch.setattr("bot.lab.moments.staging.RealMap.walkable", walkable)
    monkeypatch.chdir(arena.folder)
    write_map(arena.folder / "(3)Field.scx")
    arena.write(*opponents or ["rival"], maps=["(3)Field.scx"])


def stand_in_for_plays(monkeypatch, killed=lambda settings, job: 500):
    """Returns the jobs, as they are played. We lose 400, and a little more in each round."""
    from bot.lab.gauntlet.game import unplayed

    jobs = []

    def play(job, stop):
        jobs.append(job)
        played = unplayed(job, Outcome.PLAYED, "")
        played.record.killed = round(killed(load_settings(job.plan.config), job))
        played.record.lost = 400 + 10 * job.fixture.round
        return played

    monkeypatch.setattr("bot.lab.gauntlet.schedule.play", play)
    return jobs


def write_moment(path, ours="12 zergling at 500,500", theirs="6 marine at 700,500", **keys):
    keys = {"map": "field"} | keys
    lines = [f"{key}: {value}" for key, value in keys.items()]
    path.parent.mkdir(exist_ok=True)
    path.write_text("\n".join([*lines, f"ours:\n  units: {ours}", f"theirs:\n  units: {theirs}"]))
    return path
