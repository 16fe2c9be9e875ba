"""Finding and reading the files of openings and plans, going on past faults."""

import os
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel

from bot.strategy.openings.model import Opening
from bot.strategy.openings.reading import read_opening
from bot.strategy.openings.vocabulary import SUFFIX
from bot.strategy.plans.model import NO_PLANS, BrokenPlan, Plan, Plans
from bot.strategy.plans.reading import read_plan
from bot.userfiles import MAX_BYTES, Line, UserError, name_key, read_document

MAX_FILES = 1000
PLANS_FOLDER = "plans"

_PLAN_KEYS = rb"\b(stages?|against)\W*:", rb"\b(until|drones|bases|army|tech|attack)\W*:"

_Named = TypeVar("_Named", Opening, Plan)


@dataclass(slots=True)
class Found:
    openings: list[Opening] = field(default_factory=list)
    plans: list[Plan] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    broken_plans: list[BrokenPlan] = field(default_factory=list)


class _Anything(BaseModel):
    """For a look at a file's keys."""


def read_files(paths: Sequence[Path], known: Plans = NO_PLANS) -> Found:
    """Files and folders of them, with the plans in any `plans` folder beside them."""
    found = Found()
    files = _files(paths, found.faults)
    beside = _files(filter(os.path.isdir, _plan_folders(paths)), found.faults)
    if len(everything := list((files | beside).values())) > MAX_FILES:
        over = Line(everything[MAX_FILES], 1)
        return Found(faults=[over.says(f"passes the limit of {MAX_FILES} openings and plans")])
    plan_files = [file for file in files.values() if _is_plan(file)]
    opening_files = [file for file in files.values() if file not in plan_files]
    plan_files += [f for key, f in beside.items() if key not in files and "steps" not in _data(f)]

    def read_or_pass_over(file: Path) -> Plan | None:
        try:
            return read_plan(file)
        except UserError as error:
            meant = file in files.values() or _looks_like_a_plan(file)
            data = _data(file)
            name = str(data.get("name", "")) if data or not meant else None
            found.broken_plans.append(BrokenPlan(file, name, str(error)))
            if meant:
                raise
            return None

    found.plans = _read(plan_files, read_or_pass_over, found.faults)
    plans = Plans((*known.sound, *found.plans), (*known.broken, *found.broken_plans))
    found.openings = _read(opening_files, lambda file: read_opening(file, plans), found.faults)
    found.faults = list(dict.fromkeys(found.faults))
    return found


def _read(
    files: list[Path], read: Callable[[Path], _Named | None], faults: list[str]
) -> list[_Named]:
    by_name: dict[str, _Named] = {}
    for file in files:
        try:
            one = read(file)
        except UserError as error:
            faults += str(error).split("\n")
            continue
        if one is None:
            continue
        first = by_name.setdefault(name_key(one.name), one)
        if first is not one:
            faults.append(Line(file, 1).says(f"the name '{one.name}' is taken by {first.path}"))
    return list(by_name.values())


def _plan_folders(paths: Iterable[Path]) -> Iterable[Path]:
    for path in paths:
        folder = path if os.path.isdir(path) else path.parent  # noqa: PTH112
        if folder.absolute().name != PLANS_FOLDER:
            yield folder / PLANS_FOLDER
            yield Path(os.path.normpath(folder / os.pardir / PLANS_FOLDER))


def _data(file: Path) -> dict[str, Any]:
    try:
        return {key.casefold(): value for key, value in read_document(file, _Anything).data.items()}
    except UserError:
        return {}


def _is_plan(file: Path) -> bool:
    """Its keys decide, and where they do not, its folder."""
    keys = _data(file)
    return "steps" not in keys and ("stages" in keys or file.absolute().parent.name == PLANS_FOLDER)


def _looks_like_a_plan(file: Path) -> bool:
    """Nobody pointed at this file, and a folder named `plans` may have nothing to do with us.

    It may not be valid YAML, so this goes by its words.
    """
    try:
        with file.open("rb") as opened:
            text = opened.read(MAX_BYTES).replace(b"\0", b"")  # UTF-16 has one for each letter
    except OSError:
        return False
    return all(re.search(keys, text, re.IGNORECASE) for keys in _PLAN_KEYS)


def _files(paths: Iterable[Path], faults: list[str]) -> dict[str, Path]:
    def unreadable(error: OSError) -> None:
        faults.append(Line(Path(error.filename), 1).says(f"cannot be read: {error.strerror}"))

    files = []
    for path in paths:
        inside = []
        if not os.path.isdir(path):  # noqa: PTH112 (Path's raises for a name that is too long)
            files.append(path)
            continue
        for folder, subfolders, names in os.walk(path, onerror=unreadable):
            subfolders[:] = [name for name in subfolders if not name.startswith(".")]
            inside += [Path(folder, n) for n in names if SUFFIX.search(n) and n[0] != "."]
        files += sorted(inside)
    return {os.path.realpath(file): file for file in files}
