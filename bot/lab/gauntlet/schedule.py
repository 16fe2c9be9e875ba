"""Playing the games that a run still lacks, several at a time."""

import threading
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import NamedTuple

from bot.lab.gauntlet.game import Job, Played, play, unplayed
from bot.lab.gauntlet.ledger import Ledger
from bot.lab.gauntlet.plan import Fixture
from bot.lab.gauntlet.record import Outcome, Record
from bot.lab.gauntlet.table import Stop

_CHECK_SECONDS = 2  # between looks at whether any worker is left
_MOST_TRIES = 4


class Workers(NamedTuple):
    executor: Executor
    stop: Stop
    slots: int
    lost: tuple[type[BaseException], ...] = ()  # what a game raises if its workers keep dying
    dropped: tuple[type[BaseException], ...] = ()  # and if its scheduler has forgotten it
    await_one: Callable[[], None] = lambda: None  # raises if no worker comes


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


def play_all(entries: Sequence[Entry], workers: Workers) -> Iterator[Record]:
    """Each record is in its ledger before it is yielded."""
    waiting = list(entries)
    running: dict[Future[Played], tuple[Entry, Job]] = {}
    drops: Counter[Entry] = Counter()
    while waiting or running:
        workers.await_one()
        for entry in waiting.copy():
            if len(running) == workers.slots:
                break
            if not any(entry.must_follow(other) for other, _ in running.values()):
                waiting.remove(entry)
                job = entry.ledger.job(entry.fixture)
                running[workers.executor.submit(play, job, workers.stop)] = entry, job
        for future in wait(running, _CHECK_SECONDS, FIRST_COMPLETED).done:
            entry, job = running.pop(future)
            try:
                played = future.result()
            except workers.lost:
                played = unplayed(job, Outcome.WORKER_LOST, "every worker that took it died")
            except workers.dropped:
                drops[entry] += 1
                if drops[entry] < _MOST_TRIES:
                    waiting.insert(0, entry)
                    continue
                played = unplayed(job, Outcome.WORKER_LOST, "the scheduler kept dropping it")
            entry.ledger.add(entry.fixture, played)
            yield played.record
