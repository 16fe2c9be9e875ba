"""What is remembered of one opponent. This is the stored format."""

import hashlib
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

GAMES_KEPT = 200

Result = Literal["win", "loss", "unfinished", "host failed"]


class PastGame(BaseModel):
    model_config = ConfigDict(frozen=True)

    id: str = ""  # the same in every copy of the file
    began: float = 0  # seconds since 1970; 0 where it is not known
    opening: str
    result: Result
    map: str = ""
    starts: int = 0  # the map's size: how many start locations it has
    race: str = "random"
    frames: int = 0  # 0 until it has ended
    enemy_builds: tuple[str, ...] = ()
    plan: str | None = None  # only for a game that got past the opening
    left_opening: int | None = None  # the frame, if the opening was given up
    lead: float | None = Field(default=None, ge=0, le=1)  # as believed at 9:00, or at its end

    @property
    def counts(self) -> bool:
        """Only a game that was decided says anything of its opening."""
        return self.result in ("win", "loss")


class History(BaseModel):
    model_config = ConfigDict(frozen=True)

    version: Literal[2]
    opponent: str
    played: int = Field(ge=0)  # goes on counting when old games are dropped
    games: tuple[PastGame, ...]  # oldest first

    @model_validator(mode="before")
    @classmethod
    def _migrate(cls, data: Any) -> Any:
        """Version 1 had the enemy's builds under `plans`."""
        match data:
            case {"version": 1}:
                games = data.get("games")
                if not isinstance(games, list):
                    return {**data, "version": 2}
                renamed = [
                    {**game, "enemy_builds": game.get("plans", ())}
                    if isinstance(game, dict)
                    else game
                    for game in games
                ]
                return {**data, "version": 2, "games": renamed}
        return data

    @classmethod
    def empty(cls, opponent: str) -> Self:
        return cls(version=2, opponent=opponent, played=0, games=())

    def with_ids(self) -> Self:
        """Games from version 1 have no id, and get one that every copy of the file agrees on."""
        games = tuple(
            game if game.id else game.model_copy(update={"id": _id_of(number, game)})
            for number, game in enumerate(self.games, self.played - len(self.games))
        )
        return self.model_copy(update={"games": games})

    def after(self, game: PastGame) -> Self:
        """With this game added, or in the place of the one that has its id."""
        if game.id and any(old.id == game.id for old in self.games):
            games = tuple(game if old.id == game.id else old for old in self.games)
            return self.model_copy(update={"games": games})
        games = (*self.games, game)[-GAMES_KEPT:]
        return self.model_copy(update={"played": self.played + 1, "games": games})

    def merged(self, other: "History") -> Self:
        """With the games and results that only `other` has."""
        games = {game.id: game for game in self.games}
        # One from before our oldest may have been counted and dropped.
        full = self.played > len(self.games) >= GAMES_KEPT
        new = [
            game
            for game in other.games
            if game.id not in games and not (full and game.began <= self.games[0].began)
        ]
        games |= {g.id: g for g in other.games if g.id in games and g.frames > games[g.id].frames}
        ordered = [*new, *games.values()]
        if new:
            ordered.sort(key=lambda game: game.began)
        update = {"played": self.played + len(new), "games": tuple(ordered[-GAMES_KEPT:])}
        return self.model_copy(update=update)


def _id_of(number: int, game: PastGame) -> str:
    return hashlib.sha256(ascii((number, game.opening, game.map)).encode()).hexdigest()[:16]
