"""While an attack is held up by an army, zerglings go round to meet it from the side."""

from collections.abc import Iterator, Sequence
from typing import Self

from bot.bwapi.ids import UnitType
from bot.combat.missions.mission import Briefing, Ended, Mission, Reserve
from bot.combat.squad import COLUMN_RADIUS, Skirmish, Stance
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE, Point, bearing, centroid, step_on, tile_of
from bot.world.unit import Unit, within, worth

SMALLEST_WING = 8
SMALLEST_CENTER = 600  # the cost of what stays
HOPELESS_EDGE = -0.08
SIDE_ANGLE = 1.5  # radians from our side of the enemy
SIDE_DISTANCE = 15 * TILE
LONGEST_WAY = 40  # tiles
ARRIVED = 4 * TILE
LONGEST_FRAMES = 15 * SECOND
RETRY_FRAMES, REST_FRAMES = 4 * SECOND, 30 * SECOND


class Flank(Mission):
    def __init__(self, briefing: Briefing, standoff: Skirmish) -> None:
        super().__init__(briefing, "flank", Stance.RUN, standoff.units[0].pos)
        self._standoff = standoff

    @classmethod
    def propose(cls, briefing: Briefing, running: Sequence[Self]) -> Iterator[Self]:
        for skirmish in briefing.attack.skirmishes if briefing.attack else ():
            close = skirmish.verdict and skirmish.verdict.edge > HOPELESS_EDGE
            if close and skirmish.fleeing and not skirmish.pressed:
                yield cls(briefing, skirmish)

    def update(self, reserve: Reserve) -> list[Unit] | Ended:
        if not self.squad.units:
            return self._set_out(reserve) or Ended("there is no way round", RETRY_FRAMES)
        wing, attack = reserve.veterans(self), self.briefing.attack
        if 2 * len(within(wing, self.squad.goal, ARRIVED)) >= len(wing):
            return Ended("it is in place", REST_FRAMES)
        joined = not attack or any(skirmish.pressed for skirmish in attack.skirmishes)
        if joined or self.age > LONGEST_FRAMES:
            return Ended("there is no more time", REST_FRAMES)
        return wing

    def _set_out(self, reserve: Reserve) -> list[Unit]:
        standoff = self._standoff
        waiting = within(reserve.spare, self.squad.goal, COLUMN_RADIUS)
        wing = [unit for unit in waiting if unit.type == UnitType.ZERGLING]
        if len(wing) == len(waiting):
            wing = wing[::2]
        army = [e.pos for e in standoff.enemies if e.profile.soldier and not e.flying]
        center = worth(waiting) - worth(wing)
        if len(wing) < SMALLEST_WING or center < SMALLEST_CENTER or not army:
            return []
        enemy, start = centroid(army), wing[0].pos
        for angle in (SIDE_ANGLE, -SIDE_ANGLE):
            side = step_on(enemy, bearing(enemy, start) + angle, SIDE_DISTANCE)
            if self._is_open(start, side, enemy):
                self.squad.goal = side
                return wing
        return []

    def _is_open(self, start: Point, side: Point, enemy: Point) -> bool:
        terrain, danger = self.world.terrain, self.world.threat.for_trips(air=False)
        if terrain.clip(side) != side or not terrain.clear_line(side, enemy):
            return False
        path = self.world.threat.safest_path(start, side, air=False)
        return 0 < len(path) <= LONGEST_WAY and not any(danger[tile_of(step)] for step in path)
