"""Where the army waits, and where it runs to."""

from math import dist

from bot.bwapi.ids import UnitType
from bot.control.directives import Directives
from bot.rules.geometry import TILE, Point, centroid, towards
from bot.world.enemy.approach import FieldArmy, threatened_outpost
from bot.world.territory import BASE_RADIUS
from bot.world.threat import still_there
from bot.world.unit import Unit, within
from bot.world.world import World

RALLY_AHEAD = 4 * TILE
RALLY_PER_UNIT = 4  # a larger army stands further out, so as not to block its own base
RALLY_SHARES, RALLY_ROOM = (1, 0.9, 0.8, 0.7, 0.6, 0.5), 2 * TILE
BEHIND_SUNKENS = 2 * TILE
SIEGE_REACH = 8 * TILE  # from so far, it shells what stands behind the sunkens
SIEGE_MARGIN = 3 * TILE
STEPS_BACK = 8


class RallyPoints:
    def __init__(self, world: World, directives: Directives) -> None:
        self._world, self._directives = world, directives
        self.rally = self.refuge = world.territory.main.center
        self.post = self.rally  # where an attack on the front is waited for

    def update(self, army: list[Unit], enemy: FieldArmy | None) -> None:
        world, front = self._world, self._world.territory.front
        sunkens = within(world.units.mine(UnitType.SUNKEN_COLONY), front.center, BASE_RADIUS)
        ahead = RALLY_AHEAD + RALLY_PER_UNIT * len(army)
        rally, refuge = self._in_front_of(front.center, ahead), world.territory.main.mineral_line
        self.post = self._in_front_of(front.center, RALLY_AHEAD / 2)
        if sunkens:
            line = centroid([sunken.pos for sunken in sunkens])
            refuge = towards(towards(line, rally, -BEHIND_SUNKENS), front.center, BEHIND_SUNKENS)
            self.post = refuge
            if ahead < 2 * RALLY_AHEAD:
                rally = towards(line, front.center, TILE)
        if self._directives.secure_natural and world.territory.natural:
            rally = self._in_front_of(world.territory.natural.center, ahead)
        elif outpost := threatened_outpost(world, enemy):
            rally = world.terrain.waypoint(outpost.center, front.center, RALLY_AHEAD)
        self.rally, self.refuge = self._out_of_siege(rally), self._out_of_siege(refuge)

    def _in_front_of(self, base: Point, pixels: float) -> Point:
        """So far towards the enemy, or nearer if that is in a choke."""
        terrain, goal = self._world.terrain, self._world.territory.enemy_home
        spots = (terrain.waypoint(base, goal, pixels * share) for share in RALLY_SHARES)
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
