"""The bot's log events, in words for a reader. An event that is not listed here reads well too."""

import re
from collections.abc import Callable
from functools import cached_property
from math import ceil
from typing import Any, NamedTuple

from bot.lab.report import story
from bot.lab.report.as_played.plan import wishes
from bot.lab.report.as_played.rows import PLAN
from bot.lab.report.names import counted, name_of, spoken
from bot.lab.report.odds import odds_of, odds_text
from bot.lab.report.places import Places
from bot.lab.report.queues import stays
from bot.rules.clock import SECOND, game_time
from bot.runner.log import printable
from bot.runner.recording import Recording
from bot.runner.recording.reader import LogEvent

_TITLES = {
    "army.attack": "attack",
    "army.give_up": "gave up",
    "army.hold": "hold back",
    "combat.fight": "fight",
    "combat.flee": "flee",
    "combat.run_by": "run by",
    "construction.abandoned": "gave up building",
    "construction.cancelled": "cancelled",
    "construction.placed": "placed",
    "construction.relocated": "moved the site of",
    "enemy.belief": "we read their build as",
    "mission.began": "began",
    "mission.ended": "ended",
    "opening.chosen": "opening",
    "order.refused": "refused",
    "plan.chosen": "plan",
    "plugin.note": "noted",
    "production.opening_done": "opening done",
    "production.started": "started",
    "queue.added": "queued",
    "queue.dropped": "dropped",
    "queue.reordered": "reordered",
    "queue.repaired": "put first",
    "scout.ended": "stopped scouting",
    "scout.sent": "scouting the enemy",
    "stage.failed": "fault in",
    "strategy.bent_opening": "adapted the opening",
    "strategy.cancel": "cancelled",
    "strategy.course": "chose",
    "strategy.left_opening": "left the opening",
    "strategy.put_off": "put off",
    "strategy.resign": "resigned",
    "strategy.resumed": "played on from a position",
    "strategy.stage": "began stage",
    "strategy.status": "status",
}
# As recordings of version 1 name them.
_RENAMED = {"enemy.plan": "enemy.belief", "strategy.left_book": "strategy.left_opening"}
_SUBJECTS = (
    "item",
    "squad",
    "mission",
    "choice",
)  # or else the field that the event is named after
# Not the bot's own words.
_VERBATIM = ("opponent", "map", "opening", "plan", "file", "error", "traceback", "asks_for", "note")
_SQUADS = ("squad", "mission")
_OLD_ODDS = re.compile(r"edge ([-+]\d\.\d+), needs ([-+]\d\.\d+)")  # in recordings of version 1
_ARMY_EDGE = re.compile(r"^edge \S+(?= over )")
_TRADE = re.compile(r"(\d+) for (\d+)")
_CENSUSES = ("army", "enemy")
_WAITED_FOR = {"larva": "a larva", "site": "a site", "producer": "a free producer", "nothing": ""}

# What a number is, by its field's name.
_MOMENT = re.compile(r"(^|_)(frame|until|since|due|arrives|seen|at)$")
_DURATION = re.compile(r"(^|_)(frames|waited|wait|age|delay)$")
_WORTH = re.compile(r"(^|_)(army|cost|value|worth|shortfall|lost|killed)($|_)")
_SHARE = re.compile(r"(^|_)(chance|probability|confidence|share)$")
_COUNTED = {
    "bases": "base",
    "drones": "drone",
    "errors": "fault",
    "games": "earlier game",
    "hatcheries": "hatchery",
    "units": "unit",
    "workers": "worker",
}


class Words(NamedTuple):
    title: str
    subject: str
    notes: str


def present_name(event: LogEvent) -> str:
    return _RENAMED.get(event.event, event.event)


def seconds(frames: float) -> str:
    length = frames / SECOND
    return f"{length:.1f} s" if length < 10 else f"{length:.0f} s"


def _waits(waited: dict[str, int]) -> str:
    causes = ((_WAITED_FOR.get(cause, cause), frames) for cause, frames in waited.items())
    parts = [f"{seconds(frames)} for {cause}" for cause, frames in causes if cause and frames > 1]
    return f"waited {' and '.join(parts)} at the head of the queue" if parts else ""


def reason_of(event: LogEvent) -> str:
    """With a verdict's odds on the one scale that the report uses."""
    reason = str(event.fields.get("reason") or "")
    if old := _OLD_ODDS.fullmatch(reason):
        return f"{odds_text(float(old[1]))}, needs {odds_of(float(old[2])):.2f}"
    return _ARMY_EDGE.sub(r"\g<0> (the share killed less the share lost)", reason)


_PHRASES: dict[tuple[str, type], Callable[[Any], str]] = {
    ("waited", dict): _waits,
    ("early", int): lambda n: f"the builder waited {seconds(n)} at the site" if n > 1 else "",
    ("late", int): lambda n: f"the builder came {seconds(n)} late" if n > 1 else "",
    ("step", int): lambda _: "from the opening",
    ("runner_up", str): lambda other: f"next best: {other}",
    ("shed", int): lambda n: f"work put off {counted(n, 'time')}",
    ("bank", str): lambda bank: f"bank {bank.replace('/', ' minerals and ')} gas",
    ("shortfall", int): lambda n: f"the army is {n} minerals+gas short" if n > 0 else "",
}


class Wording:
    def __init__(self, recording: Recording, places: Places) -> None:
        self._recording, self._places = recording, places

    def of(self, event: LogEvent) -> Words:
        fields = self._completed(event)
        keys = (*_SUBJECTS, *reversed(event.event.split(".")), "name")
        key = next((key for key in keys if isinstance(fields.get(key), str | int)), None)
        if key in _CENSUSES or key in _COUNTED:
            key = None
        subject = self._value(key, fields.pop(key), event.frame) if key else ""
        reason = self._value("reason", fields.pop("reason", None) or "", event.frame)
        title = _TITLES.get(present_name(event)) or re.sub("[._]", " ", event.event)
        if event.event == "enemy.belief" and not fields.pop("held", True):
            title = "we no longer read their build as"
        details = (self._field(key, value, event.frame) for key, value in fields.items())
        notes = reason, self._stay(event), *details
        return Words(title, subject, " · ".join(filter(None, notes)))

    @cached_property
    def _queued(self) -> dict[int, int]:
        """By the identity of the event that ended a stay. Of several dropped, the longest."""
        logged = [(s.queued, id(s.left)) for s in stays(self._recording) if s.queued is not None]
        return {event: frame for frame, event in sorted(logged, reverse=True)}

    def _stay(self, event: LogEvent) -> str:
        queued = self._queued.get(id(event), event.frame)
        frames = event.frame - queued
        return f"queued at {game_time(queued)}, {seconds(frames)} before" if frames > 1 else ""

    def _trade(self, lost: str, killed: str, frame: int) -> str:
        """The bot counts only soldiers."""
        deaths = [d for d in self._recording.deaths if d.frame <= frame and story.is_loss(d)]
        so_far = story.Battle(deaths)
        return (
            f"lost {so_far.cost('own')} minerals+gas ({lost} in soldiers) and "
            f"killed {so_far.cost('enemy')} ({killed} in soldiers)"
        )

    def _completed(self, event: LogEvent) -> dict[str, Any]:
        """The fields, with what the rest of the recording knows better."""
        fields = dict(event.fields)
        if isinstance(fields.get("reason"), str):
            fields["reason"] = reason_of(event)
        if event.event == "strategy.status":  # recordings of version 1 counted queued ones too
            snapshot = self._recording.snapshot_at(event.frame)
            real = {"drones": story.forces(self._recording, snapshot, "own").workers}
            real["hatcheries"] = story.halls(snapshot, "own")
            fields |= {key: count for key, count in real.items() if key in fields}
        if event.event == "strategy.stage":
            plans = (
                e for e in self._recording.events if e.event == PLAN and e.frame <= event.frame
            )
            for plan in plans:
                stages = plan.fields["stages"][fields["stage"] - 1 :]
                fields["asks_for"] = wishes(stages[0]) if stages else ""
        if event.event == "order.refused" and not fields.get("reason"):
            had = self._recording.status_at(event.frame)
            fields["reason"] = (
                f"the game did not start it, with {had.minerals} minerals, {had.gas} gas "
                f"and supply {ceil(had.supply_used / 2)}/{had.supply_total // 2}"
            )
        return fields

    def _field(self, key: str, value: object, frame: int) -> str:
        label = spoken(key)
        if value is None or value in ("", {}, []):
            return ""
        if phrase := _PHRASES.get((key, type(value))):
            return phrase(value)
        if key == "traded" and (trade := _TRADE.fullmatch(str(value))):
            return self._trade(trade[1], trade[2], frame)
        if isinstance(value, bool):
            return label if value else f"not {label}"
        if key in _COUNTED and isinstance(value, int):
            return counted(value, _COUNTED[key])
        if key == "unit" and isinstance(value, int):
            return self._value(key, value, frame)
        return f"{label} {self._value(key, value, frame)}"

    def _value(self, key: str, value: object, frame: int) -> str:
        match value:
            case bool():
                return "yes" if value else "no"
            case int() | float():
                return self._number(key, value, frame)
            case [int() | float() as x, int() | float() as y]:
                return f"{self._places.name((x, y), frame)} ({x:.0f},{y:.0f})"
            case list():
                return ", ".join(self._value(key, part, frame) for part in value)
            case dict() if all(isinstance(n, int) for n in value.values()) and key in _CENSUSES:
                return ", ".join(counted(n, spoken(kind)) for kind, n in value.items())
            case dict():
                parts = (self._field(inner, part, frame) for inner, part in value.items())
                return f"({', '.join(filter(None, parts))})"
        text = printable(" ".join(str(value).split()))
        if key in _SQUADS:
            text = self._places.squad(text, frame)
        return text if key in _VERBATIM else spoken(text, key in _CENSUSES)

    def _number(self, key: str, value: float, frame: int) -> str:
        if key == "unit":
            snapshot = self._recording.snapshot_at(frame)
            kinds = snapshot.column("type")[snapshot.column("id") == value]
            return f"{name_of(kinds[0]) if kinds.size else 'unit'} #{value}"
        if _MOMENT.search(key):
            return game_time(int(value))
        if _DURATION.search(key):
            return seconds(value)
        if _SHARE.search(key):
            return f"{value:.0%}"
        return f"{value:.0f} minerals+gas" if _WORTH.search(key) else f"{round(value, 2):g}"
