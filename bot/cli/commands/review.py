"""`lurcher review`"""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer()


@app.command()
def review(
    path: Annotated[
        Path,
        typer.Argument(metavar="FOLDER_OR_RECORDING", help="A run's folder, or a .lurch file."),
    ],
    other: Annotated[
        Path | None, typer.Argument(metavar="[OTHER]", help="A second one, to put beside it.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
    pages: Annotated[
        bool | None,
        typer.Option(
            help="Write the page of every game that it points to, or of none. "
            "By default, those of the worst moments.",
            show_default=False,
        ),
    ] = None,
) -> None:
    """Name the mistakes of a game or a run, the most costly first."""
    from bot.lab.review import run, text
    from bot.lab.review.model import Comparison
    from bot.lab.review.pages import link, write_pages

    reviews = [run.review(source) for source in (path, other) if source]
    for each in reviews:
        if pages or (pages is None and other is None and not as_json):
            write_pages(each, every=bool(pages))
        link(each)
    if other is None:
        typer.echo(reviews[0].model_dump_json() if as_json else text.describe(reviews[0]))
    else:
        both = Comparison(runs=(reviews[0], reviews[1]))
        typer.echo(both.model_dump_json() if as_json else text.compare(*both.runs))
