"""Overlords spread out to watch, and keep away from whatever shoots up."""

from math import dist

from bot.bwapi.ids import Race, UnitType, Upgrade
from bot.control.gate import Gate
from bot.control.roster import Roster
from bot.rules.clock import MINUTE
from bot.rules.geometry import TILE, Point, centroid, towards
from bot.rules.recipes import recipe_for
from bot.world.enemy.questions import Topic
from bot.world.threat import still_there
from bot.world.unit import Unit, nearest, within
from bot.world.world import World

FLIGHT = 5 * TILE
ALARM_RADIUS = 14 * TILE
OUTPOST = 16 * TILE  # along the way from our front to the enemy
FRONT_POST = 5 * TILE
PEEK = 7 * TILE  # from an enemy hall: its surroundings are in sight
SETTLED = 2 * TILE
SEARCHERS = 2
MOURNING = 3 * MINUTE  # after an overlord is lost, none is sent to look
DANGER_COST = 50
DETOUR_TILES = 4
_ANTI_AIR_TECH = (
    UnitType.BARRACKS,
    UnitType.CYBERNETICS_CORE,
    UnitType.HYDRALISK_DEN,
    UnitType.SPIRE,
)
_AIR_TECH = (UnitType.STARGATE, UnitType.SPIRE)


class Overlords:
    def __init__(self, world: World, gate: Gate, roster: Roster) -> None:
        self._world, self._gate, self._roster = world, gate, roster
        self._overlords = self._grounded_until = 0

    def update(self) -> None:
        world = self._world
        free = [
            overlord
            for overlord in world.units.mine(UnitType.OVERLORD)
            if overlord.completed and self._roster.is_free(overlord)
        ]
        shooters = [enemy for enemy in world.units.enemy.values() if enemy.profile.air]
        present = [enemy for enemy in shooters if still_there(enemy, world.frame)]
        shelter = self._shelter()
        for post in self._posts(shooters):
            if not world.threat.at(post, air=True) and (overlord := nearest(free, post)):
                free.remove(overlord)
                self._fly(overlord, post, present, shelter)
        for overlord in free:
            self._fly(overlord, shelter, present, shelter)
        self._overlords = len(world.units.mine(UnitType.OVERLORD))

    def _shelter(self) -> Point:
        main = self._world.territory.main
        spore = nearest(self._world.units.mine(UnitType.SPORE_COLONY), main.center)
        return spore.pos if spore else main.center

    def _posts(self, shooters: list[Unit]) -> list[Point]:
        """Where to watch from, the most important first."""
        world, territory = self._world, self._world.territory
        front = territory.front.center
        gate = world.terrain.waypoint(front, territory.enemy_home, FRONT_POST)
        home = [gate, *(base.center for base in territory.halls)]
        if any(enemy.flying for enemy in shooters) or world.units.theirs(*_AIR_TECH):
            return home if world.enemy.may_cloak else home[:1]
        outpost = world.terrain.waypoint(front, territory.enemy_home, OUTPOST)
        marines_due = world.enemy_race == Race.TERRAN and territory.enemy_start is not None
        if shooters or marines_due or world.units.theirs(*_ANTI_AIR_TECH):
            return [*home, *self._peek()]
        return [*self._lookouts(), gate, outpost, *home[1:]]

    def _peek(self) -> list[Point]:
        """With its speed, an overlord can look where nothing on foot gets in."""
        world = self._world
        if not world.holdings.has(recipe_for(Upgrade.PNEUMATIZED_CARAPACE)):
            return []
        if len(world.units.mine(UnitType.OVERLORD)) < self._overlords:
            self._grounded_until = world.frame + MOURNING
        wanted = (q.place for q in world.enemy.questions if q.topic is Topic.TECH)
        return list(wanted) if world.frame >= self._grounded_until else []

    def _lookouts(self) -> list[Point]:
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

    def _fly(self, overlord: Unit, post: Point, shooters: list[Unit], shelter: Point) -> None:
        ahead = towards(overlord.pos, post, SETTLED)
        near = self._world.threat.at(overlord.pos, air=True) and within(
            shooters, overlord.pos, ALARM_RADIUS
        )
        if near and any(enemy.flying for enemy in near):
            self._gate.move(overlord, shelter)
        elif near:
            away = towards(overlord.pos, centroid([enemy.pos for enemy in near]), -FLIGHT)
            self._gate.move(overlord, towards(away, shelter, FLIGHT / 2))
        elif self._world.threat.at(ahead, air=True):
            path = self._world.terrain.safe_path(
                overlord.pos, post, self._world.threat.grid(air=True) * DANGER_COST, air=True
            )
            self._gate.move(overlord, path[:DETOUR_TILES][-1])
        elif dist(overlord.pos, post) > SETTLED:
            self._gate.move(overlord, post)
