"""Turns steps into queue items by following the build on paper: drones, tech and gas."""

from collections import Counter
from typing import NamedTuple

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.production import conditions as c
from bot.production.items import SACS, Branch, Command, Item, Make, Place, Trigger, Verb
from bot.production.trick import TRICKS
from bot.rules.recipes import (
    ALL_RECIPES,
    MAX_SUPPLY,
    STANDS_FOR,
    UPGRADE_RECIPES,
    Recipe,
    recipe_for,
)
from bot.strategy.openings.never import Made, why_never
from bot.strategy.openings.steps import Step, as_count
from bot.strategy.openings.vocabulary import PhraseError

MAX_ITEMS = 500
STARTING_DRONES = 4

DRONE = recipe_for(UnitType.DRONE)
_EXTRACTOR = recipe_for(UnitType.EXTRACTOR)
_OVERLORD = recipe_for(UnitType.OVERLORD)
_HATCHERY = recipe_for(UnitType.HATCHERY)

# How far under the supply reached a number may be, doubled. Published builds assume small losses,
# but a low number before a unit is more likely meant as a count.
_SLACK = 6
_UNIT_SLACK = 2
_LONGEST_GAP = 60  # a number further ahead may have been meant as gas or minerals


class Entry(NamedTuple):
    item: Item
    line: int


class Remark(NamedTuple):
    line: int
    text: str


class Expansion:
    """Feed it each step in turn. It assumes that nothing is lost."""

    def __init__(self, steps: list[Step]) -> None:
        self.entries: list[Entry] = []
        self.remarks: list[Remark] = []
        self.dead_ends: list[Remark] = []
        self.forks: list[tuple[int, c.Condition, Made]] = []  # each with its line
        self._line = 0
        self._supply = STARTING_DRONES * DRONE.supply
        self._have = Counter({DRONE: STARTING_DRONES, _HATCHERY: 1})
        self._geysers = 1
        self._takes_gas = any(s.what is _EXTRACTOR and s.place is not Place.ENEMY for s in steps)
        self._gas_left: int | None = None  # what a gas command allows; None while mining goes on
        self._made_early: set[Recipe] = set()
        self._saving_larvae = self._has_proxy = False
        self._branched = False  # from then on, a step may suit the other side better

    @property
    def full(self) -> bool:
        return len(self.entries) > MAX_ITEMS or self._supply > MAX_SUPPLY

    @property
    def made(self) -> Made:
        return Made(
            +Counter({recipe: self._count(recipe) for recipe in ALL_RECIPES}), self._geysers
        )

    def add(self, step: Step) -> None:
        self._line = step.line
        if step.remark:
            self._remark(step.remark)
        if step.decision:
            self._branched = True
            self.forks.append((step.line, step.decision.condition, self.made))
            self.entries.append(Entry(Branch(step.decision.condition), step.line))
        if step.supply is not None:
            self._check_supply_number(step, step.supply)
            self._drone_up_to(step.supply)
        for _ in range(step.drones - self._have[DRONE]):
            self._make(DRONE)
        trigger = Trigger(step.trigger) if step.trigger else None
        if step.what is Verb.DROP:
            self._provide_transport("a drop")
        elif step.what is _HATCHERY and step.place is Place.ISLAND:
            self._provide_transport("an island base")
        if isinstance(step.what, Verb):
            self._command_step(step, step.what, trigger)
        elif step.what:
            self._make_step(step, step.what, trigger)
        if self._supply > MAX_SUPPLY:
            raise PhraseError(f"this step can never start: it passes {MAX_SUPPLY // 2} supply")
        if self.full:
            raise PhraseError(f"the opening passes the limit of {MAX_ITEMS} items here")

    def _command_step(self, step: Step, verb: Verb, trigger: Trigger | None) -> None:
        if step.trigger and step.trigger != c.NEVER and (reason := why_never(step.trigger)):
            self._never_comes(step.trigger, reason)
        for _ in range(step.count):
            self._command(verb, step.amount, trigger)

    def _check_supply_number(self, step: Step, supply: int) -> None:
        what = step.brought_by or step.what
        is_unit = isinstance(what, Recipe) and what.supply > 0
        reached = f"supply is already {self._supply // 2}"
        if (
            self._supply - supply > (_UNIT_SLACK if is_unit else _SLACK)
            and what
            and not self._branched
        ):
            advice = "raise the number or leave it out"
            if isinstance(what, Recipe) and what.unit is not None and supply:
                advice += f"; for a count, write '{as_count(supply // 2, what)}'"
            raise PhraseError(f"supply {supply // 2} cannot be met, as {reached}: {advice}")
        if supply - self._supply > _LONGEST_GAP:
            self._remark(
                f"{supply // 2} is a supply: it takes {(supply - self._supply) // 2} more drones"
            )
        if self._supply > supply:
            self._remark(f"{reached} here, not {supply // 2}")

    def _drone_up_to(self, supply: int) -> None:
        while self._supply < supply:
            self._make(DRONE)

    def _make_step(self, step: Step, recipe: Recipe, trigger: Trigger | None) -> None:
        count = step.count
        if recipe.upgrade is not None and not step.exact_level:
            recipe = self._next_level(recipe)
        if recipe in self._made_early and step.place is not Place.ENEMY:
            self._made_early.remove(recipe)
            self._remark(f"{recipe.name} was needed earlier, and is made there instead")
            count -= 1
        if count and recipe.unit is not None:
            self._provide_for(recipe, count)
        for number in range(count):
            if recipe.unit is None:
                recipe = recipe if step.exact_level else self._next_level(recipe)
                if self._have[recipe]:
                    repeated = f"{recipe.name} is already researched by an earlier step"
                    if not self._branched:
                        raise PhraseError(repeated)
                    self._remark(repeated)
                    continue
                self._provide_for(recipe, 1)
            if trigger and not number:
                self._provide_for_trigger(trigger.condition)
            self._make(recipe, step.place, trigger)
        if self._saving_larvae and recipe.producer == UnitType.LARVA and recipe is not _OVERLORD:
            self._command(Verb.SPEND_LARVAE, 0)

    def _provide_for_trigger(self, condition: c.Condition) -> None:
        if reason := why_never(condition, self.made.why_lacking):
            self._never_comes(condition, reason, excused=self._branched)
        wanted = max((t.banked for t in condition.terms() if isinstance(t, c.Gas)), default=0)
        if self._gas_left is not None and self._gas_left < wanted and self._takes_gas:
            self._remark(f"inserted start gas, as mining stops before {wanted} gas is reached")
            self._command(Verb.START_GAS, 0)

    def _never_comes(self, trigger: c.Condition, reason: str, *, excused: bool = False) -> None:
        never = f"'{trigger}' can never come: {reason}"
        if excused:  # it may suit the other side of a branch
            self._remark(f"{never}, so the step will go ahead without it")
        else:
            self.dead_ends.append(Remark(self._line, never))

    def _next_level(self, recipe: Recipe) -> Recipe:
        while self._have[recipe] and recipe.upgrade is not None:
            if (following := UPGRADE_RECIPES.get((recipe.upgrade, recipe.level + 1))) is None:
                break
            recipe = following
        return recipe

    def _count(self, recipe: Recipe) -> int:
        """As the game counts: twins are two, and a lair is a hatchery as well."""
        later_forms = [form for form, earlier in STANDS_FOR.items() if recipe.unit in earlier]
        later = sum(self._have[recipe_for(UnitType(form))] for form in later_forms)
        return recipe.yields * self._have[recipe] + later + (recipe is _OVERLORD)

    def _provide_for(self, recipe: Recipe, count: int) -> None:
        """Insert what `count` of this recipe need and no earlier step made."""
        if recipe.gas and not self._takes_gas:
            raise PhraseError(
                f"{recipe.name} can never start: it needs gas, and there is no extractor"
            )
        needs = list(recipe.requires)
        if recipe.unit is None:
            needs.append(recipe_for(recipe.producer))
        if recipe.gas:
            needs.append(_EXTRACTOR)
        for need in needs:
            if not self._count(need):
                self._insert(need, 1, recipe.name)
        if recipe.unit is not None and recipe.producer not in (UnitType.LARVA, UnitType.DRONE):
            source = recipe_for(recipe.producer)
            if self._have[source] < count:
                self._insert(source, count - self._have[source], recipe.name)

    def _provide_transport(self, wanted: str) -> None:
        if not self._have[SACS]:
            self._insert(SACS, 1, wanted)

    def _insert(self, need: Recipe, count: int, wanted: str) -> None:
        self._provide_for(need, count)
        amount = f"{count} x " if count > 1 else ""
        self._remark(f"inserted {amount}{need.name}, which {wanted} needs")
        for _ in range(count):
            self._make(need)
            if need.producer == UnitType.DRONE:
                self._make(DRONE)  # so that the supply numbers that follow still hold
        if need is not _HATCHERY and (need.unit is None or UNITS[need.unit].building):
            self._made_early.add(need)

    def _make(
        self, recipe: Recipe, place: Place | None = None, trigger: Trigger | None = None
    ) -> None:
        if recipe.producer == UnitType.DRONE and self._have[DRONE] == 1:
            raise PhraseError(f"{recipe.name} would use the last drone, leaving none to mine")
        item = Make(recipe, place, trigger=trigger)
        if place is Place.PROXY and not (item.founds_proxy or self._has_proxy):
            raise PhraseError("there is no proxy to build at: put 'hatchery @ proxy' before this")
        self._has_proxy |= item.founds_proxy
        if recipe is _EXTRACTOR and not item.steals_gas:
            self._need_free_geyser("extractor")
        if item.expands:
            self._geysers += 1
        if recipe.gas:
            self._spend_gas(recipe)
        if recipe.unit is not None and recipe.producer != UnitType.LARVA:
            self._have[recipe_for(recipe.producer)] -= 1
        self._have[recipe] += not item.steals_gas
        self._supply += recipe.supply
        self.entries.append(Entry(item, self._line))

    def _need_free_geyser(self, user: str) -> None:
        if self._have[_EXTRACTOR] >= self._geysers:
            raise PhraseError(f"this {user} can never start: no geyser is free, so expand first")

    def _spend_gas(self, recipe: Recipe) -> None:
        if self._gas_left is None:
            return
        self._gas_left -= recipe.gas
        if self._gas_left < 0:
            self._remark(f"inserted start gas, as mining stops before {recipe.name} is paid for")
            self._command(Verb.START_GAS, 0)

    def _command(self, verb: Verb, amount: int, trigger: Trigger | None = None) -> None:
        if verb in TRICKS:
            self._need_free_geyser("extractor trick")
            self._provide_for(TRICKS[verb], 1)
            self._have[TRICKS[verb]] += 1
            self._supply += TRICKS[verb].supply
        elif verb in (Verb.START_GAS, Verb.GAS_UNTIL, Verb.DRONES_ON_GAS) and not self._takes_gas:
            raise PhraseError(f"'{verb.value}' can never start: there is no extractor")
        elif verb in (Verb.SAVE_LARVAE, Verb.SPEND_LARVAE):
            self._saving_larvae = verb is Verb.SAVE_LARVAE
        elif trigger:
            pass  # it acts at a moment that paper cannot tell; the repairs see to any lack of gas
        elif verb is Verb.START_GAS or (verb is Verb.DRONES_ON_GAS and not self._gas_left):
            self._gas_left = None
        elif verb in (Verb.STOP_GAS, Verb.GAS_UNTIL):
            self._gas_left = amount
        self.entries.append(Entry(Command(verb, amount, trigger=trigger), self._line))

    def _remark(self, text: str) -> None:
        self.remarks.append(Remark(self._line, text))
