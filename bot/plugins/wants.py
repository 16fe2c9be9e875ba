"""What a plugin wants made. It goes through the queue, with whatever it needs first."""

from math import ceil
from typing import NamedTuple

from bot.bwapi.ids import Tech, UnitType, Upgrade
from bot.bwapi.tables import UNITS
from bot.production.items import Make, Urgency
from bot.production.production import Production
from bot.production.repairs import ONE_IS_ENOUGH
from bot.rules.clock import SECOND
from bot.rules.recipes import UNIT_RECIPES, Recipe, recipe_for
from bot.world.world import World

MOST_QUEUED = 4  # of one thing at a time, so that a large want does not shut out the rest
PAUSE = 10 * SECOND  # after a setback, or what cannot be made would be queued without end

Product = UnitType | Tech | Upgrade


class _Want(NamedTuple):
    recipe: Recipe
    number: int
    urgency: Urgency


def recipe_of(product: Product, level: int = 1) -> Recipe:
    if not isinstance(product, Product):
        raise TypeError(f"expected a UnitType, a Tech or an Upgrade, and got {product!r}")
    try:
        return recipe_for(product, level)
    except KeyError:
        at_level = f" {level}" if isinstance(product, Upgrade) else ""
        raise ValueError(f"Zerg cannot make {product.name}{at_level}") from None


class Wants:
    def __init__(self, world: World, production: Production, reason: str) -> None:
        self._world, self._production, self._reason = world, production, reason
        self._wants: dict[Recipe, _Want] = {}
        self._expected: dict[Recipe, int] = {}  # once the last was queued
        self._paused_until: dict[Recipe, int] = {}

    def set(self, product: Product, count: int, urgency: Urgency) -> None:
        key = recipe_of(product)
        if count <= 0:
            self._wants.pop(key, None)
        elif isinstance(product, UnitType):
            self._wants[key] = _Want(key, 1 if key in ONE_IS_ENOUGH else count, urgency)
        else:
            self._wants[key] = _Want(recipe_of(product, count), 1, urgency)

    def update(self) -> None:
        for want in self._wants.values():
            self._pursue(want)

    def _pursue(self, want: _Want) -> None:
        recipe, queue, holdings = want.recipe, self._production.queue, self._world.holdings
        expected, frame = self._production.expected()[recipe], self._world.frame
        if expected < self._expected.get(recipe, 0):
            self._expected[recipe], self._paused_until[recipe] = 0, frame + PAUSE
        lacking = ceil((want.number - expected) / recipe.yields)
        if lacking <= 0 or frame < self._paused_until.get(recipe, 0):
            return
        queued = sum(isinstance(item, Make) and item.recipe is recipe for item in queue)
        needs = dict.fromkeys(recipe.requires, 1)
        room = MOST_QUEUED - queued
        if recipe.producer not in (UnitType.LARVA, UnitType.DRONE):
            source, used_up = UNIT_RECIPES[recipe.producer], recipe.unit is not None
            needs[source] = min(lacking + queued, MOST_QUEUED) if used_up else 1
            ready = sum(unit.completed for unit in self._world.units.mine(recipe.producer))
            if used_up and not UNITS[recipe.producer].depot:
                room = min(room, ready - queued)
        for need, count in needs.items():
            self._pursue(_Want(need, count, want.urgency))
        if all(map(holdings.has, needs)):
            for _ in range(min(lacking, room)):
                queue.add(Make(recipe, urgency=want.urgency), self._reason)
                self._expected[recipe] = expected = expected + recipe.yields
