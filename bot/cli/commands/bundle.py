"""`lurcher bundle`"""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import ConfigOption, note_unused_config
from bot.lab.bundle.ladders import Ladder, Order, make_bundle
from bot.plugins.sources import find_sources
from bot.settings import load_settings
from bot.userfiles import printable

app = typer.Typer()


@app.command()
def bundle(
    ladder: Annotated[Ladder, typer.Option(case_sensitive=False, help="Whose layout to use.")],
    python: Annotated[
        Path | None,
        typer.Option(metavar="ZIP", exists=True, dir_okay=False, help="An embeddable CPython."),
    ] = None,
    bwapi: Annotated[
        Path | None,
        typer.Option(metavar="DLL", exists=True, dir_okay=False, help="BWAPI.dll, version 4.4.0."),
    ] = None,
    config: ConfigOption = None,
    learned: Annotated[
        Path | None,
        typer.Option(metavar="DIR", exists=True, file_okay=False, help="Learning files to ship."),
    ] = None,
    wheels: Annotated[
        Path | None,
        typer.Option(metavar="DIR", exists=True, file_okay=False, help="Wheels to use instead."),
    ] = None,
    name: Annotated[str, typer.Option(help="The bot's name on the ladder.")] = "Lurcher",
    win64: Annotated[bool, typer.Option("--win64", help="For 64-bit Python: AIIDE only.")] = False,
    out: Annotated[
        Path | None,
        typer.Option(metavar="ZIP", dir_okay=False, help="By default dist/NAME-LADDER.zip."),
    ] = None,
) -> None:
    """Make the ZIP for a ladder. Without --python and --bwapi, say where to get them."""
    note_unused_config(config)
    settings = load_settings(config)
    order = Order(ladder, settings, python, bwapi, wheels, learned, name, 64 if win64 else 32)
    for path in make_bundle(order, out or Path("dist", f"{name}-{ladder}.zip")):
        typer.echo(f"Wrote {path} ({path.stat().st_size / 1e6:.1f} MB)")
    if plugins := ", ".join(source.name for source in find_sources(settings)):
        typer.echo(printable(f"Plugins in it: {plugins}"))
