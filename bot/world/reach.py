"""Whether a unit on foot can get near enough to strike what is on a ledge, or over water."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from bot.rules.geometry import TILE, Point, tile_of
from bot.world.distances import Floats
from bot.world.terrain import Terrain
from bot.world.unit import Unit


def _shortfalls(terrain: Terrain, start: Point, enemies: Sequence[Unit]) -> Floats:
    """For each enemy, the pixels from its edge to the ground that can be walked to from `start`."""
    standoff = terrain.standoff(start).item
    short = np.zeros(len(enemies), np.float32)
    for index, enemy in enumerate(enemies):
        apart = standoff(tile_of(enemy.pos))
        if apart > TILE and (enemy.flying or not _in_a_nook(terrain, start, enemy.pos)):
            # From the middle of one tile to that of another overstates it by up to a tile.
            short[index] = apart - TILE - enemy.profile.radius
    return short


def _in_a_nook(terrain: Terrain, start: Point, point: Point) -> bool:
    """Among minerals or against a wall, where tiles are not passable but a small unit gets in."""
    return terrain.connected(start, point) and terrain.clear_line(point, terrain.footing(point))


def out_of_reach(
    terrain: Terrain, units: Sequence[Unit], enemies: Sequence[Unit], start: Point | None = None
) -> NDArray[np.bool_]:
    """For each unit (row), the enemies (columns) that it could not get within its range of.

    Each walks from where it is, or else all do from `start`.
    """
    beyond = np.zeros((len(units), len(enemies)), np.bool_)
    by_ground: dict[int, Floats | None] = {}
    for row, unit in enumerate(units):
        if unit.flying:
            continue
        here = start or unit.pos
        ground = terrain.region(here)
        if ground not in by_ground:
            short = _shortfalls(terrain, here, enemies)
            by_ground[ground] = short if short.any() else None
        if (gaps := by_ground[ground]) is not None:
            beyond[row] = gaps > unit.profile.reach + unit.profile.radius
    return beyond
