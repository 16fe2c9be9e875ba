"""An attacking army on the march: it musters when strung out, and makes for the battle."""

from bisect import bisect_left
from itertools import accumulate
from math import inf

from bot.combat.squad import Skirmish, Squad, crowd_radius
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE, Point
from bot.world.unit import Unit
from bot.world.world import World

CORE_SHARE = 0.6  # of an army's value, counted from the front, for which its leaders wait
ENGAGED_SHARE = 0.25  # once this much of it is in contact, the rest hurries to it
LEAD_ALLOWED = 4 * TILE
MUSTERED = 3 * TILE  # from the edge of the waiting crowd, which then moves on
MUSTER_STEPS = (TILE, 4 * TILE, 8 * TILE, 12 * TILE)
PATIENCE = 3 * SECOND  # with a core that comes no nearer: those who wait may be in its way
PRESS_ON = 10 * SECOND  # after that, with no muster


class March:
    def __init__(self, world: World) -> None:
        self._world = world
        self._muster: tuple[Point, Point, int] | None = None  # for which goal, where, and when
        self._nearest_core = inf, 0  # how far it had to go, and when
        self._press_on_until = 0

    def onwards(self, squad: Squad, units: list[Unit]) -> list[Skirmish]:
        contested = (s for s in squad.skirmishes if s.verdict and s.verdict.edge < 1)
        battle = max(contested, key=lambda skirmish: len(skirmish.units), default=None)
        if battle and battle.verdict and len(battle.units) >= ENGAGED_SHARE * len(squad.units):
            return [Skirmish(units, battle.verdict.center)]
        return [Skirmish(units, self._muster_point(squad, units) or squad.goal)]

    def _muster_point(self, squad: Squad, units: list[Unit]) -> Point | None:
        """Open ground at the head of an army that is strung out, until its core is nearly there."""
        if self._world.frame < self._press_on_until:
            return None
        terrain, goal = self._world.terrain, squad.goal
        to_go = {unit: terrain.distance(unit.pos, goal) for unit in units}
        column = sorted(units, key=to_go.__getitem__)
        values = list(accumulate(unit.profile.value for unit in column))
        first, head = to_go[column[0]], column[0].pos
        core = to_go[column[bisect_left(values, CORE_SHARE * values[-1])]]
        slack = crowd_radius(len(squad.units)) + MUSTERED
        last, frame = self._muster, self._world.frame
        point = last[1] if last and last[0] == goal and frame - last[2] < SECOND else None
        if point is None and first + slack + LEAD_ALLOWED < core < inf:
            self._nearest_core = inf, frame
            ahead = (terrain.waypoint(head, goal, step) for step in MUSTER_STEPS)
            point = max(ahead, key=lambda spot: min(terrain.room_to_stand(spot), slack))
        if point is None or not terrain.distance(point, goal) + slack < core < inf:
            return None
        if core < self._nearest_core[0] - TILE:
            self._nearest_core = core, frame
        elif frame - self._nearest_core[1] > PATIENCE:
            self._press_on_until = frame + PRESS_ON
            return None
        self._muster = goal, point, frame
        return point
