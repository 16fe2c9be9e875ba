"""Choosing a wall: a row of buildings that lets an ultralisk by, with sunkens behind it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, product
from math import dist

import numpy as np

from bot.bwapi.game import WALK_CELLS_PER_TILE as CELLS
from bot.bwapi.game import Grid
from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.production.placement.wall.chains import Chain, chains
from bot.production.placement.wall.yard import (
    SIDE,
    ULTRALISK_CELLS,
    ZEALOT_CELLS,
    Cells,
    Labels,
    Yard,
    covered,
    footprint,
    in_cells,
)
from bot.production.placement.zoning import LARVA_ROWS, Footprint, Zoning
from bot.rules.geometry import TILE, WALK_CELL, Point, centroid
from bot.world.terrain import Base, Terrain
from bot.world.terrain.bases import fits
from bot.world.terrain.routes import cheapest_path

MAX_BANK_PAIRS = 3
MAX_TRIES = 120  # rows of buildings that are looked at closely
SHORTLIST = 8
SUNKENS, MIN_SUNKENS = 3, 2
SUNKEN_TRIES = 8
SUNKEN_REACH = 7 * TILE
PLUG_ROOM = 2.5 * TILE  # from the gap to a sunken's centre

# Costs, in the units of a chain's.
OPEN_RAMP_COST = 600
LARVAE_OUTSIDE_COST = 120
HATCHERY_CREEP_COST = 150  # for a building that has to wait until the wall's hatchery is finished
MISSING_SUNKEN_COST = 150
ROADBLOCK_COST = 400  # for a sunken that the army must walk round: the game finds such ways badly


@dataclass(frozen=True, slots=True)
class Wall:
    buildings: tuple[Footprint, ...]
    sunkens: tuple[Footprint, ...]  # in the order in which creep reaches them
    gap_ends: tuple[Point, Point]
    behind: Grid  # the tiles on our side of it
    clear: Grid  # the road through the gap, and the room for its hatchery's larvae

    @property
    def gap(self) -> Point:
        return centroid(self.gap_ends)


def plan_wall(
    terrain: Terrain, zoning: Zoning, buildable: Grid, claimed: Grid, start: Base
) -> Wall | None:
    """The wall for a start's natural, if it has an entrance that the buildings can span.

    The `claimed` tiles count as built on.
    """
    natural = terrain.natural(start)
    entrance = terrain.entrance(natural) if natural else None
    if natural is None or entrance is None:
        return None
    yard = Yard(terrain, zoning, buildable, claimed, start, natural)
    bare = yard.spaces(ULTRALISK_CELLS, in_cells(yard.standing))
    exits = [way for way in (yard.outside, yard.main) if _shared(bare, [way, yard.outside])]
    for banks in islice(yard.banks(entrance), MAX_BANK_PAIRS):
        drafts = (_Draft(yard, chain, exits) for chain in islice(chains(yard, banks), MAX_TRIES))
        if sound := list(islice(filter(_Draft.complete, drafts), SHORTLIST)):
            return min(sound, key=lambda draft: draft.cost).wall(buildable.shape)
    return None


class _Draft:
    def __init__(self, yard: Yard, chain: Chain, exits: Sequence[Grid]) -> None:
        self._yard, self._chain, self._exits = yard, chain, exits
        self._standing = yard.standing | covered(chain.buildings)
        self._hatcheries = [each for each in chain.buildings if UNITS[each.kind].depot]
        self._nurseries = [self._nursery(each) for each in (yard.hatchery, *self._hatcheries)]
        self._larva_room = covered(room for room, _ in self._nurseries)
        self._eggs = covered(eggs for _, eggs in self._nurseries)
        self._behind = np.zeros_like(self._standing)
        self._sunkens: list[Footprint] = []
        self.cost = chain.cost

    def complete(self) -> bool:
        """Add the sunkens and the remaining costs. False if it will not do."""
        if not (self._encloses() and self._lets_through(self._standing)):
            return False
        road = _trodden(self._trips(self._exits, self._standing | self._eggs))
        self._sunkens = list(islice(self._sunken_sites(road), SUNKENS))
        self.cost += ROADBLOCK_COST * sum(bool(road[each.tiles].any()) for each in self._sunkens)
        self.cost += MISSING_SUNKEN_COST * (SUNKENS - len(self._sunkens))
        if len(self._sunkens) < MIN_SUNKENS:
            return False
        sources = [self._yard.hatchery, *self._sunkens[:MIN_SUNKENS]]
        self.cost += HATCHERY_CREEP_COST * self._without_creep(sources)
        return not self._without_creep(sources + self._hatcheries)

    def wall(self, shape: tuple[int, ...]) -> Wall:
        yard = self._yard
        left, top = yard.origin

        def moved(buildings: Sequence[Footprint]) -> tuple[Footprint, ...]:
            return tuple(footprint(b.kind, (b.tile[0] + left, b.tile[1] + top)) for b in buildings)

        a, b = ((x + left * TILE, y + top * TILE) for x, y in self._chain.gap)
        return Wall(
            moved(self._chain.buildings),
            moved(self._sunkens),
            (a, b),
            yard.on_map(self._behind, shape),
            yard.on_map((self._road() | self._larva_room) & ~self._standing, shape),
        )

    def _nursery(self, hatchery: Footprint) -> tuple[Footprint, Footprint]:
        """Where its units hatch, and the row of that where the eggs lie.

        Larvae come out on the first open side of these: below, left, right, above.
        """
        (x, y), width, height, _ = hatchery

        def strips(depth: int) -> list[Footprint]:
            return [
                Footprint((x, y + height), width, depth, UnitType.EGG),
                Footprint((x - depth, y), depth, height, UnitType.EGG),
                Footprint((x + width, y), depth, height, UnitType.EGG),
                Footprint((x, y - depth), width, depth, UnitType.EGG),
            ]

        for room, eggs in zip(strips(LARVA_ROWS), strips(1), strict=True):
            cx, cy = eggs.center
            cell = int(cx) // WALK_CELL, int(cy) // WALK_CELL
            if self._yard.walkable[cell] and not self._standing[cell[0] // CELLS, cell[1] // CELLS]:
                return room, eggs
        return strips(LARVA_ROWS)[0], strips(1)[0]

    def _cradles(self) -> list[Grid]:
        """For each hatchery, the top-left cells of an ultralisk that has just hatched."""
        return [fits(in_cells(covered([room])), *ULTRALISK_CELLS) for room, _ in self._nurseries]

    def _lets_through(self, standing: Grid) -> bool:
        """Whether an ultralisk gets past the eggs to every exit, and out from each hatchery."""
        yard = self._yard
        past_eggs = yard.spaces(ULTRALISK_CELLS, in_cells(standing | self._eggs))
        if not _shared(past_eggs, [*self._exits, self._at(centroid(self._chain.gap))]):
            return False
        spaces = yard.spaces(ULTRALISK_CELLS, in_cells(standing))
        way_out = _shared(spaces, [*self._exits, *self._cradles()])
        # Larvae shun the side where drones unload, so a unit may hatch on any side.
        around = [
            Footprint(
                (x - LARVA_ROWS, y - LARVA_ROWS), width + LARVA_ROWS, height + LARVA_ROWS, kind
            )
            for (x, y), width, height, kind in (yard.hatchery, *self._hatcheries)
        ]
        return bool(way_out) and set(spaces[in_cells(covered(around))].tolist()) <= {0, *way_out}

    def _at(self, point: Point) -> Grid:
        """The top-left cells of a unit that stands about there."""
        cells = np.zeros_like(self._yard.walkable)
        x, y = (int(at) // WALK_CELL for at in point)
        cells[x - CELLS : x + 1, y - CELLS : y + 1] = True
        return cells

    def _encloses(self) -> bool:
        """Whether the drones are behind it once the gap is plugged."""
        yard = self._yard
        plugged = in_cells(covered(self._chain.buildings))
        xs, ys = (np.linspace(*self._chain.gap, TILE) // WALK_CELL).astype(np.intp).T
        plugged[xs, ys] = True
        spaces = yard.spaces(ZEALOT_CELLS, plugged)
        ours = spaces == spaces[tuple(int(at) // WALK_CELL for at in yard.hatchery.center)]
        drones = self._at(yard.mineral_line)
        if (ours & yard.outside).any() or not (ours & drones).any():
            return False
        self._behind = ours[::CELLS, ::CELLS]
        self.cost += OPEN_RAMP_COST * bool(_shared(spaces, [yard.main, yard.outside]))
        for room, _ in self._nurseries:
            self.cost += LARVAE_OUTSIDE_COST * (not self._behind[room.tiles].any())
        return True

    def _sunken_sites(self, road: Grid) -> Iterator[Footprint]:
        """Near the gap and near the hatchery, each on the creep of those before it."""
        yard, gap = self._yard, centroid(self._chain.gap)
        free = yard.free & self._behind & ~self._larva_room
        creep = yard.creep(yard.hatchery)

        def cost(site: Footprint) -> float:
            farthest = max(dist(site.center, each.center) for each in self._chain.buildings)
            apart = dist(site.center, gap) + dist(site.center, yard.hatchery.center) + farthest
            return apart + ROADBLOCK_COST * bool(road[site.tiles].any())

        while True:
            tiles = np.argwhere(fits(free & creep & ~self._standing, 2, 2)).tolist()
            sites = (footprint(UnitType.CREEP_COLONY, (x, y)) for x, y in tiles)
            covering = [s for s in sites if PLUG_ROOM <= dist(s.center, gap) <= SUNKEN_REACH]
            for site in sorted(covering, key=cost)[:SUNKEN_TRIES]:
                if self._lets_through(self._standing | covered([site])):
                    break
            else:
                return
            self._standing[site.tiles] = True
            creep = creep | yard.creep(site)
            yield site

    def _without_creep(self, sources: Sequence[Footprint]) -> int:
        creep = np.any([self._yard.creep(source) for source in sources], axis=0)
        needy = [each for each in self._chain.buildings if UNITS[each.kind].needs_creep]
        return sum(not creep[each.tiles].all() for each in needy)

    def _road(self) -> Grid:
        """The tiles that an ultralisk crosses between the gap and each exit and hatchery."""
        trips = self._trips(self._exits, self._standing | self._eggs)
        return _trodden(trips + self._trips(self._cradles(), self._standing))

    def _trips(self, goals: Sequence[Grid], blocked: Grid) -> list[Cells]:
        """An ultralisk's shortest way from the gap to each goal."""
        gap = self._at(centroid(self._chain.gap))
        spaces = self._yard.spaces(ULTRALISK_CELLS, in_cells(blocked))
        space = spaces == min(_shared(spaces, [*goals, gap]))
        sources = np.argwhere(space & gap)
        source = sources[len(sources) // 2]
        field = np.asfortranarray(np.where(space, 1, np.inf), np.float32)
        ends = (np.argwhere(space & goal) for goal in goals)
        targets = (cells[np.hypot(*(cells - source).T).argmin()] for cells in ends)
        return [np.array(cheapest_path(field, source, target, None)) for target in targets]


def _trodden(trips: Sequence[Cells]) -> Grid:
    tiles = np.zeros((SIDE, SIDE), bool)
    cells = np.vstack(trips)
    for corner in product(*((0, size - 1) for size in ULTRALISK_CELLS)):
        tiles[tuple((cells + corner).T // CELLS)] = True
    return tiles


def _shared(spaces: Labels, places: Sequence[Grid]) -> set[int]:
    """The spaces that reach every one of the places."""
    return set.intersection(*(set(spaces[place].tolist()) for place in places)) - {0}
