"""`lurcher opponents`"""

import os
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from bot.strategy.learning import store
from bot.strategy.learning.choice import habits
from bot.strategy.learning.history import History, PastGame
from bot.userfiles import UserError, printable

app = typer.Typer()

# Where the folders with `read/` and `write/` lie, under one that a user might name. In a gauntlet's
# folder, `opponent` beside `bot` holds what the other side has learned.
_DATA_FOLDERS = ("bwapi-data", "learning/*/bot", "*/bot", "bot")


@app.command()
def opponents(
    folder: Annotated[
        Path | None,
        typer.Argument(help="A bwapi-data folder or a gauntlet's folder. By default bwapi-data."),
    ] = None,
) -> None:
    """Show what has been learned about each opponent."""
    if folder is not None and not os.path.isdir(folder):  # noqa: PTH112 (Path's can raise)
        raise UserError(printable(f"There is no folder {folder}."))
    folder = folder or Path("bwapi-data")
    places = [folder, *(path for pattern in _DATA_FOLDERS for path in sorted(folder.glob(pattern)))]
    inside = (*store.FOLDERS, ".")  # the user may have named read/ or write/ itself
    files = [store.find(p, stem, inside) for p in places for stem in store.stems_in(p, inside)]
    if not files:
        typer.echo(printable(f"Nothing has been learned: there are no learning files in {folder}."))
    for found in files:
        if found.history is not None:
            _show(found.history)
        for path, reason in found.unreadable.items():
            typer.echo(printable(f"{path}: kept but not used: {reason}"))
        typer.echo()


def _show(history: History) -> None:
    races = ", ".join(dict.fromkeys(game.race for game in history.games))
    typer.echo(printable(f"{history.opponent} ({races}): {_record(history.games)}"))
    games = [game for game in history.games if game.counts]
    if shares := habits(games):
        builds = ", ".join(f"{build} {share:.0%}" for build, share in shares.items())
        typer.echo(printable(f"builds shown: {builds}"))
    _tabulate("opening", games, lambda game: game.opening)
    _tabulate("plan", games, lambda game: game.plan)


def _tabulate(
    heading: str, games: Sequence[PastGame], name_of: Callable[[PastGame], str | None]
) -> None:
    rows: defaultdict[str, list[PastGame]] = defaultdict(list)
    for game in games:
        if name := name_of(game):
            rows[name].append(game)
    if not rows:
        return
    sizes = sorted({game.starts for game in games})
    headings = [heading, "won-lost", *(f"{starts} starts" for starts in sizes)]
    show_left = heading == "opening" and any(game.left_opening is not None for game in games)
    table = Table(*headings, *["left early"] * show_left, box=None, pad_edge=False)
    for name, own in sorted(rows.items(), key=lambda row: -len(row[1])):
        by_size = (_score([game for game in own if game.starts == starts]) for starts in sizes)
        left = str(sum(game.left_opening is not None for game in own))
        table.add_row(Text(printable(name)), _score(own), *by_size, *[left] * show_left)
    Console().print(table)


def _record(games: Sequence[PastGame]) -> str:
    results = Counter(game.result for game in games)
    record = f"{results['win']} won, {results['loss']} lost"
    if results["unfinished"]:
        record += f", {results['unfinished']} unfinished"
    if results["host failed"]:
        record += f", {results['host failed']} not counted as the host failed"
    return record


def _score(games: Sequence[PastGame]) -> str:
    wins = sum(game.result == "win" for game in games)
    return f"{wins}-{len(games) - wins}" if games else ""
