"""Clearing the site of a new base, and keeping it clear until the hatchery is begun."""

from collections.abc import Iterator, Sequence
from typing import Self

from bot.bwapi.ids import UnitType
from bot.combat.intruders import roaming_raiders
from bot.combat.missions.mission import Briefing, Ended, Mission, Reserve, place_name
from bot.combat.sizing import ENOUGH, defenders_of, enough, soonest
from bot.combat.squad import Stance
from bot.rules.geometry import TILE, Point
from bot.world.unit import Unit

MOST_OF_THE_ARMY = 0.6
STAND_OFF = 7 * TILE  # or they would be in the way of the hatchery themselves


class ClearSite(Mission):
    is_detachment = True

    def __init__(self, briefing: Briefing, site: Point) -> None:
        world = briefing.world
        post = world.terrain.waypoint(site, world.territory.enemy_home, STAND_OFF)
        super().__init__(briefing, f"clear {place_name(site)}", Stance.DEFEND, post)
        self._site = site

    @classmethod
    def propose(cls, briefing: Briefing, running: Sequence[Self]) -> Iterator[Self]:
        for site in briefing.directives.sites:
            yield cls(briefing, site)

    def update(self, reserve: Reserve) -> list[Unit] | Ended:
        briefing, world, site = self.briefing, self.world, self._site
        if site not in briefing.directives.sites:
            return Ended("the site is taken, or given up")
        blocked = site in briefing.directives.blocked_sites
        # An escort for a builder is only worth having against what roams the map.
        enemies = defenders_of(world, site) or roaming_raiders(world)
        if not (enemies or blocked) or not world.terrain.connected(site, briefing.points.rally):
            return []
        army = [
            u for u in reserve.veterans(self) + soonest(reserve.waiting, site) if u.profile.ground
        ]
        if blocked:  # a mine is best shot from a distance
            army.sort(key=lambda unit: unit.type == UnitType.ZERGLING)
        force = enough(army, enemies)
        affordable = blocked or reserve.can_detach(force.units, MOST_OF_THE_ARMY)
        return force.units if affordable and force.prospect.odds >= ENOUGH else []
