"""A gauntlet from start to end, as the terminal shows it."""

import signal
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from enum import IntEnum
from pathlib import Path

from filelock import FileLock, Timeout
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from bot.lab.gauntlet.entrants import Entrant
from bot.lab.gauntlet.ledger import Ledger
from bot.lab.gauntlet.plan import Fixture, Keep
from bot.lab.gauntlet.schedule import Entry, Workers, play_all
from bot.lab.gauntlet.standings import describe, failures, standings, verdict
from bot.userfiles import UserError, printable


class Status(IntEnum):
    """The command's exit status."""

    DONE = 0
    GAMES_FAILED = 1
    INTERRUPTED = 130


def run_gauntlet(
    entrants: Sequence[Entrant],
    games: Sequence[Fixture],
    folder: Path,
    workers: AbstractContextManager[Workers],
    keep: Keep,
) -> Status:
    """Play the games that `folder` lacks, and print the standings."""
    console = Console(markup=False, highlight=False, emoji=False)
    with _sole_use_of(folder):
        ledgers = [Ledger(each.plan, folder / each.subfolder, keep) for each in entrants]
        entries = [Entry(ledger, game) for game in games for ledger in ledgers]
        missing = [entry for entry in entries if entry.ledger.lacks(entry.fixture)]
        if any(ledger.closed for ledger in ledgers):
            return _show_closed_run(ledgers, len(missing), console)
        if done := len(entries) - len(missing):
            resuming = f"Resuming: {done} of {len(entries)} games are in {folder}."
            console.print(printable(resuming), soft_wrap=True)
        finished = not missing or _play(missing, done, workers, console)
    sides = [
        [ledger.results.records[game.key] for game in games if game.key in ledger.results.records]
        for ledger in ledgers
    ]
    names = [printable(entrant.name) for entrant in entrants]
    for ledger, name, records in zip(ledgers, names, sides, strict=True):
        console.print(f"\nWith {name} ({printable(str(ledger.results.path))}):", soft_wrap=True)
        console.print(standings(records, ledger.plan.rivals))
    if len(sides) == 2:
        console.print(verdict(sides[0], sides[1], names), soft_wrap=True)
    if not finished:
        console.print("Interrupted. The same command resumes.")
        return Status.INTERRUPTED
    if failed := failures([record for records in sides for record in records]):
        heading = "These games do not count. The same command plays them again."
        console.print("\n  ".join([heading, *failed]), soft_wrap=True)
        return Status.GAMES_FAILED
    return Status.DONE


def _show_closed_run(ledgers: Sequence[Ledger], missing: int, console: Console) -> Status:
    """All of it, whatever the plan asks for: nothing says which of it the plan describes."""
    sides = [list(ledger.results.records.values()) for ledger in ledgers]
    names = [printable(str(ledger.results.path)) for ledger in ledgers]
    for name, records in zip(names, sides, strict=True):
        if records:
            heading = f"\nAs an earlier release played them, with its own settings ({name}):"
            console.print(heading, soft_wrap=True)
            console.print(standings(records, list({record.opponent: None for record in records})))
    if len(sides) == 2 and all(sides):
        console.print(verdict(sides[0], sides[1], names), soft_wrap=True)
    if missing:
        raise UserError(
            printable(
                f"{ledgers[0].folder}: an earlier release began this run, so its games cannot be "
                "mixed with new ones. It is unchanged. Choose a new folder with --out."
            )
        )
    console.print("Nothing was played. To play with this release, choose a new folder with --out.")
    return Status.DONE


@contextmanager
def _sole_use_of(folder: Path) -> Iterator[None]:
    folder.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / ".lock").acquire(blocking=False)
    except Timeout as error:
        raise UserError(f"Another gauntlet is using {folder}. Choose another --out.") from error
    with lock:
        yield


@contextmanager
def _termination_as_interrupt() -> Iterator[None]:
    """So that `kill` and a closed terminal clear up as Ctrl-C does. `nohup` is respected."""
    fatal = [s for s in (signal.SIGTERM, signal.SIGHUP) if signal.getsignal(s) == signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


def _play(
    entries: Sequence[Entry], done: int, workers: AbstractContextManager[Workers], console: Console
) -> bool:
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    progress = Progress(*columns, console=console, transient=True, refresh_per_second=1)
    try:
        with _termination_as_interrupt(), workers as pool, progress:
            bar = progress.add_task("Playing", total=done + len(entries), completed=done)
            for record in play_all(entries, pool):
                console.print(describe(record), soft_wrap=True)
                progress.advance(bar)
    except KeyboardInterrupt:
        return False
    return True
