"""What the bot knew at some moment of a game, for playing on from that position in a new one.

Frames are on the first game's clock, places in pixels, and unit types BWAPI's numbers.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, TypeAdapter, ValidationError

from bot.bwapi.ids import UnitType
from bot.rules.clock import MINUTE
from bot.userfiles import UserError, printable

KNOWLEDGE_VARIABLE = "LURCHER_KNOWLEDGE"  # not an option, which an older version would refuse

Frame = Annotated[int, Field(ge=0, le=24 * 60 * MINUTE)]
Pixel = Annotated[int, Field(ge=0, lt=8192)]
Amount = Annotated[int, Field(ge=0, lt=2**15)]
Kind = Annotated[int, Field(ge=0, lt=UnitType.NONE)]


@dataclass(frozen=True, slots=True)
class Remembered:
    """An enemy unit as it was last seen."""

    type: Kind
    x: Pixel
    y: Pixel
    hp: Amount
    shields: Amount
    last_seen: Frame
    missing: bool = False  # we have looked where it was, and it is gone
    first_seen: Frame | None = None  # None: when it was last seen
    completed: bool = True
    burrowed: bool = False
    lifted: bool = False


@dataclass(frozen=True, slots=True)
class Killed:
    """An enemy unit, other than a building, that was seen to die."""

    type: Kind
    first_seen: Frame
    frame: Frame


@dataclass(frozen=True, slots=True)
class Knowledge:
    __pydantic_config__ = ConfigDict(extra="forbid")

    frame: Frame = 0  # the game's clock at the position
    opening: str | None = None
    plan: str | None = None  # with one, the opening is over
    stage: Annotated[int, Field(ge=1)] | None = None  # of the plan, counted from 1
    attacking: bool = False
    push_began: Frame | None = None  # of an attack that was ordered, whatever the estimate said
    enemy_start: tuple[Pixel, Pixel] | None = None
    enemies: tuple[Remembered, ...] = ()
    killed: tuple[Killed, ...] = ()
    looks: tuple[Frame, ...] = ()  # when one of the enemy's bases was in sight
    contacts: tuple[Frame, ...] = ()  # when any of its soldiers was
    version: Literal[1] = 1

    def to_json(self) -> bytes:
        return TypeAdapter(Knowledge).dump_json(self)

    @staticmethod
    def from_json(text: str | bytes) -> "Knowledge":
        return TypeAdapter(Knowledge).validate_json(text)


def load_knowledge(path: Path) -> Knowledge:
    try:
        return Knowledge.from_json(path.read_text("utf-8-sig", "replace"))
    except OSError as error:
        raise UserError(printable(f"{path}: {error.strerror}")) from error
    except ValidationError as error:
        fault = error.errors()[0]
        parts = (str(path), ".".join(map(str, fault["loc"])), fault["msg"])
        raise UserError(printable(": ".join(filter(None, parts)))) from error
