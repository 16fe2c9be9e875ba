"""`lurcher report`"""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.rules.geometry import TILE, Point
from bot.userfiles import UserError

if TYPE_CHECKING:
    from bot.runner.recording import Recording

app = typer.Typer()


@app.command()
def report(
    file: Annotated[Path, typer.Argument(metavar="RECORDING", help="A .lurch file.")],
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The page. By default beside RECORDING.")
    ] = None,
    text: Annotated[bool, typer.Option("--text", help="Print a short timeline.")] = False,
    png: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw the moment at --frame.")
    ] = None,
    frame: Annotated[int | None, typer.Option(min=0, metavar="N", help="For --png.")] = None,
    zoom: Annotated[
        str | None,
        typer.Option(metavar="fight|X,Y", help="For --png: the largest fight, or these pixels."),
    ] = None,
    span: Annotated[
        int, typer.Option(min=8, max=256, metavar="TILES", help="How much --zoom shows.")
    ] = 40,
) -> None:
    """Show a recorded game: as a page to replay it in, a picture, or a timeline."""
    from bot.lab.report.page import write_page
    from bot.lab.report.picture import picture
    from bot.lab.report.text import timeline
    from bot.runner.recording import SUFFIX, read_recording

    if (png is None) != (frame is None) or (zoom and png is None):
        raise UserError("A picture needs both --frame N and --png FILE.")
    recording = read_recording(file)
    page = out or (None if text or png else file.with_suffix(".html"))
    for target in filter(None, (page, png)):
        if target.suffix == SUFFIX or (target.exists() and target.samefile(file)):
            raise UserError(f"{target}: that is a recording's name; choose another.")
    if png is not None and frame is not None:
        if frame > recording.last_frame:
            raise UserError(f"{file}: the recording ends at frame {recording.last_frame}.")
        center = None if zoom is None else _center(recording, frame, zoom)
        picture(recording, frame, center, span * TILE).save(png, "PNG")
    if text:
        typer.echo(timeline(recording))
    if page is not None:
        write_page(recording, page)
        typer.echo(f"Report: {page}")


def _center(recording: "Recording", frame: int, zoom: str) -> Point | None:
    from bot.lab.report.picture import largest_fight

    if zoom.lower() == "fight":
        center = largest_fight(recording.snapshot_at(frame))
        if center is None:
            typer.echo(f"Nobody is fighting at frame {frame}: drawing the whole map.", err=True)
        return center
    width, height = recording.header.width * TILE, recording.header.height * TILE
    place = re.fullmatch(r"\(?\s*(\d{1,5})\s*,\s*(\d{1,5})\s*\)?", zoom.strip())
    if place is None or int(place[1]) > width or int(place[2]) > height:
        raise UserError(f"--zoom takes 'fight', or X,Y in pixels up to {width},{height}.")
    return int(place[1]), int(place[2])
