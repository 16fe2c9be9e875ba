"""Taking turns with other bots that share a `write/` folder."""

from contextlib import AbstractContextManager
from pathlib import Path

from filelock import FileLock

LOCK_NAME = "lurcher.lock"
_PATIENCE_SECONDS = 2.0  # a turn takes milliseconds, and the game is waiting


def locked(folder: Path) -> AbstractContextManager[object]:
    """Raises `TimeoutError` if another holds on. The system frees a killed bot's lock."""
    folder.mkdir(parents=True, exist_ok=True)
    return FileLock(folder / LOCK_NAME).acquire(_PATIENCE_SECONDS)
