"""Generates four-player maps. One quarter is drawn, in tiles, and mirrored into the others.

A quarter has a main on high ground, a ramp down to its natural, a choke from there to the open
middle, a third base with gas and a fourth without.
"""

import random
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from bot.bwapi.game import WALK_CELLS_PER_TILE, Grid
from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.practice.maps import Map, Resource
from bot.rules.geometry import Tile, center_of

SIZE = 128
_QUARTER = SIZE // 2
_HIGH_GROUND = 2
_MINERALS, _GAS = 1500, 5000
_DEPOT = UNITS[UnitType.HATCHERY]

# Top-left tiles from the depot's, at the distances that ladder maps use.
_PATCHES = ((-5, 0), (-6, 1), (-5, 2), (-6, -1), (-6, 3), (-5, -2), (-5, 4), (-5, 5), (-4, 6))
_GEYSER = (0, -5)
_CLEARING = (-7, -6, 9, 9)  # left, top, right, bottom: kept open and level round every base

_Scalar = TypeVar("_Scalar", bound=np.generic)


class _Base(NamedTuple):
    tile: Tile
    patches: int
    gas: bool


class _Pen:
    """Draws shapes, given in tiles, on the walk cells of one quarter."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        centers = (np.arange(_QUARTER * WALK_CELLS_PER_TILE) + 0.5) / WALK_CELLS_PER_TILE
        self._x, self._y = np.meshgrid(centers, centers, indexing="ij")

    def box(self, left: int, top: int, right: int, bottom: int) -> Grid:
        inside: Grid = (self._x > left) & (self._x < right) & (self._y > top) & (self._y < bottom)
        return inside

    def blob(self, left: int, top: int, right: int, bottom: int) -> Grid:
        """A box with round corners and an uneven edge, which stays within its bounds."""
        u = (2 * self._x - left - right) / (right - left)
        v = (2 * self._y - top - bottom) / (bottom - top)
        angle = np.arctan2(v, u)
        ripple = sum(np.sin(n * angle + self._rng.uniform(0, 2 * np.pi)) + 1 for n in (3, 5, 9))
        inside: Grid = u**4 + v**4 < (1 - 0.02 * ripple) ** 4
        return inside

    def clearing(self, base: _Base) -> Grid:
        (x, y), (left, top, right, bottom) = base.tile, _CLEARING
        return self.box(x + left, y + top, x + right, y + bottom)


def _mirrored(quarter: NDArray[_Scalar]) -> NDArray[_Scalar]:
    return np.pad(quarter, [(0, side) for side in quarter.shape], "symmetric")


def _whole_tiles(cells: Grid) -> Grid:
    shape = (_QUARTER, WALK_CELLS_PER_TILE) * 2
    return np.asarray(cells.reshape(shape).all(axis=(1, 3)))


def _placed(base: _Base, east: bool, south: bool) -> Tile:
    x, y = base.tile
    return (
        SIZE - _DEPOT.tile_width - x if east else x,
        SIZE - _DEPOT.tile_height - y if south else y,
    )


def _resources(base: _Base, east: bool, south: bool) -> Iterator[Resource]:
    x, y = _placed(base, east, south)
    layout = [(UnitType.MINERAL_FIELD, offset, _MINERALS) for offset in _PATCHES[: base.patches]]
    if base.gas:
        layout.append((UnitType.VESPENE_GEYSER, _GEYSER, _GAS))
    for kind, (dx, dy), amount in layout:
        spec = UNITS[kind]
        tile = x + (_DEPOT.tile_width - spec.tile_width - dx if east else dx), y + dy
        yield Resource(kind, center_of(tile, spec.tile_width, spec.tile_height), amount)


def generate_map(seed: int) -> Map:
    rng = random.Random(seed)
    pen = _Pen(rng)
    main = _Base((8, rng.randint(7, 9)), patches=9, gas=True)
    natural = _Base((rng.randint(11, 14), 37), patches=7, gas=True)
    third = _Base((rng.randint(45, 47), rng.randint(7, 9)), patches=8, gas=True)
    fourth = _Base((rng.randint(20, 24), 55), patches=6, gas=False)
    bases = (main, natural, third, fourth)

    ramp_x, choke_y, gate_x = rng.randint(20, 23), rng.randint(36, 39), rng.randint(49, 52)
    plateau = pen.blob(-6, -6, 34, 28) | pen.clearing(main)
    ramp = pen.box(ramp_x, 21, ramp_x + 3, 35) & ~plateau
    hollow = pen.blob(1, 30, 31, 47) | pen.clearing(natural)
    choke = pen.box(24, choke_y, 44, choke_y + rng.randint(5, 6))
    pocket = pen.blob(37, -2, 62, 21) | pen.clearing(third)
    gate = pen.box(gate_x, 14, gate_x + 5, 34)
    middle = pen.blob(35, 25, 93, 103) | pen.blob(9, 49, 60, 79) | pen.clearing(fourth)
    rock_x, rock_y = rng.randint(48, 52), rng.randint(46, 50)
    rock = pen.blob(rock_x, rock_y, rock_x + 6, rock_y + 5)

    level = (plateau | hollow | choke | pocket | gate | middle) & ~rock
    slope = ramp & ~hollow
    corners = list(product((False, True), repeat=2))
    return Map(
        name=f"Practice {seed}",
        walkable=_mirrored(level | slope),
        buildable=_mirrored(_whole_tiles(level)),
        ground_height=_mirrored(_HIGH_GROUND * (~_whole_tiles(~plateau)).astype(np.int32)),
        starts=[_placed(main, *corner) for corner in corners],
        resources=[
            resource
            for base, corner in product(bases, corners)
            for resource in _resources(base, *corner)
        ],
    )
