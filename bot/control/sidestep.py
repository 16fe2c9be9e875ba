"""Finding a gap for a unit that is jammed in a crowd."""

import numpy as np

from bot.rules.geometry import Point, step_on, tile_of
from bot.world.unit import Unit
from bot.world.world import World

# Radians, the smallest first.
TURNS = np.array([0, 0.85, -0.85, 1.3, -1.3, 1.8, -1.8, 2.4, -2.4, 3.1])
PROBES = np.array([10, 24])  # pixels along the way that have to be free
STEP = 44
WALL_MARGIN = 4


class Crowd:
    """Everything that stands on the ground, at one moment."""

    def __init__(self, world: World) -> None:
        self._terrain, self._occupied = world.terrain, world.game.occupied
        units = (*world.units.own.values(), *world.units.visible_enemies)
        rows = [
            (u.id, *u.pos, u.spec.left, u.spec.up, u.spec.right, u.spec.down)
            for u in units
            if not (u.flying or u.burrowed)
        ]
        table = np.array(rows, np.float32).reshape(-1, 7)
        self._ids = table[:, 0]
        self._from, self._to = table[:, 1:3] - table[:, 3:5], table[:, 1:3] + table[:, 5:7]

    def way_out(self, unit: Unit) -> Point | None:
        """A short step into free ground, as near as can be to the way that the unit faces."""
        radius, headings = unit.profile.radius, unit.facing + TURNS
        ways = np.stack([np.cos(headings), np.sin(headings)], axis=1)
        reach = radius + PROBES[-1]
        near = ((self._from - reach < unit.pos) & (self._to + reach > unit.pos)).all(axis=1)
        near &= self._ids != unit.id
        probes = (unit.pos + ways[:, None] * PROBES[:, None])[:, :, None]
        touched = (self._from[near] - radius < probes) & (self._to[near] + radius > probes)
        for heading in headings[~touched.all(axis=3).any(axis=(1, 2))].tolist():
            room = self._terrain.room_at(step_on(unit.pos, heading, reach - radius))
            gap = self._terrain.clip(step_on(unit.pos, heading, STEP))
            if room > radius + WALL_MARGIN and not self._occupied[tile_of(gap)]:
                return gap
        return None
