"""All that the planner is told. Recordings keep it as JSON, so a decision can be made again."""

from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, PlainSerializer, PlainValidator

from bot.bwapi.ids import UnitType
from bot.production.forecast import Cause
from bot.rules.clock import SECOND
from bot.rules.geometry import Tile
from bot.rules.recipes import ALL_RECIPES, Recipe
from bot.world.enemy.beliefs import Belief

FORECAST_STEP = 30 * SECOND
_BY_NAME = {recipe.name: recipe for recipe in ALL_RECIPES}


def _recipe(value: Recipe | str) -> Recipe:
    return value if isinstance(value, Recipe) else _BY_NAME[value]


Named = Annotated[Recipe, PlainValidator(_recipe), PlainSerializer(repr, return_type=str)]


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class BaseState(Frozen):
    tile: Tile
    is_main: bool
    is_front: bool  # an attack meets it first
    working: bool  # its hatchery is finished
    patches: int
    free_geysers: int
    sunkens: int  # finished or not
    spores: int
    can_build: bool  # there is room for a colony, and its builder would live
    overrun: bool = False  # enemies in it outweigh its defenders
    approached: bool = False  # the enemy's army is making for it, and not for the front
    opens_in: int = 0  # frames until its hatchery is finished
    dwindling: int = 0  # patches that will be gone by the time that a new base is mining


class Force(NamedTuple):
    """Enemy soldiers of one type at about one distance."""

    kind: UnitType
    cost: int
    walk: int  # pixels from our nearest base
    seen: bool  # rather than forecast


class EnemyForecast(Frozen):
    forces: list[Force]  # those seen; in version 1, also those forecast
    flyers: dict[UnitType, int]  # the cost of those that it will have in a minute
    workers: int
    beliefs: list[Belief]
    raiders: bool  # whether it is about to have units that run or sneak past a front
    out_of_reach: bool  # whether what is left of it can be reached only by air
    tech_is_unknown: bool = False  # whether its main has gone unseen for long enough to hide some
    unseen: dict[UnitType, list[int]] = {}  # the cost of those never seen, each `FORECAST_STEP`
    walk: int = 0  # pixels from where they are made


class TechGoal(NamedTuple):
    recipe: Named
    drones: int  # it waits for so many


class Targets(Frozen):
    """What the plan asks for at its present stage."""

    drones: int
    bases: int
    hatcheries: int
    extractors: int
    army: dict[Named, float]  # shares of the cost
    tech: list[TechGoal]  # in order
    sunkens: int = 0  # at the front, at least
    spores: int = 0
    soldiers: dict[Named, int] | None = {}  # that end the stage, with its drones. None if none do.
    ends_by: int | None = None  # the frame on which it ends without them
    next_drones: int = 0  # what the next stage asks for
    timing_attack: bool = False  # so no money is spared for those drones before it


class Course(Frozen):
    """One way to spend over the next minutes."""

    cover_now: float = 1.0  # the share of the coming attack that is matched before any drone
    cover_later: float = 1.0
    sunkens: int = 1  # at the front: up to so many are built for that, before soldiers
    spores: int = 0  # the same, over all the bases
    lean: Named | None = None  # the kind that gets most of the army's money, whatever the plan says
    flock: int = 0  # the cost of the gas units that come before drones
    gas_drones: int = 3  # for now
    gas_bank: int = 200  # later, gas is mined up to this
    starts: dict[str, int] = {}  # the frame for each project that is not to begin as wished
    approved: list[str] = []  # the projects that are, and are soon due


class OpeningState(Frozen):
    adaptive: bool
    bent: bool  # whether anything has been slipped into it
    next_items: list[Named]
    held_up_by: Cause
    held_up_frames: int


class Snapshot(Frozen):
    """Counts include eggs, builders and the boss's own requests, but not an opening's steps."""

    version: Literal[1, 2] = 2
    frame: int
    minerals: int  # left once the requests and builders are paid for, so it may be negative
    gas: int
    mineral_rate: float  # a frame
    gas_rate: float
    larvae: int
    supply_used: int  # doubled, and with the requests
    supply_total: int  # with the overlords to come
    count: dict[Named, int]
    placed: dict[Named, int]  # of those, what is paid for
    finished: dict[Named, int]
    ready_in: dict[Named, int]  # frames until the first of each is finished
    idle: list[Named]  # buildings that are about to be free to research or morph
    queued: list[Named]
    drones_rushed: int  # of those, the drones that go ahead of everything
    bases: list[BaseState]
    can_expand: bool
    has_room: bool = True  # for a macro hatchery
    kills_lead: int  # the cost of the soldiers killed, less those lost
    enemy: EnemyForecast
    targets: Targets
    tools: list[Named] = []  # that would pay, although the plan does not list them
    opening: OpeningState | None  # None once it is over
    growing: list[tuple[Named, int]] = []  # drones, hatcheries, extractors, and frames to go
    expanding: int = 0  # bases that are asked for and not yet begun
    course: Course = Course()  # the planner's last choice
