"""Overlords, in time for what the larvae and the income will need."""

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.production.items import Urgency
from bot.rules.clock import SECOND
from bot.rules.recipes import LARVA_FRAMES, MAX_SUPPLY
from bot.strategy.planner.army import Shares, is_gas_heavy
from bot.strategy.planner.budget import Budget

SUPPLY_PER_LARVA = 2.1
HEAVY_SUPPLY_PER_LARVA = 3.4  # with mutalisks, lurkers or ultralisks
MINERALS_PER_SUPPLY = 26


def keep_supplied(budget: Budget, shares: Shares) -> None:
    free = budget.supply_total - budget.supply_used
    if budget.supply_total < MAX_SUPPLY and free < max(_supply_needed(budget, shares), 0):
        budget.request(UnitType.OVERLORD, f"{free // 2} supply free", Urgency.HIGH)


def _supply_needed(budget: Budget, shares: Shares) -> float:
    """What can be used up before a new overlord hatches, after its own larva and price."""
    lead = budget.tuning.overlord_seconds * SECOND
    larvae = budget.larvae + budget.finished(UnitType.HATCHERY) * lead / LARVA_FRAMES - 1
    income = budget.snapshot.mineral_rate * lead
    minerals = max(budget.minerals, 0) + income - UNITS[UnitType.OVERLORD].minerals
    heavy = any(is_gas_heavy(kind) and budget.can_make_in(kind) <= lead for kind in shares)
    per_larva = HEAVY_SUPPLY_PER_LARVA if heavy else SUPPLY_PER_LARVA
    return min(larvae * per_larva, minerals / MINERALS_PER_SUPPLY)
