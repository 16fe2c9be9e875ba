"""`lurcher openings optimize`."""

from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from bot.cli.commands.openings import app as openings_app
from bot.cli.options import ConfigOption, time_of
from bot.outputs import check_replaceable, check_writable, write_whole
from bot.rules.clock import game_time
from bot.settings import load_settings
from bot.strategy.openings.book import load_book
from bot.strategy.openings.model import OpeningFile
from bot.strategy.openings.vocabulary import SUFFIX
from bot.userfiles import UserError, printable, read_document


@openings_app.command()
def optimize(
    goal: Annotated[
        str, typer.Option(metavar="CONDITION", help="What to have, as '9 mutalisk and 22 drone'.")
    ],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The opening's file, to be written.")],
    start: Annotated[
        str | None, typer.Option("--from", metavar="O", help="Begin with this opening's steps.")
    ] = None,
    by: Annotated[
        str | None, typer.Option(metavar="M:SS", help="Find the most of one unit by then.")
    ] = None,
    seed: Annotated[int, typer.Option(help="Another seed may find another opening.")] = 0,
    config: ConfigOption = None,
) -> None:
    """Search for the opening that meets a goal soonest, if nothing disturbs it."""
    from bot.lab.optimize.goal import read_goal
    from bot.lab.optimize.orders import in_peace, untimed
    from bot.lab.optimize.search import LATEST, Search
    from bot.lab.optimize.writing import is_optimized, opening_file

    deadline = time_of("--by", by) if by is not None else None
    if deadline and deadline > LATEST:
        raise UserError(f"--by goes up to {game_time(LATEST)}.")
    aim, settings = read_goal(goal, for_most=deadline is not None), load_settings(config)
    book = load_book(settings)
    first = book.find(start) if start is not None else None
    sources = [first.path] if first and first.path else []
    source = read_document(sources[0], OpeningFile).data if sources else {}
    if first and (step := next(untimed(first.items), None)):
        raise UserError(printable(f"--from: the search cannot tell when '{step}' would come."))
    beside = first and isinstance(source.get("then"), str) and first.then not in book.plans
    if beside and out.resolve().parent != sources[0].resolve().parent:
        raise UserError(printable(f"{out} would not find the plan that {sources[0]} names."))
    if not SUFFIX.search(out.name):
        raise UserError(printable(f"{out}: an opening's file ends in .yaml. Choose another --out."))
    check_replaceable(out, "an opening that `optimize` wrote, unedited", is_optimized, sources)
    check_writable(out.resolve().parent)

    given = list(in_peace(first.items)) if first else []
    examples = [] if first else [list(in_peace(opening.items)) for opening in book.openings]
    search = Search(aim, deadline, given, settings.tuning.drones_to_scout, seed)
    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("searching", total=1)
        steps, result = search.run(examples, lambda done: bar.update(task, completed=done))

    about = f"{aim.text} at about {game_time(int(result.frame))}"
    if aim.most and deadline:
        about = f"about {result.most} {aim.most.name} begun by {game_time(deadline)}"
    write_whole(out, opening_file(steps, len(given), source, f"In peace, {about}."))
    typer.echo(printable(f"Wrote {out}: {about}, by the economy model."))
