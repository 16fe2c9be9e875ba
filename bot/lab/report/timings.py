"""A side's build as it really went, from the truth."""

from collections import Counter
from math import ceil
from typing import NamedTuple

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.lab.report import story
from bot.lab.report.names import name_of, research_name
from bot.rules.geometry import Point
from bot.runner.recording import Truth
from bot.runner.recording.format import Birth

_STAGES = (UnitType.EGG, UnitType.LURKER_EGG, UnitType.COCOON)


class Timing(NamedTuple):
    frame: int  # when it was begun
    supply: int  # just before that
    name: str
    finished: int | None
    nth: int  # of its kind, from 1
    at: Point | None = None
    hall: bool = False


def timings(truth: Truth, side: str) -> list[Timing]:
    """Every building, overlord and piece of research, and the first of each other kind of unit."""

    def supply(frame: int) -> int:
        return ceil(truth.status_at(frame - 1, side).supply_used / 2)

    made = Counter[str]()
    found = []
    for birth in truth.births:
        spec, name = UNITS[birth.type], name_of(birth.type)
        if birth.side != side or birth.type in _STAGES or story.is_trifle(birth.type):
            continue
        made[name] += 1
        each = spec.building or spec.supply_provided > 0
        if birth.frame > truth.snapshots[0].frame and (each or made[name] == 1):
            begun, place = _begun(birth), (birth.x, birth.y)
            title = name if each else f"first {name}"
            timing = Timing(begun, supply(begun), title, birth.finished, made[name])
            found.append(timing._replace(at=place, hall=spec.depot))
    for item in truth.research:
        if item.side == side:
            name = research_name(item.kind, item.id, item.level)
            found.append(Timing(item.frame, supply(item.frame), name, item.finished, 1))
    return sorted(found, key=lambda timing: timing.frame)


def _begun(birth: Birth) -> int:
    """A Zerg unit has its type only once it hatches."""
    spec = UNITS[birth.type]
    hatched = not spec.building and spec.name.startswith("Zerg_")
    return max(birth.frame - spec.frames, 0) if hatched else birth.frame
