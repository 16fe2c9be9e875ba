"""The drone that finds the enemy and looks round its base."""

from math import cos, dist, sin, tau

from bot.control.directives import Directives, Scouting
from bot.control.gate import Gate
from bot.control.roster import Role, Roster
from bot.economy.mining import Mining
from bot.rules.clock import MINUTE, SECOND
from bot.rules.geometry import TILE, Point
from bot.world.terrain import Base
from bot.world.unit import Unit
from bot.world.world import World

LAP_RADIUS = 9 * TILE
LAP_POINTS = 8
REACHED = 3 * TILE
LEG_PATIENCE = 6 * SECOND
LEAVE_HEALTH = 0.5
LATEST_FRAME = 3 * MINUTE


class DroneScout:
    def __init__(
        self, world: World, gate: Gate, roster: Roster, directives: Directives, mining: Mining
    ) -> None:
        self._world, self._gate, self._roster = world, gate, roster
        self._directives, self._mining = directives, mining
        self._drone: Unit | None = None
        self._route: list[Point] = []
        self._laps = 0
        self._leg_began = 0

    def update(self) -> None:
        if self._directives.scouting is Scouting.NONE:
            return
        drone = self._drone = self._drone or self._recruit()
        if drone is None:
            return
        if reason := self._reason_to_leave(drone):
            self._world.log.info("scout.ended", reason=reason)
            self._roster.release(drone, Role.SCOUT)
            self._directives.scouting, self._drone = Scouting.NONE, None
        else:
            self._gate.move(drone, self._next_point(drone), urgent=True)

    def _recruit(self) -> Unit | None:
        drone = self._mining.spare_drone(self._world.territory.front.center)
        if drone and self._roster.claim(drone, Role.SCOUT):
            self._laps, self._route = 0, []
            return drone
        return None

    def _reason_to_leave(self, drone: Unit) -> str | None:
        world, mode = self._world, self._directives.scouting
        if drone.id not in world.units.own:
            return "the scout died"
        found = world.territory.enemy_start is not None
        if not world.territory.possible_enemy_starts or (found and mode is Scouting.LOCATE):
            return "the enemy is found"
        if drone.health < LEAVE_HEALTH or (found and world.threat.at(drone.pos, air=False)):
            return "it is in danger"
        enough = mode is Scouting.ONCE_AROUND or world.frame > LATEST_FRAME
        return "it has seen enough" if enough and self._laps and not self._route else None

    def _next_point(self, drone: Unit) -> Point:
        world = self._world
        start = world.territory.enemy_start
        if start is None:
            # The first overlord takes the start that is nearest by air.
            home, starts = world.territory.start.center, world.territory.possible_enemy_starts
            by_air = sorted(starts, key=lambda base: dist(base.center, home))
            return min(by_air[1:], key=lambda b: world.terrain.distance(drone.pos, b.center)).center
        if not self._route:
            if not world.terrain.in_area(start, drone.pos):
                return start.center
            self._route, self._laps = self._lap(start, drone.pos), self._laps + 1
            self._leg_began = world.frame
        point = self._route[0]
        if dist(drone.pos, point) < REACHED or world.frame - self._leg_began > LEG_PATIENCE:
            self._route.pop(0)
            self._leg_began = world.frame
        return point

    def _lap(self, start: Base, origin: Point) -> list[Point]:
        terrain, (x, y) = self._world.terrain, start.center
        angles = (tau * step / LAP_POINTS for step in range(LAP_POINTS))
        ring = [
            terrain.last_clear_point(
                start.center, (x + LAP_RADIUS * cos(a), y + LAP_RADIUS * sin(a))
            )
            for a in angles
        ]
        first = min(range(LAP_POINTS), key=lambda index: dist(ring[index], origin))
        natural = terrain.natural(start)
        outside = [natural.center] * 2 if natural and self._laps % 2 else []
        return [start.center] * (not self._laps) + ring[first:] + ring[:first] + outside
