"""Getting away from spells, and from enemies that cannot be hit back."""

from math import dist

from bot.combat.micro import footwork
from bot.combat.micro.scene import Scene
from bot.combat.squad import Stance
from bot.rules.geometry import TILE, towards
from bot.world.unit import Unit

STORM_RADIUS = 3 * TILE
GLOW_RADIUS = 2.5 * TILE
UNSEEN_MARGIN = 2 * TILE


def dodge(unit: Unit, scene: Scene) -> bool:
    """Step out of a storm or away from an irradiated neighbour; if irradiated, leave the rest."""
    field = scene.field
    for storm in field.storms:
        if dist(unit.pos, storm) < STORM_RADIUS:
            way = unit.pos if unit.pos != storm else scene.skirmish.waypoint
            scene.gate.move(unit, towards(storm, way, 2 * STORM_RADIUS), urgent=True)
            return True
    for victim in field.irradiated:
        if victim is unit:
            return _leave_the_others(unit, scene)
        if dist(unit.pos, victim.pos) < GLOW_RADIUS and unit not in field.irradiated:
            scene.gate.move(unit, towards(unit.pos, victim.pos, -2 * GLOW_RADIUS), urgent=True)
            return True
    return False


def avoid_the_unseen(unit: Unit, scene: Scene) -> bool:
    """Keep out of the reach of dark templar and lurkers, until a detector comes."""
    if scene.squad.stance is Stance.RUN:
        return False
    for enemy in scene.field.unseen:
        if enemy.in_range_of(unit, UNSEEN_MARGIN):
            footwork.step_back(unit, scene, enemy.pos)
            return True
    return False


def _leave_the_others(unit: Unit, scene: Scene) -> bool:
    """It will die anyway, so it takes the glow to the enemy."""
    if target := scene.target(unit):
        if unit.cooldown or not unit.in_range_of(target):
            scene.gate.move(unit, target.pos, urgent=True)
        else:
            scene.gate.attack(unit, target)
    else:
        scene.gate.stop(unit)
    return True
