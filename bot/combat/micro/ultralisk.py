"""Ultralisks lead, so that the first volleys fall on their armour."""

from math import dist

from bot.bwapi.ids import UnitType
from bot.combat.micro.common import advance, clear_the_way, close_in, engage, retreat
from bot.combat.micro.scene import Scene
from bot.combat.micro.walls import breach
from bot.rules.geometry import TILE, towards
from bot.rules.profile import MELEE_RANGE
from bot.world.unit import Unit, nearest

WAIT_MARGIN = 6 * TILE
COMMITTED = 2 * TILE
ESCORT_RADIUS = 8 * TILE


def let_lead(unit: Unit, scene: Scene) -> bool:
    """For lighter units: stay out of a standing enemy's fire until an ultralisk is in it."""
    if not scene.world.units.mine(UnitType.ULTRALISK):
        return False
    threat = scene.threat(unit, WAIT_MARGIN)
    if not threat or threat.moving or threat.profile.reach <= MELEE_RANGE:
        return False
    if unit.in_range_of(threat, COMMITTED):
        return False
    leader = nearest(scene.pack(UnitType.ULTRALISK).units, threat.pos)
    if not leader or threat.in_range_of(leader) or dist(leader.pos, unit.pos) > ESCORT_RADIUS:
        return False
    if dist(leader.pos, threat.pos) < dist(unit.pos, threat.pos):
        return False
    scene.gate.move(unit, towards(leader.pos, threat.pos, -TILE))
    return True


# It does not dodge: a storm costs it less than the turn would.
BEHAVIOURS = (retreat, breach, close_in, engage, clear_the_way, advance)
