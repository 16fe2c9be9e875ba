"""Keeping the garbage collector's long pause out of the game."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_NEVER = 2**31 - 1


@contextmanager
def young_collections_only() -> Iterator[None]:
    """A young collection visits a few thousand objects; a full one visits all that the bot holds.

    Reference counting still frees everything but long-lived cycles, which wait for the game's end.
    """
    young, middle, old = gc.get_threshold()
    gc.set_threshold(young, middle, _NEVER)
    try:
        yield
    finally:
        gc.set_threshold(young, middle, old)
