"""Hydralisks kite what they outrange, and rotate the hurt out of the line."""

from bot.bwapi.ids import Order
from bot.combat.micro import footwork
from bot.combat.micro.common import advance, clear_the_way, close_in, engage, retreat
from bot.combat.micro.forming import form_up
from bot.combat.micro.hazards import avoid_the_unseen, spread_irradiate
from bot.combat.micro.scene import Scene
from bot.combat.micro.sniping import snipe
from bot.combat.micro.swarm import stay_covered, take_cover, wait_for_the_defiler
from bot.rules.geometry import TILE
from bot.world.unit import Unit

PARTING_MARGIN = 6 * TILE
FATAL_VOLLEYS = 2
SWITCH_LIFE = 0.5


def parting_shot(unit: Unit, scene: Scene) -> bool:
    """In flight from something slower and shorter-ranged, a shot costs nothing."""
    if not scene.skirmish.fleeing or unit.cooldown > scene.world.latency:
        return False
    threat = scene.threat(unit, PARTING_MARGIN)
    if not threat or threat.profile.speed >= unit.profile.speed or not threat.can_be_attacked:
        return False
    if not unit.in_range_of(threat, TILE) or threat.in_range_of(unit, footwork.CLOSE_CALL):
        return False
    scene.gate.attack(unit, threat)
    return True


def rotate(unit: Unit, scene: Scene) -> bool:
    return footwork.pull_back(unit, scene, FATAL_VOLLEYS)


def kite(unit: Unit, scene: Scene) -> bool:
    threat = scene.threat(unit, footwork.CLOSE_CALL)
    if not threat or threat.profile.speed > unit.profile.speed:
        return False
    return footwork.keep_range(unit, scene)


def keep_firing(unit: Unit, scene: Scene) -> bool:
    """Turning to a new target loses a shot, which only a much easier kill repays."""
    target = scene.world.units.get(unit.order_target) if unit.order == Order.ATTACK_UNIT else None
    if not (target and target.can_be_attacked and target.profile.armed):
        return False
    if not unit.in_range_of(target) or (scene.targets and scene.targets.would_miss(unit, target)):
        return False
    best = scene.target(unit)
    return not best or best.hp + best.shields > SWITCH_LIFE * (target.hp + target.shields)


BEHAVIOURS = (
    spread_irradiate,
    snipe,
    parting_shot,
    retreat,
    avoid_the_unseen,
    wait_for_the_defiler,
    take_cover,
    stay_covered,
    rotate,
    kite,
    keep_firing,
    form_up,
    close_in,
    engage,
    clear_the_way,
    advance,
)
