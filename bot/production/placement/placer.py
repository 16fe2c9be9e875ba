"""Choosing a site: the cheapest legal one, by the measure of the building's purpose."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from math import dist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.bwapi.game import Game, Grid
from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS, UnitSpec
from bot.production.placement.passages import Passages
from bot.production.placement.zoning import LARVA_ROWS, Zoning, larva_spot, rectangle
from bot.rules.geometry import TILE, Point, Tile, center_of, centroid, tile_of, towards
from bot.world.terrain import Base, Terrain
from bot.world.terrain.bases import fits
from bot.world.terrain.neutrals import Window

PLOT_RADIUS = 20  # tiles searched around a hatchery
YARD = 8 * TILE  # this near, ground in sight of the hatchery is the base's whatever its area
FRONT_OFFSET = 4 * TILE  # from the hatchery's centre to the middle of a line of colonies
COLONY_REACH = 8 * TILE  # its range of 7 tiles, from its centre rather than its edge
MAX_SETBACK = 2 * TILE  # a colony farther behind the hatchery does not guard the front

# Weights in a site's cost, beside 1 for each pixel from the ideal spot.
DEPTH_WEIGHT = 0.6  # for colonies ahead of their line or behind it, which fight alone
PACKING_WEIGHT = 0.3  # for distance from the colonies that are there
EXPOSURE_WEIGHT = 0.6  # for standing towards the entrance

_COLONIES = (UnitType.CREEP_COLONY, UnitType.SUNKEN_COLONY, UnitType.SPORE_COLONY)

Pixels = NDArray[np.float64]


class Style(Enum):
    TECH = auto()  # near the hatchery, away from the entrance
    MACRO = auto()  # one more hatchery, near the minerals
    FRONT = auto()  # a colony between the hatchery and the entrance or threat
    MINERAL_LINE = auto()  # a colony that covers the drones
    WALL = auto()  # a slot of the natural's wall
    CHOKE = auto()  # as near the entrance as creep allows
    SPORE = auto()  # a colony that covers the drones and the overlords over them


class Footprint(NamedTuple):
    """A building that stands or is planned, or a site that was refused."""

    tile: Tile
    width: int
    height: int
    kind: int


@dataclass(frozen=True, slots=True)
class _Plot:
    """The piece of the map around one base."""

    window: Window
    own: Grid

    @property
    def origin(self) -> Tile:
        return self.window[0].start, self.window[1].start


class Placer:
    """Finds sites. It remembers none: the caller lists what is taken."""

    def __init__(self, terrain: Terrain, game: Game) -> None:
        self._terrain, self._game = terrain, game
        self._zoning = Zoning(terrain, game.buildable)
        self._plots = {base: _survey(terrain, base) for base in terrain.bases}
        # Tech comes first in a game, and would take the one good spot for a spore.
        self._spore_spots: Grid = np.zeros_like(game.buildable)
        colony = replace(UNITS[UnitType.CREEP_COLONY], needs_creep=False)
        for base in terrain.bases:
            if tile := self._best_site(colony, base, Style.MINERAL_LINE, (), None):
                spot = rectangle(tile, colony.tile_width, colony.tile_height)
                self._spore_spots[spot] = True

    def site(
        self,
        kind: UnitType,
        base: Base,
        style: Style,
        taken: Sequence[Footprint],
        threat: Point | None = None,
    ) -> Tile | None:
        """The top-left tile for a building, or None if the base has no room or no creep for it."""
        if UNITS[kind].refinery:
            used = {footprint.tile for footprint in taken}
            return next((geyser.tile for geyser in base.geysers if geyser.tile not in used), None)
        if style is Style.WALL:
            return None
        return self._best_site(UNITS[kind], base, style, taken, threat)

    def gap(self, base: Base) -> Point | None:
        """The middle of the gap in the base's wall, or None if it has no wall."""
        return None

    def _best_site(
        self,
        spec: UnitSpec,
        base: Base,
        style: Style,
        taken: Sequence[Footprint],
        threat: Point | None,
    ) -> Tile | None:
        plot = self._plots[base]
        (left, top), size = plot.origin, (spec.tile_width, spec.tile_height)
        legal, passages = self._legal_sites(spec, plot, taken)
        xs, ys = np.nonzero(legal)
        centers = np.stack([xs + left + size[0] / 2, ys + top + size[1] / 2], axis=1) * TILE
        costs = _costs(centers, style, base, self._front(base, threat), taken)
        for best in np.argsort(costs, kind="stable")[: np.isfinite(costs).sum()].tolist():
            x, y = xs.item(best), ys.item(best)
            tile = x + left, y + top
            reachable = self._belongs(base, center_of(tile, *size))
            # Every other site was chosen as though the spore's were already built on.
            allowed_for = self._spore_spots[rectangle(tile, *size)].all()
            if reachable and (allowed_for or not passages.would_cut((x, y), spec)):
                return tile
        return None

    def _legal_sites(
        self, spec: UnitSpec, plot: _Plot, taken: Sequence[Footprint]
    ) -> tuple[Grid, Passages]:
        zoning, window = self._zoning, plot.window
        open_tiles, larva_spots = zoning.open.copy(), zoning.larva_spots.copy()
        for tile, width, height, kind in taken:
            open_tiles[rectangle(tile, width, height)] = False
            if UNITS[kind].depot:
                larva_spots[larva_spot(tile)] = True
        open_tiles, larva_spots = open_tiles[window], larva_spots[window]
        unclaimed = open_tiles & ~self._spore_spots[window]
        passages = Passages(unclaimed, larva_spots | zoning.landings[window])
        free = open_tiles & plot.own & self._game.buildable[window]
        free &= ~(zoning.reserved[window] | larva_spots)
        if spec.id not in _COLONIES:
            free &= unclaimed & ~zoning.roads[window]
        if spec.needs_creep:
            free &= self._game.creep[window]
        legal = fits(free, spec.tile_width, spec.tile_height)
        if spec.depot:
            larva_room = fits(unclaimed, spec.tile_width, LARVA_ROWS) & passages.main_space()
            legal &= ~zoning.no_hatchery[window]
            legal &= np.pad(larva_room[:, spec.tile_height :], ((0, 0), (0, spec.tile_height)))
        return legal, passages

    def _belongs(self, base: Base, point: Point) -> bool:
        # Creep spreads over cliffs, where the builder cannot follow.
        terrain = self._terrain
        return terrain.connected(point, base.center) and (
            terrain.in_area(base, point) or terrain.clear_line(base.center, point)
        )

    def _front(self, base: Base, threat: Point | None) -> Point:
        """A threat that has to walk round to the base will come by the entrance."""
        terrain = self._terrain
        if threat and (self._belongs(base, threat) or not terrain.connected(threat, base.center)):
            return threat
        return self._zoning.fronts[base]


def _survey(terrain: Terrain, base: Base) -> _Plot:
    x, y = tile_of(base.center)
    window = rectangle((x - PLOT_RADIUS, y - PLOT_RADIUS), 2 * PLOT_RADIUS, 2 * PLOT_RADIUS)
    xs, ys = np.ogrid[: terrain.width, : terrain.height]
    own = terrain.area_tiles(base) | (np.hypot(xs + 0.5 - x, ys + 0.5 - y) * TILE <= YARD)
    return _Plot(window, own[window].copy())


def _costs(
    centers: Pixels, style: Style, base: Base, front: Point, taken: Sequence[Footprint]
) -> Pixels:
    """How bad each site is for the purpose: infinite where it would not serve at all."""

    def away_from(point: Point) -> Pixels:
        distances: Pixels = np.hypot(*(centers - point).T)
        return distances

    facing = np.subtract(towards(base.center, front, 1), base.center)
    ahead: Pixels = (centers - base.center) @ facing
    nearness = (2 * away_from(base.center) + away_from(base.mineral_line)) / 3
    match style:
        case Style.TECH:
            return nearness + EXPOSURE_WEIGHT * np.maximum(ahead, ahead / 2)
        case Style.MACRO:
            return nearness + EXPOSURE_WEIGHT * np.maximum(ahead, 0) / 2
        case Style.MINERAL_LINE | Style.SPORE:
            drones, hatchery = away_from(base.mineral_line), away_from(base.center)
            covers = np.maximum(drones, hatchery) <= COLONY_REACH
            return np.where(covers, drones + hatchery / 2, np.inf)
        case Style.FRONT | Style.CHOKE | Style.WALL:
            post = towards(base.center, front, FRONT_OFFSET)
            colonies = [center_of(*other[:3]) for other in taken if other.kind in _COLONIES]
            pack = centroid([c for c in colonies if dist(c, post) <= FRONT_OFFSET] or [post])
            depth = abs(ahead - FRONT_OFFSET)
            cost = away_from(post) + DEPTH_WEIGHT * depth + PACKING_WEIGHT * away_from(pack)
            covers = (away_from(base.center) <= COLONY_REACH) & (ahead >= -MAX_SETBACK)
            return np.where(covers, cost, np.inf)
