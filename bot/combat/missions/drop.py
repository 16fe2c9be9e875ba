"""Soldiers flown to a mineral line, past a contain, or to an island."""

from collections.abc import Iterator, Sequence
from typing import Self

from bot.bwapi.ids import UnitType, Upgrade
from bot.combat.enemy_bases import enemy_bases, enemy_buildings
from bot.combat.missions.airlift import Airlift
from bot.combat.missions.mission import Briefing, Ended, Mission, Reserve
from bot.combat.sizing import defenders_of, odds, soonest
from bot.combat.squad import Stance
from bot.rules.clock import SECOND
from bot.rules.geometry import Point
from bot.rules.recipes import recipe_for
from bot.world.territory import BASE_RADIUS
from bot.world.unit import Unit, nearest, within, worth

RAIDING_OVERLORDS, MOST_OVERLORDS = 2, 8
MOST_OF_THE_ARMY = 0.2  # for a raid that nobody asked for
SMALLEST = 150
WANTED_ODDS, HOPELESS_ODDS = 1.6, 0.8
LONGEST_STAY = 45 * SECOND
RETRY_FRAMES, REST_FRAMES = 5 * SECOND, 90 * SECOND
_BEST_FIRST = (UnitType.LURKER, UnitType.ZERGLING, UnitType.HYDRALISK, UnitType.ULTRALISK)


class Drop(Mission):
    def __init__(self, briefing: Briefing, targets: list[Point], *, whole_army: bool) -> None:
        super().__init__(briefing, "drop", Stance.RIDE, targets[0])
        self._targets, self._whole_army = targets, whole_army
        self._airlift: Airlift | None = None
        self._landed_at = 0

    @classmethod
    def propose(cls, briefing: Briefing, running: Sequence[Self]) -> Iterator[Self]:
        world, objectives = briefing.world, briefing.objectives
        if running or not world.holdings.has(recipe_for(Upgrade.VENTRAL_SACS)):
            return
        lines = [base.mineral_line for base in enemy_bases(world)]
        fast = world.holdings.has(recipe_for(Upgrade.PNEUMATIZED_CARAPACE))
        pays = briefing.settings.combat.drops and fast and objectives.may_raid
        if objectives.attacking and not briefing.attack:
            if stranded := [b.pos for b in enemy_buildings(world) if not b.flying]:
                yield cls(briefing, stranded, whole_army=True)
        elif lines and (_is_asked_for(briefing) or (pays and not briefing.invaded)):
            yield cls(briefing, lines, whole_army=pays and briefing.was_contained)

    def update(self, reserve: Reserve) -> list[Unit] | Ended:
        squad, airlift = self.squad, self._airlift
        if airlift is None:
            return self._set_out(reserve) or Ended("there is no way in", RETRY_FRAMES)
        party = reserve.veterans(self)
        if squad.stance is Stance.RIDE:
            if odds(party, defenders_of(self.world, squad.goal)) < HOPELESS_ODDS:
                airlift.turn_back("the target is too well defended")
            party = airlift.update(party)
            if not airlift.is_over:
                return party
            if airlift.turned_back:
                return Ended(airlift.turned_back, REST_FRAMES)
            squad.stance, self._landed_at = Stance.DEFEND, self.age
        return self._fight_on(party)

    def _set_out(self, reserve: Reserve) -> list[Unit]:
        briefing, world, asked = self.briefing, self.world, _is_asked_for(self.briefing)
        spare = soonest(reserve.spare, briefing.posts.rally)
        soldiers = [unit for kind in _BEST_FIRST for unit in spare if unit.type == kind]
        overlords = MOST_OVERLORDS if self._whole_army else RAIDING_OVERLORDS
        airlift = Airlift(briefing, soldiers, overlords)
        party = airlift.passengers
        affordable = worth(party) <= MOST_OF_THE_ARMY * worth(briefing.soldiers)
        if not party or not (
            asked or (worth(party) >= SMALLEST and (affordable or self._whole_army))
        ):
            return []
        needed = HOPELESS_ODDS if asked else WANTED_ODDS
        for target in sorted(self._targets, key=lambda at: worth(defenders_of(world, at)))[:3]:
            if odds(party, defenders_of(world, target)) >= needed and airlift.set_out(target):
                self.squad.goal, self._airlift = target, airlift
                briefing.drops_made = briefing.directives.drops_asked
                return party
        return []

    def _fight_on(self, party: list[Unit]) -> list[Unit] | Ended:
        """Until they are dead, or have run out of things to hit."""
        if not party:
            return Ended("the party is dead", REST_FRAMES)
        terrain, here = self.world.terrain, party[0].pos
        buildings = [b for b in enemy_buildings(self.world) if terrain.connected(here, b.pos)]
        workers = [e for e in self.world.units.visible_enemies if e.spec.worker]
        if self.age > self._landed_at + LONGEST_STAY or self._whole_army:
            building = nearest(buildings, here)
            if not building or terrain.connected(here, self.briefing.posts.rally):
                return Ended("they have landed", 0 if self._whole_army else REST_FRAMES)
            self.squad.goal = building.pos
        elif worker := nearest(within(workers, self.squad.goal, BASE_RADIUS), here):
            self.squad.goal = worker.pos
        return party


def _is_asked_for(briefing: Briefing) -> bool:
    return briefing.directives.drops_asked > briefing.drops_made
