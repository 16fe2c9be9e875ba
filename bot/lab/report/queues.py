"""The production queue on every frame that changed it.

A recording has the queue once a second, and an item may come and go between two of those, so the
log's events are played over the last one.
"""

from collections import Counter, defaultdict, deque
from typing import NamedTuple

from bot.runner.recording import Recording
from bot.runner.recording.format import Status
from bot.runner.recording.reader import LogEvent

_MARKS = {
    "queue.added": "added",
    "queue.repaired": "put first",
    "queue.dropped": "dropped",
    "queue.reordered": "out of turn",
    "production.started": "started",
}
_GONE = ("dropped", "out of turn", "started")
_OLD_LIMIT = 24  # older recordings kept no more of the queue than this

Entry = tuple[str, str]  # an item, and what has just happened to it, if anything


class Queue(NamedTuple):
    frame: int
    phase: str
    entries: list[Entry]
    length: int  # of those still waiting


class Stay(NamedTuple):
    """An item's time in the queue."""

    item: str
    queued: int | None  # None for a step of the opening, which was there from the start
    left: LogEvent | None  # what started or dropped it


def stays(recording: Recording) -> list[Stay]:
    """The log does not tell items of one name apart: the first in is taken for the first out."""
    waiting = defaultdict[str, deque[LogEvent]](deque)
    found = []
    for event in recording.events:
        mark, item = _MARKS.get(event.event), str(event.fields.get("item"))
        if mark == "added" or (mark == "put first" and not waiting[item]):  # or else it was moved
            waiting[item].append(event)
        elif mark in ("started", "dropped"):
            for name in _names(event):
                line = waiting[name]
                of_opening = event.fields.get("step") is not None
                logged = line and not (of_opening and line[0].event == "queue.added")
                found.append(Stay(name, line.popleft().frame if logged else None, event))
    return found + [Stay(name, e.frame, None) for name, line in waiting.items() for e in line]


def _names(event: LogEvent) -> list[str]:
    item = str(event.fields.get("item"))
    return item.split(", ") if event.event == "queue.dropped" else [item]


def _whole_statuses(recording: Recording) -> list[Status]:
    """Where an older recording cut the queue short, the log has the rest."""
    if max(len(status.queue) for status in recording.statuses) != _OLD_LIMIT:
        return recording.statuses
    known = stays(recording)

    def whole(status: Status) -> Status:
        shown, rest = Counter(status.queue), []
        for item, queued, left in known:
            if (queued or 0) <= status.frame and (left is None or status.frame < left.frame):
                shown[item] -= 1
                rest += [item] * (shown[item] < 0)
        return status._replace(queue=status.queue + rest)

    return [whole(s) if len(s.queue) == _OLD_LIMIT else s for s in recording.statuses]


def queues(recording: Recording) -> list[Queue]:
    changes = defaultdict[int, list[LogEvent]](list)
    previous = ""
    for event in recording.events:
        # A reorder is followed by the start of the same item.
        repeated = (previous, event.event) == ("queue.reordered", "production.started")
        if event.event in _MARKS and not repeated:
            changes[event.frame].append(event)
        previous = event.event
    coming = _whole_statuses(recording)[::-1]
    statuses = {status.frame: status for status in coming}
    waiting: list[str] = []
    found: list[Queue] = []
    for frame in sorted({*changes, *statuses}):
        while len(coming) > 1 and coming[-1].frame < frame:
            coming.pop()
        entries = [(item, "") for item in waiting]
        for event in changes[frame]:
            _apply(event, entries, coming[-1].queue)
        waiting = [item for item, mark in entries if mark not in _GONE]
        if frame in statuses:
            if waiting != statuses[frame].queue:
                left = [entry for entry in entries if entry[1] in _GONE]
                entries = left + [(item, "") for item in statuses[frame].queue]
            waiting = statuses[frame].queue
        queue = Queue(frame, recording.status_at(frame).phase, entries, len(waiting))
        if not found or found[-1][1:] != queue[1:]:
            found.append(queue)
    return found


def _apply(event: LogEvent, entries: list[Entry], later: list[str]) -> None:
    item, mark = str(event.fields.get("item")), _MARKS[event.event]
    if mark == "put first":
        entries.insert(0, (item, mark))
    elif mark == "added":
        entries.insert(_position(item, entries, later), (item, mark))
    else:
        for name in _names(event):
            places = (i for i, entry in enumerate(entries) if entry[0] == name)
            place = next((i for i in places if entries[i][1] not in _GONE), None)
            if place is None:  # such as a command that waited aside for its trigger
                entries.append((name, mark))
            else:
                entries[place] = (name, mark)


def _position(item: str, entries: list[Entry], later: list[str]) -> int:
    """The log does not say where an item went in: ahead of those that follow it a moment later."""
    if item not in later:
        return len(entries)
    followers = Counter(later[len(later) - later[::-1].index(item) :])
    return len(entries) - (followers & Counter(name for name, _ in entries)).total()
