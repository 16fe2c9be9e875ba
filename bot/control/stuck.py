"""Noticing units that have been told to move and do not."""

from itertools import chain
from math import cos

from bot.bwapi.ids import Order
from bot.rules.geometry import TILE, Point, gap, step_on
from bot.world.unit import Unit, within
from bot.world.world import World

STUCK_PERIOD = 2
STALL_FRAMES = 8  # a shorter halt is part of walking in a column, and is best left alone
BLOCKED_FRAMES = 4  # against something that is not going the same way
HELD_UP_FRAMES = 5  # longer than it takes to set off
FREEZE_FRAMES = 5  # for a move to begin, once its order shows
MEMORY_FRAMES = 240
STRIDE = 7
TOUCH_RADIUS = 3 * TILE  # from middle to middle, for the largest building
IN_COLUMN = cos(1.0)
TRAVELLING = (Order.MOVE, Order.ATTACK_MOVE)


class StuckWatch:
    def __init__(self, world: World) -> None:
        self._world = world
        self.count = 0
        self._travellers: dict[Unit, tuple[Point, int]] = {}  # where each stands, and since when
        self._suspects: dict[Unit, tuple[int, Point]] = {}  # if still there then, it is frozen
        self._last_stuck: dict[Unit, int] = {}  # when
        self._struck_from: dict[Unit, Point] = {}  # of those that have not moved since a blow

    def is_held_up(self, unit: Unit) -> bool:
        where, since = self._travellers.get(unit, (None, 0))
        return where == unit.pos and self._world.frame - since >= HELD_UP_FRAMES

    def note_setting_off(self, unit: Unit, shows: int) -> None:
        """A move just after a blow is what freezes a ground unit, so it is checked early."""
        if not unit.flying and (unit.cooldown or self._struck_from.get(unit) == unit.pos):
            self._suspects.setdefault(unit, (shows + FREEZE_FRAMES, unit.pos))

    def frozen(self) -> list[Unit]:
        """The suspects that have failed to start."""
        frame = self._world.frame
        due = [unit for unit, (when, _) in self._suspects.items() if when <= frame]
        still = [unit for unit in due if self._suspects.pop(unit)[1] == unit.pos]
        for unit in due:
            self._struck_from.pop(unit, None)
        return [unit for unit in still if unit.order in TRAVELLING]

    def stalled(self) -> list[Unit]:
        """The ground units that have stood too long on their way.

        Those that have stood longest come last, since they are the least likely to have a way out.
        """
        world = self._world
        if not world.due(STUCK_PERIOD, 1):
            return []
        self._last_stuck = {
            u: at for u, at in self._last_stuck.items() if at > world.frame - MEMORY_FRAMES
        }
        self._struck_from = {
            u: at for u, at in self._struck_from.items() if u.visible and u.pos == at
        }
        before, self._travellers = self._travellers, {}
        for unit in world.units.own.values():
            if unit.cooldown:
                self._struck_from[unit] = unit.pos
            if unit.order in TRAVELLING and not unit.flying:
                was = before.get(unit)
                self._travellers[unit] = (
                    was if was and was[0] == unit.pos else (unit.pos, world.frame)
                )
        stood = {unit: world.frame - since for unit, (_, since) in self._travellers.items()}
        stalled = (
            unit
            for unit, frames in stood.items()
            if frames >= STALL_FRAMES or (frames >= BLOCKED_FRAMES and self._is_blocked(unit))
        )
        return sorted(stalled, key=stood.__getitem__)

    def _is_blocked(self, unit: Unit) -> bool:
        """Whether its next step is into something that it cannot hope to follow."""
        units, step = self._world.units, step_on(unit.pos, unit.facing, STRIDE)
        return any(
            other.order not in TRAVELLING or cos(other.facing - unit.facing) < IN_COLUMN
            for other in within(
                chain(units.own.values(), units.visible_enemies), step, TOUCH_RADIUS
            )
            if not (other is unit or other.flying or other.burrowed)
            and gap(unit.spec, step, other.spec, other.pos) == 0
        )

    def time_afresh(self, unit: Unit) -> None:
        self._travellers[unit] = unit.pos, self._world.frame

    def note_stuck(self, unit: Unit) -> None:
        self._last_stuck[unit] = self._world.frame

    def note_freed(self, unit: Unit) -> None:
        self.count += 1
        self.time_afresh(unit)
        self.note_stuck(unit)
        self._world.log.debug("unit.stuck", unit=unit.id)

    def lately_stuck(self, within: int) -> list[Unit]:
        return [unit for unit, at in self._last_stuck.items() if self._world.frame - at < within]

    def was_stuck(self, unit: Unit, within: int) -> bool:
        """Whether the unit was found stuck within so many frames, up to `MEMORY_FRAMES`."""
        return unit in self._last_stuck and self._world.frame - self._last_stuck[unit] < within
