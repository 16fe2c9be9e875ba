"""The features of a map."""

from dataclasses import dataclass, field

from bot.rules.geometry import Point, Tile


@dataclass(frozen=True, slots=True)
class Resource:
    """A mineral patch or a geyser, with what it held when the game began."""

    id: int
    tile: Tile
    center: Point
    amount: int


@dataclass(frozen=True, slots=True, eq=False)
class Base:
    """A place for a hatchery, and what can be mined from it."""

    tile: Tile  # the hatchery's top-left tile
    center: Point
    minerals: tuple[Resource, ...] = field(repr=False)  # nearest first
    geysers: tuple[Resource, ...] = field(repr=False)
    mineral_line: Point  # between the hatchery and the patches
    is_start: bool
    blockers: tuple[int, ...]  # neutral units that must go before the hatchery can be built


@dataclass(frozen=True, slots=True)
class Choke:
    """The narrowest line across a passage between two areas."""

    center: Point
    ends: tuple[Point, Point]
    width: float


@dataclass(frozen=True, slots=True)
class Blocker:
    """A neutral unit that is only in the way: to be mined out if a mineral, or else destroyed."""

    id: int
    center: Point
    is_mineral: bool
    amount: int
