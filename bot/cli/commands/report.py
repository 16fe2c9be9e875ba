"""`lurcher report`"""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.options import frame_or_time
from bot.outputs import check_replaceable
from bot.rules.clock import game_time
from bot.rules.geometry import TILE, Point
from bot.userfiles import UserError, printable

if TYPE_CHECKING:
    from bot.runner.recording import Recording
    from bot.runner.recording.samples import Snapshot

app = typer.Typer()


@app.command()
def report(
    file: Annotated[
        Path, typer.Argument(metavar="GAME", help="A .lurch recording, or a .rep replay.")
    ],
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The page. By default beside GAME.")
    ] = None,
    text: Annotated[bool, typer.Option("--text", help="Print a short timeline.")] = False,
    png: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw the moment at --frame.")
    ] = None,
    frame: Annotated[
        str | None, typer.Option(metavar="N|M:SS", help="For --png: a frame, or a time.")
    ] = None,
    zoom: Annotated[
        str | None,
        typer.Option(metavar="fight|X,Y", help="For --png: the largest fight, or these pixels."),
    ] = None,
    span: Annotated[
        int, typer.Option(min=8, max=256, metavar="TILES", help="How much --zoom shows.")
    ] = 40,
    lift_fog: Annotated[
        bool, typer.Option("--lift-fog", help="For --png: draw the enemy's real units.")
    ] = False,
    engine: Annotated[
        Path | None,
        typer.Option(metavar="GAUNTLET_FILE", help="For a replay: names the launcher and data."),
    ] = None,
    player: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="For a replay: whose side to take. By default the Zerg."),
    ] = None,
) -> None:
    """Show a recording or a replay: as a page to play it in, a picture, or a timeline."""
    from bot.lab.report.page import is_page, write_page
    from bot.lab.report.picture import is_picture
    from bot.lab.report.story import caveat
    from bot.lab.report.text import timeline

    if (png is None) != (frame is None) or ((zoom or lift_fog) and png is None):
        raise UserError("A picture needs both --frame N and --png FILE.")
    moment = None if frame is None else frame_or_time("--frame", frame)
    page = out or (None if text or png else file.with_suffix(".html"))
    inputs = [file, *filter(None, [engine])]
    if page and png and page.resolve() == png.resolve():
        raise UserError(printable(f"{page}: the page and the picture need a file each."))
    if page:
        _check_name(page)
        check_replaceable(page, "a report's page", is_page, inputs)
    if png:
        _check_name(png)
        check_replaceable(png, "a PNG picture", is_picture, inputs)

    recording = _read(file, engine, player)
    if recording.damaged and (page or png):
        typer.echo(printable(f"{file}: {caveat(recording)}"), err=True)
    if png and moment is not None:
        _draw(recording, moment, png, zoom, span, lift_fog)
    if text:
        typer.echo(timeline(recording))
    if page:
        write_page(recording, page)
        typer.echo(printable(f"Report: {page}"))


def _check_name(target: Path) -> None:
    from bot.runner.recording import SUFFIX

    if kind := {SUFFIX: "recording", ".rep": "replay"}.get(target.suffix.lower()):
        raise UserError(printable(f"{target}: that is a {kind}'s name; choose another."))


def _read(file: Path, engine: Path | None, player: str | None) -> "Recording":
    from bot.runner.recording import SUFFIX, read_recording

    if file.suffix.lower() != ".rep" and (engine is None or file.suffix.lower() == SUFFIX):
        if player is not None:
            raise UserError("--player is for a replay: a recording has the bot's side only.")
        return read_recording(file)
    if engine is None:
        advice = "a replay has to be played: add --engine GAUNTLET_FILE, which names the engine."
        raise UserError(printable(f"{file}: {advice}"))
    from bot.lab.gauntlet.engine import load_engine
    from bot.lab.truth import recording_of

    return recording_of(file, load_engine(engine), player)


def _draw(
    recording: "Recording", frame: int, png: Path, zoom: str | None, span: int, lift_fog: bool
) -> None:
    from bot.lab.report.picture import lifted, picture, write_picture

    last = recording.last_frame
    if frame > last:
        raise UserError(f"The game ends at frame {last}, which is {game_time(last)}.")
    snapshot = recording.snapshot_at(frame)
    if lift_fog:
        if recording.truth is None:
            raise UserError("The fog cannot be lifted: only a gauntlet adds the truth to a game.")
        snapshot = lifted(recording, recording.truth, frame)
    center = None if zoom is None else _center(recording, snapshot, zoom)
    write_picture(picture(recording, snapshot, center, span * TILE), png)


def _center(recording: "Recording", snapshot: "Snapshot", zoom: str) -> Point | None:
    from bot.lab.report.picture import largest_fight

    if zoom.lower() == "fight":
        center = largest_fight(snapshot)
        if center is None:
            typer.echo("Nobody is fighting at that moment: drawing the whole map.", err=True)
        return center
    width, height = recording.header.width * TILE, recording.header.height * TILE
    place = re.fullmatch(r"\(?\s*(\d{1,5})\s*,\s*(\d{1,5})\s*\)?", zoom.strip())
    if place is None or int(place[1]) > width or int(place[2]) > height:
        raise UserError(f"--zoom takes 'fight', or X,Y in pixels up to {width},{height}.")
    return int(place[1]), int(place[2])
