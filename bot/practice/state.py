"""A practice game as it stands, and the changes that every rule is made of."""

import random
from collections.abc import Iterator

from bot.bwapi.ids import Order, Race, UnitType
from bot.bwapi.tables import UNITS
from bot.practice.creep import Creep
from bot.practice.ground import Ground
from bot.practice.maps import Map
from bot.practice.navigation import Navigator
from bot.practice.units import Side, Unit
from bot.rules.geometry import Point
from bot.rules.recipes import MAX_SUPPLY, STANDS_FOR, Recipe

EGGS = frozenset({UnitType.EGG, UnitType.LURKER_EGG, UnitType.COCOON})

_CELL = 320  # longer than any unit looks for a target


class State:
    def __init__(self, terrain: Map, enemy_name: str, enemy_race: Race, rng: random.Random) -> None:
        self.map = terrain
        self.rng = rng
        self.frame = 0
        self.navigator = Navigator(terrain.walkable)
        self.creep = Creep(terrain.buildable, rng)
        self.ground = Ground(terrain, self.creep.tiles)
        ours, theirs = rng.sample(terrain.starts, 2)
        self.bot = Side(0, "Lurcher", Race.ZERG, ours)
        self.enemy = Side(1, enemy_name, enemy_race, theirs)
        self.neutral = Side(2, "Neutral", Race.ZERG)  # the race that BWAPI reports for it
        self.units: list[Unit] = []  # by id, the dead included
        self.changed: dict[Unit, None] = {}  # since the last frame was published, in order
        self.roster_changed = True
        self._cells: dict[tuple[int, int, int], list[Unit]] = {}

    def opponent(self, side: Side) -> Side:
        return self.enemy if side is self.bot else self.bot

    def spawn(self, side: Side, kind: int, position: Point) -> Unit:
        spec = UNITS[kind]
        unit = Unit(
            len(self.units), side, spec, self.navigator.on_map(position), spec.hp, spec.shields
        )
        unit.rest()
        if kind == UnitType.LARVA:
            unit.give(Order.LARVA)
        self.units.append(unit)
        side.units[unit.id] = unit
        if spec.building:
            self.ground.add(unit)
        self.note(unit)
        return unit

    def note(self, unit: Unit) -> None:
        """Record that a unit came, went, changed type, or began or finished something."""
        self.changed[unit] = None
        self.roster_changed = True

    def transform(self, unit: Unit, kind: int, side: Side | None = None) -> None:
        """Change a unit's type, and perhaps its owner, under the same id."""
        if unit.spec.building:
            self.ground.remove(unit)
        self._leave_hatchery(unit)
        unit.spec = UNITS[kind]
        if side:
            side.units[unit.id] = unit.side.units.pop(unit.id)
            unit.side = side
        if unit.spec.building:
            self.ground.add(unit)
        self.note(unit)

    def kill(self, unit: Unit) -> None:
        if not unit.alive:
            return
        unit.alive = False
        unit.give(Order.DIE)
        del unit.side.units[unit.id]
        self._leave_hatchery(unit)
        if unit.carrier:
            unit.carrier.cargo.remove(unit)
        for other in filter(None, (*unit.larvae, *unit.cargo, unit.exit)):
            self.kill(other)
        if unit.spec.building:
            self.ground.remove(unit)
            self.creep.remove_source(unit)
        if unit.spec.refinery:  # the geyser comes back under a new id
            geyser = self.spawn(self.neutral, UnitType.VESPENE_GEYSER, unit.position)
            geyser.resources = unit.resources
        self.note(unit)

    def _leave_hatchery(self, unit: Unit) -> None:
        if unit.hatchery:
            unit.hatchery.larvae.remove(unit)
            unit.hatchery = None

    def index_positions(self) -> None:
        self._cells = {}
        for side in (self.bot, self.enemy):
            for unit in side.units.values():
                x, y = unit.position
                self._cells.setdefault((side.id, int(x) // _CELL, int(y) // _CELL), []).append(unit)

    def around(self, side: Side, point: Point) -> Iterator[Unit]:
        """At least those units of a side that were within ten tiles when last indexed."""
        column, row = int(point[0]) // _CELL, int(point[1]) // _CELL
        for x in (column - 1, column, column + 1):
            for y in (row - 1, row, row + 1):
                yield from self._cells.get((side.id, x, y), ())


def depots(side: Side) -> list[Unit]:
    """Those that take cargo and make larvae, as a hatchery does while it becomes a lair."""
    return [
        unit
        for unit in side.units.values()
        if unit.spec.depot and (unit.completed or unit.spec.id in STANDS_FOR)
    ]


def supply(side: Side) -> tuple[int, int]:
    """Used and total."""
    used = total = 0
    for unit in side.units.values():
        spec = unit.spec
        if spec.id in EGGS and unit.making:
            used += unit.making.supply + UNITS[unit.making.producer].supply
        else:
            used += spec.supply * (2 if spec.twin and not unit.completed else 1)
        if unit.completed or spec.id in STANDS_FOR:
            total += spec.supply_provided
    return used, min(total, MAX_SUPPLY)


def has(side: Side, recipe: Recipe) -> bool:
    """Whether something that other recipes require is finished."""
    if recipe.tech is not None:
        return recipe.tech in side.techs
    if recipe.upgrade is not None:
        return side.levels[recipe.upgrade] >= recipe.level
    return any(
        (unit.spec.id == recipe.unit and unit.completed)
        or recipe.unit in STANDS_FOR.get(unit.spec.id, ())
        for unit in side.units.values()
    )
