"""A run from start to end, as the terminal shows it."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from enum import IntEnum
from pathlib import Path

from rich.console import Console

from bot.lab.gauntlet.cluster import cluster_workers
from bot.lab.gauntlet.plan import Plan
from bot.lab.gauntlet.runner import Run, running
from bot.lab.gauntlet.schedule import Workers, local_workers
from bot.lab.gauntlet.standings import failures, standings
from bot.lab.gauntlet.verdicts import Measure, judge, scored_pairs
from bot.userfiles import UserError, printable

INTERRUPTED = "Interrupted. The same command resumes."


class Status(IntEnum):
    """The command's exit status."""

    DONE = 0
    GAMES_FAILED = 1
    INTERRUPTED = 130


def workers_for(
    plan: Plan, parallel: int | None, scheduler: str | None
) -> AbstractContextManager[Workers]:
    if scheduler:
        return cluster_workers(scheduler, parallel)
    return local_workers(parallel or plan.parallel)


def conduct(
    folder: Path,
    open_run: Callable[[], Run],
    workers: AbstractContextManager[Workers],
    console: Console,
    show: Callable[[Run, Console], None],
) -> Status:
    """Play what `folder` lacks, and show the results. The run is opened once the folder is ours."""
    run, finished = None, True
    try:
        with running(folder, workers, console) as runner:
            run = open_run()
            if any(ledger.closed for ledger in run.ledgers):
                return _show_closed_run(run, console)
            runner.play(run)
    except KeyboardInterrupt:
        finished = False
    if run:
        show(run, console)
    if not (run and finished):
        console.print(INTERRUPTED)
        return Status.INTERRUPTED
    return list_failures(run, console)


def list_failures(run: Run, console: Console) -> Status:
    """A run that has its verdict needs no more games."""
    failed = failures([record for side in run.sides for record in side])
    if failed and not run.decided:
        heading = "These games do not count. The same command plays them again."
        console.print("\n  ".join([heading, *failed]), soft_wrap=True)
        return Status.GAMES_FAILED
    return Status.DONE


def show_standings(run: Run, console: Console) -> None:
    for ledger, name, records in zip(run.ledgers, run.names, run.sides, strict=True):
        console.print(f"\nWith {name} ({printable(str(ledger.results.path))}):", soft_wrap=True)
        console.print(standings(records, ledger.plan.rivals))
    # The trade can tell two versions apart when both win, but it never stops the run.
    traded = any(record.trade for side in run.sides for record in side)
    for measure in (run.measure, Measure.TRADE)[: 1 + traded]:
        if verdict := run.verdict(measure):
            console.print(verdict.sentence(measure, run.names), soft_wrap=True)


def _show_closed_run(run: Run, console: Console) -> Status:
    """All of it, whatever the plan asks for: nothing says which of it the plan describes."""
    sides = [ledger.results.records for ledger in run.ledgers]
    names = [printable(str(ledger.results.path)) for ledger in run.ledgers]
    for name, side in zip(names, sides, strict=True):
        if records := list(side.values()):
            heading = f"\nAs an earlier release played them, with its own settings ({name}):"
            console.print(heading, soft_wrap=True)
            console.print(standings(records, list({record.opponent: None for record in records})))
    if len(sides) == 2 and all(sides):
        pairs = ((record, sides[1].get(key)) for key, record in sides[0].items())
        verdict = judge(scored_pairs(pairs, Measure.WINS), margin=0)
        console.print(verdict.sentence(Measure.WINS, names), soft_wrap=True)
    if run.missing:
        raise UserError(
            printable(
                f"{run.folder}: an earlier release began this run, so its games cannot be "
                "mixed with new ones. It is unchanged. Choose a new folder with --out."
            )
        )
    console.print("Nothing was played. To play with this release, choose a new folder with --out.")
    return Status.DONE
