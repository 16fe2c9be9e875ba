"""What we cannot live without, whatever the course."""

from bot.bwapi.ids import UnitType
from bot.production.items import Place, Urgency
from bot.strategy.planner.budget import Budget
from bot.world.enemy.beliefs import RUSHES

LAST_DRONES = 3
LAST_PATCHES = 2
FIRST_DRONES = 9  # one overlord's worth


def survive(budget: Budget) -> None:
    snapshot = budget.snapshot
    if not budget.count(UnitType.HATCHERY):
        if budget.drones:
            budget.request(UnitType.HATCHERY, "there is none left", Urgency.EMERGENCY, Place.EXPO)
    elif budget.placed(UnitType.DRONE) + snapshot.drones_rushed < LAST_DRONES:
        budget.request(UnitType.DRONE, "almost none are left", Urgency.EMERGENCY)
    elif _is_mined_out(budget):
        budget.request(UnitType.HATCHERY, "nothing is left to mine", Urgency.EMERGENCY, Place.EXPO)
    elif not budget.count(UnitType.SPAWNING_POOL):
        if not snapshot.opening:
            budget.request(UnitType.SPAWNING_POOL, "everything needs it", Urgency.HIGH)
        elif snapshot.opening.adaptive and _must_rush_the_pool(budget):
            budget.request(UnitType.SPAWNING_POOL, "a rush is coming", Urgency.HIGH)


def _is_mined_out(budget: Budget) -> bool:
    snapshot = budget.snapshot
    dry = sum(base.patches for base in snapshot.bases) <= LAST_PATCHES
    return dry and snapshot.can_expand and not budget.unplaced(UnitType.HATCHERY)


def _must_rush_the_pool(budget: Budget) -> bool:
    """A rush that is only expected still leaves time for the first drones."""
    enemy = budget.snapshot.enemy
    here = any(force.seen for force in enemy.forces)
    return not RUSHES.isdisjoint(enemy.beliefs) and (here or budget.drones >= FIRST_DRONES)
