"""The unit mix: each enemy unit votes, with its value, for what answers it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from bot.bwapi.ids import Race, UnitType
from bot.rules.recipes import recipe_for
from bot.strategy.situation import Mix
from bot.world.unit import Unit, worth
from bot.world.world import World

_LING, _HYDRA, _LURKER = UnitType.ZERGLING, UnitType.HYDRALISK, UnitType.LURKER
_MUTA, _SCOURGE, _ULTRA = UnitType.MUTALISK, UnitType.SCOURGE, UnitType.ULTRALISK

_INFANTRY = {_LING: 0.25, _MUTA: 0.35, _LURKER: 0.3, _HYDRA: 0.1}
_AIR_FORCE = {_HYDRA: 0.8, _SCOURGE: 0.2}
_FLEET = {_HYDRA: 0.65, _SCOURGE: 0.2, UnitType.DEVOURER: 0.15}
_TANKS = {_LING: 0.3, _MUTA: 0.5, _HYDRA: 0.2}
_FORTS = {_HYDRA: 0.6, UnitType.GUARDIAN: 0.4}
ANSWERS: Mapping[int, Mix] = {
    UnitType.MARINE: _INFANTRY,
    UnitType.MEDIC: _INFANTRY,
    UnitType.FIREBAT: {_MUTA: 0.4, _LURKER: 0.3, _HYDRA: 0.3},
    UnitType.FACTORY: {_HYDRA: 1.0},  # vultures and wraiths are out before a spire could be
    UnitType.STARPORT: {_HYDRA: 1.0},
    UnitType.VULTURE: {_HYDRA: 0.5, _MUTA: 0.5},
    UnitType.SIEGE_TANK: _TANKS,
    UnitType.SIEGED_TANK: _TANKS,
    UnitType.GOLIATH: {_HYDRA: 0.6, _LING: 0.4},
    UnitType.WRAITH: _AIR_FORCE,
    UnitType.VALKYRIE: _AIR_FORCE,
    UnitType.SCIENCE_VESSEL: {_HYDRA: 0.5, _SCOURGE: 0.5},
    UnitType.BATTLECRUISER: _FLEET,
    UnitType.BUNKER: _FORTS,
    UnitType.ZEALOT: {_MUTA: 0.4, _HYDRA: 0.3, _LURKER: 0.2, _LING: 0.1},
    UnitType.DARK_TEMPLAR: {_HYDRA: 1.0},
    UnitType.DRAGOON: {_LING: 0.62, _HYDRA: 0.38},
    UnitType.HIGH_TEMPLAR: {_HYDRA: 0.6, _LING: 0.4},
    UnitType.ARCHON: {_HYDRA: 1.0},
    UnitType.REAVER: {_MUTA: 0.6, _HYDRA: 0.4},
    UnitType.CORSAIR: _AIR_FORCE,
    UnitType.SCOUT: _AIR_FORCE,
    UnitType.ARBITER: _AIR_FORCE,
    UnitType.CARRIER: _FLEET,
    UnitType.PHOTON_CANNON: _FORTS,
    UnitType.ZERGLING: {_LING: 0.55, _MUTA: 0.45},
    UnitType.HYDRALISK: {_LING: 0.55, _MUTA: 0.45},
    UnitType.LURKER: {_MUTA: 1.0},
    UnitType.ULTRALISK: {_MUTA: 1.0},
    UnitType.MUTALISK: {_HYDRA: 0.7, _MUTA: 0.3},
    UnitType.SPIRE: {_HYDRA: 1.0},
    UnitType.SCOURGE: {_HYDRA: 1.0},
    UnitType.SPORE_COLONY: {_HYDRA: 0.6, _LING: 0.4},
    UnitType.GUARDIAN: {_MUTA: 0.6, _SCOURGE: 0.4},
    UnitType.DEVOURER: {_MUTA: 0.5, _SCOURGE: 0.5},
}
EXPECTED: Mapping[Race, UnitType] = {
    Race.TERRAN: UnitType.MARINE,
    Race.PROTOSS: UnitType.ZEALOT,
    Race.ZERG: UnitType.ZERGLING,
}
EXPECTED_VOTES = 800
# Too small to tech for, but made if they can be.
LEAST_SHARES = {_LING: 0.1, _HYDRA: 0.1, _MUTA: 0.15}
OUTFLOWN = 0.8
GROUND_ARMY = 14  # more than one hatchery makes on its way to a spire
TOLERATED_INTERCEPTORS = 50
ULTRALISK_SHARE = 0.4  # added once there is a hive and the gas to feed it
ULTRALISK_EXTRACTORS = 4
FLOATING_SHARE = 0.5


def choose_mix(world: World) -> Mix:
    enemies = list(world.units.enemy.values())
    votes: defaultdict[UnitType, float] = defaultdict(float)
    ballots = [(enemy.type, enemy.profile.value) for enemy in enemies if enemy.type in ANSWERS]
    ballots.append((EXPECTED.get(world.enemy_race, UnitType.ZEALOT), EXPECTED_VOTES))
    total = sum(value for _, value in ballots)
    for kind, value in ballots:
        for answer, share in ANSWERS[kind].items():
            votes[answer] += share * value / total
    rich = len(world.units.mine(UnitType.EXTRACTOR)) >= ULTRALISK_EXTRACTORS
    if rich and world.holdings.has(recipe_for(UnitType.HIVE)) and world.enemy_race != Race.ZERG:
        votes[_ULTRA] += ULTRALISK_SHARE
        votes[_LING] += ULTRALISK_SHARE / 2
    for kind, share in LEAST_SHARES.items():
        votes[kind] = max(votes[kind], share)
    interceptors = worth(enemy for enemy in enemies if enemy.flying and enemy.profile.air)
    outflown = interceptors > OUTFLOWN * worth(world.units.mine(_MUTA)) + TOLERATED_INTERCEPTORS
    if outflown or _losing_the_spire_race(world):
        votes[_HYDRA] += votes.pop(_MUTA)  # one at a time, new mutalisks would only be fed to them
    if _out_of_reach(world, enemies):
        votes[_MUTA] += FLOATING_SHARE
    return dict(votes)


def _losing_the_spire_race(world: World) -> bool:
    """A Zerg that has not spent its minerals on zerglings is making a spire, seen or not."""
    theirs, mine = world.units.theirs, world.units.mine
    if world.enemy_race != Race.ZERG or mine(UnitType.SPIRE):
        return False
    on_the_ground = len(theirs(UnitType.HATCHERY)) > 1 or len(theirs(_LING, _HYDRA)) >= GROUND_ARMY
    teching = theirs(UnitType.LAIR) or not on_the_ground
    return bool(theirs(UnitType.SPIRE) or (teching and not mine(UnitType.LAIR)))


def _out_of_reach(world: World, enemies: Sequence[Unit]) -> bool:
    """Whether what is left of the enemy has to be found or reached by air."""
    territory = world.territory
    if any(territory.last_seen[start] < 0 for start in territory.possible_enemy_starts):
        return False
    home = territory.main.center
    return not any(
        enemy.spec.building and not enemy.flying and world.terrain.connected(home, enemy.pos)
        for enemy in enemies
    )
