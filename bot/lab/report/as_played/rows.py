"""What the opening's part of the table shares with the plan's."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.rules.clock import game_time
from bot.rules.recipes import ALL_RECIPES
from bot.runner.recording.reader import LogEvent

OPENING, PLAN = WRITTEN = "opening.written", "plan.written"
RECIPES = {recipe.name: recipe for recipe in ALL_RECIPES}
MOST_REASONS = 3


class Row(NamedTuple):
    written: str
    played: str
    why: str = ""
    frame: int | None = None  # that shows it best
    missed: bool = False
    heading: bool = False


def reasons(events: Iterable[LogEvent]) -> str:
    """Each once, with the time at which it was first given."""
    first: dict[str, int] = {}
    for event in events:
        first.setdefault(str(event.fields.get("reason")), event.frame)
    told = [f"{game_time(frame)} {reason}" for reason, frame in first.items()]
    if len(told) > MOST_REASONS:
        told[MOST_REASONS - 1 : -1] = [f"{len(told) - MOST_REASONS} more in the log"]
    return "; ".join(told)
