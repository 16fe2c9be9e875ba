"""What the enemy seems to be doing. Each belief has a sign, and something that ends it."""

from collections.abc import Callable, Mapping
from enum import Enum
from math import dist

from bot.bwapi.ids import Race, UnitType
from bot.rules.clock import MINUTE, SECOND
from bot.rules.geometry import TILE
from bot.rules.recipes import buildings_behind
from bot.world.enemy.evidence import WORKERS, Evidence, Known
from bot.world.enemy.tech import LAIR_BEGUN
from bot.world.threat import still_there
from bot.world.unit import Unit, within, worth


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
    WALL = "wall"


SOLDIER_RUSHES = frozenset({Belief.EARLY_POOL, Belief.PROXY})
RUSHES = SOLDIER_RUSHES | {Belief.WORKER_RUSH, Belief.STATIC_RUSH}
FROM_ONE_BASE = RUSHES | {Belief.PRESSURE}

RUSH_WINDOW = 4 * MINUTE  # for a rush to show itself
OPENING_WINDOW = 5 * MINUTE
PRESSURE_WINDOW = 7 * MINUTE  # by then one base has had its say
RUSHING_WORKERS = 4
MASSED_ZERGLINGS = 11
LAIR_GUARD = 16  # the most zerglings that a build has while it saves for mutalisks
FIRST_WAVE, ONE_BASE_ARMY = 200, 700  # in minerals and gas
EARLY_POOL_START = 1400  # a 9 pool starts after this frame, a 4 to 7 pool before
FRESH_SIGHTING = 2 * SECOND
POOL_TO_ZERGLINGS = 1650
DOORSTEP = 22 * TILE
WORKERS_BY_THEN = 7
LOOK_ROUND = 15 * SECOND
EMPTY_MAIN_FRAMES = 2500, 3400  # by then a barracks or gateway is up; after that, anything may be
TELLING_ARMY = 300  # with the buildings that make it
TURTLE_DEFENCES = 4
AT_THE_CHOKE, WALL_GAP = 6 * TILE, TILE


def _proofs(*signs: UnitType) -> tuple[UnitType, ...]:
    """These, and whatever cannot be had without one of them."""

    def proves(kind: int) -> bool:
        return kind in signs or any(map(proves, buildings_behind(kind)))

    return tuple(filter(proves, UnitType))


_BARRACKS = (UnitType.BARRACKS, UnitType.GATEWAY)
_SIEGE_WORKS = (UnitType.BUNKER, UnitType.PHOTON_CANNON, UnitType.PYLON, UnitType.CREEP_COLONY)
FORGE_SIGNS = (UnitType.FORGE, UnitType.PHOTON_CANNON)
STATIC_DEFENCE = (UnitType.BUNKER, UnitType.PHOTON_CANNON, UnitType.SUNKEN_COLONY)
_BIO = (UnitType.MARINE, UnitType.MEDIC, UnitType.FIREBAT, UnitType.BARRACKS, UnitType.ACADEMY)
_MECH = (
    UnitType.VULTURE,
    UnitType.GOLIATH,
    UnitType.SIEGE_TANK,
    UnitType.SIEGED_TANK,
    UnitType.FACTORY,
    UnitType.ARMORY,
)
_AIR = _proofs(
    UnitType.STARGATE,
    UnitType.SPIRE,
    UnitType.WRAITH,
    UnitType.VALKYRIE,
    UnitType.BATTLECRUISER,
)
_CLOAK = _proofs(
    UnitType.CITADEL_OF_ADUN,
    UnitType.WRAITH,
    UnitType.GHOST,
    UnitType.SPIDER_MINE,
    UnitType.LURKER,
    UnitType.LURKER_EGG,
)


def _near_us(world: Known, unit: Unit) -> bool:
    homes = filter(None, (world.territory.start, world.territory.natural))
    return any(dist(unit.pos, home.center) < DOORSTEP for home in homes)


def _has_expanded(world: Known) -> bool:
    return any(not base.is_start for base in world.territory.enemy_halls)


def _worker_rush(world: Known, evidence: Evidence, held: bool) -> bool:
    workers = [w for w in world.units.theirs(*WORKERS) if still_there(w, world.frame)]
    here = sum(_near_us(world, worker) for worker in workers)
    return here > 1 if held else world.frame < RUSH_WINDOW and here >= RUSHING_WORKERS


def _early_pool(world: Known, evidence: Evidence, held: bool) -> bool:
    if held or world.frame > RUSH_WINDOW:
        return held and world.frame < OPENING_WINDOW and not _has_expanded(world)
    pools = (b for b in evidence.buildings if b.spec.id == UnitType.SPAWNING_POOL)
    if any(pool.latest < EARLY_POOL_START for pool in pools):
        return not _has_expanded(world)
    for ling in world.units.theirs(UnitType.ZERGLING):
        starts = world.territory.possible_enemy_starts
        hatched = ling.first_seen - min(dist(ling.pos, s.center) for s in starts) / ling.spec.speed
        fresh = world.frame - ling.first_seen <= FRESH_SIGHTING  # it is where it was first seen
        if fresh and hatched < EARLY_POOL_START + POOL_TO_ZERGLINGS:
            return True
    return False


def proxied(world: Known) -> list[Unit]:
    """The barracks and gateways that stand far from any base of the enemy's."""
    territory = world.territory
    homes = [*territory.possible_enemy_starts, *territory.enemy_halls]
    homes += filter(None, map(world.terrain.natural, territory.possible_enemy_starts))
    return [
        building
        for building in world.units.theirs(*_BARRACKS)
        if not building.flying
        and all(dist(building.pos, home.center) > 1.5 * DOORSTEP for home in homes)
    ]


def _proxy(world: Known, evidence: Evidence, held: bool) -> bool:
    if world.frame > (PRESSURE_WINDOW if held else RUSH_WINDOW) or world.enemy_race == Race.ZERG:
        return False
    if proxied(world):
        return True
    # A main that is growing, and has nothing to show for its money, has built somewhere else.
    explained = any(b.spec.id in (*_BARRACKS, UnitType.FORGE) for b in evidence.buildings)
    if explained or _has_expanded(world) or held:
        return not (explained or _has_expanded(world))
    start = world.territory.enemy_start
    hall = world.territory.enemy_halls.get(start) if start else None
    looked_round = hall is not None and hall.visible and world.frame - hall.first_seen > LOOK_ROUND
    growing = len(world.units.theirs(*WORKERS)) >= WORKERS_BY_THEN
    return looked_round and growing and EMPTY_MAIN_FRAMES[0] < world.frame < EMPTY_MAIN_FRAMES[1]


def _static_rush(world: Known, evidence: Evidence, held: bool) -> bool:
    works = world.units.theirs(*_SIEGE_WORKS)
    return (held or world.frame < OPENING_WINDOW) and any(_near_us(world, b) for b in works)


def _pressure(world: Known, evidence: Evidence, held: bool) -> bool:
    theirs = world.units.theirs
    if world.frame > PRESSURE_WINDOW - MINUTE * (not held):
        return False
    if world.enemy_race == Race.ZERG:
        # One hatchery makes as many zerglings beside a lair as without, so they prove nothing.
        zerglings = len(theirs(UnitType.ZERGLING))
        no_lair = evidence.looked_at_main > LAIR_BEGUN
        massing = no_lair and evidence.new_soldiers.total() >= FIRST_WAVE
        massing |= zerglings > LAIR_GUARD or (zerglings > 0 and len(theirs(UnitType.HATCHERY)) > 1)
        teching = theirs(UnitType.LAIR, UnitType.SUNKEN_COLONY, *_AIR)
        return (held or (massing and world.frame <= OPENING_WINDOW)) and not teching
    if _has_expanded(world) or (theirs(UnitType.FORGE) and not held):
        return False
    barracks = world.frame < RUSH_WINDOW and len(theirs(*_BARRACKS)) > 1
    here = worth(e for e in world.units.visible_enemies if e.profile.soldier and _near_us(world, e))
    # Later, an army at the door says little unless it is all that one base could have paid for.
    wave = FIRST_WAVE if world.frame < OPENING_WINDOW else ONE_BASE_ARMY
    return held or barracks or here >= wave


def _fast_expansion(world: Known, evidence: Evidence, held: bool) -> bool:
    halls = (b for b in evidence.buildings if b.base and not b.base.is_start)
    if any(hall.latest < RUSH_WINDOW and hall.lost > world.frame for hall in halls):
        return True
    # A forge or a cannon at its natural stands for a nexus, until that is overdue.
    walled = any(
        not world.terrain.in_area(main, building.pos)
        for main in world.territory.possible_enemy_starts
        if (natural := world.terrain.natural(main))
        for building in within(world.units.theirs(*FORGE_SIGNS), natural.center, DOORSTEP)
    )
    if world.frame < RUSH_WINDOW or not held:
        return walled and world.frame < RUSH_WINDOW
    return walled and evidence.natural_seen_empty <= RUSH_WINDOW


def _mostly(kinds: tuple[UnitType, ...], others: tuple[UnitType, ...]) -> "Sign":
    def sign(world: Known, evidence: Evidence, held: bool) -> bool:
        theirs, rest = worth(world.units.theirs(*kinds)), worth(world.units.theirs(*others))
        return 2 * theirs > rest if held else theirs >= max(rest, TELLING_ARMY)

    return sign


def _mass_zerglings(world: Known, evidence: Evidence, held: bool) -> bool:
    return len(world.units.theirs(UnitType.ZERGLING)) >= MASSED_ZERGLINGS / (2 if held else 1)


def _turtle(world: Known, evidence: Evidence, held: bool) -> bool:
    at_home = sum(not _near_us(world, building) for building in world.units.theirs(*STATIC_DEFENCE))
    return at_home >= TURTLE_DEFENCES * max(len(world.territory.enemy_halls) - 1, 1)


def _wall(world: Known, evidence: Evidence, held: bool) -> bool:
    start = world.territory.enemy_start
    if not (start and (held or world.frame < PRESSURE_WINDOW)):  # later, any base is crowded
        return False
    walls = [e for e in world.units.enemy.values() if e.spec.building and not e.flying]
    walls = [e for e in walls if e.spec.race != Race.ZERG and not e.spec.addon]
    chokes = map(world.terrain.entrance, filter(None, (start, world.terrain.natural(start))))
    ends = [b for choke in filter(None, chokes) for b in within(walls, choke.center, AT_THE_CHOKE)]
    return any(end.gap_to(b) < WALL_GAP for end in ends for b in walls if b is not end)


Sign = Callable[[Known, Evidence, bool], bool]
"""Whether to believe it now, given whether it was believed before."""

SIGNS: Mapping[Belief, Sign] = {
    Belief.WORKER_RUSH: _worker_rush,
    Belief.EARLY_POOL: _early_pool,
    Belief.PROXY: _proxy,
    Belief.STATIC_RUSH: _static_rush,
    Belief.PRESSURE: _pressure,
    Belief.FAST_EXPANSION: _fast_expansion,
    Belief.AIR: lambda world, evidence, held: bool(world.units.theirs(*_AIR)),
    # Killing a cloaked unit does not take away the tech for the next.
    Belief.CLOAK: lambda world, evidence, held: held or bool(world.units.theirs(*_CLOAK)),
    Belief.MECH: _mostly(_MECH, _BIO),
    Belief.BIO: _mostly(_BIO, _MECH),
    Belief.MASS_ZERGLINGS: _mass_zerglings,
    Belief.TURTLE: _turtle,
    Belief.WALL: _wall,
}
