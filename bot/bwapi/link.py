"""What the bot needs from whatever hosts the game."""

from typing import Protocol

from bot.bwapi.layout import Block


class LinkClosedError(Exception):
    """The host has gone: it exited, or was killed."""


class Link(Protocol):
    @property
    def block(self) -> Block:
        """The `GameData` block. It changes only during `step`."""

    def step(self) -> None:
        """Hand over the commands in the block and wait until the host has filled in the next frame.

        Raises `LinkClosedError` when there will be none.
        """

    def close(self) -> None: ...
