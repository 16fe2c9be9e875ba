"""What became of one gauntlet game: a line of `results.jsonl`."""

from enum import StrEnum
from typing import Any, Final, Literal, Self

from pydantic import BaseModel, ValidationError, model_validator

from bot.lab.gauntlet.plan import Key
from bot.rules.clock import MINUTE
from bot.runner.result import GameResult

VERSION: Final = 3
CRASHED, STALLED = "the opponent crashed", "the opponent stalled"
_FORMER_FAULTS = {"opponent crashed": CRASHED, "opponent stalled": STALLED}

Setup = dict[str, str]
"""A digest of each thing that makes a game part of one experiment and not another, by its name."""


class Outcome(StrEnum):
    WIN = "win"
    FORFEIT = "win by forfeit"
    LOSS = "loss"
    UNFINISHED = "unfinished"
    PLAYED = "played"  # a moment, or a short game that reached its time
    BOT_CRASHED = "bot crashed"
    BOT_STALLED = "bot stalled"
    OPPONENT_PASSIVE = "opponent built nothing"
    OUT_OF_SYNC = "out of sync"
    ENGINE_FAILED = "engine failed"
    RIG_FAILED = "could not be played"
    WORKER_LOST = "worker lost"

    @property
    def won(self) -> bool:
        return self in (self.WIN, self.FORFEIT)

    @property
    def decided(self) -> bool:
        """Whether a ladder would name a winner: there, a side that crashes or hangs has lost."""
        return self.won or self in (self.LOSS, self.BOT_CRASHED, self.BOT_STALLED)

    @property
    def counts(self) -> bool:
        """Whether the game says anything of the bot's strength."""
        return self.decided or self in (self.UNFINISHED, self.PLAYED)


class Record(BaseModel):
    version: Literal[1, 2, 3] = VERSION
    opponent: str
    map: str  # or the moment's name
    round: int
    seat: str | None = None  # the bot that played in Lurcher's place
    gauntlet_file: str | None = None
    setup: Setup | str  # version 1 has one digest, of the config and the run's own settings
    outcome: Outcome
    cause: str = ""  # of a fault, where it is known
    warning: str = ""  # what went wrong after the game, and leaves its outcome standing
    frames: int | None = None
    seconds: float
    bot_cpu_seconds: float  # the bot's process from start to exit, without its launcher
    opponent_cpu_seconds: float | None  # likewise; a module's process includes its engine
    exit_status: dict[str, int] = {}  # of each process; negative for a signal, -9 if we ended it
    game: GameResult | None  # as Lurcher saw it: it cannot tell a crash from a resignation
    lead: float | None = None  # of a short game: the chance to win at its end
    killed: int | None = None  # in a moment, by the truth, in minerals and gas
    lost: int | None = None

    @property
    def key(self) -> Key:
        return self.opponent, self.map, self.round

    @property
    def trade(self) -> tuple[int, int] | None:
        """What was killed and lost: in a moment by the truth, and else as Lurcher saw it."""
        if self.killed is not None and self.lost is not None:
            return self.killed, self.lost
        seen = self.game and self.game.trade
        return (seen.killed, seen.lost) if seen and self.outcome.counts else None

    @model_validator(mode="before")
    @classmethod
    def _migrate_forfeits(cls, data: Any) -> Any:
        """Before version 3, an opponent's crash or stall never counted, however late it came."""
        match data:
            case {"version": 1 | 2, "outcome": str(outcome)} if outcome in _FORMER_FAULTS:
                cause = with_detail(_FORMER_FAULTS[outcome], data.get("cause", ""))
                outcome = Outcome.FORFEIT if _frames(data) >= MINUTE else Outcome.RIG_FAILED
                return {**data, "outcome": outcome, "cause": cause}
        return data

    @model_validator(mode="after")
    def _migrate(self) -> Self:
        if self.version == 1 and self.game:
            self.frames = self.game.frames
            # Version 1 believed a razed opponent's launcher when it claimed the win.
            if self.outcome == Outcome.OUT_OF_SYNC and self.game.enemy_status == "defeated":
                self.outcome = Outcome.WIN
        return self


def _frames(stored: object) -> int:
    match stored:
        case {"frames": int(frames)} | {"game": {"frames": int(frames)}}:
            return frames
    return 0


def with_detail(fault: str, detail: str) -> str:
    return f"{fault}: {detail}" if detail else fault


def is_from_a_newer_release(error: ValidationError) -> bool:
    """Whether a stored file was refused for its `version`, or for that of a part of it."""
    return any(
        fault["loc"][-1:] == ("version",) and isinstance(fault["input"], int) and fault["input"] > 0
        for fault in error.errors()
    )
