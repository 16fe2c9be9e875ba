"""Breaking a contain: an enemy force that sits outside our front."""

from collections.abc import Iterator, Sequence
from math import dist
from typing import Self

from bot.combat.missions.mission import Briefing, Ended, Mission, Reserve
from bot.combat.sizing import able_to_hit, defenders_of, enough, soonest
from bot.combat.squad import Stance
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE
from bot.world.threat import still_there
from bot.world.unit import Unit, nearest, within, worth
from bot.world.world import World

CONTAIN_WALK = 36 * TILE  # from our front
SIGHTING_FRAMES = 15 * SECOND
SETTLED_FRAMES = 8 * SECOND  # before that, it may be on its way in, and is best met at home
BYPASS_FRAMES = 25 * SECOND
WANTED_ODDS, ODDS_TO_START, ODDS_TO_GO_ON = 3.0, 1.5, 1.0
BACKING_RADIUS = 25 * TILE
MOST_UNSEEN = 0.5  # of what is in sight: a contain may be the head of a whole army
SMALLEST = 150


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
        behind = within(self.world.enemy.soldiers(), goal, BACKING_RADIUS)
        enemies = list(dict.fromkeys(enemies + behind + defenders_of(self.world, goal)))
        doubt = 1 + self.world.enemy.backing(enemies, MOST_UNSEEN)
        at_home = within(reserve.spare, front.center, CONTAIN_WALK)
        candidates = able_to_hit(veterans + soonest(at_home, goal), enemies)
        force = enough(candidates, enemies, WANTED_ODDS, max(SMALLEST, worth(veterans)))
        if force.odds >= doubt * (ODDS_TO_GO_ON if veterans else ODDS_TO_START):
            return force.units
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
