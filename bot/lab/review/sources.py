"""Finding the recordings to review, and what a gauntlet knows of their games."""

import os
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from bot.lab.gauntlet.record import Record
from bot.runner.recording import SUFFIX
from bot.userfiles import UserError, printable

RESULTS, RESULT = "results.jsonl", "result.json"


class Source(NamedTuple):
    path: Path
    name: str
    record: Record | None  # the gauntlet's, which names the opponent and sees through a crash


def find_sources(path: Path) -> tuple[list[Source], list[str]]:
    """The games, and a note for each thing that was left out."""
    if not path.is_dir():
        record = record_in(path.parent)
        return [Source(path, path.absolute().parent.name if record else path.stem, record)], []
    sources, notes, unrecorded, uncounted, seated = [], [], 0, 0, 0
    visited = set()
    for name, children, files in os.walk(path, followlinks=True):
        folder = Path(name)
        another_run = folder != path and RESULTS in files and (path / RESULTS).exists()
        if another_run or folder.resolve() in visited:
            notes += [f"{folder} is another run, and was left out."] * another_run
            children.clear()
            continue
        visited.add(folder.resolve())
        children[:] = sorted(child for child in children if not child.startswith("."))
        record = record_in(folder)
        found = sorted(folder / file for file in files if file.lower().endswith(SUFFIX))
        if record and not record.outcome.counts:
            uncounted += 1
        elif record and record.seat:
            seated += 1
        elif record:
            unrecorded += not found
            label = folder.absolute().name
            sources += [Source(file, label, record) for file in found]
        else:
            sources += [Source(file, file.stem, None) for file in found]
    if uncounted:
        notes.append(f"Left out: {games(uncounted)} that the gauntlet did not count.")
    if seated:
        notes.append(
            f"Left out: {games(seated)} with another bot in Lurcher's seat. "
            "`lurcher report` shows their replays."
        )
    if unrecorded:
        notes.append(
            f"Left out of every figure: {games(unrecorded)} with no recording. "
            "A gauntlet keeps every game with --keep all, its default."
        )
    if not sources:
        raise UserError(
            printable(" ".join([f"{path}: no recording ({SUFFIX}) to review.", *notes]))
        )
    return sources, notes


def games(count: int) -> str:
    return f"{count} game{'s' * (count != 1)}"


def record_in(folder: Path) -> Record | None:
    try:
        return Record.model_validate_json((folder / RESULT).read_text(encoding="utf-8-sig"))
    except (OSError, ValidationError, UnicodeError):
        return None
