"""Work on many recordings, a few at a time."""

import gc
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

MOST_WORKERS = 3  # each holds a whole game in memory
FEWEST_TO_SHARE = 4
# A recording is some 100,000 small objects without cycles, which the collector would keep scanning.
GC_THRESHOLD = 1_000_000

Item = TypeVar("Item")
Result = TypeVar("Result")


def each(work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    if len(items) < FEWEST_TO_SHARE:
        return list(map(work, items))
    workers = min(MOST_WORKERS, os.cpu_count() or 1)
    with ProcessPoolExecutor(
        workers, initializer=gc.set_threshold, initargs=(GC_THRESHOLD,)
    ) as pool:
        return list(pool.map(work, items))
