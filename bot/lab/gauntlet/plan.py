"""The gauntlet file: who is played, where, and with what."""

import os
import shutil
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PositiveFloat,
    PositiveInt,
    PrivateAttr,
    model_validator,
)

from bot.lab.gauntlet.paths import locate, locate_command, locate_maps, locate_opening
from bot.rules.clock import frame_at
from bot.userfiles import Document, UserError, printable, read_document

ARCHIVES = ("StarDat.mpq", "BrooDat.mpq", "Patch_rt.mpq")
PID = "{pid}"
OUR_NAME = "Lurcher"

Key = tuple[str, str, int]
"""What names a game in a run: its opponent, its map or moment, and its round."""

_KINDS = ("module", "lurcher", "command")
_NAME_BYTES = 24  # what the game has for a player's name


def _check_name(name: str) -> str:
    """It names a player, and a folder."""
    if not name or not name.isprintable():
        raise ValueError("a name is one line of visible characters")
    if len(name.encode()) > _NAME_BYTES:
        raise ValueError(
            f"the game has room for a name of {_NAME_BYTES} plain letters, "
            "and an accented or non-Latin one takes the room of two or three"
        )
    if "/" in name or name.startswith("."):
        raise ValueError("it also names a folder, so it cannot hold '/' or start with '.'")
    if name == "FIRST":
        raise ValueError("BWAPI takes this word for a setting, so choose another name")
    return name


def _check_time(written: str) -> str:
    if not frame_at(written):
        raise ValueError("it should be minutes and seconds, as 9:00")
    return written


_Time = Annotated[str, AfterValidator(_check_time)]
_Name = Annotated[str, AfterValidator(_check_name)]
_Race = Annotated[
    Literal["zerg", "terran", "protoss", "random"], BeforeValidator(lambda race: str(race).lower())
]
_Paths = Annotated[
    list[Path], BeforeValidator(lambda paths: [paths] if isinstance(paths, str) else paths)
]


class Keep(StrEnum):
    """Which games' recordings and replays are kept."""

    NONE = "none"
    LOSSES = "losses"
    ALL = "all"


class Lurcher(BaseModel):
    """This copy of the bot, or another that is installed."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    opening: str | None = None
    config: Path | None = None
    program: Path | None = None  # the other copy's `lurcher` command


class Player(BaseModel):
    """With no module, `lurcher` or command, an enemy that does nothing."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    race: _Race
    module: Path | None = None
    lurcher: Lurcher | None = None
    command: list[str] | None = None  # a BWAPI client
    files: _Paths = []  # copied into its bwapi-data/AI/
    build: str | None = None  # one of those in its JSON config, to be played in every game

    @property
    def idle(self) -> bool:
        return not (self.module or self.lurcher or self.command)

    @model_validator(mode="after")
    def _is_one_bot(self) -> Self:
        if sum(getattr(self, kind) is not None for kind in _KINDS) > 1:
            raise ValueError("give only one of module, lurcher and command")
        if self.files and self.command is None and self.idle:
            raise ValueError(
                "it has files, but no bot to read them: add its module or command, "
                "or delete the files for an enemy that does nothing"
            )
        if self.lurcher and self.race != "zerg":
            raise ValueError("Lurcher plays only zerg")
        if self.command is not None and not any(PID in word for word in self.command):
            raise ValueError(f'the command needs "{PID}", or it could join another game\'s server')
        return self


class Scripted(Player):
    """The client that plays a moment's script. No gauntlet file names it, and it has no paths."""

    script: str

    @property
    def idle(self) -> bool:
        return False


class Plan(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    version: Literal[1] = 1
    client_launcher: Path
    module_launcher: Path | None = None
    data: Path
    opponents: dict[_Name, Player] = Field(min_length=1)
    seat: _Name | None = None  # one of the opponents, who plays the others in Lurcher's place
    maps: _Paths = Field(min_length=1)
    rounds: int = Field(1, ge=1, le=1000)
    opening: str | None = None
    config: Path | None = None
    program: Path | None = None
    learning: bool = True
    frame_limit: PositiveInt = 43_200
    until: _Time | None = None  # stop each game then, and score it by the lead
    stall_seconds: PositiveFloat = 50  # under the 60 at which OpenBW drops a player
    parallel: PositiveInt = 1

    _file: Path | None = PrivateAttr(None)

    @property
    def file(self) -> Path | None:
        return self._file

    def overridden(self, **options: object) -> Self:
        """By those that were given. Short games decide little, so they learn only if told to."""
        plan = self.model_copy(update={k: v for k, v in options.items() if v is not None})
        unasked = plan.until and options.get("learning") is None
        return plan.model_copy(update={"learning": False}) if unasked else plan

    @property
    def challenger(self) -> Player:
        """The bot that runs the gauntlet."""
        if self.seat:
            return self.opponents[self.seat]
        lurcher = Lurcher(opening=self.opening, config=self.config, program=self.program)
        return Player(race="zerg", lurcher=lurcher)

    @property
    def last_frame(self) -> int:
        return min(self.frame_limit, frame_at(self.until or "") or self.frame_limit)

    @property
    def rivals(self) -> list[str]:
        return [name for name in self.opponents if name != self.seat]


class Stage(NamedTuple):
    """A moment, ready to be played."""

    name: str
    map_file: bytes  # which holds the position, and ends the game in time
    hashes: tuple[str, str]  # of the real map, and of this one
    knowledge: bytes  # for Lurcher, as JSON
    frame: int  # the clock at its start
    length: int


class Fixture(NamedTuple):
    opponent: str
    map: Path
    round: int
    stage: Stage | None = None  # None for a game from the start

    @property
    def key(self) -> Key:
        return self.opponent, self.stage.name if self.stage else self.map.stem, self.round


def load_plan(path: Path) -> Plan:
    """With every path made absolute. Those in the file are relative to the file."""
    document = read_document(path, Plan)
    document.faults.extend(_blanks(document))
    plan = document.validate(Plan)
    plan._file = path.absolute()
    folder = plan._file.parent
    paths = ("client_launcher", "module_launcher", "data", "config", "program")
    return plan.model_copy(
        update={
            **{field: locate(getattr(plan, field), folder) for field in paths},
            "opponents": {name: _located(each, folder) for name, each in plan.opponents.items()},
            "maps": locate_maps(plan.maps, folder),
            "opening": plan.opening and locate_opening(plan.opening, folder),
        }
    )


def _blanks(document: Document) -> Iterator[str]:
    """Left empty, these would play the idle enemy under its name."""
    opponents = document.data.get("opponents") or {}
    for address, line in document.origins.lines.items():
        match address:
            case ("opponents", str(name), kind) if kind in _KINDS:
                if kind not in opponents.get(name, {}):
                    yield line.says(f"'{kind}' has no value")


def _located(player: Player, folder: Path) -> Player:
    twin = player.lurcher and Lurcher(
        opening=player.lurcher.opening and locate_opening(player.lurcher.opening, folder),
        config=locate(player.lurcher.config, folder),
        program=locate(player.lurcher.program, folder),
    )
    return player.model_copy(
        update={
            "module": locate(player.module, folder),
            "lurcher": twin,
            "command": player.command and locate_command(player.command, folder),
            "files": [locate(path, folder) for path in player.files],
        }
    )


def narrow(plan: Plan, opponents: Sequence[str], maps: Sequence[str]) -> Plan:
    """Only these opponents, and maps with one of these in their name. None given means all."""
    seated = [plan.seat] if plan.seat else []
    for name in (*opponents, *seated):
        if name not in plan.opponents:
            raise UserError(
                f"No opponent is named {name!r}. There are: {', '.join(plan.opponents)}"
            )
    chosen = set()
    for part in maps:
        matching = {path for path in plan.maps if part.casefold() in path.name.casefold()}
        if not matching:
            names = ", ".join(path.stem for path in plan.maps)
            raise UserError(printable(f"No map has {part!r} in its name. There are: {names}"))
        chosen |= matching
    if plan.seat and plan.challenger.idle:
        raise UserError(f"{plan.seat} has no module or command, so it cannot take Lurcher's seat.")
    if plan.seat and set(opponents or plan.opponents) == {plan.seat}:
        raise UserError(f"{plan.seat} has Lurcher's seat, so no opponent is left for it.")
    players = (*(opponents or plan.opponents), *seated)
    return plan.model_copy(
        update={
            "opponents": {name: plan.opponents[name] for name in players},
            "maps": [path for path in plan.maps if path in chosen or not maps],
        }
    )


def check_files(plan: Plan, source: Path) -> None:
    """Name everything that is missing, before any game starts."""
    programs = [("launcher", plan.client_launcher)]
    programs += [("program", plan.program)] if plan.program else []
    needed = [("archive", plan.data / name) for name in ARCHIVES]
    needed += [("map", path) for path in plan.maps if not path.is_dir()]
    faults = [f"no .scm or .scx map is in {path}" for path in plan.maps if path.is_dir()]
    for name, player in plan.opponents.items():
        needed += [(f"file of {name}", path) for path in player.files if not path.is_dir()]
        if player.module:
            needed.append((f"module of {name}", player.module))
        if player.lurcher and player.lurcher.program:
            programs.append((f"program of {name}", player.lurcher.program))
        if player.command:
            program = shutil.which(player.command[0]) or player.command[0]
            programs.append((f"command of {name}", Path(program)))
    if any(player.module for player in plan.opponents.values()):
        if plan.module_launcher:
            programs.append(("launcher", plan.module_launcher))
        else:
            faults.append("an opponent has a module, so module_launcher is needed")
    faults += [f"missing {what}: {path}" for what, path in needed + programs if not path.is_file()]
    for what, path in programs:
        if path.is_file() and not os.access(path, os.X_OK):
            faults.append(f"the {what} is not executable: {path}")
    stems = Counter(path.stem for path in plan.maps)
    faults += [f"two maps are named {stem}" for stem, count in stems.items() if count > 1]
    folders = Counter(f"{name}-{stem}" for name in plan.opponents for stem in stems)
    faults += [f"two pairings are named {name}" for name, count in folders.items() if count > 1]
    if faults:
        raise UserError("\n".join(printable(f"{source}: {fault}") for fault in faults))


def fixtures(plan: Plan) -> list[Fixture]:
    """Opponents vary fastest, so that a run cut short has met them all."""
    return [
        Fixture(opponent, path, round_number)
        for round_number in range(1, plan.rounds + 1)
        for path in plan.maps
        for opponent in plan.rivals
    ]
