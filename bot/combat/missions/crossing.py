"""Soldiers on an island are ferried to the army."""

from collections.abc import Iterator, Sequence
from typing import Self

from bot.combat.missions.mission import Briefing, Ended, Mission, Reserve
from bot.combat.squad import Stance
from bot.world.unit import Unit


class Crossing(Mission):
    @classmethod
    def propose(cls, briefing: Briefing, running: Sequence[Self]) -> Iterator[Self]:
        if briefing.ferry.available:
            yield cls(briefing, "cross over", Stance.RIDE, briefing.posts.rally)

    def update(self, reserve: Reserve) -> list[Unit] | Ended:
        self.squad.goal = rally = self.briefing.posts.rally
        cut_off = [unit for unit in reserve.free if self.briefing.ferry.take(unit, rally)]
        return cut_off or Ended("everyone is over")
