"""`lurcher openings list`, `check`, `show` and `schema`. Other modules may add to `app`."""

import json
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from bot.cli.options import ConfigOption, note_unused_config
from bot.production.items import Branch, Item
from bot.settings import load_settings
from bot.strategy.openings.book import dead_ends, load_book, survey_book
from bot.strategy.openings.conditions import knowing
from bot.strategy.openings.files import Found, read_files
from bot.strategy.openings.model import RACES, Opening
from bot.strategy.openings.schema import opening_schema, plan_schema
from bot.strategy.plans.model import Plan, Plans
from bot.userfiles import Line, UserError

app = typer.Typer(name="openings", help="The book of openings and plans.", no_args_is_help=True)


@app.command("list")
def list_openings(config: ConfigOption = None) -> None:
    """List the openings and plans, with their weights against Zerg, Terran, Protoss and Random."""
    settings = load_settings(config)
    book = load_book(settings)
    weights = [book.weights(settings, race) for race in RACES]
    openings, plans = _table("opening"), _table("plan")
    for opening in sorted(book.openings, key=_in_number_order):
        cells = [f"{by[opening.name]:g}" if opening.name in by else "-" for by in weights]
        openings.add_row(Text(opening.name), *cells, Text(opening.description))
    for plan in sorted(book.plans, key=_in_number_order):
        cells = [
            f"{plan.weight:g}" if plan.weight and race in plan.against else "-"
            for race in RACES.values()
        ]
        plans.add_row(Text(plan.name), *cells, Text(plan.description))
    Console().print(openings, "", plans)


def _table(heading: str) -> Table:
    table = Table(box=None, pad_edge=False)
    table.add_column(heading, no_wrap=True)
    for race in RACES:
        table.add_column(f"Zv{race[0].upper()}", justify="right", no_wrap=True)
    table.add_column("description", overflow="fold")
    return table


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
    note_unused_config(config)
    try:
        book, faults = survey_book(load_settings(config))
    except UserError as error:
        typer.echo(error)
        raise typer.Exit(1) from None
    found = Found(list(book.openings), list(book.plans), faults)
    if paths:
        with knowing(book.conditions):
            found = _read_each(paths, Plans(book.plans, book.broken_plans))
    read: list[Opening | Plan] = [*found.openings, *found.plans]
    if faults := found.faults + dead_ends(read):
        typer.echo("\n".join(dict.fromkeys(faults)))
        raise typer.Exit(1)
    for note in dict.fromkeys(note for one in read for note in one.notes):
        typer.echo(note)
    counts = {"opening": len(found.openings), "plan": len(found.plans)}
    checked = " and ".join(f"{n} {kind}{'s' * (n != 1)}" for kind, n in counts.items() if n)
    typer.echo(f"{checked} checked: no faults.")


@app.command()
def show(
    opening: Annotated[str, typer.Argument(metavar="O", help="An opening's name or file.")],
    config: ConfigOption = None,
) -> None:
    """Print the queue that an opening becomes, with everything that the bot inserts."""
    chosen = load_book(load_settings(config)).find(opening)
    for line in _listing(chosen.items):
        typer.echo(line)
    if all_in := chosen.all_in:
        typer.echo(f"all-in: {len(all_in.stages)} stage{'s' * (len(all_in.stages) != 1)}")
    if plan := chosen.then:
        own = f"its own {len(plan.stages)} stage{'s' * (len(plan.stages) != 1)}"
        typer.echo(f"then: {own if plan.path == chosen.path else plan.name}")


def _listing(items: Sequence[Item]) -> Iterator[str]:
    steps = [item for item in items if not isinstance(item, Branch)]
    for (trigger, text), run in groupby((item.trigger, str(item)) for item in steps):
        count = len(list(run))
        yield (f"{trigger} - " if trigger else "") + (f"{count} x {text}" if count > 1 else text)
    if items and isinstance(branch := items[-1], Branch):
        for heading, side in ((f"{branch}:", branch.then), ("else:", branch.otherwise)):
            yield heading
            yield from (f"  {line}" for line in _listing(side))


@app.command()
def schema(
    plan: Annotated[bool, typer.Option("--plan", help="That of a plan's file instead.")] = False,
) -> None:
    """Print the JSON Schema of an opening's file."""
    typer.echo(json.dumps(plan_schema() if plan else opening_schema(), indent=2))


def _read_each(paths: list[Path], plans: Plans) -> Found:
    everything = Found()
    for path in paths:
        found = read_files([path], plans)
        inside = [plan for plan in found.plans if plan.path and plan.path.is_relative_to(path)]
        if not (found.openings or inside or found.faults):
            found.faults = [Line(path, 1).says("this folder has no .yaml or .yml file")]
        everything.openings += found.openings
        everything.plans += inside
        everything.faults += found.faults
    return everything


def _in_number_order(opening: Opening | Plan) -> tuple[int, str]:
    first_word = opening.name.partition(" ")[0]
    return len(first_word) if first_word.isdecimal() else 1000, opening.name.casefold()
