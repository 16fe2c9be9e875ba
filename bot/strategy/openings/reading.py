"""From a file to an `Opening`."""

import re
import unicodedata
from dataclasses import replace
from pathlib import Path

from bot.strategy.openings.colonies import pair_colonies
from bot.strategy.openings.expansion import Expansion
from bot.strategy.openings.model import RACES, Opening, OpeningFile
from bot.strategy.openings.overlords import with_overlords
from bot.strategy.openings.steps import Step, StepError, parse_step
from bot.userfiles import Line, UserError, printable, read_document

SUFFIX = re.compile(r"\.ya?ml(\.txt)?$", re.IGNORECASE)
"""Notepad adds `.txt` to a name without showing it."""


def read_opening(path: Path) -> Opening:
    document = read_document(path, OpeningFile)
    faults: list[str] = []
    try:
        file = document.validate(OpeningFile)
    except UserError as error:
        faults.append(str(error))

    steps: list[Step] = []
    texts = document.data.get("steps")
    for index, text in enumerate(texts if isinstance(texts, list) else []):
        line = document.origins.line("steps", index)
        try:
            if isinstance(text, str):
                steps.append(parse_step(text, line.number))
        except StepError as error:
            faults.append(line.says(str(error)))
    # With a step missing, the supply and tech of the rest would draw false complaints.
    if faults:
        raise UserError("\n".join(faults))

    expansion = _expand(path, pair_colonies(steps))
    entries, overlord_remarks = with_overlords(expansion.entries)
    remarks = sorted(expansion.remarks + overlord_remarks, key=lambda remark: remark.line)
    return Opening(
        name=_one_line(file.name or SUFFIX.sub("", path.name)),
        against=frozenset(RACES[race] for race in file.against),
        items=tuple(replace(entry.item, step=index) for index, entry in enumerate(entries)),
        description=_one_line(file.description),
        good_against=frozenset(file.good_against),
        bad_against=frozenset(file.bad_against),
        path=path,
        notes=tuple(Line(path, line).says(f"note: {text}") for line, text in remarks),
    )


def _expand(path: Path, steps: list[Step]) -> Expansion:
    expansion = Expansion(steps)
    faults = []
    for step in steps:
        try:
            expansion.add(step)
        except StepError as error:
            faults.append(Line(path, step.line).says(str(error)))
        if expansion.full:
            break
    if faults:
        raise UserError("\n".join(faults))
    return expansion


def _one_line(text: str) -> str:
    return printable(" ".join(unicodedata.normalize("NFC", text).split()))
