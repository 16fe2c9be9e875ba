"""Where to aim. Each predictor is a pure function from a pursuit to a point."""

from collections.abc import Callable, Mapping
from math import cos, dist, sin, sqrt
from typing import NamedTuple

from bot.rules.geometry import Point
from bot.settings import Predictor

LINEAR_FRAMES = 8
LONGEST_LEAD = 48  # frames; further ahead than this a target will have changed its mind
CLOSE = 48  # pixels beyond the weapon's reach
OVERSHOOT = 6  # frames of extra lead, since a unit brakes as it arrives
STEP_FRAMES = 4


class Pursuit(NamedTuple):
    chaser: Point
    speed: float
    reach: float  # between centres
    ready_in: int  # frames until the weapon can fire
    latency: int
    target: Point
    velocity: Point
    turn: float = 0.0  # radians a frame

    def after(self, frames: float) -> Point:
        """Where the target will be if it keeps its course."""
        return (
            self.target[0] + self.velocity[0] * frames,
            self.target[1] + self.velocity[1] * frames,
        )

    def after_turning(self, frames: float) -> Point:
        """Where the target will be if it keeps turning."""
        angle = self.turn * frames
        if abs(angle) < 1e-3:
            return self.after(frames)
        along, across = sin(angle) / self.turn, (1 - cos(angle)) / self.turn
        (x, y), (vx, vy) = self.target, self.velocity
        return x + vx * along - vy * across, y + vy * along + vx * across


def linear(pursuit: Pursuit) -> Point:
    return pursuit.after(LINEAR_FRAMES)


def meeting_time(pursuit: Pursuit) -> float | None:
    """The first moment at which the chaser can be where the target is, if there is one."""
    dx, dy = pursuit.target[0] - pursuit.chaser[0], pursuit.target[1] - pursuit.chaser[1]
    vx, vy = pursuit.velocity
    closing, apart = dx * vx + dy * vy, dx * dx + dy * dy
    discriminant = closing * closing + (pursuit.speed**2 - vx * vx - vy * vy) * apart
    if apart == 0:
        return 0.0
    # This form of the quadratic's root also holds when the two speeds are equal.
    if discriminant < 0 or sqrt(discriminant) <= closing:
        return None
    return apart / (sqrt(discriminant) - closing)


def intercept(pursuit: Pursuit) -> Point:
    """If they can never meet, run for where the target will be once we reach where it is."""
    frames = meeting_time(pursuit)
    if frames is None:
        frames = dist(pursuit.chaser, pursuit.target) / pursuit.speed
    return pursuit.after(min(frames, LONGEST_LEAD))


def ready(pursuit: Pursuit) -> Point:
    return pursuit.after(pursuit.ready_in + pursuit.latency)


def hybrid(pursuit: Pursuit) -> Point:
    """`intercept` from afar and `ready` when close, along a course that may curve."""
    if dist(pursuit.chaser, pursuit.target) <= pursuit.reach + CLOSE:
        return pursuit.after_turning(pursuit.ready_in + pursuit.latency + OVERSHOOT)
    for frames in range(STEP_FRAMES, LONGEST_LEAD, STEP_FRAMES):
        point = pursuit.after_turning(frames + pursuit.latency)
        if dist(pursuit.chaser, point) <= pursuit.speed * frames:
            return point
    return pursuit.after_turning(LONGEST_LEAD + pursuit.latency)


def cut_off(pursuit: Pursuit) -> Point:
    """For a second chaser: further along the target's course than the first is aiming."""
    return hybrid(pursuit._replace(latency=pursuit.latency + OVERSHOOT))


PREDICTORS: Mapping[Predictor, Callable[[Pursuit], Point] | None] = {
    "none": None,
    "linear": linear,
    "intercept": intercept,
    "ready": ready,
    "hybrid": hybrid,
}
