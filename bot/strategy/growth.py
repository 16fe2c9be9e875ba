"""Overlords, gas and hatcheries, in step with the income."""

from math import inf

import numpy as np

from bot.bwapi.ids import Race, Tech, UnitType
from bot.bwapi.tables import UNITS
from bot.control.directives import Directives
from bot.economy.posts import DRONES_PER_EXTRACTOR
from bot.production.items import Place, Urgency
from bot.production.producers import LARVA_FRAMES
from bot.rules.recipes import MAX_SUPPLY, recipe_for
from bot.strategy.intel import Plan
from bot.strategy.situation import DRONES_FOR_THREE_BASES, Situation
from bot.world.territory import HALLS, working

MOST_DRONES = 70
DRONES_PER_PATCH = 1.7
OVERLORD_LEAD = 720
SUPPLY_PER_LARVA, HEAVY_SUPPLY_PER_LARVA = 2.1, 3.2
MINERALS_PER_SUPPLY = 26
FIRST_GAS_DRONES, EARLY_GAS_DRONES = 16, 10
ARMY_FOR_EARLY_GAS = 250
DRONES_PER_GEYSER, DRONES_PER_HUNGRY_GEYSER = 15, 9
GAS_FOR_ONE_STEP, GAS_FOR_HYDRALISKS, GAS_FOR_LAIR_TECH, GAS_FOR_FLOCK = 70, 100, 180, 220
MOST_ON_GAS = 0.28  # of the drones, while minerals are short too
GAS_SLACK = 50
GAS_SHORTAGE = 100
FEWEST_DRONES_FOR_GAS = 8
# Minerals a frame, and the hatcheries it takes to spend what they will have grown to.
INCOMES = (0.0, 0.36, 0.48, 0.72, 0.95, 2.6)
HATCHERIES_FOR_INCOME = (1, 2, 3, 4, 5, 12)
SPARE_IF_OUTGROWN = 40
FLOAT = 220  # minerals that nothing is queued for
MOST_HATCHERIES = 14
EXPAND_AT = (0.0, 0.3, 0.42, 0.7, 0.78)  # of saturation, by the number of bases held
DRONES_PER_MIRROR_HATCHERY = 9
MUTALISKS_TO_EXPAND = 4
DRONES_FOR_NATURAL = 12
ARMY_FOR_MIRROR_NATURAL = 1200
OVERFULL = 1.25
RISKY_SHORTFALL = 0.25  # of the menace
SMALL_RISK = 250


def drones_wanted(now: Situation) -> int:
    return min(_saturation(now), MOST_DRONES)


def _saturation(now: Situation) -> int:
    territory = now.world.territory
    patches = sum(len(territory.patches(base)) for base in territory.halls)
    on_gas = DRONES_PER_EXTRACTOR * now.count(UnitType.EXTRACTOR)
    return round(DRONES_PER_PATCH * patches) + on_gas


def keep_supplied(now: Situation) -> None:
    me, overlord = now.world.game.me, UNITS[UnitType.OVERLORD]
    total = me.supply_total + now.unfinished(UnitType.OVERLORD) * overlord.supply_provided
    queued = now.queued()
    free = total - me.supply_used - sum(item.recipe.supply for item in queued)
    hatcheries = sum(map(working, now.world.units.mine(*HALLS)))
    larvae = now.larvae + hatcheries * OVERLORD_LEAD / LARVA_FRAMES
    heavy = now.has(UnitType.SPIRE) or now.has(Tech.LURKER_ASPECT)
    minerals = now.minerals + now.mineral_rate * OVERLORD_LEAD - overlord.minerals
    per_larva = HEAVY_SUPPLY_PER_LARVA if heavy else SUPPLY_PER_LARVA
    needed = min((larvae - 1) * per_larva, minerals / MINERALS_PER_SUPPLY)
    if total < MAX_SUPPLY and (free < 0 or free < needed):
        now.request(UnitType.OVERLORD, f"{free // 2} supply free", Urgency.HIGH)


def manage_gas(now: Situation, directives: Directives) -> None:
    glut = now.gas - max(now.minerals, 0) - _gas_to_hold(now)
    directives.gas_target = inf
    if now.drones < FEWEST_DRONES_FOR_GAS:
        directives.gas_drones = 0
    elif glut > 0:
        directives.gas_drones = 0 if glut > GAS_SLACK else now.count(UnitType.EXTRACTOR)
    elif glut < -GAS_SLACK:
        share = 1 if now.minerals > FLOAT else MOST_ON_GAS
        directives.gas_drones = max(round(share * now.drones), DRONES_PER_EXTRACTOR)

    territory, extractors = now.world.territory, now.count(UnitType.EXTRACTOR)
    geysers = sum(len(territory.free_geysers(base)) for base in territory.working_bases())
    unplaced = extractors - len(now.world.units.mine(UnitType.EXTRACTOR))
    if geysers and not unplaced and _needs_extractor(now, extractors):
        now.request(UnitType.EXTRACTOR, "the mix needs gas")


def _gas_to_hold(now: Situation) -> int:
    """What it is worth having in hand, given what gas can be spent on."""
    if now.count(UnitType.LAIR):
        flock = GAS_FOR_FLOCK * min(now.count(UnitType.HATCHERY), 3)
        return flock if now.unfinished(UnitType.SPIRE) else GAS_FOR_LAIR_TECH
    return GAS_FOR_HYDRALISKS if now.count(UnitType.HYDRALISK_DEN) else GAS_FOR_ONE_STEP


def _needs_extractor(now: Situation, extractors: int) -> bool:
    if not now.count(UnitType.SPAWNING_POOL) or now.in_danger or now.gas > _gas_to_hold(now):
        return False
    if not extractors:
        early = now.world.enemy_race == Race.ZERG or now.army >= ARMY_FOR_EARLY_GAS
        return now.drones >= (EARLY_GAS_DRONES if early else FIRST_GAS_DRONES)
    hungry = now.count(UnitType.SPIRE) or now.count(Tech.LURKER_ASPECT)
    short = now.gas < GAS_SHORTAGE or now.unfinished(UnitType.SPIRE)
    per_geyser = DRONES_PER_HUNGRY_GEYSER if hungry or now.minerals > FLOAT else DRONES_PER_GEYSER
    return bool(short) and now.drones >= (extractors + 1) * per_geyser


def add_hatcheries(now: Situation) -> None:
    world, hatcheries = now.world, now.count(UnitType.HATCHERY)
    unplaced = hatcheries - world.holdings.count[recipe_for(UnitType.HATCHERY)]
    if unplaced > (now.minerals >= FLOAT):
        return
    if now.minerals < 2 * FLOAT and _needs_the_money(now):
        return
    coming = sum(not hatchery.completed for hatchery in world.units.mine(UnitType.HATCHERY))
    starved = now.larvae <= 0 and hatcheries < MOST_HATCHERIES
    outgrown = np.interp(now.mineral_rate, INCOMES, HATCHERIES_FOR_INCOME) >= hatcheries + 1
    spare = SPARE_IF_OUTGROWN if outgrown and not now.hard_pressed else FLOAT * (1 + coming / 3)
    more_larvae = starved and now.minerals >= spare
    filled = now.drones / max(_saturation(now), 1)
    threshold = EXPAND_AT[min(len(world.territory.halls), len(EXPAND_AT) - 1)]
    # A mutalisk army is held back by gas, so against Zerg a second geyser comes first.
    needs_gas = (
        world.enemy_race == Race.ZERG and now.count(UnitType.MUTALISK) >= MUTALISKS_TO_EXPAND
    )
    crowded = filled >= 1 or (filled >= threshold and (more_larvae or needs_gas))
    if (
        crowded
        and not unplaced
        and _dare_expand(now, filled)
        and now.has_room(UnitType.HATCHERY, Place.EXPO)
    ):
        now.request(UnitType.HATCHERY, f"bases are {filled:.0%} full", place=Place.EXPO)
    elif more_larvae and (hatcheries < _most_hatcheries(now) or now.minerals > 3 * FLOAT):
        now.request(UnitType.HATCHERY, "too few larvae for the income", place=Place.MACRO)


def _needs_the_money(now: Situation) -> bool:
    """For zerglings against an early attack, or for the spire against Zerg."""
    racing = now.world.enemy_race == Race.ZERG and now.count(UnitType.LAIR)
    return bool(racing and not now.world.units.mine(UnitType.SPIRE)) or (
        now.braced and len(now.world.territory.halls) > 1
    )


def _most_hatcheries(now: Situation) -> int:
    """Against Zerg the money goes on mutalisks, which need few larvae."""
    mirror = now.world.enemy_race == Race.ZERG
    return now.drones // DRONES_PER_MIRROR_HATCHERY + 1 if mirror else MOST_HATCHERIES


def ready_for_natural(now: Situation) -> bool:
    """Whether the army should leave the main, and clear the ground for a second base."""
    if len(now.world.territory.halls) != 1 or now.drones < DRONES_FOR_NATURAL:
        return False
    lead = -SMALL_RISK if now.drones >= drones_wanted(now) - 2 else SMALL_RISK
    return now.army > now.menace.total + lead


def _dare_expand(now: Situation, filled: float) -> bool:
    if now.menace.at_the_door > now.army / 2 or (now.thinly_guarded and filled < 1):
        return False
    if now.world.enemy_race == Race.ZERG and len(now.world.territory.halls) == 1:
        return ready_for_natural(now) and now.army >= ARMY_FOR_MIRROR_NATURAL
    outside = len(now.world.territory.halls) > 1 and now.drones < DRONES_FOR_THREE_BASES
    if outside and (Plan.FAST_EXPANSION not in now.plans or now.world.enemy_race == Race.ZERG):
        return False
    # Sunkens guard the natural; any further base has to be held by the army.
    lacking = now.shortfall if len(now.world.territory.halls) < 2 else now.menace.total - now.army
    return lacking < RISKY_SHORTFALL * now.menace.total + SMALL_RISK or filled > OVERFULL
