"""Defilers swarm where our claws meet their guns, plague crowds, and eat zerglings for energy."""

from math import dist

from bot.bwapi.ids import Order, Tech, UnitType
from bot.combat.micro import casting
from bot.combat.micro.common import advance, retreat
from bot.combat.micro.hazards import avoid_the_unseen
from bot.combat.micro.scene import Scene
from bot.combat.squad import COLUMN_RADIUS
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE, towards
from bot.world.unit import Unit, nearest, within, worth

SWARM_RADIUS = 2.5 * TILE
SWARM_FRAMES = 30 * SECOND
SWARM_WORTH = 200  # of the guns that it silences
SWARM_SHIFT = TILE  # towards our side, to cover the way in
CLAW_SHARE = 0.3
PLAGUE_RADIUS = 2 * TILE
PLAGUE_DAMAGE = 295
PLAGUE_WORTH = 400
HUNGRY = 150  # energy
HUNGRY_IN_A_FIGHT = 100
MEAL_RADIUS = 10 * TILE


def _fights_under_swarm(unit: Unit) -> bool:
    attack = unit.profile.ground
    return attack is not None and not attack.stopped_by_swarm


def swarm(unit: Unit, scene: Scene) -> bool:
    if not casting.can_cast(unit, scene, Tech.DARK_SWARM):
        return False
    ours = [other for other in scene.skirmish.units if other.profile.ground]
    claws = list(filter(_fights_under_swarm, ours))
    if worth(claws) < CLAW_SHARE * worth(ours):
        return False  # it would shelter the enemy from most of our army
    guns = [
        (enemy, enemy.profile.value)
        for enemy in casting.in_reach(unit, scene)
        if enemy.profile.ground
        and not (_fights_under_swarm(enemy) or enemy.spec.worker)
        and not scene.field.is_covered(Tech.DARK_SWARM, enemy.pos, SWARM_RADIUS)
    ]
    spot, value = casting.best_spot(guns, SWARM_RADIUS)
    claw = nearest(claws, spot)
    if value < SWARM_WORTH or not claw or dist(claw.pos, spot) > COLUMN_RADIUS:
        return False
    spot = claw.pos if claw.burrowed else towards(spot, claw.pos, SWARM_SHIFT)
    if scene.field.is_covered(Tech.DARK_SWARM, spot, SWARM_RADIUS):
        return False
    return casting.cast(unit, scene, Tech.DARK_SWARM, spot, SWARM_FRAMES)


def plague(unit: Unit, scene: Scene) -> bool:
    if not casting.can_cast(unit, scene, Tech.PLAGUE):
        return False
    victims = [
        (enemy, _plagued_worth(enemy))
        for enemy in casting.in_reach(unit, scene)
        if (enemy.profile.soldier or enemy.profile.armed)
        and not enemy.plagued
        and not scene.field.is_covered(Tech.PLAGUE, enemy.pos, PLAGUE_RADIUS)
    ]
    spot, value = casting.best_spot(victims, PLAGUE_RADIUS)
    ours = (u for u in scene.skirmish.units if dist(u.pos, spot) < PLAGUE_RADIUS)
    if value - sum(map(_plagued_worth, ours)) < PLAGUE_WORTH:
        return False
    return casting.cast(unit, scene, Tech.PLAGUE, spot)


def _plagued_worth(unit: Unit) -> float:
    return unit.profile.value * min(unit.hp, PLAGUE_DAMAGE) / (unit.spec.hp + unit.spec.shields)


def consume(unit: Unit, scene: Scene) -> bool:
    fighting = bool(scene.skirmish.enemies)
    full = HUNGRY_IN_A_FIGHT if fighting else HUNGRY
    if unit.energy >= full or not casting.can_cast(unit, scene, Tech.CONSUME):
        return False
    radius = MEAL_RADIUS / 2 if fighting else MEAL_RADIUS
    near = within(scene.world.units.mine(UnitType.ZERGLING), unit.pos, radius)
    zerglings = [zergling for zergling in near if not zergling.burrowed]
    if any(_is_eating(unit, zergling) for zergling in zerglings):
        return True
    if meal := nearest(zerglings, unit.pos):
        scene.gate.cast(unit, Tech.CONSUME, meal)
    return meal is not None


def be_eaten(unit: Unit, scene: Scene) -> bool:
    """For a zergling, which a defiler is too slow to catch."""
    for defiler in scene.world.units.mine(UnitType.DEFILER):
        if _is_eating(defiler, unit) and not unit.burrowed:
            scene.gate.move(unit, defiler.pos, urgent=True)
            return True
    return False


def _is_eating(defiler: Unit, meal: Unit) -> bool:
    return defiler.order == Order.CAST_CONSUME and defiler.order_target == meal.id


BEHAVIOURS = (
    casting.finish_casting,
    swarm,
    plague,
    retreat,
    avoid_the_unseen,
    consume,
    casting.hang_back,
    advance,
)
