"""Playing a replay in OpenBW's client launcher, one frame at a time."""

import os
import shutil
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from bot.bwapi.commands import send_game_command
from bot.bwapi.connection import WrongVersionError
from bot.bwapi.game import read_events
from bot.bwapi.ids import EventType, GameCommand
from bot.bwapi.layout import Block
from bot.bwapi.link import LinkClosedError
from bot.bwapi.posix import PosixServers
from bot.bwapi.server import ServerLink
from bot.lab.launcher import launch, openbw_settings
from bot.rules.clock import MINUTE, game_time
from bot.userfiles import UserError, printable

MAX_REPLAY_BYTES = 32_000_000
MAX_FRAMES = 180 * MINUTE

# The first section of a replay is 12 bytes of framing and then its identifier.
_IDENTIFIER = slice(12, 16)
_CLASSIC, _REMASTERED = b"reRS", b"seRS"
# Versions 1.18 to 1.20 kept the classic identifier, but pack the next section with zlib. Its data
# starts here, where the classic packer's first byte is 0 or 1.
_PACKED, _ZLIB = slice(28, 29), b"\x78"
_REPLAY, _MAP = "game.rep", "map.scx"
_POLL_SECONDS = 0.02
_LAST_WORDS_BYTES = 2000


class ReplayError(Exception):
    """What is wrong with a replay, to follow its name in a message."""


@dataclass(frozen=True)
class Engine:
    launcher: Path  # the one that serves a client
    data: Path  # the folder with the three archives
    stall_seconds: float = 30


@contextmanager
def playing(replay: Path, engine: Engine) -> Iterator[Iterator[Block]]:
    """Each frame of the replay, from 0. A `ReplayError` in the block leaves as a `UserError`."""
    with _opened(replay, _REPLAY, engine) as frames:
        yield frames


@contextmanager
def first_frame(map_file: Path, engine: Engine) -> Iterator[Block]:
    """Of a melee game on the map, as a Zerg sees it."""
    with _opened(map_file, _MAP, engine) as frames:
        yield next(frames)


@contextmanager
def _opened(file: Path, name: str, engine: Engine) -> Iterator[Iterator[Block]]:
    try:
        if name == _REPLAY:
            _check(file)
        with ExitStack() as cleanup:
            folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="lurcher-")))
            # BWAPI reads wildcards in the name, and knows a replay only by its suffix.
            shutil.copyfile(file, folder / name)
            yield _Launcher(engine, folder / name, cleanup).frames()
    except ReplayError as error:
        raise UserError(printable(f"{file}: {error}")) from None


def _check(replay: Path) -> None:
    start = b""
    if replay.is_file() or not replay.exists():  # a pipe would never open
        with replay.open("rb") as file:
            start = file.read(_PACKED.stop)
    identifier = start[_IDENTIFIER]
    if identifier == _REMASTERED or (identifier == _CLASSIC and start[_PACKED] == _ZLIB):
        raise ReplayError("a replay of StarCraft: Remastered, which OpenBW cannot play.")
    if identifier != _CLASSIC:
        raise ReplayError("not a Brood War replay.")
    if replay.stat().st_size > MAX_REPLAY_BYTES:
        raise ReplayError(f"larger than a replay can be ({MAX_REPLAY_BYTES // 10**6} MB).")


class _Launcher:
    def __init__(self, engine: Engine, file: Path, cleanup: ExitStack) -> None:
        self._engine, self._cleanup, self._servers = engine, cleanup, PosixServers()
        self._steps, self._stalled = 0, False
        try:
            self._child = launch(engine.launcher.absolute(), file.parent, self._env(file), cleanup)
        except OSError as error:
            cause = f"{engine.launcher}: the launcher cannot be started: {error.strerror}."
            raise UserError(printable(cause)) from None
        done = threading.Event()
        watchdog = threading.Thread(target=self._kill_if_stalled, args=(done,), daemon=True)
        watchdog.start()
        cleanup.callback(watchdog.join)
        cleanup.callback(done.set)

    def frames(self) -> Iterator[Block]:
        frame = None
        try:
            link = self._join()
            block = link.block
            while all(event.type != EventType.MATCH_START for event in read_events(block)):
                link.step()
            last = int(block["replayFrameCount"])
            if not 0 <= last <= MAX_FRAMES:
                raise ReplayError(f"longer than the limit of {MAX_FRAMES // MINUTE} minutes.")
            send_game_command(block, GameCommand.SET_LOCAL_SPEED, 0)
            frame_count, count, kinds = (
                block["frameCount"],
                block["eventCount"],
                block["events"]["type"],
            )
            while True:
                frame = int(frame_count)
                self._steps += 1
                yield block
                if frame >= last or EventType.MATCH_END in kinds[: int(count)].tolist():
                    return
                link.step()
        except LinkClosedError:
            raise self._failure(frame) from None

    def _env(self, file: Path) -> dict[str, str]:
        settings = ("BWAPI_CONFIG_", "OPENBW_")
        return {
            name: text for name, text in os.environ.items() if not name.startswith(settings)
        } | {
            **openbw_settings(self._engine.data.absolute(), file.with_name("lan")),
            "BWAPI_CONFIG_AUTO_MENU__AUTO_MENU": "SINGLE_PLAYER",
            "BWAPI_CONFIG_AUTO_MENU__AUTO_RESTART": "OFF",
            "BWAPI_CONFIG_AUTO_MENU__GAME_TYPE": "MELEE",
            "BWAPI_CONFIG_AUTO_MENU__MAP": file.name,
            "BWAPI_CONFIG_AUTO_MENU__RACE": "Zerg",
        }

    def _join(self) -> ServerLink:
        while not self._child.ended:
            try:
                connection = self._servers.join(self._child.pid)
            except OSError:
                time.sleep(_POLL_SECONDS)
            except WrongVersionError as error:
                raise UserError(printable(f"{self._engine.launcher}: {error}")) from None
            else:
                self._cleanup.callback(connection.close)
                return ServerLink(connection)
        raise LinkClosedError

    def _kill_if_stalled(self, done: threading.Event) -> None:
        """Its death closes the link, and so ends the wait for a frame."""
        steps = self._steps
        while not done.wait(self._engine.stall_seconds):
            if steps == self._steps:
                self._stalled = True
                self._child.kill()
                return
            steps = self._steps

    def _failure(self, frame: int | None) -> ReplayError:
        when = "before its first frame" if frame is None else f"at {game_time(frame)}"
        if self._stalled:
            return ReplayError(f"the engine stopped answering {when}.")
        while not self._child.ended:  # its output is complete only then
            time.sleep(_POLL_SECONDS)
        said = ""
        for output in (self._child.err, self._child.out):
            with suppress(IndexError):
                lines = output.read_bytes()[-_LAST_WORDS_BYTES:].decode(errors="replace")
                said = [line for line in lines.splitlines() if "error" in line.lower()][-1]
        cause = "it is damaged, or the engine or its data cannot play it"
        return ReplayError(f"{cause}: the engine stopped {when}{said and f' ({said.strip()})'}.")
