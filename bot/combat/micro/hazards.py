"""Enemies that cannot be hit back, and fighting on when irradiated. The gate dodges spells."""

from bot.combat.micro import footwork
from bot.combat.micro.scene import Scene
from bot.world.unit import Unit


def avoid_the_unseen(unit: Unit, scene: Scene) -> bool:
    """Keep out of the reach of dark templar and lurkers, until a detector comes."""
    for enemy in scene.field.unseen:
        if enemy.in_range_of(unit, footwork.CLOSE_CALL):
            footwork.step_back(unit, scene, enemy.pos)
            return True
    return False


def spread_irradiate(unit: Unit, scene: Scene) -> bool:
    """It will die anyway, so it takes the glow to the enemy."""
    if unit not in scene.world.hazards.irradiated:
        return False
    if target := scene.target(unit):
        if unit.cooldown or not unit.in_range_of(target):
            scene.gate.move(unit, target.pos, urgent=True)
        else:
            scene.gate.attack(unit, target)
    else:
        scene.gate.stop(unit)
    return True
