"""The larvae, units and buildings that can make things."""

from collections import Counter
from collections.abc import Sequence
from math import dist

from bot.bwapi.ids import UnitType
from bot.control.gate import Gate
from bot.production.items import Make
from bot.rules.geometry import Point
from bot.rules.recipes import STANDS_FOR, Recipe
from bot.world.holdings import frames_until_done
from bot.world.territory import HALLS, working
from bot.world.unit import Unit, nearest
from bot.world.units import EGGS
from bot.world.world import World

LARVA_FRAMES = 342
LARVAE_FORESEEN = 3  # for each hatchery


class Producers:
    def __init__(self, world: World, gate: Gate) -> None:
        self._world, self._gate = world, gate

    def free_in(self, recipe: Recipe) -> tuple[float, ...]:
        """When each producer of a recipe will be free, soonest first."""
        times = [
            0 if _idle(unit) else frames_until_done(unit) + unit.research_frames_left + 1
            for unit in self._candidates(recipe)
        ]
        units = self._world.units
        if recipe.producer == UnitType.LARVA:
            for hall in units.mine(*HALLS):
                first = 1 + (hall.next_larva_in if working(hall) else hall.build_frames_left)
                times += range(first, first + LARVAE_FORESEEN * LARVA_FRAMES, LARVA_FRAMES)
        else:
            eggs = [egg for egg in units.mine(*EGGS) if egg.making == recipe.producer]
            times += map(frames_until_done, eggs)
        return tuple(sorted(times))

    def pick(self, item: Make, near: Point) -> Unit | None:
        idle = list(filter(_idle, self._candidates(item.recipe)))
        if item.recipe.producer != UnitType.LARVA:
            return nearest(idle, near)
        # A hatchery with three larvae makes no more, so the fullest gives first.
        brood = Counter(larva.hatchery_id for larva in idle)
        return min(idle, key=lambda u: (-brood[u.hatchery_id], dist(u.pos, near)), default=None)

    def _candidates(self, recipe: Recipe) -> Sequence[Unit]:
        kinds: list[int] = [recipe.producer]
        if recipe.unit is None:  # a lair can research what a hatchery can, but not become a lair
            kinds += [kind for kind, earlier in STANDS_FOR.items() if recipe.producer in earlier]
        pending = self._gate.purchases.pending
        return [unit for unit in self._world.units.mine(*kinds) if unit.id not in pending]


def _idle(unit: Unit) -> bool:
    return unit.completed and not unit.researching and not unit.burrowed
