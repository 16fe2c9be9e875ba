"""As much gas as the plan can spend, and no more."""

from math import inf

from bot.bwapi.ids import UnitType
from bot.economy.posts import DRONES_PER_EXTRACTOR
from bot.rules.recipes import Recipe, recipe_for
from bot.strategy.allocator.army import MORPH_STOCK, Shares, is_gas_heavy
from bot.strategy.allocator.danger import Danger
from bot.strategy.allocator.draft import FULL_HATCHERY, Draft

SAVED_GAS_PER_DRONE = 35  # more could not be matched with minerals
SPARE_UNITS = 2
DRONES_TO_BANK, MOST_BANKED = 17, 800
MOST_OWED = 150
SLACK = 50  # so that drones are not moved to and fro
HUNGRY_SHARE = 0.3  # of the army, in units that are limited by gas


def gas_drones(draft: Draft, danger: Danger, shares: Shares, tech: Recipe | None) -> int | None:
    """None leaves them as they are."""
    tuning = draft.tuning
    # In a small economy, minerals that are owed are a reason to leave the gas.
    owed = MOST_OWED if draft.drones < DRONES_TO_BANK and draft.gas > 0 else 0
    glut = draft.gas - max(draft.minerals, -owed) - _gas_to_hold(draft, shares, tech)
    too_few = not draft.has_drones_for(tuning.drones_for_gas)
    if too_few or glut > SLACK or _only_minerals_help(draft, danger, shares):
        return 0
    if glut > 0:
        return draft.count(UnitType.EXTRACTOR)
    share = 1 if draft.minerals > tuning.spare_minerals else tuning.most_on_gas
    return max(round(share * draft.drones), DRONES_PER_EXTRACTOR) if glut < -SLACK else None


def _only_minerals_help(draft: Draft, danger: Danger, shares: Shares) -> bool:
    """Zerglings and sunkens cost no gas."""
    gas_units = any(recipe_for(kind).gas and draft.can_make_in(kind) < inf for kind in shares)
    return draft.poor and not gas_units and draft.gas >= 0 and danger.shortfall > 0


def add_extractors(draft: Draft, danger: Danger, shares: Shares, tech: Recipe | None) -> None:
    tuning, extractors = draft.tuning, draft.count(UnitType.EXTRACTOR)
    has_geyser = any(base.free_geysers and base.working for base in draft.snapshot.bases)
    possible = has_geyser and draft.count(UnitType.SPAWNING_POOL)
    if draft.unplaced(UnitType.EXTRACTOR) or not possible:
        return
    if _only_minerals_help(draft, danger, shares):
        return
    heavy = [kind for kind in shares if is_gas_heavy(kind) and draft.can_make_in(kind) < inf]
    hungry = sum(map(shares.__getitem__, heavy)) >= HUNGRY_SHARE or draft.rich
    planned = extractors < draft.targets.extractors or (not extractors and tech and tech.gas)
    per_geyser = tuning.drones_per_hungry_geyser if hungry or planned else tuning.drones_per_geyser
    short = draft.gas < _gas_to_hold(draft, shares, tech)
    drones = (extractors + 1) * per_geyser
    if draft.has_drones_for(drones) if planned else short and draft.drones >= drones:
        draft.request(UnitType.EXTRACTOR, "for the plan" if planned else "the army needs gas")


def _gas_to_hold(draft: Draft, shares: Shares, tech: Recipe | None) -> float:
    """A gas-heavy army takes a bank all at once when its tech is done, and a little for losses."""
    if not (tech or any(recipe_for(kind).gas for kind in shares)):
        return 0
    saved = 0.0
    for kind in filter(is_gas_heavy, shares):
        # Crowded patches give a drone little, and the main kind will have a use for the gas.
        hatches = recipe_for(kind).producer == UnitType.LARVA
        main = hatches and shares[kind] == max(shares.values())
        crowded = main and draft.drones >= DRONES_TO_BANK
        if not crowded and draft.can_make_in(kind) == inf:
            continue  # what is mined while its last building grows is all that could be spent
        batch = FULL_HATCHERY * draft.count(UnitType.HATCHERY) if hatches else MORPH_STOCK
        units = batch if draft.can_make_in(kind) else SPARE_UNITS
        wanted = max(units * recipe_for(kind).gas, MOST_BANKED * crowded)
        saved = max(saved, min(wanted, SAVED_GAS_PER_DRONE * draft.drones))
    return draft.tuning.gas_reserve + (tech.gas if tech else 0) + saved
