"""Playing on a BWAPI server, for the commands that do."""

import sys
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from pathlib import Path

import typer

from bot.bwapi.connection import NoSuchServerError, WrongVersionError
from bot.bwapi.discovery import connect
from bot.bwapi.link import LinkClosedError
from bot.bwapi.server import ServerLink
from bot.outputs import OnUnwritten
from bot.runner.games import play_games
from bot.runner.recording import Recorder
from bot.runner.result import GameResult
from bot.settings import Settings
from bot.strategy.openings.book import Book
from bot.strategy.openings.model import Opening
from bot.userfiles import UserError
from bot.world.knowledge import Knowledge

_ADVICE = "If a launcher failed, its own output says why: often a wrong data folder or map."


def join_and_play(
    settings: Settings,
    opening: Opening | None,
    data_dir: Path,
    *,
    on_unwritten: OnUnwritten,
    book: Book | None = None,
    pid: int | None = None,
    frame_limit: int | None = None,
    record: Path | None = None,
    knowledge: Knowledge | None = None,
    on_wait: Callable[[], None] = lambda: None,
) -> Generator[GameResult, None, None]:
    """`on_wait` is called if there is no server yet."""
    watchers = [] if record is None else [Recorder(record, on_unwritten=on_unwritten)]

    def wait() -> None:
        on_wait()
        wanted = "a BWAPI server" if pid is None else f"the BWAPI server with process id {pid}"
        typer.echo(f"Waiting for {wanted} (Ctrl-C to stop)...", err=True)

    try:
        connection = connect(pid, wait)
    except WrongVersionError as error:
        raise UserError(str(error)) from error
    except NoSuchServerError as error:
        raise UserError(f"No game was played: process {pid} is not running. {_ADVICE}") from error
    typer.echo("Connected.", err=True)
    matches = 0

    def sit_out(reason: str) -> None:
        nonlocal matches
        matches += 1
        typer.echo(f"Not playing: {reason}", err=True)

    with suppress(LinkClosedError), closing(ServerLink(connection)) as link:
        for result in play_games(
            link,
            settings,
            book=book,
            opening=opening,
            knowledge=knowledge,
            data_dir=data_dir,
            watchers=watchers,
            frame_limit=frame_limit,
            # OpenBW is there to be run flat out; in StarCraft the speed is the viewer's affair.
            full_speed=sys.platform != "win32",
            on_sit_out=sit_out,
            on_unwritten=on_unwritten,
        ):
            matches += 1
            yield result
    if not matches:
        raise UserError(f"No game was played: the server closed before it started one. {_ADVICE}")
    typer.echo("The server has closed.", err=True)
