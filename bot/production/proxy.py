"""A hatchery hidden near the enemy, and sites on its creep."""

from collections.abc import Container, Iterable
from math import dist

import edt
import numpy as np

from bot.bwapi.game import Grid
from bot.bwapi.tables import UnitSpec
from bot.production.placement import Footprint
from bot.production.placement.zoning import LARVA_ROWS, rectangle
from bot.rules.geometry import TILE, Point, Tile, center_of, tile_of, towards
from bot.world.terrain import Base
from bot.world.terrain.bases import HATCHERY_TILES, depot_ban, fits
from bot.world.territory import HALLS
from bot.world.unit import Unit
from bot.world.world import World

OUT_OF_SIGHT = 12  # tiles from the enemy's ground, roads and buildings
EXPOSURE_COST = 5 * TILE  # of walking, for each tile short of that
ROAD_STRIDE = 3 * TILE
ROAD_STRIDES = 25
CLEAR_OF_BASES = 5  # tiles round a base's site, within which a hatchery would count as that base
RIM = 3  # tiles round a hatchery that its creep soon covers
FORWARD = 3 * TILE


class Proxy:
    """The site is a `Base` with no resources. There is one proxy at a time."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._begun: list[Base] = []
        self._found: dict[Base, Base | None] = {}  # by the enemy's start

    @property
    def base(self) -> Base | None:
        """The latest whose hatchery stands, finished or not."""
        return next((base for base in reversed(self._begun) if self.hall(base)), None)

    def hall(self, base: Base) -> Unit | None:
        return next((h for h in self._world.units.mine(*HALLS) if h.tile == base.tile), None)

    def note_begun(self, base: Base) -> None:
        self._begun.append(base)

    def next_base(self, enemy: Base, unusable: Container[Tile]) -> Base | None:
        found = self._found.get(enemy)
        spoilt = found and (found.tile in unusable or self.hall(found))
        if spoilt or enemy not in self._found:
            self._found[enemy] = self._search(enemy, unusable)
        return self._found[enemy]

    def forget_sites(self) -> None:
        """What has been seen of the enemy since may rule them out."""
        self._found = {}

    def site(self, spec: UnitSpec, base: Base, taken: Iterable[Footprint]) -> Tile | None:
        """A colony goes on the enemy's side. The creep need not be there yet."""
        world, (x, y), (width, height) = self._world, base.tile, HATCHERY_TILES
        free = np.zeros_like(world.game.buildable)
        free[rectangle((x - RIM, y - RIM), width + 2 * RIM, height + 2 * RIM)] = True
        free &= self._open_ground(base.center)
        free[rectangle((x - 1, y + height), width + 2, LARVA_ROWS + 1)] = False
        for footprint in taken:
            free[rectangle(*footprint[:3])] = False
        xs, ys = np.nonzero(fits(free, spec.tile_width, spec.tile_height))
        ahead = FORWARD if spec.spreads_creep else -FORWARD
        ideal = towards(base.center, world.territory.enemy_home, ahead)

        def cost(tile: Tile) -> float:
            center = center_of(tile, spec.tile_width, spec.tile_height)
            return dist(center, ideal) + dist(center, base.center)

        return min(zip(xs.tolist(), ys.tolist(), strict=True), key=cost, default=None)

    def _open_ground(self, point: Point) -> Grid:
        terrain = self._world.terrain
        free = self._world.game.buildable & terrain.ground_of(point)
        for neutral in terrain.neutrals:
            free[neutral.tiles()] = False
        return free

    def _search(self, enemy: Base, unusable: Container[Tile]) -> Base | None:
        world, terrain = self._world, self._world.terrain
        natural = terrain.natural(enemy) or enemy
        theirs = terrain.area_tiles(enemy) | terrain.area_tiles(natural)
        legal = self._legal_sites(theirs)
        watched = theirs.copy()
        for point in self._lookouts(enemy):
            watched[tile_of(point)] = True
        # By the hatchery's top-left tile, with the measures of the tile at its middle.
        exposure = np.maximum(OUT_OF_SIGHT - edt.edt(~watched), 0)
        cost = terrain.distances_to(natural.center) + EXPOSURE_COST * exposure
        cost[world.threat.for_trips(air=False) > 0] = np.inf
        cost = np.where(legal, np.roll(cost, (-2, -1), axis=(0, 1)), np.inf)
        for index in np.argsort(cost, axis=None)[: np.isfinite(cost).sum()].tolist():
            if (tile := divmod(index, terrain.height)) not in unusable:
                center = center_of(tile, *HATCHERY_TILES)
                return Base(tile, center, (), (), center, is_start=False, blockers=())
        return None

    def _legal_sites(self, theirs: Grid) -> Grid:
        """With a tile of room all round, and more below for the larvae."""
        world, (width, height) = self._world, HATCHERY_TILES
        free = self._open_ground(world.territory.main.center) & ~theirs
        for unit in (*world.units.own.values(), *world.units.enemy.values()):
            if unit.spec.building:
                free[rectangle(unit.tile, unit.spec.tile_width, unit.spec.tile_height)] = False
        legal = np.roll(fits(free, width + 2, height + 1 + LARVA_ROWS), (1, 1), axis=(0, 1))
        for neutral in world.terrain.neutrals:
            legal[depot_ban(neutral)] = False
        reach = CLEAR_OF_BASES
        for x, y in (base.tile for base in world.terrain.bases):
            legal[rectangle((x - reach, y - reach), 2 * reach + 1, 2 * reach + 1)] = False
        return legal

    def _lookouts(self, enemy: Base) -> list[Point]:
        """The enemy's buildings, and the roads that its scouts and army will take."""
        terrain, enemies = self._world.terrain, self._world.units.enemy.values()
        points = [unit.pos for unit in enemies if unit.spec.building]
        for start in terrain.starts:
            point = enemy.center
            for _ in range(ROAD_STRIDES):
                points.append(point := terrain.waypoint(point, start.center, ROAD_STRIDE))
        return points
