"""A game as a short timeline."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.lab.report import story
from bot.rules.clock import game_time
from bot.runner.log import printable
from bot.runner.recording import Recording

MOST_STANDINGS = 14
MOST_BATTLES = 15
MOST_NOTES = 8
_NOTES = {
    "enemy.plan": "plan {plan}",
    "strategy.left_book": "left the book ({reason})",
    "production.opening_done": "opening done",
    "army.attack": "attack",
    "army.hold": "hold",
    "strategy.resign": "resigned",
    "stage.failed": "FAULT in {stage}: {error}",
}
_DULL = frozenset({UnitType.SUPPLY_DEPOT, UnitType.PYLON, UnitType.CREEP_COLONY})


class _Line(NamedTuple):
    frame: int
    rank: int
    text: str


def timeline(recording: Recording) -> str:
    built = story.buildings(recording)
    places = story.Places(recording, built)
    step = story.CLOCK_MINUTE * max(
        1, ceil(recording.last_frame / story.CLOCK_MINUTE / MOST_STANDINGS)
    )
    marks = [*range(0, recording.last_frame, step), recording.last_frame]
    lines, untold = _battles(recording, places)
    for start, end in pairwise(marks):
        if news := "; ".join(_news(recording, built, places, start, end)):
            lines.append(_Line(end, 1, f"{'':>6}  {news}"))
        lines.append(_Line(end, 2, f"{game_time(end):>6}  {_standing(recording, end)}"))
    head = [
        story.headline(recording),
        "Armies and losses are in minerals plus gas. Their figures are what we had seen.",
    ]
    text = [*head, *(line.text for line in sorted(lines)), *_totals(recording, untold)]
    return "\n".join(" " * (len(line) - len(line.lstrip())) + printable(line) for line in text)


def _standing(recording: Recording, frame: int) -> str:
    snapshot, status = recording.snapshot_at(frame), recording.status_at(frame)
    ours, theirs = (story.forces(recording, snapshot, side) for side in story.SIDES)
    minerals, gas = story.income(recording, frame)
    return (
        f"WE {ours.workers} drones, {ours.bases} bases, +{minerals}/{gas} a minute, "
        f"bank {status.minerals}/{status.gas}, "
        f"supply {ceil(status.supply_used / 2)}/{status.supply_total // 2}, {_army(ours)} | "
        f"THEY {theirs.workers} workers, {theirs.bases} bases, {_army(theirs)}"
    )


def _army(forces: story.Forces) -> str:
    return f"army {forces.value} ({story.tally(forces.army, 5)})" if forces.army else "no army"


def _news(
    recording: Recording, built: list[story.Building], places: story.Places, start: int, end: int
) -> Iterator[str]:
    for side, verb in zip(story.SIDES, ("built", "saw"), strict=True):
        names = Counter(
            story.name_of(b.type)
            + (f" at {places.name(b.place, b.frame)}" if UNITS[b.type].depot else "")
            for b in built
            if b.side == side and start < b.frame <= end and b.type not in _DULL
        )
        if names:
            yield f"{verb} " + ", ".join(n if c == 1 else f"{c} x {n}" for n, c in names.items())
    for death in recording.deaths:
        if start < death.frame <= end and death.side in story.SIDES and UNITS[death.type].depot:
            verb = "RAZED" if death.side == "enemy" else "LOST"
            place = places.name((death.x, death.y), death.frame)
            unfinished = "" if death.completed else "unfinished "
            yield f"{verb} {unfinished}{story.name_of(death.type)} at {place}"
    notes = [
        f"{game_time(event.frame)} {_NOTES[event.event].format_map(Counter(event.fields))}"
        for event in recording.events
        if start < event.frame <= end and event.event in _NOTES
    ]
    yield from notes[:MOST_NOTES]
    if len(notes) > MOST_NOTES:
        yield f"{len(notes) - MOST_NOTES} more in the log"


def _battles(recording: Recording, places: story.Places) -> tuple[list[_Line], list[story.Battle]]:
    battles = sorted(story.battles(recording), key=lambda battle: -battle.size)
    told = [battle for battle in battles[:MOST_BATTLES] if battle.size >= story.SMALLEST_BATTLE]
    lines = []
    for battle in told:
        x, y = battle.place
        text = (
            f"{game_time(battle.start):>6}  * battle, {places.name((x, y), battle.start)} "
            f"({x:.0f},{y:.0f}), frames {battle.start}-{battle.end}: {battle.losses()}"
        )
        lines.append(_Line(battle.start, 0, text))
    return lines, battles[len(told) :]


def _totals(recording: Recording, untold: list[story.Battle]) -> Iterator[str]:
    if untold:
        rest = story.Battle([death for battle in untold for death in battle.deaths])
        yield f"In {len(untold)} smaller fights: {rest.losses()}"
    if deaths := [death for battle in story.battles(recording) for death in battle.deaths]:
        yield f"In all: {story.Battle(deaths).losses()}"
