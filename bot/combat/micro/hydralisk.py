"""Hydralisks step back between shots from what they outrange."""

from bot.combat.micro.common import advance, clear_the_way, dodge_storm, engage, retreat
from bot.combat.micro.scene import Scene
from bot.rules.geometry import TILE, towards
from bot.world.unit import Unit

KITE_MARGIN = 2 * TILE
KITE_STEP = 3 * TILE
TURN_FRAMES = 4


def kite(unit: Unit, scene: Scene) -> bool:
    threat = scene.threat(unit, KITE_MARGIN)
    if not threat or unit.cooldown <= scene.world.latency + TURN_FRAMES:
        return False
    if threat.profile.reach + TILE >= unit.profile.reach or threat.order_target != unit.id:
        return False
    scene.gate.move(unit, towards(unit.pos, threat.pos, -KITE_STEP), urgent=True)
    return True


BEHAVIOURS = (dodge_storm, retreat, kite, engage, clear_the_way, advance)
