"""Ultralisks lead, so that the first volleys fall on their armour."""

from math import dist

from bot.bwapi.ids import UnitType
from bot.combat.micro.common import advance, bite, clear_the_way, close_in, engage, retreat
from bot.combat.micro.crowd import PASSAGE
from bot.combat.micro.footwork import speed_towards
from bot.combat.micro.scene import Scene
from bot.combat.micro.walls import breach
from bot.rules.geometry import TILE
from bot.rules.profile import MELEE_RANGE
from bot.world.unit import Unit, nearest

WAIT_MARGIN = 6 * TILE
JOINED = TILE
ESCORT_RADIUS = 8 * TILE


def let_lead(unit: Unit, scene: Scene) -> bool:
    """For lighter units: wait for an ultralisk to pass, unless the shooting is about to start."""
    if not (scene.world.units.mine(UnitType.ULTRALISK) and scene.targets):
        return False
    threat = scene.threat(unit, WAIT_MARGIN)
    if not threat or threat.flying or threat.profile.reach <= MELEE_RANGE:
        return False
    if scene.targets.ground_margin < JOINED or scene.touching(unit):
        return False
    leader = nearest(scene.pack(UnitType.ULTRALISK).units, threat.pos)
    if not leader or dist(leader.pos, unit.pos) > ESCORT_RADIUS:
        return False
    behind = dist(leader.pos, threat.pos) >= dist(unit.pos, threat.pos)
    if not (behind and speed_towards(leader, threat.pos) > 0):
        return False
    # One that stood in a choke would keep the ultralisk out.
    if scene.world.terrain.room_to_stand(unit.pos) <= PASSAGE:
        return False
    scene.gate.stop(unit)
    return True


# It does not dodge: a storm costs it less than the turn would.
BEHAVIOURS = (retreat, breach, bite, close_in, engage, clear_the_way, advance)
