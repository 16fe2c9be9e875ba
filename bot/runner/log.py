"""The log: one readable line for each event, in a file of bounded size."""

import logging
import sys
from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import Any, NoReturn

import structlog
from structlog.typing import EventDict, FilteringBoundLogger

from bot.outputs import OnUnwritten, warn_unwritten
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


class LogFile(RotatingFileHandler):
    """A full or read-only disk costs the log, never the game.

    Each line is flushed, as a ladder kills its bots and the last lines are the ones that matter.
    """

    def __init__(
        self,
        folder: Path,
        max_bytes: int = MAX_LOG_BYTES,
        on_unwritten: OnUnwritten = warn_unwritten,
    ) -> None:
        super().__init__(folder / LOG_NAME, "a", max_bytes, 1, encoding="utf-8", delay=True)
        self.namer = lambda _: str(folder / OLDER_LOG_NAME)
        self._on_unwritten = on_unwritten
        self._failed = False
        with suppress(OSError):  # the first line then fails, and names the file
            folder.mkdir(parents=True, exist_ok=True)

    def write(self, event: Event) -> None:
        if not self._failed:
            self.emit(logging.makeLogRecord({"msg": format_event(event)}))

    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
        self._failed = True
        if isinstance(error := sys.exception(), OSError):
            error.filename = self.baseFilename
            self._on_unwritten(error)

    def close(self) -> None:
        with suppress(OSError):  # it tries again to flush the line that failed
            super().close()


def make_log(frame: Callable[[], int], deliver: Callable[[Event], None]) -> FilteringBoundLogger:
    def stamp_and_deliver(_logger: object, level: str, event: EventDict) -> NoReturn:
        deliver({**event, "frame": frame(), "level": level})
        raise structlog.DropEvent

    logger = structlog.make_filtering_bound_logger(logging.INFO)
    log: FilteringBoundLogger = structlog.wrap_logger(None, [stamp_and_deliver], logger).bind()
    return log
