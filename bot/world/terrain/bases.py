"""Where the hatcheries go."""

from collections.abc import Sequence
from math import dist

import numpy as np
from numpy.typing import NDArray

from bot.bwapi.game import Game, Grid
from bot.rules.geometry import TILE, Tile, center_of, centroid, towards
from bot.world.terrain.ground import Ground
from bot.world.terrain.model import Base, Resource
from bot.world.terrain.neutrals import Neutral, Window

HATCHERY_TILES = (4, 3)
SMALL_MINERAL = 64  # a patch with no more than this is there to block something
REACH = 8 * TILE  # the widest gap between a hatchery and a resource that it mines
GEYSER_WEIGHT = 3  # its pull on the site, in patches: it has three drones
MIN_WEIGHT = 4  # less than this is not worth a hatchery


def fits(free: Grid, width: int, height: int) -> Grid:
    """The top-left tiles at which a footprint lies wholly on free tiles."""
    columns, rows = free.shape
    across, result = free.copy(), np.zeros_like(free)
    for dx in range(1, width):
        across[:-dx] &= free[dx:]
    result[: columns - width + 1] = across[: columns - width + 1]
    for dy in range(1, height):
        result[:, :-dy] &= across[:, dy:]
    result[:, rows - height + 1 :] = False
    return result


def depot_ban(neutral: Neutral) -> Window:
    """The top-left tiles that a neutral rules out for a hatchery, by BWAPI's `canBuildHere`."""
    x, y = neutral.tile
    if neutral.is_geyser:
        return np.s_[max(0, x - 6) : x + 7, max(0, y - 5) : y + 5]
    if neutral.spec.mineral:
        return np.s_[max(0, x - 6) : x + 5, max(0, y - 5) : y + 4]
    xs, ys = neutral.tiles()
    return np.s_[max(0, xs.start - 3) : xs.stop, max(0, ys.start - 2) : ys.stop]


def find_bases(game: Game, ground: Ground, neutrals: Sequence[Neutral]) -> list[Base]:
    """The starts in the game's order, then the best remaining site, again and again."""
    free = [n for n in neutrals if n.is_geyser or (n.spec.mineral and n.amount > SMALL_MINERAL)]
    legal = fits(game.buildable, *HATCHERY_TILES)
    for resource in free:
        legal[depot_ban(resource)] = False
    pull = np.zeros(legal.shape)
    pulls = {resource.id: _pull(resource, legal.shape) for resource in free}
    for window, strength in pulls.values():
        pull[window] += strength
    bases = []

    def settle(tile: Tile, resources: list[Neutral], is_start: bool) -> None:
        bases.append(_base(tile, resources, is_start, neutrals))
        legal[max(0, tile[0] - 3) : tile[0] + 4, max(0, tile[1] - 2) : tile[1] + 3] = False
        for resource in resources:
            free.remove(resource)
            window, strength = pulls[resource.id]
            pull[window] -= strength

    for tile in game.start_tiles:
        settle(tile, _mined_from(tile, free, ground), is_start=True)
    while (scores := pull * legal).max() >= MIN_WEIGHT * REACH / 3:
        tile = divmod(int(scores.argmax()), game.height)
        resources = _mined_from(tile, free, ground)
        if sum({r.tile: _weight(r) for r in resources}.values()) >= MIN_WEIGHT:
            settle(tile, resources, is_start=False)
        else:
            legal[tile] = False
    return bases


def _weight(resource: Neutral) -> int:
    return GEYSER_WEIGHT if resource.is_geyser else 1


def _gaps(resource: Neutral, xs: NDArray[np.int_], ys: NDArray[np.int_]) -> NDArray[np.float64]:
    """Pixels between a resource and a hatchery's footprint at each of these top-left tiles."""
    (x, y), spec, (width, height) = resource.center, resource.spec, HATCHERY_TILES
    dx = abs((xs + width / 2) * TILE - x) - (width + spec.tile_width) * TILE / 2
    dy = abs((ys + height / 2) * TILE - y) - (height + spec.tile_height) * TILE / 2
    gaps: NDArray[np.float64] = np.hypot(np.maximum(dx, 0), np.maximum(dy, 0))
    return gaps


def _pull(resource: Neutral, shape: tuple[int, ...]) -> tuple[Window, NDArray[np.float64]]:
    (x, y), span = resource.tile, REACH // TILE + 4
    xs = np.arange(max(0, x - span), min(shape[0], x + span))
    ys = np.arange(max(0, y - span), min(shape[1], y + span))
    strength = np.maximum(REACH - _gaps(resource, xs[:, None], ys), 0) * _weight(resource)
    return np.s_[xs[0] : xs[-1] + 1, ys[0] : ys[-1] + 1], strength


def _mined_from(tile: Tile, resources: Sequence[Neutral], ground: Ground) -> list[Neutral]:
    center = center_of(tile, *HATCHERY_TILES)
    return [
        resource
        for resource in resources
        if dist(center, resource.center) < 2 * REACH
        and _gaps(resource, np.array(tile[0]), np.array(tile[1])) < REACH
        # A resource may itself overhang a cliff.
        and dist(ground.last_clear_point(center, resource.center), resource.center) <= 2 * TILE
    ]


def _base(
    tile: Tile, resources: Sequence[Neutral], is_start: bool, neutrals: Sequence[Neutral]
) -> Base:
    center = center_of(tile, *HATCHERY_TILES)
    minerals: list[Resource] = []
    geysers: list[Resource] = []
    for n in sorted(resources, key=lambda resource: dist(resource.center, center)):
        (geysers if n.is_geyser else minerals).append(Resource(n.id, n.tile, n.center, n.amount))
    patches = centroid([resource.center for resource in minerals or geysers] or [center])
    line = towards(center, patches, 0.65 * dist(center, patches))
    blockers = tuple(n.id for n in neutrals if n not in resources and _within(tile, depot_ban(n)))
    return Base(tile, center, tuple(minerals), tuple(geysers), line, is_start, blockers)


def _within(tile: Tile, window: Window) -> bool:
    return all(span.start <= at < span.stop for at, span in zip(tile, window, strict=True))
