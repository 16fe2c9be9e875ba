"""Which units must get away from a hazard, whatever their work, and where to."""

from collections.abc import Iterator
from math import dist, tau
from typing import NamedTuple

from bot.rules.geometry import TILE, Point, bearing, centroid, step_on
from bot.world.hazards import HAZARD_PERIOD, HAZARD_PHASE, Hazard, Spell, can_run
from bot.world.unit import Unit, nearest, within
from bot.world.world import World

MARGIN = 20
TURNING_FRAMES = 6  # past the latency, until a unit that is heading in has turned
OVERSHOOT = 2 * TILE  # so that it does not slow down while it is still inside
QUARANTINE = 5 * TILE  # from an irradiated unit to the rest: beyond where they run from it
CHARGE_RANGE, AMONG_THE_ENEMY = 12 * TILE, 3 * TILE
_TURNS = sorted((tau * step / 12 for step in range(-5, 7)), key=abs)


class Escape(NamedTuple):
    to: Point | None  # None: it stays where it is
    hazard: Hazard | None = None


class Dodging:
    def __init__(self, world: World) -> None:
        self._world = world
        self.escapes: dict[Unit, Escape] = {}

    def update(self) -> None:
        world, hazards = self._world, self._world.hazards
        if not (hazards.active or self.escapes) or not world.due(HAZARD_PERIOD, HAZARD_PHASE):
            return
        units = list(filter(can_run, world.units.own.values()))
        healthy = [unit for unit in units if unit not in hazards.irradiated]
        escapes = {unit: self._from_hazards(unit) for unit in healthy}
        for hazard in hazards.active:
            if hazard.carrier and hazard.carrier in units:
                friends = [unit.pos for unit in healthy if hazard.harms(unit)]
                escapes[hazard.carrier] = self._from_friends(hazard.carrier, friends)
        self.escapes = {unit: escape for unit, escape in escapes.items() if escape}

    def _from_hazards(self, unit: Unit) -> Escape | None:
        (x, y), (vx, vy), frames = unit.pos, unit.velocity, self._world.latency + TURNING_FRAMES
        before = self.escapes.get(unit)
        hazard = self._at(unit, unit.pos)
        if not hazard and (ahead := self._at(unit, (x + vx * frames, y + vy * frames))):
            hazard = None if _is_slow_harm(ahead, unit) else ahead
        if before and before.hazard in self._world.hazards.active and before.to:
            # A soldier can fight from outside. The work of any other would only take it back in.
            goes_on = hazard or not unit.profile.soldier
            if goes_on and not self._at(unit, before.to):
                return before
        if hazard is None:
            return None
        ring = _ring(unit, hazard.center, _reach(hazard, unit) + OVERSHOOT)
        return Escape(self._first_open(unit, list(ring)), hazard)

    def _from_friends(self, unit: Unit, friends: list[Point]) -> Escape | None:
        """A soldier's best way out is into the enemy. Any other unit waits once it is alone."""
        world = self._world
        if unit.profile.soldier and unit.profile.armed:
            foes = within(world.units.visible_enemies, unit.pos, CHARGE_RANGE)
            if foe := nearest(filter(unit.attack_on, foes), unit.pos):
                return None if unit.gap_to(foe) < AMONG_THE_ENEMY else Escape(foe.pos)
        friends += [base.mineral_line for base in world.territory.halls]
        near = [friend for friend in friends if dist(friend, unit.pos) < QUARANTINE]
        if not near:
            return None if unit.profile.soldier else Escape(None)
        before = self.escapes.get(unit)
        if before and before.to and _room(before.to, [*friends, unit.pos]) > QUARANTINE / 2:
            return before
        heading = bearing(unit.pos, centroid(near)) + tau / 2  # in a stack, not the way they run
        ways = [step_on(unit.pos, heading + turn, QUARANTINE) for turn in _TURNS]
        ways.sort(key=lambda way: -min(_room(way, friends), QUARANTINE))
        return Escape(self._first_open(unit, ways))

    def _first_open(self, unit: Unit, ways: list[Point]) -> Point:
        terrain = self._world.terrain
        safe = [way for way in map(terrain.clip, ways) if not self._at(unit, way)] or ways
        return next((w for w in safe if unit.flying or terrain.clear_line(unit.pos, w)), safe[0])

    def _at(self, unit: Unit, point: Point) -> Hazard | None:
        """One that would harm the unit there."""
        for hazard in self._world.hazards.active:
            if dist(point, hazard.center) < _reach(hazard, unit) and hazard.harms(unit):
                return hazard
        return None


def _reach(hazard: Hazard, unit: Unit) -> float:
    return hazard.radius + unit.profile.radius + (0 if _is_slow_harm(hazard, unit) else MARGIN)


def _is_slow_harm(hazard: Hazard, unit: Unit) -> bool:
    """A brush with irradiate costs a soldier less than the shots that it would give up."""
    return hazard.spell is Spell.IRRADIATE and unit.profile.soldier


def _ring(unit: Unit, center: Point, radius: float) -> Iterator[Point]:
    """Points round a center, the nearest to the unit first."""
    heading = bearing(center, unit.pos)
    return (step_on(center, heading + turn, radius) for turn in _TURNS)


def _room(point: Point, others: list[Point]) -> float:
    return min(dist(point, other) for other in others)
