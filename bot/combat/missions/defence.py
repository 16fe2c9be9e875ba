"""Holding a base with as much as it takes, or giving it up."""

from collections.abc import Iterator, Sequence
from math import dist
from typing import Self

from bot.bwapi.ids import UnitType
from bot.combat import stakes
from bot.combat.intruders import is_a_scout
from bot.combat.judgement import pitched
from bot.combat.missions.mission import Briefing, Ended, Mission, Reserve, place_name
from bot.combat.sizing import (
    CRUSHING,
    ENOUGH,
    able_to_get_at,
    able_to_hit,
    able_to_reach,
    enough,
    soonest,
)
from bot.combat.squad import LEASH, Stance, crowd_radius
from bot.control.directives import Posture
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE, Point, centroid, towards
from bot.rules.profile import MELEE_RANGE
from bot.world.terrain import Base
from bot.world.territory import BASE_RADIUS
from bot.world.unit import Unit, nearest, within, worth

ABROAD_FRAMES = 12 * SECOND  # an attacker that is further from home than this is left to attack
RAZING_FRAMES = 25 * SECOND  # in which raiders destroy their own cost in drones and buildings


class Defence(Mission):
    def __init__(self, briefing: Briefing, base: Base) -> None:
        super().__init__(briefing, f"hold {place_name(base.center)}", Stance.DEFEND, base.center)
        self._base = base
        self._given_up = False

    @classmethod
    def propose(cls, briefing: Briefing, running: Sequence[Self]) -> Iterator[Self]:
        for base, enemies in briefing.intruders.items():
            if not is_a_scout(enemies):
                yield cls(briefing, base)

    @property
    def urgency(self) -> float:
        return worth(self.briefing.intruders.get(self._base, ()))

    def update(self, reserve: Reserve) -> list[Unit] | Ended:
        world, base, enemies = self.world, self._base, self.briefing.intruders.get(self._base)
        if not enemies or is_a_scout(enemies):
            return Ended("it is clear" if base in world.territory.halls else "it has fallen")
        soldiers = [enemy for enemy in enemies if enemy.profile.soldier] or enemies
        foremost = nearest(soldiers, base.center) or soldiers[0]
        self.squad.goal = foremost.pos
        able = able_to_hit(able_to_reach(world, reserve.free, base.center), enemies)
        able = soonest(able_to_get_at(world, able, enemies, base.center), foremost.pos)
        colonies = world.units.mine(UnitType.SUNKEN_COLONY, UnitType.SPORE_COLONY)
        colonies = [c for c in within(colonies, base.center, BASE_RADIUS) if c.completed]
        if harm := self._does_harm(soldiers, foremost):
            colonies = [c for c in colonies if any(c.in_range_of(e, 2 * TILE) for e in soldiers)]

        at_hand = [unit for unit in able if not self._is_abroad(unit, reserve)]
        wanted = ENOUGH if self._is_a_diversion(enemies) else CRUSHING
        units, alone = enough(at_hand, enemies, wanted)
        prospect = pitched(units + colonies, enemies) if colonies else alone
        if prospect.odds < (wanted if harm else ENOUGH) and len(at_hand) < len(able):
            abroad = [unit for unit in able if self._is_abroad(unit, reserve)]
            recalled = self._worth_recalling(abroad, enemies)
            units = enough(at_hand + recalled, enemies, wanted).units
            prospect = pitched(units + colonies, enemies)
        stake = stakes.property_at(world, base)
        pays = self.briefing.judge.pays(prospect, stake, begun=not self._given_up)
        if self._is_outlying and not pays:
            if not self._given_up:
                reason = f"odds {prospect.odds:.2f} with all that could come"
                world.log.info("army.give_up", mission=self.squad.name, reason=reason)
            self._given_up = True
            return []
        self._given_up = False

        self.squad.post = self._post(units, colonies, soldiers)
        if colonies and not harm and alone.odds < CRUSHING:
            self.squad.goal = self.squad.post
        # In a dogfight, a part of the flock would only be picked off.
        if any(e.flying and e.profile.air for e in enemies) and any(u.flying for u in units):
            return units + [unit for unit in able if unit.flying]
        return units

    @property
    def _is_outlying(self) -> bool:
        return self._base not in (self.world.territory.main, self.world.territory.front)

    def _frames_away(self, unit: Unit) -> float:
        return dist(unit.pos, self._base.center) / unit.profile.speed

    def _is_abroad(self, unit: Unit, reserve: Reserve) -> bool:
        outward = reserve.stance_of(unit) in (Stance.ATTACK, Stance.HARASS)
        return outward and self._frames_away(unit) > ABROAD_FRAMES

    def _worth_recalling(self, abroad: list[Unit], enemies: list[Unit]) -> list[Unit]:
        """Those who would find more left to save than there is to destroy where they are."""
        world, territory = self.world, self.world.territory
        hunters = all(enemy.profile.air and not enemy.profile.ground for enemy in enemies)
        if hunters and self.briefing.directives.posture is Posture.ATTACK:
            return []  # only overlords are at stake
        bases = {self._base} if self._is_outlying else {territory.main, territory.front}
        stake = sum(stakes.property_at(world, base) for base in bases)
        there = within(world.units.visible_enemies, abroad[len(abroad) // 2].pos, BASE_RADIUS)
        winning = pitched(abroad, there).odds > CRUSHING
        prize = stakes.theirs_behind(there, abroad) if winning else 0
        razed = worth(enemies) / RAZING_FRAMES
        if not (prize or self._is_outlying):
            return abroad  # however late: they have nothing better to do
        return [unit for unit in abroad if stake - razed * self._frames_away(unit) > prize]

    def _is_a_diversion(self, enemies: list[Unit]) -> bool:
        """Whether the enemy's army is in the field, and these are not it."""
        army = self.briefing.field_army
        return army is not None and set(army.units).isdisjoint(enemies)

    def _post(self, units: list[Unit], colonies: list[Unit], enemies: list[Unit]) -> Point:
        """Behind the colonies, or in the wall's gap if they could answer fire from there."""
        world, center = self.world, self._base.center
        if not colonies:
            return world.terrain.waypoint(center, world.territory.enemy_home, 2 * TILE)
        shot_at = any(enemy.profile.reach > MELEE_RANGE for enemy in enemies)
        helpless = shot_at and all(unit.profile.reach <= MELEE_RANGE for unit in units)
        gap = self.briefing.directives.wall_gap
        if gap and self._base is world.territory.natural and not helpless:
            return towards(gap, center, TILE)
        line = centroid([colony.pos for colony in colonies])
        behind = towards(line, self.squad.goal, -TILE - crowd_radius(len(units) or 1) / 2)
        return world.terrain.last_clear_point(line, behind)

    def _does_harm(self, enemies: list[Unit], foremost: Unit) -> bool:
        """Whether any is among the drones or can hit a building, or is settling in the main."""
        world, base = self.world, self._base
        settlers = [enemy for enemy in enemies if base.is_start and not enemy.profile.soldier]
        ours = within(world.units.own.values(), base.center, BASE_RADIUS)
        ours = [u for u in ours if u.spec.worker or (u.spec.building and not u.profile.armed)]
        return (
            dist(foremost.pos, base.center) < BASE_RADIUS / 2
            or any(world.terrain.in_area(base, settler.pos) for settler in settlers)
            or any(
                enemy.in_range_of(unit, TILE)
                for enemy in enemies
                for unit in within(ours, enemy.pos, enemy.profile.reach + LEASH / 4)
            )
        )
