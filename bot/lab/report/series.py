"""The lines of the page's charts. Each has every change, so that a reading is never behind."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from bot.bwapi.tables import UNITS
from bot.lab.lead import lead_at
from bot.lab.report import story
from bot.rules.clock import MINUTE
from bot.runner.recording import Recording
from bot.runner.recording.format import Flag, Status
from bot.runner.recording.reader import Snapshot

ESTIMATE = "enemy.estimate"
_LEAD_PERIOD = 5  # of the truth's snapshots
_WORKER = np.array([spec.worker for spec in UNITS])
_DEPOT = np.array([spec.depot for spec in UNITS])
_WORTH = story.VALUE * story.SOLDIER


class Line(NamedTuple):
    frames: list[int]
    values: list[float]


def series(recording: Recording) -> dict[str, Line]:
    """Keyed as `army.own`: the enemy's are `believed`, `foreseen` a minute before, and `true`."""
    lines = _forces(recording, recording.snapshots, "own", "own")
    lines |= _money(recording.statuses)
    if not story.is_replay(recording):
        lines |= _forces(recording, recording.snapshots, "enemy", "believed")
        lines |= _estimates(recording)
    if truth := recording.truth:
        lines |= _forces(recording, truth.snapshots, "enemy", "true")
        frames = [shot.frame for shot in truth.snapshots[::_LEAD_PERIOD]]
        lines["lead.own"] = _line((frame, round(100 * lead_at(truth, frame))) for frame in frames)
        theirs = truth.statuses["enemy"]
        lines["income.true"] = _line((s.frame, sum(story.income(theirs, s.frame))) for s in theirs)
        lines["bank.true"] = _line((s.frame, s.minerals + s.gas) for s in theirs)
        lines["supply.true"] = _line((s.frame, s.supply_used / 2) for s in theirs)
    return lines


def _line(points: Iterable[tuple[int, float]]) -> Line:
    line = Line([], [])
    for frame, value in points:
        if line.values[-1:] != [value]:
            line.frames.append(frame)
            line.values.append(value)
    return line


def _forces(
    recording: Recording, snapshots: list[Snapshot], side: str, label: str
) -> dict[str, Line]:
    """As `story.forces` counts them, for all the snapshots at once."""
    kind, flags, x, y = (
        np.concatenate([shot.column(name) for shot in snapshots])
        for name in ("type", "flags", "x", "y")
    )
    count = len(snapshots)
    index = np.repeat(np.arange(count), [shot.table.shape[1] for shot in snapshots])
    theirs = (flags & int(Flag.ENEMY) > 0) == (side == "enemy")
    ready, halls = theirs & (flags & int(Flag.COMPLETED) > 0), theirs & _DEPOT[kind]
    hall_x, hall_y, hall_index = x[halls].astype(float), y[halls].astype(float), index[halls]
    bases = np.zeros(count)
    for base_x, base_y in recording.header.bases:
        bases[hall_index[np.hypot(hall_x - base_x, hall_y - base_y) <= story.HALL_REACH]] += 1
    totals = {
        "workers": np.bincount(index[ready], _WORKER[kind[ready]], count),
        "army": np.bincount(index[ready], _WORTH[kind[ready]], count),
        "bases": bases,
    }
    frames = [shot.frame for shot in snapshots]
    return {
        f"{name}.{label}": _line(zip(frames, total.astype(int).tolist(), strict=True))
        for name, total in totals.items()
    }


def _money(statuses: list[Status]) -> dict[str, Line]:
    incomes = [(status.frame, *story.income(statuses, status.frame)) for status in statuses]
    return {
        "income.minerals": _line((frame, minerals) for frame, minerals, _ in incomes),
        "income.gas": _line((frame, gas) for frame, _, gas in incomes),
        "bank.minerals": _line((s.frame, s.minerals) for s in statuses),
        "bank.gas": _line((s.frame, s.gas) for s in statuses),
        "supply.own": _line((s.frame, s.supply_used / 2) for s in statuses),
        "supply.provided": _line((s.frame, s.supply_total / 2) for s in statuses),
    }


def _estimates(recording: Recording) -> dict[str, Line]:
    """What the bot logged of its belief, which overrules a count of what it remembered."""
    events = [event for event in recording.events if event.event == ESTIMATE]
    fields = {
        "workers.believed": ("workers", 0),
        "bases.believed": ("bases", 0),
        "army.believed": ("army", 0),
        "army.foreseen": ("army_in_a_minute", MINUTE),
    }
    lines = {
        key: _line(
            (event.frame + ahead, round(value))
            for event in events
            if isinstance(value := event.fields.get(name), int | float)
        )
        for key, (name, ahead) in fields.items()
    }
    return {key: line for key, line in lines.items() if line.frames}
