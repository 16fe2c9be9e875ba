"""Breaking a contain: an enemy force that sits outside our front."""

from collections.abc import Iterator, Sequence
from math import dist
from typing import Self

from bot.combat.missions.mission import Briefing, Ended, Mission, Reserve
from bot.combat.sizing import FEW, able_to_hit, defenders_of, enough, soonest
from bot.combat.squad import Stance
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE
from bot.world.enemy.approach import SIGHTING_FRAMES
from bot.world.enemy.model import LATELY_NEAR
from bot.world.threat import still_there
from bot.world.unit import Unit, nearest, within, worth
from bot.world.world import World

CONTAIN_WALK = 36 * TILE  # from our front
SETTLED_FRAMES = 8 * SECOND  # before that, it may be on its way in, and is best met at home
BYPASS_FRAMES = 25 * SECOND


class BreakContain(Mission):
    @classmethod
    def propose(cls, briefing: Briefing, running: Sequence[Self]) -> Iterator[Self]:
        if not running and _besiegers(briefing.world):
            yield cls(briefing, "break the contain", Stance.ATTACK, briefing.points.rally)

    def update(self, reserve: Reserve) -> list[Unit] | Ended:
        briefing, enemies = self.briefing, _besiegers(self.world)
        if not enemies:
            return Ended("the way out is open")
        objectives, front = briefing.objectives, self.world.territory.front
        if self.age < SETTLED_FRAMES or not objectives.may_raid:
            return []
        veterans, goal = reserve.veterans(self), (nearest(enemies, front.center) or enemies[0]).pos
        if dist(goal, self.squad.goal) > 4 * TILE:
            self.squad.goal = goal
        behind = within(self.world.enemy.soldiers(), goal, LATELY_NEAR)
        enemies = list(dict.fromkeys(enemies + behind + defenders_of(self.world, goal)))
        at_home = within(reserve.free, front.center, CONTAIN_WALK)
        candidates = able_to_hit(dict.fromkeys(veterans + soonest(at_home, goal)), enemies)
        units, prospect = enough(candidates, enemies, least=max(FEW, worth(veterans)))
        prospect = prospect.against_more(self.world.enemy.backing(enemies))
        if briefing.judge.pays(prospect, begun=bool(veterans)) and prospect.odds > 1:
            self.squad.price = objectives.price
            return units
        briefing.contained = self.age >= BYPASS_FRAMES and not objectives.attacking
        return []


def _besiegers(world: World) -> list[Unit]:
    front, enemy_home = world.territory.front.center, world.territory.enemy_home
    reach = min(CONTAIN_WALK, world.terrain.distance(enemy_home, front) / 3)
    return [
        enemy
        for enemy in within(world.enemy.soldiers(), front, reach)
        if not enemy.flying
        and still_there(enemy, world.frame, SIGHTING_FRAMES)
        and world.terrain.distance(enemy.pos, front) < reach
    ]
