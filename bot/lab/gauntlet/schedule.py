"""Playing the games that a run still lacks, several at a time."""

import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import NamedTuple

from bot.lab.gauntlet.game import Job, Played, play, unplayed
from bot.lab.gauntlet.ledger import Ledger
from bot.lab.gauntlet.plan import Fixture
from bot.lab.gauntlet.record import Outcome, Record
from bot.lab.gauntlet.table import Stop
from bot.userfiles import UserError


class Workers(NamedTuple):
    executor: Executor
    stop: Stop
    slots: int
    lost: tuple[type[BaseException], ...] = ()  # what a game raises if its workers keep dying


class Entry(NamedTuple):
    ledger: Ledger
    fixture: Fixture

    def must_follow(self, other: "Entry") -> bool:
        """A game learns from the one before it against the same opponent, so it waits for it."""
        return (
            self.ledger.plan.learning
            and self.ledger is other.ledger
            and self.fixture.opponent == other.fixture.opponent
        )


@contextmanager
def local_workers(slots: int) -> Iterator[Workers]:
    """Leaving stops the games under way, and waits until they have cleared up."""
    stop = threading.Event()
    with ThreadPoolExecutor(slots) as executor:
        try:
            yield Workers(executor, stop, slots)
        finally:
            stop.set()


@contextmanager
def cluster_workers(address: str, slots: int | None) -> Iterator[Workers]:
    """Dask plays a lost worker's game again on another, up to its `allowed-failures`."""
    try:
        import distributed
    except ImportError as error:
        raise UserError("--scheduler needs Dask: pip install distributed") from error
    try:
        client = distributed.Client(address)
    except (OSError, ValueError) as error:
        raise UserError(f"No Dask scheduler answers at {address}: {error}") from error
    with client, client.get_executor(pure=False) as executor:
        stop = distributed.Event(client=client)
        client.wait_for_workers(1)
        try:
            slots = slots or sum(client.nthreads().values())
            yield Workers(executor, stop, slots, lost=(distributed.KilledWorker,))
        finally:
            stop.set()


def play_all(entries: Sequence[Entry], workers: Workers) -> Iterator[Record]:
    """Each record is in its ledger before it is yielded."""
    waiting = list(entries)
    running: dict[Future[Played], tuple[Entry, Job]] = {}
    while waiting or running:
        for entry in waiting.copy():
            if len(running) == workers.slots:
                break
            if not any(entry.must_follow(other) for other, _ in running.values()):
                waiting.remove(entry)
                job = entry.ledger.job(entry.fixture)
                running[workers.executor.submit(play, job, workers.stop)] = entry, job
        for future in wait(running, return_when=FIRST_COMPLETED).done:
            (ledger, fixture), job = running.pop(future)
            try:
                played = future.result()
            except workers.lost:
                played = unplayed(job, Outcome.WORKER_LOST, "every worker that took it died")
            ledger.add(fixture, played)
            yield played.record
