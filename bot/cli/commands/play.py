"""`lurcher play`"""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import (
    ConfigOption,
    JsonOption,
    OpeningOption,
    note_unused_config,
    result_printer,
)
from bot.outputs import failing_if_unwritten
from bot.rules.clock import MINUTE
from bot.settings import load_settings

app = typer.Typer()


@app.command()
def play(
    context: typer.Context,
    enemy: Annotated[
        str,
        typer.Option(
            metavar="RACE", help="terran, protoss or zerg; rush (early zerglings); or idle."
        ),
    ] = "terran",
    opening: OpeningOption = None,
    seed: Annotated[
        int, typer.Option(min=0, metavar="N", help="The same seed gives the same game.")
    ] = 0,
    capture: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Play on the map in this capture.")
    ] = None,
    frame_limit: Annotated[
        int, typer.Option(min=1, metavar="N", help="Leave the game at this frame.")
    ] = 30 * MINUTE,
    folder: Annotated[
        Path, typer.Option("--record", metavar="DIR", help="For the recording and its report.")
    ] = Path("games"),
    no_record: Annotated[bool, typer.Option("--no-record", help="Write no files.")] = False,
    config: ConfigOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play one game on the practice engine, which needs nothing else installed."""
    from bot.cli.progress import ProgressLine
    from bot.lab.report.page import write_page
    from bot.practice.engine import PracticeEngine
    from bot.practice.maps import load_capture
    from bot.runner.games import play_games
    from bot.runner.recording import Recorder, read_recording
    from bot.strategy.openings.book import load_book

    note_unused_config(config)
    say = result_printer(context, as_json=as_json)
    settings = load_settings(config)
    forced = None if opening is None else load_book(settings).find(opening)
    engine = PracticeEngine(enemy, seed, None if capture is None else load_capture(capture))
    with failing_if_unwritten() as on_unwritten:
        recorder = None if no_record else Recorder(folder, on_unwritten=on_unwritten)
        for result in play_games(
            engine,
            settings,
            opening=forced,
            watchers=[ProgressLine(), recorder] if recorder else [ProgressLine()],
            frame_limit=frame_limit,
            seed=seed,
            shed=False,
        ):
            say(result.json_line() if as_json else result.sentence())
            if ignored := ", ".join(
                f"{count} {name}" for name, count in engine.unsupported.items()
            ):
                typer.echo(
                    f"Commands that the practice engine does not support: {ignored}", err=True
                )
            if recorder and recorder.path:
                page = recorder.path.with_suffix(".html")
                write_page(read_recording(recorder.path), page)
                typer.echo(f"Report: {page.absolute()}")
