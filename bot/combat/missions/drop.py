"""Soldiers flown to a mineral line, past a contain, or to an island."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Self

from bot.bwapi.ids import UnitType, Upgrade
from bot.bwapi.tables import UNITS
from bot.combat.battles import TRIFLE
from bot.combat.enemy_bases import enemy_bases, enemy_buildings
from bot.combat.judgement import pitched
from bot.combat.missions.mission import REST_FRAMES, Briefing, Ended, Mission, Reserve
from bot.combat.sizing import ENOUGH, FEW, HOPELESS, defenders_of, soonest
from bot.combat.squad import Stance
from bot.control.ferry import MOST_CROSSINGS
from bot.rules.clock import MINUTE, SECOND
from bot.rules.geometry import TILE, Point
from bot.rules.recipes import recipe_for
from bot.world.territory import BASE_RADIUS
from bot.world.unit import Unit, nearest, within, worth

RAIDING_OVERLORDS = 2
TARGETS_TRIED = 3
NEARLY_THERE = 8 * TILE
LONGEST_TRIP, LONGEST_STAY = 4 * MINUTE, 45 * SECOND
RETRY_FRAMES = 5 * SECOND
_BEST_FIRST = (UnitType.LURKER, UnitType.ZERGLING, UnitType.HYDRALISK, UnitType.ULTRALISK)


class Drop(Mission):
    def __init__(self, briefing: Briefing, targets: list[Point], *, whole_army: bool) -> None:
        super().__init__(briefing, "drop", Stance.RIDE, targets[0])
        self._targets, self._whole_army = targets, whole_army
        self._boarded: set[Unit] = set()
        self._landed_at = 0

    @classmethod
    def propose(cls, briefing: Briefing, running: Sequence[Self]) -> Iterator[Self]:
        world, objectives = briefing.world, briefing.objectives
        if running or not briefing.ferry.available:
            return
        lines = [base.mineral_line for base in enemy_bases(world)]
        fast = world.holdings.has(recipe_for(Upgrade.PNEUMATIZED_CARAPACE))
        pays = briefing.settings.combat.drops and fast and objectives.may_raid
        if briefing.out_of_reach:
            yield cls(briefing, [b.pos for b in briefing.out_of_reach], whole_army=True)
        elif lines and (_is_asked_for(briefing) or (pays and not briefing.invaded)):
            yield cls(briefing, lines, whole_army=pays and briefing.was_contained)

    def update(self, reserve: Reserve) -> list[Unit] | Ended:
        if not self.squad.units:
            return self._set_out(reserve) or Ended("there is no way in", RETRY_FRAMES)
        party = reserve.veterans(self)
        if not party:
            return Ended("the party is dead", REST_FRAMES)
        return self._travel(party) if self.squad.stance is Stance.RIDE else self._fight_on(party)

    def _set_out(self, reserve: Reserve) -> list[Unit]:
        briefing, world, asked = self.briefing, self.world, _is_asked_for(self.briefing)
        party = self._passengers(reserve)
        affordable = self._whole_army or worth(party) <= TRIFLE * worth(briefing.soldiers)
        if not party or not (asked or (affordable and worth(party) >= FEW)):
            return []
        weakest_first = sorted(self._targets, key=lambda at: worth(defenders_of(world, at)))
        for target in weakest_first[:TARGETS_TRIED]:
            self.squad.goal = target
            if not self._obstacle(party, HOPELESS if asked else ENOUGH):
                briefing.drops_made = briefing.directives.drops_asked
                return party
        return []

    def _passengers(self, reserve: Reserve) -> list[Unit]:
        rally, overlords = self.briefing.points.rally, self.world.units.mine(UnitType.OVERLORD)
        spare = soonest(within(reserve.spare, rally, 2 * BASE_RADIUS), rally)
        soldiers = [unit for kind in _BEST_FIRST for unit in spare if unit.type == kind]
        flights = min(MOST_CROSSINGS if self._whole_army else RAIDING_OVERLORDS, len(overlords))
        room = flights * UNITS[UnitType.OVERLORD].space_provided
        return soldiers[: sum(used <= room for used in accumulate(u.spec.space for u in soldiers))]

    def _obstacle(self, party: list[Unit], odds_needed: float) -> str | None:
        goal, here = self.squad.goal, party[0].pos
        if pitched(party, defenders_of(self.world, goal)).odds < odds_needed:
            return "the target is too well defended"
        # On an island any safe corner will do, and the ferry finds one.
        island = not self.world.terrain.connected(self.briefing.points.rally, goal)
        if not (island or self.briefing.gate.detours.next_stop(here, goal, air=True)):
            return "there is no safe way"
        return None

    def _travel(self, party: list[Unit]) -> list[Unit] | Ended:
        """Once the ferry is no longer asked to, it takes its cargo home."""
        squad = self.squad
        self._boarded.update(unit for unit in party if unit.carrier)
        landed = [unit for unit in party if unit in self._boarded and not unit.carrier]
        if landed:
            squad.stance, self._landed_at = Stance.DEFEND, self.age
            return self._fight_on([unit for unit in party if unit in self._boarded])
        if self.age > LONGEST_TRIP or not self.world.units.mine(UnitType.OVERLORD):
            return Ended("they could not be carried", REST_FRAMES)
        if not within(party, squad.goal, NEARLY_THERE) and (
            reason := self._obstacle(party, HOPELESS)
        ):
            return Ended(reason, REST_FRAMES)
        for unit in party:
            self.briefing.ferry.drop(unit, squad.goal)
        return party

    def _fight_on(self, party: list[Unit]) -> list[Unit] | Ended:
        """After workers at first. Then they join the army, or on an island raze what is there."""
        world, squad = self.world, self.squad
        for unit in party:
            if unit.carrier:
                self.briefing.ferry.drop(unit, squad.goal)
        if self.age < self._landed_at + LONGEST_STAY:
            workers = (enemy for enemy in world.units.visible_enemies if enemy.spec.worker)
            if worker := nearest(within(workers, squad.goal, BASE_RADIUS), squad.goal):
                squad.goal = worker.pos
            return party
        ground = world.terrain.connected
        building = nearest(
            (b for b in enemy_buildings(world) if ground(squad.goal, b.pos)), squad.goal
        )
        if not building or ground(squad.goal, self.briefing.points.rally):
            return Ended("they have done their work", 0 if self._whole_army else REST_FRAMES)
        squad.goal = building.pos
        return party


def _is_asked_for(briefing: Briefing) -> bool:
    return briefing.directives.drops_asked > briefing.drops_made
