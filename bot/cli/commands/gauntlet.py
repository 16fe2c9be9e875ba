"""`lurcher gauntlet`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import ConfigOption, OpeningOption
from bot.lab.gauntlet.paths import locate_opening
from bot.lab.gauntlet.plan import Keep, check_files, fixtures, load_plan, narrow
from bot.userfiles import UserError

app = typer.Typer()


@app.command()
def gauntlet(
    file: Annotated[Path, typer.Argument(help="The launchers, data, opponents and maps.")],
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The run's folder. By default games/ and FILE's name."),
    ] = None,
    opponent: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Only this opponent. Repeatable.")
    ] = None,
    maps: Annotated[
        list[str] | None,
        typer.Option("--map", metavar="TEXT", help="Only maps so named, in part. Repeatable."),
    ] = None,
    rounds: Annotated[
        int | None, typer.Option(min=1, max=1000, help="Games for each opponent on each map.")
    ] = None,
    games: Annotated[int | None, typer.Option(min=1, help="Only the first so many games.")] = None,
    opening: OpeningOption = None,
    config: ConfigOption = None,
    against: Annotated[
        Path | None,
        typer.Option(metavar="CONFIG", help="Play every game with this config too, and compare."),
    ] = None,
    against_opening: Annotated[
        str | None,
        typer.Option(metavar="O", help="Play every game with this opening too, and compare."),
    ] = None,
    seat: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="This opponent plays the others, in Lurcher's place."),
    ] = None,
    learning: Annotated[
        bool | None, typer.Option(help="Carry write/ to read/ between games.", show_default=False)
    ] = None,
    frame_limit: Annotated[int | None, typer.Option(min=1, help="Not won past this frame.")] = None,
    parallel: Annotated[int | None, typer.Option(min=1, help="Games at a time.")] = None,
    keep: Annotated[
        Keep, typer.Option(help="Which games' recordings and replays to keep.")
    ] = Keep.ALL,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None,
) -> None:
    """Play many games on OpenBW, as FILE lists them, and print a table of results."""
    if sys.platform != "linux":
        raise UserError("The gauntlet needs Linux, where OpenBW's launchers run.")
    # Imported only now, as they need modules that Windows lacks.
    from bot.lab.gauntlet.cluster import cluster_workers
    from bot.lab.gauntlet.entrants import entrants
    from bot.lab.gauntlet.schedule import local_workers
    from bot.lab.gauntlet.session import run_gauntlet

    overrides = {
        "rounds": rounds,
        "opening": opening and locate_opening(opening, Path()),
        "config": config and config.absolute(),
        "seat": seat,
        "learning": learning,
        "frame_limit": frame_limit,
    }
    given = {key: value for key, value in overrides.items() if value is not None}
    plan = narrow(load_plan(file).model_copy(update=given), opponent or [], maps or [])
    if plan.seat and (opening or config or against or against_opening):
        raise UserError(f"{plan.seat} has Lurcher's seat, and takes no opening or config.")
    check_files(plan, file)
    workers = (
        cluster_workers(scheduler, parallel)
        if scheduler
        else local_workers(parallel or plan.parallel)
    )
    status = run_gauntlet(
        entrants(plan, against, against_opening),
        fixtures(plan)[:games],
        out or Path("games", f"{file.stem}-{plan.seat}" if plan.seat else file.stem),
        workers,
        keep,
    )
    raise typer.Exit(status.value)
