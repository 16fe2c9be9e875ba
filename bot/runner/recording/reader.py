"""Reading a recording, up to the cut if the game was killed."""

import zlib
from bisect import bisect_right
from collections.abc import Iterator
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
from bot.runner.recording.format import Death, Flag, Header, Kind, Status, Tactics
from bot.runner.result import GameResult
from bot.userfiles import UserError

_ROW_BYTES = 2 * len(fmt.COLUMNS)
Column = NDArray[np.int16]


class RecordedUnit(NamedTuple):
    id: int
    type: int
    x: int
    y: int
    hp: int
    shields: int
    order: int
    target_x: int  # where the game is moving it to
    target_y: int
    flags: int

    def has(self, flag: Flag) -> bool:
        return bool(self.flags & flag.value)

    @property
    def own(self) -> bool:
        return not self.has(Flag.ENEMY)


@dataclass(slots=True)
class Snapshot:
    """Our units and the enemies that we see or remember, at one frame."""

    frame: int
    table: Column  # a row for each of `format.COLUMNS`
    tactics: Tactics = field(default_factory=lambda: Tactics([], []))

    def column(self, name: str) -> Column:
        column: Column = self.table[fmt.COLUMNS.index(name)]
        return column

    def units(self) -> list[RecordedUnit]:
        return list(map(RecordedUnit._make, self.table.T.tolist()))


class Sight(NamedTuple):
    frame: int
    bits: bytes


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

    @cached_property
    def last_frame(self) -> int:
        return max(self.snapshots[-1].frame, self.result.frames if self.result else 0)

    def snapshot_at(self, frame: int) -> Snapshot:
        """The latest at or before the frame, or else the first."""
        return self.snapshots[_latest(self.snapshots, frame)]

    def status_at(self, frame: int) -> Status:
        return self.statuses[_latest(self.statuses, frame)]

    def sight_at(self, frame: int) -> tuple[Grid, Grid]:
        """The tiles in sight, and those with creep."""
        width, height = self.header.width, self.header.height
        packed = np.frombuffer(self.sights[_latest(self.sights, frame)].bits, np.uint8)
        visible, creep = np.unpackbits(packed, count=2 * width * height).reshape(2, width, height)
        return visible.astype(bool), creep.astype(bool)


def _latest(items: list[Any], frame: int) -> int:
    return max(0, bisect_right(items, frame, key=lambda item: item.frame) - 1)


def read_recording(path: Path) -> Recording:
    try:
        recording = _assemble(_records(_unpack(path)))
    except (zlib.error, ValueError) as error:
        raise UserError(f"{path}: the recording is damaged.") from error
    if not (recording and recording.snapshots and recording.statuses and recording.sights):
        raise UserError(f"{path}: the recording was cut before its first frame.")
    return recording


def _unpack(path: Path) -> memoryview:
    with path.open("rb") as file:
        packed = file.read(fmt.MAX_FILE_BYTES + 1)
    unpacker = zlib.decompressobj(fmt.GZIP)
    try:
        preamble = unpacker.decompress(packed, fmt.PREAMBLE.size)
    except zlib.error:
        preamble = b""
    if len(preamble) < fmt.PREAMBLE.size or not preamble.startswith(fmt.SIGNATURE):
        raise UserError(f"{path}: not a Lurcher recording (a {fmt.SUFFIX} file).")
    _, version = fmt.PREAMBLE.unpack(preamble)
    if version != fmt.VERSION:
        raise UserError(f"{path}: a recording of version {version}; this reads {fmt.VERSION}.")
    data = unpacker.decompress(unpacker.unconsumed_tail, fmt.MAX_UNPACKED_BYTES + 1)
    if len(packed) > fmt.MAX_FILE_BYTES or len(data) > fmt.MAX_UNPACKED_BYTES:
        raise UserError(f"{path}: larger than any recording can be.")
    return memoryview(data)


def _records(data: memoryview) -> Iterator[tuple[Kind, int, bytes]]:
    start = fmt.RECORD.size
    while start <= len(data):
        kind, frame, length = fmt.RECORD.unpack_from(data, start - fmt.RECORD.size)
        if start + length > len(data):
            return
        yield Kind(kind), frame, bytes(data[start : start + length])
        start += length + fmt.RECORD.size


def _assemble(records: Iterator[tuple[Kind, int, bytes]]) -> Recording | None:
    first = next(records, None)
    if first is None:
        return None
    recording = Recording(Header.model_validate_json(first[2]))
    cells = (
        recording.header.width * WALK_CELLS_PER_TILE,
        recording.header.height * WALK_CELLS_PER_TILE,
    )
    tactics, status, death = TypeAdapter(Tactics), TypeAdapter(Status), TypeAdapter(Death)
    for kind, frame, payload in records:
        match kind:
            case Kind.GROUND:
                recording.ground = np.frombuffer(payload, np.uint8).reshape(cells)
            case Kind.UNITS:
                recording.snapshots.append(Snapshot(frame, _table(payload)))
            case Kind.TACTICS if recording.snapshots:
                recording.snapshots[-1].tactics = tactics.validate_json(payload)
            case Kind.STATUS:
                recording.statuses.append(status.validate_json(payload))
            case Kind.SIGHT:
                recording.sights.append(Sight(frame, payload))
            case Kind.DEATH:
                recording.deaths.append(death.validate_json(payload))
            case Kind.EVENT:
                recording.events.append(LogEvent.model_validate_json(payload))
            case Kind.RESULT:
                recording.result = GameResult.model_validate_json(payload)
    return recording


def _table(payload: bytes) -> Column:
    table = np.frombuffer(payload, "<i2").reshape(len(fmt.COLUMNS), len(payload) // _ROW_BYTES)
    if (table[fmt.COLUMNS.index("type")].view(np.uint16) >= len(UNITS)).any():
        raise ValueError("no such unit type")
    return table
