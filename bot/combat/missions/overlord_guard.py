"""Hydralisks that stand under hunted overlords, where there is no spore to hide at."""

from collections.abc import Iterator, Sequence
from typing import Self

from bot.bwapi.ids import UnitType
from bot.combat.judgement import pitched
from bot.combat.missions.mission import Briefing, Ended, Mission, Reserve
from bot.combat.sizing import ENOUGH, enough, soonest
from bot.combat.squad import Stance
from bot.control.directives import Posture
from bot.world.shelter import shelter
from bot.world.territory import BASE_RADIUS
from bot.world.unit import Unit, within
from bot.world.world import World


class GuardOverlords(Mission):
    is_detachment = True

    @classmethod
    def propose(cls, briefing: Briefing, running: Sequence[Self]) -> Iterator[Self]:
        if _hunters(briefing.world):
            yield cls(briefing, "guard the overlords", Stance.HOLD, shelter(briefing.world))

    def update(self, reserve: Reserve) -> list[Unit] | Ended:
        hunters = _hunters(self.world)
        if not hunters:
            return Ended("nothing hunts them")
        if self.briefing.directives.posture is Posture.ATTACK:
            return Ended("the attack needs them")
        self.squad.goal = goal = shelter(self.world)
        spores = within(self.world.units.mine(UnitType.SPORE_COLONY), goal, BASE_RADIUS)
        if pitched([spore for spore in spores if spore.completed], hunters).odds >= ENOUGH:
            return []
        candidates = reserve.veterans(self) + soonest(reserve.waiting, goal)
        gunners = [unit for unit in candidates if unit.profile.air and not unit.flying]
        force = enough(gunners, hunters, ENOUGH, 0)
        # Against a whole fleet, the army has to stay in one piece.
        affordable = reserve.can_detach(force.units)
        return force.units if affordable and force.prospect.odds >= ENOUGH else []


def _hunters(world: World) -> list[Unit]:
    return [enemy for enemy in world.enemy.soldiers() if enemy.flying and enemy.profile.air]
