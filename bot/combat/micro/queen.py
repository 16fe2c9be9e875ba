"""Queens spawn broodlings in what is dear, ensnare crowds, and parasite with energy to spare."""

from bot.bwapi.ids import Tech, UnitType
from bot.combat.micro import casting
from bot.combat.micro.common import advance, retreat
from bot.combat.micro.hazards import spread_irradiate
from bot.combat.micro.scene import Scene
from bot.rules.geometry import TILE
from bot.world.unit import Unit

BROODLING_WORTH = 200
ENSNARE_RADIUS = 2 * TILE
ENSNARE_WORTH = 500
PARASITE_WORTH = 300
PARASITE_ENERGY = 140  # the others come first
SAME_UNIT = TILE
_IMMUNE_TO_BROODLINGS = (UnitType.ARCHON, UnitType.DARK_ARCHON)


def _dearest(unit: Unit, scene: Scene, tech: Tech, worth: float) -> list[Unit]:
    """Soldiers worth so much that no other queen has picked, the dearest first."""
    options = [
        enemy
        for enemy in casting.in_reach(unit, scene)
        if not enemy.spec.building
        and enemy.profile.value >= worth
        and enemy.can_be_attacked
        and not scene.field.is_covered(tech, enemy.pos, SAME_UNIT)
    ]
    return sorted(options, key=lambda enemy: -enemy.profile.value * enemy.health)


def broodling(unit: Unit, scene: Scene) -> bool:
    if casting.can_cast(unit, scene, Tech.SPAWN_BROODLINGS):
        for enemy in _dearest(unit, scene, Tech.SPAWN_BROODLINGS, BROODLING_WORTH):
            if not (enemy.flying or enemy.spec.robotic or enemy.type in _IMMUNE_TO_BROODLINGS):
                return casting.cast(unit, scene, Tech.SPAWN_BROODLINGS, enemy)
    return False


def ensnare(unit: Unit, scene: Scene) -> bool:
    if not casting.can_cast(unit, scene, Tech.ENSNARE):
        return False
    victims = [
        (enemy, enemy.profile.value)
        for enemy in casting.in_reach(unit, scene)
        if enemy.profile.soldier
        and enemy.profile.speed
        and not enemy.ensnared
        and not scene.field.is_covered(Tech.ENSNARE, enemy.pos, 2 * ENSNARE_RADIUS)
    ]
    spot, worth = casting.best_spot(victims, ENSNARE_RADIUS)
    return worth >= ENSNARE_WORTH and casting.cast(unit, scene, Tech.ENSNARE, spot)


def parasite(unit: Unit, scene: Scene) -> bool:
    if unit.energy >= PARASITE_ENERGY:
        for enemy in _dearest(unit, scene, Tech.PARASITE, PARASITE_WORTH):
            if not enemy.parasited:
                return casting.cast(unit, scene, Tech.PARASITE, enemy)
    return False


BEHAVIOURS = (
    spread_irradiate,
    casting.finish_casting,
    broodling,
    ensnare,
    parasite,
    retreat,
    casting.hang_back,
    advance,
)
