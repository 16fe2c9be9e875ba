"""`python -m scripts.walls`: each command prints a Markdown table."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from typing import Annotated

import numpy as np
import typer

from bot.bwapi.game import Game
from bot.lab.gauntlet.plan import Plan
from bot.userfiles import UserError
from scripts.solo import GauntletFile, begin_match, openbw, prepare, print_heading, print_row

from .build import build
from .geometry import judge
from .natural import Natural, naturals
from .raid import GUARDS, RAIDS, drones_killed

app = typer.Typer(help="Measure the walls at naturals, on OpenBW.", add_completion=False)

Maps = Annotated[list[Path], typer.Argument(exists=True, dir_okay=False, help="Map files.")]


def survey_map(plan: Plan, file: Path) -> list[Natural]:
    with openbw(plan, file.resolve()) as link:
        block = begin_match(link).block.copy()
    return list(naturals(Game(block)))


def _walled(plan: Plan, maps: Sequence[Path]) -> Iterator[tuple[Path, list[Natural]]]:
    for file in maps:
        if found := [natural for natural in survey_map(plan, file) if natural.wall]:
            yield file, found


def _name(file: Path) -> str:
    return f"{file.parent.name}/{file.stem}"


@app.command("survey")
def survey_command(file: GauntletFile, maps: Maps) -> None:
    """Count the naturals that get a wall, and check each against the geometry."""
    plan, _ = prepare(file)
    print_heading("map", "naturals", "walled", "main too", "ultralisk shut in", "mining slowed")
    total, seen = np.zeros(5, int), []
    for each in maps:
        seen += (found := survey_map(plan, each))
        counts = sum((np.array([1, *judge(natural)]) for natural in found), np.zeros(5, int))
        total += counts
        print_row(_name(each), *counts)
    print_row("**all**", *total)
    if seen:
        setups = [1000 * natural.setup_seconds for natural in seen]
        print(f"\nMaking the placer: median {median(setups):.0f} ms, at most {max(setups):.0f} ms.")
        print(f"The slowest site: {1000 * max(each.site_seconds for each in seen):.1f} ms.")


@app.command("build")
def build_command(file: GauntletFile, maps: Maps) -> None:
    """Have drones build each wall, walk an ultralisk out, and compare the loads mined."""
    plan, _ = prepare(file)
    print_heading("map", "walls", "built", "ultralisk out", "loads, walled", "loads, open")
    total = np.zeros(5, int)
    for each, found in _walled(plan, maps):
        walled, bare = (build(plan, each, found, wall) for wall in (True, False))
        counts = [len(found), *np.sum(walled, axis=0), sum(outcome.loads for outcome in bare)]
        total += counts
        print_row(_name(each), *counts)
    print_row("**all**", *total)


@app.command("raid")
def raid_command(file: GauntletFile, maps: Maps, zerglings: bool = False) -> None:
    """Count the drones that raiders kill, with hydralisks on guard or else zerglings."""
    plan, _ = prepare(file)
    guards = GUARDS["6 zerglings" if zerglings else "4 hydralisks"]
    print_heading(
        "map", "walls", *(f"{raid}, {case}" for raid in RAIDS for case in ("walled", "open"))
    )
    total = np.zeros(1 + 2 * len(RAIDS), int)
    for each, found in _walled(plan, maps):
        counts = [len(found)] + [
            sum(drones_killed(plan, each, found, raid, guards, walled))
            for raid in RAIDS.values()
            for walled in (True, False)
        ]
        total += counts
        print_row(_name(each), *counts)
    print_row("**all**", *total)


if __name__ == "__main__":
    try:
        app()
    except (UserError, OSError) as error:
        sys.exit(str(error))
