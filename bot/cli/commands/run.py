"""`lurcher run`"""

import sys
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

import typer

from bot.bwapi.connection import WrongVersionError
from bot.bwapi.discovery import connect
from bot.bwapi.link import LinkClosedError
from bot.bwapi.server import ServerLink
from bot.cli.options import ConfigOption, JsonOption, OpeningOption
from bot.settings import load_settings
from bot.userfiles import UserError

app = typer.Typer()


@app.command()
def run(
    pid: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Join the server with this process id.")
    ] = None,
    opening: OpeningOption = None,
    config: ConfigOption = None,
    frame_limit: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Leave a game at this frame.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Join a BWAPI server and play until it closes. Learns in bwapi-data/."""
    from bot.runner.games import play_games
    from bot.strategy.openings.book import load_book

    settings = load_settings(config)
    book = load_book(settings)
    forced = None if opening is None else book.find(opening)
    wanted = "a BWAPI server" if pid is None else f"the BWAPI server with process id {pid}"
    with suppress(KeyboardInterrupt, LinkClosedError):
        try:
            connection = connect(pid, lambda: _tell(f"Waiting for {wanted} (Ctrl-C to stop)..."))
        except WrongVersionError as error:
            raise UserError(str(error)) from error
        _tell("Connected.")
        with closing(ServerLink(connection)) as link:
            for result in play_games(
                link,
                settings,
                opening=forced,
                data_dir=Path("bwapi-data"),
                frame_limit=frame_limit,
                # OpenBW is there to be run flat out; in StarCraft the speed is the viewer's affair.
                full_speed=sys.platform != "win32",
            ):
                typer.echo(result.model_dump_json() if as_json else result.sentence())
        _tell("The server has closed.")


def _tell(message: str) -> None:
    typer.echo(message, err=True)
