"""Drones on their way from one base to another."""

from math import dist, inf

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.control.detours import Detours
from bot.control.ferry import Ferry
from bot.economy.posts import Post
from bot.rules.clock import MINUTE
from bot.rules.geometry import TILE, Point
from bot.world.terrain import Base
from bot.world.unit import Unit
from bot.world.world import World

AT_BASE = 9 * TILE
LONGEST_CROSSING = (
    2 * MINUTE
)  # counted: a drone with no work is worth sending however long it takes
DRONE_SPEED = UNITS[UnitType.DRONE].speed


class Trips:
    def __init__(self, world: World, detours: Detours, ferry: Ferry) -> None:
        self._world, self._detours, self._ferry = world, detours, ferry
        self.stops: dict[Unit, Point] = {}  # for those that go round danger, or by air

    def frames(self, drone: Unit, base: Base, spot: Point) -> float:
        if dist(drone.pos, base.center) < AT_BASE:
            return dist(drone.pos, spot) / DRONE_SPEED
        way = self._world.territory.canals.distance(drone.pos, base.center)
        if way == inf and self._ferry.available:
            return min(self._ferry.frames(drone.pos, spot), LONGEST_CROSSING)
        return way / DRONE_SPEED

    def is_open(self, drone: Unit, post: Post, *, may_go_round: bool = True) -> bool:
        """Whether the drone can get there without walking into danger."""
        if self._has_arrived(drone, post):
            return True
        goal = _goal(post)
        air = self._flies(drone, goal)
        if air and self._world.threat.on_arrival(goal, air=False):
            return False
        if may_go_round:
            return self._detours.next_stop(drone.pos, goal, air=air) is not None
        return self._detours.is_safe(drone.pos, goal, air=air)

    def review(self, posts: dict[Unit, Post]) -> list[Unit]:
        """Plan each traveller's next leg, and return those that should turn back."""
        self.stops, cut_off = {}, []
        for drone, post in posts.items():
            if self._has_arrived(drone, post):
                continue
            goal = _goal(post)
            if not self.is_open(drone, post):
                cut_off.append(drone)
            elif self._flies(drone, goal):
                self.stops[drone] = goal
            elif (stop := self._detours.next_stop(drone.pos, goal)) and stop != goal:
                self.stops[drone] = stop
        return cut_off

    def _has_arrived(self, drone: Unit, post: Post) -> bool:
        """Inside a base it is for the militia to say when to run. A load is taken home first."""
        if drone.carrier:
            return False
        if not post.load:
            return drone.carrying or dist(drone.pos, post.resource.pos) < AT_BASE
        hauls = post.detour and drone.carrying
        return bool(hauls) or self._world.territory.is_inside(post.base, drone.pos)

    def _flies(self, drone: Unit, goal: Point) -> bool:
        connected = self._world.territory.canals.connected
        return self._ferry.available and bool(drone.carrier or not connected(drone.pos, goal))


def _goal(post: Post) -> Point:
    return post.base.mineral_line if post.load else post.resource.pos
