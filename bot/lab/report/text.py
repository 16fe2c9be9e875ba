"""A game as a short timeline."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.lab.report import story
from bot.lab.report.as_played import as_played
from bot.lab.report.cancellations import Cancellation, cancellations
from bot.lab.report.names import counted, name_of
from bot.lab.report.places import Places
from bot.lab.report.series import ESTIMATE
from bot.lab.report.timings import Timing, timings
from bot.lab.report.wording import Wording, present_name
from bot.rules.clock import game_time
from bot.runner.log import printable
from bot.runner.recording import Recording
from bot.runner.recording.reader import LogEvent

MOST_STANDINGS = 14
MOST_BATTLES = 15
MOST_NOTES = 8
WIDEST_COLUMN = 60
FULL_BUILD = 6 * story.CLOCK_MINUTE  # after this a build lists only halls, and what is new
_FREQUENT = ("army.attack", "army.hold")
_NOTES = (
    *_FREQUENT,
    "enemy.belief",
    "plan.chosen",
    "plugin.note",
    "production.opening_done",
    "stage.failed",
    "strategy.bent_opening",
    "strategy.left_opening",
    "strategy.resign",
    "strategy.stage",
)
_SETBACKS = ("queue.dropped", "construction.abandoned")
_DULL = frozenset({UnitType.SUPPLY_DEPOT, UnitType.PYLON, UnitType.CREEP_COLONY})


class _Line(NamedTuple):
    frame: int
    rank: int
    text: str


def timeline(recording: Recording) -> str:
    built = story.buildings(recording)
    places = Places(recording, built)
    step = story.CLOCK_MINUTE * max(
        1,
        ceil((recording.last_frame - recording.first_frame) / story.CLOCK_MINUTE / MOST_STANDINGS),
    )
    marks = [*range(recording.first_frame, recording.last_frame, step), recording.last_frame]
    lines, untold = _battles(recording, places)
    cancelled, wording = cancellations(recording), Wording(recording, places)
    for start, end in pairwise(marks):
        parts = (
            *_new_buildings(built, places, start, end),
            *_buildings_gone(recording, cancelled, places, start, end),
            *_notes(recording, wording, start, end),
        )
        if news := "; ".join(parts):
            lines.append(_Line(end, 1, f"{'':>6}  {news}"))
        lines.append(_Line(end, 2, f"{game_time(end):>6}  {_standing(recording, end)}"))
    theirs = "the true ones" if recording.truth else "what we had seen"
    text = [
        story.headline(recording),
        *filter(None, [story.caveat(recording)]),
        f"Armies and losses are in minerals plus gas. Their figures are {theirs}.",
        *(line.text for line in sorted(lines)),
        *_totals(recording, untold),
        *_as_played(recording),
        *_builds(recording, places),
    ]
    return "\n".join(" " * (len(line) - len(line.lstrip())) + printable(line) for line in text)


def _standing(recording: Recording, frame: int) -> str:
    snapshot, status = recording.snapshot_at(frame), recording.status_at(frame)
    ours, theirs = (story.forces(recording, snapshot, side) for side in story.SIDES)
    belief = ""
    if recording.truth:
        if not story.is_replay(recording):
            belief = f"; we believed {_believed_army(recording, frame, theirs.value)}"
        theirs = story.forces(recording, recording.truth.snapshot_at(frame), "enemy")
    worker = "worker" if story.is_replay(recording) else "drone"
    minerals, gas = story.income(recording.statuses, frame)
    return (
        f"WE {counted(ours.workers, worker)}, {counted(ours.bases, 'base')}, "
        f"+{minerals}/{gas} a minute, "
        f"bank {status.minerals}/{status.gas}, "
        f"supply {ceil(status.supply_used / 2)}/{status.supply_total // 2}, {_army(ours)} | "
        f"THEY {counted(theirs.workers, 'worker')}, {counted(theirs.bases, 'base')}, "
        f"{_army(theirs)}{belief}"
    )


def _believed_army(recording: Recording, frame: int, remembered: int) -> int:
    estimates = (e for e in reversed(recording.events) if e.event == ESTIMATE and e.frame <= frame)
    army = next((event.fields.get("army") for event in estimates), None)
    return round(army) if isinstance(army, int | float) else remembered


def _army(forces: story.Forces) -> str:
    return f"army {forces.value} ({story.tally(forces.army, 5)})" if forces.army else "no army"


def _new_buildings(
    built: list[story.Building], places: Places, start: int, end: int
) -> Iterator[str]:
    for side, verb in zip(story.SIDES, ("built", "saw"), strict=True):
        names = Counter(
            name_of(b.type)
            + (f" at {places.name(b.place, b.frame)}" if UNITS[b.type].depot else "")
            for b in built
            if b.side == side and start < b.frame <= end and b.type not in _DULL
        )
        if names:
            yield f"{verb} " + ", ".join(n if c == 1 else f"{c} x {n}" for n, c in names.items())


def _buildings_gone(
    recording: Recording, cancelled: list[Cancellation], places: Places, start: int, end: int
) -> Iterator[str]:
    for each in cancelled:
        if start < each.frame <= end:
            place, reason = places.name(each.place, each.frame), each.reason and f" ({each.reason})"
            yield f"{game_time(each.frame)} CANCELLED {name_of(each.type)} at {place}{reason}"
    for death in recording.deaths:
        hall = start < death.frame <= end and death.side in story.SIDES and UNITS[death.type].depot
        if hall and not any(each.explains(death) for each in cancelled):
            verb = "RAZED" if death.side == "enemy" else "LOST"
            place = places.name((death.x, death.y), death.frame)
            unfinished = "" if death.completed else "unfinished "
            yield f"{verb} {unfinished}{name_of(death.type)} at {place}"


def _notes(recording: Recording, wording: Wording, start: int, end: int) -> Iterator[str]:
    notes = [
        f"{game_time(event.frame)} {_note(wording, event)}"
        for event in recording.events
        if start < event.frame <= end and _is_notable(event)
    ]
    yield from notes[:MOST_NOTES]
    if len(notes) > MOST_NOTES:
        yield f"{len(notes) - MOST_NOTES} more in the log"


def _is_notable(event: LogEvent) -> bool:
    of_the_opening = event.event in _SETBACKS and event.fields.get("step") is not None
    return of_the_opening or present_name(event) in _NOTES


def _note(wording: Wording, event: LogEvent) -> str:
    title, subject, notes = wording.of(event)
    if event.level == "error":
        title, notes = title.replace("fault", "FAULT"), str(event.fields.get("error"))
    elif event.event == "strategy.stage":
        notes = notes.partition(" · asks for ")[0]  # the table has that
    words = f"{title} {subject}".strip()
    return f"{words} ({notes})" if notes and event.event not in _FREQUENT else words


def _battles(recording: Recording, places: Places) -> tuple[list[_Line], list[story.Battle]]:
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
        yield f"In {counted(len(untold), 'smaller fight')}: {rest.losses()}"
    if deaths := [death for battle in story.battles(recording) for death in battle.deaths]:
        yield f"In all: {story.Battle(deaths).losses()}"


def _as_played(recording: Recording) -> Iterator[str]:
    if not (rows := as_played(recording)):
        return
    cells = [("As written", "as played", "why")]
    cells += [("  " * (not row.heading) + row.written, row.played, row.why) for row in rows]
    left, middle = (min(max(len(row[n]) for row in cells), WIDEST_COLUMN) for n in (0, 1))
    yield ""
    for written, played, why in cells:
        yield f"{written:<{left}}  {played:<{middle}}  {why}"


def _builds(recording: Recording, places: Places) -> Iterator[str]:
    if recording.truth is None or not story.is_replay(recording):
        return
    players = story.player_of(recording), recording.header.opponent
    for side, player in zip(story.SIDES, players, strict=True):
        yield ""
        yield f"The build of {player}"
        yield f"{'begun':>6} {'supply':>6} {'done':>6}"
        for step in timings(recording.truth, side):
            if step.frame < FULL_BUILD or step.nth == 1 or step.hall:
                yield _build_line(step, places)


def _build_line(step: Timing, places: Places) -> str:
    done = "never" if step.finished is None else game_time(step.finished)
    where = f" at {places.name(step.at, step.frame)}" if step.hall and step.at else ""
    return f"{game_time(step.frame):>6} {step.supply:>6} {done:>6}  {step.name}{where}"
