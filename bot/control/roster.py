"""Who may give orders to which unit."""

from enum import IntEnum

from bot.world.unit import Unit


class Role(IntEnum):
    """A higher role can take a unit from a lower one."""

    FREE = 0  # a free drone mines, a free overlord watches, a free soldier is the commander's
    PLUGIN = 1
    SCOUT = 2
    FERRY = 3
    MILITIA = 4
    BUILDER = 5


class Roster:
    def __init__(self) -> None:
        self._roles: dict[int, Role] = {}

    def role(self, unit: Unit) -> Role:
        return self._roles.get(unit.id, Role.FREE)

    def is_free(self, unit: Unit) -> bool:
        return unit.id not in self._roles

    def claim(self, unit: Unit, role: Role) -> bool:
        if self.role(unit) > role:
            return False
        self._roles[unit.id] = role
        return True

    def release(self, unit: Unit, role: Role) -> None:
        """Give a unit up, unless it has been taken already."""
        if self.role(unit) == role:
            del self._roles[unit.id]
