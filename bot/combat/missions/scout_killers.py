"""Zerglings after a lone worker in our base."""

from collections.abc import Iterator, Sequence
from typing import Self

from bot.bwapi.ids import UnitType
from bot.combat.intruders import ALARM_RADIUS, is_a_scout
from bot.combat.missions.mission import Briefing, Ended, Mission, Reserve
from bot.combat.sizing import able_to_get_at, soonest
from bot.combat.squad import Stance
from bot.world.unit import Unit, within

KILLERS = 2
FURTHEST_CALLED = 2 * ALARM_RADIUS  # an attack is not called back for the sake of one worker


class KillScout(Mission):
    def __init__(self, briefing: Briefing, scout: Unit) -> None:
        super().__init__(briefing, "kill the scout", Stance.DEFEND, scout.pos)
        self._scout = scout

    @classmethod
    def propose(cls, briefing: Briefing, running: Sequence[Self]) -> Iterator[Self]:
        for enemies in filter(is_a_scout, briefing.intruders.values()):
            yield cls(briefing, enemies[0])

    def update(self, reserve: Reserve) -> list[Unit] | Ended:
        found = self.briefing.intruders.items()
        base = next((base for base, enemies in found if enemies == [self._scout]), None)
        if base is None:
            return Ended("it is gone")
        self.squad.goal = goal = self._scout.pos
        others = soonest(within(reserve.spare, goal, FURTHEST_CALLED), goal)
        zerglings = [u for u in reserve.veterans(self) + others if u.type == UnitType.ZERGLING]
        return able_to_get_at(self.world, zerglings[:KILLERS], [self._scout], base.center)
