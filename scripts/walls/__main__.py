"""`python -m scripts.walls survey`: prints a Markdown table."""

import sys
from pathlib import Path
from statistics import median
from typing import Annotated

import numpy as np
import typer

from bot.bwapi.game import Game
from bot.lab.gauntlet.engine import load_engine
from bot.lab.truth.engine import first_frame
from bot.userfiles import UserError
from scripts.solo import GauntletFile, print_heading, print_row

from .geometry import judge
from .natural import naturals

app = typer.Typer(add_completion=False)

Maps = Annotated[list[Path], typer.Argument(exists=True, dir_okay=False, help="Map files.")]


@app.callback()
def walls() -> None:
    """Measure the walls at naturals, on OpenBW."""


@app.command("survey")
def survey_command(file: GauntletFile, maps: Maps) -> None:
    """Count the naturals that get a wall, and check each against the geometry."""
    engine = load_engine(file)
    print_heading("map", "naturals", "walled", "main too", "ultralisk shut in", "mining slowed")
    total, seen = np.zeros(5, int), []
    for each in maps:
        with first_frame(each, engine) as block:
            seen += (found := list(naturals(Game(block.copy()))))
        counts = sum((np.array([1, *judge(natural)]) for natural in found), np.zeros(5, int))
        total += counts
        print_row(f"{each.parent.name}/{each.stem}", *counts)
    print_row("**all**", *total)
    if seen:
        setups = [1000 * natural.setup_seconds for natural in seen]
        print(f"\nMaking the placer: median {median(setups):.0f} ms, at most {max(setups):.0f} ms.")
        print(f"The slowest site: {1000 * max(each.site_seconds for each in seen):.1f} ms.")


if __name__ == "__main__":
    try:
        app()
    except (UserError, OSError) as error:
        sys.exit(str(error))
