"""Random fights of the kinds that real games bring, for fitting and testing the estimate."""

import random
from collections.abc import Iterator, Mapping

from bot.bwapi.ids import UnitType as U
from bot.bwapi.ids import Upgrade
from bot.bwapi.tables import UNITS

from .bouts import Army, Bout, cost, is_rooted
from .fights import Card
from .scenario import ARENAS, Ground

Mix = Mapping[U, float]
"""Each kind's share of the cost, before it is shaken."""

COST_RANGE = (200, 4000)
COST_RATIO = 1.5
ARMY_SIZE = range(4, 61)
MOST_BUILDINGS = 5
SHAKE = (0.6, 1.6)
GROUNDS = {Ground.OPEN: 6, Ground.CHOKE: 2, Ground.UPHILL: 1}
OURS: tuple[Mix, ...] = (
    {U.ZERGLING: 1},
    {U.ZERGLING: 1},
    {U.HYDRALISK: 1},
    {U.HYDRALISK: 1},
    {U.MUTALISK: 1},
    {U.ZERGLING: 1, U.HYDRALISK: 2},
    {U.ZERGLING: 1, U.MUTALISK: 2},
    {U.ZERGLING: 1, U.LURKER: 2},
    {U.HYDRALISK: 1, U.LURKER: 1},
    {U.HYDRALISK: 1, U.MUTALISK: 1},
    {U.ZERGLING: 1, U.SUNKEN_COLONY: 2},
    {U.HYDRALISK: 1, U.SUNKEN_COLONY: 1},
    {U.ZERGLING: 1, U.ULTRALISK: 2},
)
THEIRS: tuple[Mix, ...] = (
    {U.MARINE: 1},
    {U.MARINE: 3, U.MEDIC: 1},
    {U.MARINE: 4, U.MEDIC: 1.5, U.FIREBAT: 1},
    {U.MARINE: 4, U.MEDIC: 1, U.SIEGED_TANK: 3},
    {U.MARINE: 1, U.BUNKER: 2},
    {U.VULTURE: 1},
    {U.VULTURE: 1, U.SIEGED_TANK: 2},
    {U.VULTURE: 1, U.GOLIATH: 2, U.SIEGE_TANK: 1},
    {U.ZEALOT: 1},
    {U.DRAGOON: 1},
    {U.ZEALOT: 1, U.DRAGOON: 1},
    {U.ZEALOT: 1, U.DRAGOON: 2},
    {U.ZEALOT: 1, U.PHOTON_CANNON: 1},
    {U.ZEALOT: 2, U.DRAGOON: 1, U.ARCHON: 2},
    {U.ZERGLING: 1},
    {U.ZERGLING: 1, U.SUNKEN_COLONY: 1},
    {U.ZERGLING: 1, U.MUTALISK: 3},
    {U.MUTALISK: 1},
    {U.HYDRALISK: 1},
)
_ABILITIES = (
    Upgrade.METABOLIC_BOOST,
    Upgrade.MUSCULAR_AUGMENTS,
    Upgrade.GROOVED_SPINES,
    Upgrade.U_238_SHELLS,
    Upgrade.ION_THRUSTERS,
    Upgrade.SINGULARITY_CHARGE,
    Upgrade.LEG_ENHANCEMENTS,
)
ABILITY_CHANCE = 0.7
_WEAPONS_AND_ARMOUR = range(Upgrade.PLASMA_SHIELDS)
LEVELS = (0, 0, 0, 1)


def _army(mix: Mix, budget: float, rng: random.Random) -> Army:
    shares = {kind: share * rng.uniform(*SHAKE) for kind, share in mix.items()}
    scale = budget / sum(shares.values())
    counts = {kind: round(share * scale / cost({kind: 1})) for kind, share in shares.items()}
    return {kind: count for kind, count in counts.items() if count}


def _can_hurt(army: Army, other: Army) -> bool:
    return any(
        kind == U.BUNKER
        or (UNITS[kind].air_weapon if UNITS[foe].flyer else UNITS[kind].ground_weapon)
        for kind in army
        for foe in other
    )


def _is_fair(ours: Army, theirs: Army) -> bool:
    for army, other in ((ours, theirs), (theirs, ours)):
        buildings = sum(count for kind, count in army.items() if UNITS[kind].building)
        if sum(army.values()) not in ARMY_SIZE or buildings > MOST_BUILDINGS:
            return False
        if cost(army) > COST_RATIO * cost(other) or not _can_hurt(army, other):
            return False
    return not (is_rooted(ours) and is_rooted(theirs))  # neither would come to the other


def _bout(rng: random.Random) -> Bout:
    while True:
        low, high = COST_RANGE
        budget = low * (high / low) ** rng.random()
        ours = _army(rng.choice(OURS), budget, rng)
        theirs = _army(rng.choice(THEIRS), budget * COST_RATIO ** rng.uniform(-1, 1), rng)
        if _is_fair(ours, theirs):
            (ground,) = rng.choices(list(GROUNDS), list(GROUNDS.values()))
            return Bout(ours, theirs, rng.getrandbits(32), ground)


def _upgrades(rng: random.Random) -> Mapping[int, int]:
    abilities = {int(upgrade): 1 for upgrade in _ABILITIES if rng.random() < ABILITY_CHANCE}
    return abilities | {upgrade: rng.choice(LEVELS) for upgrade in _WEAPONS_AND_ARMOUR}


def cards(fights: int, seed: int) -> Iterator[Card]:
    rng = random.Random(seed)
    for start in range(0, fights, len(ARENAS)):
        bouts = [_bout(rng) for _ in range(min(len(ARENAS), fights - start))]
        yield Card(bouts, (_upgrades(rng), _upgrades(rng)))
