"""Hidden lurkers hold their fire until a crowd is too deep in range to walk out."""

from bot.bwapi.ids import UnitType
from bot.combat.micro.footwork import speed_towards
from bot.combat.micro.scene import Scene
from bot.rules.geometry import TILE
from bot.world.unit import Unit, nearest

SMALLEST_CROWD = 4
WELL_IN = 1.5 * TILE  # inside a lurker's range
CAUGHT = 0.7  # of the crowd
ON_TOP = TILE


def hold_fire(unit: Unit, scene: Scene) -> bool:
    if not (unit.burrowed and scene.skirmish.enemies and scene.once(_is_too_soon)):
        return False
    scene.gate.hold_fire(unit)
    return True


def _is_too_soon(scene: Scene) -> bool:
    lurkers = [unit for unit in scene.pack(UnitType.LURKER).units if unit.burrowed]
    seen = [enemy for enemy in scene.skirmish.enemies if enemy.visible]
    if not lurkers or any(unit.cooldown for unit in (*scene.skirmish.units, *seen)):
        return False
    crowd = [enemy for enemy in seen if enemy.profile.soldier and not enemy.flying]
    first = nearest(crowd, lurkers[0].pos)
    if not first or len(crowd) < SMALLEST_CROWD or any(enemy.detection for enemy in seen):
        return False
    lurker = nearest(lurkers, first.pos) or lurkers[0]
    coming = sum(speed_towards(enemy, lurker.pos) for enemy in crowd) > 0
    caught = sum(lurker.in_range_of(enemy, -WELL_IN) for enemy in crowd)
    return coming and caught < CAUGHT * len(crowd) and lurker.gap_to(first) > ON_TOP
