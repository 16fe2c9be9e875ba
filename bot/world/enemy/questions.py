"""What is most worth knowing about the enemy, and where to look for it."""

from collections.abc import Iterator, Mapping
from enum import Enum
from math import dist
from typing import NamedTuple

from bot.rules.clock import MINUTE
from bot.rules.geometry import TILE, Point
from bot.world.enemy.evidence import Known
from bot.world.terrain import Base

PICKET_DISTANCE = 20 * TILE
# A question's worth is roughly the minerals and gas that may be behind it.
FINDING_WORTH = 2000
PICKET_WORTH = 600  # the warning is worth this even when the whole army is known
NATURAL_WORTH, TECH_WORTH, NEW_BASE_WORTH = 500, 300, 120  # for each minute unseen
SUSPECTED_BASE_WORTH = 300  # the same, when its income says that it should have one more
MOST_MINUTES = 3
WORTH_A_TRIP = 240
FAR_BASE_SHARE = 0.85  # each base further from the enemy is this much less likely


class Topic(Enum):
    START = "where it lives"
    ARMY = "when its army sets out"
    NATURAL = "whether it has expanded"
    TECH = "its tech and workers"
    NEW_BASE = "a new base"


class Question(NamedTuple):
    topic: Topic
    place: Point
    worth: float


def open_questions(
    world: Known, stakes: Mapping[Topic, float], suspects_a_base: bool
) -> list[Question]:
    """The most valuable first. `stakes` is what a better plan would gain from each answer."""
    questions = (q for q in _ask(world, stakes, suspects_a_base) if q.worth >= WORTH_A_TRIP)
    return sorted(questions, key=lambda question: -question.worth)


def _ask(world: Known, stakes: Mapping[Topic, float], suspects_a_base: bool) -> Iterator[Question]:
    territory, terrain = world.territory, world.terrain
    start = territory.enemy_start
    if start is None:
        for base in territory.possible_enemy_starts:
            yield Question(Topic.START, base.center, FINDING_WORTH)
        return

    def minutes_unseen(base: Base) -> float:
        return min((world.frame - territory.last_seen[base]) / MINUTE, MOST_MINUTES)

    natural = terrain.natural(start)
    picket = terrain.waypoint((natural or start).center, territory.front.center, PICKET_DISTANCE)
    yield Question(Topic.ARMY, picket, PICKET_WORTH + stakes.get(Topic.ARMY, 0))
    rate = TECH_WORTH + stakes.get(Topic.TECH, 0)
    yield Question(Topic.TECH, start.center, rate * minutes_unseen(start))
    free = sorted(territory.free_bases(), key=lambda base: dist(base.center, start.center))
    if natural in free:
        rate = NATURAL_WORTH + stakes.get(Topic.NATURAL, 0)
        yield Question(Topic.NATURAL, natural.center, rate * minutes_unseen(natural))
    rate = SUSPECTED_BASE_WORTH if suspects_a_base else NEW_BASE_WORTH
    for rank, base in enumerate(b for b in free if b not in (start, natural)):
        likelihood = max(FAR_BASE_SHARE**rank, WORTH_A_TRIP / (NEW_BASE_WORTH * MOST_MINUTES))
        yield Question(Topic.NEW_BASE, base.center, rate * likelihood * minutes_unseen(base))
