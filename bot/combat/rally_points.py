"""Where the army waits, and where it runs to."""

from math import dist

from bot.bwapi.ids import UnitType
from bot.control.directives import Directives
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE, Point, centroid, towards
from bot.world.terrain import Base
from bot.world.threat import still_there
from bot.world.unit import nearest, within, worth
from bot.world.world import World

RALLY_AHEAD = 4 * TILE
RALLY_PER_UNIT = 4  # a larger army stands further out, so as not to block its own base
RALLY_SHARES, RALLY_ROOM = (1, 0.9, 0.8, 0.7, 0.6, 0.5), 2 * TILE
BEHIND_SUNKENS = 2 * TILE
SUNKEN_RADIUS = 10 * TILE
SIGHTING_FRAMES = 10 * SECOND
OUTPOST_LEAD = 10 * TILE
APPROACH = 50 * TILE
SIEGE_REACH = 8 * TILE  # from so far, it shells what stands behind the sunkens
SIEGE_MARGIN = 3 * TILE
STEPS_BACK = 8


class RallyPoints:
    def __init__(self, world: World, directives: Directives) -> None:
        self._world, self._directives = world, directives
        self.rally = self.refuge = world.territory.main.center

    def update(self, army_size: int) -> None:
        world, front = self._world, self._world.territory.front
        sunkens = within(world.units.mine(UnitType.SUNKEN_COLONY), front.center, SUNKEN_RADIUS)
        ahead = RALLY_AHEAD + RALLY_PER_UNIT * army_size
        rally, refuge = self._in_front_of(front.center, ahead), world.territory.main.mineral_line
        if sunkens:
            line = centroid([sunken.pos for sunken in sunkens])
            refuge = towards(towards(line, rally, -BEHIND_SUNKENS), front.center, BEHIND_SUNKENS)
            if ahead < 2 * RALLY_AHEAD:
                rally = towards(line, front.center, TILE)
        if self._directives.secure_natural and world.territory.natural:
            rally = self._in_front_of(world.territory.natural.center, ahead)
        elif outpost := self._threatened_outpost():
            rally = world.terrain.waypoint(outpost.center, front.center, RALLY_AHEAD)
        self.rally, self.refuge = self._out_of_siege(rally), self._out_of_siege(refuge)

    def _in_front_of(self, base: Point, ahead: float) -> Point:
        """So far towards the enemy, or nearer if that is in a choke."""
        terrain, enemy = self._world.terrain, self._world.territory.enemy_home
        spots = (terrain.waypoint(base, enemy, ahead * share) for share in RALLY_SHARES)
        return max(spots, key=lambda spot: min(terrain.room_to_stand(spot), RALLY_ROOM))

    def _out_of_siege(self, post: Point) -> Point:
        """Towards the main until no tank or reaver reaches it, or each new unit would die there."""
        world = self._world
        guns = [
            enemy
            for enemy in world.units.enemy.values()
            if enemy.profile.ground
            and enemy.profile.reach >= SIEGE_REACH
            and still_there(enemy, world.frame)
        ]
        for _ in range(STEPS_BACK):
            if all(dist(gun.pos, post) > gun.profile.reach + SIEGE_MARGIN for gun in guns):
                break
            post = world.terrain.waypoint(post, world.territory.main.center, SIEGE_MARGIN)
        return post

    def _threatened_outpost(self) -> Base | None:
        """The base other than the front for which the enemy's army seems to be making."""
        world, territory = self._world, self._world.territory
        army = [e for e in world.units.enemy.values() if e.profile.soldier and not e.flying]
        seen = [enemy for enemy in army if still_there(enemy, world.frame, SIGHTING_FRAMES)]
        if len(territory.halls) < 3 or 2 * worth(seen) <= worth(army):
            return None
        middle = (nearest(seen, centroid([enemy.pos for enemy in seen])) or seen[0]).pos
        walks = {base: world.terrain.distance(middle, base.center) for base in territory.halls}
        closest = min(walks, key=walks.__getitem__)
        clearly = walks[closest] < min(walks[territory.front] - OUTPOST_LEAD, APPROACH)
        return closest if clearly else None
