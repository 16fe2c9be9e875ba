"""A squad is one mission's soldiers; each of its skirmishes has one verdict."""

from dataclasses import dataclass, field
from enum import Enum
from math import sqrt
from typing import NamedTuple

from bot.combat.targeting import Targets
from bot.rules.geometry import TILE, Point
from bot.world.unit import Unit

LEASH = 16 * TILE  # how far from its goal a squad that has a post goes after an enemy
COLUMN_RADIUS = 9 * TILE  # units this near to the foremost are one group
AT_POST = 2 * TILE
CROWD_SPACING = 22  # loose enough for a latecomer to walk between the others


def crowd_radius(size: int) -> float:
    return CROWD_SPACING * sqrt(size - 1)


class Stance(Enum):
    ATTACK = "attack"  # go to the goal together, and fight what can be beaten on the way
    HOLD = "hold"  # wait at the goal, and not be drawn far from it
    DEFEND = "defend"  # go to the enemy at the goal, and not follow it far
    HARASS = "harass"  # go round danger, and take only good trades
    WATCH = "watch"  # look, and run from anything armed
    RIDE = "ride"  # take no orders but those of the ferry


UNSUPPORTED = (Stance.HARASS, Stance.WATCH, Stance.RIDE)
"""They go their own way, round danger."""
LEASHED = (Stance.HOLD, Stance.DEFEND, Stance.WATCH)


class Verdict(NamedTuple):
    center: Point
    fight: bool
    edge: float


@dataclass(slots=True, eq=False)
class Skirmish:
    """Units near one another, with the enemies near them. On the march there are none."""

    units: list[Unit]
    waypoint: Point  # onwards, or away if the verdict is to flee
    enemies: list[Unit] = field(default_factory=list)
    verdict: Verdict | None = None
    targets: Targets | None = None
    pressed: bool = False  # it is too near the enemy to stand and wait
    gives_way: bool = False  # it is falling back, and not just waiting
    in_the_way: bool = False  # of others who are running from danger

    @property
    def fleeing(self) -> bool:
        return self.verdict is not None and not self.verdict.fight

    @property
    def contested(self) -> bool:
        return self.verdict is not None and self.verdict.edge < 1


@dataclass(slots=True, eq=False)
class Squad:
    name: str
    stance: Stance
    goal: Point
    units: list[Unit]
    price: float = 1.0  # the share of their cost at which its losses count
    post: Point | None = None  # where it waits for an enemy that it will not go out to
    skirmishes: list[Skirmish] = field(default_factory=list)
    burrows: bool = False  # its zerglings wait underground

    def enlist(self, units: list[Unit]) -> None:
        """Those who leave take no more orders from its skirmishes."""
        self.units, members = units, set(units)
        for skirmish in self.skirmishes:
            skirmish.units = [unit for unit in skirmish.units if unit in members]
        self.skirmishes = [skirmish for skirmish in self.skirmishes if skirmish.units]

    @property
    def verdicts(self) -> list[Verdict]:
        return [skirmish.verdict for skirmish in self.skirmishes if skirmish.verdict]
