"""`lurcher openings list`, `check`, `show` and `schema`. Other modules may add to `app`."""

import json
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from bot.cli.options import ConfigOption
from bot.settings import load_settings
from bot.strategy.openings.book import load_book, read_openings, survey_book
from bot.strategy.openings.model import RACES, Opening
from bot.strategy.openings.schema import opening_schema
from bot.userfiles import Line, UserError

app = typer.Typer(name="openings", help="The book of openings.", no_args_is_help=True)


@app.command("list")
def list_openings(config: ConfigOption = None) -> None:
    """List the openings, with the weight of each against Zerg, Terran, Protoss and Random."""
    settings = load_settings(config)
    book = load_book(settings)
    weights = [book.weights(settings, race) for race in RACES]
    table = Table(box=None, pad_edge=False)
    table.add_column("opening", no_wrap=True)
    for race in RACES:
        table.add_column(f"Zv{race[0].upper()}", justify="right", no_wrap=True)
    table.add_column("description", overflow="fold")
    for opening in sorted(book.openings, key=_in_number_order):
        cells = [f"{by[opening.name]:g}" if opening.name in by else "-" for by in weights]
        table.add_row(Text(opening.name), *cells, Text(opening.description))
    Console().print(table)


@app.command()
def check(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[PATH...]", help="Files or folders. By default, the book.", readable=False
        ),
    ] = None,
    config: ConfigOption = None,
) -> None:
    """Print one line for each fault, and exit 1 if there is any. Notes say what is inserted."""
    try:
        settings = load_settings(config)
    except UserError as error:
        typer.echo(error)
        raise typer.Exit(1) from None
    if paths:
        openings, faults = _read_each(paths)
    else:
        book, faults = survey_book(settings)
        openings = list(book.openings)
    if faults:
        typer.echo("\n".join(faults))
        raise typer.Exit(1)
    for opening in openings:
        for note in opening.notes:
            typer.echo(note)
    typer.echo(f"{len(openings)} opening{'s' * (len(openings) != 1)} checked: no faults.")


@app.command()
def show(
    opening: Annotated[str, typer.Argument(metavar="O", help="An opening's name or file.")],
    config: ConfigOption = None,
) -> None:
    """Print the queue that an opening becomes, with everything that the bot inserts."""
    for text, run in groupby(map(str, load_book(load_settings(config)).find(opening).items)):
        count = len(list(run))
        typer.echo(f"{count} x {text}" if count > 1 else text)


@app.command()
def schema() -> None:
    """Print the JSON Schema of an opening's file."""
    typer.echo(json.dumps(opening_schema(), indent=2))


def _read_each(paths: list[Path]) -> tuple[list[Opening], list[str]]:
    openings: list[Opening] = []
    faults: list[str] = []
    for path in paths:
        found, found_faults = read_openings([path])
        if not found and not found_faults:
            found_faults = [Line(path, 1).says("this folder has no .yaml or .yml file")]
        openings += found
        faults += found_faults
    return openings, faults


def _in_number_order(opening: Opening) -> tuple[int, str]:
    first_word = opening.name.partition(" ")[0]
    return len(first_word) if first_word.isdecimal() else 1000, opening.name.casefold()
