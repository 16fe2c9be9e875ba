"""The hook for whatever observes a game: a recording, a progress bar, a test."""

from typing import Any, Protocol

from bot.brain import Brain
from bot.runner.result import GameResult


class Watcher(Protocol):
    """For each game: `start`, then events and frames as they happen, then `end`."""

    def start(self, brain: Brain) -> None:
        """The brain is made, and has not yet played its first frame."""

    def frame(self, brain: Brain) -> None:
        """The brain has played a frame."""

    def event(self, event: dict[str, Any]) -> None:
        """A log event: `event` (its name), `frame`, `level` and its own fields."""

    def end(self, result: GameResult) -> None:
        """Also called when the server dies or the user interrupts."""
