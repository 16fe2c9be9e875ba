"""What a production queue holds: things to make, and commands."""

from dataclasses import dataclass
from enum import Enum, IntEnum

from bot.rules.recipes import Recipe


class Place(Enum):
    MAIN = "main"
    NATURAL = "natural"
    EXPO = "expo"
    MIN_ONLY = "min only"
    HIDDEN = "hidden"
    MACRO = "macro"
    FRONT = "front"


class Urgency(IntEnum):
    """A more urgent item is queued ahead, and keeps its claim on larvae, drones and producers."""

    NORMAL = 0
    HIGH = 1
    EMERGENCY = 2


class Verb(Enum):
    SCOUT = "scout"
    SCOUT_LOCATION = "scout location"
    SCOUT_ONCE_AROUND = "scout once around"
    START_GAS = "start gas"
    STOP_GAS = "stop gas"
    GAS_UNTIL = "gas until"
    EXTRACTOR_TRICK_DRONE = "extractor trick drone"
    EXTRACTOR_TRICK_ZERGLING = "extractor trick zergling"
    AGGRESSIVE = "aggressive"
    DEFENSIVE = "defensive"
    NONADAPTIVE = "nonadaptive"
    QUEUE_BARRIER = "queue barrier"


# Items compare by identity: two drones in a queue are two items.
@dataclass(frozen=True, slots=True, eq=False)
class Make:
    recipe: Recipe
    place: Place | None = None  # for a building; without one a hatchery is an expansion
    near: tuple[int, int] | None = None  # the hatchery tile of a base; overrides `place`
    urgency: Urgency = Urgency.NORMAL
    step: int | None = None  # its index among the opening's items, if it is from the opening

    def __str__(self) -> str:
        return self.recipe.name + (f" @ {self.place.value}" if self.place else "")


@dataclass(frozen=True, slots=True, eq=False)
class Command:
    verb: Verb
    amount: int = 0
    step: int | None = None

    def __str__(self) -> str:
        return self.verb.value + (f" {self.amount}" if self.verb is Verb.GAS_UNTIL else "")


Item = Make | Command
