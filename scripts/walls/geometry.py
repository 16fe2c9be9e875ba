"""Judging a wall on the whole map, true to the pixel, with none of the planner's reasoning."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import cc3d
import numpy as np

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.production.placement import Footprint
from bot.rules.geometry import TILE, WALK_CELL, Point, centroid, gap
from bot.world.terrain import Terrain

from .natural import Natural

PLUG = 3  # zerglings
SUNKEN_RANGE = 7 * TILE
EGG_DEPTH = 32


class Box(NamedTuple):
    """The right and bottom edges are just outside it."""

    left: int
    top: int
    right: int
    bottom: int

    def grown(self, by: int) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)


def box(kind: int, at: Point) -> Box:
    spec, x, y = UNITS[kind], int(at[0]), int(at[1])
    return Box(x - spec.left, y - spec.up, x + spec.right + 1, y + spec.down + 1)


def boxes(buildings: Iterable[Footprint]) -> list[Box]:
    return [box(building.kind, building.center) for building in buildings]


class Reach:
    """Which places a unit can walk between.

    Room changes only where an edge of the unit meets another edge, so only those lines are kept.
    """

    def __init__(self, terrain: Terrain, kind: int, obstacles: Sequence[Box]) -> None:
        own = box(kind, (0, 0))
        self._size = own.right - own.left, own.bottom - own.top
        solid = [*obstacles, *(box(n.spec.id, n.center) for n in terrain.neutrals)]
        self._lines = []
        blocked = ~terrain.walkable
        for axis, size in enumerate(self._size):
            grid = np.arange(blocked.shape[axis] + 1) * WALK_CELL
            edges = [edge for b in solid for edge in (b[axis] - size + 1, b[axis + 2])]
            lines = np.unique(np.r_[grid, grid - size + 1, edges])
            lines = lines[(lines >= 0) & (lines <= grid[-1] - size)]
            spanned = (np.minimum(step, size - 1) for step in range(0, size + WALK_CELL, WALK_CELL))
            blocked = np.any(
                [blocked.take((lines + d) // WALK_CELL, axis) for d in spanned], axis=0
            )
            self._lines.append(lines)
        for obstacle in solid:
            blocked[self._touching(obstacle)] = True
        self._labels = cc3d.connected_components(~blocked, connectivity=4)

    def spaces(self, place: Box) -> set[int]:
        """The separate stretches of ground from which the unit can touch a box."""
        return set(np.unique(self._labels[self._touching(place)]).tolist()) - {0}

    def joins(self, a: Box, b: Box) -> bool:
        return bool(self.spaces(a) & self.spaces(b))

    def _touching(self, place: Box) -> tuple[slice, ...]:
        return tuple(
            slice(*np.searchsorted(lines, (place[axis] - size + 1, place[axis + 2])))
            for axis, (lines, size) in enumerate(zip(self._lines, self._size, strict=True))
        )


class Verdict(NamedTuple):
    walled: bool
    shields_main: bool
    shuts_in: bool
    slows_mining: bool


def judge(natural: Natural) -> Verdict:
    walled, shields_main = _holds(natural) if natural.wall else (False, False)
    built = [*natural.wall, *natural.sunkens]
    shut = shuts_in(natural, built) or shuts_in(natural, built + natural.crowd)
    return Verdict(walled, shields_main, shut, slows_mining(natural, built))


def _spot(point: Point) -> Box:
    return box(UnitType.DRONE, point)


def _holds(natural: Natural) -> tuple[bool, bool]:
    """Whether the plugged wall keeps a zealot from the drones and sunkens, and from the main."""
    plug = [box(UnitType.ZERGLING, at) for at in natural.across_the_gap(PLUG)]
    zealot = Reach(natural.terrain, UnitType.ZEALOT, boxes(natural.wall) + plug)
    theirs = set().union(*(zealot.spaces(_spot(rival.center)) for rival in natural.rivals))
    middle, colony = centroid(natural.across_the_gap(1)), UNITS[UnitType.SUNKEN_COLONY]
    guards = [
        sunken
        for sunken in natural.sunkens
        if gap(colony, sunken.center, UNITS[UnitType.ZEALOT], middle) <= SUNKEN_RANGE
        and not theirs & zealot.spaces(box(sunken.kind, sunken.center))
    ]
    holds = len(guards) >= 2 and not theirs & zealot.spaces(_spot(natural.base.mineral_line))
    return holds, holds and not theirs & zealot.spaces(_spot(natural.start.center))


def shuts_in(natural: Natural, buildings: Sequence[Footprint]) -> bool:
    """Whether an ultralisk from the main or from beside a hatchery can no longer get out.

    The one from the main also has to pass a row of eggs under each of the first two hatcheries.
    """
    terrain, standing = natural.terrain, [natural.hatchery, *buildings]
    out, main = _spot(natural.rivals[0].center), _spot(natural.start.center)
    halls = boxes(each for each in standing if UNITS[each.kind].depot)
    ultralisk = Reach(terrain, UnitType.ULTRALISK, boxes(standing))
    if not all(ultralisk.joins(hall.grown(1), out) for hall in halls):
        return True
    eggs = [Box(hall.left, hall.bottom, hall.right, hall.bottom + EGG_DEPTH) for hall in halls[:2]]
    return not Reach(terrain, UnitType.ULTRALISK, boxes(standing) + eggs).joins(main, out)


def slows_mining(natural: Natural, buildings: Sequence[Footprint]) -> bool:
    """Whether a drone on the shortest line from a patch or geyser to the hatchery hits one."""
    hall, drone = box(UnitType.HATCHERY, natural.base.center), UNITS[UnitType.DRONE]
    mined = {resource.id for resource in (*natural.base.minerals, *natural.base.geysers)}
    for neutral in (each for each in natural.terrain.neutrals if each.id in mined):
        patch, dock = box(neutral.spec.id, neutral.center), hall.grown(drone.left)
        unload = np.clip(neutral.center, dock[:2], dock[2:])
        dig = np.clip(unload, patch.grown(drone.left)[:2], patch.grown(drone.left)[2:])
        path = np.linspace(unload, dig, 8 * TILE)
        for building in (each.grown(drone.left) for each in boxes(buildings)):
            if ((path >= building[:2]) & (path < building[2:])).all(axis=1).any():
                return True
    return False
