"""Soldiers on an island are ferried to the army."""

from collections.abc import Iterator, Sequence
from typing import Self

from bot.combat.missions.mission import Briefing, Ended, Mission, Reserve
from bot.combat.squad import Stance
from bot.world.unit import Unit


class Pickup(Mission):
    @classmethod
    def propose(cls, briefing: Briefing, running: Sequence[Self]) -> Iterator[Self]:
        if briefing.ferry.available:
            yield cls(briefing, "cross over", Stance.RIDE, briefing.points.rally)

    def update(self, reserve: Reserve) -> list[Unit] | Ended:
        self.squad.goal = rally = self.briefing.points.rally
        canals = self.world.territory.canals
        on_foot = (unit for unit in reserve.free if not unit.flying)
        cut_off = [u for u in on_foot if u.carrier or not canals.connected(u.pos, rally)]
        for unit in cut_off:
            self.briefing.ferry.take(unit, rally)
        return cut_off or Ended("everyone is over")
