"""Scourge keep near what they guard, and go for the nearest flyer."""

from collections.abc import Iterator, Sequence
from typing import Self

from bot.bwapi.ids import UnitType
from bot.combat.missions.mission import Briefing, Ended, Mission, Reserve
from bot.combat.squad import Stance
from bot.rules.geometry import centroid
from bot.world.unit import Unit, nearest


class Interception(Mission):
    @classmethod
    def propose(cls, briefing: Briefing, running: Sequence[Self]) -> Iterator[Self]:
        if briefing.world.units.mine(UnitType.SCOURGE):
            yield cls(briefing, "intercept", Stance.HARASS, briefing.points.rally)

    def update(self, reserve: Reserve) -> list[Unit] | Ended:
        world, scourge = self.world, [u for u in reserve.free if u.type == UnitType.SCOURGE]
        if not scourge:
            return Ended("the scourge are spent")
        flock = [unit for unit in self.briefing.soldiers if unit.type == UnitType.MUTALISK]
        leader = nearest(flock, centroid([unit.pos for unit in flock])) if flock else None
        post = leader.pos if leader else self.briefing.points.rally
        flyers = [e for e in world.units.visible_enemies if e.flying and not e.spec.building]
        prey = nearest((e for e in flyers if e.type != UnitType.OVERLORD and e.detected), post)
        # Over our own ground they are part of the defence, and can count on the rest of it.
        at_home = prey and world.territory.own_base_at(prey.pos)
        self.squad.stance = Stance.DEFEND if at_home else Stance.HARASS
        self.squad.goal = prey.pos if prey else post
        return scourge
