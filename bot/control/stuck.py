"""Noticing units that have been told to move and do not."""

from bot.bwapi.ids import Order
from bot.rules.geometry import Point
from bot.world.unit import Unit
from bot.world.world import World

STUCK_PERIOD = 2
STALL_FRAMES = 8  # a shorter halt is part of walking in a crowd, and is best left alone
FREEZE_FRAMES = 5  # for a move to begin, once its order shows
MEMORY_FRAMES = 240
TRAVELLING = (Order.MOVE, Order.ATTACK_MOVE)


class StuckWatch:
    def __init__(self, world: World) -> None:
        self._world = world
        self.count = 0
        self._travellers: dict[Unit, tuple[Point, int]] = {}  # where each stands, and since when
        self._suspects: dict[Unit, tuple[int, Point]] = {}  # if still there then, it is frozen
        self._freed: dict[Unit, int] = {}  # when

    def suspect(self, unit: Unit, shows: int) -> None:
        """A move just after a blow is what freezes a ground unit, so it is checked early."""
        self._suspects.setdefault(unit, (shows + FREEZE_FRAMES, unit.pos))

    def frozen(self) -> list[Unit]:
        """The suspects that have failed to start."""
        frame = self._world.frame
        due = [unit for unit, (when, _) in self._suspects.items() if when <= frame]
        still = [unit for unit in due if self._suspects.pop(unit)[1] == unit.pos]
        return [unit for unit in still if unit.order == Order.MOVE]

    def stalled(self) -> list[Unit]:
        """Any unit that has stood for `STALL_FRAMES` on its way somewhere."""
        world = self._world
        if not world.due(STUCK_PERIOD, 1):
            return []
        self._freed = {u: at for u, at in self._freed.items() if at > world.frame - MEMORY_FRAMES}
        before, self._travellers = self._travellers, {}
        for unit in world.units.own.values():
            if unit.order in TRAVELLING:
                was = before.get(unit)
                self._travellers[unit] = (
                    was if was and was[0] == unit.pos else (unit.pos, world.frame)
                )
        return [
            u for u, (_, since) in self._travellers.items() if world.frame - since >= STALL_FRAMES
        ]

    def note_freed(self, unit: Unit) -> None:
        self.count += 1
        self._travellers[unit] = unit.pos, self._world.frame
        self._freed[unit] = self._world.frame
        self._world.log.debug("unit.stuck", unit=unit.id)

    def was_stuck(self, unit: Unit, within: int) -> bool:
        """Whether the unit was freed within so many frames, up to `MEMORY_FRAMES`."""
        return unit in self._freed and self._world.frame - self._freed[unit] < within
