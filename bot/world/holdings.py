"""What we have of the tech tree, and what is on its way."""

from collections import Counter
from math import inf

from bot.bwapi.game import Player
from bot.bwapi.ids import Order, UnitType
from bot.bwapi.tables import UNITS
from bot.rules.recipes import STANDS_FOR, TECH_RECIPES, UNIT_RECIPES, UPGRADE_RECIPES, Recipe
from bot.world.unit import Unit
from bot.world.units import EGGS, Units

HATCHING_FRAMES = 28  # from the end of an egg's timer until the unit can work
_TWINS = frozenset(spec.id for spec in UNITS if spec.twin)


def frames_until_done(unit: Unit) -> int:
    if unit.completed:
        return 0
    return unit.build_frames_left + (HATCHING_FRAMES if unit.type in EGGS else 1)


class Holdings:
    """A snapshot. Twins count as two, and an egg as what it will become."""

    def __init__(self, units: Units, me: Player) -> None:
        self.count: Counter[Recipe] = Counter()  # finished or not
        self.ready_in: dict[Recipe, float] = {}  # frames until the first one meets a requirement
        self.unfinished: list[tuple[Recipe, int]] = []  # each with its frames to go
        levels = me.upgrade_levels()
        # Finished units that move are most of them, and can be counted by the kind.
        plain = [u.type for u in units.own.values() if u.completed and u.spec.mobile]
        for kind, number in Counter(plain).items():
            self._add(UNIT_RECIPES.get(kind), 0, number)
        for unit in units.own.values():
            if unit.completed and unit.spec.mobile:
                continue
            self._add_unit(unit)
            if unit.order == Order.UPGRADE:
                upgrade = unit.research[0]
                next_level = (upgrade, levels[upgrade] + 1) if upgrade < len(levels) else (0, 0)
                self._add(UPGRADE_RECIPES.get(next_level), unit.research_frames_left + 1)
            elif unit.order == Order.RESEARCH_TECH:
                tech = next((r for t, r in TECH_RECIPES.items() if t == unit.research[1]), None)
                self._add(tech, unit.research_frames_left + 1)
        for (upgrade, level), recipe in UPGRADE_RECIPES.items():
            if levels[upgrade] >= level:
                self._add(recipe, 0)
        for researched, recipe in TECH_RECIPES.items():
            if me.has_researched(researched):
                self._add(recipe, 0)

    def has(self, recipe: Recipe) -> bool:
        return self.ready_in.get(recipe, inf) == 0

    def _add_unit(self, unit: Unit) -> None:
        kind = unit.type if unit.making == UnitType.NONE else unit.making
        twins = kind != unit.type and kind in _TWINS
        self._add(UNIT_RECIPES.get(kind), frames_until_done(unit), 2 if twins else 1)
        for earlier in STANDS_FOR.get(kind, ()):
            self._add(UNIT_RECIPES[earlier], 0)

    def _add(self, recipe: Recipe | None, frames: int, amount: int = 1) -> None:
        if recipe is None:
            return
        self.count[recipe] += amount
        if frames < self.ready_in.get(recipe, inf):
            self.ready_in[recipe] = frames
        if frames:
            self.unfinished.append((recipe, frames))
