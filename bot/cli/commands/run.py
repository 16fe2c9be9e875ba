"""`lurcher run`"""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import (
    ConfigOption,
    JsonOption,
    OpeningOption,
    RecordOption,
    note_unused_config,
    result_printer,
)
from bot.cli.serving import join_and_play
from bot.outputs import failing_if_unwritten
from bot.settings import load_settings
from bot.strategy.openings.book import load_book
from bot.strategy.resuming import known_opening
from bot.world.knowledge import KNOWLEDGE_VARIABLE, load_knowledge

app = typer.Typer()


@app.command()
def run(
    context: typer.Context,
    pid: Annotated[
        int | None,
        typer.Option(
            min=1, max=2**31 - 1, metavar="N", help="Join the server with this process id."
        ),
    ] = None,
    opening: OpeningOption = None,
    config: ConfigOption = None,
    frame_limit: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Leave a game at this frame.")
    ] = None,
    record: RecordOption = None,
    as_json: JsonOption = False,
    knowledge: Annotated[
        Path | None,
        typer.Option(hidden=True, envvar=KNOWLEDGE_VARIABLE, help="What was known at the start."),
    ] = None,
) -> None:
    """Join a BWAPI server and play until it closes. Learns in bwapi-data/."""
    note_unused_config(config)
    say = result_printer(context, as_json=as_json)
    settings = load_settings(config)
    book = load_book(settings)
    forced = None if opening is None else book.find(opening)
    known = None if knowledge is None else load_knowledge(knowledge)
    if known:  # so that a wrong name is refused before the wait for a server
        forced = known_opening(known, book, forced)
    with failing_if_unwritten() as on_unwritten, suppress(KeyboardInterrupt):
        for result in join_and_play(
            settings,
            forced,
            Path("bwapi-data"),
            book=book,
            pid=pid,
            frame_limit=frame_limit,
            record=record,
            knowledge=known,
            on_unwritten=on_unwritten,
        ):
            say(result.json_line() if as_json else result.sentence())
