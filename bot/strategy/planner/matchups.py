"""What one of our units is worth against a kind of enemy, by the fight estimate."""

from collections.abc import Mapping
from functools import cache

from bot.bwapi.ids import UnitType, Upgrade
from bot.bwapi.tables import UNITS
from bot.rules.clock import SECOND
from bot.rules.profile import Profile, profile_of, volleys_to_kill
from bot.world.fight import estimate_armies

SMALL_DUEL, LARGE_DUEL = 500, 2500  # the cost of each side
CROWDING = 1.5  # in a large fight, it takes more than twice the army to double the odds
CAUTION = 0.92
BEST_SOLDIER, BEST_SUNKEN, BEST_SPORE = 1.4, 2.2, 4.0
CASTER_WORTH = 0.8
PLUNDER = 30 * SECOND  # an attack that nothing holds up has wrecked a base by then
FRONTAGE = 300  # pixels: a defence is fought among buildings and chokes
USUAL_UPGRADES = (
    Upgrade.METABOLIC_BOOST,
    Upgrade.MUSCULAR_AUGMENTS,
    Upgrade.GROOVED_SPINES,
    Upgrade.U_238_SHELLS,
    Upgrade.ION_THRUSTERS,
    Upgrade.SINGULARITY_CHARGE,
)
_FIGHTS_AS: Mapping[UnitType, UnitType] = {UnitType.SIEGE_TANK: UnitType.SIEGED_TANK}


@cache
def usual_profile(kind: UnitType, *more: Upgrade) -> Profile:
    levels = [int(upgrade in USUAL_UPGRADES + more) for upgrade in range(Upgrade.NONE + 1)]
    return profile_of(kind, levels)


def reach(kind: UnitType) -> int:
    return usual_profile(_FIGHTS_AS.get(kind, kind)).reach


@cache
def worth_against(ours: UnitType, theirs: UnitType) -> tuple[float, float]:
    """The cost of theirs that a mineral or gas of ours matches, in a small fight and a large."""
    # The first zealots are slow, but those that hydralisks meet cannot be kited for nothing.
    later = Upgrade.LEG_ENHANCEMENTS, Upgrade.CHARON_BOOSTERS
    they = usual_profile(_FIGHTS_AS.get(theirs, theirs), *later)
    we = usual_profile(ours)
    if not we.armed:
        return (0.0, 0.0) if UNITS[theirs].flyer else (CASTER_WORTH, CASTER_WORTH)
    if not (we.air if they.spec.flyer else we.ground):
        return 0.0, 0.0
    if not they.armed:
        return 1.0, 1.0
    small, large = (_odds(we, they, cost) for cost in (SMALL_DUEL, LARGE_DUEL))
    if we.spec.building:
        best = BEST_SPORE if we.air else BEST_SUNKEN
        return min(small, best), min(large, best)
    return min(CAUTION * small, BEST_SOLDIER), min(CAUTION * large**CROWDING, BEST_SOLDIER)


@cache
def worth_in_defence(ours: UnitType, theirs: UnitType) -> tuple[float, float]:
    """Those who cannot shoot at a flyer walk on beneath it, so it stops only what it soon kills."""
    we, they = usual_profile(ours), usual_profile(theirs)
    small, large = worth_against(ours, theirs)
    if not (we.spec.flyer and we.ground and they.ground) or they.air:
        return small, large
    killed = PLUNDER / (we.ground.cooldown * volleys_to_kill(we.ground, they))
    most = killed * they.value / we.value
    return min(small, most), min(large, most)


def _odds(we: Profile, they: Profile, cost: float) -> float:
    return estimate_armies({we: cost / we.value}, {they: cost / they.value}, FRONTAGE).odds
