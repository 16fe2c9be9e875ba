"""The opening as it was written, beside what was played and why that differed."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from math import ceil

from bot.lab.report.as_played.rows import OPENING, RECIPES, Row, reasons
from bot.lab.report.cancellations import cancellations
from bot.lab.report.names import name_of
from bot.rules.clock import SECOND, game_time
from bot.runner.recording import Recording
from bot.runner.recording.reader import LogEvent

SAME_BUILDING = 2 * SECOND  # between the log's placing of it and a snapshot's


@dataclass(slots=True)
class _Step:
    item: str
    trigger: str
    supply: int  # on paper, just before it
    frame: int | None = None  # when it was begun
    answer: str = ""  # of a branch
    setback: LogEvent | None = None  # the last


def opening_rows(recording: Recording) -> Iterator[Row]:
    steps, cancelled = _steps(recording), cancellations(recording)
    for (item, *_), group in groupby(steps, lambda s: (s.item, s.trigger, s.frame is None)):
        first, *others = run = list(group)
        name = item.partition(" @ ")[0]
        written = f"{len(run)} x {item}" if others else item
        if first.trigger:
            written = f"{first.trigger} - {written}"
        elif name in RECIPES and name != "drone":
            written = f"{first.supply} {written}"
        why = reasons(step.setback for step in run if step.setback)
        if first.frame is None:
            frame = first.setback.frame if first.setback else None
            waits_aside = first.trigger and name not in RECIPES
            unexplained = "its trigger never came" if waits_aside else "the game ended first"
            yield Row(written, "never", why or unexplained, frame, missed=True)
            continue
        supply = ceil(recording.status_at(first.frame - 1).supply_used / 2)
        played = f"{game_time(first.frame)} {first.answer or f'at {supply} supply'}"
        undone = [
            f"{game_time(each.frame)} cancelled" + (f": {each.reason}" if each.reason else "")
            for each in cancelled
            for step in run
            if name_of(each.type) == name and abs(each.begun - (step.frame or 0)) <= SAME_BUILDING
        ]
        why = "; ".join(filter(None, (why, *undone)))
        yield Row(written, played, why, first.frame, missed=bool(undone))


def _steps(recording: Recording) -> list[_Step]:
    steps: dict[int, _Step] = {}
    supply = 0
    for event in recording.events:
        item, number = str(event.fields.get("item")), event.fields.get("step")
        if event.event == OPENING:
            supply = supply if steps else event.fields["supply"]
            for each, text, trigger in event.fields["steps"]:
                steps[each] = _Step(text, trigger, ceil(supply / 2))
                recipe = RECIPES.get(text.partition(" @ ")[0])
                supply += recipe.supply if recipe else 0
        elif not isinstance(number, int):
            continue
        elif event.event == "queue.dropped":
            _note_dropped([step for each, step in steps.items() if each >= number], event)
        # What a repair puts ahead of a step has that step's number, and another name.
        elif (step := steps.get(number)) and step.item == item:
            _note(step, event)
    return list(steps.values())


def _note(step: _Step, event: LogEvent) -> None:
    if event.event == "construction.abandoned":
        step.frame, step.setback = None, event
    elif event.event == "production.branch":
        step.frame, step.answer = event.frame, "yes" if event.fields["holds"] else "no"
    elif event.event in ("production.started", "construction.placed"):
        step.frame = event.frame


def _note_dropped(steps: list[_Step], event: LogEvent) -> None:
    for name in str(event.fields["item"]).split(", "):
        waiting = (s for s in steps if s.frame is None and s.setback is not event)
        if step := next((s for s in waiting if s.item == name), None):
            step.setback = event
