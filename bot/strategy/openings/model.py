"""An opening: as its file has it, and read and checked."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, Union

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from bot.bwapi.ids import Race
from bot.production.items import Item
from bot.settings import RaceName
from bot.strategy.plans.file import (
    MAX_STAGES,
    Colonies,
    StageFile,
    TargetName,
    race_names,
    without_brackets,
)
from bot.strategy.plans.model import Plan
from bot.world.enemy.beliefs import Belief

MAX_STEPS = 200

RACES: dict[RaceName, Race] = {
    "zerg": Race.ZERG,
    "terran": Race.TERRAN,
    "protoss": Race.PROTOSS,
    "random": Race.RANDOM,
}

if TYPE_CHECKING:
    BeliefName = str
else:
    BeliefName = Literal[tuple(belief.value for belief in Belief)]

_Beliefs = Annotated[list[BeliefName], BeforeValidator(without_brackets)]


class BranchFile(BaseModel):
    """Steps that depend on the game. It is decided when the queue reaches it."""

    model_config = ConfigDict(extra="forbid", frozen=True, title="Branch")

    condition: str = Field("now", alias="if", description="A condition, such as 'enemy 5 corsair'.")
    sunkens: Colonies = None
    spores: Colonies = None
    target: TargetName = None
    attack: str | None = Field(None, description="The army stays home until this condition holds.")
    then: list[Union[str, "BranchFile"]] | str = Field([], description="The steps if it holds.")
    otherwise: list[Union[str, "BranchFile"]] | str = Field(
        [], alias="else", description="The steps if it does not."
    )


class OpeningFile(BaseModel):
    """A Lurcher opening."""

    model_config = ConfigDict(extra="forbid", frozen=True, title="Opening")

    name: str = Field("", max_length=60, description="The default is the file's name.")
    description: str = Field("", max_length=300, description="One line for `openings list`.")
    against: Annotated[list[RaceName], BeforeValidator(race_names)] = Field(
        list(RACES), description="The enemy races that it may be chosen against."
    )
    good_against: _Beliefs = Field([], description="Enemy builds that make it a likelier choice.")
    bad_against: _Beliefs = Field([], description="Enemy builds that make it a rarer choice.")
    steps: list[str | BranchFile] = Field(
        min_length=1,
        max_length=MAX_STEPS,
        description="Each is [SUPPLY or TRIGGER] [COUNT x] ITEM [@ PLACE], a command or a branch.",
    )
    all_in: list[StageFile] = Field(
        [], max_length=MAX_STAGES, description="Stages that come between the steps and the plan."
    )
    then: Annotated[list[StageFile], Field(max_length=MAX_STAGES)] | str = Field(
        [], description="What follows the steps: a list of stages, or the name of a plan."
    )


@dataclass(frozen=True, slots=True)
class Opening:
    name: str
    against: frozenset[Race]
    items: tuple[Item, ...]  # with the drones, overlords and prerequisites that the file left out
    description: str = ""
    good_against: frozenset[str] = frozenset()
    bad_against: frozenset[str] = frozenset()
    path: Path | None = None
    notes: tuple[str, ...] = ()  # what was inserted, each starting FILE:LINE:
    then: Plan | None = None  # without one, the learner chooses among the plans
    dead_ends: tuple[str, ...] = ()  # conditions that can never hold, with those of its plan
    all_in: Plan | None = None  # which comes before that plan
