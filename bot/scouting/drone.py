"""The drone that finds the enemy and looks round its base."""

from math import cos, dist, sin, tau

from bot.bwapi.ids import UnitType
from bot.control.directives import Directives, Scouting, ScoutTrip
from bot.control.gate import Gate
from bot.control.roster import Role, Roster
from bot.economy.mining import Mining
from bot.rules.clock import MINUTE, SECOND
from bot.rules.geometry import TILE, Point
from bot.world.enemy.questions import Question, Topic
from bot.world.terrain import Base
from bot.world.unit import Unit
from bot.world.world import World

LAP_RADIUS = 9 * TILE
LAP_POINTS = 8
REACHED = 3 * TILE
LEG_PATIENCE = 6 * SECOND
LEAVE_HEALTH = 0.5
LATEST_FRAME = 3 * MINUTE
BETWEEN_TRIPS = MINUTE
DRONES_TO_SPARE_ONE = 14
WORTH_A_DRONE = 750


class DroneScout:
    def __init__(
        self, world: World, gate: Gate, roster: Roster, directives: Directives, mining: Mining
    ) -> None:
        self._world, self._gate, self._roster = world, gate, roster
        self._directives, self._mining = directives, mining
        self._drone: Unit | None = None
        self._trip: ScoutTrip | None = None  # the last that was asked for
        self._mode = Scouting.NONE
        self._errand: Question | None = None
        self._returned = 0
        self._route: list[Point] = []
        self._laps = 0
        self._leg_began = 0

    def update(self) -> None:
        if (trip := self._directives.scout_trip) and trip is not self._trip:
            self._trip, self._mode, self._errand = trip, trip.kind, None
        elif self._mode is Scouting.NONE and (question := self._pressing_question()):
            self._mode, self._errand = Scouting.LOCATE, question
        if self._mode is Scouting.NONE:
            return
        drone = self._drone = self._drone or self._recruit()
        if drone is None:
            return
        if reason := self._reason_to_leave(drone):
            self._world.log.info("scout.ended", reason=reason)
            self._roster.release(drone, Role.SCOUT)
            self._mode, self._drone, self._returned = Scouting.NONE, None, self._world.frame
        else:
            place = self._errand.place if self._errand else self._next_point(drone)
            self._gate.move(drone, place, urgent=True)

    def _pressing_question(self) -> Question | None:
        """A drone goes again only if there is no zergling to send."""
        world = self._world
        rested = self._trip and world.frame > self._returned + BETWEEN_TRIPS
        if not rested or len(world.units.mine(UnitType.DRONE)) < DRONES_TO_SPARE_ONE:
            return None
        if world.units.mine(UnitType.ZERGLING, UnitType.MUTALISK):
            return None
        return next(
            (
                question
                for question in world.enemy.questions
                if question.topic in (Topic.START, Topic.NATURAL)
                and question.worth >= WORTH_A_DRONE
                and not world.threat.at(question.place, air=False)
            ),
            None,
        )

    def _recruit(self) -> Unit | None:
        drone = self._mining.spare_drone(self._world.territory.front.center)
        if drone and self._roster.claim(drone, Role.SCOUT):
            self._laps, self._route = 0, []
            topic = self._errand.topic if self._errand else Topic.START
            self._world.log.info("scout.sent", reason=f"to see {topic.value}")
            return drone
        return None

    def _reason_to_leave(self, drone: Unit) -> str | None:
        world, mode = self._world, self._mode
        if drone.id not in world.units.own:
            return "the scout died"
        if self._errand and all(q.place != self._errand.place for q in world.enemy.questions):
            return "it has the answer"
        found = world.territory.enemy_start is not None
        if not world.territory.possible_enemy_starts or (
            found and mode is Scouting.LOCATE and not self._errand
        ):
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
