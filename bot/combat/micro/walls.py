"""Melee units that a wall-in keeps from their target attack the wall."""

from math import dist

from bot.combat.micro.scene import Scene
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE
from bot.world.unit import Unit

WALL_GAP = 1.5 * TILE
BREACH_FRAMES = 8 * SECOND  # after this the way is tried again


def breach(unit: Unit, scene: Scene) -> bool:
    target, breaching = scene.target(unit), scene.field.breaching
    if not target or (unit.in_range_of(target) and not target.spec.building):
        return False
    if unit not in breaching and scene.chase.is_stalled(unit):
        apart = dist(unit.pos, target.pos)
        walls = [
            enemy
            for enemy in scene.skirmish.enemies
            if enemy.spec.building
            and dist(enemy.pos, target.pos) < apart
            and unit.in_range_of(enemy, WALL_GAP)
        ]
        if walls:
            weakest = min(walls, key=lambda wall: wall.hp + wall.shields)
            breaching[unit] = weakest, scene.world.frame + BREACH_FRAMES
    if unit not in breaching:
        return False
    wall = breaching[unit][0]
    if not wall.visible or wall.flying:
        breaching.clear()  # the way is open for everyone
        return False
    scene.gate.attack(unit, wall)
    return True
