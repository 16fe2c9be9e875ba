"""Orders on their way to the game, and the last that each unit was given."""

from collections.abc import Container
from typing import NamedTuple

from bot.bwapi.commands import NO_TARGET, UnitCommand, bytes_in_turn, send_unit_commands
from bot.bwapi.ids import Action, Order
from bot.control.purchases import Purchases
from bot.control.routines import NOWHERE, Step
from bot.control.stuck import StuckWatch
from bot.control.turn import ORDER_BYTES, Turn
from bot.rules.geometry import Point
from bot.world.unit import Unit
from bot.world.world import World

SHOW_FRAMES = 2  # past the latency, until an order shows in the unit's state
TRAVEL_ORDER = {Action.MOVE: Order.MOVE, Action.ATTACK_MOVE: Order.ATTACK_MOVE}
SPELLS = (Action.USE_TECH_UNIT, Action.USE_TECH_POSITION)


class Sent(NamedTuple):
    action: Action
    target: int
    point: Point
    shows: int  # the frame by which it will have
    goal: Point  # the end of a trip of which `point` is a leg, or where a target was


class Outbox:
    def __init__(self, world: World, turn: Turn, purchases: Purchases, stuck: StuckWatch) -> None:
        self._world, self._purchases, self._stuck = world, purchases, stuck
        self._turn = turn
        self.last: dict[int, Sent] = {}
        self.dodging: Container[Unit] = ()  # these take no order but a spell
        self._commands: dict[int, UnitCommand] = {}
        self._routines: dict[Unit, tuple[int, list[Step]]] = {}  # first landing, and the rest

    def observe(self) -> None:
        for unit in self._world.units.died:
            self.last.pop(unit.id, None)
        for unit, (began, steps) in list(self._routines.items()):
            if began + steps[0].delay <= self._turn.lands and self._fits(unit, steps[0].action):
                _, action, target, point = steps.pop(0)
                if unit.visible:
                    self._post(unit, action, target, point)
                if not steps:
                    del self._routines[unit]

    def flush(self) -> None:
        if self._commands:
            send_unit_commands(self._world.game.block, list(self._commands.values()))
            self._commands = {}

    @property
    def has_room_to_spare(self) -> bool:
        """For an order that is only a repeat."""
        return self._turn.room > ORDER_BYTES // self._turn.frames // 2

    @property
    def has_routines(self) -> bool:
        return bool(self._routines)

    def in_flight(self, unit: Unit) -> Sent | None:
        """The unit's last order, if it has yet to show."""
        last = self.last.get(unit.id)
        return last if last and self._world.frame < last.shows else None

    def has_order_this_turn(self, unit: Unit) -> bool:
        last = self.last.get(unit.id)
        return last is not None and last.shows == self._turn.lands + SHOW_FRAMES

    def send(
        self,
        unit: Unit,
        action: Action,
        target: int = NO_TARGET,
        point: Point = NOWHERE,
        extra: int = 0,
    ) -> bool:
        """Whether the order could be sent on this frame."""
        if not self._fits(unit, action) or unit.id in self._purchases.pending:
            return False
        if unit in self.dodging and action not in SPELLS:
            return False
        # A stop must land by itself to free a frozen unit.
        stopping = (sent := self.in_flight(unit)) and sent.action == Action.STOP
        if stopping or unit.carrier or unit in self._routines:
            return False
        if not (unit.spec.building or unit.burrowed or unit.interruptible):
            return False
        self._post(unit, action, target, point, extra)
        return True

    def note_goal(self, unit: Unit, goal: Point) -> None:
        self.last[unit.id] = self.last[unit.id]._replace(goal=goal)

    def begin(self, unit: Unit, steps: list[Step]) -> bool:
        """Send the first step, and take no other order for the unit until the last is sent."""
        first, *rest = (step._replace(point=self._world.terrain.clip(step.point)) for step in steps)
        sent = self.send(unit, first.action, first.target, first.point)
        if sent:
            self._routines[unit] = self._turn.lands, rest
        return sent

    def _fits(self, unit: Unit, action: Action) -> bool:
        return self._added_bytes(unit, action) <= self._turn.room

    def _added_bytes(self, unit: Unit, action: Action) -> int:
        """An order takes the place of one given to the unit earlier in the frame."""
        replaced = self._commands.get(unit.id)
        return bytes_in_turn(action) - (bytes_in_turn(replaced.action) if replaced else 0)

    def _post(self, unit: Unit, action: Action, target: int, point: Point, extra: int = 0) -> None:
        x, y = int(point[0]), int(point[1])
        self._turn.spend(self._added_bytes(unit, action))
        self._commands[unit.id] = UnitCommand(action, unit.id, target, x, y, extra)
        shows = self._turn.lands + SHOW_FRAMES
        self.last[unit.id] = Sent(action, target, point, shows, point)
        if action in TRAVEL_ORDER:
            self._stuck.note_setting_off(unit, shows)
