"""Ground distances and paths."""

from collections import OrderedDict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from math import dist, hypot, inf

import dijkstra3d
import edt
import numpy as np
from numpy.typing import NDArray

from bot.bwapi.game import WALK_CELLS_PER_TILE, Game, Grid
from bot.rules.geometry import TILE, Point, Tile, center_of, tile_of, towards
from bot.world.terrain.graph import STEP_BITS, TileGraph
from bot.world.terrain.ground import Ground
from bot.world.terrain.neutrals import Neutral

Field = NDArray[np.float32]

MAX_FIELDS = 128  # 64 kB each on a map of 128 x 128
MAX_WAYPOINTS = 8192
SNAP_TILES = 3  # reaches out from the middle of the largest neutral building
WALL_MARGIN = 72  # pixels that a path keeps from walls where it can
SHORTCUT = 8 * TILE  # a removed neutral that saves less than this leaves the fields as they are

_STEPS = tuple((dx, dy, bit, TILE * hypot(dx, dy)) for (dx, dy), bit in STEP_BITS.items())
_NEARBY = sorted(product(range(-SNAP_TILES, SNAP_TILES + 1), repeat=2), key=lambda d: hypot(*d))


class Routes(Ground):
    """Walking round cliffs and neutral units. The players' buildings are not taken into account."""

    def __init__(self, game: Game, neutrals: Iterable[Neutral]) -> None:
        super().__init__(game)
        self._neutrals = {neutral.id: neutral for neutral in neutrals}
        self._graph = TileGraph(self.walkable, self._neutrals.values())
        self._fields: OrderedDict[Tile, Field] = OrderedDict()
        self._snapped: dict[Tile, Tile | None] = {}
        self._waypoint = lru_cache(MAX_WAYPOINTS)(self._find_waypoint)
        self._standoffs: dict[int, Field] = {}  # by region
        self._approaches: dict[Tile, Point] = {}  # a resource is reached from its hatchery's side
        middle = WALK_CELLS_PER_TILE // 2
        self._clearance = self.clearance[middle::WALK_CELLS_PER_TILE, middle::WALK_CELLS_PER_TILE]
        self._wall_cost: Field = np.maximum(WALL_MARGIN - self._clearance, 0)

    @property
    def passable(self) -> Grid:
        """Tiles with room for a ground unit. Neighbours, even diagonal, have no wall between."""
        return self._graph.passable()

    def connected(self, a: Point, b: Point) -> bool:
        """Whether a ground unit can walk from one to the other, as things stand."""
        return self.region(a) == self.region(b) != 0

    def footing(self, point: Point) -> Point:
        """Walkable ground in the point's tile, or else within three tiles if there is any."""
        node = self._node(point)
        return self.clip(point) if node is None else self._graph.standpoint(node)

    def distance(self, start: Point, goal: Point) -> float:
        """Pixels on foot, or infinity. A new goal tile costs a field: put the fixed end last."""
        source, target = self._node(start), self._node(goal)
        if source is None or target is None:
            return inf
        return max(self._field(target).item(source), dist(start, goal))

    def distances_to(self, goal: Point) -> Field:
        """Pixels on foot from every tile, or infinity. Not to be written to."""
        target = self._node(goal)
        return self._field(target) if target else np.full_like(self._wall_cost, inf)

    def ground_of(self, point: Point, room: float = 0) -> Grid:
        """The tiles that can be walked to from a point, and are so many pixels from any wall."""
        joined: Grid = self._graph.labels == (self.region(point) or -1)
        return joined & (self._clearance >= room)

    def standoff(self, start: Point) -> Field:
        """For each tile, the pixels to the nearest that can be walked to. Not to be written to.

        From a point that is far from any ground, it is zero everywhere.
        """
        region = self.region(start)
        if region not in self._standoffs:
            elsewhere = np.ascontiguousarray((self._graph.labels != region) & (region != 0))
            self._standoffs[region] = edt.edt(elsewhere) * np.float32(TILE)
        return self._standoffs[region]

    def waypoint(self, start: Point, goal: Point, pixels: float) -> Point:
        """The point so far along the way. It is `goal` if that is nearer or out of reach."""
        if pixels <= 0:
            return start
        source, target = self._node(start), self._node(goal)
        return (source and target and self._waypoint(source, target, round(pixels))) or goal

    def _find_waypoint(self, source: Tile, target: Tile, pixels: float) -> Point | None:
        for tile, step in self._walk(center_of(source), center_of(target)):
            pixels -= step
            if pixels <= TILE / 2 and tile != target:
                return self._graph.standpoint(self._off_the_wall(tile))
        return None

    def safe_path(
        self, start: Point, goal: Point, danger: NDArray[np.floating], air: bool
    ) -> list[Point]:
        """The cheapest way, a point for each tile after the first; empty if there is none.

        A tile costs as much as `1 + danger` safe ones.
        """
        cost = 1 + np.maximum(danger, 0)
        if air:
            tiles = cheapest_path(cost, tile_of(self.clip(start)), tile_of(self.clip(goal)), None)
            return [*map(center_of, tiles[1:-1]), self.clip(goal)]
        source, target = self._node(start), self._node(goal)
        if source is None or target is None or not self.connected(start, goal):
            return []
        tiles = cheapest_path(cost + self._wall_cost / WALL_MARGIN, source, target, self._graph)
        return [*map(self._graph.standpoint, tiles[1:-1]), goal]

    def remove_neutral(self, unit_id: int) -> None:
        """Note that a mineral is mined out or a neutral destroyed. Any other id is ignored."""
        neutral = self._neutrals.pop(unit_id, None)
        before = self._graph.nodes
        if neutral is None or not self._graph.remove(neutral):
            return
        self._snapped.clear()
        self._waypoint.cache_clear()
        self._standoffs.clear()
        around = neutral.tiles(margin=1)
        opened = np.nonzero(self._graph.nodes & ~before)
        for goal, field in list(self._fields.items()):
            rim = field[around][before[around]].tolist()
            if rim and max(rim) <= min(rim) + SHORTCUT:
                field[opened] = max(rim)  # uphill from all round, so that paths still lead out
            else:
                del self._fields[goal]

    def _approach(self, resource: Neutral, hatchery: Point) -> None:
        xs, ys = resource.tiles()
        for x, y in product(range(xs.start, xs.stop), range(ys.start, ys.stop)):
            self._approaches[x, y] = towards(center_of((x, y)), hatchery, 2 * TILE)

    def region(self, point: Point) -> int:
        """The same number for all points that are connected; 0 far from any ground."""
        node = self._node(point)
        return 0 if node is None else int(self._graph.labels.item(node))

    def _node(self, point: Point) -> Tile | None:
        """The passable tile that stands for a point."""
        tile = int(point[0]) >> 5, int(point[1]) >> 5
        if not (0 <= tile[0] < self.width and 0 <= tile[1] < self.height):
            tile = tile_of(self.clip(point))
        if self._graph.nodes.item(tile):
            return tile
        if tile not in self._snapped:
            self._snapped[tile] = self._snap(tile)
        return self._snapped[tile]

    def _snap(self, tile: Tile) -> Tile | None:
        nearby = ((tile[0] + dx, tile[1] + dy) for dx, dy in _NEARBY)
        options = [
            (x, y)
            for x, y in nearby
            if 0 <= x < self.width and 0 <= y < self.height and self._graph.nodes.item(x, y)
        ]
        # Stay on this side of a cliff; among minerals, come out on the open side.
        here, sizes, labels = center_of(tile), self._graph.sizes, self._graph.labels
        in_sight = [option for option in options if self.clear_line(here, center_of(option))]
        if in_sight and (doorstep := self._approaches.get(tile)):
            return min(in_sight, key=lambda option: dist(center_of(option), doorstep))
        if in_sight:
            return max(in_sight, key=lambda option: sizes.item(labels.item(option)))
        return next(iter(options), None)

    def _field(self, goal: Tile) -> Field:
        if goal in self._fields:
            self._fields.move_to_end(goal)
        else:
            if len(self._fields) == MAX_FIELDS:
                self._fields.popitem(last=False)
            self._fields[goal] = dijkstra3d.euclidean_distance_field(
                self._graph.nodes,
                goal,
                anisotropy=(TILE, TILE, TILE),
                voxel_graph=self._graph.steps,
            )
        return self._fields[goal]

    def _walk(self, start: Point, end: Point) -> Iterator[tuple[Tile, float]]:
        """Each tile on the way, if there is a way, with the length of the step to it."""
        source, goal = self._node(start), self._node(end)
        if source is None or goal is None or not self.connected(start, end):
            return
        remaining, steps = self._field(goal).item, self._graph.steps.item
        wall_cost = self._wall_cost.item
        x, y = source
        while (x, y) != goal:
            allowed, here = steps(x, y), remaining(x, y)
            options = [
                (there + step + wall_cost(x + dx, y + dy), x + dx, y + dy, step)
                for dx, dy, bit, step in _STEPS
                if allowed & bit and (there := remaining(x + dx, y + dy)) < here
            ]
            if not options:  # on ground that was opened after the field was made
                del self._fields[goal]
                yield from self._walk(center_of((x, y)), end)
                return
            _, x, y, step = min(options)
            yield (x, y), step

    def _off_the_wall(self, tile: Tile) -> Tile:
        x, y = tile
        wall_cost, allowed = self._wall_cost.item, self._graph.steps.item(tile)
        sideways = [(x + dx, y + dy) for dx, dy, bit, _ in _STEPS[:4] if allowed & bit]
        return min([tile, *sideways], key=wall_cost)


def cheapest_path(
    cost: NDArray[np.floating], source: Tile, target: Tile, graph: TileGraph | None
) -> list[Tile]:
    path = dijkstra3d.dijkstra(
        np.asfortranarray(cost, np.float32),
        source,
        target,
        connectivity=8,
        anisotropy=(1, 1, 1),
        voxel_graph=None if graph is None else graph.steps,
    )
    return [(x, y) for x, y in path[:, :2].tolist()]
