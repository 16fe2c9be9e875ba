"""Ways round danger, for units that cannot fight their way through."""

from bot.rules.clock import SECOND
from bot.rules.geometry import TILE, Point, tile_of
from bot.world.world import World

KEPT_FRAMES = SECOND
DEAD_END_FRAMES = 3 * SECOND  # a search that fails has been over most of the map
CELL = 3  # tiles: neighbours share a search
LEG_TILES = 8
AT_ANY_PRICE = 1000  # makes any danger dearer than the longest way round
LONGEST_GROWTH, SLACK = 2.0, 30 * TILE  # a way round is no longer than this, by the direct one


class Detours:
    def __init__(self, world: World) -> None:
        self._world = world
        self._found: dict[tuple[object, ...], tuple[Point | None, int]] = {}  # and until when

    def is_safe(self, start: Point, goal: Point, *, air: bool = False) -> bool:
        """Whether the direct way, by any canal that it would take, is no worse than staying."""
        on_the_way = self._world.threat.on_the_way
        if not air and (canal := self._world.territory.canals.shortcut(start, goal)):
            trapped = self._world.threat.on_arrival(canal.exit.pos, air=False)
            legs = (start, canal.entrance.pos), (canal.exit.pos, goal)
            return not (trapped or any(on_the_way(*leg) for leg in legs))
        return not on_the_way(start, goal, air=air)

    def next_stop(self, start: Point, goal: Point, *, air: bool = False) -> Point | None:
        """Where to head for: the goal, a point on a safe way round, or None if there is none."""
        if self.is_safe(start, goal, air=air):
            return goal
        frame, (x, y) = self._world.frame, tile_of(start)
        key = x // CELL, y // CELL, tile_of(goal), air
        stop, until = self._found.get(key, (None, 0))
        if until <= frame:
            stop = self._search(start, goal, air)
            self._found = {k: found for k, found in self._found.items() if found[1] > frame}
            self._found[key] = stop, frame + (KEPT_FRAMES if stop else DEAD_END_FRAMES)
        return stop

    def _search(self, start: Point, goal: Point, air: bool) -> Point | None:
        terrain, threat = self._world.terrain, self._world.threat
        here = threat.on_arrival(start, air=air)
        if threat.on_arrival(goal, air=air) > here:
            return None
        path = threat.safest_path(start, goal, air=air, avoidance=AT_ANY_PRICE)
        if not path or any(threat.on_arrival(point, air=air) > here for point in path):
            return None
        if not air and len(path) * TILE > LONGEST_GROWTH * terrain.distance(start, goal) + SLACK:
            return None
        return path[min(LEG_TILES, len(path) - 1)]
