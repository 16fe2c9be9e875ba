"""Standing instructions: set by the queue or the strategy boss, read by whoever they concern."""

from dataclasses import dataclass, field
from enum import Enum, auto
from math import inf


class Scouting(Enum):
    NONE = auto()
    LOCATE = auto()  # find the enemy, and come home
    ONCE_AROUND = auto()
    STAY = auto()  # keep watching for as long as it is safe


@dataclass(slots=True)
class Directives:
    gas_target: float = inf  # mine gas until the game's total reaches this
    gas_drones: int | None = None  # None: three to each extractor
    scouting: Scouting = Scouting.NONE
    aggressive: bool = True
    adaptive: bool = True  # whether the strategy boss may interrupt the opening
    unseen_army: float = 0.0  # what an attack is likely to meet beyond what we saw
    secure_natural: bool = False  # the army should stand there although it is not ours yet
    expect_cloak: bool = False
    minerals_to_clear: set[int] = field(default_factory=set)  # patches that block the way
