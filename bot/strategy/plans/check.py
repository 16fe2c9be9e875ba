"""Following a plan on paper, to find the stages and conditions that would wait for ever."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from bot.bwapi.ids import Tech, UnitType, Upgrade
from bot.production import conditions as c
from bot.production.conditions import Condition
from bot.production.items import SACS
from bot.rules.recipes import UPGRADE_RECIPES, Recipe, recipe_for
from bot.strategy.openings.never import (
    UNASKED,
    Made,
    WhyNot,
    implies,
    is_unit,
    wanted,
    why_never,
    why_not_against,
    with_needs,
)
from bot.strategy.planner.army import MOST_CASTERS, MOST_SCOURGE
from bot.strategy.planner.wishes import DRONES_FOR_DETECTION, IMPROVES, OWN_UPGRADES
from bot.strategy.plans.model import DRONES_PER_BASE, Plan, Stage

MOST_OPENING_BASES = 3

_DRONE = recipe_for(UnitType.DRONE)
_EXTRACTOR = recipe_for(UnitType.EXTRACTOR)
_OVERLORD_SPEED = recipe_for(Upgrade.PNEUMATIZED_CARAPACE)
_AS_NEEDED = {recipe_for(UnitType.OVERLORD), recipe_for(UnitType.HATCHERY), _EXTRACTOR}
_IN_EVERY_GAME = {recipe_for(UnitType.SPAWNING_POOL)}
_TOOLS = (recipe_for(Tech.BURROWING), recipe_for(UnitType.NYDUS_CANAL), SACS)
_MOST_MADE: dict[UnitType | None, int] = {
    UnitType.DEFILER: MOST_CASTERS,
    UnitType.QUEEN: MOST_CASTERS,
    UnitType.SCOURGE: MOST_SCOURGE,
}
_OUTCOMES = {
    "if": "this stage {} start",
    "until": "this stage {} end",
    "attack": "the army {} attack",
    "drop": "the drop {} go",
}


class _Remark(NamedTuple):
    key: str
    text: str
    is_dead_end: bool = False


class Findings(NamedTuple):
    notes: tuple[str, ...]
    dead_ends: tuple[str, ...]


def check_plan(plan: Plan, opening: Made | None = None, *, shared: bool = True) -> Findings:
    """After that opening, or after any.

    The `if` of a plan that openings share may be there to tell them apart.
    """
    dead_ends, notes = [], []
    for index in range(len(plan.stages)):
        for remark in _remarks(plan, index, opening, shared):
            line = plan.origins.line(index, remark.key)
            if remark.is_dead_end:
                dead_ends.append(line.says(remark.text))
            else:
                notes.append(line.says(f"note: {remark.text}"))
    return Findings(tuple(notes), tuple(dead_ends))


def made_after(plan: Plan, opening: Made) -> Made:
    """What the next plan may find, after that opening and this all-in."""
    asked = [recipe_for(kind) for stage in plan.stages for kind in stage.army]
    asked += [recipe for stage in plan.stages for recipe in stage.tech]
    count = Counter(with_needs(asked))
    count[_DRONE] = max(stage.drones or 0 for stage in plan.stages)
    return opening | Made(count, max(stage.bases or 1 for stage in plan.stages))


def _remarks(plan: Plan, index: int, opening: Made | None, shared: bool) -> Iterator[_Remark]:
    stage = plan.stages[index]
    is_last = plan.is_final(index)
    if stage.until and is_last and stage.until != c.NEVER:
        yield _Remark("until", "the last stage never ends, so its 'until' does nothing")
    elif stage.until == c.NEVER and not (is_last or stage.when):
        yield _Remark("until", "this stage never ends, so those after it never start")
    for key, goal in (("attack", stage.attack), ("drop", stage.drop)):
        later = goal and stage.until and implies(goal, stage.until) and goal != stage.until
        if later and not is_last:
            yield _Remark(key, f"the stage ends at '{stage.until}', before '{goal}' holds")

    # A plan of weight 0 follows only the openings that name it, and is checked with each.
    reach = _Reach(plan.stages, index, opening) if opening or plan.weight else None
    # A stage that was passed over can still start during a later one.
    at_most = _Reach(plan.stages, len(plan.stages) - 1, opening)
    against = partial(why_not_against, plan.against)
    for key, condition, within in (
        ("if", stage.when, at_most),
        ("until", None if is_last else stage.until, reach),
        ("attack", stage.attack, reach),
        ("drop", stage.drop, reach),
    ):
        if condition and not isinstance(condition, c.Constant):
            yield from _about(key, condition, within, against, sure=not (shared and key == "if"))


def _about(
    key: str, condition: Condition, reach: "_Reach | None", against: WhyNot, *, sure: bool
) -> Iterator[_Remark]:
    def impossible(term: Condition) -> str | None:
        return reach.why_impossible(term) if reach and sure else None

    def doubtful(term: Condition) -> str | None:
        if reach is None:
            return against(term)
        unplanned = None if key == "if" else reach.why_unplanned(term)
        return reach.why_impossible(term) or against(term) or unplanned

    outcome = _OUTCOMES[key].format
    if reason := why_never(condition, impossible):
        text = f"{outcome('can never')}, as '{condition}' can never hold: {reason}"
        yield _Remark(key, text, is_dead_end=True)
    elif reason := why_never(condition, doubtful):
        yield _Remark(key, f"{outcome('may never')}: {reason}")
    elif isinstance(condition, c.Or):
        for part in condition.parts:
            if reason := why_never(part, impossible):
                yield _Remark(key, f"'{part}' can never hold: {reason}")


class _Reach:
    """The most that can be had in a stage, whichever of the stages before it were passed over."""

    def __init__(self, stages: Sequence[Stage], index: int, opening: Made | None) -> None:
        self._made = opening or Made()
        so_far = stages[: index + 1]
        certain = [s for s in stages[:index] if s.when is None] + [stages[index]]
        self._bases = max(self._made.bases, *(stage.bases or 0 for stage in so_far))
        self._drones = max(self._made.count[_DRONE], *(stage.drones or 0 for stage in so_far))
        self._colonies = {
            recipe_for(UnitType.SUNKEN_COLONY): max(stage.sunkens or 0 for stage in so_far),
            recipe_for(UnitType.SPORE_COLONY): max(stage.spores or 0 for stage in so_far),
        }
        if not any(stage.drones for stage in certain):
            known = opening or any(stage.bases for stage in certain)
            bases = self._bases if known else max(self._bases, MOST_OPENING_BASES)
            self._drones = max(self._drones, DRONES_PER_BASE * bases)

        self._army = _soldiers(so_far[::-1], stages[index])
        if not any(stage.army for stage in certain):
            self._army |= _soldiers(stages[index + 1 :])
        self._past_army = {recipe_for(kind) for stage in so_far for kind in stage.army}
        asked = {*self._army, *self._past_army, *(r for stage in so_far for r in stage.tech)}
        if any(stage.drop not in (None, c.NEVER) for stage in so_far):
            asked |= {SACS, _OVERLORD_SPEED}
        if recipe_for(UnitType.DEFILER) in asked:
            asked.add(recipe_for(Tech.CONSUME))
        self._planned = with_needs(asked) | _IN_EVERY_GAME
        self._planned |= {r for r, n in self._made.count.items() if n and not is_unit(r)}
        self._planned |= self._having_tech(
            [recipe_for(up) for r in self._army if r.unit for up in OWN_UPGRADES.get(r.unit, ())],
            self._planned,
        )
        self._possible = self._planned | UNASKED | _AS_NEEDED
        if self._drones >= DRONES_FOR_DETECTION:
            self._possible |= with_needs([_OVERLORD_SPEED])
        levels = [level for level in UPGRADE_RECIPES.values() if level.upgrade in IMPROVES]
        self._possible |= self._having_tech([*levels, *_TOOLS], self._possible)

    @staticmethod
    def _having_tech(wishes: list[Recipe], have: set[Recipe]) -> set[Recipe]:
        return {wish for wish in wishes if with_needs([wish]) <= {*have, *wishes}}

    def why_impossible(self, term: Condition) -> str | None:
        recipe, number = wanted(term)
        if recipe is None or self._made.count[recipe] >= number:
            return None
        if recipe is _DRONE:
            too_few = f"the stages stop at {self._drones} drones: write 'drones: {number}'"
            return too_few if number > self._drones else None
        if recipe not in self._possible:
            key = "army" if is_unit(recipe) else "tech"
            return f"no stage makes {recipe.name} by then: list it under '{key}'"
        if is_unit(recipe):
            most = _MOST_MADE.get(recipe.unit, number)
        else:
            most = number if recipe in UNASKED | _AS_NEEDED or recipe in _TOOLS else 1
        return f"the bot makes no more than {most} {recipe.name}" if number > most else None

    def why_unplanned(self, term: Condition) -> str | None:
        if isinstance(term, c.Bases) and term.number > self._bases:
            return f"no stage so far asks for {term}: write 'bases: {term.number}'"
        recipe, number = wanted(term)
        if recipe is None or recipe in (_DRONE, *_AS_NEEDED) or self._made.count[recipe] >= number:
            return None
        if is_unit(recipe):
            return None if recipe in self._army else f"{recipe.name} is not in this stage's army"
        if number <= self._colonies.get(recipe, recipe in self._planned):
            return None
        return f"no stage so far asks for '{term}', which the bot gets only if it sees a need"


def _soldiers(stages: Sequence[Stage], current: Stage | None = None) -> set[Recipe]:
    """Of the first of these stages that has an army and applies."""
    found: set[Recipe] = set()
    for stage in stages:
        found.update(map(recipe_for, stage.army))
        if stage.army and (stage.when is None or stage is current):
            break
    return found
