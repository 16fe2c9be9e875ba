"""Drones, overlords and buildings that a plugin gives orders to. Soldiers are the commander's."""

from collections import defaultdict
from collections.abc import Callable

from bot.bwapi.ids import UnitType
from bot.control.roster import Role, Roster
from bot.world.unit import Unit
from bot.world.world import World

PERIOD = 8  # frames between one unit's decisions

Steer = Callable[[Unit], bool]


class Crew:
    """A unit is a plugin's while a behaviour acts for it or a mission has it. The scout, the
    ferry and the builders keep their own."""

    def __init__(self, world: World, roster: Roster) -> None:
        self._world, self._roster = world, roster
        self.behaviours: defaultdict[int, list[Steer]] = defaultdict(list)
        self._missions: dict[Unit, Steer] = {}
        self._held: dict[Unit, None] = {}  # in order, so that a seeded game repeats

    def spare(self) -> list[Unit]:
        units = self._world.units.mine(UnitType.DRONE, UnitType.OVERLORD)
        return [unit for unit in units if unit.completed and self._roster.is_free(unit)]

    def members(self, mission: Steer) -> list[Unit]:
        return [u for u, steer in self._missions.items() if steer == mission and self._may_have(u)]

    def enlist(self, mission: Steer, units: list[Unit]) -> None:
        """These, and no others, are then the mission's."""
        self._missions = {u: steer for u, steer in self._missions.items() if steer != mission}
        for unit in units:
            if self._may_have(unit) and self._missions.setdefault(unit, mission) == mission:
                self._hold(unit)

    def behave(self, unit: Unit) -> bool:
        return any(behaviour(unit) for behaviour in self.behaviours.get(unit.type, ()))

    def update(self) -> None:
        frame = self._world.frame
        for unit in dict.fromkeys([*self._world.units.mine(*self.behaviours), *self._held]):
            if (frame + unit.id) % PERIOD:
                continue
            if self._may_have(unit) and self._missions.get(unit, self.behave)(unit):
                self._hold(unit)
            elif unit in self._held:
                del self._held[unit]
                self._missions.pop(unit, None)
                self._roster.release(unit, Role.PLUGIN)

    def _may_have(self, unit: Unit) -> bool:
        ours = unit.id in self._world.units.own and unit.completed
        return ours and self._roster.role(unit) <= Role.PLUGIN

    def _hold(self, unit: Unit) -> None:
        self._roster.claim(unit, Role.PLUGIN)
        self._held[unit] = None
