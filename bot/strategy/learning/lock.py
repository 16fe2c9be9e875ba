"""Taking turns with other bots that share a `write/` folder."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

LOCK_NAME = "lurcher.lock"
_PATIENCE_SECONDS = 2.0  # a turn takes milliseconds, and the game is waiting
_RETRY_SECONDS = 0.005

if sys.platform == "win32":
    import msvcrt

    def _open(folder: Path) -> int:
        return os.open(folder / LOCK_NAME, os.O_RDWR | os.O_CREAT)

    def _take(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _open(folder: Path) -> int:
        return os.open(folder, os.O_RDONLY)

    def _take(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The system frees a killed bot's lock. If it cannot be had, the block runs without it."""
    with ExitStack() as cleanup:
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            descriptor = _open(folder)
            cleanup.callback(os.close, descriptor)
            _wait_for(descriptor)
        yield


def _wait_for(descriptor: int) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(BlockingIOError, PermissionError):
            _take(descriptor)
            return
        time.sleep(_RETRY_SECONDS)
