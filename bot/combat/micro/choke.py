"""A squad that guards a choke waits behind it, and lets the enemy come through a few at a time."""

from collections import Counter
from math import dist

from bot.bwapi.ids import Order, UnitType
from bot.combat.micro.common import advance
from bot.combat.micro.line import RADII, Line
from bot.combat.micro.scene import Scene
from bot.combat.squad import LEASH, Stance
from bot.rules.geometry import TILE, Point
from bot.world.unit import Unit

IN_PLACE = 20
NEAR_ENOUGH = 50  # for one that has come to a halt
THROUGH = 2 * TILE


def hold_choke(unit: Unit, scene: Scene) -> bool:
    if not scene.once(_line) or scene.once(_is_contested):
        return False
    target = scene.target(unit)
    if target and unit.in_range_of(target):
        return False
    if unit.type not in RADII:
        return bool(target and target.profile.soldier) and advance(unit, scene)
    if not (place := place_in_line(unit, scene)) or (target and not target.profile.soldier):
        return False
    if not is_in_place(unit, scene, place):
        scene.gate.move(unit, place)
    elif unit.type == UnitType.LURKER:
        scene.gate.burrow(unit)
    else:
        scene.gate.stop(unit)
    return True


def place_in_line(unit: Unit, scene: Scene) -> Point | None:
    line = scene.once(_line) if dist(unit.pos, scene.squad.goal) < LEASH else None
    return line.place(unit, scene.once(_head_count)[unit.type]) if line else None


def is_in_place(unit: Unit, scene: Scene, place: Point) -> bool:
    settled = not unit.moving and (unit.order != Order.MOVE or scene.gate.stuck.is_held_up(unit))
    return dist(unit.pos, place) <= (NEAR_ENOUGH if settled else IN_PLACE)


def _line(scene: Scene) -> Line | None:
    squad, skirmish, field = scene.squad, scene.skirmish, scene.field
    # A defence with no enemy in sight has been sent to look for one.
    holding = squad.stance is Stance.HOLD or (squad.stance is Stance.DEFEND and skirmish.enemies)
    if not holding or skirmish.in_the_way:
        return None
    return field.lines.at(squad.goal, field.enemy_home)


def _head_count(scene: Scene) -> Counter[int]:
    return Counter(unit.type for unit in scene.squad.units)


def _is_contested(scene: Scene) -> bool:
    """Whether an enemy is through, or is firing from where it is."""
    line = scene.once(_line)
    return line is not None and any(
        enemy.cooldown or line.depth(enemy.pos) > THROUGH
        for enemy in scene.skirmish.enemies
        if enemy.visible and enemy.profile.armed
    )
