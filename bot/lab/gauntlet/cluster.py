"""Workers on a Dask cluster, whose scheduler and workers may come and go during a run."""

import sys
import time
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from bot.lab.gauntlet.schedule import Workers
from bot.userfiles import UserError, printable

_PATIENCE_SECONDS = 60
_POLL_SECONDS = 0.2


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
    with client:
        await_one = partial(_await_a_worker, client, address)
        await_one()
        executor, stop = client.get_executor(pure=False), distributed.Event(client=client)
        try:
            yield Workers(
                executor,
                stop,
                slots or _threads(client) or 1,
                lost=(distributed.KilledWorker,),
                dropped=(CancelledError, OSError),  # `play` lets no OSError of its own out
                await_one=await_one,
            )
        finally:
            # With no worker left, no game is there to stop, and one that waits would never end.
            if _threads(client):
                stop.set()
                executor.shutdown()


def _threads(client: Any) -> int:
    """0 while the scheduler is away."""
    if client.status == "running":
        with suppress(OSError):
            return int(sum(client.nthreads().values()))
    return 0


def _await_a_worker(client: Any, address: str) -> None:
    if _threads(client):
        return
    waiting = f"Waiting up to {_PATIENCE_SECONDS} s for a Dask worker at {address}..."
    print(printable(waiting), file=sys.stderr, flush=True)
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not _threads(client):
        if time.monotonic() > deadline or client.status == "closed":
            fault = f"has no worker. Start one with: dask worker {address}"
            if client.status != "running":
                fault = "has gone. Start it again"
            resume = "The same command then plays the games that are missing."
            raise UserError(printable(f"The Dask scheduler at {address} {fault}") + f"\n{resume}")
        time.sleep(_POLL_SECONDS)
