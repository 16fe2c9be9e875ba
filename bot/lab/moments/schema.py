"""A moment's file, as it is written."""

from typing import Annotated, Any, Final, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

VERSION: Final = 1

_Lines = Annotated[
    list[str], BeforeValidator(lambda lines: [lines] if isinstance(lines, str) else lines)
]
_Bank = Annotated[int, Field(ge=0, le=1_000_000)]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class SideFile(_Part):
    start: str | None = Field(default=None, description="X,Y of its start location")
    minerals: _Bank = 0
    gas: _Bank = 0
    research: _Lines = Field(default=[], examples=[["metabolic boost", "+2 carapace"]])
    units: _Lines = Field(
        min_length=1, examples=[["12 zergling at 1200,800", "hatchery at our main hp 600"]]
    )


class TheirSideFile(SideFile):
    script: Literal["attack", "focus", "guard", "raid", "run", "circle"] | None = Field(
        default=None, description="plays this side in an opponent's place"
    )


class KnownFile(_Part):
    """What Lurcher knew. Without it, Lurcher knows only what it can see."""

    opening: str | None = None
    plan: str | None = None
    stage: int | None = Field(default=None, ge=1, le=1000)
    attacking: bool = False
    ordered_to_attack: str | None = Field(
        default=None, description="when the plan ordered this attack"
    )
    their_start: str | None = None
    units: _Lines = Field(default=[], examples=[["zealot at 1500,800 seen 4:10 missing"]])
    killed: _Lines = Field(default=[], examples=[["zealot since 3:40 died 4:10; died 4:12"]])
    looks: _Lines = Field(default=[], description="when an enemy base was in sight")
    contacts: _Lines = Field(default=[], description="when an enemy soldier was in sight")


class ExchangeFile(_Part):
    killed: int = Field(ge=0)
    lost: int = Field(ge=0)


class MomentFile(_Part):
    version: int = Field(default=VERSION, ge=1)
    about: str = ""
    map: str = Field(description="the name of one of the gauntlet file's maps")
    time: str = Field(default="0:00", description="the game's clock")
    length: str = Field(default="0:45", description="how long it is played for")
    opponent: str | None = Field(default=None, description="one of the gauntlet file's opponents")
    set_aside: bool = Field(default=False, description="`tune` never plays it")
    original: ExchangeFile | None = Field(default=None, description="how it went in the game")
    left_out: _Lines = []
    ours: SideFile
    theirs: TheirSideFile
    neutrals: _Lines = Field(default=[], examples=[["320,96 left 400; 384,96 gone"]])
    known: KnownFile = KnownFile()


def moment_schema() -> dict[str, Any]:
    schema = MomentFile.model_json_schema()
    for key in ("time", "length"):  # an editor may read 11:50 as a number
        schema["properties"][key]["type"] = ["string", "integer"]
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}
