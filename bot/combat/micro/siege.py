"""A squad that waits at its post does not wait within range of a sieged tank."""

from math import dist

from bot.bwapi.ids import UnitType
from bot.combat.micro import footwork
from bot.combat.micro.common import LEASH, worthwhile_target
from bot.combat.micro.scene import Scene
from bot.combat.squad import Stance
from bot.rules.geometry import TILE
from bot.world.unit import Unit

CLEAR = TILE  # beyond its range
EDGE = 3 * TILE  # from here a unit goes no nearer


def besieger(unit: Unit, scene: Scene, margin: float) -> Unit | None:
    squad = scene.squad
    tank = scene.threat(unit, margin) if squad.stance is Stance.HOLD else None
    if not tank or tank.type != UnitType.SIEGED_TANK:
        return None
    return tank if dist(unit.pos, squad.goal) < LEASH[Stance.HOLD] else None


def keep_out_of_range(unit: Unit, scene: Scene) -> bool:
    tank = besieger(unit, scene, EDGE)
    if not tank or (unit.profile.armed and worthwhile_target(unit, scene)):
        return False
    if tank.in_range_of(unit, CLEAR):
        footwork.step_back(unit, scene, tank.pos)
    elif unit.type == UnitType.LURKER:
        scene.gate.burrow(unit)
    else:
        scene.gate.stop(unit)
    return True
