"""Sunkens and spores."""

from collections.abc import Mapping
from math import ceil

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.production.items import Place, Urgency
from bot.rules.clock import MINUTE, SECOND
from bot.strategy.allocator.danger import Danger
from bot.strategy.allocator.draft import Draft
from bot.strategy.allocator.matchups import usual_profile
from bot.strategy.allocator.snapshot import BaseState
from bot.world.enemy.beliefs import RUSH_WINDOW, Belief

COLONY_FRAMES = UNITS[UnitType.CREEP_COLONY].frames
ZERGLINGS_COVER = 0.6  # of a sunken's strength: a smaller shortfall is left to them
WEAKEST_SUNKEN = 120  # it is not worth its price
# These attacks come before the forecast can be checked against anything seen.
SUNKENS_AGAINST: Mapping[Belief, int] = {Belief.EARLY_POOL: 1, Belief.PROXY: 2}
_MAIN_FIRST = frozenset({Belief.EARLY_POOL, Belief.WORKER_RUSH})
MOST_AT_AN_OUTPOST = 3
DRONES_FOR_SPORES = 8
SMALLEST_FLOCK = 250
HUNTERS_PER_SPORE, MOST_SHELTERS = 500, 3
BEFORE_FLYERS = 4 * MINUTE + 15 * SECOND  # a chamber begun then is done before the first is here
LAIR_IN_TIME = 10 * SECOND
DRONES_FOR_PRECAUTIONS = 15
AIR_LEAD = 1.4  # for our flyers to do without a spore, since one lost fight costs the drones


def fortify(draft: Draft, danger: Danger) -> None:
    if draft.ready_in(UnitType.SPAWNING_POOL) > COLONY_FRAMES:
        return
    _finish_colonies(draft)
    front = _line_of_defence(draft, danger)
    building = draft.count(UnitType.CREEP_COLONY) > 0
    if front and front.sunkens and not building and (bare := _unguarded_base(draft)):
        _build(draft, UnitType.SUNKEN_COLONY, bare, None, "against raids")
    elif front and _lacks_sunkens(draft, danger, front):
        strength = round(danger.ground_strength)
        reason = f"an attack would take {strength} to stop" if strength else "as a precaution"
        _build(draft, UnitType.SUNKEN_COLONY, front, Place.FRONT, reason)
    _build_spores(draft, danger)
    _build_as_planned(draft)
    if _has_no_answer_to_flyers(draft):
        draft.request(UnitType.EVOLUTION_CHAMBER, "flyers could come from tech that is unseen")


def come_first(draft: Draft, danger: Danger) -> bool:
    """Whether the money is to be kept for a natural that is about to need its first sunken."""
    bare = any(
        base.is_front and not (base.is_main or base.sunkens) for base in draft.snapshot.bases
    )
    return bare and danger.besieged and draft.drones < draft.tuning.fewest_drones_early


def _has_no_answer_to_flyers(draft: Draft) -> bool:
    """From nothing, a spore takes a minute, in which a wraith or corsair kills as it likes."""
    answers = (UnitType.EVOLUTION_CHAMBER, UnitType.HYDRALISK_DEN, UnitType.SPIRE)
    on_its_way = draft.count(UnitType.LAIR) and draft.ready_in(UnitType.LAIR) < LAIR_IN_TIME
    snapshot = draft.snapshot
    due = snapshot.frame >= BEFORE_FLYERS and snapshot.enemy.tech_is_unknown
    due &= draft.drones >= DRONES_FOR_PRECAUTIONS and not snapshot.opening
    return due and not (on_its_way or any(map(draft.count, answers)))


def _finish_colonies(draft: Draft) -> None:
    morphs = draft.unplaced(UnitType.SUNKEN_COLONY) + draft.unplaced(UnitType.SPORE_COLONY)
    if draft.placed(UnitType.CREEP_COLONY) > morphs and not draft.snapshot.opening:
        draft.request(UnitType.SUNKEN_COLONY, "a colony stands unfinished", Urgency.HIGH)


def _line_of_defence(draft: Draft, danger: Danger) -> BaseState | None:
    """Where the attack will come. None while the natural has no creep and is worth waiting for."""
    bases = [base for base in draft.snapshot.bases if base.working]
    if outpost := next((base for base in bases if base.approached and base.patches), None):
        return outpost
    front = next((base for base in bases if base.is_front), None)
    if _natural_is_on_its_way(draft) and not danger.besieged:
        front = None
    overrun = any(b.is_front and b.overrun and not b.sunkens for b in draft.snapshot.bases)
    if overrun or (front is None and _MAIN_FIRST.intersection(draft.snapshot.enemy.beliefs)):
        return next((base for base in bases if base.is_main), None)
    return front


def _natural_is_on_its_way(draft: Draft) -> bool:
    """A sunken in the main would then take the first drones' money, and guard the wrong place."""
    snapshot = draft.snapshot
    early = snapshot.frame < RUSH_WINDOW and Belief.PROXY not in snapshot.enemy.beliefs
    return early and len(snapshot.bases) == 1 and draft.unplaced(UnitType.HATCHERY) > 0


def _lacks_sunkens(draft: Draft, danger: Danger, base: BaseState) -> bool:
    wanted = _wanted(draft, danger)
    if base.approached:  # there is no time for more, and the enemy can go elsewhere
        wanted = min(wanted, MOST_AT_AN_OUTPOST)
    return base.sunkens + draft.unplaced(UnitType.SUNKEN_COLONY) < wanted


def _wanted(draft: Draft, danger: Danger) -> int:
    tuning, enemy = draft.tuning, draft.snapshot.enemy
    # One base under pressure needs its money for the second hatchery.
    exposed = Belief.PRESSURE in enemy.beliefs and len(draft.snapshot.bases) > 1
    precaution = exposed or enemy.raiders or draft.drones >= tuning.outpost_drones
    wanted = 0
    if danger.sunken >= WEAKEST_SUNKEN:
        lacking = danger.shortfall + danger.front_sunkens * danger.sunken
        if danger.shortfall > 0 and not danger.spread_out and draft.drones < draft.targets.drones:
            # A sunken frees several larvae to be drones.
            lacking = max(lacking, tuning.sunken_share * danger.ground_strength)
        useful = (1 - tuning.exposed_share if danger.spread_out else 1) * danger.ground_strength
        wanted = ceil(min(lacking, useful) / danger.sunken - ZERGLINGS_COVER)
    wanted = max(
        wanted,
        precaution,
        *(SUNKENS_AGAINST.get(b, 0) for b in enemy.beliefs),
    )
    return min(wanted, tuning.most_sunkens, max(draft.drones // tuning.drones_per_sunken, 1))


def _unguarded_base(draft: Draft) -> BaseState | None:
    """The front shields the main from an army, but not from units that get past it."""
    raiders = draft.snapshot.enemy.raiders and draft.drones >= draft.tuning.fewest_drones_early
    outposts = raiders or draft.drones >= draft.tuning.outpost_drones
    for base in draft.snapshot.bases:
        bare = base.working and base.patches and base.can_build and not base.sunkens
        if bare and (raiders if base.is_main else outposts):
            return base
    return None


def _build_spores(draft: Draft, danger: Danger) -> None:
    tuning, spore = draft.tuning, UnitType.SPORE_COLONY
    hits_drones = any(usual_profile(kind).ground for kind in danger.air)
    exposed = danger.air_strength * (AIR_LEAD if hits_drones else 1) - danger.anti_air_soon
    # The soldiers that could beat a fleet go out, and the overlords stay at home.
    hunters = sum(cost for kind, cost in danger.air.items() if not usual_profile(kind).ground)
    shelters = max(min(hunters // HUNTERS_PER_SPORE, MOST_SHELTERS), exposed > 0)
    if danger.air_strength < SMALLEST_FLOCK or draft.drones < DRONES_FOR_SPORES:
        return
    if not (hits_drones and exposed > 0) and draft.count(spore) >= shelters:
        return
    if not draft.count(UnitType.EVOLUTION_CHAMBER):
        draft.request(UnitType.EVOLUTION_CHAMBER, "for spores", Urgency.HIGH)
    bases = [base for base in draft.snapshot.bases if base.working and base.can_build]
    affordable = max(len(bases), draft.drones // tuning.drones_per_spore)
    if draft.ready_in(UnitType.EVOLUTION_CHAMBER) > COLONY_FRAMES or not bases:
        return
    unanswered = max(danger.air_to_match - danger.anti_air, 0)
    wanted = min(1 + unanswered // tuning.air_per_spore, tuning.most_spores)
    barest = min(bases, key=lambda base: (base.spores, not base.is_main))
    if barest.spores < wanted and draft.count(spore) < affordable and not draft.unplaced(spore):
        _build(draft, spore, barest, None, f"flyers worth {danger.air_strength:.0f} are due")


def _build_as_planned(draft: Draft) -> None:
    front = next((base for base in draft.snapshot.bases if base.is_front and base.working), None)
    if front is None:
        return
    sunken, spore, chamber = (
        UnitType.SUNKEN_COLONY,
        UnitType.SPORE_COLONY,
        UnitType.EVOLUTION_CHAMBER,
    )
    if front.sunkens + draft.unplaced(sunken) < draft.targets.sunkens:
        _build(draft, sunken, front, Place.FRONT, "the plan asks for it")
    if front.spores + draft.unplaced(spore) < draft.targets.spores:
        if not draft.count(chamber):
            draft.request(chamber, "for spores", Urgency.HIGH)
        elif draft.ready_in(chamber) <= COLONY_FRAMES:
            _build(draft, spore, front, Place.FRONT, "the plan asks for it")


def _build(draft: Draft, kind: UnitType, base: BaseState, place: Place | None, reason: str) -> None:
    if base.can_build:
        draft.request(UnitType.CREEP_COLONY, reason, Urgency.HIGH, place, base)
        draft.request(kind, reason, Urgency.HIGH, place, base)
