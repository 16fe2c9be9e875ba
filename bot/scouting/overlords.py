"""Overlords detect and watch where they can live, and keep away from whatever shoots up."""

from math import dist, tau

from bot.bwapi.ids import Race, UnitType, Upgrade
from bot.control.directives import Directives
from bot.control.gate import Gate
from bot.control.roster import Roster
from bot.rules.clock import MINUTE, SECOND
from bot.rules.geometry import TILE, Point, centroid, step_on, towards
from bot.rules.recipes import recipe_for
from bot.world.enemy.questions import Topic
from bot.world.shelter import shelter
from bot.world.threat import still_there
from bot.world.unit import Unit, nearest, within, worth
from bot.world.world import World

FLIGHT = 5 * TILE
ALARM_RADIUS = 14 * TILE
OUTPOST = 16 * TILE  # along the way from our front to the enemy
FRONT_POST = 5 * TILE
PEEK = 7 * TILE  # from an enemy hall: its surroundings are in sight
SETTLED = 2 * TILE
SEARCHERS = 2
GROUNDED_FRAMES = 3 * MINUTE  # after an overlord is lost away from home, none is sent out
DETOUR_TILES = 4
HOME_RADIUS = 16 * TILE  # from a hatchery
SLOW_RADIUS = 24 * TILE  # without its speed, it could not get back from further
LONGEST_FLIGHT = 80 * SECOND
HANG_BACK = range(0, 9 * TILE, 2 * TILE)
COVER_RADIUS = 7 * TILE
COVER = 0.6  # of the hunters' cost
SPREAD = 1.5 * TILE  # round a spore: any further, and a corsair could fire from beyond its range
_ANTI_AIR_TECH = (
    UnitType.BARRACKS,
    UnitType.CYBERNETICS_CORE,
    UnitType.HYDRALISK_DEN,
    UnitType.SPIRE,
)
_AIR_TECH = (UnitType.STARGATE, UnitType.STARPORT, UnitType.SPIRE)


class Overlords:
    def __init__(self, world: World, gate: Gate, roster: Roster, directives: Directives) -> None:
        self._world, self._gate, self._roster, self._directives = world, gate, roster, directives
        self._abroad: list[Unit] = []
        self._grounded_until = 0
        self._shooters: list[Unit] = []

    def update(self) -> None:
        world = self._world
        overlords = [
            overlord for overlord in world.units.mine(UnitType.OVERLORD) if overlord.completed
        ]
        if any(overlord.id not in world.units.own for overlord in self._abroad):
            self._grounded_until = world.frame + GROUNDED_FRAMES
        self._abroad = [o for o in overlords if self._from_home(o.pos) > HOME_RADIUS]
        self._shooters = [enemy for enemy in world.units.enemy.values() if enemy.profile.air]
        free = list(filter(self._roster.is_free, overlords))
        for post in [*self._detection_posts(), *self._lookouts()]:
            overlord = nearest(free, post)
            if overlord and self._may_go(overlord, post):
                free.remove(overlord)
                self._fly(overlord, post)
        for overlord in free:
            self._fly(overlord, self._place_in_shelter(overlord))

    def _from_home(self, point: Point) -> float:
        territory = self._world.territory
        return min(dist(point, base.center) for base in territory.halls or [territory.main])

    def _may_go(self, overlord: Unit, post: Point) -> bool:
        threat = self._world.threat
        if threat.on_arrival(post, air=True):
            return False
        searching = self._world.territory.enemy_start is None
        near = dist(overlord.pos, post) < LONGEST_FLIGHT * overlord.profile.speed
        return near or searching or not self._shooters

    def _detection_posts(self) -> list[Point]:
        """As near to each as is out of range, if an overlord has any business so far out."""
        world, posts = self._world, []
        fast = world.holdings.has(recipe_for(Upgrade.PNEUMATIZED_CARAPACE))
        for post in self._directives.detection:
            out = self._from_home(post)
            allowed = out <= SLOW_RADIUS or post in self._directives.blocked_sites
            allowed |= fast and world.frame >= self._grounded_until
            steps = (towards(post, world.territory.front.center, back) for back in HANG_BACK)
            spot = next((s for s in steps if not world.threat.on_arrival(s, air=True)), None)
            if spot and (out <= HOME_RADIUS or (allowed and self._is_covered(spot))):
                posts.append(spot)
        return posts

    def _is_covered(self, post: Point) -> bool:
        """Whether the enemy's flyers would pay for an overlord there."""
        hunters = worth(enemy for enemy in self._shooters if enemy.flying)
        near = within(self._world.units.own.values(), post, COVER_RADIUS) if hunters else []
        return worth(unit for unit in near if unit.profile.air) >= COVER * hunters

    def _lookouts(self) -> list[Point]:
        """Where to watch from, the most important first."""
        world, territory = self._world, self._world.territory
        front = territory.front.center
        gate = world.terrain.waypoint(front, territory.enemy_home, FRONT_POST)
        home = [gate, *(base.center for base in territory.halls)]
        if any(enemy.flying for enemy in self._shooters):
            # A post without cover would be filled again after each death.
            return [*filter(self._is_covered, home), *[front] * world.enemy.may_cloak]
        if world.units.theirs(*_AIR_TECH):
            return home if world.enemy.may_cloak else home[:1]
        outpost = world.terrain.waypoint(front, territory.enemy_home, OUTPOST)
        marines_due = world.enemy_race == Race.TERRAN and territory.enemy_start is not None
        if self._shooters or marines_due or world.units.theirs(*_ANTI_AIR_TECH):
            return [*home, *self._peek()]
        return [*self._first_looks(), gate, outpost, *home[1:]]

    def _peek(self) -> list[Point]:
        """With its speed, an overlord can look where nothing on foot gets in."""
        world = self._world
        fast = world.holdings.has(recipe_for(Upgrade.PNEUMATIZED_CARAPACE))
        if not fast or world.frame < self._grounded_until or world.units.mine(UnitType.MUTALISK):
            return []
        return [q.place for q in world.enemy.questions if q.topic is Topic.TECH]

    def _first_looks(self) -> list[Point]:
        territory = self._world.territory
        home, enemy = territory.start.center, territory.enemy_start
        if enemy is None:
            starts = sorted(territory.possible_enemy_starts, key=lambda b: dist(b.center, home))
            searchers = 1 if self._world.enemy_race == Race.TERRAN else SEARCHERS
            return [start.center for start in starts[:searchers]]
        natural = self._world.terrain.natural(enemy)
        seen_inside = territory.last_seen[enemy] >= 0
        if natural and seen_inside and self._world.enemy_race != Race.ZERG:
            return [towards(natural.center, home, PEEK)]
        return [towards(enemy.center, natural.center if natural else home, PEEK / 2)]

    def _place_in_shelter(self, overlord: Unit) -> Point:
        return step_on(shelter(self._world, overlord.pos), tau * overlord.id / 7, SPREAD)

    def _fly(self, overlord: Unit, post: Point) -> None:
        world, here = self._world, overlord.pos
        near = within(self._shooters, here, ALARM_RADIUS) if world.threat.at(here, air=True) else []
        near = [enemy for enemy in near if still_there(enemy, world.frame)]
        if any(enemy.flying for enemy in near):
            self._gate.move(overlord, self._place_in_shelter(overlord))
        elif near:
            away = towards(here, centroid([enemy.pos for enemy in near]), -FLIGHT)
            self._gate.move(overlord, towards(away, shelter(world, here), FLIGHT / 2))
        elif world.threat.on_the_way(here, post, air=True, first=2 * FLIGHT):
            step = world.threat.safest_path(here, post, air=True)[:DETOUR_TILES][-1]
            self._gate.move(overlord, here if world.threat.at(step, air=True) else step)
        elif dist(here, post) > SETTLED:
            self._gate.move(overlord, post)
