"""Mending a list of wishes into a build order that can be played and that meets its goal."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.economy.staffing import MIN_MINERAL_DRONES
from bot.lab.optimize.goal import MOST_BASES, Goal
from bot.production.commands import SCOUTS
from bot.production.items import Command, Make, Place, Verb
from bot.production.trick import TRICKS
from bot.rules.recipes import MAX_SUPPLY, STANDS_FOR, UNIT_RECIPES, Recipe, recipe_for
from bot.strategy.openings.expansion import DRONE, STARTING_DRONES
from bot.strategy.openings.never import is_unit
from bot.strategy.openings.steps import MAX_GAS

Step = Make | Command
Wishes = tuple[Make, ...]

OVERLORD, HATCHERY, EXTRACTOR = map(
    recipe_for, (UnitType.OVERLORD, UnitType.HATCHERY, UnitType.EXTRACTOR)
)
_OVERLORD_SUPPLY = UNITS[UnitType.OVERLORD].supply_provided
_FIRST_SUPPLY = _OVERLORD_SUPPLY + UNITS[UnitType.HATCHERY].supply_provided
_GAS_VERBS = (Verb.STOP_GAS, Verb.GAS_UNTIL, Verb.DRONES_ON_GAS)


@cache
def make(recipe: Recipe, place: Place | None = None) -> Make:
    """Always the same object, since items compare by identity."""
    return Make(recipe, place)


@cache
def _command(verb: Verb, amount: int = 0) -> Command:
    return Command(verb, amount)


NATURAL, EXPANSION, MACRO = (make(HATCHERY, p) for p in (Place.NATURAL, Place.EXPO, Place.MACRO))


@cache
def _needs(recipe: Recipe) -> tuple[Recipe, ...]:
    home = [UNIT_RECIPES[recipe.producer]] if recipe.unit is None else []
    return (*recipe.requires, *home, *[EXTRACTOR] * (recipe.gas > 0))


@cache
def _source(recipe: Recipe) -> Recipe | None:
    """What it uses up. A lair still counts as a hatchery."""
    kept = recipe.unit is None or recipe.unit in STANDS_FOR or recipe.producer == UnitType.LARVA
    return None if kept else UNIT_RECIPES[recipe.producer]


class Order(NamedTuple):
    wishes: Wishes  # mended, and without commands or the steps that were given
    steps: list[Step]  # all of them
    tallies: list[
        int
    ]  # after each step, how many there are of `Goal.most`; -1 if the rest is unmet
    drones: int
    met: bool  # or else it ran out of steps or supply


class Paper:
    """A build order so far. Like the reader of openings, it counts on no new hatchery's supply."""

    def __init__(self, goal: Goal, given: Sequence[Step], scout_at: int) -> None:
        self._goal, self._scout_at = goal, scout_at
        self._wishes: list[Make] = []
        self._steps: list[Step] = []
        self._tallies: list[int] = []
        self._have = Counter({DRONE: STARTING_DRONES, HATCHERY: 1, OVERLORD: 1})
        self._used, self._provided, self._bases = STARTING_DRONES * DRONE.supply, _FIRST_SUPPLY, 1
        self._gas = 0  # that the steps cost
        self._scouted = any(isinstance(s, Command) and s.verb in SCOUTS for s in given)
        for step in given:
            self._note(step)
        self._given = len(given)

    def mend(self, wishes: Iterable[Make], most_steps: int) -> Order:
        """It ends as soon as the goal is met, or goes on to `most_steps` with `Goal.most`."""
        goal = self._goal
        for wish in wishes:
            if self._is_done(most_steps):
                break
            self._add(wish)
        while not self._is_met() and len(self._steps) < most_steps and self._add(self._lacking()):
            pass
        while goal.most and not self._is_done(most_steps) and self._add(make(goal.most)):
            pass
        self._see_to_gas()
        return Order(
            tuple(self._wishes), self._steps, self._tallies, self._have[DRONE], self._is_met()
        )

    def _is_done(self, most_steps: int) -> bool:
        return len(self._steps) >= most_steps or (not self._goal.most and self._is_met())

    def _is_met(self) -> bool:
        have = self._have
        for recipe, number in self._goal.counts.items():
            if have[recipe] < number:
                return False
        return self._bases >= self._goal.bases

    def _lacking(self) -> Make:
        short = next((r for r, n in self._goal.counts.items() if self._have[r] < n), None)
        if short is None or (short is EXTRACTOR and self._have[EXTRACTOR] >= self._bases):
            return EXPANSION
        return MACRO if short is HATCHERY else make(short)

    def _add(self, item: Make) -> bool:
        """With all that it needs, unless it is useless or cannot be had."""
        recipe, have = item.recipe, self._have
        if not self._is_of_use(item):
            return False
        if recipe.unit in STANDS_FOR and not have[earlier := UNIT_RECIPES[recipe.producer]]:
            self._add(make(earlier))
        for need in _needs(recipe):
            if not have[need]:
                self._add(make(need))
        if source := _source(recipe):
            while have[source] <= MIN_MINERAL_DRONES * (source is DRONE):
                if not self._add(make(source)):
                    return False
        if self._used + recipe.supply > MAX_SUPPLY:
            return False
        if self._used + recipe.supply > self._provided:
            self._add(make(OVERLORD))
        if recipe is HATCHERY and item.expands:
            item = NATURAL if self._bases == 1 else EXPANSION
        self._wishes.append(item)
        self._note(item)
        if not self._scouted and have[DRONE] >= self._scout_at:
            self._scouted = True
            self._note(_command(Verb.SCOUT))
        return True

    def _is_of_use(self, item: Make) -> bool:
        recipe, have = item.recipe, self._have[item.recipe]
        if recipe is EXTRACTOR:
            return have < self._bases
        if recipe is HATCHERY:
            return item is MACRO or self._bases < MOST_BASES
        if _is_repeatable(recipe):
            return True
        return have < self._goal.use_for(recipe)

    def _note(self, step: Step) -> None:
        self._steps.append(step)
        recipe = TRICKS.get(step.verb) if isinstance(step, Command) else step.recipe
        if recipe:
            if source := _source(recipe):
                self._have[source] -= 1
            if isinstance(step, Command) or not step.steals_gas:
                self._have[recipe] += recipe.yields
            self._used += recipe.supply
            self._gas += recipe.gas
            self._provided += _OVERLORD_SUPPLY * (recipe is OVERLORD)
            self._bases += recipe is HATCHERY and isinstance(step, Make) and step.expands
        most = self._goal.most
        self._tallies.append(self._have[most] if most and self._is_met() else -1)

    def _see_to_gas(self) -> None:
        """No more is mined than will be spent, unless the given steps have a say in it."""
        given, steps = self._steps[: self._given], self._steps
        first = next((s for s in steps if isinstance(s, Make) and s.recipe is EXTRACTOR), None)
        if any(isinstance(step, Command) and step.verb in _GAS_VERBS for step in given):
            if any(wish.recipe.gas for wish in self._wishes):
                self._insert(self._given, _command(Verb.START_GAS))
        elif first is make(EXTRACTOR) and 0 < self._gas <= MAX_GAS and not self._goal.most:
            self._insert(steps.index(first) + 1, _command(Verb.GAS_UNTIL, self._gas))

    def _insert(self, index: int, command: Command) -> None:
        self._steps.insert(index, command)
        self._tallies.insert(index, self._tallies[index - 1])


@cache
def _is_repeatable(recipe: Recipe) -> bool:
    return is_unit(recipe) or recipe.unit == UnitType.CREEP_COLONY
