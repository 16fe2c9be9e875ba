"""Cutting losses: cancelling a building, and knowing when the game is over."""

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.world.enemy.beliefs import Belief
from bot.world.territory import HALLS
from bot.world.unit import Unit, within
from bot.world.world import World

DOOMED_HP = 70
ATTACKER_RADIUS = 192
_GROWING_BUILDINGS = (UnitType.HATCHERY, UnitType.CREEP_COLONY, UnitType.SPIRE, UnitType.EXTRACTOR)


def to_cancel(world: World, spare_minerals: int) -> list[Unit]:
    """Buildings whose refund is worth more than they are."""
    growing = [unit for unit in world.units.mine(*_GROWING_BUILDINGS) if not unit.completed]
    doomed = [
        building
        for building in growing
        if building.hp < DOOMED_HP
        and len(within(world.units.visible_enemies, building.pos, ATTACKER_RADIUS)) > 1
        and any(enemy.order_target == building.id for enemy in world.units.visible_enemies)
    ]
    too_greedy = {Belief.EARLY_POOL, Belief.WORKER_RUSH} & set(world.enemy.confirmed)
    if too_greedy and not world.units.mine(UnitType.SPAWNING_POOL) and spare_minerals < 0:
        doomed += [unit for unit in growing if unit.type == UnitType.HATCHERY][:1]
    return doomed if len(world.units.mine(*HALLS)) > 1 else [u for u in doomed if not u.spec.depot]


def is_hopeless(world: World) -> bool:
    """Nothing can be rebuilt, and there is nothing left to win with."""
    units, minerals = world.units, world.game.me.minerals
    if world.game.me.supply_used:  # any drone or soldier, even in the egg
        return False
    cancellable = any(u.spec.building and not u.completed for u in units.own.values())
    can_hatch = units.mine(UnitType.LARVA, *HALLS) and minerals >= UNITS[UnitType.DRONE].minerals
    return not (cancellable or can_hatch)
