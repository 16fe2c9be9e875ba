"""What one of our units is worth against a kind of enemy, by the fight estimate."""

from collections.abc import Mapping
from functools import cache

from bot.bwapi.ids import UnitType, Upgrade
from bot.bwapi.tables import UNITS
from bot.rules.profile import Profile, profile_of
from bot.world.fight import estimate_armies

DUEL_COST = 1500  # on each side
# The estimate of one kind against one kind overstates a counter: real armies are mixed.
DAMPING = 0.25
WORST, BEST = 0.3, 1.4
CASTER_WORTH = 0.8
FRONTAGE = 300  # pixels: a defence is fought among buildings and chokes
_USUAL_UPGRADES = (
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
    levels = [int(upgrade in _USUAL_UPGRADES + more) for upgrade in range(Upgrade.NONE + 1)]
    return profile_of(kind, levels)


def reach(kind: UnitType) -> int:
    return usual_profile(_FIGHTS_AS.get(kind, kind)).reach


@cache
def _duel(ours: UnitType, theirs: UnitType) -> float:
    # The first zealots are slow, but those that hydralisks meet cannot be kited for nothing.
    they = usual_profile(_FIGHTS_AS.get(theirs, theirs), Upgrade.LEG_ENHANCEMENTS)
    we = usual_profile(ours)
    if not we.armed:
        return 0.0 if UNITS[theirs].flyer else CASTER_WORTH
    if not (we.air if they.spec.flyer else we.ground):
        return 0.0
    if not they.armed:
        return 1.0
    outcome = estimate_armies({we: DUEL_COST / we.value}, {they: DUEL_COST / they.value}, FRONTAGE)
    ratio = max(outcome.killed_share, 0.01) / max(outcome.lost_share, 0.01)
    return min(max(float(ratio**DAMPING), WORST), BEST)


def effectiveness(ours: UnitType, army: Mapping[UnitType, float]) -> float:
    """The cost of this army that each mineral or gas spent on our unit can match."""
    total = sum(army.values())
    return sum(cost * _duel(ours, kind) for kind, cost in army.items()) / total if total else 1.0
