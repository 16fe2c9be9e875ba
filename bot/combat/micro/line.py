"""The places from which a choke is held: an arc on our side of it."""

from collections.abc import Mapping
from math import cos, dist, pi
from typing import NamedTuple

from bot.bwapi.ids import UnitType
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE, Point, Tile, ahead_and_aside, bearing, step_on, tile_of
from bot.world.terrain.model import Choke
from bot.world.unit import Unit
from bot.world.world import World

WIDEST_CHOKE = 7 * TILE
FURTHEST = 8 * TILE  # from the post, or the line would leave what it is there to guard
DETOUR = 2 * TILE
MOUTH = 2 * TILE
RADII: Mapping[int, float] = {UnitType.LURKER: 5.5 * TILE, UnitType.HYDRALISK: 7.5 * TILE}
RANKS = 3
SPACING = 46  # leaves room for our own units to walk through
WIDEST = 0.85  # radians, to either side
BASE_ROOM = 3 * TILE  # kept clear round the site of a hatchery, and round its drones
KEPT_FRAMES = 3 * SECOND  # a place is free once its unit has not asked for so long


class _Claim(NamedTuple):
    place: Point
    kind: int  # a hydralisk may become a lurker
    asked: int


class Line:
    def __init__(self, world: World, choke: Choke, inwards: float) -> None:
        self._world, self._center, self._inwards = world, choke.center, inwards
        self._places = {kind: self._open_places(radius) for kind, radius in RADII.items()}
        self._taken: dict[Unit, _Claim] = {}

    def depth(self, point: Point) -> float:
        """How far a point is on our side of the choke."""
        return ahead_and_aside(self._center, self._inwards, point)[0]

    def place(self, unit: Unit, count: int) -> Point | None:
        """A unit keeps its place. A newcomer takes the nearest free one of the best `count`."""
        frame, occupied = self._world.frame, self._world.game.occupied
        claim = self._taken.get(unit)
        place = claim.place if claim and claim.kind == unit.type else None
        if place is None or occupied[tile_of(place)]:
            self._taken = {u: c for u, c in self._taken.items() if c.asked > frame - KEPT_FRAMES}
            taken = {claim.place for claim in self._taken.values() if claim.kind == unit.type}
            places = self._places[unit.type]
            free = [at for at in places if not (at in taken or occupied[tile_of(at)])]
            best = free[: max(count - len(taken), 1)]
            place = min(best, key=lambda at: dist(at, unit.pos), default=None)
        if place:
            self._taken[unit] = _Claim(place, unit.type, frame)
        return place

    def _open_places(self, front: float) -> list[Point]:
        """The front rank first, and each from its middle outwards."""
        terrain, center, inwards = self._world.terrain, self._center, self._inwards
        mouth, places = step_on(center, inwards, MOUTH), []
        for rank in range(RANKS):
            radius = front + rank * SPACING
            files = int(WIDEST * radius / SPACING)
            for file in sorted(range(-files, files + 1), key=abs):
                places.append(step_on(center, inwards + file * SPACING / radius, radius))
        busy = [point for base in terrain.bases for point in (base.center, base.mineral_line)]
        busy = [point for point in busy if dist(point, center) < radius + BASE_ROOM]
        return [
            place
            for place in places
            if terrain.room_to_stand(place) > 0
            and terrain.clear_line(mouth, place)
            and all(dist(place, point) > BASE_ROOM for point in busy)
        ]


class Lines:
    """Squads at one choke share its line, so that no two units take the same place."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._by_post: dict[tuple[Tile, Point], Line | None] = {}
        self._by_choke: dict[tuple[Choke, float], Line] = {}

    def at(self, post: Point, enemy_home: Point) -> Line | None:
        """At the narrowest choke near a post through which the enemy would walk to it."""
        key = tile_of(post), enemy_home
        if key not in self._by_post:
            self._by_post[key] = self._find(post, enemy_home)
        return self._by_post[key]

    def _find(self, post: Point, enemy_home: Point) -> Line | None:
        terrain = self._world.terrain
        for choke in sorted(terrain.chokes, key=lambda choke: choke.width):
            apart = dist(choke.center, post)
            if choke.width > WIDEST_CHOKE or not MOUTH < apart <= FURTHEST:
                continue
            through = terrain.distance(choke.center, enemy_home) + apart
            if abs(through - terrain.distance(post, enemy_home)) <= DETOUR:
                across = bearing(*choke.ends) + pi / 2
                inwards = across + pi * (cos(across - bearing(choke.center, post)) < 0)
                if (choke, inwards) not in self._by_choke:
                    self._by_choke[choke, inwards] = Line(self._world, choke, inwards)
                return self._by_choke[choke, inwards]
        return None
