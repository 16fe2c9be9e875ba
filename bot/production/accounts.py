"""Drawing up the budget. What is reserved is derived afresh from orders and builders under way."""

from collections.abc import Sequence

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.control.gate import Gate
from bot.economy.income import Income, Incomes, incomes
from bot.economy.mining import Mining
from bot.production.construction import Construction
from bot.production.forecast import Budget, Change, Flow
from bot.production.items import Make
from bot.production.producers import Producers
from bot.production.triggers import Triggers
from bot.rules.recipes import MAX_SUPPLY
from bot.world.world import World


class Accounts:
    def __init__(
        self,
        world: World,
        gate: Gate,
        mining: Mining,
        producers: Producers,
        construction: Construction,
        triggers: Triggers,
    ) -> None:
        self._world, self._gate, self._mining = world, gate, mining
        self._producers, self._construction = producers, construction
        self._triggers = triggers

    def flows(self) -> tuple[Flow, Flow]:
        """Minerals and gas, before what builders owe."""
        return self._flows(incomes(self._world, self._mining.staffing))

    def budget(self, items: Sequence[Make]) -> Budget:
        construction, pending = self._construction, self._gate.purchases.pending
        income = incomes(self._world, self._mining.staffing)
        minerals, gas = self._flows(income)
        supply = self._supply()
        coming = [(p.recipe, float(self._world.latency)) for p in pending.values()]
        for job in construction.jobs:
            recipe, arrives = job.item.recipe, construction.arrives_in(job)
            supply = supply.paying(recipe.supply, arrives)
            if job.drone.id not in pending:
                minerals = minerals.paying(recipe.minerals, arrives)
                gas = gas.paying(recipe.gas, arrives)
                if not job.item.steals_gas:
                    coming.append((recipe, arrives))
        errands = {item: errand for item in items if (errand := construction.errand(item))}
        by_producer = {item.recipe.producer: item.recipe for item in reversed(items)}
        producers: dict[int, tuple[float, ...]] = {
            kind: self._producers.free_in(recipe) for kind, recipe in by_producer.items()
        }
        ready_in = self._world.holdings.ready_in
        broods = self._producers.broods() if UnitType.LARVA in producers else ()
        budget = Budget(
            minerals,
            gas,
            supply,
            producers,
            ready_in,
            errands,
            income.next_gas_crew,
            broods=broods,
            miners=income.miners,
            patches=income.patches,
        )
        for recipe, begins in coming:
            budget = budget.expecting(recipe, begins + recipe.frames)
        return self._triggers.foreseen(items, budget, [recipe for recipe, _ in coming])

    def _flows(self, income: Incomes) -> tuple[Flow, Flow]:
        purse = self._gate.purchases.purse()
        gas = _flow(purse.gas, income.gas)._replace(limit=self._mining.staffing.gas_to_mine)
        return _flow(purse.minerals, income.minerals), gas

    def _supply(self) -> Flow:
        room = MAX_SUPPLY - self._world.game.me.supply_total
        arrivals = []
        for recipe, frames in sorted(self._world.holdings.unfinished, key=lambda pair: pair[1]):
            if recipe.unit in (UnitType.OVERLORD, UnitType.HATCHERY) and room > 0:
                provided = UNITS[recipe.unit].supply_provided
                arrivals.append(Change(frames, lump=min(provided, room)))
                room -= provided
        return Flow(self._gate.purchases.purse().supply, changes=tuple(arrivals))


def _flow(bank: int, income: Income) -> Flow:
    return Flow(bank, income.rate, tuple(Change(*change) for change in income.changes))
