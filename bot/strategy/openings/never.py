"""Telling on paper that a condition can never hold."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Set
from dataclasses import dataclass, field
from itertools import chain, islice, product

from bot.bwapi.ids import Race, UnitType
from bot.bwapi.tables import UNITS
from bot.production import conditions as c
from bot.production.conditions import Condition
from bot.rules.recipes import UNIT_RECIPES, Recipe, recipe_for
from bot.world.enemy.beliefs import Belief

MOST_CASES = 256  # a condition with more ways to hold is taken to be possible

UNASKED = frozenset(
    recipe_for(kind)
    for kind in (
        UnitType.DRONE,
        UnitType.OVERLORD,
        UnitType.ZERGLING,
        UnitType.HATCHERY,
        UnitType.SPAWNING_POOL,
        UnitType.EVOLUTION_CHAMBER,
        UnitType.CREEP_COLONY,
        UnitType.SUNKEN_COLONY,
        UnitType.SPORE_COLONY,
    )
)
"""What the strategy boss may add to any opening or plan."""

_SHOWN_BY = {
    Belief.EARLY_POOL: {Race.ZERG},
    Belief.MASS_ZERGLINGS: {Race.ZERG},
    Belief.MECH: {Race.TERRAN},
    Belief.BIO: {Race.TERRAN},
    Belief.PROXY: {Race.TERRAN, Race.PROTOSS},
}
_EXTRACTOR = recipe_for(UnitType.EXTRACTOR)

WhyNot = Callable[[Condition], str | None]
"""The reason that a simple condition is out of reach, if it is."""

_Case = tuple[tuple[Condition, bool], ...]  # simple conditions, and whether each must hold


@dataclass(frozen=True, slots=True)
class Made:
    """What an opening's steps have made so far, counted as the game counts."""

    count: Counter[Recipe] = field(default_factory=Counter)
    bases: int = 1

    def __or__(self, other: "Made") -> "Made":
        return Made(self.count | other.count, max(self.bases, other.bases))

    def why_lacking(self, term: Condition) -> str | None:
        match term:
            case c.Gas() if not self.count[_EXTRACTOR]:
                return "no earlier step makes an extractor"
            case c.Finished(recipe) | c.Progress(recipe) if not self.count[recipe]:
                return f"no earlier step makes {recipe.name}"
            case c.Count(recipe, number) if self.count[recipe] < number:
                return f"the earlier steps make only {self.count[recipe]}"
            case c.Bases(number) if self.bases < number:
                return f"the earlier steps take only {self.bases}"
        return None

    def why_out_of_reach(self, term: Condition) -> str | None:
        """Allowing for what the strategy boss adds when it departs from the steps."""
        recipe, _ = wanted(term)
        if recipe and is_unit(recipe) and recipe.producer == UnitType.LARVA:
            possible = all(self.count[need] for need in recipe.requires)
        else:
            possible = isinstance(term, c.Bases)
        return None if possible or recipe in UNASKED else self.why_lacking(term)


def why_never(condition: Condition, why_not: WhyNot = lambda term: None) -> str | None:
    """None if there is some way for it to hold."""
    reasons = [_obstacle(case, why_not) for case in islice(_cases(condition, True), MOST_CASES)]
    return reasons[0] if all(reasons) and len(reasons) < MOST_CASES else None


def why_not_against(races: Set[Race], term: Condition) -> str | None:
    shown_by = _SHOWN_BY.get(term.belief) if isinstance(term, c.Believed) else None
    if isinstance(term, c.EnemyHas) and not isinstance(term.what, str):
        shown_by = {UNITS[term.what].race}
    if shown_by is None or races & {*shown_by, Race.RANDOM}:
        return None
    return f"no race in 'against' shows {term}"


def wanted(term: Condition) -> tuple[Recipe | None, int]:
    """What a simple condition asks us to have, and how many."""
    match term:
        case c.Count(recipe, number):
            return recipe, number
        case c.Finished(recipe) | c.Progress(recipe):
            return recipe, 1
    return None, 0


def implies(term: Condition, other: Condition) -> bool:
    """Whether `other` holds whenever `term` does."""
    match term, other:
        case (
            (c.Time(more), c.Time(less))
            | (c.Supply(more), c.Supply(less))
            | (c.Gas(more), c.Gas(less))
            | (c.Minerals(more), c.Minerals(less))
            | (c.Bases(more), c.Bases(less))
        ):
            return more >= less
        case c.EnemyHas(what, more), c.EnemyHas(same, less):
            return what == same and more >= less
        case _, c.Count(recipe, number):
            return wanted(term)[0] is recipe and wanted(term)[1] >= number
    return term == other


def is_unit(recipe: Recipe) -> bool:
    return recipe.unit is not None and not UNITS[recipe.unit].building


def with_needs(recipes: Iterable[Recipe]) -> set[Recipe]:
    """With everything that has to be made on the way to them."""
    found = set()
    for recipe in recipes:
        made_from = UNIT_RECIPES.get(recipe.producer) if recipe.producer != UnitType.DRONE else None
        found |= {recipe, *with_needs(filter(None, (made_from, *recipe.requires)))}
    return found


def _cases(condition: Condition, holds: bool) -> Iterator[_Case]:
    if isinstance(condition, c.Not):
        yield from _cases(condition.part, not holds)
    elif isinstance(condition, c.And | c.Or):
        of_parts = [islice(_cases(part, holds), MOST_CASES) for part in condition.parts]
        if isinstance(condition, c.And) == holds:
            yield from (tuple(chain(*together)) for together in product(*of_parts))
        else:
            yield from chain(*of_parts)
    else:
        yield ((condition, holds),)


def _obstacle(case: _Case, why_not: WhyNot) -> str | None:
    for term, holds in case:
        if isinstance(term, c.Constant) and term.value != holds:
            return f"it needs '{term if holds else c.Not(term)}'"
        if holds and (reason := why_not(term)):
            return reason
        for other, also in case:
            if holds and not also and implies(term, other):
                return f"'{term}' rules out '{c.Not(other)}'"
    return None
