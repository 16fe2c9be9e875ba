"""The one way to give an order.

Callers say what a unit should be doing, as often as they like. The gate sends an order only when
the unit is neither doing that nor about to, so an order that the game dropped is simply sent again.
"""

from itertools import islice
from math import dist
from typing import NamedTuple

from bot.bwapi.commands import NO_TARGET, UnitCommand, send_unit_commands
from bot.bwapi.ids import Action, Order, Tech, UnitType
from bot.control import routines
from bot.control.purchases import Purchases
from bot.control.routines import NOWHERE, Step
from bot.control.sidestep import Crowd
from bot.control.stuck import StuckWatch
from bot.control.wayfinding import next_leg
from bot.rules.geometry import Point, Tile
from bot.rules.recipes import Recipe
from bot.world.unit import Unit
from bot.world.world import World

ORDERS_PER_FRAME = 32  # with their selections, what fits the game's 512-byte turn buffer
SHOW_FRAMES = 2  # past the latency, until an order shows in the unit's state
RETRY_FRAMES = 12
SAME_PLACE = 12
SAME_PLACE_SHARE = 1 / 8  # of the way still to go
ARRIVED = 24
LEG_END = 160
POUNCE_FRAMES = 8  # allowed for coming into range
MOST_FREED = 16  # at one check
_GATHERING = frozenset(range(Order.HARVEST1, Order.RETURN_MINERALS + 1))
_RETURNING = frozenset({Order.RETURN_MINERALS, Order.RETURN_GAS})
_SPELLS = (Action.USE_TECH_UNIT, Action.USE_TECH_POSITION)
_CASTING = frozenset(order for order in Order if order.name.startswith("CAST_"))
_TRAVEL_ORDER = {
    Action.MOVE: Order.MOVE,
    Action.ATTACK_MOVE: Order.ATTACK_MOVE,
}


class _Sent(NamedTuple):
    action: Action
    target: int
    point: Point
    shows: int  # the frame by which it will have
    goal: Point | None = None  # if `point` is only a leg of the way


class Gate:
    def __init__(self, world: World) -> None:
        self._world = world
        self.purchases = Purchases(world)
        self.stuck = StuckWatch(world)
        self._outbox: dict[int, UnitCommand] = {}
        self._last: dict[int, _Sent] = {}
        self._strikes: dict[int, int] = {}  # the frame by which each will show
        self._routines: dict[Unit, tuple[int, list[Step]]] = {}  # begun when, and what is left
        self._pounces: dict[Unit, tuple[Unit, Point]] = {}  # on whom, and then where to

    def observe(self) -> None:
        self.purchases.settle()
        for unit in self._world.units.died:
            for memory in (self._last, self._strikes):
                memory.pop(unit.id, None)
        if self._routines:
            self._continue_routines()
        if self._pounces:
            self._finish_pounces()
        self._free_stuck_units()

    def flush(self) -> None:
        if self._outbox:
            send_unit_commands(self._world.game.block, list(self._outbox.values()))
            self._outbox = {}

    def move(self, unit: Unit, point: Point, *, urgent: bool = False) -> None:
        """Only an urgent move cuts an attack short."""
        if urgent:
            self._call_off_pounce(unit)
        if urgent or not self._mid_attack(unit):
            self._travel(unit, Action.MOVE, point)

    def attack_move(self, unit: Unit, point: Point) -> None:
        if not self._mid_attack(unit):
            self._travel(unit, Action.ATTACK_MOVE, point)

    def attack(self, unit: Unit, target: Unit) -> None:
        doing = unit.order_target == target.id and unit.order != Order.MOVE
        if not self._is_repeat(unit, Action.ATTACK_UNIT, target.id, doing):
            self._send(unit, Action.ATTACK_UNIT, target.id)

    def hit_and_run(self, unit: Unit, target: Unit, then: Point, frames: int) -> None:
        """Attack, and move on `frames` later, without waiting to see the blow land. For flyers."""
        if self._begin(unit, routines.hit_and_run(target, then, frames)):
            self._strikes[unit.id] = self._last[unit.id].shows

    def pounce(self, unit: Unit, target: Unit, then: Point) -> None:
        """Attack without slowing, and move on in the very frame in which the blow shows."""
        if self._send(unit, Action.ATTACK_UNIT, target.id):
            self._strikes[unit.id] = self._last[unit.id].shows + POUNCE_FRAMES
            self._pounces[unit] = target, then

    def gather(self, drone: Unit, resource: Unit, *, again: bool = False) -> None:
        """With `again`, the order is repeated to a drone that is following it already."""
        self._call_off_pounce(drone)
        direct = next_leg(self._world.terrain, drone.pos, resource.pos) == resource.pos
        if not (resource.visible and direct):
            self.move(drone, resource.pos, urgent=True)
            return
        doing = drone.order_target == resource.id and drone.order in _GATHERING and not again
        if not self._is_repeat(drone, Action.RIGHT_CLICK_UNIT, resource.id, doing):
            # Unlike GATHER, a right click is accepted on a patch that holds nothing.
            self._send(drone, Action.RIGHT_CLICK_UNIT, resource.id)

    def return_cargo(self, drone: Unit) -> None:
        self._plain(drone, Action.RETURN_CARGO, drone.order in _RETURNING)

    def stop(self, unit: Unit) -> None:
        self._plain(unit, Action.STOP, unit.order in (Order.STOP, Order.PLAYER_GUARD))

    def burrow(self, unit: Unit) -> None:
        self._plain(unit, Action.BURROW, unit.burrowed or unit.order == Order.BURROWING)

    def unburrow(self, unit: Unit) -> None:
        self._plain(unit, Action.UNBURROW, not unit.burrowed or unit.order == Order.UNBURROWING)

    def cancel(self, building: Unit) -> None:
        self._plain(building, Action.CANCEL_MORPH, building.completed)

    def cast(self, caster: Unit, tech: Tech, target: Unit | Point) -> None:
        if self.is_casting(caster):
            return
        if isinstance(target, Unit):
            self._send(caster, Action.USE_TECH_UNIT, target.id, extra=tech)
        else:
            point = self._world.terrain.clip(target)
            self._send(caster, Action.USE_TECH_POSITION, point=point, extra=tech)

    def make(self, producer: Unit, recipe: Recipe, tile: Tile = NOWHERE) -> bool:
        """Order a morph, a building or research, if it can be paid for. Reserves the price."""
        if recipe.unit is not None:
            builds = recipe.producer == UnitType.DRONE
            action, product = Action.BUILD if builds else Action.MORPH, int(recipe.unit)
        elif recipe.upgrade is not None:
            action, product = Action.UPGRADE, recipe.upgrade
        else:
            action, product = Action.RESEARCH, recipe.tech or Tech.NONE
        affordable = self.purchases.purse().covers(recipe)
        if affordable and self._send(producer, action, point=tile, extra=product):
            self.purchases.add(producer, recipe)
            return True
        return False

    def in_flight(self, unit: Unit) -> bool:
        """Whether the unit's last order has yet to show."""
        last = self._last.get(unit.id)
        return last is not None and self._world.frame < last.shows

    def destination(self, unit: Unit) -> Point | None:
        """Where the unit was last told to move, if that was its last order."""
        last = self._last.get(unit.id)
        return last.point if last and last.action == Action.MOVE else None

    def is_striking(self, unit: Unit) -> bool:
        """Whether a `hit_and_run` or a `pounce` is under way."""
        return self._world.frame < self._strikes.get(unit.id, 0)

    def is_casting(self, unit: Unit) -> bool:
        last = self._last.get(unit.id)
        sent = last is not None and last.action in _SPELLS and self._world.frame < last.shows
        return sent or unit.order in _CASTING

    def _begin(self, unit: Unit, steps: list[Step]) -> bool:
        """Send the first step, and take no other order for the unit until the last is sent."""
        first, *rest = (step._replace(point=self._world.terrain.clip(step.point)) for step in steps)
        sent = self._send(unit, first.action, first.target, first.point)
        if sent:
            self._routines[unit] = self._world.frame, rest
        return sent

    def _continue_routines(self) -> None:
        for unit, (began, steps) in list(self._routines.items()):
            if began + steps[0].delay <= self._world.frame:
                _, action, target, point = steps.pop(0)
                if unit.visible:
                    self._post(unit, action, target, point)
                if not steps:
                    del self._routines[unit]

    def _finish_pounces(self) -> None:
        for unit, (target, point) in list(self._pounces.items()):
            struck = unit.cooldown > self._world.latency + 1
            if struck or not (self.is_striking(unit) and unit.visible and target.visible):
                self._call_off_pounce(unit)
            else:
                # The game tests the range when an order lands, and then only every ninth frame.
                self._send(unit, Action.ATTACK_UNIT, target.id)
            if struck:
                self._begin(unit, routines.veer_and_move(unit, point))

    def _call_off_pounce(self, unit: Unit) -> None:
        if self._pounces.pop(unit, None):
            self._strikes.pop(unit.id, None)

    def _mid_attack(self, unit: Unit) -> bool:
        return unit.cooldown > 0 and not unit.flying and unit.in_attack_animation

    def _plain(self, unit: Unit, action: Action, doing: bool) -> None:
        if not self._is_repeat(unit, action, NO_TARGET, doing):
            self._send(unit, action)

    def _is_repeat(self, unit: Unit, action: Action, target: int, doing: bool) -> bool:
        last = self._last.get(unit.id)
        if last and self._world.frame < last.shows:
            return last.action == action and last.target == target
        return doing

    def _travel(self, unit: Unit, action: Action, point: Point) -> None:
        point = self._world.terrain.clip(point)
        last = self._last.get(unit.id)
        if last and last.action == action:
            to_go = dist(unit.pos, point)
            if dist(last.goal or last.point, point) <= max(SAME_PLACE, to_go * SAME_PLACE_SHARE):
                recent = self._world.frame < last.shows + RETRY_FRAMES
                leg_ending = last.goal and dist(unit.pos, last.point) < LEG_END
                going = unit.order == _TRAVEL_ORDER[action] and not leg_ending
                if recent or going or to_go <= ARRIVED:
                    return
        leg = point if unit.flying else next_leg(self._world.terrain, unit.pos, point)
        if self._send(unit, action, point=leg) and leg != point:
            self._last[unit.id] = self._last[unit.id]._replace(goal=point)

    def _send(
        self,
        unit: Unit,
        action: Action,
        target: int = NO_TARGET,
        point: Point = NOWHERE,
        extra: int = 0,
    ) -> bool:
        if unit.id in self.purchases.pending or len(self._outbox) >= ORDERS_PER_FRAME:
            return False
        last = self._last.get(unit.id)
        # A stop must land by itself to free a frozen unit.
        stopping = last and last.action == Action.STOP and self._world.frame < last.shows
        if stopping or unit in self._routines:
            return False
        if not (unit.spec.building or unit.burrowed or unit.interruptible):
            return False
        self._post(unit, action, target, point, extra)
        return True

    def _post(self, unit: Unit, action: Action, target: int, point: Point, extra: int = 0) -> None:
        x, y = int(point[0]), int(point[1])
        self._outbox[unit.id] = UnitCommand(action, unit.id, target, x, y, extra)
        shows = self._world.frame + self._world.latency + SHOW_FRAMES
        self._last[unit.id] = _Sent(action, target, point, shows)
        if action == Action.MOVE and unit.cooldown and not unit.flying:
            self.stuck.suspect(unit, shows)

    def _free_stuck_units(self) -> None:
        for unit in self.stuck.frozen():
            point = self.destination(unit)
            if point and self._begin(unit, routines.stop_and_move(point)):
                self.stuck.note_freed(unit)
        if stalled := self.stuck.stalled():
            crowd = Crowd(self._world)
            freed = (unit for unit in stalled if self._sidestep(unit, crowd))
            for unit in islice(freed, MOST_FREED):
                self.stuck.note_freed(unit)

    def _sidestep(self, unit: Unit, crowd: Crowd) -> bool:
        """Step out of a jam and go on. With no gap, stop and wait for one."""
        last = self._last.get(unit.id)
        if last and dist(unit.pos, last.point) <= ARRIVED:
            return False
        gap = None if unit.flying else crowd.way_out(unit)
        if not (gap and last and last.action in _TRAVEL_ORDER):
            return self._send(unit, Action.STOP)
        return self._begin(unit, routines.sidestep(unit, gap, last.action, last.point))
