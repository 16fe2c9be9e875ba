"""Opponents' files in a `bwapi-data` folder."""

import glob
import hashlib
import json
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import count
from pathlib import Path
from secrets import token_hex

from pydantic import ValidationError

from bot.outputs import whole_file
from bot.strategy.learning.history import History

MAX_FILE_BYTES = 1024 * 1024
FOLDERS = ("write", "read", "AI/learned")  # the last came in the ladder's ZIP
_FILE_NAME = re.compile(r"(?P<stem>\w*-[0-9a-f]{16})(\.\d+|\.aside-[0-9a-f]+)?\.json")


@dataclass(frozen=True, slots=True)
class Found:
    history: History | None
    target: Path  # where to save it
    unreadable: dict[Path, str]  # with the reason for each
    asides: list[Path]  # single games that were saved apart, and are in the history


def file_stem(raw_name: bytes) -> str:
    """Legible where the name allows. The hash keeps names apart, even where case is ignored."""
    legible = re.sub(rb"[^A-Za-z0-9]+", b"_", raw_name).strip(b"_")[:32].decode("ascii")
    return f"{legible or 'opponent'}-{hashlib.sha256(raw_name).hexdigest()[:16]}"


def stems_in(data_dir: Path, folders: Sequence[str] = FOLDERS) -> list[str]:
    names = (path.name for folder in folders for path in (data_dir / folder).glob("*.json"))
    return sorted({match["stem"] for name in names if (match := _FILE_NAME.fullmatch(name))})


def find(data_dir: Path, stem: str, folders: Sequence[str] = FOLDERS) -> Found:
    """The games of all readable copies, and a name to save them under that harms no other file.

    A ladder copies `write/` over `read/`, so a name is avoided if any folder's file is bad.
    """
    histories: list[History] = []
    unreadable: dict[Path, str] = {}

    def take(path: Path) -> None:
        if isinstance(content := read(path), History):
            histories.append(content)
        else:
            unreadable[path] = content

    for attempt in count():
        name = f"{stem}.{attempt}.json" if attempt else f"{stem}.json"
        paths = [data_dir / folder / name for folder in folders]
        for path in filter(os.path.lexists, paths):
            take(path)
        following = [data_dir / folder / f"{stem}.{attempt + 1}.json" for folder in folders]
        if unreadable.keys().isdisjoint(paths) and not any(map(os.path.lexists, following)):
            break
    asides = [path for folder in folders for path in _asides(data_dir / folder, stem)]
    for path in asides:
        take(path)
    histories.sort(key=lambda history: -history.played)
    merged = reduce(History.merged, histories) if histories else None
    return Found(
        merged, data_dir / "write" / name, unreadable, [p for p in asides if p not in unreadable]
    )


def aside_name(stem: str) -> str:
    """One that no other bot is writing, so it needs no lock."""
    return f"{stem}.aside-{token_hex(8)}.json"


def _asides(folder: Path, stem: str) -> list[Path]:
    return [folder / name for name in sorted(glob.glob(f"{stem}.aside-*.json", root_dir=folder))]  # noqa: PTH207 (Path's can raise)


def read(path: Path) -> History | str:
    """The history, or why there is none."""
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_FILE_BYTES + 1)
        if len(raw) > MAX_FILE_BYTES:
            return f"larger than the limit of {MAX_FILE_BYTES // 1024} KB"
        return History.model_validate(json.loads(raw)).with_ids()
    except OSError as error:
        return str(error.strerror)
    except ValidationError as error:
        first = error.errors()[0]
        if first["loc"] == ("version",) and first["type"] == "literal_error":
            return "written by a newer Lurcher: upgrade to use it"
        place = ".".join(map(str, first["loc"]))
        return f"damaged ({place or 'the file'}: {first['msg']})"
    except (ValueError, RecursionError) as error:
        return f"damaged ({error})"


def save(history: History, target: Path) -> None:
    """A kill at any moment leaves the old file or the new one, whole."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with whole_file(target) as file:
        file.write(json.dumps(history.model_dump()).encode())
        file.flush()
        os.fsync(file.fileno())
