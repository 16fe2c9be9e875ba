"""A plan as its file has it."""

import re
from typing import Annotated, Any, Literal, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from bot.settings import RaceName

MAX_STAGES = 20
MAX_TECH = 40
MAX_COLONIES = 20

_RACES = {short: [race] for race in get_args(RaceName) for short in (race[0], f"zv{race[0]}")} | {
    "toss": ["protoss"],
    "all": list(get_args(RaceName)),
    "any": list(get_args(RaceName)),
}


def without_brackets(value: Any) -> Any:
    if isinstance(value, str):
        return [word.strip().casefold() for word in value.split(",") if word.strip()]
    return value


def race_names(value: Any) -> Any:
    names = without_brackets(value)
    if not (isinstance(names, list) and all(isinstance(name, str) for name in names)):
        return names
    return [race for name in names for race in _RACES.get(name.casefold(), [name])]


def _equal_shares(value: Any) -> Any:
    names = without_brackets(value)
    if isinstance(names, list) and all(isinstance(name, str) for name in names):
        return dict.fromkeys(names, 1)
    return value


def _without_percent(value: Any) -> Any:
    return value.removesuffix("%").strip() if isinstance(value, str) else value


def target_name(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    name = re.sub("^((the|their|enemy('?s)?) )+| base$", "", " ".join(value.casefold().split()))
    return {"nat": "natural", "3rd": "third"}.get(name, name)


Colonies = Annotated[
    int | None, Field(ge=0, le=MAX_COLONIES, description="The least number of them at the front.")
]
TargetName = Annotated[
    Literal["weakest", "main", "natural", "third", "army"] | None,
    BeforeValidator(target_name),
    Field(description="What of the enemy's the army attacks, for as long as one is known."),
]
_Share = Annotated[
    float, Field(ge=0, le=1_000_000, allow_inf_nan=False), BeforeValidator(_without_percent)
]


class StageFile(BaseModel):
    """What to aim at for a part of the game. Every key is optional."""

    model_config = ConfigDict(extra="forbid", frozen=True, title="Stage")

    when: str | None = Field(
        None, alias="if", description="A condition. The stage is passed over while it is false."
    )
    until: str | None = Field(
        None, description="A condition that ends the stage, such as '11 mutalisk' or '6:30'."
    )
    drones: int | None = Field(None, ge=1, le=100, description="How many drones to have.")
    bases: int | None = Field(None, ge=1, le=20, description="How many bases to have.")
    hatcheries: int | None = Field(None, ge=1, le=30, description="The least number of them.")
    extractors: int | None = Field(None, ge=0, le=20, description="The least number of them.")
    sunkens: Colonies = None
    spores: Colonies = None
    army: Annotated[dict[str, _Share], BeforeValidator(_equal_shares)] = Field(
        {},
        max_length=MAX_TECH,
        description="Each unit's share of the army's cost, as {mutalisk: 3, zergling: 1}.",
    )
    tech: Annotated[list[str], BeforeValidator(without_brackets)] = Field(
        [], max_length=MAX_TECH, description="Buildings and research to get, in order."
    )
    attack: str | None = Field(
        None, description="The army stays home until this condition holds; or 'now', or 'never'."
    )
    target: TargetName = None
    drop: str | None = Field(
        None, description="A drop is made when this condition holds; or 'now', or 'never'."
    )


class PlanFile(BaseModel):
    """A Lurcher plan."""

    model_config = ConfigDict(extra="forbid", frozen=True, title="Plan")

    name: str = Field("", max_length=60, description="The default is the file's name.")
    description: str = Field("", max_length=300, description="One line for `openings list`.")
    against: Annotated[list[RaceName], BeforeValidator(race_names)] = Field(
        list(get_args(RaceName)), description="The enemy races that it may be chosen against."
    )
    weight: float = Field(
        1.0,
        ge=0,
        le=1000,
        allow_inf_nan=False,
        description="How likely it is to be chosen. At 0, only an opening's `then` leads to it.",
    )
    stages: list[StageFile] = Field(min_length=1, max_length=MAX_STAGES)
