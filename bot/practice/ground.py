"""What covers the ground, buildings and creep, and where that lets a building stand."""

from math import dist

import numpy as np

from bot.bwapi.game import Grid
from bot.bwapi.ids import Race, UnitType
from bot.bwapi.tables import UnitSpec
from bot.practice.maps import Map
from bot.practice.units import Unit
from bot.rules.geometry import TILE, Point, Tile, footprint_tile

CREEP_PERIOD = 48

_CREEP_REACH = (320, 200)  # the half-axes of an ellipse
_FIRST_CREEP = 0.2  # shares of its area
_CREEP_GROWTH = 0.015  # a tile every 16 frames, as on OpenBW
# The offsets from a depot's top-left tile at which a resource's forbids it.
_MINERAL_BAN = (range(-4, 7), range(-3, 6))
_GEYSER_BAN = (range(-6, 7), range(-4, 6))


def footprint(spec: UnitSpec, tile: Tile) -> tuple[slice, slice]:
    return np.s_[tile[0] : tile[0] + spec.tile_width, tile[1] : tile[1] + spec.tile_height]


def _holds_resources(spec: UnitSpec) -> bool:
    return spec.mineral or spec.refinery or spec.id == UnitType.VESPENE_GEYSER


class Ground:
    def __init__(self, terrain: Map) -> None:
        self._buildable = terrain.buildable
        self._tiles: dict[Unit, Tile] = {}
        self._cover = np.zeros(terrain.buildable.shape, np.int8)  # patches may be stacked
        self._spread: dict[Unit, float] = {}
        self._stale = False
        self.creep: Grid = np.zeros_like(terrain.buildable)

    @property
    def occupied(self) -> Grid:
        return self._cover > 0

    def add(self, building: Unit) -> None:
        self._tiles[building] = footprint_tile(building.position, building.spec)
        self._cover[footprint(building.spec, self._tiles[building])] += 1
        self._stale = True

    def remove(self, building: Unit) -> None:
        self._cover[footprint(building.spec, self._tiles.pop(building))] -= 1
        self._stale = True

    def patches_near(self, point: Point, reach: float) -> list[Unit]:
        minerals = (unit for unit in self._tiles if unit.spec.mineral)
        return [patch for patch in minerals if dist(point, patch.position) <= reach]

    def geyser_at(self, tile: Tile) -> Unit | None:
        here = (unit for unit, at in self._tiles.items() if at == tile)
        return next((unit for unit in here if unit.spec.id == UnitType.VESPENE_GEYSER), None)

    def fits(self, spec: UnitSpec, tile: Tile) -> bool:
        """Whether terrain, buildings, creep and resources allow a building here."""
        if spec.refinery:
            return self.geyser_at(tile) is not None
        area = footprint(spec, tile)
        if self._cover[area].any() or not self.suits(spec, tile):
            return False
        if spec.race != Race.ZERG:
            return not self.creep[area].any()
        return not spec.needs_creep or bool(self.creep[area].all())

    def suits(self, spec: UnitSpec, tile: Tile) -> bool:
        """Whether terrain and resources alone allow it. The map's last row never does."""
        (x, y), (width, height) = tile, self._buildable.shape
        return (
            0 <= x <= width - spec.tile_width
            and 0 <= y < height - spec.tile_height
            and bool(self._buildable[footprint(spec, tile)].all())
            and not (spec.depot and self._too_near_resources(tile))
        )

    def _too_near_resources(self, tile: Tile) -> bool:
        for unit, (x, y) in self._tiles.items():
            xs, ys = _MINERAL_BAN if unit.spec.mineral else _GEYSER_BAN
            if x - tile[0] in xs and y - tile[1] in ys and _holds_resources(unit.spec):
                return True
        return False

    def spread_creep(self) -> None:
        """Grow the creep by one step, and take away what has lost its source."""
        spread = {
            unit: min(self._spread.get(unit, _FIRST_CREEP) + _CREEP_GROWTH, 1.0)
            for unit in self._tiles
            if unit.spec.spreads_creep and (unit.completed or unit in self._spread)
        }
        if spread != self._spread or self._stale:
            self._spread, self._stale = spread, False
            self._paint_creep()

    def spread_creep_fully(self, building: Unit) -> None:
        if building.spec.spreads_creep:
            self._spread[building] = 1.0
            self._paint_creep()

    def _paint_creep(self) -> None:
        xs, ys = (np.arange(side) * TILE + TILE // 2 for side in self.creep.shape)
        self.creep[:] = False
        for unit, share in self._spread.items():
            across = ((xs - unit.position[0]) / _CREEP_REACH[0]) ** 2
            down = ((ys - unit.position[1]) / _CREEP_REACH[1]) ** 2
            self.creep |= across[:, None] + down <= share
        for unit, tile in self._tiles.items():
            if unit.spec.race == Race.ZERG and unit.completed and not unit.spec.refinery:
                self.creep[footprint(unit.spec, tile)] = True
        self.creep &= self._buildable
