"""Bare terrain at the resolution of walk cells: no units, neutral or otherwise."""

from math import hypot

import edt
import numpy as np
from numpy.typing import NDArray

from bot.bwapi.game import Game, Grid
from bot.rules.geometry import TILE, WALK_CELL, Point

# A point and the nearest wall can each be half a cell's diagonal from their cells' centres.
_CELL_DIAGONAL = 12


def clearance_of(walkable: Grid) -> NDArray[np.float32]:
    """Pixels from each cell to the nearest one that is unwalkable or off the map."""
    cells: NDArray[np.float32] = edt.edt(np.ascontiguousarray(walkable), black_border=True)
    return cells * np.float32(WALK_CELL)


def region_sizes(labels: NDArray[np.integer]) -> NDArray[np.intp]:
    """The cells that have each label."""
    # cc3d's labels may be uint32, which `bincount` refuses where an index has 32 bits.
    return np.bincount(labels.ravel().astype(np.intp), minlength=2)


class Ground:
    """Point and line queries. They read `bytes`, which is several times faster than numpy."""

    def __init__(self, game: Game) -> None:
        self.width, self.height = game.width, game.height
        self.walkable: Grid = game.walkable.copy()
        self.clearance = clearance_of(self.walkable)
        self._right, self._bottom = game.width * TILE, game.height * TILE
        # How far a line can safely go from each cell, and 0 in a wall.
        strides = np.clip(self.clearance - _CELL_DIAGONAL, WALK_CELL, 255) * self.walkable
        self._strides = [column.tobytes() for column in strides.astype(np.uint8)]
        # BWAPI's lowest bit marks a doodad.
        self._levels: list[list[int]] = (game.ground_height // 2).tolist()

    def clip(self, point: Point) -> Point:
        """The nearest point on the map."""
        return min(max(point[0], 0), self._right - 1), min(max(point[1], 0), self._bottom - 1)

    def is_walkable(self, point: Point) -> bool:
        x, y = point
        return (
            0 <= x < self._right
            and 0 <= y < self._bottom
            and self._strides[int(x) >> 3][int(y) >> 3] > 0
        )

    def room_at(self, point: Point) -> float:
        """Pixels to the nearest wall."""
        x, y = self.clip(point)
        return self.clearance.item(int(x) >> 3, int(y) >> 3)

    def ground_height(self, point: Point) -> int:
        """0 for low ground, 1 for high, 2 for very high."""
        x, y = self.clip(point)
        return self._levels[int(x) // TILE][int(y) // TILE]

    def clear_line(self, start: Point, end: Point) -> bool:
        """Whether the terrain is walkable all along the straight line."""
        return self.last_clear_point(start, end) == end and self.is_walkable(end)

    def last_clear_point(self, start: Point, end: Point) -> Point:
        """How far the line gets: `end` if it is clear, `start` if that is itself in a wall."""
        x, y = start
        dx, dy = end[0] - x, end[1] - y
        length = hypot(dx, dy)
        if not length:
            return end
        dx, dy = dx / length, dy / length
        strides, right, bottom = self._strides, self._right, self._bottom
        reached, travelled = start, 0
        while 0 <= x < right and 0 <= y < bottom and (stride := strides[int(x) >> 3][int(y) >> 3]):
            reached = x, y
            travelled += stride
            if travelled >= length:
                return end if self.is_walkable(end) else reached
            x += dx * stride
            y += dy * stride
        return reached
