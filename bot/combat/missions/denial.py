"""A detachment that destroys an outlying base of the enemy's, while it is weakly held."""

from collections.abc import Iterator, Sequence
from math import dist
from typing import Self

from bot.bwapi.ids import UnitType
from bot.combat.judgement import pitched
from bot.combat.missions.mission import REST_FRAMES, Briefing, Ended, Mission, Reserve, place_name
from bot.combat.sizing import CRUSHING, DEFENDED_RADIUS, ENOUGH, defenders_of, enough, soonest
from bot.combat.squad import Stance
from bot.world.terrain import Base
from bot.world.unit import Unit, worth

SMALLEST = 250  # fewer would take too long over a building
_KINDS = (UnitType.ZERGLING, UnitType.HYDRALISK)


class DenyExpansion(Mission):
    is_detachment = True

    def __init__(self, briefing: Briefing, base: Base) -> None:
        super().__init__(briefing, f"deny {place_name(base.center)}", Stance.HARASS, base.center)
        self._base = base

    @classmethod
    def propose(cls, briefing: Briefing, running: Sequence[Self]) -> Iterator[Self]:
        world, start = briefing.world, briefing.world.territory.enemy_start
        if start and not running:
            for base in world.territory.enemy_halls:
                outlying = base not in (start, world.terrain.natural(start))
                if outlying and world.terrain.connected(base.center, briefing.points.rally):
                    yield cls(briefing, base)

    def update(self, reserve: Reserve) -> list[Unit] | Ended:
        briefing, world, goal = self.briefing, self.world, self.squad.goal
        if self._base not in world.territory.enemy_halls:
            return Ended("the base is gone")
        defenders = defenders_of(world, goal)
        if self.squad.units:
            party = reserve.veterans(self)
            held_up = self.squad.verdicts and not any(v.fight for v in self.squad.verdicts)
            beaten = held_up or pitched(party, defenders).odds < ENOUGH
            return Ended("it is too well defended", REST_FRAMES) if beaten else party
        attacked = briefing.attack and dist(briefing.attack.goal, goal) < DEFENDED_RADIUS
        if attacked or briefing.invaded or not briefing.objectives.may_raid:
            return Ended("the army is needed elsewhere")
        candidates = [u for kind in _KINDS for u in soonest(reserve.spare, goal) if u.type == kind]
        force = enough(candidates, defenders, least=SMALLEST)
        affordable = worth(force.units) >= SMALLEST and reserve.can_detach(force.units)
        if not affordable or force.prospect.odds < CRUSHING or self._is_cut_off(force.units[0]):
            return Ended("it cannot be done now")
        return (
            Ended("the army is needed here") if self._would_be_missed(force.units) else force.units
        )

    def _would_be_missed(self, party: list[Unit]) -> bool:
        """Whether the rest could not beat the enemy's army, which is on our half of the map."""
        enemy, leaving = self.briefing.field_army, set(party)
        rest = [unit for unit in self.briefing.soldiers if unit not in leaving]
        return enemy is not None and pitched(rest, enemy.units).odds < ENOUGH

    def _is_cut_off(self, unit: Unit) -> bool:
        walk = self.world.terrain.distance(unit.pos, self.squad.goal) - DEFENDED_RADIUS
        return self.world.threat.on_the_way(unit.pos, self.squad.goal, first=walk) > 0
