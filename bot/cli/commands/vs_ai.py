"""`lurcher vs-ai`"""

import sys
from collections import Counter
from contextlib import suppress
from enum import StrEnum
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import ConfigOption, OpeningOption, RecordOption, note_unused_config
from bot.cli.serving import join_and_play
from bot.lab import starcraft as installation
from bot.outputs import failing_if_unwritten
from bot.settings import load_settings
from bot.strategy.openings.book import load_book
from bot.userfiles import UserError

app = typer.Typer()

_RUNS_STARCRAFT = sys.platform == "win32"
_WHAT_TO_CLICK = (
    "Now open Chaoslauncher as administrator, tick 'BWAPI 4.4.0 Injector [RELEASE]' and click "
    "Start. (With injectory.x86.exe in the StarCraft folder, this step is done for you.)"
)


class EnemyRace(StrEnum):
    TERRAN = "terran"
    PROTOSS = "protoss"
    ZERG = "zerg"
    RANDOM = "random"


@app.command("vs-ai")
def vs_ai(
    starcraft: Annotated[
        Path, typer.Option(metavar="DIR", help="StarCraft 1.16.1, with BWAPI 4.4.0 installed.")
    ],
    enemy: Annotated[
        EnemyRace, typer.Option("--enemy", "--race", case_sensitive=False, help="The AI's race.")
    ] = EnemyRace.RANDOM,
    map_name: Annotated[
        str | None,
        typer.Option("--map", metavar="MAP", help="A file under maps/, or part of its name."),
    ] = None,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 1,
    opening: OpeningOption = None,
    config: ConfigOption = None,
    record: RecordOption = None,
) -> None:
    """Set up StarCraft's bwapi.ini, and play its built-in AI."""
    installation.check_installation(starcraft)
    note_unused_config(config)
    settings = load_settings(config)
    book = load_book(settings)
    forced = None if opening is None else book.find(opening)
    map_path = map_name and installation.find_map(starcraft, map_name)
    if not _RUNS_STARCRAFT:
        raise UserError("Only a Windows Python can join StarCraft: run this there, or under Wine.")
    backup = installation.set_up(starcraft, enemy, map_path, games)
    kept = f" Yours is kept beside it, as {backup.name}." if backup else ""
    typer.echo(f"bwapi.ini is set.{kept}")

    def start_starcraft() -> None:
        typer.echo(
            "Starting StarCraft." if installation.start_injector(starcraft) else _WHAT_TO_CLICK
        )

    tally: Counter[str] = Counter()
    with failing_if_unwritten() as on_unwritten:
        results = join_and_play(
            settings,
            forced,
            starcraft / "bwapi-data",
            record=record,
            on_wait=start_starcraft,
            on_unwritten=on_unwritten,
        )
        with suppress(KeyboardInterrupt):
            for result in islice(results, games):
                tally[result.result] += 1
                typer.echo(result.sentence())
        results.close()
        typer.echo(f"Won {tally['win']}, lost {tally['loss']}, unfinished {tally['unfinished']}.")
