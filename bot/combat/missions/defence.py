"""Holding a base with as much as it takes, or giving it up."""

from collections.abc import Iterator, Sequence
from math import dist
from typing import Self

from bot.bwapi.ids import UnitType
from bot.combat.intruders import is_a_scout
from bot.combat.missions.mission import Briefing, Ended, Mission, Reserve, place_name
from bot.combat.sizing import able_to_get_at, able_to_hit, able_to_reach, enough, odds, soonest
from bot.combat.squad import Stance
from bot.rules.geometry import TILE, Point, centroid, towards
from bot.rules.profile import MELEE_RANGE
from bot.world.terrain import Base
from bot.world.territory import BASE_RADIUS
from bot.world.unit import Unit, nearest, within, worth

WANTED_ODDS = 2.5  # a thin win costs far more than a crushing one
ODDS_AGAINST_A_DIVERSION = 1.5
SMALLEST = 150
ENOUGH_WITH_COLONIES = 1.3  # with less, soldiers are called back from abroad
HOPELESS, WORTH_ANOTHER_TRY = 0.7, 0.9
ABROAD = 40 * TILE
INSIDE = 8 * TILE
_OUTWARD = (Stance.ATTACK, Stance.HARASS)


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
        base, enemies = self._base, self.briefing.intruders.get(self._base)
        if not enemies or is_a_scout(enemies):
            return Ended("it is clear" if base in self.world.territory.halls else "it has fallen")
        soldiers = [enemy for enemy in enemies if enemy.profile.soldier] or enemies
        self.squad.goal = goal = (nearest(soldiers, base.center) or soldiers[0]).pos
        at_large = able_to_reach(self.world, reserve.free, base.center)
        at_large = able_to_get_at(self.world, at_large, enemies, base.center)
        able = soonest(able_to_hit(at_large, enemies), goal)
        colonies = self.world.units.mine(UnitType.SUNKEN_COLONY, UnitType.SPORE_COLONY)
        colonies = [c for c in within(colonies, base.center, BASE_RADIUS) if c.completed]
        at_hand = [
            unit
            for unit in able
            if reserve.stance_of(unit) not in _OUTWARD or dist(unit.pos, goal) < ABROAD
        ]
        wanted = ODDS_AGAINST_A_DIVERSION if self._is_a_diversion(enemies) else WANTED_ODDS
        units, chances = enough(at_hand, enemies, wanted, SMALLEST)
        crushing = chances >= WANTED_ODDS
        if chances < ENOUGH_WITH_COLONIES and colonies:
            chances = odds(units + colonies, enemies)
        if chances < ENOUGH_WITH_COLONIES and len(at_hand) < len(able):
            units = enough(able, enemies, wanted, SMALLEST).units
            chances = odds(units + colonies, enemies)
        if self._gives_up(chances):
            self.briefing.unopposed += enemies
            return []
        self.squad.stance = Stance.DEFEND
        if colonies and not (crushing or self._does_harm(soldiers)):
            # Those who go out to it are lured away from the colonies, one by one.
            self.squad.stance = Stance.HOLD
            line = self._gap(units, soldiers) or centroid([colony.pos for colony in colonies])
            self.squad.goal = towards(line, base.center, TILE)
        return self._undivided(units, able, enemies, reserve)

    def _is_a_diversion(self, enemies: list[Unit]) -> bool:
        """Whether the enemy's army is in the field, and these are not it."""
        army = self.briefing.field_army
        return army is not None and set(army.units).isdisjoint(enemies)

    def _gap(self, units: list[Unit], enemies: list[Unit]) -> Point | None:
        """That of the wall, unless those who plugged it could not answer the enemy's fire."""
        shot_at = any(enemy.profile.reach > MELEE_RANGE for enemy in enemies)
        helpless = shot_at and all(unit.profile.reach <= MELEE_RANGE for unit in units)
        walled = self._base is self.world.territory.natural
        return self.briefing.directives.wall_gap if walled and not helpless else None

    def _does_harm(self, enemies: list[Unit]) -> bool:
        """Whether any is among the drones or can hit a building, or is settling in the main."""
        world, base = self.world, self._base
        ours = within(world.units.own.values(), base.center, BASE_RADIUS)
        buildings = [unit for unit in ours if unit.spec.building]
        settlers = [enemy for enemy in enemies if base.is_start and not enemy.profile.soldier]
        return any(world.terrain.in_area(base, settler.pos) for settler in settlers) or any(
            dist(enemy.pos, base.center) < INSIDE
            or any(enemy.in_range_of(building, TILE) for building in buildings)
            for enemy in enemies
        )

    def _gives_up(self, chances: float) -> bool:
        """Soldiers that cannot save an outlying base are better spent on one of the enemy's."""
        territory = self.world.territory
        outlying = self._base not in (territory.main, territory.front)
        given_up = outlying and chances < (WORTH_ANOTHER_TRY if self._given_up else HOPELESS)
        if given_up and not self._given_up:
            reason = f"odds {chances:.2f} with all that could come"
            self.world.log.info("army.give_up", mission=self.squad.name, reason=reason)
        self._given_up = given_up
        return given_up

    def _undivided(
        self, units: list[Unit], able: list[Unit], enemies: list[Unit], reserve: Reserve
    ) -> list[Unit]:
        # In a dogfight, a part of the flock would only be picked off.
        if any(e.flying and e.profile.air for e in enemies) and any(u.flying for u in units):
            units = units + [unit for unit in able if unit.flying]
        # Two squads in one crowd get in each other's way, as one turns to fight and one to run.
        drafted = set(units)
        rest = [u for u in reserve.spare if u not in drafted and u.type != UnitType.SCOURGE]
        on_foot = not all(e.flying for e in within(enemies, self.squad.goal, TILE))
        most = worth(unit for unit in drafted if not unit.flying) > worth(rest)
        rest = able_to_reach(self.world, rest, self._base.center)
        needed = self.briefing.attack or self._is_a_diversion(enemies)
        return units + rest if on_foot and most and not needed else units
