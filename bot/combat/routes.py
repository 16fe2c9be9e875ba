"""Where a group of units heads next: on together, round danger, or away."""

from math import dist

from bot.bwapi.ids import UnitType
from bot.combat.march import March
from bot.combat.squad import LONERS, Skirmish, Squad, Stance
from bot.control.directives import Directives
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE, Point, centroid, tile_of, towards
from bot.world.terrain import Base
from bot.world.threat import still_there
from bot.world.unit import Unit, nearest, within, worth
from bot.world.world import World

DANGER_COST = 40  # safe tiles walked to avoid one with a danger of 1
DETOUR_TILES = 6
LOOKAHEAD = 6 * TILE
CUT_OFF_GAIN = 3 * TILE  # a way home that brings us this much nearer the enemy is cut
CORNERED, CORNERED_BY = 4 * TILE, 6 * TILE  # we and the enemy, from our refuge
AIR_PROBES = range(0, 13 * TILE, 3 * TILE)
DETOUR_CELL = 4  # tiles
RAID_CLEARANCE = 20 * TILE
FLOCK_SPREAD = 4 * TILE
RALLY_AHEAD = 4 * TILE
RALLY_PER_UNIT = 4  # a larger army stands further out, so as not to block its own base
RALLY_SHARES, RALLY_ROOM = (1, 0.9, 0.8, 0.7, 0.6, 0.5), 2 * TILE
BEHIND_SUNKENS = 2 * TILE
SUNKEN_RADIUS = 10 * TILE
SIGHTING_FRAMES = 10 * SECOND
OUTPOST_LEAD = 10 * TILE
APPROACH = 50 * TILE


class Routes:
    def __init__(self, world: World, directives: Directives) -> None:
        self._world, self._directives = world, directives
        self._detours: dict[tuple[object, ...], Point] = {}
        self._march = March(world)
        self.rally = self.refuge = world.territory.main.center

    def update(self, army_size: int) -> None:
        world, front = self._world, self._world.territory.front
        self._detours.clear()
        sunkens = within(world.units.mine(UnitType.SUNKEN_COLONY), front.center, SUNKEN_RADIUS)
        ahead = RALLY_AHEAD + RALLY_PER_UNIT * army_size
        self.rally = self._in_front_of(front.center, ahead)
        if sunkens:
            line = centroid([sunken.pos for sunken in sunkens])
            self.refuge = towards(line, self.rally, -BEHIND_SUNKENS)
            self.refuge = towards(self.refuge, front.center, BEHIND_SUNKENS)
            if ahead < 2 * RALLY_AHEAD:
                self.rally = towards(line, front.center, TILE)
        else:
            self.refuge = world.territory.main.mineral_line
        if self._directives.secure_natural and world.territory.natural:
            self.rally = self._in_front_of(world.territory.natural.center, ahead)
        elif outpost := self._threatened_outpost():
            self.rally = world.terrain.waypoint(outpost.center, front.center, RALLY_AHEAD)

    def _in_front_of(self, base: Point, ahead: float) -> Point:
        """So far towards the enemy, or nearer if that is in a choke."""
        terrain, enemy = self._world.terrain, self._world.territory.enemy_home
        spots = (terrain.waypoint(base, enemy, ahead * share) for share in RALLY_SHARES)
        return max(spots, key=lambda spot: min(terrain.room_to_stand(spot), RALLY_ROOM))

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

    def march(self, squad: Squad, units: list[Unit]) -> list[Skirmish]:
        if not units:
            return []
        if squad.stance is Stance.HARASS:
            return self._flock(squad, units)
        if squad.stance is not Stance.ATTACK:
            return [Skirmish(units, self.onwards(squad, units[0].pos))]
        return self._march.onwards(squad, units)

    def onwards(self, squad: Squad, start: Point) -> Point:
        if squad.stance in LONERS:
            return self._detour(start, squad.goal, air=squad.stance is Stance.HARASS)
        return squad.goal

    def escape(self, squad: Squad, units: list[Unit], center: Point, enemy: Point) -> Point | None:
        """Where to run, or None if there is nowhere left."""
        airborne = all(unit.flying for unit in units)
        if squad.stance is Stance.HARASS and (way_round := self._way_round(squad, center, enemy)):
            return way_round
        spore = nearest(self._world.units.mine(UnitType.SPORE_COLONY), center) if airborne else None
        refuge = spore.pos if spore else self.refuge
        if dist(center, refuge) < CORNERED and dist(enemy, refuge) < CORNERED_BY:
            return None
        if airborne:
            return self._detour(center, refuge, air=True)
        step = self._world.terrain.waypoint(center, self.refuge, LOOKAHEAD)
        if dist(step, enemy) > dist(center, enemy) - CUT_OFF_GAIN:
            return self.refuge
        step = self._detour(center, self.refuge, air=False)
        if dist(step, enemy) > dist(center, enemy) - CUT_OFF_GAIN:
            return step
        # The enemy holds the only way home: wait out of its reach.
        return self._world.terrain.last_clear_point(center, towards(center, enemy, -LOOKAHEAD))

    def _way_round(self, squad: Squad, center: Point, enemy: Point) -> Point | None:
        """Raiders have no need to go home: an enemy that is here is not at their goal."""
        if dist(enemy, squad.goal) < RAID_CLEARANCE:
            return None
        step, threat = self._detour(center, squad.goal, air=True), self._world.threat
        probe = towards(center, step, LOOKAHEAD / 2)
        return step if threat.at(probe, air=True) <= threat.at(center, air=True) else None

    def _flock(self, squad: Squad, units: list[Unit]) -> list[Skirmish]:
        leader = nearest(squad.units, centroid([unit.pos for unit in squad.units])) or units[0]
        body = within(units, leader.pos, FLOCK_SPREAD)
        strays = [unit for unit in units if unit not in body]
        gathered = len(body) >= len(strays)
        return [
            Skirmish(body, self.onwards(squad, leader.pos) if gathered else leader.pos),
            *(Skirmish([u], self._detour(u.pos, leader.pos, air=True)) for u in strays),
        ]

    def _detour(self, start: Point, goal: Point, *, air: bool) -> Point:
        """A point some way along the safest path. A search is dear, so neighbours share one."""
        world = self._world
        if air:
            probes = [towards(start, goal, step) for step in AIR_PROBES]
        else:
            probes = [start, world.terrain.waypoint(start, goal, LOOKAHEAD)]
        if dist(start, goal) < LOOKAHEAD or not any(world.threat.at(p, air=air) for p in probes):
            return goal
        key = (air, *(value // DETOUR_CELL for value in tile_of(start) + tile_of(goal)))
        if key not in self._detours:
            danger = world.threat.grid(air=air) * DANGER_COST
            path = world.terrain.safe_path(start, goal, danger, air)
            self._detours[key] = path[:DETOUR_TILES][-1] if path else goal
        return self._detours[key]
