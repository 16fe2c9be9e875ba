"""A position: the map, the clock, and each side's units, bank and research."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from bot.bwapi.ids import Race
from bot.bwapi.tables import UNITS
from bot.rules.clock import MINUTE
from bot.userfiles import Line
from bot.world.knowledge import Knowledge

Pixels = tuple[int, int]

USUAL_LENGTH = 1072  # 0:45
LONGEST = 30 * MINUTE
MOST_UNITS = 1700  # that the engine holds, with the map's own, and with each turret as a unit
_LAST_LEVELLED_UPGRADE = 15


class Landmark(StrEnum):
    OUR_MAIN = "our main"
    OUR_NATURAL = "our natural"
    THEIR_MAIN = "their main"
    THEIR_NATURAL = "their natural"
    CENTER = "center"


@dataclass(frozen=True, slots=True)
class Piece:
    """One unit or building. Without `hp` or `shields` it is unhurt."""

    kind: int
    place: Pixels | Landmark
    hp: int | None = None
    shields: int | None = None
    energy: int | None = None
    line: Line | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class Side:
    pieces: tuple[Piece, ...]
    start: Pixels | None = None
    minerals: int = 0
    gas: int = 0
    techs: frozenset[int] = frozenset()
    upgrades: dict[int, int] = field(default_factory=dict)  # their levels

    @property
    def race(self) -> Race:
        return Counter(UNITS[piece.kind].race for piece in self.pieces).most_common(1)[0][0]


class Exchange(NamedTuple):
    """In minerals and gas."""

    killed: int
    lost: int


@dataclass(frozen=True, slots=True)
class Moment:
    map: str
    ours: Side
    theirs: Side
    frame: int = 0
    length: int = USUAL_LENGTH
    opponent: str | None = None
    script: str | None = None  # which plays their side, in an opponent's place
    neutrals: dict[Pixels, int | None] = field(default_factory=dict)  # what is left; None if gone
    known: Knowledge = field(default_factory=Knowledge)
    original: Exchange | None = None  # in the game that it was cut from, over the same length
    set_aside: bool = False
    about: str = ""
    left_out: tuple[str, ...] = ()


def highest_level(upgrade: int) -> int:
    """The weapons, armour and shields come first in the game's list, and only they have three."""
    return 3 if upgrade <= _LAST_LEVELLED_UPGRADE else 1
