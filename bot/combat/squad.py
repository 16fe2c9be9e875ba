"""A squad is one mission's soldiers; each of its skirmishes has one verdict."""

from dataclasses import dataclass, field
from enum import Enum
from math import sqrt
from typing import NamedTuple

from bot.combat.targeting import Targets
from bot.rules.geometry import TILE, Point
from bot.world.unit import Unit

SAFE_MARGIN = 5 * TILE  # beyond an enemy's range
COLUMN_RADIUS = 9 * TILE  # from an attack's foremost unit, which first meets the enemy from afar
CROWD_SPACING = 22  # loose enough for a latecomer to walk between the others


def crowd_radius(size: int) -> float:
    return CROWD_SPACING * sqrt(size - 1)


class Stance(Enum):
    ATTACK = "attack"  # go to the goal together, and fight what can be beaten on the way
    HOLD = "hold"  # wait at the goal, and not be drawn far from it
    DEFEND = "defend"  # take worse odds, since running would lose the base
    HARASS = "harass"  # go round danger, and take only good trades
    WATCH = "watch"  # look, and run from anything armed
    RUN = "run"  # go round danger where there is a way, and stop for nothing
    RIDE = "ride"  # take no orders but those of the ferry


UNSUPPORTED = (Stance.HARASS, Stance.WATCH, Stance.RUN, Stance.RIDE)
"""They neither count on help nor give it."""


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
    in_the_way: bool = False  # of others who are running from danger

    @property
    def fleeing(self) -> bool:
        return self.verdict is not None and not self.verdict.fight

    @property
    def pressed(self) -> bool:
        """Whether any of its units on foot is in danger."""
        return self.targets is not None and self.targets.ground_margin <= SAFE_MARGIN


@dataclass(slots=True, eq=False)
class Squad:
    name: str
    stance: Stance
    goal: Point
    units: list[Unit]
    daring: float = 0.0  # the share taken off the odds that a fight needs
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
