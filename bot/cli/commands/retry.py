"""`lurcher retry`"""

from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli import options
from bot.lab.gauntlet.plan import Keep, Plan, check_files, load_plan
from bot.userfiles import UserError, printable

if TYPE_CHECKING:
    from bot.lab.moments.programme import Named

app = typer.Typer()

_USUAL_PLAYS, _USUAL_PAIRS = 6, 60


@app.command()
def retry(
    context: typer.Context,
    source: Annotated[
        Path,
        typer.Argument(
            metavar="GAME_OR_MOMENTS",
            help="A kept game, a recording or a replay; or a moment's file, or a folder of them.",
        ),
    ],
    engine: options.EngineOption,
    at: Annotated[
        str | None, typer.Option(metavar="M:SS", help="For a game: the time to play on from.")
    ] = None,
    length: Annotated[
        str | None,
        typer.Option("--for", metavar="M:SS", help="How long to play. By default 0:45."),
    ] = None,
    times: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=1000,
            help=f"Plays of each moment. By default enough for {_USUAL_PLAYS} in all, "
            f"or for {_USUAL_PAIRS} pairs with --against.",
        ),
    ] = None,
    player: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="For a replay: whose side to take. By default the Zerg."),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The run's folder. By default in games/.")
    ] = None,
    config: options.ConfigOption = None,
    against: options.AgainstOption = None,
    margin: options.MarginOption = options.USUAL_MARGIN,
    opponent: options.OpponentsOption = None,
    seat: options.SeatOption = None,
    keep: Annotated[bool, typer.Option(help="Keep each play's recording, replay and page.")] = True,
    parallel: options.ParallelOption = None,
    scheduler: options.SchedulerOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the outcome as JSON.")] = False,
) -> None:
    """Play on from a moment of a game, or from moments in files, and say how the fights went."""
    options.need_linux()
    from rich.console import Console

    from bot.lab.gauntlet.entrants import entrants
    from bot.lab.gauntlet.experiment import digest_of
    from bot.lab.gauntlet.runner import Run, plain_console
    from bot.lab.gauntlet.session import conduct, workers_for
    from bot.lab.moments.outcome import outcome_of, show_outcome
    from bot.lab.moments.programme import arrange, plays_of

    say = options.result_printer(context, as_json=as_json)
    console = plain_console(stderr=as_json)
    plan = load_plan(engine).overridden(config=config and config.absolute(), seat=seat)
    if plan.seat and (config or against):
        raise UserError(printable(f"{plan.seat} has Lurcher's seat, and takes no config."))
    options.note_unused_config(plan.config or against)
    check_files(plan.model_copy(update={"opponents": {}}), engine)
    moments = _moments(source, plan, at, length, player)
    plan, bouts = arrange(moments, plan, opponent or [], console.print)
    check_files(plan, engine)
    sides = entrants(plan, against)
    rounds = times or ceil((_USUAL_PAIRS if against else _USUAL_PLAYS) / len(bouts))
    games = plays_of(bouts, range(1, rounds + 1))
    # Changed code gets a new folder by itself, since changing it is what retrying is for.
    digest = digest_of([side.plan for side in sides], [bout.stage for bout in bouts])
    name = moments[0].name if len(moments) == 1 else source.resolve().name
    folder = out or Path("games", f"retry-{name}-{digest}")
    if len(moments) == 1:
        for note in moments[0].moment.left_out:
            console.print(printable(f"Not as in the game: {note}"), soft_wrap=True)

    def show(run: Run, console: Console) -> None:
        if as_json:
            say(outcome_of(run, bouts).model_dump_json())
        else:
            show_outcome(run, bouts, console)

    status = conduct(
        folder,
        lambda: Run(sides, games, folder, Keep.ALL if keep else Keep.NONE, margin),
        workers_for(plan, parallel, scheduler),
        console,
        show,
    )
    raise typer.Exit(status.value)


def _moments(
    source: Path, plan: Plan, at: str | None, length: str | None, player: str | None
) -> "list[Named]":
    from bot.lab.moments.games import is_game, open_game
    from bot.lab.moments.model import USUAL_LENGTH
    from bot.lab.moments.programme import Named, load_moments
    from bot.lab.moments.reading import read_length
    from bot.lab.truth import Engine
    from bot.strategy.openings.vocabulary import PhraseError

    try:
        frames = None if length is None else read_length(length)
    except PhraseError as error:
        raise UserError(printable(f"--for: {error}.")) from None
    if not is_game(source):
        if at or player:
            advice = "--at and --player are for one game: its folder, its recording or its replay."
            raise UserError(printable(f"{source}: {advice}"))
        return load_moments(source, frames)
    if at is None:
        advice = "say when to play on from, as --at 11:50. `lurcher moments` finds its fights."
        raise UserError(printable(f"{source}: {advice}"))
    frame = options.time_of("--at", at, least=0)
    game = open_game(source, Engine(plan.client_launcher, plan.data), player)
    return [Named(game.name_at(frame), source, game.moment_at(frame, frames or USUAL_LENGTH))]
