"""A sparring partner's scout, which circles the bot's main and runs from what attacks it."""

from math import cos, dist, sin, tau

from bot.bwapi.ids import Order
from bot.practice.sites import depot_center
from bot.practice.state import State
from bot.practice.units import Unit
from bot.rules.clock import MINUTE
from bot.rules.geometry import TILE, Point

_CIRCUIT_RADIUS = 9 * TILE
_CORNERS = 8
_CORNER_REACHED = 3 * TILE
_ALARM = 3 * TILE
_TOUR = 3 * MINUTE
_BADLY_HURT = 0.5


class Scout:
    def __init__(self, state: State, unit: Unit) -> None:
        self._state = state
        self.unit = unit
        self._home = unit.position
        self._returns = state.frame + _TOUR
        x, y = main = depot_center(state.bot.start)
        navigator = state.navigator
        self._circuit: list[Point] = [
            navigator.reachable(
                main,
                navigator.on_map(
                    (x + _CIRCUIT_RADIUS * cos(angle), y + _CIRCUIT_RADIUS * sin(angle))
                ),
            )
            for angle in (tau * corner / _CORNERS for corner in range(_CORNERS))
        ]
        self._corner = 0
        self._turn = 1

    def think(self) -> None:
        unit = self.unit
        if not unit.alive:
            return
        health = (unit.hp + unit.shields) / (unit.spec.hp + unit.spec.shields)
        if health < _BADLY_HURT:
            self._returns = 0
        goal = self._home if self._state.frame >= self._returns else self._next_corner()
        if goal != unit.goal and goal != unit.position:
            unit.give(Order.MOVE, goal=goal)

    def _next_corner(self) -> Point:
        here, corner = self.unit.position, self._circuit[self._corner]
        cut_off = any(
            other.target is self.unit
            and dist(other.position, here) < _ALARM
            and dist(other.position, corner) < dist(here, corner)
            for other in self._state.around(self._state.bot, here)
        )
        if cut_off:
            self._turn = -self._turn
        if cut_off or dist(here, corner) < _CORNER_REACHED:
            self._corner = (self._corner + self._turn) % _CORNERS
        return self._circuit[self._corner]
