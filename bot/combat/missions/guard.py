"""Soldiers that wait at a mineral line for raiders that its colonies would not stop."""

from collections.abc import Iterator, Sequence
from typing import Self

from bot.bwapi.ids import UnitType
from bot.combat.intruders import roaming_raiders
from bot.combat.missions.mission import Briefing, Ended, Mission, Reserve, place_name
from bot.combat.sizing import ENOUGH, able_to_hit, able_to_reach, enough, soonest
from bot.combat.squad import Stance
from bot.rules.geometry import TILE, towards
from bot.world.terrain import Base
from bot.world.territory import BASE_RADIUS
from bot.world.unit import Unit, within


class GuardMineralLine(Mission):
    is_detachment = True

    def __init__(self, briefing: Briefing, base: Base) -> None:
        post = towards(base.center, base.mineral_line, -3 * TILE)
        super().__init__(briefing, f"guard {place_name(base.center)}", Stance.HOLD, post)
        self._base = base

    @classmethod
    def propose(cls, briefing: Briefing, running: Sequence[Self]) -> Iterator[Self]:
        if roaming_raiders(briefing.world):
            for base in briefing.world.territory.halls:
                yield cls(briefing, base)

    def update(self, reserve: Reserve) -> list[Unit] | Ended:
        world, base, territory = self.world, self._base, self.world.territory
        raiders = roaming_raiders(world)
        if not raiders or base not in territory.halls or not territory.patches(base):
            return Ended("there is nothing to guard against")
        if base is territory.front and not self.briefing.attack:
            return []  # the army stands there
        raiders = [raider for raider in raiders if not self._is_kept_out(raider)]
        if not raiders:
            return []
        candidates = reserve.veterans(self) + soonest(reserve.waiting, base.center)
        guards = [u for u in able_to_hit(candidates, raiders) if u.profile.armed and not u.flying]
        guards = able_to_reach(world, guards, base.center)
        force = enough(guards, raiders, ENOUGH, 0)
        affordable = reserve.can_detach(force.units)
        return force.units if affordable and force.prospect.odds >= ENOUGH else []

    def _is_kept_out(self, raider: Unit) -> bool:
        kind = UnitType.SPORE_COLONY if raider.flying else UnitType.SUNKEN_COLONY
        colonies = within(self.world.units.mine(kind), self._base.center, BASE_RADIUS)
        return any(colony.completed for colony in colonies)
