"""Expansions for the drones, and macro hatcheries for the income."""

from bot.bwapi.ids import UnitType
from bot.economy.posts import DRONES_PER_EXTRACTOR
from bot.production.items import Place
from bot.rules.clock import MINUTE
from bot.rules.curves import Curve, read_off
from bot.rules.recipes import recipe_for
from bot.strategy.situation import DRONES_FOR_THREE_BASES, FLOAT, Situation
from bot.world.enemy.beliefs import Belief

MOST_DRONES = 70
MIRROR_DRONES: Curve = {10: 22, 17: 50}  # by the minute
DRONES_PER_ENEMY_INVESTMENT = 5
USUAL_COLONIES = 3
DRONES_PER_PATCH = 1.7

# Minerals a frame, and the hatcheries it takes to spend what they will have grown to.
HATCHERIES_FOR_INCOME: Curve = {0.0: 1, 0.36: 2, 0.48: 3, 0.72: 4, 0.95: 5, 2.6: 12}
MOST_HATCHERIES = 14
MIRROR_HATCHERIES: Curve = {8: 1, 9: 2, 18: 3, 22: 4, 70: 12}  # by the drones
SPARE_IF_OUTGROWN = 40
FLOAT_PER_GROWING_HATCHERY = FLOAT / 3
LARGE_FLOAT = 2 * FLOAT  # enough for a hatchery and for whatever else presses
MIRROR_FLOAT = 1.5 * FLOAT  # past this, more hatcheries than the table allows

EXPAND_AT = (0.0, 0.3, 0.42, 0.7, 0.78)  # of saturation, by the number of bases held
OVERFULL = 1.25  # past this we expand whatever the risk
RISKY_SHORTFALL = 0.25  # of the menace
SMALL_RISK = 250
DRONES_FOR_NATURAL = 12
NEARLY_SATURATED = 2  # drones short
ARMY_FOR_MIRROR_NATURAL = 400
MUTALISKS_TO_EXPAND = 4


def drones_wanted(now: Situation) -> int:
    return min(_saturation(now), _enough_against_zerg(now) if now.mirror else MOST_DRONES)


def _enough_against_zerg(now: Situation) -> int:
    """A clear lead in drones is best spent at once: a flock gains more from time than we do."""
    world = now.world
    drones = round(read_off(MIRROR_DRONES, world.frame / MINUTE))
    colonies = len(world.units.theirs(UnitType.SUNKEN_COLONY, UnitType.SPORE_COLONY))
    # What it spends on bases and on digging in cannot attack us, and has to be outgrown.
    investments = max(len(world.territory.enemy_halls) - 1, 0) + max(colonies - USUAL_COLONIES, 0)
    return min(drones + DRONES_PER_ENEMY_INVESTMENT * investments, MOST_DRONES)


def add_hatcheries(now: Situation) -> None:
    hatcheries = now.count(UnitType.HATCHERY)
    unplaced = hatcheries - now.world.holdings.count[recipe_for(UnitType.HATCHERY)]
    if unplaced > (1 if now.minerals >= FLOAT else 0):
        return
    if now.minerals < LARGE_FLOAT and _needs_the_money(now):
        return
    more_larvae = _needs_larvae(now)
    filled = now.drones / max(_saturation(now), 1)
    expand = not unplaced and _needs_a_base(now, filled, more_larvae) and _dare_expand(now, filled)
    most = read_off(MIRROR_HATCHERIES, now.drones) if now.mirror else MOST_HATCHERIES
    if expand and now.has_room(UnitType.HATCHERY, Place.EXPO):
        now.request(UnitType.HATCHERY, f"bases are {filled:.0%} full", place=Place.EXPO)
    elif more_larvae and (hatcheries + 1 <= most or now.minerals > MIRROR_FLOAT):
        now.request(UnitType.HATCHERY, "too few larvae for the income", place=Place.MACRO)


def ready_for_natural(now: Situation) -> bool:
    """Whether the army should leave the main, and clear the ground for a second base."""
    if len(now.world.territory.halls) != 1 or now.drones < DRONES_FOR_NATURAL:
        return False
    saturated = now.drones >= drones_wanted(now) - NEARLY_SATURATED
    return now.army > now.menace.total + (-SMALL_RISK if saturated else SMALL_RISK)


def _saturation(now: Situation) -> int:
    territory = now.world.territory
    patches = sum(len(territory.patches(base)) for base in territory.halls)
    on_gas = DRONES_PER_EXTRACTOR * now.count(UnitType.EXTRACTOR)
    return round(DRONES_PER_PATCH * patches) + on_gas


def _needs_the_money(now: Situation) -> bool:
    """For the spire against Zerg, for anti-air, or against an attack that is or may be coming."""
    if now.mirror and now.count(UnitType.LAIR) and not now.world.units.mine(UnitType.SPIRE):
        return True
    expanded = len(now.world.territory.halls) > 1
    return now.outflown or (expanded and (now.braced or now.undefended or now.besieged))


def _needs_larvae(now: Situation) -> bool:
    hatcheries = now.count(UnitType.HATCHERY)
    if now.larvae > 0 or hatcheries >= MOST_HATCHERIES:
        return False
    outgrown = read_off(HATCHERIES_FOR_INCOME, now.mineral_rate) >= hatcheries + 1
    if outgrown and not now.hard_pressed:
        return now.minerals >= SPARE_IF_OUTGROWN
    growing = sum(not hatchery.completed for hatchery in now.world.units.mine(UnitType.HATCHERY))
    return now.minerals >= FLOAT + growing * FLOAT_PER_GROWING_HATCHERY


def _needs_a_base(now: Situation, filled: float, more_larvae: bool) -> bool:
    threshold = EXPAND_AT[min(len(now.world.territory.halls), len(EXPAND_AT) - 1)]
    needs_geyser = now.mirror and now.count(UnitType.MUTALISK) >= MUTALISKS_TO_EXPAND
    return filled >= 1 or (filled >= threshold and (more_larvae or needs_geyser))


def _dare_expand(now: Situation, filled: float) -> bool:
    bases = len(now.world.territory.halls)
    if now.menace.at_the_door > now.army / 2 or (now.thinly_guarded and filled < 1):
        return False
    if now.mirror and bases == 1:
        return ready_for_natural(now) and now.army >= ARMY_FOR_MIRROR_NATURAL
    left_in_peace = Belief.FAST_EXPANSION in now.plans and not now.mirror
    if bases > 1 and now.drones < DRONES_FOR_THREE_BASES and not left_in_peace:
        return False
    # Sunkens guard the natural; any further base has to be held by the army.
    lacking = now.shortfall if bases < 2 else now.menace.total - now.army
    return lacking < RISKY_SHORTFALL * now.menace.total + SMALL_RISK or filled > OVERFULL
