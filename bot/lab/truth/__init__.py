"""Playing replays on OpenBW, to see what the fog hid."""

from bot.lab.truth.adding import add_truth
from bot.lab.truth.engine import Engine

__all__ = ["Engine", "add_truth"]
