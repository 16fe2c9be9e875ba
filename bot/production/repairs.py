"""Keeping the head of the queue possible."""

from dataclasses import dataclass
from math import inf

from bot.bwapi.ids import UnitType
from bot.production.commands import Commands
from bot.production.conditions import Time
from bot.production.forecast import Budget, Cause, Wait
from bot.production.items import SACS, Make, Place, Trigger
from bot.production.queue import Queue
from bot.production.triggers import Triggers
from bot.rules.clock import MINUTE, SECOND
from bot.rules.recipes import MAX_SUPPLY, UNIT_RECIPES, Recipe, recipe_for
from bot.world.world import World

HOPELESS_PATIENCE = 10 * SECOND  # for a head whose start cannot be foreseen at all
LAG_PATIENCE = 16  # supply shows a few frames after a hatching or an extractor's start
JAM_PATIENCE = 100 * SECOND  # longer than anything takes to build
TRIGGER_PATIENCE = 3 * MINUTE  # except for a time, which is sure to come
ONE_IS_ENOUGH = frozenset(
    map(
        recipe_for,
        (
            UnitType.SPAWNING_POOL,
            UnitType.HYDRALISK_DEN,
            UnitType.LAIR,
            UnitType.QUEENS_NEST,
            UnitType.HIVE,
            UnitType.GREATER_SPIRE,
            UnitType.ULTRALISK_CAVERN,
            UnitType.DEFILER_MOUND,
        ),
    )
)


@dataclass(slots=True)
class _Stall:
    """An item's frames at the head of the queue."""

    total: int = 0
    hopeless: int = 0  # on end
    for_trigger: int = 0  # not part of the total
    got_colony: bool = False  # once is enough: its place may have no site


class Repairs:
    def __init__(self, world: World, queue: Queue, commands: Commands, triggers: Triggers) -> None:
        self._world, self._queue = world, queue
        self._commands, self._triggers = commands, triggers
        self._stalls: dict[Make, _Stall] = {}

    def drop_redundant(self, items: list[Make], budget: Budget) -> bool:
        redundant, seen = [], set()
        for item in items:
            unique = item.recipe.unit is None or item.recipe in ONE_IS_ENOUGH
            if unique and (item.recipe in budget.ready_in or item.recipe in seen):
                redundant.append(item)
            seen.add(item.recipe)
        if redundant:
            self._queue.drop(lambda item: item in redundant, "we have it already")
        return bool(redundant)

    def mend(self, head: Make, wait: Wait, budget: Budget, frames: int) -> None:
        """For a head that has gone another so many frames without starting."""
        if head not in self._stalls:
            self._stalls = {item: s for item, s in self._stalls.items() if item in self._queue}
        stall = self._stalls.setdefault(head, _Stall())
        # Whatever else it lacks for good is mended without waiting for its trigger.
        only_waits = wait.frames < inf or wait.cause is Cause.TRIGGER
        if head.trigger and only_waits and budget.waits(head)[Cause.TRIGGER] > 0:
            self._await_trigger(head.trigger, stall, wait, frames)
            return
        # A distant base, or the research to reach an island, takes longer to come than a jam.
        coming = wait.cause is Cause.SITE and wait.frames < inf
        if not (coming and (head.place is Place.ISLAND or not head.expands)):
            stall.total += frames
        # Drones that fight or flee bring nothing in, but will again.
        may_mine = wait.cause is Cause.MINERALS and bool(self._world.units.mine(UnitType.DRONE))
        stall.hopeless = 0 if may_mine or 0 < wait.frames < inf else stall.hopeless + frames
        if stall.hopeless > HOPELESS_PATIENCE or stall.total > JAM_PATIENCE:
            why = f"waiting for {wait.cause.value}" if wait.frames else "no order could be given"
            self._drop(head, f"jammed: {why}")
        elif wait.frames == inf and (
            wait.cause is not Cause.SUPPLY or stall.hopeless > LAG_PATIENCE
        ):
            self._make_possible(head, wait.cause, budget)

    def _await_trigger(self, trigger: Trigger, stall: _Stall, wait: Wait, frames: int) -> None:
        """The step goes ahead without a trigger that is not going to fire."""
        stall.for_trigger += frames
        stall.hopeless = stall.hopeless + frames if wait.frames == inf else 0
        timed = any(isinstance(term, Time) for term in trigger.condition.terms())
        overdue = stall.for_trigger > TRIGGER_PATIENCE and not timed
        if overdue or stall.hopeless > HOPELESS_PATIENCE:
            stall.hopeless = 0
            self._triggers.fired.add(trigger)
            self._world.log.info("queue.trigger_waived", item=str(trigger), reason="it never came")

    def _make_possible(self, head: Make, cause: Cause, budget: Budget) -> None:
        recipe = head.recipe
        if cause is Cause.TECH:
            self._provide(head, next(r for r in recipe.requires if r not in budget.ready_in))
        elif cause is Cause.PRODUCER and recipe.producer != UnitType.DRONE:
            self._provide(head, UNIT_RECIPES[recipe.producer])
        elif cause is Cause.SUPPLY and self._world.game.me.supply_total < MAX_SUPPLY:
            self._insert(head, recipe_for(UnitType.OVERLORD))
        elif cause is Cause.GAS:
            self._find_gas(head, budget)
        elif cause is Cause.SITE and head.steals_gas:
            self._drop(head, "the enemy's geyser cannot be had")
        elif cause is Cause.SITE and head.expands and head.place is Place.ISLAND:
            if SACS not in budget.ready_in:
                self._provide(head, SACS)
        elif cause not in (Cause.MINERALS, Cause.SITE):  # those may be back in a moment
            self._drop(head, f"no {cause.value} for it")

    def _find_gas(self, head: Make, budget: Budget) -> None:
        extractor = recipe_for(UnitType.EXTRACTOR)
        needed = self._world.game.me.gathered_gas + head.recipe.gas - budget.gas.spare
        self._commands.gas_target = max(self._commands.gas_target, needed)
        if extractor in budget.ready_in:
            return
        if any(map(self._world.territory.free_geysers, self._world.territory.halls)):
            self._insert(head, extractor)
        else:
            self._drop(head, "no geyser to take")

    def _provide(self, head: Make, missing: Recipe) -> None:
        """An opening is carried through; the strategy boss would rather think again."""
        stall, colony = self._stalls[head], missing.unit == UnitType.CREEP_COLONY
        if head.step is None or (colony and stall.got_colony):
            self._drop(head, f"no {missing.name}")
        else:
            stall.got_colony |= colony
            self._insert(head, missing, head.place if colony else None)

    def _insert(self, head: Make, recipe: Recipe, place: Place | None = None) -> None:
        queued = (i for i in self._queue if isinstance(i, Make) and i.recipe is recipe)
        if item := next((i for i in queued if not i.steals_gas), None):
            self._queue.items.remove(item)
        item = item or Make(recipe, place, urgency=head.urgency, step=head.step)
        self._queue.put_first(item, f"{head} needs it")

    def _drop(self, head: Make, reason: str) -> None:
        self._queue.drop(lambda item: item is head, reason)
