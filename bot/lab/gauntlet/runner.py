"""The one runner of games, short games and moments: a folder, its workers and a progress bar."""

import signal
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from itertools import takewhile
from pathlib import Path

from filelock import FileLock, Timeout
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from bot.lab.gauntlet.entrants import Entrant
from bot.lab.gauntlet.ledger import Ledger
from bot.lab.gauntlet.plan import Fixture, Keep
from bot.lab.gauntlet.record import Record
from bot.lab.gauntlet.schedule import Entry, Workers, play_all
from bot.lab.gauntlet.standings import describe
from bot.lab.gauntlet.verdicts import Finding, Measure, Verdict, judge, scored_pairs
from bot.userfiles import UserError, printable


class Run:
    """The same games for one entrant, or for two that are compared."""

    def __init__(
        self,
        entrants: Sequence[Entrant],
        games: Sequence[Fixture],
        folder: Path,
        keep: Keep,
        margin: float,
    ) -> None:
        self.games, self.folder, self._margin = games, folder, margin
        self.names = [printable(entrant.name) for entrant in entrants]
        self.ledgers = [Ledger(e.plan, folder / e.subfolder, keep, games) for e in entrants]
        self.measure = Measure.LEAD if entrants[0].plan.until else Measure.WINS
        if any(game.stage for game in games):
            self.measure = Measure.TRADE

    @property
    def missing(self) -> list[Entry]:
        entries = (Entry(ledger, game) for game in self.games for ledger in self.ledgers)
        return [entry for entry in entries if entry.ledger.lacks(entry.fixture)]

    @property
    def sides(self) -> list[list[Record]]:
        stored = (ledger.results.records for ledger in self.ledgers)
        return [[each[game.key] for game in self.games if game.key in each] for each in stored]

    def verdict(self, measure: Measure | None = None) -> Verdict | None:
        """None with one entrant. It reads no further than the first game that is still to come.

        Games that end soon would otherwise have the first say.
        """
        if len(self.ledgers) != 2:
            return None
        first, second = (ledger.results.records for ledger in self.ledgers)
        pairs = takewhile(all, ((first.get(game.key), second.get(game.key)) for game in self.games))
        return judge(scored_pairs(pairs, measure or self.measure), self._margin)

    @property
    def decided(self) -> bool:
        verdict = self.verdict()
        return verdict is not None and verdict.finding is not Finding.UNDECIDED


class Runner:
    def __init__(
        self, workers: AbstractContextManager[Workers], console: Console, cleanup: ExitStack
    ) -> None:
        self.console = console
        self._workers, self._cleanup = workers, cleanup
        self._pool: Workers | None = None

    def play(self, run: Run, title: str = "Playing", *, each_game: bool = True) -> None:
        """What the run lacks, or as much as its verdict needs. Ctrl-C leaves as an exception."""
        missing, total = run.missing, len(run.games) * len(run.ledgers)
        if (done := total - len(missing)) and each_game:
            resuming = f"Resuming: {done} of {total} games are in {run.folder}."
            self.console.print(printable(resuming), soft_wrap=True)
        if not missing or run.decided:
            return
        self._pool = self._pool or self._cleanup.enter_context(self._workers)
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with Progress(*columns, console=self.console, transient=True, refresh_per_second=1) as bar:
            task = bar.add_task(title, total=total, completed=done)
            for record in play_all(missing, self._pool):
                if each_game:
                    self.console.print(describe(record), soft_wrap=True)
                bar.advance(task)
                if run.decided:
                    return


def plain_console(*, stderr: bool = False) -> Console:
    return Console(markup=False, highlight=False, emoji=False, stderr=stderr)


@contextmanager
def running(
    folder: Path, workers: AbstractContextManager[Workers], console: Console
) -> Iterator[Runner]:
    """Leaving it ends the games that are still under way."""
    with _sole_use_of(folder), _termination_as_interrupt(), ExitStack() as cleanup:
        yield Runner(workers, console, cleanup)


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
