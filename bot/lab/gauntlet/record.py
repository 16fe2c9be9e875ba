"""What became of one gauntlet game: a line of `results.jsonl`."""

from enum import StrEnum
from typing import Literal, Self

from pydantic import BaseModel, model_validator

from bot.lab.gauntlet.plan import Key
from bot.runner.result import GameResult

Setup = dict[str, str]
"""A digest of each thing that makes a game part of one experiment and not another, by its name."""


class Outcome(StrEnum):
    WIN = "win"
    LOSS = "loss"
    UNFINISHED = "unfinished"
    BOT_CRASHED = "bot crashed"
    BOT_STALLED = "bot stalled"
    OPPONENT_CRASHED = "opponent crashed"
    OPPONENT_STALLED = "opponent stalled"
    OPPONENT_PASSIVE = "opponent built nothing"
    OUT_OF_SYNC = "out of sync"
    ENGINE_FAILED = "engine failed"
    RIG_FAILED = "could not be played"
    WORKER_LOST = "worker lost"

    @property
    def counts(self) -> bool:
        """Whether the game says anything of the bot's strength. Its own failures do."""
        return self in (self.WIN, self.LOSS, self.UNFINISHED, self.BOT_CRASHED, self.BOT_STALLED)


class Record(BaseModel):
    version: Literal[1, 2] = 2
    opponent: str
    map: str
    round: int
    seat: str | None = None  # the bot that played in Lurcher's place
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

    @property
    def key(self) -> Key:
        return self.opponent, self.map, self.round

    @model_validator(mode="after")
    def _migrate(self) -> Self:
        if self.version == 1 and self.game:
            self.frames = self.game.frames
            # Version 1 believed a razed opponent's launcher when it claimed the win.
            if self.outcome == Outcome.OUT_OF_SYNC and self.game.enemy_status == "defeated":
                self.outcome = Outcome.WIN
        return self
