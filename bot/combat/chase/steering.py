"""Running flat out. The game's long paths bend and stall at waypoints; a short hop is direct."""

from collections.abc import Sequence
from math import atan2, copysign, dist, remainder, tau

from bot.rules.geometry import TILE, Point, ahead_and_aside, bearing, step_on, tile_of, towards
from bot.world.unit import Unit
from bot.world.world import World

HOP = 72  # by the time the order lands, within the 64 pixels that the game walks straight
FURTHEST_STEERED = 12 * TILE
SMOOTH_TURN = 0.7  # radians; from 45 degrees, a unit stops to turn
SHARP_TURN = 1.0  # past this, stopping is quicker
ELBOW_ROOM = 22
LOOKOUT = 56


def hop(
    world: World, unit: Unit, aim: Point, last_hop: Point | None, mates: Sequence[Unit]
) -> Point:
    """The next point on the way to an aim. With an obstacle ahead, the game finds the way."""
    heading = bearing(unit.pos, aim)
    heading += _swerve(unit, heading, mates)
    if last_hop and unit.moving:
        before = bearing(unit.pos, last_hop)
        turn = remainder(heading - before, tau)
        if SMOOTH_TURN < abs(turn) < SHARP_TURN:
            heading = before + copysign(SMOOTH_TURN, turn)
    point = step_on(unit.pos, heading, HOP)
    if dist(unit.pos, aim) > FURTHEST_STEERED or not world.terrain.clear_line(unit.pos, point):
        return aim
    probes = point, towards(unit.pos, point, HOP / 2)
    return aim if any(world.game.occupied[tile_of(probe)] for probe in probes) else point


def _swerve(unit: Unit, heading: float, mates: Sequence[Unit]) -> float:
    """The turn that passes another chaser, which will stop dead when it bites."""
    for mate in mates:
        ahead, aside = ahead_and_aside(unit.pos, heading, mate.pos)
        if 0 < ahead < LOOKOUT and abs(aside) < ELBOW_ROOM:
            return atan2(aside - copysign(ELBOW_ROOM, aside), ahead + 2 * unit.profile.radius)
    return 0.0
