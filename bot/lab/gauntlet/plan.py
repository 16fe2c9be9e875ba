"""The gauntlet file: who is played, where, and with what."""

import os
from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PositiveFloat,
    PositiveInt,
    StringConstraints,
)

from bot.userfiles import UserError, load_model

ARCHIVES = ("StarDat.mpq", "BrooDat.mpq", "Patch_rt.mpq")

# It names a folder, and a player, for which the game has 24 bytes.
_Name = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9 ._-]{0,23}$")]
_Race = Annotated[
    Literal["zerg", "terran", "protoss", "random"], BeforeValidator(lambda race: str(race).lower())
]


class Keep(StrEnum):
    """Which games' recordings are kept."""

    NONE = "none"
    LOSSES = "losses"
    ALL = "all"


class Opponent(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    race: _Race
    module: Path | None = None  # without one, an enemy that does nothing
    files: list[Path] = []  # copied into its bwapi-data/AI/


class Plan(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    version: Literal[1] = 1
    client_launcher: Path
    module_launcher: Path | None = None
    data: Path
    opponents: dict[_Name, Opponent] = Field(min_length=1)
    maps: list[Path] = Field(min_length=1)
    rounds: int = Field(1, ge=1, le=1000)
    opening: str | None = None
    config: Path | None = None
    learning: bool = True
    frame_limit: PositiveInt = 43_200
    stall_seconds: PositiveFloat = 50  # under the 60 at which OpenBW drops a player
    parallel: PositiveInt = 1


class Fixture(NamedTuple):
    opponent: str
    map: Path
    round: int

    @property
    def key(self) -> tuple[str, str, int]:
        return self.opponent, self.map.stem, self.round

    @property
    def label(self) -> str:
        return f"{self.opponent}-{self.map.stem}-{self.round}"


def load_plan(path: Path) -> Plan:
    """With every path made absolute. Those in the file are relative to the file."""
    plan = load_model(path, Plan)

    def locate(named: Path | None) -> Path | None:
        # Path's own `expanduser` raises for an unknown user.
        return named and path.absolute().parent / os.path.expanduser(named)  # noqa: PTH111

    opponents = {
        name: opponent.model_copy(
            update={"module": locate(opponent.module), "files": [*map(locate, opponent.files)]}
        )
        for name, opponent in plan.opponents.items()
    }
    paths = ("client_launcher", "module_launcher", "data", "config")
    return plan.model_copy(
        update={
            **{field: locate(getattr(plan, field)) for field in paths},
            "opponents": opponents,
            "maps": [*map(locate, plan.maps)],
            "opening": plan.opening and locate_opening(plan.opening, path.parent),
        }
    )


def locate_opening(opening: str, folder: Path) -> str:
    """A name as it is, a file by its full path: games are played in other folders."""
    file = folder / opening
    return str(file.absolute()) if file.is_file() else opening


def narrow(plan: Plan, opponents: Sequence[str], maps: Sequence[str]) -> Plan:
    """Only these opponents, and maps with one of these in their name. None given means all."""
    for name in opponents:
        if name not in plan.opponents:
            raise UserError(
                f"No opponent is named {name!r}. There are: {', '.join(plan.opponents)}"
            )
    chosen = set()
    for part in maps:
        matching = {path for path in plan.maps if part.casefold() in path.name.casefold()}
        if not matching:
            names = ", ".join(path.stem for path in plan.maps)
            raise UserError(f"No map has {part!r} in its name. There are: {names}")
        chosen |= matching
    return plan.model_copy(
        update={
            "opponents": {name: plan.opponents[name] for name in opponents or plan.opponents},
            "maps": [path for path in plan.maps if path in chosen or not maps],
        }
    )


def check_files(plan: Plan, source: Path) -> None:
    """Name everything that is missing, before any game starts."""
    launchers = [plan.client_launcher]
    needed = [("archive", plan.data / name) for name in ARCHIVES]
    needed += [("map", path) for path in plan.maps]
    for name, opponent in plan.opponents.items():
        needed += [(f"file of {name}", path) for path in opponent.files]
        if opponent.module:
            needed.append((f"module of {name}", opponent.module))
    faults = [f"missing {what}: {path}" for what, path in needed if not path.exists()]
    faults += [f"a map is a file, not a folder: {path}" for path in plan.maps if path.is_dir()]
    if any(opponent.module for opponent in plan.opponents.values()):
        if plan.module_launcher:
            launchers.append(plan.module_launcher)
        else:
            faults.append("an opponent has a module, so module_launcher is needed")
    for launcher in launchers:
        if not launcher.is_file():
            faults.append(f"missing launcher: {launcher}")
        elif not os.access(launcher, os.X_OK):
            faults.append(f"the launcher is not executable: {launcher}")
    stems = Counter(path.stem for path in plan.maps)
    faults += [f"two maps are named {stem}" for stem, count in stems.items() if count > 1]
    if faults:
        raise UserError("\n".join(f"{source}: {fault}" for fault in faults))


def fixtures(plan: Plan) -> list[Fixture]:
    """Opponents vary fastest, so that a run cut short has met them all."""
    return [
        Fixture(opponent, path, round_number)
        for round_number in range(1, plan.rounds + 1)
        for path in plan.maps
        for opponent in plan.opponents
    ]
