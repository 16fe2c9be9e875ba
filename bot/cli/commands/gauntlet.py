"""`lurcher gauntlet`"""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import (
    USUAL_MARGIN,
    AgainstOption,
    ConfigOption,
    MapsOption,
    MarginOption,
    OpeningOption,
    OpponentsOption,
    ParallelOption,
    SchedulerOption,
    SeatOption,
    UntilOption,
    need_linux,
    note_unused_config,
    time_of,
)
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
    opponent: OpponentsOption = None,
    maps: MapsOption = None,
    rounds: Annotated[
        int | None, typer.Option(min=1, max=1000, help="Games for each opponent on each map.")
    ] = None,
    games: Annotated[int | None, typer.Option(min=1, help="Only the first so many games.")] = None,
    opening: OpeningOption = None,
    config: ConfigOption = None,
    against: AgainstOption = None,
    margin: MarginOption = USUAL_MARGIN,
    against_opening: Annotated[
        str | None,
        typer.Option(metavar="O", help="Play every game with this opening too, and compare."),
    ] = None,
    seat: SeatOption = None,
    learning: Annotated[
        bool | None, typer.Option(help="Carry write/ to read/ between games.", show_default=False)
    ] = None,
    frame_limit: Annotated[int | None, typer.Option(min=1, help="Not won past this frame.")] = None,
    until: UntilOption = None,
    parallel: ParallelOption = None,
    keep: Annotated[
        Keep, typer.Option(help="Which games' recordings and replays to keep.")
    ] = Keep.ALL,
    scheduler: SchedulerOption = None,
) -> None:
    """Play many games on OpenBW, as FILE lists them, and print a table of results."""
    need_linux()
    from bot.lab.gauntlet.entrants import entrants
    from bot.lab.gauntlet.runner import Run, plain_console
    from bot.lab.gauntlet.session import conduct, show_standings, workers_for

    if until:
        time_of("--until", until)
    overrides = {
        "rounds": rounds,
        "opening": opening and locate_opening(opening, Path()),
        "config": config and config.absolute(),
        "seat": seat,
        "learning": learning,
        "frame_limit": frame_limit,
        "until": until,
    }
    plan = narrow(load_plan(file).overridden(**overrides), opponent or [], maps or [])
    if plan.seat and (opening or config or against or against_opening):
        raise UserError(f"{plan.seat} has Lurcher's seat, and takes no opening or config.")
    note_unused_config(plan.config or against)
    check_files(plan, file)
    name = "-".join(
        filter(None, [file.stem, plan.seat, plan.until and f"until-{plan.until.replace(':', '.')}"])
    )
    folder, sides = out or Path("games", name), entrants(plan, against, against_opening)
    status = conduct(
        folder,
        lambda: Run(sides, fixtures(plan)[:games], folder, keep, margin),
        workers_for(plan, parallel, scheduler),
        plain_console(),
        show_standings,
    )
    raise typer.Exit(status.value)
