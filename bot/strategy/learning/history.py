"""What is remembered of one opponent. This is the stored format."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

GAMES_KEPT = 200

Result = Literal["win", "loss", "unfinished"]


class PastGame(BaseModel):
    model_config = ConfigDict(frozen=True)

    opening: str
    result: Result
    map: str = ""
    starts: int = 0  # the map's size: how many start locations it has
    race: str = "random"
    frames: int = 0
    plans: tuple[str, ...] = ()


class History(BaseModel):
    model_config = ConfigDict(frozen=True)

    version: Literal[1]
    opponent: str
    played: int = Field(ge=0)  # goes on counting when old games are dropped
    games: tuple[PastGame, ...]  # oldest first

    @classmethod
    def empty(cls, opponent: str) -> "History":
        return cls(version=1, opponent=opponent, played=0, games=())

    def after(self, game: PastGame) -> "History":
        games = (*self.games, game)[-GAMES_KEPT:]
        return self.model_copy(update={"played": self.played + 1, "games": games})
