"""The first steps of the chosen course, as requests for the queue."""

from typing import NamedTuple

from bot.bwapi.ids import UnitType
from bot.production.forecast import Cause
from bot.production.items import Place, Urgency
from bot.rules.clock import MINUTE, SECOND
from bot.rules.recipes import LARVA_FRAMES, MAX_LARVAE, recipe_for
from bot.strategy.planner.army import (
    SOLDIERS,
    TECH_LEAD,
    Shares,
    army_shares,
    gas_heavy_share,
    next_soldier,
)
from bot.strategy.planner.budget import PLANNING_FRAMES, Budget, Request
from bot.strategy.planner.matchups import usual_profile
from bot.strategy.planner.outlook import READY_STEPS, Outlook
from bot.strategy.planner.projects import (
    CHAMBER,
    DRONES_PER_GEYSER,
    HUNGRY,
    Project,
    list_projects,
    spare_minerals,
)
from bot.strategy.planner.snapshot import BaseState, Course, OpeningState, Snapshot
from bot.strategy.planner.supply import keep_supplied
from bot.strategy.planner.survival import survive
from bot.tuning import Tuning

MOST_REQUESTS = 6  # for larvae, at one sitting
LEAD = 8 * SECOND  # a project is queued this long before it can begin
WORTH_A_COLONY, WORTH_A_LARVA = 0.5, 20  # the least shortfall: a share of a colony, and a strength
SCOUTING_ZERGLINGS = 2
DRONES_FOR_GUARDS, DRONES_FOR_OUTPOSTS = 14, 38
SPARE_MINERALS = 150  # a soldier outside the plan is made only from what is really spare
IDLE_MINERALS = 300
LONG_WAIT = 15 * SECOND
_MONEY_LIES_IDLE = (Cause.GAS, Cause.TECH, Cause.SITE, Cause.PRODUCER, Cause.TRIGGER)
_COLONY = recipe_for(UnitType.CREEP_COLONY)
_SUNKEN, _SPORE = UnitType.SUNKEN_COLONY, UnitType.SPORE_COLONY

Larva = tuple[UnitType, str, Urgency]


class Decision(NamedTuple):
    requests: list[Request]
    course: Course
    shortfall: float  # the strength that we lacked against the forecast, before those requests
    hard_pressed: bool  # drones and bases that are still in the queue had better wait
    secure_natural: bool = False  # the army should clear the ground for a second base
    undecided: bool = False  # a project is due that no course has weighed


def spend(snapshot: Snapshot, tuning: Tuning) -> Decision:
    budget = Budget(snapshot, tuning)
    outlook = Outlook(budget)
    shortfall, pressed = outlook.lacking_now(budget, 1)[0], outlook.hard_pressed(budget)
    survive(budget)
    if opening := snapshot.opening:
        if opening.adaptive:
            _bend(budget, outlook, opening)
            _fill_in(budget, opening)
        return Decision(budget.requests, snapshot.course, shortfall, pressed)
    shares = army_shares(budget, snapshot.course.lean)
    _fortify(budget, outlook)
    keep_supplied(budget, shares)
    projects = list_projects(budget, outlook)
    known = {*snapshot.course.starts, *snapshot.course.approved}
    weighed = [project for project in projects if project.name in known]
    _begin_projects(budget, weighed)
    for _ in range(MOST_REQUESTS):
        larva = _defender(budget, outlook, shares, pressed) or _planned(budget, outlook, shares)
        if larva is None or not _within_reach(budget, larva):
            break
        budget.request(*larva)
    undecided = any(not project.wished_in and project.name not in known for project in projects)
    if not (undecided or pressed) and budget.larvae <= 0:
        _add_hatchery(budget, projects)
    secure = len(snapshot.bases) == 1 < budget.targets.bases and shortfall < 0
    return Decision(budget.requests, snapshot.course, shortfall, pressed, secure, undecided)


def _fortify(budget: Budget, outlook: Outlook) -> None:
    snapshot, course, line = budget.snapshot, budget.snapshot.course, outlook.line
    if budget.ready_in(UnitType.SPAWNING_POOL) > _COLONY.frames:
        return
    morphs = budget.unplaced(_SUNKEN) + budget.unplaced(_SPORE)
    if budget.placed(UnitType.CREEP_COLONY) > morphs and not snapshot.opening:
        budget.request(_SUNKEN, "a colony stands unfinished", Urgency.HIGH)
    ground, _ = outlook.lacking_now(budget, course.cover_now)
    front = next((base for base in snapshot.bases if base.is_front), None)
    useful = ground > WORTH_A_COLONY * outlook.sunken[READY_STEPS] > 0
    if line and useful and outlook.sunkens(budget) < course.sunkens:
        reason = f"an attack would take {outlook.ground[READY_STEPS]:.0f} to stop"
        _build(budget, _SUNKEN, line, Place.FRONT, reason)
    if front and front.sunkens + budget.unplaced(_SUNKEN) < budget.targets.sunkens:
        _build(budget, _SUNKEN, front, Place.FRONT, "the plan asks for it")
    if not outlook.hard_pressed(budget):
        _guard(budget)
    asked = front and front.spores + budget.unplaced(_SPORE) < budget.targets.spores
    needed = budget.count(_SPORE) < min(course.spores, outlook.spores_of_use(READY_STEPS))
    if (asked or needed) and not budget.count(CHAMBER):
        budget.request(CHAMBER, "for spores", Urgency.HIGH)
    if budget.ready_in(CHAMBER) > _COLONY.frames or budget.unplaced(_SPORE) > 1:
        return
    if front and asked:
        _build(budget, _SPORE, front, Place.FRONT, "the plan asks for it")
    elif needed and (bases := [b for b in snapshot.bases if b.working and b.can_build]):
        bases.sort(key=lambda base: (base.spores, not base.is_main))
        barest = bases[min(budget.unplaced(_SPORE), len(bases) - 1)]
        _build(budget, _SPORE, barest, None, f"flyers worth {outlook.air[READY_STEPS]:.0f} are due")


def _guard(budget: Budget) -> None:
    """The front shields the other bases from an army, but not from units that get past it."""
    raiders = budget.snapshot.enemy.raiders
    due = budget.drones >= (DRONES_FOR_GUARDS if raiders else DRONES_FOR_OUTPOSTS)
    for base in sorted(budget.snapshot.bases, key=lambda base: not base.is_front):
        bare = base.patches and not base.sunkens and (raiders or not base.is_main)
        if due and bare and not budget.unplaced(_SUNKEN) and budget.minerals >= 0:
            place = Place.FRONT if base.is_front and not base.is_main else None
            _build(budget, _SUNKEN, base, place, "against raids")


def _build(
    budget: Budget, kind: UnitType, base: BaseState, place: Place | None, reason: str
) -> None:
    # It goes ahead of what the money was promised to, so the first is never kept waiting.
    first = not budget.unplaced(kind)
    if base.can_build and base.working and (first or _can_pay(budget, _COLONY.minerals)):
        budget.request(UnitType.CREEP_COLONY, reason, Urgency.HIGH, place, base)
        budget.request(kind, reason, Urgency.HIGH, place, base)


def _can_pay(budget: Budget, minerals: float, walk: float = 0) -> bool:
    """Until its money is in sight it is only saved for, so that it can still be put off."""
    if minerals <= budget.minerals + budget.snapshot.mineral_rate * (LEAD + walk):
        return True
    budget.minerals -= round(minerals)
    budget.saving = True
    return False


def _begin_projects(budget: Budget, projects: list[Project]) -> None:
    snapshot = budget.snapshot
    for project in projects:
        start, recipe = snapshot.course.starts.get(project.name), project.good.recipe
        due = not project.wished_in if start is None else start <= snapshot.frame
        if not due or project.needs or project.possible_in > LEAD:
            continue
        if recipe.gas > budget.gas_in(LEAD):
            budget.gas -= recipe.gas
        elif _can_pay(budget, recipe.minerals, project.good.walk):
            budget.request(recipe, project.reason, place=project.place)


def _add_hatchery(budget: Budget, projects: list[Project]) -> None:
    """With what no larva can use. At a new base, if that is soon due or its geyser is needed."""
    snapshot, hatchery = budget.snapshot, UnitType.HATCHERY
    opening = snapshot.expanding + sum(not base.working for base in snapshot.bases)
    growing = max(budget.unfinished(hatchery) - opening, 0)
    spare = budget.minerals >= spare_minerals(float(growing))
    if not spare or recipe_for(hatchery) in budget.queued:
        return
    bases = len(snapshot.bases)
    needs_a_geyser = gas_heavy_share(budget) > HUNGRY and budget.drones >= DRONES_PER_GEYSER * bases
    for project in projects:
        start = snapshot.course.starts.get(project.name, snapshot.frame + project.wished_in)
        wanted = start < snapshot.frame + MINUTE or bases == 1 or needs_a_geyser
        soon = (wanted or not snapshot.has_room) and not project.possible_in
        if project.place is Place.MACRO or (project.place is Place.EXPO and soon):
            budget.request(hatchery, "too few larvae for the income", place=project.place)
            return


def _left_to_sunkens(budget: Budget, outlook: Outlook, pressed: bool) -> float:
    """The shortfall that no larva is spent on, since the course's next sunken will meet it."""
    line = outlook.line
    ready = line and line.working and line.can_build and not pressed
    coming = bool(ready) and outlook.sunkens(budget) < budget.snapshot.course.sunkens
    return float(max(coming * WORTH_A_COLONY * outlook.sunken[READY_STEPS], WORTH_A_LARVA))


def _defender(budget: Budget, outlook: Outlook, shares: Shares, pressed: bool) -> Larva | None:
    ground, air = outlook.lacking_now(budget, budget.snapshot.course.cover_now)
    ready = {kind: share for kind, share in shares.items() if budget.can_make_in(kind) <= TECH_LEAD}
    urgency = Urgency.HIGH if pressed else Urgency.NORMAL
    gunners = {kind: share for kind, share in ready.items() if usual_profile(kind).air}
    if air > WORTH_A_LARVA and (gunner := next_soldier(budget, gunners)):
        return gunner, f"{air:.0f} short against flyers", urgency
    if ground > _left_to_sunkens(budget, outlook, pressed):
        fighters = {kind: share for kind, share in ready.items() if usual_profile(kind).ground}
        soldier = next_soldier(budget, fighters) or next_soldier(budget, {UnitType.ZERGLING: 1})
        if soldier:
            return soldier, f"{ground:.0f} short against the forecast attack", urgency
    return None


def _planned(budget: Budget, outlook: Outlook, shares: Shares) -> Larva | None:
    course, zergling = budget.snapshot.course, UnitType.ZERGLING
    pool_in = budget.can_make_in(zergling)
    short = outlook.lacking_now(budget, course.cover_now)[0] > WORTH_A_LARVA
    if short and pool_in and budget.larvae + pool_in // LARVA_FRAMES <= MAX_LARVAE:
        return None  # a drone made now is two zerglings fewer when the pool is done
    with_gas = {kind: share for kind, share in shares.items() if kind != zergling}
    if sum(map(budget.cost, SOLDIERS[1:])) < course.flock and (
        unit := next_soldier(budget, with_gas)
    ):
        return unit, "there is gas for it", Urgency.NORMAL
    zerglings = budget.has_room(zergling) and not pool_in
    if zerglings and budget.count(zergling) < SCOUTING_ZERGLINGS:
        return zergling, "to scout and to stop scouts", Urgency.NORMAL
    if budget.has_room(UnitType.DRONE) and budget.drones < budget.drones_wanted:
        return UnitType.DRONE, "for the plan", Urgency.NORMAL
    soldier, army = next_soldier(budget, shares), sum(map(budget.cost, SOLDIERS))
    filler = soldier in (None, zergling) and budget.cost(zergling) >= shares.get(zergling, 0) * army
    if filler and budget.has_room(UnitType.DRONE) and budget.drones < budget.drones_meanwhile:
        return UnitType.DRONE, "the army waits for tech or gas", Urgency.NORMAL
    if soldier:
        return soldier, "for the plan", Urgency.NORMAL
    if zerglings and budget.larvae > 0 and budget.minerals >= SPARE_MINERALS:
        return zergling, "nothing else can use the minerals", Urgency.NORMAL
    return None


def _within_reach(budget: Budget, larva: Larva) -> bool:
    """The queue is kept one unit ahead of the money and larvae, so that choices stay fresh.

    For a unit whose tech is still growing, that is reckoned for the moment when it is done.
    """
    kind, _, urgency = larva
    if urgency is Urgency.HIGH:  # it goes ahead of what the money was promised to
        soldiers = (recipe for recipe in budget.queued if recipe.unit in SOLDIERS)
        return sum(budget.can_make_in(r) <= TECH_LEAD for r in soldiers) <= budget.snapshot.larvae
    wait = budget.can_make_in(kind)
    hatcheries = budget.finished(UnitType.HATCHERY)
    room = max(MAX_LARVAE * hatcheries - budget.snapshot.larvae, 0)
    larvae = budget.larvae + min(hatcheries * wait // LARVA_FRAMES, room)
    minerals = budget.minerals + budget.snapshot.mineral_rate * (wait + PLANNING_FRAMES)
    if recipe_for(kind).producer != UnitType.LARVA:
        return minerals >= 0
    waiting = budget.saving or any(recipe.producer == UnitType.LARVA for recipe in budget.queued)
    return larvae >= 0 and (minerals >= 0 or not waiting)


def _bend(budget: Budget, outlook: Outlook, opening: OpeningState) -> None:
    """Slip in the colonies and soldiers without which the opening would lose."""
    about_to_hatch = budget.larvae > 0 and any(r.unit in SOLDIERS for r in opening.next_items[:1])
    if not about_to_hatch:  # its own soldiers are quicker than a sunken
        _fortify(budget, outlook)
    if not any(recipe.unit in SOLDIERS for recipe in budget.queued):
        shares = army_shares(budget, budget.snapshot.course.lean)
        if defender := _defender(budget, outlook, shares, pressed=True):
            budget.request(*defender)
    if opening.bent and recipe_for(UnitType.OVERLORD) not in opening.next_items:
        keep_supplied(budget, {})


def _fill_in(budget: Budget, opening: OpeningState) -> None:
    """The queue starts these only if that does not delay the opening."""
    idle = opening.held_up_by in _MONEY_LIES_IDLE and opening.held_up_frames >= LONG_WAIT
    if not idle or budget.queued:
        return
    spare = budget.minerals - sum(recipe.minerals for recipe in opening.next_items[:1])
    reason = f"the opening waits for {opening.held_up_by.value}"
    if budget.larvae >= MAX_LARVAE and budget.drones < budget.saturation:
        room = budget.supply_total - budget.supply_used >= recipe_for(UnitType.DRONE).supply
        budget.request(UnitType.DRONE if room else UnitType.OVERLORD, reason)
    elif spare >= IDLE_MINERALS:
        place = Place.EXPO if budget.snapshot.can_expand else Place.MACRO
        budget.request(UnitType.HATCHERY, reason, place=place)
