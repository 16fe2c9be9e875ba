"""The ground that no building may take, whatever has been built so far."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

import edt
import numpy as np

from bot.bwapi.game import WALK_CELLS_PER_TILE, Grid
from bot.bwapi.ids import UnitType
from bot.rules.geometry import TILE, Point, Tile, center_of, towards
from bot.world.terrain import Base, Resource, Terrain
from bot.world.terrain.bases import HATCHERY_TILES, depot_ban
from bot.world.terrain.neutrals import Window

YARD = 2  # tiles round a hatchery: the width of a colony
LARVA_ROWS = 2  # under a hatchery: room for an ultralisk to hatch
LANE_HALF_WIDTH = 28  # half a drone and half a tile, since lanes are measured to tile centres
GAS_LANE_HALF_WIDTH = 60  # a colony right beside the line can cost a fifth of the gas
NARROW_CHOKE = 5 * TILE  # a wider one may hold colonies, so long as an ultralisk can pass
CHOKE_MARGIN = 3 * TILE
RAMP_LENGTH = 5 * TILE  # a ramp's choke may be at either end of it
LANDING_TILES = 2
ROAD_HALF_WIDTH = 1.25 * TILE
FRONT_LOOKAHEAD = 8 * TILE
COLONIES = (UnitType.CREEP_COLONY, UnitType.SUNKEN_COLONY, UnitType.SPORE_COLONY)


class Footprint(NamedTuple):
    """A building that stands or is planned, or a site that was refused."""

    tile: Tile
    width: int
    height: int
    kind: int

    @property
    def center(self) -> Point:
        return center_of(self.tile, self.width, self.height)

    @property
    def tiles(self) -> Window:
        return rectangle(self.tile, self.width, self.height)

    def overlaps(self, other: "Footprint") -> bool:
        dx, dy = other.tile[0] - self.tile[0], other.tile[1] - self.tile[1]
        return -other.width < dx < self.width and -other.height < dy < self.height


def rectangle(tile: Tile, width: int, height: int) -> Window:
    x, y = tile
    return np.s_[max(0, x) : max(0, x + width), max(0, y) : max(0, y + height)]


def larva_spot(tile: Tile) -> Window:
    width, height = HATCHERY_TILES
    return rectangle((tile[0], tile[1] + height), width, LARVA_ROWS)


class Zoning:
    """Tile grids of the whole map, with every base counted as taken."""

    def __init__(self, terrain: Terrain, buildable: Grid) -> None:
        cells = WALK_CELLS_PER_TILE
        by_tile = terrain.walkable.reshape(terrain.width, cells, terrain.height, cells)
        self.open: Grid = np.asarray(
            by_tile.all(axis=(1, 3))
        )  # can be walked over from edge to edge
        self.reserved: Grid = np.zeros_like(self.open)  # mining lanes and chokes
        self._mineral_lanes: Grid = np.zeros_like(self.open)
        self.larva_spots: Grid = np.zeros_like(self.open)
        self.roads: Grid = np.zeros_like(self.open)  # the way out of each base: for colonies only
        self.fronts = {base: _front(terrain, base) for base in terrain.bases}
        self.no_hatchery: Grid = np.zeros_like(self.open)  # top-left tiles too near a resource
        for neutral in terrain.neutrals:
            self.open[neutral.tiles()] = False
            self.no_hatchery[depot_ban(neutral)] = True
        for base in terrain.bases:
            self.open[rectangle(base.tile, *HATCHERY_TILES)] = False
            self.larva_spots[larva_spot(base.tile)] = True
            hatching = base.center[0], larva_spot(base.tile)[1].stop * TILE - TILE
            _mark_line(self.roads, hatching, self.fronts[base], ROAD_HALF_WIDTH)
            for resource in (*base.minerals, *base.geysers):
                lanes, margin = self._mineral_lanes, LANE_HALF_WIDTH
                if resource in base.geysers:
                    lanes, margin = self.reserved, GAS_LANE_HALF_WIDTH
                for end in (base.center, _doorstep(base, resource)):
                    _mark_line(lanes, end, resource.center, margin)
        main_gates = [terrain.entrance(start) for start in terrain.starts]
        ramps = np.zeros_like(self.open)
        for choke in terrain.chokes:
            if choke.width < NARROW_CHOKE:
                _mark_line(self.reserved, *choke.ends, CHOKE_MARGIN)
                _mark_line(ramps, choke.center, choke.center, RAMP_LENGTH)
            elif choke in main_gates:
                _mark_line(self.reserved, *choke.ends, ROAD_HALF_WIDTH)
        ramps &= self.open & ~buildable
        # Whole tiles do not show that an ultralisk fits a ramp, so its ends are guarded instead.
        self.landings: Grid = (edt.edt(~ramps) <= LANDING_TILES) & ramps.any()
        self.reserved |= self.landings
        self._never = self.reserved.copy()
        self.reserved |= self._mineral_lanes

    def among_drones(self, base: Base, taken: Sequence[Footprint]) -> Grid:
        """The tiles of a base's mineral lanes that a colony may take, and leave a way past."""
        (x, y), (width, height) = base.tile, HATCHERY_TILES
        yard = rectangle((x - YARD, y - YARD), width + 2 * YARD, height + 2 * YARD)
        tiles = np.zeros_like(self.open)
        tiles[yard] = (self._mineral_lanes & ~self._never)[yard]
        for patch in base.minerals:  # a drone must get to each
            left, top = patch.tile
            tiles[rectangle((left - 1, top - 1), 4, 3)] = False
        for other in [o for o in taken if o.kind in COLONIES and tiles[o.tiles].any()]:
            left, top = other.tile
            tiles[rectangle((left - YARD, top - YARD), 3 * YARD, 3 * YARD)] = False
        return tiles


def _front(terrain: Terrain, base: Base) -> Point:
    """A point in sight of the hatchery, on the side from which attackers come."""
    entrance = terrain.entrance(base)
    if entrance is None:
        return towards(base.center, base.mineral_line, -FRONT_LOOKAHEAD)
    if terrain.clear_line(base.center, entrance.center):
        return entrance.center
    return terrain.waypoint(base.center, entrance.center, FRONT_LOOKAHEAD)


def _mark_line(grid: Grid, a: Point, b: Point, margin: float) -> None:
    """Set the tiles whose centres are within `margin` of a segment."""
    xs, ys = (
        np.arange(
            max(0, int(min(p, q) - margin) // TILE), min(size, ceil((max(p, q) + margin) / TILE))
        )
        for p, q, size in zip(a, b, grid.shape, strict=True)
    )
    dx, dy = (xs[:, None] + 0.5) * TILE - a[0], (ys + 0.5) * TILE - a[1]
    along_x, along_y = b[0] - a[0], b[1] - a[1]
    share = np.clip((dx * along_x + dy * along_y) / (along_x**2 + along_y**2 or 1), 0, 1)
    grid[np.ix_(xs, ys)] |= np.hypot(dx - share * along_x, dy - share * along_y) <= margin


def _doorstep(base: Base, resource: Resource) -> Point:
    """The point of the hatchery nearest to a resource, where its drones drop their loads."""
    (x, y), (left, top), (width, height) = resource.center, base.tile, HATCHERY_TILES
    return (
        min(max(x, left * TILE), (left + width) * TILE),
        min(max(y, top * TILE), (top + height) * TILE),
    )
