"""Each stage's wishes, beside when they were met and what stood in their way."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from math import dist
from typing import Any, NamedTuple

from bot.bwapi.ids import UnitType
from bot.lab.report import story
from bot.lab.report.as_played.rows import PLAN, RECIPES, Row, reasons
from bot.lab.report.names import counted
from bot.rules.clock import SECOND, game_time
from bot.rules.geometry import TILE
from bot.rules.recipes import STANDS_FOR
from bot.runner.recording import Recording
from bot.runner.recording.format import Flag
from bot.runner.recording.reader import LogEvent, Snapshot

AT_A_BASE = 10 * TILE
_SETBACKS = ("strategy.put_off", "queue.dropped", "construction.abandoned")
_BLOCKED = "construction.blocked"


class _Count(NamedTuple):
    noun: str
    kind: UnitType
    logged_as: str  # a pattern for the items that stand for it


_COUNTS = {
    "drones": _Count("drone", UnitType.DRONE, "drones?"),
    "bases": _Count("base", UnitType.HATCHERY, r"base \d+|hatchery( @ (expo|natural|third))?"),
    "hatcheries": _Count("hatchery", UnitType.HATCHERY, r"hatchery( \d+| @ .*)?"),
    "extractors": _Count("extractor", UnitType.EXTRACTOR, r"extractor( \d+)?"),
    "sunkens": _Count("sunken", UnitType.SUNKEN_COLONY, "(sunken|creep colony).*"),
    "spores": _Count("spore", UnitType.SPORE_COLONY, "(spore|creep colony).*"),
}
_SOLDIERS = {name for name, r in RECIPES.items() if r.unit is not None and story.SOLDIER[r.unit]}
_ORDERS = {"attack": ("army.attack", ""), "drop": ("mission.began", "drop")}

Stage = Mapping[str, Any]


def wishes(stage: Stage) -> str:
    """All that it asks for, in one line."""
    counts = [counted(stage[key], count.noun) for key, count in _COUNTS.items() if stage.get(key)]
    army = [f"{share:.0%} {name}" for name, share in stage.get("army", {}).items()]
    timing = [f"{key} {stage[key]}" for key in (*_ORDERS, "target", "until") if key in stage]
    return ", ".join([*counts, *stage.get("tech", ()), *army, *timing])


def plan_rows(recording: Recording) -> Iterator[Row]:
    """A game has a second plan after an all-in, or if a Random enemy shows its race late."""
    plans = [event for event in recording.events if event.event == PLAN]
    ends = [plan.frame - 1 for plan in plans[1:]] + [recording.last_frame]
    for plan, end in zip(plans, ends, strict=False):
        yield from _Plan(recording, plan, end).rows()


class _Plan:
    def __init__(self, recording: Recording, plan: LogEvent, end: int) -> None:
        self._recording, self._plan, self._end = recording, plan, end
        self._changes = self._logged(("strategy.stage",), plan.frame, end)

    def rows(self) -> Iterator[Row]:
        name, stages = self._plan.fields["plan"], self._plan.fields["stages"]
        furthest = max((change.fields["stage"] for change in self._changes), default=0)
        for number, stage in enumerate(stages, 1):
            conditions = [
                f"{key} {stage[key]}" for key in ("if", "until", "target") if key in stage
            ]
            title = ", ".join([f"{name}: stage {number}", *conditions])
            if span := self._span(number, furthest, "if" in stage):
                start, end = span
                until = game_time(end) if end < self._recording.last_frame else "the end"
                yield Row(title, f"{game_time(start)} to {until}", "", start, heading=True)
                yield from self._wishes(stage, start, end)
            else:
                why = "its 'if' did not hold" if number < furthest else "it was not reached"
                yield Row(title, "never", why, missed=True, heading=True)

    def _span(self, number: int, furthest: int, conditional: bool) -> tuple[int, int] | None:
        """One that was over as soon as it began is not in the log, but its wishes stand."""
        ends = [change.frame for change in self._changes[1:]] + [self._end]
        spells = [
            (change.frame, end)
            for change, end in zip(self._changes, ends, strict=False)
            if change.fields["stage"] == number
        ]
        if spells:
            return spells[0][0], spells[-1][1]
        if conditional or number > furthest:
            return None
        passed = next(c.frame for c in self._changes if c.fields["stage"] > number)
        return passed, passed

    def _wishes(self, stage: Stage, start: int, end: int) -> Iterator[Row]:
        for key, (noun, kind, logged_as) in _COUNTS.items():
            if number := stage.get(key):
                have = self._bases if key == "bases" else self._counter(kind)
                yield self._amount(counted(number, noun), have, number, logged_as, start)
        for name in stage.get("tech", ()):
            yield self._tech(name, start)
        for name, share in stage.get("army", {}).items():
            yield self._soldiers(name, share, start, end)
        for key, (event, subject) in _ORDERS.items():
            if stage.get(key, "never") != "never":
                sent = self._logged((event,), start, end + 5 * SECOND)
                frame = next((e.frame for e in sent if subject in str(e.fields)), None)
                why = "" if frame is not None else "that did not hold, or nothing could go"
                yield _outcome(f"{key} at {stage[key]}", frame, why)

    def _amount(
        self, written: str, have: Callable[[Snapshot], int], number: int, item: str, start: int
    ) -> Row:
        most = 0
        for shot in self._from(start):
            most = max(most, have(shot))
            if most >= number:
                frame = max(shot.frame, start)
                return _outcome(written, frame, reasons(self._setbacks(item, start, frame)))
        row = self._never(written, item, start, self._end)
        return row._replace(played=f"at most {most}") if most else row

    def _tech(self, name: str, start: int) -> Row:
        item, kind = rf"{re.escape(name)}( @ .*)?", RECIPES[name].unit
        if kind is not None:
            return self._amount(name, self._counter(kind), 1, item, start)
        begun = self._logged(("production.started",), 0, self._end, item)
        if not begun:
            return self._never(name, item, start, self._end)
        frame = begun[0].frame
        return _outcome(name, frame, reasons(self._setbacks(item, start, frame)))

    def _soldiers(self, name: str, share: float, start: int, end: int) -> Row:
        written, recipe = f"{share:.0%} {name}", RECIPES[name]
        made = [
            RECIPES[item]
            for event in self._logged(("production.started",), start, end)
            if (item := event.fields["item"]) in _SOLDIERS
        ]
        if recipe not in made:
            return self._never(written, name, start, end)._replace(played="none made")
        cost, total = (
            sum(r.minerals + r.gas for r in made if r in kinds) for kinds in ([recipe], made)
        )
        played = f"{cost / total:.0%}, {recipe.yields * made.count(recipe)} made"
        return Row(written, played, reasons(self._setbacks(name, start, end)), end)

    def _never(self, written: str, item: str, start: int, end: int) -> Row:
        if setbacks := self._setbacks(item, start, end):
            return Row(written, "never", reasons(setbacks), setbacks[0].frame, missed=True)
        queued = self._logged(("queue.added",), start, end, item)
        why = f"last queued at {game_time(queued[-1].frame)}" if queued else "never queued"
        why += self._instead(queued[-1].frame if queued else start, end)
        return Row(written, "never", why, queued[-1].frame if queued else start, missed=True)

    def _instead(self, start: int, end: int) -> str:
        """Where no reason was logged, what the money went to is the next best thing."""
        spent, latest = Counter[str](), {}
        for event in self._logged(("queue.added",), start + 1, end):
            if recipe := RECIPES.get(name := event.fields["item"].partition(" @ ")[0]):
                spent[name] += recipe.minerals + recipe.gas
                latest[name] = event.fields.get("reason")
        told = [f"{name} ({latest[name]})" for name, _ in spent.most_common(2)]
        return f"; most went on {' and '.join(told)}" if told else ""

    def _setbacks(self, item: str, start: int, end: int) -> list[LogEvent]:
        """A wish is put off once, which may have been in an earlier stage."""
        news = self._logged(("strategy.put_off", "queue.added"), self._plan.frame, start - 1, item)
        standing = [event for event in news[-1:] if event.event == "strategy.put_off"]
        found = self._logged(_SETBACKS, start, end, item)
        if item == _COUNTS["bases"].logged_as:
            found += self._logged((_BLOCKED,), start, end)
        return standing * (start < end) + sorted(found, key=lambda event: event.frame)

    def _logged(
        self, names: tuple[str, ...], start: int, end: int, item: str = ".*"
    ) -> list[LogEvent]:
        return [
            event
            for event in self._recording.events
            if event.event in names
            and start <= event.frame <= end
            and any(re.fullmatch(item, i) for i in str(event.fields.get("item")).split(", "))
        ]

    def _from(self, start: int) -> list[Snapshot]:
        return self._ours[(start - self._plan.frame) // SECOND :]

    @cached_property
    def _ours(self) -> list[Snapshot]:
        shots = map(self._recording.snapshot_at, range(self._plan.frame, self._end + 1, SECOND))
        return [
            Snapshot(s.frame, s.table[:, s.column("flags") & int(Flag.ENEMY) == 0]) for s in shots
        ]

    def _counter(self, kind: UnitType) -> Callable[[Snapshot], int]:
        if kind in (UnitType.SUNKEN_COLONY, UnitType.SPORE_COLONY):
            return lambda shot: max(self._by_base(shot, kind, AT_A_BASE))
        return lambda shot: len(_places(shot, kind))

    def _bases(self, shot: Snapshot) -> int:
        return sum(map(bool, self._by_base(shot, UnitType.HATCHERY, story.HALL_REACH)))

    def _by_base(self, shot: Snapshot, kind: UnitType, reach: int) -> list[int]:
        places = _places(shot, kind)
        return [sum(dist(b, p) <= reach for p in places) for b in self._recording.header.bases]


def _places(shot: Snapshot, kind: UnitType) -> list[tuple[int, int]]:
    kinds = {kind, *(later for later, earlier in STANDS_FOR.items() if kind in earlier)}
    columns = (shot.column(name).tolist() for name in ("type", "x", "y"))
    return [(x, y) for each, x, y in zip(*columns, strict=True) if each in kinds]


def _outcome(written: str, frame: int | None, why: str) -> Row:
    played = "never" if frame is None else game_time(frame)
    return Row(written, played, why, frame, missed=frame is None)
