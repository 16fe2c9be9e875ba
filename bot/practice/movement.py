"""Walking and flying."""

from math import atan2, hypot, sqrt, tau

from bot.practice.state import State
from bot.practice.units import Unit
from bot.rules.damage import top_speed
from bot.rules.geometry import Point

# Pixels a frame, each frame. Workers hover; other ground units reach full speed at once.
_ACCELERATION = 67 / 256
_FOLLOW_SLACK = 16


def set_course(state: State, unit: Unit, goal: Point) -> None:
    navigator = state.navigator
    goal = navigator.on_map(goal)
    if unit.spec.flyer:
        unit.destination = unit.waypoint = goal
    else:
        unit.destination = navigator.reachable(unit.position, goal)
        unit.waypoint = navigator.waypoint(unit.position, unit.destination)


def advance(state: State, unit: Unit, brake: bool = True) -> bool:
    """Move one frame along the course. True on arrival, which leaves the unit standing."""
    assert unit.destination is not None
    x, y = unit.position
    dx, dy = unit.waypoint[0] - x, unit.waypoint[1] - y
    left = hypot(dx, dy)
    last_leg = unit.waypoint == unit.destination
    spec = unit.spec
    speed = top_speed(spec, unit.side.levels)
    if spec.worker or spec.flyer:
        speed = min(speed, unit.speed + _ACCELERATION)
        if last_leg and brake:
            speed = min(speed, sqrt(2 * _ACCELERATION * left))
    unit.speed = speed
    if left > speed:
        vx, vy = unit.velocity = dx * speed / left, dy * speed / left
        unit.position = x + vx, y + vy
        unit.angle = atan2(vy, vx) % tau
        return False
    unit.position = unit.waypoint
    if last_leg:
        unit.halt()
    else:
        unit.waypoint = state.navigator.waypoint(unit.position, unit.destination)
    return last_leg


def travel(state: State, unit: Unit, goal: Point) -> bool:
    """Move one frame towards a fixed goal. True on arrival."""
    if unit.destination is None:
        set_course(state, unit, goal)
    return advance(state, unit)


def pursue(state: State, unit: Unit, target: Unit) -> None:
    """Move one frame towards a unit, changing course when it has moved away."""
    x, y = target.position
    if unit.destination is None or abs(x - unit.goal[0]) + abs(y - unit.goal[1]) > _FOLLOW_SLACK:
        unit.goal = target.position
        set_course(state, unit, unit.goal)
    advance(state, unit, brake=False)


def beside(unit: Unit, target: Unit) -> Point:
    """The nearest point at which `unit` touches `target`."""
    (x, y), (tx, ty) = unit.position, target.position
    left = tx - target.spec.left - unit.spec.right - 1
    right = tx + target.spec.right + unit.spec.left + 1
    top = ty - target.spec.up - unit.spec.down - 1
    bottom = ty + target.spec.down + unit.spec.up + 1
    return min(max(x, left), right), min(max(y, top), bottom)


def move(state: State, unit: Unit) -> None:
    if travel(state, unit, unit.goal):
        unit.rest()


def follow(state: State, unit: Unit) -> None:
    target = unit.target
    if target is None or not target.alive or (target.side is not unit.side and not target.seen):
        unit.rest()
    else:
        pursue(state, unit, target)
