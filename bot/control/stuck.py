"""Noticing units that have been told to move and do not."""

from bot.bwapi.ids import Order
from bot.rules.geometry import Point
from bot.world.unit import Unit
from bot.world.world import World

STUCK_PERIOD = 2
STALL_FRAMES = 8  # a shorter halt is part of walking in a crowd, and is best left alone
HELD_UP_FRAMES = 5  # longer than it takes to set off
FREEZE_FRAMES = 5  # for a move to begin, once its order shows
MEMORY_FRAMES = 240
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
        """The ground units that have stood for `STALL_FRAMES` on their way.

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
        return sorted((u for u in stood if stood[u] >= STALL_FRAMES), key=stood.__getitem__)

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
