"""Hydralisks go in abreast: all can fire at once, and a shell hits only one."""

from collections.abc import Sequence
from math import dist, remainder, tau

from bot.bwapi.ids import Order, UnitType
from bot.combat.micro.common import worthwhile_target
from bot.combat.micro.footwork import speed_towards
from bot.combat.micro.scene import Scene
from bot.rules.geometry import TILE, Point, bearing, centroid, step_on, towards
from bot.world.unit import Unit, nearest

SMALLEST_ARC = 4
SPACING = 40
WIDEST = 1.0  # radians, to either side
DEPTH = 2 * TILE  # of the enemy's formation, behind its nearest unit
FORM_FROM = 8 * TILE  # short of an enemy's range
STAND_OFF = 1.5 * TILE
GIVE_GROUND = 2 * TILE  # the arc is this much further from an enemy that is coming
IN_PLACE = 1.5 * TILE
FORMED = 0.75  # of the hydralisks
ALMOST_IN_RANGE = TILE
LONG_RANGE = 8 * TILE


def form_arc(unit: Unit, scene: Scene) -> bool:
    target = worthwhile_target(unit, scene)
    if not target or not target.profile.armed or unit.in_range_of(target, ALMOST_IN_RANGE):
        return False
    place = scene.once(_arc).get(unit)
    if not place or not scene.world.terrain.clear_line(unit.pos, place):
        return False
    scene.gate.move(unit, place)
    return True


def _arc(scene: Scene) -> dict[Unit, Point]:
    units, center = scene.pack(UnitType.HYDRALISK)
    if len(units) < SMALLEST_ARC or not scene.targets:
        return {}
    joined = scene.targets.joined
    if joined and not scene.world.units.theirs(UnitType.SIEGED_TANK):
        return {}  # only a long walk under fire is still worth making in order
    first = nearest(filter(None, (scene.threat(unit, FORM_FROM) for unit in units)), center)
    if not first or first.flying or first.order == Order.MOVE or first.type == UnitType.SPIDER_MINE:
        return {}
    focus, reach = towards(first.pos, center, -DEPTH), units[0].profile.reach
    if not joined and all(map(scene.field.may_wait_for, units)):
        radius = DEPTH + first.profile.radius + max(first.profile.reach, reach) + STAND_OFF
        if speed_towards(first, center) > 0:
            radius = min(dist(center, focus), radius + GIVE_GROUND)
        places = _places(units, focus, radius)
        if sum(dist(u.pos, at) < IN_PLACE for u, at in places.items()) < FORMED * len(units):
            return places
        scene.field.stop_waiting_for(units[0])
    return _places(units, focus, DEPTH + reach) if first.profile.reach > LONG_RANGE else {}


def _places(units: Sequence[Unit], focus: Point, radius: float) -> dict[Unit, Point]:
    """In the order in which the units stand, so that no paths cross. The rest go in ranks."""
    heading = bearing(focus, centroid([unit.pos for unit in units]))
    waiting, places = sorted(units, key=lambda unit: dist(unit.pos, focus)), {}
    while waiting:
        abreast = int(2 * WIDEST * radius / SPACING) + 1
        rank, waiting = waiting[:abreast], waiting[abreast:]
        rank.sort(key=lambda unit: remainder(bearing(focus, unit.pos) - heading, tau))
        for file, unit in enumerate(rank):
            turn = (file - (len(rank) - 1) / 2) * SPACING / radius
            places[unit] = step_on(focus, heading + turn, radius)
        radius += SPACING
    return places
