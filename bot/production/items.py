"""What a production queue holds: things to make, commands and branches."""

from dataclasses import dataclass
from enum import Enum, IntEnum

from bot.bwapi.ids import UnitType, Upgrade
from bot.control.directives import Target
from bot.production.conditions import Condition
from bot.rules.recipes import Recipe, recipe_for

SACS = recipe_for(Upgrade.VENTRAL_SACS)


class Place(Enum):
    MAIN = "main"
    NATURAL = "natural"
    THIRD = "third"
    EXPO = "expo"
    MIN_ONLY = "min only"
    HIDDEN = "hidden"
    MACRO = "macro"
    MACRO_THIRD = "macro third"  # inside the third base
    FRONT = "front"
    WALL = "wall"
    CHOKE = "choke"
    PROXY = "proxy"
    ISLAND = "island"
    ENEMY = "enemy"  # for an extractor: a gas steal


AT_THE_THIRD = (Place.THIRD, Place.MACRO_THIRD)
_NO_NEW_BASE = (
    Place.MAIN,
    Place.MACRO,
    Place.MACRO_THIRD,
    Place.FRONT,
    Place.WALL,
    Place.CHOKE,
    Place.PROXY,
)


class Urgency(IntEnum):
    """A more urgent item is queued ahead, and keeps its claim on larvae, drones and producers."""

    NORMAL = 0
    HIGH = 1
    EMERGENCY = 2


class Verb(Enum):
    SCOUT = "scout"
    SCOUT_IF_NEEDED = "scout if needed"
    SCOUT_LOCATION = "scout location"
    SCOUT_ONCE_AROUND = "scout once around"
    START_GAS = "start gas"
    STOP_GAS = "stop gas"
    GAS_UNTIL = "gas until"
    DRONES_ON_GAS = "drones on gas"
    EXTRACTOR_TRICK_DRONE = "extractor trick drone"
    EXTRACTOR_TRICK_ZERGLING = "extractor trick zergling"
    AGGRESSIVE = "aggressive"
    DEFENSIVE = "defensive"
    ATTACK = "attack"
    TARGET_WEAKEST = "target weakest"
    TARGET_MAIN = "target main"
    TARGET_NATURAL = "target natural"
    TARGET_THIRD = "target third"
    TARGET_ARMY = "target army"
    DROP = "go drop"
    SAVE_LARVAE = "save larvae"
    SPEND_LARVAE = "spend larvae"
    NONADAPTIVE = "nonadaptive"
    QUEUE_BARRIER = "queue barrier"


TARGETS = {Verb(f"target {target.value}"): target for target in Target}


@dataclass(frozen=True, slots=True, eq=False)
class Trigger:
    """What a step waits for. Its items share one, which fires once."""

    condition: Condition

    def __str__(self) -> str:
        return f"@{self.condition}"


# Items compare by identity: two drones in a queue are two items.
@dataclass(frozen=True, slots=True, eq=False)
class Make:
    recipe: Recipe
    place: Place | None = None  # for a building; without one a hatchery is an expansion
    near: tuple[int, int] | None = None  # the hatchery tile of a base; overrides `place`
    urgency: Urgency = Urgency.NORMAL
    step: int | None = None  # its index among the opening's items, if it is from the opening
    trigger: Trigger | None = None
    movable: bool = False  # an overlord that the opening left out, which goes when it is needed

    def __str__(self) -> str:
        return self.recipe.name + (f" @ {self.place.value}" if self.place else "")

    @property
    def expands(self) -> bool:
        return self.recipe.unit == UnitType.HATCHERY and self.place not in _NO_NEW_BASE

    @property
    def founds_proxy(self) -> bool:
        return self.place is Place.PROXY and self.recipe.unit == UnitType.HATCHERY

    @property
    def steals_gas(self) -> bool:
        return self.place is Place.ENEMY


@dataclass(frozen=True, slots=True, eq=False)
class Command:
    verb: Verb
    amount: int = 0
    step: int | None = None
    trigger: Trigger | None = None

    def __str__(self) -> str:
        if self.verb is Verb.DRONES_ON_GAS:
            return f"{self.amount} drone{'s' * (self.amount != 1)} on gas"
        amount = f" {self.amount}" if self.verb is Verb.GAS_UNTIL else ""
        return f"{self.verb.value}{amount}"


@dataclass(frozen=True, slots=True, eq=False)
class Branch:
    """Decided when it is reached. Each side holds all the rest of the opening."""

    condition: Condition
    then: tuple["Item", ...] = ()
    otherwise: tuple["Item", ...] = ()
    step: int | None = None

    def __str__(self) -> str:
        return f"if {self.condition}"


Item = Make | Command | Branch
