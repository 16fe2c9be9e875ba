"""All that the allocator is told. Recordings keep it as JSON, so a decision can be made again."""

from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, PlainSerializer, PlainValidator

from bot.bwapi.ids import UnitType
from bot.production.forecast import Cause
from bot.rules.geometry import Tile
from bot.rules.recipes import ALL_RECIPES, Recipe
from bot.world.enemy.beliefs import Belief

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


class Force(NamedTuple):
    """Enemy soldiers of one type at about one distance."""

    kind: UnitType
    cost: int
    walk: int  # pixels from our nearest base
    seen: bool  # rather than forecast


class EnemyForecast(Frozen):
    forces: list[Force]  # what could set out now
    flyers: dict[UnitType, int]  # the cost of those that it will have in a minute
    workers: int
    beliefs: list[Belief]
    raiders: bool  # whether it is about to have units that run or sneak past a front
    out_of_reach: bool  # whether what is left of it can be reached only by air
    tech_is_unknown: bool = False  # whether its main has gone unseen for long enough to hide some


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


class OpeningState(Frozen):
    adaptive: bool
    bent: bool  # whether anything has been slipped into it
    next_items: list[Named]
    held_up_by: Cause
    held_up_frames: int


class Snapshot(Frozen):
    """Counts include eggs, builders and the boss's own requests, but not an opening's steps."""

    version: Literal[1] = 1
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
    kills_lead: int  # the cost of the soldiers killed, less those lost
    enemy: EnemyForecast
    targets: Targets
    tools: list[Named] = []  # that would pay, although the plan does not list them
    opening: OpeningState | None  # None once it is over
