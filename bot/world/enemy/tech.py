"""When the enemy's tech was or will be finished, and what it can make with it."""

from collections import Counter
from collections.abc import Mapping
from math import inf

from bot.bwapi.ids import Race, UnitType
from bot.bwapi.tables import UNITS
from bot.rules.clock import MINUTE, SECOND
from bot.rules.profile import value_of
from bot.rules.recipes import buildings_behind
from bot.world.enemy.evidence import Evidence

TechTimes = dict[int, float]
"""The frame on which the first building of each type is finished."""

# What each building is built for, and how much of an army that usually is.
MAKES: Mapping[int, Mapping[UnitType, float]] = {
    UnitType.BARRACKS: {UnitType.MARINE: 1},
    UnitType.ACADEMY: {UnitType.MEDIC: 0.2},
    UnitType.FACTORY: {UnitType.VULTURE: 1},
    UnitType.MACHINE_SHOP: {UnitType.SIEGE_TANK: 1},
    UnitType.ARMORY: {UnitType.GOLIATH: 1},
    UnitType.STARPORT: {UnitType.WRAITH: 0.4},
    UnitType.PHYSICS_LAB: {UnitType.BATTLECRUISER: 2},
    UnitType.GATEWAY: {UnitType.ZEALOT: 1},
    UnitType.CYBERNETICS_CORE: {UnitType.DRAGOON: 1},
    UnitType.TEMPLAR_ARCHIVES: {UnitType.DARK_TEMPLAR: 0.3, UnitType.HIGH_TEMPLAR: 0.3},
    UnitType.STARGATE: {UnitType.CORSAIR: 0.6},
    UnitType.ROBOTICS_SUPPORT_BAY: {UnitType.REAVER: 0.5},
    UnitType.FLEET_BEACON: {UnitType.CARRIER: 3},
    UnitType.SPAWNING_POOL: {UnitType.ZERGLING: 1},
    UnitType.HYDRALISK_DEN: {UnitType.HYDRALISK: 2},
    UnitType.SPIRE: {UnitType.MUTALISK: 4},
    UnitType.ULTRALISK_CAVERN: {UnitType.ULTRALISK: 3},
}
FIRST_BUILDING = {
    Race.TERRAN: UnitType.BARRACKS,
    Race.PROTOSS: UnitType.GATEWAY,
    Race.ZERG: UnitType.SPAWNING_POOL,
}
FIRST_BUILDING_BEGUN = 78 * SECOND  # when nine or ten workers can pay for it
RUSH_BUILDING_BEGUN = 45 * SECOND
LAIR_BEGUN = 3 * MINUTE  # after a pool and 100 gas
SPIRE_OVERDUE = 2 * MINUTE  # a flock that has not shown by then was never made
FIRST_BATCH = 3
# They get past a front, to the drones.
RAIDERS = (UnitType.VULTURE, UnitType.DARK_TEMPLAR, UnitType.WRAITH, UnitType.SCOUT)
SEEN_WEIGHT = 1 / 400  # soldiers of this cost that were seen tell as much as a building
_SAME_UNIT: Mapping[int, UnitType] = {UnitType.SIEGED_TANK: UnitType.SIEGE_TANK}


def usual_form(kind: int) -> UnitType:
    return _SAME_UNIT.get(kind, UnitType(kind))


def infer_tech(evidence: Evidence, race: Race, frame: int, *, rushes: bool) -> TechTimes:
    """What was seen, what that needs, and what any build of its race would have by now."""
    tech: TechTimes = {}

    def finished_by(kind: int, when: float) -> None:
        spec = UNITS[kind]
        if when < tech.get(kind, inf):
            if spec.building:
                tech[kind] = when
            for need in buildings_behind(kind):
                finished_by(need, when - spec.frames)

    for building in evidence.buildings:
        finished_by(building.spec.id, building.latest + building.spec.frames)
    for kind, seen in evidence.first_seen.items():
        finished_by(kind, seen)
    first = FIRST_BUILDING[race]
    usual = (RUSH_BUILDING_BEGUN if rushes else FIRST_BUILDING_BEGUN) + UNITS[first].frames
    if not any(b.spec.id == first and b.earliest == b.latest for b in evidence.buildings):
        tech[first] = min(tech.get(first, inf), usual)
    if race == Race.ZERG and (spire := _presumed_spire(evidence, tech, frame)):
        tech[UnitType.SPIRE] = spire
    return tech


def _presumed_spire(evidence: Evidence, tech: TechTimes, frame: int) -> float | None:
    """A Zerg with no den is on its way to mutalisks, as fast as what we saw allows."""
    if UnitType.SPIRE in tech or UnitType.HYDRALISK_DEN in tech:
        return None
    lairs = [b for b in evidence.buildings if b.spec.id == UnitType.LAIR]
    if lairs:
        begun = min(max(lairs[0].earliest, LAIR_BEGUN), lairs[0].latest)
    else:
        begun = max(evidence.looked_at_main, LAIR_BEGUN) + MINUTE
    done = begun + UNITS[UnitType.LAIR].frames + UNITS[UnitType.SPIRE].frames
    return done if frame < done + SPIRE_OVERDUE else None


def likely_mix(evidence: Evidence, tech: TechTimes, frame: float) -> dict[UnitType, float]:
    """The shares, by cost, of the soldiers that are new at that frame."""
    weights: dict[UnitType, float] = {}
    standing = Counter(b.spec.id for b in evidence.buildings if b.lost == inf)
    for building, done in tech.items():
        for kind, weight in MAKES.get(building, {}).items():
            if done + UNITS[kind].frames <= frame:
                weights[kind] = weight * max(standing[UNITS[kind].producer], 1)
    for seen, cost in evidence.soldiers_by_type.items():
        kind = usual_form(seen)
        weights[kind] = weights.get(kind, 0) + SEEN_WEIGHT * cost
    total = sum(weights.values())
    return {kind: weight / total for kind, weight in weights.items()}


def first_batches(evidence: Evidence, tech: TechTimes, frame: float) -> dict[UnitType, float]:
    """A Zerg saves larvae for the tech that it is seen to build, however poor it looks."""
    seen = {building.spec.id for building in evidence.buildings if building.lost == inf}
    return {
        kind: FIRST_BATCH * value_of(kind)
        for building in seen
        for kind in MAKES.get(building, ())
        if UNITS[kind].producer == UnitType.LARVA
        and UNITS[kind].gas
        and kind not in evidence.first_seen
        and 0 <= frame - tech.get(building, inf) - UNITS[kind].frames < SPIRE_OVERDUE
    }


def needs_a_drone_scout(race: Race) -> bool:
    """An overlord sees enough of a race that must make its first soldiers on creep, at home."""
    return race not in FIRST_BUILDING or not UNITS[FIRST_BUILDING[race]].needs_creep
