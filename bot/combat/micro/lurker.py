"""Lurkers burrow at range and apart, and aim along the line that holds the most enemies."""

from math import dist, hypot

from bot.bwapi.ids import Order
from bot.combat.micro.common import advance, retreat, worthwhile_target
from bot.combat.micro.footwork import CLOSE_CALL, DRIFT, speed_towards
from bot.combat.micro.hazards import avoid_the_unseen
from bot.combat.micro.mines import keep_off_mines
from bot.combat.micro.scene import Scene
from bot.combat.micro.swarm import take_cover, wait_for_the_defiler
from bot.combat.squad import AT_POST, Stance, crowd_radius
from bot.rules.geometry import TILE, Point
from bot.rules.profile import LURKER_BURROW_FRAMES
from bot.world.unit import Unit

SPACING = 1.5 * TILE
SPREAD = 2  # a sidestep is this much wider at the far end of the way in
SPINE_WIDTH = 20
SPINE_LENGTH = 212
SPINE_DAMAGE = 20
BUILDING_WORTH = 0.01  # of a hit, against about 1 for a soldier
AIM_FRAMES = 8  # before the weapon is ready


def strike(unit: Unit, scene: Scene) -> bool:
    if not unit.burrowed:
        return unit.order == Order.BURROWING
    if unit.cooldown > AIM_FRAMES:
        return True
    if best := _best_line(unit, scene):
        scene.chase.catch_and_attack(unit, best)
    elif not (_awaits_a_target(unit, scene) or _posted(unit, scene)):
        scene.gate.unburrow(unit)
    return True


def _awaits_a_target(unit: Unit, scene: Scene) -> bool:
    target = scene.target(unit)
    if not target:
        return False
    margin = max(
        CLOSE_CALL * bool(target.profile.speed), 2 * LURKER_BURROW_FRAMES * _approach(target, unit)
    )
    return unit.in_range_of(target, margin)


def _best_line(unit: Unit, scene: Scene) -> Unit | None:
    x, y = unit.pos
    near = [
        (enemy, enemy.pos[0] - x, enemy.pos[1] - y)
        for enemy in scene.skirmish.enemies
        if dist(enemy.pos, unit.pos) < SPINE_LENGTH + enemy.profile.radius
        and not enemy.flying
        and enemy.can_be_attacked
    ]
    victims = [(dx, dy, SPINE_WIDTH + e.profile.radius, _worth_of_a_hit(e)) for e, dx, dy in near]
    best, most = None, 0.0
    for enemy, ax, ay in near:
        length = hypot(ax, ay)
        score = sum(
            worth
            for dx, dy, width, worth in victims
            if abs(dx * ay - dy * ax) < width * length and dx * ax + dy * ay > 0
        )
        if score > most and unit.in_range_of(enemy):
            best, most = enemy, score
    return best


def _worth_of_a_hit(enemy: Unit) -> float:
    if enemy.spec.building and not enemy.profile.armed:
        return BUILDING_WORTH
    return enemy.profile.value / max(enemy.hp + enemy.shields, SPINE_DAMAGE)


def dig_in(unit: Unit, scene: Scene) -> bool:
    target = worthwhile_target(unit, scene)
    if not target:
        if not _posted(unit, scene):
            return False
        if aside := _room(unit, scene):
            scene.gate.move(unit, (unit.pos[0] + aside[0], unit.pos[1] + aside[1]))
        else:
            scene.gate.burrow(unit)
    elif unit.in_range_of(target, LURKER_BURROW_FRAMES * _approach(target, unit) - DRIFT):
        scene.gate.burrow(unit)
    else:
        dx, dy = _room(unit, scene) or (0, 0)
        scene.gate.move(unit, (target.pos[0] + dx * SPREAD, target.pos[1] + dy * SPREAD))
    return True


def _approach(enemy: Unit, unit: Unit) -> float:
    return max(speed_towards(enemy, unit.pos), 0)


def _room(unit: Unit, scene: Scene) -> Point | None:
    """The step that takes a lurker out of splash range of its nearest neighbour."""
    for other in scene.pack(unit.type).units:
        apart = dist(other.pos, unit.pos)
        if 0 < apart < SPACING and (other.burrowed or other.id < unit.id):
            scale = SPACING / apart
            return (unit.pos[0] - other.pos[0]) * scale, (unit.pos[1] - other.pos[1]) * scale
    return None


def lie_in_wait(unit: Unit, scene: Scene) -> bool:
    """While the army waits for the enemy to come, a lurker does so underground."""
    if waiting := scene.skirmish.fleeing and _is_waiting(unit, scene):
        scene.gate.burrow(unit)
    return waiting


def _is_waiting(unit: Unit, scene: Scene) -> bool:
    skirmish = scene.skirmish
    shelled = unit.health < 1 and scene.threat(unit, 0)
    near = dist(unit.pos, skirmish.waypoint) < 2 * AT_POST + crowd_radius(len(skirmish.units))
    return near and scene.squad.post is not None and not (skirmish.gives_way or shelled)


def _posted(unit: Unit, scene: Scene) -> bool:
    if scene.skirmish.fleeing:
        return _is_waiting(unit, scene)
    near = AT_POST + max(AT_POST, crowd_radius(len(scene.squad.units)))
    return scene.squad.stance is Stance.HOLD and dist(unit.pos, scene.squad.goal) <= near


BEHAVIOURS = (
    strike,
    lie_in_wait,
    retreat,
    avoid_the_unseen,
    keep_off_mines,
    wait_for_the_defiler,
    take_cover,
    dig_in,
    advance,
)
