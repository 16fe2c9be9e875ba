"""The economy model against OpenBW, in peace.

    python -m scripts.economy GAUNTLET_FILE [--map M]... [--opening O]... [--ahead M:SS]

Each opening is followed by drones and overlords, and is played strictly in order, as the model
plays it. The model is told only that order, and nothing about the map.
"""

from dataclasses import replace
from itertools import product
from statistics import mean, median
from typing import Annotated, NamedTuple

import typer

from bot.bwapi.ids import UnitType
from bot.cli.options import time_of
from bot.economy.posts import LOAD
from bot.lab.optimize.orders import GAME_START, frames_to_finish, in_peace, play_orders
from bot.lab.timing import Stopwatch
from bot.production.items import Command, Make
from bot.rules.clock import MINUTE
from bot.rules.recipes import recipe_for
from bot.runner.log import format_event
from bot.strategy.openings.book import load_book
from bot.strategy.openings.model import Opening
from scripts.solo import (
    GauntletFile,
    MapNames,
    Solo,
    main,
    openbw,
    prepare,
    print_heading,
    print_row,
)

OPENINGS = (
    "9 pool speed",
    "9 pool lurker",
    "overpool muta",
    "10 hatch ling",
    "12 pool",
    "12 hatch",
    "2 hatch muta",
    "2 hatch hydra",
    "3 hatch hydra",
    "3 base spire",
)
TOLERANCE = 0.03
FIRST_TIMED = 2 * MINUTE  # before that, one load of minerals moves a time by more than 3%

_GROWTH = [UnitType.OVERLORD, *[UnitType.DRONE] * 8] * 6


class Errors(NamedTuple):
    """The model's figure over the engine's, less 1."""

    minerals: float
    gas: float | None  # None if neither mined any
    times: list[float]


def _with_growth(opening: Opening) -> list[Make | Command]:
    items = [*in_peace(opening.items), *(Make(recipe_for(kind)) for kind in _GROWTH)]
    return [replace(item, step=step) for step, item in enumerate(items)]


def _compare(solo: Solo, items: list[Make | Command], ahead: int) -> Errors:
    stopwatch, told = Stopwatch(Opening("solo", frozenset(), tuple(items))), 0
    stopwatch.start(solo.brain)
    for _ in solo.frames(ahead):
        for event in solo.events[told:]:
            stopwatch.event(event)
        told = len(solo.events)
        stopwatch.frame(solo.brain)
    me, model = solo.game.me, play_orders([items], ahead)
    begun = play_orders([items], 2 * ahead).begun[0]
    times = [
        (begun[step.index] + frames_to_finish(step.recipe)) / step.finished - 1
        for step in stopwatch.timing.steps
        if step.index is not None and step.recipe and step.finished and step.finished > FIRST_TIMED
    ]
    for event in solo.logged("queue.dropped", "construction.abandoned"):
        print(f"    {format_event(event)}")
    minerals = model.minerals[0] / (me.gathered_minerals - GAME_START.minerals) - 1
    gas = model.gas[0] / max(me.gathered_gas, LOAD) - 1 if model.gas[0] or me.gathered_gas else None
    return Errors(minerals, gas, times)


def _summarise(name: str, errors: list[float]) -> None:
    sizes = list(map(abs, errors))
    within = f"{sum(size <= TOLERANCE for size in sizes)} of {len(sizes)}"
    print_row(name, f"{median(sizes):.1%}", f"{max(sizes):.1%}", f"{mean(errors):+.1%}", within)


def check(
    file: GauntletFile,
    maps: MapNames = None,
    names: Annotated[list[str] | None, typer.Option("--opening", help="Only these.")] = None,
    ahead: Annotated[str, typer.Option(metavar="M:SS")] = "4:00",
) -> None:
    """Compare what the model foresees from the first frame with what then happens."""
    plan, settings = prepare(file, maps)
    strict = settings.production.model_copy(update={"policy": "strict"})
    settings, frames = settings.model_copy(update={"production": strict}), time_of("--ahead", ahead)
    book, games = load_book(settings), []
    print_heading("opening", "map", "minerals", "gas", "worst time")
    for map_file, name in product(plan.maps, names or OPENINGS):
        items = _with_growth(book.find(name))
        with openbw(plan, map_file) as link:
            games.append(game := _compare(Solo(link, settings, items, ["strategy"]), items, frames))
        figures = game.minerals, game.gas, max(game.times, key=abs, default=None)
        print_row(name, map_file.stem, *("" if f is None else f"{f:+.1%}" for f in figures))
    print()
    print_heading("error in", "median", "worst", "bias", f"within {TOLERANCE:.0%}")
    for name, errors in (
        ("minerals mined", [game.minerals for game in games]),
        ("gas mined", [game.gas for game in games if game.gas is not None]),
        ("finishing times", [error for game in games for error in game.times]),
    ):
        if errors:
            _summarise(name, errors)


if __name__ == "__main__":
    main(check)
