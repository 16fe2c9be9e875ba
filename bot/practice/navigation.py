"""Routes round terrain, by tile. Units and buildings never block one."""

from functools import lru_cache
from math import dist

import cc3d
import dijkstra3d
import numpy as np
from numpy.typing import NDArray

from bot.bwapi.game import WALK_CELLS_PER_TILE, Grid
from bot.rules.geometry import TILE, Point, Tile, center_of, tile_of

_OPEN_CELLS = 10  # of a tile's 16: fewer would open cliff edges, more would close narrow ramps
_STRIDE = TILE // 2
_LOOKAHEAD_TILES = 10
_KEPT_FIELDS = 256
_NEIGHBOURS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1))


class Navigator:
    def __init__(self, walkable: Grid) -> None:
        self.width, self.height = (side // WALK_CELLS_PER_TILE for side in walkable.shape)
        cells = walkable.reshape(self.width, WALK_CELLS_PER_TILE, self.height, WALK_CELLS_PER_TILE)
        self._open: Grid = cells.sum(axis=(1, 3)) >= _OPEN_CELLS
        self._islands = cc3d.connected_components(self._open, connectivity=8)
        self._island_at: list[list[int]] = self._islands.tolist()  # 0 where nothing can walk
        self._field = lru_cache(_KEPT_FIELDS)(self._distance_field)
        self._nearest = lru_cache(None)(self._nearest_tile)

    def on_map(self, point: Point) -> Point:
        return (
            min(max(point[0], 0), self.width * TILE - 1),
            min(max(point[1], 0), self.height * TILE - 1),
        )

    def reachable(self, start: Point, goal: Point) -> Point:
        """`goal`, or the nearest place to it that can be walked to from `start`."""
        island = self._island(self._footing(start))
        tile = tile_of(goal)
        return goal if self._island(tile) == island else center_of(self._nearest(tile, island))

    def ground_near(self, point: Point) -> Point:
        return point if self._island(tile_of(point)) else center_of(self._footing(point))

    def walking_distance(self, start: Point, goal: Point) -> float:
        return float(self._field(self._footing(start))[self._footing(goal)]) * TILE

    def waypoint(self, start: Point, goal: Point) -> Point:
        """The next point to walk straight to, on the way to a goal that is `reachable`."""
        if self._clear(start, goal):
            return goal
        tile, end = self._footing(start), tile_of(goal)
        if tile == end:
            return goal
        field = self._field(end)
        trail: list[Point] = []
        while tile != end and len(trail) < _LOOKAHEAD_TILES:
            tile = self._downhill(field, tile)
            trail.append(center_of(tile))
        return next((point for point in reversed(trail) if self._clear(start, point)), trail[0])

    def _island(self, tile: Tile) -> int:
        return self._island_at[tile[0]][tile[1]]

    def _footing(self, point: Point) -> Tile:
        tile = tile_of(point)
        return tile if self._island(tile) else self._nearest(tile, 0)

    def _nearest_tile(self, tile: Tile, island: int) -> Tile:
        tiles = np.argwhere(self._islands == island if island else self._open)
        x, y = tiles[((tiles - tile) ** 2).sum(axis=1).argmin()].tolist()
        return x, y

    def _distance_field(self, tile: Tile) -> NDArray[np.float32]:
        field: NDArray[np.float32] = dijkstra3d.euclidean_distance_field(self._open, tile)
        return field

    def _downhill(self, field: NDArray[np.float32], tile: Tile) -> Tile:
        around = [
            (x, y)
            for dx, dy in _NEIGHBOURS
            if 0 <= (x := tile[0] + dx) < self.width
            and 0 <= (y := tile[1] + dy) < self.height
            and self._island_at[x][y]
        ]
        return min(around, key=field.item)

    def _clear(self, start: Point, goal: Point) -> bool:
        steps = int(dist(start, goal)) // _STRIDE + 1
        x, y = start[0] / TILE, start[1] / TILE
        dx, dy = (goal[0] / TILE - x) / steps, (goal[1] / TILE - y) / steps
        islands = self._island_at
        return all(islands[int(x + dx * step)][int(y + dy * step)] for step in range(1, steps))
