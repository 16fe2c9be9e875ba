"""The requests of one decision, and what they leave to spend."""

from collections import Counter
from math import inf
from typing import NamedTuple

from bot.bwapi.ids import Tech, UnitType, Upgrade
from bot.bwapi.tables import UNITS
from bot.economy.posts import DRONES_PER_EXTRACTOR
from bot.production.items import Make, Place, Urgency
from bot.rules.clock import MINUTE
from bot.rules.curves import Curve, read_off
from bot.rules.profile import value_of
from bot.rules.recipes import MAX_SUPPLY, Recipe, recipe_for
from bot.strategy.allocator.snapshot import BaseState, Snapshot
from bot.tuning import Tuning

Product = UnitType | Upgrade | Tech | Recipe
PLANNING_FRAMES = 72  # of income that may be promised ahead
FULL_HATCHERY = 3  # larvae; it makes no more until one is used
OUTGROWN = 1.6  # our drones for each of its workers
CRIPPLED = 0.75  # of the fewest drones
FIRST_DRONES = 9  # one overlord's worth
POSSIBLE_DRONES: Curve = {2.5: FIRST_DRONES, 4: 13, 10: 44}  # by the minute, in a contested game
DRONES_TO_FINISH: Curve = {10: 24, 20: 60}  # by the minute: one that holds out is not yet beaten
PAR_DRONES: Curve = {4: 5, 20: 20, 50: 42, 70: 55}  # by the enemy's workers


class Request(NamedTuple):
    item: Make
    reason: str


def as_recipe(product: Product) -> Recipe:
    return product if isinstance(product, Recipe) else recipe_for(product)


class Draft:
    """Its counts and money follow each request, so one part sees what another has asked for."""

    def __init__(self, snapshot: Snapshot, tuning: Tuning) -> None:
        self.snapshot, self.tuning, self.targets = snapshot, tuning, snapshot.targets
        self.minerals, self.gas = snapshot.minerals, snapshot.gas
        waiting = sum(recipe.producer == UnitType.LARVA for recipe in snapshot.queued)
        self.larvae = snapshot.larvae - waiting
        self.supply_used, self.supply_total = snapshot.supply_used, snapshot.supply_total
        self.queued = list(snapshot.queued)
        self.requests: list[Request] = []
        self._count = Counter(snapshot.count)

    def count(self, product: Product) -> int:
        return self._count[as_recipe(product)]

    def placed(self, product: Product) -> int:
        return self.snapshot.placed.get(as_recipe(product), 0)

    def finished(self, product: Product) -> int:
        return self.snapshot.finished.get(as_recipe(product), 0)

    def unfinished(self, product: Product) -> int:
        return self.count(product) - self.finished(product)

    def unplaced(self, product: Product) -> int:
        return self.count(product) - self.placed(product)

    def ready_in(self, product: Product) -> float:
        return self.snapshot.ready_in.get(as_recipe(product), inf)

    def can_make_in(self, product: Product) -> float:
        return max(map(self.ready_in, as_recipe(product).requires), default=0)

    def cost(self, kind: UnitType) -> float:
        """Of all that we have of a kind."""
        return self.count(kind) * value_of(kind)

    def has_room(self, kind: UnitType) -> bool:
        return self.supply_used + recipe_for(kind).supply <= MAX_SUPPLY

    def gas_in(self, frames: float) -> float:
        return max(self.gas + self.snapshot.gas_rate * frames, 0)

    @property
    def rich(self) -> bool:
        return self.minerals >= self.tuning.rich_minerals

    @property
    def drones(self) -> int:
        return self.count(UnitType.DRONE)

    @property
    def saturation(self) -> int:
        """The drones that our bases have work for."""
        patches = sum(base.patches for base in self.snapshot.bases)
        on_gas = DRONES_PER_EXTRACTOR * self.count(UnitType.EXTRACTOR)
        return round(self.tuning.drones_per_patch * patches) + on_gas

    @property
    def drones_wanted(self) -> int:
        wanted, snapshot = min(self.targets.drones, self.saturation), self.snapshot
        if snapshot.kills_lead < self.tuning.winning_lead:
            return wanted
        # Against a beaten enemy, soldiers end the game sooner than more drones do.
        least = read_off(DRONES_TO_FINISH, snapshot.frame / MINUTE)
        enough = max(OUTGROWN * snapshot.enemy.workers, least)
        return min(wanted, round(enough))

    def has_drones_for(self, drones: float) -> bool:
        """Nothing waits for more drones than are going to be made."""
        return self.drones >= min(drones, self.drones_wanted) or self.rich

    @property
    def fewest_drones(self) -> float:
        """With fewer, matching the enemy's army only loses slowly, unless it has fewer still."""
        tuning = self.tuning
        floor = {2.5: FIRST_DRONES, 4: tuning.fewest_drones_early, 10: tuning.fewest_drones_late}
        level = max(self.snapshot.enemy.workers + 1, FIRST_DRONES)
        return min(read_off(floor, self.snapshot.frame / MINUTE), level, self.targets.drones)

    @property
    def poor(self) -> bool:
        return self.drones < self.fewest_drones

    @property
    def behind(self) -> float:
        """The share that we lack of the drones that would keep up with the enemy's workers."""
        possible = read_off(POSSIBLE_DRONES, self.snapshot.frame / MINUTE)
        par = read_off(PAR_DRONES, self.snapshot.enemy.workers)
        return max(1 - self.drones / max(min(possible, par, self.drones_wanted), 1), 0)

    @property
    def crippled(self) -> bool:
        """Whether drones are so few that nothing dear should wait in the queue ahead of them."""
        return self.drones < CRIPPLED * self.fewest_drones

    def request(
        self,
        product: Product,
        reason: str,
        urgency: Urgency = Urgency.NORMAL,
        place: Place | None = None,
        base: BaseState | None = None,
    ) -> None:
        recipe = as_recipe(product)
        item = Make(recipe, place, base.tile if base else None, urgency)
        self.requests.append(Request(item, reason))
        self.queued.append(recipe)
        self._count[recipe] += recipe.yields
        self.minerals -= recipe.minerals
        self.gas -= recipe.gas
        self.larvae -= recipe.producer == UnitType.LARVA
        self.supply_used += max(recipe.supply, 0)
        if recipe.unit == UnitType.OVERLORD:
            self.supply_total += UNITS[UnitType.OVERLORD].supply_provided
