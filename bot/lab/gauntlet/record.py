"""What became of one gauntlet game: a line of `results.jsonl`."""

from enum import StrEnum
from typing import Literal

from pydantic import BaseModel

from bot.runner.result import GameResult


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

    @property
    def counts(self) -> bool:
        """Whether the game says anything of the bot's strength. Its own failures do."""
        return self in (self.WIN, self.LOSS, self.UNFINISHED, self.BOT_CRASHED, self.BOT_STALLED)


class Record(BaseModel):
    version: Literal[1] = 1
    opponent: str
    map: str
    round: int
    setup: str  # a digest of the settings, so that a resumed run cannot mix two experiments
    outcome: Outcome
    cause: str = ""  # of a fault, where a process gave one
    seconds: float
    bot_cpu_seconds: float  # the bot's process from start to exit, without its launcher
    opponent_cpu_seconds: float | None  # the opponent's process, engine included
    exit_status: dict[str, int] = {}  # of each process; negative for a signal, -9 if we ended it
    game: GameResult | None  # as the bot saw it: it cannot tell a crash from a resignation

    @property
    def key(self) -> tuple[str, str, int]:
        return self.opponent, self.map, self.round
