"""The live units as columns, gathered from the block in one read each frame."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.bwapi.layout import UNIT
from bot.rules.geometry import Point

Floats = NDArray[np.float32]


def _indexes(names: str, width: int) -> NDArray[np.intp]:
    assert UNIT.fields is not None
    return np.array([UNIT.fields[name][1] // width for name in names.split()])


_NUMBERS = _indexes(
    "player type positionX positionY hitPoints shields groundWeaponCooldown order orderTarget", 4
)
_VELOCITY = _indexes("velocityX velocityY", 8)
_FLAGS = _indexes("exists isCompleted isDetected isBurrowed isLifted", 1)


class Columns(NamedTuple):
    """One row for each unit."""

    numbers: NDArray[np.int32]  # owner, type, x, y, hp, shields, cooldown, order, order target
    velocity: NDArray[np.float64]
    flags: NDArray[np.bool_]  # exists, completed, detected, burrowed, lifted


def gather(units: NDArray[np.void], ids: NDArray[np.intp]) -> Columns:
    # Whole rows of plain words copy far faster than the fields of a structured array.
    rows = units.view(np.int32).reshape(len(units), -1).take(ids, axis=0)
    return Columns(
        rows.take(_NUMBERS, axis=1),
        rows.view(np.float64).take(_VELOCITY, axis=1),
        rows.view(np.bool_).take(_FLAGS, axis=1),
    )


def distances(sources: Sequence[Point], targets: Sequence[Point]) -> Floats:
    """Every distance from a source (row) to a target (column)."""
    rows, columns = (
        np.array(points, np.float32).reshape(-1, 2).view(np.complex64)
        for points in (sources, targets)
    )
    result: Floats = np.abs(rows - columns.T)
    return result
