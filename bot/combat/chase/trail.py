"""What is known of a fleeing target, and of those who are after it."""

from math import atan2, dist, hypot, pi

from bot.rules.clock import SECOND
from bot.rules.geometry import Point, ahead_and_aside, bearing, step_on, towards
from bot.world.unit import Unit

TURN_MEMORY = 96  # frames over which a target's rate of turn is averaged
PACE_MEMORY = 12  # the same for its speed, which for most ground units jumps with each stride
STEADY_TURN = 0.7  # the share of its turning that must be to one side
RECENT = SECOND // 2  # a chase not pursued for this long is over
INTENT = 0.65  # how far its course is taken from its destination rather than its velocity
ARRIVING = 16
LANE = 20  # to either side of the target's track


class Trail:
    def __init__(self, target: Unit, frame: int) -> None:
        self.frame = frame
        self._target, self._velocity = target, target.velocity
        self._speed = target.profile.speed
        self._turn = 0.0  # radians a frame, on average
        self._swerve = 0.0  # the same, to either side
        self._chasers: dict[Unit, int] = {}  # when each last gave chase

    def follow(self, chaser: Unit, frame: int) -> None:
        if elapsed := frame - self.frame:
            (ax, ay), (bx, by) = self._velocity, self._target.velocity
            turn = atan2(ax * by - ay * bx, ax * bx + ay * by) / elapsed
            self._turn += (turn - self._turn) * elapsed / TURN_MEMORY
            self._swerve += (abs(turn) - self._swerve) * elapsed / TURN_MEMORY
            self._speed += (hypot(bx, by) - self._speed) * min(elapsed / PACE_MEMORY, 1)
            self.frame, self._velocity = frame, self._target.velocity
            self._chasers = {u: last for u, last in self._chasers.items() if frame - last < RECENT}
        self._chasers[chaser] = frame

    @property
    def turn(self) -> float:
        """Radians a frame, if it keeps turning one way."""
        return self._turn if abs(self._turn) > STEADY_TURN * self._swerve else 0.0

    @property
    def course(self) -> Point:
        """Its velocity, turned towards its destination: a path on the ground weaves about."""
        (x, y), destination, speed = self._target.pos, self._target.destination, self._speed
        vx, vy = towards((0, 0), self._target.velocity, speed)
        if destination is None or dist((x, y), destination) < ARRIVING:
            return vx, vy
        meant_x, meant_y = towards((x, y), destination, speed)
        mixed = vx + INTENT * (meant_x - x - vx), vy + INTENT * (meant_y - y - vy)
        return towards((0, 0), mixed, speed)

    def mates(self, chaser: Unit) -> list[Unit]:
        return [other for other in self._chasers if other is not chaser]

    def is_led(self, chaser: Unit) -> bool:
        """Whether another chaser is nearer."""
        apart = dist(chaser.pos, self._target.pos)
        return any(dist(mate.pos, self._target.pos) < apart for mate in self.mates(chaser))

    def in_lane(self, chaser: Unit, aim: Point) -> Point:
        """The aim, moved aside so that the chasers run abreast."""
        if not (mates := self.mates(chaser)):
            return aim
        heading = bearing((0, 0), self._target.velocity)

        def across(unit: Unit) -> tuple[float, int]:
            return ahead_and_aside(self._target.pos, heading, unit.pos)[1], unit.id

        rank = sum(across(mate) < across(chaser) for mate in mates) / len(mates)
        return step_on(aim, heading + pi / 2, LANE * (2 * rank - 1))
