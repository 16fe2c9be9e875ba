"""`python -m scripts.drills`: each command prints a Markdown table."""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from bot.combat.chase.predictors import PREDICTORS
from bot.lab.gauntlet.plan import Plan, check_files, load_plan
from bot.userfiles import UserError
from bot.world.fight.model import FITTED, Model

from . import armies, chase, estimate, fights, micro, stuck

app = typer.Typer(help="Staged chases and fights on OpenBW.", add_completion=False)

PlanFile = Annotated[Path, typer.Argument(help="A gauntlet file, for its launcher and data.")]
Saved = Annotated[Path, typer.Argument(help="A file of fights, one a line.")]
Count = Annotated[int, typer.Option(min=1, max=10_000)]
Only = Annotated[list[str] | None, typer.Option(help="Just this one. May be repeated.")]


def _plan(path: Path) -> Plan:
    plan = load_plan(path)
    check_files(plan.model_copy(update={"opponents": {}, "maps": []}), path)
    return plan


def _chosen(only: list[str] | None, known: Iterable[str]) -> list[str]:
    names = list(known)
    for name in only or ():
        if name not in names:
            raise UserError(f"Nothing is named {name!r}. There are: {', '.join(names)}")
    return only or names


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print("|", " | ".join(heads), "|\n|" + "---|" * len(heads))
    for row in rows:
        print("|", " | ".join(row), "|", flush=True)


@app.command("chase")
def chase_command(plan: PlanFile, only: Only = None, count: Count = 12, seed: int = 0) -> None:
    """Median frames to kill a running SCV, for each predictor."""
    names = _chosen(only, PREDICTORS)
    rows = chase.rows(_plan(plan), [each for each in PREDICTORS if each in names], count, seed)
    cells = [f"{course}, {chasers}" for course, chasers in chase.CELLS]
    _table(["predictor", *cells, "geometric mean"], rows)


@app.command("micro")
def micro_command(plan: PlanFile, only: Only = None, count: Count = 48, seed: int = 0) -> None:
    """Cost killed for cost lost, with the micro and without it."""
    names, loaded = _chosen(only, micro.DRILLS), _plan(plan)
    rows = (row for name in names for row in micro.rows(loaded, name, count, seed))
    _table(["drill", "fights", "baseline", "micro", "gain"], rows)


@app.command("fights")
def fights_command(plan: PlanFile, out: Saved, count: Count = 240, seed: int = 0) -> None:
    """Play random fights and add them to a file, for `estimate` and `fit`."""
    loaded = _plan(plan)
    with out.open("a", encoding="utf-8", buffering=1) as file:
        for card in armies.cards(count, seed):
            file.writelines(f"{fight.model_dump_json()}\n" for fight in fights.play(loaded, card))


@app.command("estimate")
def estimate_command(saved: Saved, fitted: bool = True) -> None:
    """How often the estimate names the winner of saved fights."""
    rows = estimate.rows(estimate.load(saved), FITTED if fitted else Model())
    _table(["fights", "count", "estimate", "by cost", "mean error", "bias"], rows)


@app.command("fit")
def fit_command(saved: Saved) -> None:
    """Fit the estimate to saved fights, and print the numbers for bot/world/fight/model.py."""
    numbers = asdict(estimate.fit(estimate.load(saved)))
    print("FITTED = Model(", *(f"    {k}={v}," for k, v in numbers.items()), ")", sep="\n")


@app.command("stuck")
def stuck_command(recordings: list[Path]) -> None:
    """How much of the time units with a move order stand still, in recordings or their folders."""
    heads = ["units", "frames with a move order", "stuck", "in a long halt", "any standstill"]
    _table(heads, stuck.rows(recordings))


if __name__ == "__main__":
    try:
        app()
    except (UserError, OSError) as error:
        sys.exit(str(error))
