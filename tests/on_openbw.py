"""Units staged on OpenBW, with both players at the test's command."""

import logging
import os
import socket
import struct
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest
import structlog

from bot.bwapi.commands import NO_TARGET, UnitCommand, append, send_game_command, send_unit_commands
from bot.bwapi.discovery import connect
from bot.bwapi.game import Game, read_events
from bot.bwapi.ids import EventType, GameCommand, Tech, UnitType
from bot.bwapi.layout import GAME_DATA
from bot.lab.gauntlet.plan import load_plan
from bot.lab.moments import chk
from bot.lab.moments.model import LONGEST, Moment, Piece, Side
from bot.lab.moments.scenario import THEM, US, scenario
from bot.world.unit import nearest
from bot.world.units import Units
from bot.world.world import World
from scripts.launcher import start_launcher

__all__ = ["ARENAS", "THEM", "US", "Placed", "needs_openbw", "staged"]

_SET_ALLIES, _SET_VISION = 15, 16
_TILES, _DIRT = 192, 0x20
_STARTS = [(256, 240), (2304, 240)]
_STALL_SECONDS = 10
_ATTEMPTS = 3  # now and then a launcher is lost in the lobby

needs_openbw = pytest.mark.skipif(
    "LURCHER_OPENBW" not in os.environ, reason="LURCHER_OPENBW names no gauntlet"
)


class Arena(NamedTuple):
    """A part of a flat map, out of the others' sight."""

    x: int
    y: int

    def at(self, dx, dy):
        return self.x + dx, self.y + dy


ARENAS = [Arena(x, y) for y in range(768, 6144, 1536) for x in range(1024, 6144, 2048)]


class Placed(NamedTuple):
    owner: int
    kind: int
    pos: tuple[int, int]
    energy_percent: int = 0


class Stage:
    """`world` is what the bot knows. Each player numbers the units in its own way."""

    def __init__(self, connections):
        self._connections = connections
        blocks = [np.ndarray((), GAME_DATA, each.memory) for each in connections]
        while not any(event.type == EventType.MATCH_START for event in read_events(blocks[0])):
            self._exchange()
        self._games = games = {game.me.id: game for game in map(Game, blocks)}
        for block in blocks:
            send_game_command(block, GameCommand.SET_LATENCY_COMPENSATION, 0)
        silent = structlog.make_filtering_bound_logger(logging.CRITICAL)
        self.world = World(games[US], structlog.wrap_logger(None, wrapper_class=silent))
        self.units = {US: self.world.units, THEM: Units(games[THEM])}
        self._observe()

    def own(self, player, *kinds):
        """As their owner knows them."""
        return list(self.units[player].mine(*kinds))

    def seen_by(self, player, unit):
        """The other player's unit, as this one knows it."""
        alike = [u for u in self.units[player].visible_enemies if u.type == unit.type]
        return nearest(alike, unit.pos)

    def order(self, unit, action, target=None, at=(0, 0), extra=0):
        """`unit` and `target` are as the owner of `unit` knows them."""
        aim = target.id if target else NO_TARGET
        command = UnitCommand(action, unit.id, aim, *map(int, at), extra)
        send_unit_commands(self._games[unit.owner].block, [command])

    def make_peace(self):
        """Nobody then fires unless told to, and each sees what the other does."""
        for player, other in ((US, THEM), (THEM, US)):
            for command in (_SET_ALLIES, _SET_VISION):
                append(self._games[player].block, "commands", "commandCount", (command, other, 1))

    def play(self, frames, until=lambda: False):
        """The frames until `until` came true, or None if it did not."""
        for played in range(frames):
            if until():
                return played
            self._exchange()
            self._observe()
        return None

    def _exchange(self):
        # Neither launcher can finish a frame alone, so both go before either is awaited.
        for connection in self._connections:
            connection.release()
        for connection in self._connections:
            connection.wait()

    def _observe(self):
        self.world.observe()
        self.units[THEM].observe(self.world.frame)


@contextmanager
def staged(units, upgrades=({}, {}), minerals=0):
    """Both players have every tech."""
    plan = load_plan(Path(os.environ["LURCHER_OPENBW"]))
    for attempts_left in reversed(range(_ATTEMPTS)):
        with ExitStack() as cleanup:
            folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="lurcher-")))
            (folder / "flat.scx").write_bytes(_map_file(units, upgrades, minerals))
            try:
                stage = Stage(_seat(plan, folder, cleanup))
            except OSError:
                if attempts_left:
                    continue
                raise
            yield stage
            return


def _map_file(units, upgrades, minerals):
    def side(owner):
        pieces = tuple(
            Piece(unit.kind, tuple(map(int, unit.pos)), energy=2 * unit.energy_percent)
            for unit in units
            if unit.owner == owner
        )
        pieces = pieces or (Piece(UnitType.PYLON, _STARTS[owner]),)  # a side cannot be empty
        return Side(pieces, None, minerals, 0, frozenset(range(Tech.NONE)), upgrades[owner])

    flat = {
        b"DIM ": struct.pack("<HH", _TILES, _TILES),
        b"ERA ": bytes(2),
        b"MTXM": struct.pack("<H", _DIRT) * _TILES**2,
        b"STR ": struct.pack("<HH", 1, 4) + b"Flat\0",
        b"SPRP": struct.pack("<HH", 1, 1),
    }
    moment = Moment("Flat", side(US), side(THEM), length=LONGEST)
    return chk.pack(chk.join(scenario(flat, moment, _STARTS)))


def _seat(plan, folder, cleanup):
    """The first must be listening on the players' socket before the second looks for it."""
    cleanup.callback(socket.setdefaulttimeout, socket.getdefaulttimeout())
    socket.setdefaulttimeout(_STALL_SECONDS)
    menu = {"AUTO_MENU": "LAN", "AUTO_RESTART": "OFF", "GAME_TYPE": "USE_MAP_SETTINGS"}
    menu |= {"MAP": str(folder / "flat.scx"), "RACE": "Zerg"}
    launchers = [
        start_launcher(plan, folder, name, menu | {"CHARACTER_NAME": name}, cleanup)
        for name in ("first", "second")
    ]
    first, second = connections = [connect(launcher.pid) for launcher in launchers]
    for connection in connections:
        cleanup.callback(connection.close)
        connection.wait()
    first.release()
    deadline, listening = time.monotonic() + _STALL_SECONDS, False
    while not listening and time.monotonic() < deadline:
        listening = (folder / "lan").exists()
        time.sleep(0.01)
    second.release()
    second.wait()
    first.wait()
    return connections
