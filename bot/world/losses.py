"""What each side has lately lost, and where."""

from collections import deque
from math import dist, inf
from typing import NamedTuple

from bot.rules.clock import SECOND
from bot.rules.geometry import TILE, Point

MEMORY_FRAMES = 25 * SECOND
BATTLEFIELD = 16 * TILE
CHARGE_FRAMES = 8 * SECOND  # losses on the way in say nothing about the fight
HEAVY = 0.2  # of the force that is left
LUCK = 250  # added to each side's losses


class _Death(NamedTuple):
    frame: int
    pos: Point
    cost: float
    ours: bool


class Losses:
    def __init__(self) -> None:
        self._deaths: deque[_Death] = deque()

    def note(self, frame: int, pos: Point, cost: float, *, ours: bool) -> None:
        self._forget(frame)
        self._deaths.append(_Death(frame, pos, cost, ours))

    def poor_trade(self, frame: int, point: Point, force: float) -> float:
        """Killed over lost near a point, if we have long been losing more. Otherwise infinite."""
        self._forget(frame)
        deaths = [death for death in self._deaths if dist(death.pos, point) < BATTLEFIELD]
        ours = [death for death in deaths if death.ours]
        lost = sum(death.cost for death in ours)
        killed = sum(death.cost for death in deaths) - lost
        if lost <= max(HEAVY * force, killed) or ours[-1].frame - ours[0].frame < CHARGE_FRAMES:
            return inf
        return (killed + LUCK) / (lost + LUCK)

    def _forget(self, frame: int) -> None:
        while self._deaths and frame - self._deaths[0].frame > MEMORY_FRAMES:
            self._deaths.popleft()
