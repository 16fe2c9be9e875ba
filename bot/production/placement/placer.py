"""Choosing a site: the cheapest legal one, by the measure of the building's purpose."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from bot.bwapi.game import Game, Grid
from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS, UnitSpec
from bot.production.placement.passages import Passages
from bot.production.placement.styles import Style, costs, costs_at_a_gap
from bot.production.placement.wall import Wall, plan_wall
from bot.production.placement.zoning import (
    COLONIES,
    LARVA_ROWS,
    Footprint,
    Zoning,
    larva_spot,
    rectangle,
)
from bot.rules.geometry import TILE, Point, Tile, center_of, tile_of
from bot.world.terrain import Base, Terrain
from bot.world.terrain.bases import fits
from bot.world.terrain.neutrals import Window

PLOT_RADIUS = 20  # tiles searched around a hatchery
OWN_GROUND = 8 * TILE  # this near, ground in sight of the hatchery is the base's whatever its area
OUTSIDE_COST = 100 * TILE  # a site in front of the wall is the last resort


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
        self._walls: dict[Base, Wall] = {}
        self._slots: Grid = np.zeros_like(game.buildable)  # of the wall and its sunkens
        self._gateway: Grid = np.zeros_like(game.buildable)
        # Tech comes first in a game, and would take the one good spot for a spore.
        self._spore_spots: Grid = np.zeros_like(game.buildable)
        self._main_spore: Footprint | None = None  # a sunken leaves that spot too
        for base in terrain.bases:
            if base.tile == game.me.start_tile:
                self._main_spore = self._keep_spot(base, Style.AMONG_DRONES)
            self._keep_spot(base, Style.MINERAL_LINE)
        # Planning takes too long for any frame but the first, so only our own natural has a wall.
        for start in terrain.starts:
            if start.tile == game.me.start_tile:
                self._plan_wall(start)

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
        slots = self._slots_for(kind, base, style, taken, threat)
        free = (slot.tile for slot in slots if self._is_ready(slot, taken))
        return next(free, None) or self._best_site(UNITS[kind], base, style, taken, threat)

    def wall(self, base: Base) -> Wall | None:
        """The wall that is planned for a base, however much of it stands."""
        return self._walls.get(base)

    def _keep_spot(self, base: Base, style: Style) -> Footprint | None:
        colony = replace(UNITS[UnitType.CREEP_COLONY], needs_creep=False)
        tile = self._best_site(colony, base, style, (), None)
        if tile is None:
            return None
        spot = Footprint(tile, colony.tile_width, colony.tile_height, colony.id)
        self._spore_spots[spot.tiles] = True
        return spot

    def _plan_wall(self, start: Base) -> None:
        natural = self._terrain.natural(start)
        land = self._game.buildable
        wall = plan_wall(self._terrain, self._zoning, land, self._spore_spots, start)
        if natural and wall:
            self._walls[natural], self._gateway = wall, wall.clear
            for slot in (*wall.buildings, *wall.sunkens):
                self._slots[slot.tiles] = True

    def _slots_for(
        self,
        kind: UnitType,
        base: Base,
        style: Style,
        taken: Sequence[Footprint],
        threat: Point | None,
    ) -> list[Footprint]:
        wall = self.wall(base)
        if wall and style is Style.WALL:
            kinds, den = [kind], UnitType.HYDRALISK_DEN
            # No second den is coming, and a chamber has the same footprint.
            if kind == UnitType.EVOLUTION_CHAMBER and any(other.kind == den for other in taken):
                kinds.append(den)
            return [slot for each in kinds for slot in wall.buildings if slot.kind == each]
        if wall and style is Style.FRONT and kind in COLONIES:
            return list(wall.sunkens) if self._front(base, threat) == wall.gap else []
        return []

    def _is_ready(self, slot: Footprint, taken: Sequence[Footprint]) -> bool:
        has_creep = not UNITS[slot.kind].needs_creep or self._game.creep[slot.tiles].all()
        return bool(has_creep) and not any(map(slot.overlaps, taken))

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
        reserved = self._zoning.reserved | self._gateway
        sunken_in_main = style is Style.MINERAL_LINE and base.tile == self._game.me.start_tile
        if sunken_in_main and self._main_spore:
            taken = [*taken, self._main_spore]
        if sunken_in_main or style is Style.AMONG_DRONES:
            reserved = reserved & ~self._zoning.among_drones(base, taken)
        legal, passages = self._legal_sites(spec, plot, taken, reserved)
        xs, ys = np.nonzero(legal)
        centers = np.stack([xs + left + size[0] / 2, ys + top + size[1] / 2], axis=1) * TILE
        front, entrance = self._front(base, threat), self._terrain.entrance(base)
        if style is Style.CHOKE and entrance:
            front = entrance.center
        cost = costs(centers, style, base, front, taken)
        if (wall := self.wall(base)) and style is not Style.CHOKE:
            if style is Style.FRONT and front == wall.gap:
                cost = costs_at_a_gap(centers, base, front)
            cost += OUTSIDE_COST * ~fits(wall.behind[plot.window], *size)[xs, ys]
        for best in np.argsort(cost, kind="stable")[: np.isfinite(cost).sum()].tolist():
            x, y = xs.item(best), ys.item(best)
            tile = x + left, y + top
            reachable = self._belongs(base, center_of(tile, *size))
            # Every other site was chosen as though the spore's were already built on.
            allowed_for = self._spore_spots[rectangle(tile, *size)].all()
            if reachable and (allowed_for or not passages.would_cut((x, y), spec)):
                return tile
        return None

    def _legal_sites(
        self, spec: UnitSpec, plot: _Plot, taken: Sequence[Footprint], reserved: Grid
    ) -> tuple[Grid, Passages]:
        zoning, window = self._zoning, plot.window
        # Whole tiles may not show the way through the wall's gap.
        open_tiles = (zoning.open | self._gateway) & ~self._slots
        larva_spots, reserved = zoning.larva_spots.copy(), reserved.copy()
        for tile, width, height, kind in taken:
            open_tiles[rectangle(tile, width, height)] = False
            if UNITS[kind].depot:
                larva_spots[larva_spot(tile)] = True
                # Larvae drift to the left, where they and their eggs make the game refuse a site.
                reserved[rectangle((tile[0] - 1, tile[1]), 1, height)] |= spec.id not in COLONIES
        open_tiles, larva_spots = open_tiles[window], larva_spots[window]
        unclaimed = open_tiles & ~self._spore_spots[window]
        passages = Passages(unclaimed, larva_spots | zoning.landings[window])
        free = open_tiles & plot.own & self._game.buildable[window]
        free &= ~(reserved[window] | larva_spots)
        if spec.id not in COLONIES:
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
        terrain, wall = self._terrain, self.wall(base)
        if threat:
            sheltered = wall is None or wall.behind[tile_of(terrain.clip(threat))]
            within = sheltered and self._belongs(base, threat)
            if within or not terrain.connected(threat, base.center):
                return threat
        return wall.gap if wall else self._zoning.fronts[base]


def _survey(terrain: Terrain, base: Base) -> _Plot:
    x, y = tile_of(base.center)
    window = rectangle((x - PLOT_RADIUS, y - PLOT_RADIUS), 2 * PLOT_RADIUS, 2 * PLOT_RADIUS)
    xs, ys = np.ogrid[: terrain.width, : terrain.height]
    own = terrain.area_tiles(base) | (np.hypot(xs + 0.5 - x, ys + 0.5 - y) * TILE <= OWN_GROUND)
    return _Plot(window, own[window].copy())
