"""What each larva becomes: a drone if we can get away with it, or else a soldier."""

from collections.abc import Sequence

from bot.bwapi.ids import Tech, UnitType
from bot.production.items import Urgency
from bot.rules.profile import value_of
from bot.rules.recipes import MAX_SUPPLY, recipe_for
from bot.strategy.hatcheries import drones_wanted
from bot.strategy.situation import ANTI_AIR, SOLDIERS, Situation

MOST_REQUESTS = 6  # at one sitting
PLANNING_FRAMES = 72  # of income that may be promised ahead
TECH_LEAD = 200  # a unit is queued this long before its tech is done, which saves up for it
FLOCK_LEAD = 650  # long enough to save larvae as well
STOCKING_LEAD = 800  # for hydralisks that will morph, and defilers that must gather energy
OPENING_RISK = 100  # the shortfall that an opening is allowed
SCOUTING_ZERGLINGS = 2
DRONES_TO_MATCH = 8  # fewer cannot pay for the zerglings
SUNKENS_TO_DRONE = 2  # behind these, even the smaller army against Zerg can wait
SMALLEST_FLOCK, FIRST_FLOCK = 3, 9
LARVA_BOUND = 400  # spare minerals
LURKER_STOCK = 0.5  # of the lurkers' share, kept as hydralisks
DRONES_FOR_CASTERS = 50
DEFILERS = 2
TANKS_FOR_QUEEN = 4
MOST_SCOURGE = 8
AIR_PER_SCOURGE = 150


def spend_larvae(now: Situation) -> None:
    for _ in range(MOST_REQUESTS):
        broke = now.minerals + now.mineral_rate * PLANNING_FRAMES < 0 and now.queued(UnitType.LARVA)
        choice = None if broke else _choose(now)
        if choice is None or recipe_for(choice[0]).supply > _spare_supply(now):
            return
        now.request(*choice)


def _spare_supply(now: Situation) -> int:
    queued = sum(max(item.recipe.supply, 0) for item in now.queued())
    return MAX_SUPPLY - now.world.game.me.supply_used - queued


def guard_opening(now: Situation) -> None:
    """Slip zerglings into an opening that would leave us too weak."""
    waiting = [item for item in now.queued(UnitType.LARVA) if item.recipe.unit != UnitType.DRONE]
    unborn = sum(value_of(item.recipe.unit or 0) for item in waiting if item.step is not None)
    urgent = any(item.urgency is Urgency.HIGH for item in waiting)
    lacking = now.shortfall + unborn
    if lacking > OPENING_RISK and not urgent and now.can_make_in(UnitType.ZERGLING) < TECH_LEAD:
        now.request(UnitType.ZERGLING, f"the army is {lacking:.0f} short", Urgency.HIGH)


def _choose(now: Situation) -> tuple[UnitType, str] | None:
    soldier = _soldier(now)
    if soldier and recipe_for(soldier).producer != UnitType.LARVA:
        return soldier, "for the mix"
    if now.larvae < 0:
        return None
    affordable = now.count(UnitType.MUTALISK) < SMALLEST_FLOCK or not now.starving
    if soldier == UnitType.MUTALISK and _first_flock(now) and affordable:
        return soldier, "the first flock strikes before the enemy is ready"
    wants_drones = now.drones < drones_wanted(now)
    # Zerglings cross the map too fast for an answer that is begun when they set out.
    exposed = now.mirror and now.count(UnitType.SUNKEN_COLONY) < SUNKENS_TO_DRONE
    urgent = now.hard_pressed or (exposed and now.shortfall > 0 and now.drones >= DRONES_TO_MATCH)
    if wants_drones and now.starving and not (urgent and soldier):
        return UnitType.DRONE, "too few to live on"
    if soldier and now.shortfall > 0:
        return soldier, f"the army is {now.shortfall:.0f} short"
    if now.air_shortfall > 0 and (gunner := _soldier(now, ANTI_AIR)):
        return gunner, f"anti-air is {now.air_shortfall:.0f} short"
    if now.count(UnitType.ZERGLING) < SCOUTING_ZERGLINGS and now.has(UnitType.SPAWNING_POOL):
        return UnitType.ZERGLING, "to scout and to stop scouts"
    if soldier and now.army < now.guard_wanted:
        return soldier, "a large economy needs a guard"
    if wants_drones:
        return UnitType.DRONE, "the army is enough for now"
    return (soldier, "no more drones are needed") if soldier else None


def _first_flock(now: Situation) -> bool:
    """Mutalisks come before drones while there is little to stop them."""
    opposed = now.mirror and now.world.units.theirs(UnitType.MUTALISK, UnitType.SCOURGE)
    return now.count(UnitType.MUTALISK) < FIRST_FLOCK and not opposed


def _soldier(now: Situation, kinds: Sequence[UnitType] = SOLDIERS) -> UnitType | None:
    """The unit that is furthest below its share, of those for which there is gas."""
    gas = now.gas + now.gas_rate * PLANNING_FRAMES
    caster = _caster(now)
    if caster and caster in kinds and _possible(now, caster) and gas >= recipe_for(caster).gas:
        return caster
    options = {kind: share for kind, share in now.mix.items() if _possible(now, kind)}
    if UnitType.LURKER in options or _lurkers_coming(now):
        stock = LURKER_STOCK * now.mix.get(UnitType.LURKER, 0)
        options[UnitType.HYDRALISK] = now.mix[UnitType.HYDRALISK] + stock
    ranked = sorted(
        options, key=lambda kind: (now.count(kind) + 1) * value_of(kind) / options[kind]
    )
    if now.larvae <= 0 and now.minerals > LARVA_BOUND:  # each larva must then buy more
        ranked.sort(key=lambda kind: kind == UnitType.ZERGLING)
    elif UnitType.MUTALISK in options and _first_flock(now):
        ranked.sort(key=lambda kind: kind != UnitType.MUTALISK)
    return next((k for k in ranked if k in kinds and recipe_for(k).gas <= max(gas, 0)), None)


def _lurkers_coming(now: Situation) -> bool:
    return now.has(UnitType.HYDRALISK_DEN) and now.ready_in(Tech.LURKER_ASPECT) < STOCKING_LEAD


def _possible(now: Situation, kind: UnitType) -> bool:
    recipe = recipe_for(kind)
    if recipe.supply > _spare_supply(now):
        return False
    most_scourge = min(MOST_SCOURGE, now.menace.air / AIR_PER_SCOURGE)
    if kind == UnitType.SCOURGE and now.count(kind) >= most_scourge:
        return False
    if recipe.producer == UnitType.LARVA:
        lead = FLOCK_LEAD if kind == UnitType.MUTALISK else TECH_LEAD
        return now.can_make_in(kind) <= (0 if now.hard_pressed and recipe.gas else lead)
    sources = sum(unit.completed for unit in now.world.units.mine(recipe.producer))
    return now.can_make_in(kind) == 0 and sources > len(now.queued(recipe.producer))


def _caster(now: Situation) -> UnitType | None:
    if now.drones < DRONES_FOR_CASTERS or now.in_danger:
        return None
    if now.ready_in(Tech.CONSUME) < STOCKING_LEAD and now.count(UnitType.DEFILER) < DEFILERS:
        return UnitType.DEFILER if now.has(UnitType.DEFILER_MOUND) else None
    tanks = len(now.world.units.theirs(UnitType.SIEGE_TANK, UnitType.SIEGED_TANK))
    wanted = now.has(UnitType.QUEENS_NEST) and tanks >= TANKS_FOR_QUEEN
    return UnitType.QUEEN if wanted and not now.count(UnitType.QUEEN) else None
