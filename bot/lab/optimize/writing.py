"""A build order as the file of an opening."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from textwrap import shorten
from typing import Any
from zlib import crc32

import yaml

from bot.lab.optimize.paper import Step
from bot.strategy.openings.expansion import DRONE, STARTING_DRONES
from bot.strategy.openings.overlords import supply_of
from bot.strategy.openings.steps import MAX_COUNT

LONGEST_DESCRIPTION = 300


def _heading(body: bytes) -> bytes:
    return b"# Found by `lurcher openings optimize` (%08x).\n" % crc32(body)


def is_optimized(path: Path) -> bool:
    """And not edited since."""
    with path.open("rb") as file:
        return file.readline() == _heading(file.read())


def opening_file(steps: Sequence[Step], given: int, source: Mapping[str, Any], about: str) -> bytes:
    """`source` is the file of the opening that gave the first so many steps."""
    kept = {key: source[key] for key in ("against", "all_in", "then") if key in source}
    lines = [*source.get("steps", ()), *_lines(steps, given)]
    keys = {"description": shorten(about, LONGEST_DESCRIPTION), "steps": lines, **kept}
    body = yaml.safe_dump(keys, sort_keys=False, allow_unicode=True, width=400).encode()
    return _heading(body) + body


def _lines(steps: Sequence[Step], given: int) -> Iterator[str]:
    """Drones are left to the supply of the step that follows them, as players write."""
    supply = STARTING_DRONES * DRONE.supply + sum(map(supply_of, steps[:given]))
    drones = 0
    for text, group in groupby(steps[given:], str):
        run = list(group)
        if text == DRONE.name:
            drones = len(run)
        else:
            yield from _counted(text, len(run), f"{supply // 2} " if drones else "")
            drones = 0
        supply += sum(map(supply_of, run))
    yield from _counted(DRONE.name, drones)


def _counted(text: str, count: int, supply: str = "") -> Iterator[str]:
    for done in range(0, count, MAX_COUNT):
        some = min(count - done, MAX_COUNT)
        yield supply * (not done) + (f"{some} x {text}" if some > 1 else text)
