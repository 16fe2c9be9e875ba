"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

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
