"""Lurkers burrow at range, and come up only when there is nothing left to hit."""

from math import dist

from bot.combat.micro.common import advance, retreat, worthwhile_target
from bot.combat.micro.scene import Scene
from bot.combat.squad import Stance
from bot.rules.geometry import TILE
from bot.world.unit import Unit

BURROW_MARGIN = -TILE / 2
STAY_MARGIN = 2 * TILE
AT_POST = 4 * TILE


def strike(unit: Unit, scene: Scene) -> bool:
    if not unit.burrowed:
        return False
    target = scene.target(unit)
    if target and unit.in_range_of(target):
        scene.chase.catch_and_attack(unit, target)
        return True
    if not (target and target.moving and unit.in_range_of(target, STAY_MARGIN)) and not _posted(
        unit, scene
    ):
        scene.gate.unburrow(unit)
    return True


def dig_in(unit: Unit, scene: Scene) -> bool:
    target = worthwhile_target(unit, scene)
    margin = (
        STAY_MARGIN if target and target.order_target != -1 and target.moving else BURROW_MARGIN
    )
    if (target and unit.in_range_of(target, margin)) or _posted(unit, scene):
        scene.gate.burrow(unit)
    elif target:
        scene.gate.move(unit, target.pos)
    else:
        return False
    return True


def _posted(unit: Unit, scene: Scene) -> bool:
    return scene.squad.stance is Stance.HOLD and dist(unit.pos, scene.squad.goal) < AT_POST


BEHAVIOURS = (strike, retreat, dig_in, advance)
