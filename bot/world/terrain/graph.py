"""Which tiles a ground unit can stand on, and which steps between them it can take."""

from collections.abc import Iterable

import cc3d
import numpy as np
from numpy.typing import NDArray

from bot.bwapi.game import WALK_CELLS_PER_TILE, Grid
from bot.rules.geometry import TILE, WALK_CELL, Point, Tile, center_of
from bot.world.terrain.ground import region_sizes
from bot.world.terrain.neutrals import Neutral, Window

STEP_BITS = {
    (1, 0): 1 << 0,
    (-1, 0): 1 << 1,
    (0, 1): 1 << 2,
    (0, -1): 1 << 3,
    (1, 1): 1 << 6,
    (-1, 1): 1 << 7,
    (1, -1): 1 << 8,
    (-1, -1): 1 << 9,
}
"""Each step's bit in dijkstra3d's `voxel_graph`."""

MIN_REGION_TILES = 16  # anything smaller is a ledge, or a gap behind minerals

_N = WALK_CELLS_PER_TILE
_ORIGINS = {1: np.s_[:-1], 0: np.s_[:], -1: np.s_[1:]}  # where a step stays on the map


def standing_room(free: Grid) -> Grid:
    """The cells at the middle of a free 24 px square, which a drone or a hydralisk fits."""
    room = np.zeros_like(free)
    across = free[:-2] & free[1:-1] & free[2:]
    room[1:-1, 1:-1] = across[:, :-2] & across[:, 1:-1] & across[:, 2:]
    return room


def _any_of_four_x(cells: Grid) -> Grid:
    return cells[0::_N] | cells[1::_N] | cells[2::_N] | cells[3::_N]


def _any_of_four_y(cells: Grid) -> Grid:
    return _any_of_four_x(cells.T).T


class TileGraph:
    """Tiles as nodes. Two are linked only where a unit can cross their common edge.

    A plain grid of tiles cannot both keep a narrow ramp open and keep a thin cliff shut.
    """

    def __init__(self, walkable: Grid, neutrals: Iterable[Neutral]) -> None:
        self._walkable = walkable
        self._passable: Grid | None = None
        self._covered = np.zeros(walkable.shape, np.int16)  # a count, since neutrals are stacked
        for neutral in neutrals:
            self._covered[neutral.cells()] += 1
        self._link()

    def remove(self, neutral: Neutral) -> bool:
        """Take a neutral away, and say whether that freed any ground."""
        covered = self._covered[neutral.cells()]
        covered -= 1
        if covered.all():
            return False
        self._link()
        return True

    def passable(self) -> Grid:
        """The nodes as a plain grid: of two that touch across a wall, the tighter is left out."""
        if self._passable is None:
            width, height = self.nodes.shape
            room = self._room.reshape(width, _N, height, _N).sum(axis=(1, 3)) * self.nodes
            self._passable = self.nodes.copy()
            for (dx, dy), bit in STEP_BITS.items():
                here, there = (_ORIGINS[dx], _ORIGINS[dy]), (_ORIGINS[-dx], _ORIGINS[-dy])
                walled = self.steps[here] & bit == 0
                self._passable[here] &= ~(walled & (room[here] <= room[there]))
        return self._passable

    def standpoint(self, tile: Tile) -> Point:
        """Where a unit can stand in a passable tile: its centre, if there is room there."""
        room = self._room[self._cells(tile)]
        if room[1, 1] and room[2, 2]:
            return center_of(tile)
        x, y = np.argwhere(room).mean(axis=0).tolist()
        return tile[0] * TILE + (x + 0.5) * WALK_CELL, tile[1] * TILE + (y + 0.5) * WALK_CELL

    @staticmethod
    def _cells(tile: Tile) -> Window:
        return np.s_[tile[0] * _N : (tile[0] + 1) * _N, tile[1] * _N : (tile[1] + 1) * _N]

    def _link(self) -> None:
        room = self._room = standing_room(self._walkable & (self._covered == 0))
        nodes = _any_of_four_y(_any_of_four_x(room))
        east = _any_of_four_y(room[_N - 1 : -1 : _N] & room[_N::_N])
        south = _any_of_four_x(room[:, _N - 1 : -1 : _N] & room[:, _N::_N])

        # Nodes and links interleaved in one picture, so that labelling it follows the links.
        lattice = np.zeros((2 * nodes.shape[0] - 1, 2 * nodes.shape[1] - 1), bool)
        lattice[::2, ::2], lattice[1::2, ::2], lattice[::2, 1::2] = nodes, east, south
        labels = cc3d.connected_components(lattice, connectivity=4)[::2, ::2]
        self.sizes = region_sizes(labels)
        self.nodes: Grid = np.asfortranarray(nodes & (self.sizes >= MIN_REGION_TILES)[labels])
        self.labels: NDArray[np.integer] = labels * self.nodes
        self.steps = _step_bits(east, south)
        self._passable = None


def _step_bits(east: Grid, south: Grid) -> NDArray[np.uint32]:
    """A diagonal step is allowed where two straight ones lead to the same tile."""
    falling = (east[:, :-1] & south[1:]) | (south[:-1] & east[:, 1:])
    rising = (east[:, 1:] & south[1:]) | (south[:-1] & east[:, :-1])
    steps = np.zeros((south.shape[0], east.shape[1]), np.uint32)
    for (dx, dy), bit in STEP_BITS.items():
        links = (falling if dx == dy else rising) if dx and dy else (east if dx else south)
        steps[_ORIGINS[dx], _ORIGINS[dy]] |= links * np.uint32(bit)
    return np.asfortranarray(steps)
