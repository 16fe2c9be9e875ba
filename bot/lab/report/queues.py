"""The production queue on every frame that changed it.

A recording has the queue once a second, and an item may come and go between two of those, so the
log's events are played over the last one.
"""

from collections import Counter, defaultdict
from typing import NamedTuple

from bot.runner.recording import Recording
from bot.runner.recording.reader import LogEvent

_MARKS = {
    "queue.added": "added",
    "queue.repaired": "put first",
    "queue.dropped": "dropped",
    "queue.reordered": "out of turn",
    "production.started": "started",
}
_GONE = ("dropped", "out of turn", "started")

Entry = tuple[str, str]  # an item, and what has just happened to it, if anything


class Queue(NamedTuple):
    frame: int
    phase: str
    entries: list[Entry]


def queues(recording: Recording) -> list[Queue]:
    changes = defaultdict[int, list[LogEvent]](list)
    previous = ""
    for event in recording.events:
        # A reorder is followed by the start of the same item.
        repeated = (previous, event.event) == ("queue.reordered", "production.started")
        if event.event in _MARKS and not repeated:
            changes[event.frame].append(event)
        previous = event.event
    statuses = {status.frame: status for status in recording.statuses}
    coming = recording.statuses[::-1]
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
        queue = Queue(frame, recording.status_at(frame).phase, entries)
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
        for name in item.split(", ") if mark == "dropped" else [item]:
            places = (i for i, entry in enumerate(entries) if entry[0] == name)
            place = next((i for i in places if entries[i][1] not in _GONE), None)
            if place is None:  # it was beyond the part of the queue that is recorded
                entries.append((name, mark))
            else:
                entries[place] = (name, mark)


def _position(item: str, entries: list[Entry], later: list[str]) -> int:
    """The log does not say where an item went in: ahead of those that follow it a moment later."""
    if item not in later:
        return len(entries)
    followers = Counter(later[len(later) - later[::-1].index(item) :])
    return len(entries) - (followers & Counter(name for name, _ in entries)).total()
