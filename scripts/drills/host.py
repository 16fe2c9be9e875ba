"""One drill game: two launchers, with this process as the client of both."""

import logging
import socket
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import numpy as np
import structlog

from bot.bwapi.commands import append, send_game_command
from bot.bwapi.game import Game, read_events
from bot.bwapi.ids import EventType, GameCommand
from bot.bwapi.layout import GAME_DATA, Block
from bot.bwapi.posix import PosixConnection, PosixServers
from bot.lab.gauntlet.plan import Plan
from bot.lab.processes import Child
from bot.userfiles import UserError
from bot.world.units import Units
from bot.world.world import World
from scripts.launcher import start_launcher

from .scenario import THEM, US, Scenario

_POLL_SECONDS = 0.01
_STALL_SECONDS = 10
_ATTEMPTS = 3  # now and then a launcher is lost in the lobby
_SET_VISION = 16


class Table:
    """`world` is what the bot knows; `theirs` is what the scripted enemy knows."""

    def __init__(self, connections: list[PosixConnection]) -> None:
        self._connections = connections
        blocks: list[Block] = [np.ndarray((), GAME_DATA, each.memory) for each in connections]
        while not any(event.type == EventType.MATCH_START for event in read_events(blocks[0])):
            self._exchange()
        games = {game.me.id: game for game in map(Game, blocks)}
        for game in games.values():
            send_game_command(game.block, GameCommand.SET_LATENCY_COMPENSATION, 0)
        silent = structlog.make_filtering_bound_logger(logging.CRITICAL)
        self.world = World(games[US], structlog.wrap_logger(None, wrapper_class=silent))
        self.their_game = games[THEM]
        self.theirs = Units(self.their_game)
        self._observe()

    def step(self) -> None:
        self._exchange()
        self._observe()

    def share_their_sight(self) -> None:
        append(self.their_game.block, "commands", "commandCount", (_SET_VISION, US, 1))

    def _exchange(self) -> None:
        # Neither launcher can finish a frame alone, so both go before either is awaited.
        for connection in self._connections:
            connection.release()
        for connection in self._connections:
            connection.wait()

    def _observe(self) -> None:
        self.world.observe()
        self.theirs.observe(self.world.frame)


@contextmanager
def stage(plan: Plan, scenario: Scenario) -> Iterator[Table]:
    for attempts_left in reversed(range(_ATTEMPTS)):
        with ExitStack() as cleanup:
            folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="drill-")))
            (folder / "drill.scx").write_bytes(scenario.map_file())
            launchers = [_launch(plan, folder, name, cleanup) for name in ("first", "second")]
            table = None
            try:
                table = Table(_seat(plan, launchers, folder, cleanup))
                yield table
                return
            except OSError as error:
                if table or not attempts_left:
                    said = " ".join(each.out.read_text()[-300:].strip() for each in launchers)
                    raise UserError(f"A launcher failed ({error}). {said}".strip()) from error


def _launch(plan: Plan, folder: Path, name: str, cleanup: ExitStack) -> Child:
    menu = {
        "AUTO_MENU": "LAN",
        "AUTO_RESTART": "OFF",
        "GAME_TYPE": "USE_MAP_SETTINGS",
        "MAP": str(folder / "drill.scx"),
        "RACE": "Zerg",
        "CHARACTER_NAME": name,
    }
    return start_launcher(plan, folder, name, menu, cleanup)


def _seat(
    plan: Plan, launchers: list[Child], folder: Path, cleanup: ExitStack
) -> list[PosixConnection]:
    """The first must be listening on the players' socket before the second looks for it."""
    socket.setdefaulttimeout(_STALL_SECONDS)
    first, second = (_join(plan, launcher, cleanup) for launcher in launchers)
    first.wait()
    second.wait()
    first.release()
    for _ in range(int(_STALL_SECONDS / _POLL_SECONDS)):
        made = (folder / "lan").exists()
        time.sleep(_POLL_SECONDS)
        if made:
            break
    second.release()
    second.wait()
    first.wait()
    return [first, second]


def _join(plan: Plan, launcher: Child, cleanup: ExitStack) -> PosixConnection:
    deadline = time.monotonic() + plan.stall_seconds
    while True:
        try:
            connection = PosixServers().join(launcher.pid)
        except OSError:
            if launcher.ended or time.monotonic() > deadline:
                raise
            time.sleep(_POLL_SECONDS)
        else:
            cleanup.callback(connection.close)
            return connection
