"""How the army works with a defiler: it waits for the swarm, and fights from under it."""

from math import dist

from bot.bwapi.ids import Order, Tech, UnitType
from bot.combat.micro import casting
from bot.combat.micro.crowd import PASSAGE
from bot.combat.micro.scene import Scene
from bot.combat.squad import Stance
from bot.rules.geometry import TILE
from bot.rules.profile import MELEE_RANGE
from bot.world.unit import Unit, nearest

WAIT_MARGIN = 7 * TILE  # beyond an enemy's range
LEAD_ALLOWED = 3 * TILE
FURTHEST = 16 * TILE  # a defiler that is further behind is not waited for
COVERED = 2 * TILE  # from the middle of a swarm, which reaches two tiles and a half
COVER_RADIUS = 7 * TILE


def wait_for_the_defiler(unit: Unit, scene: Scene) -> bool:
    """It is the slowest in the army, and a swarm is no use to those that have died without it."""
    if not (scene.world.units.mine(UnitType.DEFILER) and scene.targets):
        return False
    threat = scene.threat(unit, WAIT_MARGIN)
    if not threat or threat.profile.reach <= MELEE_RANGE or scene.targets.joined:
        return False
    defiler = nearest(scene.once(_coming), threat.pos)
    if not defiler or scene.squad.stance is not Stance.ATTACK:
        return False
    lead = dist(defiler.pos, threat.pos) - dist(unit.pos, threat.pos)
    if lead < LEAD_ALLOWED or dist(defiler.pos, unit.pos) > FURTHEST:
        return False
    if not unit.flying and scene.world.terrain.room_to_stand(unit.pos) <= PASSAGE:
        return False
    if not scene.field.may_wait_for(defiler):
        return False
    scene.gate.stop(unit)
    return True


def _coming(scene: Scene) -> list[Unit]:
    return [
        unit
        for unit in scene.squad.units
        if unit.type == UnitType.DEFILER
        and unit.visible
        and unit.order == Order.MOVE
        and casting.can_cast(unit, scene, Tech.DARK_SWARM)
    ]


def _is_a_gun(enemy: Unit) -> bool:
    """Shells count: they fall short, and only their splash gets through."""
    attack = enemy.profile.ground
    return attack is not None and attack.can_miss and not enemy.spec.worker


def take_cover(unit: Unit, scene: Scene) -> bool:
    """Go under a swarm that is a few steps away, if the unit would reach its target from there."""
    swarms = scene.field.swarms
    target = scene.target(unit) if swarms and not unit.under_swarm else None
    if not (target and _is_a_gun(target)):
        return False
    swarm = min(swarms, key=lambda middle: dist(middle, unit.pos))
    if (
        dist(swarm, unit.pos) > COVER_RADIUS
        or dist(swarm, target.pos) > unit.profile.reach + COVERED
    ):
        return False
    scene.gate.move(unit, swarm)
    return True


def stay_covered(unit: Unit, scene: Scene) -> bool:
    """Guns cannot hurt a unit under a swarm, so it does not back away from them."""
    threat = scene.threat(unit, 0) if scene.field.swarms and unit.under_swarm else None
    target = scene.target(unit) if threat and _is_a_gun(threat) else None
    if not (target and unit.in_range_of(target)):
        return False
    scene.chase.catch_and_attack(unit, target)
    return True
