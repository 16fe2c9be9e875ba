"""New soldiers gather at home while the way to the attack is not safe for a few."""

from collections.abc import Iterator, Sequence
from typing import Self

from bot.combat.missions.mission import Briefing, Ended, Mission, Reserve
from bot.combat.squad import Stance
from bot.world.enemy.approach import ARMY_RADIUS
from bot.world.unit import Unit, within, worth

SMALLEST_WAVE = 400
WAVE_SHARE = 0.25  # of the attack


class Reinforcements(Mission):
    is_main_army = True

    @classmethod
    def propose(cls, briefing: Briefing, running: Sequence[Self]) -> Iterator[Self]:
        if briefing.attack:
            yield cls(briefing, "reinforcements", Stance.HOLD, briefing.points.rally)

    def update(self, reserve: Reserve) -> list[Unit] | Ended:
        attack, terrain = self.briefing.attack, self.world.terrain
        if not (attack and self.briefing.objectives.attacking):
            return Ended("the attack is over")
        self.squad.goal = rally = self.briefing.points.rally
        army = {unit for unit in reserve.free if unit in attack.units and not unit.flying}
        if not army:
            return Ended("they are the attack now")
        to_go = sorted(terrain.distance(unit.pos, attack.goal) for unit in army)[len(army) // 2]
        behind = [
            unit
            for unit in reserve.free
            if not (unit.flying or unit in army)
            and terrain.distance(unit.pos, attack.goal) > to_go + ARMY_RADIUS
        ]
        way = terrain.distance(rally, attack.goal) - to_go - ARMY_RADIUS
        if not behind or not self.world.threat.on_the_way(rally, attack.goal, first=way):
            return Ended("the way is safe")
        gathered = worth(within(behind, rally, ARMY_RADIUS))
        if gathered >= max(SMALLEST_WAVE, WAVE_SHARE * worth(army)):
            return Ended("they are enough to go together")
        return behind
