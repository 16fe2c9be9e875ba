"""The log: one readable line for each event, in a file of bounded size."""

import logging
from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from pathlib import Path
from typing import Any, BinaryIO, NoReturn

import structlog
from structlog.typing import EventDict, FilteringBoundLogger

from bot.rules.clock import game_time

# The names never vary: a ladder copies write/ over read/, where new names would pile up.
LOG_NAME = "lurcher.log"
OLDER_LOG_NAME = "lurcher.older.log"
MAX_LOG_BYTES = 4_000_000

Event = dict[str, Any]


def printable(text: str) -> str:
    """Without control characters, which are colour codes in StarCraft and worse in a terminal."""
    return "".join(filter(str.isprintable, text)).strip()


def _show(value: object) -> str:
    if isinstance(value, Enum):
        return value.name.lower()
    if isinstance(value, float):
        return str(round(value, 2))
    text = str(value)
    plain = text.isprintable() and not (isinstance(value, str) and " " in text)
    return text if plain else repr(text)


def format_event(event: Event) -> str:
    fields = dict(event)
    frame, name, level = fields.pop("frame"), fields.pop("event"), fields.pop("level")
    words = [name] if level == "info" else [level.upper(), name]
    words += [f"{key}={_show(value)}" for key, value in fields.items()]
    return f"{frame:>5} {game_time(frame):>5} {' '.join(words)}"


class LogFile:
    """A full or read-only disk costs the log, never the game."""

    def __init__(self, folder: Path, max_bytes: int = MAX_LOG_BYTES) -> None:
        self._path = folder / LOG_NAME
        self._max_bytes = max_bytes
        self._file: BinaryIO | None = None
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            self._open()

    def write(self, event: Event) -> None:
        if self._file is None:
            return
        line = f"{format_event(event)}\n".encode()
        try:
            if self._file.tell() + len(line) > self._max_bytes:
                self.close()
                self._path.replace(self._path.with_name(OLDER_LOG_NAME))
                self._open()
            self._file.write(line)
        except OSError:
            self.close()

    def close(self) -> None:
        if self._file is not None:
            self._file.close()
            self._file = None

    def _open(self) -> None:
        # Unbuffered, as a ladder kills its bots and the last lines are the ones that matter.
        self._file = self._path.open("ab", buffering=0)


def make_log(frame: Callable[[], int], deliver: Callable[[Event], None]) -> FilteringBoundLogger:
    def stamp_and_deliver(_logger: object, level: str, event: EventDict) -> NoReturn:
        deliver({**event, "frame": frame(), "level": level})
        raise structlog.DropEvent

    logger = structlog.make_filtering_bound_logger(logging.INFO)
    log: FilteringBoundLogger = structlog.wrap_logger(None, [stamp_and_deliver], logger).bind()
    return log
