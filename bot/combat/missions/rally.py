"""Whoever has no other mission waits at the rally point."""

from collections.abc import Iterator, Sequence
from typing import Self

from bot.combat.missions.mission import Briefing, Ended, Mission, Reserve
from bot.combat.squad import Stance
from bot.world.unit import Unit


class Rally(Mission):
    is_main_army = True

    @classmethod
    def propose(cls, briefing: Briefing, running: Sequence[Self]) -> Iterator[Self]:
        yield cls(briefing, "rally", Stance.HOLD, briefing.points.rally)

    def update(self, reserve: Reserve) -> list[Unit] | Ended:
        self.squad.goal, self.squad.post = self.briefing.points.rally, self.briefing.points.post
        return reserve.free
