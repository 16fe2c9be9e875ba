"""Compare the practice engine with OpenBW: the same bot and openings on both, left undisturbed.

    python -m scripts.calibrate GAUNTLET_FILE [--games N]

The file says where OpenBW and the maps are. Prints a table, and exits 1 if
any figure is off by more than 5%.
"""

from itertools import cycle, islice
from statistics import mean
from typing import Annotated, Any

import typer

from bot.brain import Brain
from bot.bwapi.commands import send_game_command
from bot.bwapi.ids import GameCommand, UnitType
from bot.bwapi.link import Link
from bot.lab.timing import TIME_LIMIT
from bot.practice.engine import PracticeEngine
from bot.runner.games import play_games
from bot.runner.result import GameResult
from bot.settings import Settings
from bot.strategy.openings.book import load_book
from bot.strategy.openings.model import Opening
from bot.userfiles import UserError
from scripts.solo import GauntletFile, main, openbw, prepare, print_row

OPENINGS = ("9 pool muta", "2 hatch muta", "3 hatch muta")
TOLERANCE = 0.05

_FRAMES = (2400, 4800, 7200)
_BUILDINGS = {"pool": UnitType.SPAWNING_POOL, "lair": UnitType.LAIR, "spire": UnitType.SPIRE}
_COLUMNS = [*(f"minerals at {frame:,}" for frame in _FRAMES), *(f"{b} done" for b in _BUILDINGS)]


class _Meter:
    """A watcher that takes one game's figures, and leaves when it has them all."""

    def __init__(self) -> None:
        self.figures: dict[str, int] = {}

    def frame(self, brain: Brain) -> None:
        game = brain.world.game
        if game.frame in _FRAMES:
            self.figures[f"minerals at {game.frame:,}"] = game.me.gathered_minerals
        for name, kind in _BUILDINGS.items():
            if any(unit.completed for unit in brain.world.units.mine(kind)):
                self.figures.setdefault(f"{name} done", game.frame)
        if len(self.figures) == len(_COLUMNS):
            send_game_command(game.block, GameCommand.LEAVE_GAME)

    def start(self, brain: Brain) -> None: ...
    def event(self, event: dict[str, Any]) -> None: ...
    def end(self, result: GameResult) -> None: ...


def _measure(link: Link, settings: Settings, opening: Opening) -> dict[str, int]:
    meter = _Meter()
    games = play_games(
        link,
        settings,
        opening=opening,
        watchers=[meter],
        frame_limit=TIME_LIMIT,
        seed=0,
        fatal=True,
        shed=False,
        full_speed=True,
    )
    next(games, None)
    if missing := [name for name in _COLUMNS if name not in meter.figures]:
        raise UserError(f"A game of {opening.name} ended without: {', '.join(missing)}")
    return meter.figures


def _means(games: list[dict[str, int]]) -> list[float]:
    return [mean(game[name] for game in games) for name in _COLUMNS]


def calibrate(
    file: GauntletFile,
    games: Annotated[int, typer.Option(min=1, help="For each opening, on each engine.")] = 4,
) -> None:
    """Compare the practice engine with OpenBW."""
    plan, settings = prepare(file)
    book, maps = load_book(settings), cycle(plan.maps)
    worst = 0.0
    print_row("opening", "engine", *_COLUMNS)
    print_row("---", "---", *["--:"] * len(_COLUMNS))
    for name in OPENINGS:
        opening, played = book.find(name), []
        for map_file in islice(maps, games):
            with openbw(plan, map_file) as link:
                played.append(_measure(link, settings, opening))
        real = _means(played)
        ours = _means([_measure(PracticeEngine(seed=n), settings, opening) for n in range(games)])
        errors = [value / reference - 1 for value, reference in zip(ours, real, strict=True)]
        worst = max(worst, *map(abs, errors))
        print_row(name, "OpenBW", *(f"{value:,.0f}" for value in real))
        cells = (f"{value:,.0f} ({error:+.1%})" for value, error in zip(ours, errors, strict=True))
        print_row("", "practice", *cells)
    if worst > TOLERANCE:
        raise UserError(f"The worst figure is off by {worst:.1%}.")


if __name__ == "__main__":
    main(calibrate)
