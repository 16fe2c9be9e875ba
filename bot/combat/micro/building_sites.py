"""Soldiers wait where the sunkens stand, which is also where the next one has to go."""

from math import dist

from bot.bwapi.ids import UnitType
from bot.combat.micro.scene import Scene
from bot.rules.geometry import TILE, Point, towards
from bot.world.unit import Unit

POSTED = 8 * TILE  # a soldier that is bound for further away will soon be past
WAITING_RING = 3 * TILE  # one that is so near stays where it is, or it would walk back on
ROOM = 12
FIGHT_MARGIN = 3 * TILE


def make_room(unit: Unit, scene: Scene) -> bool:
    for middle, half_width in scene.field.landings:
        clear = half_width + unit.profile.radius + ROOM
        outside = _square_distance(unit.pos, middle) - clear
        posted = dist(scene.skirmish.waypoint, middle) < POSTED
        if outside > WAITING_RING or not posted or _is_busy(unit, scene):
            continue
        if outside > 0 and unit.type == UnitType.LURKER:
            continue  # it may dig in where it is
        if outside > 0:
            scene.gate.stop(unit)
        elif unit.burrowed:
            scene.gate.unburrow(unit)
        else:
            scene.gate.move(unit, _way_off(unit, scene, middle, 2 * clear), urgent=True)
        return True
    return False


def _is_busy(unit: Unit, scene: Scene) -> bool:
    target = scene.target(unit)
    in_reach = target and unit.in_range_of(target, FIGHT_MARGIN)
    return bool(in_reach or scene.threat(unit, FIGHT_MARGIN))


def _square_distance(point: Point, middle: Point) -> float:
    return max(abs(point[0] - middle[0]), abs(point[1] - middle[1]))


def _way_off(unit: Unit, scene: Scene, middle: Point, pixels: float) -> Point:
    """Straight out, or else towards the hatchery."""
    spot = towards(middle, unit.pos, pixels)
    open_ground = spot != middle and scene.world.terrain.clear_line(middle, spot)
    return spot if open_ground else scene.world.territory.front.center
