"""The units of one frame, and finding the sample for a frame."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import dist
from typing import NamedTuple, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from bot.rules.geometry import TILE
from bot.runner.recording import format as fmt
from bot.runner.recording.format import Flag, Tactics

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

    @property
    def near_target(self) -> bool:
        return dist((self.x, self.y), (self.target_x, self.target_y)) <= TILE


@dataclass(slots=True)
class Snapshot:
    """The units at one frame: those that the bot knew of or, in the truth, all of them."""

    frame: int
    table: Column  # a row for each of `format.COLUMNS`
    tactics: Tactics = field(default_factory=lambda: Tactics([], []))

    def column(self, name: str) -> Column:
        column: Column = self.table[fmt.COLUMNS.index(name)]
        return column

    def units(self) -> list[RecordedUnit]:
        return list(map(RecordedUnit._make, self.table.T.tolist()))


class _Timed(Protocol):
    @property
    def frame(self) -> int: ...


_Sample = TypeVar("_Sample", bound=_Timed)


def latest(samples: Sequence[_Sample], frame: int) -> _Sample:
    """The latest at or before the frame, or else the first."""
    return samples[max(0, bisect_right(samples, frame, key=lambda sample: sample.frame) - 1)]
