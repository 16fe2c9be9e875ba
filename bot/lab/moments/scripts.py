"""What a scripted side does. It knows where our units are, and hits only those that it can see."""

import random
from collections.abc import Sequence
from math import dist, inf, tau

from bot.bwapi.commands import NO_TARGET, UnitCommand
from bot.bwapi.game import Game
from bot.bwapi.ids import Action, Order, UnitType
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE, WALK_CELL, Point, bearing, centroid, step_on, towards
from bot.rules.profile import AMMUNITION, MELEE_RANGE
from bot.world.unit import Unit, nearest
from bot.world.units import Units

PERIOD = 6  # frames between two looks at the field
GUARDED_RADIUS = 8 * TILE
GARRISON = 4
STIM_RADIUS, STIM_HP, STIM_FRAMES = 7 * TILE, 30, 300
KITE_RADIUS = 3 * TILE
SHOT_FRAMES = 7  # a move before this would cancel a dragoon's shot
TURN_FRAMES = 10
CAST_RADIUS, CAST_ENERGY, CAST_FRAMES = 8 * TILE, 75, 3 * SECOND
PROGRESS = TILE / 2  # a raider that gains less in a second is held up
FIELD_RADIUS = 10 * TILE
LAP_CORNERS = 6
LEG = (5 * TILE, 12 * TILE)
CORNER = 2 * TILE  # the next leg is ordered this early, so that a runner never brakes
LEGS_TRIED = 8

STIM, IRRADIATE, STORM = 0, 7, 19
_SPELLS: dict[int, int] = {UnitType.HIGH_TEMPLAR: STORM, UnitType.SCIENCE_VESSEL: IRRADIATE}
_KITERS = (UnitType.VULTURE, UnitType.DRAGOON)


class Script:
    """Make it once the units have been observed where they start."""

    def __init__(self, game: Game, units: Units) -> None:
        self._game, self._units = game, units
        own = list(units.own.values())
        rooted = [unit for unit in own if unit.profile.armed and not unit.profile.speed]
        self._post = centroid([unit.pos for unit in rooted or self._troops() or own])
        self._busy_until: dict[int, int] = {}
        self._outbox: list[UnitCommand] = []

    def commands(self) -> list[UnitCommand]:
        foes = [
            foe
            for foe in self._units.visible_enemies
            if foe.profile.soldier or foe.profile.armed or foe.spec.worker
        ]
        self._outbox = []
        for unit in self._troops():
            if self._busy_until.get(unit.id, 0) <= self._game.frame:
                self._steer(unit, foes)
        return self._outbox

    def _steer(self, unit: Unit, foes: Sequence[Unit]) -> None:
        raise NotImplementedError

    def _troops(self) -> list[Unit]:
        mobile = (unit for unit in self._units.own.values() if unit.profile.speed)
        return [u for u in mobile if u.type not in (*AMMUNITION, UnitType.SPIDER_MINE)]

    def _order(
        self,
        unit: Unit,
        action: Action,
        point: Point = (0, 0),
        target: int = NO_TARGET,
        extra: int = 0,
        frames: int = SECOND,
    ) -> None:
        self._busy_until[unit.id] = self._game.frame + frames
        x, y = map(int, point)
        self._outbox.append(UnitCommand(action, unit.id, target, x, y, extra))

    def _strike(self, unit: Unit, foe: Unit, frames: int = 2 * PERIOD) -> None:
        if (unit.order, unit.order_target) != (Order.ATTACK_UNIT, foe.id):
            self._order(unit, Action.ATTACK_UNIT, target=foe.id, frames=frames)


def _weakest_in_range(unit: Unit, foes: Sequence[Unit]) -> Unit | None:
    near = (foe for foe in foes if foe.can_be_attacked and unit.in_range_of(foe, TILE))
    return min(near, key=lambda foe: foe.hp, default=None)


class Attack(Script):
    """Attack-moves on the nearest, and never retreats."""

    def __init__(self, game: Game, units: Units) -> None:
        super().__init__(game, units)
        self._stimmed_until: dict[int, int] = {}
        self._bunkers: dict[int, int] = {}  # each marine's
        marines = list(units.mine(UnitType.MARINE))
        for bunker in units.mine(UnitType.BUNKER):
            marines.sort(key=lambda marine: dist(marine.pos, bunker.pos))
            self._bunkers |= {marine.id: bunker.id for marine in marines[:GARRISON]}
            del marines[:GARRISON]

    def _steer(self, unit: Unit, foes: Sequence[Unit]) -> None:
        if (bunker := self._bunkers.get(unit.id, NO_TARGET)) in self._units.own:
            if self._game.units[unit.id]["transport"] == NO_TARGET:
                self._order(unit, Action.RIGHT_CLICK_UNIT, target=bunker)
        elif unit.type == UnitType.LURKER:
            if not unit.burrowed:
                self._order(unit, Action.BURROW)
        elif not unit.profile.armed:
            self._support(unit, foes)
        elif (foe := nearest(filter(unit.attack_on, foes), unit.pos)) and not self._stim(unit, foe):
            self._fight(unit, foe, foes)

    def _stim(self, unit: Unit, foe: Unit) -> bool:
        frame = self._game.frame
        able = unit.type in (UnitType.MARINE, UnitType.FIREBAT) and unit.hp >= STIM_HP
        due = self._stimmed_until.get(unit.id, 0) <= frame and self._game.me.has_researched(STIM)
        if not (able and due and foe.detected and dist(unit.pos, foe.pos) < STIM_RADIUS):
            return False
        self._stimmed_until[unit.id] = frame + STIM_FRAMES
        self._order(unit, Action.USE_TECH, extra=STIM, frames=0)
        return True

    def _fight(self, unit: Unit, foe: Unit, foes: Sequence[Unit]) -> None:
        attack = unit.attack_on(foe)
        pressed = foe.profile.reach <= MELEE_RANGE and dist(unit.pos, foe.pos) < KITE_RADIUS
        if attack and pressed and unit.type in _KITERS and foe.can_be_attacked:
            if TURN_FRAMES < unit.cooldown <= attack.cooldown - SHOT_FRAMES:
                self._order(unit, Action.MOVE, towards(unit.pos, foe.pos, -KITE_RADIUS), frames=0)
            elif unit.order != Order.ATTACK_UNIT:
                self._strike(unit, foe, frames=0)
        elif unit.order != Order.ATTACK_UNIT and not unit.cooldown:
            self._advance(unit, foe)

    def _advance(self, unit: Unit, foe: Unit) -> None:
        self._order(unit, Action.ATTACK_MOVE, foe.pos)

    def _support(self, unit: Unit, foes: Sequence[Unit]) -> None:
        if (foe := nearest(foes, unit.pos)) is None:
            return
        spell = _SPELLS.get(unit.type)
        ready = spell and self._game.me.has_researched(spell) and unit.energy >= CAST_ENERGY
        if ready and foe.can_be_attacked and dist(unit.pos, foe.pos) < CAST_RADIUS:
            if spell == STORM:
                self._order(unit, Action.USE_TECH_POSITION, foe.pos, NO_TARGET, STORM, CAST_FRAMES)
            else:
                self._order(unit, Action.USE_TECH_UNIT, foe.pos, foe.id, IRRADIATE, CAST_FRAMES)
        elif leader := nearest((u for u in self._troops() if u.profile.armed), foe.pos):
            if unit.type != UnitType.MEDIC:
                self._order(unit, Action.MOVE, leader.pos)
            elif unit.order_target == NO_TARGET:
                self._order(unit, Action.ATTACK_MOVE, leader.pos)  # a medic heals on the way


class Focus(Attack):
    def _fight(self, unit: Unit, foe: Unit, foes: Sequence[Unit]) -> None:
        if weakest := _weakest_in_range(unit, foes):
            self._strike(unit, weakest)
        else:
            super()._fight(unit, foe, foes)


class Guard(Attack):
    def _advance(self, unit: Unit, foe: Unit) -> None:
        if dist(unit.pos, self._post) > GUARDED_RADIUS:
            self._order(unit, Action.ATTACK_MOVE, self._post)
        elif min(dist(foe.pos, unit.pos), dist(foe.pos, self._post)) < GUARDED_RADIUS:
            super()._advance(unit, foe)


class Raid(Attack):
    """Runs past everything to the workers, and fights its way in only when it is held up."""

    def __init__(self, game: Game, units: Units) -> None:
        super().__init__(game, units)
        self._closest: dict[int, tuple[float, int]] = {}  # to a worker, and since when

    def _fight(self, unit: Unit, foe: Unit, foes: Sequence[Unit]) -> None:
        workers, frame = [each for each in foes if each.spec.worker], self._game.frame
        if prey := _weakest_in_range(unit, workers):
            self._closest.pop(unit.id, None)
            self._strike(unit, prey)
            return
        worker = nearest(workers, unit.pos)
        left = dist(unit.pos, worker.pos) if worker else inf
        closest, since = self._closest.get(unit.id, (inf, frame))
        if left < closest - PROGRESS:
            self._closest[unit.id] = closest, since = left, frame
        if worker and frame - since < SECOND:
            self._order(unit, Action.MOVE, worker.pos, frames=2 * PERIOD)
        else:
            super()._fight(unit, foe, foes)


class Run(Script):
    """Never fights, and dodges about the field round where its side began."""

    def __init__(self, game: Game, units: Units) -> None:
        super().__init__(game, units)
        self._goals: dict[int, Point] = {}
        self._random = random.Random()

    def _steer(self, unit: Unit, foes: Sequence[Unit]) -> None:
        goal = self._goals.get(unit.id)
        if goal is None or dist(unit.pos, goal) < CORNER or not unit.moving:
            self._goals[unit.id] = goal = self._next_goal(unit, foes)
            self._order(unit, Action.MOVE, goal, frames=2 * PERIOD)

    def _next_goal(self, unit: Unit, foes: Sequence[Unit]) -> Point:
        """Of a few random legs, the one that sets off furthest from the nearest chaser."""
        draw = self._random.uniform
        ends = (step_on(unit.pos, draw(0, tau), draw(*LEG)) for _ in range(LEGS_TRIED))
        legs = [end for end in ends if self._is_in_the_field(unit, end)] or [self._post]
        chaser = nearest((foe for foe in foes if foe.attack_on(unit)), unit.pos)
        if chaser is None:
            return legs[0]
        return max(legs, key=lambda end: dist(towards(unit.pos, end, CORNER), chaser.pos))

    def _is_in_the_field(self, unit: Unit, point: Point) -> bool:
        walkable, (x, y) = self._game.walkable, (int(p // WALK_CELL) for p in point)
        on_the_map = 0 <= x < walkable.shape[0] and 0 <= y < walkable.shape[1]
        near = dist(point, self._post) <= FIELD_RADIUS
        return near and on_the_map and (unit.flying or bool(walkable[x, y]))


class Circle(Run):
    """Laps the edge of that field."""

    def _next_goal(self, unit: Unit, foes: Sequence[Unit]) -> Point:
        last = self._goals.get(unit.id, unit.pos)
        return step_on(self._post, bearing(self._post, last) + tau / LAP_CORNERS, FIELD_RADIUS)


SCRIPTS: dict[str, type[Script]] = {
    kind.__name__.lower(): kind for kind in (Attack, Focus, Guard, Raid, Run, Circle)
}
