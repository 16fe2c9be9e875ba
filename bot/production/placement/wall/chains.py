"""Rows of buildings from one bank of the entrance to the other, with one gap in each.

Units and buildings collide as upright boxes. So a zealot cannot pass between two boxes that are
less than its width apart across and less than its height apart down, and no flood fill is needed.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.bwapi.game import Grid
from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.production.placement.wall.yard import MAX_RANGE, Cells, Yard, footprint
from bot.production.placement.zoning import Footprint
from bot.rules.geometry import TILE, WALK_CELL, Point, towards
from bot.world.terrain.bases import fits

STOCK = {UnitType.HATCHERY: 1, UnitType.EVOLUTION_CHAMBER: 2, UnitType.HYDRALISK_DEN: 1}
MIN_GAP = 40  # between footprints, which are larger than the buildings: room for an ultralisk
MAX_GAP = 104  # three zerglings leave no room for a zealot
IDEAL_RANGE = 7 * TILE  # from the natural's hatchery: leaves room for sunkens between
LONGEST_STEP = 5.5 * TILE  # the most that a building and the crack beside it can span
KEPT = 3  # rows that end on the same building and have used the same stock

# Costs, beside 1 for each pixel by which a building misses the ideal range.
BUILDING_COST = 200
REPEAT_COST = 250  # a second evolution chamber comes late
BARE_GROUND_COST = 80  # it has to wait for another building's creep
GAP_WEIGHT = 1.5

Boxes = NDArray[np.int16]  # left, top, right, bottom; the last two are just outside
Numbers = NDArray[np.intp]
_ZEALOT = UNITS[UnitType.ZEALOT]
_NO_GAP = -1


class Chain(NamedTuple):
    buildings: list[Footprint]
    gap: tuple[Point, Point]
    cost: float


class _Links(NamedTuple):
    """How each of some boxes stands to each of some others."""

    apart: NDArray[np.float32]
    tight: Grid
    roomy: Grid
    overlap: Grid


def chains(yard: Yard, banks: tuple[Cells, Cells]) -> Iterator[Chain]:
    """The cheapest first."""
    sites, prices = _sites(yard)
    if not sites:
        return
    boxes = np.array([_box(site) for site in sites], np.int16)
    plots = np.array([(*s.tile, s.tile[0] + s.width, s.tile[1] + s.height) for s in sites]) * TILE
    plots = plots.astype(np.int16)
    cliffs = [(np.hstack([bank, bank + 1]) * WALK_CELL).astype(np.int16) for bank in banks]
    ends = [_links(boxes, plots, cliff, cliff) for cliff in cliffs]
    kinds = np.array([list(STOCK).index(UnitType(site.kind)) for site in sites])
    rows = _search(kinds, prices, _links(boxes, plots, boxes, plots), *map(_to_nearest, ends))
    for cost, row, gap_at in rows:
        first = cliffs[0][ends[0].apart[row[0]].argmin()]
        last = cliffs[1][ends[1].apart[row[-1]].argmin()]
        line = [first, *boxes[row], last]
        yield Chain([sites[i] for i in row], _between(line[gap_at], line[gap_at + 1]), cost)


def _sites(yard: Yard) -> tuple[list[Footprint], NDArray[np.float64]]:
    home = yard.hatchery.center
    facing = np.subtract(towards(home, yard.front, 1), home)
    creep = yard.creep(yard.hatchery)
    sites, prices = [], []
    for kind in STOCK:
        spec = UNITS[kind]
        size = spec.tile_width, spec.tile_height
        if spec.needs_creep:
            legal, bare = fits(yard.free & yard.fertile, *size), ~fits(creep, *size)
        else:
            legal, bare = fits(yard.free, *size) & ~yard.no_hatchery, np.zeros_like(creep)
        offsets = (np.argwhere(legal) + np.divide(size, 2)) * TILE - home
        ranges = np.hypot(*offsets.T)
        ahead = (ranges <= MAX_RANGE) & (offsets @ facing > 0)
        sites += [footprint(kind, (x, y)) for x, y in np.argwhere(legal)[ahead].tolist()]
        price = BUILDING_COST + abs(ranges - IDEAL_RANGE) + BARE_GROUND_COST * bare[legal]
        prices.append(price[ahead])
    return sites, np.concatenate(prices)


def _box(site: Footprint) -> tuple[float, ...]:
    (x, y), spec = site.center, UNITS[site.kind]
    return x - spec.left, y - spec.up, x + spec.right + 1, y + spec.down + 1


def _clearances(these: Boxes, those: Boxes) -> list[Boxes]:
    """Free pixels across and down between each pair of boxes: negative where they overlap."""
    return [
        np.maximum(these[:, i, None] - those[:, i + 2], those[:, i] - these[:, i + 2, None])
        for i in (0, 1)
    ]


def _links(boxes: Boxes, plots: Boxes, other_boxes: Boxes, other_plots: Boxes) -> _Links:
    dx, dy = _clearances(boxes, other_boxes)
    apart = np.sqrt(
        np.maximum(dx, 0, dtype=np.float32) ** 2 + np.maximum(dy, 0, dtype=np.float32) ** 2
    )
    tight = (dx <= _ZEALOT.left + _ZEALOT.right) & (dy <= _ZEALOT.up + _ZEALOT.down)
    room = np.maximum(*_clearances(plots, other_plots))
    return _Links(apart, tight, room >= MIN_GAP, room < 0)


def _to_nearest(links: _Links) -> _Links:
    """From each cell of a bank to the bank as a whole."""
    return _Links(
        links.apart.min(axis=1),
        np.asarray(links.tight.any(axis=1)),
        np.asarray(links.roomy.all(axis=1)),
        np.asarray(links.overlap.any(axis=1)),
    )


def _is_gap(links: _Links) -> Grid:
    return links.roomy & (links.apart <= MAX_GAP)


def _search(
    kinds: Numbers, prices: NDArray[np.float64], links: _Links, near: _Links, far: _Links
) -> list[tuple[float, list[int], int]]:
    """Grow rows from the near bank, a building at a time. Each has a cost, and its gap's index."""
    stock = np.array(list(STOCK.values()))
    onward = (far.apart < far.apart[:, None]) & ~links.overlap
    joins, gaps = links.tight & onward, _is_gap(links) & onward
    first = np.flatnonzero(near.tight | _is_gap(near))
    rows, gap_at = first[:, None], np.where(near.tight[first], _NO_GAP, 0)
    costs = prices[first] + GAP_WEIGHT * near.apart[first] * (gap_at == 0)
    finished: list[tuple[float, list[int], int]] = []
    for length in range(1, stock.sum() + 1):
        last, shut = rows[:, -1], gap_at == _NO_GAP
        done = np.where(shut, _is_gap(far)[last], far.tight[last])
        finished += zip(
            (costs + GAP_WEIGHT * far.apart[last] * shut)[done].tolist(),
            rows[done].tolist(),
            np.where(shut, length, gap_at)[done].tolist(),
            strict=True,
        )
        used = (kinds[rows][:, :, None] == np.arange(len(stock))).sum(axis=1)
        span = (stock.sum() - length - 1) * LONGEST_STEP + TILE
        fitting = joins[last] & (far.apart <= span + MAX_GAP * shut[:, None])
        fitting |= gaps[last] & shut[:, None] & (far.apart <= span)
        fitting &= (used < stock)[:, kinds] & ~done[:, None]
        for earlier in rows.T[:-1]:
            fitting &= ~links.overlap[earlier]
        row, added = np.nonzero(fitting)
        opens = gaps[last[row], added]
        costs = costs[row] + prices[added] + REPEAT_COST * used[row, kinds[added]]
        costs += GAP_WEIGHT * links.apart[last[row], added] * opens
        gap_at = np.where(opens, length, gap_at[row])
        state = np.ravel_multi_index(
            (added, gap_at + 1, *used[row].T), (len(kinds), length + 2, *(stock + 1))
        )
        order = np.lexsort((costs, state))
        ranked = state[order]
        kept = order[np.arange(len(order)) - np.searchsorted(ranked, ranked) < KEPT]
        rows, gap_at, costs = np.c_[rows[row[kept]], added[kept]], gap_at[kept], costs[kept]
    return sorted(finished)


def _between(a: Boxes, b: Boxes) -> tuple[Point, Point]:
    """The shortest line from one box to another."""

    def along(axis: int) -> tuple[float, float]:
        low, high = int(max(a[axis], b[axis])), int(min(a[axis + 2], b[axis + 2]))
        if low <= high:
            return (low + high) / 2, (low + high) / 2
        return (high, low) if a[axis] < b[axis] else (low, high)

    (ax, bx), (ay, by) = along(0), along(1)
    return (ax, ay), (bx, by)
