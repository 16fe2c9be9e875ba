"""A gauntlet from start to end, as the terminal shows it."""

import fcntl
import signal
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from bot.lab.gauntlet.ledger import Ledger
from bot.lab.gauntlet.plan import Fixture, Keep, Plan
from bot.lab.gauntlet.schedule import Entry, Workers, play_all
from bot.lab.gauntlet.standings import describe, standings, verdict
from bot.userfiles import UserError


def run_gauntlet(
    plan: Plan,
    games: Sequence[Fixture],
    folder: Path,
    workers: AbstractContextManager[Workers],
    *,
    keep: Keep,
    against: Path | None,
) -> bool:
    """Play the games that `folder` lacks and print the standings. False if interrupted."""
    console = Console(markup=False, highlight=False, emoji=False)
    with _sole_use_of(folder):
        ledgers = [Ledger(plan, folder, keep)]
        if against:
            rival = plan.model_copy(update={"config": against.absolute()})
            ledgers.append(Ledger(rival, folder / f"against-{against.stem}", keep))
        entries = [Entry(ledger, game) for game in games for ledger in ledgers]
        missing = [entry for entry in entries if entry.fixture.key not in entry.ledger.records]
        if done := len(entries) - len(missing):
            console.print(f"Resuming: {done} of {len(entries)} games are in {folder}.")
        finished = _play(missing, done, workers, console)
    _report(ledgers, games, console)
    if not finished:
        console.print("Interrupted. The same command resumes.")
    return finished


@contextmanager
def _sole_use_of(folder: Path) -> Iterator[None]:
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / ".lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError as error:
            raise UserError(f"Another gauntlet is using {folder}. Choose another --out.") from error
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


def _report(ledgers: Sequence[Ledger], games: Sequence[Fixture], console: Console) -> None:
    names = [str(ledger.plan.config or "the shipped config") for ledger in ledgers]
    sides = [
        [ledger.records[game.key] for game in games if game.key in ledger.records]
        for ledger in ledgers
    ]
    for ledger, name, records in zip(ledgers, names, sides, strict=True):
        console.print(f"\nWith {name} ({ledger.path}):", soft_wrap=True)
        console.print(standings(records, list(ledger.plan.opponents)))
    if len(ledgers) == 2:
        console.print(verdict(sides[0], sides[1], names), soft_wrap=True)
