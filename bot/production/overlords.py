"""Timing the overlords that an opening left to the bot. Pure."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from bot.bwapi.ids import UnitType
from bot.production.forecast import Budget, Flow
from bot.production.items import Make
from bot.rules.clock import SECOND
from bot.world.holdings import HATCHING_FRAMES

ITEMS_FORESEEN = 16
MARGIN = 2 * SECOND


def overlord_due(items: Sequence[Make], budget: Budget) -> tuple[Make, Make] | None:
    """An inserted overlord that would be late in its turn, and the unit that it should precede."""
    overlord = next((item for item in items if item.recipe.unit == UnitType.OVERLORD), None)
    if overlord is None or not overlord.movable:
        return None
    ahead = items[: items.index(overlord)]
    # With the overlord one unit later than that, would a larva wait for it?
    first = next((item for item in ahead if item.recipe.producer == UnitType.LARVA), None)
    if first is None or any(item.step is None for item in ahead):
        return None
    order = [item for item in items if item is not overlord]
    order.insert(order.index(first) + 1, overlord)
    supply, needed = budget.supply, 0
    budget, hatches = replace(budget, supply=Flow(inf)), inf
    for item in order:
        start = budget.wait(item).frames
        if start == inf or (item is first and start > overlord.recipe.frames):
            return None
        if item is overlord:
            hatches = start + item.recipe.frames + HATCHING_FRAMES
        needed += item.recipe.supply
        room_in = supply.affordable_in(needed) if item.recipe.supply > 0 else 0
        if room_in > start and room_in >= hatches:  # nothing else brings its supply sooner
            return (overlord, first) if start < hatches + MARGIN else None
        budget = budget.after(item, max(start, room_in))
    return None
