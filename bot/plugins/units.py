"""Units, as the public API shows them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import dist
from typing import Protocol, Self, overload

from bot.bwapi.tables import UnitSpec
from bot.rules.geometry import Point, centroid
from bot.world import unit as world_unit
from bot.world.terrain.model import Base, Choke


class Unit(Protocol):
    """One unit or building. The object lasts as long as the unit, and is brought up to date
    on each frame. Of an enemy that is not `visible`, it tells what was last seen, but a
    soldier whose place proves empty is taken to be in the fog nearby."""

    @property
    def id(self) -> int: ...

    @property
    def type(self) -> int:
        """Compare it with a `UnitType`."""

    @property
    def spec(self) -> UnitSpec:
        """Its type's figures, before upgrades: `name`, `minerals`, `hp`, `sight` and so on."""

    @property
    def pos(self) -> Point: ...

    @property
    def velocity(self) -> Point:
        """Pixels a frame."""

    @property
    def hp(self) -> int: ...

    @property
    def shields(self) -> int: ...

    @property
    def health(self) -> float:
        """The share that is left of its hit points and shields together."""

    @property
    def energy(self) -> int:
        """The game tells this only of our own units."""

    @property
    def cooldown(self) -> int:
        """Frames until it can fire."""

    @property
    def order(self) -> int:
        """What it is doing. Compare it with an `Order`."""

    @property
    def order_target(self) -> int:
        """The id of the unit that its order is aimed at, or -1."""

    @property
    def completed(self) -> bool: ...

    @property
    def flying(self) -> bool: ...

    @property
    def burrowed(self) -> bool: ...

    @property
    def carrying(self) -> bool:
        """Whether a worker holds minerals or gas."""

    @property
    def visible(self) -> bool: ...

    @property
    def last_seen(self) -> int:
        """The frame on which it went out of sight."""

    @property
    def can_be_attacked(self) -> bool:
        """Whether it is in sight, detected, and not in stasis."""

    def in_range_of(self, target: Self, margin: float = 0) -> bool:
        """Whether this unit's weapon reaches the target, or would with `margin` more pixels."""


Place = Point | Unit | Base | Choke
"""A point, or something that stands for where it is."""


def real(unit: Place) -> world_unit.Unit:
    """The bot's own object, which is all that a `Unit` ever is."""
    if not isinstance(unit, world_unit.Unit):
        raise TypeError(f"expected one unit, and got {unit!r}")
    return unit


def point_of(place: Place) -> Point:
    match place:
        case world_unit.Unit():
            return place.pos
        case Base() | Choke():
            return place.center
        case Units():
            raise TypeError("expected a unit or a point, and got several units: use their .center")
        case (x, y):
            return int(x), int(y)
    raise TypeError(f"expected a unit, a base or a point (x, y), and got {place!r}")


class Units(Sequence[Unit]):
    """A sequence of units. Each filter gives a new one, so filters chain:
    `game.enemies.of_type(UnitType.MEDIC).within(200, of=unit).nearest(unit)`."""

    __slots__ = ("_units",)

    def __init__(self, units: Iterable[Unit] = ()) -> None:
        self._units = tuple(units)

    def __len__(self) -> int:
        return len(self._units)

    def __iter__(self) -> Iterator[Unit]:
        return iter(self._units)

    @overload
    def __getitem__(self, index: int) -> Unit: ...
    @overload
    def __getitem__(self, index: slice) -> "Units": ...
    def __getitem__(self, index: int | slice) -> "Unit | Units":
        return Units(self._units[index]) if isinstance(index, slice) else self._units[index]

    def __add__(self, others: Iterable[Unit]) -> "Units":
        """Both, with no unit twice."""
        return Units(dict.fromkeys((*self._units, *others)))

    def __sub__(self, others: Iterable[Unit]) -> "Units":
        unwanted = set(others)
        return self.where(lambda unit: unit not in unwanted)

    def __repr__(self) -> str:
        return f"Units({list(self._units)})"

    def where(self, test: Callable[[Unit], object]) -> "Units":
        return Units(filter(test, self._units))

    def of_type(self, *types: int) -> "Units":
        return Units([unit for unit in self._units if unit.type in types])

    def within(self, pixels: float, of: Place) -> "Units":
        point = point_of(of)
        return Units([unit for unit in self._units if dist(unit.pos, point) <= pixels])

    def by_distance(self, to: Place) -> "Units":
        """The nearest first, as the crow flies."""
        point = point_of(to)
        return Units(sorted(self._units, key=lambda unit: dist(unit.pos, point)))

    def nearest(self, to: Place) -> Unit | None:
        point = point_of(to)
        return min(self._units, key=lambda unit: dist(unit.pos, point), default=None)

    def attackable_by(self, attacker: Unit) -> "Units":
        """Those that it has a weapon for and that can be attacked now, however far away."""
        attack_on = real(attacker).attack_on
        return self.where(lambda unit: unit.can_be_attacked and attack_on(real(unit)))

    def threatening(self, unit: Unit, margin: float = 0) -> "Units":
        """Those in sight whose weapons reach it, or would with `margin` more pixels."""
        return self.where(lambda e: e.visible and e.completed and e.in_range_of(unit, margin))

    @property
    def visible(self) -> "Units":
        return self.where(lambda unit: unit.visible)

    @property
    def completed(self) -> "Units":
        return self.where(lambda unit: unit.completed)

    @property
    def soldiers(self) -> "Units":
        """Fighters and spellcasters: no workers, overlords, transports or buildings."""
        return self.where(lambda unit: real(unit).profile.soldier)

    @property
    def workers(self) -> "Units":
        return self.where(lambda unit: unit.spec.worker)

    @property
    def buildings(self) -> "Units":
        return self.where(lambda unit: unit.spec.building)

    @property
    def center(self) -> Point:
        if not self._units:
            raise ValueError("there are no units here, so they have no center")
        return centroid([unit.pos for unit in self._units])

    @property
    def worth(self) -> float:
        """What they cost, in minerals plus gas."""
        return world_unit.worth(map(real, self._units))
