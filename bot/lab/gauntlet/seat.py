"""One side of a game: its folder, its launcher and, unless the bot is a module, its client."""

import os
import shutil
import signal
import sys
from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from itertools import groupby
from mmap import ACCESS_READ, mmap
from pathlib import Path

import numpy as np

import bot
from bot.bwapi.layout import GAME_DATA, Block
from bot.bwapi.posix import PosixServers
from bot.lab.gauntlet.builds import rewritten_configs
from bot.lab.gauntlet.plan import PID, Lurcher, Plan, Player, Scripted
from bot.lab.gauntlet.referee import Account, is_razed
from bot.lab.gauntlet.trees import Files, read_tree, write_tree
from bot.lab.launcher import launch
from bot.lab.processes import Child
from bot.strategy.learning.lock import LOCK_NAME
from bot.userfiles import printable
from bot.world.knowledge import KNOWLEDGE_VARIABLE

_REPLAY_PATTERN = "ended-%GAMERESULT%.rep"
_NO_BOT = "No module loaded, exiting"  # a launcher's last line, if it has nobody to play for
_SCRIPT_CLIENT = "bot.lab.moments.script_client"
_OUTPUT_TAIL_LINES = 200
_LAST_WORDS_LENGTH = 300


class Seat:
    def __init__(self, name: str, player: Player, home: Path, cleanup: ExitStack) -> None:
        self.name, self.player, self.home = name, player, home
        self.launcher: Child | None = None
        self.client: Child | None = None
        self.knowledge: Path | None = None  # for Lurcher, in a moment
        self._block: Block | None = None
        self._servers = PosixServers()
        self._cleanup = cleanup

    def lay_out(self, learned: Files, enemy: str, *, midgame: bool) -> None:
        data = self.home / "bwapi-data"
        for name in ("AI", "read", "write"):
            (data / name).mkdir(parents=True)
        write_tree(data / "read", learned)
        for path in self.player.files:
            copy = shutil.copytree if path.is_dir() else shutil.copyfile
            copy(path, data / "AI" / path.name)
        write_tree(data / "AI", rewritten_configs(self.player, enemy, past_the_opening=midgame))

    def alias_map(self, real: str, staged: str) -> None:
        """What a bot has filed under the real map's hash holds for a moment on that map too."""
        for path in list(self.home.glob(f"bwapi-data/AI/**/*{real}*")):
            path.rename(path.with_name(path.name.replace(real, staged)))

    def start_launcher(self, plan: Plan, game: Mapping[str, str]) -> Child:
        """`game` is the part of the launcher's environment that both sides share."""
        env = {
            **game,
            "BWAPI_CONFIG_AUTO_MENU__RACE": self.player.race.capitalize(),
            "BWAPI_CONFIG_AUTO_MENU__CHARACTER_NAME": self.name,
            "BWAPI_CONFIG_AUTO_MENU__SAVE_REPLAY": _REPLAY_PATTERN,
        }
        program = plan.client_launcher
        if self.player.module and plan.module_launcher:
            program = plan.module_launcher
            env["BWAPI_CONFIG_AI__AI"] = str(self.player.module)
            env["BWAPI_CONFIG_CONFIG__SHARED_MEMORY"] = "OFF"
        self.launcher = launch(program, self.home, {**os.environ, **env}, self._cleanup)
        return self.launcher

    def start_client(self, server: int, options: Sequence[str]) -> None:
        """`options` are for Lurcher."""
        # Mapped before the client joins, after which the memory has no name.
        with self._servers.memory_path(server).open("rb") as file:
            self._block = np.ndarray((), GAME_DATA, mmap(file.fileno(), 0, access=ACCESS_READ))
        env = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
        env[KNOWLEDGE_VARIABLE] = str(self.knowledge or "")
        command = [word.replace(PID, str(server)) for word in self.player.command or ()]
        if self.player.lurcher:
            command = [*_lurcher_command(self.player.lurcher), f"--pid={server}", *options]
        if isinstance(self.player, Scripted):
            command = [sys.executable, "-m", _SCRIPT_CLIENT, self.player.script, str(server)]
        if self.player.lurcher and self.player.lurcher.program:
            env.pop("PYTHONPATH", None)  # which could put this copy's code in the other's place
        elif not self.player.command:
            # This very copy of the bot, whether or not it is installed.
            paths = [str(Path(bot.__file__).parents[1]), os.getenv("PYTHONPATH")]
            env["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
        self.client = client = Child("client", command, self.home, env)
        self._cleanup.callback(client.reap)
        self._cleanup.callback(client.kill)

    @property
    def children(self) -> list[Child]:
        return [child for child in (self.launcher, self.client) if child]

    @property
    def ended(self) -> bool:
        return all(child.ended for child in self.children)

    @property
    def frame(self) -> int:
        """0 for a module, whose launcher shares no memory."""
        return 0 if self._block is None else int(self._block["frameCount"])

    @property
    def slot(self) -> int | None:
        """Which of the map's players it is, once that can be seen."""
        block = self._block
        return int(block["self"]) if block is not None and block["isInGame"] else None

    @property
    def holds_the_game_up(self) -> bool:
        if self._block is None or self.launcher is None:
            return False
        # The server clears its events as soon as the client hands a frame back.
        unjoined = self._servers.memory_path(self.launcher.pid).exists()
        return unjoined or bool(self._block["eventCount"])

    @property
    def deserted(self) -> bool:
        """Whether the client has gone before the game's end. Its launcher may play on, unmanned."""
        if self._block is None or self.client is None or not self.client.ended:
            return False
        own = self._block["players"][int(self._block["self"])]
        return not (self.replay or own["isVictorious"] or own["isDefeated"])

    @property
    def replay(self) -> Path | None:
        return next(self.home.glob(_REPLAY_PATTERN.replace("%GAMERESULT%", "*")), None)

    def account(self) -> Account:
        block, replay = self._block, self.replay
        return Account(
            won=None if replay is None else replay.stem.endswith("win"),
            razed=block is not None and is_razed(block, int(block["self"])),
        )

    def written(self) -> Files:
        files = read_tree(self.home / "bwapi-data" / "write")
        return {name: content for name, content in files.items() if name != LOCK_NAME}

    def dismiss(self) -> None:
        """The other side then sees this one leave, and saves the replay."""
        for child in reversed(self.children):
            child.kill()

    def engine_failure(self, *, under_way: bool) -> str:
        """Why the launcher has gone, if that was not the bot's doing."""
        launcher = self.children[0]
        code, said = launcher.exit_code, _lines(launcher.out)[-1:]
        if code is None or self.replay or said == [_NO_BOT]:
            return ""
        error = _engine_error(launcher)
        if self.player.module:
            # Once the game is on, whatever ends the launcher may have come from its module.
            return "" if under_way else error
        client_killed = self.client is not None and (self.client.exit_code or 0) < 0
        if code == -signal.SIGPIPE or client_killed:
            return ""
        return error or " ".join([f"the launcher {_exit(code)}.", *_lines(launcher.err)[-1:]])

    def last_words(self) -> str:
        """How the bot's own process ended."""
        child = self.children[-1]
        if child.exit_code is None:
            return ""
        if self.player.module and _NO_BOT in _lines(child.out):
            return "its module could not be loaded"
        if self.player.module and (error := _engine_error(child)):
            return error
        return " ".join([f"it {_exit(child.exit_code)}.", *_lines(child.err)[-1:]])


def _engine_error(launcher: Child) -> str:
    """A launcher prints an exception that ends it, and then exits as if all were well."""
    return next((line for line in _lines(launcher.out)[-1:] if line.startswith("Error: ")), "")


def _exit(code: int) -> str:
    return f"was ended by signal {-code}" if code < 0 else f"exited with status {code}"


def tail(path: Path) -> bytes:
    """Without repeats, or a launcher's debug line would be all there is."""
    with path.open("rb") as file:
        return b"".join(deque((line for line, _ in groupby(file)), _OUTPUT_TAIL_LINES))


def last_line(path: Path) -> str:
    return "".join(_lines(path)[-1:])


def _lines(path: Path) -> list[str]:
    lines = tail(path).decode(errors="replace").splitlines()
    return [printable(line.strip()[:_LAST_WORDS_LENGTH]) for line in lines if line.strip()]


def _lurcher_command(lurcher: Lurcher) -> list[str]:
    program = [str(lurcher.program)] if lurcher.program else [sys.executable, "-m", "bot"]
    command = [*program, "run", "--json"]
    if lurcher.opening:
        command.append(f"--opening={lurcher.opening}")
    if lurcher.config:
        command.append(f"--config={lurcher.config}")
    return command
