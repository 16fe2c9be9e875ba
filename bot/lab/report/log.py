"""The rows of the page's log: the bot's decisions, and the deaths between them."""

import re
from collections.abc import Iterator
from math import dist
from typing import NamedTuple

from bot.lab.report import story
from bot.lab.report.as_played.rows import WRITTEN
from bot.lab.report.odds import odds_of
from bot.lab.report.places import Places
from bot.lab.report.series import ESTIMATE
from bot.lab.report.timings import timings
from bot.lab.report.wording import Wording, reason_of
from bot.rules.clock import SECOND, game_time
from bot.rules.geometry import TILE, Point
from bot.runner.recording import Recording
from bot.runner.recording.format import Death
from bot.runner.recording.reader import LogEvent, Snapshot

ROW_FRAMES = 3 * SECOND  # one side's deaths share a row if they are this close in time
ROW_RADIUS = 12 * TILE  # and in place
VERDICTS = {"combat.fight": True, "combat.flee": False}


class Row(NamedTuple):
    frame: int
    name: str  # the event's, whose first word is its topic
    title: str
    subject: str
    notes: str
    level: str = "info"
    at: Point | None = None


def log_rows(recording: Recording, places: Places) -> list[Row]:
    wording = Wording(recording, places)
    decisions = (
        Row(event.frame, event.event, *wording.of(event), event.level, _place(recording, event))
        for event in recording.events
        if event.event not in (ESTIMATE, *WRITTEN)  # which have a chart and a table
    )
    rows = [*_deaths(recording, places), *decisions, *_builds(recording)]
    return sorted(rows, key=lambda row: row.frame)


def verdicts_from(recording: Recording) -> dict[int, int]:
    """For a snapshot's frame, the earlier frame on which its verdicts were reached."""
    changes = (event for event in reversed(recording.events) if event.event in VERDICTS)
    return {_showing(recording, event).frame: event.frame for event in changes}


def _showing(recording: Recording, event: LogEvent) -> Snapshot:
    return story.snapshot_after(recording, event.frame)


def _place(recording: Recording, event: LogEvent) -> Point | None:
    if event.event in VERDICTS:
        logged = re.match(r"odds (\d+\.\d+)", reason_of(event))
        odds = float(logged[1]) if logged else 1
        verdicts = [
            verdict
            for squad in _showing(recording, event).tactics.squads
            for verdict in squad.verdicts
            if squad.name == event.fields.get("squad") and verdict.fight == VERDICTS[event.event]
        ]
        meant = min(verdicts, key=lambda v: abs(odds_of(v.edge) - odds), default=None)
        return meant and (meant.x, meant.y)
    for value in event.fields.values():
        match value:
            case [int() | float() as x, int() | float() as y]:
                return x, y
    return None


def _deaths(recording: Recording, places: Places) -> Iterator[Row]:
    groups: list[list[Death]] = []
    recent: list[list[Death]] = []
    for death in filter(story.is_loss, recording.deaths):
        recent = [group for group in recent if death.frame - group[0].frame <= ROW_FRAMES]
        for group in recent:
            first = group[0]
            if first.side == death.side and dist(_at(first), _at(death)) <= ROW_RADIUS:
                group.append(death)
                break
        else:
            recent.append([death])
            groups.append(recent[-1])
    for group in groups:
        first, kinds = group[0], [death.type for death in group]
        verb = "lost" if first.side == "own" else "killed"
        notes = (
            f"{places.name(_at(first), first.frame)} · {story.VALUE[kinds].sum():.0f} minerals+gas"
        )
        yield Row(first.frame, f"deaths.{verb}", verb, story.tally(kinds), notes, at=_at(first))


def _at(death: Death) -> Point:
    return death.x, death.y


def _builds(recording: Recording) -> Iterator[Row]:
    """Each side's real build. In the bot's own game, its side is in the log already."""
    if recording.truth is None:
        return
    for side in story.SIDES if story.is_replay(recording) else ("enemy",):
        title = "we began" if side == "own" else "they began"
        for step in timings(recording.truth, side):
            done = "never finished" if step.finished is None else f"done {game_time(step.finished)}"
            notes = f"at {step.supply} supply · {done}"
            yield Row(step.frame, f"build.{side}", title, step.name, notes, at=step.at)
