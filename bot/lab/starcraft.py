"""Setting up a StarCraft folder for games against the built-in AI."""

import locale
import os
import re
import subprocess
from collections.abc import Mapping
from itertools import count
from pathlib import Path

from bot.outputs import write_whole
from bot.userfiles import UserError, printable

BACKUP_NAME = "bwapi.ini.before-lurcher"

_OUR_COPY_NAME = "bwapi.ini.set-by-lurcher"  # tells the user's later edits from ours
_NOT_IN_A_MAP_PATH = re.compile(r"[\x00-\x1f*?]")  # line breaks, and what BWAPI takes for wildcards
_INJECTOR_ARGUMENTS = ("--launch", "StarCraft.exe", "--inject", "bwapi-data\\BWAPI.dll")
_ANY_STOCK_MAP = "maps/(?)*.sc?"  # BWAPI draws among the matches
_MAPS_TO_LIST = 8
_HEADING = re.compile(rb"(?:\xef\xbb\xbf)?\s*\[\s*([^\]]*?)\s*\]")
_TRAILING_COMMENT = re.compile(rb"[ \t](;[^\r\n]*)")


def check_installation(folder: Path) -> None:
    needed = {
        "StarCraft.exe": "name the folder of StarCraft 1.16.1",
        "bwapi-data/BWAPI.dll": "install BWAPI 4.4.0 into it",
        "bwapi-data/bwapi.ini": "install BWAPI 4.4.0 into it",
    }
    for name, advice in needed.items():
        if not (folder / name).is_file():
            raise UserError(f"{folder} has no {name}: {advice}.")


def find_map(folder: Path, wanted: str) -> str:
    """Its path from the StarCraft folder, given its file or a part of its name."""
    maps = sorted(
        path for path in folder.glob("[Mm]aps/**/*") if path.suffix.lower() in (".scm", ".scx")
    )
    files = {Path(wanted).resolve(), (folder / wanted).resolve()}
    text = wanted.casefold()
    matches = (
        [path for path in maps if path.resolve() in files]
        or [path for path in maps if text in (path.name.casefold(), path.stem.casefold())]
        or [path for path in maps if text in path.name.casefold()]
    )
    names = [path.relative_to(folder).as_posix() for path in matches]
    if not names:
        raise UserError(printable(f"No map under {folder / 'maps'} matches '{wanted}'."))
    if len(names) > 1:
        listed = ", ".join(names[:_MAPS_TO_LIST])
        raise UserError(printable(f"{len(names)} maps match '{wanted}'; give one of: {listed}"))
    return names[0]


def set_up(folder: Path, enemy: str, map_path: str | None, games: int) -> Path | None:
    """Returns the backup of the user's own bwapi.ini, or None if the file was as we left it."""
    if map_path and _NOT_IN_A_MAP_PATH.search(map_path):
        raise UserError(f"bwapi.ini cannot name {map_path!a}: rename the map.")
    ini = folder / "bwapi-data" / "bwapi.ini"
    original = ini.read_bytes()
    if b"\0" in original:
        raise UserError(f"{ini}:1: is UTF-16, or not text. Save it as ANSI.")
    changes = {
        "ai": {"ai": ""},  # a module there would play instead of us
        "auto_menu": {
            "auto_menu": "SINGLE_PLAYER",
            "auto_restart": "ON" if games > 1 else "OFF",
            "map": map_path or _ANY_STOCK_MAP,
            "race": "Zerg",
            "enemy_count": "1",
            "enemy_race": enemy.capitalize(),
            "enemy_race_1": "Default",  # anything else overrides enemy_race
            "game_type": "MELEE",
        },
        "config": {"shared_memory": "ON"},
    }
    try:
        edited = edit_ini(original, changes)
    except UnicodeEncodeError as error:
        raise UserError(f"StarCraft cannot spell {map_path!a}: rename the map.") from error
    our_copy = ini.with_name(_OUR_COPY_NAME)
    backup = None if _holds(our_copy, original) else _back_up(ini, original)
    write_whole(ini, edited)
    write_whole(our_copy, edited)
    return backup


def _back_up(ini: Path, content: bytes) -> Path:
    """No backup is ever replaced, and none is made twice."""
    names = (f"{BACKUP_NAME}.{number}" if number > 1 else BACKUP_NAME for number in count(1))
    paths = map(ini.with_name, names)
    backup = next(path for path in paths if not os.path.lexists(path) or _holds(path, content))
    if not backup.exists():
        write_whole(backup, content)
    return backup


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.read_bytes() == content


def edit_ini(text: bytes, changes: Mapping[str, Mapping[str, str]]) -> bytes:
    """Every other line stays as it is, byte for byte, which `configparser` would not allow."""
    newline = b"\n" if b"\n" in text and b"\r\n" not in text else b"\r\n"
    lines = text.splitlines(keepends=True)
    if lines and not lines[-1].endswith((b"\n", b"\r")):
        lines[-1] += newline
    for section, values in changes.items():
        for key, value in values.items():
            line = f"{key} = {value}".rstrip().encode(locale.getencoding()) + newline
            _set(lines, section.encode(), key.encode(), line, newline)
    return b"".join(lines)


def _set(lines: list[bytes], section: bytes, key: bytes, new_line: bytes, newline: bytes) -> None:
    """Windows ignores case, and reads only the first section and the first key of a name."""
    headings = {i: m[1].lower() for i, line in enumerate(lines) if (m := _HEADING.match(line))}
    start = next((index for index, name in headings.items() if name == section), None)
    if start is None:
        lines += [b"[" + section + b"]" + newline, new_line]
        return
    end = next((index for index in headings if index > start), len(lines))
    for index in range(start + 1, end):
        if lines[index].partition(b"=")[0].strip().lower() == key:
            # Windows would read a comment after the value as part of it, so that moves above.
            comments = [text + newline for text in _TRAILING_COMMENT.findall(lines[index])]
            lines[index : index + 1] = [*comments, new_line]
            return
    lines.insert(start + 1, new_line)


def start_injector(folder: Path) -> subprocess.Popen[bytes] | None:
    """None if the folder has no injector that can be run without clicks."""
    for injector in sorted(folder.glob("injectory*.exe")):
        if "64" not in injector.name:  # StarCraft is 32-bit
            return subprocess.Popen([injector.absolute(), *_INJECTOR_ARGUMENTS], cwd=folder)
    return None
