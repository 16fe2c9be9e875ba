"""Creep. It grows tile by tile as on OpenBW, but goes all at once when its source dies."""

import random

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from bot.bwapi.game import Grid
from bot.practice.units import Unit
from bot.rules.geometry import TILE

CREEP_PERIOD = 16

_REACH = (320, 200)  # the half-axes of an ellipse
_FIRST_MARGIN = (2, 1)  # tiles round a source that it covers as it is finished


class Creep:
    def __init__(self, buildable: Grid, rng: random.Random) -> None:
        self._buildable = buildable
        self._rng = rng
        self._xs, self._ys = (np.arange(side) * TILE + TILE // 2 for side in buildable.shape)
        self._reach: dict[Unit, Grid] = {}
        self._growing: list[Unit] = []
        self._bordered = np.zeros([side + 2 for side in buildable.shape], bool)
        self._neighbourhoods = sliding_window_view(self._bordered, (3, 3))
        self.tiles: Grid = self._bordered[1:-1, 1:-1]

    def add_source(self, building: Unit, *, full_grown: bool = False) -> None:
        spec = building.spec
        if not spec.spreads_creep or building in self._reach:
            return
        dx, dy = abs(self._xs - building.position[0])[:, None], abs(self._ys - building.position[1])
        reach = ((dx / _REACH[0]) ** 2 + (dy / _REACH[1]) ** 2 <= 1) & self._buildable
        self._reach[building] = reach
        if full_grown:
            self.tiles |= reach
            return
        from_side = (spec.tile_width / 2 + _FIRST_MARGIN[0]) * TILE - dx
        from_end = (spec.tile_height / 2 + _FIRST_MARGIN[1]) * TILE - dy
        corners = (from_side < TILE) & (from_end < TILE)
        self.tiles |= reach & (from_side > 0) & (from_end > 0) & ~corners
        self._growing.append(building)

    def remove_source(self, building: Unit) -> None:
        if self._reach.pop(building, None) is not None:
            self.tiles &= np.any([*self._reach.values()], axis=0)
            self._growing = list(self._reach)

    def spread(self) -> None:
        """Each source takes one more tile: one of those with the most creep round them."""
        for source in list(self._growing):
            xs, ys = np.nonzero(self._reach[source] & ~self.tiles)
            neighbours = self._neighbourhoods[xs, ys].sum(axis=(1, 2))
            if neighbours.any():
                chosen = self._rng.choice(np.flatnonzero(neighbours == neighbours.max()).tolist())
                self.tiles[xs[chosen], ys[chosen]] = True
            else:
                self._growing.remove(source)
