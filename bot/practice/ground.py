"""The buildings on the ground, and where another may stand."""

from math import dist

import numpy as np

from bot.bwapi.game import Grid
from bot.bwapi.ids import Race, UnitType
from bot.bwapi.tables import UnitSpec
from bot.practice.maps import Map
from bot.practice.units import Unit
from bot.rules.geometry import Point, Tile, footprint_tile

# The offsets from a depot's top-left tile at which a resource's forbids it.
_MINERAL_BAN = (range(-4, 7), range(-3, 6))
_GEYSER_BAN = (range(-6, 7), range(-4, 6))


def footprint(spec: UnitSpec, tile: Tile) -> tuple[slice, slice]:
    return np.s_[tile[0] : tile[0] + spec.tile_width, tile[1] : tile[1] + spec.tile_height]


def _holds_resources(spec: UnitSpec) -> bool:
    return spec.mineral or spec.refinery or spec.id == UnitType.VESPENE_GEYSER


class Ground:
    def __init__(self, terrain: Map, creep: Grid) -> None:
        self._buildable = terrain.buildable
        self._tiles: dict[Unit, Tile] = {}
        self._cover = np.zeros(terrain.buildable.shape, np.int8)  # patches may be stacked
        self._creep = creep

    @property
    def occupied(self) -> Grid:
        return self._cover > 0

    def add(self, building: Unit) -> None:
        self._tiles[building] = footprint_tile(building.position, building.spec)
        self._cover[footprint(building.spec, self._tiles[building])] += 1

    def remove(self, building: Unit) -> None:
        self._cover[footprint(building.spec, self._tiles.pop(building))] -= 1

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
            return not self._creep[area].any()
        return not spec.needs_creep or bool(self._creep[area].all())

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
