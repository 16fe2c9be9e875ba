"""A zergling that goes to answer one of the enemy model's questions."""

from collections.abc import Iterator, Sequence
from math import dist
from typing import Self

from bot.bwapi.ids import Tech, UnitType
from bot.combat.missions.mission import REST_FRAMES, Briefing, Ended, Mission, Reserve, place_name
from bot.combat.sizing import soonest
from bot.combat.squad import AT_POST, Stance
from bot.control.directives import Posture
from bot.rules.geometry import TILE
from bot.rules.recipes import recipe_for
from bot.world.enemy.beliefs import RUSHES
from bot.world.enemy.questions import Question, Topic
from bot.world.unit import Unit
from bot.world.world import World

ARMY_FOR_WATCHERS = (2, 6, 24, 36)  # soldiers that it takes to spare each further zergling
FEWER = 2  # while vultures roam, since few would arrive, or while an ordered attack needs them
MOST_BURROWED = 4
WAY_OUT = 30 * TILE  # near home there is no way round a contain
PRICE = 4  # a watcher is there to look
WORTH_A_WATCHER = 150  # to the planner, for a look from which it will not come back


class Watch(Mission):
    def __init__(self, briefing: Briefing, question: Question, *, stays: bool) -> None:
        name = f"watch {place_name(question.place)}"
        super().__init__(briefing, name, Stance.WATCH, question.place)
        self._question, self.squad.price = question, PRICE
        self._stays = stays  # burrowed on the site, where it sees a builder and blocks it

    @classmethod
    def propose(cls, briefing: Briefing, running: Sequence[Self]) -> Iterator[Self]:
        world, abroad = briefing.world, sum(not mission._is_posted for mission in running)
        may_stay = world.holdings.has(recipe_for(Tech.BURROWING))
        may_stay &= sum(mission._stays for mission in running) < MOST_BURROWED
        spare = _watchers_to_spare(briefing) - (briefing.field_army is not None)
        for question in world.enemy.questions:
            if abroad < spare and _can_answer(briefing, question):
                if world.threat.on_the_way(briefing.points.refuge, question.place, first=WAY_OUT):
                    continue
                stays = may_stay and _is_the_enemys_next_base(world, question)
                yield cls(briefing, question, stays=stays)
                abroad = sum(not mission._is_posted for mission in running)

    @property
    def _is_posted(self) -> bool:
        units, goal = self.squad.units, self.squad.goal
        return self._stays and any(dist(unit.pos, goal) <= AT_POST for unit in units)

    def update(self, reserve: Reserve) -> list[Unit] | Ended:
        briefing, goal, watcher = self.briefing, self.squad.goal, reserve.veterans(self)
        if self.squad.units and not watcher:
            return Ended("the watcher was lost", REST_FRAMES)
        self.squad.burrows = self._is_posted
        if self._is_posted:
            return Ended("we want the base") if goal in briefing.directives.sites else watcher
        asked = any(question.place == goal for question in self.world.enemy.questions)
        if not (asked or (self._stays and watcher)):
            return Ended("it has the answer")
        if not (_can_answer(briefing, self._question) and _watchers_to_spare(briefing)):
            return Ended("it is called back")
        zerglings = (unit for unit in reserve.spare if unit.type == UnitType.ZERGLING)
        return watcher or soonest(zerglings, goal)[:1]


def _watchers_to_spare(briefing: Briefing) -> int:
    spare = sum(len(briefing.soldiers) >= army for army in ARMY_FOR_WATCHERS)
    if (
        briefing.world.units.theirs(UnitType.VULTURE)
        or briefing.directives.posture is Posture.ATTACK
    ):
        spare -= FEWER
    return max(spare - (briefing.invaded or not RUSHES.isdisjoint(briefing.world.enemy.beliefs)), 0)


def _can_answer(briefing: Briefing, question: Question) -> bool:
    world, objectives = briefing.world, briefing.objectives
    if question.topic in (Topic.START, Topic.ARMY):
        return not objectives.attacking  # the army sees that for itself
    reachable = world.terrain.connected(question.place, world.territory.main.center)
    may_enter = objectives.may_raid and len(world.territory.enemy_halls) < 2
    may_enter |= world.enemy.stakes.get(Topic.TECH, 0) > WORTH_A_WATCHER
    allowed = may_enter or question.topic is not Topic.TECH
    return reachable and allowed and not world.threat.on_arrival(question.place, air=False)


def _is_the_enemys_next_base(world: World, question: Question) -> bool:
    territory, place = world.territory, question.place
    theirs = dist(place, territory.enemy_home) < dist(place, territory.start.center)
    return theirs and question.topic in (Topic.NATURAL, Topic.NEW_BASE)
