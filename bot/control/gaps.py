"""Finding a gap for each unit that is jammed in a crowd."""

from collections.abc import Mapping, Sequence
from math import cos, dist, tau

import numpy as np
from numpy.typing import NDArray

from bot.rules.geometry import TILE, WALK_CELL, Point, bearing
from bot.world.unit import Unit, nearest, within
from bot.world.world import World

Floats = NDArray[np.float32]

PROBE = 4  # pixels between the places tested along a way
STEP = 24  # the longest; a longer one is more often cut across by another unit
NEIGHBOURS = 12
SHORTEST_SLIP, SLIP_RADIUS = 3 * TILE, 8 * TILE
RETRY_TURN = 0.9  # radians from a way that has failed; this much also frees a frozen unit
# What a way is worth, in pixels gained straight ahead.
ANY_WAY = 0.3  # for each pixel, whatever its direction
KEEP_RIGHT = 0.3  # for each pixel to the right, so that crowds which meet pass one another
ELBOW_ROOM, ELBOW_RADIUS = 60, 28  # lost for each neighbour near its end

# Units are upright boxes, so the four ways along the axes are often the only open ones.
_HEADINGS = np.arange(16, dtype=np.float32) * np.float32(tau / 16)
_WAYS = np.stack([np.cos(_HEADINGS), np.sin(_HEADINGS)], axis=1).round(3)
_PROBES = _WAYS[:, None] * np.arange(PROBE, STEP + 1, PROBE, dtype=np.float32)[:, None]


def ways_out(
    world: World, jammed: Sequence[Unit], tried: Mapping[Unit, Point]
) -> list[Point | None]:
    """For each, a short step into free ground: onwards if it can be, and away from the crush."""
    everyone = (*world.units.own.values(), *world.units.visible_enemies)
    ours, all_of = _boxes(jammed), _boxes([u for u in everyone if not (u.flying or u.burrowed)])
    here = ours[:, None, 0]
    # Where the middle of each may not go, for each of the others.
    low = all_of[:, 0] - all_of[:, 1] - ours[:, None, 2] - 1
    high = all_of[:, 0] + all_of[:, 2] + ours[:, None, 1] + 1
    apart = np.maximum(low - here, here - high).max(axis=2)
    apart[apart < 0] = np.inf  # itself, and a drone that is walking through it
    near = np.arange(len(jammed))[:, None], apart.argsort(axis=1)[:, :NEIGHBOURS]
    real = np.isfinite(apart[near])

    probes = here[:, None] + _PROBES
    spots = probes[:, :, :, None]
    inside = (low[near][:, None, None] < spots) & (spots < high[near][:, None, None])
    shut = (inside[..., 0] & inside[..., 1] & real[:, None, None]).any(axis=3)
    shut |= _walled(world, ours, probes)
    lengths = PROBE * (~shut).cumprod(axis=2).sum(axis=2)
    for row, unit in enumerate(jammed):
        if unit in tried:
            lengths[row, np.cos(_HEADINGS - bearing(unit.pos, tried[unit])) > cos(RETRY_TURN)] = 0

    ends = here + _WAYS * lengths[..., None]
    squares = ((ends[:, :, None] - all_of[near[1], 0][:, None]) ** 2).sum(axis=3)
    crush = (np.exp(-squares / (2 * ELBOW_RADIUS**2)) * real[:, None]).sum(axis=2)
    turns = _HEADINGS - np.array([[unit.facing] for unit in jammed])
    worth = lengths * (np.cos(turns) + KEEP_RIGHT * np.sin(turns) + ANY_WAY) - ELBOW_ROOM * crush
    best = np.where(lengths > 0, worth, -np.inf).argmax(axis=1)
    return [
        (ends.item(row, way, 0), ends.item(row, way, 1)) if lengths[row, way] else None
        for row, way in enumerate(best.tolist())
    ]


def patch_to_slip_to(world: World, drone: Unit, goal: Point) -> Unit | None:
    """For a drone in a mineral line: one far enough to draw it out, and most nearly on its way."""
    near = within(world.units.neutral.values(), drone.pos, SLIP_RADIUS)
    patches = [unit for unit in near if unit.spec.mineral and unit.visible]
    return nearest((p for p in patches if dist(p.pos, drone.pos) > SHORTEST_SLIP), goal)


def _boxes(units: Sequence[Unit]) -> Floats:
    """For each: its middle, its reach to the left and up, and its reach to the right and down."""
    rows = [(*u.pos, u.spec.left, u.spec.up, u.spec.right, u.spec.down) for u in units]
    return np.array(rows, np.float32).reshape(-1, 3, 2)


def _walled(world: World, boxes: Floats, probes: Floats) -> NDArray[np.bool_]:
    """Whether each unit would touch a cliff at each of its probes, or be in a mineral patch."""
    walkable, occupied = world.terrain.walkable, world.game.occupied
    here, before, after = (boxes[:, None, None, part] for part in range(3))
    corners = np.stack([probes - before, probes + after]) // WALK_CELL
    cells = corners.clip(0, np.array(walkable.shape) - 1).astype(np.intp)
    walled = np.asarray(~walkable[cells[:, None, ..., 0], cells[..., 1]].all(axis=(0, 1)))
    walled |= (cells != corners).any(axis=(0, -1))  # off the map

    def built_on(points: Floats) -> NDArray[np.bool_]:
        tiles = (points // TILE).clip(0, np.array(occupied.shape) - 1).astype(np.intp)
        return occupied[tiles[..., 0], tiles[..., 1]]

    # A building is smaller than its tiles, so a unit may be standing on them already.
    return walled | (built_on(probes) & ~built_on(here))
