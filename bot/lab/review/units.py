"""Units through a game, one row a unit a second, to be narrowed down and added up."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.rules.clock import SECOND
from bot.rules.geometry import Point
from bot.rules.profile import profile_of
from bot.runner.recording.format import COLUMNS, Flag
from bot.runner.recording.reader import Snapshot

Mask = NDArray[np.bool_]
Series = NDArray[np.float64]
"""A figure for each second of the game."""

_PROFILES = [profile_of(spec.id, [0] * 63) for spec in UNITS]
# Each is indexed by unit type.
VALUE = np.array([profile.value for profile in _PROFILES])
SOLDIER = np.array([profile.soldier for profile in _PROFILES])
HITS_AIR = np.array([bool(profile.air) for profile in _PROFILES])
HITS_GROUND = np.array([bool(profile.ground) for profile in _PROFILES])
FLYER = np.array([spec.flyer for spec in UNITS])
WORKER = np.array([spec.worker for spec in UNITS])
BUILDING = np.array([spec.building for spec in UNITS])
HALL = np.array([spec.depot for spec in UNITS])
DEFENCE = BUILDING & (HITS_AIR | HITS_GROUND)
FIGHTER = SOLDIER | DEFENCE
CIVILIAN = WORKER | (np.arange(len(UNITS)) == UnitType.OVERLORD)

_COLUMNS = ("id", "type", "x", "y", "order", "flags")


@dataclass(frozen=True, slots=True)
class Units:
    table: NDArray[np.int16]  # `_COLUMNS`, and then the second, in order of the second
    seconds: int  # the length of the game

    @classmethod
    def each_second(cls, snapshots: Sequence[Snapshot]) -> "Units":
        table = np.concatenate([shot.table for shot in snapshots], axis=1)
        sizes = [shot.table.shape[1] for shot in snapshots]
        second = np.repeat(np.arange(len(sizes), dtype=np.int16), sizes)
        rows = [table[COLUMNS.index(name)] for name in _COLUMNS]
        return cls(np.array([*rows, second]), len(sizes))

    def __len__(self) -> int:
        return int(self.table.shape[1])

    def __getitem__(self, rows: Mask | slice | NDArray[np.intp]) -> "Units":
        return Units(self.table[:, rows], self.seconds)

    def column(self, name: str) -> NDArray[np.int16]:
        column: NDArray[np.int16] = self.table[(*_COLUMNS, "second").index(name)]
        return column

    @property
    def types(self) -> NDArray[np.int16]:
        return self.column("type")

    @property
    def value(self) -> int:
        return int(VALUE[self.types].sum())

    @property
    def first_frame(self) -> int | None:
        return int(self.column("second")[0]) * SECOND if len(self) else None

    @property
    def places(self) -> list[Point]:
        return list(zip(self.column("x").tolist(), self.column("y").tolist(), strict=True))

    @property
    def center(self) -> Point:
        """Where the unit nearest the middle stands, which is never between two groups."""
        middle = float(np.median(self.column("x"))), float(np.median(self.column("y")))
        return self.places[int(self.distances(middle).argmin())]

    def distances(self, point: Point) -> NDArray[np.float64]:
        across, down = (
            self.column("x") - np.float32(point[0]),
            self.column("y") - np.float32(point[1]),
        )
        distances: NDArray[np.float64] = np.hypot(across, down)
        return distances

    def during(self, start: int, end: int) -> "Units":
        """From one frame to another, each taken as the second that it falls in."""
        first, last = (min(max(frame // SECOND, 0), self.seconds - 1) for frame in (start, end))
        low, high = self.column("second").searchsorted(np.array([first, last + 1], np.int16))
        return self[low:high]

    def at(self, frame: int) -> "Units":
        return self.during(frame, frame)

    def near(self, point: Point, radius: float) -> "Units":
        return self[self.distances(point) <= radius]

    def near_any(self, others: "Units", radius: float) -> "Units":
        across, down = (
            self.column(name)[:, None] - others.column(name).astype(np.float32) for name in "xy"
        )
        return self[np.flatnonzero((np.hypot(across, down) <= radius).any(axis=1))]

    def beyond(self, point: Point, radius: float) -> "Units":
        return self[self.distances(point) > radius]

    def of(self, kinds: Mask | int) -> "Units":
        """Those of one type, or of the types that a mask marks."""
        if isinstance(kinds, int):
            return self[self.types == kinds]
        return self[kinds[self.types]]

    def having(self, flag: Flag) -> "Units":
        return self[self.column("flags") & flag.value != 0]

    def lacking(self, flag: Flag) -> "Units":
        return self[self.column("flags") & flag.value == 0]

    def ready(self, kinds: Mask | int) -> "Units":
        return self.of(kinds).having(Flag.COMPLETED)

    def debuts(self) -> "Units":
        """Each unit's first row as each type."""
        keys = self.column("id").astype(np.int64) * len(UNITS) + self.types
        return self[np.sort(np.unique(keys, return_index=True)[1])]

    def counts(self) -> Series:
        return np.bincount(self.column("second"), minlength=self.seconds).astype(np.float64)

    def values(self) -> Series:
        totals = np.bincount(self.column("second"), VALUE[self.types], self.seconds)
        return totals.astype(np.float64)


def spells(holds: Mask, shortest: int, pause: int = 0) -> list[slice]:
    """The stretches of seconds in which something holds, but for pauses. Lengths are in frames."""
    seconds = np.flatnonzero(holds)
    parts = np.split(seconds, np.flatnonzero((np.diff(seconds) - 1) * SECOND > pause) + 1)
    return [
        slice(int(part[0]), int(part[-1]) + 1)
        for part in parts
        if len(part) and len(part) * SECOND >= shortest
    ]
