"""Where the army waits, and where it runs to."""

from math import dist, inf

from bot.bwapi.ids import UnitType
from bot.combat.judgement import pitched
from bot.combat.micro.line import WIDEST_CHOKE
from bot.combat.sizing import ENOUGH
from bot.control.directives import Directives
from bot.rules.geometry import TILE, Point, centroid, towards
from bot.world.enemy.approach import FieldArmy, threatened_outpost
from bot.world.terrain import Choke
from bot.world.threat import still_there
from bot.world.unit import Unit, within
from bot.world.world import World

RALLY_AHEAD = 4 * TILE
RALLY_PER_UNIT = 4  # a larger army stands further out, so as not to block its own base
RALLY_SHARES, RALLY_ROOM = (1, 0.9, 0.8, 0.7, 0.6, 0.5), 2 * TILE
BEHIND_SUNKENS = 2 * TILE
SUNKEN_RADIUS = 10 * TILE
BEHIND_A_CHOKE = 4 * TILE
FEWEST_AT_A_CHOKE, MOST_AT_A_CHOKE = 3, 20
SIEGE_REACH = 8 * TILE  # from so far, it shells what stands behind the sunkens
SIEGE_MARGIN = 3 * TILE
STEPS_BACK = 8
POST_SPACING = 10 * TILE  # so that the army does not shuffle with every step of the enemy's


class RallyPoints:
    def __init__(self, world: World, directives: Directives) -> None:
        self._world, self._directives = world, directives
        self.rally = self.refuge = world.territory.main.center
        self.post = self.rally  # where an attack on the front is waited for

    def update(self, army: list[Unit], enemy: FieldArmy | None) -> None:
        world, front = self._world, self._world.territory.front
        sunkens = within(world.units.mine(UnitType.SUNKEN_COLONY), front.center, SUNKEN_RADIUS)
        ahead = RALLY_AHEAD + RALLY_PER_UNIT * len(army)
        rally, refuge = self._in_front_of(front.center, ahead), world.territory.main.mineral_line
        self.post = self._in_front_of(front.center, RALLY_AHEAD / 2)
        if sunkens:
            line = centroid([sunken.pos for sunken in sunkens])
            refuge = towards(towards(line, rally, -BEHIND_SUNKENS), front.center, BEHIND_SUNKENS)
            self.post = refuge
            if ahead < 2 * RALLY_AHEAD:
                rally = towards(line, front.center, TILE)
        elif (choke := world.terrain.entrance(front)) and self._holds(choke):
            rally = world.terrain.waypoint(choke.center, front.center, BEHIND_A_CHOKE)
        if self._directives.secure_natural and world.territory.natural:
            rally = self._in_front_of(world.territory.natural.center, ahead)
        elif outpost := threatened_outpost(world, enemy):
            rally = world.terrain.waypoint(outpost.center, front.center, RALLY_AHEAD)
        else:
            rally = self._between_bases(army, enemy) or rally
        self.rally, self.refuge = self._out_of_siege(rally), self._out_of_siege(refuge)

    def _between_bases(self, army: list[Unit], enemy: FieldArmy | None) -> Point | None:
        """Where an army that needs no sunkens is in time for the front and an outpost alike."""
        world, territory, front = self._world, self._world.territory, self._world.territory.front
        outposts = [base for base in territory.halls if base not in (territory.main, front)]
        if not (enemy and outposts) or pitched(army, enemy.units).odds < ENOUGH:
            return None
        apart = {base: world.terrain.distance(front.center, base.center) for base in outposts}
        steps = {b: (apart[b] + enemy.walks[front] - enemy.walks[b]) / 2 for b in outposts}
        outpost = max((b for b in outposts if apart[b] < inf), key=steps.__getitem__, default=None)
        if outpost is None or steps[outpost] < POST_SPACING:
            return None
        step = steps[outpost] // POST_SPACING * POST_SPACING
        return self._on_the_way(front.center, outpost.center, step)

    def _holds(self, choke: Choke) -> bool:
        """Without sunkens, a small army that shoots does best at a narrow way in."""
        shooters = self._world.units.mine(UnitType.HYDRALISK, UnitType.LURKER)
        return choke.width <= WIDEST_CHOKE and FEWEST_AT_A_CHOKE <= len(shooters) <= MOST_AT_A_CHOKE

    def _in_front_of(self, base: Point, ahead: float) -> Point:
        return self._on_the_way(base, self._world.territory.enemy_home, ahead)

    def _on_the_way(self, start: Point, goal: Point, pixels: float) -> Point:
        """So far along it, or nearer if that is in a choke."""
        terrain = self._world.terrain
        spots = (terrain.waypoint(start, goal, pixels * share) for share in RALLY_SHARES)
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
