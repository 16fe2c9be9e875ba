"""Getting a crowd to one place without a jam: each unit makes for a spot of its own."""

from math import dist, sqrt, tau

from bot.combat.micro.scene import Scene
from bot.combat.squad import AT_POST, crowd_radius
from bot.control.stuck import TRAVELLING
from bot.rules.geometry import TILE, Point, step_on, tile_of
from bot.world.unit import Unit
from bot.world.world import World

APPROACH = 8 * TILE  # from the crowd's edge
PASSAGE = 40  # this near a wall or a choke, a unit at rest may be in the way
TRIES = 5
_SCATTER = 0.7548776662, 0.5698402910  # multiples of these fill a square evenly


def place_in_crowd(unit: Unit, scene: Scene, point: Point, *, exact: bool = False) -> Point | None:
    """Where a unit bound for a point should go, or None if it is near enough.

    One that has come to a halt anywhere in the crowd stays there, or with `exact`, near its spot.
    """
    apart = dist(unit.pos, point)
    if unit.flying:
        return point if exact or apart > AT_POST else None
    radius = crowd_radius(len(scene.squad.units))
    if apart > radius + APPROACH:
        return point
    terrain = scene.world.terrain
    spot = _own_spot(unit, scene.world, point, radius) if exact else None
    there = dist(unit.pos, spot) <= AT_POST if spot else apart <= radius + AT_POST
    if (
        there
        and (unit.order not in TRAVELLING or scene.gate.stuck.is_held_up(unit))
        and terrain.room_to_stand(unit.pos) > PASSAGE
        and terrain.clear_line(unit.pos, point)
    ):
        return None
    return spot or _own_spot(unit, scene.world, point, radius)


def _own_spot(unit: Unit, world: World, point: Point, radius: float) -> Point:
    """The first of a few, fixed by the unit's number, that is open ground."""
    for number in range(TRIES * unit.id, TRIES * (unit.id + 1)):
        angle, out = tau * number * _SCATTER[0], radius * sqrt(number * _SCATTER[1] % 1)
        spot = world.terrain.last_clear_point(point, step_on(point, angle, out))
        if world.terrain.room_to_stand(spot) > PASSAGE and not world.game.occupied[tile_of(spot)]:
            break
    return spot
