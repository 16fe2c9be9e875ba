"""`lurcher moments`"""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import need_linux
from bot.userfiles import UserError, printable

app = typer.Typer()


@app.command()
def moments(
    source: Annotated[
        Path,
        typer.Argument(
            metavar="RUN_OR_GAME", help="A run's folder, a game's, a recording or a replay."
        ),
    ],
    out: Annotated[Path, typer.Option(metavar="FOLDER", help="Where the moments go.")],
    engine: Annotated[
        Path | None,
        typer.Option(metavar="GAUNTLET_FILE", help="For replays: names the launcher and data."),
    ] = None,
    set_aside: Annotated[
        bool,
        typer.Option(
            "--set-aside", help="Put a third of the games' moments out of `tune`'s reach."
        ),
    ] = False,
) -> None:
    """Cut each real fight, and each game's turning point, into files for `retry` and `tune`."""
    from rich.progress import track

    from bot.lab.gauntlet.engine import load_engine
    from bot.lab.gauntlet.runner import plain_console
    from bot.lab.moments.games import games_in, write_moments

    if engine:
        need_linux()
    player, console = load_engine(engine) if engine else None, plain_console()
    games, faults, count = games_in(source), [], 0
    for game in track(games, "Cutting", console=console, transient=True):
        try:
            lines = write_moments(game, out, player, set_aside)
        except UserError as error:
            faults.append(str(error))
            continue
        count += len(lines)
        for line in lines:
            console.print(printable(line), soft_wrap=True)
    console.print(f"Moments: {count}. Games: {len(games) - len(faults)}.")
    if faults:
        raise UserError("\n".join(faults))
