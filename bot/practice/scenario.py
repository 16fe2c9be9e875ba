"""Setting up a situation in a practice game, for tests."""

from bot.bwapi.ids import Order, Race, UnitType
from bot.bwapi.tables import UNITS
from bot.practice import growth
from bot.practice.sites import building_site, depot_center, natural_of
from bot.practice.state import State
from bot.practice.units import Side, Unit
from bot.rules.geometry import Point, center_of, footprint_tile, towards
from bot.rules.recipes import MAX_LARVAE, Recipe

_FORECOURT = 96  # how far from a depot units appear, when they are given no position


class Team:
    """One side's units and bank. The bot sees a change on the next frame."""

    def __init__(self, state: State, side: Side) -> None:
        self._state = state
        self._side = side

    @property
    def main(self) -> Point:
        """The middle of the first depot."""
        return depot_center(self._side.start)

    @property
    def natural(self) -> Point:
        return depot_center(natural_of(self._state, self._side.start))

    def units(self, kind: UnitType | None = None) -> list[Unit]:
        """The living, with unfinished ones."""
        return [unit for unit in self._side.units.values() if kind in (None, unit.spec.id)]

    def add(self, kind: UnitType, at: Point | None = None, count: int = 1) -> list[Unit]:
        """Finished units, free of charge. A building takes the nearest legal site."""
        if UNITS[kind].building:
            return [self._add_building(kind, at or self.main) for _ in range(count)]
        at = at or towards(self.main, self.natural, _FORECOURT)
        return [self._state.spawn(self._side, kind, at) for _ in range(count)]

    def _add_building(self, kind: UnitType, near: Point) -> Unit:
        state, spec = self._state, UNITS[kind]
        tile = footprint_tile(near, spec)
        site = tile if state.ground.fits(spec, tile) else building_site(state, spec, near)
        if site is None:
            raise ValueError(f"no room for a {spec.name} near {near}")
        if spec.refinery and (building := state.ground.geyser_at(site)):
            state.transform(building, kind, self._side)
            building.hp, building.shields = spec.hp, spec.shields
            return building
        building = state.spawn(self._side, kind, center_of(site, spec.tile_width, spec.tile_height))
        state.creep.add_source(building, full_grown=True)
        if spec.depot and spec.race == Race.ZERG:
            building.larva_timer = growth.LARVA_PERIOD
            for _ in range(MAX_LARVAE):
                growth.add_larva(state, building)
        return building

    def remove(self, units: list[Unit]) -> None:
        for unit in units:
            self._state.kill(unit)

    def set_bank(self, minerals: int, gas: int = 0) -> None:
        self._side.minerals, self._side.gas = minerals, gas

    def grant(self, recipe: Recipe) -> None:
        """A tech or a level of an upgrade."""
        if recipe.tech is not None:
            self._side.techs.add(recipe.tech)
        elif recipe.upgrade is not None:
            self._side.levels[recipe.upgrade] = recipe.level
        self._state.roster_changed = True

    def attack(self, units: list[Unit], goal: Point) -> None:
        """Attack-move. A sparring partner gives no orders to units that it did not make."""
        for unit in units:
            unit.give(Order.ATTACK_MOVE, goal=goal)

    def move(self, units: list[Unit], goal: Point) -> None:
        for unit in units:
            unit.give(Order.MOVE, goal=goal)
