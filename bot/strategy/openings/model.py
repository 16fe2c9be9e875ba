"""An opening: as its file has it, and read and checked."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from bot.bwapi.ids import Race
from bot.production.items import Item
from bot.settings import RaceName

MAX_STEPS = 200

RACES: dict[RaceName, Race] = {
    "zerg": Race.ZERG,
    "terran": Race.TERRAN,
    "protoss": Race.PROTOSS,
    "random": Race.RANDOM,
}

PlanName = Literal[
    "worker rush",
    "early pool",
    "proxy",
    "static rush",
    "one-base pressure",
    "fast expansion",
    "air",
    "cloak",
]


def _without_brackets(value: Any) -> Any:
    if isinstance(value, str):
        return [word.strip().casefold() for word in value.split(",") if word.strip()]
    return value


_Plans = Annotated[list[PlanName], BeforeValidator(_without_brackets)]


class OpeningFile(BaseModel):
    """A Lurcher opening."""

    model_config = ConfigDict(extra="forbid", frozen=True, title="Opening")

    name: str = Field("", max_length=60, description="The default is the file's name.")
    description: str = Field("", max_length=300, description="One line for `openings list`.")
    against: Annotated[list[RaceName], BeforeValidator(_without_brackets)] = Field(
        list(RACES), description="The enemy races that it may be chosen against."
    )
    good_against: _Plans = Field([], description="Enemy plans that make it a likelier choice.")
    bad_against: _Plans = Field([], description="Enemy plans that make it a rarer choice.")
    steps: list[str] = Field(
        min_length=1,
        max_length=MAX_STEPS,
        description="Each is [SUPPLY] [COUNT x] ITEM [@ PLACE], or [SUPPLY] COMMAND.",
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
