"""The larvae, units and buildings that can make things."""

from collections import Counter
from collections.abc import Sequence
from math import dist

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS, UnitSpec
from bot.control.gate import Gate
from bot.control.roster import Roster
from bot.production.items import Make
from bot.rules.geometry import Point
from bot.rules.recipes import LARVA_FRAMES, MAX_LARVAE, STANDS_FOR, Recipe
from bot.world.holdings import frames_until_done
from bot.world.terrain import Base
from bot.world.territory import BASE_RADIUS, HALLS, working
from bot.world.unit import Unit, nearest
from bot.world.units import EGGS
from bot.world.world import World

LARVAE_FORESEEN = 3  # for each hatchery
LENT_DRONE_FRAMES = 100  # a guess at when a drone that fights or scouts is back


class Producers:
    def __init__(self, world: World, gate: Gate, roster: Roster) -> None:
        self._world, self._gate, self._roster = world, gate, roster

    def free_in(self, recipe: Recipe) -> tuple[float, ...]:
        """When each producer of a recipe will be free, soonest first."""
        times = list[float](map(self._busy_for, self._candidates(recipe)))
        units, kinds = self._world.units, _kinds(recipe)
        for purchase in self._gate.purchases.pending.values():
            if purchase.recipe.unit is None and purchase.producer.type in kinds:
                times.append(purchase.recipe.frames)  # research gives its building back
        if recipe.producer == UnitType.LARVA:
            times += (time for brood in self.broods() for time in brood if time)
        else:
            eggs = [egg for egg in units.mine(*EGGS) if egg.making == recipe.producer]
            times += map(frames_until_done, eggs)
        return tuple(sorted(times))

    def broods(self) -> tuple[tuple[float, ...], ...]:
        """For each hatchery, when its larvae are there, if each is used as soon as it can be."""
        units, pending = self._world.units, self._gate.purchases.pending
        larvae = [
            (larva.hatchery_id, larva.id in pending or not _idle(larva))
            for larva in units.mine(UnitType.LARVA)
        ]
        broods = []
        for hall in units.mine(*HALLS):
            free, ordered = larvae.count((hall.id, False)), larvae.count((hall.id, True))
            if not working(hall):
                first = 1 + hall.build_frames_left
            elif free + ordered >= MAX_LARVAE:  # BWAPI then reports no wait at all
                first = LARVA_FRAMES
            else:
                first = 1 + hall.next_larva_in
            coming = range(first, first + LARVAE_FORESEEN * LARVA_FRAMES, LARVA_FRAMES)
            broods.append((*[0.0] * free, *coming))
        return tuple(broods)

    def pick(self, item: Make, near: Point, proxy: Base | None) -> Unit | None:
        idle = list(filter(_idle, self._candidates(item.recipe)))
        if item.recipe.producer != UnitType.LARVA:
            return nearest(idle, near)
        # A hatchery with three larvae makes no more, so the fullest gives first.
        brood = Counter(larva.hatchery_id for larva in idle)
        spec = UNITS[item.recipe.unit or UnitType.NONE]
        return min(
            idle,
            key=lambda u: (
                self._misplaced(spec, u, proxy),
                -brood[u.hatchery_id],
                dist(u.pos, near),
            ),
            default=None,
        )

    def _misplaced(self, spec: UnitSpec, larva: Unit, proxy: Base | None) -> int:
        """An island's larvae suit what need not walk away, and a proxy's suit soldiers."""
        for base in self._world.territory.islands:
            if dist(larva.pos, base.center) < BASE_RADIUS:
                return -1 if spec.worker or spec.flyer else 2
        if proxy and dist(larva.pos, proxy.center) < BASE_RADIUS:
            return 1 if spec.worker or spec.supply_provided else -1
        return 0

    def _busy_for(self, unit: Unit) -> int:
        if not _idle(unit):
            return frames_until_done(unit) + unit.research_frames_left + 1
        lent = unit.type == UnitType.DRONE and not self._roster.is_free(unit)
        return LENT_DRONE_FRAMES if lent else 0

    def _candidates(self, recipe: Recipe) -> Sequence[Unit]:
        pending = self._gate.purchases.pending
        return [unit for unit in self._world.units.mine(*_kinds(recipe)) if unit.id not in pending]


def _kinds(recipe: Recipe) -> list[int]:
    kinds: list[int] = [recipe.producer]
    if recipe.unit is None:  # a lair can research what a hatchery can, but not become a lair
        kinds += [kind for kind, earlier in STANDS_FOR.items() if recipe.producer in earlier]
    return kinds


def _idle(unit: Unit) -> bool:
    return unit.completed and not (unit.researching or unit.burrowed or unit.carrier)
