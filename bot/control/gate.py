"""The one way to give an order.

Callers say what a unit should be doing, as often as they like. The gate sends an order only when
the unit is neither doing that nor about to, so an order that the game dropped is simply sent again.
A unit that has to get away from a hazard does that instead.
"""

from math import dist
from typing import NamedTuple

from bot.bwapi.commands import NO_TARGET
from bot.bwapi.ids import Action, Order, Tech, UnitType
from bot.control import routines
from bot.control.detours import Detours
from bot.control.dodging import Dodging
from bot.control.outbox import SPELLS, Outbox
from bot.control.purchases import Purchases
from bot.control.routines import NOWHERE
from bot.control.stuck import StuckWatch
from bot.control.travel import Travel
from bot.control.turn import Turn
from bot.control.wayfinding import next_leg
from bot.rules.geometry import TILE, Point, Tile
from bot.rules.recipes import Recipe
from bot.world.unit import Unit
from bot.world.world import World

POUNCE_FRAMES = 8  # allowed for coming into range
_GATHERING = frozenset(range(Order.HARVEST1, Order.RETURN_MINERALS + 1))
_RETURNING = frozenset({Order.RETURN_MINERALS, Order.RETURN_GAS})
# A defiler can follow its meal for a minute, so any other order may break that off.
_CASTING = frozenset(o for o in Order if o.name.startswith("CAST_")) - {Order.CAST_CONSUME}


class _Pounce(NamedTuple):
    target: Unit
    then: Point
    cooldown: int  # when last seen: it rises only with a blow


class Gate:
    def __init__(self, world: World) -> None:
        self._world = world
        self.purchases = Purchases(world)
        self.stuck = StuckWatch(world)
        self.detours = Detours(world)
        self.turn = Turn(world)
        self._outbox = Outbox(world, self.turn, self.purchases, self.stuck)
        self._travel = Travel(world, self._outbox, self.stuck)
        self._dodging = Dodging(world)
        self._strikes: dict[int, int] = {}  # the frame by which each will show
        self._pounces: dict[Unit, _Pounce] = {}

    def observe(self) -> None:
        self._outbox.dodging = ()
        self.turn.observe()
        self.purchases.settle()
        self._outbox.observe()
        for unit in self._world.units.died:
            self._strikes.pop(unit.id, None)
        self._finish_pounces()
        self._travel.free_the_stuck()
        self._dodge()

    def flush(self) -> None:
        self._outbox.flush()

    @property
    def is_timing(self) -> bool:
        """Whether any order has to be timed to the frame."""
        return bool(self._pounces or self._dodging.escapes or self._outbox.has_routines)

    def move(self, unit: Unit, point: Point, *, urgent: bool = False) -> None:
        """Only an urgent move cuts an attack short, or pushes on into a jam."""
        if urgent:
            self._call_off_pounce(unit)
        if urgent or not self._mid_attack(unit):
            self._travel.go(unit, Action.MOVE, point, urgent=urgent)

    def attack_move(self, unit: Unit, point: Point) -> None:
        if not self._mid_attack(unit):
            self._travel.go(unit, Action.ATTACK_MOVE, point)

    def attack(self, unit: Unit, target: Unit) -> None:
        doing = unit.order_target == target.id and unit.order != Order.MOVE
        repeat = self._is_repeat(unit, Action.ATTACK_UNIT, target.id, doing)
        if repeat or self._travel.attack_can_wait(unit, target):
            return
        if self._outbox.send(unit, Action.ATTACK_UNIT, target.id):
            self._outbox.note_goal(unit, target.pos)

    def hit_and_run(self, unit: Unit, target: Unit, then: Point, frames: int) -> None:
        """Attack, and move on `frames` later, without waiting to see the blow land. For flyers."""
        if self._outbox.begin(unit, routines.hit_and_run(target, then, frames)):
            self._strikes[unit.id] = self._outbox.last[unit.id].shows

    def pounce(self, unit: Unit, target: Unit, then: Point) -> None:
        """Attack without slowing, and move on in the very frame in which the blow shows."""
        if self._outbox.send(unit, Action.ATTACK_UNIT, target.id):
            self._strikes[unit.id] = self._outbox.last[unit.id].shows + POUNCE_FRAMES
            self._pounces[unit] = _Pounce(target, then, unit.cooldown)

    def gather(self, drone: Unit, resource: Unit, *, again: bool = False) -> None:
        """With `again`, the order is repeated to a drone that is following it already."""
        self._call_off_pounce(drone)
        direct = next_leg(self._world.terrain, drone.pos, resource.pos) == resource.pos
        by_canal = self._world.territory.canals.shortcut(drone.pos, resource.pos)
        if by_canal or not (resource.visible and direct):
            self.move(drone, resource.pos, urgent=True)
            return
        doing = drone.order_target == resource.id and drone.order in _GATHERING and not again
        if not self._is_repeat(drone, Action.RIGHT_CLICK_UNIT, resource.id, doing):
            # Unlike GATHER, a right click is accepted on a patch that holds nothing.
            self._outbox.send(drone, Action.RIGHT_CLICK_UNIT, resource.id)

    def return_cargo(self, drone: Unit) -> None:
        self._plain(drone, Action.RETURN_CARGO, drone.order in _RETURNING)

    def stop(self, unit: Unit) -> None:
        """One that is stepping out of a jam does that first."""
        self._travel.leave_queue(unit)
        if not self._travel.is_stepping_aside(unit):
            self._plain(unit, Action.STOP, unit.order in (Order.STOP, Order.PLAYER_GUARD))

    def rest(self, unit: Unit) -> None:
        """The unit is near enough: if it is queueing, or held up with no sidestep, it stays."""
        self._travel.leave_queue(unit)
        if self.stuck.is_held_up(unit):
            self.stop(unit)

    def burrow(self, unit: Unit) -> None:
        self._plain(unit, Action.BURROW, unit.burrowed or unit.order == Order.BURROWING)

    def unburrow(self, unit: Unit) -> None:
        self._plain(unit, Action.UNBURROW, not unit.burrowed or unit.order == Order.UNBURROWING)

    def load(self, overlord: Unit, unit: Unit) -> None:
        """The unit climbs in, unburrowing first. The game brings the overlord to meet it."""
        if unit.burrowed:
            self.unburrow(unit)
            return
        doing = unit.order == Order.ENTER_TRANSPORT and unit.order_target == overlord.id
        if not self._is_repeat(unit, Action.LOAD, overlord.id, doing):
            self._call_off_pounce(unit)
            self._outbox.send(unit, Action.LOAD, overlord.id)

    def unload(self, overlord: Unit, point: Point) -> None:
        """Fly to the point, or to ground beside it, and set everything down."""
        point, last = self._world.terrain.footing(point), self._outbox.last.get(overlord.id)
        told = last and last.action == Action.UNLOAD_ALL_POSITION and dist(last.point, point) < TILE
        doing = told and (self.in_flight(overlord) or overlord.order == Order.MOVE_UNLOAD)
        if overlord.cargo and not doing and overlord.order != Order.UNLOAD:
            self._outbox.send(overlord, Action.UNLOAD_ALL_POSITION, point=point)

    def cancel(self, building: Unit) -> None:
        self._plain(building, Action.CANCEL_MORPH, building.completed)

    def cast(self, caster: Unit, tech: Tech, target: Unit | Point) -> None:
        if self.is_casting(caster):
            return
        if isinstance(target, Unit):
            self._outbox.send(caster, Action.USE_TECH_UNIT, target.id, extra=tech)
        else:
            point = self._world.terrain.clip(target)
            self._outbox.send(caster, Action.USE_TECH_POSITION, point=point, extra=tech)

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
        if affordable and self._outbox.send(producer, action, point=tile, extra=product):
            self.purchases.add(producer, recipe, tile)
            return True
        return False

    def open_exit(self, canal: Unit, tile: Tile) -> bool:
        """Start the other end of a nydus canal, which costs nothing."""
        return self._outbox.send(canal, Action.BUILD, point=tile, extra=UnitType.NYDUS_CANAL)

    def in_flight(self, unit: Unit) -> bool:
        """Whether the unit's last order has yet to show."""
        return self._outbox.in_flight(unit) is not None

    def destination(self, unit: Unit) -> Point | None:
        """Where the unit was last told to move, if that was its last order."""
        last = self._outbox.last.get(unit.id)
        return last.point if last and last.action == Action.MOVE else None

    def is_striking(self, unit: Unit) -> bool:
        """Whether a `hit_and_run` or a `pounce` is under way."""
        return self._world.frame < self._strikes.get(unit.id, 0)

    def is_casting(self, unit: Unit) -> bool:
        sent = self._outbox.in_flight(unit)
        return (sent is not None and sent.action in SPELLS) or unit.order in _CASTING

    def _dodge(self) -> None:
        self._dodging.update()
        for unit, escape in self._dodging.escapes.items():
            if not unit.visible or self.is_casting(unit):
                continue
            self.purchases.call_off_building(unit)
            if unit.burrowed:
                self.unburrow(unit)
            elif escape.to:
                self.move(unit, escape.to, urgent=True)
            else:
                self.stop(unit)
        self._outbox.dodging = self._dodging.escapes

    def _finish_pounces(self) -> None:
        outbox = self._outbox
        for unit, (target, point, cooldown) in list(self._pounces.items()):
            struck = unit.cooldown > cooldown
            self._pounces[unit] = _Pounce(target, point, unit.cooldown)
            if struck or not (self.is_striking(unit) and unit.visible and target.visible):
                self._call_off_pounce(unit)
            elif outbox.has_room_to_spare and not outbox.has_order_this_turn(unit):
                # The game tests the range when an order lands, and then only every ninth frame.
                outbox.send(unit, Action.ATTACK_UNIT, target.id)
            if struck:
                outbox.begin(unit, routines.veer_and_move(unit, point))

    def _call_off_pounce(self, unit: Unit) -> None:
        if self._pounces.pop(unit, None):
            self._strikes.pop(unit.id, None)

    def _mid_attack(self, unit: Unit) -> bool:
        return unit.cooldown > 0 and not unit.flying and unit.in_attack_animation

    def _plain(self, unit: Unit, action: Action, doing: bool) -> None:
        if not self._is_repeat(unit, action, NO_TARGET, doing):
            self._outbox.send(unit, action)

    def _is_repeat(self, unit: Unit, action: Action, target: int, doing: bool) -> bool:
        if sent := self._outbox.in_flight(unit):
            return sent.action == action and sent.target == target
        return doing
