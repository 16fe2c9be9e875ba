"""Points, tiles and the game's own measure of distance."""

from collections.abc import Sequence
from math import atan2, cos, dist, sin

from bot.bwapi.tables import UnitSpec

TILE = 32
WALK_CELL = 8

Point = tuple[float, float]
"""A position in pixels."""
Tile = tuple[int, int]


def tile_of(point: Point) -> Tile:
    return int(point[0]) // TILE, int(point[1]) // TILE


def center_of(tile: Tile, width: int = 1, height: int = 1) -> Point:
    """The middle of a footprint, given its top-left tile."""
    return tile[0] * TILE + width * TILE // 2, tile[1] * TILE + height * TILE // 2


def footprint_tile(center: Point, spec: UnitSpec) -> Tile:
    """The top-left tile of a building or resource that stands at `center`."""
    return tile_of(
        (center[0] - spec.tile_width * TILE // 2, center[1] - spec.tile_height * TILE // 2)
    )


def towards(start: Point, goal: Point, distance: float) -> Point:
    """The point `distance` from `start` on the line to `goal`; a negative distance leads away."""
    share = distance / (dist(start, goal) or 1.0)
    return start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share


def bearing(start: Point, end: Point) -> float:
    return atan2(end[1] - start[1], end[0] - start[0])


def step_on(start: Point, heading: float, distance: float) -> Point:
    return start[0] + distance * cos(heading), start[1] + distance * sin(heading)


def ahead_and_aside(start: Point, heading: float, point: Point) -> Point:
    """A point as seen along a heading. Aside is positive towards a larger bearing."""
    dx, dy = point[0] - start[0], point[1] - start[1]
    return dx * cos(heading) + dy * sin(heading), dy * cos(heading) - dx * sin(heading)


def centroid(points: Sequence[Point]) -> Point:
    xs, ys = zip(*points, strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def gap(source: UnitSpec, at: Point, target: UnitSpec, target_at: Point) -> int:
    """The distance between two bounding boxes, by the approximation that weapon ranges use."""
    dx, dy = int(target_at[0] - at[0]), int(target_at[1] - at[1])
    dx = dx - source.right - target.left if dx > 0 else -dx - source.left - target.right
    dy = dy - source.down - target.up if dy > 0 else -dy - source.up - target.down
    long, short = (dx - 1, dy - 1) if dx > dy else (dy - 1, dx - 1)
    if short <= long >> 2:
        return max(long, 0)
    part = (3 * short) >> 3
    return long - (long >> 4) - (long >> 6) + part + (part >> 5)
