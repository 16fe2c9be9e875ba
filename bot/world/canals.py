"""Our nydus canals, and the trips that they shorten."""

from math import dist, inf
from typing import NamedTuple

from bot.bwapi.ids import UnitType
from bot.rules.geometry import TILE, Point
from bot.world.terrain import Terrain
from bot.world.unit import Unit
from bot.world.units import Units

LEAST_SAVING = 12 * TILE  # less is lost in queueing at the entrance


class Shortcut(NamedTuple):
    entrance: Unit
    exit: Unit
    length: float  # on foot, to the one and from the other


class Canals:
    def __init__(self, terrain: Terrain, units: Units) -> None:
        self._terrain, self._units = terrain, units
        self.open: list[tuple[Unit, Unit]] = []  # both ends of each that can be used

    def update(self) -> None:
        ends = {unit.id: unit for unit in self._units.mine(UnitType.NYDUS_CANAL) if unit.completed}
        self.open = [
            (end, ends[end.exit_id])
            for end in ends.values()
            if end.exit_id in ends and end.id < end.exit_id
        ]

    def shortcut(self, start: Point, goal: Point) -> Shortcut | None:
        """The best way through a canal, if it is much shorter than walking."""
        if not self.open or dist(start, goal) < LEAST_SAVING:
            return None
        best, walk, distance = None, dist(start, goal), self._terrain.distance
        for ends in self.open:
            legs = [(end, distance(start, end.pos), distance(goal, end.pos)) for end in ends]
            for (entrance, to_it, from_goal), (far_end, _, onward) in (legs, legs[::-1]):
                # A bound on the walk, which spares a distance field for every new goal.
                walk = max(walk, abs(to_it - from_goal) if to_it != from_goal else 0)
                if to_it + onward < (best.length if best else inf):
                    best = Shortcut(entrance, far_end, to_it + onward)
        return best if best and best.length + LEAST_SAVING < walk else None

    def distance(self, start: Point, goal: Point) -> float:
        """As `Terrain.distance`, by a canal where that is the way to go."""
        shortcut = self.shortcut(start, goal)
        return shortcut.length if shortcut else self._terrain.distance(start, goal)

    def connected(self, start: Point, goal: Point) -> bool:
        return self._terrain.connected(start, goal) or self.shortcut(start, goal) is not None
