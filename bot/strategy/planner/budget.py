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
from bot.strategy.planner.snapshot import BaseState, Snapshot
from bot.tuning import Tuning

Product = UnitType | Upgrade | Tech | Recipe
PLANNING_FRAMES = 72  # of income that may be promised ahead
UNTIL_BEGUN = 200  # frames in the queue
PATCHES = 8  # at a new base
DRONES_SHORT = 2  # of a stage's, such as those that have just become buildings
OUTGROWN = 1.6  # our drones for each of its workers
DRONES_TO_FINISH: Curve = {10: 24, 20: 60}  # by the minute: one that holds out is not yet beaten


class Request(NamedTuple):
    item: Make
    reason: str


def as_recipe(product: Product) -> Recipe:
    return product if isinstance(product, Recipe) else recipe_for(product)


class Budget:
    """Its counts and money follow each request, so one part sees what another has asked for."""

    def __init__(self, snapshot: Snapshot, tuning: Tuning) -> None:
        self.snapshot, self.tuning, self.targets = snapshot, tuning, snapshot.targets
        self.minerals, self.gas = snapshot.minerals, snapshot.gas
        waiting = sum(recipe.producer == UnitType.LARVA for recipe in snapshot.queued)
        self.larvae = snapshot.larvae - waiting
        self.supply_used, self.supply_total = snapshot.supply_used, snapshot.supply_total
        self.queued = list(snapshot.queued)
        self.requests: list[Request] = []
        self.saving = False  # for something that is not yet in the queue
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

    def done_in(self, product: Product) -> float:
        """The same, but counting on one that is only asked for."""
        recipe = as_recipe(product)
        return min(
            self.ready_in(recipe), recipe.frames + UNTIL_BEGUN if self.count(recipe) else inf
        )

    def may_want(self, kind: UnitType) -> bool:
        to_islands = kind == UnitType.MUTALISK and self.snapshot.enemy.out_of_reach
        return recipe_for(kind) in self.targets.army or to_islands or self.can_make_in(kind) < inf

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
    def drones(self) -> int:
        return self.count(UnitType.DRONE)

    @property
    def saturation(self) -> int:
        """The drones that our bases have work for."""
        patches = sum(base.patches for base in self.snapshot.bases)
        patches += PATCHES * self.snapshot.expanding
        on_gas = DRONES_PER_EXTRACTOR * self.count(UnitType.EXTRACTOR)
        return round(self.tuning.drones_per_patch * patches) + on_gas

    @property
    def drones_to_finish(self) -> float:
        """Against a beaten enemy, soldiers end the game sooner than more drones do."""
        snapshot = self.snapshot
        if snapshot.kills_lead < self.tuning.winning_lead:
            return inf
        least = read_off(DRONES_TO_FINISH, snapshot.frame / MINUTE)
        return round(max(OUTGROWN * snapshot.enemy.workers, least))

    @property
    def drones_wanted(self) -> float:
        return min(self.targets.drones, self.saturation, self.drones_to_finish)

    @property
    def is_all_in(self) -> bool:
        """The stage has its drones, and is there for an attack."""
        return self.targets.timing_attack and self.drones + DRONES_SHORT >= self.targets.drones

    @property
    def all_in_for(self) -> int:
        """The frames that are left of it, if it has a time limit."""
        ends_by = self.targets.ends_by if self.is_all_in else None
        return max(ends_by - self.snapshot.frame, 0) if ends_by else 0

    @property
    def drones_meanwhile(self) -> float:
        """While the stage's army waits for tech or gas, the next stage's drones may be made."""
        waits = any(recipe.gas for recipe in self.targets.army) and not self.targets.timing_attack
        following = min(self.targets.next_drones, self.saturation, self.drones_to_finish)
        return max(following * waits, self.drones_wanted)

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
