"""When an item can start, given what we have and what is coming. Pure; times count from now.

The rules are the economy model's. They are solved here, not stepped, since a queue is looked at
every few frames.
"""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from math import inf
from typing import NamedTuple

from bot.bwapi.ids import UnitType
from bot.economy import model
from bot.production.conditions import And, Condition, Finished, Gas, Minerals, Or, Progress
from bot.production.items import Make, Trigger
from bot.rules.recipes import ALL_RECIPES, LARVA_FRAMES, MAX_LARVAE, Recipe


class Change(NamedTuple):
    frames: float
    rate: float = 0.0  # added to the income from then on
    lump: float = 0.0  # added to the bank then


class Flow(NamedTuple):
    """Minerals, gas or supply over time."""

    bank: float
    rate: float = 0.0
    changes: tuple[Change, ...] = ()  # in order of time
    debts: tuple[tuple[float, float], ...] = ()  # when and how much, in order of time
    limit: float = inf  # gathering stops once so much more has come in

    @property
    def spare(self) -> float:
        return self.bank - sum(amount for _, amount in self.debts)

    def gathered_by(self, frames: float) -> float:
        past = [change for change in self.changes if change.frames <= frames]
        more = sum(c.rate * (frames - c.frames) + c.lump for c in past)
        return min(self.rate * frames + more, self.limit)

    def affordable_in(self, cost: float) -> float:
        """The first moment at which paying `cost` makes no debt late."""
        if cost <= 0:
            return 0.0
        start = self._reaches(cost)
        for due, amount in self.debts:
            cost += amount
            if (covered := self._reaches(cost)) > due:
                start = covered
        return start

    def paying(self, cost: float, due: float) -> "Flow":
        if cost <= 0:
            return self.changing(Change(due, lump=-cost)) if cost else self
        if due == 0:
            return self._replace(bank=self.bank - cost)
        return self._replace(debts=tuple(sorted((*self.debts, (due, cost)))))

    def changing(self, change: Change) -> "Flow":
        return self._replace(changes=tuple(sorted((*self.changes, change))))

    def _reaches(self, amount: float) -> float:
        missing, rate, now = amount - self.bank, self.rate, 0.0
        if missing > self.limit:
            return inf
        for frames, more_rate, lump in self.changes:
            if missing <= max(rate, 0) * (frames - now):
                break
            missing -= max(rate, 0) * (frames - now) + lump
            rate, now = rate + more_rate, frames
        if missing <= 0:
            return now
        return now + missing / rate if rate > _NO_INCOME else inf


_NO_INCOME = 1e-6


class Cause(Enum):
    NOTHING = "nothing"
    TRIGGER = "trigger"
    TECH = "tech"
    SITE = "site"
    PRODUCER = "producer"
    LARVA = "larva"
    SUPPLY = "supply"
    GAS = "gas"
    MINERALS = "minerals"


class Wait(NamedTuple):
    frames: float
    cause: Cause


class Errand(NamedTuple):
    """What a building adds to an item: the builder's walk, and the wait for creep."""

    walk: float = 0.0
    site_in: float = 0.0


_NO_ERRAND = Errand()


class _Outcome(NamedTuple):
    """What the model says of a recipe, as plain numbers."""

    finished_in: float
    first_load: float  # from then until it brings an income
    supply: float
    drones: float
    extractors: float

    @classmethod
    def of(cls, recipe: Recipe) -> "_Outcome":
        good = model.Good(recipe, model.ORDER_FRAMES)
        gains = model.gain(good)[[model.SUPPLY, model.DRONES, model.EXTRACTORS]].tolist()
        return cls(good.finished_in, good.frames - good.finished_in, *gains)


_OUTCOMES = {recipe: _Outcome.of(recipe) for recipe in ALL_RECIPES}


Times = tuple[float, ...]  # soonest first


def _take(times: Times, start: float) -> Times:
    """Less the last to come free by `start`, which leaves the earlier ones to others."""
    taken = bisect_right(times, start) - 1
    return times[:taken] + times[taken + 1 :]


def _take_larva(
    times: Times, broods: tuple[Times, ...], start: float
) -> tuple[Times, tuple[Times, ...]]:
    """A full hatchery makes its next larva a whole cycle after one is used."""

    def claim(brood: Times) -> tuple[float, int]:
        there = min(bisect_right(brood, start), MAX_LARVAE)
        return (brood[there - 1] if there else -inf), there

    index = broods.index(brood := max(broods, key=claim))
    kept, later = _take(brood[:MAX_LARVAE], start), brood[MAX_LARVAE:]
    delay = max(0, start + LARVA_FRAMES - later[0]) if later else 0
    left = (*kept, *(time + delay for time in later))
    others = list(times)
    for time in brood:
        others.remove(time)
    return tuple(sorted((*others, *left))), (*broods[:index], left, *broods[index + 1 :])


@dataclass(frozen=True, slots=True)
class Budget:
    minerals: Flow
    gas: Flow
    supply: Flow
    producers: Mapping[int, tuple[float, ...]]  # by type: when each is free, soonest first
    ready_in: Mapping[Recipe, float]  # absent if neither finished nor under way
    errands: Mapping[Make, Errand] = field(default_factory=dict)
    next_gas_crew: int = 0  # the drones that one more extractor would get
    newest_in: Mapping[Recipe, float] = field(default_factory=dict)  # until the last is finished
    holds_in: Mapping[Condition, float] = field(default_factory=dict)  # for times and counts
    fires_in: Mapping[Trigger, float] = field(default_factory=dict)  # once an item of it is booked
    broods: tuple[Times, ...] = ()  # the larvae among `producers`, by hatchery
    miners: int = 0  # once all that is booked has happened
    patches: int = int(model.Start().patches)

    def free(self, producer: int) -> int:
        return self.producers.get(producer, ()).count(0)

    def waits(self, item: Make) -> dict[Cause, float]:
        """Frames until each condition allows a start. A builder sets off before they are met."""
        recipe = item.recipe
        walk, site_in = self.errands.get(item, _NO_ERRAND)
        tech_in = max([self.ready_in.get(need, inf) for need in recipe.requires], default=0)
        producer = Cause.LARVA if recipe.producer == UnitType.LARVA else Cause.PRODUCER
        return {
            Cause.NOTHING: 0,
            Cause.TECH: tech_in - walk,
            Cause.SITE: site_in,
            producer: next(iter(self.producers.get(recipe.producer, ())), inf),
            Cause.SUPPLY: self.supply.affordable_in(recipe.supply),
            Cause.GAS: self.gas.affordable_in(recipe.gas) - walk,
            Cause.MINERALS: self.minerals.affordable_in(recipe.minerals) - walk,
            # Last, so that a trigger is blamed only for a wait that nothing else explains.
            Cause.TRIGGER: self._fires_in(item.trigger) - walk if item.trigger else 0,
        }

    def _fires_in(self, trigger: Trigger) -> float:
        booked = self.fires_in.get(trigger)
        return self._met_in(trigger.condition) if booked is None else booked

    def _met_in(self, condition: Condition) -> float:
        match condition:
            case Gas(banked):
                return self.gas.affordable_in(banked)
            case Minerals(banked):
                return self.minerals.affordable_in(banked)
            case Finished(recipe):
                return self.ready_in.get(recipe, inf)
            case Progress(recipe):
                done = self.newest_in.get(recipe, self.ready_in.get(recipe, inf))
                return max(done - condition.frames_to_spare, 0)
            case And(parts):
                return max(map(self._met_in, parts))
            case Or(parts):
                return min(map(self._met_in, parts))
        return self.holds_in.get(condition, inf)

    def wait(self, item: Make) -> Wait:
        waits = self.waits(item)
        cause = max(waits, key=waits.__getitem__)
        return Wait(waits[cause], cause)

    def after(self, item: Make, start: float = 0.0) -> "Budget":
        """What is left once an item is set to start at that time."""
        recipe = item.recipe
        paid = start + self.errands.get(item, _NO_ERRAND).walk
        minerals, miners = self.minerals.paying(recipe.minerals, paid), self.miners
        if recipe.producer == UnitType.DRONE:
            minerals = minerals.changing(
                Change(start, -model.last_miner_adds(miners, self.patches))
            )
            miners -= 1
        times, broods = self.producers[recipe.producer], self.broods
        if recipe.producer == UnitType.LARVA and any(b[0] <= start for b in broods if b):
            times, broods = _take_larva(times, broods, start)
        else:
            times = _take(times, start)
        done = paid + _OUTCOMES[recipe].finished_in
        if recipe.unit is None:  # research gives its building back
            times = tuple(sorted((*times, done)))
        left = replace(
            self,
            minerals=minerals,
            gas=self.gas.paying(recipe.gas, paid),
            supply=self.supply.paying(recipe.supply, paid),
            producers={**self.producers, recipe.producer: times},
            broods=broods,
            miners=miners,
            fires_in={item.trigger: start, **self.fires_in} if item.trigger else self.fires_in,
        )
        return left if item.steals_gas else left.expecting(recipe, done)

    def expecting(self, recipe: Recipe, done: float) -> "Budget":
        """With what a recipe will provide when it is finished."""
        ready_in = {**self.ready_in, recipe: min(done, self.ready_in.get(recipe, inf))}
        newest_in = {**self.newest_in, recipe: max(done, self.newest_in.get(recipe, 0))}
        if recipe.unit is None:
            return replace(self, ready_in=ready_in, newest_in=newest_in)
        minerals, gas, miners, outcome = self.minerals, self.gas, self.miners, _OUTCOMES[recipe]
        if outcome.drones:
            miners += 1
            more = model.last_miner_adds(miners, self.patches)
            minerals = minerals.changing(Change(done + outcome.first_load, more))
        elif outcome.extractors:
            crew, each = self.next_gas_crew, model.last_miner_adds(miners, self.patches)
            minerals, miners = minerals.changing(Change(done, -crew * each)), miners - crew
            gas = gas.changing(Change(done + outcome.first_load, crew * model.ON_GAS))
        times = tuple(sorted((*self.producers.get(recipe.unit, ()), done)))
        return replace(
            self,
            minerals=minerals,
            gas=gas,
            supply=self.supply.paying(-outcome.supply, done),
            miners=miners,
            producers={**self.producers, recipe.unit: times},
            ready_in=ready_in,
            newest_in=newest_in,
        )
