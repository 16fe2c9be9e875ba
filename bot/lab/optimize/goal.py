"""What a search aims at."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.production import conditions as c
from bot.production.repairs import ONE_IS_ENOUGH
from bot.rules.recipes import MAX_SUPPLY, Recipe, recipe_for
from bot.strategy.openings.conditions import parse_condition
from bot.strategy.openings.never import is_unit, wanted
from bot.strategy.openings.vocabulary import PhraseError
from bot.userfiles import UserError, printable

MOST_BASES = 6  # the model knows no map, and every ladder map has so many for us


class Goal(NamedTuple):
    text: str
    counts: Counter[Recipe]  # to have at one time, counting those under way
    finished: frozenset[Recipe]  # of those, what must be finished too
    bases: int
    most: Recipe | None = None  # to have as many of as can be, by a deadline

    def use_for(self, building: Recipe) -> int:
        """How many could be of use: a chamber or a spire for each upgrade that it researches."""
        upgrades = {r.upgrade for r in self.counts if r.level and r.producer == building.unit}
        return max(self.counts[building], len(upgrades) * (building not in ONE_IS_ENOUGH), 1)


def read_goal(text: str, *, for_most: bool) -> Goal:
    try:
        return _goal(parse_condition(text), for_most)
    except PhraseError as error:
        raise UserError(printable(f"--goal: {error}")) from None


def _goal(condition: c.Condition, for_most: bool) -> Goal:
    terms, counts, bases = list(_terms(condition)), Counter[Recipe](), 1
    for term in terms:
        recipe, number = wanted(term)
        if isinstance(term, c.Bases):
            bases = max(bases, term.number)
        elif recipe and isinstance(term, c.Count | c.Finished):
            counts[recipe] = max(counts[recipe], number)
        else:
            hint = "give it with --by" if isinstance(term, c.Time) else "try '9 mutalisk and lair'"
            raise PhraseError(f"'{term}' is not something to make; {hint}")
    _check_limits(counts, max(bases, counts[recipe_for(UnitType.EXTRACTOR)]))
    finished = {term.recipe for term in terms if isinstance(term, c.Finished)}
    if not for_most:
        return Goal(str(condition), counts, frozenset(finished), bases)
    units = [r for r in finished if is_unit(r)] or [r for r in counts if is_unit(r)]
    if len(units) != 1:
        raise PhraseError(
            "with --by, name one unit without a number, as in 'drone' or 'hydralisk and 20 drone'"
        )
    return Goal(str(condition), counts, frozenset(finished - set(units)), bases, units[0])


def _terms(condition: c.Condition) -> Iterator[c.Condition]:
    if isinstance(condition, c.Or):
        raise PhraseError("a goal cannot have 'or': search for each side, and compare the times")
    if isinstance(condition, c.And):
        for part in condition.parts:
            yield from _terms(part)
    else:
        yield condition


def _check_limits(counts: Counter[Recipe], bases: int) -> None:
    supply = sum(UNITS[r.unit].supply * n for r, n in counts.items() if r.unit is not None)
    if supply > MAX_SUPPLY:
        raise PhraseError(f"that takes {supply // 2} supply, and the most is {MAX_SUPPLY // 2}")
    if bases > MOST_BASES:
        raise PhraseError(f"that takes {bases} bases, and a search goes up to {MOST_BASES}")
    if counts[recipe_for(UnitType.CREEP_COLONY)]:
        raise PhraseError("an opening finishes its creep colonies, so ask for sunkens or spores")
    for recipe in ONE_IS_ENOUGH:
        if counts[recipe] > 1:
            raise PhraseError(f"the bot makes only one {recipe.name}")
