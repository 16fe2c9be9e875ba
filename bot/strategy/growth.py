"""Overlords, gas and hatcheries, in step with the income."""

from math import inf

from bot.bwapi.ids import Race, UnitType
from bot.bwapi.tables import UNITS
from bot.control.directives import Directives
from bot.economy.mining import DRONES_PER_EXTRACTOR
from bot.production.items import Place, Urgency
from bot.production.producers import LARVA_FRAMES
from bot.rules.recipes import MAX_SUPPLY, recipe_for
from bot.strategy.situation import Situation

MOST_DRONES = 70
DRONES_PER_PATCH = 1.7
OVERLORD_LEAD = 600
SUPPLY_PER_LARVA = 2.4
MINERALS_PER_SUPPLY = 30
FIRST_GAS_DRONES = 11
MIRROR_FIRST_GAS_DRONES = 9
DRONES_PER_GEYSER = 9, 15  # for a mix that is all gas units, and for one with none
GAS_GLUT, GAS_SHORTAGE = 300, 100  # beyond the mineral bank
FEWEST_DRONES_FOR_GAS = 8
MINERALS_PER_HATCHERY = 0.27  # the income that one hatchery's larvae can spend
FLOAT_FOR_HATCHERY = 320
MOST_HATCHERIES = 12
EXPAND_AT = 0.62  # of saturation
RISKY_SHORTFALL = 0.25  # of the menace


def drones_wanted(now: Situation) -> int:
    territory = now.world.territory
    patches = sum(len(territory.patches(base)) for base in territory.halls)
    on_gas = DRONES_PER_EXTRACTOR * now.count(UnitType.EXTRACTOR)
    return min(round(DRONES_PER_PATCH * patches) + on_gas, MOST_DRONES)


def keep_supplied(now: Situation) -> None:
    me, overlord = now.world.game.me, UNITS[UnitType.OVERLORD]
    total = me.supply_total + now.unfinished(UnitType.OVERLORD) * overlord.supply_provided
    queued = now.queued()
    free = total - me.supply_used - sum(item.recipe.supply for item in queued)
    larvae = (
        now.larvae + len(now.world.units.mine(UnitType.HATCHERY)) * OVERLORD_LEAD / LARVA_FRAMES
    )
    larvae += now.count(UnitType.LAIR) * OVERLORD_LEAD / LARVA_FRAMES - 1
    minerals = now.minerals + now.mineral_rate * OVERLORD_LEAD - overlord.minerals
    needed = min(larvae * SUPPLY_PER_LARVA, minerals / MINERALS_PER_SUPPLY)
    if total < MAX_SUPPLY and (free < 0 or free < needed):
        now.request(UnitType.OVERLORD, f"{free // 2} supply free", Urgency.HIGH)


def manage_gas(now: Situation, directives: Directives) -> None:
    glut = now.gas - max(now.minerals, 0)
    directives.gas_target = inf
    if now.drones < FEWEST_DRONES_FOR_GAS:
        directives.gas_drones = 0
    elif glut > GAS_GLUT or (now.in_danger and now.gas > GAS_SHORTAGE and _only_zerglings(now)):
        directives.gas_drones = now.count(UnitType.EXTRACTOR) - 1
    elif glut < GAS_SHORTAGE:
        directives.gas_drones = None

    territory, extractors = now.world.territory, now.count(UnitType.EXTRACTOR)
    geysers = sum(len(territory.free_geysers(base)) for base in territory.working_bases())
    unplaced = extractors - len(now.world.units.mine(UnitType.EXTRACTOR))
    if geysers and not unplaced and _needs_extractor(now, extractors):
        now.request(UnitType.EXTRACTOR, "the mix needs gas")


def _only_zerglings(now: Situation) -> bool:
    return not (now.count(UnitType.HYDRALISK_DEN) or now.count(UnitType.SPIRE))


def _needs_extractor(now: Situation, extractors: int) -> bool:
    if not now.count(UnitType.SPAWNING_POOL) or now.in_danger or now.gas > GAS_GLUT:
        return False
    if not extractors:
        mirror = now.world.enemy_race == Race.ZERG
        return now.drones >= (MIRROR_FIRST_GAS_DRONES if mirror else FIRST_GAS_DRONES)
    gas_share = sum(
        share * recipe_for(kind).gas / (recipe_for(kind).gas + recipe_for(kind).minerals)
        for kind, share in now.mix.items()
    )
    gas_hungry, frugal = DRONES_PER_GEYSER
    per_geyser = max(frugal - (frugal - gas_hungry) * gas_share / 0.35, gas_hungry)
    starved = now.minerals > FLOAT_FOR_HATCHERY and now.gas < GAS_SHORTAGE
    return now.drones >= (extractors + 1) * (gas_hungry - 1 if starved else per_geyser)


def add_hatcheries(now: Situation) -> None:
    world = now.world
    hatcheries, coming = now.count(UnitType.HATCHERY), now.unfinished(UnitType.HATCHERY)
    coming -= now.count(UnitType.LAIR)
    unplaced = hatcheries - world.holdings.count[recipe_for(UnitType.HATCHERY)]
    if unplaced:
        return
    floating = now.minerals > FLOAT_FOR_HATCHERY * (1 + coming / 2) and now.larvae <= 0
    outgrown = now.mineral_rate > MINERALS_PER_HATCHERY * hatcheries and not now.in_danger
    more_larvae = (floating or outgrown) and hatcheries < MOST_HATCHERIES
    safe = not now.in_danger and now.shortfall < RISKY_SHORTFALL * now.menace.total
    patches = sum(len(world.territory.patches(base)) for base in world.territory.halls)
    saturation = DRONES_PER_PATCH * patches + DRONES_PER_EXTRACTOR * now.count(UnitType.EXTRACTOR)
    filled = now.drones / max(saturation, 1)
    crowded = filled >= 1 or (filled >= EXPAND_AT and more_larvae)
    if crowded and not now.in_danger and (safe or filled > 1.3) and now.can_expand:
        now.request(UnitType.HATCHERY, f"bases are {filled:.0%} full", place=Place.EXPO)
    elif more_larvae:
        now.request(UnitType.HATCHERY, "too few larvae for the income", place=Place.MACRO)
