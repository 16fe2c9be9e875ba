"""How a game went. As JSON, this is the line that `--json` prints."""

import json
from typing import Literal

from pydantic import BaseModel

from bot.rules.clock import game_time
from bot.userfiles import printable


class FrameTimes(BaseModel):
    """Milliseconds. All but `first` leave out the first frame, which analyses the map."""

    first: float
    mean: float
    p99: float
    max: float


class Losses(BaseModel):
    soldiers: int
    workers: int
    buildings: int


class Trade(BaseModel):
    """What each side lost, in minerals and gas. One with no breakdown counted soldiers alone."""

    killed: int
    lost: int
    killed_by_kind: Losses | None = None
    lost_by_kind: Losses | None = None


class Score(BaseModel):
    """Kills and razings, in the game's own points."""

    ours: int
    theirs: int


class DroppedStep(BaseModel):
    frame: int
    item: str
    reason: str


class LeftOpening(BaseModel):
    frame: int
    reason: str


class GameResult(BaseModel):
    version: Literal[1] = 1
    result: Literal["win", "loss", "unfinished"]
    frames: int
    map: str
    enemy_race: str
    opening: str
    errors: int  # exceptions that were contained
    frame_ms: FrameTimes
    opponent: str
    # "left" is a resignation, a crash or a lost connection: BWAPI does not say which.
    enemy_status: Literal["playing", "defeated", "left"]
    enemy_units: dict[str, int]  # how many of each type were seen
    frame_cpu_ms: FrameTimes
    stage_ms: dict[str, float]  # each stage's mean, over all frames but the first
    shed: int  # how often optional work was put off
    cpu_seconds: float  # the whole process, during this game
    trade: Trade | None = None
    plan: str | None = None  # None if the game ended in the opening
    left_opening: LeftOpening | None = None  # only if it was given up before its end
    dropped_steps: list[DroppedStep] = []  # of the opening, before it ended or was left
    score: Score | None = None  # only if a ladder ended the game, which it then gives by score
    plugin_errors: dict[str, int] = {}  # each plugin's share of `errors`

    def json_line(self) -> str:
        """In ASCII, so that it is the same JSON whatever the console's encoding."""
        return json.dumps(self.model_dump())

    def faults(self) -> str:
        """For the end of a sentence."""
        shares = ", ".join(f"{n} in plugin {name}" for name, n in self.plugin_errors.items() if n)
        return f", {self.errors} contained errors{shares and f' ({shares})'}" if self.errors else ""

    def sentence(self) -> str:
        enemy = f"{self.opponent} ({self.enemy_race})" if self.opponent else self.enemy_race
        strategy = f"opening {self.opening}"
        if left := self.left_opening:
            strategy += f" (left at {game_time(left.frame)}: {left.reason})"
        if self.dropped_steps:
            strategy += f" without {', '.join(step.item for step in self.dropped_steps)}"
        if self.plan:
            strategy += f", plan {self.plan}"
        if score := self.score:
            strategy += f", by a score of {score.ours} to {score.theirs}"
        return printable(
            f"{self.result.capitalize()} against {enemy} "
            f"on {self.map} at {game_time(self.frames)}, {strategy}; "
            f"{self.frame_ms.mean:.2f} ms a frame{self.faults()}"
        )
