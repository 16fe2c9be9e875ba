"""What each larva becomes."""

from bot.bwapi.ids import UnitType
from bot.production.items import Urgency
from bot.rules.recipes import LARVA_FRAMES, recipe_for
from bot.strategy.allocator.army import (
    Shares,
    best_defender,
    first_batch_is_due,
    is_gas_heavy,
    next_soldier,
)
from bot.strategy.allocator.danger import Danger
from bot.strategy.allocator.draft import FULL_HATCHERY, PLANNING_FRAMES, Draft
from bot.world.enemy.beliefs import SOLDIER_RUSHES

MOST_REQUESTS = 6  # at one sitting
SCOUTING_ZERGLINGS = 2
TWICE_AS_LONG = 2  # a gas unit in its egg, beside a drone
GAS_SAVED = 200  # a bank that was saved for a first batch is spent at once
FIRST_FLOCK = 800  # of flyers: more than our first could meet
GAS_GLUT = 500  # with more, some gas units are made whatever our lead
MINERALS_FOR_FILLER = 150  # a soldier outside the plan is made only from what is really spare

Choice = tuple[UnitType, str, Urgency]


def spend_larvae(draft: Draft, danger: Danger, shares: Shares) -> None:
    for _ in range(MOST_REQUESTS):
        choice = _choose(draft, danger, _worth_a_larva(draft, shares))
        if choice is None or not _within_reach(draft, choice):
            return
        draft.request(*choice)


def _within_reach(draft: Draft, choice: Choice) -> bool:
    """The queue is kept one unit ahead of the money and larvae, so that choices stay fresh.

    For a unit whose tech is still growing, that is reckoned for the moment when it is done.
    """
    kind, _, urgency = choice
    if urgency is Urgency.HIGH:  # it goes ahead of what the money was promised to
        return sum(recipe.unit == kind for recipe in draft.queued) <= draft.snapshot.larvae
    wait = draft.can_make_in(kind)
    hatcheries = draft.finished(UnitType.HATCHERY)
    room = max(FULL_HATCHERY * hatcheries - draft.snapshot.larvae, 0)
    larvae = draft.larvae + min(hatcheries * wait // LARVA_FRAMES, room)
    minerals = draft.minerals + draft.snapshot.mineral_rate * (wait + PLANNING_FRAMES)
    if recipe_for(kind).producer != UnitType.LARVA:
        return minerals >= 0
    waiting = any(recipe.producer == UnitType.LARVA for recipe in draft.queued)
    return larvae >= 0 and (minerals >= 0 or not waiting)


def _worth_a_larva(draft: Draft, shares: Shares) -> Shares:
    """While gas piles up and larvae are scarce, zerglings would waste them."""
    dear = {k: share for k, share in shares.items() if recipe_for(k).gas}
    scarce = draft.gas >= GAS_GLUT and draft.larvae < draft.finished(UnitType.HATCHERY)
    return dear if scarce and any(not draft.can_make_in(kind) for kind in dear) else shares


def _choose(draft: Draft, danger: Danger, shares: Shares) -> Choice | None:
    gas_unit = _gas_unit(draft, danger, shares)
    morph = gas_unit or next_soldier(draft, danger, shares)
    if morph and recipe_for(morph).producer != UnitType.LARVA:  # it takes no larva from the rest
        return morph, "for the plan", Urgency.NORMAL
    if (lacking := danger.imminent) > 0 and (defender := best_defender(draft, danger.on_ground)):
        return defender, f"{lacking:.0f} short against an attack that is here", Urgency.HIGH
    if (danger.hard_pressed and lacking > 0) or _pool_races_a_rush(draft):
        return None  # the larvae are kept until there is something to make of them
    if gas_unit:
        return gas_unit, "there is gas for it", Urgency.NORMAL
    choice = _drone_or_soldier(draft, danger, shares)
    return (*choice, Urgency.NORMAL) if choice else None


def _pool_races_a_rush(draft: Draft) -> bool:
    """A drone made now is two zerglings fewer when the pool is done."""
    snapshot = draft.snapshot
    rushed = not SOLDIER_RUSHES.isdisjoint(snapshot.enemy.beliefs)
    larvae_by_then = draft.larvae + draft.ready_in(UnitType.SPAWNING_POOL) // LARVA_FRAMES
    waiting = draft.can_make_in(UnitType.ZERGLING) > 0 and larvae_by_then <= FULL_HATCHERY
    return rushed and waiting and not draft.poor


def _gas_unit(draft: Draft, danger: Danger, shares: Shares) -> UnitType | None:
    """Units that are limited by gas do not wait for the drones, until they are a clear lead."""
    if draft.crippled and draft.minerals <= 0:
        return None
    enough = danger.lead >= draft.tuning.army_lead and not first_batch_is_due(draft, shares)
    if (enough and draft.gas < GAS_GLUT) or not _wants_drones(draft):
        return None
    heavy = {kind: share for kind, share in shares.items() if is_gas_heavy(kind)}
    unit = next_soldier(draft, danger, heavy)
    with_gas = {kind: share for kind, share in shares.items() if recipe_for(kind).gas}
    if unit is None or unit != next_soldier(draft, danger, with_gas):
        return None
    if draft.poor and not draft.count(unit) and danger.air_to_match > FIRST_FLOCK:
        return None  # the air is lost for now, and only drones can win it back
    # Replacing losses as they fall would keep a small economy small, so the two take turns.
    poor = draft.poor and draft.gas < GAS_SAVED
    growing, drones = draft.unfinished(unit), draft.unfinished(UnitType.DRONE)
    if enough and growing > TWICE_AS_LONG * drones:
        return None  # with a lead, gas that piles up gets only every other larva
    return None if poor and growing > drones and not draft.can_make_in(unit) else unit


def _wants_drones(draft: Draft) -> bool:
    return draft.has_room(UnitType.DRONE) and draft.drones < draft.drones_wanted


def _drone_or_soldier(draft: Draft, danger: Danger, shares: Shares) -> tuple[UnitType, str] | None:
    wants_drones = _wants_drones(draft)
    if wants_drones and draft.poor:
        return UnitType.DRONE, "too few to live on"
    ready = {kind: share for kind, share in shares.items() if not draft.can_make_in(kind)}
    if (lacking := danger.shortfall) > 0 and (
        soldier := next_soldier(draft, danger, ready) or best_defender(draft, danger.on_ground)
    ):
        return soldier, f"{lacking:.0f} short against the forecast attack"
    if (lacking := danger.air_shortfall) > 0 and (gunner := best_defender(draft, danger.in_air)):
        return gunner, f"{lacking:.0f} short against flyers"
    zerglings = draft.has_room(UnitType.ZERGLING) and not draft.can_make_in(UnitType.ZERGLING)
    if zerglings and draft.count(UnitType.ZERGLING) < SCOUTING_ZERGLINGS:
        return UnitType.ZERGLING, "to scout and to stop scouts"
    if wants_drones:
        return UnitType.DRONE, "for the plan"
    if soldier := next_soldier(draft, danger, shares):
        return soldier, "for the plan"
    if zerglings and draft.larvae > 0 and draft.minerals >= MINERALS_FOR_FILLER:
        return UnitType.ZERGLING, "nothing else can use the minerals"
    return None
