"""Each course played forward on the economy model. Arrays have a column for each course."""

from collections.abc import Iterator
from math import inf

import numpy as np

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.economy import model
from bot.economy.model import WALK_BEYOND, WALK_IN_BASE, Array, Economy, Good, Start
from bot.economy.posts import DRONES_PER_EXTRACTOR
from bot.rules.clock import SECOND
from bot.rules.profile import value_of
from bot.rules.recipes import MAX_SUPPLY, recipe_for
from bot.strategy.planner import courses as rows
from bot.strategy.planner.army import SAVING, SUPPORT, army_shares, is_gas_heavy
from bot.strategy.planner.budget import PATCHES, Budget
from bot.strategy.planner.courses import Courses
from bot.strategy.planner.outlook import READY_STEPS, STEP, STEPS, Outlook
from bot.strategy.planner.projects import CHAMBER, Project, spare_minerals, whole

NOW_STEPS = 5  # what a course says of now holds for so long
STEPS_AT_ONCE = 7
GAS_PER_CREW = 20  # that is lacking, for each drone on gas
NATURAL_IN = 90 * SECOND  # from asking for it until it has creep
NO_SITE_FOR = 40 * SECOND  # at a front that is overrun or full
DISTURBANCE = 0.07  # of the drones' time, lost to scouting, fleeing and moving house
# The first goods. Soldiers and then projects follow.
DRONE, OVERLORD, SUNKEN, SPORE, SPARE_HATCHERY, FIRST_SOLDIER = range(6)
_OVERLORD = recipe_for(UnitType.OVERLORD)
_OVERLORD_SUPPLY = UNITS[UnitType.OVERLORD].supply_provided
_UNMINED = DISTURBANCE * STEP * model.SECOND_ON_PATCH
_TINY = 1e-9


class Futures:
    def __init__(
        self, budget: Budget, outlook: Outlook, projects: list[Project], courses: Courses
    ) -> None:
        self._draft, self._outlook, self._courses = budget, outlook, courses
        kinds, width = outlook.kinds, courses.table.shape[1]
        goods = [
            Good(recipe_for(UnitType.DRONE)),
            Good(_OVERLORD),
            Good(whole(UnitType.SUNKEN_COLONY), WALK_IN_BASE),
            Good(whole(UnitType.SPORE_COLONY), WALK_IN_BASE),
            Good(recipe_for(UnitType.HATCHERY), WALK_IN_BASE),
            *(Good(whole(kind)) for kind in kinds),
            *(project.good for project in projects),
        ]
        self.soldiers = slice(FIRST_SOLDIER, FIRST_SOLDIER + len(kinds))
        self.projects = slice(self.soldiers.stop, len(goods))
        self.economy = Economy(_start(budget), goods, width, STEP, STEPS)
        self.costs: Array = self.economy.prices[: model.GAS + 1].sum(axis=0)
        # Overlords are bought as supply is used, so they are part of each unit's price.
        self._prices = self.economy.prices[: model.SUPPLY + 1].copy()
        self._overlords = np.maximum(self._prices[model.SUPPLY], 0) / _OVERLORD_SUPPLY
        self._prices[: model.SUPPLY] += self._prices[: model.SUPPLY, [OVERLORD]] * self._overlords

        # What each future has or has begun.
        self.army: Array = np.repeat(outlook.army(budget)[:, None], width, axis=1)
        self.drones: Array = np.full(width, float(budget.drones))
        self._saturation = np.full(width, float(budget.saturation))
        self._sunkens = np.full(width, float(outlook.sunkens(budget)))
        self._spores = np.full(width, float(budget.count(UnitType.SPORE_COLONY)))
        self._room = np.full(width, float(MAX_SUPPLY - budget.supply_used))

        self._waiting = np.maximum(courses.starts, [[p.possible_in] for p in projects] or 0)
        self._needs = np.array([[o.name in p.needs for o in projects] for p in projects], float)
        self._needs = self._needs.reshape(len(projects), len(projects))
        self._work = np.array([_work(budget, project.good) for project in projects])
        users = [*(recipe_for(kind).requires for kind in kinds), (CHAMBER,)]
        self._unlocks = np.array([[p.good.recipe in r for p in projects] for r in users], float)
        self._unlocks = self._unlocks.reshape(len(users), len(projects))
        names = {project.good.recipe for project in projects}
        self._tech_in = np.array(
            [[max((budget.done_in(n) for n in r if n not in names), default=0)] for r in users]
        )
        self._ready: Array = np.zeros((len(users), width))  # frames until each could be made
        self._done = np.full((len(projects), width), rows.NEVER)
        self._frames = np.array([project.good.frames for project in projects])[:, None]
        self._note_projects()

        shares = [army_shares(budget, lean) for lean in courses.leans]
        mixes = np.array([[s.get(k, 0) * (k not in SUPPORT) for s in shares] for k in kinds], float)
        self.mix: Array = mixes[:, courses.table[rows.LEAN].astype(int)]
        self._heavy = np.array([[is_gas_heavy(kind)] for kind in kinds])
        goal = budget.targets.soldiers or {}
        self.goal = np.array([[goal.get(recipe_for(k), 0) * value_of(k)] for k in kinds])
        self._meanwhile = budget.drones_meanwhile
        line = outlook.line
        site_in = NATURAL_IN if line is None else line.opens_in if line.can_build else NO_SITE_FOR
        pool_in = budget.done_in(UnitType.SPAWNING_POOL) - recipe_for(UnitType.CREEP_COLONY).frames
        self._site_in = max(site_in, line.opens_in if line else 0, pool_in)

    def play(self) -> Iterator[None]:
        """It pauses every few steps, so that no frame is long."""
        economy, table = self.economy, self._courses.table
        spare = np.zeros_like(self.drones)
        for step in range(STEPS):
            if step % STEPS_AT_ONCE == 0:
                yield
            self._purse = np.maximum(economy.stock[: model.SUPPLY + 1], 0)
            self._purse[model.SUPPLY] = np.maximum(self._room, 0)
            self._amounts = amounts = np.zeros_like(economy.finished)
            lacking = self._fortify(step)
            gas_due = self._begin_projects(step)
            self._use_larvae(step, *lacking)
            growing = spare - economy.finished[SPARE_HATCHERY]
            amounts[SPARE_HATCHERY] = self._purse[model.MINERALS] > spare_minerals(growing)
            spare += amounts[SPARE_HATCHERY]
            amounts[OVERLORD] = self._overlords @ amounts
            self._room -= _OVERLORD_SUPPLY * amounts[OVERLORD]
            self.drones += amounts[DRONE] - economy.prices[model.DRONES] @ amounts
            economy.make(amounts)
            economy.stock[model.MINERALS] -= _UNMINED * economy.stock[model.DRONES]
            if step < NOW_STEPS:
                economy.advance(table[rows.GAS_DRONES])
            else:
                lacks = table[rows.GAS_BANK] + gas_due - economy.stock[model.GAS]
                economy.advance(np.maximum(lacks, 0) / GAS_PER_CREW)

    def _fortify(self, step: int) -> tuple[Array, Array]:
        """Returns what soldiers have still to match, on the ground and in the air."""
        outlook, table, now = self._outlook, self._courses.table, step * STEP
        cover = table[rows.COVER_NOW if step < NOW_STEPS else rows.COVER_LATER]
        then = min(step + READY_STEPS, STEPS - 1)
        ground, air = outlook.lacking(then, cover, self.army, self._sunkens, self._spores)
        if outlook.air[then]:
            room = (table[rows.SPORES] - self._spores) * (self._ready[-1] <= now + 2 * STEP)
            built = self._build(SPORE, outlook.spores_of_use(then) - self._spores, room)
            self._spores += built
            air -= built * outlook.spore[then]
        if outlook.ground[then] and now + STEP > self._site_in:
            room = table[rows.SUNKENS] - self._sunkens
            built = self._build(SUNKEN, ground / (outlook.sunken[then] + 1), room)
            self._sunkens += built
            ground -= built * outlook.sunken[then]
        return np.maximum(ground, 0), np.maximum(air, 0)

    def _build(self, good: int, useful: Array, room: Array) -> Array:
        minerals, price = self._purse[model.MINERALS], self.costs[good]
        built: Array = np.maximum(np.minimum(np.minimum(useful, room), minerals / price), 0)
        minerals -= price * built
        self._amounts[good] = built
        return built

    def _begin_projects(self, step: int) -> Array | float:
        """Money is kept for those that are due. Returns the gas that they wait for."""
        due = self._possible < (step + 0.5) * STEP
        if not due.any():
            return 0.0
        purse, prices = self._purse, self._prices[: model.GAS + 1, self.projects]
        gas = due * prices[model.GAS, :, None]
        fuelled = due & ((gas.cumsum(axis=0) <= purse[model.GAS]) | (gas == 0))
        minerals = (fuelled * prices[model.MINERALS, :, None]).cumsum(axis=0)
        begun = fuelled & (minerals <= purse[model.MINERALS])
        gas_due: Array = gas.sum(axis=0)
        purse[model.MINERALS] -= minerals[-1]
        purse[model.GAS] -= gas_due
        np.maximum(purse, 0, out=purse)
        if begun.any():
            self._amounts[self.projects] = begun
            self._saturation += self._work @ self._amounts[self.projects]
            self._waiting[begun] = inf
            self._done = np.where(begun, step * STEP + self._frames, self._done)
            self._note_projects()
        return gas_due

    def _note_projects(self) -> None:
        """Few things need more than one project, so the sum of their times does for the last."""
        self._possible = np.maximum(self._waiting, self._needs @ self._done)
        self._ready = np.maximum(self._tech_in, self._unlocks @ self._done)

    def _use_larvae(self, step: int, ground: Array, air: Array) -> None:
        targets, table, now = self._draft.targets, self._courses.table, step * STEP
        worths = self._outlook.worths[min(step + READY_STEPS, STEPS - 1)]
        costs, prices = self.costs[self.soldiers, None], self._prices[:, self.soldiers]
        most = self._most_drones(targets.ends_by, now)
        grown = (self.drones >= most - 0.01) * rows.NEVER  # more than could ever be spent

        flock = np.maximum(table[rows.FLOCK] - self.army[1:].sum(axis=0), 0)
        waits = self._ready[:-1] - (now + STEP / 2)
        ready = waits <= 0
        mix = self.mix * (ready | (self._heavy & (waits <= SAVING) & (flock > 0)))
        gas_share = 1 - mix[0] / (mix.sum(axis=0) + _TINY)
        mix[0] = 0
        mix /= mix.sum(axis=0) + _TINY
        on_foot, aloft, _ = worths @ (mix * ready)
        wanted = gas_share * ground / (on_foot + 0.1) + air * (aloft > 0) / (aloft + 0.1)
        mix /= costs
        # Those that are not yet ready only keep their larvae and money from the rest.
        spent = self._buy(prices @ mix, np.maximum(wanted, flock) + grown, gas_share)
        made = spent * mix * ready
        most = np.maximum(most, self._meanwhile)
        grown = (self.drones >= most - 0.01) * rows.NEVER
        wanted = np.maximum(ground - spent * on_foot, 0) / (worths[0, 0] + 0.1) + grown
        made[0] = self._buy(prices[:, :1], wanted * ready[0] / costs[0])
        self._amounts[self.soldiers] = made
        self.army += made * costs
        self._amounts[DRONE] = self._buy(self._prices[:, :1], np.maximum(most - self.drones, 0))

    def _most_drones(self, ends_by: int | None, now: int) -> Array:
        budget = self._draft
        present = min(budget.targets.drones, budget.drones_to_finish)
        following = min(max(budget.targets.next_drones, present), budget.drones_to_finish)
        most: Array | float = present
        if ends_by is not None and budget.snapshot.frame + now >= ends_by:
            most = following
        elif budget.targets.soldiers is not None:
            most = np.where((self.army >= self.goal).all(axis=0), following, present)
        return np.asarray(np.minimum(most, self._saturation))

    def _buy(self, price: Array, wanted: Array, share: Array | float = 1.0) -> Array:
        """As much as is wanted, and as a share of the minerals and larvae pays for."""
        purse = self._purse
        most = (purse + 1e-4) / (price + _TINY)
        most[model.MINERALS : model.LARVAE + 1 : 2] *= share
        bought: Array = np.minimum(most.min(axis=0), wanted)
        np.maximum(purse - bought * price, 0, out=purse)
        return bought


def _work(budget: Budget, good: Good) -> float:
    """The drones that it makes room for."""
    crew = DRONES_PER_EXTRACTOR * (good.recipe.unit == UnitType.EXTRACTOR)
    return budget.tuning.drones_per_patch * good.patches + crew


def _start(budget: Budget) -> Start:
    snapshot = budget.snapshot
    hatchery = recipe_for(UnitType.HATCHERY)
    coming = [(Good(recipe), frames) for recipe, frames in snapshot.growing]
    for recipe in map(recipe_for, (UnitType.DRONE, UnitType.EXTRACTOR, UnitType.HATCHERY)):
        coming += [(Good(recipe, WALK_IN_BASE), recipe.frames)] * budget.unplaced(recipe)
    site = Good(_OVERLORD, patches=PATCHES)  # the hatchery that opens its patches is counted apart
    coming += [(site, hatchery.frames + WALK_BEYOND)] * snapshot.expanding
    coming += [
        (site._replace(patches=base.patches), base.opens_in)
        for base in snapshot.bases
        if not base.working
    ]
    return Start(
        budget.minerals,
        budget.gas,
        budget.larvae,
        MAX_SUPPLY,
        budget.finished(UnitType.DRONE)
        - sum(budget.unplaced(r) for r in snapshot.count if r.producer == UnitType.DRONE),
        budget.finished(UnitType.HATCHERY),
        sum(base.patches for base in snapshot.bases if base.working),
        budget.finished(UnitType.EXTRACTOR),
        [(good, left + good.frames - good.recipe.frames) for good, left in coming],
    )
