"""What the practice engine knows about a unit and about a player."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bot.bwapi.ids import Order, Race
from bot.bwapi.layout import PLAYER
from bot.bwapi.tables import UnitSpec
from bot.rules.geometry import Point, Tile
from bot.rules.recipes import Recipe

NEVER = 1 << 30
NOWHERE: Point = (0, 0)

# BWAPI's values of `carryResourceType`.
EMPTY_HANDED, GAS, MINERALS = 0, 1, 2

_STARTING_MINERALS = 50


@dataclass(slots=True, eq=False)
class Side:
    id: int
    name: str
    race: Race
    start: Tile = (0, 0)
    units: dict[int, "Unit"] = field(default_factory=dict)
    minerals: int = _STARTING_MINERALS
    gas: int = 0
    gathered_minerals: int = _STARTING_MINERALS
    gathered_gas: int = 0
    levels: list[int] = field(default_factory=lambda: [0] * PLAYER["upgradeLevel"].shape[0])
    techs: set[int] = field(default_factory=set)

    def can_afford(self, recipe: Recipe) -> bool:
        return self.minerals >= recipe.minerals and self.gas >= recipe.gas

    def pay(self, recipe: Recipe) -> None:
        self.minerals -= recipe.minerals
        self.gas -= recipe.gas

    def refund(self, recipe: Recipe, share: float = 1.0) -> None:
        self.minerals += int(recipe.minerals * share)
        self.gas += int(recipe.gas * share)


class Earlier(NamedTuple):
    """What a unit was before it began to morph, and becomes again if that is cancelled."""

    spec: UnitSpec
    hp: float


@dataclass(slots=True, eq=False, repr=False)
class Unit:
    id: int
    side: Side
    spec: UnitSpec
    position: Point
    hp: float
    shields: float
    alive: bool = True
    completed: bool = True
    burrowed: bool = False
    interruptible: bool = True
    wake: int = 0  # the order is not run again before this frame

    order: int = Order.NOTHING
    target: "Unit | None" = None
    goal: Point = NOWHERE
    march: tuple[int, Point] | None = None  # the order and goal to go on with after a fight
    patrol_from: Point = NOWHERE

    destination: Point | None = None  # the reachable point at which the present walk ends
    waypoint: Point = NOWHERE
    speed: float = 0.0
    velocity: Point = NOWHERE
    angle: float = 0.0

    fired: int = -NEVER
    reloaded: int = 0  # the frame on which the weapon is ready again
    kills: int = 0

    making: Recipe | None = None
    due: int = 0  # the frame on which the time to build or research runs out
    earlier: Earlier | None = None
    hatchery: "Unit | None" = None
    larvae: list["Unit"] = field(default_factory=list)
    larva_timer: int = 0

    carrying: int = EMPTY_HANDED
    load: int = 0
    workplace: "Unit | None" = None  # the patch or extractor that a worker goes back to
    resources: int = 0
    harvester: "Unit | None" = None

    carrier: "Unit | None" = None
    cargo: list["Unit"] = field(default_factory=list)
    exit: "Unit | None" = None  # the other end of a nydus canal

    # As the other side has it.
    seen: bool = False
    detected: bool = True

    def __repr__(self) -> str:
        return f"{self.spec.name} {self.id}"

    @property
    def indoors(self) -> bool:
        return self.order == Order.HARVEST_GAS or self.carrier is not None

    def halt(self) -> None:
        self.destination = None
        self.speed = 0.0
        self.velocity = NOWHERE

    def give(self, order: int, target: "Unit | None" = None, goal: Point = NOWHERE) -> None:
        """Replace the order. The unit keeps its speed."""
        if self.target and self.target.harvester is self:
            self.target.harvester = None
        self.order = order
        self.target = target
        self.goal = target.position if target else goal
        self.destination = None
        self.march = None
        self.wake = 0

    def rest(self) -> None:
        self.halt()
        self.interruptible = True
        self.give(Order.NOTHING if self.spec.building else Order.PLAYER_GUARD)
