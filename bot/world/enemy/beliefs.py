"""Reading the enemy's plan from what the scouts have seen."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from enum import Enum
from math import dist
from typing import TYPE_CHECKING

from bot.bwapi.ids import Race, UnitType
from bot.rules.clock import MINUTE, SECOND
from bot.rules.geometry import TILE
from bot.world.unit import Unit, worth

if TYPE_CHECKING:
    from bot.world.world import World


class Belief(Enum):
    WORKER_RUSH = "worker rush"
    EARLY_POOL = "early pool"
    PROXY = "proxy"
    STATIC_RUSH = "static rush"
    PRESSURE = "one-base pressure"
    FAST_EXPANSION = "fast expansion"
    AIR = "air"
    CLOAK = "cloak"
    MECH = "mech"
    BIO = "bio"
    MASS_ZERGLINGS = "mass zerglings"
    TURTLE = "turtle"


RUSHES = frozenset({Belief.WORKER_RUSH, Belief.EARLY_POOL, Belief.PROXY, Belief.STATIC_RUSH})

RUSH_WINDOW = 4 * MINUTE
OPENING_WINDOW = 5 * MINUTE
RUSHING_WORKERS = 4
MASSED_ZERGLINGS = 11
FIRST_WAVE = 200  # in minerals and gas
EARLY_POOL_START = 1550  # a 9 pool starts after this frame, a 4 to 7 pool before
FRESH_SIGHTING = 2 * SECOND
POOL_TO_ZERGLINGS = 1650
OUR_DOORSTEP = 22 * TILE
WORKERS_BY_THEN = 7
EMPTY_MAIN_FRAMES = 2500, 3400  # by then a barracks or gateway is up; after that, anything may be

_BARRACKS = (UnitType.BARRACKS, UnitType.GATEWAY)
_WORKERS = (UnitType.SCV, UnitType.PROBE, UnitType.DRONE)
_SIEGE_WORKS = (UnitType.BUNKER, UnitType.PHOTON_CANNON, UnitType.PYLON, UnitType.CREEP_COLONY)
_AIR = (
    UnitType.STARGATE,
    UnitType.SPIRE,
    UnitType.WRAITH,
    UnitType.VALKYRIE,
    UnitType.BATTLECRUISER,
    UnitType.CORSAIR,
    UnitType.SCOUT,
    UnitType.CARRIER,
    UnitType.MUTALISK,
)
_CLOAK = (
    UnitType.DARK_TEMPLAR,
    UnitType.CITADEL_OF_ADUN,
    UnitType.TEMPLAR_ARCHIVES,
    UnitType.ARBITER,
    UnitType.WRAITH,
    UnitType.GHOST,
    UnitType.SPIDER_MINE,
    UnitType.LURKER,
    UnitType.LURKER_EGG,
)


def spire_growth(world: World) -> float:
    """How far the enemy's spire must have come: 0 with none, and past 1 once it is finished."""
    growths = (
        max(spire.health, spire.completed)
        + (0 if spire.visible else world.frame - spire.last_seen) / spire.spec.frames
        for spire in world.units.theirs(UnitType.SPIRE)
    )
    return max(growths, default=0)


def _near_us(world: World, unit: Unit) -> bool:
    homes = filter(None, (world.territory.start, world.territory.natural))
    return any(dist(unit.pos, home.center) < OUR_DOORSTEP for home in homes)


def _worker_rush(world: World) -> bool:
    workers = sum(_near_us(world, worker) for worker in world.units.theirs(*_WORKERS))
    return world.frame < RUSH_WINDOW and workers >= RUSHING_WORKERS


def _early_pool(world: World) -> bool:
    if world.frame > RUSH_WINDOW:
        return False
    territory = world.territory
    for pool in world.units.theirs(UnitType.SPAWNING_POOL):
        # A building starts with a tenth of its hit points and grows the rest evenly.
        grown = 1 if pool.completed else (pool.hp / pool.spec.hp - 0.1) / 0.9
        if pool.visible and world.frame - grown * pool.spec.frames < EARLY_POOL_START:
            return True
    for ling in world.units.theirs(UnitType.ZERGLING):
        walked = min(dist(ling.pos, start.center) for start in territory.possible_enemy_starts)
        fresh = world.frame - ling.first_seen <= FRESH_SIGHTING  # it is where it was first seen
        if (
            fresh
            and ling.first_seen - walked / ling.spec.speed < EARLY_POOL_START + POOL_TO_ZERGLINGS
        ):
            return True
    return False


def _proxy(world: World) -> bool:
    territory, barracks = world.territory, world.units.theirs(*_BARRACKS)
    if world.frame > RUSH_WINDOW or world.enemy_race == Race.ZERG:
        return False
    homes = [*territory.possible_enemy_starts, *territory.enemy_halls]
    homes += filter(None, map(world.terrain.natural, territory.possible_enemy_starts))
    if any(all(dist(b.pos, home.center) > 1.5 * OUR_DOORSTEP for home in homes) for b in barracks):
        return True
    start = territory.enemy_start
    hall = territory.enemy_halls.get(start) if start else None
    looked_round = hall is not None and hall.visible and world.frame - hall.first_seen > 15 * SECOND
    growing = len(world.units.theirs(*_WORKERS)) >= WORKERS_BY_THEN
    excuses = (
        not growing
        or barracks
        or world.units.theirs(UnitType.FORGE)
        or len(territory.enemy_halls) > 1
    )
    return (
        looked_round and not excuses and EMPTY_MAIN_FRAMES[0] < world.frame < EMPTY_MAIN_FRAMES[1]
    )


def _static_rush(world: World) -> bool:
    works = world.units.theirs(*_SIEGE_WORKS)
    return world.frame < OPENING_WINDOW and any(_near_us(world, building) for building in works)


def _pressure(world: World) -> bool:
    if world.enemy_race == Race.ZERG:
        theirs = world.units.theirs
        massing = len(theirs(UnitType.ZERGLING)) >= MASSED_ZERGLINGS
        massing |= len(theirs(UnitType.HATCHERY)) > 1 and len(theirs(UnitType.ZERGLING)) > 0
        teching = theirs(UnitType.LAIR, UnitType.SPIRE, UnitType.SUNKEN_COLONY)
        return world.frame < OPENING_WINDOW and massing and not teching
    one_base = len(world.territory.enemy_halls) < 2 and not world.units.theirs(UnitType.FORGE)
    if not one_base or world.frame >= OPENING_WINDOW:
        return False
    barracks = world.frame < RUSH_WINDOW and len(world.units.theirs(*_BARRACKS)) > 1
    here = worth(e for e in world.units.visible_enemies if e.profile.soldier and _near_us(world, e))
    return barracks or here >= FIRST_WAVE


def _fast_expansion(world: World) -> bool:
    expanded = any(not base.is_start for base in world.territory.enemy_halls)
    cannons = any(not _near_us(world, c) for c in world.units.theirs(UnitType.PHOTON_CANNON))
    return world.frame < RUSH_WINDOW and (expanded or cannons)


_SIGNS: Mapping[Belief, Callable[[World], bool]] = {
    Belief.WORKER_RUSH: _worker_rush,
    Belief.EARLY_POOL: _early_pool,
    Belief.PROXY: _proxy,
    Belief.STATIC_RUSH: _static_rush,
    Belief.PRESSURE: _pressure,
    Belief.FAST_EXPANSION: _fast_expansion,
    Belief.AIR: lambda world: bool(world.units.theirs(*_AIR)),
    Belief.CLOAK: lambda world: bool(world.units.theirs(*_CLOAK)),
}


class EnemyModel:
    def __init__(self, world: World) -> None:
        self._world = world
        self.beliefs: list[Belief] = []  # in the order in which they were seen

    def update(self) -> list[Belief]:
        """Return the plans that have just come to light."""
        new = [plan for plan in _SIGNS if plan not in self.beliefs and _SIGNS[plan](self._world)]
        for plan in new:
            self._world.log.info("enemy.plan", plan=plan.value)
        self.beliefs += new
        return new

    def soldiers(self) -> list[Unit]:
        return [enemy for enemy in self._world.units.enemy.values() if enemy.profile.soldier]
