"""How our fights with this enemy go, beside what the estimate expected of them.

The estimate is fitted to many bots, and some handle their units far better than others.
"""

from math import dist, exp
from typing import NamedTuple

from bot.rules.clock import SECOND
from bot.rules.geometry import Point
from bot.world.losses import BATTLEFIELD

AFTERMATH = 4 * SECOND  # the losses in breaking off are part of a fight
# The cost of the dead, in even fights, that weighs as much as the estimate, and that is remembered.
PRIOR, MEMORY = 3000, 10_000
_EVEN = 0.5 * 0.5  # the variance of which side the next death is on


class _Fight(NamedTuple):
    frame: int
    place: Point
    killed: float
    lost: float


class Form:
    """A logistic regression on whose each death is, with the estimate as its offset."""

    def __init__(self) -> None:
        self.trade = 1.0
        """What we kill for what we lose, over what the estimate says."""
        self._weight = PRIOR * _EVEN
        self._fights: list[_Fight] = []

    def expect(self, frame: int, place: Point, killed: float, lost: float) -> None:
        """Of a fight that we are in."""
        others = [f for f in self._current(frame) if dist(f.place, place) > BATTLEFIELD / 2]
        self._fights = [*others, _Fight(frame, place, killed, lost)]

    def note(self, frame: int, place: Point, cost: float, *, ours: bool) -> None:
        """The death of a soldier, or of static defence."""
        fight = min(self._current(frame), key=lambda f: dist(f.place, place), default=None)
        if fight and dist(fight.place, place) < BATTLEFIELD and fight.killed + fight.lost:
            theirs = self.trade * fight.killed / (self.trade * fight.killed + fight.lost)
            self._weight = min(self._weight + cost * theirs * (1 - theirs), MEMORY * _EVEN)
            self.trade *= exp(cost * ((not ours) - theirs) / self._weight)

    def _current(self, frame: int) -> list[_Fight]:
        return [fight for fight in self._fights if frame - fight.frame < AFTERMATH]
