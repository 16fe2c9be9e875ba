"""Mutalisks strike and swing away while their weapon cools."""

from bot.combat.micro.common import advance, dodge_storm, engage, retreat
from bot.combat.micro.scene import Scene
from bot.rules.geometry import TILE, towards
from bot.world.unit import Unit

SWING_MARGIN = TILE
SWING = 5 * TILE
TURN_FRAMES = 5


def swing_away(unit: Unit, scene: Scene) -> bool:
    threat, target = scene.threat(unit, SWING_MARGIN), scene.target(unit)
    if not threat or not target or threat.profile.reach > 4 * TILE + TILE:
        return False
    way_back = max(unit.gap_to(target) - unit.profile.reach, 0) / unit.profile.speed
    if unit.cooldown <= way_back + scene.world.latency + TURN_FRAMES:
        return False
    scene.gate.move(unit, towards(unit.pos, threat.pos, -SWING), urgent=True)
    return True


BEHAVIOURS = (dodge_storm, retreat, swing_away, engage, advance)
