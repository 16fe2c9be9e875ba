"""As much gas as the plan can spend, and no more."""

from math import inf

from bot.bwapi.ids import Tech, UnitType
from bot.control.directives import Directives
from bot.economy.posts import DRONES_PER_EXTRACTOR
from bot.strategy.situation import FLOAT, Situation

FEWEST_DRONES_FOR_GAS = 8
FIRST_GAS_DRONES = 16
EARLY_GAS_DRONES = 10  # against Zerg, or with an army that wants its speed
ARMY_FOR_EARLY_GAS = 250
DRONES_PER_GEYSER = 15
DRONES_PER_HUNGRY_GEYSER = 9  # for mutalisks or lurkers, or with minerals to spare
MOST_ON_GAS = 0.28  # of the drones, while minerals are short too

# What is worth holding, beyond the spare minerals.
GAS_FOR_ONE_STEP = 70
GAS_FOR_HYDRALISKS = 100
GAS_FOR_LAIR_TECH = 180
GAS_FOR_FLOCK = 220  # for each hatchery, while the spire grows
FLOCK_HATCHERIES = 3
FLOCK_GAS_PER_DRONE = 22  # more could not be matched with minerals
GAS_SLACK = 50
GAS_SHORTAGE = 100


def staff_extractors(now: Situation, directives: Directives) -> None:
    glut = now.gas - max(now.minerals, 0) - _gas_to_hold(now)
    directives.gas_target = inf
    if now.drones < FEWEST_DRONES_FOR_GAS or now.flooded or glut > GAS_SLACK:
        directives.gas_drones = 0
    elif glut > 0:
        directives.gas_drones = now.count(UnitType.EXTRACTOR)
    elif glut < -GAS_SLACK:
        share = 1 if now.minerals > FLOAT else MOST_ON_GAS
        directives.gas_drones = max(round(share * now.drones), DRONES_PER_EXTRACTOR)


def add_extractors(now: Situation) -> None:
    territory, extractors = now.world.territory, now.count(UnitType.EXTRACTOR)
    all_placed = extractors == len(now.world.units.mine(UnitType.EXTRACTOR))
    has_geyser = any(map(territory.free_geysers, territory.working_bases()))
    if has_geyser and all_placed and _needs_extractor(now, extractors):
        now.request(UnitType.EXTRACTOR, "the mix needs gas")


def _gas_to_hold(now: Situation) -> int:
    if now.count(UnitType.LAIR):
        flock = GAS_FOR_FLOCK * min(now.count(UnitType.HATCHERY), FLOCK_HATCHERIES)
        flock = min(flock, FLOCK_GAS_PER_DRONE * now.drones)
        return flock if now.unfinished(UnitType.SPIRE) else GAS_FOR_LAIR_TECH
    return GAS_FOR_HYDRALISKS if now.count(UnitType.HYDRALISK_DEN) else GAS_FOR_ONE_STEP


def _needs_extractor(now: Situation, extractors: int) -> bool:
    if not now.count(UnitType.SPAWNING_POOL) or now.in_danger or now.gas > _gas_to_hold(now):
        return False
    if not extractors:
        early = now.mirror or now.army >= ARMY_FOR_EARLY_GAS
        return now.drones >= (EARLY_GAS_DRONES if early else FIRST_GAS_DRONES)
    hungry = now.count(UnitType.SPIRE) or now.count(Tech.LURKER_ASPECT) or now.minerals > FLOAT
    short = now.gas < GAS_SHORTAGE or now.unfinished(UnitType.SPIRE) > 0
    per_geyser = DRONES_PER_HUNGRY_GEYSER if hungry else DRONES_PER_GEYSER
    return short and now.drones >= (extractors + 1) * per_geyser
