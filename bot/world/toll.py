"""What each side has lately lost, and where."""

from collections import deque
from math import dist
from typing import NamedTuple

from bot.rules.clock import SECOND
from bot.rules.geometry import Point

MEMORY_FRAMES = 25 * SECOND


class _Death(NamedTuple):
    frame: int
    pos: Point
    cost: float
    ours: bool


class Exchange(NamedTuple):
    lost: float
    killed: float
    frames: int  # from the first loss to the last


class Toll:
    def __init__(self) -> None:
        self._deaths: deque[_Death] = deque()

    def note(self, frame: int, pos: Point, cost: float, *, ours: bool) -> None:
        self._forget(frame)
        self._deaths.append(_Death(frame, pos, cost, ours))

    def near(self, frame: int, point: Point, radius: float) -> Exchange:
        self._forget(frame)
        deaths = [death for death in self._deaths if dist(death.pos, point) < radius]
        losses = [death for death in deaths if death.ours]
        return Exchange(
            sum(death.cost for death in losses),
            sum(death.cost for death in deaths if not death.ours),
            losses[-1].frame - losses[0].frame if losses else 0,
        )

    def _forget(self, frame: int) -> None:
        while self._deaths and frame - self._deaths[0].frame > MEMORY_FRAMES:
            self._deaths.popleft()
