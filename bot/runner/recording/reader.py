"""Reading a recording, up to the cut if the game was killed, or to the damage if there is any."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, TypeAdapter

from bot.bwapi.game import WALK_CELLS_PER_TILE, Grid
from bot.bwapi.tables import UNITS
from bot.runner.recording import format as fmt
from bot.runner.recording.format import Death, Header, Kind, Record, Status, Tactics, TruthSummary
from bot.runner.recording.samples import Column, RecordedUnit, Snapshot, latest
from bot.runner.recording.truth import Truth
from bot.runner.recording.unpacking import read_records
from bot.runner.result import GameResult
from bot.userfiles import UserError

__all__ = [
    "LogEvent",
    "RecordedUnit",
    "Recording",
    "Sight",
    "Snapshot",
    "StrategySnapshot",
    "assemble",
    "read_recording",
]

_ROW_BYTES = 2 * len(fmt.COLUMNS)
_TYPE = fmt.COLUMNS.index("type")
_TACTICS, _STATUS, _DEATH = TypeAdapter(Tactics), TypeAdapter(Status), TypeAdapter(Death)


class Sight(NamedTuple):
    frame: int
    bits: bytes


class StrategySnapshot(NamedTuple):
    """What the strategy decided from. It is left as JSON, since its shape is the strategy's."""

    frame: int
    json: bytes


class LogEvent(BaseModel):
    model_config = ConfigDict(extra="allow")

    frame: int
    event: str
    level: str

    @property
    def fields(self) -> dict[str, Any]:
        return self.model_extra or {}


@dataclass
class Recording:
    """Each list is in order of frame. `snapshots` and `statuses` are never empty."""

    header: Header
    ground: NDArray[np.uint8] = field(default_factory=lambda: np.zeros((0, 0), np.uint8))
    snapshots: list[Snapshot] = field(default_factory=list)
    statuses: list[Status] = field(default_factory=list)
    sights: list[Sight] = field(default_factory=list)
    deaths: list[Death] = field(default_factory=list)
    events: list[LogEvent] = field(default_factory=list)
    result: GameResult | None = None  # None if the recording was cut
    strategy_snapshots: list[StrategySnapshot] = field(default_factory=list)
    truth: Truth | None = None  # None until it is added from the game's replay
    damaged: bool = False  # if so, this is the part before the damage

    @property
    def first_frame(self) -> int:
        """0, unless the game was played on from a moment."""
        return self.snapshots[0].frame

    @cached_property
    def last_frame(self) -> int:
        return max(self.snapshots[-1].frame, self.result.frames if self.result else 0)

    def snapshot_at(self, frame: int) -> Snapshot:
        """The latest at or before the frame, or else the first."""
        return latest(self.snapshots, frame)

    def status_at(self, frame: int) -> Status:
        return latest(self.statuses, frame)

    def sight_at(self, frame: int) -> tuple[Grid, Grid]:
        """The tiles in sight, and those with creep."""
        width, height = self.header.width, self.header.height
        packed = np.frombuffer(latest(self.sights, frame).bits, np.uint8)
        visible, creep = np.unpackbits(packed, count=2 * width * height).reshape(2, width, height)
        return visible.astype(bool), creep.astype(bool)


def read_recording(path: Path) -> Recording:
    records, damaged = read_records(path)
    recording = None
    try:
        recording = assemble(records) if records else None
    except ValueError:
        damaged = True
    if recording:
        damaged = recording.damaged = damaged or recording.damaged
        if (
            recording.snapshots
            and recording.statuses
            and recording.sights
            and recording.ground.size
        ):
            return recording
    fault = "is damaged" if damaged else "was cut"
    raise UserError(f"{path}: the recording {fault} before its first frame.")


def assemble(records: list[Record]) -> Recording:
    """Up to the first record that makes no sense. Raises `ValueError` if that is the header."""
    recording = Recording(Header.model_validate_json(records[0].payload))
    real_units: list[Snapshot] = []
    try:
        for record in records[1:]:
            _add(record, recording, real_units)
    except ValueError:
        recording.damaged = True
    return recording


def _add(record: Record, recording: Recording, real_units: list[Snapshot]) -> None:
    kind, frame, payload = record
    width, height = recording.header.width, recording.header.height
    match kind:
        case Kind.UNITS:
            recording.snapshots.append(Snapshot(frame, _table(payload)))
        case Kind.TACTICS if recording.snapshots:
            recording.snapshots[-1].tactics = _TACTICS.validate_json(payload)
        case Kind.EVENT:
            recording.events.append(LogEvent.model_validate_json(payload))
        case Kind.STATUS:
            recording.statuses.append(_STATUS.validate_json(payload))
        case Kind.SIGHT if len(payload) * 8 >= 2 * width * height:
            recording.sights.append(Sight(frame, payload))
        case Kind.DEATH:
            recording.deaths.append(_DEATH.validate_json(payload))
        case Kind.STRATEGY:
            recording.strategy_snapshots.append(StrategySnapshot(frame, payload))
        case Kind.TRUE_UNITS:
            real_units.append(Snapshot(frame, _table(payload)))
        case Kind.TRUTH if real_units:
            recording.truth = Truth(real_units, **dict(TruthSummary.model_validate_json(payload)))
        case Kind.GROUND:
            cells = width * WALK_CELLS_PER_TILE, height * WALK_CELLS_PER_TILE
            recording.ground = np.frombuffer(payload, np.uint8).reshape(cells)
        case Kind.RESULT:
            recording.result = GameResult.model_validate_json(payload)
        case _:
            raise ValueError("not a record that belongs here")


def _table(payload: bytes) -> Column:
    table = np.frombuffer(payload, "<i2").reshape(len(fmt.COLUMNS), len(payload) // _ROW_BYTES)
    if payload and table[_TYPE].view(np.uint16).max() >= len(UNITS):
        raise ValueError("no such unit type")
    return table
