"""Bases for the plan and the drones, and macro hatcheries for the income."""

from bot.bwapi.ids import UnitType
from bot.production.items import Place
from bot.rules.clock import MINUTE
from bot.rules.curves import Curve, read_off
from bot.rules.recipes import LARVA_FRAMES, recipe_for
from bot.strategy.allocator.army import Shares, first_batch_is_due
from bot.strategy.allocator.danger import Danger
from bot.strategy.allocator.draft import Draft
from bot.strategy.allocator.tech import minerals_due
from bot.world.enemy.beliefs import PRESSURE_WINDOW, Belief

MINING_PATCHES = 4  # with fewer, a base is as good as mined out
RISKY_SHARE = 0.25  # of an attack, which may be lacking as well when a base is taken
OVERFULL = 1.25  # of saturation: past this we expand whatever the risk
UNPLANNED_LEAD = 1.3  # in army, for a base that the plan did not ask for
DRONES_FOR_ANOTHER: Curve = {1: 8, 2: 15, 3: 18, 4: 23, 5: 38, 9: 60}  # by hatcheries
HATCHERIES_UNDER_PRESSURE = 3  # the money for more larvae will be needed for defence
IDLE_LARVAE = 2
CROWDED = 0.6  # of saturation
GROWING_SHARE = 1 / 3  # of the spare minerals, added for each hatchery that is under way


def drones_come_first(draft: Draft) -> bool:
    """While a hatchery is saved for, no larva is used, and a small economy stays small."""
    idle = draft.snapshot.larvae >= (1 if draft.crippled else IDLE_LARVAE)
    return draft.poor and idle and draft.drones < draft.drones_wanted and not draft.rich


def add_planned(draft: Draft, danger: Danger) -> None:
    hatcheries = draft.count(UnitType.HATCHERY)
    if draft.unplaced(UnitType.HATCHERY) or drones_come_first(draft):
        return
    if draft.crippled and draft.minerals < draft.tuning.spare_minerals:
        return
    safe = danger.imminent <= 0 and (danger.shortfall <= 0 or draft.minerals >= 0)
    # A base that cannot be taken would at least have given larvae.
    shut_in = len(draft.snapshot.bases) > 1 and not draft.snapshot.can_expand
    planned = max(draft.targets.hatcheries, shut_in * draft.targets.bases)
    if _faces_one_base(draft):
        planned = min(planned, HATCHERIES_UNDER_PRESSURE)
    if wants_base(draft) and may_expand(draft, danger):
        draft.request(UnitType.HATCHERY, "another base", place=Place.EXPO)
    elif hatcheries < planned and safe and _can_feed_another(draft):
        draft.request(UnitType.HATCHERY, "for the plan", place=Place.MACRO)


def _can_feed_another(draft: Draft) -> bool:
    return draft.has_drones_for(read_off(DRONES_FOR_ANOTHER, draft.count(UnitType.HATCHERY)))


def add_for_spare_minerals(draft: Draft, danger: Danger, shares: Shares) -> None:
    """A base is the better place, if it is safe and there are the drones to move there."""
    tuning, hatcheries = draft.tuning, draft.count(UnitType.HATCHERY)
    saved_for_tech = minerals_due(draft, shares)
    growing = draft.unfinished(UnitType.HATCHERY)
    # Soldiers that wait for their tech are paid for when it is done.
    wait = max((draft.can_make_in(r) for r in draft.queued if r.supply > 0), default=0)
    minerals = draft.minerals + draft.snapshot.mineral_rate * min(wait, MINUTE) - saved_for_tech
    spending = hatcheries * tuning.minerals_per_larva / LARVA_FRAMES
    outgrown = draft.snapshot.mineral_rate > spending and danger.shortfall <= 0
    pressing = outgrown and not (wait or saved_for_tech or first_batch_is_due(draft, shares))
    spare = minerals >= (0 if pressing else tuning.spare_minerals * (1 + GROWING_SHARE * growing))
    # The builder of a distant base may be a minute on its way, or never arrive.
    builders = 0 if minerals < tuning.spare_minerals else 1 + draft.rich
    if not spare or draft.larvae > 0 or draft.unplaced(UnitType.HATCHERY) > builders:
        return
    if drones_come_first(draft) or not (_can_feed_another(draft) or _races_greed(draft, danger)):
        return
    if growing and danger.hard_pressed and not draft.rich:
        return  # the one that is growing brings larvae, and creep for sunkens, sooner
    crowded = draft.drones >= CROWDED * draft.saturation
    ahead = danger.army > UNPLANNED_LEAD * danger.ground_strength
    if crowded and ahead and not draft.unplaced(UnitType.HATCHERY) and may_expand(draft, danger):
        draft.request(UnitType.HATCHERY, "minerals to spare", place=Place.EXPO)
    elif hatcheries < tuning.most_hatcheries:
        draft.request(UnitType.HATCHERY, "too few larvae for the income", place=Place.MACRO)


def _races_greed(draft: Draft, danger: Danger) -> bool:
    """Against an enemy that has expanded, money that lies idle only loses the race."""
    greedy = Belief.FAST_EXPANSION in draft.snapshot.enemy.beliefs and danger.shortfall <= 0
    paid_for = draft.minerals >= recipe_for(UnitType.HATCHERY).minerals
    return greedy and paid_for and draft.drones >= draft.tuning.fewest_drones_early


def wants_base(draft: Draft) -> bool:
    mining = sum(base.patches >= MINING_PATCHES for base in draft.snapshot.bases)
    planned = mining < draft.targets.bases and draft.has_drones_for(
        draft.tuning.drones_per_base * mining
    )
    full = draft.drones >= draft.saturation and draft.saturation < draft.targets.drones
    return planned or full or (draft.rich and draft.larvae > 0)


def may_expand(draft: Draft, danger: Danger) -> bool:
    if not draft.snapshot.can_expand or danger.besieged:
        return False
    # Sunkens guard the natural; any further base has to be held by the army.
    natural = len(draft.snapshot.bases) < 2
    lacking = danger.shortfall if natural else danger.ground_strength - danger.army
    tolerated = RISKY_SHARE * danger.ground_strength + draft.tuning.tolerated_risk
    if not natural and _faces_one_base(draft):
        tolerated = 0
    return lacking < tolerated or draft.drones > OVERFULL * draft.saturation


def _faces_one_base(draft: Draft) -> bool:
    """Its money is going on an army, and two bases are enough to outgrow it."""
    snapshot = draft.snapshot
    return snapshot.frame < PRESSURE_WINDOW and Belief.FAST_EXPANSION not in snapshot.enemy.beliefs
