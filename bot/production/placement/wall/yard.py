"""The ground round a natural. Every position here is measured from the yard's own corner."""

from collections.abc import Iterable, Iterator
from itertools import permutations, product

import cc3d
import numpy as np
from numpy.typing import NDArray

from bot.bwapi.game import WALK_CELLS_PER_TILE as CELLS
from bot.bwapi.game import Grid
from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.production.placement.zoning import Footprint, Zoning
from bot.rules.geometry import TILE, WALK_CELL, Point, Tile, center_of, tile_of
from bot.world.terrain import Base, Choke, Terrain
from bot.world.terrain.bases import fits

RADIUS = 18  # tiles
SIDE = 2 * RADIUS
MAX_RANGE = 13 * TILE  # of a wall from the natural's hatchery
ZEALOT_CELLS = (3, 3)  # it is 23 x 19 px
ULTRALISK_CELLS = (5, 4)  # 38 x 32 px
CREEP_REACH = (320, 200)  # the half-axes of the ellipse round a hatchery or colony

Cells = NDArray[np.intp]
Labels = NDArray[np.integer]


def footprint(kind: int, tile: Tile) -> Footprint:
    return Footprint(tile, UNITS[kind].tile_width, UNITS[kind].tile_height, kind)


def in_cells(tiles: Grid) -> Grid:
    return tiles.repeat(CELLS, 0).repeat(CELLS, 1)


def covered(buildings: Iterable[Footprint]) -> Grid:
    tiles = np.zeros((SIDE, SIDE), bool)
    for building in buildings:
        tiles[building.tiles] = True
    return tiles


class Yard:
    def __init__(
        self,
        terrain: Terrain,
        zoning: Zoning,
        buildable: Grid,
        claimed: Grid,
        start: Base,
        natural: Base,
    ) -> None:
        x, y = tile_of(natural.center)
        self.origin = left, top = x - RADIUS, y - RADIUS
        self.hatchery = footprint(
            UnitType.HATCHERY, (natural.tile[0] - left, natural.tile[1] - top)
        )
        self.mineral_line = self.local(natural.mineral_line)
        self.front = self.local(zoning.fronts[natural])
        walkable = terrain.walkable.copy()
        for neutral in terrain.neutrals:
            walkable[neutral.cells()] = False
        self.walkable = self.crop(walkable, CELLS)
        self.standing = self.crop(claimed) | covered([self.hatchery])
        kept = zoning.reserved | zoning.larva_spots | claimed
        self.free = self.crop(zoning.open & buildable & ~kept)
        self.no_hatchery = self.crop(zoning.no_hatchery)
        # Creep does not grow on the tile above one that cannot be built on.
        self.fertile = self.crop(buildable & np.roll(buildable, -1, axis=1))
        self.main, self.outside = self._exits(terrain, start, natural)

    def local(self, point: Point) -> Point:
        return point[0] - self.origin[0] * TILE, point[1] - self.origin[1] * TILE

    def crop(self, grid: Grid, scale: int = 1) -> Grid:
        """The yard's part of a grid of the whole map. What is off the map is false."""
        x, y = ((edge + RADIUS) * scale for edge in self.origin)
        return np.pad(grid, RADIUS * scale)[x : x + SIDE * scale, y : y + SIDE * scale].copy()

    def on_map(self, tiles: Grid, shape: tuple[int, ...]) -> Grid:
        x, y = (edge + RADIUS for edge in self.origin)
        whole = np.zeros((shape[0] + SIDE, shape[1] + SIDE), bool)
        whole[x : x + SIDE, y : y + SIDE] = tiles
        return whole[RADIUS:-RADIUS, RADIUS:-RADIUS]

    def creep(self, source: Footprint) -> Grid:
        """The tiles that a hatchery or colony will cover in the end."""
        middles = np.arange(SIDE) * TILE + TILE / 2
        dx, dy = (
            (middles - at) / half for at, half in zip(source.center, CREEP_REACH, strict=True)
        )
        within: Grid = dx[:, None] ** 2 + dy**2 <= 1
        return within & self.fertile

    def spaces(self, size: tuple[int, int], obstacles: Grid) -> Labels:
        """For each top-left cell of a unit, a label of the ground that it can reach; else 0."""
        room = fits(self.walkable & ~obstacles, *size)
        labels: Labels = cc3d.connected_components(room, connectivity=4)
        return labels

    def banks(self, entrance: Choke) -> Iterator[tuple[Cells, Cells]]:
        """Pairs of cliffs that a wall might join, each as the cells along its edge.

        Those on either hand of the entrance come first. A natural with a side door needs another.
        """
        width, height = ZEALOT_CELLS
        shut = ~fits(self.walkable, width, height)[: 1 - width, : 1 - height]
        masses = cc3d.connected_components(shut, connectivity=8)
        # A rock in the entrance, or the pier between two bridges, is no bank.
        large = {*masses[[0, -1]].ravel().tolist(), *masses[:, [0, -1]].ravel().tolist()} - {0}
        solid = ~self.walkable
        edge = solid & ~np.roll(fits(solid, 3, 3), (1, 1), axis=(0, 1))
        edge[[0, -1]] = edge[:, [0, -1]] = False
        edges = {
            mass: np.argwhere(edge[: 1 - width, : 1 - height] & (masses == mass)) for mass in large
        }

        def reach(mass: int, point: Point) -> float:
            return float(np.hypot(*(edges[mass] * WALK_CELL - point).T).min(initial=np.inf))

        near = [mass for mass in sorted(large) if reach(mass, self.hatchery.center) < MAX_RANGE]
        left, right = map(self.local, entrance.ends)
        pairs = sorted(permutations(near, 2), key=lambda p: reach(p[0], left) + reach(p[1], right))
        tried: set[frozenset[int]] = set()
        for pair in pairs:
            if frozenset(pair) not in tried:
                tried.add(frozenset(pair))
                yield edges[pair[0]], edges[pair[1]]

    def _exits(self, terrain: Terrain, start: Base, natural: Base) -> tuple[Grid, Grid]:
        """The cells round the yard's rim that are in our main, and those nearer to an enemy."""
        main, outside = np.zeros((2, SIDE, SIDE), bool)
        rivals = {
            rival.center: terrain.distance(natural.center, rival.center)
            for rival in terrain.starts
            if rival is not start and terrain.connected(natural.center, rival.center)
        }
        passable = self.crop(terrain.passable)
        for across, along in product((1, SIDE - 2), range(1, SIDE - 1)):
            for x, y in ((across, along), (along, across)):
                if not passable[x, y]:
                    continue
                point = center_of((x + self.origin[0], y + self.origin[1]))
                if terrain.in_area(start, point):
                    main[x, y] = True
                else:
                    outside[x, y] = any(terrain.distance(point, r) < d for r, d in rivals.items())
        return in_cells(main), in_cells(outside)
