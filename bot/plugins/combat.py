"""A plugin's behaviours and missions, in the forms that the commander runs.

Only this module of the package knows the insides of `combat`.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from math import dist
from typing import ClassVar, NamedTuple, Self

from bot.bwapi.ids import UnitType
from bot.combat.micro.scene import Behaviour as ShippedBehaviour
from bot.combat.micro.scene import Scene
from bot.combat.missions import mission as shipped
from bot.combat.repertoire import Repertoire
from bot.combat.squad import Squad
from bot.combat.squad import Stance as SquadStance
from bot.plugins.crew import Crew, Steer
from bot.plugins.extensions import AddedMission, Additions, Behaviour, name_of
from bot.plugins.game import Game
from bot.plugins.guard import Guard
from bot.plugins.mission import Ended, Mission, Stance
from bot.plugins.units import Units, point_of, real
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE
from bot.world.unit import Unit
from bot.world.world import World

REST_AFTER_A_FAULT = 10 * SECOND
AT_THE_GOAL = TILE

_STANCES = {
    Stance.ATTACK: SquadStance.ATTACK,
    Stance.HOLD: SquadStance.HOLD,
    Stance.HARASS: SquadStance.HARASS,
}


class Seat(NamedTuple):
    """What one plugin's code is run with."""

    game: Game
    guard: Guard
    crew: Crew


def is_retreating(squads: Iterable[Squad], unit: Unit) -> bool:
    return any(each.fleeing and unit in each.units for s in squads for each in s.skirmishes)


def add_to(repertoire: Repertoire, additions: Additions, seat: Seat, world: World) -> None:
    def is_soldier(kind: int) -> bool:
        return world.units.own_armory[kind].soldier

    for added in additions.missions:
        kind = _kind_of_mission(added, seat)
        repertoire.add_mission(kind)
        steer = _named(kind.steer_soldier, name_of(added.make))
        for soldier in filter(is_soldier, UnitType):
            repertoire.add_behaviour(soldier, steer)
    for unit_type, behaviour in additions.behaviours:
        guarded = _guarded(behaviour, seat)
        if is_soldier(unit_type):
            repertoire.add_behaviour(unit_type, _named(guarded, name_of(behaviour)))
        else:
            seat.crew.behaviours[unit_type].append(guarded)


def _guarded(behaviour: Behaviour, seat: Seat) -> Steer:
    return lambda unit: bool(seat.guard(lambda: bool(behaviour(unit, seat.game))))


def _named(steer: Steer, name: str) -> ShippedBehaviour:
    def behaviour(unit: Unit, scene: Scene) -> bool:
        return steer(unit)

    behaviour.__name__ = name
    return behaviour


def _kind_of_mission(its_added: AddedMission, its_seat: Seat) -> type["_Hosted"]:
    """The commander tells kinds of mission apart by their classes."""

    class Kind(_Hosted):
        added, seat = its_added, its_seat

    return Kind


class _Hosted(shipped.Mission):
    is_detachment = True
    added: ClassVar[AddedMission]
    seat: ClassVar[Seat]
    _running: ClassVar["_Hosted | None"] = None
    _resting_until: ClassVar[int] = 0

    def __init__(self, briefing: shipped.Briefing, mission: Mission) -> None:
        home = briefing.world.territory.main.center
        words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", type(mission).__name__).lower()
        super().__init__(briefing, str(mission.name or words), SquadStance.HOLD, home)
        self._mission = mission
        self._steer = _guarded(mission.steer, self.seat)
        self._had_soldiers = self._logged = False

    @classmethod
    def propose(cls, briefing: shipped.Briefing, running: Sequence[Self]) -> Iterator[Self]:
        if not running and briefing.world.frame >= cls._resting_until:
            yield from filter(None, [cls.seat.guard(cls._make, briefing)])

    @classmethod
    def _make(cls, briefing: shipped.Briefing) -> Self | None:
        make, when = cls.added
        if when and not when(cls.seat.game):
            return None
        if not isinstance(mission := make(), Mission):
            raise TypeError(f"{name_of(make)} should return a Mission, and gave {mission!r}")
        return cls(briefing, mission)

    @classmethod
    def steer_soldier(cls, unit: Unit) -> bool:
        running = cls._running
        return running is not None and unit in running.squad.units and running._steer(unit)

    def update(self, reserve: shipped.Reserve) -> list[Unit] | shipped.Ended:
        kind, crew = type(self), self.seat.crew
        result = self.seat.guard(self._ask, reserve)
        if result is None:
            result = Ended("its plugin failed", REST_AFTER_A_FAULT)
        if isinstance(result, Ended):
            kind._running, kind._resting_until = None, self.world.frame + result.rest
            crew.enlist(self._steer_other, [])
            if self._logged and not self._had_soldiers:
                self.world.log.info("mission.ended", mission=self.squad.name, reason=result.reason)
            return shipped.Ended(result.reason)
        kind._running = self
        soldiers = [unit for unit in result if unit.profile.soldier]
        crew.enlist(self._steer_other, [unit for unit in result if not unit.profile.soldier])
        self._had_soldiers |= bool(soldiers)
        if result and not (self._had_soldiers or self._logged):  # the commander logs only squads
            self._logged = True
            self.world.log.info("mission.began", mission=self.squad.name, units=len(result))
        return soldiers

    def _ask(self, reserve: shipped.Reserve) -> list[Unit] | Ended:
        """All that the plugin gives is checked here, where a fault is its own."""
        mission, game, crew = self._mission, self.seat.game, self.seat.crew
        mission.units = Units(reserve.veterans(self) + crew.members(self._steer_other))
        result = mission.update(game, Units(reserve.spare + crew.spare()))
        if isinstance(result, Ended):
            return Ended(str(result.reason), int(result.rest))
        if not isinstance(result, Iterable):
            wanted = "should return its units or Ended(...)"
            raise TypeError(f"{type(mission).__name__}.update {wanted}, and gave {result!r}")
        units = list(map(real, result))
        goal = self.world.territory.main.center if mission.goal is None else mission.goal
        self.squad.goal = self.world.terrain.clip(point_of(goal))
        self.squad.stance = _STANCES[Stance(mission.stance)]
        return units

    def _steer_other(self, unit: Unit) -> bool:
        told = self._steer(unit) or self.seat.crew.behave(unit) or self._mission.goal is None
        if not told and unit.spec.mobile and dist(unit.pos, self.squad.goal) > AT_THE_GOAL:
            self.briefing.gate.move(unit, self.squad.goal)
        return True
