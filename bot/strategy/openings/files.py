"""Finding and reading the files of openings and plans, going on past faults."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel

from bot.strategy.openings.model import Opening
from bot.strategy.openings.reading import read_opening
from bot.strategy.openings.vocabulary import SUFFIX
from bot.strategy.plans.model import Plan
from bot.strategy.plans.reading import read_plan
from bot.userfiles import Line, UserError, name_key, read_document

MAX_FILES = 1000
PLANS_FOLDER = "plans"

_Named = TypeVar("_Named", Opening, Plan)


@dataclass(slots=True)
class Found:
    openings: list[Opening] = field(default_factory=list)
    plans: list[Plan] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)


class _Anything(BaseModel):
    """For a look at a file's keys."""


def read_files(paths: Sequence[Path], known_plans: Sequence[Plan] = ()) -> Found:
    """Files and folders of them, with the plans in any `plans` folder beside them."""
    found = Found()
    files = _files(paths, found.faults)
    beside = _files(filter(os.path.isdir, _plan_folders(paths)), found.faults)
    if len(everything := list((files | beside).values())) > MAX_FILES:
        over = Line(everything[MAX_FILES], 1)
        return Found(faults=[over.says(f"passes the limit of {MAX_FILES} openings and plans")])
    plan_files = [file for file in files.values() if _is_plan(file)]
    opening_files = [file for file in files.values() if file not in plan_files]
    plan_files += [f for key, f in beside.items() if key not in files and _may_be_plan(f)]
    found.plans = _read(plan_files, read_plan, found.faults)
    plans = [*known_plans, *found.plans]
    found.openings = _read(opening_files, lambda file: read_opening(file, plans), found.faults)
    return found


def _read(files: list[Path], read: Callable[[Path], _Named], faults: list[str]) -> list[_Named]:
    by_name: dict[str, _Named] = {}
    for file in files:
        try:
            one = read(file)
        except UserError as error:
            faults += str(error).split("\n")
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


def _keys(file: Path) -> set[str] | None:
    try:
        return {key.casefold() for key in read_document(file, _Anything).data}
    except UserError:
        return None


def _is_plan(file: Path) -> bool:
    """Its keys decide, and where they do not, its folder."""
    keys = _keys(file) or set()
    return "steps" not in keys and ("stages" in keys or file.absolute().parent.name == PLANS_FOLDER)


def _may_be_plan(file: Path) -> bool:
    """Nobody pointed at this file, and a folder named `plans` may have nothing to do with us."""
    keys = _keys(file)
    return keys is None or ("steps" not in keys and bool(keys & {"stages", "stage", "against"}))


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
