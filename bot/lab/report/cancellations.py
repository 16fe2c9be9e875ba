"""Our buildings that were begun and then cancelled."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.lab.report.story import BUILDING
from bot.rules.geometry import Point
from bot.runner.recording import Recording
from bot.runner.recording.format import Death, Flag
from bot.runner.recording.samples import RecordedUnit, Snapshot

_EVENTS = ("strategy.cancel", "construction.cancelled")


class Cancellation(NamedTuple):
    begun: int
    last_seen: int
    frame: int  # the first to show it gone
    type: int
    place: Point
    reason: str

    def explains(self, death: Death) -> bool:
        """The game may report a cancelled building as destroyed."""
        same = (death.side, death.type, (death.x, death.y)) == ("own", self.type, self.place)
        return same and self.last_seen <= death.frame <= self.frame


def cancellations(recording: Recording) -> list[Cancellation]:
    """A cancelled building is a drone again, so a replay shows them too.

    An extractor's drone is a new unit, so only the log tells of it. That leaves out the trick.
    """
    reasons = {
        str(event.fields.get("item")): str(event.fields.get("reason", ""))
        for event in recording.events
        if event.event in _EVENTS
    }
    found = []
    for begun, last_seen, building, after in _spells_unfinished(recording.snapshots):
        spec = UNITS[building.type]
        reason = reasons.get(f"{spec.name} {building.id}")
        became = after.column("type")[after.column("id") == building.id].tolist()
        if (reason is not None and not became) if spec.refinery else became == [UnitType.DRONE]:
            place = building.x, building.y
            found.append(
                Cancellation(begun, last_seen, after.frame, building.type, place, reason or "")
            )
    return found


def _spells_unfinished(shots: list[Snapshot]) -> Iterator[tuple[int, int, RecordedUnit, Snapshot]]:
    """The first and last frames on which each building was unfinished, and the next snapshot."""
    growing: dict[int, tuple[int, int, RecordedUnit]] = {}
    for shot in shots:
        ours_unfinished = shot.column("flags") & int(Flag.ENEMY | Flag.COMPLETED) == 0
        rows = shot.table[:, ours_unfinished & BUILDING[shot.column("type")]]
        before, growing = growing, {}
        for unit in Snapshot(shot.frame, rows).units():
            begun = before.pop(unit.id)[0] if unit.id in before else shot.frame
            growing[unit.id] = begun, shot.frame, unit
        yield from ((*ended, shot) for ended in before.values())
