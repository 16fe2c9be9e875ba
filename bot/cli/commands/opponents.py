"""`lurcher opponents`"""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from bot.strategy.learning import store
from bot.strategy.learning.choice import plan_shares
from bot.strategy.learning.history import History, PastGame
from bot.userfiles import UserError, printable

app = typer.Typer()


@app.command()
def opponents(
    folder: Annotated[
        Path | None,
        typer.Argument(help="The folder that holds read/ and write/. By default bwapi-data."),
    ] = None,
) -> None:
    """Show what has been learned about each opponent."""
    if folder is not None and not folder.is_dir():
        raise UserError(printable(f"There is no folder {folder}."))
    folder = folder or Path("bwapi-data")
    stems = store.stems_in(folder)
    if not stems:
        typer.echo(
            f"Nothing has been learned: no files in {folder / 'read'} or {folder / 'write'}."
        )
    for stem in stems:
        found = store.find(folder, stem)
        if found.history is not None:
            _show(found.history)
        for path, reason in found.unreadable.items():
            typer.echo(printable(f"{path}: kept but not used: {reason}"))
        typer.echo()


def _show(history: History) -> None:
    games = history.games
    races = ", ".join(dict.fromkeys(game.race for game in games))
    typer.echo(printable(f"{history.opponent} ({races}): {_record(games)}"))
    if shares := plan_shares(games):
        plans = ", ".join(f"{plan} {share:.0%}" for plan, share in shares.items())
        typer.echo(printable(f"plans shown: {plans}"))
    sizes = sorted({game.starts for game in games})
    headings = (f"{starts} starts" for starts in sizes)
    table = Table("opening", "won-lost", *headings, box=None, pad_edge=False)
    for name, _ in Counter(game.opening for game in games).most_common():
        own = [game for game in games if game.opening == name]
        by_size = (_score([game for game in own if game.starts == starts]) for starts in sizes)
        table.add_row(Text(printable(name)), _score(own), *by_size)
    Console().print(table)


def _record(games: tuple[PastGame, ...]) -> str:
    results = Counter(game.result for game in games)
    unfinished = f", {results['unfinished']} unfinished" if results["unfinished"] else ""
    return f"{results['win']} won, {results['loss']} lost{unfinished}"


def _score(games: list[PastGame]) -> str:
    results = Counter(game.result for game in games)
    return f"{results['win']}-{results['loss']}" if games else ""
