"""A review. As JSON, this is what `lurcher review --json` prints."""

from itertools import zip_longest
from typing import Literal

from pydantic import BaseModel


class Moment(BaseModel):
    game: str
    recording: str
    frame: int
    x: int
    y: int
    cost: int
    text: str
    address: str  # of the moment in the game's page, from the `#` on
    retry: str | None = None  # the command that plays on from it; None without the truth
    link: str | None = None  # None if the page was not written


class Cost(BaseModel):
    total: int
    per_minute: float  # over the games in which the kind could be looked for


class KindReview(BaseModel):
    name: str
    title: str
    cost: Cost
    by_opponent: dict[str, Cost]
    count: int
    games: int  # those that have it
    worst: list[Moment]


class Median(BaseModel):
    value: float | None
    games: int  # those that have the figure


class OpponentReview(BaseModel):
    games: int
    wins: int
    overlords_lost: float
    drones_lost: float
    fights_chosen: int
    fights_won: int  # of those, where it killed more than it lost
    first_mutalisk_frame: Median
    gas_by_10_minutes: Median
    minerals_by_10_minutes: Median
    estimate_error_now: Median
    estimate_error_in_a_minute: Median


class GameSummary(BaseModel):
    name: str
    recording: str
    opponent: str
    result: str
    frames: int
    minutes: float  # until one side collapsed
    has_truth: bool
    overlords_lost: int
    drones_lost: int
    costs: dict[str, int]  # by kind
    lost_after: Moment | None


class Review(BaseModel):
    version: Literal[1] = 1
    source: str
    minutes: float
    kinds: list[KindReview]  # all that were looked for, the most costly first
    opponents: dict[str, OpponentReview]
    games: list[GameSummary]
    notes: list[str]  # what was left out

    @property
    def moments(self) -> list[Moment]:
        """The worst of every kind comes before the second worst of any."""
        ranks = zip_longest(*(kind.worst for kind in self.kinds))
        worst = [moment for rank in ranks for moment in rank if moment]
        return worst + [game.lost_after for game in self.games if game.lost_after]


class Comparison(BaseModel):
    version: Literal[1] = 1
    runs: tuple[Review, Review]
