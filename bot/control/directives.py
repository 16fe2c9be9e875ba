"""Standing instructions, read by whoever they concern. Each has one writer."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from math import inf
from typing import NamedTuple

from bot.rules.geometry import Point


class Scouting(Enum):
    NONE = auto()
    LOCATE = auto()  # find the enemy, and come home
    ONCE_AROUND = auto()
    STAY = auto()  # keep watching for as long as it is safe


@dataclass(frozen=True, slots=True, eq=False)
class ScoutTrip:
    """Each new one sends a drone once."""

    kind: Scouting


class Landing(NamedTuple):
    """The site of a building whose builder is nearly there."""

    middle: Point
    half_width: float


class Posture(Enum):
    DEFEND = auto()  # everything stays at home
    HARASS = auto()  # only raiders go out
    JUDGE = auto()  # attack when the estimate says that it wins
    ATTACK = auto()  # whatever the estimate says


class Target(Enum):
    """What of the enemy's an attack makes for."""

    WEAKEST = "weakest"  # the base with the fewest defenders for the walk
    MAIN = "main"
    NATURAL = "natural"
    THIRD = "third"  # the weakest base beyond those two
    ARMY = "army"


@dataclass(slots=True)
class Directives:
    # From the strategy boss:
    gas_target: float = inf  # mine gas until the game's total reaches this
    gas_drones: int | None = None  # None: three to each extractor
    scout_trip: ScoutTrip | None = None
    posture: Posture = Posture.JUDGE
    target: Target = Target.WEAKEST
    secure_natural: bool = False  # the army should stand there although it is not ours yet
    sites: tuple[Point, ...] = ()  # of new bases, to be kept clear for their builders
    blocked_sites: tuple[Point, ...] = ()  # those of them that something stands on
    landings: Sequence[Landing] = ()
    wall_gap: Point | None = None  # at the natural, for its defenders to plug
    drops_asked: int = 0  # each rise asks for one
    # From the combat commander:
    minerals_to_clear: frozenset[int] = frozenset()  # patches that block the way
    detection: tuple[Point, ...] = ()  # where overlords are needed, the most pressing first
