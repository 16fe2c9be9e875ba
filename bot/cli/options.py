"""Options that several commands share."""

import re
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from bot.outputs import warn
from bot.rules.clock import frame_at
from bot.settings import shipped_folder
from bot.userfiles import UserError, printable

ConfigOption = Annotated[
    Path | None,
    typer.Option("--config", metavar="FILE", help="Overrides config.yaml key by key."),
]
OpeningOption = Annotated[
    str | None, typer.Option("--opening", metavar="O", help="An opening's name or file.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one line of JSON for each game.")]
RecordOption = Annotated[
    Path | None,
    typer.Option("--record", metavar="DIR", help="Record each game here, for `lurcher report`."),
]
EngineOption = Annotated[
    Path,
    typer.Option(metavar="GAUNTLET_FILE", help="Names the launchers, data, opponents and maps."),
]
OpponentsOption = Annotated[
    list[str] | None,
    typer.Option("--opponent", metavar="NAME", help="Only this opponent. Repeatable."),
]
MapsOption = Annotated[
    list[str] | None,
    typer.Option("--map", metavar="TEXT", help="Only maps so named, in part. Repeatable."),
]
AgainstOption = Annotated[
    Path | None,
    typer.Option(
        metavar="CONFIG|VERSION",
        help="Play everything with this config too, or with this other `lurcher` program, "
        "until there is a verdict.",
    ),
]
MarginOption = Annotated[
    float,
    typer.Option(
        min=0, max=100, metavar="POINTS", help="A verdict stops once any difference is this small."
    ),
]
SeatOption = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="This opponent plays the others, in Lurcher's place."),
]
ParallelOption = Annotated[int | None, typer.Option(min=1, help="Games at a time.")]
SchedulerOption = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
]
UntilOption = Annotated[
    str | None,
    typer.Option(metavar="M:SS", help="Stop each game then, and score it by the lead."),
]
USUAL_MARGIN = 5.0


def note_unused_config(config: Path | None) -> None:
    """In a project's folder it is easy to forget `--config`, and get the bot as shipped."""
    here = Path("config.yaml")
    if config is None and here.is_file() and not here.samefile(shipped_folder() / here):
        warn(f"Note: {here} in this folder is not read, unless you add --config {here}")


def result_printer(context: typer.Context, *, as_json: bool) -> Callable[[str], None]:
    """With JSON, all else that the command or a plugin prints goes to standard error."""
    out = sys.stdout
    if as_json:
        context.with_resource(redirect_stdout(sys.stderr))
    return partial(typer.echo, file=out)


def need_linux() -> None:
    """Call it before importing the runner, which needs modules that Windows lacks."""
    if sys.platform != "linux":
        raise UserError("This command needs Linux, where OpenBW's launchers run.")


def frame_or_time(option: str, written: str) -> int:
    if re.fullmatch(r"\d{1,9}", written.strip()):
        return int(written)
    if (frame := frame_at(written)) is None:
        raise UserError(printable(f"{option} takes a frame or a time, as 12900 or 9:00: {written}"))
    return frame


def time_of(option: str, written: str, least: int = 1) -> int:
    """Not a bare number, which could be minutes, seconds or frames."""
    if (frame := frame_at(written)) is None or frame < least:
        raise UserError(
            printable(f"{option} takes minutes and seconds, as 9:00 or 0:45: {written}")
        )
    return frame
