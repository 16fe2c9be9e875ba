"""Opponents' files in a ladder's `read/` and `write/` folders."""

import hashlib
import os
import re
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from pydantic import ValidationError

from bot.strategy.learning.history import History

MAX_FILE_BYTES = 1024 * 1024
_FOLDERS = ("write", "read", "AI/learned")  # the last came in the ladder's ZIP
_FILE_NAME = re.compile(r"(?P<stem>\w*-[0-9a-f]{16})(\.\d+)?\.json")


@dataclass(frozen=True, slots=True)
class Found:
    history: History | None
    target: Path  # where to save it
    unreadable: dict[Path, str]  # with the reason for each


def file_stem(raw_name: bytes) -> str:
    """Legible where the name allows. The hash keeps names apart, even where case is ignored."""
    legible = re.sub(rb"[^A-Za-z0-9]+", b"_", raw_name).strip(b"_")[:32].decode("ascii")
    return f"{legible or 'opponent'}-{hashlib.sha256(raw_name).hexdigest()[:16]}"


def stems_in(data_dir: Path) -> list[str]:
    names = (path.name for folder in _FOLDERS for path in (data_dir / folder).glob("*.json"))
    return sorted({match["stem"] for name in names if (match := _FILE_NAME.fullmatch(name))})


def find(data_dir: Path, stem: str) -> Found:
    """The longest readable history, and a name to save it under that harms no unreadable file.

    A ladder copies `write/` over `read/`, so a name is avoided if either folder's file is bad.
    """
    histories: list[History] = []
    unreadable: dict[Path, str] = {}
    for attempt in count():
        name = f"{stem}.{attempt}.json" if attempt else f"{stem}.json"
        paths = [data_dir / folder / name for folder in _FOLDERS]
        for path in filter(os.path.lexists, paths):
            if isinstance(content := _read(path), History):
                histories.append(content)
            else:
                unreadable[path] = content
        following = [data_dir / folder / f"{stem}.{attempt + 1}.json" for folder in _FOLDERS]
        if unreadable.keys().isdisjoint(paths) and not any(map(os.path.lexists, following)):
            break
    longest = max(histories, key=lambda history: history.played, default=None)
    return Found(longest, data_dir / "write" / name, unreadable)


def _read(path: Path) -> History | str:
    """The history, or why there is none."""
    try:
        with path.open("rb") as file:
            return History.model_validate_json(file.read(MAX_FILE_BYTES))
    except OSError as error:
        return str(error.strerror)
    except ValidationError as error:
        first = error.errors()[0]
        if first["loc"] == ("version",) and first["type"] == "literal_error":
            return "written by another version of Lurcher"
        return f"damaged ({first['msg']})"


def save(history: History, target: Path) -> None:
    """A kill at any moment leaves the old file or the new one, whole."""
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_suffix(".tmp")
    with draft.open("wb") as file:
        file.write(history.model_dump_json().encode())
        file.flush()
        os.fsync(file.fileno())
    draft.replace(target)
