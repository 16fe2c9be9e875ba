"""Mutalisks at the mineral line that they can best afford to visit, or after a stray."""

from collections.abc import Iterator, Sequence
from math import dist
from typing import Self

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.combat.enemy_bases import enemy_bases
from bot.combat.intruders import FRESH_SIGHTING
from bot.combat.judgement import pitched
from bot.combat.missions.mission import REST_FRAMES, Briefing, Ended, Mission, Reserve
from bot.combat.sizing import DEFENDED_RADIUS, ENOUGH
from bot.combat.squad import Stance
from bot.rules.clock import SECOND
from bot.rules.geometry import Point
from bot.world.terrain import Base
from bot.world.threat import still_there
from bot.world.unit import Unit, nearest, worth

FLOCK_SIZE = 5  # mutalisks enough to kill a worker in one volley
LEAD_OVER_ANTI_AIR = 2  # in cost, for a smaller flock
ROUND_TRIP = 60 * SECOND
DANGER_PER_UNIT = 0.16  # that a flock will fly into


class Raid(Mission):
    def __init__(self, briefing: Briefing) -> None:
        super().__init__(briefing, "raid", Stance.HARASS, briefing.points.rally)
        self._base: Base | None = None
        self._repelled: dict[Base, int] = {}  # until when

    @classmethod
    def propose(cls, briefing: Briefing, running: Sequence[Self]) -> Iterator[Self]:
        if briefing.world.units.mine(UnitType.MUTALISK):
            yield cls(briefing)

    def update(self, reserve: Reserve) -> list[Unit] | Ended:
        world = self.world
        if not world.units.mine(UnitType.MUTALISK):
            return Ended("the flock is lost")
        flock = [unit for unit in reserve.free if unit.type == UnitType.MUTALISK]
        # Against an enemy with little that shoots up, even one mutalisk is worth sending.
        army = world.enemy.army_at(world.frame)
        anti_air = sum(cost for kind, cost in army.items() if UNITS[kind].air_weapon)
        worth_it = len(flock) >= FLOCK_SIZE or worth(flock) > LEAD_OVER_ANTI_AIR * anti_air
        # A flock that has not shown itself would be at our drones while ours was away.
        rivals = world.enemy.unseen_at(world.frame + ROUND_TRIP).get(UnitType.MUTALISK, 0)
        worth_it &= worth(flock) > ENOUGH * rivals
        if not (worth_it and self.briefing.objectives.may_raid):
            return []
        fighters = [e for e in world.units.enemy.values() if e.flying and e.profile.air]
        if fighters:
            # It would meet them far from home, with their newest and their spores at hand.
            prospect = pitched(flock, fighters).against_more(rivals / worth(fighters))
            if prospect.odds < (1 if self.squad.units else ENOUGH):
                return []
        goal = self._mineral_line(flock) or self._stray(flock)
        self.squad.goal = goal or self.squad.goal
        return flock if goal else []

    def _mineral_line(self, flock: list[Unit]) -> Point | None:
        world, here = self.world, flock[0].pos
        repelled = any(not verdict.fight for verdict in self.squad.verdicts)
        if repelled and self._base and dist(here, self._base.center) < DEFENDED_RADIUS:
            self._repelled[self._base] = world.frame + REST_FRAMES
        bases = [
            base
            for base in enemy_bases(world)
            if self._repelled.get(base, 0) <= world.frame
            and world.threat.at(base.mineral_line, air=True) <= DANGER_PER_UNIT * len(flock)
        ]
        if self._base not in bases:
            self._base = min(bases, key=lambda base: dist(base.center, here), default=None)
        return self._base.mineral_line if self._base else None

    def _stray(self, flock: list[Unit]) -> Point | None:
        """With every mineral line guarded, whatever is in the open. An attack needs them more."""
        world, tolerated = self.world, DANGER_PER_UNIT * len(flock) / 2
        exposed = (
            enemy
            for enemy in world.units.enemy.values()
            if enemy.profile.value
            and enemy.detected
            and not enemy.spec.building
            and still_there(enemy, world.frame, FRESH_SIGHTING)
            and world.threat.at(enemy.pos, air=True) <= tolerated
        )
        prey = None if self.briefing.objectives.attacking else nearest(exposed, flock[0].pos)
        return prey.pos if prey else None
