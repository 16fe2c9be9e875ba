"""Open areas and the chokes between them: a watershed of the distance to the nearest wall."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import dist
from typing import NamedTuple

import cc3d
import numpy as np
from numpy.typing import NDArray

from bot.bwapi.game import Grid
from bot.rules.geometry import TILE, WALK_CELL, Point, centroid
from bot.world.terrain.ground import clearance_of, region_sizes
from bot.world.terrain.model import Base, Choke

CELL = 2 * WALK_CELL  # the coarsest grid on which no cliff is thin enough to vanish
MAX_DOODAD_CELLS = 160  # walk cells: a tree or a rock, which makes no choke
MIN_CLEARANCE = 2 * WALK_CELL
MIN_AREA_CLEARANCE = 88  # anything narrower is a corridor or a nook of some other area
MAX_CHOKE_RATIO = 0.85  # a choke's width, as a share of the narrower of its two areas
OPEN_CHOKE_RATIO = 0.97  # the same for an expansion that would otherwise sprawl
EXPANSION_RADIUS = 16 * TILE
HATCHERY_RADIUS = 3 * TILE  # no border runs this near to a hatchery's centre

Labels = NDArray[np.intp]
Heights = NDArray[np.float32]


class Border(NamedTuple):
    choke: Choke
    areas: frozenset[int]


@dataclass(frozen=True, slots=True)
class Areas:
    labels: Labels  # for each cell, its area's number or 0
    borders: list[Border]

    def at(self, point: Point) -> int:
        x, y = _cell(point)
        width, height = self.labels.shape
        return self.labels.item(x, y) if 0 <= x < width and 0 <= y < height else 0


class _Contacts(NamedTuple):
    """Neighbouring cells with different labels, as flat indices, the roomiest pair first."""

    first: Labels
    second: Labels
    clearance: Heights


def find_areas(walkable: Grid, bases: Sequence[Base]) -> Areas:
    open_ground = _without_doodads(walkable)
    fine = clearance_of(open_ground)
    clearance = np.maximum.reduce([fine[x::2, y::2] for x in (0, 1) for y in (0, 1)])
    clearance[clearance < MIN_CLEARANCE] = 0
    basins = _basins(clearance)
    settled = {basins.item(_cell(base.center)): base for base in bases}
    labels = _merge(basins, clearance, settled, set())
    sprawling = {base for base in bases if not base.is_start and _sprawls(base, labels, clearance)}
    labels = _merge(basins, clearance, settled, sprawling)
    borders = _borders(labels, clearance, open_ground)
    return Areas(_spread(labels), borders)


def _cell(point: Point) -> tuple[int, int]:
    return int(point[0] // CELL), int(point[1] // CELL)


def _sprawls(base: Base, labels: Labels, clearance: Heights) -> bool:
    """Whether its area takes in open ground far from the hatchery."""
    home = _cell(base.center)
    cells = np.argwhere((labels == labels[home]) & (clearance >= MIN_AREA_CLEARANCE))
    return bool((np.hypot(*(cells - home).T) * CELL > EXPANSION_RADIUS).any())


def _without_doodads(walkable: Grid) -> Grid:
    walls = cc3d.connected_components(np.pad(~walkable, 1, constant_values=True), connectivity=8)
    small = region_sizes(walls) <= MAX_DOODAD_CELLS
    filled: Grid = walkable | small[walls[1:-1, 1:-1]]
    return filled


def _basins(clearance: Heights) -> Labels:
    """For each cell, one more than the flat index of the peak that it climbs to; 0 in a wall."""
    width, height = clearance.shape
    padded = np.pad(clearance, 1)
    best, offset = clearance.copy(), np.zeros(clearance.shape, np.intp)
    for dx, dy in ((-1, 0), (0, -1), (1, 0), (0, 1)):
        neighbour = padded[1 + dx : 1 + dx + width, 1 + dy : 1 + dy + height]
        offset[neighbour > best] = dx * height + dy
        np.maximum(best, neighbour, out=best)
    peak = np.arange(clearance.size) + offset.ravel()
    for _ in range((width + height).bit_length()):
        peak = peak[peak]
    return np.where(clearance > 0, peak.reshape(width, height) + 1, 0)


def _contacts(labels: Labels, clearance: Heights) -> _Contacts:
    flat, heights = labels.ravel(), clearance.ravel()
    index = np.arange(labels.size).reshape(labels.shape)
    firsts, seconds = [], []
    for here, there in ((np.s_[:-1, :], np.s_[1:, :]), (np.s_[:, :-1], np.s_[:, 1:])):
        touching = (labels[here] != labels[there]) & (labels[here] > 0) & (labels[there] > 0)
        firsts.append(index[here][touching])
        seconds.append(index[there][touching])
    first, second = np.concatenate(firsts), np.concatenate(seconds)
    swap = flat[first] > flat[second]
    first, second = np.where(swap, second, first), np.where(swap, first, second)
    level = np.minimum(heights[first], heights[second])
    order = np.argsort(-level, kind="stable")
    return _Contacts(first[order], second[order], level[order])


def _first_of_each(*keys: NDArray[np.integer]) -> Labels:
    """The index at which each combination of keys first occurs, in order."""
    combined = np.zeros(len(keys[0]), np.int64)
    for key in keys:
        combined = combined * (int(key.max(initial=0)) + 1) + key
    return np.sort(np.unique(combined, return_index=True)[1])


def _merge(
    basins: Labels, clearance: Heights, bases: dict[int, Base], sprawling: set[Base]
) -> Labels:
    """Join basins across the widest saddles first, unless the saddle is a real narrowing."""
    contacts, flat = _contacts(basins, clearance), basins.ravel()
    firsts, seconds = flat[contacts.first], flat[contacts.second]
    saddles = _first_of_each(firsts, seconds)
    parents: dict[int, int] = {}
    settled = dict(bases)

    def root(basin: int) -> int:
        while basin in parents:
            parents[basin] = parents.get(parents[basin], parents[basin])
            basin = parents[basin]
        return basin

    def peak(basin: int) -> float:
        return clearance.item(basin - 1)

    columns = (firsts, seconds, contacts.clearance, contacts.first)
    for first, second, saddle, cell in zip(*(c[saddles].tolist() for c in columns), strict=True):
        low, high = sorted((root(first), root(second)), key=peak)
        if low == high or (low in settled and high in settled):
            continue
        base = settled.get(low) or settled.get(high)
        ratio = OPEN_CHOKE_RATIO if base in sprawling else MAX_CHOKE_RATIO
        x, y = divmod(cell, basins.shape[1])
        at_hatchery = base and dist(base.center, (x * CELL, y * CELL)) < HATCHERY_RADIUS
        if at_hatchery or peak(low) < MIN_AREA_CLEARANCE or saddle > ratio * peak(low):
            parents[low] = high
            if base:
                settled[high] = base
    roots = np.arange(basins.size + 1)
    merged = list(parents)
    roots[merged] = [root(basin) for basin in merged]
    return roots[basins]


def _borders(labels: Labels, clearance: Heights, open_ground: Grid) -> list[Border]:
    """A choke at the roomiest point of each unbroken stretch where two areas meet."""
    contacts, flat = _contacts(labels, clearance), labels.ravel()
    frontier = np.zeros(labels.size, bool)
    frontier[contacts.first] = frontier[contacts.second] = True
    stretches = cc3d.connected_components(frontier.reshape(labels.shape), connectivity=8).ravel()
    firsts, seconds = flat[contacts.first], flat[contacts.second]
    walls = np.pad(~open_ground, 1, constant_values=True)
    borders = []
    for i in _first_of_each(stretches[contacts.first], firsts, seconds).tolist():
        x, y = divmod(contacts.first.item(i), labels.shape[1])
        choke = _choke_at(2 * x + 1, 2 * y + 1, contacts.clearance.item(i), walls)
        borders.append(Border(choke, frozenset((firsts.item(i), seconds.item(i)))))
    return borders


def _choke_at(x: int, y: int, clearance: float, walls: Grid) -> Choke:
    """From the wall nearest to a walk cell to the nearest on the other side."""
    radius = int(2 * clearance / WALK_CELL) + 4
    left, top = max(0, x - radius), max(0, y - radius)
    # The one cell of padding round `walls` puts the map's edge at -1.
    cells = np.argwhere(walls[left : x + radius + 2, top : y + radius + 2])
    offsets = cells + np.array([left - x - 0.5, top - y - 0.5])
    lengths = np.hypot(*offsets.T)
    near = offsets[lengths.argmin()]
    opposite = offsets @ near < -0.5 * lengths * lengths.min()
    far = offsets[opposite][lengths[opposite].argmin()] if opposite.any() else -near
    a, b = (
        ((x + dx) * WALK_CELL, (y + dy) * WALK_CELL) for dx, dy in (near.tolist(), far.tolist())
    )
    return Choke(centroid((a, b)), (a, b), dist(a, b) - WALK_CELL)


def _spread(labels: Labels) -> Labels:
    """Give the cells along the walls, too tight to have been labelled, to the area beside them."""
    padded = np.pad(labels, 1)
    beside = [padded[:-2, 1:-1], padded[2:, 1:-1], padded[1:-1, :-2], padded[1:-1, 2:]]
    return np.where(labels > 0, labels, np.maximum.reduce(beside))
