"""Where a group of units heads next: on together, round danger, or away."""

from math import dist

from bot.bwapi.ids import UnitType
from bot.combat.march import March
from bot.combat.rally_points import RallyPoints
from bot.combat.squad import UNSUPPORTED, Skirmish, Squad, Stance
from bot.rules.geometry import TILE, Point, centroid, tile_of, towards
from bot.world.unit import Unit, nearest, within
from bot.world.world import World

DETOUR_TILES = 6
LOOKAHEAD = 6 * TILE
CUT_OFF_GAIN = 3 * TILE  # a way home that brings us this much nearer the enemy is cut
CORNERED, CORNERED_BY = 4 * TILE, 6 * TILE  # we and the enemy, from our refuge
AIR_PROBES = range(0, 13 * TILE, 3 * TILE)
DETOUR_CELL = 4  # tiles
RAID_CLEARANCE = 20 * TILE
FLOCK_SPREAD = 4 * TILE


class Movement:
    def __init__(self, world: World, points: RallyPoints) -> None:
        self._world, self._points = world, points
        self._detours: dict[tuple[object, ...], Point] = {}
        self._marches: dict[Squad, March] = {}

    def refresh(self, squads: list[Squad]) -> None:
        """The danger has moved since the last detours were found."""
        self._detours.clear()
        self._marches = {s: march for s, march in self._marches.items() if s in squads}

    def march(self, squad: Squad, units: list[Unit]) -> list[Skirmish]:
        if not units:
            return []
        if squad.stance is Stance.ATTACK:
            return self._marches.setdefault(squad, March(self._world)).onwards(squad, units)
        if squad.stance is Stance.HARASS and _airborne(units):
            return self._flock(squad, units)
        leader = nearest(units, centroid([unit.pos for unit in units])) or units[0]
        return [Skirmish(units, self.onwards(squad, units, leader.pos))]

    def onwards(self, squad: Squad, units: list[Unit], start: Point) -> Point:
        if squad.stance in UNSUPPORTED:
            return self._detour(start, squad.goal, air=_airborne(units))
        return squad.goal

    def escape(self, squad: Squad, units: list[Unit], center: Point, enemy: Point) -> Point | None:
        """Where to run, or None if there is nowhere left."""
        world, airborne = self._world, _airborne(units)
        raiding = airborne and squad.stance is Stance.HARASS
        if raiding and (way_round := self._way_round(squad, center, enemy)):
            return way_round
        spore = nearest(world.units.mine(UnitType.SPORE_COLONY), center) if airborne else None
        refuge = spore.pos if spore else self._points.refuge
        if dist(center, refuge) < CORNERED and dist(enemy, refuge) < CORNERED_BY:
            return None
        if airborne:
            return self._detour(center, refuge, air=True)
        step = world.terrain.waypoint(center, refuge, LOOKAHEAD)
        if dist(step, enemy) > dist(center, enemy) - CUT_OFF_GAIN:
            return refuge
        step = self._detour(center, refuge, air=False)
        if dist(step, enemy) > dist(center, enemy) - CUT_OFF_GAIN:
            return step
        # The enemy holds the only way home: wait out of its reach.
        return world.terrain.last_clear_point(center, towards(center, enemy, -LOOKAHEAD))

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
            Skirmish(body, self.onwards(squad, units, leader.pos) if gathered else leader.pos),
            *(Skirmish([u], self._detour(u.pos, leader.pos, air=True)) for u in strays),
        ]

    def _detour(self, start: Point, goal: Point, *, air: bool) -> Point:
        """A point some way along the safest path. A search is dear, so neighbours share one."""
        world, threat = self._world, self._world.threat
        if air:
            probes = [towards(start, goal, step) for step in AIR_PROBES]
        else:
            probes = [start, world.terrain.waypoint(start, goal, LOOKAHEAD)]
        if dist(start, goal) < LOOKAHEAD or not any(threat.on_arrival(p, air=air) for p in probes):
            return goal
        key = (air, *(value // DETOUR_CELL for value in tile_of(start) + tile_of(goal)))
        if key not in self._detours:
            path = threat.safest_path(start, goal, air=air)
            self._detours[key] = path[:DETOUR_TILES][-1] if path else goal
        return self._detours[key]


def _airborne(units: list[Unit]) -> bool:
    return all(unit.flying for unit in units)
