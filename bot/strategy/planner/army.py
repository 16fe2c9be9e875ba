"""Which soldiers to make: the plan's, unless the course leans to one kind."""

from bot.bwapi.ids import Tech, UnitType
from bot.rules.clock import SECOND
from bot.rules.profile import value_of
from bot.rules.recipes import Recipe, recipe_for
from bot.strategy.planner.budget import PLANNING_FRAMES, Budget

Shares = dict[UnitType, float]

SOLDIERS = (
    UnitType.ZERGLING,
    UnitType.HYDRALISK,
    UnitType.LURKER,
    UnitType.MUTALISK,
    UnitType.SCOURGE,
    UnitType.QUEEN,
    UnitType.GUARDIAN,
    UnitType.DEVOURER,
    UnitType.ULTRALISK,
    UnitType.DEFILER,
)
LEAN = 0.7  # of the army's cost
ISLAND_SHARE = 1.0
TECH_LEAD = 200  # a cheap unit is queued this long before its tech is done
SAVING = 40 * SECOND  # and a dear one so long, which keeps larvae and money for it
STOCKING_LEAD = 800  # for hydralisks that will morph
MORPH_STOCK = 3
AIR_PER_SCOURGE = 150  # scourge beyond this would have nothing to hit
MOST_SCOURGE = 8
MOST_CASTERS = 3
_CASTERS = (UnitType.DEFILER, UnitType.QUEEN)
SUPPORT = (UnitType.SCOURGE, *_CASTERS)
"""A few of these go with an army, and are never the bulk of it."""


def army_shares(budget: Budget, lean: Recipe | None = None) -> Shares:
    shares = {r.unit: share for r, share in budget.targets.army.items() if r.unit is not None}
    if budget.snapshot.enemy.out_of_reach:
        shares[UnitType.MUTALISK] = shares.get(UnitType.MUTALISK, 0) + ISLAND_SHARE
    total = sum(shares.values())
    shares = {kind: share / total for kind, share in shares.items() if share}
    if lean and lean.unit is not None:
        shares = {kind: (1 - LEAN) * share for kind, share in shares.items()}
        shares[lean.unit] = shares.get(lean.unit, 0) + LEAN
    return shares


def is_gas_heavy(kind: UnitType) -> bool:
    """Whether it is gas, rather than minerals or larvae, that limits how many there are."""
    recipe = recipe_for(kind)
    return recipe.gas >= recipe.minerals or recipe.producer != UnitType.LARVA


def gas_heavy_share(budget: Budget) -> float:
    """Of the planned army."""
    return sum(share for kind, share in army_shares(budget).items() if is_gas_heavy(kind))


def next_soldier(budget: Budget, shares: Shares) -> UnitType | None:
    """The kind furthest below its share, of those for which there is tech and gas."""
    ranked = sorted(
        shares, key=lambda kind: (budget.cost(kind) + value_of(kind) / 2) / shares[kind]
    )
    gas_is_promised = False
    for kind in ranked:
        if gas_is_promised and recipe_for(kind).gas:
            continue
        if made := _first_form(budget, kind):
            return made
        # Or a cheaper kind would take the gas as it came, and this one would never be made.
        gas_is_promised |= _waits_for_gas(budget, kind)
    return None


def _waits_for_gas(budget: Budget, kind: UnitType) -> bool:
    recipe = recipe_for(kind)
    possible = not budget.can_make_in(kind) and budget.has_room(kind)
    saving = budget.snapshot.gas_rate > 0 and recipe.gas > budget.gas_in(PLANNING_FRAMES)
    return possible and saving and not _has_enough(budget, kind)


def _first_form(budget: Budget, kind: UnitType) -> UnitType | None:
    """The unit itself, or the one that it morphs from if there is none to spare."""
    recipe = recipe_for(kind)
    if not budget.has_room(kind) or _has_enough(budget, kind):
        return None
    wait = budget.can_make_in(kind)
    if recipe.producer == UnitType.LARVA:
        lead = SAVING if is_gas_heavy(kind) else TECH_LEAD
        possible = wait <= lead and recipe.gas <= budget.gas_in(max(wait, PLANNING_FRAMES))
        return kind if possible else None
    morphing = sum(queued.producer == recipe.producer for queued in budget.queued)
    affordable = recipe.gas <= budget.gas_in(PLANNING_FRAMES)
    if not wait and affordable and budget.finished(recipe.producer) > morphing:
        return kind
    stock = min(budget.gas_in(max(wait, recipe.frames)) // recipe.gas, MORPH_STOCK)
    if wait <= STOCKING_LEAD and budget.count(recipe.producer) - morphing < stock:
        return _first_form(budget, recipe.producer)
    return None


def _has_enough(budget: Budget, kind: UnitType) -> bool:
    if kind == UnitType.SCOURGE:
        flyers = sum(budget.snapshot.enemy.flyers.values())
        return budget.count(kind) >= min(flyers / AIR_PER_SCOURGE, MOST_SCOURGE)
    useless = kind == UnitType.DEFILER and budget.ready_in(Tech.CONSUME) > STOCKING_LEAD
    return useless or (kind in _CASTERS and budget.count(kind) >= MOST_CASTERS)
