"""Where it is dangerous to be: enemy damage a frame on each tile, for air and for ground."""

from functools import cache, lru_cache
from math import dist, inf

import numpy as np
from numpy.typing import NDArray

from bot.rules.clock import SECOND
from bot.rules.geometry import TILE, Point, Tile, center_of, tile_of, towards
from bot.rules.profile import STORM_RANGE, STORM_RATE, SUICIDAL
from bot.world.distances import Floats
from bot.world.recent_deaths import RecentDeaths
from bot.world.terrain import Terrain
from bot.world.unit import Unit
from bot.world.units import Units

REFRESH_FRAMES = 12
MEMORY_FRAMES = 25 * SECOND  # after this a mobile enemy could be anywhere
STATIC_MARGIN = 48
MOBILE_MARGIN = 96
SUICIDE_DANGER = 2.0
DEATH_DANGER, DEATH_RADIUS = 0.5, 5  # tiles
AVOIDANCE = 40  # safe tiles walked to avoid one with a danger of 1
STRIDE = 3 * TILE  # between the places at which a route is checked
ROUTE_CELL = 3  # tiles: neighbours share a route
ROUTES_KEPT = 1024


def still_there(enemy: Unit, frame: int, memory: int = MEMORY_FRAMES) -> bool:
    """Whether an enemy's last known position is worth acting on."""
    if enemy.visible:
        return True
    rooted = enemy.profile.speed == 0 or enemy.burrowed
    return not enemy.missing and (rooted or frame - enemy.last_seen < memory)


@cache
def _disc(radius: int, hole: int) -> Floats:
    """Falls off towards the rim, so that downhill is away. A hole is too near to be hit."""
    offsets = np.arange(-radius, radius + 1)
    tiles = np.hypot(offsets[:, None], offsets)
    distance = tiles / (radius + 0.5)
    return np.where((distance <= 1) & (tiles >= hole), 1.25 - distance / 2, 0).astype(np.float32)


def _stamp(grid: Floats, point: Point, radius: int, strength: float, hole: int = 0) -> None:
    x, y = tile_of(point)
    patch = grid[max(x - radius, 0) : x + radius + 1, max(y - radius, 0) : y + radius + 1]
    disc = _disc(radius, hole)[max(radius - x, 0) :, max(radius - y, 0) :]
    patch += strength * disc[: patch.shape[0], : patch.shape[1]]


class Threat:
    def __init__(self, units: Units, terrain: Terrain, deaths: RecentDeaths) -> None:
        self._units, self._terrain, self._deaths = units, terrain, deaths
        self._shape = terrain.width, terrain.height
        self._frame = 0
        self._grids: dict[bool, Floats] = {}
        self._trip_grids: dict[bool, Floats] = {}
        self._route = lru_cache(ROUTES_KEPT)(self._find_route)

    def update(self, frame: int) -> None:
        if frame - self._frame >= REFRESH_FRAMES:
            self._frame, self._grids, self._trip_grids = frame, {}, {}

    def grid(self, *, air: bool) -> Floats:
        if air not in self._grids:
            self._grids[air] = self._paint(air)
        return self._grids[air]

    def at(self, point: Point, *, air: bool) -> float:
        x, y = tile_of(point)
        inside = 0 <= x < self._shape[0] and 0 <= y < self._shape[1]
        return self.grid(air=air).item(x, y) if inside else 0.0

    def for_trips(self, *, air: bool) -> Floats:
        """The same, and the places where our units have just died."""
        if air not in self._trip_grids:
            self._trip_grids[air] = grid = self.grid(air=air).copy()
            for death in self._deaths.fresh(self._frame, air=air):
                _stamp(grid, death.pos, DEATH_RADIUS, DEATH_DANGER)
        return self._trip_grids[air]

    def on_arrival(self, point: Point, *, air: bool) -> float:
        return self.for_trips(air=air).item(tile_of(self._terrain.clip(point)))

    def on_the_way(
        self, start: Point, goal: Point, *, air: bool = False, first: float = inf
    ) -> float:
        """How much worse than `start` the worst of the direct route is. Zero if it is safe.

        `first` limits it to so many pixels of the route.
        """
        clip = self._terrain.clip
        x, y = tile_of(clip(start))
        cell = (x - x % ROUTE_CELL, y - y % ROUTE_CELL)
        if not (air or self._terrain.clear_line(start, center_of(cell))):
            cell = x, y
        xs, ys = self._route(cell, tile_of(clip(goal)), air)
        grid, steps = self.for_trips(air=air), int(min(max(first, 0) / STRIDE, len(xs)))
        return max(float(grid[xs[:steps], ys[:steps]].max(initial=0)) - grid.item(x, y), 0.0)

    def safest_path(
        self, start: Point, goal: Point, *, air: bool, avoidance: float = AVOIDANCE
    ) -> list[Point]:
        """A point for each tile; empty if there is no way. The search is dear."""
        return self._terrain.safe_path(start, goal, avoidance * self.for_trips(air=air), air)

    def _find_route(self, start: Tile, end: Tile, air: bool) -> NDArray[np.intp]:
        step = towards if air else self._terrain.waypoint
        here, goal, tiles = center_of(start), center_of(end), []
        for _ in range(sum(self._shape)):
            if dist(here, goal) <= STRIDE:
                break
            here = step(here, goal, STRIDE)
            tiles.append(tile_of(here))
        return np.array([*tiles, end]).T

    def _paint(self, air: bool) -> Floats:
        grid = np.zeros(self._shape, np.float32)
        for enemy in self._units.enemy.values():
            profile = enemy.profile
            attack = profile.air if air else profile.ground
            if not (attack or profile.storms) or enemy.spec.worker:
                continue
            if not (enemy.dangerous and still_there(enemy, self._frame)):
                continue
            reach, rate, hole = STORM_RANGE, STORM_RATE, 0
            if attack:
                reach, hole = attack.range, attack.weapon.min_range // TILE
                rate = attack.damage * attack.hits / attack.cooldown
            margin = MOBILE_MARGIN if profile.speed else STATIC_MARGIN
            radius = round((reach + profile.radius + margin) / TILE)
            strength = SUICIDE_DANGER if enemy.type in SUICIDAL else rate
            _stamp(grid, enemy.pos, radius, strength, hole)
        return grid
