"""Noticing units that have been told to move and do not."""

from bot.bwapi.ids import Order
from bot.rules.geometry import Point
from bot.world.unit import Unit
from bot.world.world import World

STUCK_PERIOD = 12
FREEZE_FRAMES = 5  # for a move to begin, once its order shows
MEMORY_FRAMES = 240
_MOVING = (Order.MOVE, Order.ATTACK_MOVE)


class StuckWatch:
    def __init__(self, world: World) -> None:
        self._world = world
        self.count = 0
        self._travellers: dict[Unit, Point] = {}  # where each stood at the last check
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
        """Any unit that stands where it did at the last check."""
        world = self._world
        if not world.due(STUCK_PERIOD, 5):
            return []
        self._freed = {u: at for u, at in self._freed.items() if at > world.frame - MEMORY_FRAMES}
        before = self._travellers
        self._travellers = {u: u.pos for u in world.units.own.values() if u.order in _MOVING}
        return [unit for unit, pos in self._travellers.items() if before.get(unit) == pos]

    def note_freed(self, unit: Unit) -> None:
        self.count += 1
        self._travellers.pop(unit, None)
        self._freed[unit] = self._world.frame
        self._world.log.debug("unit.stuck", unit=unit.id)

    def was_stuck(self, unit: Unit, within: int) -> bool:
        """Whether the unit was freed within so many frames, up to `MEMORY_FRAMES`."""
        return unit in self._freed and self._world.frame - self._freed[unit] < within
