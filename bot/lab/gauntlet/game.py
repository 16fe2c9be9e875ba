"""One game on OpenBW: the opponent's launcher, ours, and the bot, in a temporary folder.

A job and what comes of it are plain values, so a game can be played on another machine.
"""

import os
import shutil
import sys
import tempfile
import time
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import groupby
from mmap import ACCESS_READ, mmap
from pathlib import Path
from typing import Protocol

import numpy as np

import bot
from bot.bwapi.layout import GAME_DATA, Block
from bot.bwapi.posix import PosixServers
from bot.lab.gauntlet.plan import Fixture, Plan
from bot.lab.gauntlet.processes import Child
from bot.lab.gauntlet.record import Outcome, Record
from bot.lab.gauntlet.referee import REPLAY_PATTERN, judge
from bot.runner.log import LOG_NAME, OLDER_LOG_NAME
from bot.runner.result import GameResult

Files = dict[str, bytes]
"""Contents, by relative path."""

_POLL_SECONDS = 0.1
_EXIT_SECONDS = 10  # for an opponent to save what it has learned
_OUTPUT_TAIL_LINES = 200


class Stop(Protocol):
    def is_set(self) -> bool: ...


class StoppedError(Exception):
    """The run was interrupted, and this game has no result."""


class _AbandonedError(Exception):
    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


@dataclass(frozen=True)
class Job:
    plan: Plan
    fixture: Fixture
    setup: str
    read: dict[str, Files]  # the read/ folders of "bot" and "opponent"
    record: bool


@dataclass(frozen=True)
class Played:
    record: Record
    written: dict[str, Files]  # their write/ folders
    logs: Files
    recordings: Files


def read_tree(folder: Path) -> Files:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_tree(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def play(job: Job, stop: Stop) -> Played:
    with tempfile.TemporaryDirectory(prefix="lurcher-") as folder:
        return _Table(job, Path(folder), stop).play()


class _Table:
    def __init__(self, job: Job, folder: Path, stop: Stop) -> None:
        self._job, self._plan, self._stop = job, job.plan, stop
        self._opponent = job.plan.opponents[job.fixture.opponent]
        self._homes = {side: folder / side for side in ("bot", "opponent")}
        self._players_socket = folder / "lan"
        self._recordings = folder / "recordings"
        self._servers = PosixServers()
        self._children: dict[str, Child] = {}
        self._cleanup = ExitStack()

    def play(self) -> Played:
        began = time.monotonic()
        self._lay_out()
        game = None
        with self._cleanup:
            try:
                game = self._run()
                home = self._homes["opponent"] if self._opponent.module else None
                outcome = judge(game, self._plan.frame_limit, home)
            except _AbandonedError as abandoned:
                outcome = abandoned.outcome
        return self._gather(outcome, game, time.monotonic() - began)

    def _lay_out(self) -> None:
        for side, home in self._homes.items():
            for name in ("AI", "read", "write"):
                (home / "bwapi-data" / name).mkdir(parents=True)
            write_tree(home / "bwapi-data" / "read", self._job.read.get(side, {}))
        for path in self._opponent.files:
            copy = shutil.copytree if path.is_dir() else shutil.copyfile
            copy(path, self._homes["opponent"] / "bwapi-data" / "AI" / path.name)

    def _run(self) -> GameResult:
        opponent = self._start_opponent()
        launcher = self._start_launcher()
        self._await(self._servers.socket_path(launcher.pid), launcher, Outcome.ENGINE_FAILED)
        # Mapped before the bot joins, after which the memory has no name.
        with self._servers.memory_path(launcher.pid).open("rb") as file:
            block: Block = np.ndarray((), GAME_DATA, mmap(file.fileno(), 0, access=ACCESS_READ))
        player = self._start_bot(launcher.pid)
        self._watch(block, player, launcher, opponent)
        lines = player.out.read_bytes().splitlines()
        if not lines:
            # The bot is silent on standard output if the launcher died before the match.
            crashed = not player.exited_cleanly
            raise _AbandonedError(Outcome.BOT_CRASHED if crashed else Outcome.ENGINE_FAILED)
        if opponent:
            self._wait_for(lambda: opponent.ended, _EXIT_SECONDS)
        return GameResult.model_validate_json(lines[-1])

    def _watch(self, block: Block, player: Child, launcher: Child, opponent: Child | None) -> None:
        """Until the bot exits, or the frames stop coming."""
        frame, moved_at = 0, time.monotonic()
        while not self._wait_for(lambda: player.ended, _POLL_SECONDS):
            joined = not self._servers.memory_path(launcher.pid).exists()
            if not joined and launcher.ended:
                raise _AbandonedError(Outcome.ENGINE_FAILED)
            if int(block["frameCount"]) != frame:
                frame, moved_at = int(block["frameCount"]), time.monotonic()
            elif frame == 0 and opponent and opponent.ended:
                raise _AbandonedError(Outcome.OPPONENT_CRASHED)
            elif time.monotonic() - moved_at > self._plan.stall_seconds:
                # The server clears its events as soon as the bot hands a frame back.
                if block["eventCount"] or not joined:
                    raise _AbandonedError(Outcome.BOT_STALLED)
                raise _AbandonedError(
                    Outcome.OPPONENT_STALLED if opponent else Outcome.ENGINE_FAILED
                )

    def _start_opponent(self) -> Child | None:
        if self._opponent.module is None or self._plan.module_launcher is None:
            return None
        env = self._launcher_env(self._job.fixture.opponent, self._opponent.race) | {
            "BWAPI_CONFIG_AI__AI": str(self._opponent.module),
            "BWAPI_CONFIG_CONFIG__SHARED_MEMORY": "OFF",
            "BWAPI_CONFIG_AUTO_MENU__SAVE_REPLAY": REPLAY_PATTERN,
        }
        child = self._start("opponent", [self._plan.module_launcher], "opponent", env)
        self._await(self._players_socket, child, Outcome.OPPONENT_CRASHED)
        return child

    def _start_launcher(self) -> Child:
        env = self._launcher_env("Lurcher", "zerg")
        if self._opponent.module is None:
            env["BWAPI_CONFIG_AUTO_MENU__AUTO_MENU"] = "SINGLE_PLAYER"
            env["BWAPI_CONFIG_AUTO_MENU__ENEMY_RACE"] = self._opponent.race.capitalize()
        return self._start("launcher", [self._plan.client_launcher], "bot", env)

    def _start_bot(self, server: int) -> Child:
        plan = self._plan
        command = [sys.executable, "-m", "bot", "run", "--json", f"--pid={server}"]
        command.append(f"--frame-limit={plan.frame_limit}")
        if plan.opening:
            command.append(f"--opening={plan.opening}")
        if plan.config:
            command.append(f"--config={plan.config}")
        if self._job.record:
            command.append(f"--record={self._recordings}")
        # This very copy of the bot, whether or not it is installed.
        paths = [str(Path(bot.__file__).parents[1]), *filter(None, [os.getenv("PYTHONPATH")])]
        env = {"PYTHONPATH": os.pathsep.join(paths), "OPENBLAS_NUM_THREADS": "1"}
        return self._start("bot", [*command], "bot", env)

    def _launcher_env(self, name: str, race: str) -> dict[str, str]:
        return {
            "OPENBW_MPQ_PATH": str(self._plan.data),
            "OPENBW_ENABLE_UI": "0",
            "OPENBW_GAME_SPEED": "0",  # whatever speed the opponent asks for
            # The default would join any launcher on the machine, and TCP listens to the world.
            "OPENBW_LAN_MODE": "LOCAL",
            "OPENBW_LOCAL_PATH": str(self._players_socket),
            "BWAPI_CONFIG_AUTO_MENU__AUTO_MENU": "LAN",
            "BWAPI_CONFIG_AUTO_MENU__AUTO_RESTART": "OFF",
            "BWAPI_CONFIG_AUTO_MENU__GAME_TYPE": "MELEE",
            "BWAPI_CONFIG_AUTO_MENU__MAP": str(self._job.fixture.map),
            "BWAPI_CONFIG_AUTO_MENU__RACE": race.capitalize(),
            "BWAPI_CONFIG_AUTO_MENU__CHARACTER_NAME": name,
        }

    def _start(
        self, name: str, command: list[str | Path], side: str, env: Mapping[str, str]
    ) -> Child:
        child = Child(name, command, self._homes[side], {**os.environ, **env})
        self._children[name] = child
        self._cleanup.callback(child.reap)
        if name == "launcher":
            self._cleanup.callback(self._servers.clear_after, child.pid)
        self._cleanup.callback(child.kill)
        return child

    def _await(self, socket: Path, maker: Child, otherwise: Outcome) -> None:
        self._wait_for(lambda: socket.exists() or maker.ended, self._plan.stall_seconds)
        if maker.ended or not socket.exists():
            raise _AbandonedError(otherwise)

    def _wait_for(self, condition: Callable[[], bool], seconds: float) -> bool:
        deadline = time.monotonic() + seconds
        while not condition():
            if self._stop.is_set():
                raise StoppedError
            if time.monotonic() >= deadline:
                return False
            time.sleep(_POLL_SECONDS)
        return True

    def _gather(self, outcome: Outcome, game: GameResult | None, seconds: float) -> Played:
        written = {
            side: read_tree(home / "bwapi-data" / "write") for side, home in self._homes.items()
        }
        ours = written["bot"]
        logs = {name: ours.pop(name) for name in (LOG_NAME, OLDER_LOG_NAME) if name in ours}
        if outcome not in (Outcome.WIN, Outcome.LOSS, Outcome.UNFINISHED):
            for child in self._children.values():
                logs |= {path.name: _tail(path) for path in (child.out, child.err)}
        cpu_seconds = {name: child.cpu_seconds for name, child in self._children.items()}
        opponent, map_name, round_number = self._job.fixture.key
        record = Record(
            opponent=opponent,
            map=map_name,
            round=round_number,
            setup=self._job.setup,
            outcome=outcome,
            seconds=round(seconds, 1),
            bot_cpu_seconds=cpu_seconds.get("bot", 0),
            opponent_cpu_seconds=cpu_seconds.get("opponent"),
            exit_status={name: child.status for name, child in self._children.items()},
            game=game,
        )
        return Played(record, written, logs, read_tree(self._recordings))


def _tail(path: Path) -> bytes:
    """Without repeats, or a launcher's debug line would be all there is."""
    with path.open("rb") as file:
        return b"".join(deque((line for line, _ in groupby(file)), _OUTPUT_TAIL_LINES))
