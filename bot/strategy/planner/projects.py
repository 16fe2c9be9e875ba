"""The buildings and research that a course has to time: those wished for, and those it may add."""

from collections.abc import Iterator
from dataclasses import replace
from math import inf
from typing import NamedTuple, TypeVar

from bot.bwapi.ids import UnitType
from bot.economy.model import WALK_BEYOND, WALK_IN_BASE, WALK_TO_NATURAL, Array, Good
from bot.production.items import Place
from bot.rules.clock import MINUTE, SECOND
from bot.rules.recipes import LARVA_FRAMES, UNIT_RECIPES, Recipe, recipe_for
from bot.strategy.planner.army import army_shares, gas_heavy_share
from bot.strategy.planner.budget import PATCHES, Budget
from bot.strategy.planner.outlook import Outlook
from bot.strategy.planner.wishes import PLANNED, USEFUL, Wish, needs_of, tech_wishes

MOST_TECH = 7  # steps that are looked at together
BUSY = MINUTE  # a guess, for a building that is researching
SIEGE_LASTS = 40 * SECOND
MINING_PATCHES = 4  # with fewer, a base is as good as mined out
DRONES_PER_HATCHERY, DRONES_PER_GEYSER = 7, 9  # held, when the next is wished
DRONES_PER_BASE = 15  # the same, beyond the first
DRONES_PER_SPARE_GEYSER = 13  # for an army that is not hungry for gas
HUNGRY = 0.3  # of an army, in units that are limited by gas
GAS_LEAD = 3  # drones
DRONES_FOR_CHAMBER, DRONES_FOR_SECOND_CHAMBER = 14, 44
BEFORE_FLYERS = 4 * MINUTE + 15 * SECOND  # a chamber begun then is done before the first is here
_HATCHERY, _EXTRACTOR = recipe_for(UnitType.HATCHERY), recipe_for(UnitType.EXTRACTOR)
CHAMBER, DEN = recipe_for(UnitType.EVOLUTION_CHAMBER), recipe_for(UnitType.HYDRALISK_DEN)


Amount = TypeVar("Amount", float, Array)


class Project(NamedTuple):
    name: str
    good: Good
    reason: str
    wished_in: float = inf  # frames; inf if it is only an option
    weight: float = 0.0
    possible_in: float = 0.0  # but for the other projects that it needs
    needs: tuple[str, ...] = ()
    place: Place | None = None


def whole(kind: UnitType) -> Recipe:
    """A morph together with what it is made from."""
    recipe = recipe_for(kind)
    if recipe.producer in (UnitType.LARVA, UnitType.DRONE):
        return recipe
    first = recipe_for(recipe.producer)
    return replace(
        recipe,
        minerals=first.minerals + recipe.minerals,
        gas=first.gas + recipe.gas,
        frames=first.frames + recipe.frames,
        supply=first.supply + recipe.supply,
        producer=first.producer,
    )


def spare_minerals(hatcheries_growing: Amount) -> Amount:
    """So many that no larva can use buy a hatchery, whatever the course."""
    return _HATCHERY.minerals * (1 + hatcheries_growing / 2)


def list_projects(budget: Budget, outlook: Outlook) -> list[Project]:
    """Those that are due together are paid for in this order."""
    tech: dict[str, Project] = {}
    for wish in (*_precautions(budget), *tech_wishes(budget)):
        if len(tech) < MOST_TECH:
            _add_tech(budget, wish, tech)
    if outlook.air.any():
        _add_tech(budget, Wish(CHAMBER, "for spores", inf, 0), tech)
    if not budget.snapshot.opening:
        _add_tech(budget, Wish(DEN, "towards hydralisks", inf, 0), tech)
    steps = list(tech.values())
    return [*_extractors(budget, steps), *_hatcheries(budget, outlook), *steps]


def _until(budget: Budget, drones: float) -> float:
    """The frames until there could be so many."""
    missing = max(drones - budget.drones, 0)
    return missing * LARVA_FRAMES / max(budget.finished(UnitType.HATCHERY), 1)


def _when(budget: Budget, drones: float) -> float:
    """The same, but what the plan asks for waits for no more than are going to be made."""
    return _until(budget, min(drones, budget.drones_wanted)) if drones < inf else inf


def _add_tech(budget: Budget, wish: Wish, tech: dict[str, Project]) -> None:
    recipe = wish.recipe
    if budget.count(recipe) or recipe.name in tech or recipe.unit == UnitType.HATCHERY:
        return
    for need in needs_of(recipe):
        _add_tech(budget, wish._replace(recipe=need), tech)
    needs = [need.name for need in needs_of(recipe) if need.name in tech]
    waits = [budget.done_in(need) for need in needs_of(recipe) if budget.count(need)]
    when = _when(budget, wish.drones)
    if (producer := UNIT_RECIPES.get(recipe.producer)) and recipe.producer != UnitType.DRONE:
        ahead = [p.name for p in tech.values() if p.good.recipe.producer == recipe.producer]
        needs += ahead[-1:] * (budget.count(producer) < 2)
        busy = budget.finished(producer) and producer not in budget.snapshot.idle
        if busy or any(other.producer == recipe.producer for other in budget.queued):
            waits.append(BUSY)
            many = budget.drones >= DRONES_FOR_SECOND_CHAMBER
            if producer is CHAMBER and many and budget.count(CHAMBER) == 1:
                tech["second chamber"] = Project(
                    "second chamber", Good(CHAMBER, WALK_IN_BASE), wish.reason, when, USEFUL
                )
    good = Good(recipe, WALK_IN_BASE * (recipe.producer == UnitType.DRONE))
    tech[recipe.name] = Project(
        recipe.name, good, wish.reason, when, wish.weight, max(waits, default=0), tuple(needs)
    )


def _precautions(budget: Budget) -> Iterator[Wish]:
    """From nothing, a spore takes a minute, in which a wraith or corsair kills as it likes."""
    snapshot = budget.snapshot
    answers = (UnitType.HYDRALISK_DEN, UnitType.SPIRE, UnitType.LAIR)
    blind = snapshot.frame >= BEFORE_FLYERS and snapshot.enemy.tech_is_unknown
    if blind and not (snapshot.opening or budget.all_in_for or any(map(budget.count, answers))):
        yield Wish(CHAMBER, "flyers could come from unseen tech", DRONES_FOR_CHAMBER, USEFUL)


def _extractors(budget: Budget, tech: list[Project]) -> Iterator[Project]:
    have = budget.count(UnitType.EXTRACTOR)
    geysers = sorted(b.opens_in for b in budget.snapshot.bases for _ in range(b.free_geysers))
    uses = [step.wished_in for step in tech if step.good.recipe.gas and step.weight == PLANNED]
    uses += [0] * any(recipe_for(kind).gas for kind in army_shares(budget))
    hungry = gas_heavy_share(budget) > HUNGRY
    each = DRONES_PER_GEYSER if hungry else DRONES_PER_SPARE_GEYSER
    free = geysers[budget.unplaced(UnitType.EXTRACTOR) :][: 1 + bool(have)]
    for number, opens_in in enumerate(free, have + 1):
        when, weight = inf, PLANNED
        if number <= budget.targets.extractors:
            when = _when(budget, DRONES_PER_GEYSER * number)
        elif number > 1 and uses and each * number <= budget.drones_meanwhile:
            when, weight = _until(budget, each * number), USEFUL
        elif number == 1 and uses:
            when = max(min(uses) - _when(budget, budget.drones + GAS_LEAD), _when(budget, 9))
        needs = (f"extractor {number - 1}",) * (number > have + 1)
        good = Good(_EXTRACTOR, WALK_IN_BASE)
        yield Project(f"extractor {number}", good, "for gas", when, weight, opens_in, needs)


def _hatcheries(budget: Budget, outlook: Outlook) -> Iterator[Project]:
    snapshot, have, targets = budget.snapshot, budget.count(UnitType.HATCHERY), budget.targets
    bases = len(snapshot.bases) + snapshot.expanding
    # With no room at home, a base that can be reached is the only place for a hatchery.
    may_wait = snapshot.has_room or outlook.hard_pressed(budget)
    shut_in = may_wait and outlook.at_the_door > outlook.army(budget).sum() / 2
    if snapshot.can_expand:
        mining = bases - sum(b.patches - b.dwindling < MINING_PATCHES for b in snapshot.bases)
        when = _when(budget, DRONES_PER_BASE * (mining - 1)) if mining < targets.bases else inf
        good = Good(_HATCHERY, WALK_BEYOND if len(snapshot.bases) > 1 else WALK_TO_NATURAL, PATCHES)
        # A builder would not get past what is at the door, or past the one that is on its way.
        wait = SIEGE_LASTS * bool(shut_in or snapshot.expanding)
        weight = max(PLANNED / max(mining, 1) ** 2, USEFUL)  # the fewer, the more another adds
        yield Project(f"base {bases + 1}", good, "another base", when, weight, wait, (), Place.EXPO)
    if have < budget.tuning.most_hatcheries and snapshot.has_room:
        planned = have + max(targets.bases - bases, 0) * (snapshot.can_expand and not shut_in)
        drones = DRONES_PER_HATCHERY * have
        # The plan's number is for its drones. With no work for those, the larvae would lie idle.
        of_use = budget.saturation >= min(drones, targets.drones)
        when = _when(budget, drones) if of_use and planned < targets.hatcheries else inf
        good = Good(_HATCHERY, WALK_IN_BASE)
        yield Project(f"hatchery {have + 1}", good, "for larvae", when, USEFUL, place=Place.MACRO)
