"""Distances between many points at once."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from bot.rules.geometry import Point

Floats = NDArray[np.float32]


def distances(sources: Sequence[Point], targets: Sequence[Point]) -> Floats:
    """Every distance from a source (row) to a target (column)."""
    rows, columns = (
        np.array(points, np.float32).reshape(-1, 2).view(np.complex64)
        for points in (sources, targets)
    )
    result: Floats = np.abs(rows - columns.T)
    return result
