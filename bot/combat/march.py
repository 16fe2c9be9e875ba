"""An attacking army on the march: it musters when strung out, and makes for the battle."""

from bisect import bisect_left
from itertools import accumulate
from math import inf
from typing import NamedTuple

from bot.combat.squad import COLUMN_RADIUS, Skirmish, Squad, crowd_radius
from bot.combat.targeting import CORE_SHARE
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE, Point
from bot.world.unit import Unit, within
from bot.world.world import World

ENGAGED_SHARE = 0.25  # once this much of it is in contact, the rest hurries to it
LEAD_ALLOWED = 4 * TILE
MUSTERED = 3 * TILE  # from the edge of the waiting crowd, which then moves on
MUSTER_STEPS = (TILE, 4 * TILE, 8 * TILE, 12 * TILE)
PATIENCE = 3 * SECOND  # with a core that stands still: those who wait may be in its way
LONGEST_MUSTER = 30 * SECOND
PRESS_ON = 10 * SECOND  # after either, with no muster


class _Muster(NamedTuple):
    goal: Point
    point: Point
    began_at: int
    wanted_at: int
    moved_at: int  # the core
    core_to_go: float  # then


class March:
    def __init__(self, world: World) -> None:
        self._world = world
        self._muster: _Muster | None = None
        self._press_on_until = 0

    def onwards(self, squad: Squad, units: list[Unit]) -> list[Skirmish]:
        contested = (s for s in squad.skirmishes if s.verdict and s.verdict.edge < 1)
        battle = max(contested, key=lambda skirmish: len(skirmish.units), default=None)
        verdict = battle.verdict if battle else None
        if battle and verdict and len(battle.units) >= ENGAGED_SHARE * len(squad.units):
            return [Skirmish(units, verdict.center)]
        point = self._muster_point(squad, units)
        if not (point and verdict and verdict.fight):
            return [Skirmish(units, point or squad.goal)]
        # The head went in counting on the column behind it.
        column = within(units, verdict.center, COLUMN_RADIUS)
        rest = [unit for unit in units if unit not in column]
        return [s for s in (Skirmish(column, verdict.center), Skirmish(rest, point)) if s.units]

    def _muster_point(self, squad: Squad, units: list[Unit]) -> Point | None:
        """Open ground at the head of an army that is strung out, until its core is nearly there."""
        terrain, frame, goal = self._world.terrain, self._world.frame, squad.goal
        if frame < self._press_on_until:
            return None
        to_go = {unit: terrain.distance(unit.pos, goal) for unit in units}
        column = sorted(units, key=to_go.__getitem__)
        values = list(accumulate(unit.profile.value for unit in column))
        first, head = to_go[column[0]], column[0].pos
        core = to_go[column[bisect_left(values, CORE_SHARE * values[-1])]]
        slack = crowd_radius(len(squad.units)) + MUSTERED
        muster = self._muster
        if not (muster and muster.goal == goal and frame - muster.wanted_at < SECOND):
            if not first + slack + LEAD_ALLOWED < core < inf:
                return None
            ahead = (terrain.waypoint(head, goal, step) for step in MUSTER_STEPS)
            point = max(ahead, key=lambda spot: min(terrain.room_to_stand(spot), slack))
            muster = _Muster(goal, point, frame, frame, frame, core)
        if not terrain.distance(muster.point, goal) + slack < core < inf:
            return None
        if abs(core - muster.core_to_go) > TILE:  # backwards too, as it goes when a wave hatches
            muster = muster._replace(moved_at=frame, core_to_go=core)
        if frame - muster.moved_at > PATIENCE or frame - muster.began_at > LONGEST_MUSTER:
            self._press_on_until = frame + PRESS_ON
            return None
        self._muster = muster._replace(wanted_at=frame)
        return muster.point
