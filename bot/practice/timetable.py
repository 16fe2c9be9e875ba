"""What a sparring partner builds and when it attacks. Each is a file in `partners/`."""

from importlib.resources import files
from typing import Annotated, Literal

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict

from bot.bwapi.ids import Race, UnitType
from bot.rules.clock import MINUTE, SECOND
from bot.userfiles import UserError

_FOLDER = files(__package__).joinpath("partners")


def _frame(time: str) -> int:
    minutes, seconds = time.split(":")
    return int(minutes) * MINUTE + int(seconds) * SECOND


_Time = Annotated[int, BeforeValidator(_frame)]
_Kind = Annotated[UnitType, BeforeValidator(lambda name: UnitType[name.upper().replace(" ", "_")])]


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Build(_Entry):
    """A building that is started, or a unit that stays at home."""

    at: _Time
    make: _Kind
    where: Literal["main", "natural"] = "main"


class Wave(_Entry):
    """Units that gather from `start` on, or from the wave before, and set out at `at`."""

    at: _Time
    units: dict[_Kind, int]
    start: _Time | None = None


class Timetable(_Entry):
    version: Literal[1]
    name: str
    race: Annotated[Race, BeforeValidator(lambda name: Race[name.upper()])]
    workers: int  # it makes them without a pause until it has this many
    scout: _Time | None = None
    builds: list[Build] = []
    waves: list[Wave] = []  # the last one comes again and again, at the same interval


def partner_names() -> list[str]:
    return sorted(file.name.removesuffix(".yaml") for file in _FOLDER.iterdir())


def load_timetable(name: str) -> Timetable:
    if name.lower() not in partner_names():
        raise UserError(f"No sparring partner is called {name!r}: {', '.join(partner_names())}.")
    text = _FOLDER.joinpath(f"{name.lower()}.yaml").read_text(encoding="utf-8")
    return Timetable.model_validate(yaml.safe_load(text))
