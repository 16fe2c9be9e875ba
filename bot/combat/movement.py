"""Where a group of units heads next: on together, round danger, or away."""

from math import dist

import numpy as np

from bot.bwapi.ids import UnitType
from bot.combat.march import March
from bot.combat.rally_points import SIEGE_REACH, RallyPoints
from bot.combat.squad import LEASH, UNSUPPORTED, Skirmish, Squad, Stance, crowd_radius
from bot.combat.targeting import FLOCK_RADIUS
from bot.rules.geometry import TILE, Point, bearing, centroid, step_on, tile_of, towards
from bot.rules.profile import MELEE_RANGE
from bot.world.distances import distances
from bot.world.unit import Unit, nearest, within
from bot.world.world import World

LOOKAHEAD = 6 * TILE
CUTTING_OFF = 0.6  # of its speed
ESCAPE_LEGS = 5  # each of half the lookahead
AIR_PROBES = range(0, 13 * TILE, 3 * TILE)
DETOUR_CELL = 4  # tiles
RAID_CLEARANCE = 20 * TILE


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

    def post(self, squad: Squad, units: list[Unit], foes: list[Unit]) -> Point | None:
        """Where to wait for the enemy to come to a base: a little further back if it is in range.

        None if it is shelled there, or if the enemy is in the way.
        """
        post, here = squad.post, units[0].pos
        if not (post and foes):
            return None
        enemy = min(foes, key=lambda foe: dist(foe.pos, post) - foe.profile.reach)
        if dist(here, post) > min(LEASH, dist(enemy.pos, post) + LOOKAHEAD):
            return None
        if enemy.profile.reach <= MELEE_RANGE:
            return post
        back = enemy.profile.reach + TILE + crowd_radius(len(units)) - dist(enemy.pos, post)
        if back > 0 and enemy.profile.reach >= SIEGE_REACH:
            return None
        behind = towards(post, enemy.pos, -TILE * min(max(back // TILE, 0), 4))
        return self._world.terrain.last_clear_point(post, behind)

    def escape(
        self, squad: Squad, units: list[Unit], foes: list[Unit], body: Point | None
    ) -> Point | None:
        """Where to get away to, or None if there is nowhere. `body` is a place to gather at."""
        world, air = self._world, _airborne(units)
        center = centroid([unit.pos for unit in units])
        here = (nearest(units, center) or units[0]).pos
        guns = [foe for foe in foes if any(map(foe.attack_on, units)) or foe.profile.storms]
        if not guns:
            return squad.post or here
        spots = [foe.pos for foe in guns]
        reach = np.array([foe.profile.reach + foe.profile.radius for foe in guns], np.float32)
        enemy = spots[int((distances([here], spots) - reach).argmin())]
        if air and squad.stance is Stance.HARASS and (way := self._way_round(squad, here, enemy)):
            return way
        step = towards if air else world.terrain.waypoint
        # An enemy that is upon us comes on meanwhile, and cuts off a way that leads past it.
        pace = np.array([foe.profile.speed for foe in guns]) / units[0].profile.speed
        cutting_off = CUTTING_OFF * np.minimum(pace, 1) * (body is None and not air)

        def is_safe(haven: Point, legs: int = ESCAPE_LEGS) -> bool:
            """Out of range at its end, and never much nearer to the enemy than we are now."""
            way = [here]
            while len(way) <= legs and way[-1] != haven:
                near = dist(way[-1], haven) < LOOKAHEAD / 2
                way.append(haven if near else step(way[-1], haven, LOOKAHEAD / 2))
            walked = np.arange(len(way))[:, None] * LOOKAHEAD / 2
            margins = (distances(way, spots) - reach - walked * cutting_off).min(axis=1)
            out_of_range = (distances([haven], spots) - reach).min() > TILE
            return bool(out_of_range and margins.min() >= min(margins[0], 2 * TILE) - TILE)

        spore = nearest(world.units.mine(UnitType.SPORE_COLONY), here) if air else None
        gathers = squad.stance in (Stance.ATTACK, Stance.DEFEND)
        homes = [
            spore.pos if spore else None,
            self._points.refuge,
            world.territory.main.mineral_line,
        ]
        for haven in (squad.post, body if gathers else None, *homes):
            if haven and is_safe(haven):
                return haven
        detour = self._detour(here, self._points.refuge, air=air)
        # Flyers are never cut off: the least dangerous way home beats any corner.
        flies_home = air and dist(enemy, self._points.refuge) > 2 * LOOKAHEAD
        if flies_home or (dist(detour, here) > TILE and is_safe(detour, 1)):
            return detour
        # The enemy holds the way home: keep out of its reach, as far as there is room.
        ways = (step_on(here, bearing(enemy, here) + turn, LOOKAHEAD) for turn in (0, 0.9, -0.9))
        for way in ways:
            is_open = world.terrain.clip(way) == way and (
                air or world.terrain.clear_line(here, way)
            )
            if is_open and is_safe(way, 1):
                return way
        return None

    def _way_round(self, squad: Squad, center: Point, enemy: Point) -> Point | None:
        """Raiders have no need to go home: an enemy that is here is not at their goal."""
        if dist(enemy, squad.goal) < RAID_CLEARANCE:
            return None
        step, threat = self._detour(center, squad.goal, air=True), self._world.threat
        probe = towards(center, step, LOOKAHEAD / 2)
        return step if threat.at(probe, air=True) <= threat.at(center, air=True) else None

    def _flock(self, squad: Squad, units: list[Unit]) -> list[Skirmish]:
        leader = nearest(squad.units, centroid([unit.pos for unit in squad.units])) or units[0]
        body = within(units, leader.pos, FLOCK_RADIUS)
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
            self._detours[key] = path[: LOOKAHEAD // TILE][-1] if path else goal
        return self._detours[key]


def _airborne(units: list[Unit]) -> bool:
    return all(unit.flying for unit in units)
