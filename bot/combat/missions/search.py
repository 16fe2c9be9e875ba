"""Small parties that look for the enemy's last buildings."""

from collections.abc import Iterator, Sequence
from math import ceil, dist
from typing import Self

import numpy as np

from bot.combat.missions.mission import Briefing, Ended, Mission, Reserve, place_name
from bot.combat.sizing import soonest
from bot.combat.squad import Stance
from bot.rules.clock import MINUTE, SECOND
from bot.rules.geometry import Point, center_of, tile_of
from bot.world.unit import Unit
from bot.world.world import World

PARTY_ON_FOOT = 3
MOST_PARTIES = 8  # on foot, and as many in the air
OPTIONS = 4 * MOST_PARTIES
CELL = 6  # tiles
STALE = 2 * MINUTE
LONGEST_LEG = MINUTE


class Search(Mission):
    is_main_army = True

    def __init__(self, briefing: Briefing, place: Point, *, air: bool) -> None:
        name = f"{'air' if air else 'ground'} search {place_name(place)}"
        super().__init__(briefing, name, Stance.DEFEND, place)
        self._air = air

    @classmethod
    def propose(cls, briefing: Briefing, running: Sequence[Self]) -> Iterator[Self]:
        if not briefing.objectives.attacking or briefing.attack or briefing.out_of_reach:
            return
        for air in (True, False):
            units = [unit for unit in briefing.soldiers if unit.flying == air]
            wanted = min(ceil(len(units) / (1 if air else PARTY_ON_FOOT)), MOST_PARTIES)
            searching = {unit for mission in running for unit in mission.squad.units}
            idle = [unit for unit in units if unit not in searching]
            if not idle or sum(mission._air == air for mission in running) >= wanted:
                continue
            places = _hiding_places(briefing.world, air=air)[:OPTIONS]
            for place in sorted(places, key=lambda place: dist(place, idle[0].pos)):
                if sum(mission._air == air for mission in running) < wanted:
                    yield cls(briefing, place, air=air)

    def update(self, reserve: Reserve) -> list[Unit] | Ended:
        briefing, goal = self.briefing, self.squad.goal
        if not briefing.objectives.attacking or briefing.attack or briefing.out_of_reach:
            return Ended("something is found")
        if self.world.game.visible[tile_of(goal)] or self.age > LONGEST_LEG:
            return Ended("nothing is there", LONGEST_LEG)
        searchers = [u for u in reserve.free if reserve.stance_of(u) is not Stance.DEFEND]
        others = soonest((u for u in searchers if u.flying == self._air), goal)
        party = reserve.veterans(self) or others[: 1 if self._air else PARTY_ON_FOOT]
        return party or Ended("there is nobody to send")


def _hiding_places(world: World, *, air: bool) -> list[Point]:
    """Where a last building could be, the likeliest first."""
    home, seen = world.territory.main.center, world.territory.last_seen
    bases = [b for b in world.territory.free_bases() if seen[b] < max(world.frame - STALE, 0)]
    cells = np.s_[1::CELL, 1::CELL]
    ages = world.tile_last_seen[cells]
    xs, ys = np.nonzero(np.ones_like(ages) if air else world.terrain.passable[cells])
    stalest = np.argsort(ages[xs, ys] // SECOND, kind="stable")
    tiles = zip(xs[stalest] * CELL + 1, ys[stalest] * CELL + 1, strict=True)
    places = [base.center for base in bases] + [center_of((int(x), int(y))) for x, y in tiles]
    return places if air else [p for p in places if world.terrain.connected(p, home)]
