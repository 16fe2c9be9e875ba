"""Overlords that take ground units where they cannot walk.

A unit's owner calls `take` wherever it would have given a move. The request lapses when the calls
stop, so nothing waits for a unit that has died or been given other work.
"""

from dataclasses import dataclass, field
from math import dist, inf
from typing import NamedTuple

import numpy as np

from bot.bwapi.ids import UnitType, Upgrade
from bot.control.gate import Gate
from bot.control.roster import Role, Roster
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE, Point, center_of
from bot.world.unit import Unit, nearest
from bot.world.world import World

LAPSE_FRAMES = 3 * SECOND
MOST_CROSSINGS = 6
PARTY_RADIUS = 16 * TILE  # units this near each other share an overlord
BOARDING_DISTANCE = 5 * TILE
LAST_CALL = 2 * SECOND  # after a passenger joins, in case another does
BOARDING_PATIENCE = 12 * SECOND  # from the first one aboard, after which the rest are left
PICKUP_FRAMES = 15 * SECOND  # a guess, for forecasts
LANDING_ROOM = 40  # pixels from a wall
WALK_WEIGHT = 0.6  # of a pixel flown: most units outrun an overlord
DROP_WALK_WEIGHT = 3.0
DANGER_COST = 100 * TILE


class _Request(NamedTuple):
    goal: Point
    lapses: int
    by_air: bool = False  # all the way, even if it could walk


@dataclass(slots=True, eq=False)
class _Crossing:
    overlord: Unit
    passengers: list[Unit] = field(default_factory=list)
    last_call: int = 0
    leaves_by: float = inf
    under_way: bool = False
    landing: Point | None = None
    by_air: bool = False  # when that was chosen

    @property
    def room(self) -> int:
        taken = sum(unit.spec.space for unit in {*self.passengers, *self.overlord.cargo})
        return self.overlord.spec.space_provided - taken


class Ferry:
    def __init__(self, world: World, gate: Gate, roster: Roster) -> None:
        self._world, self._gate, self._roster = world, gate, roster
        self._requests: dict[Unit, _Request] = {}
        self._crossings: list[_Crossing] = []

    @property
    def available(self) -> bool:
        """Whether overlords can carry."""
        return self._world.units.own_armory.levels[Upgrade.VENTRAL_SACS] > 0

    def take(self, unit: Unit, goal: Point) -> bool:
        """True while the ferry has the unit, whose owner then gives it no orders.

        False if the unit can get there by itself, as it can once it has landed, or never will.
        """
        if not unit.carrier:
            world = self._world
            if (
                unit.flying
                or not self.available
                or world.territory.canals.connected(unit.pos, goal)
            ):
                return False
            if not world.terrain.connected(goal, goal):  # there is no ground there
                return False
        self._requests[unit] = _Request(goal, self._world.frame + LAPSE_FRAMES)
        return True

    def drop(self, unit: Unit, goal: Point) -> None:
        """As `take`, but to the goal itself, or as near to it as is safe."""
        self._requests[unit] = _Request(goal, self._world.frame + LAPSE_FRAMES, by_air=True)

    def frames(self, start: Point, goal: Point) -> float:
        """About how long a crossing takes, with the wait for it."""
        speed = self._world.units.own_armory[UnitType.OVERLORD].speed
        return PICKUP_FRAMES + dist(start, goal) / speed

    def update(self) -> None:
        world = self._world
        self._requests = {
            unit: request
            for unit, request in self._requests.items()
            if request.lapses > world.frame
            and unit.id in world.units.own
            and (
                unit.carrier
                or request.by_air
                or not world.territory.canals.connected(unit.pos, request.goal)
            )
        }
        self._crossings = list(filter(self._goes_on, self._crossings))
        seated = {unit for crossing in self._crossings for unit in crossing.passengers}
        for unit in self._requests:
            if not (unit in seated or unit.carrier):
                self._seat(unit)
        for crossing in self._crossings:
            crossing.under_way = crossing.under_way or self._may_leave(crossing)
            if crossing.under_way:
                self._cross(crossing)
            else:
                self._pick_up(crossing)

    def _goes_on(self, crossing: _Crossing) -> bool:
        overlord = crossing.overlord
        for unit in crossing.passengers:
            if crossing.under_way and not unit.carrier:  # or it would be seated again
                self._requests.pop(unit, None)
        crossing.passengers = [
            unit
            for unit in crossing.passengers
            if unit in self._requests and (unit.carrier is overlord or not crossing.under_way)
        ]
        ours = overlord.id in self._world.units.own and self._roster.role(overlord) is Role.FERRY
        if ours and (crossing.passengers or overlord.cargo):
            return True
        self._roster.release(overlord, Role.FERRY)
        return False

    def _seat(self, unit: Unit) -> None:
        crossing = next((c for c in self._crossings if self._suits(c, unit)), None)
        if crossing is None:
            overlord = self._spare_overlord(unit.pos)
            if overlord is None or len(self._crossings) >= MOST_CROSSINGS:
                return
            self._roster.claim(overlord, Role.FERRY)
            self._crossings.append(crossing := _Crossing(overlord))
            self._world.log.info("ferry.called", unit=overlord.id, item=repr(unit))
        crossing.passengers.append(unit)
        crossing.last_call = self._world.frame + LAST_CALL

    def _suits(self, crossing: _Crossing, unit: Unit) -> bool:
        if crossing.under_way or not crossing.passengers or crossing.room < unit.spec.space:
            return False
        first = crossing.passengers[0]
        goals = self._requests[first].goal, self._requests[unit].goal
        return dist(first.pos, unit.pos) < PARTY_RADIUS and self._world.terrain.connected(*goals)

    def _spare_overlord(self, near: Point) -> Unit | None:
        overlords = self._world.units.mine(UnitType.OVERLORD)
        spare = (o for o in overlords if self._roster.role(o) < Role.FERRY and not o.cargo)
        return nearest((overlord for overlord in spare if overlord.completed), near)

    def _may_leave(self, crossing: _Crossing) -> bool:
        frame = self._world.frame
        if not crossing.overlord.cargo:
            return False
        crossing.leaves_by = min(crossing.leaves_by, frame + BOARDING_PATIENCE)
        all_aboard = all(unit.carrier for unit in crossing.passengers)
        return frame >= crossing.leaves_by or (all_aboard and frame >= crossing.last_call)

    def _pick_up(self, crossing: _Crossing) -> None:
        gate, overlord = self._gate, crossing.overlord
        waiting = [unit for unit in crossing.passengers if not unit.carrier]
        near = [unit for unit in waiting if dist(unit.pos, overlord.pos) < BOARDING_DISTANCE]
        for unit in waiting:
            if unit in near:
                gate.load(overlord, unit)
            elif self._can_meet(unit, overlord):
                gate.move(unit, overlord.pos)
        if not near and (closest := nearest(waiting, overlord.pos)):
            self._fly(overlord, closest.pos)

    def _can_meet(self, unit: Unit, overlord: Unit) -> bool:
        """Whether it is a short, safe walk. An overlord drifts, so its place gets no field."""
        world = self._world
        return (
            world.terrain.clear_line(unit.pos, overlord.pos)
            and not world.threat.on_arrival(overlord.pos, air=False)
            and dist(unit.pos, overlord.pos) < PARTY_RADIUS
        )

    def _cross(self, crossing: _Crossing) -> None:
        world, overlord = self._world, crossing.overlord
        goal, landing = self._goal(crossing), crossing.landing
        spoilt = landing and world.due(SECOND, 5) and self._is_dangerous(landing)
        by_air = any(self._requests[unit].by_air for unit in crossing.passengers)
        called_off = crossing.by_air and not by_air
        if landing is None or spoilt or called_off or not world.terrain.connected(landing, goal):
            walk_weight = DROP_WALK_WEIGHT if by_air or called_off else WALK_WEIGHT
            crossing.landing = landing = self._landing(overlord.pos, goal, walk_weight)
            crossing.by_air = by_air
        if dist(overlord.pos, landing) < BOARDING_DISTANCE:
            self._gate.unload(overlord, landing)
        else:
            self._fly(overlord, landing)

    def _goal(self, crossing: _Crossing) -> Point:
        """Cargo that nobody asks for any longer is taken to a base of ours."""
        if crossing.passengers:
            return self._requests[crossing.passengers[0]].goal
        territory, here = self._world.territory, crossing.overlord.pos
        homes = (base.mineral_line for base in territory.halls)
        return min(homes, key=lambda home: dist(home, here), default=territory.start.mineral_line)

    def _fly(self, overlord: Unit, goal: Point) -> None:
        """With no safe way there it keeps to one of our bases until there is."""
        territory = self._world.territory
        stop = self._gate.detours.next_stop(overlord.pos, goal, air=True)
        home = nearest(territory.halls.values(), overlord.pos)
        self._gate.move(overlord, stop or (home.pos if home else territory.start.center))

    def _is_dangerous(self, point: Point) -> bool:
        return any(self._world.threat.on_arrival(point, air=air) for air in (True, False))

    def _landing(self, start: Point, goal: Point, walk_weight: float) -> Point:
        """The safe piece of the goal's ground that gets the cargo there soonest."""
        terrain, threat = self._world.terrain, self._world.threat
        xs, ys = np.nonzero(terrain.ground_of(goal, room=LANDING_ROOM))
        if not len(xs):
            return goal
        flight = np.hypot((xs + 0.5) * TILE - start[0], (ys + 0.5) * TILE - start[1])
        danger = threat.for_trips(air=True)[xs, ys] + threat.for_trips(air=False)[xs, ys]
        walk = terrain.distances_to(goal)[xs, ys]
        best = np.argmin(flight + walk_weight * walk + DANGER_COST * (danger + (danger > 0)))
        return center_of((xs.item(best), ys.item(best)))
