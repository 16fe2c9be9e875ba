"""`lurcher tune`"""

import random
from collections.abc import Callable
from math import ceil
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import options
from bot.lab.gauntlet.plan import Fixture, Plan, check_files, fixtures, load_plan, narrow
from bot.outputs import check_replaceable, write_whole
from bot.settings import load_settings
from bot.userfiles import UserError, printable

app = typer.Typer()

_USUAL_TIME = "9:00"
_MARK = "# Written by `lurcher tune`."


@app.command()
def tune(
    file: Annotated[
        Path, typer.Argument(metavar="GAUNTLET_FILE", help="The engine and opponents.")
    ],
    names: Annotated[
        list[str],
        typer.Argument(
            metavar="NAME...",
            help="Under `tuning`, or PLUGIN.NAME; each may end in =LOW..HIGH.",
        ),
    ],
    out: Annotated[Path, typer.Option(metavar="CONFIG", help="The config to write.")],
    moments: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Play these, in place of short games.")
    ] = None,
    until: Annotated[
        str | None, typer.Option(metavar="M:SS", help=f"Of short games. By default {_USUAL_TIME}.")
    ] = None,
    trials: Annotated[int, typer.Option(min=2, max=1000, help="Configs to try.")] = 12,
    plays: Annotated[int, typer.Option(min=1, max=1000, help="Plays for each of them.")] = 6,
    pairs: Annotated[
        int, typer.Option(min=6, max=1000, help="The most pairs to confirm the winner with.")
    ] = 30,
    folder: Annotated[
        Path | None, typer.Option(metavar="DIR", help="For the plays. By default in games/.")
    ] = None,
    config: options.ConfigOption = None,
    opening: options.OpeningOption = None,
    margin: options.MarginOption = options.USUAL_MARGIN,
    opponent: options.OpponentsOption = None,
    maps: options.MapsOption = None,
    parallel: options.ParallelOption = None,
    scheduler: options.SchedulerOption = None,
) -> None:
    """Search for better settings, confirm them on other plays, and write a config."""
    options.need_linux()
    from bot.lab.gauntlet.experiment import digest_of
    from bot.lab.gauntlet.paths import locate_opening
    from bot.lab.gauntlet.runner import plain_console, running
    from bot.lab.gauntlet.session import INTERRUPTED, Status, list_failures, workers_for
    from bot.lab.gauntlet.verdicts import Finding
    from bot.lab.tune.knobs import Tunables
    from bot.lab.tune.search import Search, describe

    console = plain_console()
    if moments and (until or maps or opening):
        raise UserError("--until, --map and --opening are for short games, not for --moments.")
    options.time_of("--until", until or _USUAL_TIME)
    plan = load_plan(file).overridden(
        config=config and config.absolute(), opening=opening and locate_opening(opening, Path())
    )
    if plan.seat or plan.program:
        raise UserError(
            printable(f"{file}: only this Lurcher can be tuned: remove seat or program.")
        )
    base = Tunables(load_settings(plan.config))
    knobs = base.knobs(names)
    check_replaceable(out, "a config that `tune` wrote", _is_tuned, [file])
    if moments:
        check_files(plan.model_copy(update={"opponents": {}}), file)
        plan, searched, unseen = _on_moments(
            moments, plan, opponent or [], plays, pairs, console.print
        )
    else:
        plan = narrow(
            plan.overridden(until=until or plan.until or _USUAL_TIME), opponent or [], maps or []
        )
        searched, unseen = _on_short_games(plan, plays, pairs)
    check_files(plan, file)
    digest = digest_of([plan], [game.stage for game in searched if game.stage])
    folder = folder or Path("games", f"tune-{out.stem}-{digest}")
    try:
        with running(folder, workers_for(plan, parallel, scheduler), console) as runner:
            search = Search(plan, base, knobs, folder, runner)
            winner = search.winner(searched, trials)
            console.print(f"The winner is {describe(winner)}.", soft_wrap=True)
            run, verdict = search.confirm(winner, unseen, margin)
    except KeyboardInterrupt:
        console.print(INTERRUPTED)
        raise typer.Exit(Status.INTERRUPTED.value) from None
    better = verdict.finding is Finding.BETTER
    notes = [
        verdict.sentence(run.measure, run.names),
        f"The winner, {describe(winner)}, is {'taken' if better else 'not taken'}.",
    ]
    heading = "".join(f"{line}\n" for line in (_MARK, *(f"# {note}" for note in notes)))
    write_whole(out, (heading + base.config_text(winner if better else search.start)).encode())
    console.print("\n".join([*notes, printable(f"Config: {out}")]), soft_wrap=True)
    raise typer.Exit(list_failures(run, console).value)


def _is_tuned(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(_MARK)) == _MARK.encode()


def _on_short_games(plan: Plan, plays: int, pairs: int) -> tuple[list[Fixture], list[Fixture]]:
    rounds = ceil((plays + pairs) / len(plan.maps) / len(plan.rivals))
    games = fixtures(plan.model_copy(update={"rounds": rounds}))
    random.Random(0).shuffle(games)
    return games[:plays], games[plays : plays + pairs]


def _on_moments(
    folder: Path, plan: Plan, wanted: list[str], plays: int, pairs: int, say: Callable[[str], None]
) -> tuple[Plan, list[Fixture], list[Fixture]]:
    """The winner is confirmed on other moments than were searched, if there is more than one."""
    from bot.lab.moments.programme import arrange, load_moments, plays_of

    moments = [each for each in load_moments(folder) if not each.moment.set_aside]
    if not moments:
        raise UserError(printable(f"{folder}: all of its moments are set aside from tuning."))
    plan, bouts = arrange(moments, plan, wanted, say)
    names = list(dict.fromkeys(game.key[1] for game in plays_of(bouts, range(1, 2))))
    chosen = set(names[: min(plays, ceil(len(names) / 2))])
    searched = [bout for bout in bouts if bout.stage.name in chosen]
    unseen = [bout for bout in bouts if bout.stage.name not in chosen] or bouts
    return (
        plan,
        plays_of(searched, range(1, plays + 1))[:plays],
        plays_of(unseen, range(1, pairs + 1))[:pairs],
    )
