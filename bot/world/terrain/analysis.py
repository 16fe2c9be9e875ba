"""The whole map: bases, naturals, entrances and what blocks the ways between them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from math import dist, inf
from statistics import fmean

import numpy as np

from bot.bwapi.game import Game, Grid
from bot.rules.geometry import TILE, Point, center_of, tile_of
from bot.world.terrain.areas import EXPANSION_RADIUS, Border, find_areas
from bot.world.terrain.bases import find_bases
from bot.world.terrain.blockers import must_remove
from bot.world.terrain.model import Base, Blocker, Choke
from bot.world.terrain.neutrals import Neutral, read_neutrals
from bot.world.terrain.routes import Routes

# What counts against a base as a natural, in pixels of extra walking.
NO_GAS_PENALTY = 40 * TILE
MISSING_PATCH_PENALTY = 6 * TILE
FULL_MINERAL_LINE = 6
DETOUR_WEIGHT = 0.5  # a natural lies on the way out, so that one army guards both bases

ENTRANCE_REACH = 28 * TILE  # an expansion with no choke this near stands in the open
DOORWAY_WIDTH = 5 * TILE  # a crowd at rest can block a choke that is narrower than this
DOORWAY_RADIUS = 3 * TILE


class Terrain(Routes):
    """What is known of the map before anything has been scouted."""

    def __init__(self, game: Game, neutrals: Sequence[Neutral]) -> None:
        super().__init__(game, neutrals)
        self.bases: tuple[Base, ...] = tuple(find_bases(game, self, neutrals))
        self.starts = tuple(base for base in self.bases if base.is_start)
        for base in self.bases:
            for resource in (*base.minerals, *base.geysers):
                self._approach(self._neutrals[resource.id], base.center)
        mined = {resource.id for base in self.bases for resource in base.minerals}
        self.blockers = {
            n.id: Blocker(n.id, n.center, n.spec.mineral, n.amount)
            for n in neutrals
            if n.id not in mined and (n.spec.mineral or not n.spec.invincible)
        }
        self._in_the_way: dict[tuple[int, int], list[Blocker]] = {}
        self._areas = find_areas(self.walkable, self.bases)
        self.chokes = tuple(border.choke for border in self._areas.borders)
        self._from_doorway = np.full((self.width, self.height), inf)
        xs, ys = np.ogrid[
            TILE // 2 : self.width * TILE : TILE, TILE // 2 : self.height * TILE : TILE
        ]
        for x, y in (choke.center for choke in self.chokes if choke.width < DOORWAY_WIDTH):
            apart = np.hypot(xs - x, ys - y) - DOORWAY_RADIUS
            np.minimum(self._from_doorway, apart, out=self._from_doorway)
        self._naturals = {start: self._find_natural(start) for start in self.starts}
        self._entrances: dict[Base, Choke | None] = {}
        self._grounds: dict[Base, frozenset[int]] = {}
        for base in self.bases:
            border, self._grounds[base] = self._find_entrance(base)
            self._entrances[base] = border.choke if border else None

    @property
    def neutrals(self) -> list[Neutral]:
        """Every resource, neutral building and egg that is not known to be gone."""
        return list(self._neutrals.values())

    def natural(self, start: Base) -> Base | None:
        """A start's first expansion. An island has none."""
        return self._naturals.get(start)

    def entrance(self, base: Base) -> Choke | None:
        """The choke by which attackers come. A base on an island or in the open has none."""
        return self._entrances[base]

    def room_to_stand(self, point: Point) -> float:
        """Pixels to the nearest wall, or to ground that others need to get through a choke."""
        return min(self.room_at(point), self._from_doorway.item(tile_of(self.clip(point))))

    def in_area(self, base: Base, point: Point) -> bool:
        """Whether a point is on the base's own ground, inside its entrance."""
        # An expansion that stands in the open does not own the whole plain.
        return self._areas.at(point) in self._grounds[base] and (
            base.is_start or dist(point, base.center) <= EXPANSION_RADIUS
        )

    def area_tiles(self, base: Base) -> Grid:
        """`in_area` for the centre of every tile."""
        tiles = np.isin(self._areas.labels[1::2, 1::2], list(self._grounds[base]))
        if not base.is_start:
            xs, ys = np.ogrid[: self.width, : self.height]
            x, y = base.center
            tiles &= np.hypot((xs + 0.5) * TILE - x, (ys + 0.5) * TILE - y) <= EXPANSION_RADIUS
        return tiles

    def blockers_between(self, a: Point, b: Point) -> list[Blocker]:
        """What to remove, in order, to walk from `a` to `b`. Empty if open already, or never."""
        source, target = self._node(a), self._node(b)
        if source is None or target is None or self.connected(a, b):
            return []
        regions = self.region(a), self.region(b)
        if regions not in self._in_the_way:
            fixed = [n for n in self.neutrals if n.id not in self.blockers]
            removable = [self._neutrals[unit_id] for unit_id in self.blockers]
            found = must_remove(self.walkable, fixed, removable, source, target)
            self._in_the_way[regions] = [self.blockers[neutral.id] for neutral in found]
        return list(self._in_the_way[regions])

    def remove_neutral(self, unit_id: int) -> None:
        if unit_id in self._neutrals:
            self.blockers.pop(unit_id, None)
            self._in_the_way.clear()
            super().remove_neutral(unit_id)

    def _rivals(self, base: Base) -> list[Base]:
        """The starts from which an enemy would walk to this base."""
        return [
            start
            for start in self.starts
            if start is not base and self.connected(start.center, base.center)
        ]

    def _find_natural(self, start: Base) -> Base | None:
        rivals = self._rivals(start)

        def cost(base: Base) -> float:
            walk = self.distance(base.center, start.center)
            detours = [
                walk + self.distance(base.center, r.center) - self.distance(start.center, r.center)
                for r in rivals
            ]
            return (
                walk
                + DETOUR_WEIGHT * fmean(detours or [0])
                + NO_GAS_PENALTY * (not base.geysers)
                + MISSING_PATCH_PENALTY * max(0, FULL_MINERAL_LINE - len(base.minerals))
            )

        options = [
            b for b in self.bases if not b.is_start and self.connected(b.center, start.center)
        ]
        return min(options, key=cost, default=None)

    def _find_entrance(self, base: Base) -> tuple[Border | None, frozenset[int]]:
        """The entrance, and the areas inside it."""
        inside = {self._areas.at(base.center), self._areas.at(base.mineral_line)} - {0}
        natural = self.natural(base)
        # A main may be several areas: its ramp is the narrowest place on the way to the natural.
        if natural and (crossed := list(self._crossings(base, natural))):
            ramp = min(crossed, key=_width)
            inside.update(*(border.areas for border in crossed[: crossed.index(ramp)]))
            return ramp, frozenset(inside)
        rivals = [start for start in self._rivals(base) if self.natural(start) is not base]
        firsts = [first for rival in rivals for first in islice(self._crossings(base, rival), 1)]
        reach = inf if base.is_start else ENTRANCE_REACH
        votes = Counter(first for first in firsts if dist(first.choke.center, base.center) < reach)
        entrance = min(votes, key=lambda border: (-votes[border], _width(border)), default=None)
        return entrance, frozenset(inside)

    def _crossings(self, start: Base, goal: Base) -> Iterator[Border]:
        """The borders on the way from one base to another."""
        area = self._areas.at(start.center)
        for tile, _ in self._walk(start.center, goal.center):
            point = center_of(tile)
            entered = self._areas.at(point) or area
            if entered != area:
                between = [b for b in self._areas.borders if b.areas == {area, entered}]
                if between:
                    yield min(between, key=lambda border: dist(border.choke.center, point))
                area = entered


def _width(border: Border) -> float:
    return border.choke.width


def analyse(game: Game) -> Terrain:
    """Call it on frame 0, the only frame on which every neutral unit can be read."""
    return Terrain(game, read_neutrals(game))
