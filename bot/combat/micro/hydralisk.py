"""Hydralisks kite what they outrange, and rotate the hurt out of the line."""

from bot.combat.micro import footwork
from bot.combat.micro.common import LEASH, advance, clear_the_way, engage, retreat
from bot.combat.micro.hazards import dodge
from bot.combat.micro.scene import Scene
from bot.rules.geometry import TILE
from bot.rules.profile import MELEE_RANGE
from bot.world.unit import Unit

KITE_MARGIN = 2 * TILE
EVADE_MARGIN = TILE
FATAL_VOLLEYS = 3
HURT_MARGIN = TILE / 2
PRESS_GAP = 3 * TILE
PRESS_COOLDOWN = 7
SPEED_EDGE = 1.0


def rotate(unit: Unit, scene: Scene) -> bool:
    return footwork.pull_back(unit, scene, FATAL_VOLLEYS, HURT_MARGIN)


def evade(unit: Unit, scene: Scene) -> bool:
    """The one that a slower melee unit is after just runs, and the others shoot."""
    if len(scene.skirmish.units) < footwork.SMALLEST_ROTATION:
        return False
    for enemy in scene.attackers(unit):
        slower = enemy.profile.speed * SPEED_EDGE < unit.profile.speed
        if slower and enemy.profile.reach <= MELEE_RANGE and enemy.in_range_of(unit, EVADE_MARGIN):
            footwork.step_back(unit, scene, enemy.pos)
            return True
    return False


def kite(unit: Unit, scene: Scene) -> bool:
    threat = scene.threat(unit, KITE_MARGIN)
    if not threat or threat.profile.speed * SPEED_EDGE > unit.profile.speed:
        return False
    return footwork.keep_range(unit, scene, KITE_MARGIN)


def press(unit: Unit, scene: Scene) -> bool:
    """Against a longer range, step in between shots, to bring those behind into range."""
    if unit.cooldown < PRESS_COOLDOWN or scene.squad.stance in LEASH:
        return False
    threat, target = scene.threat(unit, KITE_MARGIN), scene.target(unit)
    if not (threat and target) or threat.profile.reach < unit.profile.reach:
        return False
    if unit.gap_to(target) < PRESS_GAP:
        return False
    scene.gate.move(unit, target.pos, urgent=True)
    return True


BEHAVIOURS = (dodge, retreat, rotate, evade, kite, press, engage, clear_the_way, advance)
