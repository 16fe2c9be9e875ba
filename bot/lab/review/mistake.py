"""What each kind of mistake finds, and the words that they share."""

from collections.abc import Callable, Iterable, Sequence
from math import dist
from typing import NamedTuple

from bot.lab.report.story import tally
from bot.lab.review.game import Game
from bot.lab.review.units import VALUE, Units
from bot.rules.clock import game_time
from bot.rules.geometry import Point
from bot.runner.recording.format import Death

MOST_TYPES_NAMED = 3


class Mistake(NamedTuple):
    frame: int  # the moment that shows it best
    place: Point
    cost: float  # minerals and gas
    text: str
    deaths: Sequence[Death] = ()  # ours that it explains, which no later kind may count again


class Kind(NamedTuple):
    name: str  # its key in the JSON
    title: str
    find: Callable[[Game], Iterable[Mistake]]
    needs_truth: bool = False


def place_of(death: Death) -> Point:
    return death.x, death.y


def cost_of(deaths: Iterable[Death]) -> int:
    return int(sum(VALUE[death.type] for death in deaths))


def named(units: Units | Sequence[Death]) -> str:
    kinds = units.types.tolist() if isinstance(units, Units) else [unit.type for unit in units]
    return tally(kinds, MOST_TYPES_NAMED) or "nothing"


def span(start: int, end: int) -> str:
    first, last = game_time(start), game_time(end)
    return f"at {first}" if first == last else f"from {first} to {last}"


def gather(deaths: Iterable[Death], radius: float, lull: int) -> list[list[Death]]:
    """Deaths that are near the first of their group, and soon after its last."""
    groups: list[list[Death]] = []
    for death in deaths:
        for group in reversed(groups):
            soon = death.frame - group[-1].frame <= lull
            if soon and dist(place_of(group[0]), place_of(death)) <= radius:
                group.append(death)
                break
        else:
            groups.append([death])
    return groups
