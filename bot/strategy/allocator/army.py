"""Which soldiers to make: the plan's, leaning to what beats the enemy's."""

from collections import defaultdict

from bot.bwapi.ids import Tech, UnitType
from bot.rules.clock import SECOND
from bot.rules.curves import Curve, read_off
from bot.rules.profile import value_of
from bot.rules.recipes import recipe_for
from bot.strategy.allocator.danger import Danger, menace
from bot.strategy.allocator.draft import PLANNING_FRAMES, Draft
from bot.strategy.allocator.matchups import effectiveness

Shares = dict[UnitType, float]

TELLING_ARMY = 500  # less than this says nothing about what the enemy is making
UNANSWERED_AIR = 300
ANTI_AIR_SHARE = 0.3  # added to a plan that has nothing to shoot up with
ISLAND_SHARE = 1.0
TECH_LEAD = 200  # a cheap unit is queued this long before its tech is done
STOCKING_LEAD = 800  # for hydralisks that will morph
FIRST_BATCH = 7
MORPH_STOCK = 3
AIR_PER_SCOURGE = 150  # scourge beyond this would have nothing to hit
MOST_SCOURGE = 8
MOST_CASTERS = 3
CROWDING: Curve = {16: 1.0, 60: 0.6}  # one more zergling, by those that are in its way
_CASTERS = (UnitType.DEFILER, UnitType.QUEEN)
_SHOOT_UP = (UnitType.HYDRALISK, UnitType.MUTALISK, UnitType.DEVOURER)


def army_shares(draft: Draft, danger: Danger) -> Shares:
    enemy = draft.snapshot.enemy
    shares = {r.unit: share for r, share in draft.targets.army.items() if r.unit is not None}
    seen: dict[UnitType, float] = defaultdict(float)
    for force in enemy.forces:
        seen[force.kind] += force.cost * force.seen * menace(force.kind)
    if sum(seen.values()) >= TELLING_ARMY:
        for kind in shares.keys() - {UnitType.SCOURGE, *_CASTERS}:
            shares[kind] *= effectiveness(kind, seen) ** draft.tuning.counter_weight
    if danger.air_shortfall > UNANSWERED_AIR and not any(map(shares.get, _SHOOT_UP)):
        gunner = UnitType.MUTALISK if draft.count(UnitType.SPIRE) else UnitType.HYDRALISK
        shares[gunner] = ANTI_AIR_SHARE
    if enemy.out_of_reach:
        shares[UnitType.MUTALISK] = shares.get(UnitType.MUTALISK, 0) + ISLAND_SHARE
    total = sum(shares.values())
    return {kind: share / total for kind, share in shares.items() if share}


def is_gas_heavy(kind: UnitType) -> bool:
    """Whether it is gas, rather than minerals or larvae, that limits how many there are."""
    recipe = recipe_for(kind)
    return recipe.gas >= recipe.minerals or recipe.producer != UnitType.LARVA


def first_batch_is_due(draft: Draft, shares: Shares) -> bool:
    """Whether the gas is spoken for by the army's main kind, of which there are few yet."""
    main = max(shares, key=shares.__getitem__, default=None)
    return main is not None and is_gas_heavy(main) and draft.count(main) < FIRST_BATCH


def next_soldier(draft: Draft, danger: Danger, shares: Shares) -> UnitType | None:
    """The kind furthest below its share, of those for which there is tech and gas."""
    ranked = sorted(shares, key=lambda kind: (draft.cost(kind) + value_of(kind) / 2) / shares[kind])
    gas_is_promised = False
    for kind in ranked:
        if gas_is_promised and recipe_for(kind).gas:
            continue
        if made := _first_form(draft, danger, kind):
            return made
        # Or a cheaper kind would take the gas as it came, and this one would never be made.
        gas_is_promised |= _waits_for_gas(draft, danger, kind)
    return None


def _waits_for_gas(draft: Draft, danger: Danger, kind: UnitType) -> bool:
    recipe = recipe_for(kind)
    possible = not draft.can_make_in(kind) and draft.has_room(kind)
    saving = draft.snapshot.gas_rate > 0 and recipe.gas > draft.gas_in(PLANNING_FRAMES)
    return possible and saving and not _has_enough(draft, danger, kind)


def best_defender(draft: Draft, worth: dict[UnitType, float]) -> UnitType | None:
    """Of what a larva can become right now, the strongest for whichever is scarce."""
    options = [
        kind
        for kind in worth
        if worth[kind]
        and recipe_for(kind).producer == UnitType.LARVA
        and kind not in _CASTERS
        and draft.can_make_in(kind) <= (0 if recipe_for(kind).gas else TECH_LEAD)
        and recipe_for(kind).gas <= max(draft.gas, 0)
        and draft.has_room(kind)
    ]

    def strength(kind: UnitType) -> float:
        recipe = recipe_for(kind)
        useful = read_off(CROWDING, draft.count(kind)) if kind == UnitType.ZERGLING else 1
        price = max(recipe.minerals, per_larva)
        return useful * worth[kind] * (recipe.minerals + recipe.gas) / price

    per_larva = draft.minerals / max(draft.larvae, 1)
    return max(options, key=strength, default=None)


def _first_form(draft: Draft, danger: Danger, kind: UnitType) -> UnitType | None:
    """The unit itself, or the one that it morphs from if there is none to spare."""
    recipe = recipe_for(kind)
    if not draft.has_room(kind) or _has_enough(draft, danger, kind):
        return None
    wait = draft.can_make_in(kind)
    if recipe.producer == UnitType.LARVA:
        lead = draft.tuning.saving_seconds * SECOND if is_gas_heavy(kind) else TECH_LEAD
        possible = wait <= lead and recipe.gas <= draft.gas_in(max(wait, PLANNING_FRAMES))
        return kind if possible else None
    morphing = sum(queued.producer == recipe.producer for queued in draft.queued)
    affordable = recipe.gas <= draft.gas_in(PLANNING_FRAMES)
    if not wait and affordable and draft.finished(recipe.producer) > morphing:
        return kind
    stock = min(draft.gas_in(max(wait, recipe.frames)) // recipe.gas, MORPH_STOCK)
    if wait <= STOCKING_LEAD and draft.count(recipe.producer) - morphing < stock:
        return _first_form(draft, danger, recipe.producer)
    return None


def _has_enough(draft: Draft, danger: Danger, kind: UnitType) -> bool:
    if kind == UnitType.SCOURGE:
        return draft.count(kind) >= min(danger.air_strength / AIR_PER_SCOURGE, MOST_SCOURGE)
    useless = kind == UnitType.DEFILER and draft.ready_in(Tech.CONSUME) > STOCKING_LEAD
    return useless or (kind in _CASTERS and draft.count(kind) >= MOST_CASTERS)
