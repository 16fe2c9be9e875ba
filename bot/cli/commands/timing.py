"""`lurcher openings time`"""

import json
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from bot.cli.commands.openings import app as openings_app
from bot.cli.options import ConfigOption
from bot.rules.clock import game_time
from bot.settings import load_settings
from bot.strategy.openings.book import load_book
from bot.userfiles import UserError

if TYPE_CHECKING:
    from bot.lab.timing import Step, Timing

JSON_VERSION = 1


@openings_app.command()
def time(
    opening: Annotated[str, typer.Argument(metavar="O", help="An opening's name or file.")],
    seed: Annotated[int, typer.Option(min=0, metavar="N", help="Decides the map.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    config: ConfigOption = None,
) -> None:
    """Play an opening on the practice engine, undisturbed, and print when each step happened."""
    from bot.lab.timing import time_opening
    from bot.practice.engine import PracticeEngine

    settings = load_settings(config)
    chosen = load_book(settings).find(opening)
    timing = time_opening(PracticeEngine("idle", seed), settings, chosen)
    if as_json:
        typer.echo(json.dumps(_as_data(chosen.name, seed, timing)))
    else:
        _print(timing)
    if timing.errors:
        raise UserError(f"The bot had {timing.errors} errors, so these times may be wrong.")
    if timing.unfinished:
        steps = ", ".join(timing.unfinished)
        raise UserError(f"{chosen.name}: these steps were dropped or never finished: {steps}")


def _as_data(name: str, seed: int, timing: "Timing") -> dict[str, Any]:
    steps = [
        {
            "item": step.item,
            "added": step.index is None,
            "supply": step.supply / 2,
            "started": step.started,
            "finished": step.finished,
            "cancelled": step.cancelled,
            "waited": dict(+step.waited),
        }
        for step in timing.steps
    ]
    return {
        "version": JSON_VERSION,
        "opening": name,
        "seed": seed,
        "steps": steps,
        "supply_block_frames": timing.supply_block_frames,
        "idle_larva_frames": timing.idle_larva_frames,
        "unfinished": timing.unfinished,
        "never_triggered": timing.never_triggered,
        "errors": timing.errors,
    }


def _print(timing: "Timing") -> None:
    from bot.practice.growth import LARVA_PERIOD

    table = Table(box=None, pad_edge=False)
    table.add_column("supply", justify="right", no_wrap=True)
    table.add_column("step", overflow="fold")
    for heading in ("started", "finished"):
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column("waited for (frames)", overflow="fold")
    for step in timing.steps:
        table.add_row(*map(Text, _cells(step)))
    Console().print(table)
    idle = timing.idle_larva_frames
    typer.echo(f"\nLost to supply blocks: {timing.supply_block_frames} frames.")
    typer.echo(f"Lost to idle larvae: {idle} frames, or {idle / LARVA_PERIOD:.1f} larvae.")
    for command in timing.never_triggered:
        typer.echo(f"Still waiting for its trigger when the opening ended: {command}")


def _cells(step: "Step") -> list[str]:
    return [
        f"{step.supply / 2:g}",
        step.item if step.index is not None else f"{step.item} (added)",
        _moment(step.started),
        "cancelled" if step.cancelled else _moment(step.finished) if step.recipe else "",
        ", ".join(f"{cause} {frames}" for cause, frames in step.waited.most_common() if frames),
    ]


def _moment(frame: int | None) -> str:
    return "-" if frame is None else f"{game_time(frame)} {frame:>5}"
